//! What to get out of the box for a game.

use crate::rules::side::Sides;
use indexmap::IndexMap;
use std::hash::{Hash, Hasher};

/// A kind of figure, terrain piece or marker.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Model {
    /// What a saved collection knows it by, which must never change.
    pub(crate) id: &'static str,
    pub(crate) label: &'static str,
}

impl Model {
    pub(crate) const fn new(id: &'static str, label: &'static str) -> Model {
        Model { id, label }
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Model) -> bool {
        self.id == other.id
    }
}

impl Hash for Model {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// How many there are of each model, in the order in which each was first added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally(IndexMap<Model, usize>);

impl Tally {
    pub(crate) fn add(&mut self, model: Model, number: usize) {
        *self.0.entry(model).or_default() += number;
    }

    /// Makes sure of enough for `other`, when the same models serve both in turn.
    pub(crate) fn cover(&mut self, other: &Tally) {
        for (model, number) in other.iter() {
            self.0.insert(model, number.max(self.get(model)));
        }
    }

    pub(crate) fn get(&self, model: Model) -> usize {
        self.0.get(&model).copied().unwrap_or(0)
    }

    /// Without those of which there are none.
    pub(crate) fn needed(&self) -> impl Iterator<Item = (Model, usize)> {
        self.iter().filter(|(_, number)| *number > 0)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Model, usize)> {
        self.0.iter().map(|(&model, &number)| (model, number))
    }
}

impl FromIterator<(Model, usize)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Model, usize)>>(models: I) -> Tally {
        let mut tally = Tally::default();
        for (model, number) in models {
            tally.add(model, number);
        }
        tally
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Kit {
    pub(crate) figures: Sides<Tally>,
    pub(crate) terrain: Tally,
    pub(crate) remark: &'static str,
}
