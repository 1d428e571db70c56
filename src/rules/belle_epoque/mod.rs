//! The Belle Epoque Battle Maker: infantry and guns of the later 1800s, on a board of dealt tiles.

mod change_options;
mod command;
mod counters;
mod deal;
mod deployment;
mod edit;
mod force;
mod models;
mod options;
mod play;
mod rulebook;
mod scenario;
mod series;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod units;

pub(crate) use super::terrain::board::{ROWS, Square, file_letter};
pub(crate) use super::terrain::tile::{Brush, Tile};
pub(crate) use command::Command;
pub(crate) use deal::Layout;
pub(crate) use deployment::{DeploymentChoice, Earthwork, Placement};
pub(crate) use edit::{Edit, Part};
pub(crate) use force::{ForceNumbers, Size};
pub(crate) use options::{MostUnits, Options, ReserveRoll, Switch};
pub(crate) use play::{CardTarget, ChanceCard, DrawnCard, EXHAUSTION, Event, Losses, StandardCard};
pub(crate) use series::SERIES;
pub(crate) use units::{UnitKind, make_up, usual_name};

use super::battle::{Battle, Force, UnitId};
use super::dice::{Rolled, Umpire};
use super::error::CommandResult;
use super::geometry::rect;
use super::options::SystemOptions;
use super::saving::is_default;
use super::scenario::{Profile, Scenario, System};
use super::side::{Colour, Secrets, Side, Sides};
use super::terrain::{Board, MapId, Terrain};
use force::Raised;
use play::Turn;
use serde::{Deserialize, Serialize};
use series::{EarlierBattle, size_after};
use setup::Setup;

pub(crate) const PROFILE: Profile = Profile {
    system: System::BelleEpoque,
    name: "Belle Epoque",
    slug: "belle-epoque",
    blurb: "Rifles, guns and flank marches of the later 1800s, on a board of dealt tiles.",
    period: "Later 1800s",
    sides: Sides::new("French", "British"),
    colours: Sides::new(Colour::Blue, Colour::Red),
    table: rect(0.0, 0.0, 48.0, 32.0),
    maps: &[(MapId(0), "Table")],
    check_terrain: |terrain| terrain.as_board()?.check(),
    strength: "SP",
    survives_at_zero: false,
    ratings: &[],
    figures: models::FIGURES,
    terrain: models::TERRAIN,
    credit: rulebook::CREDIT,
    example: None,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BelleEpoqueGame {
    pub(crate) options: Options,
    pub(crate) battle: Battle,
    pub(crate) setup: Setup,
    /// Forces and the attacker, if they are kept when the rest is rolled again. Tiles have their own locks.
    #[serde(default, skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    /// `None` unless the battle is being fought.
    #[serde(default, skip_serializing_if = "is_default")]
    turn: Option<Turn>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earlier: Vec<EarlierBattle>,
}

fn roll_attacker(options: &Options, umpire: &mut Umpire) -> CommandResult<Rolled<Side>> {
    let names = options.side_names();
    let attacker = match options.picks.attacker().or(options.attacker) {
        Some(side) => Rolled::chosen(side),
        None => umpire.about("").even_chance("attacker", Side::ALL.map(|side| (side, names[side])))?,
    };
    umpire.about_side(attacker.result, "").note("attacking");
    Ok(attacker)
}

/// The id of a side's first unit, in the battle that follows this many others.
fn first_unit(side: Side, battles: usize) -> UnitId {
    UnitId::new(side, battles * UnitId::PER_FORCE)
}

impl BelleEpoqueGame {
    /// Rolls and deploys a whole battle.
    fn roll_after(earlier: Vec<EarlierBattle>, mut options: Options, umpire: &mut Umpire) -> CommandResult<Self> {
        let number = earlier.len();
        let size = size_after(number, &options);
        let Sides { south, north } =
            Sides::try_each(|side| Raised::new(first_unit(side, number), size, &options, umpire))?;
        let board = match std::mem::take(&mut options.picks.tables).pop() {
            Some((_, kept)) => {
                umpire.about("Board").note(&format!("it is “{}”", kept.name));
                options.layout = kept.plan.as_board()?.layout();
                kept.plan.as_board()?.locked()
            }
            None => Board::deal(options.layout, &options.tiles(), &options.collection.terrain, umpire)?,
        };
        let attacker = roll_attacker(&options, umpire)?;
        let battle = Battle { number, ..Battle::new(Terrain::Tiled(board), Sides::new(south.force, north.force)) };
        let setup = Setup { size, attacker, armies: Sides::new(south.army, north.army), earthworks: Vec::new() };
        let mut game = BelleEpoqueGame { options, battle, setup, locked: Vec::new(), turn: None, earlier };
        game.deploy(attacker.result, umpire)?;
        game.deploy(attacker.result.enemy(), umpire)?;
        Ok(game)
    }

    pub(crate) fn board(&self) -> &Board {
        self.battle.terrain.board()
    }

    pub(crate) fn force(&self, side: Side) -> &Force {
        &self.battle.forces[side]
    }

    pub(crate) fn attacker(&self) -> Side {
        self.setup.attacker.result
    }

    /// The name of a unit of the current battle.
    pub(crate) fn name(&self, id: UnitId) -> String {
        units::name(self.force(id.side()), id)
    }

    pub(crate) fn placement(&self, id: UnitId) -> Placement {
        self.setup.armies[id.side()].placement(id)
    }

    /// Where a unit is, in words.
    pub(crate) fn whereabouts(&self, id: UnitId, secrets: Secrets) -> String {
        self.battle.unit(id).map(|unit| self.setup.armies[id.side()].whereabouts(unit, secrets)).unwrap_or_default()
    }

    /// Whether a side's flank edge and reserve turns are for it alone to know.
    pub(crate) fn hides(&self, side: Side) -> bool {
        (self.options.secret || self.options.sides_and_table.solo == Some(side)) && !self.is_over()
    }

    /// Whether a side has troops off the table, whose coming is a secret.
    pub(crate) fn has_hidden_troops(&self, side: Side) -> bool {
        self.hides(side) && self.force(side).units.iter().any(|unit| unit.state.is_awaited())
    }

    /// How a side's secrets stand for whoever has not lifted its cover.
    pub(crate) fn secrets(&self, side: Side) -> Secrets {
        if self.hides(side) { Secrets::Hidden } else { Secrets::Shown }
    }
}
