//! Putting back whatever was deleted or reset, after a reload too.

use super::Session;
use super::messages::Notice;
use super::options::Scope;
use crate::rules::name::isolated;
use crate::rules::system::Options;
use crate::rules::words::capital;
use crate::save::library::{Deleted, TrashEntry, TrashId, Work};

/// Something in the trash, as it is listed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Restorable {
    pub(crate) id: TrashId,
    pub(crate) title: String,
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
            title: title(&entry.deleted),
            brings: self.brought_by(&entry.deleted),
            when: entry.when,
            is_unstored: !self.library.is_stored_in_trash(id),
        };
        self.library.trash().into_iter().map(listed).collect()
    }

    fn brought_by(&self, deleted: &Deleted) -> Vec<String> {
        if let Deleted::Work(work) = deleted
            && let Work::Options(options) = &**work
            && let Some(now) = self.options(self.scope_for(options))
        {
            options.beyond(&now)
        } else {
            Vec::new()
        }
    }

    /// Options go back to the game on screen if it is of their system, and otherwise to Home.
    fn scope_for(&self, options: &Options) -> Scope {
        let is_for_game = self.is_in_game && self.game().is_some_and(|game| game.system() == options.system());
        if is_for_game { Scope::Game } else { Scope::System(options.system()) }
    }

    pub(super) fn discard(&mut self, work: Work) {
        self.library.discard(work);
        self.notify(Notice::CanBePutBack);
    }

    /// Whatever it takes the place of goes to the trash in turn.
    pub(crate) fn put_back(&mut self, id: TrashId) {
        let Some((_, entry)) = self.library.trash().into_iter().find(|(other, _)| *other == id) else { return };
        self.clear_messages();
        match (id, entry.deleted.clone()) {
            (TrashId::Game(game), _) => {
                self.library.restore(game);
                self.list_games();
                if self.open.is_none() {
                    self.go_home();
                }
            }
            (_, Deleted::Work(work)) => {
                match *work {
                    Work::Options(options) => {
                        let scope = self.scope_for(&options);
                        let Some(now) = self.options(scope) else { return };
                        if !self.replace_options(scope, options.replacing(&now)) {
                            return;
                        }
                    }
                    Work::Preset(preset) => self.add_preset(preset),
                    Work::Belonging(belonging) => self.replace_belonging(belonging),
                }
                // Settings that could not be stored would lose it at the next reload.
                if self.alert.is_none() {
                    self.library.take_out_of_trash(id);
                }
            }
            (TrashId::Work(_), Deleted::Game { .. }) => return,
        }
        self.notify(Notice::PutBack { title: title(&entry.deleted) });
    }
}

fn title(deleted: &Deleted) -> String {
    match deleted {
        Deleted::Game { name } => name.clone().unwrap_or("A game that could not be opened".into()),
        Deleted::Work(work) => match &**work {
            Work::Options(options) => format!("{} options", options.system()),
            Work::Preset(preset) => {
                format!("“{}”, a set of {} options", isolated(&preset.name), preset.options.system())
            }
            Work::Belonging(belonging) => capital(&belonging.title()),
        },
    }
}
