//! Each side's bank of army morale points (AMP), which a house rule keeps from the enemy.

use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::piquet::PiquetGame;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};

impl PiquetGame {
    /// Whether only its owner may know how much is in a side's bank. An empty bank is no secret.
    pub(crate) fn hides_bank(&self, side: Side) -> bool {
        self.hides_scores() && self.state.amp[side] > 0
    }

    /// Takes AMP from a bank, which never goes below zero.
    pub(crate) fn charge(&mut self, side: Side, cost: u16, umpire: &mut Umpire) -> CommandResult {
        let before = self.play_mut()?.amp;
        let left = before[side].saturating_sub(cost);
        self.state.amp[side] = left;
        if cost > 0 && self.hides_bank(side) {
            umpire.about_side(side, "").note(&format!("pays {cost} AMP"));
            umpire.secretly_about(side, "").note(&format!("{left} AMP left"));
        } else if cost > 0 && left > 0 {
            umpire.about_side(side, "").note(&format!("pays {cost} AMP, leaving {left}"));
        }
        self.announce_empty_banks(before, umpire);
        Ok(())
    }

    pub(crate) fn announce_empty_banks(&self, before: Sides<u16>, umpire: &mut Umpire) {
        let is_emptied = |&side: &Side| before[side] > 0 && self.state.amp[side] == 0 && self.in_play().is_some();
        for side in Side::ALL.into_iter().filter(is_emptied) {
            umpire.about_side(side, &self.turn_topic()).announce(
                "army morale is down to 0: no more challenges or rallies, and it tests on its Army Morale cards",
            );
        }
    }
}
