//! The two corps: their commanders, divisions and brigades.

mod commander;
mod corps;
mod division;
mod group;
mod listed;
mod names;

pub(crate) use commander::{CorpsCommander, Headquarters};
pub(crate) use corps::{FormationId, entry_edge, first_id, home_of};
#[cfg(test)]
pub(crate) use division::tests::division_from;
pub(crate) use division::{DIVISION_TYPES, Division, Pattern, describe_type};
pub(crate) use group::{Group, groups, is_battery, model_of};
