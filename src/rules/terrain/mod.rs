//! The shapes of terrain, which every system shares.

pub(crate) use course::Course;
pub(crate) use patch::Patch;

use index_vec::define_index_type;
mod course;
mod patch;
pub(crate) mod river;

define_index_type! {
    /// A piece’s place in its table’s list.
    pub(crate) struct PieceId = usize;
}

define_index_type! {
    /// An objective’s place in its table’s list, where objectives are apart from pieces.
    pub(crate) struct ObjectiveId = usize;
}
