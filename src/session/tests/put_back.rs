//! Whatever is deleted or reset can be put back, after a reload too.

use super::{HOME, roster, terrain, visit};
use crate::rules::system::System;
use crate::rules::{belle_epoque, piquet};
use crate::save::library::StorageError;
use crate::save::settings::Preset;
use crate::session::Session;
use crate::session::messages::{Alert, Notice};
use crate::session::options::Scope;
use crate::testing::store::MemoryStore;

/// Reloads, and puts back the only thing that there is to put back.
fn reload_and_put_back(store: &MemoryStore, title: &str) -> Session {
    let mut session = visit(store);
    let [only] = &session.restorable()[..] else { panic!("{:?}", session.restorable()) };
    assert_eq!((only.title.as_str(), only.is_unstored), (title, false));
    session.put_back(only.id);
    visit(store)
}

#[test]
fn a_deleted_game_comes_back_with_its_undo_steps() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let id = session.start(System::Piquet);
    session.take_main_action();
    let saved = session.saved().cloned();
    session.delete(id);
    let mut reloaded = visit(&store);
    assert!(reloaded.games().is_empty() && !reloaded.enter_game(id));
    assert_eq!(reloaded.alert(), Some(&Alert::GameDeleted));
    let restored = reload_and_put_back(&store, "Piquet 1");
    assert_eq!((restored.open_id(), restored.saved(), restored.restorable()), (Some(id), saved.as_ref(), vec![]));
}

#[test]
fn typed_chance_cards_come_back_after_a_reset_or_a_use() {
    let home = Scope::System(System::BelleEpoque);
    let plain = Preset { name: "Plain".into(), options: System::BelleEpoque.default_options() };
    let removals: [&dyn Fn(&mut Session); 2] =
        [&|session| session.reset_house_rules(home), &|session| session.use_preset(home, &plain)];
    for remove in removals {
        let store = MemoryStore::new();
        let mut session = visit(&store);
        session.edit_options(home, |options: &mut belle_epoque::Options| {
            options.cards.insert(options.cards())[0].name = "Fog".into()
        });
        let typed = session.options(home);
        (0..2).for_each(|_| remove(&mut session));
        assert_eq!(session.options(home), Some(plain.options.clone()));
        assert_eq!(reload_and_put_back(&store, "Belle Epoque options").options(home), typed);
    }
}

#[test]
fn a_forgotten_set_and_a_reset_collection_come_back() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.set_belonging(terrain(System::Piquet, &[("hill", 4)]));
    session.keep_preset(HOME, "Club".into());
    let settings = session.settings().clone();
    session.forget_preset(&settings.presets[0]);
    let mut session = reload_and_put_back(&store, "“Club”, a set of Piquet options");
    session.replace_belonging(terrain(System::Piquet, &[]));
    assert_eq!(session.notice(), Some(&Notice::CanBePutBack));
    assert_eq!(reload_and_put_back(&store, "Piquet collection").settings(), &settings);
}

#[test]
fn putting_a_roster_back_keeps_the_one_that_it_replaces() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.use_my_roster(HOME);
    session.set_belonging(roster("Old Guard", 1));
    session.replace_belonging(roster("Young Guard", 0));
    assert_eq!(reload_and_put_back(&store, "Army “French”, 21 units in 4 formations").first_unit(HOME), "Old Guard");
    assert_eq!(reload_and_put_back(&store, "Army “French”, 20 units in 4 formations").first_unit(HOME), "Young Guard");
}

#[test]
fn with_no_storage_it_can_be_put_back_until_the_page_is_closed_and_says_so() {
    let store = MemoryStore::new();
    store.limit_to(0);
    let mut session = visit(&store);
    session.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 5);
    assert_eq!(session.storage_error(), Some(StorageError::Full));
    session.reset_house_rules(HOME);
    let id = session.start(System::ThreeTable);
    session.delete(id);
    let restorable = session.restorable();
    assert_eq!(restorable.iter().map(|it| it.is_unstored).collect::<Vec<_>>(), [true, true]);
    restorable.iter().for_each(|it| session.put_back(it.id));
    assert_eq!((session.own_options::<piquet::Options>(HOME).divisor, session.games().len()), (5, 1));
}

#[test]
fn what_is_reset_in_a_game_comes_back_to_that_game_and_leaves_a_name_typed_since() {
    let (store, home) = (MemoryStore::new(), Scope::System(System::BelleEpoque));
    let mut session = visit(&store);
    let id = session.start(System::BelleEpoque);
    session.edit_options(Scope::Game, |options: &mut belle_epoque::Options| {
        options.cards.insert(options.cards())[0].name = "Locusts".into();
        options.sides_and_table.names.north = "Boers".into();
    });
    session.reset_house_rules(Scope::Game);
    assert_eq!(session.notice(), Some(&Notice::CanBePutBack));
    session.edit_options(Scope::Game, |options: &mut belle_epoque::Options| {
        options.sides_and_table.names.north = "Zulu".into()
    });

    let mut session = visit(&store);
    session.enter_game(id);
    let [entry] = &session.restorable()[..] else { panic!("{:?}", session.restorable()) };
    assert_eq!(entry.brings, ["the card “Locusts”"]);
    session.put_back(entry.id);
    let options: belle_epoque::Options = session.own_options(Scope::Game);
    assert_eq!((&*options.cards()[0].name, &*options.sides_and_table.names.north), ("Locusts", "Zulu"));
    assert_eq!(session.options(home), Some(System::BelleEpoque.default_options()));
}

#[test]
fn options_that_a_game_refuses_stay_in_the_trash() {
    let mut session = visit(&MemoryStore::new());
    session.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 5);
    session.reset_house_rules(HOME);
    session.start(System::Piquet);
    session.take_main_action();
    let restorable = session.restorable();
    session.put_back(restorable[0].id);
    assert_eq!(session.alert_text(), "Set-up has begun, so that option is settled.");
    assert_eq!((session.notice(), session.restorable()), (None, restorable));
}
