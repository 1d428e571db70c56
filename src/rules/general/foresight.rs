//! How the general looks ahead. He plays the next few turns out in his head, with each body of troops as one lump of
//! power, and sees what they would be worth to him.
//!
//! He knows nothing of the player's combat rules, and so relies only on what nearly all rules agree on: numbers tell,
//! cover helps, and troops that stand shoot better than troops that move.

use itertools::Itertools;

use super::situation::{Body, nearest_to};
use super::{Aim, Arm, Situation};
use crate::rules::army::Temperament;
use crate::rules::geometry::{Edge, Point};

/// He takes an order to last so many turns. After that, he expects troops to go for whatever is nearest.
const LIFE_OF_AN_ORDER: u16 = 4;
/// The share of an objective's worth that comes of holding it sooner, and not only at the end.
const WORTH_OF_HASTE: f32 = 0.25;
/// The power that troops destroy in one turn of melee, for each point of their own.
const LETHALITY: f32 = 0.27;
/// What a cavalry charge and each kind of fire do, against a turn of melee.
const CHARGE: f32 = 1.3;
const GUNFIRE: f32 = 1.0;
const STANDING_FIRE: f32 = 0.55;
const MOVING_FIRE: f32 = 0.25;
/// The share of a blow that is felt in cover.
const IN_COVER: f32 = 0.55;

/// Where an aim takes a body of troops.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) goal: Point,
    /// The index of the enemy body that it follows, wherever that goes.
    pub(super) quarry: Option<usize>,
    /// How far short of its goal it stops.
    pub(super) halt: f32,
    /// The bridge or the ford on the way.
    pub(super) by: Option<Point>,
    ends_in_cover: bool,
    pub(super) is_a_retreat: bool,
}

impl Situation {
    /// `None` if the aim names something that is no longer there. `friends` are his own bodies.
    pub(super) fn course(&self, body: &Body, aim: Aim, friends: &[(usize, Body)]) -> Option<Course> {
        let field = &self.field;
        let quarry = match aim {
            Aim::Enemy(id) | Aim::Engage(id) => Some(self.enemy_bodies.iter().position(|enemy| enemy.has(id))?),
            _ => None,
        };
        let goal = match aim {
            Aim::Objective(id) => self.objectives.get(id.index())?.at,
            Aim::Enemy(_) | Aim::Engage(_) => self.enemy_bodies[quarry?].at,
            Aim::Place(index) => field.landmarks.get(index)?.site()?,
            Aim::Flank(edge) => self.place_at(if edge == Edge::West { 0.1 } else { 0.9 }, 0.68),
            Aim::Support(id) => {
                let (_, friend) = friends.iter().find(|(_, friend)| friend.has(id) && !body.has(id))?;
                friend.at + (body.at - friend.at).with_y(0.0).clamp_length_max(field.spacing * 1.5)
            }
            Aim::Stand => body.at,
            Aim::FallBack => body.at - self.forward() * 2.0 * field.pace(body.arm),
        };
        let halt = match (aim, body.arm) {
            (Aim::Enemy(_), Arm::Guns) => field.reach(Arm::Guns) * 0.9,
            (Aim::Enemy(_), _) => field.contact(),
            (Aim::Engage(_), Arm::Foot) => field.reach(Arm::Foot) * 0.98,
            (Aim::Engage(_), _) => field.reach(Arm::Foot) + field.stride(),
            _ => 0.0,
        };
        let inside = field.battlefield.table.grown(-field.spacing / 2.0);
        let goal = if aim == Aim::Stand { goal } else { inside.nearest(goal) };
        Some(Course {
            goal,
            quarry,
            halt,
            by: field.crossing_between(body.at, goal, body.arm),
            ends_in_cover: quarry.is_none() && field.cover_at(goal).is_some(),
            is_a_retreat: aim == Aim::FallBack,
        })
    }
}

/// A body of troops in the general's head.
#[derive(Clone, Copy)]
struct Lump {
    at: Point,
    arm: Arm,
    power: f32,
    /// How far its front is from its middle.
    girth: f32,
    is_in_cover: bool,
    has_moved: bool,
    /// The bridge or the ford that it has yet to reach.
    by: Option<Point>,
}

/// A lump with less power than this is finished.
const SPENT: f32 = 0.15;

pub(super) struct Foresight<'a> {
    situation: &'a Situation,
    own: Vec<Lump>,
    enemy: Vec<Lump>,
    /// Whether each enemy is expected to stay where it is. The others go for the nearest objective or enemy.
    stays: Vec<bool>,
    objectives_in_cover: Vec<bool>,
    turns: u16,
    /// How much more a loss of his own weighs with him than one of the enemy's.
    caution: f32,
}

impl<'a> Foresight<'a> {
    pub(super) fn new(situation: &'a Situation, bodies: &[(usize, Body)], temperament: Temperament) -> Foresight<'a> {
        let field = &situation.field;
        let lump = |body: &Body| Lump {
            at: body.at,
            arm: body.arm,
            power: body.power,
            girth: field.spacing * 0.12 * ((body.figures.len() as f32).sqrt() - 1.0),
            is_in_cover: field.cover_at(body.at).is_some(),
            has_moved: false,
            by: None,
        };
        let enemy = |body: &Body| {
            let by = field.crossing_between(
                body.at,
                situation.place_at(body.at.x / field.battlefield.table.max.x, 0.2),
                body.arm,
            );
            Lump { by, ..lump(body) }
        };
        let is_sitting =
            situation.conditions.attacker == Some(situation.side) || situation.is_tracked && situation.turn > 2;
        Foresight {
            situation,
            own: bodies.iter().map(|(_, body)| lump(body)).collect(),
            enemy: situation.enemy_bodies.iter().map(enemy).collect(),
            stays: (situation.enemy_bodies.iter())
                .map(|body| is_sitting && body.figures.iter().all(|it| !it.has_moved && !it.is_reinforcement))
                .collect(),
            objectives_in_cover: situation.objectives.iter().map(|prize| field.cover_at(prize.at).is_some()).collect(),
            turns: situation.difficulty.turns_ahead().min(situation.turns_left().unwrap_or(u16::MAX)),
            caution: match temperament {
                Temperament::Decisive => 0.85,
                Temperament::Average => 1.0,
                Temperament::Lethargic => 1.2,
            },
        }
    }

    /// What he expects to gain, in points, if his bodies take these courses.
    pub(super) fn worth(&self, courses: &[Course]) -> f32 {
        let situation = self.situation;
        let mut own = self.own.iter().zip(courses).map(|(lump, course)| Lump { by: course.by, ..*lump }).collect_vec();
        let mut enemy = self.enemy.clone();
        // 1 for an objective that is his, and -1 for the enemy's.
        let sign = |holder| if holder == situation.side { 1.0 } else { -1.0 };
        let mut holders = situation.objectives.iter().map(|prize| prize.holder.map_or(0.0, sign)).collect_vec();
        let mut held_on_the_way = 0.0;
        for turn in 0..self.turns {
            for (lump, course) in own.iter_mut().zip(courses) {
                if turn >= LIFE_OF_AN_ORDER {
                    let course = self.expected_course(lump, &enemy, &holders, 1.0);
                    self.advance(lump, course, &enemy);
                    continue;
                }
                let quarry = course.quarry.map(|index| &enemy[index]).filter(|quarry| quarry.power > SPENT);
                let next = || nearest_alive(lump.at, &enemy).filter(|_| course.quarry.is_some());
                let course = Course { goal: quarry.or_else(next).map_or(course.goal, |it| it.at), ..*course };
                self.advance(lump, course, &enemy);
            }
            self.strike(&own, &mut enemy);
            for (lump, _) in enemy.iter_mut().zip(&self.stays).filter(|(_, stays)| !**stays) {
                let course = self.expected_course(lump, &own, &holders, -1.0);
                self.advance(lump, course, &own);
            }
            self.strike(&enemy, &mut own);
            self.settle_objectives(&mut holders, &own, &enemy);
            held_on_the_way += self.worth_held(&holders) / f32::from(self.turns);
        }
        let lost =
            |before: &[Lump], after: &[Lump]| before.iter().zip(after).map(|(a, b)| a.power - b.power).sum::<f32>();
        let exchange = lost(&self.enemy, &enemy) - lost(&self.own, &own) * self.caution;

        exchange * situation.unit_worth()
            + self.worth_held(&holders) * (1.0 - WORTH_OF_HASTE)
            + held_on_the_way * WORTH_OF_HASTE
    }

    fn worth_held(&self, holders: &[f32]) -> f32 {
        self.situation.objectives.iter().zip(holders).map(|(prize, holder)| prize.worth * holder).sum()
    }

    /// A lump makes for the nearest of its opponents, or the nearest objective that its side lacks. `sign` is 1 for one of
    /// his own, and -1 for the enemy's.
    fn expected_course(&self, lump: &Lump, opponents: &[Lump], holders: &[f32], sign: f32) -> Course {
        let field = &self.situation.field;
        let halt = if lump.arm == Arm::Guns { field.reach(Arm::Guns) * 0.9 } else { field.contact() };
        let troops = nearest_alive(lump.at, opponents).map(|it| (it.at, halt, false));
        let prizes = self.situation.objectives.iter().zip(holders).zip(&self.objectives_in_cover);
        let wanted = prizes.filter(|((_, holder), _)| **holder * sign < 0.9 && lump.arm != Arm::Guns);
        let all = wanted.map(|((prize, _), &is_in_cover)| (prize.at, 0.0, is_in_cover)).chain(troops);
        let (goal, halt, ends_in_cover) = nearest_to(lump.at, all, |it| it.0).unwrap_or((lump.at, 0.0, false));
        Course { goal, quarry: None, halt, by: None, ends_in_cover, is_a_retreat: false }
    }

    /// One move, which ends on meeting any of the `opponents`.
    fn advance(&self, lump: &mut Lump, course: Course, opponents: &[Lump]) {
        let field = &self.situation.field;
        let left = lump.at.distance(course.goal) - course.halt;
        let room = match nearest_alive(lump.at, opponents).filter(|_| !course.is_a_retreat) {
            Some(other) => lump.at.distance(other.at) - field.contact() - lump.girth - other.girth,
            None => f32::MAX,
        };
        let mut step = field.pace(lump.arm).min(left).min(room);
        lump.has_moved = step > field.spacing * 0.2 && lump.power > SPENT;
        if !lump.has_moved {
            return;
        }
        lump.is_in_cover = course.ends_in_cover && left - step < field.spacing * 0.5;
        if let Some(by) = lump.by.filter(|by| by.distance(lump.at) <= step) {
            step -= by.distance(lump.at);
            (lump.at, lump.by) = (by, None);
        }
        lump.at = lump.at.move_towards(lump.by.unwrap_or(course.goal), step);
    }

    /// Each lump fires on or fights the nearest of its targets.
    fn strike(&self, strikers: &[Lump], targets: &mut [Lump]) {
        let field = &self.situation.field;
        for striker in strikers.iter().filter(|lump| lump.power > SPENT) {
            let alive = targets.iter_mut().filter(|target| target.power > SPENT);
            let Some(target) = nearest_to(striker.at, alive, |target| target.at) else { return };
            let gap = striker.at.distance(target.at) - striker.girth - target.girth;
            let effect = match (striker.arm, striker.has_moved) {
                (Arm::Guns, true) => 0.0,
                (Arm::Horse, true) if gap <= field.contact() * 1.1 => CHARGE,
                _ if gap <= field.contact() * 1.1 => 1.0,
                _ if gap > field.reach(striker.arm) * 1.05 => 0.0,
                (Arm::Guns, _) => GUNFIRE,
                (_, true) => MOVING_FIRE,
                (_, false) => STANDING_FIRE,
            };
            let shelter = if target.is_in_cover { IN_COVER } else { 1.0 };
            target.power = (target.power - LETHALITY * striker.power * effect * shelter).max(0.0);
        }
    }

    /// An objective goes to a side that has troops at it. Where both have, it leans toward the stronger.
    fn settle_objectives(&self, holders: &mut [f32], own: &[Lump], enemy: &[Lump]) {
        let near = self.situation.field.contact() * 0.8;
        for (prize, holder) in self.situation.objectives.iter().zip(holders) {
            let power_at = |lumps: &[Lump]| {
                let there =
                    lumps.iter().filter(|lump| lump.power > SPENT && lump.at.distance(prize.at) <= near + lump.girth);
                there.map(|lump| lump.power).sum::<f32>()
            };
            let own = power_at(own);
            let enemy = power_at(enemy);
            if own > 0.0 && enemy > 0.0 {
                *holder += ((own - enemy) / (own + enemy) - *holder) * 0.3;
            } else if own + enemy > 0.0 {
                *holder = (own - enemy).signum();
            }
        }
    }
}

fn nearest_alive(place: Point, lumps: &[Lump]) -> Option<&Lump> {
    nearest_to(place, lumps.iter().filter(|lump| lump.power > SPENT), |lump| lump.at)
}
