//! The tests of the reference sheet: fire, challenges, melee, pursuit, rallies and officers.

mod combat_test;
mod in_game;
mod ladder;
mod modifiers;
mod outcome;
mod result;

pub(crate) use combat_test::{CombatTest, Combatant, TestKind, UnitId};
pub(crate) use ladder::D10;
pub(crate) use modifiers::{MODIFIERS, Modifier, ModifierSet};
#[cfg(test)]
pub(crate) use outcome::Outcome;
#[cfg(test)]
pub(crate) use result::TestResult;
