//! What stands on the table: terrain, roads, the river and the objectives.

pub(crate) mod generator;
mod landscape;
pub(crate) mod objectives;
mod saved;
mod zone;

pub(crate) use landscape::{LANDSCAPE, RIVER_NAME, SECTION, effect, is_built, model, sections, way_effect};
pub(crate) use zone::{COLUMNS, ROWS, TABLE, Zone};

use crate::rules::terrain::{Feature, Ground, ObjectiveId, Piece, PieceId, Survey, Thing, WayKind};
use saved::SavedTable;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedTable", into = "SavedTable")]
pub(crate) struct Table {
    /// The natural dice for the river's flank, and for how many towns, hills, woods and fields.
    pub(crate) dice: Vec<u8>,
    pub(crate) ground: Ground,
}

pub(crate) fn zone_of(piece: &Piece) -> Zone {
    Zone::containing(piece.centre().point())
}

impl Table {
    pub(crate) fn survey(&self) -> Survey<'_> {
        Survey { ground: &self.ground, landscape: LANDSCAPE }
    }

    pub(crate) fn name_of(&self, piece: PieceId) -> String {
        self.survey().name(Thing::Piece(piece))
    }

    /// What an objective stands on.
    pub(crate) fn site(&self, objective: ObjectiveId) -> String {
        self.survey().site(objective)
    }

    /// Where a delayed group can arrive without a further wait.
    pub(crate) fn zones_with_road_at_edge(&self) -> Vec<Zone> {
        let exits: Vec<_> = self.ground.courses(WayKind::Road).flat_map(|road| road.exits(TABLE)).collect();
        Zone::ALL.into_iter().filter(|zone| exits.iter().any(|exit| zone.area().contains(exit.point()))).collect()
    }

    /// Those with a wood, a marsh or a river.
    pub(crate) fn zones_with_class_three(&self) -> Vec<Zone> {
        let river = self.ground.points_of(WayKind::River);
        let rough =
            || self.ground.pieces.iter().filter(|piece| matches!(piece.feature, Feature::Wood | Feature::Marsh));
        let has_some = |zone: &Zone| {
            rough().any(|piece| piece.reaches(zone.area(), 2.0)) || zone.area().grown(-0.5).is_crossed_by(&river)
        };
        Zone::ALL.into_iter().filter(has_some).collect()
    }
}
