//! Piquet in formats 1 and 2.

mod game;
mod reader;
mod rosters;
#[cfg(test)]
mod tests;
mod verdicts;

use super::OldSystem;
use crate::rules::battle::{Battle, UnitId};
use crate::rules::journal::{Cause, Event};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::migrations::json::{as_variant, variant};
use crate::save::migrations::old_journal::{OldCounter, OldPage};
use serde_json::{Value, json};

pub(super) struct Piquet;

impl OldSystem for Piquet {
    fn game(&self, old: Value, _: &[Value]) -> Option<Value> {
        game::game(old)
    }

    fn options(&self, old: &mut Value) {
        rosters::turn_into_picked_armies(old);
    }

    /// No command that names a unit ever rolled a die, apart from a test.
    fn command(&self, old: Value, game: &Game) -> Option<Value> {
        let (name, mut fields) = variant(old)?;
        let command = match name.as_str() {
            _ if fields.is_null() => Value::String(name),
            "Reckon" | "RollTest" => {
                let battle = game.battle()?;
                game::test(&mut fields, &|counter| self.unit_id(battle, counter));
                as_variant("RollTest", fields)
            }
            "Deploy" if fields.is_array() => as_variant(&name, json!({ "group": fields[0], "zone": fields[1] })),
            "PlayCard" if fields.is_array() => as_variant(&name, json!({ "side": fields[0], "card": fields[1] })),
            _ => as_variant(&name, fields),
        };
        Some(as_variant("Piquet", command))
    }

    fn unit_id(&self, battle: &Battle, counter: OldCounter) -> Option<UnitId> {
        Some(battle.forces[counter.side].units_in(counter.group).nth(counter.unit)?.id)
    }

    fn opens_battle(&self, page: &OldPage) -> bool {
        page.entries.iter().any(|entry| entry.notable && entry.text == "turn 1 begins")
    }

    fn read(&self, game: &Game, battle: &Battle, page: &OldPage, entry: usize) -> Vec<(Option<Side>, Event)> {
        let Game::Piquet(game) = game else { return Vec::new() };
        reader::Reader { game, battle, page }.read(entry).unwrap_or_default()
    }

    fn cause(&self, page: &OldPage) -> Cause {
        if page.entries.iter().any(|entry| entry.notable && entry.text.ends_with(" is removed")) {
            Cause::Rule
        } else if page.entries.iter().any(|entry| reader::test_heading(entry).is_some()) {
            Cause::Explained
        } else {
            Cause::Marked
        }
    }
}
