//! The figures, terrain pieces and markers that a game can call for.

use crate::rules::collection::Model;

pub(super) const LINE: Model = Model::new("Line battalions", "Line battalions");
pub(super) const LIGHT: Model = Model::new("Light battalions", "Light battalions");
pub(super) const RIFLES: Model = Model::new("Rifle battalions", "Rifle battalions");
pub(super) const CAVALRY: Model = Model::new("Cavalry regiments", "Cavalry regiments");
pub(super) const FOOT_BATTERY: Model = Model::new("Foot batteries", "Foot batteries");
pub(super) const HORSE_BATTERY: Model = Model::new("Horse batteries", "Horse batteries");
pub(super) const CHIEF: Model = Model::new("chief", "Commander-in-chief");
pub(super) const OFFICER: Model = Model::new("officer", "Officers");
pub(super) const UNLISTED_UNIT: Model = Model::new("unit", "Units");

pub(super) const HILL: Model = Model::new("hill", "hill");
pub(super) const WOOD: Model = Model::new("wood", "wood");
pub(super) const FIELD: Model = Model::new("field", "field");
pub(super) const TOWN_SECTION: Model = Model::new("town section", "town section");
pub(super) const MONASTERY: Model = Model::new("monastery", "monastery");
pub(super) const BRIDGE: Model = Model::new("bridge", "bridge");
pub(super) const FORD: Model = Model::new("ford", "ford");
pub(super) const RIDGE: Model = Model::new("ridge", "ridge");
pub(super) const MARSH: Model = Model::new("marsh", "marsh");
pub(super) const WALL: Model = Model::new("wall", "wall");
pub(super) const STREAM_FOOT: Model = Model::new("stream-foot", "stream, in feet");
pub(super) const STREAM_30_CM: Model = Model::new("stream-30-cm", "stream, in 30 cm lengths");
pub(super) const RIVER_FOOT: Model = Model::new("river-foot", "river, in feet");
pub(super) const ROAD_FOOT: Model = Model::new("road-foot", "road, in feet");
pub(super) const RIVER_30_CM: Model = Model::new("river-30-cm", "river, in 30 cm lengths");
pub(super) const ROAD_30_CM: Model = Model::new("road-30-cm", "road, in 30 cm lengths");
pub(super) const BLACK_OBJECTIVE: Model = Model::new("black-objective", "black objective marker");
pub(super) const RED_OBJECTIVE: Model = Model::new("red-objective", "red objective marker");

/// What a collection can run short of.
pub(super) const FIGURES: &[Model] = &[LINE, LIGHT, RIFLES, CAVALRY, FOOT_BATTERY, HORSE_BATTERY];
pub(super) const TERRAIN: &[Model] = &[HILL, WOOD, FIELD, TOWN_SECTION, MONASTERY, BRIDGE];
