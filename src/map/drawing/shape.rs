//! What a map is made of. An `ink` is a class in `style/map.css`.

use crate::rules::geometry::{Point, Rect, point};
use crate::rules::side::Colour;

pub(crate) type Ink = &'static str;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Open,
    Closed,
    /// Closed, with its corners rounded off.
    Rounded,
    /// Each point is the centre of a disc of this radius.
    Discs(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Lines {
        ink: Ink,
        colour: Option<Colour>,
        form: Form,
        lines: Vec<Vec<Point>>,
    },
    /// The text is made to fill its area, so that labels keep apart in any font.
    Text {
        ink: Ink,
        colour: Option<Colour>,
        area: Rect,
        text: String,
    },
}

impl Shape {
    /// The least rectangle round it, leaving out the width of its strokes. `None` if it has no points.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        match self {
            Shape::Text { area, .. } => Some(*area),
            Shape::Lines { form, lines, .. } => {
                let size = Point::splat(if let Form::Discs(radius) = form { radius * 2.0 } else { 0.0 });
                lines.iter().flatten().map(|&place| Rect::around(place, size)).reduce(Rect::union)
            }
        }
    }
}

/// A list of shapes, drawn in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pen {
    pub(crate) shapes: Vec<Shape>,
    /// The side colour that the next shapes take.
    colour: Option<Colour>,
}

impl Pen {
    pub(crate) fn draw(&mut self, ink: Ink, form: Form, lines: Vec<Vec<Point>>) {
        self.shapes.push(Shape::Lines { ink, colour: self.colour, form, lines });
    }

    /// Gives a side's colour to all that `draw` draws.
    pub(crate) fn in_colour(&mut self, colour: Colour, draw: impl FnOnce(&mut Pen)) {
        self.colour = Some(colour);
        draw(self);
        self.colour = None;
    }

    /// Joins all that was drawn since there were `first` shapes into one shape for each ink, where that ink was last
    /// used. It is for like things that do not overlap, since a browser's work on a map goes by its number of shapes.
    pub(crate) fn join_from(&mut self, first: usize) {
        for mut shape in self.shapes.split_off(first) {
            if let Shape::Lines { ink, lines, .. } = &mut shape
                && let Some(index) = self.shapes[first..]
                    .iter()
                    .position(|it| matches!(it, Shape::Lines { ink: same, .. } if same == ink))
                && let Shape::Lines { lines: mut earlier, .. } = self.shapes.remove(first + index)
            {
                earlier.append(lines);
                *lines = earlier;
            }
            self.shapes.push(shape);
        }
    }

    /// Turns all that `draw` draws about a centre, until its east runs `way`.
    pub(crate) fn turned(&mut self, centre: Point, way: Point, draw: impl FnOnce(&mut Pen)) {
        let first = self.shapes.len();
        draw(self);
        for shape in self.shapes[first..].iter_mut().filter(|_| way != Point::X) {
            if let Shape::Lines { lines, .. } = shape {
                lines.iter_mut().flatten().for_each(|place| *place = centre + way.rotate(*place - centre));
            }
        }
    }

    /// The least rectangle round all of its shapes.
    pub(crate) fn bounds(&self) -> Rect {
        self.shapes.iter().filter_map(Shape::bounds).reduce(Rect::union).unwrap_or_default()
    }

    pub(crate) fn translate(&mut self, by: Point) {
        for shape in &mut self.shapes {
            match shape {
                Shape::Lines { lines, .. } => lines.iter_mut().flatten().for_each(|place| *place += by),
                Shape::Text { area, .. } => *area = Rect { min: area.min + by, max: area.max + by },
            }
        }
    }

    pub(crate) fn line(&mut self, ink: Ink, points: &[Point]) {
        self.draw(ink, Form::Open, vec![points.to_vec()]);
    }

    pub(crate) fn polygon(&mut self, ink: Ink, points: &[Point]) {
        self.draw(ink, Form::Closed, vec![points.to_vec()]);
    }

    pub(crate) fn rect(&mut self, ink: Ink, area: Rect) {
        self.polygon(ink, &area.corners());
    }

    pub(crate) fn discs(&mut self, ink: Ink, radius: f32, centres: &[Point]) {
        self.draw(ink, Form::Discs(radius), vec![centres.to_vec()]);
    }

    pub(crate) fn text(&mut self, ink: Ink, centre: Point, height: f32, text: &str) {
        self.text_in(ink, Rect::around(centre, text_size(text, height)), text);
    }

    pub(crate) fn text_in(&mut self, ink: Ink, area: Rect, text: &str) {
        self.shapes.push(Shape::Text { ink, colour: self.colour, area, text: text.into() });
    }
}

/// About what a text measures in a serif face.
pub(crate) fn text_size(text: &str, height: f32) -> Point {
    let em = |letter| match letter {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | '’' => 0.29,
        'f' | 'r' | 't' | 'I' | 'J' | '″' | '(' | ')' | '-' => 0.39,
        'm' | 'w' | 'M' | 'W' | '★' | '\u{2e80}'.. => 0.88,
        'A'..='Z' => 0.68,
        _ => 0.54,
    };
    point(text.chars().map(em).sum::<f32>() * height, height)
}
