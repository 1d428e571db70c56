//! What stands on the table: terrain, roads, the river and the objectives.

pub(crate) mod generator;
mod landscape;
pub(crate) mod objectives;
mod zone;

pub(crate) use landscape::{LANDSCAPE, RIVER_NAME, SECTION, effect, is_built, model, sections, way_effect};
pub(crate) use zone::{COLUMNS, ROWS, TABLE, Zone};

use super::PiquetGame;
use crate::rules::collection::Stock;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::terrain::{Feature, Ground, Piece, PieceId, Survey, Thing, WayKind};
use crate::rules::words::list;

/// Lays out a table round what is `kept` of an earlier one. `dice` are that table's, and become the new one's.
pub(super) fn roll_table(
    kept: Ground,
    dice: &mut Vec<u8>,
    keep: generator::Keep,
    stock: &Stock,
    umpire: &mut Umpire,
) -> CommandResult<Ground> {
    let mut ground = generator::roll(kept, dice, keep, stock, umpire.about("Table"))?;
    umpire.note(&format!("a road meets the edge in {}", zone_list(&zones_with_road_at_edge(&ground))));
    umpire.note(&format!("class III terrain lies in {}", zone_list(&zones_with_class_three(&ground))));
    if !keep.objectives {
        objectives::place(&mut ground, umpire)?;
    }
    Ok(ground)
}

pub(crate) fn zone_list(zones: &[Zone]) -> String {
    list(&zones.iter().map(|zone| zone.name().into()).collect::<Vec<_>>())
}

pub(crate) fn zone_of(piece: &Piece) -> Zone {
    Zone::containing(piece.centre().point())
}

pub(super) fn piece_name(ground: &Ground, piece: PieceId) -> String {
    Survey { ground, landscape: LANDSCAPE }.name(Thing::Piece(piece))
}

pub(super) fn zones_with_road_at_edge(ground: &Ground) -> Vec<Zone> {
    let exits: Vec<_> = ground.courses(WayKind::Road).flat_map(|road| road.exits(TABLE)).collect();
    Zone::ALL.into_iter().filter(|zone| exits.iter().any(|exit| zone.area().contains(exit.point()))).collect()
}

pub(super) fn zones_with_class_three(ground: &Ground) -> Vec<Zone> {
    let river = ground.points_of(WayKind::River);
    let rough = || ground.pieces.iter().filter(|piece| matches!(piece.feature, Feature::Wood | Feature::Marsh));
    let has_some = |zone: &Zone| {
        rough().any(|piece| piece.reaches(zone.area(), 2.0)) || zone.area().grown(-0.5).is_crossed_by(&river)
    };
    Zone::ALL.into_iter().filter(has_some).collect()
}

impl PiquetGame {
    /// The table, with the names of its places.
    pub(crate) fn table(&self) -> Survey<'_> {
        Survey { ground: self.battle.ground(), landscape: LANDSCAPE }
    }

    /// The zones where a delayed group can arrive without a further wait.
    pub(crate) fn zones_with_road_at_edge(&self) -> Vec<Zone> {
        zones_with_road_at_edge(self.battle.ground())
    }

    /// The zones with a wood, a marsh or a river.
    pub(crate) fn zones_with_class_three(&self) -> Vec<Zone> {
        zones_with_class_three(self.battle.ground())
    }
}
