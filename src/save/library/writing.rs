//! Storing each tap at once, while another tab may be doing the same.

use super::record::{GameId, RecordKey, Summary};
use super::room::Effort;
use super::store::{StorageError, Store};
use super::trash::TrashId;
use super::{Announcement, Library, OpenGame, record};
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
/// The room to spare is for the journal of an older format, which grows by up to a third when it is migrated.
const JOURNAL_LIMIT: usize = GAME_LIMIT / 2;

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
    pub(crate) fn change(&mut self, open: &mut OpenGame, mut change: Change) -> ChangeOutcome {
        if let Change::Played(_, page) = &mut change {
            page.stamp((self.clock)());
        }
        let journal_size = open.saved.journal.compressed_json_size() + open.change_bytes;
        let outcome = match self.catch_up(open) {
            // An edit of the write-up is as good on the other tab's game as on this one's.
            CatchUp::Changed if matches!(change, Change::WrittenUp(_)) => ChangeOutcome::Made,
            CatchUp::Changed => return ChangeOutcome::Overtaken,
            CatchUp::Diverged => {
                self.keep_apart(open);
                ChangeOutcome::Continued
            }
            CatchUp::Unchanged if journal_size > JOURNAL_LIMIT && matches!(change, Change::Played(..)) => {
                self.put_away(open);
                let journal =
                    Journal { pages: vec![Page { title: "Carried on from a full journal".into(), ..Page::default() }] };
                let mut next = SavedGame::new(open.saved.name.clone(), open.saved.game().clone(), journal);
                next.write_up.clone_from(&open.saved.write_up);
                *open = self.add(self.marked(next, "continued"));
                ChangeOutcome::Continued
            }
            CatchUp::Unchanged => ChangeOutcome::Made,
        };
        let texts_before = open.saved.texts.len();
        let Some(stored) = open.saved.apply(change) else { return ChangeOutcome::Unreadable };
        if !matches!(stored, Change::Renamed(_) | Change::Ticked(..) | Change::WrittenUp(_)) {
            open.summary.updated = (self.clock)();
        }
        // A game that is being played is not deleted, whatever another tab did.
        self.take_out_of_trash(TrashId::Game(open.id));
        // Only a game's whole copy names its texts.
        let change = (open.saved.texts.len() == texts_before).then(|| to_json(&stored));
        // Room was looked for when the game first failed to be saved, and looking again at every tap would be slow.
        let effort = if self.unsaved(open.id).is_some() { Effort::FreeRoomOnly } else { Effort::MakeRoom };
        if self.write(open, change.as_deref(), effort) {
            self.save_unsaved(Effort::FreeRoomOnly);
        }
        outcome
    }

    /// Makes a new game of one that has moves which the stored one lacks.
    pub(crate) fn keep_apart(&mut self, open: &mut OpenGame) {
        self.unsaved.retain(|other| other.id != open.id);
        *open = self.add(self.marked(open.saved.clone(), "copy"));
    }

    /// Says whether an unsaved game is now saved. One that another tab has since stored is left as it is.
    pub(super) fn retry_game(&mut self, id: GameId, effort: Effort) -> bool {
        let unsaved = self.unsaved(id).filter(|open| !self.is_behind(open)).cloned();
        unsaved.is_some_and(|mut open| self.write(&mut open, None, effort))
    }

    /// Makes a new game of each unsaved one that another tab has played on meanwhile, and gives the new names.
    pub(crate) fn keep_stranded_games_apart(&mut self) -> Vec<String> {
        let stranded: Vec<OpenGame> = self.unsaved.iter().filter(|open| self.is_behind(open)).cloned().collect();
        let keep = |mut open: OpenGame| {
            self.keep_apart(&mut open);
            open.saved.name
        };
        stranded.into_iter().map(keep).collect()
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
            || open.fingerprint.zip(record::fingerprint(store, open.id, revision)).is_some_and(|(own, now)| own != now)
    }

    /// Stores a game as one record, if there is free room for that.
    pub(crate) fn put_away(&mut self, open: &mut OpenGame) {
        let untidy = open.changes != Some(0) || (open.summary.finished && open.saved.cursor > FINISHED_UNDO_STEPS);
        if untidy && self.holds(open.id) && !self.is_behind(open) {
            if open.summary.finished {
                open.saved.keep_undo_steps(FINISHED_UNDO_STEPS);
                open.saved.journal.compress_tightly();
            }
            if self.unsaved(open.id).is_some() {
                self.write(open, None, Effort::FreeRoomOnly);
            } else {
                self.tidy(open);
            }
        }
    }

    /// Stores a game that has just been made, and says whether the store took it. Nothing is read or given up for it.
    pub(super) fn write_new(&mut self, open: &mut OpenGame) -> bool {
        let summary = open.next_summary();
        let written = record::write_as_it_is(self.store(), open.id, &summary, &mut open.saved);
        written.map(|()| self.note_written(open, summary, Written::Whole)).is_ok()
    }

    /// Rewrites a game that is already saved. Nothing is lost if that fails.
    pub(in crate::save) fn tidy(&mut self, open: &mut OpenGame) {
        let summary = open.next_summary();
        if record::write_whole(self.store(), open.id, &summary, &mut open.saved).is_ok() {
            self.note_written(open, summary, Written::Whole);
        }
    }

    /// Stores a game after a change, and says whether it is saved. If it is not, it waits among the unsaved games.
    pub(super) fn write(&mut self, open: &mut OpenGame, change: Option<&RawValue>, effort: Effort) -> bool {
        let summary = open.next_summary();
        let id = open.id;
        // A change is of no use after a record that is gone or damaged. A whole copy mends that.
        let is_sound = |changes| record::is_sound(self.store(), id, open.summary.revision, changes);
        let change = change.filter(|_| open.changes.is_some_and(is_sound));
        let effort_with_undo = if open.is_stored_without_undo { Effort::FreeRoomOnly } else { effort };
        let mut written = self
            .write_with(effort_with_undo, Some(id), &mut |store| write_change_or_whole(store, open, &summary, change));
        if written == Err(StorageError::Full) && open.saved.steps.len() > 1 {
            let mut bare = open.saved.clone().without_undo();
            written = self.write_with(effort, Some(id), &mut |store| {
                record::write_whole(store, id, &summary, &mut bare).map(|()| Written::WithoutUndo)
            });
        }
        match written {
            Ok(written) => {
                self.unsaved.retain(|other| other.id != id);
                self.note_written(open, summary, written);
            }
            Err(error) => {
                open.summary = Summary { revision: open.summary.revision, ..summary };
                open.changes = None;
                self.last_error = Some(error);
                match self.unsaved.iter_mut().find(|other| other.id == id) {
                    Some(waiting) => waiting.clone_from(open),
                    None => self.unsaved.push(open.clone()),
                }
            }
        }
        written.is_ok()
    }

    fn note_written(&mut self, open: &mut OpenGame, summary: Summary, written: Written) {
        if written == Written::WithoutUndo && !open.is_stored_without_undo {
            self.announcements.push(Announcement::UndoDropped { game: summary.name.clone() });
        }
        open.is_stored_without_undo = written == Written::WithoutUndo;
        (open.changes, open.change_bytes) = match written {
            Written::Change { bytes } => (open.changes.map(|changes| changes + 1), open.change_bytes + bytes),
            Written::Whole => (Some(0), 0),
            Written::WithoutUndo => (None, 0),
        };
        open.fingerprint = record::fingerprint(self.store(), open.id, summary.revision);
        open.summary = summary;
    }
}

/// What was stored of a game.
#[derive(Clone, Copy, PartialEq)]
enum Written {
    Change {
        bytes: usize,
    },
    Whole,
    /// The whole game but for its undo steps, which stay in memory.
    WithoutUndo,
}

/// Writes the change alone, unless it is time for a whole copy. Where one of the two has no room, the other may.
fn write_change_or_whole(
    store: &dyn Store,
    open: &mut OpenGame,
    summary: &Summary,
    change: Option<&RawValue>,
) -> Result<Written, StorageError> {
    let id = open.id;
    let is_whole_due = open.changes >= Some(CHANGES_BEFORE_WHOLE) || open.change_bytes >= BYTES_BEFORE_WHOLE;
    let mut whole = || record::write_whole(store, id, summary, &mut open.saved).map(|()| Written::Whole);
    let Some(change) = change else { return whole() };
    let alone =
        || record::write_change(store, id, summary, change).map(|()| Written::Change { bytes: change.get().len() });
    if is_whole_due { whole().or_else(|_| alone()) } else { alone().or_else(|_| whole()) }
}
