//! The numbers of the rules between battles. No post has such rules, so all of them are stand-ins.

use crate::rules::error::{CheckResult, ensure};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut, RangeInclusive};

terms! {
    enum StandIn {
        Rally: "A lost unit rejoins at half strength",
        Depot: "Failing that, it misses one battle and comes back whole",
        Refit: "A worn unit makes up its strength",
        Concession: "An army that conceded early adds to those rolls",
        Promotion: "A unit that stood out gains a grade",
        WinnersReplacement: "The winner raises a new unit for one that is gone",
        LosersReplacement: "The loser does, or either side after a draw",
        Wound: "A commander who was hit recovers",
        Confidence: "A beaten commander keeps his command",
    }
}

/// The number of each [`StandIn`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StandIns([u8; StandIn::ALL.len()]);

impl Default for StandIns {
    /// The loser falls back on his depots, and so is quicker to replace units. That keeps a winner from running away.
    fn default() -> StandIns {
        StandIns([5, 3, 4, 2, 4, 5, 3, 3, 2])
    }
}

impl StandIn {
    /// Each but the concession's is the least that a D6 must come to, so 7 is never without a bonus.
    pub(crate) fn range(self) -> RangeInclusive<u8> {
        if self == StandIn::Concession { 0..=5 } else { 1..=7 }
    }

    /// "4+", or "+2".
    pub(crate) fn say(self, number: u8) -> String {
        if self == StandIn::Concession { format!("+{number}") } else { format!("{number}+") }
    }
}

impl StandIns {
    pub(super) fn check(self) -> CheckResult {
        let is_in_range = |rule: StandIn| rule.range().contains(&self[rule]);
        ensure(StandIn::ALL.into_iter().all(is_in_range), "a roll between battles is out of range")
    }
}

impl Index<StandIn> for StandIns {
    type Output = u8;

    fn index(&self, rule: StandIn) -> &u8 {
        &self.0[rule as usize]
    }
}

impl IndexMut<StandIn> for StandIns {
    fn index_mut(&mut self, rule: StandIn) -> &mut u8 {
        &mut self.0[rule as usize]
    }
}
