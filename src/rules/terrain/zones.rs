//! How a table is divided, and what each part is called.

use crate::rules::geometry::{Point, Rect};
use std::borrow::Cow;

/// Equal cells, counted along each row from the north-west.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lattice {
    pub(crate) columns: u8,
    pub(crate) rows: u8,
}

impl Lattice {
    pub(crate) fn len(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    fn shape(self) -> Point {
        Point::new(self.columns.into(), self.rows.into())
    }

    fn column_and_row(self, index: usize) -> (u8, u8) {
        ((index % usize::from(self.columns)) as u8, (index / usize::from(self.columns)) as u8)
    }

    pub(crate) fn cell(self, table: Rect, index: usize) -> Rect {
        let (column, row) = self.column_and_row(index);
        let corner = |by: f32| table.min + (Point::new(column.into(), row.into()) + by) * table.size() / self.shape();
        Rect { min: corner(0.0), max: corner(1.0) }
    }

    /// Of the nearest cell, for a place off the table.
    pub(crate) fn index_at(self, table: Rect, place: Point) -> usize {
        let cell = ((place - table.min) / table.size() * self.shape()).clamp(Point::ZERO, self.shape() - 1.0);
        cell.y as usize * usize::from(self.columns) + cell.x as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Zoning {
    /// As a system's post has them.
    Named(fn(Point) -> &'static str),
    /// "zone 3", with the word for one.
    Numbered(Lattice, &'static str),
    /// "B2", by its column and its row.
    Lettered(Lattice),
}

impl Zoning {
    pub(crate) fn name_at(self, table: Rect, place: Point) -> Cow<'static, str> {
        match self {
            Zoning::Named(name_at) => name_at(place).into(),
            Zoning::Numbered(lattice, word) => format!("{word} {}", lattice.index_at(table, place) + 1).into(),
            Zoning::Lettered(lattice) => {
                let (column, row) = lattice.column_and_row(lattice.index_at(table, place));
                format!("{}{}", char::from(b'A' + column), row + 1).into()
            }
        }
    }
}
