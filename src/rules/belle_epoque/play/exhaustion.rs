//! Losses, and how far each side is from the end.

use crate::rules::army::TroopType;
use crate::rules::battle::{Battle, Force, Morale};
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::options::Switch;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::journal::Event;
use crate::rules::side::Side;

pub(crate) const EXHAUSTION: &str = "no unit may move toward the enemy, or follow up after close combat";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Losses {
    /// The starting SP of every unit that has been on the table.
    pub(crate) base: u32,
    pub(crate) lost: u32,
}

impl Losses {
    pub(crate) fn of(force: &Force, counts_general: bool) -> Losses {
        let mut losses = Losses { base: 0, lost: 0 };
        for unit in &force.units {
            if !unit.state.is_awaited() && (counts_general || unit.arm != TroopType::General) {
                losses.base += u32::from(unit.strength);
                losses.lost += u32::from(unit.state.lost);
            }
        }
        losses
    }

    pub(crate) fn to_exhausted(self) -> u32 {
        self.base.div_ceil(3).max(1).saturating_sub(self.lost)
    }

    pub(crate) fn to_broken(self) -> u32 {
        self.base.div_ceil(2).max(1).saturating_sub(self.lost)
    }

    pub(crate) fn morale(self) -> Morale {
        match (self.to_exhausted(), self.to_broken()) {
            (_, 0) => Morale::Broken,
            (0, _) => Morale::Exhausted,
            _ => Morale::Steady,
        }
    }
}

impl BelleEpoqueGame {
    pub(crate) fn losses_in(&self, battle: &Battle, side: Side) -> Losses {
        Losses::of(&battle.forces[side], !self.options.has(Switch::GeneralUncounted))
    }

    pub(crate) fn losses(&self, side: Side) -> Losses {
        self.losses_in(&self.battle, side)
    }

    pub(crate) fn is_exhausted(&self, side: Side) -> bool {
        self.setup.armies[side].morale != Morale::Steady
    }

    pub(crate) fn is_broken(&self, side: Side) -> bool {
        self.losses(side).to_broken() == 0
    }

    pub(crate) fn has_broken_side(&self) -> bool {
        Side::ALL.iter().any(|&side| self.is_broken(side))
    }

    pub(crate) fn may_agree_draw(&self) -> bool {
        self.turn.is_some() && Side::ALL.iter().all(|&side| self.is_exhausted(side)) && !self.has_broken_side()
    }

    /// "2 SP to exhausted", or "Exhausted, 3 to broken".
    pub(crate) fn outlook(&self, side: Side) -> String {
        let losses = self.losses(side);
        match (self.is_exhausted(side), losses.to_broken()) {
            (_, 0) => "Broken".into(),
            (true, to_broken) => format!("Exhausted, {to_broken} to broken"),
            (false, _) => format!("{} SP to exhausted", losses.to_exhausted()),
        }
    }

    /// What exhaustion now forbids a side, if it is exhausted.
    pub(crate) fn restriction(&self, side: Side) -> Option<&'static str> {
        self.is_exhausted(side).then_some(EXHAUSTION)
    }

    /// The morale that a side's losses give it, where exhaustion is for good.
    pub(crate) fn lasting_morale(&self, side: Side) -> Morale {
        match self.losses(side).morale() {
            Morale::Steady if self.is_exhausted(side) => Morale::Exhausted,
            morale => morale,
        }
    }

    /// Brings a side's morale into line with its losses. Exhaustion is for good, unless the house rules let it lift.
    pub(crate) fn review_morale(&mut self, side: Side, umpire: &mut Umpire) {
        let by_losses = self.losses(side).morale();
        let morale = if self.options.has(Switch::ExhaustionLifts) { by_losses } else { self.lasting_morale(side) };
        self.setup.armies[side].stays_exhausted |= morale != by_losses;
        self.set_morale(side, morale, umpire);
    }

    /// A loss that is given back as a mistake takes with it any exhaustion that it caused.
    pub(crate) fn correct_morale(&mut self, side: Side, umpire: &mut Umpire) {
        if self.losses(side).to_exhausted() == 1 && !self.setup.armies[side].stays_exhausted {
            self.set_morale(side, Morale::Steady, umpire);
        } else {
            self.review_morale(side, umpire);
        }
    }

    fn set_morale(&mut self, side: Side, morale: Morale, umpire: &mut Umpire) {
        let army = &mut self.setup.armies[side];
        let before = std::mem::replace(&mut army.morale, morale);
        army.stays_exhausted &= morale != Morale::Steady;
        umpire.about_turn(self.battle.turn, Some(side));
        match (before, morale) {
            _ if before == morale => {}
            // The players already know that the army is exhausted.
            (Morale::Broken, Morale::Exhausted) => umpire.record_unlisted(Event::MoraleChanged(morale)),
            _ => umpire.record(Event::MoraleChanged(morale)),
        }
    }

    pub(crate) fn lift_exhaustion(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.turn_mut()?;
        require(self.losses(side).to_exhausted() > 0, "It has still lost a third. Give back its SP first.")?;
        self.set_morale(side, Morale::Steady, umpire);
        Ok(())
    }
}
