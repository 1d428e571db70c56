//! Games at rest and on the move: undo history, the library, the settings, files and links.
//!
//! `docs/format.md` describes what is written.

pub(crate) mod error;
pub(crate) mod format;
pub(crate) mod library;
mod migrations;
pub(crate) mod names;
pub(crate) mod saved_game;
pub(crate) mod settings;
pub(crate) mod sharing;
#[cfg(test)]
mod tests;
