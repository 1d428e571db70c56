//! A game as formats 1 and 2 kept it in the store: a whole copy, and a change for each tap since.

use super::game::{fought, game, journal, pending};
use super::old_journal::OldPage;
use crate::rules::error::ensure;
use crate::rules::journal::PageKind;
use crate::rules::side::Side;
use crate::save::error::{Damage, GAME_LIMIT, LoadError};
use crate::save::format::{decompress, from_json};
use crate::save::saved_game::{Compressed, MAX_JOURNAL_BYTES, SavedGame, UNDO_STEPS, UndoStep};
use serde::Deserialize;
use serde_json::Value;

/// The summary and the body of a record of format 1, which is three lines: those two, and their Adler-32.
pub(crate) fn unwrap_format_1(record: &str) -> Result<(&str, &str), LoadError> {
    let (summary, rest) = record.split_once('\n').ok_or(Damage::CutShort)?;
    let (body, sum) = rest.split_once('\n').ok_or(Damage::CutShort)?;
    let summed = &record.as_bytes()[..record.len() - sum.len()];
    if sum.parse() == Ok(adler2::adler32_slice(summed)) { Ok((summary, body)) } else { Err(Damage::Garbled.into()) }
}

#[derive(Deserialize)]
pub(crate) struct OldSavedGame {
    name: String,
    steps: Vec<UndoStep>,
    cursor: usize,
    journal: OldJournal,
    #[serde(default)]
    pending: Value,
    #[serde(default)]
    briefing: Option<Side>,
}

#[derive(Deserialize)]
struct OldJournal {
    bound: Vec<OldChunk>,
    /// The latest pages. Once the game has been read, this has them all.
    loose: Vec<OldPage>,
}

#[derive(Deserialize)]
struct OldChunk {
    pages: usize,
    bytes: usize,
    packed: String,
}

#[derive(Deserialize)]
enum OldChange {
    Played(Compressed, OldPage),
    Noted(OldPage),
    Waiting(Value),
    Undone,
    Redone,
    Renamed(String),
}

impl OldSavedGame {
    pub(crate) fn read(json: &str) -> Result<OldSavedGame, LoadError> {
        let mut old: OldSavedGame = from_json(json)?;
        ensure(old.cursor < old.steps.len(), "its place in the undo history is missing")?;
        let (mut pages, mut bytes) = (Vec::new(), 0usize);
        for chunk in &old.journal.bound {
            bytes = bytes.saturating_add(chunk.bytes);
            ensure(bytes <= MAX_JOURNAL_BYTES && chunk.pages <= chunk.bytes, "its journal is miscounted")?;
            let read = decompress(&chunk.packed, MAX_JOURNAL_BYTES).and_then(|json| from_json(&json));
            // Every later page has to keep its index.
            let mut read: Vec<OldPage> = read.unwrap_or_default();
            read.resize(chunk.pages, OldPage { title: "This page cannot be read".into(), ..OldPage::default() });
            pages.extend(read);
        }
        old.journal.loose.splice(..0, pages);
        Ok(old)
    }

    /// Makes a stored change.
    pub(crate) fn replay(&mut self, json: &str) -> Result<(), LoadError> {
        let pages = &mut self.journal.loose;
        let mut remark = |step: &UndoStep, verb: &str, kind: fn(usize) -> PageKind| {
            let title = pages.get(step.page).map(|page| format!("{verb}: {}", page.title));
            pages.extend(title.map(|title| OldPage { title, kind: kind(step.page), ..OldPage::default() }));
        };
        let mut waiting = Value::Null;
        match from_json(json)? {
            OldChange::Renamed(name) => {
                self.name = name;
                return Ok(());
            }
            OldChange::Waiting(pending) => waiting = pending,
            OldChange::Undone if self.cursor > 0 => {
                remark(&self.steps[self.cursor], "Undo", PageKind::TakenBack);
                self.cursor -= 1;
            }
            OldChange::Redone if self.cursor + 1 < self.steps.len() => {
                self.cursor += 1;
                remark(&self.steps[self.cursor], "Redo", PageKind::Restored);
            }
            OldChange::Undone | OldChange::Redone => {}
            OldChange::Noted(page) => pages.push(page),
            OldChange::Played(game, page) => {
                self.steps.truncate(if self.steps[self.cursor].unrolled { 0 } else { self.cursor + 1 });
                self.steps.push(UndoStep { game, page: pages.len(), unrolled: false });
                pages.push(page);
                self.steps.drain(..self.steps.len().saturating_sub(UNDO_STEPS + 1));
                self.cursor = self.steps.len() - 1;
            }
        }
        self.pending = waiting;
        Ok(())
    }

    /// An undo step that cannot be read stays unreadable, and harms no other.
    pub(crate) fn migrate(self) -> Result<SavedGame, LoadError> {
        let pages = &self.journal.loose;
        let unpack = |step: &UndoStep| {
            let kept = fought(pages.get(..=step.page).unwrap_or(pages));
            game(from_json(&decompress(&step.game, GAME_LIMIT)?)?, &kept)
        };
        let games: Vec<_> = self.steps.iter().map(unpack).collect();
        let present = games[self.cursor].clone()?;
        let redone = games[self.cursor + 1..].iter().map_while(|game| game.as_ref().ok());
        let redoable: Vec<usize> =
            self.steps[self.cursor + 1..].iter().zip(redone.clone()).map(|it| it.0.page).collect();
        let journal = journal(pages, &redoable, redone.last().unwrap_or(&present));
        let waiting = pending(self.pending, &present)?;
        let mut saved = SavedGame::new(self.name, present, journal);
        saved.steps = self.steps;
        saved.cursor = self.cursor;
        for (index, game) in games.into_iter().enumerate() {
            saved.steps[index].game = game.map(|mut game| saved.pack(&mut game)).unwrap_or_default();
        }
        saved.pending = waiting;
        saved.briefing = self.briefing;
        saved.check()?;
        Ok(saved)
    }
}
