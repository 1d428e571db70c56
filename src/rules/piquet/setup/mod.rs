//! From the roll to the first turn: editing the scenario, the ACAD deal and deployment.

mod change_options;
mod deal;
mod deployment;
mod drawing;
mod edit;

pub(crate) use deal::Deal;
pub(crate) use edit::{Edit, Part};
