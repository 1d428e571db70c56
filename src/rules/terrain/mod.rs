//! The shapes of terrain, which every system shares.

mod course;
mod patch;
pub(crate) mod river;

pub(crate) use course::Course;
pub(crate) use patch::Patch;
