//! The troops on the map: what each system says of its units, where they stand, and what lies between them.
//!
//! No rule reads a position, and none limits a move.

mod battlefield;
mod hand;
mod measure;
mod moving;
mod muster;
mod positions;
mod scene;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use battlefield::{Battlefield, Footprint, Landmark};
pub(crate) use hand::Hand;
pub(crate) use measure::{End, Measurement, SIGHT, hidden_squares};
pub(crate) use moving::Step;
pub(crate) use positions::{Facing, Positions, Stand};
pub(crate) use scene::{Scene, Standing};

use super::geometry::{Point, Rect};
use super::name::as_typed;
use super::side::{Side, Sides};
use super::terrain::MapId;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// Saved as `[side, group, unit]`. Each system numbers its own groups and units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct CounterId {
    pub(crate) side: Side,
    pub(crate) group: u16,
    pub(crate) unit: u16,
}

impl CounterId {
    pub(crate) fn new(side: Side, group: usize, unit: usize) -> CounterId {
        CounterId { side, group: group as u16, unit: unit as u16 }
    }

    /// Whether the two are of one brigade or group.
    pub(crate) fn marches_with(self, other: CounterId) -> bool {
        (self.side, self.group) == (other.side, other.group)
    }
}

terms! {
    enum Symbol {
        Infantry: "infantry",
        Cavalry: "cavalry",
        Artillery: "artillery",
        MachineGun: "machine gun",
        General: "general",
    }
}

terms! {
    enum Status {
        Steady: "steady",
        Charging: "charging",
        Frozen: "frozen",
        Disordered: "disordered",
        Shaken: "shaken",
        Routing: "routing",
        Silenced: "silenced",
        Lost: "lost",
        /// It has yet to come on.
        Awaited: "not on the table",
        /// It has left for another table.
        Away: "marched away",
    }
}

/// Saved as `[left, status]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct State {
    /// Of its strength.
    pub(crate) left: u8,
    pub(crate) status: Status,
}

impl State {
    pub(crate) fn is_on_table(self) -> bool {
        !matches!(self.status, Status::Lost | Status::Awaited | Status::Away)
    }
}

/// The ground on which the rules have a unit deploy or come on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start {
    pub(crate) area: Rect,
    /// It is set out as near to this as there is room.
    pub(crate) anchor: Point,
    pub(crate) facing: Facing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counter {
    pub(crate) id: CounterId,
    pub(crate) symbol: Symbol,
    /// Its strength at the start, or 0 if the game keeps no count.
    pub(crate) full: u8,
    pub(crate) state: State,
    /// Nothing where the rules leave it to the player.
    pub(crate) start: Option<Start>,
    /// It is not on the table when the battle opens.
    pub(crate) is_reinforcement: bool,
}

/// What a counter is called. They are apart from it, since every tap compares all the counters.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Label {
    /// With no side: "1st Line".
    pub(crate) name: String,
    /// The few letters on its face.
    pub(crate) caption: String,
    /// Its brigade or group, if it has one.
    pub(crate) formation: Option<String>,
}

/// What a game tells of its troops on the map.
pub(crate) trait Fielded {
    fn battlefield(&self) -> Battlefield;

    /// The table of the battle being fought, or of the last.
    fn battle_map(&self) -> MapId {
        MapId::default()
    }

    /// The one being fought is among them.
    fn battles_begun(&self) -> usize;

    /// Of the battle being fought.
    fn turn_number(&self) -> u16;

    /// Each side's score or morale, in the battle being fought or the last.
    fn scores(&self) -> Sides<i32>;

    /// All that have a part in a table's battle, with each formation's together.
    fn counters(&self, map: MapId) -> Vec<Counter>;

    fn label(&self, id: CounterId) -> Label;

    /// Of each of a table's objectives.
    fn holders(&self, _: MapId) -> Vec<Option<Side>> {
        Vec::new()
    }

    fn landmarks(&self, map: MapId) -> Vec<Landmark>;

    /// The zone or the square that a place is in.
    fn locate(&self, place: Point) -> String;

    fn positions(&self) -> &Positions;
    fn positions_mut(&mut self) -> &mut Positions;

    /// Whether the game forgets this battle's table and troops when it goes on to the next.
    fn clears_the_table(&self) -> bool {
        false
    }
}

/// The start of a player's name for a unit, for the face of its counter.
pub(crate) fn caption_of(name: &str) -> String {
    let name = as_typed(name);
    let word = name.split_whitespace().find(|word| !word.eq_ignore_ascii_case("the"));
    word.unwrap_or_default().chars().take(5).collect()
}
