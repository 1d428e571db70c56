//! Which of the player's own things take the place of rolled ones.

use super::{Belonging, BelongingId, Belongings};
use crate::rules::army::ArmyList;
use crate::rules::error::CheckResult;
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

/// Each is a copy, so that a game or a set of options is whole on another device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Picks {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) armies: Sides<Option<ArmyList>>,
}

impl Picks {
    pub(crate) fn belongings(&self) -> Vec<Belonging> {
        Side::ALL.into_iter().filter_map(|side| self.armies[side].clone()).map(Belonging::Army).collect()
    }

    /// Brings each copy up to date, if the player has what it is a copy of.
    pub(super) fn renew(&mut self, belongings: &Belongings) {
        for army in self.armies.south.iter_mut().chain(&mut self.armies.north) {
            if let Some(own) = belongings.army(army.id) {
                army.clone_from(own);
            }
        }
    }

    pub(crate) fn forget(&mut self, id: BelongingId) {
        Side::ALL.into_iter().for_each(|side| _ = self.armies[side].take_if(|army| army.id == id));
    }

    pub(crate) fn army_ids(&self) -> Sides<Option<BelongingId>> {
        Sides::each(|side| self.armies[side].as_ref().map(|army| army.id))
    }

    pub(crate) fn check(&self) -> CheckResult {
        self.armies.south.iter().chain(&self.armies.north).try_for_each(ArmyList::check)
    }
}
