//! What a set-up rolled and what it came to, noted as it runs, so that a later run can keep some of it.

use super::Frame;
use crate::rules::maker::battle::{HeldResult, KeptDie, Part};
use crate::rules::maker::script::Reach;
use crate::rules::side::Side;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A hash that identifies something within one tap. It is never stored.
pub(super) type Key = u64;

pub(super) fn key_of(value: impl Hash) -> Key {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The top-level line or table that a run is working through.
#[derive(Clone, Copy, Default)]
pub(super) struct Root {
    pub(super) key: Key,
    pub(super) reach: Reach,
    /// The root's section raises troops and lays no terrain, so what it rolls for a side belongs to that side's army.
    pub(super) is_about_armies: bool,
}

/// A sum, a condition, a winner or a pick: anything that can depend on more than its own dice.
pub(super) struct NotedResult {
    pub(super) site: Key,
    pub(super) line: usize,
    pub(super) side: Option<Side>,
    /// What the dice and the rest of the battle gave.
    pub(super) worked_out: i32,
    /// What was used. It differs where a kept result overruled the dice.
    pub(super) value: i32,
}

/// A card from a deck, or a name from a list.
pub(super) struct NotedCard {
    pub(super) site: Key,
    pub(super) part: Part,
    pub(super) root: Root,
    pub(super) deck: Key,
    pub(super) words: Key,
}

#[derive(Default)]
pub(crate) struct Record {
    /// Each with the site that it was rolled at.
    pub(super) dice: Vec<(Key, KeptDie)>,
    pub(super) results: Vec<NotedResult>,
    pub(super) cards: Vec<NotedCard>,
    /// Each fact that was set, with the root that set it. A fact is a number, a table's last row or a roll-off.
    pub(super) writes: Vec<(Key, Key)>,
    /// Each fact that was read, with what its reader can change.
    pub(super) reads: Vec<(Key, Reach)>,
}

impl Record {
    pub(super) fn note_die(&mut self, sides: u32, face: u32, frame: &Frame) {
        self.dice.push((frame.site(), KeptDie { part: frame.part, line: frame.line, side: frame.side, sides, face }));
    }

    pub(crate) fn kept_dice(&self) -> Vec<KeptDie> {
        self.dice.iter().map(|&(_, die)| die).collect()
    }

    /// The results that the dice would not give again. A freshly rolled battle has none.
    pub(crate) fn held_results(&self) -> Vec<HeldResult> {
        let mut counts = HashMap::new();
        let mut held = Vec::new();
        for &NotedResult { line, side, worked_out, value, .. } in &self.results {
            let count = counts.entry((line, side)).or_insert(0);
            if value != worked_out {
                held.push(HeldResult { line, side, index: *count, value });
            }
            *count += 1;
        }
        held
    }

    /// For each root that set a fact, what the readers of that fact can change.
    pub(super) fn influences(&self) -> HashMap<Key, Reach> {
        let mut readers: HashMap<Key, Reach> = HashMap::new();
        for &(fact, reach) in &self.reads {
            *readers.entry(fact).or_default() |= reach;
        }
        let mut influences: HashMap<Key, Reach> = HashMap::new();
        for (fact, root) in &self.writes {
            *influences.entry(*root).or_default() |= readers.get(fact).copied().unwrap_or_default();
        }
        influences
    }
}
