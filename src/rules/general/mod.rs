//! The enemy general, who commands the side that is left to the app.
//!
//! He is written once, on the shared battle. A system tells him its [`Conditions`], and `turn.rs` calls on him after each
//! command. All his thinking starts from a [`Situation`], which is made from the game as his side knows it. His dice
//! come from one seed, so the same position always gets the same orders.

mod command;
mod conditions;
mod deciding;
mod detachments;
mod field;
mod foresight;
mod marching;
mod order;
mod ordering;
mod plan;
mod rulebook;
mod script;
mod settings;
mod situation;
#[cfg(test)]
mod tests;
mod turn;

use serde::{Deserialize, Serialize};

use super::army::Temperament;
use super::battle::{ByUnit, Unit, UnitId};
use super::counters::Start;
use super::dice::Scatter;
use super::error::{CheckResult, ensure};
use super::geometry::{Edge, Facing, Rect, Spot, Stand};
use super::name::check_name;
use super::saving::is_default;
use super::side::Side;
pub(crate) use command::{GeneralCommand, GeneralEvent, QUESTION_LIMIT, Setback, Stance};
pub(crate) use conditions::{Conditions, Hindrance};
pub(crate) use order::{Aim, Order, Progress, Reason, UnitMove, Verb};
pub(crate) use plan::{Adopted, Plan, PlanKind};
pub(crate) use rulebook::chapter;
pub(crate) use settings::{Arm, Difficulty, Rates};
pub(crate) use situation::{Figure, Situation};
pub(crate) use turn::{alternatives, carry_out_orders, march, situation_for, take_turn};

/// The most detachments, and so the most orders in a turn.
const MAX_DETACHMENTS: usize = 8;
/// The most in a whole battle, counting those that have been wiped out.
const MAX_DETACHMENTS_EVER: usize = 4 * MAX_DETACHMENTS;

/// The general in one battle.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct General {
    #[serde_with(skip_apply)]
    pub(crate) side: Side,
    pub(crate) temperament: Temperament,
    pub(crate) detachments: Vec<Detachment>,
    /// The turn of his latest orders, or 0 before his first.
    ordered_in: u16,
    /// How many times his army has had the chance to move.
    moves_made: u16,
    /// The player has yet to carry out the latest orders, or to put `to_place` on the table.
    pub(crate) is_acting: bool,
    /// The units that he has just deployed or brought on.
    pub(crate) to_place: Vec<UnitId>,
    /// Where he supposes the player's units to be, for as long as none of their counters has been moved.
    guesses: ByUnit<Stand>,
    mind: Mind,
}

/// All that is secret of the general until the battle is decided.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Mind {
    seed: u32,
    /// Every plan that he has followed. The last is in force.
    plans: Vec<Adopted>,
    /// Each detachment's part in that plan.
    duties: Vec<plan::Duty>,
    questions_answered: u32,
}

/// Units that get one order: a formation, a wing of units that are in none, or the guns.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Detachment {
    /// A unit that has been lost stays in this list.
    pub(crate) units: Vec<UnitId>,
    /// Where he deployed it, if the rules left that to him.
    pub(crate) post: Option<Spot>,
    /// `None` before the battle, and once it has no unit left that can fight.
    pub(crate) order: Option<Order>,
    /// What the order comes to this turn, unit by unit.
    pub(crate) moves: Vec<UnitMove>,
    pub(crate) progress: Progress,
}

impl Detachment {
    /// Whether it was sent somewhere by its latest order, and has not been reported on since.
    pub(crate) fn is_on_the_move(&self) -> bool {
        matches!(self.progress, Progress::Due | Progress::Done) && self.moves.iter().any(UnitMove::is_a_move)
    }
}

/// What the general's dice are rolled for. Each purpose has its own sequence.
#[derive(Clone, Copy)]
enum Purpose {
    Temperament,
    Plan,
    Orders,
    Question,
}

impl General {
    pub(crate) fn new(side: Side, seed: u32) -> General {
        General {
            side,
            temperament: Temperament::default(),
            detachments: Vec::new(),
            ordered_in: 0,
            moves_made: 0,
            is_acting: false,
            to_place: Vec::new(),
            guesses: ByUnit::default(),
            mind: Mind { seed, ..Mind::default() },
        }
    }

    /// Gives the same dice every time for one purpose and occasion.
    fn dice(&self, purpose: Purpose, occasion: u32) -> Scatter {
        Scatter::new(self.mind.seed ^ (occasion << 2 | purpose as u32).wrapping_mul(0x85EB_CA6B))
    }

    /// Every plan that he has followed. Show these only once the battle is decided.
    pub(crate) fn plans(&self) -> &[Adopted] {
        &self.mind.plans
    }

    pub(crate) fn plan(&self) -> Plan {
        self.mind.plans.last().map(|adopted| adopted.plan).unwrap_or_default()
    }

    /// Forgets all that the result and the report do not need, so that a finished game is small.
    fn stand_down(&mut self) {
        let posted = self.detachments.drain(..).filter(|detachment| detachment.post.is_some());
        self.detachments =
            posted.map(|it| Detachment { units: it.units, post: it.post, ..Detachment::default() }).collect();
        (self.is_acting, self.to_place, self.guesses, self.mind.duties) = Default::default();
    }

    /// Tells one set of orders and arrivals from the next.
    pub(crate) fn occasion(&self) -> [usize; 3] {
        [self.ordered_in.into(), self.moves_made.into(), self.to_place.len()]
    }

    /// The general as the player may know him. Every field is named, so that a new one has to be declared open here.
    pub(crate) fn without_secrets(&self) -> General {
        let General { side, temperament, detachments, ordered_in, moves_made, is_acting, to_place, guesses, mind: _ } =
            self.clone();
        let mind = Mind::default();
        General { side, temperament, detachments, ordered_in, moves_made, is_acting, to_place, guesses, mind }
    }

    /// The ground where he deployed a unit, within the `usual` ground that its rules give it.
    pub(crate) fn start_of(&self, unit: &Unit, usual: Option<Start>, table: Rect) -> Option<Start> {
        let is_his = unit.id.side() == self.side && !unit.is_reinforcement();
        let detachment = self.detachments.iter().find(|it| is_his && it.units.contains(&unit.id));
        let Some(post) = detachment.and_then(|it| it.post) else { return usual };
        let area = usual.map_or(baseline(table, self.side), |start| start.area);
        Some(Start { area, anchor: area.nearest(post.point()), facing: Facing::toward_the_enemy(self.side) })
    }

    /// Once one of a detachment's counters has been moved, he no longer supposes anything about its move.
    pub(crate) fn note_move(&mut self, unit: UnitId) {
        let moved = self.detachments.iter_mut().filter(|it| it.progress == Progress::Due && it.units.contains(&unit));
        moved.for_each(|detachment| detachment.progress = Progress::Done);
    }

    pub(crate) fn check(&self, table: Rect) -> CheckResult {
        ensure(self.detachments.len() <= MAX_DETACHMENTS_EVER, "the general has too many detachments")?;
        let mut units = self.detachments.iter().flat_map(|it| &it.units);
        ensure(units.all(|id| id.side() == self.side), "the general commands a unit of the other side")?;
        let moves = self.detachments.iter().flat_map(|it| &it.moves).flat_map(|it| [it.from, it.to]);
        let goals = self.detachments.iter().filter_map(|it| Some(it.order?.goal));
        let guesses = self.guesses.iter().map(|(_, stand)| *stand);
        moves.chain(goals).chain(guesses).try_for_each(|stand| stand.check(table))?;
        self.mind.plans.iter().try_for_each(|adopted| check_name(&adopted.name))
    }
}

/// A side's edge of the table, as an area with no depth.
fn baseline(table: Rect, side: Side) -> Rect {
    let edge = Edge::baseline(side);
    Rect { min: table.on_edge(edge, 0.0), max: table.on_edge(edge, 1.0) }
}
