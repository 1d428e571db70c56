//! Keeping what you like: before play, any part can be locked, rolled again or chosen.
//!
//! Whatever depends on a changed part follows it from the dice that it already has, and nothing else moves.

use super::ThreeTableGame;
use super::forces::{Headquarters, Pattern, describe_type};
use super::options::Options;
use super::table::{Feature, Piece, Sector, Table, fit_in, keep_ground, lay_out, roll_objective, roll_piece};
use crate::rules::army::{ArmyList, Leader, Temperament};
use crate::rules::dice::{Rolled, Umpire};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::set::include;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::PieceId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    Commander(Side, Headquarters),
    Division(Side, Sector),
    /// All the pieces of a table, and the roll to lay them.
    Terrain(Sector),
    Piece(Sector, PieceId),
    /// Its terrain, and both divisions with their commanders.
    Table(Sector),
}

/// Both divisions of a table, each followed by its commander.
fn forces_on(sector: Sector) -> Vec<Part> {
    let parts = |side| [Part::Division(side, sector), Part::Commander(side, Headquarters::Division(sector))];
    Side::ALL.map(parts).concat()
}

fn parts_of_table(sector: Sector) -> Vec<Part> {
    [forces_on(sector), vec![Part::Terrain(sector)]].concat()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock {
        part: Part,
        locked: bool,
    },
    Reroll(Part),
    ChooseCommander {
        side: Side,
        headquarters: Headquarters,
        temperament: Temperament,
    },
    ChooseDivision {
        side: Side,
        sector: Sector,
        pattern: Pattern,
    },
    /// One division of an army of the player's own.
    FieldDivision {
        side: Side,
        sector: Sector,
        division: Box<ArmyList>,
    },
    ChoosePiece {
        sector: Sector,
        piece: PieceId,
        feature: Feature,
        zone: u8,
        /// A village's buildings, or the zone that a waterway runs to.
        detail: u8,
    },
    ChooseObjective {
        sector: Sector,
        piece: PieceId,
        is_objective: bool,
    },
}

impl Lockable for ThreeTableGame {
    type Part = Part;
    type Edit = Edit;

    fn is_locked(&self, part: Part) -> bool {
        match part {
            Part::Terrain(sector) if !self.table(sector).is_drawn() => {
                self.table(sector).rolled.iter().all(|piece| piece.locked)
            }
            Part::Piece(sector, id) => self.table(sector).rolled.get(id).is_some_and(|piece| piece.locked),
            Part::Table(sector) => parts_of_table(sector).into_iter().all(|part| self.is_locked(part)),
            _ => self.locked.contains(&part),
        }
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Commander(side, Headquarters::Corps) => format!("{} corps commander", self.names()[side]),
            Part::Commander(side, Headquarters::Division(sector)) => {
                format!("{} {sector} commander", self.names()[side])
            }
            Part::Division(side, sector) => format!("{} {sector} division", self.names()[side]),
            Part::Table(sector) => format!("the whole {sector} table"),
            Part::Terrain(sector) => format!("{sector} terrain"),
            Part::Piece(sector, id) => {
                format!("{sector} zone {}", self.table(sector).rolled.get(id).map_or(0, |piece| piece.zone))
            }
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Edit; 2] {
        [Edit::Lock { part, locked }, Edit::Reroll(part)]
    }
}

impl ThreeTableGame {
    /// An encounter of which nothing has been rolled yet.
    pub(super) fn blank(options: Options) -> ThreeTableGame {
        ThreeTableGame {
            options,
            corps_commanders: Sides::default(),
            west: Table::new(Sector::West),
            centre: Table::new(Sector::Centre),
            east: Table::new(Sector::East),
            locked: Vec::new(),
            progress: None,
            second: None,
            stopped: false,
        }
    }

    /// Rolls a whole encounter. A kept table that the options pick is laid and locked, in place of a rolled one.
    pub(super) fn roll_afresh(options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        let mut game = ThreeTableGame::blank(options);
        game.roll_those_unlocked(&Side::ALL.map(|side| Part::Commander(side, Headquarters::Corps)), umpire)?;
        Sector::ALL.into_iter().try_for_each(|sector| game.roll_table_afresh(sector, umpire))?;
        game.locked = game.options.picks.tables.drain(..).map(|(map, _)| Part::Terrain(map.into())).collect();
        Ok(game)
    }

    pub(super) fn roll_table_afresh(&mut self, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        self.roll_those_unlocked(&forces_on(sector), umpire)?;
        let options = self.options.clone();
        let table = self.table_mut(sector);
        match options.picks.table(sector.into()) {
            Some(kept) => {
                table.lay(kept.plan.as_free()?.clone());
                umpire.about(sector.name()).note(&format!("the table is “{}”", kept.name));
            }
            None => table.roll_terrain(&options.collection.terrain, umpire)?,
        }
        table.roll_to_lay(umpire)?;
        table.roll_objectives(umpire)?;
        table.rebuild_ground();
        Ok(())
    }

    fn rebuild_grounds(&mut self) {
        Sector::ALL.into_iter().for_each(|sector| self.table_mut(sector).rebuild_ground());
    }

    /// Rolls all that is not locked.
    pub(crate) fn roll_unlocked(&self, options: Options, umpire: &mut Umpire) -> CommandResult<ThreeTableGame> {
        let mut next = self.clone();
        next.replace_options(options);
        let commanders = Side::ALL.map(|side| Part::Commander(side, Headquarters::Corps));
        next.roll_those_unlocked(&[&commanders[..], &Sector::ALL.map(parts_of_table).concat()].concat(), umpire)?;
        Sector::ALL.into_iter().try_for_each(|sector| next.settle_laying(sector, umpire))?;
        next.rebuild_grounds();
        Ok(next)
    }

    /// A corps commander whom the old options named goes with his army.
    pub(super) fn replace_options(&mut self, options: Options) {
        for side in Side::ALL {
            let [old, new] = [&self.options, &options].map(|it| it.listed_commander(side, Headquarters::Corps).name);
            if old != new && self.corps_commanders[side].name == old {
                self.corps_commanders[side].name = new;
            }
        }
        self.options = options;
    }

    /// A division that is rolled stays, unless the list has one for its table.
    pub(super) fn raise_corps(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.options.picks.armies[side].iter().try_for_each(ArmyList::require_units)?;
        let mut parts = Vec::new();
        for sector in Sector::ALL {
            if self.table(sector).divisions[side].is_listed || self.options.listed_division(side, sector).is_some() {
                parts.extend([Part::Division(side, sector), Part::Commander(side, Headquarters::Division(sector))]);
            }
        }
        let is_given = self.options.listed_commander(side, Headquarters::Corps).temperament.is_some();
        parts.extend(is_given.then_some(Part::Commander(side, Headquarters::Corps)));
        self.locked.retain(|part| !parts.contains(part));
        self.roll_those_unlocked(&parts, umpire)?;
        Sector::ALL.into_iter().try_for_each(|sector| self.table_mut(sector).review_laying(umpire))
    }

    fn roll_those_unlocked(&mut self, parts: &[Part], umpire: &mut Umpire) -> CommandResult {
        parts.iter().try_for_each(|&part| if self.is_locked(part) { Ok(()) } else { self.roll_part(part, umpire) })
    }

    /// The roll to lay is locked with its terrain, and is then only read again for the cavalry.
    fn settle_laying(&mut self, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        if self.is_locked(Part::Terrain(sector)) {
            self.table_mut(sector).review_laying(umpire)
        } else {
            self.table_mut(sector).roll_to_lay(umpire)
        }
    }

    pub(crate) fn describe_edit(&self, edit: &Edit) -> String {
        let (verb, part) = match *edit {
            Edit::Lock { part, locked } => (if locked { "Lock" } else { "Unlock" }, part),
            Edit::Reroll(part) => ("Roll again for", part),
            Edit::ChooseCommander { side, headquarters, .. } => ("Choose", Part::Commander(side, headquarters)),
            Edit::ChooseDivision { side, sector, .. } | Edit::FieldDivision { side, sector, .. } => {
                ("Choose", Part::Division(side, sector))
            }
            Edit::ChoosePiece { sector, piece: id, .. } => ("Choose the piece in", Part::Piece(sector, id)),
            Edit::ChooseObjective { sector, piece: id, .. } => ("Choose the objective in", Part::Piece(sector, id)),
        };
        format!("{verb} {}", self.part_name(part))
    }

    pub(crate) fn edit(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        self.change_part(edit, umpire)?;
        self.rebuild_grounds();
        Ok(())
    }

    /// What is chosen is also locked.
    fn change_part(&mut self, edit: &Edit, umpire: &mut Umpire) -> CommandResult {
        match *edit {
            Edit::Lock { part, locked } => self.lock(part, locked),
            Edit::Reroll(part) => {
                self.require_unlocked(part)?;
                self.roll_part(part, umpire)?;
                if let Part::Division(side, sector) = part {
                    self.follow_division(side, sector, umpire)
                } else {
                    Ok(())
                }
            }
            Edit::ChooseCommander { side, headquarters, temperament } => {
                *self.temperament_mut(side, headquarters) = Rolled::chosen(temperament);
                let topic = match headquarters {
                    Headquarters::Corps => "corps",
                    Headquarters::Division(sector) => sector.name(),
                };
                umpire.about_side(side, topic).note(&format!("commander chosen: {temperament}"));
                self.lock(Part::Commander(side, headquarters), true)
            }
            Edit::ChooseDivision { side, sector, pattern } => {
                require(usize::from(pattern.kind) < Pattern::row_names().len(), "There is no such division.")?;
                self.table_mut(sector).set_troops(side, pattern, Vec::new());
                let troops = describe_type(&pattern.troops());
                umpire.about_side(side, sector.name()).note(&format!("division chosen: {troops}"));
                self.follow_division(side, sector, umpire)?;
                self.lock(Part::Division(side, sector), true)
            }
            Edit::FieldDivision { side, sector, division: ref list } => {
                list.check()?;
                self.table_mut(sector).field(side, list, umpire)?;
                self.appoint(side, Headquarters::Division(sector), &list.commander, umpire)?;
                self.table_mut(sector).review_laying(umpire)?;
                let commander = Part::Commander(side, Headquarters::Division(sector));
                self.lock(commander, list.commander.temperament.is_some())?;
                self.lock(Part::Division(side, sector), true)
            }
            Edit::ChoosePiece { sector, piece: id, feature, zone, detail } => {
                self.choose_piece(sector, id, (feature, zone, detail), umpire)
            }
            Edit::ChooseObjective { sector, piece: id, is_objective: objective } => {
                let piece = self.piece_mut(sector, id)?;
                require(piece.feature != Feature::Village, "A village is always an objective.")?;
                piece.objective = objective;
                piece.locked = true;
                let note = if objective { "chosen: an objective" } else { "chosen: no objective" };
                umpire.about(sector.name()).note(note);
                Ok(())
            }
        }
    }

    fn piece_mut(&mut self, sector: Sector, id: PieceId) -> CommandResult<&mut Piece> {
        self.table_mut(sector).rolled.get_mut(id).ok_or_else(|| refusal("There is no such piece."))
    }

    fn lock(&mut self, part: Part, locked: bool) -> CommandResult {
        match part {
            Part::Terrain(sector) if !self.table(sector).is_drawn() => {
                self.table_mut(sector).rolled.iter_mut().for_each(|piece| piece.locked = locked)
            }
            Part::Piece(sector, id) => self.piece_mut(sector, id)?.locked = locked,
            Part::Table(sector) => parts_of_table(sector).into_iter().try_for_each(|part| self.lock(part, locked))?,
            _ => include(&mut self.locked, part, locked),
        }
        Ok(())
    }

    fn roll_part(&mut self, part: Part, umpire: &mut Umpire) -> CommandResult {
        let options = self.options.clone();
        let owned = &options.collection;
        match part {
            Part::Commander(side, headquarters) => {
                // A division that was chosen in place of the list's has a commander of its own.
                let sector: Option<Sector> = headquarters.into();
                let is_chosen = sector.is_some_and(|sector| self.is_locked(Part::Division(side, sector)));
                let listed = if is_chosen { Leader::default() } else { options.listed_commander(side, headquarters) };
                self.appoint(side, headquarters, &listed, umpire)
            }
            Part::Division(side, sector) => self.table_mut(sector).raise_troops(side, &options, umpire),
            Part::Table(sector) => {
                self.roll_those_unlocked(&parts_of_table(sector), umpire)?;
                self.settle_laying(sector, umpire)
            }
            Part::Terrain(sector) => {
                self.table_mut(sector).roll_terrain(&owned.terrain, umpire)?;
                self.table_mut(sector).roll_objectives(umpire)
            }
            Part::Piece(sector, id) => {
                let Piece { zone, objective_die, .. } = *self.piece_mut(sector, id)?;
                let mut others = self.table(sector).rolled.clone();
                others.remove(id);
                self.table_mut(sector).rolled = umpire.about(sector.name()).until_it_fits("piece", |umpire| {
                    let mut pieces = others.clone();
                    pieces
                        .insert(id, Piece { objective_die, ..roll_piece(zone, &others.raw, &owned.terrain, umpire)? });
                    fit_in(pieces.raw, umpire)
                })?;
                roll_objective(self.piece_mut(sector, id)?, umpire)
            }
        }
    }

    /// A commander's modifier and the roll to lay the terrain both hang on what a division has.
    fn follow_division(&mut self, side: Side, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        if !self.is_locked(Part::Commander(side, Headquarters::Division(sector))) {
            self.table_mut(sector).review_commander(side, umpire);
        }
        self.table_mut(sector).review_laying(umpire)
    }

    fn choose_piece(
        &mut self,
        sector: Sector,
        id: PieceId,
        (feature, zone, detail): (Feature, u8, u8),
        umpire: &mut Umpire,
    ) -> CommandResult {
        let old = self.piece_mut(sector, id)?.clone();
        let mut piece = Piece { objective_die: old.objective_die, locked: true, ..Piece::new(zone, feature) };
        require((1..=6).contains(&zone), "A table has only zones 1 to 6.")?;
        if feature.is_waterway() {
            require(detail != zone && (1..=6).contains(&detail), "A waterway must run to another zone.")?;
            piece.runs_to = detail;
        } else if feature == Feature::Village {
            piece.buildings = detail;
        }
        // A river that becomes a stream keeps its bed.
        if feature.is_waterway() && (old.zone, old.runs_to) == (zone, piece.runs_to) {
            (piece.patch, piece.course) = (old.patch, old.course.clone());
        }
        let terrain = &mut self.table_mut(sector).rolled;
        for other in terrain.iter_enumerated().filter(|(other, _)| *other != id).map(|(_, other)| other) {
            require(other.zone != zone, &format!("Zone {zone} already has the {}.", other.landmark()))?;
            require(
                !(other.feature.is_waterway() && feature.is_waterway()),
                &format!("A table has one waterway at most, and this has the {}.", other.feature),
            )?;
        }
        umpire.about(sector.name()).note(&format!("chosen: {}", piece.title()));
        terrain[id] = piece;
        let obstructed = |obstacle| refusal(&format!("That cannot be done: {obstacle}."));
        lay_out(&mut terrain.raw, &mut umpire.scatter()?).map_err(obstructed)?;
        keep_ground(&mut terrain.raw, id.index(), &old);
        // Only a village has any bearing on whether it is an objective.
        if [old.feature, feature].contains(&Feature::Village) {
            return roll_objective(&mut terrain[id], umpire);
        }
        terrain[id].objective = old.objective;
        Ok(())
    }
}
