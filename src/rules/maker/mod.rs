//! Battle makers: a fourth system, whose rules are a text that a player writes.
//!
//! `text` reads that as a `script`, `run` carries the script out through the umpire, `landscaping` finds a place for
//! the terrain that it calls for, and `battle` is the game that results. `workshop` is what an author is shown.

mod battle;
mod fault;
mod field;
mod landscaping;
pub(crate) mod limits;
mod models;
mod options;
mod rulebook;
mod run;
pub(crate) mod script;
mod source;
#[cfg(test)]
pub(crate) mod tests;
mod text;
pub(crate) mod workshop;

pub(crate) use battle::{
    Arrival, Command, Edit, MakerGame, PROFILE, Part, SIDE_PLACEHOLDERS, Told, ToldKind, ZONE_MARKER, event_of,
    nearest_grade, title_and_effect,
};
pub(crate) use fault::Fault;
pub(crate) use options::Options;
pub(crate) use rulebook::PrintedDeck;
pub(crate) use source::{Maker, MakerText, USUAL_NAME, check_text_length};
