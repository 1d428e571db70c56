//! Places and distances on a table, in inches east and south of its north-west corner.

mod length;
mod line;
mod place;
mod rectangle;
mod ruler;
mod stand;

pub(crate) use length::{Length, LengthError};
pub(crate) use line::{bezier, direction_near, distance_to, intersections, nearest};
pub(crate) use place::{Edge, Point, Spot, heading, point};
pub(crate) use rectangle::{Rect, rect};
pub(crate) use ruler::{Ruler, TableSize};
pub(crate) use stand::{Facing, Stand};
