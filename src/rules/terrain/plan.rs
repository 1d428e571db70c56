//! All that a table has on it, apart from the troops.

use super::{Board, Ground};
use crate::rules::error::InvalidGame;
use crate::rules::geometry::{Point, Rect, Spot};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

const ANOTHER_TABLE: InvalidGame = InvalidGame("that table is of another system");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Terrain {
    /// On a table of its system's size.
    Free(Ground),
    Tiled(Board),
    /// On a table of any size, whose south-east corner this is.
    Measured(Ground, Spot),
}

impl Default for Terrain {
    fn default() -> Terrain {
        Terrain::Free(Ground::default())
    }
}

impl Terrain {
    /// Empty for a board of tiles.
    pub(crate) fn ground(&self) -> &Ground {
        static BARE: LazyLock<Ground> = LazyLock::new(Ground::default);
        match self {
            Terrain::Free(ground) | Terrain::Measured(ground, _) => ground,
            Terrain::Tiled(_) => &BARE,
        }
    }

    pub(crate) fn ground_mut(&mut self) -> Result<&mut Ground, InvalidGame> {
        match self {
            Terrain::Free(ground) | Terrain::Measured(ground, _) => Ok(ground),
            Terrain::Tiled(_) => Err(InvalidGame("this game’s board is made of tiles")),
        }
    }

    pub(crate) fn as_free(&self) -> Result<&Ground, InvalidGame> {
        if let Terrain::Free(ground) = self { Ok(ground) } else { Err(ANOTHER_TABLE) }
    }

    pub(crate) fn as_measured(&self) -> Result<(&Ground, Rect), InvalidGame> {
        match self {
            Terrain::Measured(ground, far) if (12..=240).contains(&far.east) && (12..=240).contains(&far.south) => {
                Ok((ground, Rect { min: Point::ZERO, max: far.point() }))
            }
            _ => Err(ANOTHER_TABLE),
        }
    }

    pub(crate) fn as_board(&self) -> Result<&Board, InvalidGame> {
        if let Terrain::Tiled(board) = self { Ok(board) } else { Err(ANOTHER_TABLE) }
    }
}
