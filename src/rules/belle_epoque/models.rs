//! The figures, terrain pieces and markers that a game can call for.

use crate::rules::collection::Model;

pub(super) const REGULARS: Model = Model::new("Regular infantry", "Regular infantry");
pub(super) const ELITES: Model = Model::new("Elite infantry", "Elite infantry");
pub(super) const ARTILLERY: Model = Model::new("Artillery", "Artillery");
pub(super) const MACHINE_GUNS: Model = Model::new("Machine guns", "Machine guns");
pub(super) const CAVALRY: Model = Model::new("cavalry", "Cavalry");
pub(super) const GENERAL: Model = Model::new("general", "General");

pub(super) const HILL: Model = Model::new("hill", "hill");
pub(super) const WOOD: Model = Model::new("wood", "wood");
pub(super) const BUILDING: Model = Model::new("building", "building");
pub(super) const ROAD: Model = Model::new("road", "road, in squares");
pub(super) const STREAM: Model = Model::new("stream", "stream, in squares");
pub(super) const EARTHWORK: Model = Model::new("earthwork", "earthwork");

/// What a collection can run short of.
pub(super) const FIGURES: &[Model] = &[REGULARS, ELITES, ARTILLERY, MACHINE_GUNS];
pub(super) const TERRAIN: &[Model] = &[HILL, WOOD, BUILDING];
