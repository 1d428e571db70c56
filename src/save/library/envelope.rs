//! What every stored record is wrapped in: its format, a summary, its body, and a checksum that finds damage at once.

use crate::save::error::{Damage, LoadError};
use crate::save::format::{FORMAT, check_format, from_json, to_json};
use crate::save::migrations::stored_game::unwrap_format_1;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The parts are optional, since a record of another format may lack them.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: u32,
    #[serde(borrow)]
    summary: Option<&'a RawValue>,
    #[serde(borrow)]
    body: Option<&'a RawValue>,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
}

/// The JSON of a sound record's two parts.
pub(super) struct Contents<'a> {
    pub(super) format: u32,
    pub(super) summary: &'a str,
    pub(super) body: &'a str,
}

fn checksum(summary: &RawValue, body: &RawValue) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(summary.get().as_bytes());
    hasher.update(body.get().as_bytes());
    hasher.finalize()
}

pub(super) fn wrap(summary: &RawValue, body: &RawValue) -> Box<RawValue> {
    let checksum = to_json(&checksum(summary, body));
    to_json(&Envelope { format: FORMAT, summary: Some(summary), body: Some(body), checksum: Some(&checksum) })
}

pub(super) fn unwrap(record: &str) -> Result<Contents<'_>, LoadError> {
    let envelope: Envelope = from_json(record.lines().next().unwrap_or_default())?;
    let format = envelope.format;
    check_format(format)?;
    match envelope {
        Envelope { format: 1, .. } => unwrap_format_1(record).map(|(summary, body)| Contents { format, summary, body }),
        Envelope { summary: Some(summary), body: Some(body), checksum: Some(sum), .. }
            if sum.get().parse() == Ok(checksum(summary, body)) =>
        {
            Ok(Contents { format, summary: summary.get(), body: body.get() })
        }
        _ => Err(Damage::Garbled.into()),
    }
}

/// A number by which a tab can tell that a record is no longer the one that it last read or wrote.
pub(super) fn fingerprint(record: &str) -> u32 {
    crc32fast::hash(record.as_bytes())
}
