//! The choices from which a test makes up options, commands and mutations.

use crate::rules::dice::AppDice;
use index_vec::Idx;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) trait Choose {
    /// From 1 to `sides`.
    fn up_to(&mut self, sides: u32) -> u32;

    fn flag(&mut self) -> bool {
        self.up_to(2) == 2
    }

    fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u32) as usize - 1
    }

    fn id<I: Idx>(&mut self, length: usize) -> I {
        I::from_usize(self.index(length))
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// About a quarter of them.
    fn some_of<T: Copy>(&mut self, items: &[T]) -> Vec<T> {
        items.iter().copied().filter(|_| self.up_to(4) == 4).collect()
    }
}

impl Choose for AppDice {
    fn up_to(&mut self, sides: u32) -> u32 {
        self.face(sides)
    }
}

/// Choices that proptest makes, and so can shrink. The smallest is always the first of what is on offer.
#[derive(Clone, Debug)]
pub(crate) struct Choices(Vec<u16>);

impl Choose for Choices {
    fn up_to(&mut self, sides: u32) -> u32 {
        1 + ((u64::from(self.0.pop().unwrap_or(0)) * u64::from(sides)) >> u16::BITS) as u32
    }
}

/// Enough for any one set of options, command or mutation.
pub(crate) fn choices() -> impl Strategy<Value = Choices> {
    prop::collection::vec(any::<u16>(), 64).prop_map(Choices)
}

/// So many cases, which are the same on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1809),
        failure_persistence: None,
        max_shrink_iters: 4000,
        ..Config::default()
    }
}
