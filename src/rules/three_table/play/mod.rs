//! The three battles, turn by turn.

mod event;
mod progress;
mod random_event;
mod solo;
mod turn;

pub(crate) use event::Event;
pub(crate) use progress::{EVENT_TURN, LAST_TURN, Phase, Progress, Token};
pub(crate) use random_event::RandomEvent;
