//! What a player deleted or reset, kept so that he can put it back.
//!
//! A deleted game's records stay where they are, and only its entry here hides them. Nothing leaves the trash until
//! the store needs its room.

use super::record::GameId;
use super::store::PREFIX;
use super::{Library, OpenGame, record};
use crate::rules::error::CheckResult;
use crate::rules::options::Belonging;
use crate::rules::system::Options;
use crate::save::format::{FORMAT, check_format, from_json, to_json};
use crate::save::settings::Preset;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Something that the player typed or arranged, other than a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    /// A system's options, as they were before something in them was removed, reset or replaced.
    Options(Options),
    Preset(Preset),
    Belonging(Belonging),
}

impl Work {
    fn check(&self) -> CheckResult {
        match self {
            Work::Options(options) => options.shared().check(),
            Work::Preset(preset) => preset.check(),
            Work::Belonging(belonging) => belonging.check(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deleted {
    /// It has no name if it could not be read.
    Game {
        name: Option<String>,
    },
    Work(Box<Work>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum TrashId {
    Game(GameId),
    Work(u32),
}

impl TrashId {
    fn key(self) -> String {
        match self {
            TrashId::Game(id) => format!("{PREFIX}trash:game:{id}"),
            TrashId::Work(number) => format!("{PREFIX}trash:{number}"),
        }
    }

    pub(crate) fn parse(key: &str) -> Option<TrashId> {
        let rest = key.strip_prefix(PREFIX)?.strip_prefix("trash:")?;
        Some(match rest.strip_prefix("game:") {
            Some(id) => TrashId::Game(GameId(id.parse().ok()?)),
            None => TrashId::Work(rest.parse().ok()?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrashEntry {
    format: u32,
    /// In seconds since 1970.
    pub(crate) when: u32,
    pub(crate) deleted: Deleted,
}

/// An entry that has no room in the store, with its game if it has one that can be read.
pub(super) struct Unstored {
    id: TrashId,
    entry: TrashEntry,
    game: Option<OpenGame>,
}

impl Library {
    /// The latest first.
    pub(crate) fn trash(&self) -> Vec<(TrashId, TrashEntry)> {
        let unstored = self.unstored_trash.iter().map(|unstored| (unstored.id, unstored.entry.clone()));
        let mut trash: Vec<_> = self.stored_trash().into_iter().chain(unstored).collect();
        trash.sort_by_key(|(id, entry)| Reverse((entry.when, *id)));
        trash
    }

    fn trash_ids(&self) -> Vec<TrashId> {
        self.store.keys().iter().filter_map(|key| TrashId::parse(key)).collect()
    }

    fn stored_trash(&self) -> Vec<(TrashId, TrashEntry)> {
        self.trash_ids().into_iter().filter_map(|id| Some((id, self.stored_entry(id)?))).collect()
    }

    /// One that cannot be read is left alone, and hides no game.
    fn stored_entry(&self, id: TrashId) -> Option<TrashEntry> {
        let entry: TrashEntry = from_json(&self.store.get(&id.key())?).ok()?;
        check_format(entry.format).ok()?;
        match &entry.deleted {
            Deleted::Work(work) => work.check().ok().map(|()| entry),
            Deleted::Game { .. } => Some(entry),
        }
    }

    pub(crate) fn is_in_trash(&self, id: GameId) -> bool {
        let id = TrashId::Game(id);
        self.stored_entry(id).is_some() || self.unstored_trash.iter().any(|unstored| unstored.id == id)
    }

    /// Whether it will still be there after a reload.
    pub(crate) fn is_stored_in_trash(&self, id: TrashId) -> bool {
        self.stored_entry(id).is_some()
    }

    fn entry(&self, deleted: Deleted) -> TrashEntry {
        TrashEntry { format: FORMAT, when: (self.clock)(), deleted }
    }

    /// The room that it frees goes at once to any game that is not saved.
    pub(crate) fn delete(&mut self, game: GameId) {
        let (id, name) = (TrashId::Game(game), self.open(game).ok().map(|open| open.saved.name));
        let entry = self.entry(Deleted::Game { name });
        if self.unsaved(game).is_some() || self.store.set(&id.key(), &to_json(&entry)).is_err() {
            self.evict(id, entry);
        }
        for mut open in self.unsaved_and_not_behind() {
            self.put_away(&mut open);
            if self.unsaved(open.id).is_some() {
                break;
            }
        }
    }

    /// The same work is in the trash only once, under its latest date.
    pub(crate) fn discard(&mut self, work: Work) {
        let entry = self.entry(Deleted::Work(work.into()));
        let ids = self.trash_ids().into_iter().chain(self.unstored_trash.iter().map(|unstored| unstored.id));
        let numbers = ids.filter_map(|id| if let TrashId::Work(number) = id { Some(number) } else { None });
        let id = TrashId::Work(numbers.max().map_or(1, |last| last.saturating_add(1)));
        let earlier = self.trash().into_iter().find(|(_, other)| other.deleted == entry.deleted);
        if self.making_room(None, |store| store.set(&id.key(), &to_json(&entry))).is_err() {
            self.unstored_trash.push(Unstored { id, entry, game: None });
        } else if let Some((earlier, _)) = earlier {
            self.take_out_of_trash(earlier);
        }
    }

    /// A game that the store has no room for comes back unsaved.
    pub(crate) fn restore(&mut self, game: GameId) {
        let unstored = self.unstored_trash.iter().find(|unstored| unstored.id == TrashId::Game(game));
        let evicted = unstored.and_then(|unstored| unstored.game.clone());
        self.take_out_of_trash(TrashId::Game(game));
        match evicted {
            // Another tab has since stored the game again.
            Some(open) if self.holds(game) => _ = self.add(open.saved),
            Some(mut open) => self.write(&mut open, None),
            None => {}
        }
    }

    pub(crate) fn take_out_of_trash(&mut self, id: TrashId) {
        self.store.remove(&id.key());
        self.unstored_trash.retain(|unstored| unstored.id != id);
    }

    /// Frees the room of the oldest entry of some kind. Says whether there was one.
    pub(super) fn evict_oldest(&mut self, of_the_kind: impl Fn(TrashId) -> bool) -> bool {
        let entries = self.stored_trash().into_iter().filter(|(id, _)| of_the_kind(*id));
        entries.min_by_key(|(id, entry)| (entry.when, *id)).map(|(id, entry)| self.evict(id, entry)).is_some()
    }

    /// Moves an entry from the store to memory. A game that cannot be read is gone for good.
    fn evict(&mut self, id: TrashId, entry: TrashEntry) {
        match id {
            TrashId::Work(_) => self.unstored_trash.push(Unstored { id, entry, game: None }),
            TrashId::Game(game) => {
                if let Ok(open) = self.open(game) {
                    self.unstored_trash.push(Unstored { id, entry, game: Some(open) });
                }
                self.unsaved.retain(|open| open.id != game);
                for key in record::keys_of(self.store(), game) {
                    self.store.remove(&key);
                }
            }
        }
        self.store.remove(&id.key());
    }
}
