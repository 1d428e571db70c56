//! What gives way when the store is full: deleted games, then undo steps, then the rest of the trash.

use super::record::{GameId, Loaded, Summary};
use super::store::{StorageError, Store};
use super::trash::TrashId;
use super::{Library, record};

impl Library {
    /// Tries a write until it succeeds, or nothing more can give way. A `spared` game keeps its undo steps.
    pub(crate) fn making_room(
        &mut self,
        spared: Option<GameId>,
        mut write: impl FnMut(&dyn Store) -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        loop {
            match write(self.store()) {
                Err(StorageError::Full) if self.free_some_room(spared) => {}
                written => return written,
            }
        }
    }

    fn free_some_room(&mut self, spared: Option<GameId>) -> bool {
        self.evict_oldest(|id| matches!(id, TrashId::Game(_)))
            || self.drop_undo_steps(spared)
            || self.evict_oldest(|_| true)
    }

    /// Says whether any game had some to give.
    fn drop_undo_steps(&mut self, spared: Option<GameId>) -> bool {
        let (index, mut dropped) = (record::index(self.store()), false);
        for &id in index.keys().filter(|&&id| Some(id) != spared) {
            if self.thinned.insert(id)
                && let Ok(Loaded { summary, saved, error: None, .. }) = record::read(self.store(), id, &index)
                && saved.steps.len() > 1
            {
                let summary = Summary { revision: summary.revision.wrapping_add(1), ..summary };
                dropped |= record::write_whole(self.store(), id, &summary, &mut saved.without_undo()).is_ok();
            }
        }
        dropped
    }
}
