//! The general's secret plan: how he draws one, what it asks of each detachment, and when he gives it up.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{General, Purpose, Situation};
use crate::rules::army::Temperament;
use crate::rules::dice::Scatter;
use crate::rules::geometry::Edge;
use crate::rules::name::Name;
use crate::rules::saving::is_default;

/// No plan is likelier than this, while there are enough to choose from.
const LARGEST_SHARE: f32 = 0.3;
/// He gives a plan at least so many moves.
const LEAST_TRIAL: u16 = 2;
/// An attack has failed once it has cost this share of the army, if the enemy has lost less.
const FAILURE: f32 = 0.2;
/// A defender who has waited so many moves without a fight goes looking for one, unless he is ahead.
const PATIENCE: u16 = 5;

terms! {
    #[derive(Default)]
    enum PlanKind {
        Wing: "attack on one wing",
        #[default]
        Centre: "break the centre",
        Envelop: "envelop",
        Feint: "feint",
        Counter: "hold and counter-attack",
        Refuse: "refuse a flank",
        Delay: "delay",
    }
}

impl PlanKind {
    pub(crate) fn is_offensive(self) -> bool {
        matches!(self, PlanKind::Wing | PlanKind::Centre | PlanKind::Envelop | PlanKind::Feint)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Plan {
    pub(crate) kind: PlanKind,
    /// The wing where his weight is, `West` or `East`. A feint or a refused flank is on the other.
    pub(crate) wing: Edge,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { kind: PlanKind::default(), wing: Edge::West }
    }
}

/// A plan, with when and why he took it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Adopted {
    pub(crate) plan: Plan,
    /// A maker's own name for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    pub(crate) turn: u16,
    /// How many moves his army had made.
    pub(super) moves_made: u16,
    /// `None` for his first plan.
    pub(crate) trigger: Option<Trigger>,
}

terms! {
    /// What makes him give up a plan. Each name follows "since".
    enum Trigger {
        Failure: "his attack had cost too much",
        Exhaustion: "his army was exhausted",
        Behind: "time was short and he was behind",
        Ahead: "time was short and he was ahead",
        Opening: "the enemy had been badly hurt",
        Impatience: "the enemy would not come on",
    }
}

/// What a plan asks of a detachment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    #[default]
    Strike,
    /// Keep the enemy in front of it busy.
    Pin,
    /// Go round the flank, and then strike.
    Sweep,
    /// Advance as if to attack, and stop at long range.
    Feint,
    Guard,
    /// Wait behind the line until the enemy is upon it.
    Reserve,
    /// Stay back until the enemy comes near.
    Refuse,
    /// Hold forward ground, and leave it before a stronger enemy.
    Delay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(super) struct Duty {
    pub(super) task: Task,
    /// Where on the table, in hundredths of the way from west to east.
    lane: u8,
}

impl Duty {
    pub(super) fn lane(self) -> f32 {
        f32::from(self.lane.min(100)) / 100.0
    }

    pub(super) fn of_a_reinforcement(plan: Plan, lane: f32) -> Duty {
        Duty { task: if plan.kind.is_offensive() { Task::Strike } else { Task::Reserve }, lane: (lane * 100.0) as u8 }
    }
}

impl Plan {
    /// The duty of troops that stand this share of the way through the army, counted from the plan's wing.
    pub(super) fn duty_at(self, share: f32) -> Duty {
        let line = 0.2 + 0.6 * share;
        let (task, lane) = match self.kind {
            PlanKind::Wing if share < 0.72 => (Task::Strike, 0.14 + 0.42 * share),
            PlanKind::Wing => (Task::Pin, 0.62),
            PlanKind::Centre if (0.12..0.88).contains(&share) => (Task::Strike, 0.27 + 0.46 * share),
            PlanKind::Centre => (Task::Pin, line),
            PlanKind::Envelop if share < 0.3 => (Task::Sweep, 0.1 + 0.3 * share),
            PlanKind::Envelop => (Task::Strike, 0.2 + 0.48 * share),
            PlanKind::Feint if share > 0.76 => (Task::Feint, 0.76),
            PlanKind::Feint => (Task::Strike, 0.22 + 0.42 * share),
            PlanKind::Counter if share < 0.28 => (Task::Reserve, 0.3),
            PlanKind::Counter => (Task::Guard, 0.22 + 0.54 * share),
            PlanKind::Refuse if share < 0.68 => (Task::Guard, 0.16 + 0.45 * share),
            PlanKind::Refuse => (Task::Refuse, 0.58),
            PlanKind::Delay => (Task::Delay, line),
        };
        let from_the_west = if self.wing == Edge::East { 1.0 - lane } else { lane };
        Duty { task, lane: (from_the_west * 100.0).round() as u8 }
    }

    /// Where the same troops deploy, as a share of the way from west to east.
    pub(crate) fn lane_at(self, share: f32) -> f32 {
        self.duty_at(share).lane()
    }
}

impl General {
    /// Draws his first plan, in place of any that he had. The same situation gives the same plan.
    pub(crate) fn make_plan(&mut self, situation: &Situation) {
        let mut dice = self.dice(Purpose::Temperament, 0);
        let diced = Temperament::ALL[dice.whole(0, 2) as usize];
        self.temperament = situation.conditions.temperament.unwrap_or(diced);
        self.mind.plans.clear();
        self.adopt(situation, None, &|_| true);
    }

    /// Changes the plan if events call for that.
    pub(super) fn review_plan(&mut self, situation: &Situation) {
        let Some(trigger) = self.reason_to_change(situation) else { return };
        let is_to_attack = matches!(trigger, Trigger::Behind | Trigger::Opening | Trigger::Impatience);
        // There is no time for a long way round, or for a feint.
        let is_direct = |kind| matches!(kind, PlanKind::Wing | PlanKind::Centre);
        self.adopt(situation, Some(trigger), &|kind| if is_to_attack { is_direct(kind) } else { !kind.is_offensive() });
        self.assign_duties(situation);
    }

    fn reason_to_change(&self, situation: &Situation) -> Option<Trigger> {
        let current = self.mind.plans.last()?;
        let own = situation.losses[self.side];
        let enemy = situation.losses[self.side.enemy()];
        let moves = self.moves_made.saturating_sub(current.moves_made);
        let is_ahead = situation.lead > 0.0;
        let tolerance = match self.temperament {
            Temperament::Decisive => 1.5,
            Temperament::Average => 1.0,
            Temperament::Lethargic => 0.8,
        };
        let trigger = match current.plan.kind.is_offensive() {
            true if situation.is_exhausted && (is_ahead || situation.conditions.is_held_back) => {
                return Some(Trigger::Exhaustion);
            }
            _ if moves < LEAST_TRIAL => None,
            true if situation.is_late() => (situation.lead >= 2.0 * situation.unit_worth()).then_some(Trigger::Ahead),
            true => (own >= FAILURE * tolerance && own > 1.5 * enemy).then_some(Trigger::Failure),
            false if situation.conditions.is_held_back => None,
            false if situation.is_late() => (situation.lead < 0.0).then_some(Trigger::Behind),
            false if enemy >= FAILURE && enemy > 2.0 * own && !situation.is_exhausted => Some(Trigger::Opening),
            false => {
                let is_quiet =
                    situation.own.iter().all(|it| situation.gap_at(it.at) > situation.field.reach(super::Arm::Foot));
                let has_no_end = situation.conditions.last_turn.is_none();
                (moves >= PATIENCE && is_quiet && (!is_ahead || has_no_end)).then_some(Trigger::Impatience)
            }
        };
        // Each thing moves him once, or he would swing to and fro.
        trigger.filter(|&trigger| self.mind.plans.iter().all(|adopted| adopted.trigger != Some(trigger)))
    }

    /// Draws among the plans that pass `is_wanted`: a maker's own if it has any such, and otherwise the usual ones.
    fn adopt(&mut self, situation: &Situation, trigger: Option<Trigger>, is_wanted: &dyn Fn(PlanKind) -> bool) {
        let mut offered = situation.conditions.plans.iter().filter(|(_, kind)| is_wanted(*kind)).cloned().collect_vec();
        if offered.is_empty() {
            offered.extend(PlanKind::ALL.into_iter().filter(|&kind| is_wanted(kind)).map(|it| (Name::default(), it)));
        }
        let mut weights = offered.iter().map(|&(_, kind)| self.weight(kind, situation)).collect_vec();
        for _ in 0..3 {
            let most = weights.iter().sum::<f32>() * LARGEST_SHARE.max(1.5 / offered.len() as f32);
            weights.iter_mut().for_each(|weight| *weight = weight.min(most));
        }
        let mut dice = self.dice(Purpose::Plan, self.mind.plans.len() as u32);
        let (name, kind) = offered.swap_remove(draw(&weights, &mut dice));
        let wings = [Edge::West, Edge::East];
        let wing = wings[draw(&wings.map(|wing| wing_weight(wing, situation)), &mut dice)];
        let plan = Plan { kind, wing: situation.conditions.wing.filter(|_| trigger.is_none()).unwrap_or(wing) };
        self.mind.plans.push(Adopted { plan, name, turn: situation.turn, moves_made: self.moves_made, trigger });
    }

    /// How well a kind of plan suits this mission, these forces, this ground and the man himself.
    fn weight(&self, kind: PlanKind, situation: &Situation) -> f32 {
        let odds = (situation.power[self.side] / situation.power[self.side.enemy()].max(0.1)).clamp(0.5, 2.0);
        let worth_in = |is_there: &dyn Fn(f32, f32) -> bool| {
            let width = situation.field.battlefield.table.max.x;
            let there = situation.objectives.iter().filter(|it| is_there(it.at.x / width, situation.depth(it.at)));
            let total = situation.objectives.iter().map(|prize| prize.worth).sum::<f32>();
            if total > 0.0 { there.map(|prize| prize.worth).sum::<f32>() / total } else { 0.4 }
        };
        let central = worth_in(&|lane, _| (0.33..0.67).contains(&lane));
        let near = worth_in(&|_, depth| depth < 0.5);
        let mission = match situation.conditions.attacker {
            Some(attacker) if (attacker == self.side) == kind.is_offensive() => 1.0,
            Some(attacker) if attacker == self.side => 0.001,
            Some(_) => 0.25,
            None if kind.is_offensive() => 1.3 - near,
            None => 0.25 + near,
        };
        let nature = match (self.temperament, kind.is_offensive()) {
            (Temperament::Decisive, true) | (Temperament::Lethargic, false) => 1.6,
            _ => 1.0,
        };
        let is_long_enough = situation.turns_left().is_none_or(|turns| turns >= 8);
        let fit = match kind {
            PlanKind::Wing => 1.6 - central,
            PlanKind::Centre => (0.6 + central) * odds,
            PlanKind::Envelop => odds * if situation.has_cavalry && is_long_enough { 1.1 } else { 0.5 },
            PlanKind::Feint => {
                if situation.power[self.side] >= 5.0 {
                    0.9
                } else {
                    0.3
                }
            }
            PlanKind::Counter => 1.2,
            PlanKind::Refuse => (1.5 - central) / odds,
            PlanKind::Delay => (if situation.conditions.last_turn.is_some() { 0.9 } else { 0.6 }) / (odds * odds),
        };
        mission * nature * fit
    }
}

/// A wing is likelier for the objectives and the cover that it has.
fn wing_weight(wing: Edge, situation: &Situation) -> f32 {
    let middle = situation.field.battlefield.table.centre().x;
    let is_there = |x: f32| (x < middle) == (wing == Edge::West);
    let worth = situation.objectives.iter().filter(|prize| is_there(prize.at.x)).map(|prize| prize.worth).sum::<f32>();
    let cover = situation.field.landmarks.iter().filter(|it| it.blocks_sight).filter_map(|landmark| landmark.site());
    2.0 + worth / situation.unit_worth() * 1.5 + 0.3 * cover.filter(|site| is_there(site.x)).count() as f32
}

/// The index of one of these weights, each with a chance in proportion to it.
fn draw(weights: &[f32], dice: &mut Scatter) -> usize {
    let mut left = dice.between(0.0, weights.iter().sum());
    let is_drawn = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(is_drawn).unwrap_or(0)
}
