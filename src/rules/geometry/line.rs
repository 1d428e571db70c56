//! Curves, and lines drawn as many close points.

use super::place::{Point, point};
use itertools::Itertools;

pub(crate) fn bezier([a, b, c, d]: [Point; 4], share: f32) -> Point {
    let middle = b.lerp(c, share);
    a.lerp(b, share).lerp(middle, share).lerp(middle.lerp(c.lerp(d, share), share), share)
}

/// The direction of a finely drawn line where it comes nearest to `place`.
pub(crate) fn direction_near(line: &[Point], place: Point) -> Point {
    let nearest = line.windows(3).min_by(|a, b| a[1].distance(place).total_cmp(&b[1].distance(place)));
    nearest.map_or(point(1.0, 0.0), |stretch| (stretch[2] - stretch[0]).normalize_or_zero())
}

/// The point of a finely drawn line that is nearest to `place`.
pub(crate) fn nearest(line: &[Point], place: Point) -> Option<Point> {
    line.iter().copied().min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)))
}

/// How far `place` is from the nearest point of a finely drawn line.
pub(crate) fn distance_to(line: &[Point], place: Point) -> f32 {
    line.iter().fold(f32::MAX, |least, &other| least.min(place.distance(other)))
}

/// Wherever two finely drawn lines cross or touch.
pub(crate) fn intersections<'a>(line: &'a [Point], other: &'a [Point]) -> impl Iterator<Item = Point> + 'a {
    line.windows(2).cartesian_product(other.windows(2)).filter_map(|(a, b)| {
        let (along, across, between) = (a[1] - a[0], b[1] - b[0], b[0] - a[0]);
        let [share, others] = [across, along].map(|way| between.perp_dot(way) / along.perp_dot(across));
        // A little slack, so that a crossing just on a point is not missed by both of its stretches.
        [share, others].iter().all(|share| (-0.001..=1.001).contains(share)).then(|| a[0] + along * share)
    })
}
