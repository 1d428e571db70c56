//! Houses, villages, town sections and the monastery.

use super::land::trees;
use crate::map::drawing::{Form, Pen};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Point, Rect, direction_near, distance_to, heading, point};
use crate::rules::terrain::outline::blob;

/// A hipped roof from above, with its ridge running `way`.
pub(crate) fn house(pen: &mut Pen, centre: Point, way: Point, size: Point) {
    let at = |along: f32, aside: f32| centre + way * (along * size.x / 2.0) + way.perp() * (aside * size.y / 2.0);
    let eaves = [at(-1.0, -1.0), at(1.0, -1.0), at(1.0, 1.0), at(-1.0, 1.0)];
    let ridge = 1.0 - 0.7 * size.y / size.x;
    pen.polygon("shadow", &eaves.map(|corner| corner + point(0.13, 0.16) * size.y));
    pen.polygon("roof", &eaves);
    pen.polygon("roof shaded", &[at(-ridge, 0.0), at(ridge, 0.0), eaves[1], eaves[2], eaves[3]]);
    pen.draw("hip", Form::Open, vec![vec![eaves[0], at(-ridge, 0.0)], vec![eaves[2], at(ridge, 0.0)]]);
}

/// The green of a village. Roads are drawn over it.
pub(crate) fn village_ground(pen: &mut Pen, area: Rect, scatter: &mut Scatter) {
    pen.draw("yard", Form::Rounded, vec![blob(area, 0.75, scatter)]);
}

/// So many houses round the green, with a tree between each two.
pub(crate) fn village(pen: &mut Pen, area: Rect, houses: u8, grain: f32, scatter: &mut Scatter) {
    // The same look gives the green and then the houses, so the green's share of it is passed over.
    blob(area, 0.75, scatter);
    let crowding = 3.0 / f32::from(houses.max(3));
    let (span, start) = (area.size().x.min(area.size().y), scatter.between(0.0, 1.0));
    let round = |step: f32| heading(start + step / f32::from(houses));
    let mut between = Vec::new();
    for step in (0..houses).map(f32::from) {
        let way = round(step + scatter.between(-0.04, 0.04)).perp();
        let size = point(scatter.between(0.38, 0.46), 0.23) * span * crowding.powf(0.75);
        house(pen, area.centre() + round(step) * (span * (0.36 - 0.1 * crowding)), way, size);
        between.push(area.centre() + round(step + 0.5) * (span * (0.47 - 0.1 * crowding)));
    }
    trees(pen, &between, grain * 0.85, scatter);
}

/// One house, with a shed beside it.
pub(crate) fn farm(pen: &mut Pen, area: Rect, scatter: &mut Scatter) {
    let (span, way) = (area.size().min_element(), heading(scatter.between(0.0, 1.0)));
    house(pen, area.centre() + (way * 0.17 + way.perp() * 0.2) * span, way.perp(), point(0.34, 0.22) * span);
    house(pen, area.centre() - way.perp() * (span * 0.12), way, point(0.68, 0.34) * span);
}

/// The ground of a town, with lines between its sections. Roads are drawn over it.
pub(crate) fn town_ground(pen: &mut Pen, area: Rect, (across, down): (usize, usize)) {
    let shares = |sections: usize| (1..sections).map(move |section| section as f32 / sections as f32);
    let files = shares(across).map(|share| vec![area.at(share, 0.0), area.at(share, 1.0)]);
    let rows = shares(down).map(|share| vec![area.at(0.0, share), area.at(1.0, share)]);
    pen.rect("yard", area);
    pen.draw("section", Form::Open, files.chain(rows).collect());
}

/// As many houses as fit, those on a street first, each square to the nearest road.
pub(crate) fn town_houses(pen: &mut Pen, area: Rect, roads: &[Point], grain: f32, scatter: &mut Scatter) {
    let streets: Vec<Point> = roads.iter().copied().filter(|&place| area.grown(grain).contains(place)).collect();
    let (mut built, first) = (Vec::new(), pen.shapes.len());
    for attempt in 0..240 {
        let place = area.grown(-grain * 0.62).anywhere(scatter);
        let from_street = distance_to(&streets, place) / grain;
        if from_street > 0.85 && (attempt > 120 || from_street < 1.1) && distance_to(&built, place) > grain * 1.22 {
            built.push(place);
            let way = if streets.is_empty() { point(1.0, 0.0) } else { direction_near(&streets, place) };
            house(pen, place, way, point(scatter.between(1.0, 1.15), 0.68) * grain);
        }
    }
    pen.join_from(first);
}

/// A church and cloister inside a wall, cut into its two sections from north to south.
pub(crate) fn monastery(pen: &mut Pen, area: Rect) {
    let (span, east, south) = (area.size().min_element(), point(1.0, 0.0), point(0.0, 1.0));
    let (precinct, corners) = (area.grown(-2.0), area.corners());
    pen.rect("yard", precinct);
    pen.rect("wall", precinct);
    pen.rect("crop", Rect::around(area.at(0.5, 0.56), point(0.34, 0.3) * span));
    for (x, y, way, length) in [(0.24, 0.58, south, 0.56), (0.76, 0.58, south, 0.56), (0.5, 0.79, east, 0.68)] {
        house(pen, area.at(x, y), way, point(length, 0.15) * span);
    }
    house(pen, area.at(0.66, 0.27), south, point(0.36, 0.16) * span);
    house(pen, area.at(0.5, 0.27), east, point(0.74, 0.2) * span);
    pen.line("section", &[corners[0], corners[2]]);
}

/// Houses round the rim of two squares, where units standing on them will not hide them.
pub(crate) fn terrace(pen: &mut Pen, area: Rect, scatter: &mut Scatter) {
    let size = area.size();
    let (way, span) = if size.x > size.y { (point(1.0, 0.0), size.y) } else { (point(0.0, 1.0), size.x) };
    let (length, first) = (size.dot(way), pen.shapes.len());
    let mut build = |along: f32, aside: f32, ridge: Point, long: f32| {
        let centre = area.centre() + way * (along * length) + way.perp() * (aside * span);
        house(pen, centre, ridge, point(long * scatter.between(0.85, 1.05), 0.2) * span);
    };
    for along in [-0.36, -0.12, 0.12, 0.36] {
        [-0.36, 0.36].into_iter().for_each(|aside| build(along, aside, way, 0.2 * length / span));
    }
    [-0.425, 0.0, 0.425].into_iter().for_each(|along| build(along, 0.0, way.perp(), 0.4));
    pen.join_from(first);
}
