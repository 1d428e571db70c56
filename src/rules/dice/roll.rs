//! A roll as the rulebook states it, and as it fell.

use serde::{Deserialize, Serialize};

/// A die to roll, what it is for, and what modifies it.
#[derive(Clone)]
pub(crate) struct Roll {
    pub(crate) sides: u8,
    pub(crate) purpose: String,
    pub(crate) modifiers: Vec<(i32, &'static str)>,
}

impl Roll {
    pub(crate) fn d(sides: u8, purpose: &str) -> Roll {
        Roll { sides, purpose: purpose.into(), modifiers: Vec::new() }
    }

    pub(crate) fn d3(purpose: &str) -> Roll {
        Roll::d(3, purpose)
    }

    pub(crate) fn d6(purpose: &str) -> Roll {
        Roll::d(6, purpose)
    }

    /// The fixed part of a formula, such as the 3 in "1d3+3".
    pub(crate) fn plus(self, amount: i32) -> Roll {
        self.plus_if(true, amount, "")
    }

    pub(crate) fn plus_if(mut self, applies: bool, amount: i32, reason: &'static str) -> Roll {
        if applies && amount != 0 {
            self.modifiers.push((amount, reason));
        }
        self
    }

    /// What a natural die comes to.
    pub(crate) fn total(&self, natural: u8) -> i32 {
        i32::from(natural) + self.modifiers.iter().map(|(amount, _)| amount).sum::<i32>()
    }

    pub(crate) fn minus_if(self, applies: bool, amount: i32, reason: &'static str) -> Roll {
        self.plus_if(applies, -amount, reason)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Throw {
    pub(crate) natural: u8,
    pub(crate) total: i32,
}

impl Throw {
    /// The total as a number of things, which is never negative.
    pub(crate) fn count(self) -> usize {
        self.total.max(0) as usize
    }
}

/// A result beside the natural die that gave it. Saved as `[die, result]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rolled<T>(pub(crate) u8, pub(crate) T);

impl<T: Copy> Rolled<T> {
    pub(crate) fn result(self) -> T {
        self.1
    }
}
