//! The library against a store that fills up, is damaged, or is shared with another tab.

use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::error::LoadError;
use crate::save::library::{ChangeOutcome, Deleted, GameId, Library, Listing, OpenGame, StorageError, Store};
use crate::save::saved_game::{Change, SavedGame};
use crate::save::sharing::shared_game::SharedGame;
use crate::testing::fought_games::{Manner, fight, usual_options};
use crate::testing::saved_games::{finished_game, roll_again, rolled, tab};
use crate::testing::store::MemoryStore;

fn game_with_steps(library: &mut Library, steps: u64) -> OpenGame {
    let mut open = library.add(rolled(System::BelleEpoque, 100));
    for seed in 0..steps {
        let change = roll_again(&open.saved, seed);
        assert_eq!(library.change(&mut open, change), ChangeOutcome::Made);
    }
    open
}

fn reloaded(store: &MemoryStore, open: &OpenGame) -> SavedGame {
    tab(store).open(open.id).unwrap().saved
}

#[test]
fn every_change_is_there_after_a_reload_with_fifty_undo_steps() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut open = library.add(rolled(System::ThreeTable, 1));
    for step in 0..120 {
        let change = match step % 10 {
            3 | 4 => Change::Undone,
            5 => Change::Redone,
            6 => Change::Renamed(format!("Game {step}")),
            _ => roll_again(&open.saved, step),
        };
        library.change(&mut open, change);
        assert_eq!(reloaded(&store, &open), open.saved);
    }
    assert_eq!(open.saved.cursor, 50);
    assert_eq!(library.list()[0].summary.as_ref().unwrap().name, "Game 116");
}

#[test]
fn a_tap_writes_one_new_key_and_a_game_put_away_is_one_key() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 3);
    let before = store.contents();
    library.change(&mut open, Change::Undone);
    assert_eq!(store.contents().len(), before.len() + 1);
    assert!(before.iter().all(|(key, value)| store.get(key).as_ref() == Some(value)));
    library.put_away(&mut open);
    assert_eq!((store.contents().len(), reloaded(&store, &open)), (1, open.saved));
}

#[test]
fn a_deletion_can_be_undone_and_touches_nothing_else() {
    let store = MemoryStore::new();
    store.plant("other-site:game:1000", "theirs");
    let mut library = tab(&store);
    let (first, second) = (game_with_steps(&mut library, 2), game_with_steps(&mut library, 1));
    let before = store.contents();
    library.delete(first.id);
    assert_eq!(library.list().iter().map(|game| game.id).collect::<Vec<_>>(), [second.id]);
    tab(&store).restore(first.id);
    assert_eq!(store.contents(), before);
}

#[test]
fn a_deleted_game_comes_back_even_when_its_room_is_gone() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let open = game_with_steps(&mut library, 2);
    store.limit_to(10);
    library.delete(open.id);
    assert_eq!((store.used(), library.list()), (0, vec![]));
    library.restore(open.id);
    assert_eq!(library.open(library.list()[0].id).unwrap().saved, open.saved);
    assert_eq!(library.storage_error(), Some(StorageError::Full));
}

#[test]
fn a_full_store_drops_undo_steps_and_never_a_game() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut old = game_with_steps(&mut library, 40);
    library.put_away(&mut old);
    store.limit_to(store.used());
    let new = game_with_steps(&mut library, 1);
    assert_eq!(library.storage_error(), None);
    assert_eq!(reloaded(&store, &new), new.saved);
    let thinned = reloaded(&store, &old);
    assert_eq!((thinned.game(), &thinned.journal, thinned.undoable()), (old.saved.game(), &old.saved.journal, None));
}

#[test]
fn play_goes_on_unsaved_and_is_stored_once_there_is_room() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let other = game_with_steps(&mut library, 0);
    let spare = game_with_steps(&mut library, 5);
    library.put_away(&mut spare.clone());
    store.limit_to(0);
    let open = game_with_steps(&mut library, 2);
    assert_eq!((library.storage_error(), library.list().len()), (Some(StorageError::Full), 3));
    assert_eq!(library.open(open.id).unwrap().saved, open.saved);
    assert_eq!(reloaded(&store, &other), other.saved);
    store.limit_to(store.used());
    library.delete(spare.id);
    assert_eq!((library.storage_error(), reloaded(&store, &open)), (None, open.saved));
}

#[test]
fn a_damaged_save_is_left_untouched_and_the_rest_still_open() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let (hurt, sound) = (game_with_steps(&mut library, 2), game_with_steps(&mut library, 1));
    let key = format!("sandtable:game:{}:3", hurt.id);
    let record = store.get(&key).unwrap();
    store.plant(&key, &record[..record.len() - 9]);
    let before = store.contents();
    assert!(matches!(library.open(hurt.id), Err(LoadError::Damaged(_))));
    assert_eq!(library.salvage(hurt.id).unwrap().game(), &hurt.saved.game_at(&hurt.saved.steps[1]).unwrap());
    assert!(library.raw(hurt.id).contains(&key));
    assert_eq!((reloaded(&store, &sound), store.contents()), (sound.saved, before));
}

#[test]
fn a_changed_character_anywhere_in_a_record_is_found_on_opening() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 2);
    library.put_away(&mut open);
    let (key, record) = store.contents().pop_first().unwrap();
    for at in (0..record.len()).step_by(13).filter(|&at| record.get(at..=at).is_some_and(|letter| letter != "x")) {
        store.plant(&key, &[&record[..at], "x", &record[at + 1..]].concat());
        assert!(matches!(library.open(open.id), Err(LoadError::Damaged(_))), "at {at}");
    }
}

#[test]
fn a_newer_save_is_left_alone_even_when_the_store_is_full() {
    let store = MemoryStore::new();
    store.plant("sandtable:game:7", "{\"format\":99}\nwho knows");
    store.limit_to(store.used());
    let (before, mut library) = (store.contents(), tab(&store));
    assert_eq!(
        (library.list(), library.open(GameId(7))),
        (vec![Listing { id: GameId(7), summary: Err(LoadError::Newer) }], Err(LoadError::Newer))
    );
    game_with_steps(&mut library, 1);
    assert_eq!(store.contents(), before);
}

#[test]
fn a_second_tab_catches_up_and_overwrites_nothing() {
    for put_away in [false, true] {
        let store = MemoryStore::new();
        let (mut first, mut second) = (tab(&store), tab(&store));
        let mut ahead = game_with_steps(&mut first, 1);
        let mut behind = second.open(ahead.id).unwrap();
        first.change(&mut ahead, Change::Undone);
        if put_away {
            first.put_away(&mut ahead);
        }
        second.put_away(&mut behind.clone());
        assert_eq!(second.change(&mut behind, Change::Renamed("Late".into())), ChangeOutcome::Overtaken);
        assert_eq!((&behind.saved, &reloaded(&store, &ahead)), (&ahead.saved, &ahead.saved));
    }
}

#[test]
fn tabs_that_have_both_moved_on_keep_both_games() {
    let store = MemoryStore::new();
    let (mut first, mut second) = (tab(&store), tab(&store));
    let mut stored = game_with_steps(&mut first, 1);
    let mut stranded = second.open(stored.id).unwrap();
    store.limit_to(0);
    second.change(&mut stranded, Change::Renamed("Mine".into()));
    store.limit_to(usize::MAX);
    first.change(&mut stored, Change::Renamed("Theirs".into()));
    assert_eq!(second.change(&mut stranded, Change::Undone), ChangeOutcome::Continued);
    assert_eq!([&stored, &stranded].map(|open| reloaded(&store, open).name), ["Theirs", "Mine (copy)"]);
}

#[test]
fn a_game_deleted_in_another_tab_is_stored_again_by_its_next_tap() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 1);
    tab(&store).delete(open.id);
    library.change(&mut open, Change::Undone);
    assert_eq!((reloaded(&store, &open), tab(&store).list().len()), (open.saved, 1));
}

#[test]
fn a_full_journal_is_closed_so_that_every_game_can_still_be_exported() {
    let mut library = tab(&MemoryStore::new());
    let mut open = library.add(rolled(System::Piquet, 1));
    let (first, change) = (open.id, roll_again(&open.saved, 2));
    assert!((0..300).any(|_| library.change(&mut open, change.clone()) == ChangeOutcome::Continued));
    assert_eq!((open.saved.name.as_str(), open.saved.journal.len()), ("Piquet (continued)", 2));
    assert!(SharedGame::whole(&library.open(first).unwrap().saved).into_saved().is_ok());
}

#[test]
fn a_deleted_game_gives_up_its_room_before_any_undo_step_and_can_still_be_put_back() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let (deleted, kept) = (game_with_steps(&mut library, 8), game_with_steps(&mut library, 3));
    library.delete(deleted.id);
    store.limit_to(store.used());
    let new = game_with_steps(&mut library, 1);
    assert_eq!((reloaded(&store, &kept), reloaded(&store, &new)), (kept.saved, new.saved));
    assert_eq!((tab(&store).trash().len(), library.trash().len()), (0, 1));
    store.limit_to(usize::MAX);
    library.restore(deleted.id);
    assert_eq!((reloaded(&store, &deleted), library.trash()), (deleted.saved, vec![]));
}

#[test]
fn a_damaged_game_is_put_back_just_as_it_was_found() {
    let store = MemoryStore::new();
    store.plant("sandtable:game:7", "damaged");
    let before = store.contents();
    tab(&store).delete(GameId(7));
    assert_eq!((tab(&store).list(), &tab(&store).trash()[0].1.deleted), (vec![], &Deleted::Game { name: None }));
    tab(&store).restore(GameId(7));
    assert_eq!(store.contents(), before);
}

#[test]
fn a_damaged_game_that_is_deleted_from_a_full_store_can_be_put_back_once_there_is_room() {
    let store = MemoryStore::new();
    store.plant("sandtable:game:7", "damaged");
    let (before, mut library) = (store.contents(), tab(&store));
    store.limit_to(0);
    library.delete(GameId(7));
    library.restore(GameId(7));
    assert_eq!((store.used(), library.trash().len()), (0, 1));
    store.limit_to(usize::MAX);
    library.restore(GameId(7));
    assert_eq!((store.contents(), library.trash()), (before, vec![]));
}

#[test]
fn a_game_that_another_tab_only_put_away_takes_its_next_tap() {
    let store = MemoryStore::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 2);
    tab(&store).put_away(&mut open.clone());
    assert_eq!(library.change(&mut open, Change::Undone), ChangeOutcome::Made);
    assert_eq!(reloaded(&store, &open), open.saved);
}

#[test]
fn a_hundred_finished_games_take_under_two_million_characters() {
    for system in System::ALL {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        for saved in (0..10).map(|seed| finished_game(system, seed, 400)).collect::<Vec<_>>().iter().cycle().take(100) {
            let mut open = library.add(saved.clone());
            library.change(&mut open, Change::Renamed("Friday".into()));
            library.put_away(&mut open);
        }
        println!("{system}: {} characters", store.used());
        assert!(library.list().len() == 100 && store.used() < 2_000_000, "{system}: {}", store.used());
    }
}

/// The general moves all his counters in every turn, and in Piquet several times.
#[test]
fn a_hundred_solo_games_fit_in_storage() {
    for system in System::ALL {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        let solo = |seed| {
            let mut options = usual_options(system, seed);
            options.shared_mut().sides_and_table_mut().solo = Some(Side::North);
            fight(options, seed, Manner::Still).saved
        };
        for saved in (0..5).map(solo).collect::<Vec<_>>().iter().cycle().take(100) {
            let mut open = library.add(saved.clone());
            library.put_away(&mut open);
        }
        println!("{system}: {} characters", store.used());
        assert!(library.list().len() == 100 && store.used() < 2_500_000, "{system}: {}", store.used());
    }
}

/// Browsers allow a site about five million bytes, and Safari counts two to a character.
#[test]
fn a_hundred_games_with_moves_on_every_turn_fit_in_storage() {
    for system in System::ALL {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        let games: Vec<_> = (0..5).map(|seed| fight(usual_options(system, seed), seed, Manner::Moving).saved).collect();
        for saved in games.iter().cycle().take(100) {
            let mut open = library.add(saved.clone());
            library.put_away(&mut open);
        }
        println!("{system}: {} characters", store.used());
        assert!(library.list().len() == 100 && store.used() < 2_500_000, "{system}: {}", store.used());
    }
}

#[test]
fn a_finished_game_opens_with_the_undo_steps_that_it_was_put_away_with() {
    for system in System::ALL {
        let store = MemoryStore::new();
        let mut library = tab(&store);
        let mut open = library.add(fight(usual_options(system, 1), 1, Manner::Moving).saved);
        library.change(&mut open, Change::Renamed("Friday".into()));
        library.put_away(&mut open);
        assert!(store.get(&format!("sandtable:game:{}", open.id)).unwrap().contains("\"bundle\""), "{system}");
        assert_eq!((open.saved.steps.len(), &tab(&store).open(open.id).unwrap().saved), (4, &open.saved), "{system}");
    }
}
