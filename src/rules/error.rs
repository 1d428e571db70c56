//! What is wrong with a game that came from outside.
//!
//! A check covers structure, ranges and references: all that the rest of the
//! code relies on. It never asks whether the rules would have allowed the game.

pub(crate) type CheckResult = Result<(), &'static str>;

pub(crate) fn ensure(sound: bool, flaw: &'static str) -> CheckResult {
    if sound { Ok(()) } else { Err(flaw) }
}
