//! The ruler, and what can be seen on a squared board.

use super::{Battlefield, Counter, Footprint, Landmark, Scene};
use crate::rules::battle::UnitId;
use crate::rules::geometry::{Point, Rect, intersections};
use crate::rules::terrain::Lattice;
use crate::rules::words::{count, list};
use itertools::Itertools;

/// No post has a rule for it, so this is a stand-in. Sight runs between the middles of two squares.
pub(crate) const SIGHT: &str = "Shaded squares are out of sight, behind a hill, a wood or a building.";

/// How many places along a line are looked at, for each inch.
const SAMPLES: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Counter(UnitId),
    Place(Point),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Measurement {
    pub(crate) line: [Point; 2],
    /// "14″", "35 cm" or "5 squares".
    pub(crate) distance: String,
    /// On the player's own table.
    pub(crate) inches: f32,
    /// From the nearest.
    pub(crate) between: Vec<String>,
    /// On a squared board.
    pub(crate) is_in_sight: Option<bool>,
    /// One of its counters is only known to be thereabouts.
    is_rough: bool,
}

impl Measurement {
    pub(crate) fn sentence(&self) -> String {
        let sight = self.is_in_sight.map_or("", |is_seen| if is_seen { ", in sight" } else { ", out of sight" });
        let between = if self.between.is_empty() { "open ground".into() } else { list(&self.between) };
        format!("{}{}{sight}. Between: {between}.", if self.is_rough { "Roughly " } else { "" }, self.distance)
    }
}

impl Scene {
    /// Nothing for a counter that has no place.
    pub(crate) fn ground_of(&self, end: End) -> Option<Rect> {
        match (end, self.battlefield.squares) {
            (End::Counter(id), None) => self.footprint(id),
            (End::Counter(id), Some(_)) => Some(Rect::around(self.stand(id)?.place(), Point::ZERO)),
            (End::Place(place), _) => Some(Rect::around(self.battlefield.snap(place), Point::ZERO)),
        }
    }

    /// Between the nearest edges of counters. Squares are counted across and then up, with no diagonals.
    pub(crate) fn measure(&self, from: End, to: End, landmarks: &[Landmark]) -> Option<Measurement> {
        let is_rough = [from, to]
            .into_iter()
            .any(|end| matches!(end, End::Counter(id) if self.find(id).is_some_and(Counter::is_rough)));
        let (field, from, to) = (self.battlefield, self.ground_of(from)?, self.ground_of(to)?);
        let start = from.nearest(to.nearest(from.centre()));
        let line = [start, to.nearest(start)];
        let length = ((line[1] - line[0]) * field.ruler.proportion()).length();
        let (distance, passed) = match field.squares {
            Some(squares) => {
                let steps = ((line[1] - line[0]) / squares.cell(field.table, 0).size()).abs().round().element_sum();
                (count(steps as usize, "square"), squares_between(field, squares, line))
            }
            None => (field.ruler.say(length), along(line).collect_vec()),
        };
        let met = |landmark: &Landmark| match &landmark.footprint {
            Footprint::Way(way) => intersections(way, &line).next(),
            _ => passed.iter().copied().find(|&place| landmark.covers(place)),
        };
        let met = landmarks.iter().filter_map(|landmark| Some((met(landmark)?.distance(start), &landmark.name)));
        let is_open = |place: Point| !landmarks.iter().any(|it| it.blocks_sight && it.covers(place));
        Some(Measurement {
            line,
            is_rough,
            distance,
            inches: field.ruler.inches(length),
            between: met.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name.clone()).unique().collect(),
            is_in_sight: field.squares.map(|squares| is_in_sight(field, squares, line, &is_open)),
        })
    }
}

/// Those that cannot be seen from a place. There are none on a table with no squares.
pub(crate) fn hidden_squares(field: Battlefield, from: Point, landmarks: &[Landmark]) -> Vec<Rect> {
    let Some(squares) = field.squares else { return Vec::new() };
    let all = (0..squares.len()).map(|index| squares.cell(field.table, index)).collect_vec();
    let blocked = all.iter().map(|square| landmarks.iter().any(|it| it.blocks_sight && it.covers(square.centre())));
    let blocked = blocked.collect_vec();
    let is_open = |place: Point| !blocked[squares.index_at(field.table, place)];
    all.into_iter().filter(|to| !is_in_sight(field, squares, [field.snap(from), to.centre()], &is_open)).collect()
}

/// Whether no hill, wood or building stands between two places. On a table with no squares, one that either place is in
/// does not count.
pub(crate) fn can_see(field: Battlefield, line: [Point; 2], landmarks: &[Landmark]) -> bool {
    let tall = landmarks.iter().filter(|landmark| landmark.blocks_sight);
    let Some(squares) = field.squares else {
        let steps = (line[0].distance(line[1]) / 2.0).ceil();
        let between = (1..steps as usize).map(|step| line[0].lerp(line[1], step as f32 / steps)).collect_vec();
        let mut in_the_way = tall.filter(|landmark| !line.iter().any(|&end| landmark.surrounds(end)));
        return !in_the_way.any(|landmark| between.iter().any(|&place| landmark.surrounds(place)));
    };
    is_in_sight(field, squares, line.map(|end| field.snap(end)), &|place| !tall.clone().any(|it| it.covers(place)))
}

fn is_in_sight(field: Battlefield, squares: Lattice, line: [Point; 2], is_open: &dyn Fn(Point) -> bool) -> bool {
    squares_between(field, squares, line).into_iter().all(is_open)
}

/// The middles of those that a line crosses, leaving out its ends. To touch a corner is not to cross.
fn squares_between(field: Battlefield, squares: Lattice, [from, to]: [Point; 2]) -> Vec<Point> {
    let size = squares.cell(field.table, 0).size();
    let span = ((to - from) / size).round();
    let (steps, mut taken, mut crossed) = (span.abs(), Point::ZERO, Vec::new());
    while taken != steps {
        // Below 0, the line meets the next column before the next row.
        let lead = (0.5 + taken.x) * steps.y - (0.5 + taken.y) * steps.x;
        taken += Point::new(f32::from(lead <= 0.0), f32::from(lead >= 0.0));
        crossed.push(from + taken * span.signum() * size);
    }
    crossed.pop();
    crossed
}

fn along([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    let samples = (from.distance(to) * SAMPLES).ceil().max(1.0);
    (0..=samples as usize).map(move |sample| from.lerp(to, sample as f32 / samples))
}
