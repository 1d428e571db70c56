//! The names and colours of the sides, the players' table, and solo play.

use crate::rules::error::{CheckResult, ensure};
use crate::rules::general::{Difficulty, Rates};
use crate::rules::geometry::{Rect, Ruler, TableSize};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::side::{Colour, Side, Sides};
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SidesAndTable {
    /// An empty name leaves the system's own.
    pub(crate) names: Sides<Name>,
    pub(crate) colours: Sides<Option<Colour>>,
    pub(crate) table: Option<TableSize>,
    /// The side that the enemy general commands.
    pub(crate) solo: Option<Side>,
    pub(crate) difficulty: Difficulty,
    /// In place of the general's stand-in moves and ranges.
    pub(crate) rates: Option<Rates>,
}

impl SidesAndTable {
    pub(crate) fn names_or<'a>(&'a self, usual: Sides<&'a str>) -> Sides<&'a str> {
        Sides::each(|side| if self.names[side].is_empty() { usual[side] } else { &self.names[side] })
    }

    /// Measures the player's table, for ground that is laid out on `standard`.
    pub(crate) fn ruler(&self, standard: Rect) -> Ruler {
        Ruler::new(standard, self.table)
    }

    pub(crate) fn check(&self) -> CheckResult {
        Side::ALL.into_iter().try_for_each(|side| check_name(&self.names[side]))?;
        self.rates.iter().try_for_each(|rates| rates.check())?;
        let Some(TableSize { width, depth, .. }) = self.table else { return Ok(()) };
        ensure((12..=999).contains(&width), "a table must be 12 to 999 wide")?;
        ensure(
            depth <= width && depth * 3 >= width,
            "a table's depth must be between a third of its width and all of it",
        )
    }
}
