//! What an order comes to for each unit: where its counter goes this turn, and on a squared board whom it strikes.
//!
//! A unit goes no further than its rate. It stays on the table, stops at the enemy, takes no other unit's place, and
//! crosses a river only at a bridge or a ford.

use std::f32::consts::TAU;

use itertools::Itertools;

use super::foresight::Course;
use super::situation::{Body, Figure, nearest_to};
use super::{Aim, Arm, Hindrance, Situation, UnitMove};
use crate::rules::battle::UnitId;
use crate::rules::geometry::{Facing, Point, Stand};
use crate::rules::order::InOrder;

/// How many ways a unit may go, on a table with no squares.
const HEADINGS: u8 = 12;
/// The fewest units in a rank, before a body forms another behind it.
const LEAST_RANK: usize = 4;
/// How many squares beyond their next move guns look for a clear shot.
const FURTHEST_SHOT: u8 = 4;

/// The table while the general moves his units over it, one at a time.
pub(super) struct March<'a> {
    situation: &'a Situation,
    /// Where each of his units is by now.
    places: Vec<(UnitId, Point)>,
    /// Squares that have an enemy's counter, although the general supposes that the unit has moved on.
    shown: &'a [Point],
}

impl<'a> March<'a> {
    pub(super) fn new(situation: &'a Situation, shown: &'a [Point]) -> March<'a> {
        March { situation, places: situation.own.iter().map(|figure| (figure.id, figure.at)).collect(), shown }
    }

    /// Takes account of moves that another detachment has been given.
    pub(super) fn note(&mut self, moves: &[UnitMove]) {
        moves.iter().for_each(|it| self.put(it.unit, it.to.place()));
    }

    fn put(&mut self, unit: UnitId, at: Point) {
        self.places.iter_mut().filter(|(id, _)| *id == unit).for_each(|(_, place)| *place = at);
    }

    /// On a squared board every unit has a move, even one that stays. Elsewhere only those that go somewhere have.
    /// `doubled` is the unit that may move twice.
    pub(super) fn moves(&mut self, body: &Body, aim: Aim, course: Course, doubled: Option<UnitId>) -> Vec<UnitMove> {
        let field = &self.situation.field;
        let quarry = course.quarry.map(|index| &self.situation.enemy_bodies[index].figures[..]);
        let slots = self.slots(body, course);
        let foremost_first =
            slots.into_iter().in_order_of(|(figure, _)| (figure.at.distance(course.goal) * 10.0) as u32);
        let mut moves = Vec::new();
        for (figure, slot) in foremost_first {
            let is_doubled = doubled == Some(figure.id);
            let pace = field.pace(if figure.arm == Arm::Guns { Arm::Guns } else { body.arm });
            let to = match figure.hindrance {
                Some(Hindrance::CannotMove) => figure.at,
                Some(Hindrance::FallsBack) => self.give_ground(&figure),
                Some(Hindrance::Charges) => self.charge(&figure, body).unwrap_or(figure.at),
                _ if self.has_arrived(&figure, aim, course, quarry) || self.is_settled(&figure, body, aim, course) => {
                    figure.at
                }
                _ => self.step(&figure, slot, pace * if is_doubled { 2.0 } else { 1.0 }, course),
            };
            self.put(figure.id, to);
            let way = if course.is_a_retreat { self.situation.forward() } else { course.goal - figure.at };
            let facing =
                if to == figure.at || !field.battlefield.has_facings { figure.facing } else { Facing::nearest(way) };
            if to != figure.at || field.has_squares() {
                moves.push(UnitMove {
                    unit: figure.id,
                    from: Stand::moved(figure.at, figure.facing),
                    to: Stand::moved(to, facing),
                    target: field.has_squares().then(|| self.target(&figure, to, quarry)).flatten(),
                    is_doubled: is_doubled && field.distance(figure.at, to) > pace * 1.01,
                });
            }
        }
        moves.into_iter().in_order_of(|it| it.unit).collect()
    }

    /// Where a unit ends up if it is pushed one move toward its baseline. It stays if it has no room.
    pub(super) fn give_ground(&mut self, figure: &Figure) -> Point {
        let field = &self.situation.field;
        let behind = field.battlefield.snap(figure.at - self.situation.forward() * field.stride());
        let behind = field.battlefield.table.grown(-field.spacing / 2.0).nearest(behind);
        let open = self.reachable(figure, behind, field.stride(), true).into_iter();
        let back = open.filter(|&at| (figure.at - at).dot(self.situation.forward()) > field.spacing * 0.25);
        let to = nearest_to(behind, back, |&at| at).unwrap_or(figure.at);
        self.put(figure.id, to);
        to
    }

    /// Where a unit gets to if it makes for the nearest enemy at its own pace.
    fn charge(&self, figure: &Figure, body: &Body) -> Option<Point> {
        let situation = self.situation;
        let enemy = nearest_to(figure.at, &situation.enemy, |enemy| enemy.at)?;
        let course = situation.course(body, Aim::Enemy(enemy.id), &[])?;
        let has_room = situation.gap_at(figure.at) > situation.field.contact();
        has_room.then(|| self.step(figure, enemy.at, situation.field.pace(figure.arm), course))
    }

    /// On a squared board, the move that takes guns soonest to a square from which they could fire.
    fn toward_a_shot(&self, guns: &Figure, pace: f32) -> Option<Point> {
        let situation = self.situation;
        let is_safe = |at: &Point| situation.gap_at(*at) > situation.field.contact();
        let can_fire = |at: Point| is_safe(&at) && situation.target_from(at, Arm::Guns, &situation.enemy).is_some();
        let first = self.reachable(guns, guns.at, pace, false).into_iter().filter(is_safe).collect_vec();
        let leads_to_one = |&(further, at): &(u8, Point)| {
            let beyond =
                self.reachable(&Figure { at, ..*guns }, at, f32::from(further) * situation.field.spacing, false);
            can_fire(at) || beyond.into_iter().any(can_fire)
        };
        (0..=FURTHEST_SHOT).cartesian_product(first).find(leads_to_one).map(|(_, at)| at)
    }

    /// Guns stop as soon as they can fire, and other troops at the distance that their order gives.
    fn has_arrived(&self, figure: &Figure, aim: Aim, course: Course, quarry: Option<&[Figure]>) -> bool {
        let situation = self.situation;
        let can_strike = |enemies| situation.target_from(figure.at, figure.arm, enemies).is_some();
        let gap = situation.gap_at(figure.at);
        match (aim, figure.arm) {
            (Aim::Stand, _) => true,
            (Aim::FallBack, _) => false,
            (_, Arm::Guns) => can_strike(quarry.unwrap_or(&situation.enemy)),
            (Aim::Engage(_), Arm::Foot) => can_strike(&situation.enemy),
            (Aim::Engage(_), _) => gap <= course.halt,
            _ => gap <= situation.field.contact(),
        }
    }

    /// Whether a unit is near enough to the ground that it is to hold, and need not shuffle into a neater line.
    fn is_settled(&self, figure: &Figure, body: &Body, aim: Aim, course: Course) -> bool {
        let field = &self.situation.field;
        let is_in_its_cover = field.cover_at(figure.at).is_some_and(|cover| field.cover_at(course.goal) == Some(cover));
        let is_taken = self.places.iter().any(|(_, at)| at.distance(course.goal) < 0.6 * field.spacing);
        let is_near =
            figure.at.distance(course.goal) <= field.spacing * (0.6 + 0.55 * (body.figures.len() as f32).sqrt());
        match aim {
            Aim::Place(_) => is_in_its_cover || is_taken && is_near,
            Aim::Objective(_) => is_taken && (is_in_its_cover || is_near),
            _ => false,
        }
    }

    /// Where each unit would stand once the body is at its goal: in ranks across its way, with any general behind.
    fn slots(&self, body: &Body, course: Course) -> Vec<(Figure, Point)> {
        let field = &self.situation.field;
        let forward = self.situation.forward();
        let is_far = course.goal.distance(body.at) > field.stride() && course.quarry.is_some();
        let ahead =
            if is_far && !field.has_squares() { (course.goal - body.at).normalize_or(forward) } else { forward };
        let (leaders, troops): (Vec<Figure>, Vec<Figure>) = body.figures.iter().partition(|it| it.arm == Arm::Leader);
        let abreast = LEAST_RANK.max((3.0 * troops.len() as f32).sqrt() as usize);
        let by_rank = troops.into_iter().in_order_of(|figure| (-figure.at.dot(ahead) * 10.0) as i32).collect_vec();
        let gap = field.spacing * if field.has_squares() { 1.0 } else { 1.08 };
        let mut slots = Vec::new();
        for (rank, figures) in by_rank.chunks(abreast).chain([&leaders[..]]).enumerate() {
            let across = figures.iter().in_order_of(|figure| (figure.at.dot(ahead.perp()) * 10.0) as i32);
            for (file, figure) in across.enumerate() {
                let aside = file as f32 - (figures.len().saturating_sub(1) / 2) as f32;
                let slot = course.goal + (ahead.perp() * aside - ahead * rank as f32) * gap;
                slots.push((*figure, field.battlefield.snap(field.battlefield.table.grown(-gap / 2.0).nearest(slot))));
            }
        }
        slots
    }

    /// The place that takes a unit furthest on its way.
    fn step(&self, figure: &Figure, slot: Point, pace: f32, course: Course) -> Point {
        let situation = self.situation;
        let field = &situation.field;
        let toward = field.crossing_between(figure.at, slot, figure.arm).unwrap_or(slot);
        let left = |at: Point| field.way_length(at, slot, figure.arm);
        let now = left(figure.at);
        let gap = situation.gap_at(figure.at);
        let least_gap = match figure.arm {
            _ if situation.conditions.is_held_back => gap,
            Arm::Guns | Arm::Leader => gap.min(field.contact() * 1.5),
            Arm::Foot | Arm::Horse if course.halt > field.contact() => gap.min(course.halt - field.spacing),
            Arm::Foot | Arm::Horse => 0.0,
        };
        // A unit with a friend in its way steps aside, as long as it still has far to go.
        let is_blocked = |&(id, at): &(UnitId, Point)| {
            id != figure.id && at.distance(figure.at.move_towards(toward, field.spacing)) < field.spacing * 0.6
        };
        let may_sidestep = figure.arm != Arm::Guns
            && field.has_squares()
            && now > 2.5 * field.spacing
            && self.places.iter().any(is_blocked);
        let least_gain = if may_sidestep { -0.45 * field.spacing } else { (0.2 * field.spacing).min(0.3 * pace) };
        let is_moving_up = figure.arm == Arm::Guns && field.has_squares() && course.quarry.is_some();
        if is_moving_up
            && !situation.conditions.is_held_back
            && let Some(square) = self.toward_a_shot(figure, pace)
        {
            return square;
        }
        let places =
            self.reachable(figure, toward, pace, course.is_a_retreat).into_iter().map(|at| (now - left(at), at));
        let best_first = places.filter(|(gain, _)| *gain >= least_gain).in_order_of(|(gain, _)| (-gain * 100.0) as i32);
        let mut allowed = best_first.map(|(_, at)| at).filter(|&at| situation.gap_at(at) >= least_gap - 0.01);
        allowed.next().unwrap_or(figure.at)
    }

    /// The free places that a unit can get to. `toward` is where it is heading.
    fn reachable(&self, figure: &Figure, toward: Point, pace: f32, is_a_retreat: bool) -> Vec<Point> {
        let situation = self.situation;
        let field = &situation.field;
        let near = |at: &Point| at.distance(figure.at) <= pace + 2.0 * field.spacing;
        let friends =
            self.places.iter().filter(|(id, _)| *id != figure.id).map(|(_, at)| *at).filter(near).collect_vec();
        let enemies =
            situation.enemy.iter().map(|enemy| enemy.at).chain(self.shown.iter().copied()).filter(near).collect_vec();
        let is_clear_of =
            |others: &[Point], at: Point, room: f32| others.iter().all(|other| other.distance(at) >= room);

        let Some(squares) = field.battlefield.squares else {
            let inside = field.battlefield.table.grown(-field.spacing / 2.0);
            let way = (toward - figure.at).normalize_or(situation.forward());
            let headings =
                (0..HEADINGS).map(|it| Point::from_angle(f32::from(it) * TAU / f32::from(HEADINGS)).rotate(way));
            let round =
                headings.cartesian_product([0.99, 0.75, 0.5, 0.25]).map(|(way, share)| figure.at + way * pace * share);
            let places = round.chain([figure.at.move_towards(toward, pace * 0.99)]).map(|at| inside.nearest(at));
            let is_open = |&at: &Point| {
                is_clear_of(&friends, at, field.spacing)
                    && is_clear_of(&enemies, at, field.spacing * 1.02)
                    && (is_a_retreat || is_clear_of(&enemies, at.midpoint(figure.at), field.spacing * 0.8))
                    && field.is_dry(figure.at, at, figure.arm)
            };
            return places.map(|at| Stand::moved(at, figure.facing).place()).filter(is_open).collect();
        };

        let table = field.battlefield.table;
        let size = squares.cell(table, 0).size();
        let mut reached = vec![figure.at];
        let mut front = reached.clone();
        for _ in 0..(pace / field.spacing).round() as usize {
            let steps = front.iter().cartesian_product([Point::X, Point::NEG_X, Point::Y, Point::NEG_Y]).collect_vec();
            let mut next = Vec::new();
            for (&from, way) in steps {
                let at = Stand::moved(field.battlefield.snap(from + way * size), figure.facing).place();
                let room = size.min_element() / 2.0;
                let is_free = [&friends, &enemies, &reached].into_iter().all(|others| is_clear_of(others, at, room));
                if is_free && field.is_dry(from, at, figure.arm) {
                    reached.push(at);
                    next.extend((is_a_retreat || situation.gap_at(at) > field.contact()).then_some(at));
                }
            }
            front = next;
        }
        reached.split_off(1)
    }

    /// A unit that has moved strikes only an enemy next to it, and guns that have moved strike none.
    fn target(&self, figure: &Figure, at: Point, quarry: Option<&[Figure]>) -> Option<UnitId> {
        let situation = self.situation;
        let arm = match (figure.arm, at != figure.at) {
            (Arm::Leader, _) | (Arm::Guns, true) => return None,
            (Arm::Guns, _) if figure.hindrance == Some(Hindrance::CannotFire) => return None,
            (arm, false) if figure.hindrance != Some(Hindrance::CannotFire) => arm,
            _ => Arm::Horse,
        };
        let in_contact = situation.target_from(at, Arm::Horse, &situation.enemy);
        let named = || situation.target_from(at, arm, quarry?);
        in_contact.or_else(named).or_else(|| situation.target_from(at, arm, &situation.enemy)).map(|enemy| enemy.id)
    }
}
