//! Working out which part of the table is meant.

use super::{Frame, Run};
use crate::rules::error::CommandResult;
use crate::rules::geometry::{Edge, Length, Rect};
use crate::rules::maker::script::{Amount, Distance, Place, Region, Verge};
use crate::rules::side::Side;
use crate::rules::terrain::{Lattice, Zoning};
use itertools::Itertools;

#[derive(Clone, PartialEq)]
pub(super) struct Area {
    pub(super) rect: Rect,
    /// "zone 3", or "the west flank".
    pub(super) name: String,
    /// "in zone 3", or "on the west flank".
    pub(super) phrase: String,
    /// The area is one zone or one square.
    pub(super) is_zone: bool,
}

impl Area {
    fn new(rect: Rect, preposition: &str, name: String) -> Area {
        Area { rect, phrase: format!("{preposition} {name}").trim_start().into(), name, is_zone: false }
    }

    fn of_zone(rect: Rect, zoning: Zoning, table: Rect) -> Area {
        Area { is_zone: true, ..Area::new(rect, "in", zoning.name_at(table, rect.centre()).into()) }
    }

    /// What the two share. Where they do not meet, it is the part of the second that is nearest.
    fn and(self, other: Area) -> Area {
        let rect = Rect { min: other.rect.nearest(self.rect.min), max: other.rect.nearest(self.rect.max) };
        Area {
            rect,
            name: format!("{}, {}", self.name, other.name),
            phrase: format!("{}, {}", self.phrase, other.phrase),
            is_zone: self.is_zone || other.is_zone,
        }
    }
}

/// The strip of a table from one distance from an edge to another.
fn band(table: Rect, edge: Edge, near: f32, far: f32) -> Rect {
    let corners = [(0.0, near), (1.0, far)]
        .map(|(share, inward)| table.nearest(table.on_edge(edge, share) + edge.inward() * inward));
    Rect { min: corners[0].min(corners[1]), max: corners[0].max(corners[1]) }
}

impl Run<'_, '_> {
    fn zoning(&self, are_squares: bool) -> (Zoning, Lattice) {
        let field = self.script.field;
        match field.squares.filter(|_| are_squares) {
            Some(squares) => (field.finest(), squares),
            None => (field.zoning(), field.zone_lattice()),
        }
    }

    fn zone(&self, are_squares: bool, index: usize) -> Area {
        let (zoning, lattice) = self.zoning(are_squares);
        let table = self.script.field.table();
        Area::of_zone(lattice.cell(table, index), zoning, table)
    }

    /// The place of a zone among them all, on a die if there is one with that many sides.
    fn any_zone(&mut self, are_squares: bool, frame: &Frame) -> CommandResult<usize> {
        let Lattice { columns, rows } = self.zoning(are_squares).1;
        let dice = if self.zoning(are_squares).1.len() <= 20 { vec![columns * rows] } else { vec![columns, rows] };
        let faces = self.throw(if are_squares { "square" } else { "zone" }, &dice, frame)?;
        Ok(faces.iter().rev().fold(0, |index, &face| index * usize::from(columns) + usize::from(face) - 1))
    }

    /// So many different ones, or with no number all of them.
    pub(super) fn zones(
        &mut self,
        are_squares: bool,
        number: Option<&Amount>,
        frame: &Frame,
    ) -> CommandResult<Vec<Area>> {
        let all = self.zoning(are_squares).1.len();
        let wanted = number.map_or(Ok(all), |number| self.count(number, "number of places", frame))?;
        let mut picked = if wanted >= all { (0..all).collect_vec() } else { Vec::new() };
        while picked.len() < wanted.min(all) {
            match self.any_zone(are_squares, frame)? {
                index if picked.contains(&index) => self.note_void("the same place, so roll again"),
                index => {
                    self.note_outcome(&self.zone(are_squares, index).name);
                    picked.push(index);
                }
            }
        }
        self.spend(picked.len(), frame)?;
        Ok(picked.into_iter().map(|index| self.zone(are_squares, index)).collect())
    }

    /// Left, right, own and enemy are as the south side sees them, on a line that is for neither.
    pub(super) fn edge(&mut self, verge: &Verge, frame: &Frame) -> CommandResult<Edge> {
        let own = frame.side.unwrap_or(Side::South);
        let edges: &[Edge] = match verge {
            Verge::Compass(edge) => return Ok(*edge),
            Verge::Baseline(who) => {
                return Ok(Edge::baseline(self.side(who, &Frame { side: Some(own), ..frame.clone() })?.unwrap_or(own)));
            }
            Verge::Left | Verge::Right => {
                return Ok(if matches!(verge, Verge::Left) == (own == Side::South) { Edge::West } else { Edge::East });
            }
            Verge::Flank => &[Edge::West, Edge::East],
            Verge::Any => &Edge::ALL,
        };
        Ok(edges[self.draw("edge", &edges.iter().map(|edge| edge.name()).collect_vec(), frame)?])
    }

    pub(super) fn area(&mut self, Place(regions): &Place, frame: &Frame) -> CommandResult<Area> {
        let (table, (zoning, _)) = (self.script.field.table(), self.zoning(true));
        let areas: Vec<Area> = regions.iter().map(|region| self.region(region, frame)).try_collect()?;
        let area = areas.into_iter().reduce(Area::and).unwrap_or(Area::new(table, "on", "the table".into()));
        Ok(match regions[..] {
            [Region::Column(_), Region::Row(_)] | [Region::Row(_), Region::Column(_)] => {
                Area::of_zone(area.rect, zoning, table)
            }
            _ => area,
        })
    }

    fn region(&mut self, region: &Region, frame: &Frame) -> CommandResult<Area> {
        let (table, (_, lattice)) = (self.script.field.table(), self.zoning(true));
        let across = |edge: Edge| table.size().dot(edge.inward().abs());
        Ok(match region {
            Region::Zone { is_square, number } => {
                let last = self.zoning(*is_square).1.len();
                let index = match number {
                    Some(number) => {
                        let rolled = self.count(number, "zone", frame)?;
                        self.on_the_table(rolled, number, "zone", (1, last), frame)? - 1
                    }
                    None => self.any_zone(*is_square, frame)?,
                };
                self.zone(*is_square, index)
            }
            Region::Column(number) | Region::Row(number) => {
                let (word, edge, lines) = match region {
                    Region::Column(_) => ("column", Edge::West, lattice.columns),
                    _ => ("row", Edge::North, lattice.rows),
                };
                let rolled = self.count(number, word, frame)?;
                let number = self.on_the_table(rolled, number, word, (1, lines.into()), frame)?;
                let each = across(edge) / f32::from(lines);
                Area::new(
                    band(table, edge, (number - 1) as f32 * each, number as f32 * each),
                    "in",
                    format!("{word} {number}"),
                )
            }
            Region::Centre => Area::new(Rect::around(table.centre(), table.size() / 3.0), "in", "the centre".into()),
            Region::Edge(verge) | Region::Flank(verge) | Region::Half(verge) => {
                let edge = self.edge(verge, frame)?;
                let (depth, preposition, word) = match (region, edge) {
                    (Region::Edge(_), _) => (table.size().y / 5.0, "on", "edge"),
                    (Region::Half(_), _) => (across(edge) / 2.0, "in", "half"),
                    (_, Edge::West | Edge::East) => (across(edge) / 3.0, "on", "flank"),
                    _ => (across(edge) / 3.0, "in", "third"),
                };
                Area::new(band(table, edge, 0.0, depth), preposition, format!("the {edge} {word}"))
            }
            Region::Away { kind, length, is_metric, from } => {
                let rolled = self.count(length, "distance", frame)?;
                let is_from_all = *kind == Distance::AtLeast && matches!(from, Verge::Any);
                let edge = if is_from_all { Edge::North } else { self.edge(from, frame)? };
                let room = across(edge) / if is_from_all { 2.0 } else { 1.0 };
                let room = Length { amount: room, metric: false }.measured_in(*is_metric) as usize;
                let amount = self.on_the_table(rolled, length, "distance", (0, room), frame)? as f32;
                let inches = Length { amount, metric: *is_metric }.measured_in(false);
                let length = format!("{amount}{}", if *is_metric { " cm" } else { "″" });
                let (rect, name) = match kind {
                    _ if is_from_all => (table.grown(-inches), format!("at least {length} from every edge")),
                    Distance::Exactly => (band(table, edge, inches, inches), format!("{length} from the {edge} edge")),
                    Distance::Within => (band(table, edge, 0.0, inches), format!("within {length} of the {edge} edge")),
                    Distance::AtLeast => {
                        (band(table, edge, inches, across(edge)), format!("at least {length} from the {edge} edge"))
                    }
                };
                Area::new(rect, "", name)
            }
        })
    }
}
