//! One of the three tables: the divisions that meet on it, and its ground.

use crate::rules::saving::is_default;
use crate::rules::terrain::{Ground, PieceId};
use crate::rules::three_table::Options;
use index_vec::IndexVec;
mod drawn;
mod layout;
mod terrain;

pub(crate) use drawn::LANDSCAPE;
pub(crate) use layout::{is_dry, keep_ground, lay_out};
pub(crate) use terrain::{Feature, Piece, TABLE, TERRAIN_BY_DIE, roll_objective, roll_piece, zone_area};

use super::forces::Division;
use crate::rules::collection::Stock;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CheckResult, CommandError, CommandResult, Misfit, ensure};
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};
use terrain::roll_pieces;

terms! {
    /// One side's left is the other's right, so the tables go by the compass.
    enum Sector { West: "West", Centre: "Centre", East: "East" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) divisions: Sides<Division>,
    /// What was rolled. It is empty once the table is drawn by hand.
    pub(crate) terrain: IndexVec<PieceId, Piece>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drawn: Option<Ground>,
    /// Who lays the terrain, and may move each piece within its zone.
    pub(crate) laid_by: Side,
    /// The natural dice that decided it.
    pub(crate) laying_dice: Sides<u8>,
}

impl Table {
    pub(crate) fn roll(sector: Sector, options: &Options, umpire: &mut Umpire) -> CommandResult<Table> {
        let divisions = Sides::try_each(|side| Division::raise(side, sector, options, umpire))?;
        let mut table = Table {
            divisions,
            terrain: IndexVec::new(),
            drawn: None,
            laid_by: Side::South,
            laying_dice: Sides::default(),
        };
        match options.picks.table(sector.into()) {
            Some(kept) => {
                table.lay(kept.plan.ground()?.clone());
                umpire.about(sector.name()).note(&format!("the table is “{}”", kept.name));
            }
            None => table.roll_terrain(sector, &options.collection.terrain, umpire)?,
        }
        table.roll_to_lay(sector, umpire)?;
        table.roll_objectives(sector, umpire)?;
        Ok(table)
    }

    /// Rolls and places all the terrain that is not locked.
    pub(crate) fn roll_terrain(&mut self, sector: Sector, stock: &Stock, umpire: &mut Umpire) -> CommandResult {
        self.drawn = None;
        self.terrain.retain(|piece| piece.locked);
        self.terrain = umpire.about(sector.name()).until_it_fits("table", |umpire| {
            let pieces = roll_pieces(&self.terrain.raw, stock, umpire)?;
            fit_in(pieces, umpire)
        })?;
        Ok(())
    }

    pub(crate) fn roll_objectives(&mut self, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        let mut unlocked = self.terrain.iter_mut().filter(|piece| !piece.locked);
        unlocked.try_for_each(|piece| roll_objective(piece, umpire.about(sector.name())))
    }

    pub(crate) fn roll_to_lay(&mut self, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        (self.laid_by, self.laying_dice) = roll_off(&self.divisions, sector, "roll to lay the terrain", umpire)?;
        umpire.about_side(self.laid_by, sector.name()).note("lays the terrain");
        Ok(())
    }

    /// Reads the same dice again after a change of cavalry. Only a tie is rolled afresh.
    pub(crate) fn review_laying(&mut self, sector: Sector, umpire: &mut Umpire) -> CommandResult {
        let totals = Sides::each(|side| cavalry_roll(&self.divisions[side], "").total(self.laying_dice[side]));
        match totals.greater() {
            None => return self.roll_to_lay(sector, umpire),
            Some(side) if side != self.laid_by => umpire.about_side(side, sector.name()).note("now lays the terrain"),
            Some(_) => {}
        }
        self.laid_by = totals.greater().unwrap_or(self.laid_by);
        Ok(())
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.terrain.len() <= 6, "a table has more terrain pieces than zones")?;
        self.terrain.iter().try_for_each(Piece::check)?;
        ensure(self.drawn.is_none() || self.terrain.is_empty(), "a table is both rolled and drawn")?;
        self.drawn.iter().try_for_each(|ground| LANDSCAPE.check(ground))?;
        Side::ALL.into_iter().try_for_each(|side| self.divisions[side].check())
    }
}

/// Places newly rolled pieces. If those that stay leave no room, the new ones are rolled again.
pub(crate) fn fit_in(mut pieces: Vec<Piece>, umpire: &mut Umpire) -> CommandResult<IndexVec<PieceId, Piece>> {
    match lay_out(&mut pieces, &mut umpire.scatter()?) {
        Ok(()) => Ok(pieces.into()),
        Err(obstacle) => Err(CommandError::DoesNotFit(Misfit::NoRoom(obstacle))),
    }
}

fn cavalry_roll(division: &Division, purpose: &str) -> Roll {
    Roll::d6(purpose).plus_if(division.has_cavalry(), 1, "cavalry")
}

/// A D6 each, with one more for a side that has cavalry on the table.
pub(crate) fn roll_off(
    divisions: &Sides<Division>,
    sector: Sector,
    purpose: &str,
    umpire: &mut Umpire,
) -> CommandResult<(Side, Sides<u8>)> {
    umpire.roll_off(sector.name(), &|side| cavalry_roll(&divisions[side], purpose))
}

#[cfg(test)]
pub(crate) mod tests {
    use super::terrain::{Feature, TABLE, zone_area};
    use super::*;
    use crate::rules::geometry::distance_to;
    use crate::rules::terrain::river::is_plausible;
    use crate::rules::three_table::forces::any_division;
    use crate::testing::dice::{assert_share, sample};
    use std::sync::LazyLock;

    static TABLES: LazyLock<Vec<Table>> =
        LazyLock::new(|| sample(12_000, |umpire| Table::roll(Sector::West, &Options::default(), umpire)));

    fn only_the_south_has_cavalry() -> Sides<Division> {
        Sides::new(dice![5, 1, 3].run(any_division), dice![1, 3].run(any_division))
    }

    #[test]
    fn cavalry_adds_one_to_a_roll_off_and_a_tie_is_rolled_again() {
        let divisions = only_the_south_has_cavalry();
        let winners = [dice![3, 3], dice![3, 4, 1, 3]]
            .map(|dice| dice.run(|umpire| roll_off(&divisions, Sector::West, "roll", umpire)));
        assert_eq!(winners, [(Side::South, Sides::new(3, 3)), (Side::North, Sides::new(1, 3))]);
        let winners = sample(40_000, |umpire| roll_off(&divisions, Sector::West, "roll", umpire));
        assert_share(&winners, |(winner, _)| *winner == Side::South, (21, 31));
    }

    #[test]
    fn the_odds_of_a_table() {
        assert_share(&TABLES, |table| table.terrain.iter().any(|piece| piece.feature.is_waterway()), (91, 216));
        assert_share(&TABLES, |table| table.objectives().is_empty(), (191, 2700));
        assert_share(&TABLES, |table| table.terrain.iter().any(|piece| piece.zone == 4), (1, 2));
    }

    /// Three pieces lie in three zones, and every village is an objective. One waterway at most runs
    /// from edge to edge, under its bridge and through nothing else.
    pub(crate) fn assert_legal_terrain(table: &Table) {
        assert_eq!(table.check(), Ok(()));
        let [a, b, c] = &table.terrain.raw[..] else { panic!("{table:?}") };
        assert!(a.zone != b.zone && b.zone != c.zone && a.zone != c.zone);
        for piece in &table.terrain {
            assert!(zone_area(piece.zone).encloses(piece.patch.rect()), "{piece:?}");
            assert!(piece.feature != Feature::Village || piece.objective);
        }
        let (water, land): (Vec<_>, Vec<_>) = table.terrain.iter().partition(|piece| piece.feature.is_waterway());
        assert!(water.len() <= 1);
        for waterway in water {
            let line = waterway.course.line();
            assert_ne!(waterway.zone, waterway.runs_to);
            for (end, zone) in [(line[0], waterway.zone), (line[line.len() - 1], waterway.runs_to)] {
                assert!(TABLE.edge_at(end).is_some() && zone_area(zone).contains(end), "{waterway:?}");
            }
            assert!(distance_to(&line, waterway.patch.centre().point()) < 0.71, "to the nearest whole inch");
            assert!(is_plausible(TABLE, &waterway.course));
            assert!(land.iter().all(|piece| !piece.patch.rect().grown(1.5).is_crossed_by(&line)));
        }
    }

    #[test]
    fn every_rolled_table_is_legal() {
        TABLES.iter().for_each(assert_legal_terrain);
    }
}
