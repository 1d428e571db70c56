//! Each side's bank of army morale points (AMP), which a house rule keeps from the enemy.

use crate::rules::dice::Umpire;
use crate::rules::journal;
use crate::rules::piquet::{PiquetGame, Switch};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::words::count;

impl PiquetGame {
    /// Whether only its owner may know how much is in a side's bank. An empty bank is no secret.
    pub(crate) fn hides_bank(&self, side: Side) -> bool {
        self.hides_scores() && self.battle.points[side] > 0
    }

    /// Follows the start of the battle. Black objectives start as their side's gain, so only a difference between the
    /// two sides' moves any AMP.
    pub(crate) fn open_the_banks(&mut self, umpire: &mut Umpire) {
        let objectives = self.battle.ground().objectives.iter();
        self.state.gains = objectives.map(|objective| objective.home.map_or(0, |_| objective.value)).collect();
        // A hand with no chips leaves its bank empty from the start.
        self.record_morale(Sides::new(1, 1), umpire);
        if !self.options.has(Switch::SettleAtEnd) {
            self.settle_objectives(umpire);
        }
        for side in Side::ALL {
            let news = format!("{} and {} AMP", count(self.armies[side].size(), "unit"), self.battle.points[side]);
            if self.hides_bank(side) { umpire.secretly_about(side, "") } else { umpire.about_side(side, "") }
                .announce(&news);
        }
    }

    /// Follows the end of the battle.
    pub(crate) fn close_the_banks(&mut self, umpire: &mut Umpire) {
        self.let_the_moment_pass();
        if self.options.has(Switch::SettleAtEnd) {
            self.settle_objectives(umpire);
        }
        for side in Side::ALL {
            let left = self.battle.points[side];
            let held = self.battle.worth_held(side);
            umpire.about_side(side, "").announce(&format!("{left} AMP left, and objectives worth {held}"));
        }
    }

    /// Takes AMP from a bank, which never goes below zero.
    pub(crate) fn charge(&mut self, side: Side, cost: u16, umpire: &mut Umpire) {
        let before = self.battle.points;
        let is_secret = self.hides_scores();
        self.battle.award(side, -before[side].min(cost.into()), is_secret, umpire);
        let left = self.battle.points[side];
        if cost > 0 && self.hides_bank(side) {
            umpire.about_side(side, "").note_action(&format!("pays {cost} AMP"));
            umpire.secretly_about(side, "").note(&format!("{left} AMP left"));
        } else if cost > 0 && left > 0 {
            umpire.about_side(side, "").note_action(&format!("pays {cost} AMP, leaving {left}"));
        }
        self.record_morale(before, umpire);
    }

    /// Moves AMP to a side from its enemy's bank, which must hold them.
    pub(super) fn take_from_enemy(&mut self, side: Side, amp: i32, umpire: &mut Umpire) {
        let before = self.battle.points;
        let is_secret = self.hides_scores();
        self.battle.award(side, amp, is_secret, umpire);
        self.battle.award(side.enemy(), -amp, is_secret, umpire);
        self.record_morale(before, umpire);
    }

    /// Records the morale of each side whose bank has emptied since it stood at `before`, or is no longer empty.
    pub(crate) fn record_morale(&self, before: Sides<i32>, umpire: &mut Umpire) {
        for side in Side::ALL.into_iter().filter(|&side| (before[side] > 0) != (self.battle.points[side] > 0)) {
            let event = journal::Event::MoraleChanged(self.morale(&self.battle, side));
            umpire.about_turn(self.battle.turn, Some(side));
            // The journal's line says what an empty bank means for play, and so has no place once play is over.
            if self.is_over() { umpire.record_unlisted(event) } else { umpire.record(event) }
        }
    }
}
