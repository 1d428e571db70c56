//! Support for the tests of every layer.

#[macro_use]
pub(crate) mod dice;

pub(crate) mod choices;
pub(crate) mod fought_games;
pub(crate) mod mutation;
pub(crate) mod pinned;
pub(crate) mod raid;
pub(crate) mod random_games;
pub(crate) mod saved_games;
mod shorthand;
pub(crate) mod store;
pub(crate) mod survivors;
