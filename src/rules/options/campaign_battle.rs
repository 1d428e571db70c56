//! What a game knows of the campaign that it was rolled for.

use crate::rules::army::Temperament;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// Names one battle of one campaign, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct BattleKey {
    /// The campaign's seed, which it keeps when it is imported under another id.
    pub(crate) campaign: u32,
    /// How many of the campaign's battles came before this one.
    pub(crate) number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CampaignBattle {
    pub(crate) key: BattleKey,
    /// The index of the place where it is fought.
    pub(crate) place: usize,
    /// `None` leaves that to the system's own rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) attacker: Option<Side>,
    /// The temperament that the solo general has had in the campaign so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) temperament: Option<Temperament>,
}
