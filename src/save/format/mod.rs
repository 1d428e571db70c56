//! How anything is written: the format’s number, JSON and compression.

mod compression;
mod json;

/// The version of all that is stored, exported and linked.
pub(crate) const FORMAT: u32 = 1;

pub(crate) use compression::{compress, decompress};
pub(crate) use json::{from_json, to_indented_json, to_json};

use serde::Deserialize;
/// Read before the rest, whose shape a later format is free to change.
#[derive(Deserialize)]
pub(crate) struct Version {
    #[serde(default)]
    pub(crate) app: String,
    pub(crate) format: u32,
}
