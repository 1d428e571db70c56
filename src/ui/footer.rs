//! Under the thumb: what has just happened, what is to be decided, and the main action.

use super::journal;
use super::route::{Route, Tab};
use super::state::State;
use super::system::SystemScreens;
use super::view::*;
use crate::browser::device;
use crate::browser::page::HistoryStep;
use crate::rules::journal::PageKind;
use crate::rules::system::{Command, Game};
use crate::save::saved_game::SavedGame;
use crate::session::Session;

/// The most lines of the last tap that are repeated here. The journal has them all.
const NEWS: usize = 7;

pub(super) fn footer(state: &State, tab: Tab, saved: &SavedGame, table: &dyn SystemScreens) -> Views {
    if !state.can_play() {
        return views![];
    }
    let game = saved.game();
    let step = |sign: &str, name: &str, possible: bool, step: fn(&mut Session)| {
        button_of(views![span(sign, ""), span("", name)])
            .class("history")
            .enabled(possible)
            .on(move |state| step(&mut state.session))
    };
    let bar = views![
        step("undo", "Undo", saved.undoable().is_some(), Session::undo),
        step("redo", "Redo", saved.redoable().is_some(), Session::redo),
        main_action(state, tab, game, table),
    ];
    let footer_prompt = views![
        div("news", news(saved, table)).announced(),
        table.footer_prompt(state),
        div("choices", table.choices(game))
    ];
    let footer_prompt = group("dispatch", "What is happening", footer_prompt).scrolling();
    let hidden = if footer_prompt.is_blank() { "hidden" } else { "" };
    views![footer_prompt.with("hidden", hidden), div("bar", bar)]
}

/// A button that moves the game on. Like the main action, it closes any cover and ignores a double tap.
pub(super) fn decision(game: &Game, command: impl Into<Command>) -> View {
    let command = command.into();
    decision_as(&game.describe(&command), game, command)
}

/// The same, in fewer words.
pub(super) fn decision_as(words: &str, game: &Game, command: Command) -> View {
    button(words).label(&game.describe(&command)).runs(command, advance)
}

fn advance(state: &mut State, command: Command) {
    state.session.advance(command);
    device::debounce();
}

fn main_action(state: &State, tab: Tab, game: &Game, table: &dyn SystemScreens) -> View {
    match (table.adjusted_main_action(state).or(game.next()), state.route) {
        (_, Route::Game(id, Tab::Options)) if tab == Tab::Options && game.is_untouched() => {
            main_button("Roll with these options").on(move |state| {
                device::debounce();
                if state.session.roll_again() {
                    state.go(Route::Game(id, Tab::Map), HistoryStep::Replace);
                }
            })
        }
        _ if state.view_state.editing => main_button("Done editing").on(|state| {
            state.view_state.editing = false;
            device::debounce();
        }),
        (Some(command), _) => main_button(&game.describe(&command)).runs(command, advance),
        (None, _) if game.is_over() => main_button("Battle report").opens(super::game::report),
        (None, _) => main_button("Choose above").enabled(false).on(|_| {}),
    }
}

/// What the last tap brought about.
fn news(saved: &SavedGame, table: &dyn SystemScreens) -> Views {
    let game = saved.game();
    let page = saved.latest_page().filter(|page| page.kind == PageKind::Played && !game.is_untouched());
    let entries = page.into_iter().flat_map(|page| &page.entries).filter(|entry| !entry.secret);
    let entries: Vec<_> = entries.filter(|entry| table.is_news(entry)).collect();
    let first_shown = entries.len().saturating_sub(NEWS);
    each(
        entries.into_iter().enumerate().filter(|(index, entry)| *index >= first_shown || entry.notable),
        |(_, entry)| journal::entry(game, entry),
    )
}
