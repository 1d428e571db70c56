//! The Belle Epoque Battle Maker: infantry and guns of the later 1800s, on a board of dealt tiles.

mod board;
mod command;
mod deployment;
mod edit;
mod force;
mod options;
mod play;
mod rulebook;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use board::{Corner, Dealt, Feature, Layout, ROWS, Square, TILE, Tile, file_letter};
pub(crate) use command::Command;
pub(crate) use deployment::{Choice, Earthwork, Post};
pub(crate) use edit::{Edit, Part};
pub(crate) use force::{Arm, Force, Size, Unit};
pub(crate) use options::{Options, ReserveRoll, Switch};
pub(crate) use play::{Chance, Phase, Touch};

use super::collection::Kit;
use super::dice::{Rolled, Step, Umpire};
use super::error::{Checked, ensure};
use super::geometry::rect;
use super::options::Personal;
use super::saving::is_default;
use super::scenario::Scenario;
use super::side::{Colour, Side, Sides};
use super::system::Profile;
use super::words::check_name;
use board::Board;
use deployment::{Position, deploy};
use serde::{Deserialize, Serialize};

pub(crate) const PROFILE: Profile = Profile {
    slug: "belle-epoque",
    sides: Sides::new("French", "British"),
    colours: Sides::new(Colour::Blue, Colour::Red),
    table: rect(0.0, 0.0, 48.0, 32.0),
    figures: &["Regular infantry", "Elite infantry", "Artillery", "Machine guns"],
    terrain: &["hill", "wood", "building"],
    rulebook: rulebook::RULEBOOK,
};

const SERIES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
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
}

fn size_after(battles: usize, options: &Options) -> Size {
    if options.series { SERIES[battles.min(SERIES.len() - 1)] } else { options.size }
}

fn roll_attacker(options: &Options, umpire: &mut Umpire) -> Step<Rolled<Side>> {
    let names = options.personal.names_or(PROFILE.sides);
    let attacker = match options.attacker {
        Some(side) => Rolled(0, side),
        None => umpire
            .about("")
            .toss("attacker", [names.south, names.north])
            .map(|(die, side)| Rolled(die, Side::ALL[side]))?,
    };
    umpire.turn_to(attacker.result(), "").note("attacking");
    Ok(attacker)
}

impl Battle {
    pub(crate) fn roll(options: Options, umpire: &mut Umpire) -> Step<Battle> {
        Battle::roll_after(Vec::new(), options, umpire)
    }

    fn roll_after(earlier: Vec<Option<Side>>, options: Options, umpire: &mut Umpire) -> Step<Battle> {
        let (size, owned) = (size_after(earlier.len(), &options), &options.collection);
        let forces =
            Sides::try_each(|side| Force::roll(size, &options, &owned.figures[side], umpire.turn_to(side, "")))?;
        let board = Board::deal(options.layout, &options.tiles(), &owned.terrain, umpire)?;
        let attacker = roll_attacker(&options, umpire)?;
        let mut battle = Battle {
            options,
            board,
            attacker,
            forces,
            earthworks: vec![],
            locked: vec![],
            phase: Phase::Deploying,
            earlier,
        };
        battle.deploy_both(umpire)?;
        Ok(battle)
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.personal.names_or(PROFILE.sides)
    }

    pub(crate) fn size(&self) -> Size {
        size_after(self.earlier.len(), &self.options)
    }

    pub(crate) fn attacker(&self) -> Side {
        self.attacker.result()
    }

    fn position(&self, side: Side) -> Position<'_> {
        Position { board: &self.board, side, attacking: side == self.attacker() }
    }

    fn deploy(&mut self, side: Side, umpire: &mut Umpire) -> Step {
        let position = Position { board: &self.board, side, attacking: side == self.attacker() };
        deploy(&mut self.forces[side], position, &self.options, umpire)
    }

    fn deploy_both(&mut self, umpire: &mut Umpire) -> Step {
        self.deploy(self.attacker(), umpire)?;
        self.deploy(self.attacker().enemy(), umpire)
    }

    /// Whether a side's flank edge and reserve turns are for it alone to know.
    pub(crate) fn hides(&self, side: Side) -> bool {
        (self.options.secret || self.options.personal.solo == Some(side)) && !self.is_over()
    }

    /// Where a unit is, leaving out its side's secrets unless they are `known`.
    pub(crate) fn whereabouts(&self, side: Side, unit: usize, known: bool) -> String {
        let force = &self.forces[side];
        match (force.units.get(unit).map_or(Post::Arrived, |unit| unit.post), force.orders.flank_edge) {
            (Post::Forward(square), _) => format!("forward, on {}", square.name()),
            (Post::Behind(square), _) => format!("behind the terrain, on {}", square.name()),
            (Post::MainLine(square), _) => format!("main line, on {}", square.name()),
            (Post::Flank, Some(edge)) if known => format!("off the {edge} flank"),
            (Post::Flank, _) => "off a flank".into(),
            (Post::Reserve(Some(turn)), _) if known => format!("in reserve, from turn {turn}"),
            (Post::Reserve(_), _) => "in reserve".into(),
            (Post::Arrived, _) => "has come on".into(),
        }
    }

    /// The side of one square on the player's table, in his own units, if he has given its size.
    pub(crate) fn square_size(&self) -> Option<f32> {
        let table = self.options.personal.table?;
        Some(f32::from((table.width / self.board.files as u16).min(table.depth / ROWS as u16)))
    }
}

impl Scenario for Battle {
    fn personal(&self) -> &Personal {
        &self.options.personal
    }

    fn status(&self) -> String {
        let battle =
            if self.options.series { format!("Battle {} of 3: ", self.earlier.len() + 1) } else { String::new() };
        match &self.phase {
            Phase::Over(_) if self.is_over() && self.options.series => self.series_verdict(),
            Phase::Over(winner) => battle + &self.verdict(*winner),
            Phase::Turn(turn) => format!("{battle}{} turn {}", self.names()[turn.side], turn.number),
            Phase::Deploying => battle + "Ready to play",
        }
    }

    fn is_untouched(&self) -> bool {
        self.phase == Phase::Deploying
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_)) && (!self.options.series || self.earlier.len() + 1 >= SERIES.len())
    }

    fn keeps_secrets(&self) -> bool {
        Side::ALL.iter().any(|&side| self.hides(side))
    }

    fn brief(&mut self, side: Side) {
        let enemy = &mut self.forces[side.enemy()];
        enemy.orders.flank_edge = None;
        for unit in enemy.units.iter_mut().filter(|unit| matches!(unit.post, Post::Reserve(_))) {
            unit.post = Post::Reserve(None);
        }
    }

    fn kit(&self) -> Kit {
        let figures = Sides::each(|side| force::figures(self.forces[side].units.iter().map(|unit| unit.arm)));
        let mut kit = Kit { figures, remark: "Each hill, wood or building covers two squares.", ..Kit::default() };
        self.board.tiles.iter().for_each(|dealt| kit.terrain.add(dealt.tile.feature.name(), 1));
        kit.terrain.add("earthwork", self.earthworks.len());
        kit
    }

    fn check(&self) -> Checked {
        self.options.check()?;
        self.board.check()?;
        let kinds = self.options.cards().len();
        for force in [&self.forces.south, &self.forces.north] {
            ensure((1..=200).contains(&force.units.len()), "a side must have 1 to 200 units")?;
            ensure(force.drawn.iter().all(|&card| usize::from(card) < kinds), "a chance card is unknown")?;
            for unit in &force.units {
                ensure((1..=12).contains(&unit.sp) && unit.lost <= unit.sp, "a unit's strength is out of range")?;
                ensure(
                    unit.post.square().is_none_or(|square| self.board.contains(square)),
                    "a unit stands off the board",
                )?;
                check_name(&unit.name)?;
            }
        }
        ensure(
            self.earthworks.iter().all(|earthwork| self.board.contains(earthwork.0)),
            "an earthwork lies off the board",
        )?;
        ensure(self.earlier.len() < SERIES.len(), "a series has only three battles")?;
        let Phase::Turn(turn) = &self.phase else { return Ok(()) };
        let known = usize::from(turn.card) < kinds
            && turn.touched.iter().all(|&unit| unit < self.forces[turn.side].units.len());
        ensure(known && (1..=999).contains(&turn.number), "the turn, its card or a unit that it touches is unknown")
    }
}
