//! Keeping what you like: before set-up, any part can be locked or rolled again.

use super::deal::Deal;
use crate::rules::battle::{Battle, UnitId};
use crate::rules::dice::{Rolled, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::geometry::Spot;
use crate::rules::piquet::army::{Bead, OfficerId, field};
use crate::rules::piquet::options::Options;
use crate::rules::piquet::table::{generator, is_built, objectives, piece_name, roll_table};
use crate::rules::piquet::{Phase, PiquetGame, PlayState};
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::set::include;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{MapId, Piece, PieceId, Terrain};
use crate::rules::words::count;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    Table,
    /// The river, the roads and all that is built, which hang together.
    Roads,
    /// Any other piece, known by its centre.
    Piece(Spot),
    Objectives,
    Army(Side),
    Deal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock { part: Part, locked: bool },
    Reroll(Part),
    ChooseBeads { unit: UnitId, cd: Bead, dd: Bead },
    ChooseLeadership { side: Side, officer: OfficerId, bead: Bead },
}

impl Lockable for PiquetGame {
    type Part = Part;
    type Edit = Edit;

    fn is_locked(&self, part: Part) -> bool {
        self.locked.contains(&part)
            || (self.locked.contains(&Part::Table) && !matches!(part, Part::Army(_) | Part::Deal))
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Table => "the whole table".into(),
            Part::Roads => "the river, roads and towns".into(),
            Part::Piece(centre) => {
                self.piece_at(centre).map_or("a piece".into(), |id| piece_name(self.battle.ground(), id))
            }
            Part::Objectives => "the objectives".into(),
            Part::Army(side) => format!("{} beads", self.names()[side]),
            Part::Deal => "the ACAD deal".into(),
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Edit; 2] {
        [Edit::Lock { part, locked }, Edit::Reroll(part)]
    }
}

impl PiquetGame {
    /// Rolls the table unless a kept one is picked, and then the beads and the deal.
    pub(crate) fn roll_new(mut options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        let kept_table = std::mem::take(&mut options.picks.tables).pop();
        let (south_force, south_army) = field(Side::South, &options)?;
        let (north_force, north_army) = field(Side::North, &options)?;
        let mut game = PiquetGame {
            options,
            battle: Battle::new(Terrain::default(), Sides::new(south_force, north_force)),
            table_dice: Vec::new(),
            armies: Sides::new(south_army, north_army),
            deal: Deal::default(),
            locked: Vec::new(),
            phase: Phase::Dealt,
            claimed: Sides::default(),
            state: PlayState::default(),
            raised_from: Sides::default(),
            is_table_edited: false,
        };
        if let Some((_, kept)) = kept_table {
            umpire.about("Table").note(&format!("it is “{}”", kept.name));
            game.lay(MapId::default(), &kept.plan, umpire)?;
        }
        for part in [Part::Table, Part::Army(Side::South), Part::Army(Side::North), Part::Deal] {
            game.roll_part(part, umpire)?;
        }
        Ok(game)
    }

    /// Rolls all that is not locked. A roll that raises a new army also keeps a table that was changed by hand.
    pub(crate) fn roll_unlocked(&self, options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        if !self.deal.reads_alike(&self.options.acad_deck(), &options.acad_deck()) {
            self.require_deal_unlocked()?;
        }
        let mut next = self.clone();
        next.replace_options(options);
        if next.is_table_edited && next.raised_from != Sides::default() {
            umpire.about("Table").note("it stays as it was arranged, since this roll is for a new army");
        } else {
            next.roll_part(Part::Table, umpire)?;
        }
        for side in Side::ALL.into_iter().filter(|&side| !self.is_locked(Part::Army(side))) {
            next.roll_part(Part::Army(side), umpire)?;
        }
        if !self.is_locked(Part::Deal) {
            next.roll_part(Part::Deal, umpire)?;
        }
        Ok(next)
    }

    /// The part that a piece is locked and rolled with.
    pub(crate) fn part_of(piece: &Piece) -> Part {
        if is_built(piece.feature) { Part::Roads } else { Part::Piece(piece.patch.centre()) }
    }

    fn piece_at(&self, centre: Spot) -> Option<PieceId> {
        self.battle.ground().pieces.position(|piece| piece.patch.centre() == centre)
    }

    pub(crate) fn describe_edit(&self, edit: &Edit) -> String {
        match *edit {
            Edit::Lock { part, locked } => {
                format!("{} {}", if locked { "Lock" } else { "Unlock" }, self.part_name(part))
            }
            Edit::Reroll(part) => format!("Roll again for {}", self.part_name(part)),
            Edit::ChooseBeads { unit, .. } => format!("Choose the beads of {}", self.unit_name(unit)),
            Edit::ChooseLeadership { side, officer, .. } => {
                format!("Choose the bead of {}", self.officer_name(side, officer))
            }
        }
    }

    /// A chosen bead is never rolled again.
    pub(crate) fn edit(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        match *edit {
            Edit::Lock { part, locked } => {
                require(
                    locked || !self.is_locked(part) || self.locked.contains(&part),
                    "Unlock the whole table first.",
                )?;
                include(&mut self.locked, part, locked);
            }
            Edit::Reroll(part) => {
                self.require_unlocked(part)?;
                let sizes = self.army_sizes();
                self.roll_part(part, umpire)?;
                if self.army_sizes() != sizes {
                    self.roll_part(Part::Deal, umpire)?;
                }
            }
            Edit::ChooseBeads { unit, cd, dd } => {
                let line = self.roster_line_mut(unit)?;
                for (bead, chosen) in [(&mut line.cd, cd), (&mut line.dd, dd)] {
                    if bead.result != chosen {
                        *bead = Rolled::chosen(chosen);
                    }
                }
                umpire.about_side(unit.side(), "").note(&format!("chosen: combat {cd}, defence {dd}"));
            }
            Edit::ChooseLeadership { side, officer, bead } => {
                self.officer_mut(side, officer)?.ld = Rolled::chosen(bead);
                umpire.about_side(side, "").note(&format!("chosen: {bead}"));
            }
        }
        Ok(())
    }

    fn army_sizes(&self) -> Sides<usize> {
        Sides::each(|side| self.armies[side].size())
    }

    pub(super) fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        match part {
            Part::Table | Part::Roads if !self.is_locked(Part::Table) => {
                let mut kept = self.battle.ground().clone();
                kept.pieces.retain(|piece| {
                    self.is_locked(PiquetGame::part_of(piece)) || (part == Part::Roads && !is_built(piece.feature))
                });
                let keep = generator::Keep {
                    roads: self.is_locked(Part::Roads),
                    numbers: part == Part::Roads,
                    objectives: self.is_locked(Part::Objectives),
                };
                let stock = &self.options.collection.terrain;
                self.battle.terrain = Terrain::Free(roll_table(kept, &mut self.table_dice, keep, stock, umpire)?);
                self.is_table_edited &= part == Part::Roads;
            }
            Part::Table | Part::Roads => {}
            Part::Piece(centre) => {
                let id = self.piece_at(centre).filter(|&id| !is_built(self.battle.ground().pieces[id].feature));
                let id = id.ok_or_else(|| refusal("There is no such piece."))?;
                let patch = generator::another_place(self.battle.ground(), id, &mut umpire.scatter()?)?;
                let ground = self.battle.terrain.ground_mut()?;
                ground.replace_piece(id, Piece { patch, turn: 0, ..ground.pieces[id].clone() });
            }
            Part::Objectives => objectives::place(self.battle.terrain.ground_mut()?, umpire)?,
            Part::Army(side) if self.raised_from[side].is_some() => {
                let (force, army) = field(side, &self.options)?;
                if army.size() != self.armies[side].size() {
                    self.require_deal_unlocked()?;
                }
                let news = format!("the army is raised afresh, with {}", count(army.size(), "unit"));
                self.battle.forces[side] = force;
                self.armies[side] = army;
                self.raised_from[side] = None;
                self.roll_beads(side, umpire)?;
                umpire.about_side(side, "set-up").announce(&news);
            }
            Part::Army(side) => self.roll_beads(side, umpire)?,
            Part::Deal => self.deal = Deal::roll(self.army_sizes(), &self.options, umpire)?,
        }
        Ok(())
    }
}
