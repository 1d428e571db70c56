//! The Three Table Battle: two corps meet across three tables, fought one after another.

mod division;
mod layout;
mod rulebook;
mod table;
mod terrain;

pub(crate) use division::{Division, Formation, Temperament, Troops};
pub(crate) use rulebook::RULEBOOK;
pub(crate) use table::{Field, Table};
pub(crate) use terrain::{Feature, Piece, TABLE, zone_area};

use super::flaw::Checked;
use super::kit::{Kit, Tally};
use super::roll::{Roll, Rolled};
use super::side::{Side, Sides};
use super::umpire::{Step, Umpire};
use serde::{Deserialize, Serialize};

pub(crate) const SIDES: Sides<&str> = Sides::new("French", "Austrian");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
    pub(crate) options: Options,
    pub(crate) corps_commanders: Sides<Rolled<Temperament>>,
    west: Table,
    centre: Table,
    east: Table,
}

impl Encounter {
    pub(crate) fn roll(options: Options, umpire: &mut Umpire) -> Step<Encounter> {
        Ok(Encounter {
            options,
            corps_commanders: Sides::try_each(|side| appoint_corps_commander(side, umpire))?,
            west: Table::roll(Field::West, umpire)?,
            centre: Table::roll(Field::Centre, umpire)?,
            east: Table::roll(Field::East, umpire)?,
        })
    }

    pub(crate) fn table(&self, field: Field) -> &Table {
        match field {
            Field::West => &self.west,
            Field::Centre => &self.centre,
            Field::East => &self.east,
        }
    }

    /// The battles are fought in turn, so this is the most of each thing that any one table needs.
    pub(crate) fn kit(&self) -> Kit {
        let remark = "The tables are laid one after another, so this is the most that any one of them needs. \
                      An event on turn 4 may call for another brigade or battery.";
        let mut kit = Kit { remark, ..Kit::default() };
        for table in Field::ALL.map(|field| self.table(field)) {
            for side in Side::ALL {
                let mut figures = Tally(vec![("Corps commander", 1), ("Divisional commander", 1)]);
                for Formation { troops, .. } in &table.divisions[side].formations {
                    figures.add(troops.figures(), troops.units().into());
                }
                kit.figures[side].cover(&figures);
            }
            let mut terrain = Tally::default();
            for piece in &table.terrain {
                match piece.feature {
                    Feature::Village => terrain.add("building", piece.buildings.into()),
                    feature => terrain.add(feature.name(), 1),
                }
                terrain.add("bridge", piece.feature.is_waterway().into());
                terrain.add("objective marker", piece.objective.into());
            }
            kit.terrain.cover(&terrain);
        }
        kit
    }

    pub(crate) fn check(&self) -> Checked {
        Field::ALL.into_iter().try_for_each(|field| self.table(field).check())
    }
}

/// The same table as a divisional commander's, with no modifiers.
fn appoint_corps_commander(side: Side, umpire: &mut Umpire) -> Step<Rolled<Temperament>> {
    Temperament::roll(Roll::d6("corps commander"), umpire.turn_to(side, ""))
}

#[cfg(test)]
mod tests {
    use super::{Temperament::*, *};
    use crate::rules::trial::{assert_chance, chance};

    #[test]
    fn each_row_of_the_corps_commander_table() {
        let appoint = |umpire: &mut Umpire| Ok(appoint_corps_commander(Side::South, umpire)?.result());
        let commanders = [1, 2, 3, 4, 5, 6].map(|die| dice![die].run(appoint));
        assert_eq!(commanders, [Decisive, Average, Average, Average, Average, Lethargic]);
        assert_chance(chance(|umpire| Ok(appoint(umpire)? == Lethargic)), (1, 6));
    }

    #[test]
    fn the_kit_is_the_most_that_one_table_needs() {
        #[rustfmt::skip]
        let encounter = dice![
            3, 3,
            1, 3,  4, 3,  1, 2, 3,  2, 6, 2, 1, 3,  2, 1,  1,
            2, 1, 3,  4, 3,  1, 2, 3,  3, 3, 4,  2, 1,  1, 1, 1,
            3, 3,  4, 3,  1, 2, 3,  2, 1, 5, 5,  2, 1,  1, 1,
        ]
        .run(|umpire| Encounter::roll(Options::default(), umpire));
        let kit = encounter.kit();
        let french = ["Line battalions", "Conscript battalions", "Light cavalry regiments", "Foot batteries"];
        assert_eq!(french.map(|item| kit.figures.south.get(item)), [9, 3, 2, 1]);
        let terrain = ["building", "gentle hill", "large hill", "walled fields", "bridge", "objective marker"];
        assert_eq!(terrain.map(|item| kit.terrain.get(item)), [5, 2, 1, 2, 0, 2]);
    }
}
