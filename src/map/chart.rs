//! A small chart of two sides' fortunes by turn, in the inks of a map.

use super::Map;
use super::drawing::{LETTERING, Pen, WIDTH, text_size};
use crate::rules::geometry::{Point, Rect, point, rect};
use crate::rules::side::Colour;
use itertools::Itertools;

const PLOT: Rect = rect(80.0, 30.0, WIDTH - 30.0, 330.0);
/// The most numbers along either axis.
const MARKS: usize = 12;

pub(crate) struct Series<'a> {
    pub(crate) name: &'a str,
    pub(crate) colour: Colour,
    /// One for each of the chart's turns.
    pub(crate) values: Vec<i32>,
}

/// Turn 0 is the start. The second line is dashed, so that colour is not all that tells them apart.
pub(crate) fn chart(title: String, turns: &[u16], series: [Series; 2]) -> Map {
    let values = || series.iter().flat_map(|series| &series.values).map(|&value| i64::from(value));
    let (least, most) = (values().min().unwrap_or(0).min(0), values().max().unwrap_or(0).max(1));
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let step = steps.into_iter().find(|step| (most - least) / step < 5).unwrap_or(1);
    let (low, high) = (least.div_euclid(step) * step, (most + step - 1) / step * step);
    let at = |place: usize, value: i64| {
        PLOT.at(place as f32 / (turns.len().max(2) - 1) as f32, (high - value) as f32 / (high - low) as f32)
    };

    let (mut pen, bounds) = (Pen::default(), rect(0.0, 0.0, WIDTH + 20.0, PLOT.max.y + 120.0));
    pen.rect("paper", bounds);
    for value in (low..=high).step_by(step as usize) {
        let left = at(0, value);
        pen.line("rule", &[left, left.with_x(PLOT.max.x)]);
        pen.text("reference", left - point(42.0, 0.0), LETTERING, &value.to_string());
    }
    for (place, &turn) in turns.iter().enumerate().step_by(turns.len().div_ceil(MARKS).max(1)) {
        let mark = if turn == 0 { "Start".into() } else { turn.to_string() };
        pen.text("reference", at(place, low) + point(0.0, 32.0), LETTERING, &mark);
    }
    for ((Series { name, colour, values }, ink), left) in
        series.iter().zip(["series", "series second"]).zip([80.0, 540.0])
    {
        let key = point(left, PLOT.max.y + 88.0);
        pen.in_colour(*colour, |pen| {
            pen.line(ink, &values.iter().enumerate().map(|(place, &value)| at(place, value.into())).collect_vec());
            pen.line(ink, &[key, key + point(66.0, 0.0)]);
        });
        let size = text_size(name, LETTERING).min(Point::splat(350.0));
        pen.text_in("key", Rect::around(key + point(82.0 + size.x / 2.0, 0.0), size), name);
    }
    Map { title, bounds, pen, ..Map::default() }
}
