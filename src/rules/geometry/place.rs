//! Places and directions.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use std::ops::{Add, Mul, Sub};

terms! {
    enum Edge { North: "north", East: "east", South: "south", West: "west" }
}

impl Edge {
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// The direction that is `turns` of a full circle round from east.
    ///
    /// It uses Bhaskara's sine, good to 0.2%, which is the same on every device and far smaller than the real one.
    pub(crate) fn heading(turns: f32) -> Point {
        let sine = |turns: f32| {
            let turn = turns - turns.floor();
            let (half, sign) = if turn < 0.5 { (turn * 2.0, 1.0) } else { (turn * 2.0 - 1.0, -1.0) };
            sign * 16.0 * half * (1.0 - half) / (5.0 - 4.0 * half * (1.0 - half))
        };
        point(sine(turns + 0.25), sine(turns))
    }

    pub(crate) fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn scaled(self, by: Point) -> Point {
        point(self.x * by.x, self.y * by.y)
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn distance(self, other: Point) -> f32 {
        (self - other).length()
    }

    pub(crate) fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// At a right angle, clockwise on the map.
    pub(crate) fn across(self) -> Point {
        point(-self.y, self.x)
    }

    pub(crate) fn toward(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    pub(crate) fn spot(self) -> Spot {
        Spot::new(self.x.round() as i16, self.y.round() as i16)
    }

    /// How far it is to the nearest point of a finely drawn line.
    pub(crate) fn distance_to(self, line: &[Point]) -> f32 {
        line.iter().fold(f32::MAX, |least, &other| least.min(self.distance(other)))
    }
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

    pub(crate) fn point(self) -> Point {
        point(self.east.into(), self.south.into())
    }
}
