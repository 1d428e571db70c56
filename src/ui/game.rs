//! A game's screen: the map first, with the forces, the journal and the rules a tap away.

use super::fields::{checkbox, name_field};
use super::route::{Route, Tab};
use super::shell::{self, Screen};
use super::state::State;
use super::system::{Table, table};
use super::widgets::*;
use super::{footer, journal, kit, map, options, personal, rules, share, tray};
use crate::browser::device;
use crate::rules::game::{Command, Game};
use crate::rules::side::Side;
use crate::save::history::Saved;
use crate::save::library::Id;

pub(super) fn screen(state: &State, id: Id, tab: Tab, saved: &Saved) -> Screen {
    let game = saved.game();
    let Some(table) = table(game) else {
        return shell::screen(&saved.name, vec![aside("The scenario is being rolled.")]);
    };
    let chart = crate::map::draw(game, state.desk.view);
    let panel = match tab {
        Tab::Forces => table.forces(state),
        Tab::Journal => journal::pages(state, saved),
        Tab::Rules => rules::pages(state, game.system(), Some(game.options())),
        Tab::Options => options::pages(state, game.system()),
        Tab::Map | Tab::Print if state.desk.editing => table.editor(state),
        Tab::Map | Tab::Print => {
            views![preamble(state, id, saved), table.panel(state), map::gazetteer(&chart), kit::to_get_out(game)]
        }
    };
    let class = if tab == Tab::Map { "game" } else { "game away" };
    let body = views![
        result(game).filter(|_| tab == Tab::Map),
        div(class, vec![div("chart", map::panel(state, game, chart)), div("panel", panel)])
    ];

    let tabs = [(Tab::Map, "Map"), (Tab::Forces, "Forces"), (Tab::Journal, "Journal"), (Tab::Rules, "Rules")];
    let tabs = each(tabs, |(to, name)| link("", &Route::Game(id, to).fragment(), to == tab, vec![text(name)]));
    let tools = views![
        state.can_play().then(|| button_of(vec![die(6, 5)]).class("icon").label("Dice tray").opens(tray::sheet)),
        button("Share").opens(share::sheet),
        button("⋯").class("icon").label("Game menu").opens(menu),
    ];
    let pinned = views![scores(game, table), element("NAV", "", "", "Game", tabs)];
    Screen { title: saved.name.clone(), tools, pinned, body, footer: footer::footer(state, tab, saved, table) }
}

fn scores(game: &Game, table: &dyn Table) -> Option<View> {
    let [south, north] = Side::ALL.map(|side| {
        let (figure, words) = table.score(side)?;
        Some(div(
            &format!("score {}", game.colours()[side]),
            vec![span("name", game.names()[side]), span("figure", &figure), span("detail", &words)],
        ))
    });
    Some(element("SECTION", "scores", "", "Score", vec![south?, north?]))
}

fn result(game: &Game) -> Option<View> {
    game.is_over().then(|| {
        coloured_card("result", &game.status(), vec![link("button", "#/", false, vec![text("Roll a new game")])])
    })
}

/// What comes before the system's own panel: the ways to change an untouched scenario.
fn preamble(state: &State, id: Id, saved: &Saved) -> Option<View> {
    let game = saved.game();
    if let Some(side) = saved.briefing {
        return Some(div(
            "notice",
            vec![text(&format!(
                "This is the {} briefing. It is for reading, and holds none of the enemy’s secrets.",
                game.names()[side]
            ))],
        ));
    }
    (game.is_untouched() && state.can_play()).then(|| {
        let again = button("Roll another").on(|state| {
            state.game().map(|game| Command::Roll(game.options().into())).into_iter().for_each(|roll| state.run(roll))
        });
        let options = link("button", &Route::Game(id, Tab::Options).fragment(), false, vec![text("Options")]);
        div("row even", vec![again, button("Edit").on(|state| state.desk.editing = true), options])
    })
}

pub(super) fn report(state: &State) -> Sheet {
    let Some(saved) = state.saved() else { return Sheet::default() };
    let report = saved.journal.report(&saved.name, saved.game().names());
    let body = vec![words("P", "report", &report)];
    Sheet {
        foot: vec![button("Copy the report").class("primary").on(move |_| device::copy(&report))],
        ..sheet("Battle report", body)
    }
}

fn menu(state: &State) -> Sheet {
    let Some((open, table)) = state.open.as_ref().and_then(|open| Some((open, table(open.saved.game())?))) else {
        return Sheet::default();
    };
    let (id, playing) = (open.id, state.can_play() && !open.saved.game().is_over());
    let body = views![
        name_field("Name", &open.saved.name, move |state, name| state.rename(id, name)),
        row(views![
            state.can_play().then(|| button("Sides, table and solo").opens(personal::of_game)),
            button("Who rolls the dice")
                .opens(|state| sheet("Who rolls the dice", vec![super::settings::roller(state)])),
            button("Battle report").opens(report),
        ]),
        checkbox("Keep the screen awake", state.settings.keep_awake, |state, on| state
            .change_settings(&|settings| settings.keep_awake = on)),
        if playing { table.corrections(state) } else { Vec::new() },
    ];
    sheet("This game", body)
}
