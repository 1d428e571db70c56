//! The pieces that every system's editor and corrections are made of.

use super::state::State;
use super::transfer::export_everything;
use super::view::*;
use crate::rules::lockable::Lockable;
use crate::rules::system::Command;
use crate::rules::words::capital;

/// One part of a scenario, with its lock and its roll. `choose` opens whatever picks it outright.
pub(super) fn part<G: Lockable>(game: &G, part: G::Part, detail: &str, choose: Option<View>) -> View {
    let locked = game.is_locked(part);
    part_line(&game.part_name(part), detail, locked, G::lock_and_roll(part, !locked), choose)
}

fn part_line(name: &str, detail: &str, locked: bool, [lock, roll]: [Command; 2], choose: Option<View>) -> View {
    let tools = views![
        button(if locked { "Locked" } else { "Lock" })
            .class("chip")
            .label(&format!("Lock {name}"))
            .pressed(locked)
            .does(lock),
        button("Roll").label(&format!("Roll {name} again")).enabled(!locked).does(roll),
        choose,
    ];
    let line = line(&capital(name), detail, views![row(tools)]);
    if detail.len() > 40 { div("wordy", views![line]) } else { line }
}

pub(super) fn choose(name: &str) -> Button {
    button("Choose").label(&format!("Choose {name}"))
}

pub(super) fn editing_hint(hint: &str) -> View {
    let again = button("Roll all that is not locked").on(|state| _ = state.session.roll_again());
    div(
        "stack",
        views![
            aside(&format!("Lock what you like, and roll the rest again. Whatever you choose is locked too. {hint}")),
            again,
        ],
    )
}

/// An empty name brings back the usual one.
pub(super) fn renamer<C: Into<Command>>(label: &str, name: &str, command: impl Fn(String) -> C + 'static) -> View {
    name_field(label, name, move |state: &mut State, name| state.run(command(name)))
}

/// Between battles is a good moment for a backup, since the next evening may be weeks away.
pub(super) fn backup_offer(state: &State) -> Option<View> {
    let back_up = button("Back up").on(export_everything);
    state.can_play().then(|| {
        line("Stopping for tonight?", "The game is saved here. A backup keeps it safe anywhere.", views![back_up])
    })
}

/// A command's button, in its own words, that also closes the dialog.
pub(super) fn closing(state: &State, command: impl Into<Command>) -> View {
    let command = command.into();
    button(&state.game().map(|game| game.describe(&command)).unwrap_or_default()).does_and_closes(command)
}
