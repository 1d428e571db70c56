//! Dividing an army into detachments, giving each its duty, and deploying them.

use itertools::Itertools;

use super::field::Field;
use super::plan::{Duty, Task};
use super::situation::{Body, Figure, nearest_to};
use super::{Arm, Detachment, General, MAX_DETACHMENTS, MAX_DETACHMENTS_EVER, Situation, baseline};
use crate::rules::geometry::{Edge, Spot};
use crate::rules::order::InOrder;

/// The most units in a wing, unless the army is too large for that.
const WING: usize = 3;
/// Units in no formation that are more than so many moves apart are not of one wing.
const WIDEST_GAP: f32 = 3.0;

/// Sorts units into their formations, and those in none into wings of one arm. A general joins the nearest troops.
pub(super) fn bands(figures: &[Figure], field: &Field) -> Vec<Vec<Figure>> {
    let has_troops = figures.iter().any(|figure| figure.arm != Arm::Leader);
    let is_a_leader = |figure: &Figure| figure.arm == Arm::Leader && figure.formation.is_none() && has_troops;
    let (leaders, troops): (Vec<Figure>, Vec<Figure>) = figures.iter().partition(|figure| is_a_leader(figure));
    let kind = |figure: &Figure| (figure.formation.is_none().then_some(figure.arm), figure.formation);
    let troops = troops.into_iter().in_order_of(kind).collect_vec();

    let mut bands = Vec::new();
    for alike in troops.chunk_by(|a, b| kind(a) == kind(b)) {
        if alike[0].formation.is_some() {
            bands.push(alike.to_vec());
            continue;
        }
        let from_the_west = alike.iter().copied().in_order_of(|figure| (figure.at.x * 10.0) as i32).collect_vec();
        for line in from_the_west.chunk_by(|a, b| a.at.distance(b.at) <= WIDEST_GAP * field.stride()) {
            let wings = line.len().div_ceil(WING).min(4);
            let in_order = |wing: &[Figure]| wing.iter().copied().in_order_of(|figure| figure.id).collect_vec();
            bands.extend(line.chunks(line.len().div_ceil(wings)).map(in_order));
        }
    }
    while bands.len() > MAX_DETACHMENTS {
        let smallest = bands.iter().position_min_by_key(|band| band.len()).unwrap_or(0);
        let band = bands.remove(smallest);
        join_the_nearest(&mut bands, band);
    }
    leaders.into_iter().for_each(|leader| join_the_nearest(&mut bands, vec![leader]));
    bands
}

/// Troops of the same arm are preferred, and a general prefers foot.
fn join_the_nearest(bands: &mut [Vec<Figure>], band: Vec<Figure>) {
    let Figure { arm, at, .. } = band[0];
    let wanted = if arm == Arm::Leader { Arm::Foot } else { arm };
    let cost = |other: &&mut Vec<Figure>| (other[0].arm != wanted, (other[0].at.distance(at) * 10.0) as u32);
    if let Some(host) = bands.iter_mut().min_by_key(cost) {
        host.extend(band);
    }
}

impl General {
    /// Each detachment's units on the table, with the detachment's index. One with none that can fight is left out.
    pub(crate) fn bodies(&self, situation: &Situation) -> Vec<(usize, Body)> {
        let body = |(index, detachment): (usize, &Detachment)| {
            let figures = situation.own.iter().filter(|it| it.power > 0.0 && detachment.units.contains(&it.id));
            Some((index, Body::of(figures.copied().collect())?))
        };
        self.detachments.iter().enumerate().filter_map(body).collect()
    }

    /// Puts every unit on the table in a detachment, and gives those that were in none.
    pub(crate) fn muster(&mut self, situation: &Situation) -> Vec<Figure> {
        let is_new = |figure: &&Figure| self.detachments.iter().all(|it| !it.units.contains(&figure.id));
        let newcomers = situation.own.iter().filter(is_new).copied().collect_vec();
        let is_first = self.detachments.is_empty();
        for band in bands(&newcomers, &situation.field) {
            let units = band.iter().map(|figure| figure.id);
            let bodies = self.bodies(situation);
            let is_full = bodies.len() >= MAX_DETACHMENTS || self.detachments.len() >= MAX_DETACHMENTS_EVER;
            let is_a_leader = band[0].arm == Arm::Leader && !bodies.is_empty();
            let is_its_formation = |body: &Body| {
                let is_near = body.at.distance(band[0].at) <= WIDEST_GAP * situation.field.stride();
                is_near && band[0].formation.is_some() && body.figures[0].formation == band[0].formation
            };
            if let Some((index, _)) = bodies.iter().find(|(_, body)| is_its_formation(body)) {
                self.detachments[*index].units.extend(units);
            } else if is_full || is_a_leader {
                let host =
                    bodies.iter().min_by_key(|(_, it)| (it.arm != band[0].arm, it.at.distance(band[0].at) as u32));
                self.detachments[host.map_or(0, |(index, _)| *index)].units.extend(units);
            } else {
                self.detachments.push(Detachment { units: units.collect(), ..Detachment::default() });
                let lane = band[0].at.x / situation.field.battlefield.table.max.x;
                self.mind.duties.push(Duty::of_a_reinforcement(self.plan(), lane));
            }
        }
        if is_first {
            self.assign_duties(situation);
        }
        newcomers
    }

    /// Shares out the plan among the detachments, in the order in which they stand from the plan's wing.
    pub(super) fn assign_duties(&mut self, situation: &Situation) {
        let sign = if self.plan().wing == Edge::East { -10.0 } else { 10.0 };
        let bodies = self.bodies(situation).into_iter().in_order_of(|(_, body)| (body.at.x * sign) as i32);
        self.share_out(&bodies.collect_vec());
    }

    fn share_out(&mut self, from_the_wing: &[(usize, Body)]) {
        let plan = self.plan();
        let total = from_the_wing.iter().map(|(_, body)| body.power).sum::<f32>();
        self.mind.duties = vec![Duty::default(); self.detachments.len()];
        let mut before = 0.0;
        for (index, body) in from_the_wing {
            self.mind.duties[*index] = plan.duty_at((before + body.power / 2.0) / total);
            before += body.power;
        }
        // An attack needs somebody to make it, however few the detachments are.
        let troops = from_the_wing.iter().filter(|(_, body)| body.arm != Arm::Guns);
        let has_a_striker = troops.clone().any(|(index, _)| self.mind.duties[*index].task == Task::Strike);
        let strongest = troops.max_by(|(_, a), (_, b)| a.power.total_cmp(&b.power));
        if let Some((index, _)) = strongest.filter(|_| plan.kind.is_offensive() && !has_a_striker) {
            self.mind.duties[*index].task = Task::Strike;
        }
    }

    /// Gives a post to each detachment that is free to choose one. The cavalry takes the wings, and the guns stand
    /// among the foot.
    pub(crate) fn deploy(&mut self, situation: &Situation) {
        let table = situation.field.battlefield.table;
        let area_of = |figure: &Figure| figure.start.map_or(baseline(table, situation.side), |start| start.area);
        let is_free = |body: &Body| {
            body.figures.iter().map(area_of).all_equal() && area_of(&body.figures[0]).size().x >= table.size().x / 3.0
        };
        let bodies = self.bodies(situation);
        if situation.conditions.is_deployed_by_rules || !bodies.iter().any(|(_, body)| is_free(body)) {
            return;
        }
        let of_arm = |arm: Arm| {
            let alike = bodies.iter().filter(move |(_, body)| body.arm == arm).cloned();
            alike.in_order_of(|(_, body)| -(body.power * 100.0) as i32)
        };
        let mut horse = of_arm(Arm::Horse);
        let middle = of_arm(Arm::Foot).interleave(of_arm(Arm::Guns)).chain(of_arm(Arm::Leader));
        let from_the_wing = horse.next().into_iter().chain(middle).chain(horse).collect_vec();
        self.share_out(&from_the_wing);

        let mut unguarded = situation.objectives.clone();
        for (index, body) in from_the_wing.iter().filter(|(_, body)| is_free(body)) {
            let duty = self.mind.duties[*index];
            let area = area_of(&body.figures[0]);
            let depth = body.figures[0].start.map_or(area.centre(), |start| start.anchor).y;
            let in_its_lane = area.nearest(situation.place_at(duty.lane(), 0.0).with_y(depth));
            let within_reach = unguarded.iter().filter(|prize| area.contains(prize.at) && body.arm == Arm::Foot);
            let guarded = nearest_to(in_its_lane, within_reach, |prize| prize.at).map(|prize| (prize.id, prize.at));
            unguarded.retain(|prize| guarded.is_none_or(|(id, _)| id != prize.id));
            self.detachments[*index].post = Some(Spot::nearest(guarded.map_or(in_its_lane, |(_, at)| at)));
        }
    }
}
