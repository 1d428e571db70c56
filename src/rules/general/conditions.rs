//! What a system's own rules mean for the general.

use crate::rules::geometry::Edge;
use serde::{Deserialize, Serialize};

use super::PlanKind;
use crate::rules::army::Temperament;
use crate::rules::battle::UnitId;
use crate::rules::name::Name;
use crate::rules::side::Side;

/// The defaults suit a system that has nothing to say.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    /// If the system gives none, it is taken from the army's list, or else diced for.
    pub(crate) temperament: Option<Temperament>,
    /// `None` for a battle in which the armies simply meet.
    pub(crate) attacker: Option<Side>,
    pub(crate) last_turn: Option<u16>,
    /// How many points the loss of a usual unit is worth, if not 1.
    pub(crate) unit_worth: Option<f32>,
    /// The rules forbid his units to move toward the enemy.
    pub(crate) is_held_back: bool,
    /// What this turn's cards and events have done to his units, beyond their statuses.
    pub(crate) hindrances: Vec<(UnitId, Hindrance)>,
    /// One unit of his choice may move twice this turn.
    pub(crate) has_double_move: bool,
    /// The system's own set-up gives every unit its place.
    pub(crate) is_deployed_by_rules: bool,
    /// His units move only when the system calls [`march`](super::march), and not once in each turn.
    pub(crate) moves_on_cards: bool,
    /// Only guns need a bridge to cross a river.
    pub(crate) can_wade: bool,
    /// The wing on which his set-up has put his weight.
    pub(crate) wing: Option<Edge>,
    /// The only plans that he may draw, each under its author's name. If there are none, he may draw any.
    pub(crate) plans: Vec<(Name, PlanKind)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hindrance {
    CannotMove,
    CannotFire,
    /// The unit has to give ground.
    FallsBack,
    /// The unit has to make for the nearest enemy.
    Charges,
}
