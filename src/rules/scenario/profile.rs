//! What can be said of a system before any game of it is rolled.

use crate::rules::army::Rating;
use crate::rules::collection::Model;
use crate::rules::error::CheckResult;
use crate::rules::geometry::Rect;
use crate::rules::rulebook::Credit;
use crate::rules::side::{Colour, Sides};
use crate::rules::terrain::{MapId, Terrain};
use serde::{Deserialize, Serialize};

/// Each variant is also the system's name in a save.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum System {
    ThreeTable,
    BelleEpoque,
    Piquet,
    Maker,
    /// The worked example of `docs/architecture.md`.
    #[cfg(test)]
    Raid,
}

pub(crate) struct Profile {
    pub(crate) system: System,
    pub(crate) name: &'static str,
    /// Its name in routes and on the command line.
    pub(crate) slug: &'static str,
    /// One sentence.
    pub(crate) blurb: &'static str,
    pub(crate) period: &'static str,
    pub(crate) sides: Sides<&'static str>,
    pub(crate) colours: Sides<Colour>,
    /// The table that it assumes, in inches.
    pub(crate) table: Rect,
    /// Each of a game's tables from west to east, with a short name.
    pub(crate) maps: &'static [(MapId, &'static str)],
    /// Checks that a kept table is one that this system can lay.
    pub(crate) check_terrain: fn(&Terrain) -> CheckResult,
    /// What a unit's strength is counted in, such as "SP". Empty if a unit is either whole or lost.
    pub(crate) strength: &'static str,
    /// A unit with no strength left stays on the table, until it takes one more loss.
    pub(crate) survives_at_zero: bool,
    /// The ratings that this system reads from an army list.
    pub(crate) ratings: &'static [Rating],
    /// The figures and the terrain that a collection can run short of.
    pub(crate) figures: &'static [Model],
    pub(crate) terrain: &'static [Model],
    pub(crate) credit: Credit,
    pub(crate) example: Option<Example>,
}

/// A real action, ready to fight. Its options come from [`Playable::example_options`](super::Playable).
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) occasion: &'static str,
    /// What happened, and how far this follows it.
    pub(crate) blurb: &'static str,
}
