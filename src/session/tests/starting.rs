//! What a session does before it is loaded.

use super::{HOME, visit};
use crate::rules::dice::Roller;
use crate::rules::system::System;
use crate::save::library::TrashId;
use crate::session::{Scope, Session};
use crate::testing::store::MemoryStore;

fn unloaded(store: &MemoryStore) -> Session {
    let mut session = Session::new(Box::new(store.clone()), || 1_000, 7);
    session.go_home_early();
    session
}

#[test]
fn an_early_roll_makes_the_game_that_a_later_one_would_and_it_plays_on() {
    for system in System::BUILT_IN {
        let (early_store, late_store) = (MemoryStore::new(), MemoryStore::new());
        let (mut early, mut late) = (unloaded(&early_store), visit(&late_store));
        for _ in 0..2 {
            let id = early.roll_early(system).unwrap();
            assert!(early.enter_game_early(id));
            assert_eq!(id, late.start(system));
            assert_eq!(visit(&early_store).saved(), late.saved());
        }
        early.load();
        early.take_main_action();
        late.take_main_action();
        assert_eq!(visit(&early_store).saved(), late.saved());
    }
}

#[test]
fn no_early_roll_ignores_the_players_settings_of_any_format() {
    let today = MemoryStore::new();
    visit(&today).set_roller(Roller::Player);
    let old =
        [include_str!("../../../tests/format-1/library.json"), include_str!("../../../tests/format-2/library.json")];
    for store in old.map(MemoryStore::holding).into_iter().chain([today]) {
        let (before, mut session) = (store.contents(), unloaded(&store));
        assert!(!session.knows_settings());
        assert_eq!(session.roll_early(System::Piquet), None);
        assert_eq!(store.contents(), before);
    }
}

#[test]
fn an_early_roll_that_the_store_refuses_is_left_for_later() {
    let store = MemoryStore::new();
    store.limit_to(100);
    let mut session = unloaded(&store);
    assert_eq!((session.roll_early(System::Piquet), session.open_id()), (None, None));
    session.load();
    assert!(session.roll(HOME).is_some() && session.unsaved_warning().is_some());
    assert_eq!(session.library.list().len(), 1);
}

#[test]
fn a_maker_is_not_rolled_early() {
    assert_eq!(unloaded(&MemoryStore::new()).roll_early(System::Maker), None);
}

#[test]
fn the_early_list_has_the_same_games_whether_their_deletion_is_sound_or_damaged() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let [_, deleted, damaged] = System::BUILT_IN.map(|system| session.roll(Scope::System(system)).unwrap());
    session.delete(deleted);
    store.plant(&TrashId::Game(damaged).key(), r#"{"format":3,"when":1,"deleted":{"Game":{"name":7}}}"#);
    assert_eq!(unloaded(&store).games(), visit(&store).games());
    assert_eq!(unloaded(&store).games().len(), 2);
    assert_eq!(visit(&store).restorable().len(), 1);
}

#[test]
fn home_lists_the_players_makers_and_their_games_without_parsing_one() {
    let store = MemoryStore::new();
    let mut author = visit(&store);
    let sound = author.start_maker("# Raid\nA raid at dawn.\n## Set-up\nA hill. [hill]").unwrap();
    author.start_maker("# Draft\n## Set-up\n[roll on Nothing]").unwrap();
    author.roll(Scope::Maker(sound)).unwrap();

    let mut session = unloaded(&store);
    session.load();
    session.go_home();
    let listed: Vec<_> =
        session.own_makers_on_home().into_iter().map(|(_, _, it)| (it.blurb, it.has_a_fault)).collect();
    assert_eq!(listed, [("A raid at dawn.".into(), false), (String::new(), true)]);
    assert_eq!(session.games().len(), 1);
    assert!(session.game().is_none() && !session.makers().any(|maker| maker.is_parsed()));
}
