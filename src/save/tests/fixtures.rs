//! What format 1 wrote, kept in `tests/format-1`. Every later release must open all of it, whole.

use super::library::tab;
use super::round_trips::{exercise, finished_game};
use crate::rules::dice::{AppDice, Roller, Tape};
use crate::rules::game::{Command, Game};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::saved_game::tests::rolled;
use crate::save::saved_game::{Change, SavedGame};
use crate::save::settings::{Preset, Settings};
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{file, link};
use crate::testing::random_games::play_on;
use crate::testing::store::Memory;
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
    let store = Memory::new();
    *store.values.lock().unwrap() = serde_json::from_str(&fixture("library.json")).unwrap();
    let library = tab(&store);
    let stored: Vec<SavedGame> = library.list().iter().map(|(id, _)| library.open(*id).unwrap().saved).collect();
    for name in names() {
        let json = fixture(&format!("{name}.json"));
        let written = &serde_json::from_str::<Value>(&json).unwrap()["games"][0];
        let from_file = file::read(json.as_bytes()).unwrap().games.remove(0);
        let from_link = link::read(&fixture(&format!("{name}.link"))).unwrap().0;
        let from_store = stored.iter().find(|saved| saved.name == name).unwrap();
        assert_eq!(from_store.undoable().is_some(), name.ends_with("mid-game") || name.ends_with("finished"), "{name}");
        for saved in [&from_file, &from_link, from_store] {
            assert!(keeps(&serde_json::to_value(SharedGame::whole(saved)).unwrap(), written), "{name}");
        }
        exercise(&from_file, 1);
    }
    let (settings, presets) =
        (Settings::load(&store).unwrap(), file::read(fixture("options.json").as_bytes()).unwrap().presets);
    assert_eq!((settings.roller, settings.presets.len(), &settings.presets), (Roller::PlayerInPlay, 3, &presets));
}

#[test]
#[ignore = "it wrote the fixtures, and is not to be run again once format 1 is released"]
fn write_fixtures() {
    let (store, mut settings) = (Memory::new(), Settings::default());
    let mut library = tab(&store);
    std::fs::create_dir_all("tests/format-1").unwrap();
    for (name, system) in names().zip(System::ALL.into_iter().flat_map(|system| [system; 4])) {
        let mut open = library.add(rolled(system, 1).named(name.clone()));
        match name.rsplit('-').next() {
            Some("fresh") => {}
            Some("finished") => {
                library.delete(open.id, String::new());
                open = library.add(finished_game(system, 1, 60).named(name.clone()));
            }
            stage => {
                let is_under_way = |game: &Game| !game.is_untouched() && !game.is_over();
                let seed = (0..)
                    .find(|&seed| is_under_way(&play_on(open.saved.game().clone(), seed, 70, &mut |_, _, _, _, _| {})))
                    .unwrap();
                play_on(open.saved.game().clone(), seed, 70, &mut |_, _, _, game, page| {
                    _ = library.change(&mut open, Change::Played(game.clone(), page))
                });
                library.change(&mut open, Change::Undone);
                let waiting =
                    open.saved.attempt(Command::Tray(2, 6), Tape::default(), Roller::Player, &mut AppDice::seeded(1));
                if stage == Some("briefing") {
                    library.delete(open.id, String::new());
                    open = library.add(SharedGame::briefing(&open.saved, Side::North).into_saved().unwrap());
                } else if system == System::Piquet {
                    library.change(&mut open, waiting.unwrap());
                }
            }
        }
        let shared = SharedGame::whole(&open.saved);
        write(format!("tests/format-1/{name}.link"), link::fragment(&shared) + "\n").unwrap();
        write(format!("tests/format-1/{name}.json"), Export::new(vec![shared], vec![]).one_line() + "\n").unwrap();
    }
    for system in System::ALL {
        let mut options = play_on(Game::Empty(system), 3, 1, &mut |_, _, _, _, _| {}).options();
        let (sides_and_table, collection) = options.own();
        sides_and_table.names.north = "Prussian".into();
        collection.terrain.set_limit("hill", Some(3));
        settings.adopt(Preset { name: "Club".into(), options });
    }
    settings.roller = Roller::PlayerInPlay;
    settings.save(&store).unwrap();
    write("tests/format-1/options.json", Export::new(vec![], settings.presets).readable()).unwrap();
    write("tests/format-1/library.json", serde_json::to_string_pretty(&store.contents()).unwrap() + "\n").unwrap();
}
