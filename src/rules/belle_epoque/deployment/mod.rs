//! Puts every unit on a square, on the flank or in reserve, in the post's order.

mod choices;
mod earthworks;
mod posts;

pub(crate) use choices::DeploymentChoice;
pub(crate) use earthworks::Earthwork;
use itertools::Itertools;
use posts::Post;

use super::board::{Board, Square, back_row};
use super::force::{Arm, Force};
use super::options::{Options, ReserveRoll};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Edge;
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use serde::{Deserialize, Serialize};

/// Where a unit starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Placement {
    /// On one of its side's terrain pieces.
    Forward(Square),
    /// Just behind one.
    Behind(Square),
    MainLine(Square),
    Flank,
    /// Available from this turn, which is one more than its die. `None` while it still rolls each turn.
    Reserve(Option<u8>),
    /// It has come on from the flank or the reserve.
    Arrived,
}

impl Placement {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Placement::Forward(square) | Placement::Behind(square) | Placement::MainLine(square) => Some(square),
            Placement::Flank | Placement::Reserve(_) | Placement::Arrived => None,
        }
    }

    pub(crate) fn is_off_table(self) -> bool {
        matches!(self, Placement::Flank | Placement::Reserve(_))
    }
}

/// The dice and choices behind a side's deployment. Deploying again uses the same ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Orders {
    /// Which of his two pieces the attacker holds, from the west.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) piece: Option<Rolled<u8>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) flank: Option<Rolled<u8>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) flank_edge: Option<Edge>,
    /// The owner picked that edge himself, so making it secret does not roll it again.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_flank_edge_picked: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) main_line: Option<Rolled<u8>>,
    /// The tiles behind which the owner wants no unit.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) nobody_behind: Vec<PieceId>,
}

/// The ground, as one side sees it.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) board: &'a Board,
    pub(crate) side: Side,
    pub(crate) attacking: bool,
}

impl Ground<'_> {
    /// The tiles that the side holds: the defender's two, or the attacker's diced one.
    pub(crate) fn held(self, orders: &Orders) -> Vec<PieceId> {
        let pieces = self.board.pieces_of(self.side).into_iter();
        match orders.piece {
            Some(piece) if self.attacking => pieces.skip(piece.result.into()).take(1).collect(),
            _ => pieces.collect(),
        }
    }

    /// A piece's squares, those nearer the board's centre first.
    pub(crate) fn on(self, tile: PieceId) -> Vec<Square> {
        let rank = |square: Square| (self.board.off_centre(square), -(square.row - back_row(self.side)).abs());
        self.board.tiles[tile].squares().into_iter().sorted_by_key(|&square| rank(square)).collect()
    }

    pub(crate) fn behind(self, tile: PieceId) -> Vec<Square> {
        let on = self.on(tile);
        let behind = on.iter().map(|square| square.behind(self.side));
        behind.filter(|square| self.board.contains(*square) && !on.contains(square)).collect()
    }

    /// Whether a square is in line with one of the side's own pieces.
    pub(crate) fn is_covered(self, square: Square) -> bool {
        self.board.pieces_of(self.side).iter().any(|&tile| self.on(tile).iter().any(|on| on.file == square.file))
    }

    /// Where the next unit of the main line may stand: straight behind the side's own pieces while there is room.
    fn main_line(self, own: Option<Placement>, taken: &[Square], held: &[Square]) -> Vec<Square> {
        let own = own.and_then(Placement::square);
        let is_open = |square: &Square| !taken.contains(square) && (!held.contains(square) || Some(*square) == own);
        let covered: Vec<Square> =
            self.back_row().into_iter().filter(|&it| self.is_covered(it) && is_open(&it)).collect();
        if covered.is_empty() { self.back_row() } else { covered }
    }

    /// The back row from the centre outward.
    pub(crate) fn back_row(self) -> Vec<Square> {
        let (centre, row) = (self.board.files / 2, back_row(self.side));
        (0..centre).flat_map(|out| [Square::new(centre - 1 - out, row), Square::new(centre + out, row)]).collect()
    }
}

/// Deploys a whole force. A unit that has a place keeps it, as long as the post's order still calls for one there.
pub(crate) fn deploy(force: &mut Force, ground: Ground, options: &Options, umpire: &mut Umpire) -> CommandResult {
    let mut posts = posts::allot(force, ground, options, umpire.about_side(ground.side, "deployment"))?;
    let staying = posts::keep_holders(&mut posts, force, ground);
    let held: Vec<Square> = staying.iter().filter_map(|&unit| force.units[unit].placement.square()).collect();
    let mut taken = Vec::new();
    for (unit, post) in posts {
        let own = Some(force.units[unit].placement).filter(|_| staying.contains(&unit));
        let square = |squares: Vec<Square>| pick_square(&squares, own.and_then(Placement::square), &taken, &held);
        let placement = match post {
            Post::Forward(tile) => square(ground.on(tile)).map(Placement::Forward),
            Post::Behind(tile) => square(ground.behind(tile)).map(Placement::Behind),
            Post::MainLine => square(ground.main_line(own, &taken, &held)).map(Placement::MainLine),
            Post::Flank => Some(Placement::Flank),
            Post::Reserve => own,
        };
        let placement = match placement {
            Some(placement) => placement,
            None => roll_reserve(options.reserves, ground.side, &force.name(unit), umpire)?,
        };
        taken.extend(placement.square());
        force.units[unit].placement = placement;
    }
    place_general(force, ground, &taken);
    roll_flank_edge(force, ground.side, umpire)
}

/// A unit's own square, or else the first that nobody holds, or else the first that is not yet taken.
fn pick_square(squares: &[Square], own: Option<Square>, taken: &[Square], held: &[Square]) -> Option<Square> {
    let free = squares.iter().copied().filter(|square| !taken.contains(square));
    free.min_by_key(|square| (Some(*square) != own, held.contains(square)))
}

/// A centre square of the back row. He shares one only if both are taken.
fn place_general(force: &mut Force, ground: Ground, taken: &[Square]) {
    let centre = &ground.back_row()[..2];
    for general in force.units.iter_mut().filter(|unit| unit.arm == Arm::General) {
        let own = general.placement.square().filter(|square| centre.contains(square));
        let free = centre.iter().copied().find(|square| !taken.contains(square));
        general.placement = Placement::MainLine(own.or(free).unwrap_or(centre[0]));
    }
}

/// For a flank force that has no edge yet.
pub(crate) fn roll_flank_edge(force: &mut Force, side: Side, umpire: &mut Umpire) -> CommandResult {
    if force.orders.flank_edge.is_none() && force.units.iter().any(|unit| unit.placement == Placement::Flank) {
        let edges = [Edge::West, Edge::East].map(|edge| (edge, edge.name()));
        let edge = umpire.secretly_about(side, "deployment").even_chance("flank edge, which he may change", edges)?;
        force.orders.flank_edge = Some(edge.result);
    }
    Ok(())
}

/// Rolls the turn from which a unit in reserve is available, unless it is to roll each turn.
pub(crate) fn roll_reserve(rule: ReserveRoll, side: Side, name: &str, umpire: &mut Umpire) -> CommandResult<Placement> {
    let sides = match rule {
        ReserveRoll::D6EachTurn => return Ok(Placement::Reserve(None)),
        ReserveRoll::D6Once => 6,
        ReserveRoll::D3Once => 3,
    };
    let turn = umpire.secretly_about(side, name).roll(Roll::d(sides, "in reserve").plus(1))?.total;
    umpire.note_outcome(&format!("available on turn {turn}"));
    Ok(Placement::Reserve(Some(turn as u8)))
}
