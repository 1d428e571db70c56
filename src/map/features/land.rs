//! Hills, woods, fields and grass. `grain` is the size of a tree, and sets how fine the drawing is.

use crate::map::drawing::{Form, Pen};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Point, Rect, heading, point};
use crate::rules::terrain::outline::{HILL_FULLNESS, MARSH_FULLNESS, RIDGE_FULLNESS, WOOD_FULLNESS, blob, encloses};
use itertools::Itertools;

/// Contours, with hachures down each slope.
pub(crate) fn hill(pen: &mut Pen, area: Rect, contours: usize, grain: f32, scatter: &mut Scatter) {
    let foot = blob(area, HILL_FULLNESS, scatter);
    let summit = area.at(scatter.between(0.42, 0.58), scatter.between(0.42, 0.58));
    slopes(pen, foot, &|_| summit, contours, grain, scatter);
}

/// A long hill, whose slopes rise to a crest along its length.
pub(crate) fn ridge(pen: &mut Pen, area: Rect, grain: f32, scatter: &mut Scatter) {
    let crest = Rect::around(area.centre(), area.size() - area.size().min_element());
    slopes(pen, blob(area, RIDGE_FULLNESS, scatter), &|place| crest.nearest(place), 3, grain, scatter);
}

/// `top` gives the place that the ground rises toward, from any place on a contour.
fn slopes(
    pen: &mut Pen,
    mut foot: Vec<Point>,
    top: &dyn Fn(Point) -> Point,
    contours: usize,
    grain: f32,
    scatter: &mut Scatter,
) {
    for ink in ["hill-1", "hill-2", "hill-3", "hill-4"].into_iter().take(contours) {
        let rise = if contours > 2 { 0.27 } else { 0.36 };
        let crest: Vec<Point> =
            foot.iter().map(|place| place.lerp(top(*place), rise + scatter.between(-0.025, 0.025))).collect();
        let mut hachures = Vec::new();
        let mut along = 0.0;
        for index in 0..foot.len() {
            let next = (index + 1) % foot.len();
            let length = foot[index].distance(foot[next]).max(0.1);
            while along < length {
                let (low, high) =
                    (foot[index].lerp(foot[next], along / length), crest[index].lerp(crest[next], along / length));
                let depth = if hachures.len() % 2 == 0 { 0.72 } else { 0.45 };
                hachures.push(vec![low.lerp(high, 0.06), low.lerp(high, depth * scatter.between(0.85, 1.1))]);
                along += grain * 0.36;
            }
            along -= length;
        }
        pen.draw(ink, Form::Rounded, vec![std::mem::replace(&mut foot, crest)]);
        pen.draw("hachure", Form::Open, hachures);
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Density {
    Light,
    Heavy,
}

pub(crate) fn wood(pen: &mut Pen, area: Rect, density: Density, grain: f32, scatter: &mut Scatter) {
    let (floor, gap) = match density {
        Density::Light => ("wood-floor", grain * 1.42),
        Density::Heavy => ("wood-floor heavy", grain * 0.92),
    };
    let outline = blob(area, WOOD_FULLNESS, scatter);
    let inner: Vec<Point> =
        outline.iter().map(|&place| place + (area.centre() - place).normalize_or_zero() * (grain * 0.4)).collect();
    pen.draw(floor, Form::Rounded, vec![outline]);

    let (columns, rows) = ((area.size().x / gap) as u8 + 1, (area.size().y / gap / 0.87) as u8 + 1);
    let mut places = Vec::new();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        let jitter = point(scatter.between(-0.2, 0.2), scatter.between(-0.2, 0.2));
        let place = point(f32::from(column) + f32::from(row % 2) * 0.5, f32::from(row) * 0.87) + jitter;
        places.push(area.min + place * gap);
    }
    places.retain(|&place| encloses(&inner, place));
    trees(pen, &places, grain, scatter);
}

/// Lobed crowns in three greens, so that neighbours stand out from each other.
pub(crate) fn trees(pen: &mut Pen, places: &[Point], grain: f32, scatter: &mut Scatter) {
    let shadows: Vec<Point> = places.iter().map(|&place| place + point(0.14, 0.16) * grain).collect();
    pen.discs("shadow", grain * 0.5, &shadows);
    let mut crowns = [Vec::new(), Vec::new(), Vec::new()];
    for &place in places {
        let (radius, start) = (grain * scatter.between(0.52, 0.66), scatter.between(0.0, 1.0));
        let lobe = |step: u8| heading(start + f32::from(step) / 14.0) * (radius * [1.16, 0.66][usize::from(step % 2)]);
        crowns[scatter.whole(0, 2) as usize].push((0..14).map(|step| place + lobe(step)).collect());
    }
    for (ink, crowns) in ["tree dark", "tree", "tree light"].into_iter().zip(crowns) {
        pen.draw(ink, Form::Rounded, crowns);
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Boundary {
    Open,
    Walled,
}

/// Four uneven plots, ploughed in different directions.
pub(crate) fn fields(pen: &mut Pen, area: Rect, boundary: Boundary, grain: f32, scatter: &mut Scatter) {
    let (across, down) = (scatter.between(0.38, 0.62), scatter.between(0.38, 0.62));
    let mut corner = |x: f32, y: f32| area.at(x + scatter.between(-0.04, 0.04), y + scatter.between(-0.04, 0.04));
    let grid = [0.05, down, 0.95].map(|y| [0.05, across, 0.95].map(|x| corner(x, y)));
    let (mut plots, first) = (Vec::new(), pen.shapes.len());
    for (ink, row, column) in [("crop", 0, 0), ("plough", 0, 1), ("crop ripe", 1, 0), ("crop", 1, 1)] {
        let mut plot = [grid[row][column], grid[row][column + 1], grid[row + 1][column + 1], grid[row + 1][column]];
        plot.rotate_left((row + column) % 2);
        let furrows = (plot[0].distance(plot[1]) / (grain * 0.36)).round().max(2.0);
        let furrow = |step: u8| {
            let share = f32::from(step) / furrows;
            let (from, to) = (plot[0].lerp(plot[1], share), plot[3].lerp(plot[2], share));
            vec![from.lerp(to, 0.08), from.lerp(to, 0.92)]
        };
        pen.polygon(ink, &plot);
        pen.draw("furrow", Form::Open, (1..furrows as u8).map(furrow).collect());
        plots.push(plot.to_vec());
    }
    pen.join_from(first);
    match boundary {
        Boundary::Open => pen.draw("headland", Form::Closed, plots),
        Boundary::Walled => {
            pen.draw("wall", Form::Closed, plots.clone());
            pen.draw("stones", Form::Closed, plots);
        }
    }
}

/// Reeds, and streaks of open water.
pub(crate) fn marsh(pen: &mut Pen, area: Rect, grain: f32, scatter: &mut Scatter) {
    let outline = blob(area, MARSH_FULLNESS, scatter);
    let (mut pools, mut reeds) = (Vec::new(), Vec::new());
    let (columns, rows) = ((area.size().x / grain / 1.3) as u8, (area.size().y / grain / 0.7) as u8);
    for (row, column) in (0..=rows).cartesian_product(0..=columns) {
        let step = point(f32::from(column) + f32::from(row % 2) * 0.5 + scatter.between(-0.2, 0.2), row.into());
        let place = area.min + step * point(1.3, 0.7) * grain;
        let streak = [-1.0, 1.0].map(|side| place + point(side * scatter.between(0.25, 0.5), 0.0) * grain);
        if streak.iter().all(|&end| encloses(&outline, end)) && encloses(&outline, place - point(0.0, grain * 0.4)) {
            pools.push(streak.to_vec());
            let stalks = [(-0.22, -0.3), (0.0, -0.42), (0.22, -0.3)].into_iter().filter(|_| (row + column) % 3 > 0);
            reeds.extend(stalks.map(|(x, y)| vec![place + point(x * 0.4, 0.0) * grain, place + point(x, y) * grain]));
        }
    }
    pen.draw("marsh", Form::Rounded, vec![outline]);
    pen.draw("pool", Form::Open, pools);
    pen.draw("reed", Form::Open, reeds);
}

/// Dry stone, along the middle of its area.
pub(crate) fn wall(pen: &mut Pen, area: Rect, grain: f32, scatter: &mut Scatter) {
    let lengths = (area.size().x / grain / 1.5).ceil().max(1.0);
    let corner = |step: u8| area.at(f32::from(step) / lengths, 0.5) + point(0.0, scatter.between(-0.07, 0.07) * grain);
    let line: Vec<Point> = (0..=lengths as u8).map(corner).collect();
    ["wall", "stones"].into_iter().for_each(|ink| pen.line(ink, &line));
}

/// Tufts on the open ground.
pub(crate) fn grass(pen: &mut Pen, places: &[Point], grain: f32) {
    let blades = [(-0.2, -0.2), (-0.07, -0.32), (0.07, -0.32), (0.2, -0.2)];
    let tuft = |&place: &Point| {
        blades.map(|(x, y)| vec![place + point(x * 0.7, 0.0) * grain, place + point(x * 1.4, y) * grain])
    };
    pen.draw("grass", Form::Open, places.iter().flat_map(tuft).collect());
}
