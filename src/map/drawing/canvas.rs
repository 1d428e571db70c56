//! The paper that a table is drawn on: its frame, margins and labels.
//!
//! The ground is drawn first, north at the top. `frame` then turns it if the north side is looking,
//! and everything drawn afterwards stays upright.

use super::annotations::{Anchor, Annotation};
use super::shape::{Form, Ink, Pen, Shape, text_size};
use crate::map::counters::{DrawnCounter, Troops};
use crate::map::features::{land, markers};
use crate::map::systems::Subject;
use crate::map::{Map, MapStyle, Place, Viewpoint};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Point, Rect, Ruler, distance_to, point, rect};
use crate::rules::name::as_typed;
use crate::rules::side::{Colour, Side, Sides};

/// Every table is drawn this wide, so that lettering is the same size on all of them.
pub(crate) const WIDTH: f32 = 1000.0;
pub(crate) const LETTERING: f32 = 30.0;
/// The band round the table that holds its letters and numbers.
pub(crate) const MARGIN: f32 = 40.0;

pub(crate) struct Canvas<'a> {
    pub(crate) pen: Pen,
    /// The table, on the sheet.
    pub(crate) table: Rect,
    /// The whole sheet, which grows as things are added round the table.
    pub(crate) paper: Rect,
    /// Sheet units to an inch, or to a square, across and down.
    pub(crate) scale: Point,
    pub(crate) turned: bool,
    pub(crate) names: Sides<&'a str>,
    pub(crate) colours: Sides<Colour>,
    /// Once its battle has begun.
    pub(crate) troops: Option<Troops<'a>>,
    /// The map is for laying the table, and has a grid of feet in place of any zones.
    pub(crate) is_measured: bool,
    pub(super) hides_key: bool,
    pub(in crate::map) counters: Vec<DrawnCounter>,
    /// What labels keep off, and how much it matters.
    pub(super) busy: Vec<(Rect, u32)>,
    /// Counters, unit blocks and marks of losses, which flags and names move aside for.
    pub(crate) troop_areas: Vec<Rect>,
    pub(super) annotations: Vec<Annotation>,
    /// Later ones lie over earlier ones.
    pub(crate) places: Vec<Place>,
    layer_ends: Vec<usize>,
    markers: Vec<(Subject, Pen)>,
    framed: bool,
}

/// How badly a label would be placed over each kind of thing.
pub(crate) const LINE: u32 = 1;
pub(crate) const TERRAIN: u32 = 30;
/// Towns and the pieces of a board, which are too busy to letter on.
pub(crate) const SOLID: u32 = 120;
pub(crate) const MARKER: u32 = 10_000;

impl<'a> Canvas<'a> {
    /// The ground is drawn in the shape of the player's own table, which `ruler` knows.
    pub(crate) fn new(
        ground: Rect,
        ruler: Ruler,
        names: Sides<&'a str>,
        colours: Sides<Colour>,
        viewpoint: Viewpoint,
    ) -> Self {
        let shape = ground.max * ruler.proportion();
        let table = rect(0.0, 0.0, WIDTH, WIDTH * shape.y / shape.x);
        let scale = table.max / ground.max;
        let mut pen = Pen::default();
        pen.rect("ground", table);
        let (paper, turned) = (table.grown(MARGIN), viewpoint.facing == Side::North);
        Canvas {
            pen,
            table,
            paper,
            scale,
            turned,
            names,
            colours,
            troops: None,
            is_measured: matches!(viewpoint.style, MapStyle::Measured(_)),
            hides_key: viewpoint.hides_key,
            counters: Vec::new(),
            busy: Vec::new(),
            troop_areas: Vec::new(),
            annotations: Vec::new(),
            places: Vec::new(),
            layer_ends: Vec::new(),
            markers: Vec::new(),
            framed: false,
        }
    }

    /// Where a place on the table is on the sheet.
    pub(crate) fn at(&self, place: Point) -> Point {
        if self.framed && self.turned { self.table.max - place * self.scale } else { place * self.scale }
    }

    /// A direction on the table, as it lies on the framed sheet.
    pub(crate) fn facing(&self, way: Point) -> Point {
        if self.turned { way * -1.0 } else { way }
    }

    /// The holder's roundel, at the foot of an objective's flag.
    pub(crate) fn mark_holder(&mut self, foot: Point, radius: f32, holder: Option<Side>) {
        if let Some(side) = holder {
            let (initial, colour) = (self.initial(side), self.colours[side]);
            markers::roundel(&mut self.pen, foot + point(-radius * 0.6, radius * 0.3), radius, colour, &initial);
        }
    }

    pub(crate) fn area(&self, ground: Rect) -> Rect {
        Rect::around(self.at(ground.centre()), ground.size() * self.scale)
    }

    pub(crate) fn line(&self, line: &[Point]) -> Vec<Point> {
        line.iter().map(|&place| self.at(place)).collect()
    }

    pub(crate) fn occupy(&mut self, area: Rect, weight: u32) {
        self.busy.push((area, weight));
    }

    pub(crate) fn occupy_line(&mut self, line: &[Point], width: f32) {
        self.busy.extend(line.iter().map(|&place| (Rect::around(place, point(width, width)), LINE)));
    }

    /// Makes an area answer to a tap. Later places lie over earlier ones.
    pub(crate) fn place(&mut self, area: Rect, subject: Subject, title: String, text: String) {
        self.places.push(Place { area, outline: None, subject, title, text });
    }

    pub(crate) fn end_layer(&mut self) {
        self.layer_ends.push(self.pen.shapes.len());
    }

    /// Draws something that changes in play, apart from the ground.
    pub(crate) fn marker(&mut self, subject: Subject, draw: impl FnOnce(&mut Self)) {
        let pen = self.draw_apart(draw);
        self.markers.push((subject, pen));
    }

    /// Gives the shapes that `draw` draws, and leaves them off the ground.
    pub(super) fn draw_apart(&mut self, draw: impl FnOnce(&mut Self)) -> Pen {
        let ground = std::mem::take(&mut self.pen);
        draw(self);
        std::mem::replace(&mut self.pen, ground)
    }

    /// The name's first letter, which marks what is a side's without relying on its colour.
    pub(crate) fn initial(&self, side: Side) -> String {
        let [own, other] = [side, side.enemy()].map(|side| as_typed(self.names[side]).chars().next());
        match own {
            Some(letter) if own != other => letter.into(),
            _ => if side == Side::South { "S" } else { "N" }.into(),
        }
    }

    /// Lines across the table at these distances from its west and north edges.
    pub(crate) fn grid(&mut self, ink: Ink, east: &[f32], south: &[f32]) {
        let size = self.table.max;
        let down = east.iter().map(|x| vec![point(x * self.scale.x, 0.0), point(x * self.scale.x, size.y)]);
        let across = south.iter().map(|y| vec![point(0.0, y * self.scale.y), point(size.x, y * self.scale.y)]);
        self.pen.draw(ink, Form::Open, down.chain(across).collect());
    }

    /// Ends the ground: trims it to the table's edge, turns it, and sows grass where it is bare.
    pub(crate) fn frame(&mut self, tufts: usize, grain: f32) {
        let (table, corner) = (self.table, self.table.max);
        let turn = |area: &mut Rect| *area = Rect { min: corner - area.max, max: corner - area.min };
        if self.turned {
            for shape in &mut self.pen.shapes {
                match shape {
                    Shape::Lines { lines, .. } => lines.iter_mut().flatten().for_each(|place| *place = corner - *place),
                    Shape::Text { area, .. } => turn(area),
                }
            }
            self.busy.iter_mut().for_each(|(area, _)| turn(area));
            for place in &mut self.places {
                turn(&mut place.area);
                place.outline.iter_mut().flatten().for_each(|place| *place = corner - *place);
            }
        }
        self.framed = true;

        let (mut scatter, mut sown) = (Scatter::new(self.busy.len() as u32), Vec::new());
        for place in (0..tufts).map(|_| table.grown(-grain).anywhere(&mut scatter)) {
            if distance_to(&sown, place) > grain * 3.0 && self.cost(Rect::around(place, point(grain, grain) * 1.6)) == 0
            {
                sown.push(place);
            }
        }
        land::grass(&mut self.pen, &sown, grain);
        self.end_layer();
        self.pen.draw("paper", Form::Closed, vec![table.grown(WIDTH).corners(), table.corners()]);
        self.pen.rect("frame", table);
        for side in Side::ALL {
            let y = if self.is_at_foot(side) { table.max.y + 3.0 } else { -3.0 };
            self.pen.in_colour(self.colours[side], |pen| pen.line("baseline", &[point(0.0, y), point(WIDTH, y)]));
        }
    }

    pub(crate) fn is_at_foot(&self, side: Side) -> bool {
        (side == Side::South) != self.turned
    }

    /// A letter or number in the margin, beside a place on the table's edge.
    pub(crate) fn reference(&mut self, place: Point, text: &str) {
        let at = self.at(place);
        let beyond = |at: f32, span: f32| if at < 1.0 { -1.0 } else { f32::from(at > span - 1.0) };
        let outward = point(beyond(at.x, WIDTH), beyond(at.y, self.table.max.y));
        self.pen.text("reference", at + outward * (MARGIN * 0.56), LETTERING * 0.88, text);
    }

    /// Adds a strip of paper behind a side's baseline, and gives its area.
    pub(crate) fn strip(&mut self, side: Side, depth: f32) -> Rect {
        let top = if self.is_at_foot(side) {
            self.paper.max.y += depth;
            self.paper.max.y - depth
        } else {
            self.paper.min.y -= depth;
            self.paper.min.y
        };
        rect(0.0, top, WIDTH, top + depth)
    }

    pub(crate) fn name_baseline(&mut self, side: Side, role: &str) {
        let (strip, text) = (self.strip(side, 46.0), format!("{} baseline{role}", self.names[side]));
        let size = text_size(&text, LETTERING * 1.12);
        let area = Rect::around(strip.centre(), point((size.x * 1.15).min(WIDTH), size.y));
        self.pen.in_colour(self.colours[side], |pen| pen.text_in("side", area, &text));
    }

    /// How crowded an area is.
    pub(crate) fn cost(&self, area: Rect) -> u32 {
        self.busy_near(area).map(|(_, weight)| weight).sum()
    }

    fn busy_near(&self, area: Rect) -> impl Iterator<Item = (Rect, u32)> {
        self.busy.iter().copied().chain(self.annotated_areas()).filter(move |(other, _)| other.overlaps(area))
    }

    /// The least crowded place for something of this size, inside an area.
    pub(crate) fn clearest(&self, within: Rect, size: Point) -> Rect {
        let room = Rect { min: within.min + size * 0.5, max: within.max - size * 0.5 };
        let spots =
            (0..33u8).map(|spot| room.at(f32::from((spot + 5) % 11) / 10.0, f32::from((spot / 11 + 1) % 3) / 2.0));
        spots.map(|centre| Rect::around(centre, size)).min_by_key(|&area| self.cost(area)).unwrap_or(within)
    }

    /// Letters a name at the clearest spot next to what it names.
    pub(crate) fn label(&mut self, ink: Ink, named: Rect, height: f32, text: &str) {
        let (natural, mut best) = (text_size(text, height), (u32::MAX, Rect::default()));
        let size = point(natural.x.min(WIDTH / 2.0), natural.y);
        let reach = (named.size() + size) * 0.5 + point(6.0, 3.0);
        let round =
            [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.4, 1.0), (-0.4, 1.0), (0.4, -1.0), (-0.4, -1.0)];
        let further =
            [(1.0, 0.5), (-1.0, 0.5), (1.0, -0.5), (-1.0, -0.5), (0.8, 1.0), (-0.8, 1.0), (0.8, -1.0), (-0.8, -1.0)];
        let room = self.table.grown(-5.0);
        let around = Rect::around(named.centre(), (reach + size + height * 2.2) * 2.0 + size);
        let near: Vec<_> = self.busy_near(around).collect();
        for (penalty, away) in [(0, 0.0), (2, 0.55), (5, 1.1), (40, 2.2)] {
            for (x, y) in round.into_iter().chain(further) {
                let centre = named.centre() + point(x * (reach.x + away * height), y * (reach.y + away * height));
                let inside = |at: f32, low: f32, high: f32, span: f32| at.min(high - span / 2.0).max(low + span / 2.0);
                let centre = point(
                    inside(centre.x, room.min.x, room.max.x, size.x),
                    inside(centre.y, room.min.y, room.max.y, size.y),
                );
                let area = Rect::around(centre, size);
                let cost = cost_among(&near, area.grown(1.0)) + penalty;
                if cost < best.0 {
                    best = (cost, area);
                }
            }
        }
        self.annotate(Anchor::Beside(named), |canvas| canvas.pen.text_in(ink, best.1, text));
    }

    /// With no margin but so much, and nothing to tap.
    pub(crate) fn finish_bare(mut self, margin: f32, title: String) -> Map {
        self.paper = self.table.grown(margin);
        Map { places: Vec::new(), ..self.finish(title) }
    }

    pub(crate) fn finish(mut self, title: String) -> Map {
        let annotations = self.finish_annotations();
        let mut pen = Pen::default();
        pen.rect("paper", self.paper);
        let layer_ends =
            self.layer_ends.iter().chain([&self.pen.shapes.len()]).map(|end| end + pen.shapes.len()).collect();
        pen.shapes.append(&mut self.pen.shapes);
        Map {
            title,
            bounds: self.paper,
            table: self.table,
            layer_ends,
            pen,
            places: self.places,
            markers: self.markers,
            counters: self.counters,
            annotations,
            scale: self.scale,
            turned: self.turned,
        }
    }
}

fn cost_among(busy: &[(Rect, u32)], area: Rect) -> u32 {
    busy.iter().filter(|(other, _)| other.overlaps(area)).map(|(_, weight)| weight).sum()
}
