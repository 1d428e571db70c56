//! The Belle Epoque Battle Maker: infantry and guns of the later 1800s, on a board of dealt tiles.

mod board;
mod deployment;
mod force;
mod options;
mod rulebook;
#[cfg(test)]
mod set_up_tests;

pub(crate) use board::{Board, Dealt, Feature, Layout, ROWS, Square, TILE, file_letter};
pub(crate) use deployment::Post;
pub(crate) use force::{Arm, Force, Size, Unit};
pub(crate) use options::{Options, ReserveRoll, Switch};
pub(crate) use rulebook::RULEBOOK;

use super::flaw::{Checked, ensure};
use super::kit::Kit;
use super::roll::Rolled;
use super::side::{Side, Sides};
use super::umpire::{Step, Umpire};
use deployment::{Position, deploy};
use serde::{Deserialize, Serialize};

pub(crate) const SIDES: Sides<&str> = Sides::new("French", "British");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
    pub(crate) options: Options,
    pub(crate) board: Board,
    /// The die is 0 if he was chosen.
    attacker: Rolled<Side>,
    pub(crate) forces: Sides<Force>,
}

impl Battle {
    pub(crate) fn roll(options: Options, umpire: &mut Umpire) -> Step<Battle> {
        let forces = Sides::try_each(|side| Force::roll(&options, umpire.turn_to(side, "")))?;
        let board = Board::deal(options.layout, options.tiles(), umpire)?;
        let attacker = match options.attacker {
            Some(side) => Rolled(0, side),
            None => {
                let (die, index) = umpire.about("").toss("attacker", ["the south side", "the north side"])?;
                Rolled(die, Side::ALL[index])
            }
        };
        umpire.turn_to(attacker.result(), "").note("attacking");
        let mut battle = Battle { options, board, attacker, forces };
        battle.deploy(battle.attacker(), umpire)?;
        battle.deploy(battle.attacker().enemy(), umpire)?;
        Ok(battle)
    }

    pub(crate) fn attacker(&self) -> Side {
        self.attacker.result()
    }

    fn deploy(&mut self, side: Side, umpire: &mut Umpire) -> Step {
        let position = Position { board: &self.board, side, attacking: side == self.attacker() };
        deploy(&mut self.forces[side], position, &self.options, umpire)
    }

    /// Whether the flank edge and the reserves' turns are for their owners alone.
    pub(crate) fn keeps_secrets(&self) -> bool {
        self.options.secret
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

    /// The side with fewer strength points, and the faces of earthworks that the difference buys.
    pub(crate) fn earthworks_allowed(&self) -> Option<(Side, usize)> {
        let totals = Sides::each(|side| self.forces[side].total_sp());
        totals.greater().map(|side| (side.enemy(), totals.south.abs_diff(totals.north) as usize))
    }

    pub(crate) fn kit(&self) -> Kit {
        let mut kit = Kit { remark: "Each terrain piece covers two squares.", ..Kit::default() };
        for side in Side::ALL {
            Arm::ALL.into_iter().for_each(|arm| kit.figures[side].add(arm.figures(), self.forces[side].number_of(arm)));
        }
        self.board.tiles.iter().for_each(|dealt| kit.terrain.add(dealt.tile.feature.name(), 1));
        kit
    }

    pub(crate) fn check(&self) -> Checked {
        self.options.check()?;
        self.board.check()?;
        for force in [&self.forces.south, &self.forces.north] {
            ensure((1..=200).contains(&force.units.len()), "a side must have 1 to 200 units")?;
            for unit in &force.units {
                ensure((1..=12).contains(&unit.sp) && unit.lost <= unit.sp, "a unit's strength is out of range")?;
                let on_board = unit.post.square().is_none_or(|square| self.board.contains(square));
                ensure(on_board, "a unit stands off the board")?;
            }
        }
        Ok(())
    }
}
