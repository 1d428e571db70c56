//! What a list says of a unit or a commander that only one system understands.

use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::check_name;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_TRAITS: usize = 12;

/// Values under keys that the systems choose. A list carries them from game to game without knowing what they mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Traits(BTreeMap<String, String>);

/// A trait that a player can set in the army editor or write in a list, such as "combat blue".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    /// Its key among the [`Traits`], which is part of the saved format.
    pub(crate) key: &'static str,
    /// Its label in the editor.
    pub(crate) label: &'static str,
    /// The words that name it in a list, in lower case. The first is the one that is written.
    pub(crate) words: &'static [&'static str],
    /// The values that it can have, as they are saved. A list may have them in any case.
    pub(crate) levels: &'static [&'static str],
    /// Whether the trait rates a commander, and not a unit.
    pub(crate) is_of_a_leader: bool,
}

impl Traits {
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// `None` removes it.
    pub(crate) fn set(&mut self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.0.insert(key.into(), value.into()),
            None => self.0.remove(key),
        };
    }

    /// Takes each of another's traits that is not set here.
    pub(crate) fn fill_from(&mut self, other: &Traits) {
        for (key, value) in &other.0 {
            self.0.entry(key.clone()).or_insert_with(|| value.clone());
        }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Each of these ratings that is set, as a list writes it: "combat blue".
    pub(crate) fn tags(&self, ratings: &[Rating]) -> Vec<String> {
        let tag = |rating: &Rating| Some(format!("{} {}", rating.words.first()?, self.get(rating.key)?.to_lowercase()));
        ratings.iter().filter_map(tag).collect()
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.0.len() <= MAX_TRAITS, "a unit has 12 traits at most")?;
        self.0.iter().try_for_each(|(key, value)| check_name(key).and(check_name(value)))
    }
}
