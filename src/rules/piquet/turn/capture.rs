//! Taking objectives, and the end of the game.

use crate::rules::battle::{Ending, Outcome};
use crate::rules::dice::Umpire;
use crate::rules::piquet::options::Switch;
use crate::rules::piquet::{Event, PiquetGame};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Objective, ObjectiveId};
use crate::rules::words::capital;

impl PiquetGame {
    /// Follows a side's taking of an objective. The enemy first hands back what he gained by it, so that only the last
    /// holder profits, and then pays its value as far as his bank holds it.
    pub(crate) fn pay_for_capture(&mut self, id: ObjectiveId, side: Side, umpire: &mut Umpire) {
        self.let_the_moment_pass();
        let mut news = format!("takes {}", self.table().site(id));
        let value = self.battle.ground().objectives.get(id).map_or(0, |objective| objective.value);
        let mut moved = 0;
        if let Some(gain) = self.state.gains.get_mut(id.index()).filter(|_| !self.options.has(Switch::SettleAtEnd)) {
            let bank = self.battle.points[side.enemy()];
            let returned = bank.min((*gain).into());
            *gain = (bank - returned).min(value.into()) as u8;
            moved = returned + i32::from(*gain);
            news += &format!(", and {moved} AMP with it");
        }
        umpire.about_turn(self.battle.turn, Some(side)).note_action(&news);
        umpire.amend(|entry| entry.notable = true);
        self.take_from_enemy(side, moved, umpire);
    }

    /// Pays for all that is held at once, which leaves only the difference to move.
    pub(super) fn settle_objectives(&mut self, umpire: &mut Umpire) {
        let held = Sides::each(|side| self.battle.worth_held(side));
        if let Some(side) = held.greater() {
            let moved = (held[side] - held[side.enemy()]).min(self.battle.points[side.enemy()]);
            umpire.about_side(side, "").record_own(&Event::ObjectivesSettled(moved));
            self.take_from_enemy(side, moved, umpire);
        }
    }

    /// "Verraco, worth 7 (moves 14 AMP)", where taking it now moves more than its value.
    pub(crate) fn objective_label(&self, id: ObjectiveId) -> Option<String> {
        let value = u16::from(self.battle.ground().objectives.get(id)?.value);
        let label = format!("{}, worth {value}", capital(&self.table().site(id)));
        Some(match self.state.gains.get(id.index()) {
            Some(&gain) if gain > 0 && !self.options.has(Switch::SettleAtEnd) => {
                format!("{label} (moves {} AMP)", value + u16::from(gain))
            }
            _ => label,
        })
    }

    /// What taking an objective does to the banks, in a sentence.
    pub(crate) fn stakes(&self, objective: &Objective) -> String {
        let value = objective.value;
        match objective.home {
            _ if self.options.has(Switch::SettleAtEnd) => {
                format!("Whoever holds it at the end takes {value} army morale points (AMP) from the enemy.")
            }
            Some(home) => format!(
                "It starts as a {} gain of {value} army morale points (AMP). Taking it undoes that and gains as much \
                 again, so {} AMP change hands.",
                self.names()[home],
                2 * value
            ),
            None => format!(
                "Taking it wins {value} army morale points (AMP) from the enemy, and any that he had won by it."
            ),
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome, umpire: &mut Umpire) {
        self.battle.end(outcome, umpire);
        self.close_the_banks(umpire);
    }

    /// Ends the game if a side's roster has no unit left.
    pub(crate) fn end_if_destroyed(&mut self, umpire: &mut Umpire) {
        let forces = &self.battle.forces;
        let is_destroyed =
            Sides::each(|side| self.uses_roster(side) && forces[side].units_lost() == forces[side].units.len());
        if self.in_play().is_some() && (is_destroyed.south || is_destroyed.north) {
            let winner = Side::ALL.into_iter().find(|&side| !is_destroyed[side]);
            self.end(Outcome { winner, ending: Ending::Broken }, umpire);
        }
    }
}
