//! New games in the library. None ever replaces another, or takes its name.

use super::record::{self, GameId, RecordKey, Summary};
use super::{Library, OpenGame};
use crate::rules::name::{free_name, is_named_after, marked_name};
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file::ImportedGame;
use std::collections::{BTreeMap, BTreeSet};

/// What became of the games of a file.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Additions {
    pub(crate) added: Vec<GameId>,
    /// Those that the library had, just as the file has them.
    pub(crate) already_here: Vec<GameId>,
    /// How many of those added the store has no room for.
    pub(crate) unsaved: usize,
}

impl Library {
    pub(crate) fn add(&mut self, saved: SavedGame) -> OpenGame {
        self.add_dated(saved, (self.clock)(), None)
    }

    /// It is listed just under its original, which stays the one to resume.
    pub(crate) fn duplicate(&mut self, open: &OpenGame) {
        let copy = self.marked(open.saved.clone(), "copy");
        self.add_dated(copy, open.summary.updated.saturating_sub(1), None);
    }

    /// With a name such as "Wagram (copy 2)".
    pub(super) fn marked(&self, saved: SavedGame, mark: &str) -> SavedGame {
        let names = self.names();
        let name = marked_name(&saved.name, mark, |name| names.contains(name));
        saved.named(name)
    }

    pub(crate) fn names(&self) -> BTreeSet<String> {
        self.list().into_iter().filter_map(|game| Some(game.summary.ok()?.name)).collect()
    }

    /// The game that the link with this checksum made, when it was last opened.
    pub(crate) fn made_by_link(&self, checksum: u32) -> Option<OpenGame> {
        let made_by_it = |summary: &Summary| summary.origin == Some(checksum);
        let mut games = self.list().into_iter().filter(|game| game.summary.as_ref().is_ok_and(made_by_it));
        games.find_map(|game| self.open(game.id).ok())
    }

    pub(crate) fn add_linked(&mut self, saved: SavedGame, checksum: u32) -> OpenGame {
        let names = self.names();
        let name = free_name(&saved.name, |name| names.contains(name));
        self.add_dated(saved.named(name), (self.clock)(), Some(checksum))
    }

    /// The games keep their dates and their order, which is the latest first. The store's keys are listed only once.
    pub(crate) fn add_all(&mut self, games: Vec<ImportedGame>) -> Additions {
        let (index, mut additions) = (record::index(self.store()), Additions::default());
        let mut here: Vec<_> =
            self.listed(&index).into_iter().filter_map(|it| Some((it.id, it.summary.ok()?))).collect();
        let mut names: BTreeSet<String> = here.iter().map(|(_, summary)| summary.name.clone()).collect();
        let (now, mut new_games) = ((self.clock)(), Vec::new());
        let mut id = GameId(now);
        for ImportedGame { saved, updated } in games.into_iter().rev() {
            let is_this_game = |(id, summary): &(GameId, Summary)| {
                is_named_after(&summary.name, &saved.name)
                    && self.open_indexed(*id, &index).is_ok_and(|open| open.saved.is_at_the_point_of(&saved))
            };
            if let Some(place) = here.iter().position(is_this_game) {
                additions.already_here.push(here.remove(place).0);
                continue;
            }
            let name = free_name(&saved.name, |name| names.contains(name));
            names.insert(name.clone());
            let vacant = self.vacant_id(id, &index);
            new_games.push(OpenGame::new(vacant, saved.named(name), updated.unwrap_or(now), None));
            id = GameId(vacant.0.wrapping_add(1));
        }
        // If there is not room for all, the latest have it.
        for mut open in new_games.into_iter().rev() {
            additions.added.push(open.id);
            if additions.unsaved == 0 {
                self.write(&mut open, None);
            } else {
                self.unsaved.push(open.clone());
            }
            additions.unsaved += usize::from(self.unsaved(open.id).is_some());
        }
        additions
    }

    fn add_dated(&mut self, saved: SavedGame, updated: u32, origin: Option<u32>) -> OpenGame {
        // Ids rise with the clock, so that a deleted game's is not given out again.
        let id = self.vacant_id(GameId((self.clock)()), &record::index(self.store()));
        let mut open = OpenGame::new(id, saved, updated, origin);
        self.write(&mut open, None);
        open
    }

    fn vacant_id(&self, mut id: GameId, index: &BTreeMap<GameId, RecordKey>) -> GameId {
        while index.contains_key(&id) || self.unsaved(id).is_some() || self.is_in_trash(id) {
            id = GameId(id.0.wrapping_add(1));
        }
        id
    }
}
