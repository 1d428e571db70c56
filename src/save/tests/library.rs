//! The library against a store that fills up, is damaged, or is shared with another tab.

use crate::rules::system::System;
use crate::save::error::LoadError;
use crate::save::library::{ChangeOutcome, Library, OpenGame, StorageError, Store};
use crate::save::saved_game::tests::{roll, rolled};
use crate::save::saved_game::{Change, SavedGame};
use crate::save::sharing::shared_game::SharedGame;
use crate::testing::store::Memory;

pub(crate) fn tab(store: &Memory) -> Library {
    Library::new(Box::new(store.clone()), || 1_000)
}

fn game_with_steps(library: &mut Library, steps: u64) -> OpenGame {
    let mut open = library.add(rolled(System::BelleEpoque, 100));
    for seed in 0..steps {
        let change = roll(&open.saved, seed);
        assert_eq!(library.change(&mut open, change), ChangeOutcome::Made);
    }
    open
}

fn reloaded(store: &Memory, open: &OpenGame) -> SavedGame {
    tab(store).open(open.id).unwrap().saved
}

#[test]
fn every_change_is_there_after_a_reload_with_fifty_undo_steps() {
    let store = Memory::new();
    let mut library = tab(&store);
    let mut open = library.add(rolled(System::ThreeTable, 1));
    for step in 0..120 {
        let change = match step % 10 {
            3 | 4 => Change::Undone,
            5 => Change::Redone,
            6 => Change::Renamed(format!("Game {step}")),
            _ => roll(&open.saved, step),
        };
        library.change(&mut open, change);
        assert_eq!(reloaded(&store, &open), open.saved);
    }
    assert_eq!(open.saved.cursor, 50);
    assert_eq!(library.list()[0].1.as_ref().unwrap().name, "Game 116");
}

#[test]
fn a_tap_writes_one_new_key_and_a_game_put_away_is_one_key() {
    let store = Memory::new();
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
    let store = Memory::new();
    store.set("other-site:game:1000", "theirs").unwrap();
    let mut library = tab(&store);
    let (first, second) = (game_with_steps(&mut library, 2), game_with_steps(&mut library, 1));
    let before = store.contents();
    let deleted = library.delete(first.id, String::new());
    assert_eq!(library.list().iter().map(|(id, _)| *id).collect::<Vec<_>>(), [second.id]);
    library.restore(deleted);
    assert_eq!(store.contents(), before);
}

#[test]
fn a_deleted_game_comes_back_even_when_its_room_is_gone() {
    let store = Memory::new();
    let mut library = tab(&store);
    let open = game_with_steps(&mut library, 2);
    let deleted = library.delete(open.id, String::new());
    *store.quota.lock().unwrap() = 10;
    library.restore(deleted);
    assert_eq!(library.open(library.list()[0].0).unwrap().saved, open.saved);
    assert_eq!(library.trouble(), Some(StorageError::Full));
}

#[test]
fn a_full_store_drops_undo_steps_and_never_a_game() {
    let store = Memory::new();
    let mut library = tab(&store);
    let mut old = game_with_steps(&mut library, 40);
    library.put_away(&mut old);
    *store.quota.lock().unwrap() = store.used();
    let new = game_with_steps(&mut library, 1);
    assert_eq!(library.trouble(), None);
    assert_eq!(reloaded(&store, &new), new.saved);
    let thinned = reloaded(&store, &old);
    assert_eq!((thinned.game(), &thinned.journal, thinned.undoable()), (old.saved.game(), &old.saved.journal, None));
}

#[test]
fn play_goes_on_unsaved_and_is_stored_once_there_is_room() {
    let store = Memory::new();
    let mut library = tab(&store);
    let other = game_with_steps(&mut library, 0);
    let spare = game_with_steps(&mut library, 5);
    library.put_away(&mut spare.clone());
    *store.quota.lock().unwrap() = 0;
    let open = game_with_steps(&mut library, 2);
    assert_eq!((library.trouble(), library.list().len()), (Some(StorageError::Full), 3));
    assert_eq!(library.open(open.id).unwrap().saved, open.saved);
    assert_eq!(reloaded(&store, &other), other.saved);
    *store.quota.lock().unwrap() = store.used();
    library.delete(spare.id, String::new());
    assert_eq!((library.trouble(), reloaded(&store, &open)), (None, open.saved));
}

#[test]
fn a_damaged_save_is_left_untouched_and_the_rest_still_open() {
    let store = Memory::new();
    let mut library = tab(&store);
    let (hurt, sound) = (game_with_steps(&mut library, 2), game_with_steps(&mut library, 1));
    let key = format!("sandtable:game:{}:3", hurt.id);
    let record = store.get(&key).unwrap();
    store.set(&key, &record[..record.len() - 9]).unwrap();
    let before = store.contents();
    assert!(matches!(library.open(hurt.id), Err(LoadError::Damaged(_))));
    assert_eq!(library.salvage(hurt.id).unwrap().game(), &hurt.saved.steps[1].decompress().unwrap());
    assert!(library.raw(hurt.id).contains(&key));
    assert_eq!((reloaded(&store, &sound), store.contents()), (sound.saved, before));
}

#[test]
fn a_changed_character_anywhere_in_a_record_is_found_on_opening() {
    let store = Memory::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 2);
    library.put_away(&mut open);
    let (key, record) = store.contents().pop_first().unwrap();
    for at in (0..record.len()).step_by(13).filter(|&at| record.get(at..=at).is_some_and(|letter| letter != "x")) {
        store.set(&key, &[&record[..at], "x", &record[at + 1..]].concat()).unwrap();
        assert!(matches!(library.open(open.id), Err(LoadError::Damaged(_))), "at {at}");
    }
}

#[test]
fn a_newer_save_is_left_alone_even_when_the_store_is_full() {
    let store = Memory::new();
    store.set("sandtable:game:7", "{\"format\":2}\nwho knows").unwrap();
    *store.quota.lock().unwrap() = store.used();
    let (before, mut library) = (store.contents(), tab(&store));
    assert_eq!((library.list(), library.open(7)), (vec![(7, Err(LoadError::Newer))], Err(LoadError::Newer)));
    game_with_steps(&mut library, 1);
    assert_eq!(store.contents(), before);
}

#[test]
fn a_second_tab_catches_up_and_overwrites_nothing() {
    for put_away in [false, true] {
        let store = Memory::new();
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
    let store = Memory::new();
    let (mut first, mut second) = (tab(&store), tab(&store));
    let mut stored = game_with_steps(&mut first, 1);
    let mut stranded = second.open(stored.id).unwrap();
    *store.quota.lock().unwrap() = 0;
    second.change(&mut stranded, Change::Renamed("Mine".into()));
    *store.quota.lock().unwrap() = usize::MAX;
    first.change(&mut stored, Change::Renamed("Theirs".into()));
    assert_eq!(second.change(&mut stranded, Change::Undone), ChangeOutcome::Continued);
    assert_eq!([&stored, &stranded].map(|open| reloaded(&store, open).name), ["Theirs", "Mine (copy)"]);
}

#[test]
fn a_game_deleted_in_another_tab_is_stored_again_by_its_next_tap() {
    let store = Memory::new();
    let mut library = tab(&store);
    let mut open = game_with_steps(&mut library, 1);
    tab(&store).delete(open.id, String::new());
    library.change(&mut open, Change::Undone);
    assert_eq!(reloaded(&store, &open), open.saved);
}

#[test]
fn a_link_opened_twice_makes_one_game() {
    let mut library = tab(&Memory::new());
    let ids = [5, 5, 6].map(|checksum| library.add_linked(rolled(System::Piquet, 1), checksum).id);
    assert!(ids[0] == ids[1] && ids[1] != ids[2]);
}

#[test]
fn a_full_journal_is_closed_so_that_every_game_can_still_be_exported() {
    let mut library = tab(&Memory::new());
    let mut open = library.add(rolled(System::Piquet, 1));
    let (first, change) = (open.id, roll(&open.saved, 2));
    assert!((0..300).any(|_| library.change(&mut open, change.clone()) == ChangeOutcome::Continued));
    assert_eq!((open.saved.name.as_str(), open.saved.journal.len()), ("Piquet (continued)", 2));
    assert!(SharedGame::whole(&library.open(first).unwrap().saved).into_saved().is_ok());
}
