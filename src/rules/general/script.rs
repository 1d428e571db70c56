//! What the plan alone would have each detachment do, before the general looks ahead.

use itertools::Itertools;

use super::plan::{Duty, Task};
use super::situation::{Body, Prize, nearest_to};
use super::{Aim, Arm, General, Situation};
use crate::rules::geometry::{Edge, Point};

/// A feint, and troops that are held back, join the attack after so many moves.
const MOVES_HELD_BACK: u16 = 4;

impl General {
    /// An aim for each of these detachments.
    pub(super) fn scripted_aims(&self, situation: &Situation, bodies: &[(usize, Body)]) -> Vec<Aim> {
        let duty = |index: usize| self.mind.duties.get(index).copied().unwrap_or_default();
        let in_the_line = bodies.iter().filter(|(index, it)| it.arm != Arm::Guns && duty(*index).task != Task::Reserve);
        let main = in_the_line.map(|(_, body)| body).max_by(|a, b| a.power.total_cmp(&b.power));
        let moves = self.moves_made.saturating_sub(self.mind.plans.last().map_or(0, |adopted| adopted.moves_made));
        let mut script = Script { situation, main, is_early: moves < MOVES_HELD_BACK, taken: Vec::new() };
        let aim = |(index, body): &(usize, Body)| {
            let aim = script.aim(body, duty(*index));
            script.taken.push(aim);
            aim
        };
        bodies.iter().map(aim).collect()
    }
}

struct Script<'a> {
    situation: &'a Situation,
    /// The strongest detachment in the line.
    main: Option<&'a Body>,
    is_early: bool,
    /// The aims of the detachments before this one.
    taken: Vec<Aim>,
}

impl Script<'_> {
    fn aim(&self, body: &Body, duty: Duty) -> Aim {
        let situation = self.situation;
        let gap = situation.gap_at(body.at) / situation.field.stride();
        let ahead = situation.place_at(duty.lane(), (situation.depth(body.at) + 0.2).min(1.0));
        let nearest = situation.nearest_enemy(body.at).map(Body::lead);
        let is_on_its_wing = (body.at.x / situation.field.battlefield.table.max.x - duty.lane()).abs() < 0.35;
        let aim = match duty.task {
            _ if body.arm == Arm::Guns => self.gun_target(body),
            _ if body.arm == Arm::Leader => self.main.map(|main| Aim::Support(main.lead())),
            Task::Sweep if self.is_early && is_on_its_wing && gap > 2.0 && situation.depth(body.at) < 0.5 => {
                Some(Aim::Flank(if duty.lane() < 0.5 { Edge::West } else { Edge::East }))
            }
            Task::Feint if self.is_early => situation.nearest_enemy(ahead).map(|enemy| Aim::Engage(enemy.lead())),
            Task::Strike | Task::Sweep | Task::Feint => self.strike(body, ahead),
            Task::Pin => self.ground_to_hold(body, ahead).or(nearest.map(Aim::Engage)),
            Task::Reserve | Task::Refuse if gap <= 3.0 => nearest.map(Aim::Enemy),
            Task::Reserve => self.main.map(|main| Aim::Support(main.lead())),
            Task::Refuse if self.is_early => None,
            Task::Delay if gap <= 2.0 && situation.enemy_power_near(body.at, 3.0) > 1.5 * body.power => {
                (situation.depth(body.at) > 0.2).then_some(Aim::FallBack)
            }
            Task::Guard | Task::Refuse | Task::Delay => self.ground_to_hold(body, ahead),
        };
        aim.unwrap_or(Aim::Stand)
    }

    /// The nearest enemy that the guns can fire on from where they are, or else the nearest of all.
    fn gun_target(&self, body: &Body) -> Option<Aim> {
        let situation = self.situation;
        let in_sight = situation.target_from(body.figures[0].at, Arm::Guns, &situation.enemy);
        let target = in_sight.and_then(|figure| situation.enemy_body_of(figure.id));
        Some(Aim::Enemy(target.or(situation.nearest_enemy(body.at))?.lead()))
    }

    /// The objective in its lane that he does not hold, or else the enemy there.
    fn strike(&self, body: &Body, ahead: Point) -> Option<Aim> {
        let situation = self.situation;
        let in_time = |prize: &&Prize| {
            let march = situation.field.way_length(body.at, prize.at, body.arm) / situation.field.pace(body.arm);
            situation.turns_left().is_none_or(|turns| march <= f32::from(turns))
        };
        let wanted = situation.objectives.iter().filter(|prize| prize.holder != Some(situation.side)).filter(in_time);
        let objective = nearest_to(ahead, wanted, |prize| prize.at).map(|prize| Aim::Objective(prize.id));
        objective.or_else(|| Some(Aim::Enemy(situation.nearest_enemy(ahead)?.lead())))
    }

    /// An objective on his side of the table that nobody else is to hold, or else cover near its lane.
    fn ground_to_hold(&self, body: &Body, ahead: Point) -> Option<Aim> {
        let situation = self.situation;
        let is_open = |&(aim, at): &(Aim, Point)| !self.taken.contains(&aim) && situation.depth(at) <= 0.6;
        let objectives = situation.objectives.iter().map(|prize| (Aim::Objective(prize.id), prize.at));
        let from = body.at.midpoint(ahead);
        let objective = nearest_to(from, objectives.filter(is_open), |&(_, at)| at);
        let cover = || {
            let near = situation.cover_near(from).into_iter().filter(is_open).collect_vec();
            near.into_iter()
                .find(|(_, at)| body.arm == Arm::Foot && at.distance(from) <= 3.5 * situation.field.stride())
        };
        let friend = || {
            self.main
                .filter(|main| main.lead() != body.lead() && main.at.distance(body.at) > 3.0 * situation.field.stride())
        };
        objective.or_else(cover).map(|(aim, _)| aim).or_else(|| friend().map(|main| Aim::Support(main.lead())))
    }
}

impl Situation {
    /// The hills, woods and buildings that have no objective, the nearest first.
    pub(super) fn cover_near(&self, place: Point) -> Vec<(Aim, Point)> {
        let landmarks = self.field.landmarks.iter().enumerate().filter(|(_, landmark)| landmark.blocks_sight);
        let free = landmarks.filter(|(_, landmark)| !self.objectives.iter().any(|prize| landmark.surrounds(prize.at)));
        let sites = free.filter_map(|(index, landmark)| Some((Aim::Place(index), landmark.site()?)));
        sites.sorted_by(|a, b| a.1.distance(place).total_cmp(&b.1.distance(place))).collect()
    }
}
