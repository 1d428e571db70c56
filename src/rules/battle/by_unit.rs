//! What one system alone knows of each unit, kept beside the battle.

use super::UnitId;
use serde::{Deserialize, Serialize};

/// A value for each of some units. It is saved as a list of `[id, value]`, in the order of the ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ByUnit<T>(Vec<(UnitId, T)>);

impl<T> Default for ByUnit<T> {
    fn default() -> Self {
        ByUnit(Vec::new())
    }
}

impl<T> ByUnit<T> {
    fn search(&self, id: UnitId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |(other, _)| *other)
    }

    pub(crate) fn get(&self, id: UnitId) -> Option<&T> {
        Some(&self.0[self.search(id).ok()?].1)
    }

    pub(crate) fn get_mut(&mut self, id: UnitId) -> Option<&mut T> {
        let index = self.search(id).ok()?;
        Some(&mut self.0[index].1)
    }

    pub(crate) fn insert(&mut self, id: UnitId, value: T) {
        match self.search(id) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (id, value)),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (UnitId, &T)> {
        self.0.iter().map(|(id, value)| (*id, value))
    }
}

impl<T> FromIterator<(UnitId, T)> for ByUnit<T> {
    fn from_iter<I: IntoIterator<Item = (UnitId, T)>>(values: I) -> Self {
        let mut all = ByUnit::default();
        values.into_iter().for_each(|(id, value)| all.insert(id, value));
        all
    }
}
