//! The Three Table Battle: two corps meet across three tables, fought one after another.

mod command;
mod edit;
mod example;
mod forces;
mod models;
mod options;
mod play;
mod rulebook;
mod scenario;
mod summary;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::Command;
pub(crate) use edit::{Edit, Part};
pub(crate) use forces::{FormationId, Group, Headquarters, Pattern, entry_edge, groups, home_of};
pub(crate) use options::{Options, Switch};
pub(crate) use play::{EVENT_TURN, Event, LAST_TURN, Phase, Token};
pub(crate) use table::{Feature, LANDSCAPE, Piece, Sector, TABLE, ground_of, zone_area};

use super::dice::Rolled;
use super::saving::is_default;
use super::scenario::{Profile, System};
use super::side::{Colour, Sides};
use super::terrain::MapId;
use forces::CorpsCommander;
use play::Progress;
use serde::{Deserialize, Serialize};
use table::Table;

pub(crate) const PROFILE: Profile = Profile {
    system: System::ThreeTable,
    name: "Three Table Battle",
    slug: "three-table",
    blurb: "Two corps meet in 1809, in three linked battles fought one after another.",
    period: "Napoleonic, 1809",
    sides: Sides::new("French", "Austrian"),
    colours: Sides::new(Colour::Blue, Colour::Gold),
    table: TABLE,
    maps: &[(MapId(1), "West"), (MapId(0), "Centre"), (MapId(2), "East")],
    check_terrain: |terrain| LANDSCAPE.check(terrain.as_free()?),
    strength: "",
    survives_at_zero: false,
    ratings: &[],
    figures: models::FIGURES,
    terrain: models::TERRAIN,
    credit: rulebook::CREDIT,
    example: Some(example::EXAMPLE),
};

/// An encounter: three tables, each with a battle of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThreeTableGame {
    pub(crate) options: Options,
    pub(crate) corps_commanders: Sides<CorpsCommander>,
    west: Table,
    centre: Table,
    east: Table,
    /// The parts that are kept when the rest is rolled again. A rolled piece of terrain holds its own lock.
    #[serde(default, skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    /// `None` unless a battle is being fought.
    #[serde(default, skip_serializing_if = "is_default")]
    progress: Option<Progress>,
    /// The flank that is fought second.
    #[serde(default, skip_serializing_if = "is_default")]
    second: Option<Rolled<Sector>>,
    /// The third battle was declined, at two wins to none.
    #[serde(default, skip_serializing_if = "is_default")]
    stopped: bool,
}

impl ThreeTableGame {
    pub(crate) fn table(&self, sector: Sector) -> &Table {
        match sector {
            Sector::West => &self.west,
            Sector::Centre => &self.centre,
            Sector::East => &self.east,
        }
    }

    fn table_mut(&mut self, sector: Sector) -> &mut Table {
        match sector {
            Sector::West => &mut self.west,
            Sector::Centre => &mut self.centre,
            Sector::East => &mut self.east,
        }
    }
}
