//! Keeping what you like: before play, any part can be locked, rolled again or chosen.
//!
//! Whatever depends on a changed part follows it from the dice that it already has, and nothing else moves.

use super::forces::{Commander, FormationId, Pattern, Temperament, describe_type};
use super::options::Options;
use super::table::{
    Feature, Piece, Sector, TABLE, fit_in, in_the_way, is_dry, lay_out, roll_objective, roll_piece, zone_area,
};
use super::{ThreeTableGame, roll_corps_commander};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandError, CommandResult, refusal, refuse, require};
use crate::rules::game::Command;
use crate::rules::geometry::{Spot, nearest};
use crate::rules::parts::Lockable;
use crate::rules::set::include;
use crate::rules::side::Side;
use crate::rules::words::capital;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// A side's divisional commander on a table, or with no table its corps commander.
    Commander(Side, Option<Sector>),
    Division(Side, Sector),
    /// All the pieces of a table.
    Terrain(Sector),
    Piece(Sector, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock(Part, bool),
    Reroll(Part),
    ChooseCommander(Side, Option<Sector>, Temperament),
    ChooseDivision(Side, Sector, Pattern),
    /// A piece's feature, its zone, and a village's buildings or the zone that a waterway runs to.
    ChoosePiece(Sector, usize, Feature, u8, u8),
    ChooseObjective(Sector, usize, bool),
    Move(Sector, usize, Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Named {
    Commander(Side, Option<Sector>),
    /// 0 names the formation, and 1 its first unit.
    Formation(FormationId, u8),
}

fn obstructed(obstacle: &str) -> CommandError {
    refusal(&format!("That cannot be done: {obstacle}."))
}

impl Lockable for ThreeTableGame {
    type Part = Part;

    fn is_locked(&self, part: Part) -> bool {
        match part {
            Part::Terrain(sector) => self.table(sector).terrain.iter().all(|piece| piece.locked),
            Part::Piece(sector, index) => self.table(sector).terrain.get(index).is_some_and(|piece| piece.locked),
            _ => self.locked.contains(&part),
        }
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Commander(side, None) => format!("{} corps commander", self.names()[side]),
            Part::Commander(side, Some(sector)) => format!("{} {sector} commander", self.names()[side]),
            Part::Division(side, sector) => format!("{} {sector} division", self.names()[side]),
            Part::Terrain(sector) => format!("{sector} terrain"),
            Part::Piece(sector, index) => {
                format!("{sector} zone {}", self.table(sector).terrain.get(index).map_or(0, |piece| piece.zone))
            }
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Command; 2] {
        [Edit::Lock(part, locked).into(), Edit::Reroll(part).into()]
    }
}

impl ThreeTableGame {
    /// Rolls all that is not locked.
    pub(crate) fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        let mut next = ThreeTableGame { options, ..self.clone() };
        let mut parts = Side::ALL.map(|side| Part::Commander(side, None)).to_vec();
        for sector in Sector::ALL {
            parts.extend(
                Side::ALL
                    .into_iter()
                    .flat_map(|side| [Part::Division(side, sector), Part::Commander(side, Some(sector))]),
            );
            parts.push(Part::Terrain(sector));
        }
        parts.into_iter().filter(|&part| !self.is_locked(part)).try_for_each(|part| next.roll_part(part, umpire))?;
        Sector::ALL.into_iter().try_for_each(|sector| next.table_mut(sector).roll_to_lay(sector, umpire))?;
        Ok(next)
    }

    pub(crate) fn describe_edit(&self, edit: &Edit) -> String {
        let (verb, part) = match *edit {
            Edit::Lock(part, locked) => (if locked { "Lock" } else { "Unlock" }, part),
            Edit::Reroll(part) => ("Roll again for", part),
            Edit::ChooseCommander(side, sector, _) => ("Choose", Part::Commander(side, sector)),
            Edit::ChooseDivision(side, sector, _) => ("Choose", Part::Division(side, sector)),
            Edit::ChoosePiece(sector, index, ..) => ("Choose the piece in", Part::Piece(sector, index)),
            Edit::ChooseObjective(sector, index, _) => ("Choose the objective in", Part::Piece(sector, index)),
            Edit::Move(sector, index, _) => ("Move the piece in", Part::Piece(sector, index)),
        };
        format!("{verb} {}", self.part_name(part))
    }

    /// A flank is laid only when its turn comes, so its pieces can be moved until then.
    pub(crate) fn may_still_move(&self, edit: &Edit) -> bool {
        matches!(*edit, Edit::Move(sector, ..) if self.battle_on(sector).is_none())
    }

    /// What is chosen is also locked.
    pub(crate) fn edit(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        match *edit {
            Edit::Lock(part, locked) => self.lock(part, locked),
            Edit::Reroll(part) => {
                self.require_unlocked(part)?;
                self.roll_part(part, umpire)?;
                if let Part::Division(side, sector) = part {
                    self.follow_division(side, sector, umpire)
                } else {
                    Ok(())
                }
            }
            Edit::ChooseCommander(side, sector, temperament) => {
                let commander = self.commander_mut(side, sector);
                (commander.die, commander.temperament) = (0, temperament);
                umpire
                    .about_side(side, sector.map_or("corps", Sector::name))
                    .note(&format!("commander chosen: {temperament}"));
                self.lock(Part::Commander(side, sector), true)
            }
            Edit::ChooseDivision(side, sector, pattern) => {
                require(usize::from(pattern.kind) < Pattern::row_names().len(), "There is no such division.")?;
                self.table_mut(sector).divisions[side].set_troops(pattern, Vec::new());
                umpire
                    .about_side(side, sector.name())
                    .note(&format!("division chosen: {}", describe_type(&pattern.troops())));
                self.follow_division(side, sector, umpire)?;
                self.lock(Part::Division(side, sector), true)
            }
            Edit::ChoosePiece(sector, index, feature, zone, detail) => {
                self.choose_piece(sector, index, (feature, zone, detail), umpire)
            }
            Edit::ChooseObjective(sector, index, objective) => {
                let piece = self.piece_mut(sector, index)?;
                require(piece.feature != Feature::Village, "A village is always an objective.")?;
                (piece.objective, piece.locked) = (objective, true);
                umpire.about(sector.name()).note(if objective {
                    "chosen: an objective"
                } else {
                    "chosen: no objective"
                });
                Ok(())
            }
            Edit::Move(sector, index, to) => self.move_piece(sector, index, to, umpire),
        }
    }

    fn commander_mut(&mut self, side: Side, sector: Option<Sector>) -> &mut Commander {
        match sector {
            Some(sector) => &mut self.table_mut(sector).divisions[side].commander,
            None => &mut self.corps_commanders[side],
        }
    }

    fn piece_mut(&mut self, sector: Sector, index: usize) -> CommandResult<&mut Piece> {
        self.table_mut(sector).terrain.get_mut(index).ok_or_else(|| refusal("There is no such piece."))
    }

    fn lock(&mut self, part: Part, locked: bool) -> CommandResult {
        match part {
            Part::Terrain(sector) => self.table_mut(sector).terrain.iter_mut().for_each(|piece| piece.locked = locked),
            Part::Piece(sector, index) => self.piece_mut(sector, index)?.locked = locked,
            _ => include(&mut self.locked, part, locked),
        }
        Ok(())
    }

    fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        let owned = self.options.collection.clone();
        match part {
            Part::Commander(side, None) => roll_corps_commander(&mut self.corps_commanders[side], side, umpire),
            Part::Commander(side, Some(sector)) => {
                self.table_mut(sector).divisions[side].roll_commander(umpire.about_side(side, sector.name()))
            }
            Part::Division(side, sector) => self.table_mut(sector).divisions[side]
                .roll_troops(&owned.figures[side], umpire.about_side(side, sector.name())),
            Part::Terrain(sector) => {
                self.table_mut(sector).roll_terrain(sector, &owned.terrain, umpire)?;
                self.table_mut(sector).roll_objectives(sector, umpire)
            }
            Part::Piece(sector, index) => {
                let Piece { zone, objective_die, .. } = *self.piece_mut(sector, index)?;
                let mut others = self.table(sector).terrain.clone();
                others.remove(index);
                self.table_mut(sector).terrain = umpire.about(sector.name()).until_it_fits("piece", |umpire| {
                    let mut pieces = others.clone();
                    pieces.insert(index, Piece { objective_die, ..roll_piece(zone, &others, &owned.terrain, umpire)? });
                    fit_in(pieces, umpire)
                })?;
                roll_objective(self.piece_mut(sector, index)?, umpire)
            }
        }
    }

    /// A commander's modifier and the roll to lay the terrain both hang on what a division has.
    fn follow_division(&mut self, side: Side, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        if !self.is_locked(Part::Commander(side, Some(sector))) {
            let division = &mut self.table_mut(sector).divisions[side];
            division.commander.review(&division.commander_roll(), umpire);
        }
        self.table_mut(sector).review_laying(sector, umpire)
    }

    fn choose_piece(
        &mut self,
        sector: Sector,
        index: usize,
        (feature, zone, detail): (Feature, u8, u8),
        umpire: &mut Umpire,
    ) -> CommandResult {
        let old = self.piece_mut(sector, index)?.clone();
        let mut piece = Piece { objective_die: old.objective_die, locked: true, ..Piece::new(zone, feature) };
        require((1..=6).contains(&zone), "A table has only zones 1 to 6.")?;
        if feature.is_waterway() {
            require(detail != zone && (1..=6).contains(&detail), "A waterway must run to another zone.")?;
            piece.runs_to = detail;
        } else if feature == Feature::Village {
            piece.buildings = detail;
        }
        // A river that becomes a stream keeps its bed, and a wood or a village its ground.
        let same_kind = old.feature == feature || (old.feature.is_waterway() && feature.is_waterway());
        if same_kind && (old.zone, old.runs_to) == (zone, piece.runs_to) {
            (piece.patch, piece.course) = (old.patch, old.course);
        }
        let terrain = &mut self.table_mut(sector).terrain;
        for other in terrain.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, other)| other) {
            require(other.zone != zone, &format!("Zone {zone} already has the {}.", other.landmark()))?;
            require(
                !(other.feature.is_waterway() && feature.is_waterway()),
                &format!("A table has one waterway at most, and this has the {}.", other.feature),
            )?;
        }
        umpire.about(sector.name()).note(&format!("chosen: {}", piece.title()));
        terrain[index] = piece;
        lay_out(terrain, &mut umpire.scatter()?).map_err(|obstacle| obstructed(&obstacle))?;
        roll_objective(&mut terrain[index], umpire)
    }

    /// A piece stops at the edge of its zone, and a bridge stays on its water.
    fn move_piece(&mut self, sector: Sector, index: usize, to: Spot, umpire: &mut Umpire) -> CommandResult {
        let (piece, ruler) = (self.piece_mut(sector, index)?.clone(), self.options.sides_and_table.ruler(TABLE));
        let zone = zone_area(piece.zone);
        let patch = if piece.feature.is_waterway() {
            let mut reach = piece.course.line();
            reach.retain(|&place| zone.grown(-3.5).contains(place));
            piece.patch.moved_to(nearest(&reach, to.point()).map_or(piece.patch.centre(), |place| place.spot()))
        } else {
            let patch = piece.patch.moved_within(zone, to);
            let flooded = self.table(sector).terrain.iter().find(|other| !is_dry(patch, &other.course.line()));
            flooded.map_or(Ok(patch), |waterway| Err(obstructed(&in_the_way(waterway))))?
        };
        require(
            patch != piece.patch,
            &format!("The {} can go no further that way in zone {}.", piece.landmark(), piece.zone),
        )?;
        umpire.about(sector.name()).note(&format!(
            "{} moved to {}",
            capital(piece.landmark()),
            ruler.place(patch.centre())
        ));
        self.piece_mut(sector, index).map(|piece| piece.patch = patch)
    }

    pub(crate) fn rename(&mut self, named: Named, name: &str) -> CommandResult {
        match named {
            Named::Commander(side, sector) => self.commander_mut(side, sector).name = name.into(),
            Named::Formation(id, index) => {
                let formation = self.formation_mut(id).filter(|formation| index <= formation.troops.units());
                let Some(names) = formation.map(|formation| &mut formation.names) else {
                    return refuse("There is no such unit.");
                };
                names.resize(names.len().max(usize::from(index) + 1), String::new());
                names[usize::from(index)] = name.into();
            }
        }
        Ok(())
    }
}
