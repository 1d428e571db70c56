//! A battle, turn by turn.

mod chance;
mod exhaustion;
mod turn;

pub(crate) use chance::{CardTarget, ChanceCard, standard_cards};
pub(crate) use exhaustion::{EXHAUSTION, Losses};
pub(crate) use turn::Phase;
