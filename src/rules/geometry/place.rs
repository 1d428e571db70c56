//! Places and directions.

use crate::rules::side::Side;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// A place or a direction: `x` is east and `y` is south.
pub(crate) type Point = glam::Vec2;

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

terms! {
    enum Edge { North: "north", East: "east", South: "south", West: "west" }
}

impl Edge {
    pub(crate) fn opposite(self) -> Edge {
        match self {
            Edge::North => Edge::South,
            Edge::East => Edge::West,
            Edge::South => Edge::North,
            Edge::West => Edge::East,
        }
    }

    pub(crate) fn baseline(side: Side) -> Edge {
        if side == Side::South { Edge::South } else { Edge::North }
    }

    /// The way onto the table from this edge.
    pub(crate) fn inward(self) -> Point {
        match self {
            Edge::North => point(0.0, 1.0),
            Edge::East => point(-1.0, 0.0),
            Edge::South => point(0.0, -1.0),
            Edge::West => point(1.0, 0.0),
        }
    }
}

/// The direction that is `turns` of a full circle round from east.
///
/// It uses Bhaskara's sine, good to 0.2%. Saved pieces are drawn with it, so it must stay as it is.
pub(crate) fn heading(turns: f32) -> Point {
    let sine = |turns: f32| {
        let turn = turns - turns.floor();
        let (half, sign) = if turn < 0.5 { (turn * 2.0, 1.0) } else { (turn * 2.0 - 1.0, -1.0) };
        sign * 16.0 * half * (1.0 - half) / (5.0 - 4.0 * half * (1.0 - half))
    };
    point(sine(turns + 0.25), sine(turns))
}

/// A place to the whole inch, as it is saved: `[east, south]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Spot {
    pub(crate) east: i16,
    pub(crate) south: i16,
}

impl Spot {
    pub(crate) const fn new(east: i16, south: i16) -> Spot {
        Spot { east, south }
    }

    pub(crate) fn nearest(place: Point) -> Spot {
        Spot::new(place.x.round() as i16, place.y.round() as i16)
    }

    pub(crate) fn point(self) -> Point {
        point(self.east.into(), self.south.into())
    }
}
