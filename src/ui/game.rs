//! A game's screen: the map first, with the forces, the journal and the rules a tap away.

use super::route::{Route, Tab};
use super::shell::{self, Screen};
use super::state::State;
use super::system::{SystemScreens, table};
use super::view::*;
use super::{footer, journal, kit, map, options, rules, share, sides_and_table, tray};
use crate::browser::device;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::library::GameId;
use crate::save::saved_game::SavedGame;

pub(super) fn screen(state: &State, id: GameId, tab: Tab, saved: &SavedGame) -> Screen {
    let game = saved.game();
    let Some(table) = table(game) else {
        return shell::screen(&saved.name, views![aside("The scenario is being rolled.")]);
    };
    let panel = match tab {
        Tab::Forces => table.forces(state),
        Tab::Journal => journal::pages(state, saved),
        Tab::Rules => rules::pages(state, game.system(), Some(game.options())),
        Tab::Options => options::pages(state, game.system()),
        Tab::Map | Tab::Print | Tab::CutOuts if state.view_state.editing => table.editor(state),
        Tab::Map | Tab::Print | Tab::CutOuts => {
            views![preamble(state, id, saved), table.panel(state), map::terrain_list(state), kit::to_get_out(game)]
        }
    };
    let class = if tab == Tab::Map { "game" } else { "game away" };
    let body = views![
        result(game).filter(|_| tab == Tab::Map),
        div(class, views![div("chart", map::panel(state, game)), div("panel", panel)])
    ];

    let tabs = [(Tab::Map, "Map"), (Tab::Forces, "Forces"), (Tab::Journal, "Journal"), (Tab::Rules, "Rules")];
    let tabs = each(tabs, |(to, name)| {
        link("", &Route::Game(id, to).fragment(), views![text(name)])
            .with("aria-current", if to == tab { "page" } else { "" })
    });
    let tools = views![
        state.can_play().then(|| button_of(views![die(6, 5)]).class("icon").label("Dice tray").opens(tray::sheet)),
        button("Share").opens(share::sheet),
        button("⋯").class("icon").label("Game menu").opens(menu),
    ];
    let pinned = views![scores(game, table), tag("nav", "", tabs).role("", "Game")];
    Screen {
        title: saved.name.clone(),
        tools,
        pinned,
        body,
        footer: footer::footer(state, tab, saved, table),
        layout: "with-map",
    }
}

fn scores(game: &Game, table: &dyn SystemScreens) -> Option<View> {
    let [south, north] = Side::ALL.map(|side| {
        let (figure, words) = table.score(side)?;
        Some(div(
            &format!("score {}", game.colours()[side]),
            views![span("name", game.names()[side]), span("figure", &figure), span("detail", &words)],
        ))
    });
    Some(tag("section", "scores", views![south?, north?]).role("", "Score"))
}

fn result(game: &Game) -> Option<View> {
    game.is_over().then(|| coloured_card("result", &game.status(), views![link_button("Roll a new game", "#/")]))
}

/// What comes before the system's own panel: the ways to change an untouched scenario.
fn preamble(state: &State, id: GameId, saved: &SavedGame) -> Option<View> {
    let game = saved.game();
    if let Some(side) = saved.briefing {
        return Some(div(
            "notice",
            views![text(&format!(
                "This is the {} briefing. It is for reading, and holds none of the enemy’s secrets.",
                game.names()[side]
            ))],
        ));
    }
    (game.is_untouched() && state.can_play()).then(|| {
        let again = button("Roll another").on(|state| _ = state.session.roll_again());
        let options = link_button("Options", &Route::Game(id, Tab::Options).fragment());
        div("row even", views![again, button("Edit").on(|state| state.view_state.editing = true), options])
    })
}

pub(super) fn report(state: &State) -> DialogContent {
    let Some(saved) = state.saved() else { return DialogContent::default() };
    let report = saved.journal.whole().report(&saved.name, saved.game().names());
    let body = views![words("p", "report", &report)];
    DialogContent {
        foot: views![button("Copy the report").class("primary").on(move |_| device::copy(&report))],
        ..sheet("Battle report", body)
    }
}

fn menu(state: &State) -> DialogContent {
    let (Some(id), Some(saved), Some(table)) = (state.session.open_id(), state.saved(), state.game().and_then(table))
    else {
        return DialogContent::default();
    };
    let playing = state.can_play() && !saved.game().is_over();
    let body = views![
        name_field("Name", &saved.name, move |state, name| state.session.rename(id, name)),
        row(views![
            state.can_play().then(|| button("Sides, table and solo").opens(sides_and_table::of_game)),
            button("Who rolls the dice")
                .opens(|state| sheet("Who rolls the dice", views![super::settings::roller(state)])),
            button("Battle report").opens(report),
        ]),
        checkbox("Keep the screen awake", state.session.settings().keep_awake, |state, on| state
            .session
            .set_keep_awake(on)),
        if playing { table.corrections(state) } else { views![] },
    ];
    sheet("This game", body)
}
