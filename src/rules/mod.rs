//! The three systems, and what they share: dice, ground and the journal.
//!
//! Nothing here knows of the browser, of drawing or of storage.

#[macro_use]
pub(crate) mod words;
#[cfg(test)]
#[macro_use]
pub(crate) mod trial;

pub(crate) mod belle_epoque;
pub(crate) mod dice;
pub(crate) mod flaw;
pub(crate) mod game;
pub(crate) mod ground;
pub(crate) mod journal;
pub(crate) mod kit;
pub(crate) mod parts;
pub(crate) mod personal;
pub(crate) mod piquet;
#[cfg(test)]
pub(crate) mod random_games;
pub(crate) mod river;
pub(crate) mod roll;
pub(crate) mod rulebook;
pub(crate) mod ruler;
pub(crate) mod saving;
pub(crate) mod scatter;
pub(crate) mod scenario;
pub(crate) mod set;
pub(crate) mod side;
pub(crate) mod system;
pub(crate) mod tape;
pub(crate) mod three_table;
pub(crate) mod tray;
pub(crate) mod umpire;
