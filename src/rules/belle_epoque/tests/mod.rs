//! Tests that cross the files of this system.

mod play;
pub(crate) mod random;
mod set_up;
