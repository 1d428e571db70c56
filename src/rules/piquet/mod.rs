//! A Piquet scenario led by objectives, with its ACAD deck.

mod army;
mod cards;
mod country;
mod deal;
mod objectives;
mod options;
mod rulebook;
#[cfg(test)]
mod table_tests;
mod terrain;
mod zone;

pub(crate) use army::{Arm, Army, Bead, Muster};
pub(crate) use cards::{AcadCard, Function};
pub(crate) use options::{Options, Switch};
pub(crate) use rulebook::RULEBOOK;
pub(crate) use terrain::{Feature, Objective, Piece, RIVER_EFFECT, RIVER_NAME, ROAD_EFFECT, Table};
pub(crate) use zone::{COLUMNS, ROWS, TABLE, Zone};

use super::flaw::Checked;
use super::ground::Course;
use super::kit::Kit;
use super::side::{Side, Sides};
use super::umpire::{Step, Umpire};
use super::words::list;
use deal::Deal;
use serde::{Deserialize, Serialize};

pub(crate) const SIDES: Sides<&str> = Sides::new("French", "British");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
    pub(crate) options: Options,
    pub(crate) table: Table,
    pub(crate) armies: Sides<Army>,
    deal: Deal,
}

impl Battle {
    pub(crate) fn roll(options: Options, umpire: &mut Umpire) -> Step<Battle> {
        let table = roll_table(umpire)?;
        let armies = Sides::try_each(|side| Army::roll(side, &options, umpire))?;
        let deal = Deal::roll(Sides::each(|side| armies[side].size()), &options, umpire)?;
        Ok(Battle { options, table, armies, deal })
    }

    pub(crate) fn hand(&self, side: Side) -> Vec<AcadCard> {
        self.deal.hand(side, &self.options.acad_deck())
    }

    pub(crate) fn chips(&self, side: Side) -> usize {
        self.deal.chips(side, &self.options.acad_deck())
    }

    pub(crate) fn keeps_secrets(&self) -> bool {
        !self.options.has(Switch::OpenHands)
    }

    pub(crate) fn kit(&self) -> Kit {
        let mut kit = Kit { remark: "Each unit takes two beads, and each officer one.", ..Kit::default() };
        for side in Side::ALL {
            let (army, figures) = (&self.armies[side], &mut kit.figures[side]);
            figures.add("Commander-in-chief", 1);
            figures.add("Officers", army.groups.len());
            figures.add("Units", army.unlisted.into());
            army.units().for_each(|unit| figures.add(unit.arm.figures(), 1));
        }
        for piece in &self.table.pieces {
            match piece.0 {
                Feature::Town => kit.terrain.add("town section", piece.sections()),
                feature => kit.terrain.add(feature.name(), 1),
            }
        }
        let feet = |inches: f32| (inches / 12.0).ceil() as usize;
        kit.terrain.add("river, in feet", feet(self.table.river.length()));
        kit.terrain.add("road, in feet", feet(self.table.roads.iter().map(Course::length).sum()));
        for objective in &self.table.objectives {
            kit.terrain
                .add(if objective.home.is_some() { "black objective marker" } else { "red objective marker" }, 1);
        }
        kit
    }

    pub(crate) fn check(&self) -> Checked {
        self.options.check()?;
        self.table.check()?;
        Side::ALL.into_iter().try_for_each(|side| self.armies[side].check())?;
        self.deal.check(&self.options.acad_deck())
    }
}

pub(crate) fn zone_list(zones: &[Zone]) -> String {
    list(&zones.iter().map(|zone| zone.name().into()).collect::<Vec<_>>())
}

fn roll_table(umpire: &mut Umpire) -> Step<Table> {
    let mut table = country::roll(umpire.about("Table"))?;
    umpire.note(&format!("a road meets the edge in {}", zone_list(&table.zones_with_road_at_edge())));
    umpire.note(&format!("class III terrain lies in {}", zone_list(&table.zones_with_class_three())));
    objectives::place(&mut table, umpire)?;
    Ok(table)
}
