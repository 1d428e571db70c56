//! Taking objectives, and the end of the game.

use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::piquet::options::Switch;
use crate::rules::piquet::{Phase, PiquetGame};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Objective, ObjectiveId};
use crate::rules::words::capital;

impl PiquetGame {
    pub(crate) fn holder(&self, objective: ObjectiveId) -> Option<Side> {
        match self.state.holders.get(objective) {
            Some(holder) => holder.map(|(side, _)| side),
            None => self.table.ground.objectives.get(objective)?.home,
        }
    }

    /// The value of the objectives that each side holds.
    pub(crate) fn objectives_held(&self) -> Sides<u16> {
        let objectives = || self.table.ground.objectives.iter_enumerated();
        Sides::each(|side| {
            objectives()
                .filter(|(id, _)| self.holder(*id) == Some(side))
                .map(|(_, objective)| u16::from(objective.value))
                .sum()
        })
    }

    /// Moves AMP to a side from its enemy's bank, as far as that holds them. Gives how many moved.
    fn take_from_enemy(&mut self, side: Side, amount: u16) -> u16 {
        let amp = &mut self.state.amp;
        let moved = amount.min(amp[side.enemy()]);
        (amp[side], amp[side.enemy()]) = (amp[side].saturating_add(moved), amp[side.enemy()] - moved);
        moved
    }

    /// The enemy first hands back what he gained by it, so that only the last holder profits.
    pub(crate) fn capture(&mut self, id: ObjectiveId, side: Side, umpire: &mut Umpire) -> CommandResult {
        let held = self.play_mut()?.holders.get(id).copied();
        let (Some(held), Some(objective)) = (held, self.table.ground.objectives.get(id).copied()) else {
            return refuse("There is no such objective.");
        };
        require(self.holder(id) != Some(side), "That side holds it already.")?;
        let (mut news, before) = (format!("takes {}", self.table.site(id)), self.state.amp);
        let mut gained = 0;
        if !self.options.has(Switch::SettleAtEnd) {
            let returned = self.take_from_enemy(side, held.map_or(0, |(_, gained)| gained));
            gained = self.take_from_enemy(side, objective.value.into());
            news += &format!(", and {} AMP with it", returned + gained);
        }
        self.state.holders[id] = Some((side, gained));
        umpire.about_side(side, &self.turn_topic()).announce(&news);
        self.announce_empty_banks(before, umpire);
        Ok(())
    }

    /// Pays for all that is held at once, which leaves only the difference to move.
    pub(crate) fn settle_objectives(&mut self, umpire: &mut Umpire) {
        let held = self.objectives_held();
        if let Some(side) = held.greater() {
            let before = self.state.amp;
            let moved = self.take_from_enemy(side, held.south.abs_diff(held.north));
            umpire.about_side(side, "").announce(&format!("takes {moved} AMP as the objectives are settled"));
            self.announce_empty_banks(before, umpire);
        }
    }

    /// "Verraco, worth 7 (moves 14 AMP)", where taking it now moves more than its value.
    pub(crate) fn objective_label(&self, id: ObjectiveId) -> Option<String> {
        let value = u16::from(self.table.ground.objectives.get(id)?.value);
        let label = format!("{}, worth {value}", capital(&self.table.site(id)));
        Some(match self.state.holders.get(id) {
            Some(Some((_, gained @ 1..))) if !self.options.has(Switch::SettleAtEnd) => {
                format!("{label} (moves {} AMP)", value + gained)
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

    pub(crate) fn end(&mut self, winner: Option<Side>, umpire: &mut Umpire) -> CommandResult {
        self.play_mut()?;
        self.phase = Phase::Over(winner);
        if self.options.has(Switch::SettleAtEnd) {
            self.settle_objectives(umpire);
        }
        let held = self.objectives_held();
        umpire.about("").announce(&self.verdict(winner));
        for side in Side::ALL {
            umpire
                .about_side(side, "")
                .announce(&format!("{} AMP left, and objectives worth {}", self.state.amp[side], held[side]));
        }
        Ok(())
    }

    /// The post names no victory condition, so a game that is simply stopped has no winner.
    pub(crate) fn verdict(&self, winner: Option<Side>) -> String {
        let ending = winner.map_or("Stopped".into(), |side| format!("{} victory", self.names()[side]));
        format!("{ending} on turn {}", self.state.turn)
    }
}
