//! Turns a game into shapes. The same shapes serve the screen, the print-out and the download.

mod belle_epoque;
mod buildings;
mod land;
mod legend;
mod markers;
mod piquet;
mod shape;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod three_table;
mod water;

use crate::rules::game::Game;
use crate::rules::ground::Rect;
use crate::rules::side::{Side, Sides};
use crate::rules::three_table::Field;
use shape::Pen;

/// How a map is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// Whose baseline is at the foot.
    pub(crate) facing: Side,
    /// Which table, where there are three.
    pub(crate) field: Field,
    /// The table alone, with no lettering.
    pub(crate) thumbnail: bool,
    /// Whose secrets may be drawn.
    pub(crate) uncovered: Sides<bool>,
}

impl Default for View {
    fn default() -> View {
        View { facing: Side::South, field: Field::Centre, thumbnail: false, uncovered: Sides::default() }
    }
}

/// What a place on the map is, in the game. Each number is an index in its system's list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    Terrain(usize),
    Objective(usize),
    Unit(Side, usize),
    /// A stretch of river or road.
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
    view: Rect,
    table: Rect,
    scale: f32,
    turned: bool,
    pen: Pen,
}

pub(crate) fn draw(game: &Game, view: View) -> Map {
    let sheet = |size| sheet::Sheet::new(size, game.names(), game.colours(), view);
    match game {
        Game::Empty(_) => Map::default(),
        Game::ThreeTable(encounter) => three_table::draw(encounter, sheet(three_table::SIZE), view),
        Game::BelleEpoque(battle) => belle_epoque::draw(battle, sheet(belle_epoque::size(battle)), view),
        Game::Piquet(battle) => piquet::draw(battle, sheet(piquet::SIZE), view),
    }
}
