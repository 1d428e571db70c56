//! The systems, and what they share: dice, ground and the journal.
//!
//! Nothing here knows of the browser, of drawing or of storage.

#[macro_use]
pub(crate) mod words;

pub(crate) mod army;
pub(crate) mod belle_epoque;
pub(crate) mod collection;
pub(crate) mod counters;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod geometry;
pub(crate) mod journal;
pub(crate) mod lockable;
pub(crate) mod maker;
pub(crate) mod name;
pub(crate) mod options;
pub(crate) mod piquet;
pub(crate) mod rulebook;
pub(crate) mod saving;
pub(crate) mod scenario;
pub(crate) mod set;
pub(crate) mod side;
pub(crate) mod system;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod three_table;
