//! The journal as formats 1 and 2 wrote it: English, with a few "deeds" beside it in format 2.

use crate::rules::geometry::Stand;
use crate::rules::journal::{FallenDie, Moment, PageKind};
use crate::rules::side::{Side, Sides};
use serde::Deserialize;
use serde_json::Value;
use serde_tuple::Deserialize_tuple;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct OldPage {
    pub(super) title: String,
    #[serde(rename = "mark")]
    pub(super) kind: PageKind,
    pub(super) entries: Vec<OldEntry>,
    /// Format 1 has none.
    pub(super) deeds: Vec<Deed>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct OldEntry {
    pub(super) side: Option<Side>,
    pub(super) topic: String,
    pub(super) text: String,
    pub(super) dice: Vec<FallenDie>,
    pub(super) working: String,
    pub(super) outcome: String,
    pub(super) typed: bool,
    pub(super) secret: bool,
    pub(super) notable: bool,
}

/// What a tap did to the battle. A deed that changes something holds what was there before.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) enum Deed {
    Opened,
    Turn(u16),
    Scored(Sides<i32>),
    Moved(OldCounter, Option<Stand>),
    /// The strength that it had left, and its status.
    Fared(OldCounter, (u8, String)),
    Taken(usize, Option<Side>),
    /// The page's one entry is the note on this turn. With no entry, the turn has none.
    Noted(Moment),
    /// A battle of a series as it ended, as an old game.
    Fought(Value),
}

/// Each system numbered its own groups and units.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize_tuple)]
pub(super) struct OldCounter {
    pub(super) side: Side,
    pub(super) group: usize,
    pub(super) unit: usize,
}
