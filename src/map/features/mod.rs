//! How each thing on a map looks.

pub(crate) mod buildings;
pub(crate) mod land;
pub(crate) mod markers;
pub(crate) mod water;
