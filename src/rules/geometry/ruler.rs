//! Measurements on the player's own table.
//!
//! Ground is always laid out on the post's table, in inches. Another table takes the same layout in proportion.

use super::place::{Edge, Point, Spot, point};
use super::rectangle::Rect;
use crate::rules::geometry::{Length, LengthError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableSize {
    pub(crate) width: u16,
    pub(crate) depth: u16,
    /// In centimetres, not inches.
    pub(crate) metric: bool,
}

impl TableSize {
    pub(crate) fn in_inches(self) -> TableSize {
        self.measured_in(false)
    }

    pub(crate) fn measured_in(self, metric: bool) -> TableSize {
        let convert = |length: u16| Length { amount: length.into(), metric: self.metric }.measured_in(metric).round();
        TableSize { width: convert(self.width) as u16, depth: convert(self.depth) as u16, metric }
    }

    /// Its depth follows, as far as it must to stay between a third of the width and all of it.
    pub(crate) fn with_width(self, width: u16) -> TableSize {
        TableSize { width, depth: self.depth.clamp(width.div_ceil(3), width), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruler {
    standard: Rect,
    pub(crate) size: TableSize,
}

impl Ruler {
    pub(crate) fn new(standard: Rect, size: Option<TableSize>) -> Ruler {
        let usual = TableSize { width: standard.max.x as u16, depth: standard.max.y as u16, metric: false };
        Ruler { standard, size: size.unwrap_or(usual) }
    }

    /// The player's units to one standard inch, across and down.
    pub(crate) fn proportion(self) -> Point {
        point(f32::from(self.size.width) / self.standard.max.x, f32::from(self.size.depth) / self.standard.max.y)
    }

    /// A length that is already in the player's units: "12″", or "30 cm".
    pub(crate) fn say(self, length: f32) -> String {
        format!("{}{}", length.round() as i32, if self.size.metric { " cm" } else { "″" })
    }

    /// Of a length that is in the player's units.
    pub(crate) fn inches(self, length: f32) -> f32 {
        Length { amount: length, metric: self.size.metric }.measured_in(false)
    }

    /// A typed distance in the player's units, whichever it was typed in.
    pub(crate) fn read(self, typed: &str) -> Result<f32, LengthError> {
        Ok(Length::read_distance(typed, self.size.metric)?.measured_in(self.size.metric))
    }

    pub(crate) fn table(self) -> String {
        format!("{} by {}", self.say(self.size.width.into()), self.say(self.size.depth.into()))
    }

    /// A place's distances from the nearer side edge and from the nearer baseline, in the player's units.
    pub(crate) fn distances(self, place: Point) -> [(Edge, f32); 2] {
        let (far, scale) = (self.standard.max, self.proportion());
        [(place.x, far.x, scale.x, Edge::West, Edge::East), (place.y, far.y, scale.y, Edge::North, Edge::South)].map(
            |(at, span, scale, near, far)| {
                if at * 2.0 <= span { (near, at * scale) } else { (far, (span - at) * scale) }
            },
        )
    }

    fn offsets(self, place: Point) -> [String; 2] {
        self.distances(place).map(|(edge, distance)| format!("{} from the {edge}", self.say(distance)))
    }

    /// "12″ from the west edge and 9″ from the south".
    pub(crate) fn offsets_of(self, place: Point) -> String {
        self.offsets(place).join(" edge and ")
    }

    /// The same, or "the north edge 12″ from the west".
    pub(crate) fn place(self, spot: Spot) -> String {
        let [across, down] = self.offsets(spot.point());
        match self.standard.edge_at(spot.point()) {
            Some(edge @ (Edge::North | Edge::South)) => format!("the {edge} edge {across}"),
            Some(edge) => format!("the {edge} edge {down}"),
            None => format!("{across} edge and {down}"),
        }
    }

    /// An area's size and place, to lay it out by.
    pub(crate) fn area(self, area: Rect) -> String {
        let (size, scale) = (area.size(), self.proportion());
        let (width, depth) = (self.say(size.x * scale.x), self.say(size.y * scale.y));
        format!("About {width} by {depth}, with its centre {}.", self.offsets_of(area.centre()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::geometry::rectangle::rect;
    use crate::rules::terrain::Patch;

    #[test]
    fn a_piece_is_measured_from_the_nearer_edges_of_the_players_table() {
        let (table, patch) = (rect(0.0, 0.0, 72.0, 48.0), Patch::new(Spot::new(60, 12), (12, 8), 0));
        let standard = "About 12″ by 8″, with its centre 12″ from the east edge and 12″ from the north.";
        assert_eq!(Ruler::new(table, None).area(patch.rect()), standard);
        let metric = Ruler::new(table, Some(TableSize { width: 120, depth: 120, metric: true }));
        assert_eq!(
            metric.area(patch.rect()),
            "About 20 cm by 20 cm, with its centre 20 cm from the east edge and 30 cm from the north."
        );
        assert_eq!(metric.place(Spot::new(0, 36)), "the west edge 30 cm from the south");
    }
}
