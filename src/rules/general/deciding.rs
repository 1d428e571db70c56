//! Choosing an aim for each detachment, and the verb and the reason that go with it.
//!
//! He starts from his plan and from his last orders, and departs from them only where what he foresees is worth it.

use super::Difficulty;
use crate::rules::geometry::Spot;
use itertools::Itertools;

use super::foresight::{Course, Foresight};
use super::situation::Body;
use super::{Aim, Arm, General, Hindrance, Order, Progress, Purpose, Reason, Situation, Verb};
use crate::rules::geometry::{Facing, Point, Stand};

/// How many of the nearest objectives, and of the nearest enemies, a detachment considers.
const NEAREST: usize = 3;
/// The most that chance adds to an aim's favour, in points for a unit.
const WHIM: f32 = 0.05;
/// The chance that an easy general leaves a detachment out of the fight, and for how many moves at a time.
const IDLENESS: f32 = 1.0 / 3.0;
const IDLE_MOVES: u16 = 6;

/// An aim that a detachment could be given.
struct Candidate {
    aim: Aim,
    course: Course,
    /// How much he favours it, in points, whatever it would lead to.
    favour: f32,
}

impl Situation {
    /// Every aim that makes sense for a body, and that the rules allow it. There is always one.
    pub(crate) fn aims_open_to(&self, body: &Body, friends: &[(usize, Body)]) -> Vec<Aim> {
        let by_distance = |a: &(Aim, Point), b: &(Aim, Point)| a.1.distance(body.at).total_cmp(&b.1.distance(body.at));
        let nearest = |all: Vec<(Aim, Point)>, most| all.into_iter().sorted_by(by_distance).take(most).map(|it| it.0);
        let enemies = |aim: fn(_) -> Aim| self.enemy_bodies.iter().map(|it| (aim(it.lead()), it.at)).collect_vec();
        let troops = friends.iter().map(|(_, it)| it).filter(|it| it.arm != Arm::Guns && it.lead() != body.lead());

        let mut aims = Vec::new();
        if is_bound(body) {
            aims.extend(nearest(enemies(Aim::Enemy), 1));
        } else {
            aims.extend(nearest(enemies(Aim::Enemy), if body.arm == Arm::Leader { 0 } else { NEAREST }));
            if matches!(body.arm, Arm::Foot | Arm::Horse) {
                aims.extend(nearest(
                    self.objectives.iter().map(|it| (Aim::Objective(it.id), it.at)).collect(),
                    NEAREST + 1,
                ));
                aims.extend(nearest(enemies(Aim::Engage), 1));
                let mut cover = self.cover_near(body.at);
                cover.retain(|&(_, at)| self.field.way_length(body.at, at, body.arm) <= 3.5 * self.field.stride());
                aims.extend(nearest(cover, if body.arm == Arm::Foot { 2 } else { 0 }));
            }
            aims.extend(nearest(
                troops.map(|it| (Aim::Support(it.lead()), it.at)).collect(),
                (body.arm != Arm::Guns).into(),
            ));
            let is_pressed = self.gap_at(body.at) <= 3.0 * self.field.stride() && self.depth(body.at) > 0.15;
            aims.extend(is_pressed.then_some(Aim::FallBack));
            aims.retain(|&aim| self.allows(body, aim, friends));
            aims.extend((body.arm != Arm::Guns).then_some(Aim::Stand));
        }
        if aims.is_empty() { vec![Aim::Stand] } else { aims }
    }

    /// A body that cannot move may only fight from where it is. One that is held back goes no nearer to the enemy.
    fn allows(&self, body: &Body, aim: Aim, friends: &[(usize, Body)]) -> bool {
        let Some(course) = self.course(body, aim, friends) else { return false };
        let is_there = match course.quarry {
            Some(quarry) => self.can_strike(body, &self.enemy_bodies[quarry]),
            None => course.goal.distance(body.at) <= self.field.spacing,
        };

        let is_unarmed = body.figures.iter().all(|figure| figure.hindrance == Some(Hindrance::CannotFire));
        match aim {
            _ if is_bound(body) => false,
            Aim::Stand => true,
            Aim::Objective(_) if body.arm == Arm::Horse && !is_there && self.is_held_against_horse(course.goal) => {
                false
            }
            Aim::Enemy(_) | Aim::Engage(_)
                if is_unarmed && (body.arm == Arm::Guns || matches!(aim, Aim::Engage(_))) =>
            {
                false
            }
            _ if is_halted(body) => is_there && aim != Aim::FallBack,
            Aim::Enemy(_) if self.conditions.is_held_back => is_there && body.arm == Arm::Guns,
            _ if self.conditions.is_held_back => is_there || self.gap_at(course.goal) > self.gap_at(body.at),
            _ => true,
        }
    }

    fn is_held_against_horse(&self, place: Point) -> bool {
        self.field.is_closed_to_horse(place) && self.enemy_power_near(place, 1.5) > 0.0
    }

    fn can_strike(&self, body: &Body, enemy: &Body) -> bool {
        let mut troops = body.figures.iter().filter(|figure| figure.arm == body.arm);
        troops.any(|figure| self.target_from(figure.at, figure.arm, &enemy.figures).is_some())
    }

    /// The order that gives a body this aim. `committed` is the power of all his troops that have it.
    pub(super) fn order_for(&self, body: &Body, aim: Aim, course: Course, committed: f32) -> Order {
        let is_there = course.goal.distance(body.at) <= self.field.spacing * 1.2;
        let (verb, reason) = match (aim, course.quarry) {
            (_, Some(quarry)) => self.against(body, aim, &self.enemy_bodies[quarry], committed),
            (Aim::Objective(id), _) => {
                let garrison = self.enemy_power_near(course.goal, 1.5);
                let is_threatened = self.enemy_power_near(course.goal, 3.5) > 0.0;
                let is_his = self.objectives.get(id.index()).is_some_and(|prize| prize.holder == Some(self.side));
                let verb = match is_his {
                    true => Verb::Defend,
                    false if garrison > 0.0 => Verb::Assault,
                    false if is_there => Verb::Hold,
                    false => Verb::Seize,
                };
                let reason = match verb {
                    Verb::Defend | Verb::Seize if is_threatened && (is_his || !self.is_late()) => Reason::Threatened,
                    Verb::Defend | Verb::Hold => Reason::Worth,
                    _ if self.is_late() => Reason::TimeShort,
                    Verb::Seize => Reason::Unguarded,
                    _ if committed > 1.25 * self.enemy_power_near(course.goal, 2.5) => Reason::Stronger,
                    _ => Reason::Worth,
                };
                (verb, reason)
            }
            (Aim::Place(_), _) => (if is_there { Verb::Hold } else { Verb::Occupy }, Reason::Cover),
            (Aim::Flank(_), _) => (Verb::GoRound, Reason::Room),
            (Aim::Support(_), _) => (Verb::Support, Reason::Backing),
            (Aim::FallBack, _) if self.is_exhausted => (Verb::FallBack, Reason::Exhausted),
            (Aim::FallBack, _) if body.freshness() <= 0.5 => (Verb::FallBack, Reason::Worn),
            (Aim::FallBack, _) if self.enemy_power_near(body.at, 3.5) > body.power => {
                (Verb::FallBack, Reason::Outnumbered)
            }
            (Aim::FallBack, _) => (Verb::FallBack, Reason::Regroup),
            _ => (Verb::Hold, self.reason_to_stand(body)),
        };
        let goal = Stand::set_out(self.field.battlefield.snap(course.goal), Facing::toward_the_enemy(self.side));
        let is_marching = !matches!(verb, Verb::FireOn | Verb::Engage | Verb::Screen | Verb::MoveUp);
        Order {
            verb,
            aim,
            reason,
            goal,
            by: course.by.filter(|by| is_marching && by.distance(course.goal) > self.field.spacing).map(Spot::nearest),
        }
    }

    fn against(&self, body: &Body, aim: Aim, enemy: &Body, committed: f32) -> (Verb, Reason) {
        let pairs = body.figures.iter().cartesian_product(&enemy.figures);
        let gap = pairs.map(|(own, other)| self.field.distance(own.at, other.at)).fold(f32::MAX, f32::min);
        let moves_away = (gap - self.field.contact()) / self.field.pace(body.arm);
        let verb = match (aim, body.arm) {
            (_, Arm::Guns) if self.can_strike(body, enemy) => Verb::FireOn,
            (_, Arm::Guns) => Verb::MoveUp,
            (Aim::Enemy(_), Arm::Horse) if moves_away <= 1.0 => Verb::Charge,
            (Aim::Enemy(_), _) if moves_away <= 1.5 => Verb::Attack,
            (Aim::Engage(_), Arm::Horse) if moves_away <= 2.0 => Verb::Screen,
            (Aim::Engage(_), Arm::Foot) if gap <= self.field.reach(Arm::Foot) + self.field.stride() => Verb::Engage,
            _ => Verb::AdvanceOn,
        };
        let is_closing = matches!(verb, Verb::Charge | Verb::Attack);
        let reason = match () {
            () if is_bound(body) => Reason::Bound,
            () if enemy.freshness() <= 0.7 => Reason::Weakened,
            () if is_closing && enemy.arm == Arm::Guns => Reason::ExposedGuns,
            () if is_closing && committed > 1.25 * self.enemy_power_near(enemy.at, 1.5).max(enemy.power) => {
                Reason::Stronger
            }
            () if self.objectives.iter().any(|it| it.at.distance(enemy.at) <= 1.5 * self.field.stride()) => {
                Reason::OnAnObjective
            }
            () if self.nearest_enemy(body.at).is_some_and(|nearest| nearest.lead() == enemy.lead()) => Reason::Nearest,
            () => Reason::Dangerous,
        };
        (verb, reason)
    }

    fn reason_to_stand(&self, body: &Body) -> Reason {
        match () {
            () if is_halted(body) => Reason::Halted,
            () if self.is_exhausted => Reason::Exhausted,
            () if self.field.cover_at(body.at).is_some() && body.arm != Arm::Horse => Reason::Cover,
            () if body.arm == Arm::Foot && self.enemy_bodies.iter().any(|it| self.can_strike(body, it)) => {
                Reason::InRange
            }
            () if body.freshness() <= 0.5 => Reason::Worn,
            () if self.enemy_power_near(body.at, 4.0) > 1.5 * body.power => Reason::Outnumbered,
            () if self.difficulty == Difficulty::Easy => Reason::Undecided,
            () => Reason::Waiting,
        }
    }
}

/// Whether all of a body's troops have to charge. One that alone has to does so without the others.
fn is_bound(body: &Body) -> bool {
    let mut troops = body.figures.iter().filter(|figure| figure.arm == body.arm);
    troops.all(|figure| figure.hindrance == Some(Hindrance::Charges))
}

fn is_halted(body: &Body) -> bool {
    body.figures.iter().all(|figure| figure.hindrance == Some(Hindrance::CannotMove))
}

impl General {
    /// An aim for each of these bodies.
    pub(super) fn choose_aims(&self, situation: &Situation, bodies: &[(usize, Body)]) -> Vec<Aim> {
        let options = self.candidates(situation, bodies);
        let foresight = Foresight::new(situation, bodies, self.temperament);
        let worth = |picks: &[usize]| {
            let picked = options.iter().zip(picks).map(|(options, &pick)| &options[pick]);
            foresight.worth(&picked.clone().map(|it| it.course).collect_vec()) + picked.map(|it| it.favour).sum::<f32>()
        };
        let favourite = |own: &Vec<Candidate>| own.iter().position_max_by(|a, b| a.favour.total_cmp(&b.favour));
        let mut best = options.iter().map(|own| favourite(own).unwrap_or(0)).collect_vec();
        if situation.difficulty.turns_ahead() > 0 {
            let mut most = worth(&best);
            let mut consider = |picks: Vec<usize>, best: &mut Vec<usize>| {
                let gain = worth(&picks);
                if gain > most {
                    (most, *best) = (gain, picks);
                }
            };
            // Some moves pay only if everybody makes them, so he tries each aim for the whole army at once.
            let favourites = best.clone();
            let mut tried = Vec::new();
            for aim in options.iter().flatten().map(|option| option.aim) {
                let picks = options
                    .iter()
                    .zip(&favourites)
                    .map(|(own, &usual)| own.iter().position(|it| it.aim == aim).unwrap_or(usual));
                let picks = picks.collect_vec();
                if picks.iter().zip(&favourites).filter(|(a, b)| a != b).count() > 1 && !tried.contains(&aim) {
                    tried.push(aim);
                    consider(picks, &mut best);
                }
            }
            for (body, own) in options.iter().enumerate() {
                for pick in 0..own.len() {
                    let mut picks = best.clone();
                    if std::mem::replace(&mut picks[body], pick) != pick {
                        consider(picks, &mut best);
                    }
                }
            }
        }
        options.iter().zip(best).map(|(own, pick)| own[pick].aim).collect()
    }

    /// What each body could do, and how much he favours each: for being his plan, for being its last order, and by whim.
    fn candidates(&self, situation: &Situation, bodies: &[(usize, Body)]) -> Vec<Vec<Candidate>> {
        let mut dice = self.dice(Purpose::Orders, self.moves_made.into());
        let mut idleness = self.dice(Purpose::Orders, u32::from(u16::MAX - self.moves_made / IDLE_MOVES));
        let idleness = self.detachments.iter().map(|_| idleness.between(0.0, 1.0)).collect_vec();
        let scripted = self.scripted_aims(situation, bodies);
        let [plan_weight, order_weight] = situation.difficulty.leanings();
        let has_a_new_plan = self.mind.plans.last().is_some_and(|adopted| adopted.moves_made == self.moves_made);
        let of_body = |((index, body), planned): (&(usize, Body), Aim)| {
            let detachment = &self.detachments[*index];
            let last = detachment.order.and_then(|order| situation.renewed(order.aim, body));
            let loyalty = match (detachment.progress, detachment.order.map(|order| order.reason)) {
                (Progress::DrivenBack, _) => -1.0,
                (Progress::HeldUp, _) | (_, Some(Reason::Halted | Reason::Bound)) => 0.0,
                (_, Some(Reason::Overruled)) => 2.0,
                _ if last == Some(Aim::Stand) && planned != Aim::Stand => 0.3,
                _ if has_a_new_plan && self.moves_made > 0 => 0.0,
                _ => 1.0,
            };
            let allowed =
                [Some(planned), last].into_iter().flatten().filter(|&aim| situation.allows(body, aim, bodies));
            let mut aims = situation.aims_open_to(body, bodies);
            for aim in allowed {
                if !aims.contains(&aim) {
                    aims.push(aim);
                }
            }
            // An easy general is slow to make up his mind, and so commits his army piecemeal.
            let is_idle = situation.difficulty == Difficulty::Easy && idleness[*index] < IDLENESS;
            // Troops that have a part in an attack must press it. Once they are within reach they may halt, but only if
            // they have been checked.
            let is_attacking =
                self.plan().kind.is_offensive() && matches!(planned, Aim::Enemy(_) | Aim::Objective(_) | Aim::Flank(_));
            let is_in_reach = body.figures.iter().any(|it| situation.gap_at(it.at) <= situation.field.reach(Arm::Foot));
            let is_under_way = loyalty > 0.0 && last.is_some_and(|aim| !aim.is_passive() && aims.contains(&aim));
            let is_pressing = is_attacking && aims.contains(&planned) && (!is_in_reach || is_under_way);
            if is_pressing && !is_idle && body.freshness() > 0.5 {
                let is_the_players =
                    |aim| Some(aim) == last && detachment.order.is_some_and(|it| it.reason == Reason::Overruled);
                aims.retain(|&aim| !aim.is_passive() || is_the_players(aim));
            }
            let scale = situation.unit_worth() * body.power.sqrt();
            // What he foresees of an enemy who is still far off is little more than a guess.
            let is_far = situation.gap_at(body.at) > 3.0 * situation.field.stride();
            let plan_weight = plan_weight * if is_far { 2.0 } else { 1.0 };
            let option = |aim: Aim| {
                let favour = f32::from(aim == planned) * plan_weight
                    + f32::from(Some(aim) == last) * loyalty * order_weight
                    + f32::from(is_idle && aim == Aim::Stand) * 2.0
                    + dice.between(0.0, WHIM);
                Some(Candidate { aim, course: situation.course(body, aim, bodies)?, favour: favour * scale })
            };
            aims.into_iter().filter_map(option).collect()
        };
        bodies.iter().zip(scripted).map(of_body).collect()
    }
}

impl Situation {
    /// An earlier aim as it would be given now. `None` if its enemy is gone, or it has been reached and is done with.
    pub(super) fn renewed(&self, aim: Aim, body: &Body) -> Option<Aim> {
        Some(match aim {
            Aim::Enemy(id) => Aim::Enemy(self.enemy_body_of(id)?.lead()),
            Aim::Engage(id) => Aim::Engage(self.enemy_body_of(id)?.lead()),
            Aim::Flank(_) if self.depth(body.at) >= 0.55 => return None,
            Aim::FallBack if self.depth(body.at) <= 0.15 => return None,
            Aim::Stand if body.arm == Arm::Guns => return None,
            _ => aim,
        })
    }
}
