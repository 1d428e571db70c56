//! What format 2 wrote, kept in `tests/format-2`. Every later release must open all of it, whole.

use super::format_1::keeps;
use super::pinned::{assert_keeps_its_undo_steps, assert_opens_whole};
use crate::rules::system::Options;
use crate::save::saved_game::SavedGame;
use crate::save::sharing::file;
use crate::save::sharing::link::{self, Linked};
use crate::testing::saved_games::{exercise, fixture_of_format_2 as fixture, tab};
use crate::testing::store::MemoryStore;
use serde_json::{Value, to_value};
use std::collections::BTreeMap;

fn links() -> impl Iterator<Item = Linked> {
    let links: BTreeMap<String, String> = serde_json::from_str(&fixture("links.json")).unwrap();
    links.into_values().map(|text| link::read(&text).unwrap())
}

#[test]
fn every_game_opens_whole_from_the_backup_the_store_and_its_link() {
    let (json, library) = (fixture("backup.json"), tab(&MemoryStore::holding(&fixture("library.json"))));
    let written: Value = serde_json::from_str(&json).unwrap();
    let from_file = file::read(&json).unwrap().games.into_iter().map(|game| game.saved);
    let from_store = library.list().into_iter().map(|game| library.open(game.id).unwrap().saved);
    let from_links = links().filter_map(|it| if let Linked::Game(saved, _) = it { Some(*saved) } else { None });
    let opened: Vec<SavedGame> = from_file.chain(from_store).chain(from_links).collect();
    assert_eq!((opened.len(), opened.iter().filter(|saved| saved.pending.is_some()).count()), (14, 2));
    for saved in opened {
        let then = written["games"].as_array().unwrap().iter().find(|game| game["name"] == *saved.name).unwrap();
        assert_opens_whole(2, &saved, then);
        exercise(&saved, 1);
    }
    library.open_each().for_each(|open| assert_keeps_its_undo_steps(2, &open.unwrap().saved));
}

#[test]
fn an_army_a_table_and_a_maker_open_whole_from_each() {
    let (json, store) = (fixture("backup.json"), MemoryStore::holding(&fixture("library.json")));
    let (written, read) = (serde_json::from_str::<Value>(&json).unwrap(), file::read(&json).unwrap());
    assert!(keeps(&to_value(&read.belongings).unwrap(), &written["belongings"]));
    let mut settings = written["settings"].clone();
    assert_eq!(settings.as_object_mut().unwrap().remove("beads_only"), Some(false.into()));
    assert!(keeps(&to_value(&read.settings).unwrap(), &settings));
    assert_eq!(tab(&store).settings().belongings.all(), read.belongings);
    let linked: Vec<_> =
        links().filter_map(|it| if let Linked::Belonging(own, _) = it { Some(own) } else { None }).collect();
    assert!(linked.len() == 3 && linked.iter().all(|own| read.belongings.contains(own)));
}

#[test]
fn a_devices_beads_only_becomes_an_option_of_piquet() {
    let switched_on = |name, setting: &str| fixture(name).replace(setting, &setting.replace("false", "true"));
    let store = MemoryStore::holding(&switched_on("library.json", r#"beads_only\":false"#));
    let backup = file::read(&switched_on("backup.json", r#"beads_only":false"#)).unwrap().settings.unwrap();
    for options in [&tab(&store).settings().last_options, &backup.options] {
        assert!(options.iter().any(|options| matches!(options, Options::Piquet(piquet) if piquet.beads_only)));
    }
}
