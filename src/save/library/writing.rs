//! Storing each tap at once, while another tab may be doing the same.

use super::record::{RecordKey, Summary};
use super::store::StorageError;
use super::trash::TrashId;
use super::{Library, OpenGame, record};
use crate::rules::journal::{Journal, Page};
use crate::save::error::GAME_LIMIT;
use crate::save::format::to_json;
use crate::save::saved_game::{Change, SavedGame};
use serde_json::value::RawValue;

/// After this many changes a game is written whole again, so that it stays quick to open.
const CHANGES_BEFORE_WHOLE: u32 = 40;
/// The same once its changes have this many bytes, as a few rolls of a whole scenario do.
const BYTES_BEFORE_WHOLE: usize = 100_000;
/// The undo steps that a finished game keeps once it is put away.
const FINISHED_UNDO_STEPS: usize = 3;
/// A journal this heavy is closed and the game goes on in a new one, so that every game can be exported.
const JOURNAL_LIMIT: usize = GAME_LIMIT * 3 / 4;

/// What became of a change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChangeOutcome {
    Made,
    /// Another tab had changed the game. This one now has that tab's game, without the change.
    Overtaken,
    /// It was made in a new saved game, and the old one is left as it was.
    Continued,
    /// It was an undo or a redo to a step that cannot be read, and was not made.
    Unreadable,
}

/// What another tab had done to a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CatchUp {
    /// Nothing that a player would see. It may have stored the game afresh, or dropped its undo steps.
    Unchanged,
    /// It had played on, and this tab now has its game.
    Changed,
    /// Each tab has moves that the other lacks, and this one keeps its own.
    Diverged,
}

impl Library {
    /// Makes a change and stores it at once.
    pub(crate) fn change(&mut self, open: &mut OpenGame, change: Change) -> ChangeOutcome {
        let journal_size = open.saved.journal.compressed_json_size() + open.change_bytes;
        let outcome = match self.catch_up(open) {
            CatchUp::Changed => return ChangeOutcome::Overtaken,
            CatchUp::Diverged => {
                self.keep_apart(open);
                ChangeOutcome::Continued
            }
            CatchUp::Unchanged if journal_size > JOURNAL_LIMIT && matches!(change, Change::Played(..)) => {
                self.put_away(open);
                let journal =
                    Journal { pages: vec![Page { title: "Carried on from a full journal".into(), ..Page::default() }] };
                let next = SavedGame::new(open.saved.name.clone(), open.saved.game().clone(), journal);
                *open = self.add(self.marked(next, "continued"));
                ChangeOutcome::Continued
            }
            CatchUp::Unchanged => ChangeOutcome::Made,
        };
        let Some(stored) = open.saved.apply(change) else { return ChangeOutcome::Unreadable };
        if !matches!(stored, Change::Renamed(_)) {
            open.summary.updated = (self.clock)();
        }
        // A game that is being played is not deleted, whatever another tab did.
        self.take_out_of_trash(TrashId::Game(open.id));
        self.write(open, Some(&to_json(&stored)));
        if self.unsaved(open.id).is_none() {
            self.use_free_room();
        }
        outcome
    }

    /// Makes a new game of one that has moves which the stored one lacks.
    pub(crate) fn keep_apart(&mut self, open: &mut OpenGame) {
        self.unsaved.retain(|other| other.id != open.id);
        *open = self.add(self.marked(open.saved.clone(), "copy"));
    }

    /// Stores as many unsaved games as there is now room for. Nothing gives way to them.
    pub(crate) fn use_free_room(&mut self) {
        while let Some(place) = self.unsaved.iter().position(|open| !self.is_behind(open)) {
            let OpenGame { id, saved, summary, .. } = &mut self.unsaved[place];
            let summary = Summary { revision: summary.revision.wrapping_add(1), ..summary.clone() };
            if record::write_whole(&*self.store, *id, &summary, saved).is_err() {
                return;
            }
            self.unsaved.remove(place);
        }
    }

    pub(super) fn unsaved_and_not_behind(&self) -> Vec<OpenGame> {
        self.unsaved.iter().filter(|open| !self.is_behind(open)).cloned().collect()
    }

    /// Takes up what another tab has stored since this one last wrote to the game.
    pub(crate) fn catch_up(&self, open: &mut OpenGame) -> CatchUp {
        if !self.is_behind(open) {
            return CatchUp::Unchanged;
        }
        let Some(stored) = self.open(open.id).ok().filter(|_| self.unsaved(open.id).is_none()) else {
            return CatchUp::Diverged;
        };
        let outcome = if stored.saved.stands_as(&open.saved) {
            CatchUp::Unchanged
        } else if stored.summary.revision > open.summary.revision && stored.saved.follows_from(&open.saved) {
            CatchUp::Changed
        } else {
            return CatchUp::Diverged;
        };
        *open = stored;
        outcome
    }

    fn is_behind(&self, open: &OpenGame) -> bool {
        let (store, revision) = (self.store(), open.summary.revision);
        let whole = RecordKey::whole(open.id).summary(store);
        whole.is_some_and(|summary| !summary.is_ok_and(|summary| summary.revision <= revision))
            || RecordKey::change(open.id, revision.wrapping_add(1)).get(store).is_some()
            || open.written.zip(record::fingerprint(store, open.id, revision)).is_some_and(|(own, now)| own != now)
    }

    /// Stores a game as one record.
    pub(crate) fn put_away(&mut self, open: &mut OpenGame) {
        let untidy = open.changes != Some(0) || (open.summary.finished && open.saved.cursor > FINISHED_UNDO_STEPS);
        if untidy && self.holds(open.id) && !self.is_behind(open) {
            if open.summary.finished {
                open.saved.keep_undo_steps(FINISHED_UNDO_STEPS);
                open.saved.journal.compress_tightly();
            }
            self.write(open, None);
        }
    }

    /// Writes the change alone where it can, and otherwise the whole game.
    pub(super) fn write(&mut self, open: &mut OpenGame, change: Option<&RawValue>) {
        let Summary { revision, updated, origin, .. } = open.summary;
        let summary = Summary::of(&open.saved, revision.wrapping_add(1), updated, origin);
        let written = if change.is_some_and(|change| self.append(open, &summary, change)) {
            Ok(())
        } else {
            self.write_whole(open, &summary)
        };
        self.unsaved.retain(|other| other.id != open.id);
        open.summary = Summary { revision: if written.is_ok() { summary.revision } else { revision }, ..summary };
        match written {
            Ok(()) => {
                open.written = record::fingerprint(self.store(), open.id, open.summary.revision);
                self.thinned.remove(&open.id);
            }
            Err(error) => {
                self.last_error = Some(error);
                self.unsaved.push(open.clone());
            }
        }
    }

    /// Says whether it did.
    fn append(&self, open: &mut OpenGame, summary: &Summary, change: &RawValue) -> bool {
        let Some(changes) = open.changes.filter(|&changes| changes < CHANGES_BEFORE_WHOLE) else { return false };
        let appended = open.change_bytes < BYTES_BEFORE_WHOLE
            && RecordKey::whole(open.id).get(self.store()).is_some()
            && record::write_change(self.store(), open.id, summary, change).is_ok();
        if appended {
            (open.changes, open.change_bytes) = (Some(changes + 1), open.change_bytes + change.get().len());
        }
        appended
    }

    /// When no other room can be made, the game is stored without its undo steps, which stay in hand.
    fn write_whole(&mut self, open: &mut OpenGame, summary: &Summary) -> Result<(), StorageError> {
        let id = open.id;
        let written = self.making_room(Some(id), |store| record::write_whole(store, id, summary, &mut open.saved));
        (open.changes, open.change_bytes) = (written.is_ok().then_some(0), 0);
        match written {
            Err(StorageError::Full) => {
                record::write_whole(self.store(), id, summary, &mut open.saved.clone().without_undo())
            }
            written => written,
        }
    }
}
