//! What an owner may change in the deployment that the app made for him.

use super::{Earthwork, Placement};
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::board::Square;
use crate::rules::belle_epoque::force::{Arm, UnitId};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::geometry::Edge;
use crate::rules::set::include;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DeploymentChoice {
    /// Two units change places.
    Swap {
        unit: UnitId,
        other: UnitId,
    },
    /// A unit takes another square that its placement allows.
    Shift {
        unit: UnitId,
        square: Square,
    },
    /// Whether a unit stands behind a tile.
    Behind {
        tile: PieceId,
        wanted: bool,
    },
    FlankEdge(Edge),
    Earthwork {
        earthwork: Earthwork,
        dug: bool,
    },
    /// Spends all that is left, beginning with the fronts of the foremost units.
    DigIn,
}

impl BelleEpoqueGame {
    /// The tiles that a side holds and could have a unit behind, and whether it wants one there.
    pub(crate) fn behind_choices(&self, side: Side) -> Vec<(PieceId, bool)> {
        let (ground, orders) = (self.ground(side), &self.forces[side].orders);
        let with_room = ground.held(orders).into_iter().filter(|&tile| !ground.behind(tile).is_empty());
        with_room.map(|tile| (tile, !orders.nobody_behind.contains(&tile))).collect()
    }

    /// The units of the same arm that one could change places with.
    pub(crate) fn swaps(&self, side: Side, index: UnitId) -> Vec<UnitId> {
        let units = &self.forces[side].units;
        let Some(unit) = units.get(index) else { return Vec::new() };
        let differs = |placement: Placement| {
            placement.square().is_some()
                || std::mem::discriminant(&placement) != std::mem::discriminant(&unit.placement)
        };
        units
            .indices()
            .filter(|&other| other != index && units[other].arm.is_like(unit.arm) && differs(units[other].placement))
            .collect()
    }

    /// The free squares that would do as well as a unit's own.
    pub(crate) fn shifts(&self, side: Side, index: UnitId) -> Vec<Square> {
        let (ground, force) = (self.ground(side), &self.forces[side]);
        let Some(unit) = force.units.get(index) else { return Vec::new() };
        let around = |square, squares: &dyn Fn(PieceId) -> Vec<Square>| {
            ground
                .held(&force.orders)
                .into_iter()
                .map(squares)
                .find(|squares| squares.contains(&square))
                .unwrap_or_default()
        };
        let mut squares = match unit.placement {
            Placement::MainLine(own) if unit.arm == Arm::General => {
                return ground.back_row()[..2].iter().copied().filter(|&square| square != own).collect();
            }
            Placement::MainLine(own) => ground
                .back_row()
                .into_iter()
                .filter(|&square| ground.is_covered(square) || !ground.is_covered(own))
                .collect(),
            Placement::Forward(own) => around(own, &|tile| ground.on(tile)),
            Placement::Behind(own) => around(own, &|tile| ground.behind(tile)),
            Placement::Flank | Placement::Reserve(_) | Placement::Arrived => Vec::new(),
        };
        squares.retain(|&square| {
            force.units.iter().all(|other| other.arm == Arm::General || other.placement.square() != Some(square))
        });
        squares
    }

    pub(crate) fn describe_choice(&self, side: Side, choice: DeploymentChoice) -> String {
        let force = &self.forces[side];
        match choice {
            DeploymentChoice::Swap { unit, other } => format!("Swap {} and {}", force.name(unit), force.name(other)),
            DeploymentChoice::Shift { unit, square } => format!("Move {} to {}", force.name(unit), square.name()),
            DeploymentChoice::Behind { tile, wanted } => {
                let piece = self.board.tiles.get(tile).map_or(String::new(), |placed| placed.name());
                format!("{} behind the {piece}", if wanted { "A unit" } else { "Nobody" })
            }
            DeploymentChoice::FlankEdge(_) => "Settle the flank edge".into(),
            DeploymentChoice::Earthwork { earthwork: Earthwork { square, face }, dug } => {
                format!("{} the {face} face of {}", if dug { "Dig" } else { "Level" }, square.name())
            }
            DeploymentChoice::DigIn => "Dig in the foremost units".into(),
        }
    }

    pub(crate) fn choose(&mut self, side: Side, choice: DeploymentChoice, umpire: &mut Umpire) -> CommandResult {
        match choice {
            DeploymentChoice::Swap { unit, other } => {
                require(
                    self.swaps(side, unit).contains(&other),
                    "Only units of one arm, in different places, can swap.",
                )?;
                let units = &mut self.forces[side].units;
                (units[unit].placement, units[other].placement) = (units[other].placement, units[unit].placement);
            }
            DeploymentChoice::Shift { unit, square } => {
                require(self.shifts(side, unit).contains(&square), "That unit cannot deploy on that square.")?;
                if let Placement::Forward(own) | Placement::Behind(own) | Placement::MainLine(own) =
                    &mut self.forces[side].units[unit].placement
                {
                    *own = square;
                }
            }
            DeploymentChoice::Behind { tile, wanted } => {
                require(self.behind_choices(side).contains(&(tile, !wanted)), "That is not a choice for this side.")?;
                include(&mut self.forces[side].orders.nobody_behind, tile, !wanted);
                self.deploy(side, umpire)?;
            }
            DeploymentChoice::FlankEdge(edge) => {
                let own = &mut self.forces[side].orders.flank_edge;
                require(
                    own.is_some() && matches!(edge, Edge::West | Edge::East),
                    "Only the attacker has a flank, on a side edge.",
                )?;
                *own = Some(edge);
                self.forces[side].orders.is_flank_edge_picked = true;
                umpire.secretly_about(side, "deployment").note(&format!("the flank force waits off the {edge} edge"));
            }
            DeploymentChoice::Earthwork { earthwork, dug: true } => self.dig(side, earthwork)?,
            DeploymentChoice::Earthwork { earthwork, dug: false } => self.fill_in(side, earthwork)?,
            DeploymentChoice::DigIn => {
                require(self.earthworks_left(side) > 0, "This side has no earthworks to buy.")?;
                self.dig_in(side, umpire);
            }
        }
        Ok(())
    }
}
