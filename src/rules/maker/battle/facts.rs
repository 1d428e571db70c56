//! What a maker's brackets have settled, for later ones to read.

use crate::rules::maker::script::SectionId;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a table last came to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableResult {
    pub(crate) row: usize,
    pub(crate) total: i32,
    /// The rows that this one led to by rolling its own table again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) further_rows: Vec<usize>,
    /// Stored only for a table that a `[same …]` repeats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) words: String,
}

/// The facts of one side, or of both. A section goes by its place in the game's own text, which never changes.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    pub(crate) values: BTreeMap<String, i32>,
    pub(crate) outcomes: BTreeMap<SectionId, TableResult>,
    /// The cards drawn from each deck, and the rows that may come up only once and have.
    pub(crate) used: BTreeMap<SectionId, Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    shared: Ledger,
    south: Ledger,
    north: Ledger,
    /// The winner of each roll-off, by what it was for.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) winners: BTreeMap<String, Side>,
    /// The sides that a bracket has said win the battle.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) victors: Vec<Side>,
    /// All the rows that have come up, of each table that a line looks back on.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rows_seen: BTreeMap<SectionId, Vec<usize>>,
}

impl Facts {
    fn of(&self, side: Option<Side>) -> &Ledger {
        match side {
            None => &self.shared,
            Some(Side::South) => &self.south,
            Some(Side::North) => &self.north,
        }
    }

    pub(crate) fn of_mut(&mut self, side: Option<Side>) -> &mut Ledger {
        match side {
            None => &mut self.shared,
            Some(Side::South) => &mut self.south,
            Some(Side::North) => &mut self.north,
        }
    }

    /// A side's own if it has one, and otherwise the one for both. One that was never set is 0.
    pub(crate) fn value(&self, side: Option<Side>, name: &str) -> i32 {
        [side, None].into_iter().find_map(|side| self.of(side).values.get(name)).copied().unwrap_or(0)
    }

    /// One for both sides takes the place of each side's own.
    pub(crate) fn set_value(&mut self, side: Option<Side>, name: &str, value: i32) {
        if side.is_none() {
            Side::ALL.into_iter().for_each(|side| _ = self.of_mut(Some(side)).values.remove(name));
        }
        self.of_mut(side).values.insert(name.into(), value);
    }

    /// A side's own if it has one, and otherwise the latest.
    pub(crate) fn outcome(&self, side: Option<Side>, table: SectionId) -> Option<&TableResult> {
        [side, None].into_iter().find_map(|side| self.of(side).outcomes.get(&table))
    }

    pub(crate) fn set_outcome(&mut self, side: Option<Side>, table: SectionId, outcome: &TableResult) {
        [side, None].into_iter().for_each(|side| _ = self.of_mut(side).outcomes.insert(table, outcome.clone()));
    }

    /// Only what both sides know: who won each roll-off or the battle, and the one number with this name.
    pub(crate) fn without_results(&self, open_number: &str) -> Facts {
        let mut open = Facts { winners: self.winners.clone(), victors: self.victors.clone(), ..Facts::default() };
        open.set_value(None, open_number, self.value(None, open_number));
        open
    }

    pub(crate) fn used(&self, side: Option<Side>, table: SectionId) -> &[usize] {
        self.of(side).used.get(&table).map_or(&[], Vec::as_slice)
    }
}
