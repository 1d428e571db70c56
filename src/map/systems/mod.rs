//! Each system's maps, behind one trait. This is the only file of the layer that lists the systems.

mod belle_epoque;
mod maker;
mod piquet;
mod plain;
mod three_table;

pub(crate) use belle_epoque::draw_tile;

use super::drawing::Canvas;
use super::{Map, Viewpoint};
use crate::rules::battle::{Battle, UnitId};
use crate::rules::piquet::Zone;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::terrain::board::Square;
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

    /// `battle` may be an earlier one of the game, or one that has been wound back to a past turn.
    fn draw(&self, battle: &Battle, canvas: Canvas, viewpoint: Viewpoint) -> Map;
}

pub(crate) fn mapped(game: &Game) -> &dyn Mapped {
    match game {
        Game::ThreeTable(game) => &**game,
        Game::BelleEpoque(game) => &**game,
        Game::Piquet(game) => &**game,
        Game::Maker(game) => &**game,
        _ => game,
    }
}

/// What a place on the map is, in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Terrain(PieceId),
    Objective(ObjectiveId),
    Unit(UnitId),
    Group(Side, usize),
    Counter(UnitId),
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
