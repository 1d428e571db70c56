//! The pieces that every system's editor and corrections are made of.

use super::fields::name_field;
use super::state::State;
use super::widgets::*;
use crate::rules::game::Command;

/// One part of a scenario, with its lock and its roll. `choose` opens whatever picks it outright.
pub(super) fn part(name: &str, detail: &str, locked: bool, [lock, roll]: [Command; 2], choose: Option<View>) -> View {
    let tools = views![
        button(if locked { "Locked" } else { "Lock" })
            .class("chip")
            .label(&format!("Lock {name}"))
            .pressed(locked)
            .does(lock),
        button("Roll").label(&format!("Roll {name} again")).enabled(!locked).does(roll),
        choose,
    ];
    line(&crate::rules::words::capital(name), detail, vec![row(tools)])
}

pub(super) fn choose(name: &str) -> Button {
    button("Choose").label(&format!("Choose {name}"))
}

pub(super) fn editing_hint(hint: &str) -> View {
    let again = button("Roll all that is not locked").on(|state| {
        state.game().map(|game| Command::Roll(game.options().into())).into_iter().for_each(|roll| state.run(roll));
    });
    div(
        "stack",
        vec![
            aside(&format!("Lock what you like, and roll the rest again. Whatever you choose is locked too. {hint}")),
            again,
        ],
    )
}

/// An empty name brings back the usual one.
pub(super) fn renamer(label: &str, name: &str, command: impl Fn(String) -> Command + 'static) -> View {
    name_field(label, name, move |state: &mut State, name| state.run(command(name)))
}

/// Between battles is a good moment for a backup, since the next evening may be weeks away.
pub(super) fn backup_offer(state: &State) -> Option<View> {
    let back_up = button("Back up").on(State::export_everything);
    state.can_play().then(|| {
        line("Stopping for tonight?", "The game is saved here. A backup keeps it safe anywhere.", vec![back_up])
    })
}

/// A command's button, in its own words, that also closes the dialog.
pub(super) fn closing(state: &State, command: Command) -> View {
    button(&state.game().map(|game| game.describe(&command)).unwrap_or_default()).does_and_closes(command)
}
