//! What every stored record is wrapped in: its format, a summary, its body, and a checksum that finds damage at once.

use crate::save::error::{Damage, LoadError};
use crate::save::format::{FORMAT, check_format, from_json, to_json};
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
    let (first_line, rest) = record.split_once('\n').unwrap_or((record, ""));
    let envelope: Envelope = from_json(first_line)?;
    check_format(envelope.format)?;
    match envelope {
        // Three lines: the summary, the body, and the Adler-32 of those two.
        Envelope { format: 1, .. } => {
            let (body, sum) = rest.split_once('\n').ok_or(Damage::CutShort)?;
            let summed = &record.as_bytes()[..record.len() - sum.len()];
            if sum.parse() != Ok(adler2::adler32_slice(summed)) {
                return Err(Damage::Garbled.into());
            }
            Ok(Contents { summary: first_line, body })
        }
        Envelope { summary: Some(summary), body: Some(body), checksum: Some(sum), .. }
            if sum.get().parse() == Ok(checksum(summary, body)) =>
        {
            Ok(Contents { summary: summary.get(), body: body.get() })
        }
        _ => Err(Damage::Garbled.into()),
    }
}

/// A number by which a tab can tell that a record is no longer the one that it last read or wrote.
pub(super) fn fingerprint(record: &str) -> u32 {
    crc32fast::hash(record.as_bytes())
}
