//! Keeping up with other tabs, which share the store.

use super::Session;
use super::messages::Alert;
use crate::save::library::{CatchUp, Effort, RecordKey, TrashId};

impl Session {
    /// Another tab has written or removed this key.
    pub(crate) fn other_tab_wrote(&mut self, key: &str) {
        self.library.take_up_record(key);
        let game = match (RecordKey::parse(key), TrashId::parse(key)) {
            (Some(RecordKey { game, .. }), _) | (_, Some(TrashId::Game(game))) => Some(game),
            _ => None,
        };
        if game.is_some() && game == self.open_id() {
            self.catch_up_open_game();
        }
        self.library.save_unsaved(Effort::FreeRoomOnly);
        if game.is_some() && !self.is_in_game {
            // A game on screen stays, and its next tap stores it again. One that is only on offer goes.
            self.open.take_if(|open| !self.library.holds(open.id));
            self.list_games();
        }
    }

    /// Takes up whatever another tab has stored of the open game.
    pub(super) fn catch_up_open_game(&mut self) {
        let Some(open) = &mut self.open else { return };
        match self.library.catch_up(open) {
            CatchUp::Unchanged => {}
            CatchUp::Changed => {
                self.cover_up();
                if self.is_in_game {
                    self.warn(Alert::ChangedInAnotherTab);
                }
            }
            CatchUp::Diverged => {
                self.library.keep_apart(open);
                let name = open.saved.name.clone();
                self.warn(Alert::Continued { name });
            }
        }
    }
}
