//! A roll as the rulebook states it, and as it fell.

use serde::{Deserialize, Serialize};

/// A die to roll, what it is for, and what modifies it.
#[derive(Clone)]
pub(crate) struct Roll {
    pub(crate) sides: u8,
    pub(crate) purpose: String,
    /// Empty if the journal can say "for the" and the purpose.
    pub(crate) phrase: String,
    pub(crate) modifiers: Vec<(i32, &'static str)>,
}

impl Roll {
    pub(crate) fn d(sides: u8, purpose: &str) -> Roll {
        Roll { sides, purpose: purpose.into(), phrase: String::new(), modifiers: Vec::new() }
    }

    pub(crate) fn d3(purpose: &str) -> Roll {
        Roll::d(3, purpose)
    }

    pub(crate) fn d6(purpose: &str) -> Roll {
        Roll::d(6, purpose)
    }

    /// Gives the words that follow "rolled 4 on a D6" in the journal, such as "to lay the terrain".
    pub(crate) fn phrased(self, phrase: &str) -> Roll {
        Roll { phrase: phrase.into(), ..self }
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
    /// What the natural die gives, from a list with one row for each of its faces.
    pub(crate) fn row_of<T: Copy>(self, rows: &[T]) -> T {
        rows[usize::from(self.natural) - 1]
    }

    /// The total as a number of things, which is never negative.
    pub(crate) fn count(self) -> usize {
        self.total.max(0) as usize
    }
}

/// A result beside the natural die that gave it. Saved as `[die, result]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u8, T)", into = "(u8, T)", bound(serialize = "T: Clone + Serialize"))]
pub(crate) struct Rolled<T> {
    /// 0 if the result was chosen.
    pub(crate) die: u8,
    pub(crate) result: T,
}

impl<T> Rolled<T> {
    pub(crate) fn chosen(result: T) -> Rolled<T> {
        Rolled { die: 0, result }
    }

    pub(crate) fn is_chosen(&self) -> bool {
        self.die == 0
    }
}

impl<T> From<(u8, T)> for Rolled<T> {
    fn from((die, result): (u8, T)) -> Rolled<T> {
        Rolled { die, result }
    }
}

impl<T> From<Rolled<T>> for (u8, T) {
    fn from(rolled: Rolled<T>) -> (u8, T) {
        (rolled.die, rolled.result)
    }
}
