//! An order, as ids and terms. `report` has the words.

use crate::rules::geometry::Spot;
use serde::{Deserialize, Serialize};

use crate::rules::battle::UnitId;
use crate::rules::geometry::{Edge, Stand};
use crate::rules::saving::is_default;
use crate::rules::terrain::ObjectiveId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) verb: Verb,
    pub(crate) aim: Aim,
    pub(crate) reason: Reason,
    /// Where the aim lay when the order was given.
    pub(crate) goal: Stand,
    /// The middle of the bridge or the ford that the troops have to cross by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by: Option<Spot>,
}

/// What a detachment is to do. A unit stands for its whole formation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    Objective(ObjectiveId),
    /// Close with an enemy. Guns fire on it.
    Enemy(UnitId),
    /// Go as far as long range from an enemy, and no further.
    Engage(UnitId),
    /// The landmark with this index among the battle's.
    Place(usize),
    Flank(Edge),
    /// Keep close behind a friend.
    Support(UnitId),
    Stand,
    FallBack,
}

impl Aim {
    /// Whether it neither seeks the enemy nor contests an objective.
    pub(super) fn is_passive(self) -> bool {
        matches!(self, Aim::Place(_) | Aim::Support(_) | Aim::Stand | Aim::FallBack)
    }

    /// The unit that it names.
    pub(crate) fn unit(self) -> Option<UnitId> {
        if let Aim::Enemy(id) | Aim::Engage(id) | Aim::Support(id) = self { Some(id) } else { None }
    }
}

terms! {
    /// A verb's name is followed by the aim's.
    enum Verb {
        Seize: "take",
        Assault: "assault",
        Defend: "defend",
        AdvanceOn: "advance on",
        Attack: "attack",
        Charge: "charge",
        FireOn: "fire on",
        MoveUp: "move up to fire on",
        Engage: "pin",
        Screen: "screen against",
        Occupy: "occupy",
        Hold: "hold",
        GoRound: "advance along",
        Support: "support",
        FallBack: "fall back toward",
    }
}

terms! {
    /// Why an order is given. Each is a fact of the table, and none follows from the plan alone.
    enum Reason {
        Unguarded: "No enemy is near it.",
        Stronger: "He is the stronger there.",
        TimeShort: "Time is running out.",
        Worth: "It could decide the day.",
        Threatened: "The enemy is closing on it.",
        Cover: "It is good ground to fight from.",
        Weakened: "That enemy has been hurt.",
        ExposedGuns: "Those guns are worth silencing.",
        OnAnObjective: "That enemy covers an objective.",
        Nearest: "It is the nearest enemy.",
        Dangerous: "That enemy must not be left free.",
        Room: "There is room to move there.",
        Backing: "They may need help.",
        InRange: "The enemy is within their reach.",
        Waiting: "It is too soon to commit them.",
        Undecided: "He has not made up his mind.",
Worn: "They have lost too much.",
        Outnumbered: "The enemy is too strong there.",
        Regroup: "They are too far forward.",
        Exhausted: "The army is exhausted.",
        Halted: "They cannot move this turn.",
        Bound: "They are bound to charge.",
        Overruled: "You overruled him.",
    }
}

/// One unit's part in an order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UnitMove {
    pub(crate) unit: UnitId,
    pub(crate) from: Stand,
    pub(crate) to: Stand,
    /// On a squared board: the enemy that it attacks or fires on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) target: Option<UnitId>,
    /// He has given it this turn's double move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_doubled: bool,
}

impl UnitMove {
    pub(crate) fn is_a_move(&self) -> bool {
        self.from.place() != self.to.place()
    }
}

/// What has become of a detachment's move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Progress {
    /// The order stands, but the rules allow no move now.
    #[default]
    Waiting,
    /// The detachment's counters are moved at the next main action, unless the player has moved one by then.
    Due,
    Done,
    HeldUp,
    DrivenBack,
}
