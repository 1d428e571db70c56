//! The two corps: their commanders, divisions and formations.

mod commander;
mod corps;
mod division;

pub(crate) use commander::{Commander, Temperament};
pub(crate) use corps::{EVENT_TURN, FormationId, UnitId};
#[cfg(test)]
pub(crate) use division::tests::any_division;
pub(crate) use division::{DIVISION_TYPES, Division, Formation, Pattern, Troops, describe_type, figures};
