//! The battle as the general sees it. He thinks from this and from his own mind, and from nothing else.

use itertools::Itertools;

use super::detachments::bands;
use super::field::Field;
use super::{Arm, Conditions, Difficulty, Hindrance, baseline};
use crate::rules::army::Grade;
use crate::rules::battle::{Battle, ByUnit, Morale, Status, Unit, UnitId};
use crate::rules::counters::{Counter, Scene, Start};
use crate::rules::geometry::{Edge, Facing, Point, Stand};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;

/// A counter that stands for a whole formation is taken to be so many units.
const UNITS_IN_A_FORMATION: f32 = 4.0;

pub(crate) struct Situation {
    pub(crate) side: Side,
    pub(crate) conditions: Conditions,
    pub(crate) difficulty: Difficulty,
    pub(crate) field: Field,
    /// How many of the game's battles began before this one.
    pub(super) battle: usize,
    pub(crate) turn: u16,
    /// His units on the table.
    pub(crate) own: Vec<Figure>,
    /// The enemy's units on the table.
    pub(crate) enemy: Vec<Figure>,
    /// The enemy's units, by formation or by wing.
    pub(crate) enemy_bodies: Vec<Body>,
    /// The player has moved one of his own counters, and so is taken to be keeping the map up.
    pub(super) is_tracked: bool,
    pub(crate) objectives: Vec<Prize>,
    /// How far ahead he is on the worth of objectives and of losses, in points.
    pub(super) lead: f32,
    /// The fighting power that each side has left, reserves included.
    pub(super) power: Sides<f32>,
    /// The share of its power that each side has lost.
    pub(super) losses: Sides<f32>,
    pub(super) has_cavalry: bool,
    pub(super) is_exhausted: bool,
}

/// A unit on the table.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub(crate) id: UnitId,
    pub(crate) arm: Arm,
    pub(crate) at: Point,
    pub(super) facing: Facing,
    /// A regular unit of the battle's usual size has 1. One that has broken has none.
    pub(crate) power: f32,
    pub(super) full_power: f32,
    pub(super) formation: Option<usize>,
    /// The ground on which it deployed or came on.
    pub(super) start: Option<Start>,
    pub(super) has_moved: bool,
    pub(super) is_reinforcement: bool,
    pub(super) hindrance: Option<Hindrance>,
}

/// Units that act together, taken as one.
#[derive(Clone)]
pub(crate) struct Body {
    /// Never empty.
    pub(crate) figures: Vec<Figure>,
    pub(crate) at: Point,
    pub(crate) arm: Arm,
    pub(super) power: f32,
}

/// An objective.
#[derive(Clone, Copy)]
pub(crate) struct Prize {
    pub(crate) id: ObjectiveId,
    pub(crate) at: Point,
    pub(super) worth: f32,
    pub(crate) holder: Option<Side>,
}

impl Body {
    /// `None` if there are no figures. A body with any foot moves and fights as foot.
    pub(super) fn of(figures: Vec<Figure>) -> Option<Body> {
        let arm = figures.iter().map(|figure| figure.arm).min()?;
        let at = figures.iter().map(|figure| figure.at).sum::<Point>() / figures.len() as f32;
        Some(Body { at, arm, power: figures.iter().map(|figure| figure.power).sum(), figures })
    }

    /// The unit by which an order names it.
    pub(crate) fn lead(&self) -> UnitId {
        self.figures.iter().find(|figure| figure.arm == self.arm).unwrap_or(&self.figures[0]).id
    }

    pub(super) fn has(&self, id: UnitId) -> bool {
        self.figures.iter().any(|figure| figure.id == id)
    }

    /// The share of their power that its remaining units have left.
    pub(super) fn freshness(&self) -> f32 {
        self.power / self.figures.iter().map(|figure| figure.full_power).sum::<f32>().max(0.01)
    }
}

/// Whichever of these things is nearest to a place.
pub(crate) fn nearest_to<T>(place: Point, things: impl IntoIterator<Item = T>, at: impl Fn(&T) -> Point) -> Option<T> {
    // This is most of the general's thinking. A build for size inlines neither glam nor `min_by`, so it uses neither.
    let mut nearest = None;
    let mut least = f32::INFINITY;
    for thing in things {
        let Point { x, y } = at(&thing);
        let square = (x - place.x) * (x - place.x) + (y - place.y) * (y - place.y);
        if square < least {
            least = square;
            nearest = Some(thing);
        }
    }
    nearest
}

impl Situation {
    /// `game` must be the game as `side` knows it. `guesses` says where the enemy's units are, unless he moves them.
    pub(crate) fn of(
        game: &dyn Scenario,
        battle: &Battle,
        side: Side,
        conditions: Conditions,
        guesses: &ByUnit<Stand>,
    ) -> Situation {
        let scene = Scene::of(game, battle);
        let field = Field::of(game, battle, &scene, conditions.can_wade);
        let is_tracked = battle.forces[side.enemy()].units.iter().any(|unit| unit.stand.is_some_and(|it| it.is_moved));
        let listed = battle.units().filter(|unit| unit.strength > 0).map(|unit| f32::from(unit.strength)).collect_vec();
        let usual_strength = listed.iter().sum::<f32>() / listed.len().max(1) as f32;
        let power_of = |unit: &Unit| power_of(unit, usual_strength);

        let figures = |owner: Side| {
            let counters = scene.counters.iter().filter(|counter| counter.id.side() == owner).collect_vec();
            let figure = |(place, counter): (usize, &&Counter)| {
                let unit = battle.unit(counter.id)?;
                let guess = guesses.get(unit.id).copied().filter(|_| !is_tracked);
                let along_the_baseline = || {
                    let at = baseline(field.battlefield.table, owner).at(spread(place, counters.len()), 0.0);
                    let at = field.battlefield.snap(at + forward(owner) * field.spacing / 2.0);
                    Stand::set_out(at, Facing::toward_the_enemy(owner))
                };
                let stand = guess.or(counter.stand).unwrap_or_else(along_the_baseline);
                let [power, full_power] = power_of(unit);
                Some(Figure {
                    id: unit.id,
                    arm: unit.arm.into(),
                    at: stand.place(),
                    facing: stand.facing,
                    power,
                    full_power,
                    formation: unit.formation,
                    start: counter.start,
                    has_moved: stand.is_moved,
                    is_reinforcement: counter.is_reinforcement,
                    hindrance: hindrance_of(unit, &conditions),
                })
            };
            counters.iter().enumerate().filter_map(figure).collect_vec()
        };
        let own = figures(side);
        let enemy = figures(side.enemy());

        let total = |owner: Side, which: usize| {
            let counted =
                battle.forces[owner].units.iter().filter(|it| it.state.is_in_the_fight() || it.state.is_lost());
            counted.map(|unit| power_of(unit)[which]).sum::<f32>()
        };
        let power = Sides::each(|owner| total(owner, 0));
        let lost = Sides::each(|owner| total(owner, 1) - power[owner]);
        let held = (battle.worth_held(side) - battle.worth_held(side.enemy())) as f32;
        let objectives = battle.ground().objectives.iter_enumerated();
        let mut situation = Situation {
            side,
            difficulty: game.options().sides_and_table().difficulty,
            battle: battle.number,
            turn: battle.turn,
            own,
            enemy,
            enemy_bodies: Vec::new(),
            is_tracked,
            objectives: objectives
                .map(|(id, it)| Prize { id, at: it.at.point(), worth: it.value.into(), holder: battle.holder(id) })
                .collect(),
            lead: held + (lost[side.enemy()] - lost[side]) * conditions.unit_worth.unwrap_or(1.0),
            power,
            losses: Sides::each(|owner| lost[owner] / (lost[owner] + power[owner]).max(0.01)),
            has_cavalry: battle.forces[side].units.iter().any(|it| it.arm.is_cavalry() && it.state.is_in_the_fight()),
            is_exhausted: conditions.is_held_back || game.morale(battle, side) != Morale::Steady,
            conditions,
            field,
        };
        situation.group_the_enemy();
        situation
    }

    /// Broken units are left out, unless there are no others.
    fn group_the_enemy(&mut self) {
        let has_fighters = self.enemy.iter().any(|figure| figure.power > 0.0);
        let fighters = self.enemy.iter().copied().filter(|it| it.power > 0.0 || !has_fighters).collect_vec();
        self.enemy_bodies = bands(&fighters, &self.field).into_iter().filter_map(Body::of).collect();
    }

    /// Supposes that the enemy has made a move, and gives where each of his units then is.
    ///
    /// Each body goes for the nearest objective that it does not hold, or else for the nearest of the general's units,
    /// and stops at long range from those. A defender stays where he is. An objective that he has taken has troops at it.
    pub(super) fn guess_the_enemys_move(&mut self) -> ByUnit<Stand> {
        let enemy = self.side.enemy();
        let mut shifts = self.enemy_bodies.iter().map(|body| self.guessed_shift(body)).collect_vec();
        let mut garrisons = Vec::new();
        for prize in self.objectives.iter().filter(|prize| prize.holder == Some(enemy) && self.is_contested(prize)) {
            let free = self.enemy_bodies.iter().enumerate().filter(|(index, _)| !garrisons.contains(index));
            if let Some((index, body)) = nearest_to(prize.at, free.filter(|(_, it)| it.arm != Arm::Guns), |it| it.1.at)
            {
                shifts[index] = (prize.at - body.at).clamp_length_max(2.0 * self.field.pace(body.arm));
                garrisons.push(index);
            }
        }
        for (body, shift) in self.enemy_bodies.iter().zip(shifts) {
            for figure in self.enemy.iter_mut().filter(|figure| body.has(figure.id) && shift != Point::ZERO) {
                let to = self.field.battlefield.snap(figure.at + shift);
                let is_free = self.own.iter().all(|own| own.at.distance(to) > self.field.spacing / 2.0);
                (figure.at, figure.has_moved) = (if is_free { to } else { figure.at }, true);
            }
        }
        self.group_the_enemy();
        self.enemy.iter().filter(|it| it.has_moved).map(|it| (it.id, Stand::moved(it.at, it.facing))).collect()
    }

    /// Whether an objective lies outside the enemy's own quarter of the table.
    fn is_contested(&self, prize: &Prize) -> bool {
        self.depth(prize.at) < 0.75
    }

    fn guessed_shift(&self, body: &Body) -> Point {
        let nearest = nearest_to(body.at, &self.own, |figure| figure.at);
        let room = nearest.map_or(f32::MAX, |figure| {
            let gaps = body.figures.iter().map(|other| other.at.distance(figure.at));
            gaps.fold(f32::MAX, f32::min) - self.field.reach(body.arm.max(Arm::Foot)).max(self.field.reach(Arm::Foot))
        });
        let wanted = self.objectives.iter().filter(|prize| prize.holder != Some(self.side.enemy())).map(|it| it.at);
        let goal = nearest_to(body.at, wanted, |&at| at).or(nearest.map(|figure| figure.at));
        match goal.filter(|_| self.conditions.attacker != Some(self.side)) {
            Some(goal) => (goal - body.at).clamp_length_max(self.field.pace(body.arm).min(room).max(0.0)),
            None => Point::ZERO,
        }
    }

    /// The way from his baseline to the enemy's.
    pub(super) fn forward(&self) -> Point {
        forward(self.side)
    }

    /// How far across the table a place is, from 0 at his baseline to 1 at the enemy's.
    pub(super) fn depth(&self, place: Point) -> f32 {
        let share = place.y / self.field.battlefield.table.max.y;
        if self.side == Side::North { share } else { 1.0 - share }
    }

    /// The place at that depth, and that share of the way from west to east.
    pub(super) fn place_at(&self, lane: f32, depth: f32) -> Point {
        self.field.battlefield.table.at(lane, if self.side == Side::North { depth } else { 1.0 - depth })
    }

    /// This one included. `None` if the battle has no last turn.
    pub(super) fn turns_left(&self) -> Option<u16> {
        Some(self.conditions.last_turn?.saturating_sub(self.turn.max(1)) + 1)
    }

    pub(super) fn is_late(&self) -> bool {
        self.turns_left().is_some_and(|turns| turns <= 3)
    }

    pub(super) fn unit_worth(&self) -> f32 {
        self.conditions.unit_worth.unwrap_or(1.0)
    }

    pub(super) fn enemy_body_of(&self, id: UnitId) -> Option<&Body> {
        self.enemy_bodies.iter().find(|body| body.has(id))
    }

    pub(crate) fn nearest_enemy(&self, place: Point) -> Option<&Body> {
        nearest_to(place, &self.enemy_bodies, |body| body.at)
    }

    /// How far the nearest enemy unit is from a place.
    pub(crate) fn gap_at(&self, place: Point) -> f32 {
        self.enemy.iter().map(|figure| self.field.distance(place, figure.at)).fold(f32::MAX, f32::min)
    }

    /// The enemy's power within so many moves on foot of a place.
    pub(super) fn enemy_power_near(&self, place: Point, moves: f32) -> f32 {
        let near = self.enemy.iter().filter(|figure| figure.at.distance(place) <= moves * self.field.stride());
        near.map(|figure| figure.power).sum()
    }

    /// The nearest of these enemies that a unit can strike from a place.
    pub(crate) fn target_from<'a>(&self, place: Point, arm: Arm, enemies: &'a [Figure]) -> Option<&'a Figure> {
        let in_range = enemies.iter().filter(|enemy| self.field.distance(place, enemy.at) <= self.field.reach(arm));
        let nearest_first = in_range.sorted_by(|a, b| a.at.distance(place).total_cmp(&b.at.distance(place)));
        nearest_first.take(4).find(|enemy| self.field.can_see(place, enemy.at))
    }
}

fn forward(side: Side) -> Point {
    Edge::baseline(side).inward()
}

/// Where the one with this place among so many stands, as a share of the middle of a baseline.
fn spread(place: usize, count: usize) -> f32 {
    0.15 + 0.7 * (place as f32 + 0.5) / count as f32
}

/// A unit's power now, and when it was whole.
fn power_of(unit: &Unit, usual_strength: f32) -> [f32; 2] {
    let quality = match unit.grade {
        _ if Arm::from(unit.arm) == Arm::Leader => 0.3,
        Grade::Conscript => 0.8,
        Grade::Regular => 1.0,
        Grade::Veteran => 1.1,
        Grade::Elite => 1.25,
    };
    let size =
        |strength: u8| if unit.strength == 0 { UNITS_IN_A_FORMATION } else { f32::from(strength) / usual_strength };
    let can_fight = unit.state.is_in_the_fight() && unit.state.breakage().is_none();
    [if can_fight { size(unit.strength_left()) * quality } else { 0.0 }, size(unit.strength) * quality]
}

fn hindrance_of(unit: &Unit, conditions: &Conditions) -> Option<Hindrance> {
    let statuses = unit.state.statuses;
    match conditions.hindrances.iter().find(|(id, _)| *id == unit.id) {
        _ if statuses.has(Status::Frozen) || unit.state.breakage().is_some() => Some(Hindrance::CannotMove),
        _ if statuses.has(Status::Charging) => Some(Hindrance::Charges),
        listed => listed.map(|&(_, hindrance)| hindrance),
    }
}
