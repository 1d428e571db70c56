//! All of a player's games. Whatever the store does, none of them is lost or overwritten.

pub(crate) mod record;
mod store;

pub(crate) use store::{PREFIX, StorageError, Store};

use super::error::{GAME_LIMIT, LoadError};
use super::format::{to_indented_json, to_json};
use super::saved_game::{Change, SavedGame};
use crate::rules::journal::{Journal, Page};
use crate::rules::words::fit_name;
use record::{GameId, Loaded, Summary, parse_key};
use store::Records;

/// After this many changes a game is written whole again, so that it stays quick to open.
const CHANGES_BEFORE_WHOLE: u32 = 40;
/// The same once its changes have this many bytes, as a few rolls of a whole scenario do.
const BYTES_BEFORE_WHOLE: usize = 100_000;
/// The undo steps that a finished game keeps once it is put away.
const FINISHED_UNDO_STEPS: usize = 3;
/// A journal this heavy is closed and the game goes on in a new one, so that every game can be exported.
const JOURNAL_LIMIT: usize = GAME_LIMIT * 3 / 4;

/// A game in hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenGame {
    pub(crate) id: GameId,
    pub(crate) saved: SavedGame,
    summary: Summary,
    /// Changes stored since the whole copy. `None` if the store does not hold just what this does.
    changes: Option<u32>,
    /// The bytes of JSON in those changes, which hold the journal's loose pages.
    loose: usize,
}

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

/// A deleted game, held until the page is closed so that it can be put back.
pub(crate) struct Deleted {
    pub(crate) name: String,
    records: Vec<(String, String)>,
    unsaved: Option<OpenGame>,
}

pub(crate) struct Library {
    store: Box<dyn Store>,
    /// Gives the seconds since 1970.
    clock: fn() -> u32,
    /// Games that the store would not take. They live here until it does.
    unsaved: Vec<OpenGame>,
    refusal: Option<StorageError>,
}

impl Library {
    pub(crate) fn new(store: Box<dyn Store>, clock: fn() -> u32) -> Library {
        Library { store, clock, unsaved: Vec::new(), refusal: None }
    }

    pub(crate) fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Why some game is not saved, if one is not.
    pub(crate) fn trouble(&self) -> Option<StorageError> {
        self.refusal.filter(|_| !self.unsaved.is_empty())
    }

    /// The latest first, and any that cannot be read last.
    pub(crate) fn list(&self) -> Vec<(GameId, Result<Summary, LoadError>)> {
        let stored =
            record::index(self.store()).into_iter().filter(|(id, _)| self.unsaved.iter().all(|open| open.id != *id));
        let stored = stored.map(|(id, last)| (id, record::read_summary(self.store(), id, last)));
        let unsaved = self.unsaved.iter().map(|open| (open.id, Ok(open.summary.clone())));
        let mut games: Vec<_> = stored.chain(unsaved).collect();
        games.sort_by_key(|(id, summary)| {
            std::cmp::Reverse((summary.as_ref().map_or(0, |summary| summary.updated), *id))
        });
        games
    }

    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.unsaved.iter().any(|open| open.id == id) || !record::keys_of(self.store(), id).is_empty()
    }

    pub(crate) fn open(&self, id: GameId) -> Result<OpenGame, LoadError> {
        if let Some(open) = self.unsaved.iter().find(|open| open.id == id) {
            return Ok(open.clone());
        }
        let Loaded { summary, saved, changes, bytes, error } = record::read(self.store(), id)?;
        error.map_or(Ok(OpenGame { id, saved, summary, changes: Some(changes), loose: bytes }), Err)
    }

    /// As much of a damaged game as can be read, to be added as a new one.
    pub(crate) fn salvage(&self, id: GameId) -> Option<SavedGame> {
        record::read(self.store(), id)
            .ok()
            .filter(|loaded| loaded.error != Some(LoadError::Newer))
            .map(|loaded| loaded.saved)
    }

    /// A game's records just as they are stored.
    pub(crate) fn raw(&self, id: GameId) -> String {
        to_indented_json(&record::copy(self.store(), record::keys_of(self.store(), id)))
    }

    /// Never replaces a game.
    pub(crate) fn add(&mut self, saved: SavedGame) -> OpenGame {
        self.add_from(saved, None)
    }

    /// A link that was opened before gives the game that it made then.
    pub(crate) fn add_linked(&mut self, saved: SavedGame, checksum: u32) -> OpenGame {
        let known = |summary: &Summary| summary.origin == Some(checksum);
        let earlier = self.list().into_iter().filter(|(_, summary)| summary.as_ref().is_ok_and(known));
        earlier.filter_map(|(id, _)| self.open(id).ok()).next().unwrap_or_else(|| self.add_from(saved, Some(checksum)))
    }

    fn add_from(&mut self, saved: SavedGame, origin: Option<u32>) -> OpenGame {
        // Ids rise with the clock, so that a deleted game's is not given out again.
        let ids =
            record::index(self.store()).into_iter().map(|(id, _)| id).chain(self.unsaved.iter().map(|open| open.id));
        let taken: Vec<GameId> = ids.collect();
        let mut id = (self.clock)();
        while taken.contains(&id) {
            id = id.wrapping_add(1);
        }
        let summary = Summary::of(&saved, 0, (self.clock)(), origin);
        let mut open = OpenGame { id, saved, summary, changes: None, loose: 0 };
        self.write(&mut open, None);
        open
    }

    /// Makes a change and stores it at once.
    pub(crate) fn change(&mut self, open: &mut OpenGame, change: Change) -> ChangeOutcome {
        let mut outcome = ChangeOutcome::Made;
        if self.is_behind(open) {
            if self.catch_up(open) {
                return ChangeOutcome::Overtaken;
            }
            // Both tabs have moves that the other lacks, so both games are kept.
            self.unsaved.retain(|other| other.id != open.id);
            *open = self.add(open.saved.copy());
            outcome = ChangeOutcome::Continued;
        } else if open.saved.journal.compressed_json_size() + open.loose > JOURNAL_LIMIT
            && matches!(change, Change::Played(..))
        {
            self.put_away(open);
            let journal =
                Journal { pages: vec![Page { title: "Carried on from a full journal".into(), ..Page::default() }] };
            *open = self.add(SavedGame::new(
                fit_name(&open.saved.name, " (continued)"),
                open.saved.game().clone(),
                journal,
            ));
            outcome = ChangeOutcome::Continued;
        }
        let Some(stored) = open.saved.apply(change) else { return ChangeOutcome::Unreadable };
        let json = to_json(&stored);
        open.summary.updated = (self.clock)();
        self.write(open, Some(&json));
        outcome
    }

    /// Whether another tab has written to the game since this one did.
    pub(crate) fn is_behind(&self, open: &OpenGame) -> bool {
        let (store, revision) = (self.store(), open.summary.revision);
        let whole = store.first_line(&record::key(open.id, None)).map(|_| record::read_summary(store, open.id, None));
        whole.is_some_and(|summary| !summary.is_ok_and(|summary| summary.revision <= revision))
            || store.first_line(&record::key(open.id, Some(revision.wrapping_add(1)))).is_some()
    }

    /// Takes up what another tab stored, unless this one has moves that are not stored.
    pub(crate) fn catch_up(&self, open: &mut OpenGame) -> bool {
        self.unsaved.iter().all(|other| other.id != open.id) && self.open(open.id).map(|stored| *open = stored).is_ok()
    }

    /// Stores a game as one record.
    pub(crate) fn put_away(&mut self, open: &mut OpenGame) {
        let deleted = !self.holds(open.id);
        let untidy = open.changes != Some(0) || (open.summary.finished && open.saved.cursor > FINISHED_UNDO_STEPS);
        if untidy && !deleted && !self.is_behind(open) {
            if open.summary.finished {
                open.saved.keep_undo_steps(FINISHED_UNDO_STEPS);
                open.saved.journal.compress_tightly();
            }
            self.write(open, None);
        }
    }

    /// Writes the change alone where it can.
    fn write(&mut self, open: &mut OpenGame, change: Option<&str>) {
        let Summary { revision, updated, origin, .. } = open.summary;
        let summary = Summary::of(&open.saved, revision.wrapping_add(1), updated, origin);
        let (store, id) = (self.store(), open.id);
        let appendable = open.changes.filter(|&changes| {
            changes < CHANGES_BEFORE_WHOLE
                && open.loose < BYTES_BEFORE_WHOLE
                && store.first_line(&record::key(id, None)).is_some()
        });
        let written = match appendable.zip(change) {
            Some((changes, json)) if record::write_change(store, id, &summary, json).is_ok() => {
                open.loose += json.len();
                Ok(Some(changes + 1))
            }
            _ => {
                open.loose = 0;
                self.write_whole(id, &summary, &mut open.saved)
            }
        };
        self.unsaved.retain(|other| other.id != id);
        open.changes = written.unwrap_or(None);
        open.summary = Summary { revision: if written.is_ok() { summary.revision } else { revision }, ..summary };
        if let Err(refusal) = written {
            self.refusal = Some(refusal);
            self.unsaved.push(open.clone());
        }
    }

    /// When the store is full, undo steps go: other games' first. Gives what [`OpenGame::changes`] is then.
    fn write_whole(&self, id: GameId, summary: &Summary, saved: &mut SavedGame) -> Result<Option<u32>, StorageError> {
        let write = |saved: &mut SavedGame| record::write_whole(self.store(), id, summary, saved);
        match write(saved) {
            Err(StorageError::Full) if self.shed_undo_steps(id) && write(saved).is_ok() => Ok(Some(0)),
            Err(StorageError::Full) => write(&mut without_undo(saved.clone())).map(|()| None),
            written => written.map(|()| Some(0)),
        }
    }

    /// Says whether any game but `spared` had some to give.
    fn shed_undo_steps(&self, spared: GameId) -> bool {
        let mut shed = false;
        for (id, _) in record::index(self.store()).into_iter().filter(|(id, _)| *id != spared) {
            if let Ok(Loaded { summary, saved, error: None, .. }) = record::read(self.store(), id)
                && saved.steps.len() > 1
            {
                let summary = Summary { revision: summary.revision.wrapping_add(1), ..summary };
                shed |= record::write_whole(self.store(), id, &summary, &mut without_undo(saved)).is_ok();
            }
        }
        shed
    }

    pub(crate) fn delete(&mut self, id: GameId, name: String) -> Deleted {
        let unsaved = self.unsaved.iter().position(|open| open.id == id).map(|index| self.unsaved.remove(index));
        let deleted = Deleted { name, records: record::take(self.store(), record::keys_of(self.store(), id)), unsaved };
        for mut open in self.unsaved.clone() {
            self.put_away(&mut open);
        }
        deleted
    }

    /// If the store has no room for it, it comes back unsaved.
    pub(crate) fn restore(&mut self, deleted: Deleted) {
        let Some((id, _)) = deleted.records.first().and_then(|(key, _)| parse_key(key)) else {
            return self.unsaved.extend(deleted.unsaved);
        };
        if !self.holds(id) && record::put_back(self.store(), &deleted.records).is_ok() {
            return self.unsaved.extend(deleted.unsaved);
        }
        let written = deleted.records.iter().filter(|(key, value)| self.store.get(key).as_ref() == Some(value));
        record::take(self.store(), written.map(|(key, _)| key.clone()).collect());
        let stored = record::read(&Records(deleted.records), id).ok().map(|loaded| loaded.saved);
        deleted.unsaved.map(|open| open.saved).or(stored).map(|saved| self.add(saved));
    }
}

fn without_undo(mut saved: SavedGame) -> SavedGame {
    saved.keep_undo_steps(0);
    saved
}
