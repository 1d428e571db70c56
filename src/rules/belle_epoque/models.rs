//! The figures, terrain pieces and markers that a game can call for.

use crate::rules::collection::{Model, Tally};
use crate::rules::terrain::tile::{Feature, Tile};

pub(super) const REGULARS: Model = Model::new("Regular infantry", "Regular infantry");
pub(super) const ELITES: Model = Model::new("Elite infantry", "Elite infantry");
pub(super) const ARTILLERY: Model = Model::new("Artillery", "Artillery");
pub(super) const MACHINE_GUNS: Model = Model::new("Machine guns", "Machine guns");
pub(super) const CAVALRY: Model = Model::new("cavalry", "Cavalry");
pub(super) const GENERAL: Model = Model::new("general", "General");

const HILL: Model = Model::new("hill", "hill");
const WOOD: Model = Model::new("wood", "wood");
const BUILDING: Model = Model::new("building", "building");
const ROAD: Model = Model::new("road", "road, in squares");
const STREAM: Model = Model::new("stream", "stream, in squares");
pub(super) const EARTHWORK: Model = Model::new("earthwork", "earthwork");

/// What a collection can run short of.
pub(super) const FIGURES: &[Model] = &[REGULARS, ELITES, ARTILLERY, MACHINE_GUNS];
pub(super) const TERRAIN: &[Model] = &[HILL, WOOD, BUILDING];

/// The terrain that it takes to lay a tile. One hill, wood or building covers two squares.
pub(super) fn for_tile(tile: Tile) -> Tally {
    let pieces = |feature| tile.squares_with(|paint| paint.feature == Some(feature)).len().div_ceil(2);
    let models = [
        (HILL, pieces(Feature::Hill)),
        (WOOD, pieces(Feature::Wood)),
        (BUILDING, pieces(Feature::Building)),
        (ROAD, tile.squares_with(|paint| paint.road).len()),
        (STREAM, tile.squares_with(|paint| paint.stream).len()),
    ];
    models.into_iter().filter(|&(_, number)| number > 0).collect()
}
