//! The player's own things: his collections, armies, tables and makers.

use super::{Notice, Session};
use crate::rules::error::CommandError;
use crate::rules::name::{Name, as_typed, is_named_after, marked_name};
use crate::rules::options::{Belonging, BelongingId, KeptTable};
use crate::rules::terrain::MapId;
use crate::save::library::Work;

impl Session {
    /// In place of what he had, for an edit that adds or alters.
    pub(crate) fn set_belonging(&mut self, belonging: Belonging) -> bool {
        let is_valid = self.or_warn(belonging.check().map_err(CommandError::from)).is_some();
        if is_valid {
            self.change_settings(|settings| settings.belongings.put(belonging));
        }
        is_valid
    }

    /// The same for a change that removes, resets or replaces something.
    pub(crate) fn replace_belonging(&mut self, belonging: Belonging) {
        let old = self.settings.belongings.in_place_of(&belonging).filter(|old| **old != belonging).cloned();
        if self.set_belonging(belonging)
            && let Some(old) = old
        {
            self.discard(Work::Belonging(old));
        }
    }

    /// As a new one, under another name if its own is taken.
    pub(crate) fn keep(&mut self, belonging: Belonging) -> Option<BelongingId> {
        let id = self.free_id();
        self.keep_as(id, belonging)
    }

    /// One of the open game's, in place of any of that name.
    pub(crate) fn keep_table(&mut self, map: MapId, name: &str) {
        let Some((system, plan)) = self.game().and_then(|game| Some((game.system(), game.scenario()?.plan(map))))
        else {
            return;
        };
        let old = self.settings.belongings.table_named(system, name).map(|old| old.id);
        let maker = self.game().and_then(|game| Some(game.scenario()?.options().maker()?.id));
        let table = Belonging::Table(KeptTable { id: old.unwrap_or_default(), name: name.into(), system, plan, maker });
        if old.is_none() {
            self.keep(table);
        } else {
            self.replace_belonging(table);
            self.notice.get_or_insert(Notice::Kept { name: name.into() });
        }
    }

    /// One from another device. It keeps its id unless the player has changed his own copy, and is never kept twice.
    pub(crate) fn receive(&mut self, belonging: Belonging) -> Option<BelongingId> {
        let (id, name) = belonging.id_and_name()?;
        let is_taken = self.settings.belongings.get(id).is_some();
        let is_the_same = |own: &&Belonging| {
            let is_a_copy =
                |(own_id, own_name): (_, &Name)| own_id == id || (is_taken && is_named_after(own_name, name));
            own.id_and_name().is_some_and(is_a_copy) && (*own).clone().known_as(id, name.clone()) == belonging
        };
        let own = &self.settings.belongings;
        if let Some((id, name)) = own.all().iter().find(is_the_same).and_then(Belonging::id_and_name) {
            self.notify(Notice::AlreadyKept { name: name.clone() });
            return Some(id);
        }
        if is_taken { self.keep(belonging) } else { self.keep_as(id, belonging) }
    }

    fn keep_as(&mut self, id: BelongingId, belonging: Belonging) -> Option<BelongingId> {
        let (_, name) = belonging.id_and_name()?;
        let name = self.settings.free_name(if name.is_empty() { belonging.usual_name() } else { name });
        self.set_belonging(belonging.known_as(id, name.clone())).then_some(())?;
        if self.alert.is_none() {
            self.notify(Notice::Kept { name });
        }
        Some(id)
    }

    fn free_id(&mut self) -> BelongingId {
        loop {
            let id = BelongingId(self.dice.face(u32::MAX));
            if self.settings.belongings.get(id).is_none() {
                return id;
            }
        }
    }

    /// An empty name leaves the one that it has.
    pub(crate) fn rename_belonging(&mut self, id: BelongingId, name: &str) {
        if let Some(own) = self.settings.belongings.get(id).filter(|_| !name.is_empty()) {
            self.set_belonging(own.clone().known_as(id, name.into()));
        }
    }

    pub(crate) fn duplicate_belonging(&mut self, id: BelongingId) {
        let Some(original) = self.settings.belongings.get(id).cloned() else { return };
        let name = original.id_and_name().map(|(_, name)| as_typed(name)).unwrap_or_default();
        let name = marked_name(&name, "copy", |name| self.settings.is_taken(name));
        self.keep(original.known_as(id, name.into()));
    }

    /// The games that use it keep their copies.
    pub(crate) fn delete_belonging(&mut self, id: BelongingId) {
        if let Some(own) = self.settings.belongings.get(id).cloned() {
            self.change_settings(|settings| settings.give_up(id));
            self.discard(Work::Belonging(own));
        }
    }
}
