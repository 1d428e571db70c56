//! The figures, terrain pieces and markers that a game can call for.

use crate::rules::collection::Model;

pub(super) const LINE: Model = Model::new("Line battalions", "Line battalions");
pub(super) const CONSCRIPTS: Model = Model::new("Conscript battalions", "Conscript battalions");
pub(super) const ELITE: Model = Model::new("Elite battalions", "Elite battalions");
pub(super) const LIGHT: Model = Model::new("Light battalions", "Light battalions");
pub(super) const LIGHT_CAVALRY: Model = Model::new("Light cavalry regiments", "Light cavalry regiments");
pub(super) const HEAVY_CAVALRY: Model = Model::new("Heavy cavalry regiments", "Heavy cavalry regiments");
pub(super) const FOOT_BATTERY: Model = Model::new("Foot batteries", "Foot batteries");
pub(super) const HORSE_BATTERY: Model = Model::new("Horse batteries", "Horse batteries");
pub(super) const CORPS_COMMANDER: Model = Model::new("corps-commander", "Corps commander");
pub(super) const DIVISIONAL_COMMANDER: Model = Model::new("divisional-commander", "Divisional commander");

pub(super) const LIGHT_WOOD: Model = Model::new("light wood", "light wood");
pub(super) const HEAVY_WOOD: Model = Model::new("heavy wood", "heavy wood");
pub(super) const BUILDING: Model = Model::new("building", "building");
pub(super) const GENTLE_HILL: Model = Model::new("gentle hill", "gentle hill");
pub(super) const LARGE_HILL: Model = Model::new("large hill", "large hill");
pub(super) const FIELDS: Model = Model::new("walled fields", "walled fields");
pub(super) const STREAM: Model = Model::new("stream", "stream");
pub(super) const RIVER: Model = Model::new("river", "river");
pub(super) const BRIDGE: Model = Model::new("bridge", "bridge");
pub(super) const RIDGE: Model = Model::new("ridge", "ridge");
pub(super) const MARSH: Model = Model::new("marsh", "marsh");
pub(super) const WALL: Model = Model::new("wall", "wall");
pub(super) const FORD: Model = Model::new("ford", "ford");
pub(super) const ROAD: Model = Model::new("road", "road");
pub(super) const OBJECTIVE: Model = Model::new("objective", "objective marker");

/// What a collection can run short of.
pub(super) const FIGURES: &[Model] =
    &[LINE, CONSCRIPTS, ELITE, LIGHT, LIGHT_CAVALRY, HEAVY_CAVALRY, FOOT_BATTERY, HORSE_BATTERY];
pub(super) const TERRAIN: &[Model] =
    &[LIGHT_WOOD, HEAVY_WOOD, BUILDING, GENTLE_HILL, LARGE_HILL, FIELDS, STREAM, RIVER, BRIDGE];
