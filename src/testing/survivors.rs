//! The units that could fight again with no rest at all, for the tests of each system's roll call.

use crate::rules::army::{ArmyList, Rank};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

pub(crate) trait Survivors: Scenario {
    fn survivors(&self, side: Side) -> ArmyList {
        let mut call = self.roll_call(side);
        call.retain(&|unit| unit.strength_left() > 0);
        for (listed, unit) in call.army.formations.iter_mut().flat_map(|it| &mut it.units).zip(&call.units) {
            if listed.points().is_some() {
                listed.set_points(unit.strength_left());
            }
        }
        call.army.formations.retain(|formation| formation.rank == Rank::Division || !formation.units.is_empty());
        call.army
    }
}

impl<G: Scenario + ?Sized> Survivors for G {}
