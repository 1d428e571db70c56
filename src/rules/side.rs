//! The two sides, known by their baselines so that their names are free to change.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

terms! {
    enum Side { South: "south", North: "north" }
}

impl Side {
    pub(crate) fn enemy(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

terms! {
    /// A side's colour on maps and cards.
    enum Colour { Blue: "blue", Red: "red", Gold: "gold", Green: "green", Grey: "grey", Purple: "purple" }
}

/// One of something for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sides<T> {
    pub(crate) south: T,
    pub(crate) north: T,
}

impl<T> Sides<T> {
    pub(crate) const fn new(south: T, north: T) -> Self {
        Sides { south, north }
    }

    pub(crate) fn each(mut make: impl FnMut(Side) -> T) -> Self {
        Sides { south: make(Side::South), north: make(Side::North) }
    }

    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Sides<U> {
        Sides { south: change(self.south), north: change(self.north) }
    }

    /// South first, stopping at the first failure.
    pub(crate) fn try_each<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(Sides { south: make(Side::South)?, north: make(Side::North)? })
    }
}

impl<T: PartialOrd> Sides<T> {
    /// The side with more, unless they are level.
    pub(crate) fn greater(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self[side] > self[side.enemy()])
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}

/// Whether something is told with a side's secrets in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Secrets {
    Hidden,
    Shown,
}
