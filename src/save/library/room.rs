//! A full store: what gives way to a write, and trying again what could not be written.

use super::record::{GameId, Loaded, Summary};
use super::store::{StorageError, Store};
use super::trash::TrashId;
use super::{Announcement, Library, record, texts};

/// Whether anything may be given up for a write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effort {
    FreeRoomOnly,
    MakeRoom,
}

/// One way to free some room.
#[derive(Clone, Copy)]
enum Sacrifice {
    UnusedTexts,
    Deleted(TrashId),
    UndoSteps(GameId),
}

/// A retry stops after this many writes have failed, so that it stays quick with a thousand things waiting.
const MOST_FAILURES: usize = 8;

impl Library {
    /// Tries a write until it succeeds, or nothing more can give way. A `spared` game keeps its undo steps.
    ///
    /// Whatever is given up is announced. If the write fails all the same, everything is put back as it was.
    pub(super) fn write_with<T>(
        &mut self,
        effort: Effort,
        spared: Option<GameId>,
        write: &mut dyn FnMut(&dyn Store) -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let mut written = write(self.store());
        let is_full = |written: &Result<T, StorageError>| matches!(written, Err(StorageError::Full));
        if !is_full(&written) || effort == Effort::FreeRoomOnly {
            return written;
        }
        self.store.begin()?;
        let announced = self.announcements.len();
        let evicted = self.unstored_trash.len();
        for sacrifice in self.sacrifices(spared) {
            if is_full(&written) && self.give_up(sacrifice) {
                written = write(self.store());
            }
        }
        if written.is_ok() {
            self.store.commit();
        } else if self.store.roll_back().is_ok() {
            self.announcements.truncate(announced);
            self.unstored_trash.truncate(evicted);
        }
        written
    }

    /// Deleted games go first, then undo steps, then the rest of the trash. Within each, the oldest goes first.
    fn sacrifices(&self, spared: Option<GameId>) -> Vec<Sacrifice> {
        let trash = self.stored_trash_from_oldest().into_iter();
        let (games, others): (Vec<_>, Vec<_>) = trash.partition(|id| matches!(id, TrashId::Game(_)));
        let live = self.list().into_iter().rev().map(|game| game.id);
        let live = live.filter(|&id| Some(id) != spared && self.unsaved(id).is_none());

        let mut sacrifices = vec![Sacrifice::UnusedTexts];
        sacrifices.extend(games.into_iter().map(Sacrifice::Deleted));
        sacrifices.push(Sacrifice::UnusedTexts);
        sacrifices.extend(live.map(Sacrifice::UndoSteps));
        sacrifices.push(Sacrifice::UnusedTexts);
        sacrifices.extend(others.into_iter().map(Sacrifice::Deleted));
        sacrifices
    }

    /// Says whether any room was freed.
    fn give_up(&mut self, sacrifice: Sacrifice) -> bool {
        match sacrifice {
            Sacrifice::UnusedTexts => texts::remove_unused(self.store()),
            Sacrifice::Deleted(id) => self.stored_entry(id).map(|entry| self.evict(id, entry)).is_some(),
            Sacrifice::UndoSteps(id) => self.drop_undo_steps(id),
        }
    }

    fn drop_undo_steps(&mut self, id: GameId) -> bool {
        let loaded = record::read(self.store(), id, &record::index(self.store()));
        let Ok(Loaded { summary, saved, error: None, .. }) = loaded else { return false };
        let summary = Summary { revision: summary.revision.wrapping_add(1), ..summary };
        let is_dropped =
            saved.steps.len() > 1 && record::write_whole(self.store(), id, &summary, &mut saved.without_undo()).is_ok();
        if is_dropped {
            self.announcements.push(Announcement::UndoDropped { game: summary.name });
        }
        is_dropped
    }

    /// Tries again to store each game and item that is not saved. Once one fails, nothing gives way to the rest.
    pub(crate) fn save_unsaved(&mut self, mut effort: Effort) {
        let mut failures = 0;
        let games: Vec<GameId> = self.unsaved.iter().map(|open| open.id).collect();
        let items: Vec<_> = self.unsaved_keys().cloned().collect();
        for index in 0..games.len() + items.len() {
            let is_saved = match games.get(index) {
                Some(&game) => self.retry_game(game, effort),
                None => self.write_item(&items[index - games.len()], effort),
            };
            if !is_saved {
                effort = Effort::FreeRoomOnly;
                failures += 1;
                if failures == MOST_FAILURES {
                    return;
                }
            }
        }
    }
}
