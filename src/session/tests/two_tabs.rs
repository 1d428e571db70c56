//! Two tabs do random things while the store fills, fails and frees up, and single records are damaged.
//!
//! Each piece of work carries a mark of its own, such as `@17@`. Once a tab shows no warning, its marks count as saved,
//! and every reload from then on must find them, in use or in Recently deleted. A mark may go only if the player
//! overwrote it, its own record was damaged, or its loss was announced.

use super::roster;
use crate::rules::dice::Roller;
use crate::rules::journal::{Page, PageKind};
use crate::rules::saving::BelongingId;
use crate::rules::system::{Belonging, System};
use crate::rules::terrain::MapId;
use crate::save::library::{Announcement, Deleted, Effort, GameId, Library, RecordKey, Store, TrashId};
use crate::save::saved_game::{Change, SavedGame};
use crate::save::settings::Item;
use crate::session::{Scope, Session};
use crate::testing::choices::{Choose, seeded};
use crate::testing::store::MemoryStore;
use itertools::Itertools;
use proptest::prelude::*;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

thread_local!(static NOW: Cell<u32> = const { Cell::new(0) });

/// It moves on at every look, as if much time passed between any two taps.
fn clock() -> u32 {
    NOW.replace(NOW.get() + 100)
}

fn marks_in(value: &impl Debug) -> BTreeSet<u32> {
    format!("{value:?}").split('@').filter_map(|part| part.parse().ok()).collect()
}

fn marks_of_game(saved: &SavedGame) -> BTreeSet<u32> {
    marks_in(&saved.journal.whole().pages.into_iter().map(|page| page.title).collect_vec())
}

/// One thing that a reload finds.
#[derive(Clone, Debug, PartialEq)]
enum Found {
    Game { name: String, marks: BTreeSet<u32>, pages: usize, can_undo: bool },
    Item(Box<Item>),
    Trash(Deleted),
}

/// All that a reload finds, by its key in the store. A deleted game is found both as a game and in the trash.
fn reload(store: &MemoryStore) -> BTreeMap<String, Found> {
    let mut library = Library::new(Box::new(store.copy()), || 0);
    library.refresh_items();
    let mut found = BTreeMap::new();
    for id in store.keys().iter().filter_map(|key| Some(RecordKey::parse(key)?.game)).unique() {
        if let Ok(saved) = library.open(id).map(|open| open.saved) {
            let (marks, pages, can_undo) = (marks_of_game(&saved), saved.journal.len(), saved.steps.len() > 1);
            found.insert(format!("sandtable:game:{id}"), Found::Game { name: saved.name, marks, pages, can_undo });
        }
    }
    let items = library.settings().items().into_iter();
    found.extend(items.map(|item| (format!("sandtable:item:{}", item.key()), Found::Item(item.into()))));
    found.extend(library.trash().into_iter().map(|(id, entry)| (id.key(), Found::Trash(entry.deleted))));
    found
}

fn marks_found(found: &BTreeMap<String, Found>) -> BTreeSet<u32> {
    let marks = |found: &Found| if let Found::Game { marks, .. } = found { marks.clone() } else { marks_in(found) };
    found.values().flat_map(marks).collect()
}

struct Tab {
    session: Session,
    /// The keys whose storage events have not reached it.
    unheard: BTreeSet<String>,
    /// The marks that it has made while it showed a warning.
    waiting: BTreeSet<u32>,
}

struct World {
    store: MemoryStore,
    tabs: [Tab; 2],
    found: BTreeMap<String, Found>,
    saved: BTreeSet<u32>,
    /// The marks that the player has written over, or been told are gone.
    excused: BTreeSet<u32>,
    last_mark: u32,
    /// How often each of the cases that matter came up.
    seen: BTreeMap<&'static str, usize>,
}

fn open_tab(store: &MemoryStore) -> Tab {
    let mut session = Session::new(Box::new(store.clone()), clock, clock().into());
    session.load();
    session.go_home();
    Tab { session, unheard: BTreeSet::new(), waiting: BTreeSet::new() }
}

/// Does one thing that a player might do, with this mark in it. Gives the marks that he knowingly wrote over.
fn act(session: &mut Session, mark: &str, choose: &mut impl Choose) -> BTreeSet<u32> {
    let own = session.settings().belongings.all().to_vec();
    let own = (!own.is_empty()).then(|| choose.one_of(&own));
    let game = (!session.games().is_empty()).then(|| choose.one_of(session.games()).id);
    let deed = choose.up_to(20);
    println!("  deed {deed} with {mark}, on {:?} and {game:?}", own.as_ref().map(Belonging::id));
    match (deed, own, game) {
        (1, Some(Belonging::Maker(maker)), _) => _ = session.roll(Scope::Maker(maker.id)),
        (1 | 2, ..) => _ = session.roll(Scope::System(System::BelleEpoque)),
        (3, _, Some(game)) => _ = session.enter_game(game),
        (4 | 5, ..) => _ = session.roll_again(),
        (6 | 7, ..) => {
            session.change(Change::Noted(Page { title: mark.into(), kind: PageKind::Aside, ..Page::default() }));
        }
        (8, _, Some(game)) => session.delete(game),
        (9, ..) => _ = session.keep(roster(mark, 0)),
        (10, ..) => _ = session.start_maker(&format!("# Mine\n{mark}\n\n## Day\n1-6 Fog\n")),
        (11..=13, Some(Belonging::Maker(maker)), _) => {
            session.save_maker(maker.with_text(&maker.text().replace("# Mine\n", &format!("# Mine\n{mark}\n"))));
        }
        (11..=13, Some(Belonging::Army(mut army)), _) => {
            let mut unit = army.formations[0].units[0].clone();
            unit.name = mark.into();
            army.formations[0].units.push(unit);
            session.set_belonging(Belonging::Army(army));
        }
        (11..=13, ..) => session.keep_table(MapId(0), mark),
        (14, Some(own), _) => session.delete_belonging(own.id().unwrap_or(BelongingId(0))),
        (15, ..) => {
            let scope = Scope::System(System::Piquet);
            let mut options = session.options(scope).unwrap();
            let old = marks_in(&options);
            options.shared_mut().sides_and_table_mut().names.south = mark.into();
            session.set_options(scope, options);
            return old;
        }
        (16, ..) => session.keep_preset(Scope::System(System::ThreeTable), mark.into()),
        (17, ..) => session.set_army_text(format!("{}\n{mark}", session.settings().army_draft.text)),
        (18, ..) => session.set_keep_awake(choose.flag()),
        (19, ..) if !session.restorable().is_empty() => {
            // Putting options back is a change like any other, to those in use.
            let old = marks_in(&session.settings().last_options);
            session.put_back(choose.one_of(&session.restorable()).id);
            return old;
        }
        _ => session.go_home(),
    }
    BTreeSet::new()
}

impl World {
    fn step(&mut self, choose: &mut impl Choose) {
        let index = choose.index(2);
        let step = choose.up_to(24);
        println!("step {step} in tab {index}, which has {:?} open", self.tabs[index].session.open_id());
        match step {
            1 | 2 => self.store.limit_to(self.store.used() + choose.one_of(&[0, 40, 400, 3000])),
            3 => self.store.block(choose.flag()),
            4 | 5 => {
                self.store.limit_to(usize::MAX);
                self.store.block(false);
            }
            6 => self.damage_a_record(choose),
            7 => self.in_tab(index, |tab, store| {
                *tab = open_tab(store);
                BTreeSet::new()
            }),
            8 => self.tabs[index].unheard.clear(),
            9..=11 => self.in_tab(index, |tab, _| {
                std::mem::take(&mut tab.unheard).iter().for_each(|key| tab.session.other_tab_wrote(key));
                BTreeSet::new()
            }),
            _ => {
                self.last_mark += 1;
                let mark = self.last_mark;
                self.in_tab(index, |tab, _| {
                    let overwritten = act(&mut tab.session, &format!("@{mark}@"), choose);
                    let session = &tab.session;
                    let mut shown = marks_in(&(session.settings(), session.library.trash()));
                    shown.extend(session.saved().iter().flat_map(|saved| marks_of_game(saved)));
                    tab.waiting.extend(shown.contains(&mark).then_some(mark));
                    overwritten
                });
            }
        }
    }

    /// Lets one tab act, and then checks what a reload would find.
    fn in_tab(&mut self, index: usize, action: impl FnOnce(&mut Tab, &MemoryStore) -> BTreeSet<u32>) {
        let contents = self.store.contents();
        let tab = &mut self.tabs[index];
        tab.session.dismiss_announcements();
        let library = &tab.session.library;
        let unsaved_games = library.unsaved_games().map(|id| library.open(id).unwrap().saved).collect_vec();
        let overwritten = action(tab, &self.store);

        let announced = tab.session.library.announcements.clone();
        println!("  {:?} {:?}", tab.session.unsaved_warning(), tab.session.announcements());
        let mut excused = overwritten;
        for announcement in &announced {
            let Announcement::LeftTrash(deleted) = announcement else { continue };
            excused.extend(marks_in(deleted));
            let is_it = |name: &String| *deleted == Deleted::Game { name: Some(name.clone()) };
            excused.extend(unsaved_games.iter().filter(|game| is_it(&game.name)).flat_map(marks_of_game));
            for found in self.found.values() {
                if let Found::Game { name, marks, .. } = found
                    && is_it(name)
                {
                    excused.extend(marks);
                }
            }
        }
        assert_eq!(announced.is_empty(), tab.session.announcements().is_empty());
        assert_eq!(tab.session.storage_error().is_some(), tab.session.unsaved_warning().is_some());
        self.excused.extend(excused);
        if tab.session.storage_error().is_none() {
            self.saved.append(&mut tab.waiting);
        } else {
            *self.seen.entry("a warning").or_default() += 1;
        }

        self.saved.retain(|mark| !self.excused.contains(mark));

        let now = self.store.contents();
        let changed = contents.keys().chain(now.keys()).filter(|key| contents.get(*key) != now.get(*key));
        self.tabs[1 - index].unheard.extend(changed.cloned());
        let before = std::mem::replace(&mut self.found, reload(&self.store));
        let lost = self.saved.difference(&marks_found(&self.found)).copied().collect_vec();
        assert_eq!(lost, [0; 0], "called saved, and gone after a reload");
        self.check_that_losses_were_announced(&before, &announced);
        // A warning names what is not saved, so whatever has reached the store counts as saved even under one.
        self.saved.extend(marks_found(&self.found));
        self.tabs.iter_mut().for_each(|tab| tab.waiting.retain(|mark| !self.saved.contains(mark)));
    }

    fn check_that_losses_were_announced(&mut self, before: &BTreeMap<String, Found>, announced: &[Announcement]) {
        for (key, found) in before {
            match (found, self.found.get(key)) {
                (Found::Game { can_undo: true, .. }, Some(Found::Game { name, can_undo: false, .. })) => {
                    assert!(announced.contains(&Announcement::UndoDropped { game: name.clone() }), "{name}");
                    *self.seen.entry("undo steps given up").or_default() += 1;
                }
                (Found::Game { name, .. }, None) => {
                    let is_it = |it: &Announcement| matches!(it, Announcement::LeftTrash(Deleted::Game { .. }));
                    assert!(announced.iter().any(is_it), "{name} went unannounced");
                    *self.seen.entry("a deleted game given up").or_default() += 1;
                }
                _ => {}
            }
        }
        for announcement in announced {
            let case = match announcement {
                Announcement::KeptAsCopy(_) | Announcement::KeptInTrash(_) => "one item changed in both tabs",
                Announcement::LeftTrash(Deleted::Item(_)) => "a deleted item given up",
                _ => continue,
            };
            *self.seen.entry(case).or_default() += 1;
        }
    }

    fn damage_a_record(&mut self, choose: &mut impl Choose) {
        let contents = self.store.contents();
        // A text has one spare, and so outlasts one damaged record and not two.
        let is_sound = |key: &str| contents.get(key).is_some_and(|record| record.ends_with('}'));
        let twin = |key: &str| key.strip_suffix(":spare").map_or(format!("{key}:spare"), String::from);
        let keys = contents.keys().filter(|key| is_sound(key) && (!key.contains(":text:") || is_sound(&twin(key))));
        let keys = keys.collect_vec();
        if keys.is_empty() {
            return;
        }
        let key = choose.one_of(&keys);
        println!("  damage to {key}");
        let record = &contents[key];
        self.store.plant(key, &format!("{}?", &record[..record.floor_char_boundary(choose.index(record.len()))]));

        let owner = RecordKey::parse(key).map_or(key.clone(), |key| format!("sandtable:game:{}", key.game));
        let mut expected = std::mem::replace(&mut self.found, reload(&self.store));
        let mut found = self.found.clone();
        expected.remove(&owner);
        found.remove(&owner);
        assert_eq!(found, expected, "damage to {key} harmed something else");
        assert!(is_shown_as_damaged(&self.store, key), "damage to {key} is hidden");
        let left = marks_found(&self.found);
        self.saved.retain(|mark| left.contains(mark));
        *self.seen.entry("damage").or_default() += 1;
    }

    /// With a working store, one retry in each tab saves all that was waiting.
    fn finish(&mut self) {
        self.store.limit_to(usize::MAX);
        self.store.block(false);
        for index in 0..2 {
            self.in_tab(index, |tab, _| {
                tab.session.retry_saving(Effort::FreeRoomOnly);
                tab.session.set_roller(Roller::ALL[index + 1]);
                assert_eq!(tab.session.unsaved_warning(), None);
                BTreeSet::new()
            });
            assert_eq!(open_tab(&self.store.copy()).session.preferences(), self.tabs[index].session.preferences());
        }
    }
}

/// Whether Home lists a damaged record after a reload. A text has its spare, and a game's mark of deletion has no work.
fn is_shown_as_damaged(store: &MemoryStore, key: &str) -> bool {
    let session = open_tab(&store.copy()).session;
    let is_unopenable = |id: GameId| session.look_at(id).is_err();
    key.contains(":text:")
        || matches!(TrashId::parse(key), Some(TrashId::Game(_)))
        || RecordKey::parse(key).is_some_and(|key| is_unopenable(key.game))
        || session.unreadable().iter().any(|row| row.key == key)
}

#[test]
fn what_was_called_saved_is_there_after_a_reload_and_what_was_given_up_was_announced() {
    let seen = std::cell::RefCell::new(BTreeMap::new());
    let outcome = proptest::test_runner::TestRunner::new(ProptestConfig { max_shrink_iters: 0, ..seeded(60) }).run(
        &any::<u64>(),
        |seed| {
            NOW.set(1_000);
            let store = MemoryStore::new();
            let tabs = [open_tab(&store), open_tab(&store)];
            let (found, saved, excused) = Default::default();
            let mut world = World { store, tabs, found, saved, excused, last_mark: 0, seen: seen.take() };
            let mut choose = crate::rules::dice::AppDice::seeded(seed);
            (0..150).for_each(|_| world.step(&mut choose));
            world.finish();
            seen.replace(world.seen);
            Ok(())
        },
    );
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    let seen = seen.into_inner();
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 10), "too tame to prove much: {seen:?}");
}
