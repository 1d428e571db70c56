//! How anything is written: the format's number, JSON and compression. `docs/format.md` describes the result.

mod compression;
mod json;

pub(crate) use compression::{compress, compress_with, decompress, decompress_with};
pub(crate) use json::{from_json, from_json_within, leading_json, to_indented_json, to_json};

use super::error::{Damage, LoadError};
use serde::Deserialize;

/// The version of all that is stored, exported and linked. Every earlier one is still read.
pub(crate) const FORMAT: u32 = 3;

/// Read before the rest, whose shape a later format is free to change.
#[derive(Deserialize)]
pub(crate) struct Version {
    #[serde(default)]
    pub(crate) app: String,
    pub(crate) format: u32,
}

pub(crate) fn check_format(format: u32) -> Result<(), LoadError> {
    match format {
        0 => Err(Damage::FormatZero.into()),
        1..=FORMAT => Ok(()),
        _ => Err(LoadError::Newer),
    }
}
