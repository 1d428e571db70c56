//! A table as it is saved. One that the generator could have made has format 1's `river` and `roads`.

use super::Table;
use crate::rules::saving::is_default;
use crate::rules::terrain::{Course, Ground, Objective, Piece, Way, WayKind};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTable {
    dice: Vec<u8>,
    pieces: Vec<Piece>,
    river: Course,
    roads: Vec<Course>,
    /// The rest, from the first that has a name or is out of that order.
    #[serde(default, skip_serializing_if = "is_default")]
    ways: Vec<Way>,
    objectives: Vec<Objective>,
}

impl From<SavedTable> for Table {
    fn from(SavedTable { dice, pieces, river, roads, ways, objectives }: SavedTable) -> Table {
        let river = (!river.places.is_empty()).then(|| Way::new(WayKind::River, river));
        let roads = roads.into_iter().map(|road| Way::new(WayKind::Road, road));
        let ways = river.into_iter().chain(roads).chain(ways).collect();
        Table { dice, ground: Ground { pieces: pieces.into(), ways, objectives: objectives.into() } }
    }
}

impl From<Table> for SavedTable {
    fn from(Table { dice, ground }: Table) -> SavedTable {
        let mut ways = ground.ways.into_iter().peekable();
        let mut plain = |kind| ways.next_if(|way| way.kind == kind && way.name.is_empty()).map(|way| way.course);
        let river = plain(WayKind::River).unwrap_or_default();
        let roads = std::iter::from_fn(|| plain(WayKind::Road)).collect();
        SavedTable {
            dice,
            pieces: ground.pieces.raw,
            river,
            roads,
            ways: ways.collect(),
            objectives: ground.objectives.raw,
        }
    }
}
