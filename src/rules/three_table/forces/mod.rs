//! The two corps: their commanders, divisions and formations.

mod commander;
mod corps;
mod division;
mod listed;
mod names;

pub(crate) use commander::{Commander, Headquarters};
pub(crate) use corps::{EVENT_TURN, FormationId, UnitId};
pub(crate) use division::{DIVISION_TYPES, Division, Formation, Pattern, Troops, describe_type};
#[cfg(test)]
pub(crate) use division::{figures, tests::any_division};
pub(crate) use names::Named;
