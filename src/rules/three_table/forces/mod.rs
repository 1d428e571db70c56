//! The two corps: their commanders, divisions and formations.

mod commander;
mod corps;
mod division;
mod names;

pub(crate) use commander::{Commander, Headquarters, Temperament};
pub(crate) use corps::{EVENT_TURN, FormationId, UnitId};
#[cfg(test)]
pub(crate) use division::tests::any_division;
pub(crate) use division::{DIVISION_TYPES, Division, Formation, Pattern, Troops, describe_type, figures};
pub(crate) use names::Named;
