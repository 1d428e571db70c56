//! What follows when the players change the options of a battle that is already rolled.

use super::deployment::{Placement, roll_flank_edge, roll_reserve};
use super::options::Options;
use super::series::require_figures_for_series;
use super::{BelleEpoqueGame, UnitKind};
use crate::rules::battle::BattleStage;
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
        let before = self.clone();
        self.options = options;
        match self.battle.stage() {
            BattleStage::SetUp => self.review_strengths(),
            BattleStage::Fighting => Side::ALL.into_iter().for_each(|side| self.review_morale(side, umpire)),
            // The result stands, so there is nothing to announce.
            BattleStage::Decided => {
                for side in Side::ALL {
                    self.setup.armies[side].morale = self.lasting_morale(side);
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
                let orders = &mut self.setup.armies[side].orders;
                orders.is_flank_edge_picked &= self.options.sides_and_table.solo != Some(side);
                if !orders.is_flank_edge_picked {
                    orders.flank_edge = None;
                }
                roll_flank_edge(&mut self.setup.armies[side], side, umpire)?;
                umpire
                    .about_side(side, "deployment")
                    .note("its secret dice are rolled afresh, since both sides saw them");
            }
        }
        Ok(())
    }

    /// Gives every unit the strength that the options now give its arm.
    pub(super) fn review_strengths(&mut self) {
        for side in Side::ALL {
            let own = &self.setup.armies[side].own_strength;
            for unit in self.battle.forces[side].units.iter_mut().filter(|unit| !own.contains(&unit.id)) {
                unit.strength = self.options.strength_of(UnitKind::of(unit));
            }
        }
        self.review_earthworks();
    }

    fn roll_reserves_again(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for id in self.force(side).ids_where(|unit| matches!(self.placement(unit.id), Placement::Reserve(_))) {
            let placement = roll_reserve(self.options.reserves, side, &self.name(id), umpire)?;
            self.place(id, placement);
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
