//! The Belle Epoque Battle Maker: infantry and guns of the later 1800s, on a board of dealt tiles.

mod board;
mod change_options;
mod command;
mod counters;
mod deployment;
mod edit;
mod force;
mod listed;
mod models;
mod options;
mod play;
mod rulebook;
mod series;
mod solo;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod tile;

pub(crate) use board::{Board, Layout, ROWS, Square, TILE, file_letter};
pub(crate) use command::Command;
pub(crate) use deployment::{DeploymentChoice, Earthwork, Placement};
pub(crate) use edit::{Edit, Part};
pub(crate) use force::{Arm, ForceNumbers, Size, UnitId};
pub(crate) use options::{MostUnits, Options, ReserveRoll, Switch};
pub(crate) use play::{CardTarget, ChanceCard, EXHAUSTION, Losses, Phase};
pub(crate) use series::SERIES;
#[cfg(test)]
pub(crate) use tile::Corner;
pub(crate) use tile::{Brush, Feature, Paint, Tile};

use super::collection::Kit;
use super::counters::Positions;
use super::dice::{Rolled, Umpire};
use super::error::{CheckResult, CommandResult, ensure};
use super::geometry::rect;
use super::name::check_name;
use super::options::SystemOptions;
use super::saving::is_default;
use super::scenario::{Profile, Rollable, Scenario};
use super::side::{Colour, Secrets, Side, Sides};
use crate::rules::army::MOST_UNITS;
use crate::rules::set;
use crate::rules::system::TablePlan;
use crate::rules::terrain::MapId;
use deployment::{Ground, deploy};
use force::Force;
use serde::{Deserialize, Serialize};
use series::{require_figures_for_series, size_after};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BelleEpoqueGame {
    pub(crate) options: Options,
    pub(crate) board: Board,
    /// The die is 0 if he was chosen.
    attacker: Rolled<Side>,
    pub(crate) forces: Sides<Force>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earthworks: Vec<Earthwork>,
    /// Forces and the attacker, if they are kept when the rest is rolled again. Tiles have their own locks.
    #[serde(default, skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) phase: Phase,
    /// The winners of the series' earlier battles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earlier: Vec<Option<Side>>,
    /// The size that the forces were rolled at, if the options have since named another.
    #[serde(default, skip_serializing_if = "is_default")]
    rolled_size: Option<Size>,
    #[serde(default, skip_serializing_if = "is_default")]
    positions: Positions,
}

fn roll_attacker(options: &Options, umpire: &mut Umpire) -> CommandResult<Rolled<Side>> {
    let names = options.sides_and_table.names_or(BelleEpoqueGame::PROFILE.sides);
    let attacker = match options.attacker {
        Some(side) => Rolled::chosen(side),
        None => umpire.about("").even_chance("attacker", Side::ALL.map(|side| (side, names[side])))?,
    };
    umpire.about_side(attacker.result, "").note("attacking");
    Ok(attacker)
}

impl BelleEpoqueGame {
    fn roll_after(
        earlier: Vec<Option<Side>>,
        mut options: Options,
        umpire: &mut Umpire,
    ) -> CommandResult<BelleEpoqueGame> {
        let size = size_after(earlier.len(), &options);
        let forces = Sides::try_each(|side| Force::raise(side, size, &options, umpire))?;
        let board = match std::mem::take(&mut options.picks.tables).pop() {
            Some((_, kept)) => {
                umpire.about("Board").note(&format!("it is “{}”", kept.name));
                options.layout = kept.plan.board()?.layout();
                kept.plan.board()?.locked()
            }
            None => Board::deal(options.layout, &options.tiles(), &options.collection.terrain, umpire)?,
        };
        let attacker = roll_attacker(&options, umpire)?;
        let mut game = BelleEpoqueGame {
            options,
            board,
            attacker,
            forces,
            earthworks: vec![],
            locked: vec![],
            phase: Phase::Deploying,
            earlier,
            rolled_size: None,
            positions: Positions::default(),
        };
        game.deploy_both(umpire)?;
        Ok(game)
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.sides_and_table.names_or(BelleEpoqueGame::PROFILE.sides)
    }

    pub(crate) fn size(&self) -> Size {
        self.rolled_size.unwrap_or(self.size_to_roll())
    }

    fn size_to_roll(&self) -> Size {
        size_after(self.earlier.len(), &self.options)
    }

    pub(crate) fn attacker(&self) -> Side {
        self.attacker.result
    }

    fn ground(&self, side: Side) -> Ground<'_> {
        Ground { board: &self.board, side, attacking: side == self.attacker() }
    }

    fn deploy(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let ground = Ground { board: &self.board, side, attacking: side == self.attacker() };
        deploy(&mut self.forces[side], ground, &self.options, umpire)
    }

    fn deploy_both(&mut self, umpire: &mut Umpire) -> CommandResult {
        self.deploy(self.attacker(), umpire)?;
        self.deploy(self.attacker().enemy(), umpire)
    }

    /// Whether a side's flank edge and reserve turns are for it alone to know.
    pub(crate) fn hides(&self, side: Side) -> bool {
        (self.options.secret || self.options.sides_and_table.solo == Some(side)) && !self.is_over()
    }

    /// Whether it has troops off the table, whose coming is a secret.
    pub(crate) fn has_hidden_troops(&self, side: Side) -> bool {
        self.hides(side) && self.forces[side].units.iter().any(|unit| unit.placement.is_off_table())
    }

    /// How a side's secrets stand for whoever has not lifted its cover.
    pub(crate) fn secrets(&self, side: Side) -> Secrets {
        if self.hides(side) { Secrets::Hidden } else { Secrets::Shown }
    }

    /// Where a unit is, in words.
    pub(crate) fn whereabouts(&self, side: Side, unit: UnitId, secrets: Secrets) -> String {
        if let Some(stand) = self.positions.stand(MapId::default(), unit.counter(side)) {
            return format!(
                "{} {}",
                if stand.is_moved { "on" } else { "came on at" },
                Square::containing(stand.place()).name()
            );
        }
        let known = secrets == Secrets::Shown;
        let force = &self.forces[side];
        match (force.units.get(unit).map_or(Placement::Arrived, |unit| unit.placement), force.orders.flank_edge) {
            (Placement::Forward(square), _) => format!("forward, on {}", square.name()),
            (Placement::Behind(square), _) => format!("behind the terrain, on {}", square.name()),
            (Placement::MainLine(square), _) => format!("main line, on {}", square.name()),
            (Placement::Flank, Some(edge)) if known => format!("off the {edge} flank"),
            (Placement::Flank, _) => "off a flank".into(),
            (Placement::Reserve(Some(turn)), _) if known => format!("in reserve, from turn {turn}"),
            (Placement::Reserve(_), _) => "in reserve".into(),
            (Placement::Arrived, _) => "has come on".into(),
        }
    }

    /// The side of one square on the player's table, in his own units, if he has given its size.
    pub(crate) fn square_size(&self) -> Option<f32> {
        let table = self.options.sides_and_table.table?;
        Some(f32::from((table.width / self.board.files as u16).min(table.depth / ROWS as u16)))
    }
}

impl Rollable for BelleEpoqueGame {
    const PROFILE: Profile = Profile {
        name: "Belle Epoque",
        slug: "belle-epoque",
        blurb: "Rifles, guns and flank marches of the later 1800s, on a board of dealt tiles.",
        period: "Later 1800s",
        sides: Sides::new("French", "British"),
        colours: Sides::new(Colour::Blue, Colour::Red),
        table: rect(0.0, 0.0, 48.0, 32.0),
        maps: &[(MapId(0), "Table")],
        check_plan: |plan| plan.board()?.check(),
        figures: models::FIGURES,
        terrain: models::TERRAIN,
        credit: rulebook::CREDIT,
        example: None,
    };

    type Options = Options;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        require_figures_for_series(&options)?;
        BelleEpoqueGame::roll_after(Vec::new(), options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        if self.earlier.is_empty() {
            require_figures_for_series(&options)?;
        }
        self.roll_unlocked(options, umpire)
    }

    fn set_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        self.change_options(options, umpire)
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        set::remove(&mut self.locked, &Part::Force(side));
        self.edit(Edit::Reroll(Part::Force(side)), umpire)
    }
}

impl Scenario for BelleEpoqueGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn options_mut(&mut self) -> &mut dyn SystemOptions {
        &mut self.options
    }

    fn status(&self) -> String {
        let game =
            if self.options.series { format!("Battle {} of 3: ", self.earlier.len() + 1) } else { String::new() };
        match &self.phase {
            Phase::Over(_) if self.is_over() && self.options.series => self.series_verdict(),
            Phase::Over(winner) => game + &self.verdict(*winner),
            Phase::Turn(turn) => format!("{game}{} turn {}", self.names()[turn.side], turn.number),
            Phase::Deploying => game + "Ready to play",
        }
    }

    fn is_untouched(&self) -> bool {
        self.phase == Phase::Deploying
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_)) && (!self.options.series || self.earlier.len() + 1 >= SERIES.len())
    }

    fn has_locks(&self) -> bool {
        !self.locked.is_empty() || self.board.tiles.iter().any(|placed| placed.locked)
    }

    fn plan(&self, _: MapId) -> TablePlan {
        TablePlan::Tiled(self.board.locked())
    }

    fn lay(&mut self, _: MapId, plan: &TablePlan, umpire: &mut Umpire) -> CommandResult {
        let before = self.clone();
        self.board = plan.board()?.locked();
        self.options.layout = self.board.layout();
        self.follow(&before, umpire)
    }

    fn keeps_secrets(&self) -> bool {
        Side::ALL.iter().any(|&side| self.hides(side))
    }

    fn side_to_play(&self) -> Option<Side> {
        if let Phase::Turn(turn) = &self.phase { Some(turn.side) } else { None }
    }

    fn remove_enemy_secrets(&mut self, side: Side) {
        let enemy = &mut self.forces[side.enemy()];
        enemy.orders.flank_edge = None;
        for unit in enemy.units.iter_mut().filter(|unit| matches!(unit.placement, Placement::Reserve(_))) {
            unit.placement = Placement::Reserve(None);
        }
    }

    fn kit(&self) -> Kit {
        let figures = Sides::each(|side| force::figures(self.forces[side].units.iter().map(|unit| unit.arm)));
        let mut kit = Kit { figures, remark: "Each hill, wood or building covers two squares.", ..Kit::default() };
        for placed in &self.board.tiles {
            placed.tile.models().iter().for_each(|(model, number)| kit.terrain.add(model, number));
        }
        kit.terrain.add(models::EARTHWORK, self.earthworks.len());
        kit
    }

    fn check(&self) -> CheckResult {
        self.options.check()?;
        self.board.check()?;
        let kinds = self.options.cards().len();
        for force in [&self.forces.south, &self.forces.north] {
            ensure((1..=MOST_UNITS + 1).contains(&force.units.len()), "a side has a general and 250 units at most")?;
            ensure(force.drawn.iter().all(|&card| usize::from(card) < kinds), "a chance card is unknown")?;
            for unit in &force.units {
                ensure((1..=12).contains(&unit.sp) && unit.lost <= unit.sp, "a unit's strength is out of range")?;
                ensure(
                    unit.placement.square().is_none_or(|square| self.board.contains(square)),
                    "a unit stands off the board",
                )?;
                check_name(&unit.name)?;
            }
        }
        ensure(
            self.earthworks.iter().all(|earthwork| self.board.contains(earthwork.square)),
            "an earthwork lies off the board",
        )?;
        ensure(self.earlier.len() < SERIES.len(), "a series has only three battles")?;
        let Phase::Turn(turn) = &self.phase else { return Ok(()) };
        let known = usize::from(turn.card) < kinds
            && turn
                .touched
                .iter()
                .chain(turn.arrivals.iter().map(|(unit, _)| unit))
                .all(|&unit| unit < self.forces[turn.side].units.len());
        ensure(known && (1..=999).contains(&turn.number), "the turn, its card or a unit that it touches is unknown")
    }
}
