//! Each system's maps, behind one trait. This is the only file of the layer that lists the systems.

mod belle_epoque;
mod piquet;
mod three_table;

pub(crate) use belle_epoque::{draw_tile, symbol_of};

use super::drawing::{Canvas, Extent};
use super::{Map, MapId, Viewpoint};
use crate::rules::belle_epoque::{Square, UnitId};
use crate::rules::geometry::Spot;
use crate::rules::piquet::{GroupId, Zone};
use crate::rules::side::Side;
use crate::rules::system::{Command, Game};
use crate::rules::terrain::{ObjectiveId, PieceId};

pub(crate) trait Mapped {
    /// Each of its maps, from west to east, with a short name.
    fn maps(&self) -> Vec<(MapId, &'static str)> {
        vec![(MapId::default(), "Table")]
    }

    /// The one that the players have before them.
    fn current_map(&self) -> MapId {
        MapId::default()
    }

    /// How far the ground reaches, in its own units, and the shape of the table that it is laid on.
    fn extent(&self) -> Extent;

    fn draw(&self, canvas: Canvas, viewpoint: Viewpoint) -> Map;

    /// Where something is, if the rules now let it be moved.
    fn movable_at(&self, _: MapId, _: Subject) -> Option<Spot> {
        None
    }

    fn move_command(&self, _: MapId, _: Subject, _to: Spot) -> Option<Command> {
        None
    }
}

pub(crate) fn mapped(game: &Game) -> Option<&dyn Mapped> {
    match game {
        Game::Empty(_) => None,
        Game::ThreeTable(game) => Some(&**game),
        Game::BelleEpoque(game) => Some(&**game),
        Game::Piquet(game) => Some(&**game),
    }
}

/// What a place on the map is, in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Terrain(PieceId),
    Objective(ObjectiveId),
    Unit(Side, UnitId),
    Group(Side, GroupId),
    Zone(Zone),
    Square(Square),
    River,
    /// A waterway that is listed with its bridge, and not by itself.
    Water,
    Roads,
    /// Where a side’s troops come on.
    Entry(Side),
}

impl Subject {
    pub(super) fn is_ground(self) -> bool {
        matches!(
            self,
            Subject::Terrain(_) | Subject::Objective(_) | Subject::River | Subject::Roads | Subject::Entry(_)
        )
    }
}
