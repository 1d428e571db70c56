//! Rivers, and the roads and bridges that cross them.

use crate::map::drawing::{Form, Pen};
use crate::rules::geometry::{Point, Rect, heading};

/// The same line, run on past both ends so that the frame cuts it cleanly.
pub(crate) fn overrun(line: &[Point], by: f32) -> Vec<Point> {
    let ([first, second, ..], [.., last_but_one, last]) = (line, line) else { return Vec::new() };
    [
        &[*first + (*first - *second).normalize_or_zero() * by],
        line,
        &[*last + (*last - *last_but_one).normalize_or_zero() * by],
    ]
    .concat()
}

/// The line moved sideways, by a distance that may vary along it.
fn beside(line: &[Point], distance: &dyn Fn(f32) -> f32) -> Vec<Point> {
    let side = |index: usize| {
        (line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)]).normalize_or_zero().perp()
    };
    (0..line.len()).map(|index| line[index] + side(index) * distance(index as f32)).collect()
}

/// A band along a line, whose edges wander by the share `wobble` of its width.
fn band(line: &[Point], width: f32, wobble: f32) -> Vec<Point> {
    let edge = |side: f32, period: f32| beside(line, &|step| side * width * (0.5 + wobble * heading(step / period).y));
    edge(1.0, 13.0).into_iter().chain(edge(-1.0, 17.0).into_iter().rev()).collect()
}

#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Shallow,
    Deep,
}

/// What takes a tap along a line.
pub(crate) fn corridor(line: &[Point], width: f32) -> Vec<Point> {
    band(&line.iter().step_by(3).chain(line.last()).copied().collect::<Vec<_>>(), width, 0.0)
}

/// Each is a line, with its width. The banks come first, so that one water can flow into another.
pub(crate) fn rivers(pen: &mut Pen, reaches: &[(Vec<Point>, f32, Depth)]) {
    for (line, width, _) in reaches {
        pen.polygon("bank", &band(line, width + 13.0, 0.06));
    }
    for (line, width, depth) in reaches {
        let (ink, currents): (_, &[f32]) = match depth {
            Depth::Shallow => ("water", &[0.0]),
            Depth::Deep => ("water deep", &[-0.17, 0.17]),
        };
        pen.polygon(ink, &band(line, *width, 0.07));
        pen.draw("current", Form::Open, currents.iter().map(|share| beside(line, &|_| share * width)).collect());
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Road {
    Narrow,
    Broad,
    /// On one tile, drawn by itself.
    Close,
}

/// All are drawn together, so that they join without a seam.
pub(crate) fn roads(pen: &mut Pen, lines: Vec<Vec<Point>>, width: Road) {
    let inks = match width {
        Road::Narrow => ["verge", "road"],
        Road::Broad => ["verge broad", "road broad"],
        Road::Close => ["verge close", "road close"],
    };
    inks.into_iter().filter(|_| !lines.is_empty()).for_each(|ink| pen.draw(ink, Form::Open, lines.clone()));
}

/// Shallows that run `way`, between two rows of stones.
pub(crate) fn ford(pen: &mut Pen, centre: Point, way: Point, length: f32, width: f32) {
    let at = |along: f32, aside: f32| centre + way * (along * length / 2.0) + way.perp() * (aside * width / 2.0);
    pen.draw(
        "shallows",
        Form::Rounded,
        vec![vec![at(-0.7, -1.3), at(0.0, -1.2), at(0.7, -1.3), at(0.7, 1.3), at(0.0, 1.2), at(-0.7, 1.3)]],
    );
    let stones = [-0.9, 0.9].map(|aside| [-0.6, -0.3, 0.0, 0.3, 0.6].map(|along| at(along, aside)));
    pen.discs("stone", length * 0.045, stones.as_flattened());
}

/// A deck that runs `way`, between parapets that flare at each bank.
pub(crate) fn bridge(pen: &mut Pen, centre: Point, way: Point, length: f32, width: f32) {
    let at = |along: f32, aside: f32| centre + way * (along * length / 2.0) + way.perp() * (aside * width / 2.0);
    let parapet = |side: f32| vec![at(-1.0, 1.6 * side), at(-0.72, side), at(0.72, side), at(1.0, 1.6 * side)];
    pen.polygon("deck", &[parapet(1.0), parapet(-1.0).into_iter().rev().collect()].concat());
    pen.draw(
        "furrow",
        Form::Open,
        [-0.5, -0.25, 0.0, 0.25, 0.5].map(|along| vec![at(along, -1.0), at(along, 1.0)]).into(),
    );
    pen.draw("parapet", Form::Open, vec![parapet(1.0), parapet(-1.0)]);
}

/// A short reach, for the legend.
pub(crate) fn swatch(pen: &mut Pen, area: Rect, depth: Depth) {
    let width = match depth {
        Depth::Shallow => 12.0,
        Depth::Deep => 20.0,
    };
    let place = |step: u8| area.at(f32::from(step) / 8.0, 0.5 + 0.08 * heading(f32::from(step) / 8.0).y);
    rivers(pen, &[((0..=8).map(place).collect(), width, depth)]);
}
