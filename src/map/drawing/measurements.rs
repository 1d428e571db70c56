//! What a player needs in order to lay the table: a grid of feet, and sizes and distances in his own units.

use super::canvas::{Canvas, LETTERING, MARKER, WIDTH};
use crate::rules::geometry::{Edge, Point, Rect, Ruler, point};
use crate::rules::terrain::Piece;

/// Half the length of the tick at each end of a distance.
const TICK: f32 = 9.0;

/// The side of a square of the grid: a foot, or 30 cm.
fn grid_step(ruler: Ruler) -> f32 {
    if ruler.size.metric { 30.0 } else { 12.0 }
}

/// Where its lines lie from the west edge and from the north, each with its distance from the nearer edge.
fn grid_lines(ruler: Ruler) -> [Vec<(f32, f32)>; 2] {
    let (step, scale) = (grid_step(ruler), ruler.proportion());
    [(ruler.size.width, scale.x), (ruler.size.depth, scale.y)].map(|(length, scale)| {
        let lines = (1..).map(|line| line as f32 * step).take_while(|&at| at < f32::from(length));
        lines.map(|at| (at / scale, at.min(f32::from(length) - at))).collect()
    })
}

impl Canvas<'_> {
    pub(crate) fn foot_grid(&mut self, ruler: Ruler) {
        let [east, south] = grid_lines(ruler).map(|lines| lines.into_iter().map(|(at, _)| at).collect::<Vec<_>>());
        self.grid("square", &east, &south);
    }

    /// Numbers the grid in the margins, and says what its squares are. The table must be framed first.
    pub(crate) fn number_foot_grid(&mut self, ruler: Ruler) {
        let (far, [east, south]) = (self.table.max / self.scale, grid_lines(ruler));
        // A very large table has more lines than there is room to number.
        let every = east.len().div_ceil(12).max(1);
        let across =
            east.into_iter().step_by(every).map(|(at, distance)| ([point(at, 0.0), point(at, far.y)], distance));
        let down =
            south.into_iter().step_by(every).map(|(at, distance)| ([point(0.0, at), point(far.x, at)], distance));
        for (ends, distance) in across.chain(down) {
            for end in ends {
                self.reference(end, &(distance as i32).to_string());
            }
        }
    }

    pub(crate) fn caption_foot_grid(&mut self, ruler: Ruler) {
        let caption = format!("{}, in squares of {}", ruler.table(), ruler.say(grid_step(ruler)));
        self.pen.text("key", point(WIDTH / 2.0, self.paper.max.y + LETTERING * 0.6), LETTERING, &caption);
        self.paper.max.y += LETTERING * 1.6;
    }

    /// Draws a line from a place to the nearer side edge and another to the nearer baseline, each with its length.
    pub(crate) fn measure_place(&mut self, ruler: Ruler, place: Point) {
        let (far, from) = (self.table.max / self.scale, self.at(place));
        for (edge, distance) in ruler.distances(place).into_iter().filter(|(_, distance)| *distance >= 0.5) {
            let to = self.at(match edge {
                Edge::North => place.with_y(0.0),
                Edge::East => place.with_x(far.x),
                Edge::South => place.with_y(far.y),
                Edge::West => place.with_x(0.0),
            });
            let tick = edge.inward().perp() * TICK;
            self.pen.line("dimension", &[from, to, to + tick, to - tick]);
            let middle = Rect::around(from.midpoint(to), Point::splat(2.0));
            self.label("label measure", middle, LETTERING * 1.15, &ruler.say(distance));
        }
        self.pen.discs("centre", 7.0, &[from]);
        self.occupy(Rect::around(from, Point::splat(16.0)), MARKER);
    }

    /// Outlines a piece, and letters its size beside it, after any name.
    pub(crate) fn measure_size(&mut self, ruler: Ruler, piece: &Piece, name: &str, height: f32) {
        let ground = piece.patch.rect();
        let (area, size) = (self.area(ground), (ground.size() * ruler.proportion()).round());
        self.pen.polygon("extent", &area.turned_corners(piece.direction()));
        self.label(
            "label",
            area.turned_bounds(piece.direction()),
            height,
            format!("{name} {}×{}", size.x as i32, size.y as i32).trim_start(),
        );
    }
}
