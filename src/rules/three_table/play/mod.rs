//! The three battles, turn by turn.

mod battle;
mod event;
mod turn;

pub(crate) use battle::{Battle, LAST_TURN, Phase, Token};
pub(crate) use event::Event;
