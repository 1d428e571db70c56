//! A squared board that is made of tiles.

use super::tile::Tile;
use super::{PieceId, Terrain};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::geometry::{Point, Rect, point, rect};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use index_vec::IndexVec;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use std::sync::LazyLock;

pub(crate) const ROWS: i8 = 8;
/// A tile is this many squares each way.
pub(crate) const TILE: i8 = 4;

/// `[file, row]`, counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Square {
    pub(crate) file: i8,
    pub(crate) row: i8,
}

impl Square {
    pub(crate) const fn new(file: i8, row: i8) -> Square {
        Square { file, row }
    }

    /// As in chess: files from A in the west, and ranks from 1 in the south.
    pub(crate) fn name(self) -> String {
        format!("{}{}", file_letter(self.file), ROWS - self.row)
    }

    /// The square that a place is in. Places on a board are measured in squares.
    pub(crate) fn containing(place: Point) -> Square {
        Square::new(place.x as i8, place.y as i8)
    }

    pub(crate) fn middle(self) -> Point {
        point(self.file.into(), self.row.into()) + 0.5
    }

    /// The side whose half of the board it is in.
    pub(crate) fn half(self) -> Side {
        if self.row < ROWS / 2 { Side::North } else { Side::South }
    }

    /// One row nearer to `side`'s baseline.
    pub(crate) fn behind(self, side: Side) -> Square {
        Square::new(self.file, if side == Side::South { self.row + 1 } else { self.row - 1 })
    }
}

pub(crate) fn file_letter(file: i8) -> char {
    char::from(b'A' + file.clamp(0, 25) as u8)
}

pub(crate) fn back_row(side: Side) -> i8 {
    if side == Side::South { ROWS - 1 } else { 0 }
}

/// A tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlacedTile {
    pub(crate) tile: Tile,
    /// The tile's north-west square.
    pub(crate) at: Square,
    /// Who may deploy on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) owner: Option<Side>,
    /// A locked tile is kept when the board is dealt again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) locked: bool,
}

impl PlacedTile {
    /// The squares of its features, which a side deploys on. With none, they are two at its centre.
    pub(crate) fn squares(self) -> Vec<Square> {
        let mut squares = self.tile.squares_with(|paint| paint.feature.is_some());
        if squares.is_empty() {
            let foremost = if self.owner == Some(Side::North) { 2 } else { 1 };
            squares = vec![Square::new(1, foremost), Square::new(2, foremost)];
        }
        squares.into_iter().map(|square| Square::new(self.at.file + square.file, self.at.row + square.row)).collect()
    }

    /// "wood at C2–D2".
    pub(crate) fn name(self) -> String {
        let squares = self.squares();
        let ends = squares.iter().min().into_iter().chain(squares.iter().max()).dedup();
        format!("{} at {}", self.tile.kinds(), ends.map(|square| square.name()).join("–"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    pub(crate) files: i8,
    pub(crate) tiles: IndexVec<PieceId, PlacedTile>,
    /// The natural dice for the lone tiles: who has the western one, or the west's and the east's for the fifth.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dice: Vec<u8>,
}

impl Default for Board {
    /// Eight squares by eight, with no tiles.
    fn default() -> Board {
        Board { files: 8, tiles: IndexVec::new(), dice: Vec::new() }
    }
}

impl Terrain {
    /// A board with no tiles, if the table is not made of them.
    pub(crate) fn board(&self) -> &Board {
        static BARE: LazyLock<Board> = LazyLock::new(Board::default);
        self.as_board().unwrap_or_else(|_| &BARE)
    }
}

impl Board {
    /// The whole board, measured in squares.
    pub(crate) fn area(&self) -> Rect {
        rect(0.0, 0.0, self.files.into(), ROWS.into())
    }

    /// A copy with every tile locked.
    pub(crate) fn locked(&self) -> Board {
        Board {
            tiles: self.tiles.iter().map(|&placed| PlacedTile { locked: true, ..placed }).collect(),
            ..self.clone()
        }
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        (0..self.files).contains(&square.file) && (0..ROWS).contains(&square.row)
    }

    /// The tiles that a side may deploy on, from west to east.
    pub(crate) fn pieces_of(&self, side: Side) -> Vec<PieceId> {
        let in_file = |file| self.tiles.position(|placed| placed.owner == Some(side) && placed.at.file == file);
        (0..self.files).filter_map(in_file).collect()
    }

    /// How far a square's file is from the board's centre line, in half squares.
    pub(crate) fn off_centre(&self, square: Square) -> i8 {
        (square.file * 2 + 1 - self.files).abs()
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(matches!(self.files, 8 | 12) && self.tiles.len() <= 6, "the board must be 8 or 12 squares wide")?;
        let fits = |placed: &PlacedTile| {
            (0..=self.files - TILE).contains(&placed.at.file) && (0..=TILE).contains(&placed.at.row)
        };
        ensure(self.tiles.iter().all(fits), "a tile lies off the board")
    }
}
