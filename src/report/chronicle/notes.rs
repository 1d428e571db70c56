//! The player's notes, by turn.

use super::{Battle, battles};
use crate::rules::journal::{Deed, Journal, Moment, Page};
use crate::rules::system::Game;
use itertools::Itertools;
use std::collections::BTreeMap;

/// A turn that can take a note.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurnNote {
    pub(crate) on: Moment,
    pub(crate) title: String,
    pub(crate) text: String,
    /// The last that was written on it, even if that was then undone or removed.
    pub(crate) last_written: String,
    /// It is the turn that is being played.
    pub(crate) is_current: bool,
}

/// In order. An empty one removes the note on its turn.
pub(super) fn written_in<'a>(pages: &[&'a Page]) -> impl Iterator<Item = (Moment, &'a str)> {
    pages.iter().filter_map(|page| match page.deeds[..] {
        [Deed::Noted(on)] => Some((on, page.entries.first().map_or("", |entry| entry.text.as_str()))),
        _ => None,
    })
}

/// Every turn so far, in order.
pub(crate) fn turn_notes(game: &Game, journal: &Journal) -> Vec<TurnNote> {
    let pages = journal.pages.iter().collect_vec();
    let written: BTreeMap<Moment, &str> = written_in(&pages).filter(|(_, text)| !text.is_empty()).collect();
    let now = game.fielded().map(|it| Moment { battle: it.battles_begun().saturating_sub(1), turn: it.turn_number() });
    let of_battle = |battle: Battle| {
        let note = |on: Moment| TurnNote {
            on,
            title: battle.title_of(on.turn),
            text: battle.turn(on.turn).map(|turn| turn.note.clone()).unwrap_or_default(),
            last_written: written.get(&on).copied().unwrap_or_default().into(),
            is_current: Some(on) == now,
        };
        (1..=battle.last_turn()).map(|turn| note(Moment { battle: battle.number, turn })).collect_vec()
    };
    battles(game, journal).into_iter().flat_map(of_battle).collect()
}
