//! Losses, and how far each side is from the end.

use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::force::{Arm, Unit, UnitId};
use crate::rules::belle_epoque::options::Switch;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::side::Side;

pub(crate) const EXHAUSTION: &str = "no unit may move toward the enemy, or follow up after close combat";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Losses {
    /// The starting SP of every unit that has been on the table.
    pub(crate) base: u32,
    pub(crate) lost: u32,
}

impl Losses {
    pub(crate) fn to_exhausted(self) -> u32 {
        self.base.div_ceil(3).max(1).saturating_sub(self.lost)
    }

    pub(crate) fn to_broken(self) -> u32 {
        self.base.div_ceil(2).max(1).saturating_sub(self.lost)
    }
}

impl BelleEpoqueGame {
    pub(crate) fn losses(&self, side: Side) -> Losses {
        let counts = |arm| arm != Arm::General || !self.options.has(Switch::GeneralUncounted);
        let units = || self.forces[side].units.iter().filter(|unit| !unit.placement.is_off_table() && counts(unit.arm));
        Losses {
            base: units().map(|unit| u32::from(unit.sp)).sum(),
            lost: units().map(|unit| u32::from(unit.lost)).sum(),
        }
    }

    pub(crate) fn is_broken(&self, side: Side) -> bool {
        self.losses(side).to_broken() == 0
    }

    pub(crate) fn has_broken_side(&self) -> bool {
        Side::ALL.iter().any(|&side| self.is_broken(side))
    }

    pub(crate) fn may_concede(&self, side: Side) -> bool {
        !self.is_broken(side.enemy())
    }

    /// "2 SP to exhausted", or "Exhausted, 3 to broken".
    pub(crate) fn outlook(&self, side: Side) -> String {
        let losses = self.losses(side);
        match (self.forces[side].exhausted, losses.to_broken()) {
            (_, 0) => "Broken".into(),
            (true, to_broken) => format!("Exhausted, {to_broken} to broken"),
            (false, _) => format!("{} SP to exhausted", losses.to_exhausted()),
        }
    }

    /// What exhaustion now forbids a side, if it is exhausted.
    pub(crate) fn restriction(&self, side: Side) -> Option<&'static str> {
        self.forces[side].exhausted.then_some(EXHAUSTION)
    }

    pub(crate) fn take_sp(&mut self, side: Side, id: UnitId, umpire: &mut Umpire) -> CommandResult {
        let was_broken = self.is_broken(side);
        let unit = self.unit_on_table_mut(side, id)?;
        require(unit.lost < unit.sp, "That unit is destroyed.")?;
        unit.lost += 1;
        self.note_strength(side, id, umpire);
        if self.is_broken(side) && !was_broken {
            umpire.announce("the army is broken");
        }
        Ok(())
    }

    pub(crate) fn give_sp(&mut self, side: Side, id: UnitId, umpire: &mut Umpire) -> CommandResult {
        let unit = self.unit_on_table_mut(side, id)?;
        require(unit.lost > 0, "That unit is at full strength.")?;
        unit.lost -= 1;
        self.note_strength(side, id, umpire);
        Ok(())
    }

    fn unit_on_table_mut(&mut self, side: Side, id: UnitId) -> CommandResult<&mut Unit> {
        self.turn_mut()?;
        let unit = self.forces[side].units.get_mut(id).ok_or_else(|| refusal("There is no such unit."))?;
        require(!unit.placement.is_off_table(), "That unit has not come on yet.")?;
        Ok(unit)
    }

    fn note_strength(&mut self, side: Side, id: UnitId, umpire: &mut Umpire) {
        let (name, unit) = (self.forces[side].name(id), &self.forces[side].units[id]);
        umpire.about_side(side, &self.turn_topic());
        match unit.sp - unit.lost {
            0 => umpire.announce(&format!("{name} is destroyed")),
            left => umpire.note(&format!("{name} has {left} SP of {}", unit.sp)),
        }
        self.review_exhaustion(side, umpire);
    }

    /// Exhaustion is for good, unless the house rules let it lift.
    pub(crate) fn review_exhaustion(&mut self, side: Side, umpire: &mut Umpire) {
        let (spent, lifts) = (self.losses(side).to_exhausted() == 0, self.options.has(Switch::ExhaustionLifts));
        match (self.forces[side].exhausted, spent) {
            (false, true) => umpire.announce(&format!("the army is exhausted: {EXHAUSTION}")),
            (true, false) if lifts => umpire.announce("the army is no longer exhausted"),
            _ => return,
        }
        self.forces[side].exhausted = spent;
    }
}
