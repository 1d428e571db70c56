//! A battle, turn by turn.

mod cards;
mod chance;
mod exhaustion;
mod solo;
mod turn;

pub(crate) use cards::{CardTarget, ChanceCard, DrawnCard, StandardCard};
pub(crate) use chance::Event;
pub(crate) use exhaustion::{EXHAUSTION, Losses};
pub(super) use turn::Turn;
