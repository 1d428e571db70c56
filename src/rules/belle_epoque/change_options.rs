//! What follows when the players change the options of a battle that is already rolled.

use super::BelleEpoqueGame;
use super::deployment::{Placement, roll_flank_edge, roll_reserve};
use super::options::Options;
use super::play::Phase;
use super::series::require_figures_for_series;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::error::{CommandResult, require};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

impl BelleEpoqueGame {
    pub(super) fn change_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        let is_allowed = self.is_untouched() || self.options.with_play_options_of(&options) == options;
        require(is_allowed, "The battle has begun, so that option is settled.")?;
        require(
            options.series || self.earlier.is_empty(),
            "The series is under way, and sets the size of each battle.",
        )?;
        if !self.options.series {
            require_figures_for_series(&options)?;
        }
        let (size, before) = (self.size(), self.clone());
        self.options = options;
        self.rolled_size = (size != self.size_to_roll()).then_some(size);
        match self.phase {
            Phase::Deploying => self.review_strengths(),
            Phase::Turn(_) => {
                for side in Side::ALL {
                    self.review_exhaustion(side, umpire.about_side(side, &self.turn_topic()));
                }
            }
            // The result stands, so there is nothing to announce.
            Phase::Over(_) => {
                for side in Side::ALL {
                    self.forces[side].exhausted |= self.losses(side).to_exhausted() == 0;
                }
            }
        }
        for side in [self.attacker(), self.attacker().enemy()].into_iter().filter(|_| before.is_untouched()) {
            // What both players have seen can be no secret.
            let is_newly_secret = self.hides(side) && !before.hides(side);
            if is_newly_secret || self.options.reserves != before.options.reserves {
                self.roll_reserves_again(side, umpire.at_stage(Stage::SetUp))?;
            }
            if is_newly_secret {
                // A player can change his own pick under cover, but the app cannot.
                let orders = &mut self.forces[side].orders;
                orders.is_flank_edge_picked &= self.options.sides_and_table.solo != Some(side);
                if !orders.is_flank_edge_picked {
                    orders.flank_edge = None;
                }
                roll_flank_edge(&mut self.forces[side], side, umpire)?;
                umpire
                    .about_side(side, "deployment")
                    .note("its secret dice are rolled afresh, since both sides saw them");
            }
        }
        Ok(())
    }

    /// Gives every unit the strength that the options now give its arm.
    pub(super) fn review_strengths(&mut self) {
        for unit in self.forces.south.units.iter_mut().chain(&mut self.forces.north.units) {
            if !unit.has_own_sp {
                unit.sp = self.options.strength_of(unit.arm);
            }
        }
        self.review_earthworks();
    }

    fn roll_reserves_again(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let force = &mut self.forces[side];
        for id in force.units_where(|unit| matches!(unit.placement, Placement::Reserve(_))) {
            force.units[id].placement = roll_reserve(self.options.reserves, side, &force.name(id), umpire)?;
        }
        Ok(())
    }
}

impl Options {
    /// These, with as much of `other` as can change once a battle has begun.
    fn with_play_options_of(&self, other: &Options) -> Options {
        let Options { secret, switches, sides_and_table, collection, .. } = other.clone();
        Options { secret, switches, sides_and_table, collection, ..self.clone() }
    }
}
