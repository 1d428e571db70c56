//! Setting counters out on the ground where they deploy or come on, clear of each other.

use super::{Battlefield, Start};
use crate::rules::battle::UnitId;
use crate::rules::geometry::{Point, Stand};
use crate::rules::terrain::Lattice;
use itertools::Itertools;

/// How much worse a step outside its ground is for a counter than one along its line.
const OUTSIDE: f32 = 40.0;
/// The same for a step ahead of its line or behind it.
const OUT_OF_LINE: f32 = 4.0;

pub(super) struct Muster {
    battlefield: Battlefield,
    cells: Lattice,
    /// The middle of each cell, and whether a counter has it.
    places: Vec<(Point, bool)>,
}

impl Muster {
    pub(super) fn new(battlefield: Battlefield, counters: usize) -> Muster {
        let cells = battlefield.cells(counters);
        let places = (0..cells.len()).map(|index| (cells.cell(battlefield.table, index).centre(), false)).collect();
        Muster { battlefield, cells, places }
    }

    pub(super) fn occupy(&mut self, place: Point) {
        self.places[self.cells.index_at(self.battlefield.table, place)].1 = true;
    }

    /// Those with one start stand in the order that they are given in.
    pub(super) fn set_out(&mut self, counters: &[(UnitId, Start)]) -> Vec<(UnitId, Stand)> {
        let mut stands = Vec::new();
        for alike in counters.chunk_by(|(_, a), (_, b)| a == b) {
            let places = alike.iter().map(|&(_, start)| self.take(start)).collect_vec();
            let places = places.into_iter().sorted_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
            stands.extend(alike.iter().zip(places).map(|(&(id, start), at)| (id, Stand::set_out(at, start.facing))));
        }
        stands
    }

    /// A counter whose ground is a mere point stands there, whoever else does.
    fn take(&mut self, Start { area, anchor, facing }: Start) -> Point {
        let ahead = facing.direction();
        let cost = |place: Point| {
            let (outside, away) = (area.nearest(place).distance(place), place - anchor);
            outside * OUTSIDE + away.perp_dot(ahead).abs() + away.dot(ahead).abs() * OUT_OF_LINE
        };
        let free = self.places.iter().filter(|(_, is_taken)| !is_taken && area.size() != Point::ZERO);
        let best = free.map(|&(place, _)| (place, cost(place))).min_by(|(_, a), (_, b)| a.total_cmp(b));
        let place = best.map_or(self.battlefield.snap(anchor), |(place, _)| place);
        self.occupy(place);
        place
    }
}
