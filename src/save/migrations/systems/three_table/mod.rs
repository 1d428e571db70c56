//! The Three Table Battle in formats 1 and 2.
//!
//! A division held its formations, each with its kind of troops, its losses and the table that it was sent to. A
//! battery was a formation too. The battles were a list apart from the tables.

mod game;
mod reader;
#[cfg(test)]
mod tests;

use super::OldSystem;
use crate::rules::battle::{Battle, UnitId};
use crate::rules::journal::{Cause, Event};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::three_table::{Sector, groups};
use crate::save::migrations::json::{as_variant, variant};
use crate::save::migrations::old_journal::{OldCounter, OldPage};
use serde_json::Value;

/// A counter's group was its formation's place in its division, plus this for each table from the west.
const GROUPS_TO_A_TABLE: usize = 1000;

pub(super) struct ThreeTable;

fn home_of(counter: OldCounter) -> Option<Sector> {
    Sector::ALL.get(counter.group / GROUPS_TO_A_TABLE).copied()
}

impl OldSystem for ThreeTable {
    fn game(&self, old: Value, _: &[Value]) -> Option<Value> {
        game::reshape(old)
    }

    fn command(&self, old: Value, _: &Game) -> Option<Value> {
        let shared = |name: &str, contents: Value| as_variant("Battle", as_variant(name, contents));
        Some(match variant(old.clone())? {
            (name, side) if name == "Concede" => shared("Concede", side),
            (name, turn) if name == "SetTurn" => {
                shared("SetTurn", turn.get("turn").or(turn.get(0)).unwrap_or(&turn).clone())
            }
            _ => as_variant("ThreeTable", old),
        })
    }

    /// `None` for a unit from another table, since its id depends on the rest of its own division.
    fn unit_id(&self, battle: &Battle, counter: OldCounter) -> Option<UnitId> {
        let group = groups(&battle.forces[counter.side]).nth(counter.group % GROUPS_TO_A_TABLE)?;
        Some(group.units.get(counter.unit).filter(|_| home_of(counter) == Some(battle.map.into()))?.id)
    }

    fn unit_id_in_game(&self, game: &Game, _: &Battle, counter: OldCounter) -> Option<UnitId> {
        self.unit_id(game.scenario()?.battle_on(home_of(counter)?.into()), counter)
    }

    fn opens_battle(&self, page: &OldPage) -> bool {
        page.entries.iter().any(|entry| entry.notable && entry.side.is_none() && entry.text.ends_with(" battle begins"))
    }

    fn read(&self, game: &Game, battle: &Battle, page: &OldPage, entry: usize) -> Vec<(Option<Side>, Event)> {
        match (game, page.entries.get(entry)) {
            (Game::ThreeTable(game), Some(entry)) => reader::read_entry(game, battle, entry, !page.deeds.is_empty()),
            _ => Vec::new(),
        }
    }

    fn cause(&self, page: &OldPage) -> Cause {
        let is_marked = page.entries.iter().any(|entry| reader::marked_unit(&entry.text).is_some());
        if is_marked { Cause::Marked } else { Cause::Explained }
    }
}
