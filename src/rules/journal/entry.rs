//! One line of the journal.

use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// A die as it fell. Saved as `[sides, face]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct FallenDie {
    pub(crate) sides: u8,
    pub(crate) face: u8,
}

/// One roll, draw or fact.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) side: Option<Side>,
    /// The table, group or unit concerned.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) topic: String,
    pub(crate) text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dice: Vec<FallenDie>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) working: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) outcome: String,
    /// A player rolled it on the table.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) typed: bool,
    /// Only `side` may read it, for as long as the game keeps secrets.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) secret: bool,
    /// Part of the story, and so of the battle report.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) notable: bool,
}

impl Entry {
    /// "French, West", or as much of it as there is.
    pub(crate) fn subject(&self, names: Sides<&str>) -> String {
        joined(&[self.side.map_or("", |side| names[side]), &self.topic], ", ")
    }

    /// "French, West: commander, D6 4, −1 for cavalry = 3, average".
    #[cfg(test)]
    pub(crate) fn line(&self, names: Sides<&str>) -> String {
        let dice: Vec<String> = self.dice.iter().map(|FallenDie { sides, face }| format!("D{sides} {face}")).collect();
        let body = joined(&[&self.text, &dice.join(" and "), &self.working, &self.outcome], ", ");
        crate::rules::words::capital(&joined(&[&self.subject(names), &body], ": "))
    }
}

fn joined(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
