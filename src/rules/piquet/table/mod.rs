//! What stands on the table: terrain, roads, the river and the objectives.

use index_vec::{IndexVec, define_index_type};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
pub(crate) mod generator;
mod names;
pub(crate) mod objectives;
mod zone;

pub(crate) use zone::{COLUMNS, ROWS, TABLE, Zone};

use super::models;
use crate::rules::collection::Model;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::geometry::{Point, Spot};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::terrain::{Course, ObjectiveId, Patch, PieceId};
use serde::{Deserialize, Serialize};

terms! {
    enum Feature { Hill: "hill", Wood: "wood", Field: "field", Town: "town", Monastery: "monastery", Bridge: "bridge" }
}

pub(crate) const RIVER_NAME: &str = "Fondo Fangosa";
pub(crate) const RIVER_EFFECT: &str =
    "Class III for infantry and cavalry, who cannot fire while crossing. Artillery can cross only at the bridge.";
pub(crate) const ROAD_EFFECT: &str = "Cancels the terrain that it runs through, and gives the road bonus.";
/// A town section is this many inches square.
pub(crate) const SECTION: u8 = 9;

impl Feature {
    /// What stands for it on the table.
    pub(crate) fn model(self) -> Model {
        match self {
            Feature::Hill => models::HILL,
            Feature::Wood => models::WOOD,
            Feature::Field => models::FIELD,
            Feature::Town => models::TOWN_SECTION,
            Feature::Monastery => models::MONASTERY,
            Feature::Bridge => models::BRIDGE,
        }
    }

    pub(crate) fn is_built(self) -> bool {
        matches!(self, Feature::Town | Feature::Monastery | Feature::Bridge)
    }

    pub(crate) fn effect(self) -> &'static str {
        match self {
            Feature::Hill => "Class II. Soft cover, for troops on it only.",
            Feature::Wood => "Class III. Hard cover.",
            Feature::Field => "Class I. Soft cover.",
            Feature::Town => "Each section gives hard cover.",
            Feature::Monastery => "Two town sections, divided on the diagonal. Each gives hard cover.",
            Feature::Bridge => "Carries the road. The only place where artillery can cross the river.",
        }
    }
}

/// Saved as `[feature, patch]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Piece {
    pub(crate) feature: Feature,
    pub(crate) patch: Patch,
}

impl Piece {
    pub(crate) fn zone(self) -> Zone {
        Zone::containing(self.patch.centre().point())
    }

    pub(crate) fn sections(self) -> usize {
        match self.feature {
            Feature::Town => usize::from(self.patch.size().0 / SECTION).max(1),
            Feature::Monastery => 2,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Objective {
    pub(crate) at: Spot,
    /// In army morale points.
    pub(crate) value: u8,
    /// The side that starts with it, if it is black. A red one starts as nobody's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) home: Option<Side>,
    /// The natural die for its value, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) die: u8,
}

define_index_type! {
    /// A road’s place in its table’s list.
    pub(crate) struct RoadId = usize;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// The natural dice for the river's flank, and for how many towns, hills, woods and fields.
    pub(crate) dice: Vec<u8>,
    pub(crate) pieces: IndexVec<PieceId, Piece>,
    pub(crate) river: Course,
    pub(crate) roads: IndexVec<RoadId, Course>,
    pub(crate) objectives: IndexVec<ObjectiveId, Objective>,
}

impl Table {
    /// Where a delayed group can arrive without a further wait.
    pub(crate) fn zones_with_road_at_edge(&self) -> Vec<Zone> {
        let ends = || self.roads.iter().flat_map(|road| road.places.first().into_iter().chain(road.places.last()));
        let exits = || ends().map(|end| end.point()).filter(|&end| TABLE.edge_at(end).is_some());
        Zone::ALL.into_iter().filter(|zone| exits().any(|exit| zone.area().contains(exit))).collect()
    }

    /// Those with a wood or the river.
    pub(crate) fn zones_with_class_three(&self) -> Vec<Zone> {
        let river = self.river.line();
        let wooded = |zone: &Zone| {
            self.pieces
                .iter()
                .any(|piece| piece.feature == Feature::Wood && piece.patch.rect().grown(-2.0).overlaps(zone.area()))
        };
        Zone::ALL.into_iter().filter(|zone| wooded(zone) || zone.area().grown(-0.5).is_crossed_by(&river)).collect()
    }

    pub(crate) fn road_points(&self) -> Vec<Point> {
        self.roads.iter().flat_map(Course::line).collect()
    }

    /// What a piece would lie on, if it were added.
    pub(crate) fn obstacle_to(&self, piece: Piece) -> Option<String> {
        let other = self.pieces.iter().find(|other| other.patch.rect().overlaps(piece.patch.rect()));
        let wet = piece.feature != Feature::Bridge && piece.patch.rect().grown(1.0).is_crossed_by(&self.river.line());
        other.map(|&other| self.name_of(other)).or(wet.then(|| "the river".into()))
    }

    pub(crate) fn check(&self) -> CheckResult {
        let few = self.pieces.len() <= 60 && self.roads.len() <= 20 && self.objectives.len() <= 20;
        ensure(few, "a table holds at most 60 pieces, 20 roads and 20 objectives")?;
        ensure(self.pieces.iter().all(|piece| piece.patch.fits(TABLE)), "a terrain piece lies off the table")?;
        ensure(self.river.places.is_empty() || self.river.fits(TABLE), "the river leaves the table")?;
        ensure(self.roads.iter().all(|road| road.fits(TABLE)), "a road leaves the table")?;
        let sound = |objective: &Objective| TABLE.contains(objective.at.point()) && (1..=20).contains(&objective.value);
        ensure(self.objectives.iter().all(sound), "an objective must be on the table and worth 1 to 20")
    }
}
