//! Storing what formats 1 and 2 left behind in today's way. An old record stays until the new ones are written.

use super::settings::{KEYS, OldSettings};
use crate::rules::system::System;
use crate::save::library::{Deleted, Effort, Library, Listing, Store, unreadable};
use crate::save::settings::{Item, ItemKey};

impl Library {
    /// Gives each item of the old settings a record of its own, as far as there is free room. The rest stay in the old
    /// record, and can be used all the same. `removed` is an item that the player has just deleted.
    pub(in crate::save) fn move_old_settings(&mut self, removed: Option<&ItemKey>) {
        for key in KEYS {
            self.unreadable.remove(key);
            match self.store.get(key).map(|text| OldSettings::read(&text)) {
                Some(Ok(old)) => self.move_out_of(key, old, removed),
                Some(Err(error)) => _ = self.unreadable.insert(key.into(), error),
                None => {}
            }
        }
    }

    /// The old record is cut down after each round, which frees room for the next.
    fn move_out_of(&mut self, key: &str, mut old: OldSettings, removed: Option<&ItemKey>) {
        let mut count = old.items.len() + old.damaged.len();
        old.items.retain(|item| Some(&item.key()) != removed);
        loop {
            old.items.retain(|item| !self.move_item(item));
            old.damaged.retain(|part| {
                let name = unreadable::key_for_old_part(part.get());
                let is_moved = self.store.set_raw(&name, part.get()).is_ok();
                self.take_up_record(&name);
                !is_moved
            });
            let left = old.items.len() + old.damaged.len();
            if left == 0 {
                return self.store.remove(key);
            }
            if left == count || self.store.set(key, &old.to_json()).is_err() {
                return;
            }
            count = left;
        }
    }

    /// Says whether the old record no longer needs to hold the item.
    fn move_item(&mut self, item: &Item) -> bool {
        let key = item.key();
        if !self.is_saved(&key) {
            return false;
        }
        if self.has_record(&key) {
            // A tab of the old release wrote it again, or the player changed it before it could be moved.
            let differs = self.settings.get(&key).as_ref() != Some(item);
            return !differs || self.discard_in_free_room(Deleted::Item(item.clone().into()));
        }
        self.hold_item(item.clone());
        self.write_record(&key, Effort::FreeRoomOnly).is_ok()
    }

    /// Rewrites each of these games that has a maker's text in every undo step, and no maker's name in its summary.
    /// Says whether there were any.
    pub(crate) fn upgrade_makers_games(&mut self, games: &[Listing]) -> bool {
        let is_old = |game: &&Listing| {
            game.summary.as_ref().is_ok_and(|summary| summary.system == System::Maker && summary.maker.is_none())
        };
        let old: Vec<_> = games.iter().filter(is_old).filter_map(|game| self.open(game.id).ok()).collect();
        let mut is_any_upgraded = false;
        for mut open in old {
            // A game that is still being rolled has no maker yet.
            if open.saved.game().maker().is_some() {
                self.tidy(&mut open);
                is_any_upgraded = true;
            }
        }
        is_any_upgraded
    }
}
