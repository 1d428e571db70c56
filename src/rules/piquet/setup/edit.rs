//! Keeping what you like: before set-up, the table can be matched to one already laid, and any part locked or rolled again.

use super::deal::Deal;
use crate::rules::dice::{Rolled, Umpire};
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::game::Command;
use crate::rules::geometry::{Spot, nearest};
use crate::rules::parts::Lockable;
use crate::rules::piquet::army::{Army, Bead};
use crate::rules::piquet::combat::UnitId;
use crate::rules::piquet::options::Options;
use crate::rules::piquet::table::{Feature, Objective, Piece, SECTION, TABLE, generator, objectives};
use crate::rules::piquet::{PiquetGame, roll_table};
use crate::rules::set::include;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Course, Patch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    Table,
    /// The river, the roads and all that is built, which hang together.
    Roads,
    /// A hill, a wood or a field, known by its centre.
    Piece(Spot),
    Objectives,
    Army(Side),
    Deal,
}

/// Pieces, roads and objectives go by their indexes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock(Part, bool),
    Reroll(Part),
    /// A bridge comes with a river.
    AddPiece(Feature),
    MovePiece(usize, Spot),
    ResizePiece(usize, u8, u8),
    /// A bridge takes its river with it.
    RemovePiece(usize),
    RemoveRoad(usize),
    AddObjective,
    /// Its place, its value, and whose it is if it is black.
    SetObjective(usize, Spot, u8, Option<Side>),
    RemoveObjective(usize),
    /// A unit's combat and defence beads.
    ChooseBeads(Side, UnitId, Bead, Bead),
    ChooseLeadership(Side, Option<usize>, Bead),
}

impl Lockable for PiquetGame {
    type Part = Part;

    fn is_locked(&self, part: Part) -> bool {
        self.locked.contains(&part)
            || (self.locked.contains(&Part::Table) && !matches!(part, Part::Army(_) | Part::Deal))
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Table => "the whole table".into(),
            Part::Roads => "the river, roads and towns".into(),
            Part::Piece(centre) => {
                self.piece_at(centre).map_or("a piece".into(), |index| self.table.pieces[index].name())
            }
            Part::Objectives => "the objectives".into(),
            Part::Army(side) => format!("{} beads", self.names()[side]),
            Part::Deal => "the ACAD deal".into(),
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Command; 2] {
        [Edit::Lock(part, locked).into(), Edit::Reroll(part).into()]
    }
}

impl PiquetGame {
    /// Rolls all that is not locked.
    pub(crate) fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        let same_deal = (&options.acad_deck, &options.armies) == (&self.options.acad_deck, &self.options.armies);
        require(same_deal || !self.is_locked(Part::Deal), "Unlock the deal to change the armies or the ACAD deck.")?;
        let mut next = PiquetGame { options, ..self.clone() };
        next.roll_part(Part::Table, umpire)?;
        for side in Side::ALL.into_iter().filter(|&side| !self.is_locked(Part::Army(side))) {
            if next.options.armies[side] == self.options.armies[side] {
                next.roll_part(Part::Army(side), umpire)?;
            } else {
                next.armies[side] = Army::roll(side, &next.options, umpire)?;
            }
        }
        if !self.is_locked(Part::Deal) {
            next.roll_part(Part::Deal, umpire)?;
        }
        Ok(next)
    }

    /// The part that a piece is locked and rolled with.
    pub(crate) fn part_of(piece: Piece) -> Part {
        if piece.0.is_built() { Part::Roads } else { Part::Piece(piece.1.centre()) }
    }

    fn piece_at(&self, centre: Spot) -> Option<usize> {
        self.table.pieces.iter().position(|piece| piece.1.centre() == centre)
    }

    pub(crate) fn describe_edit(&self, edit: &Edit) -> String {
        let piece = |index: usize| self.table.pieces.get(index).map_or(String::new(), |piece| piece.name());
        match *edit {
            Edit::Lock(part, locked) => format!("{} {}", if locked { "Lock" } else { "Unlock" }, self.part_name(part)),
            Edit::Reroll(part) => format!("Roll again for {}", self.part_name(part)),
            Edit::AddPiece(Feature::Bridge) => "Add a river and bridge".into(),
            Edit::AddPiece(feature) => format!("Add a {feature}"),
            Edit::MovePiece(index, _) => format!("Move {}", piece(index)),
            Edit::ResizePiece(index, ..) => format!("Resize {}", piece(index)),
            Edit::RemovePiece(index) => format!("Remove {}", piece(index)),
            Edit::RemoveRoad(index) => format!("Remove road {}", index.saturating_add(1)),
            Edit::AddObjective => "Add an objective".into(),
            Edit::SetObjective(..) => "Change an objective".into(),
            Edit::RemoveObjective(_) => "Remove an objective".into(),
            Edit::ChooseBeads(side, id, ..) => {
                format!("Choose the beads of {}", self.armies[side].unit_name(id.0, id.1))
            }
            Edit::ChooseLeadership(side, post, _) => {
                format!("Choose the bead of {}", self.armies[side].officer_name(post))
            }
        }
    }

    /// What is placed by hand is also locked, and a chosen bead is never rolled again.
    pub(crate) fn edit(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        let objectives = self.table.objectives.len();
        match *edit {
            Edit::Lock(part, locked) => {
                require(
                    locked || !self.is_locked(part) || self.locked.contains(&part),
                    "Unlock the whole table first.",
                )?;
                include(&mut self.locked, part, locked);
            }
            Edit::Reroll(part) => {
                self.require_unlocked(part)?;
                self.roll_part(part, umpire)?;
            }
            Edit::AddPiece(feature) => {
                let piece = generator::add(&mut self.table, feature, None, &mut umpire.scatter()?)?;
                include(&mut self.locked, PiquetGame::part_of(piece), true);
            }
            Edit::MovePiece(index, to) => {
                let Piece(feature, patch) = self.piece(index)?;
                let on_water = nearest(&self.table.river.line(), to.point()).filter(|_| feature == Feature::Bridge);
                self.replace(index, patch.moved_within(TABLE, on_water.map_or(to, |place| place.spot())), umpire)?;
            }
            Edit::ResizePiece(index, width, depth) => {
                let Piece(feature, patch) = self.piece(index)?;
                let least = if feature.is_built() { SECTION } else { 4 };
                require(
                    feature != Feature::Bridge && width.min(depth) >= least && width.max(depth) <= 48,
                    "A piece cannot be that size.",
                )?;
                self.replace(
                    index,
                    Patch::new(patch.centre(), (width, depth), patch.look()).moved_within(TABLE, patch.centre()),
                    umpire,
                )?;
            }
            Edit::RemovePiece(index) => {
                let piece = self.piece(index)?;
                self.table.pieces.remove(index);
                self.table.objectives.retain(|objective| objective.at != piece.1.centre());
                include(&mut self.locked, PiquetGame::part_of(piece), piece.0.is_built());
                if piece.0 == Feature::Bridge {
                    self.table.river = Course::default();
                }
            }
            Edit::RemoveRoad(index) => {
                require(index < self.table.roads.len(), "There is no such road.")?;
                self.table.roads.remove(index);
                include(&mut self.locked, Part::Roads, true);
            }
            Edit::AddObjective => {
                let taken: Vec<_> = self.table.objectives.iter().map(|objective| objective.at.point()).collect();
                let mut places = (0..14).map(|step| Spot(72 + (step + 1) / 2 * if step % 2 == 0 { 9 } else { -9 }, 36));
                let at = places.find(|place| place.point().distance_to(&taken) > 8.0).unwrap_or(Spot(72, 24));
                self.table.objectives.push(Objective { at, value: 3, home: None, die: 0 });
            }
            Edit::SetObjective(index, at, value, home) if index < objectives => {
                self.table.objectives[index] =
                    Objective { at: Patch::new(at, (2, 2), 0).moved_within(TABLE, at).centre(), value, home, die: 0 };
                umpire
                    .about("Objectives")
                    .note(&format!("{} is worth {value}", self.table.site(&self.table.objectives[index])));
            }
            Edit::RemoveObjective(index) if index < objectives => _ = self.table.objectives.remove(index),
            Edit::SetObjective(..) | Edit::RemoveObjective(_) => return refuse("There is no such objective."),
            Edit::ChooseBeads(side, id, cd, dd) => {
                let Some(unit) = self.armies[side].unit_mut(id) else { return refuse("There is no such unit.") };
                for (bead, chosen) in [(&mut unit.cd, cd), (&mut unit.dd, dd)]
                    .into_iter()
                    .filter(|(bead, chosen)| bead.result() != *chosen)
                {
                    *bead = Rolled(0, chosen);
                }
                umpire.about_side(side, "").note(&format!("chosen: combat {cd}, defence {dd}"));
            }
            Edit::ChooseLeadership(side, post, bead) => {
                let Some(officer) = self.armies[side].officer_mut(post) else {
                    return refuse("There is no such officer.");
                };
                officer.ld = Rolled(0, bead);
                umpire.about_side(side, "").note(&format!("chosen: {bead}"));
            }
        }
        if matches!(edit, Edit::AddObjective | Edit::SetObjective(..) | Edit::RemoveObjective(_)) {
            include(&mut self.locked, Part::Objectives, true);
        }
        Ok(())
    }

    fn piece(&self, index: usize) -> CommandResult<Piece> {
        self.table.pieces.get(index).map_or_else(|| refuse("There is no such piece."), |piece| Ok(*piece))
    }

    /// Gives a piece new ground, if that is free. Its objective goes with it.
    fn replace(&mut self, index: usize, patch: Patch, umpire: &mut Umpire) -> CommandResult {
        let old = self.table.pieces.remove(index);
        let new = Piece(old.0, patch);
        require(new != old, "It can go no further that way.")?;
        self.table
            .obstacle_to(new)
            .map_or(Ok(()), |obstacle| refuse(&format!("That cannot be done: {obstacle} is in the way.")))?;
        self.table.pieces.insert(index, new);
        self.move_objective(old, new);
        include(&mut self.locked, PiquetGame::part_of(old), false);
        include(&mut self.locked, PiquetGame::part_of(new), true);
        umpire.about("Table").note(self.options.sides_and_table.ruler(TABLE).patch(patch).trim_end_matches('.'));
        Ok(())
    }

    fn move_objective(&mut self, from: Piece, to: Piece) {
        let carried = self.table.objectives.iter_mut().filter(|objective| objective.at == from.1.centre());
        carried.for_each(|objective| objective.at = to.1.centre());
    }

    fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        match part {
            Part::Table | Part::Roads if !self.is_locked(Part::Table) => {
                let mut kept = self.table.clone();
                kept.pieces.retain(|&piece| {
                    self.is_locked(PiquetGame::part_of(piece)) || (part == Part::Roads && !piece.0.is_built())
                });
                let keep = generator::Keep { roads: self.is_locked(Part::Roads), numbers: part == Part::Roads };
                self.table = roll_table(kept, keep, !self.is_locked(Part::Objectives), &self.options, umpire)?;
            }
            Part::Table | Part::Roads => {}
            Part::Piece(centre) => {
                let index = self.piece_at(centre).filter(|&index| !self.table.pieces[index].0.is_built());
                let Some(old) = index.map(|index| self.table.pieces.remove(index)) else {
                    return refuse("There is no such piece.");
                };
                let carries_objective = self.table.objectives.iter().any(|objective| objective.at == centre);
                let new = generator::add(
                    &mut self.table,
                    old.0,
                    carries_objective.then(|| old.zone()),
                    &mut umpire.scatter()?,
                )?;
                self.move_objective(old, new);
            }
            Part::Objectives => objectives::place(&mut self.table, umpire)?,
            Part::Army(side) => self.armies[side].roll_beads(side, &self.options, umpire)?,
            Part::Deal => self.deal = Deal::roll(Sides::each(|side| self.armies[side].size()), &self.options, umpire)?,
        }
        Ok(())
    }
}
