//! The dice tray, for the players' own combat rolls. Its rolls go in the journal.

use super::fields::{borrowed, chips, stepper};
use super::state::State;
use super::widgets::{self, *};
use crate::rules::game::Command;
use crate::rules::journal::{Face, Mark};
use crate::rules::tape::{Roller, Tape};
use crate::rules::tray::{KINDS, MOST};

pub(super) fn sheet(state: &State) -> Sheet {
    let (number, sides) = state.tray;
    let pages = state.saved().map_or(&[][..], |saved| saved.journal.pages());
    let last = pages.last().filter(|page| page.mark == Mark::Aside).and_then(|page| page.entries.first());
    let thrown = last
        .map(|entry| views![each(&entry.dice, |&Face(sides, face)| die(sides, face)), words("P", "", &entry.outcome)]);
    // The class alternates, so that a roll that repeats the last one is still seen to tumble.
    let class = if pages.len().is_multiple_of(2) { "tray" } else { "tray again" };
    let kinds: Vec<String> = KINDS.iter().map(|sides| format!("D{sides}")).collect();
    let body = vec![
        element("DIV", class, "status", "", thrown.unwrap_or_default()),
        chips("Die", &borrowed(&kinds), KINDS.iter().position(|&kind| kind == sides).unwrap_or(0), |state, index| {
            state.tray.1 = KINDS[index]
        }),
        stepper("How many", number.into(), (1, MOST.into()), |state, number| state.tray.0 = number as u8),
    ];
    let roll = button(&format!("Roll {number}D{sides}"))
        .class("primary")
        .on(move |state| state.run_from(Command::Tray(number, sides), Tape::default(), Roller::App));
    Sheet { foot: vec![roll], ..widgets::sheet("Dice tray", body) }
}
