//! One of the three tables: its battle, and how its divisions and its terrain were rolled.

mod drawn;
mod layout;
mod terrain;

pub(crate) use drawn::{LANDSCAPE, ground_of};
pub(crate) use layout::{is_dry, keep_ground, lay_out};
pub(crate) use terrain::{Feature, Piece, TABLE, TERRAIN_BY_DIE, roll_objective, roll_piece, zone_area};

use super::forces::Division;
use crate::rules::battle::{Battle, Force};
use crate::rules::collection::Stock;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::{CheckResult, CommandError, CommandResult, Misfit, ensure};
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::PieceId;
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};
use terrain::roll_pieces;

terms! {
    /// One side's left is the other's right, so the tables go by the compass.
    enum Sector { West: "West", Centre: "Centre", East: "East" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) battle: Battle,
    pub(crate) divisions: Sides<Division>,
    /// The terrain as it was rolled, from which the battle's ground is made. Empty once the table is drawn by hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rolled: IndexVec<PieceId, Piece>,
    /// Who lays the terrain, and may move each piece within its zone.
    pub(crate) laid_by: Side,
    /// The natural dice that decided who lays it.
    pub(crate) laying_dice: Sides<u8>,
    /// The side that moves first. It is rolled for when the battle begins.
    pub(crate) player_1: Side,
}

impl Table {
    /// A table with no troops and no terrain.
    pub(crate) fn new(sector: Sector) -> Table {
        Table {
            battle: Battle { map: sector.into(), ..Battle::default() },
            divisions: Sides::default(),
            rolled: IndexVec::new(),
            laid_by: Side::South,
            laying_dice: Sides::default(),
            player_1: Side::South,
        }
    }

    pub(crate) fn sector(&self) -> Sector {
        self.battle.map.into()
    }

    pub(crate) fn force(&self, side: Side) -> &Force {
        &self.battle.forces[side]
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.rolled.is_empty()
    }

    /// The table as either side may know it. Every field is named, so that a new one has to be declared open here.
    pub(crate) fn open_to_both(&self) -> Table {
        Table {
            battle: self.battle.open_to_both(),
            divisions: self.divisions.clone(),
            rolled: self.rolled.clone(),
            laid_by: self.laid_by,
            laying_dice: self.laying_dice,
            player_1: self.player_1,
        }
    }

    /// Rolls and places all the terrain that is not locked.
    pub(crate) fn roll_terrain(&mut self, stock: &Stock, umpire: &mut Umpire) -> CommandResult {
        self.rolled.retain(|piece| piece.locked);
        self.rolled = umpire.about(self.sector().name()).until_it_fits("table", |umpire| {
            let pieces = roll_pieces(&self.rolled.raw, stock, umpire)?;
            fit_in(pieces, umpire)
        })?;
        Ok(())
    }

    pub(crate) fn roll_objectives(&mut self, umpire: &mut Umpire) -> CommandResult {
        umpire.about(self.sector().name());
        self.rolled.iter_mut().filter(|piece| !piece.locked).try_for_each(|piece| roll_objective(piece, umpire))
    }

    pub(crate) fn roll_to_lay(&mut self, umpire: &mut Umpire) -> CommandResult {
        (self.laid_by, self.laying_dice) = self.roll_off("to lay the terrain", umpire)?;
        umpire.about_side(self.laid_by, self.sector().name()).note_action("lays the terrain");
        Ok(())
    }

    /// Reads the same dice again after a change of cavalry. Only a tie is rolled afresh.
    pub(crate) fn review_laying(&mut self, umpire: &mut Umpire) -> CommandResult {
        let totals = Sides::each(|side| self.cavalry_roll(side, "").total(self.laying_dice[side]));
        let Some(winner) = totals.greater() else { return self.roll_to_lay(umpire) };
        if winner != self.laid_by {
            self.laid_by = winner;
            umpire.about_side(winner, self.sector().name()).note_action("now lays the terrain");
        }
        Ok(())
    }

    /// A D6 each, with one more for a side that has cavalry on the table. `aim` is such as "for player 1".
    pub(crate) fn roll_off(&self, aim: &str, umpire: &mut Umpire) -> CommandResult<(Side, Sides<u8>)> {
        umpire.roll_off(self.sector().name(), &|side| self.cavalry_roll(side, aim))
    }

    fn cavalry_roll(&self, side: Side, aim: &str) -> Roll {
        Roll::d6(&format!("roll {aim}")).phrased(aim).plus_if(self.has_cavalry(side), 1, "cavalry")
    }

    pub(crate) fn check(&self) -> CheckResult {
        for division in [&self.divisions.south, &self.divisions.north] {
            let are_faces = division.dice.iter().all(|die| (1..=6).contains(die));
            ensure(are_faces && division.temperament.die <= 6, "a D6 has no such face")?;
        }
        let ground = self.battle.terrain.as_free()?;
        if self.is_drawn() {
            return LANDSCAPE.check(ground);
        }
        ensure(self.rolled.len() <= 6, "a table has more terrain pieces than zones")?;
        self.rolled.iter().try_for_each(Piece::check)?;
        ensure(*ground == ground_of(&self.rolled.raw), "a table’s ground is not what was rolled")
    }
}

/// Places newly rolled pieces. If those that stay leave no room, the new ones are rolled again.
pub(crate) fn fit_in(mut pieces: Vec<Piece>, umpire: &mut Umpire) -> CommandResult<IndexVec<PieceId, Piece>> {
    match lay_out(&mut pieces, &mut umpire.scatter()?) {
        Ok(()) => Ok(pieces.into()),
        Err(obstacle) => Err(CommandError::DoesNotFit(Misfit::NoRoom(obstacle))),
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::terrain::{Feature, TABLE, zone_area};
    use super::*;
    use crate::rules::geometry::distance_to;
    use crate::rules::terrain::river::is_plausible;
    use crate::rules::three_table::{Pattern, ThreeTableGame};
    use crate::testing::dice::{assert_share, sample};
    use std::sync::LazyLock;

    static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
        sample(12_000, |umpire| {
            let mut game = ThreeTableGame::blank(Default::default());
            game.roll_table_afresh(Sector::West, umpire).map(|()| game.west)
        })
    });

    fn only_the_south_has_cavalry() -> Table {
        let mut table = Table::new(Sector::West);
        table.set_troops(Side::South, Pattern { kind: 4, ..Pattern::default() }, Vec::new());
        table.set_troops(Side::North, Pattern::default(), Vec::new());
        table
    }

    #[test]
    fn cavalry_adds_one_to_a_roll_off_and_a_tie_is_rolled_again() {
        let table = only_the_south_has_cavalry();
        let winners = [dice![3, 3], dice![3, 4, 1, 3]].map(|dice| dice.run(|umpire| table.roll_off("off", umpire)));
        assert_eq!(winners, [(Side::South, Sides::new(3, 3)), (Side::North, Sides::new(1, 3))]);
        let winners = sample(40_000, |umpire| table.roll_off("off", umpire));
        assert_share(&winners, |(winner, _)| *winner == Side::South, (21, 31));
    }

    #[test]
    fn the_odds_of_a_table() {
        assert_share(&TABLES, |table| table.rolled.iter().any(|piece| piece.feature.is_waterway()), (91, 216));
        assert_share(&TABLES, |table| table.battle.ground().objectives.is_empty(), (191, 2700));
        assert_share(&TABLES, |table| table.rolled.iter().any(|piece| piece.zone == 4), (1, 2));
    }

    /// Three pieces lie in three zones, and every village is an objective. One waterway at most runs
    /// from edge to edge, under its bridge and through nothing else.
    pub(crate) fn assert_legal_terrain(table: &Table) {
        assert_eq!(table.check(), Ok(()));
        let [a, b, c] = &table.rolled.raw[..] else { panic!("{table:?}") };
        assert!(a.zone != b.zone && b.zone != c.zone && a.zone != c.zone);
        for piece in &table.rolled {
            assert!(zone_area(piece.zone).encloses(piece.patch.rect()), "{piece:?}");
            assert!(piece.feature != Feature::Village || piece.objective);
        }
        let (water, land): (Vec<_>, Vec<_>) = table.rolled.iter().partition(|piece| piece.feature.is_waterway());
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
