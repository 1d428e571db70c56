//! Keeping up with other tabs, which share the store.

use super::Session;
use super::messages::Alert;
use crate::save::library::{CatchUp, RecordKey, TrashId};
use crate::save::settings::{Settings, settings_key};

impl Session {
    /// Another tab has written or removed this key.
    pub(crate) fn other_tab_wrote(&mut self, key: &str) {
        self.library.use_free_room();
        if key == settings_key() {
            if let Ok(settings) = Settings::load(self.library.store()) {
                self.settings = settings;
            }
            return;
        }
        let game = match (RecordKey::parse(key), TrashId::parse(key)) {
            (Some(RecordKey { game, .. }), _) | (_, Some(TrashId::Game(game))) => game,
            _ => return,
        };
        if let Some(open) = self.open.as_mut().filter(|open| open.id == game) {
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
        if !self.is_in_game {
            // A game on screen stays, and its next tap stores it again. One that is only on offer goes.
            self.open.take_if(|open| !self.library.holds(open.id));
            self.list_games();
        }
    }
}
