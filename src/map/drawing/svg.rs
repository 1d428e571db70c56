//! Shapes as SVG markup, for the screen, for print and for download.

use super::shape::{Form, Shape};
use crate::map::Map;
use crate::map::systems::Subject;
use crate::rules::geometry::{Point, point};
use crate::rules::side::Colour;

impl Map {
    /// A file that stands alone, given the text of `style/map.css`. It is 2,000 pixels wide.
    pub(crate) fn svg_file(&self, styles: &str) -> String {
        let height = (2000.0 * self.bounds.size().y / self.bounds.size().x) as i32;
        let svg = self.svg().replacen("<svg ", &format!("<svg width=\"2000\" height=\"{height}\" "), 1);
        svg.replacen("</svg>", &format!("<style>{styles}</style></svg>"), 1)
    }

    /// One `svg` element, to be styled by `style/map.css`.
    pub(crate) fn svg(&self) -> String {
        let mut svg = Markup(String::new());
        svg.raw("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"map\" role=\"img\" aria-label=\"").text(&self.title);
        svg.raw("\" viewBox=\"").point(self.bounds.min).point(self.bounds.size()).raw("\">");
        self.pen.shapes.iter().for_each(|shape| svg.shape(shape));
        // The stretches of one road are one shape.
        let mut index = 0;
        for places in self.places.chunk_by(|a, b| (a.subject, &a.title, &a.text) == (b.subject, &b.title, &b.text)) {
            let movable = matches!(places[0].subject, Subject::Terrain(_) | Subject::Objective(_));
            svg.open("<path", if movable { "place movable" } else { "place" }, None);
            svg.raw(" data-place=\"").raw(&index.to_string()).raw("\" d=\"");
            places.iter().for_each(|place| svg.outline(Form::Closed, &place.area.corners()));
            svg.raw("\"/>");
            index += places.len();
        }
        svg.raw("</svg>");
        svg.0
    }
}

struct Markup(String);

impl Markup {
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
        let gap = if self.0.ends_with('"') { "" } else { " " };
        // Adding zero turns −0 into 0.
        self.raw(gap).raw(&((number * 10.0).round() / 10.0 + 0.0).to_string())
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
