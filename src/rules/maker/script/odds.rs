//! The exact odds of dice, and of a table's rows.

use super::{Amount, DiceKind, DiceSet, Draw, Factor, Table};
use crate::rules::words::percent;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// So many ways out of so many. Both are whole, and may be too large for an integer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Odds {
    pub(crate) ways: f64,
    pub(crate) out_of: f64,
}

impl Odds {
    pub(crate) fn share(self) -> f64 {
        self.ways / self.out_of
    }
}

impl Display for Odds {
    /// "2 in 6, 33.3%".
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        if self.out_of < 1e9 {
            write!(formatter, "{} in {}, ", self.ways as u32, self.out_of as u32)?;
        }
        formatter.write_str(&percent(self.share()))
    }
}

/// The number of ways to get each total.
type Totals = BTreeMap<i32, f64>;

fn combined(first: &Totals, second: &Totals, combine: impl Fn(i32, i32) -> i32) -> Totals {
    let mut totals = Totals::new();
    for ((&a, ways), (&b, others)) in first.iter().cartesian_product(second) {
        *totals.entry(combine(a, b)).or_default() += ways * others;
    }
    totals
}

impl DiceSet {
    fn totals(self) -> Totals {
        let die: Totals = (1..=self.sides.into()).map(|face| (face, 1.0)).collect();
        let combine = |so_far: i32, face: i32| match self.kind {
            DiceKind::Sum => so_far + face,
            DiceKind::Highest => so_far.max(face),
            DiceKind::Lowest => so_far.min(face),
            DiceKind::Digits => so_far * 10 + face,
        };
        (1..self.count).fold(die.clone(), |totals, _| combined(&totals, &die, combine))
    }
}

impl Amount {
    /// Before whatever depends on the game.
    pub(crate) fn totals(&self) -> Totals {
        let mut totals = Totals::from([(0, 1.0)]);
        for term in self.terms.iter().filter(|term| term.is_fixed()) {
            let own = match term.factor {
                Factor::Dice(dice) => dice.totals(),
                Factor::Number(number) => Totals::from([(number, 1.0)]),
                _ => continue,
            };
            totals = combined(&totals, &own, |a, b| if term.is_negative { a - b } else { a + b });
        }
        combined(&totals, &Totals::from([(0, 1.0)]), |total, _| self.bounded(total))
    }
}

impl Table {
    /// The odds of each row: on its own dice before any modifier, or from a full deck.
    pub(crate) fn odds(&self) -> Vec<Odds> {
        let mut ways: Vec<f64> = self.rows.iter().map(|row| row.copies as f64).collect();
        if let Draw::Dice(dice) = &self.draw {
            ways.fill(0.0);
            dice.totals().into_iter().for_each(|(total, more)| ways[self.row_for(total)] += more);
        }
        let out_of = ways.iter().sum();
        ways.into_iter().map(|ways| Odds { ways, out_of }).collect()
    }
}
