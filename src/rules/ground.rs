//! Places and distances on a table, in inches east and south of its north-west corner.

use super::scatter::Scatter;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

terms! {
    enum Edge { North: "north", East: "east", South: "south", West: "west" }
}

impl Edge {
    /// The way onto the table from this edge.
    pub(crate) fn inward(self) -> Point {
        match self {
            Edge::North => point(0.0, 1.0),
            Edge::East => point(-1.0, 0.0),
            Edge::South => point(0.0, -1.0),
            Edge::West => point(1.0, 0.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// The direction that is `turns` of a full circle round from east.
    ///
    /// It uses Bhaskara's sine, good to 0.2%, which is the same on every device and far smaller than the real one.
    pub(crate) fn heading(turns: f32) -> Point {
        let sine = |turns: f32| {
            let turn = turns - turns.floor();
            let (half, sign) = if turn < 0.5 { (turn * 2.0, 1.0) } else { (turn * 2.0 - 1.0, -1.0) };
            sign * 16.0 * half * (1.0 - half) / (5.0 - 4.0 * half * (1.0 - half))
        };
        point(sine(turns + 0.25), sine(turns))
    }

    pub(crate) fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn scaled(self, by: Point) -> Point {
        point(self.x * by.x, self.y * by.y)
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn distance(self, other: Point) -> f32 {
        (self - other).length()
    }

    pub(crate) fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// At a right angle, clockwise on the map.
    pub(crate) fn across(self) -> Point {
        point(-self.y, self.x)
    }

    pub(crate) fn toward(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    pub(crate) fn spot(self) -> Spot {
        Spot(self.x.round() as i16, self.y.round() as i16)
    }

    /// How far it is to the nearest point of a finely drawn line.
    pub(crate) fn distance_to(self, line: &[Point]) -> f32 {
        line.iter().fold(f32::MAX, |least, &other| least.min(self.distance(other)))
    }
}

/// A place to the whole inch, as it is saved: `[east, south]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spot(pub(crate) i16, pub(crate) i16);

impl Spot {
    pub(crate) fn point(self) -> Point {
        point(self.0.into(), self.1.into())
    }
}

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

/// The ground that a terrain piece covers. Saved as `[east, south, width, depth, look]`.
///
/// The first two are its centre. `look` picks its outline and the scatter of its trees or houses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Patch(i16, i16, u8, u8, u8);

impl Patch {
    pub(crate) fn new(centre: Spot, (width, depth): (u8, u8), look: u8) -> Patch {
        Patch(centre.0, centre.1, width, depth, look)
    }

    /// A patch of this size at some place wholly inside `area`.
    pub(crate) fn somewhere(area: Rect, (width, depth): (u8, u8), scatter: &mut Scatter) -> Patch {
        let half = point(width.into(), depth.into()) * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = scatter.whole(min.x.ceil() as i16, max.x.floor() as i16);
        let south = scatter.whole(min.y.ceil() as i16, max.y.floor() as i16);
        Patch(east, south, width, depth, scatter.whole(0, 99) as u8)
    }

    pub(crate) fn centre(self) -> Spot {
        Spot(self.0, self.1)
    }

    pub(crate) fn size(self) -> (u8, u8) {
        (self.2, self.3)
    }

    pub(crate) fn look(self) -> u8 {
        self.4
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::around(self.centre().point(), point(self.2.into(), self.3.into()))
    }

    pub(crate) fn fits(self, table: Rect) -> bool {
        self.2 >= 2 && self.3 >= 2 && table.encloses(self.rect())
    }

    pub(crate) fn moved_to(self, centre: Spot) -> Patch {
        Patch(centre.0, centre.1, self.2, self.3, self.4)
    }

    /// As near to `centre` as it can be while it stays inside `area`.
    pub(crate) fn moved_within(self, area: Rect, centre: Spot) -> Patch {
        let half = self.rect().size() * 0.5;
        let (min, max) = (area.min + half, area.max - half);
        let east = centre.0.min(max.x.floor() as i16).max(min.x.ceil() as i16);
        self.moved_to(Spot(east, centre.1.min(max.y.floor() as i16).max(min.y.ceil() as i16)))
    }
}

/// A river or a road: the places that it passes through, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Course(pub(crate) Vec<Spot>);

impl Course {
    /// The smooth line through its places (a Catmull-Rom curve), with points an inch apart or less.
    pub(crate) fn line(&self) -> Vec<Point> {
        let places: Vec<Point> = self.0.iter().map(|spot| spot.point()).collect();
        let mut line = Vec::new();
        for (index, pair) in places.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let reach = from.distance(to) / 3.0;
            let tangent = |index: usize| {
                let (before, after) = (places[index.saturating_sub(1)], places[(index + 1).min(places.len() - 1)]);
                ((places[index] - before).unit() + (after - places[index]).unit()).unit() * reach
            };
            let handles = [from, from + tangent(index), to - tangent(index + 1), to];
            let steps = (reach * 3.6).ceil().max(1.0);
            line.extend((0..steps as usize).map(|step| bezier(handles, step as f32 / steps)));
        }
        line.extend(places.last());
        line
    }

    pub(crate) fn length(&self) -> f32 {
        self.line().windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    pub(crate) fn fits(&self, table: Rect) -> bool {
        (2..=64).contains(&self.0.len()) && self.0.iter().all(|spot| table.contains(spot.point()))
    }
}

pub(crate) fn bezier([a, b, c, d]: [Point; 4], share: f32) -> Point {
    let middle = b.toward(c, share);
    a.toward(b, share).toward(middle, share).toward(middle.toward(c.toward(d, share), share), share)
}

/// The direction of a finely drawn line where it comes nearest to `place`.
pub(crate) fn direction_near(line: &[Point], place: Point) -> Point {
    let nearest = line.windows(3).min_by(|a, b| a[1].distance(place).total_cmp(&b[1].distance(place)));
    nearest.map_or(point(1.0, 0.0), |stretch| (stretch[2] - stretch[0]).unit())
}

/// The point of a finely drawn line that is nearest to `place`.
pub(crate) fn nearest(line: &[Point], place: Point) -> Option<Point> {
    line.iter().copied().min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)))
}
