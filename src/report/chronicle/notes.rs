//! The player's notes, by turn.

use super::{Chapter, chapters};
use crate::rules::journal::{Event, Journal, Moment, NOTE_LIMIT, Page};
use crate::rules::scenario::BattleCommand;
use crate::rules::system::{Command, Game};
use itertools::Itertools;
use std::collections::BTreeMap;

/// A turn that can take a note.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurnNote {
    pub(crate) on: Moment,
    pub(crate) title: String,
    pub(crate) text: String,
    /// The last text that was written on it, even if that was then undone or removed. It is empty if that text has
    /// moved to another turn.
    pub(crate) last_written: String,
    /// It is the turn that is being played.
    pub(crate) is_current: bool,
}

impl TurnNote {
    /// Text that Undo or a removal took off this turn, which the player may want back.
    pub(crate) fn lost_text(&self) -> Option<&str> {
        Some(self.last_written.as_str()).filter(|last| !last.is_empty() && *last != self.text)
    }

    /// The command that makes `text` this turn's note. `None` if it is that already.
    pub(crate) fn write(&self, text: &str) -> Option<Command> {
        (text.trim() != self.text).then(|| BattleCommand::Note(self.on, text.into()).into())
    }

    /// The command that saves `text`, which was typed over the note `old`. If another tab has since written a different
    /// note, `text` is added under that one.
    pub(crate) fn write_over(&self, old: &str, text: &str) -> Option<Command> {
        let both = self.followed_by(text).filter(|_| self.text != old && self.text != text.trim());
        self.write(both.as_deref().unwrap_or(text))
    }

    /// This turn's note with `text` added under it. `None` if that would be too long.
    pub(crate) fn followed_by(&self, text: &str) -> Option<String> {
        let joined = format!("{}\n{}", self.text, text.trim()).trim().to_owned();
        (joined.chars().count() <= NOTE_LIMIT).then_some(joined)
    }

    /// The commands that take this turn's note, which now reads `text`, to another turn. The note is added there
    /// before it is removed here, so no step of Undo is without it.
    pub(crate) fn move_to(&self, other: &TurnNote, text: &str) -> Option<Vec<Command>> {
        let joined = other.followed_by(text)?;
        Some([other.write(&joined), self.write("")].into_iter().flatten().collect())
    }
}

/// The last note that these events put on each turn. It is empty if the last of them removed it.
pub(super) fn written<'a>(events: impl Iterator<Item = &'a Event>) -> BTreeMap<Moment, &'a str> {
    let mut notes = BTreeMap::new();
    for event in events {
        if let Event::Noted { on, text } = event {
            notes.insert(*on, text.as_str());
        }
    }
    notes
}

/// Every turn so far, in order.
pub(crate) fn turn_notes(game: &Game, journal: &Journal) -> Vec<TurnNote> {
    let has_text = |event: &&Event| matches!(event, Event::Noted { text, .. } if !text.is_empty());
    let written = written(journal.pages.iter().flat_map(Page::events).filter(has_text));
    let now = game.battle().map(|battle| Moment { battle: battle.number, turn: battle.turn });
    let of_battle = |chapter: Chapter| {
        let note = |on: Moment| TurnNote {
            on,
            title: chapter.title_of(on.turn),
            text: chapter.turn(on.turn).map(|turn| turn.note.clone()).unwrap_or_default(),
            last_written: written.get(&on).copied().unwrap_or_default().into(),
            is_current: Some(on) == now,
        };
        (1..=chapter.last_turn()).map(|turn| note(Moment { battle: chapter.battle.number, turn })).collect_vec()
    };
    let mut notes = chapters(game, journal).into_iter().flat_map(of_battle).collect_vec();
    let standing = notes.iter().map(|note| format!("\n{}", note.text)).collect_vec();
    for note in notes.iter_mut().filter(|note| note.text.is_empty()) {
        let ending = format!("\n{}", note.last_written);
        if standing.iter().any(|text| text.ends_with(&ending)) {
            note.last_written.clear();
        }
    }
    notes
}
