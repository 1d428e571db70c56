//! The line of a river or a road.

use crate::rules::geometry::{Point, Rect, Spot, bezier};
use serde::{Deserialize, Serialize};

/// A river or a road: the places that it passes through, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Course {
    pub(crate) places: Vec<Spot>,
}

impl Course {
    /// The smooth line through its places (a Catmull-Rom curve), with points an inch apart or less.
    pub(crate) fn line(&self) -> Vec<Point> {
        let places: Vec<Point> = self.places.iter().map(|spot| spot.point()).collect();
        let mut line = Vec::new();
        for (index, pair) in places.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let reach = from.distance(to) / 3.0;
            let tangent = |index: usize| {
                let (before, after) = (places[index.saturating_sub(1)], places[(index + 1).min(places.len() - 1)]);
                ((places[index] - before).normalize_or_zero() + (after - places[index]).normalize_or_zero())
                    .normalize_or_zero()
                    * reach
            };
            let handles = [from, from + tangent(index), to - tangent(index + 1), to];
            let steps = (reach * 3.6).ceil().max(1.0);
            line.extend((0..steps as usize).map(|step| bezier(handles, step as f32 / steps)));
        }
        line.extend(places.last());
        line
    }

    /// For a place that a finger gave. One near an edge is meant to be on it.
    pub(crate) fn place_near(table: Rect, place: Point) -> Spot {
        let inland = table.grown(-table.size().x / 40.0);
        let (is_low, is_high) = (place.cmplt(inland.min), place.cmpgt(inland.max));
        Spot::nearest(Point::select(is_low, table.min, Point::select(is_high, table.max, place)))
    }

    pub(crate) fn place_or_last(&self, index: usize) -> Option<Spot> {
        self.places.get(index).or(self.places.last()).copied()
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = Spot> {
        self.places.first().into_iter().chain(self.places.last()).copied()
    }

    /// Its points on the table's edge.
    pub(crate) fn exits(&self, table: Rect) -> impl Iterator<Item = Spot> {
        self.places.iter().copied().filter(move |spot| table.edge_at(spot.point()).is_some())
    }

    pub(crate) fn length(&self) -> f32 {
        self.line().windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    pub(crate) fn fits(&self, table: Rect) -> bool {
        (2..=super::MOST_POINTS).contains(&self.places.len())
            && self.places.iter().all(|spot| table.contains(spot.point()))
    }
}
