//! The figures and terrain that a maker's battle can call for. One collection serves every maker, so they go by arm.

use crate::rules::army::TroopType;
use crate::rules::collection::Model;
use crate::rules::terrain::{Feature, WayKind};

const INFANTRY: Model = Model::new("infantry", "Infantry");
const LIGHT_INFANTRY: Model = Model::new("light infantry", "Light infantry");
const CAVALRY: Model = Model::new("cavalry", "Cavalry");
const LIGHT_CAVALRY: Model = Model::new("light cavalry", "Light cavalry");
const ARTILLERY: Model = Model::new("artillery", "Artillery");
const MACHINE_GUNS: Model = Model::new("machine guns", "Machine guns");
const GENERALS: Model = Model::new("generals", "Generals");

const HILL: Model = Model::new("hill", "hill");
const WOOD: Model = Model::new("wood", "wood");
const BUILDING: Model = Model::new("building", "building");
const FIELD: Model = Model::new("field", "field");
const MARSH: Model = Model::new("marsh", "marsh");
const WALL: Model = Model::new("wall", "wall or hedge");
const BRIDGE: Model = Model::new("bridge", "bridge");
const FORD: Model = Model::new("ford", "ford");
const RIVER: Model = Model::new("river", "river or stream");
const ROAD: Model = Model::new("road", "road");

pub(super) const FIGURES: &[Model] = &[INFANTRY, LIGHT_INFANTRY, CAVALRY, LIGHT_CAVALRY, ARTILLERY, MACHINE_GUNS];
pub(super) const TERRAIN: &[Model] = &[HILL, WOOD, BUILDING, FIELD, MARSH, WALL, RIVER, ROAD];

pub(super) fn of_arm(arm: TroopType) -> Model {
    match arm {
        TroopType::Line => INFANTRY,
        TroopType::Light | TroopType::Rifles => LIGHT_INFANTRY,
        TroopType::Cavalry | TroopType::HeavyCavalry => CAVALRY,
        TroopType::LightCavalry => LIGHT_CAVALRY,
        TroopType::FootArtillery | TroopType::HorseArtillery => ARTILLERY,
        TroopType::MachineGun => MACHINE_GUNS,
        TroopType::General => GENERALS,
    }
}

/// With how many it takes.
pub(super) fn of_feature(feature: Feature, buildings: u8) -> (Model, usize) {
    match feature {
        Feature::Hill | Feature::GentleHill | Feature::LargeHill | Feature::Ridge => (HILL, 1),
        Feature::Wood | Feature::LightWood | Feature::HeavyWood => (WOOD, 1),
        Feature::Village => (BUILDING, buildings.into()),
        Feature::Town => (BUILDING, 4),
        Feature::Building | Feature::Monastery => (BUILDING, 1),
        Feature::Field | Feature::WalledFields => (FIELD, 1),
        Feature::Marsh => (MARSH, 1),
        Feature::Wall => (WALL, 1),
        Feature::Bridge => (BRIDGE, 1),
        Feature::Ford => (FORD, 1),
    }
}

pub(super) fn of_way(kind: WayKind) -> (Model, usize) {
    (if kind == WayKind::Road { ROAD } else { RIVER }, 1)
}
