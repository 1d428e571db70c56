//! Where a counter is, and which way it faces.

use super::{Edge, Point, Rect, point};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use std::f32::consts::FRAC_PI_4;

/// In eighths of a circle, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Facing(u8);

impl Facing {
    pub(crate) fn toward_the_enemy(side: Side) -> Facing {
        Facing::inward_from(Edge::baseline(side))
    }

    pub(crate) fn inward_from(edge: Edge) -> Facing {
        Facing(match edge {
            Edge::South => 0,
            Edge::West => 2,
            Edge::North => 4,
            Edge::East => 6,
        })
    }

    /// The facing that is nearest to a direction.
    pub(crate) fn nearest(way: Point) -> Facing {
        Facing(0).turned((way.x.atan2(-way.y) / FRAC_PI_4).round() as i8)
    }

    pub(crate) fn turned(self, eighths: i8) -> Facing {
        Facing(self.0.wrapping_add_signed(eighths) % 8)
    }

    pub(crate) fn direction(self) -> Point {
        Point::from_angle(f32::from(self.0) * FRAC_PI_4).rotate(Point::NEG_Y)
    }

    pub(crate) fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
            [usize::from(self.0 % 8)]
    }
}

/// Where a counter is. Saved as `[east, south, facing, is_moved]`, in tenths of its table's unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Stand {
    east: i16,
    south: i16,
    pub(crate) facing: Facing,
    /// A player put it there. Otherwise it is only known to have deployed or come on thereabouts.
    pub(crate) is_moved: bool,
}

impl Stand {
    pub(crate) fn set_out(place: Point, facing: Facing) -> Stand {
        let tenths = (place * 10.0).round();
        Stand { east: tenths.x as i16, south: tenths.y as i16, facing, is_moved: false }
    }

    pub(crate) fn moved(place: Point, facing: Facing) -> Stand {
        Stand { is_moved: true, ..Stand::set_out(place, facing) }
    }

    pub(crate) fn place(self) -> Point {
        point(self.east.into(), self.south.into()) / 10.0
    }

    pub(crate) fn check(self, table: Rect) -> CheckResult {
        ensure(table.contains(self.place()), "a counter stands off the table")?;
        ensure(self.facing.0 < 8, "a counter has only eight ways to face")
    }
}
