//! Each system's maps, behind one trait. This is the only file of the layer that lists the systems.

mod belle_epoque;
mod maker;
mod piquet;
mod three_table;

pub(crate) use belle_epoque::draw_tile;

use super::drawing::{Canvas, Extent};
use super::{Map, Viewpoint};
use crate::rules::belle_epoque::{Square, UnitId};
use crate::rules::counters::CounterId;
use crate::rules::piquet::{GroupId, Zone};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::terrain::{MapId, ObjectiveId, PieceId, Thing, WayId};

pub(crate) trait Mapped {
    /// The one that the players have before them.
    fn current_map(&self) -> MapId {
        MapId::default()
    }

    /// Otherwise it draws its own deployment until then.
    fn has_counters_before_play(&self) -> bool {
        false
    }

    /// How far the ground reaches, in its own units, and the shape of the table that it is laid on.
    fn extent(&self) -> Extent;

    fn draw(&self, canvas: Canvas, viewpoint: Viewpoint) -> Map;
}

pub(crate) fn mapped(game: &Game) -> Option<&dyn Mapped> {
    match game {
        Game::Empty(_) => None,
        Game::ThreeTable(game) => Some(&**game),
        Game::BelleEpoque(game) => Some(&**game),
        Game::Piquet(game) => Some(&**game),
        Game::Maker(game) => Some(&**game),
    }
}

/// What a place on the map is, in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Terrain(PieceId),
    Objective(ObjectiveId),
    Unit(Side, UnitId),
    Group(Side, GroupId),
    Counter(CounterId),
    Zone(Zone),
    Square(Square),
    Way(WayId),
    /// A waterway that is listed with its bridge, and not by itself.
    Water,
    /// Where a side’s troops come on.
    Entry(Side),
}

impl Subject {
    /// What it is on a table that can be drawn.
    pub(crate) fn thing(self) -> Option<Thing> {
        match self {
            Subject::Terrain(id) => Some(Thing::Piece(id)),
            Subject::Way(id) => Some(Thing::Way(id)),
            Subject::Objective(id) => Some(Thing::Objective(id)),
            _ => None,
        }
    }
}

impl From<Thing> for Subject {
    fn from(thing: Thing) -> Subject {
        match thing {
            Thing::Piece(id) => Subject::Terrain(id),
            Thing::Way(id) => Subject::Way(id),
            Thing::Objective(id) => Subject::Objective(id),
        }
    }
}
