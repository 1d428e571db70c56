//! The tests of the reference sheet: fire, challenges, melee, pursuit, rallies and officers.

mod calculator;
mod combat_test;
mod dice;
mod forbidden;
mod in_game;
mod ladder;
mod modifiers;
mod outcome;
mod result;
mod sheet;

#[cfg(test)]
pub(crate) use calculator::Calculator;
pub(crate) use combat_test::CombatTest;
#[cfg(test)]
pub(crate) use combat_test::{Combatant, Role, TestKind};
#[cfg(test)]
pub(crate) use forbidden::Forbidden;
#[cfg(test)]
pub(crate) use in_game::Price;
pub(crate) use ladder::D10;
pub(crate) use modifiers::{MODIFIERS, Modifier, ModifierSet};
#[cfg(test)]
pub(crate) use outcome::Outcome;
#[cfg(test)]
pub(crate) use result::TestResult;
