//! A backup restores the app as it was, and storage tells the truth.

use super::{HOME, roster, terrain, visit};
use crate::rules::dice::Roller;
use crate::rules::piquet;
use crate::rules::system::System;
use crate::save::library::Library;
use crate::save::saved_game::Change;
use crate::save::settings::Preset;
use crate::save::sharing::file::Export;
use crate::save::sharing::shared_game::SharedGame;
use crate::session::{Alert, Imported, Scope, Session};
use crate::testing::choices::{Choose, choices, seeded};
use crate::testing::random_games::{any_options, playthrough};
use crate::testing::saved_games::{finished_game, rolled, saved_playthrough, tab};
use crate::testing::store::MemoryStore;
use proptest::prelude::*;

/// A tab whose clock says that it is later.
fn visit_later(store: &MemoryStore) -> Session {
    let mut session = Session::new(Box::new(store.clone()), || 9_000, 8);
    session.load();
    session.go_home();
    session
}

fn listing(session: &Session) -> Vec<(String, u32)> {
    session.games().iter().map(|game| game.summary.clone().unwrap()).map(|it| (it.name, it.updated)).collect()
}

fn backup_of(games: u64) -> String {
    let game = |seed| SharedGame::whole(&rolled(System::BelleEpoque, seed).named(format!("Game {seed}")));
    Export::new((0..games).map(game).collect(), Vec::new()).one_line()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_backup_imports_to_the_same_state_however_often(games in prop::collection::vec(playthrough(60), 0..4), mut choose in choices()) {
        let store = MemoryStore::new();
        for (number, game) in games.iter().enumerate() {
            let clock: fn() -> u32 = choose.one_of(&[|| 500, || 700]);
            Library::new(Box::new(store.clone()), clock).add(saved_playthrough(game, &mut |_, _| {}).named(format!("Game {number}")));
        }
        let (mut session, system) = (visit(&store), choose.one_of(&System::BUILT_IN));
        session.set_roller(choose.one_of(&Roller::ALL));
        session.set_keep_awake(choose.flag());
        session.set_belonging(roster("Old Guard", 1));
        session.set_belonging(terrain(system, &[("hill", 9)]));
        session.set_options(Scope::System(system), any_options(system, &mut choose));
        session.keep_preset(Scope::System(system), "Club".into());
        if choose.flag() {
            session.reset_house_rules(Scope::System(system));
        }
        let (backup, other_store) = (session.export_everything().unwrap().json, MemoryStore::new());
        for _ in 0..2 {
            visit_later(&other_store).import(&backup).unwrap();
            let mut other = visit_later(&other_store);
            prop_assert_eq!((other.settings(), listing(&other), other.game()), (session.settings(), listing(&session), session.game()));
            prop_assert_eq!(&other.export_everything().unwrap().json, &backup);
        }
    }
}

#[test]
fn a_backup_of_format_1_keeps_its_order_and_turns_on_only_what_was_in_use() {
    let set = |name: &str, options: crate::rules::system::Options| Preset { name: name.into(), options };
    let in_use = piquet::Options { divisor: 5, ..Default::default() };
    let kept = crate::rules::belle_epoque::Options { series: true, ..Default::default() };
    let mut file: serde_json::Value =
        serde_json::from_str(&crate::testing::saved_games::fixture("piquet-fresh.json")).unwrap();
    let games = ["Latest", "Oldest"].map(|name| serde_json::json!({ "name": name, "game": file["games"][0]["game"] }));
    file["games"] = games.to_vec().into();
    file["presets"] = serde_json::json!([set("From a backup", in_use.clone().into()), set("Club", kept.into())]);
    let store = MemoryStore::new();
    visit(&store).import(&file.to_string());
    let session = visit(&store);
    assert_eq!((session.saved().unwrap().name.as_str(), session.options(HOME)), ("Latest", Some(in_use.into())));
    assert_eq!(session.options(Scope::System(System::BelleEpoque)), Some(System::BelleEpoque.default_options()));
}

#[test]
fn a_game_played_on_since_the_backup_comes_back_beside_it_once() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::Piquet);
    let backup = session.export_everything().unwrap().json;
    session.take_main_action();
    (0..2).for_each(|_| _ = session.import(&backup));
    assert_eq!(listing(&session).into_iter().map(|(name, _)| name).collect::<Vec<_>>(), ["Piquet 1 (2)", "Piquet 1"]);
    assert_eq!(session.notice().unwrap().to_string(), "Imported no new game. You already had 1 game");
}

#[test]
fn a_damaged_game_is_named_and_the_others_are_imported() {
    let mut file: serde_json::Value = serde_json::from_str(&backup_of(4)).unwrap();
    file["games"][2]["game"]["BelleEpoque"]["battle"]["forces"]["south"]["units"][0]["strength"] = 99.into();
    file["games"][3] = 7.into();
    let mut session = visit(&MemoryStore::new());
    assert_eq!((session.import(&file.to_string()), session.games().len()), (Some(Imported::Other), 2));
    assert_eq!(
        session.alert_text(),
        "Imported 2 games. 2 games could not be read: “Game 2” (a unit's strength is out of \
         range) and game 4 (a value is out of range or of the wrong kind, on line 1)."
    );
}

#[test]
fn the_backup_of_a_full_store_is_read_back() {
    let (store, game) = (MemoryStore::new(), finished_game(System::Piquet, 1, 400));
    let mut library = tab(&store);
    let mut open = library.add(game);
    library.change(&mut open, Change::Renamed("Long".into()));
    library.put_away(&mut open);
    // No browser gives a site more than about ten million characters.
    let (copies, one) = (10_500_000 / store.used(), visit(&store).export_everything().unwrap().json);
    assert!(one.len() * copies < crate::save::error::FILE_LIMIT / 2, "{copies} games of {} bytes", one.len());
}

#[test]
fn an_import_says_how_many_games_are_not_stored_and_they_are_once_there_is_room() {
    let (store, roomy) = (MemoryStore::new(), MemoryStore::new());
    visit(&roomy).import(&backup_of(5));
    store.limit_to(roomy.used() + 50);
    let mut session = visit(&store);
    session.import(&backup_of(30));
    assert!(session.notice().unwrap().to_string().contains("no room for 25 of them"));
    assert_eq!(visit(&store).saved().unwrap().name, "Game 0", "the latest are the ones stored");
    store.limit_to(usize::MAX);
    session.go_home();
    assert_eq!((session.storage_error(), visit(&store).games().len()), (None, 30));
}

#[test]
fn neither_an_import_nor_a_failed_write_goes_through_the_store_for_each_game() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    for _ in 0..2 {
        let listings = store.listings();
        session.import(&backup_of(40));
        assert!(store.listings() - listings < 5);
    }
    store.limit_to(store.used());
    session.start(System::Piquet);
    let reads = store.reads();
    session.take_main_action();
    assert!(session.storage_error().is_some() && store.reads() - reads < 20, "{} reads", store.reads() - reads);
}

#[test]
fn two_tabs_that_tap_at_the_same_instant_keep_both_games() {
    let (store, cache) = (MemoryStore::new(), MemoryStore::new());
    let mut loser = visit(&store);
    let id = loser.start(System::BelleEpoque);
    store.contents().iter().for_each(|(key, value)| cache.plant(key, value));
    let mut winner = visit_later(&cache);
    winner.enter_game(id);
    loser.roll_again();
    winner.roll_again();
    let games = [loser.game().cloned(), winner.game().cloned()];
    for (key, value) in cache.contents() {
        store.plant(&key, &value);
        loser.other_tab_wrote(&key);
    }
    assert_eq!(loser.alert(), Some(&Alert::Continued { name: "Belle Epoque 1 (copy)".into() }));
    assert_eq!(
        [loser.open_id().unwrap(), id].map(|id| Some(tab(&store).open(id).unwrap().saved.game().clone())),
        games
    );
}

#[test]
fn a_rename_or_a_copy_changes_no_date_and_no_game_to_resume() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let [old, latest] = [System::Piquet, System::ThreeTable].map(|system| session.start(system));
    let mut session = visit_later(&store);
    session.rename(old, "Wagram".into());
    (0..2).for_each(|_| session.duplicate(latest));
    let (session, copy) = (visit_later(&store), |name: &str| (format!("Three Table Battle 1 {name}"), 999));
    assert_eq!(
        (session.open_id(), &listing(&session)[1..]),
        (Some(latest), &[("Wagram".into(), 1000), copy("(copy 2)"), copy("(copy)")][..])
    );
}
