//! What a tick in "Lay the table" is stored under.

use super::Subject;
use crate::rules::counters::Scene;
use crate::rules::scenario::Scenario;
use crate::rules::terrain::MapId;
use serde_json::to_string;

/// A checksum of what a piece or a counter is, and where it goes. It changes when that has to be laid again.
pub(crate) fn tick_for(game: &dyn Scenario, map: MapId, scene: Option<&Scene>, subject: Subject) -> Option<u32> {
    let terrain = &game.battle_on(map).terrain;
    let ground = terrain.ground();
    let thing = match subject {
        Subject::Terrain(id) => match (terrain.board().tiles.get(id), ground.pieces.get(id)) {
            (Some(placed), _) => to_string(&(placed.tile, placed.at)),
            // A rolled waterway is listed with its bridge, and not by itself.
            (_, Some(piece)) if piece.feature.is_crossing() => {
                to_string(&(piece, ground.ways.iter().filter(|way| way.is_water()).collect::<Vec<_>>()))
            }
            (_, piece) => to_string(piece?),
        },
        Subject::Way(id) => to_string(ground.ways.get(id)?),
        Subject::Objective(id) => to_string(ground.objectives.get(id)?),
        Subject::Counter(id) => to_string(&(id, scene?.stand(id))),
        _ => return None,
    };
    let size = to_string(&game.options().sides_and_table().table).ok()?;
    Some(crc32fast::hash(format!("{} {size} {}", map.0, thing.ok()?).as_bytes()))
}
