//! A game's troops and its result, ready to be shown or printed.

use crate::rules::side::{Side, Sides};

/// How a battle ended, for the result card.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BattleResult {
    /// Which battle it was, or when it ended.
    pub(crate) occasion: String,
    pub(crate) verdict: String,
    pub(crate) winner: Option<Side>,
    /// What each side had to show for it, under a heading.
    pub(crate) figures: Vec<(&'static str, Sides<String>)>,
    /// Where there are several battles: each one so far, with its verdict.
    pub(crate) battles: Vec<(String, String)>,
}

/// Part of an order of battle, under its heading.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnitList {
    pub(crate) heading: String,
    pub(crate) units: Vec<ListedUnit>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedUnit {
    pub(crate) name: String,
    pub(crate) note: String,
    /// How many boxes there are to tick off on paper, as the unit takes losses.
    pub(crate) boxes: u8,
}

/// How many of a side's losses the app knows of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KnownLosses {
    All,
    /// The players kept track of some on the table.
    Some,
    /// The players keep track of them all on the table, so a counter shows no strength.
    None,
}
