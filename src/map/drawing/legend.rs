//! The foot of the sheet: what each mark means, the scale, and north.

use super::canvas::{Canvas, LETTERING, WIDTH};
use super::shape::{Form, Pen, text_size};
use crate::map::features::markers::{self, Flag};
use crate::rules::counters::Symbol;
use crate::rules::geometry::{Rect, Ruler, point, rect};
use crate::rules::side::Colour;
use crate::rules::words::capital;

const ROW: f32 = 54.0;
const SWATCH: f32 = 62.0;
const TEXT: f32 = LETTERING * 0.92;

/// Draws a sample of a mark in the area given.
pub(crate) type Swatch<'a> = Box<dyn Fn(&mut Pen, Rect) + 'a>;

pub(crate) fn flag_key(name: &str, kind: Flag) -> (String, Swatch<'static>) {
    (name.into(), Box::new(move |pen, area| _ = markers::flag(pen, area.at(0.35, 1.0), 42.0, kind, "")))
}

pub(crate) fn block_key(name: &str, symbol: Symbol) -> (String, Swatch<'static>) {
    let block = |area: Rect| Rect::around(area.centre(), point(58.0, 34.0));
    (capital(name), Box::new(move |pen, area| markers::block(pen, block(area), Colour::Grey, symbol, "")))
}

impl Canvas<'_> {
    /// With a scale bar of a round length, near a sixth of the player's table.
    pub(crate) fn measured_legend(&mut self, keys: Vec<(String, Swatch)>, ruler: Ruler) {
        let round = if ruler.size.metric { 10.0 } else { 6.0 };
        let length = (f32::from(ruler.size.width) / 6.0 / round).round().max(0.5) * round;
        self.legend(keys, (4, length / ruler.proportion().x / 4.0), &ruler.say(length));
    }

    /// The scale bar has `steps` parts, each `step` inches or squares long.
    pub(crate) fn legend(&mut self, keys: Vec<(String, Swatch)>, (steps, step): (u8, f32), measure: &str) {
        if self.hides_key {
            return;
        }
        self.pen.line("rule", &[point(0.0, self.paper.max.y + 6.0), point(WIDTH, self.paper.max.y + 6.0)]);
        self.paper.max.y += 14.0 + ROW;
        let (mut left, first_row) = (0.0, self.paper.max.y);
        for (name, swatch) in keys {
            let area = self.legend_slot(&mut left, SWATCH, &name);
            swatch(&mut self.pen, area);
        }

        let length = f32::from(steps) * step * self.scale.x;
        // The scale and north stay together, and off the first row so that most sheets are the same height.
        if self.paper.max.y == first_row || left + length + text_size(measure, TEXT).x + 160.0 > WIDTH {
            left = WIDTH;
        }
        let bar = Rect::around(self.legend_slot(&mut left, length, measure).centre(), point(length, 11.0));
        self.pen.rect("bar", bar);
        let part = |step: u8| Rect {
            min: bar.at(f32::from(step) / f32::from(steps), 0.0),
            max: bar.at(f32::from(step + 1) / f32::from(steps), 1.0),
        };
        self.pen.draw("ink", Form::Closed, (0..steps).step_by(2).map(|step| part(step).corners()).collect());

        let rose = self.legend_slot(&mut left, 26.0, "North");
        let [tip, tail, notch] = if self.turned { [1.0, 0.0, 0.3] } else { [0.0, 1.0, 0.7] };
        self.pen.polygon("bar", &[rose.at(0.5, tip), rose.at(1.0, tail), rose.at(0.5, notch)]);
        self.pen.polygon("ink", &[rose.at(0.5, tip), rose.at(0.0, tail), rose.at(0.5, notch)]);
        self.paper.max.y += 10.0;
    }

    /// Letters a name, on a new row if this one is full, and gives the area for the mark before it.
    fn legend_slot(&mut self, left: &mut f32, width: f32, name: &str) -> Rect {
        let size = text_size(name, TEXT);
        if *left + width + 10.0 + size.x > WIDTH {
            (*left, self.paper.max.y) = (0.0, self.paper.max.y + ROW);
        }
        let mark = rect(*left, self.paper.max.y - ROW + 7.0, *left + width, self.paper.max.y - 7.0);
        self.pen.text("key", mark.at(1.0, 0.5) + point(10.0 + size.x / 2.0, 0.0), TEXT, name);
        *left += width + size.x + 40.0;
        mark
    }
}
