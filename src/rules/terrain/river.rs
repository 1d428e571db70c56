//! Finds a winding course from one table edge to another.

use super::course::Course;
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Edge, Point, Rect, Spot, bezier, distance_to, heading};

/// Where a river meets the table's edge.
#[derive(Clone, Copy)]
pub(crate) struct Mouth {
    pub(crate) at: Point,
    pub(crate) edge: Edge,
}

/// One try at a course, which bends about every `reach` inches. `None` if it would not pass for a river.
pub(crate) fn wind(table: Rect, from: Mouth, to: Mouth, reach: f32, scatter: &mut Scatter) -> Option<Course> {
    let span = from.at.distance(to.at);
    let mut handle =
        |mouth: Mouth| mouth.at + mouth.edge.inward() * (span * scatter.between(0.3, 0.65)).min(reach * 5.0);
    let valley = [from.at, handle(from), handle(to), to.at];
    let bulge = (to.at - from.at).perp() * scatter.between(-0.16, 0.16);
    let swing = |share: f32| bulge * (16.0 * share * share * (1.0 - share) * (1.0 - share));
    let valley: Vec<Point> =
        (0..=120u8).map(|step| f32::from(step) / 120.0).map(|share| bezier(valley, share) + swing(share)).collect();
    let length: f32 = valley.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let stride = length / (length / reach).round().max(3.0);

    let mut places = vec![Spot::nearest(from.at)];
    let (mut walked, mut phase) = (0.0, scatter.between(0.0, 1.0));
    for pair in valley.windows(2) {
        walked += pair[0].distance(pair[1]);
        if walked >= stride * places.len() as f32 && walked < length - stride / 2.0 {
            phase += scatter.between(0.17, 0.36);
            let meander = heading(phase).y * reach * scatter.between(0.25, 0.55);
            places.push(Spot::nearest(pair[1] + (pair[1] - pair[0]).normalize_or_zero().perp() * meander));
        }
    }
    places.push(Spot::nearest(to.at));
    let course = Course { places };
    is_plausible(table, &course).then_some(course)
}

/// It meets both edges fairly squarely, keeps off them in between, and neither kinks nor doubles back.
pub(crate) fn is_plausible(table: Rect, course: &Course) -> bool {
    let line = course.line();
    let [first, second, .., last_but_one, last] = line[..] else { return false };
    let meets_edge = |end: Point, next: Point| {
        table.edge_at(end).is_some_and(|edge| (next - end).normalize_or_zero().dot(edge.inward()) > 0.8)
    };
    let inland = |place: &Point| table.grown(-4.0).contains(*place) || distance_to(&[first, last], *place) < 6.0;
    let gentle =
        |bend: &[Point]| (bend[1] - bend[0]).normalize_or_zero().dot((bend[2] - bend[1]).normalize_or_zero()) > 0.94;
    let apart = |(index, place): (usize, &Point)| distance_to(line.get(index + 16..).unwrap_or(&[]), *place) > 8.0;
    meets_edge(first, second)
        && meets_edge(last, last_but_one)
        && line.iter().all(inland)
        && line.windows(3).all(gentle)
        && line.iter().enumerate().step_by(2).all(apart)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::geometry::{Spot, rect};

    fn plausible(places: &[(i16, i16)]) -> bool {
        is_plausible(
            rect(0.0, 0.0, 72.0, 48.0),
            &Course { places: places.iter().map(|&(x, y)| Spot::new(x, y)).collect() },
        )
    }

    #[test]
    fn only_a_river_passes_for_one() {
        assert!(plausible(&[(30, 0), (32, 12), (28, 24), (33, 36), (32, 48)]));
        assert!(!plausible(&[(30, 0), (32, 12), (28, 24)]), "it ends in a field");
        assert!(!plausible(&[(2, 0), (2, 24), (2, 48)]), "it hugs an edge");
        assert!(!plausible(&[(30, 0), (30, 30), (33, 20), (36, 48)]), "it doubles back");
    }
}
