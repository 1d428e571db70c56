//! What to get out of the box, and what is in it.

use super::side::Sides;
use super::words::capital;
use serde::{Deserialize, Serialize};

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

/// The most that a player owns of some things, each by its name in a [`Tally`]. Of all else he has plenty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stock(Vec<(String, u8)>);

impl Stock {
    pub(crate) fn limit(&self, item: &str) -> Option<u8> {
        self.0.iter().find(|(name, _)| name == item).map(|&(_, limit)| limit)
    }

    pub(crate) fn set_limit(&mut self, item: &str, limit: Option<u8>) {
        self.0.retain(|(name, _)| name != item);
        self.0.extend(limit.map(|limit| (item.into(), limit)));
    }

    /// As many as are wanted, or as many as there are.
    pub(crate) fn cap(&self, item: &str, wanted: usize) -> usize {
        self.limit(item).map_or(wanted, |limit| wanted.min(limit.into()))
    }

    /// The first thing of which there are too few, in words.
    pub(crate) fn shortfall(&self, needed: &Tally) -> Option<String> {
        let &(item, number) = needed.0.iter().find(|&&(item, number)| self.cap(item, number) < number)?;
        Some(format!("{}: {number} needed, {} owned", capital(item), self.cap(item, number)))
    }

    #[cfg(test)]
    pub(crate) fn of(limits: &[(&str, u8)]) -> Stock {
        Stock(limits.iter().map(|&(item, limit)| (item.into(), limit)).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Collection {
    pub(crate) figures: Sides<Stock>,
    pub(crate) terrain: Stock,
}
