//! What an owner may change in the deployment that the app made for him.

use super::{Earthwork, Placement};
use crate::rules::army::TroopType;
use crate::rules::battle::UnitId;
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::units::are_of_one_arm;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::geometry::Edge;
use crate::rules::set::include;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::rules::terrain::board::Square;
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
        let ground = self.ground(side);
        let orders = &self.setup.armies[side].orders;
        let with_room = ground.held(orders).into_iter().filter(|&tile| !ground.behind(tile).is_empty());
        with_room.map(|tile| (tile, !orders.nobody_behind.contains(&tile))).collect()
    }

    /// The units of the same arm that one could change places with.
    pub(crate) fn swaps(&self, id: UnitId) -> Vec<UnitId> {
        let Some(unit) = self.battle.unit(id) else { return Vec::new() };
        let own = std::mem::discriminant(&self.placement(id));
        let differs = |placement: Placement| placement.square().is_some() || std::mem::discriminant(&placement) != own;
        self.force(id.side())
            .ids_where(|other| other.id != id && are_of_one_arm(unit, other) && differs(self.placement(other.id)))
    }

    /// The free squares that would do as well as a unit's own.
    pub(crate) fn shifts(&self, id: UnitId) -> Vec<Square> {
        let Some(unit) = self.battle.unit(id) else { return Vec::new() };
        let ground = self.ground(id.side());
        let held = ground.held(&self.setup.armies[id.side()].orders);
        let around = |square, squares: &dyn Fn(PieceId) -> Vec<Square>| {
            held.iter().map(|&tile| squares(tile)).find(|squares| squares.contains(&square)).unwrap_or_default()
        };
        let mut squares = match self.placement(id) {
            Placement::MainLine(own) if unit.arm == TroopType::General => {
                return ground.back_row()[..2].iter().copied().filter(|&square| square != own).collect();
            }
            Placement::MainLine(own) => ground
                .back_row()
                .into_iter()
                .filter(|&square| ground.is_covered(square) || !ground.is_covered(own))
                .collect(),
            Placement::Forward(own) => around(own, &|tile| ground.on(tile)),
            Placement::Behind(own) => around(own, &|tile| ground.behind(tile)),
            Placement::Flank | Placement::Reserve(_) => Vec::new(),
        };
        let troops = self.force(id.side()).ids_where(|other| other.arm != TroopType::General);
        squares.retain(|&square| troops.iter().all(|&other| self.placement(other).square() != Some(square)));
        squares
    }

    pub(crate) fn describe_choice(&self, choice: DeploymentChoice) -> String {
        match choice {
            DeploymentChoice::Swap { unit, other } => format!("Swap {} and {}", self.name(unit), self.name(other)),
            DeploymentChoice::Shift { unit, square } => format!("Move {} to {}", self.name(unit), square.name()),
            DeploymentChoice::Behind { tile, wanted } => {
                let piece = self.board().tiles.get(tile).map_or(String::new(), |placed| placed.name());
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
                let is_allowed = unit.side() == side && self.swaps(unit).contains(&other);
                require(is_allowed, "Only units of one arm, in different places, can swap.")?;
                let own = self.placement(unit);
                self.place(unit, self.placement(other));
                self.place(other, own);
            }
            DeploymentChoice::Shift { unit, square } => {
                let is_allowed = unit.side() == side && self.shifts(unit).contains(&square);
                require(is_allowed, "That unit cannot deploy on that square.")?;
                if let Some(Placement::Forward(own) | Placement::Behind(own) | Placement::MainLine(own)) =
                    self.setup.armies[side].placements.get_mut(unit)
                {
                    *own = square;
                }
            }
            DeploymentChoice::Behind { tile, wanted } => {
                require(self.behind_choices(side).contains(&(tile, !wanted)), "That is not a choice for this side.")?;
                include(&mut self.setup.armies[side].orders.nobody_behind, tile, !wanted);
                self.deploy(side, umpire)?;
            }
            DeploymentChoice::FlankEdge(edge) => {
                let own = &mut self.setup.armies[side].orders.flank_edge;
                require(
                    own.is_some() && matches!(edge, Edge::West | Edge::East),
                    "Only the attacker has a flank, on a side edge.",
                )?;
                *own = Some(edge);
                self.setup.armies[side].orders.is_flank_edge_picked = true;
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
