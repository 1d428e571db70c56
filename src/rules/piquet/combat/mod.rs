//! The tests of the reference sheet: fire, challenges, melee, pursuit, rallies and officers.

mod calculator;
mod chart;
mod combat_test;
mod dice;
mod follow_ups;
mod forbidden;
mod in_game;
mod ladder;
mod modifiers;
mod outcome;
mod result;
mod sheet;
mod verdict;

pub(crate) use calculator::Calculator;
pub(crate) use combat_test::{CombatTest, Combatant, Role, TestKind};
pub(crate) use forbidden::Forbidden;
pub(crate) use in_game::Price;
pub(crate) use ladder::D10;
pub(crate) use modifiers::{MODIFIERS, Modifier, ModifierSet, RIFLE_RANGE, Row};
pub(crate) use outcome::Outcome;
#[cfg(test)]
pub(crate) use result::TestResult;
pub(crate) use sheet::{Adjustment, Cell, SHIFTS};
pub(crate) use verdict::{MeleeFate, RallyResult, Reaction, Verdict};
