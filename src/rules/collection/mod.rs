//! The figures and terrain that a player owns, and those that a game needs.

mod kit;

pub(crate) use kit::{Kit, Tally};

use super::side::Sides;
use super::words::capital;
use serde::{Deserialize, Serialize};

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
