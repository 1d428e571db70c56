//! Tests that cross the files of this system.

mod edit;
mod play;
pub(crate) mod random;
