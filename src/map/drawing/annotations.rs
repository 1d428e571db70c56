//! Flags and names, which must stay readable wherever the troops stand.
//!
//! Each is first drawn where the ground alone would put it. One that the troops then cover moves to the nearest free
//! space, with a line back to what it marks. Counters never move aside, since their places are the players' record.

use super::canvas::{Canvas, MARKER, SOLID};
use super::shape::{Form, Pen};
use crate::map::Subject;
use crate::rules::geometry::{Point, Rect, point};
use crate::rules::order::InOrder;
use crate::rules::terrain::ObjectiveId;
use itertools::Itertools;

/// The space left between a moved annotation and its neighbours.
const GAP: f32 = 2.0;
/// A name that is further than this from what it names gets a line to it.
const MAX_UNLINKED_DISTANCE: f32 = 10.0;
/// A moved name keeps off a square of this size at the middle of what it names, so that it hides no bridge or farm.
const CORE_SIZE: f32 = 60.0;

/// What an annotation marks. Places are in the sheet's units.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    /// A flag, with the foot of its pole.
    Objective(ObjectiveId, Point),
    /// A name or a measurement, with the area that it is about.
    Beside(Rect),
    /// A zone's number, which must stay in that zone.
    Inside(Rect),
}

pub(super) struct Annotation {
    anchor: Anchor,
    pen: Pen,
    area: Rect,
}

impl Annotation {
    fn is_flag(&self) -> bool {
        matches!(self.anchor, Anchor::Objective(..))
    }
}

impl Canvas<'_> {
    /// Makes an annotation of all that `draw` draws. The table must be framed first, and flags come before names.
    pub(crate) fn annotate(&mut self, anchor: Anchor, draw: impl FnOnce(&mut Self)) {
        let pen = self.draw_apart(draw);
        self.annotations.push(Annotation { anchor, area: pen.bounds(), pen });
    }

    /// The annotations so far, as areas that a new label keeps off.
    pub(super) fn annotated_areas(&self) -> impl Iterator<Item = (Rect, u32)> {
        self.annotations.iter().map(|annotation| (annotation.area.grown(GAP), MARKER))
    }

    /// Moves each annotation that is covered, and gives the shapes of them all. They are drawn over the counters, so
    /// even one that finds no free space can be read.
    pub(super) fn finish_annotations(&mut self) -> Pen {
        let mut annotations = std::mem::take(&mut self.annotations);
        let mut leaders = Vec::new();
        for index in 0..annotations.len() {
            let Some(to) = self.new_area_for(index, &annotations) else { continue };
            let annotation = &mut annotations[index];
            let shift = to.min - annotation.area.min;
            annotation.pen.translate(shift);
            annotation.area = to;
            match annotation.anchor {
                Anchor::Objective(id, foot) => {
                    leaders.push(vec![foot + shift, foot]);
                    for place in self.places.iter_mut().filter(|place| place.subject == Subject::Objective(id)) {
                        place.area = Rect::around(place.area.centre() + shift, place.area.size());
                    }
                }
                Anchor::Beside(named) => leaders.extend(leader_between(to, named)),
                Anchor::Inside(_) => {}
            }
        }

        let mut pen = Pen::default();
        if !leaders.is_empty() {
            let ends = leaders.iter().filter_map(|line| line.last().copied()).collect_vec();
            pen.draw("leader halo", Form::Open, leaders.clone());
            pen.draw("leader", Form::Open, leaders);
            pen.discs("pin", 4.0, &ends);
        }
        pen.shapes.extend(annotations.into_iter().flat_map(|annotation| annotation.pen.shapes));
        pen
    }

    /// `None` if the annotation is clear where it is, or if there is no free space for it.
    fn new_area_for(&self, index: usize, annotations: &[Annotation]) -> Option<Rect> {
        let (earlier, rest) = annotations.split_at(index);
        let (own, later) = rest.split_first()?;
        let mut obstacles = self.troop_areas.iter().copied().chain(earlier.iter().map(|it| it.area)).collect_vec();
        if !obstacles.iter().any(|obstacle| obstacle.overlaps(own.area)) {
            return None;
        }
        // A flag may take a name's place, and that name then moves in its turn.
        obstacles.extend(later.iter().filter(|other| other.is_flag() || !own.is_flag()).map(|other| other.area));
        let solid = self.busy.iter().filter(|(_, weight)| *weight >= SOLID).map(|(area, _)| *area);
        let (wanted, room) = match own.anchor {
            Anchor::Objective(_, foot) => {
                // On another town, it would seem to be that town's flag.
                obstacles.extend(solid.filter(|area| !area.contains(foot)));
                (own.area, self.table)
            }
            Anchor::Inside(zone) => (own.area, zone),
            Anchor::Beside(named) => {
                obstacles.push(Rect::around(named.centre(), named.size().min(Point::splat(CORE_SIZE))));
                obstacles.extend(solid);
                (Rect::around(named.centre(), own.area.size()), self.table)
            }
        };
        nearest_free_area(wanted, room, &obstacles)
    }
}

/// The line from a name to what it names, unless the two are plainly together.
fn leader_between(name: Rect, named: Rect) -> Option<Vec<Point>> {
    let from = name.nearest(named.centre());
    let middle = Rect::around(named.centre(), named.size() * 0.5);
    (from.distance(named.nearest(from)) > MAX_UNLINKED_DISTANCE).then(|| vec![from, middle.nearest(from)])
}

/// The nearest area of the same size as `wanted` that is inside `room` and clear of every obstacle.
///
/// Growing each obstacle by half that size leaves only the centre to be placed. On each axis, the best centre is
/// either level with the wanted one or on the edge of a grown obstacle, so only those are tried.
fn nearest_free_area(wanted: Rect, room: Rect, obstacles: &[Rect]) -> Option<Rect> {
    let reach = wanted.size() / 2.0 + GAP;
    let room = Rect { min: room.min + reach, max: room.max - reach };
    let blocked = obstacles.iter().map(|it| Rect { min: it.min - reach, max: it.max + reach }).collect_vec();
    let start = room.nearest(wanted.centre());
    let rows = blocked.iter().flat_map(|it| [it.min.y, it.max.y]).chain([start.y]);

    let mut best = None;
    let mut shortest = f32::INFINITY;
    for y in rows.in_order_of(|y| (y - start.y).abs() as u32) {
        if (y - start.y).abs() >= shortest {
            break;
        }
        let in_row = blocked.iter().filter(|it| it.min.y < y && y < it.max.y).collect_vec();
        for x in in_row.iter().flat_map(|it| [it.min.x, it.max.x]).chain([start.x]) {
            let centre = point(x, y);
            let distance = centre.distance(start);
            if distance < shortest && room.contains(centre) && !in_row.iter().any(|it| it.min.x < x && x < it.max.x) {
                best = Some(centre);
                shortest = distance;
            }
        }
    }
    best.map(|centre| Rect::around(centre, wanted.size()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::geometry::rect;

    const ROOM: Rect = rect(0.0, 0.0, 100.0, 100.0);
    const WANTED: Rect = rect(40.0, 40.0, 60.0, 50.0);

    #[test]
    fn an_area_takes_the_shortest_way_out_from_under_its_obstacles() {
        let counter = rect(30.0, 35.0, 70.0, 75.0);
        assert_eq!(nearest_free_area(WANTED, ROOM, &[counter]), Some(rect(40.0, 23.0, 60.0, 33.0)));
        let above = rect(0.0, 0.0, 100.0, 35.0);
        let left = rect(0.0, 0.0, 30.0, 100.0);
        assert_eq!(nearest_free_area(WANTED, ROOM, &[counter, above, left]), Some(rect(72.0, 40.0, 92.0, 50.0)));
    }

    #[test]
    fn a_full_room_has_no_free_area() {
        assert_eq!(nearest_free_area(WANTED, ROOM, &[ROOM.grown(-10.0)]), None);
    }
}
