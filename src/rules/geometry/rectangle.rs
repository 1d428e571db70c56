//! Rectangles that lie square to the table.

use super::place::{Edge, Point, point};
use crate::rules::dice::Scatter;
use crate::rules::order::InOrder;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

pub(crate) const fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect { min: point(left, top), max: point(right, bottom) }
}

impl Rect {
    pub(crate) fn around(centre: Point, size: Point) -> Rect {
        Rect { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point these shares of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        self.min + point(self.size().x * across, self.size().y * down)
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> Vec<Point> {
        vec![self.min, self.at(1.0, 0.0), self.max, self.at(0.0, 1.0)]
    }

    /// Its corners, once it is turned about its centre until its top runs `way`.
    pub(crate) fn turned_corners(self, way: Point) -> Vec<Point> {
        self.corners().into_iter().map(|corner| self.centre() + way.rotate(corner - self.centre())).collect()
    }

    /// The least rectangle round those.
    pub(crate) fn turned_bounds(self, way: Point) -> Rect {
        let (size, way) = (self.size(), way.abs());
        Rect::around(self.centre(), point(size.dot(way), size.dot(point(way.y, way.x))))
    }

    pub(crate) fn union(self, other: Rect) -> Rect {
        Rect { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its nearest point to a place.
    pub(crate) fn nearest(self, place: Point) -> Point {
        place.max(self.min).min(self.max)
    }

    /// Points evenly over it from edge to edge, the middle ones first.
    pub(crate) fn grid(self, across: u8, down: u8) -> Vec<Point> {
        let share = |step: u8, steps: u8| f32::from(step) / f32::from(steps - 1);
        let points = (0..across).cartesian_product(0..down).map(|(x, y)| self.at(share(x, across), share(y, down)));
        points.in_order_of(|place| place.distance_squared(self.centre()) as u32).collect()
    }

    /// Larger by `margin` all round, or smaller if that is negative.
    pub(crate) fn grown(self, margin: f32) -> Rect {
        Rect { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    pub(crate) fn contains(self, place: Point) -> bool {
        (self.min.x..=self.max.x).contains(&place.x) && (self.min.y..=self.max.y).contains(&place.y)
    }

    pub(crate) fn encloses(self, other: Rect) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    /// Touching is not overlapping.
    pub(crate) fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    pub(crate) fn is_crossed_by(self, line: &[Point]) -> bool {
        line.iter().any(|&place| self.contains(place))
    }

    /// The point on one edge, this share of the way east or south along it.
    pub(crate) fn on_edge(self, edge: Edge, share: f32) -> Point {
        match edge {
            Edge::North => self.at(share, 0.0),
            Edge::East => self.at(1.0, share),
            Edge::South => self.at(share, 1.0),
            Edge::West => self.at(0.0, share),
        }
    }

    /// The edge that a point lies on, if any.
    pub(crate) fn edge_at(self, place: Point) -> Option<Edge> {
        Edge::ALL.into_iter().find(|&edge| (place - self.on_edge(edge, 0.5)).dot(edge.inward()).abs() < 0.01)
    }

    pub(crate) fn anywhere(self, scatter: &mut Scatter) -> Point {
        self.at(scatter.between(0.0, 1.0), scatter.between(0.0, 1.0))
    }
}
