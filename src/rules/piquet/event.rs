//! What happens in a game of Piquet that happens in no other system. `report` has the words.

use super::army::{Health, OfficerId};
use super::cards::Card;
use super::combat::Verdict;
use crate::rules::battle::UnitId;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

/// A test names its own side. Every other event is of the side that its entry is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    CardTurned(Card),
    Tested(Tested),
    OfficerHit(OfficerId, Health),
    /// The command group with this index failed its army morale test.
    MoraleFailed(usize),
    /// The side took so many AMP from its enemy, for all the objectives that it holds.
    ObjectivesSettled(i32),
}

/// A test from the reference sheet, and how it came out. A unit that is on no roster has no id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tested {
    pub(crate) side: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) own: Option<UnitId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) enemy: Option<UnitId>,
    pub(crate) verdict: Verdict,
}
