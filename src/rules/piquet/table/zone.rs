//! The sixteen deployment zones.

use crate::rules::geometry::{Point, Rect, rect};
use crate::rules::side::Side;

pub(crate) const TABLE: Rect = rect(0.0, 0.0, 144.0, 72.0);
/// Where the columns divide, from the west.
pub(crate) const COLUMNS: [f32; 5] = [0.0, 30.0, 72.0, 114.0, 144.0];
/// Where the rows divide, from the south.
pub(crate) const ROWS: [f32; 5] = [72.0, 56.0, 36.0, 16.0, 0.0];

terms! {
    /// Columns A to D run from west to east, and rows 1 to 4 from south to north.
    enum Zone {
        A1: "A1", B1: "B1", C1: "C1", D1: "D1",
        A2: "A2", B2: "B2", C2: "C2", D2: "D2",
        A3: "A3", B3: "B3", C3: "C3", D3: "D3",
        A4: "A4", B4: "B4", C4: "C4", D4: "D4",
    }
}

impl Zone {
    pub(crate) fn home(side: Side) -> [Zone; 2] {
        match side {
            Side::South => [Zone::B1, Zone::C1],
            Side::North => [Zone::B4, Zone::C4],
        }
    }

    pub(crate) fn containing(place: Point) -> Zone {
        Zone::ALL.into_iter().find(|zone| zone.area().contains(place)).unwrap_or(Zone::A1)
    }

    /// The side whose home zone it is, if any.
    pub(crate) fn home_of(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| Zone::home(side).contains(&self))
    }

    pub(crate) fn column(self) -> usize {
        self as usize % 4
    }

    pub(crate) fn row(self) -> usize {
        self as usize / 4
    }

    /// How many rows it is from a side's baseline.
    fn depth(self, side: Side) -> usize {
        if side == Side::South { self.row() } else { 3 - self.row() }
    }

    fn is_central(self) -> bool {
        matches!(self.column(), 1 | 2)
    }

    pub(crate) fn touches(self, other: Zone) -> bool {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row()) == 1
    }

    /// The enemy's home zones, and the two in front of them.
    pub(crate) fn is_barred_to(self, side: Side) -> bool {
        self.is_central() && self.depth(side) >= 2
    }

    /// The corners of the enemy's baseline, where troops must be in or behind class III terrain.
    pub(crate) fn needs_cover_for(self, side: Side) -> bool {
        !self.is_central() && self.depth(side) == 3
    }

    pub(crate) fn is_on_edge(self) -> bool {
        !self.is_central() || matches!(self.row(), 0 | 3)
    }

    pub(crate) fn area(self) -> Rect {
        rect(COLUMNS[self.column()], ROWS[self.row() + 1], COLUMNS[self.column() + 1], ROWS[self.row()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_have_the_posts_measurements() {
        assert_eq!([Zone::A1, Zone::B1, Zone::C1, Zone::D1].map(|zone| zone.area().size().x), [30.0, 42.0, 42.0, 30.0]);
        assert_eq!([Zone::A1, Zone::A2, Zone::A3, Zone::A4].map(|zone| zone.area().size().y), [16.0, 20.0, 20.0, 16.0]);
        assert_eq!(Zone::A1.area().max.y, TABLE.max.y);
    }
}
