//! The dice tray, for the players' own combat rolls. Its rolls go in the journal.

use super::state::State;
use super::view::{self, *};
use crate::rules::dice::tray::{Handful, KINDS, MOST};
use crate::rules::journal::{FallenDie, PageKind};

pub(super) fn sheet(state: &State) -> DialogContent {
    let Handful { count: number, sides } = state.tray;
    let pages = state.saved().map_or(0, |saved| saved.journal.len());
    let last = state.saved().and_then(|saved| saved.journal.page(pages.checked_sub(1)?));
    let last = last.filter(|page| page.kind == PageKind::Aside).and_then(|page| page.entries.first());
    let thrown = last.map(|entry| {
        views![each(&entry.dice, |&FallenDie { sides, face }| die(sides, face)), words("p", "", &entry.outcome)]
    });
    // The class alternates, so that a roll that repeats the last one is still seen to tumble.
    let class = if pages.is_multiple_of(2) { "tray" } else { "tray again" };
    let kinds: Vec<String> = KINDS.iter().map(|sides| format!("D{sides}")).collect();
    let body = views![
        div(class, thrown.unwrap_or_default()).announced(),
        chips("Die", &borrowed(&kinds), KINDS.iter().position(|&kind| kind == sides).unwrap_or(0), |state, index| {
            state.tray.sides = KINDS[index]
        }),
        stepper("How many", number.into(), (1, MOST.into()), |state, number| state.tray.count = number as u8),
    ];
    let roll =
        button(&format!("Roll {number}D{sides}")).class("primary").on(move |state| state.session.roll_tray(state.tray));
    DialogContent { foot: views![roll], ..view::sheet("Dice tray", body) }
}
