//! Turns a game into shapes. The same shapes serve the screen, the print-out and the download.

mod drawing;
mod features;
mod systems;
#[cfg(test)]
mod tests;

pub(crate) use systems::{draw, tile};

use crate::rules::belle_epoque::{Square, UnitId};
use crate::rules::geometry::{Point, Rect, Spot, point};
use crate::rules::piquet::{GroupId, Zone};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{ObjectiveId, PieceId};
use crate::rules::three_table::Sector;
use drawing::Pen;

/// How a map is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewpoint {
    /// Whose baseline is at the foot.
    pub(crate) facing: Side,
    /// Which table, where there are three.
    pub(crate) sector: Sector,
    /// The table alone, with no lettering.
    pub(crate) thumbnail: bool,
    /// Whose secrets may be drawn.
    pub(crate) uncovered: Sides<bool>,
}

impl Default for Viewpoint {
    fn default() -> Viewpoint {
        Viewpoint { facing: Side::South, sector: Sector::Centre, thumbnail: false, uncovered: Sides::default() }
    }
}

/// What a place on the map is, in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    Terrain(PieceId),
    Objective(ObjectiveId),
    Unit(Side, UnitId),
    Group(Side, GroupId),
    Zone(Zone),
    Square(Square),
    /// A stretch of river or road, or a place of entry.
    Scenery,
}

/// Something that answers to a tap, and is listed for those who do not tap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) area: Rect,
    pub(crate) subject: Subject,
    pub(crate) title: String,
    pub(crate) text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Map {
    pub(crate) title: String,
    pub(crate) places: Vec<Place>,
    bounds: Rect,
    scale: Point,
    turned: bool,
    pen: Pen,
}

impl Map {
    /// How far a drag goes on the ground, from the shares of the whole map's width and height that it covers.
    pub(crate) fn drag(&self, from: Spot, shares: Point) -> Spot {
        let way = shares.scaled(self.bounds.size()).scaled(point(1.0 / self.scale.x, 1.0 / self.scale.y));
        (from.point() + if self.turned { way * -1.0 } else { way }).spot()
    }
}
