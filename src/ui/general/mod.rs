//! The enemy general's screens, which every system shares.

mod ask;
mod orders;
mod overrule;
mod settings;

pub(crate) use orders::{OrderMarks, Orders, Position};
pub(crate) use settings::{GeneralBeforePlay, SoloFields};
