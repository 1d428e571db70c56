//! Shapes as SVG markup, for the screen, for print and for download.

use super::shape::{Form, Pen, Shape};
use crate::map::Map;
use crate::map::drawing::text_size;
use crate::map::systems::Subject;
use crate::rules::battle::UnitId;
use crate::rules::geometry::{Point, Rect, point, rect};
use crate::rules::side::Colour;
use std::fmt::Write;
use std::sync::Arc;

pub(crate) const STYLES: &str = include_str!("../../../style/map.css");

const HEADING: f32 = 40.0;

/// Part of a map's ground.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    shapes: Arc<[Shape]>,
    pub(crate) markup: Arc<str>,
}

impl PartialEq for Layer {
    fn eq(&self, other: &Layer) -> bool {
        self.markup == other.markup
    }
}

impl Map {
    /// With a heading above all else, for a sheet that leaves the app.
    pub(crate) fn headed(mut self, heading: &str) -> Map {
        let strip =
            rect(self.bounds.min.x, self.bounds.min.y - HEADING * 1.8, self.bounds.max.x, self.bounds.min.y + 1.0);
        let size = text_size(heading, HEADING).min(strip.size() * 0.95);
        self.pen.rect("paper", strip);
        self.pen.text_in("label", Rect::around(strip.centre(), size), heading);
        self.layer_ends.push(self.pen.shapes.len());
        self.bounds.min.y = strip.min.y;
        self
    }

    /// A file that stands alone. It is 2,000 pixels wide.
    pub(crate) fn svg_file(&self) -> String {
        self.svg_file_of(2000)
    }

    /// The same, so many pixels wide.
    pub(crate) fn svg_file_of(&self, width: u16) -> String {
        let size = format!("<svg width=\"{width}\" height=\"{}\" ", (f32::from(width) / self.aspect()) as i32);
        self.svg().replacen("<svg ", &size, 1).replacen("</svg>", &format!("<style>{STYLES}</style></svg>"), 1)
    }

    /// One `svg` element, to be styled by `style/map.css`.
    pub(crate) fn svg(&self) -> String {
        let mut svg = Markup::default();
        svg.raw("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"map\" role=\"img\" aria-label=\"").text(&self.title);
        svg.raw("\" viewBox=\"").raw(&self.view_box(None)).raw("\">").pen(&self.pen);
        for pen in self.markers.iter().map(|(_, pen)| pen).chain(self.counters.iter().map(|counter| &counter.pen)) {
            svg.pen(pen);
        }
        svg.pen(&self.annotations).raw("</svg>").finish()
    }

    /// It fills a frame of any shape, and loses its edges to do so.
    pub(crate) fn cropped_svg(&self) -> String {
        self.svg().replacen("<svg ", "<svg preserveAspectRatio=\"xMidYMid slice\" ", 1)
    }

    /// Of the whole sheet, or of a part of it.
    pub(crate) fn view_box(&self, part: Option<Rect>) -> String {
        let area = part.unwrap_or(self.bounds);
        Markup::default().point(area.min).point(area.size()).finish()
    }

    /// How many the ground has, which is all but the markers.
    pub(crate) fn layers(&self) -> usize {
        self.layer_ends.len()
    }

    /// One that is as it was `before` is not written out again.
    pub(crate) fn layer(&self, index: usize, before: Option<&Layer>) -> Layer {
        let end_of = |index: Option<usize>| index.and_then(|index| self.layer_ends.get(index)).copied();
        let shapes =
            end_of(Some(index)).map_or(&[][..], |end| &self.pen.shapes[end_of(index.checked_sub(1)).unwrap_or(0)..end]);
        before.filter(|before| *before.shapes == *shapes).cloned().unwrap_or_else(|| {
            let mut markup = Markup::default();
            shapes.iter().for_each(|shape| markup.shape(shape));
            Layer { shapes: shapes.into(), markup: markup.finish().into() }
        })
    }

    pub(crate) fn markers(&self) -> Vec<Subject> {
        self.markers.iter().map(|(subject, _)| *subject).collect()
    }

    pub(crate) fn marker_markup(&self, subject: Subject) -> String {
        let marker = self.markers.iter().find(|(other, _)| *other == subject);
        marker.map(|(_, pen)| pen.markup()).unwrap_or_default()
    }

    /// The flags and names, which go over the counters.
    pub(crate) fn annotation_markup(&self) -> String {
        self.annotations.markup()
    }

    pub(crate) fn counter_markup(&self, id: UnitId) -> String {
        let counter = self.counters.iter().find(|counter| counter.id == id);
        counter.map(|counter| counter.pen.markup()).unwrap_or_default()
    }

    /// It takes in the gap between one counter and the next, so that no tap falls through.
    pub(crate) fn counter_outline(&self, id: UnitId) -> String {
        let mut path = Markup::default();
        if let Some(area) = self.counter_area(id) {
            path.outline(Form::Closed, &area.grown(area.size().x * 0.1).corners());
        }
        path.finish()
    }

    /// The path round some areas of the ground.
    pub(crate) fn path_round(&self, areas: &[Rect]) -> String {
        let mut path = Markup::default();
        for area in areas {
            path.outline(Form::Closed, &area.corners().into_iter().map(|it| self.on_sheet(it)).collect::<Vec<_>>());
        }
        path.finish()
    }

    /// The path through some places on the ground, with a dot at each.
    pub(crate) fn path_through(&self, places: &[Point]) -> String {
        let (mut path, line) = (Markup::default(), places.iter().map(|&it| self.on_sheet(it)).collect::<Vec<_>>());
        path.outline(Form::Open, &line);
        path.outline(Form::Discs(6.0), &line);
        path.finish()
    }

    /// The path round all that answers to a tap on something.
    pub(crate) fn outline(&self, subject: Subject) -> String {
        let mut path = Markup::default();
        for place in self.places.iter().filter(|place| place.subject == subject) {
            path.outline(Form::Closed, &place.outline.clone().unwrap_or_else(|| place.area.corners()));
        }
        path.finish()
    }
}

#[derive(Default)]
struct Markup(String);

impl Markup {
    fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    fn pen(&mut self, pen: &Pen) -> &mut Self {
        for shape in &pen.shapes {
            self.shape(shape);
        }
        self
    }

    fn raw(&mut self, markup: &str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    /// A player's text stays text. What XML cannot hold at all is left out.
    fn text(&mut self, text: &str) -> &mut Self {
        let allowed = text.replace(|letter| matches!(letter, ..' ' | '\u{fffe}' | '\u{ffff}'), "");
        self.raw(&html_escape::encode_double_quoted_attribute(&allowed))
    }

    /// To one decimal place.
    fn number(&mut self, number: f32) -> &mut Self {
        let gap = if self.0.is_empty() || self.0.ends_with('"') { "" } else { " " };
        // A map has thousands of these, and whole numbers are written much faster than floats.
        let tenths = (number * 10.0).round() as i32;
        let (sign, whole, tenth) = (if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10);
        _ = match tenth {
            0 => write!(self.0, "{gap}{sign}{whole}"),
            _ => write!(self.0, "{gap}{sign}{whole}.{tenth}"),
        };
        self
    }

    fn point(&mut self, place: Point) -> &mut Self {
        self.number(place.x).number(place.y)
    }

    fn open(&mut self, tag: &str, ink: &str, colour: Option<Colour>) -> &mut Self {
        self.raw(tag).raw(" class=\"").raw(ink);
        colour.map(|colour| self.raw(" ").raw(colour.name()));
        self.raw("\"")
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Lines { ink, colour, form, lines } => {
                self.open("<path", ink, *colour).raw(" d=\"");
                lines.iter().for_each(|line| self.outline(*form, line));
                self.raw("\"/>");
            }
            Shape::Text { ink, colour, area, text } => {
                let (foot, size) = (area.at(0.5, 0.82), area.size());
                self.open("<text", ink, *colour).raw(" x=\"").number(foot.x).raw("\" y=\"").number(foot.y);
                self.raw("\" font-size=\"").number(size.y);
                if text.chars().count() > 1 {
                    self.raw("\" lengthAdjust=\"spacingAndGlyphs\" textLength=\"").number(size.x);
                }
                self.raw("\">").text(text).raw("</text>");
            }
        }
    }

    fn outline(&mut self, form: Form, line: &[Point]) {
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return };
        match form {
            Form::Discs(radius) => {
                for &centre in line {
                    self.raw("M").point(centre - point(radius, 0.0));
                    for across in [2.0 * radius, -2.0 * radius] {
                        self.raw("a").point(point(radius, radius)).raw(" 0 1 0").point(point(across, 0.0));
                    }
                }
            }
            Form::Rounded => {
                self.raw("M").point(last.lerp(first, 0.5)).raw("Q");
                for (&corner, &next) in line.iter().zip(line.iter().cycle().skip(1)) {
                    self.point(corner).point(corner.lerp(next, 0.5));
                }
            }
            Form::Open | Form::Closed => {
                self.raw("M");
                for &place in line {
                    self.point(place);
                }
            }
        }
        if form != Form::Open {
            self.raw("Z");
        }
    }
}

impl Pen {
    pub(crate) fn markup(&self) -> String {
        Markup::default().pen(self).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_one_decimal_at_most() {
        let mut svg = Markup("\"".into());
        svg.number(1000.0).number(-0.46).number(12.34).number(0.01);
        assert_eq!(svg.0, "\"1000 -0.5 12.3 0");
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(Markup(String::new()).text("<b>\"A\" & \u{0}é</b>").0, "&lt;b&gt;&quot;A&quot; &amp; é&lt;/b&gt;");
    }
}
