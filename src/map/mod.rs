//! Turns a game into shapes. The same shapes serve the screen, the print-out and the download.

mod drawing;
mod features;
mod systems;
#[cfg(test)]
mod tests;

pub(crate) use systems::{Subject, draw_tile};

use crate::rules::geometry::{Point, Rect, Spot};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use drawing::{Canvas, Pen};
use systems::{Mapped, mapped};

/// Which of a game's maps, where it has several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MapId(usize);

/// How a map is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewpoint {
    /// Whose baseline is at the foot.
    pub(crate) facing: Side,
    pub(crate) map: MapId,
    /// The table alone, with no lettering.
    pub(crate) thumbnail: bool,
    /// Whose secrets may be drawn.
    pub(crate) uncovered: Sides<bool>,
}

impl Default for Viewpoint {
    fn default() -> Viewpoint {
        Viewpoint { facing: Side::South, map: MapId::default(), thumbnail: false, uncovered: Sides::default() }
    }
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
        let way = shares * self.bounds.size() / self.scale;
        Spot::nearest(from.point() + if self.turned { -way } else { way })
    }
}

/// Each of a game's maps, from west to east, with a short name.
pub(crate) fn maps_of(game: &Game) -> Vec<(MapId, &'static str)> {
    mapped(game).map(Mapped::maps).unwrap_or_default()
}

/// The map that the players have before them.
pub(crate) fn current_map(game: &Game) -> MapId {
    mapped(game).map(Mapped::current_map).unwrap_or_default()
}

pub(crate) fn draw(game: &Game, viewpoint: Viewpoint) -> Map {
    let Some(system) = mapped(game) else { return Map::default() };
    system.draw(Canvas::new(system.extent(), game.names(), game.colours(), viewpoint), viewpoint)
}
