//! What each system stored in formats 1 and 2, and the readers of its journal's old words. These are frozen.

mod belle_epoque;
mod maker;
mod piquet;
mod three_table;

use super::old_journal::{OldCounter, OldPage};
use crate::rules::battle::{Battle, UnitId};
use crate::rules::journal::{Cause, Event};
use crate::rules::side::Side;
use crate::rules::system::Game;
use serde_json::Value;

/// Turns one system's old JSON into today's. Whatever is damaged gives `None`, or JSON that then fails to load.
pub(super) trait OldSystem {
    /// `old` is the value under the system's name. `fought` has the same for each earlier battle of a series that the
    /// journal kept. The result has no counter's position, since those are alike in every system.
    fn game(&self, old: Value, fought: &[Value]) -> Option<Value>;

    /// The options, wherever they are stored.
    fn options(&self, _old: &mut Value) {}

    /// One of the system's commands that was waiting for a roll. The result is a whole `Command`.
    fn command(&self, old: Value, game: &Game) -> Option<Value>;

    fn unit_id(&self, battle: &Battle, counter: OldCounter) -> Option<UnitId>;

    /// The same, for a system that needs its other battles to find some of this one's units.
    fn unit_id_in_game(&self, _: &Game, battle: &Battle, counter: OldCounter) -> Option<UnitId> {
        self.unit_id(battle, counter)
    }

    /// Whether a page of format 1 begins a battle.
    fn opens_battle(&self, _: &OldPage) -> bool {
        false
    }

    /// The events that the words of one entry tell, each with its side. `battle` is as it stood just before.
    ///
    /// Turns, the start and the end of a battle, concessions and objectives are read for every system elsewhere. If the
    /// page has deeds, those give the changes to units and points, so leave them out here. Arrivals are always read.
    fn read(&self, game: &Game, battle: &Battle, page: &OldPage, entry: usize) -> Vec<(Option<Side>, Event)>;

    /// Why a page of format 2 changed its units.
    fn cause(&self, _: &OldPage) -> Cause {
        Cause::Marked
    }
}

/// The system with this name in a save.
pub(super) fn old_system(name: &str) -> Option<&'static dyn OldSystem> {
    Some(match name {
        "ThreeTable" => &three_table::ThreeTable,
        "BelleEpoque" => &belle_epoque::BelleEpoque,
        "Piquet" => &piquet::Piquet,
        "Maker" => &maker::Maker,
        _ => return None,
    })
}
