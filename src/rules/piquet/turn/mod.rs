//! A turn: initiative, the sequence cards and the objectives.

mod advance;
mod army_morale;
mod arrivals;
mod banks;
mod capture;
mod initiative;
mod leaders;
mod sequence;

pub(crate) use initiative::{AwaitedChoice, Initiative, PlayState};
