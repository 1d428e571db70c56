//! The earthworks that the weaker side may dig.

use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, require};
use crate::rules::geometry::Edge;
use crate::rules::order::InOrder;
use crate::rules::set;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::board::{ROWS, Square, back_row};
use crate::rules::words::count;
use itertools::Itertools;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use std::cmp::Reverse;

/// One face of a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Earthwork {
    pub(crate) square: Square,
    pub(crate) face: Edge,
}

impl Earthwork {
    /// The square on its other side, which may be off the board.
    pub(crate) fn beyond(self) -> Square {
        let way = -self.face.inward();
        Square::new(self.square.file + way.x as i8, self.square.row + way.y as i8)
    }
}

impl BelleEpoqueGame {
    /// The side with fewer strength points, and the faces of earthworks that the difference buys.
    pub(crate) fn earthworks_allowed(&self) -> Option<(Side, usize)> {
        let totals = Sides::each(|side| self.force(side).full_strength());
        let faces_in_a_half = Edge::ALL.len() * self.board().files as usize * ROWS as usize / 2;
        Some((totals.greater()?.enemy(), faces_in_a_half.min(totals.south.abs_diff(totals.north) as usize)))
    }

    pub(crate) fn earthworks_left(&self, side: Side) -> usize {
        let allowed = self.earthworks_allowed().filter(|(weaker, _)| *weaker == side);
        allowed.map_or(0, |(_, faces)| faces.saturating_sub(self.setup.earthworks.len()))
    }

    fn require_own_half(&self, side: Side, square: Square) -> CommandResult {
        require(self.board().contains(square) && square.half() == side, "Earthworks go in a side’s own half.")
    }

    pub(super) fn dig(&mut self, side: Side, earthwork: Earthwork) -> CommandResult {
        self.require_own_half(side, earthwork.square)?;
        require(
            self.earthworks_left(side) > 0,
            "Only the weaker side buys earthworks, one face for each SP that it is short.",
        )?;
        set::add(&mut self.setup.earthworks, earthwork);
        Ok(())
    }

    pub(super) fn fill_in(&mut self, side: Side, earthwork: Earthwork) -> CommandResult {
        self.require_own_half(side, earthwork.square)?;
        set::remove(&mut self.setup.earthworks, &earthwork);
        Ok(())
    }

    pub(crate) fn dig_in(&mut self, side: Side, umpire: &mut Umpire) {
        let undug = self.faces_by_worth(side).into_iter().filter(|face| !self.setup.earthworks.contains(face));
        let dug: Vec<Earthwork> = undug.take(self.earthworks_left(side)).collect();
        if !dug.is_empty() {
            umpire.about_side(side, "deployment").note_action(&format!("digs {}", count(dug.len(), "earthwork")));
        }
        self.setup.earthworks.extend(dug);
    }

    /// Every face in a side's half: its units' open fronts, their open flanks, the fronts of the empty squares that
    /// it may move to, and then the rest. Those between two of its units come last of all.
    fn faces_by_worth(&self, side: Side) -> Vec<Earthwork> {
        let (front, back) = if side == Side::South { (Edge::North, Edge::South) } else { (Edge::South, Edge::North) };
        let manned: Vec<Square> = self.setup.armies[side].placements.iter().filter_map(|(_, it)| it.square()).collect();
        let is_manned = |square| manned.contains(&square);
        let rank = |earthwork: &Earthwork| match (is_manned(earthwork.square), is_manned(earthwork.beyond())) {
            (true, false) if earthwork.face == front => 0,
            (true, false) if earthwork.face != back => 1,
            (false, false) if earthwork.face == front => 2,
            (true, true) => 4,
            _ => 3,
        };
        let squares = (0..ROWS).cartesian_product(0..self.board().files).map(|(row, file)| Square::new(file, row));
        let faces = squares.filter(|square| square.half() == side).cartesian_product(Edge::ALL);
        let from_the_front = |earthwork: &Earthwork| Reverse((earthwork.square.row - back_row(side)).abs());
        faces
            .map(|(square, face)| Earthwork { square, face })
            .in_order_of(|it| (rank(it), from_the_front(it)))
            .collect()
    }

    /// Levels whatever a changed force can no longer pay for.
    pub(crate) fn review_earthworks(&mut self) {
        let (side, faces) = self.earthworks_allowed().unwrap_or((Side::South, 0));
        let board = self.battle.terrain.board();
        self.setup.earthworks.retain(|earthwork| earthwork.square.half() == side && board.contains(earthwork.square));
        self.setup.earthworks.truncate(faces);
    }
}
