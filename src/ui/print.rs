//! Pages for paper: a briefing, and tiles and cards to cut out.

use super::shell::{self, Screen};
use super::state::State;
use super::system::{self, Listing};
use super::view::*;
use super::{kit, rules, share};
use crate::browser::device;
use crate::map::{Viewpoint, maps_of};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::saved_game::SavedGame;

fn printable(title: &str, body: Views) -> Screen {
    let print = main_button("Print").on(|_| device::print());
    Screen { footer: views![div("bar", views![print])], ..shell::screen(title, views![div("paper-page", body)]) }
}

/// It shows no secret of either side, though the QR code of a whole game carries them.
pub(super) fn briefing(state: &State, saved: &SavedGame) -> Screen {
    let game = saved.game();
    let maps = each(maps_of(game), |(map, _)| {
        let chart = state.chart_as(Viewpoint { map, ..state.view_state.viewpoint });
        let ground = each(super::map::ground(&chart.map), |place| {
            tag("p", "", views![words("b", "", &place.title), text(&format!(". {}", place.text))])
        });
        card(&chart.map.title, views![still_picture("sheet", &chart.svg), div("columns", ground)])
    });
    let forces = each(Side::ALL, |side| {
        let lists = system::table(game).map(|table| table.order_of_battle(side)).unwrap_or_default();
        let list =
            |(heading, units): &(String, Vec<Listing>)| div("", views![subheading(heading), each(units, listing)]);
        card(&format!("{} order of battle", game.names()[side]), each(&lists, list))
    });
    let chapters = game.system().profile().rulebook.chapters.iter().filter(|chapter| chapter.in_briefing);
    let special: Views = chapters.filter_map(|chapter| rules::chapter(chapter, "")).collect();
    printable(
        &saved.name,
        views![
            div("screen-only", views![share::whose(state, saved)]),
            maps,
            div("halves", forces),
            div(
                "halves",
                views![
                    kit::to_get_out(game),
                    card(
                        "Open this game on a phone",
                        views![state.session.shared(state.view_state.briefing).map(|shared| share::qr_code(&shared))]
                    )
                ]
            ),
            div("columns", views![rules::house_rules(&game.options()), special]),
            aside(game.system().profile().rulebook.credit),
        ],
    )
}

fn listing((name, note, boxes): &Listing) -> View {
    line(name, note, each(0..*boxes, |_| span("box", "")))
}

pub(super) fn cut_outs(state: &State, system: System) -> Screen {
    printable(&format!("{system} cut-outs"), system::cut_outs(&state.options(system)))
}
