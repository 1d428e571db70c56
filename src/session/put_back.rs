//! Putting back whatever was deleted or reset, after a reload too.

use super::Session;
use super::messages::{Alert, Notice};
use super::options::Scope;
use super::storage::noun_for;
use crate::rules::name::{as_typed, isolated};
use crate::rules::system::{Belonging, Options, Ruleset};
use crate::rules::words::{capital, count};
use crate::save::library::{Deleted, Pick, TrashEntry, TrashId};
use crate::save::settings::Item;

/// Something in the trash, as it is listed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Restorable {
    pub(crate) id: TrashId,
    pub(crate) title: String,
    /// For a game: its system or maker, and where it had got to.
    pub(crate) detail: Option<String>,
    /// For options: what they have that those they would replace do not.
    pub(crate) brings: Vec<String>,
    /// In seconds since 1970.
    pub(crate) when: u32,
    /// The store has no room for it, so it is kept only until the page is closed.
    pub(crate) is_unstored: bool,
}

impl Session {
    /// The latest first.
    pub(crate) fn restorable(&self) -> Vec<Restorable> {
        let listed = |(id, entry): (TrashId, TrashEntry)| Restorable {
            id,
            title: self.title_of(&entry.deleted),
            detail: if let TrashId::Game(game) = id { self.library.detail_of_deleted(game) } else { None },
            brings: self.brought_by(&entry.deleted),
            when: entry.when,
            is_unstored: !self.library.is_stored_in_trash(id),
        };
        self.library.trash().into_iter().map(listed).collect()
    }

    fn brought_by(&self, deleted: &Deleted) -> Vec<String> {
        if let Deleted::Item(item) = deleted
            && let Item::Options(options) = &**item
            && let Some(now) = self.options(self.scope_for(options))
        {
            options.beyond(&now)
        } else {
            Vec::new()
        }
    }

    /// Options go back to the game on screen if it is of their system or maker, and otherwise to Home.
    fn scope_for(&self, options: &Options) -> Scope {
        let is_for_game = self.is_in_game && self.game().is_some_and(|it| it.options().ruleset() == options.ruleset());
        if is_for_game { Scope::Game } else { Scope::of(options.ruleset()) }
    }

    /// Whatever it takes the place of goes to the trash in turn.
    pub(crate) fn put_back(&mut self, id: TrashId) {
        let Some((_, entry)) = self.library.trash().into_iter().find(|(other, _)| *other == id) else { return };
        let title = self.title_of(&entry.deleted);
        self.clear_messages();
        let is_stored_again = match (id, entry.deleted) {
            (TrashId::Game(game), _) => {
                let mut names = self.library.names();
                self.library.restore(game);
                if self.library.is_in_trash(game) {
                    return self.warn(Alert::NoRoomToPutBack);
                }
                // Another game may have taken its name meanwhile.
                if let Some(saved) = self.look_at(game).ok().filter(|saved| names.is_taken(&saved.name)) {
                    self.rename(game, names.take(&saved.name));
                }
                self.list_games();
                if self.open.is_none() {
                    self.go_home();
                }
                false
            }
            (_, Deleted::Item(item)) => {
                let key = item.key();
                self.put_back_item(*item, &entry.picks);
                if self.alert.is_some() {
                    return;
                }
                self.library.is_saved(&key) && self.library.unsaved_games().len() == 0
            }
            (_, Deleted::Unreadable { key, text }) => {
                if !self.library.restore_unreadable(&key, &text) {
                    return self.warn(Alert::NoRoomToPutBack);
                }
                true
            }
            (TrashId::Item(_), Deleted::Game { .. }) => return,
        };
        // Until it is stored again, its entry in the trash is what would outlast a reload.
        if is_stored_again {
            self.library.take_out_of_trash(id);
        }
        self.notify(Notice::PutBack { title });
    }

    fn put_back_item(&mut self, item: Item, picks: &[Pick]) {
        match item {
            Item::Options(options) => {
                let scope = self.scope_for(&options);
                if let Some(now) = self.or_warn(self.options(scope).ok_or(Alert::MakerNotHere)) {
                    self.replace_options(scope, options.with_maker(now.maker()).replacing(&now));
                }
            }
            Item::Preset(preset) => self.add_preset(preset),
            Item::Belonging(belonging) => {
                // One that is gone altogether may have lost its name to another meanwhile.
                let is_gone = self.settings().belongings.in_place_of(&belonging).is_none();
                let belonging = if is_gone { self.settings().names().rename(belonging) } else { belonging };
                self.put_in_place_of_own(Item::Belonging(belonging.clone()));
                picks.iter().for_each(|pick| self.pick_again(*pick, &belonging));
            }
            Item::Preferences(_) | Item::ArmyDraft(_) | Item::MakerDraft(_) => self.put_in_place_of_own(item),
        }
    }

    /// What was once stored comes back whatever its length.
    fn put_in_place_of_own(&mut self, item: Item) {
        self.library.refresh_item(&item.key());
        let old = self.settings().get(&item.key()).filter(|old| *old != item);
        self.library.put(item);
        old.into_iter().for_each(|old| self.discard(old));
    }

    fn pick_again(&mut self, (ruleset, slot): Pick, belonging: &Belonging) {
        if let Some(mut options) = self.options(Scope::of(ruleset)) {
            belonging.fill(slot, options.shared_mut().picks_mut());
            self.library.put(Item::of_options(options));
        }
    }

    fn title_of(&self, deleted: &Deleted) -> String {
        match deleted {
            Deleted::Game { name } => name.clone().unwrap_or("A game that could not be opened".into()),
            Deleted::Item(item) => self.title_of_item(item),
            Deleted::Unreadable { key, .. } => format!("A damaged {}", noun_for(key)),
        }
    }

    /// Its name alone in quotation marks, or else its title, to stand in a sentence.
    pub(super) fn short_title(&self, deleted: &Deleted) -> String {
        if let Deleted::Item(item) = deleted
            && let Item::Belonging(belonging) = &**item
            && let Some((_, name)) = belonging.id_and_name()
        {
            format!("“{name}”")
        } else {
            format!("“{}”", isolated(&self.title_of(deleted)))
        }
    }

    pub(super) fn title_of_item(&self, item: &Item) -> String {
        let lines = |text: &str| count(text.lines().count(), "line");
        match item {
            Item::Preferences(_) => "Settings".into(),
            Item::Options(options) => format!("{} options", self.name_of_ruleset(options.ruleset())),
            Item::Preset(preset) => {
                format!("“{}”, a set of {} options", isolated(&preset.name), preset.options.system())
            }
            Item::Belonging(belonging) => capital(&belonging.title()),
            Item::ArmyDraft(draft) => match &draft.corrections {
                Some(corrections) => format!("Pasted army list, {}", corrections.corrected.summary()),
                None => format!("Pasted army list, {}", lines(&draft.text)),
            },
            Item::MakerDraft(text) => format!("Pasted text for a battle maker, {}", lines(text)),
        }
    }

    /// The name of a system or a maker. A maker that is not on this device is only "Battle maker".
    pub(crate) fn name_of_ruleset(&self, Ruleset { system, maker }: Ruleset) -> String {
        maker.and_then(|id| self.maker(id)).map_or(system.name().into(), |maker| as_typed(&maker.name))
    }
}
