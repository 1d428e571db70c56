//! What format 1 wrote, kept in `tests/format-1`. Every later release must open all of it, whole.

use super::library::tab;
use super::round_trips::{exercise, finished_game};
use crate::rules::dice::{AppDice, Roller, Tape};
use crate::rules::side::Side;
use crate::rules::system::{Command, System};
use crate::save::saved_game::tests::rolled;
use crate::save::saved_game::{Change, SavedGame};
use crate::save::settings::{Preset, Settings};
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{file, link};
use crate::testing::random_games::play_on;
use crate::testing::store::MemoryStore;
use serde_json::Value;
use std::fs::{read_to_string, write};

const STAGES: [&str; 4] = ["fresh", "mid-game", "briefing", "finished"];

fn names() -> impl Iterator<Item = String> {
    System::ALL.into_iter().flat_map(|system| STAGES.map(|stage| format!("{}-{stage}", system.profile().slug)))
}

fn fixture(name: &str) -> String {
    read_to_string(format!("tests/format-1/{name}")).unwrap()
}

/// A later format may add fields, but must keep every value that the fixture has.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_file_link_and_stored_game_opens_whole() {
    let store = MemoryStore::holding(&fixture("library.json"));
    let library = tab(&store);
    let stored: Vec<SavedGame> = library.list().iter().map(|game| library.open(game.id).unwrap().saved).collect();
    for name in names() {
        let json = fixture(&format!("{name}.json"));
        let written = &serde_json::from_str::<Value>(&json).unwrap()["games"][0];
        let from_file = file::read(&json).unwrap().games.remove(0);
        let from_link = link::read(&fixture(&format!("{name}.link"))).unwrap().0;
        let from_store = stored.iter().find(|saved| saved.name == name).unwrap();
        assert_eq!(from_store.undoable().is_some(), name.ends_with("mid-game") || name.ends_with("finished"), "{name}");
        for saved in [&from_file, &from_link, from_store] {
            assert!(keeps(&serde_json::to_value(SharedGame::whole(saved)).unwrap(), written), "{name}");
        }
        exercise(&from_file, 1);
    }
    let (settings, presets) = (Settings::load(&store).unwrap(), file::read(&fixture("options.json")).unwrap().presets);
    assert_eq!((settings.roller, settings.presets.len(), &settings.presets), (Roller::PlayerInPlay, 3, &presets));
}
