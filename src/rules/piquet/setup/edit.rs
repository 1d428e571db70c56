//! Keeping what you like: before set-up, the table can be matched to one already laid, and any part locked or rolled again.

use super::deal::Deal;
use crate::rules::army::Bead;
use crate::rules::dice::{Rolled, Umpire};
use crate::rules::error::{CommandResult, refusal, refuse, require};
use crate::rules::geometry::{Spot, distance_to, nearest};
use crate::rules::lockable::Lockable;
use crate::rules::piquet::army::{Army, OfficerId, UnitId};
use crate::rules::piquet::options::Options;
use crate::rules::piquet::table::{Feature, Objective, Piece, RoadId, SECTION, TABLE, generator, objectives};
use crate::rules::piquet::{PiquetGame, roll_table};
use crate::rules::set::{self, include};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Command;
use crate::rules::terrain::{Course, ObjectiveId, Patch, PieceId};
use crate::rules::words::count;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock {
        part: Part,
        locked: bool,
    },
    Reroll(Part),
    /// A bridge comes with a river.
    AddPiece(Feature),
    MovePiece {
        piece: PieceId,
        to: Spot,
    },
    ResizePiece {
        piece: PieceId,
        width: u8,
        depth: u8,
    },
    /// A bridge takes its river with it.
    RemovePiece(PieceId),
    RemoveRoad(RoadId),
    AddObjective,
    SetObjective {
        objective: ObjectiveId,
        at: Spot,
        value: u8,
        /// Whose it is, if it is black.
        home: Option<Side>,
    },
    RemoveObjective(ObjectiveId),
    ChooseBeads {
        side: Side,
        unit: UnitId,
        cd: Bead,
        dd: Bead,
    },
    ChooseLeadership {
        side: Side,
        officer: OfficerId,
        bead: Bead,
    },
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
                self.piece_at(centre).map_or("a piece".into(), |id| self.table.name_of(self.table.pieces[id]))
            }
            Part::Objectives => "the objectives".into(),
            Part::Army(side) => format!("{} beads", self.names()[side]),
            Part::Deal => "the ACAD deal".into(),
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Command; 2] {
        [Edit::Lock { part, locked }.into(), Edit::Reroll(part).into()]
    }
}

impl PiquetGame {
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
    pub(crate) fn part_of(piece: Piece) -> Part {
        if piece.feature.is_built() { Part::Roads } else { Part::Piece(piece.patch.centre()) }
    }

    fn piece_at(&self, centre: Spot) -> Option<PieceId> {
        self.table.pieces.position(|piece| piece.patch.centre() == centre)
    }

    pub(crate) fn describe_edit(&self, edit: &Edit) -> String {
        let piece = |id: PieceId| self.table.pieces.get(id).map_or(String::new(), |&piece| self.table.name_of(piece));
        match *edit {
            Edit::Lock { part, locked } => {
                format!("{} {}", if locked { "Lock" } else { "Unlock" }, self.part_name(part))
            }
            Edit::Reroll(part) => format!("Roll again for {}", self.part_name(part)),
            Edit::AddPiece(Feature::Bridge) => "Add a river and bridge".into(),
            Edit::AddPiece(feature) => format!("Add a {feature}"),
            Edit::MovePiece { piece: id, .. } => format!("Move {}", piece(id)),
            Edit::ResizePiece { piece: id, .. } => format!("Resize {}", piece(id)),
            Edit::RemovePiece(id) => format!("Remove {}", piece(id)),
            Edit::RemoveRoad(id) => format!("Remove road {}", id.index().saturating_add(1)),
            Edit::AddObjective => "Add an objective".into(),
            Edit::SetObjective { .. } => "Change an objective".into(),
            Edit::RemoveObjective(_) => "Remove an objective".into(),
            Edit::ChooseBeads { side, unit: id, .. } => {
                format!("Choose the beads of {}", self.armies[side].unit_name(id))
            }
            Edit::ChooseLeadership { side, officer, .. } => {
                format!("Choose the bead of {}", self.armies[side].officer_name(officer))
            }
        }
    }

    /// What is placed by hand is also locked, and a chosen bead is never rolled again.
    pub(crate) fn edit(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        let objectives = self.table.objectives.len();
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
            Edit::AddPiece(feature) => {
                let piece = generator::add(&mut self.table, feature, None, &mut umpire.scatter()?)?;
                set::add(&mut self.locked, PiquetGame::part_of(piece));
            }
            Edit::MovePiece { piece: id, to } => {
                let Piece { feature, patch } = self.piece(id)?;
                let on_water = nearest(&self.table.river.line(), to.point()).filter(|_| feature == Feature::Bridge);
                self.replace(id, patch.moved_within(TABLE, on_water.map_or(to, Spot::nearest)), umpire)?;
            }
            Edit::ResizePiece { piece: id, width, depth } => {
                let Piece { feature, patch } = self.piece(id)?;
                let least = if feature.is_built() { SECTION } else { 4 };
                require(
                    feature != Feature::Bridge && width.min(depth) >= least && width.max(depth) <= 48,
                    "A piece cannot be that size.",
                )?;
                self.replace(
                    id,
                    Patch::new(patch.centre(), (width, depth), patch.look()).moved_within(TABLE, patch.centre()),
                    umpire,
                )?;
            }
            Edit::RemovePiece(id) => {
                let piece = self.piece(id)?;
                self.table.pieces.remove(id);
                if self.table.objectives.iter().any(|objective| piece.patch.rect().contains(objective.at.point())) {
                    umpire.about("Objectives").note("its objective stays where it was");
                }
                include(&mut self.locked, PiquetGame::part_of(piece), piece.feature.is_built());
                if piece.feature == Feature::Bridge {
                    self.table.river = Course::default();
                }
            }
            Edit::RemoveRoad(id) => {
                require(id < self.table.roads.len(), "There is no such road.")?;
                self.table.roads.remove(id);
                set::add(&mut self.locked, Part::Roads);
            }
            Edit::AddObjective => {
                let taken: Vec<_> = self.table.objectives.iter().map(|objective| objective.at.point()).collect();
                let mut places =
                    (0..14).map(|step| Spot::new(72 + (step + 1) / 2 * if step % 2 == 0 { 9 } else { -9 }, 36));
                let at = places.find(|place| distance_to(&taken, place.point()) > 8.0).unwrap_or(Spot::new(72, 24));
                self.table.objectives.push(Objective { at, value: 3, home: None, die: 0 });
            }
            Edit::SetObjective { objective: id, at, value, home } if id < objectives => {
                self.table.objectives[id] =
                    Objective { at: Patch::new(at, (2, 2), 0).moved_within(TABLE, at).centre(), value, home, die: 0 };
                umpire.about("Objectives").note(&format!("{} is worth {value}", self.table.site(id)));
            }
            Edit::RemoveObjective(id) if id < objectives => _ = self.table.objectives.remove(id),
            Edit::SetObjective { .. } | Edit::RemoveObjective(_) => return refuse("There is no such objective."),
            Edit::ChooseBeads { side, unit: id, cd, dd } => {
                let unit = self.unit_mut(side, id)?;
                for (bead, chosen) in
                    [(&mut unit.cd, cd), (&mut unit.dd, dd)].into_iter().filter(|(bead, chosen)| bead.result != *chosen)
                {
                    *bead = Rolled::chosen(chosen);
                }
                umpire.about_side(side, "").note(&format!("chosen: combat {cd}, defence {dd}"));
            }
            Edit::ChooseLeadership { side, officer, bead } => {
                self.officer_mut(side, officer)?.ld = Rolled::chosen(bead);
                umpire.about_side(side, "").note(&format!("chosen: {bead}"));
            }
        }
        if matches!(edit, Edit::AddObjective | Edit::SetObjective { .. } | Edit::RemoveObjective(_)) {
            set::add(&mut self.locked, Part::Objectives);
        }
        self.is_table_edited |= !matches!(
            edit,
            Edit::Lock { .. } | Edit::Reroll(_) | Edit::ChooseBeads { .. } | Edit::ChooseLeadership { .. }
        );
        Ok(())
    }

    fn piece(&self, id: PieceId) -> CommandResult<Piece> {
        self.table.pieces.get(id).copied().ok_or_else(|| refusal("There is no such piece."))
    }

    /// Gives a piece new ground, if that is free. Its objective goes with it.
    fn replace(&mut self, id: PieceId, patch: Patch, umpire: &mut Umpire) -> CommandResult {
        let old = self.table.pieces.remove(id);
        let new = Piece { feature: old.feature, patch };
        require(new != old, "It can go no further that way.")?;
        self.table
            .obstacle_to(new)
            .map_or(Ok(()), |obstacle| refuse(&format!("That cannot be done: {obstacle} is in the way.")))?;
        self.table.pieces.insert(id, new);
        self.move_objective(old, new);
        set::remove(&mut self.locked, &PiquetGame::part_of(old));
        set::add(&mut self.locked, PiquetGame::part_of(new));
        umpire.about("Table").note(self.options.sides_and_table.ruler(TABLE).patch(patch).trim_end_matches('.'));
        Ok(())
    }

    fn move_objective(&mut self, from: Piece, to: Piece) {
        let carried = self.table.objectives.iter_mut().filter(|objective| objective.at == from.patch.centre());
        carried.for_each(|objective| objective.at = to.patch.centre());
    }

    fn army_sizes(&self) -> Sides<usize> {
        Sides::each(|side| self.armies[side].size())
    }

    pub(super) fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        match part {
            Part::Table | Part::Roads if !self.is_locked(Part::Table) => {
                let mut kept = self.table.clone();
                kept.pieces.retain(|&piece| {
                    self.is_locked(PiquetGame::part_of(piece)) || (part == Part::Roads && !piece.feature.is_built())
                });
                let keep = generator::Keep {
                    roads: self.is_locked(Part::Roads),
                    numbers: part == Part::Roads,
                    objectives: self.is_locked(Part::Objectives),
                };
                self.table = roll_table(kept, keep, &self.options, umpire)?;
                self.is_table_edited &= part == Part::Roads;
            }
            Part::Table | Part::Roads => {}
            Part::Piece(centre) => {
                let id = self.piece_at(centre).filter(|&id| !self.table.pieces[id].feature.is_built());
                let Some(old) = id.map(|id| self.table.pieces.remove(id)) else {
                    return refuse("There is no such piece.");
                };
                let carries_objective = self.table.objectives.iter().any(|objective| objective.at == centre);
                let new = generator::add(
                    &mut self.table,
                    old.feature,
                    carries_objective.then(|| old.zone()),
                    &mut umpire.scatter()?,
                )?;
                self.move_objective(old, new);
            }
            Part::Objectives => objectives::place(&mut self.table, umpire)?,
            Part::Army(side) if self.raised_from[side].is_some() => {
                let army = Army::roll(side, &self.options, umpire)?;
                if army.size() != self.armies[side].size() {
                    self.require_deal_unlocked()?;
                }
                umpire
                    .about_side(side, "set-up")
                    .announce(&format!("the army is raised afresh, with {}", count(army.size(), "unit")));
                (self.armies[side], self.raised_from[side]) = (army, None);
            }
            Part::Army(side) => self.armies[side].roll_beads(side, &self.options, umpire)?,
            Part::Deal => self.deal = Deal::roll(self.army_sizes(), &self.options, umpire)?,
        }
        Ok(())
    }
}
