//! The ground of a table, and the one editor of it, which every system with a free table shares.

pub(crate) use board::Board;
pub(crate) use course::Course;
pub(crate) use edit::GroundEdit;
pub(crate) use ground::{Ground, MOST_PIECES, MOST_POINTS, MOST_WORTH, Objective, Thing, Way, WayKind};
pub(crate) use patch::Patch;
pub(crate) use piece::{BUILDINGS, Feature, Piece};
pub(crate) use plan::Terrain;
pub(crate) use survey::{Landscape, Survey};
pub(crate) use zones::{Lattice, Zoning};

use index_vec::define_index_type;
use serde::{Deserialize, Serialize};

pub(crate) mod board;
mod course;
mod crossings;
mod edit;
mod ground;
pub(crate) mod outline;
mod patch;
mod piece;
mod plan;
pub(crate) mod river;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tile;
mod zones;

/// Which of a game's tables, where it has several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct MapId(pub(crate) u8);

define_index_type! {
    /// A piece’s place in its table’s list.
    pub(crate) struct PieceId = usize;
}

define_index_type! {
    /// A road’s or a waterway’s place in its table’s list.
    pub(crate) struct WayId = usize;
}

define_index_type! {
    /// An objective’s place in its table’s list.
    pub(crate) struct ObjectiveId = usize;
}
