//! What to get out of the box for a game.

use crate::rules::side::Sides;

/// A tally of figures or terrain pieces, in the order in which each was first added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally(pub(crate) Vec<(&'static str, usize)>);

impl Tally {
    pub(crate) fn add(&mut self, item: &'static str, number: usize) {
        *self.slot(item) += number;
    }

    /// Makes sure of enough for `other`, when the same pieces serve both in turn.
    pub(crate) fn cover(&mut self, other: &Tally) {
        for &(item, number) in &other.0 {
            let held = self.slot(item);
            *held = number.max(*held);
        }
    }

    pub(crate) fn get(&self, item: &str) -> usize {
        self.0.iter().find(|(name, _)| *name == item).map_or(0, |&(_, number)| number)
    }

    fn slot(&mut self, item: &'static str) -> &mut usize {
        let index = self.0.iter().position(|(name, _)| *name == item).unwrap_or_else(|| {
            self.0.push((item, 0));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Kit {
    pub(crate) figures: Sides<Tally>,
    pub(crate) terrain: Tally,
    pub(crate) remark: &'static str,
}
