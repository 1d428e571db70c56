//! Games at rest and on the move: undo history, the library, files and links.
//!
//! `docs/format.md` describes what is written.

pub(crate) mod fault;
pub(crate) mod file;
#[cfg(test)]
mod fixture_tests;
pub(crate) mod history;
mod json;
pub(crate) mod library;
#[cfg(test)]
mod library_tests;
pub(crate) mod link;
mod pack;
pub(crate) mod qr;
mod record;
#[cfg(test)]
mod round_trip_tests;
pub(crate) mod settings;
pub(crate) mod shared;
pub(crate) mod store;
mod volumes;

/// The version of all that is stored, exported and linked.
const FORMAT: u32 = 1;
