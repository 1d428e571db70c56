//! Tests that cross the files of this system.

mod play;
pub(crate) mod random;
mod reference_sheet;
mod set_up;
mod table;
