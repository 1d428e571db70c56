//! New games in the library. None ever replaces another, or takes its name.

use super::record::{self, GameId, RecordKey, Summary};
use super::room::Effort;
use super::{Library, OpenGame};
use crate::save::format::to_json;
use crate::save::names::FreeNames;
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file::ImportedGame;
use indexmap::IndexMap;
use std::collections::BTreeMap;

/// A game that came from another device.
pub(crate) enum Arrival {
    New(OpenGame),
    /// A briefing that took the place of an earlier one of the same game, which is now in the trash.
    Replaced(OpenGame),
    /// A briefing that was not added, since the library has this later one of the same game.
    Outdated(OpenGame),
}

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

    /// Adds a game only if the store takes it as things stand. Nothing is read or given up to make room.
    pub(crate) fn add_in_free_room(&mut self, saved: SavedGame) -> Option<OpenGame> {
        let mut open = OpenGame::new(self.new_id(), saved, (self.clock)(), None);
        self.write_new(&mut open).then_some(open)
    }

    /// It is listed just under its original, which stays the one to resume.
    pub(crate) fn duplicate(&mut self, open: &OpenGame) {
        let copy = self.marked(open.saved.clone(), "copy");
        self.add_dated(copy, open.summary.updated.saturating_sub(1), None);
    }

    /// With a name such as "Wagram (copy 2)".
    pub(super) fn marked(&self, saved: SavedGame, mark: &str) -> SavedGame {
        let name = self.names().marked(&saved.name, mark);
        saved.named(name)
    }

    pub(crate) fn names(&self) -> FreeNames {
        self.list().into_iter().filter_map(|game| Some(game.summary.ok()?.name)).collect()
    }

    /// The game that the link with this checksum made, when it was last opened.
    pub(crate) fn made_by_link(&self, checksum: u32) -> Option<OpenGame> {
        let made_by_it = |summary: &Summary| summary.origin == Some(checksum);
        let mut games = self.list().into_iter().filter(|game| game.summary.as_ref().is_ok_and(made_by_it));
        games.find_map(|game| self.open(game.id).ok())
    }

    /// Adds a game, with a number after its name if that is taken. `origin` is the checksum of the link that it came by.
    pub(crate) fn add_named_apart(&mut self, saved: SavedGame, origin: Option<u32>) -> OpenGame {
        let name = self.names().take(&saved.name);
        self.add_dated(saved.named(name), (self.clock)(), origin)
    }

    /// Adds a game from another device. Of two briefings of one game for one side, only the later is kept.
    pub(crate) fn receive(&mut self, saved: SavedGame, origin: Option<u32>) -> Arrival {
        let pages = |saved: &SavedGame| saved.briefing_of.map(|source| source.pages);
        match self.other_briefing(&saved) {
            None => Arrival::New(self.add_named_apart(saved, origin)),
            Some(other) if pages(&other.saved) > pages(&saved) => Arrival::Outdated(other),
            Some(other) => {
                self.delete(other.id);
                let mut saved = saved.named(other.saved.name);
                saved.ticks = other.saved.ticks;
                Arrival::Replaced(self.add_dated(saved, (self.clock)(), origin))
            }
        }
    }

    /// The library's briefing of the same game, for the same side.
    pub(crate) fn other_briefing(&self, saved: &SavedGame) -> Option<OpenGame> {
        let subject = |saved: &SavedGame| Some((saved.briefing_of?.game, saved.briefing?, saved.game().system()));
        let sought = subject(saved)?;
        // A briefing is always listed as finished.
        let may_be_one = |summary: &Summary| summary.finished && summary.system == saved.game().system();
        let briefings = self.list().into_iter().filter(|game| game.summary.as_ref().is_ok_and(may_be_one));
        briefings.filter_map(|game| self.open(game.id).ok()).find(|open| subject(&open.saved) == Some(sought))
    }

    /// The games keep their dates and their order, which is the latest first. The store's keys are listed only once.
    pub(crate) fn add_all(&mut self, games: Vec<ImportedGame>) -> Additions {
        let index = record::index(self.store());
        let here: Vec<_> = self.listed(&index).into_iter().filter_map(|it| Some((it.id, it.summary.ok()?))).collect();
        let mut additions = Additions::default();
        let games = self.leave_out_those_here(games, &here, &index, &mut additions.already_here);

        let mut names: FreeNames = here.into_iter().map(|(_, summary)| summary.name).collect();
        let now = (self.clock)();
        let mut id = GameId(now);
        let mut new_games = Vec::new();
        for ImportedGame { saved, updated } in games.into_iter().rev() {
            let name = names.take(&saved.name);
            let vacant = self.vacant_id(id, &index);
            new_games.push(OpenGame::new(vacant, saved.named(name), updated.unwrap_or(now), None));
            id = GameId(vacant.0.wrapping_add(1));
        }
        // If there is not room for all, the latest have it.
        for mut open in new_games.into_iter().rev() {
            additions.added.push(open.id);
            if additions.unsaved > 0 {
                self.unsaved.push(open);
                additions.unsaved += 1;
            } else if !self.write(&mut open, None, Effort::MakeRoom) {
                additions.unsaved = 1;
            }
        }
        additions
    }

    /// Leaves out each game that the library has at the same point of play, under whatever name, and notes its id.
    /// One game here stands for one in the file, and is matched with its namesake first.
    fn leave_out_those_here(
        &self,
        mut games: Vec<ImportedGame>,
        here: &[(GameId, Summary)],
        index: &BTreeMap<GameId, RecordKey>,
        found: &mut Vec<GameId>,
    ) -> Vec<ImportedGame> {
        let checksum = |saved: &SavedGame| crc32fast::hash(to_json(saved.game()).get().as_bytes());
        let mut candidates: IndexMap<u32, Vec<OpenGame>> = IndexMap::new();
        for (id, summary) in here {
            if games.iter().any(|game| game.saved.game().system() == summary.system)
                && let Ok(open) = self.open_indexed(*id, index)
            {
                candidates.entry(checksum(&open.saved)).or_default().push(open);
            }
        }
        for must_share_name in [true, false] {
            games.retain(|ImportedGame { saved, .. }| {
                let Some(alike) = candidates.get_mut(&checksum(saved)) else { return true };
                let is_this_game = |open: &OpenGame| {
                    open.saved.is_at_the_point_of(saved)
                        && open.saved.write_up.has_all_of(&saved.write_up)
                        && (!must_share_name || open.saved.name == saved.name)
                };
                let same = alike.iter().position(is_this_game).map(|place| alike.remove(place).id);
                found.extend(same);
                same.is_none()
            });
        }
        games
    }

    fn add_dated(&mut self, saved: SavedGame, updated: u32, origin: Option<u32>) -> OpenGame {
        let mut open = OpenGame::new(self.new_id(), saved, updated, origin);
        self.write(&mut open, None, Effort::MakeRoom);
        open
    }

    /// Ids rise with the clock, so that a deleted game's is not given out again.
    fn new_id(&self) -> GameId {
        self.vacant_id(GameId((self.clock)()), &record::index(self.store()))
    }

    fn vacant_id(&self, mut id: GameId, index: &BTreeMap<GameId, RecordKey>) -> GameId {
        while index.contains_key(&id) || self.unsaved(id).is_some() || self.is_in_trash(id) {
            id = GameId(id.0.wrapping_add(1));
        }
        id
    }
}
