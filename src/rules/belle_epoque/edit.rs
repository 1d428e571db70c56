//! Keeping what you like: before play, any part can be locked, rolled again or chosen. Deployment follows.

use super::force::{ForceNumbers, Raised};
use super::options::Options;
use super::{BelleEpoqueGame, first_unit, roll_attacker, size_after};
use crate::rules::dice::{Rolled, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::set::{include, remove_one};
use crate::rules::side::Side;
use crate::rules::terrain::tile::Tile;
use crate::rules::terrain::{Board, PieceId, Terrain};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    Force(Side),
    Attacker,
    /// All the tiles.
    Board,
    Tile(PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock {
        part: Part,
        locked: bool,
    },
    Reroll(Part),
    ChooseForce {
        side: Side,
        numbers: ForceNumbers,
    },
    ChooseAttacker(Side),
    ChooseTile {
        place: PieceId,
        tile: Tile,
    },
    /// Any tile at all, whether or not the set has it.
    PaintTile {
        place: PieceId,
        tile: Tile,
    },
}

impl Lockable for BelleEpoqueGame {
    type Part = Part;
    type Edit = Edit;

    fn is_locked(&self, part: Part) -> bool {
        match part {
            Part::Board => self.board().tiles.iter().all(|placed| placed.locked),
            Part::Tile(id) => self.board().tiles.get(id).is_some_and(|placed| placed.locked),
            _ => self.locked.contains(&part),
        }
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Force(side) => format!("{} force", self.names()[side]),
            Part::Attacker => "the attacker".into(),
            Part::Board => "the board".into(),
            Part::Tile(id) => {
                format!("the {}", self.board().tiles.get(id).map_or("tile".into(), |placed| placed.name()))
            }
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Edit; 2] {
        [Edit::Lock { part, locked }, Edit::Reroll(part)]
    }
}

impl BelleEpoqueGame {
    /// Rolls all that is not locked. While any tile is locked, the places of the tiles stay too.
    pub(crate) fn roll_unlocked(&self, options: Options, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        let any_tile_locked = self.board().tiles.iter().any(|placed| placed.locked);
        require(!any_tile_locked || options.layout == self.board().layout(), "Unlock the tiles to change the layout.")?;
        let mut next = BelleEpoqueGame { options, ..self.clone() };
        next.review_strengths();
        let parts = [Part::Force(Side::South), Part::Force(Side::North), Part::Board, Part::Attacker];
        parts.into_iter().filter(|&part| !self.is_locked(part)).try_for_each(|part| next.roll_part(part, umpire))?;
        // A locked force keeps its deployment too, as far as the ground and its role allow.
        for side in Side::ALL.into_iter().filter(|&side| !self.is_locked(Part::Force(side))) {
            next.withdraw(side);
            next.setup.earthworks.retain(|earthwork| earthwork.square.half() != side);
        }
        next.redeploy(self, umpire)?;
        Ok(next)
    }

    pub(crate) fn describe_edit(&self, edit: Edit) -> String {
        let verb = match edit {
            Edit::Lock { locked: true, .. } => "Lock",
            Edit::Lock { locked: false, .. } => "Unlock",
            Edit::Reroll(_) => "Roll again for",
            Edit::ChooseTile { .. } => "Replace",
            Edit::PaintTile { .. } => "Paint",
            Edit::ChooseForce { .. } | Edit::ChooseAttacker(_) => "Choose",
        };
        format!("{verb} {}", self.part_name(edit.part()))
    }

    /// What is chosen is also locked.
    pub(crate) fn edit(&mut self, edit: Edit, umpire: &mut Umpire) -> CommandResult {
        let part = edit.part();
        let before = self.clone();
        require(!matches!(part, Part::Tile(id) if id >= self.board().tiles.len()), "There is no such tile.")?;
        match edit {
            Edit::Lock { locked, .. } => {
                self.lock(part, locked);
                return Ok(());
            }
            Edit::Reroll(_) => {
                self.require_unlocked(part)?;
                self.roll_part(part, umpire)?;
            }
            Edit::ChooseForce { side, numbers } => {
                require(numbers.regulars > 0 || numbers.elites > 0, "A force needs at least one infantry unit.")?;
                let chosen =
                    Raised::chosen(first_unit(side, self.battle.number), numbers, self.force(side), &self.options);
                chosen.replace(&mut self.battle.forces[side], &mut self.setup.armies[side]);
                umpire.about_side(side, "").note(&format!("force chosen: {} SP", self.force(side).full_strength()));
            }
            Edit::ChooseAttacker(side) => {
                self.setup.attacker = Rolled::chosen(side);
                umpire.about_side(side, "").note("chosen to attack");
            }
            Edit::ChooseTile { place: id, tile } => {
                require(self.spare_tiles(id).contains(&tile), "That tile is already on the board.")?;
                self.change_board(|board| board.lay(id, tile));
                umpire.about("Board").note(&format!("tile chosen: {}", tile.name()));
            }
            Edit::PaintTile { place, tile } => self.change_board(|board| board.lay(place, tile)),
        }
        if !matches!(edit, Edit::Reroll(_)) {
            self.lock(part, true);
        }
        self.redeploy(&before, umpire)
    }

    /// The tiles that could go in a place: those that are not in another.
    pub(crate) fn spare_tiles(&self, place: PieceId) -> Vec<Tile> {
        let mut tiles = self.options.tiles();
        for (_, placed) in self.board().tiles.iter_enumerated().filter(|(id, _)| *id != place) {
            remove_one(&mut tiles, &placed.tile);
        }
        tiles
    }

    fn change_board(&mut self, change: impl FnOnce(&mut Board)) {
        if let Terrain::Tiled(board) = &mut self.battle.terrain {
            change(board);
        }
    }

    fn lock(&mut self, part: Part, locked: bool) {
        match part {
            Part::Board => self.change_board(|board| board.tiles.iter_mut().for_each(|placed| placed.locked = locked)),
            Part::Tile(id) => self.change_board(|board| board.tiles[id].locked = locked),
            _ => include(&mut self.locked, part, locked),
        }
    }

    fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        let options = &self.options;
        match part {
            Part::Force(side) => {
                self.setup.size = size_after(self.battle.number, options);
                let raised = Raised::new(first_unit(side, self.battle.number), self.setup.size, options, umpire)?;
                raised.replace(&mut self.battle.forces[side], &mut self.setup.armies[side]);
            }
            Part::Attacker => self.setup.attacker = roll_attacker(options, umpire)?,
            Part::Board | Part::Tile(_) => self.battle.terrain = Terrain::Tiled(self.deal_part(part, umpire)?),
        }
        Ok(())
    }

    /// The board with one tile dealt again, or with all that are not locked.
    fn deal_part(&self, part: Part, umpire: &mut Umpire) -> CommandResult<Board> {
        let board = self.board();
        let tiles = self.options.tiles();
        let stock = &self.options.collection.terrain;
        let unlocked: Vec<PieceId> = board.tiles.indices().filter(|&id| !board.tiles[id].locked).collect();
        match part {
            Part::Tile(id) => board.deal_again(&[id], &tiles, stock, umpire),
            _ if unlocked.len() == board.tiles.len() => Board::deal(self.options.layout, &tiles, stock, umpire),
            _ => board.deal_again(&unlocked, &tiles, stock, umpire),
        }
    }

    fn withdraw(&mut self, side: Side) {
        self.setup.armies[side].withdraw(&mut self.battle.forces[side]);
    }

    /// A side deploys again, with the dice that it had, only if its force or its ground has changed.
    pub(super) fn redeploy(&mut self, before: &BelleEpoqueGame, umpire: &mut Umpire) -> CommandResult {
        self.review_earthworks();
        if self.attacker() != before.attacker() {
            Side::ALL.into_iter().for_each(|side| self.withdraw(side));
        }
        for side in [self.attacker(), self.attacker().enemy()] {
            let ground = |board: &Board| {
                (board.files, board.pieces_of(side).iter().map(|&tile| board.tiles[tile].squares()).collect::<Vec<_>>())
            };
            let is_same_force =
                self.force(side) == before.force(side) && self.setup.armies[side] == before.setup.armies[side];
            if !is_same_force || ground(self.board()) != ground(before.board()) {
                self.deploy(side, umpire)?;
            }
        }
        Ok(())
    }
}

impl Edit {
    fn part(self) -> Part {
        match self {
            Edit::Lock { part, .. } | Edit::Reroll(part) => part,
            Edit::ChooseForce { side, .. } => Part::Force(side),
            Edit::ChooseAttacker(_) => Part::Attacker,
            Edit::ChooseTile { place: id, .. } | Edit::PaintTile { place: id, .. } => Part::Tile(id),
        }
    }
}
