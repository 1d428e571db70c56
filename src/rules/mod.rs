//! The game systems, and what they share. Nothing here knows of the browser, of drawing or of storage.
//!
//! Imports run one way: `system` lists the systems, each system uses the shared modules, and those use neither.

#[macro_use]
pub(crate) mod words;
#[macro_use]
pub(crate) mod options;

pub(crate) mod army;
pub(crate) mod battle;
pub(crate) mod collection;
pub(crate) mod counters;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod general;
pub(crate) mod geometry;
pub(crate) mod journal;
pub(crate) mod name;
pub(crate) mod noun;
pub(crate) mod order;
pub(crate) mod pasted;
pub(crate) mod rulebook;
pub(crate) mod saving;
pub(crate) mod scenario;
pub(crate) mod set;
pub(crate) mod side;
pub(crate) mod terrain;

pub(crate) mod belle_epoque;
pub(crate) mod maker;
pub(crate) mod piquet;
pub(crate) mod three_table;

pub(crate) mod system;
