//! What happened in a battle, as ids and numbers. The words for it are made in `report`.

use crate::rules::battle::{Morale, UnitId, UnitState};
use crate::rules::general::GeneralEvent;
use crate::rules::geometry::{Edge, Stand};
use crate::rules::side::Side;
use crate::rules::terrain::ObjectiveId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// The most characters in the note on one turn.
pub(crate) const NOTE_LIMIT: usize = 2000;

/// A turn of one of a game's battles. Battles are counted from 0, in the order that they began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) battle: usize,
    pub(crate) turn: u16,
}

impl Moment {
    /// The turn that stands for all that follows a battle's last.
    pub(crate) const END: u16 = u16::MAX;

    /// `None` if the event leaves the game in this turn.
    pub(super) fn after(self, event: &Event) -> Option<Moment> {
        match *event {
            Event::BattleBegan(battle) => Some(Moment { battle, turn: 1 }),
            Event::TurnBegan(turn) | Event::Corrected(Correction::Turn(turn)) => Some(Moment { turn, ..self }),
            Event::BattleEnded(battle) => Some(Moment { battle, turn: Moment::END }),
            _ => None,
        }
    }
}

/// The side that an event is about is on its [`Entry`](super::Entry).
///
/// An event that changes the battle holds both the old value and the new. So any earlier turn can be found by going
/// back from the present, even in a copy of the game that lacks the first pages of its journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// The battle with this number began, in turn 1.
    BattleBegan(usize),
    TurnBegan(u16),
    UnitChanged(UnitChange, Cause),
    /// Awaited units came on to the table, and were put on these stands.
    Arrived {
        units: Vec<(UnitId, Option<Stand>)>,
        edge: Option<Edge>,
    },
    /// A player moved a counter. `from` is `None` if it was still where it deployed.
    Moved {
        unit: UnitId,
        from: Option<Stand>,
        to: Stand,
    },
    /// An objective changed hands.
    Held {
        battle: usize,
        objective: ObjectiveId,
        from: Option<Side>,
        to: Option<Side>,
    },
    /// The side gained so many points, or lost them.
    Awarded(i32),
    MoraleChanged(Morale),
    Conceded,
    /// The battle with this number got its outcome.
    BattleEnded(usize),
    /// Something happened that the app knows only by somebody's words for it, such as a line of a maker.
    Described(String),
    /// The same, where its author wrote it as a name and an effect.
    Titled(String, String),
    /// An event that only one system has.
    Own(OwnEvent),
    /// The enemy general gave an order or an answer, or was told something.
    General(GeneralEvent),
    /// A player put the record right. This is never part of the story.
    Corrected(Correction),
    /// A player wrote this note in place of any that the turn had. An empty one removes it.
    Noted {
        on: Moment,
        text: String,
    },
}

/// Saved as `[unit, from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct UnitChange {
    pub(crate) unit: UnitId,
    pub(crate) from: UnitState,
    pub(crate) to: UnitState,
}

/// Why a unit changed, which decides whether the change needs a sentence of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cause {
    /// A player marked what had happened on the table.
    Marked,
    /// A rule did it. The rule's own event tells of the strength lost or regained, but not that the unit was lost.
    Rule,
    /// A rule did it, and the rule's own event tells all of it.
    Explained,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Correction {
    /// A unit was given back strength or standing that it should not have lost.
    Unit(UnitChange),
    Turn(u16),
    Points(i32),
}

impl UnitChange {
    /// How much strength the unit lost. It is negative if the unit regained some.
    pub(crate) fn loss(self) -> i32 {
        i32::from(self.to.lost) - i32::from(self.from.lost)
    }

    pub(crate) fn is_fatal(self) -> bool {
        self.to.is_lost() && !self.from.is_lost()
    }

    /// Whether the unit routed or was silenced.
    pub(crate) fn is_a_break(self) -> bool {
        self.to.breakage().is_some() && self.to.breakage() != self.from.breakage()
    }

    pub(crate) fn is_for_the_better(self) -> bool {
        let is_back = self.from.is_lost() || self.from.breakage().is_some() && self.to.breakage().is_none();
        !self.to.is_lost() && (self.loss() < 0 || is_back)
    }
}

/// One value of a system's own enum of events, held as its JSON so that the journal need not know the systems.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OwnEvent(Box<RawValue>);

impl PartialEq for OwnEvent {
    fn eq(&self, other: &OwnEvent) -> bool {
        let compact = |event: &OwnEvent| event.0.get().split_ascii_whitespace().collect::<String>();
        compact(self) == compact(other)
    }
}

impl Event {
    pub(crate) fn own(event: &impl Serialize) -> Event {
        Event::Own(OwnEvent(to_raw_value(event).expect("an enum of ids and numbers can be written as JSON")))
    }

    /// The system's own event that this holds, if it holds one.
    pub(crate) fn as_own<E: DeserializeOwned>(&self) -> Option<E> {
        let Event::Own(OwnEvent(json)) = self else { return None };
        serde_json::from_str(json.get()).ok()
    }
}
