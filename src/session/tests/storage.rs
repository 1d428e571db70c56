//! Armies, tables, makers and options have the guards that games have.

use super::{HOME, ROSTER, roster, terrain, visit};
use crate::rules::army::tests::army;
use crate::rules::dice::Roller;
use crate::rules::piquet;
use crate::rules::saving::BelongingId;
use crate::rules::system::{Belonging, System};
use crate::rules::terrain::MapId;
use crate::save::library::{Effort, Store};
use crate::session::{Alert, Notice, Session};
use crate::testing::saved_games::fixture_of_format_2;
use crate::testing::store::MemoryStore;
use itertools::Itertools;

const OLD_KEY: &str = "sandtable:settings";
const ARMY_KEY: &str = "sandtable:item:army:1";

fn names(session: &Session) -> Vec<String> {
    session.settings().belongings.all().iter().filter_map(|own| Some(own.id_and_name()?.1.to_string())).collect()
}

fn titles(session: &Session) -> Vec<String> {
    session.unreadable().into_iter().map(|row| row.title).collect()
}

/// Format 2's one record, with an army for each of these names.
fn old_settings(names: &[&str]) -> String {
    let army = |(id, name)| format!(r#"{{"Army":{{"id":{id},"name":"{name}","formations":[{{"units":[{{}}]}}]}}}}"#);
    format!(r#"{{"format":2,"roller":"Player","belongings":[{}]}}"#, (1..).zip(names).map(army).join(","))
}

#[test]
fn work_that_a_full_store_refuses_is_never_called_saved_and_is_stored_once_there_is_room() {
    let (store, elsewhere) = (MemoryStore::new(), MemoryStore::new());
    visit(&elsewhere).keep(Belonging::Army(army("Army: Sent\nGuards")));
    let maker = visit(&store).start_maker("# Mine\n## Day\n1-6 Fog").unwrap();
    let mut session = visit(&store);
    store.limit_to(store.used());

    session.keep(Belonging::Army(army("Army: Typed\nHussars")));
    assert_eq!(session.notice(), None);
    assert_eq!(
        session.unsaved_warning().unwrap(),
        "This browser’s storage is full, so “Typed” is not saved. Back up, or delete old games."
    );
    session.save_maker(session.maker(maker).unwrap().with_text("# Mine\n## Day\n1-6 Thick fog and rain"));
    session.import(&visit(&elsewhere).export_everything().unwrap().json);
    assert!(session.notice().unwrap().to_string().contains("no room for 1 of them"));
    assert!(session.unsaved_warning().unwrap().contains("3 other things of yours are not saved"));

    store.limit_to(usize::MAX);
    session.retry_saving(Effort::FreeRoomOnly);
    assert_eq!((session.unsaved_warning(), visit(&store).settings()), (None, session.settings()));
    assert_eq!(names(&session), ["Mine", "Typed", "Sent"]);
}

#[test]
fn one_damaged_army_harms_nothing_else_and_can_be_recovered() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.set_belonging(roster("Old Guard", 0));
    session.start_maker("# Mine\n## Day\n1-6 Fog");
    store.plant(ARMY_KEY, &store.get(ARMY_KEY).unwrap().replace("French", &"x".repeat(61)));

    let mut session = visit(&store);
    assert_eq!((names(&session), titles(&session)), (vec!["Mine".into()], vec!["A damaged army".into()]));
    assert_eq!(session.unreadable()[0].detail, format!("“{}”. Its data is garbled.", "x".repeat(60)));
    assert!(session.export_unreadable(ARMY_KEY).json.contains("Old Guard"));
    assert!(session.export_everything().unwrap().json.contains("Fog"));
    assert!(session.alert_text().starts_with("The backup leaves out 1 record"));
    session.mend(ARMY_KEY);
    let session = visit(&store);
    assert_eq!(&*session.settings().belongings.army(ROSTER).unwrap().formations[0].units[0].name, "Old Guard");
    assert_eq!((names(&session), titles(&session)), (vec!["Mine".into(), "x".repeat(60)], vec![]));
}

#[test]
fn a_second_damage_does_not_overwrite_the_first_and_each_can_be_deleted_and_put_back() {
    let store = MemoryStore::new();
    for damage in ["{first", "{second"] {
        store.plant("sandtable:item:collection:piquet", damage);
        visit(&store).set_belonging(terrain(System::Piquet, &[("hill", 4)]));
    }
    let mut session = visit(&store);
    let keys = session.unreadable().into_iter().map(|row| row.key).collect_vec();
    assert_eq!(keys.iter().map(|key| store.get(key).unwrap()).sorted().collect_vec(), ["{first", "{second"]);
    let before = store.contents();
    session.delete_unreadable(&keys[0]);
    let mut session = visit(&store);
    assert_eq!((titles(&session).len(), &*session.restorable()[0].title), (1, "A damaged collection"));
    session.put_back(session.restorable()[0].id);
    assert_eq!(store.contents(), before);
}

#[test]
fn what_a_newer_version_stored_is_left_alone_with_a_request_to_update() {
    for key in [OLD_KEY, "sandtable:item:preferences"] {
        let store = MemoryStore::new();
        store.plant(key, r#"{"format":99}"#);
        let mut session = visit(&store);
        assert_eq!(session.alert(), Some(&Alert::StoredByNewerVersion));
        session.set_belonging(roster("Old Guard", 0));
        session.set_roller(Roller::Player);
        let is_refused = session.unsaved_warning().is_some_and(|warning| warning.ends_with("update the app."));
        assert_eq!((is_refused, store.get(key).unwrap().as_str()), (key != OLD_KEY, r#"{"format":99}"#));
        assert_eq!(names(&visit(&store)), ["French"]);
    }
}

#[test]
fn format_2s_one_record_is_split_and_only_its_damaged_part_is_set_aside() {
    let long = "x".repeat(61);
    let record = old_settings(&["Ney", &long, "Soult"]);
    // Format 2 itself set aside a record that it could not read, as a string.
    for (key, text) in [(OLD_KEY, record.clone()), ("sandtable:settings:damaged", format!("{record:?}"))] {
        let store = MemoryStore::new();
        store.plant(key, &text);
        visit(&store);
        let mut session = visit(&store);
        assert_eq!((store.get(key), session.preferences().roller), (None, Roller::Player));
        assert_eq!(
            (names(&session), titles(&session)),
            (vec!["Ney".into(), "Soult".into()], vec!["A damaged army".into()])
        );
        session.mend(&session.unreadable()[0].key);
        assert_eq!(names(&visit(&store)), ["Ney", "Soult", &long[..60]]);
    }
}

#[test]
fn the_armies_before_the_cut_are_recovered_from_an_old_record_that_is_cut_short() {
    let store = MemoryStore::new();
    let record = old_settings(&["Ney", "Davout", "Soult"]);
    store.plant(OLD_KEY, &record[..record.len() - 20]);
    visit(&store).mend(OLD_KEY);
    assert_eq!((names(&visit(&store)), titles(&visit(&store))), (vec!["Ney".into(), "Davout".into()], vec![]));
}

#[test]
fn the_old_record_loses_nothing_however_little_room_there_is_to_split_it() {
    let fixture = fixture_of_format_2("library.json");
    let whole = visit(&MemoryStore::holding(&fixture)).settings().items();
    for room in (0..4000).step_by(250) {
        let store = MemoryStore::holding(&fixture);
        store.keys().iter().filter(|key| *key != OLD_KEY).for_each(|key| store.remove(key));
        store.limit_to(store.used() + room);
        for quota in [None, None, Some(usize::MAX)] {
            quota.into_iter().for_each(|quota| store.limit_to(quota));
            let session = visit(&store);
            let items = session.settings().items();
            assert!(items.len() == whole.len() && whole.iter().all(|item| items.contains(item)), "{room}");
            assert_eq!((session.unsaved_warning(), session.restorable()), (None, vec![]), "{room}");
        }
        assert_eq!(store.get(OLD_KEY), None);
    }
}

#[test]
fn an_army_deleted_from_an_old_record_that_has_no_room_to_be_split_stays_deleted() {
    let store = MemoryStore::new();
    store.plant(OLD_KEY, &old_settings(&[&"Ney".repeat(20), "Soult"]));
    store.limit_to(store.used());
    visit(&store).delete_belonging(BelongingId(1));
    assert_eq!(names(&visit(&store)), ["Soult"]);
}

#[test]
fn what_gives_way_is_announced_and_nothing_gives_way_to_a_write_that_fails() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let deleted = session.start(System::BelleEpoque);
    session.start(System::ThreeTable);
    (0..3).for_each(|_| _ = session.roll_again());
    session.start(System::Piquet);
    session.delete(deleted);
    session.go_home();
    let before = store.contents();
    store.limit_to(store.used());

    let huge = session.start_maker(&"A long line of notes.\n".repeat(5000)).unwrap();
    assert_eq!((store.contents(), session.announcements()), (before, vec![]));
    assert!(session.unsaved_warning().is_some());

    session.save_maker(session.maker(huge).unwrap().with_text(&"A long line of notes.\n".repeat(5001)));
    session.keep(Belonging::Army(army("Hussars")));
    assert_eq!(
        session.announcements(),
        ["Storage is short, so Recently deleted keeps “Belle Epoque 1” only until you close the app."]
    );
    session.dismiss_announcements();
    store.limit_to(store.used());
    session.keep(Belonging::Army(army("Lancers")));
    assert_eq!(
        session.announcements(),
        ["Storage is short, so Undo steps are no longer saved for “Three Table Battle 1”."]
    );
    assert_eq!(names(&visit(&store)), ["My army", "My army (2)"]);
}

#[test]
fn a_store_that_refuses_every_write_is_not_emptied_for_one() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    let deleted = session.start(System::BelleEpoque);
    session.delete(deleted);
    let before = store.contents();
    store.limit_to(0);
    session.keep(Belonging::Army(army("Hussars")));
    assert_eq!((store.contents(), session.announcements()), (before, vec![]));
}

#[test]
fn a_tab_that_missed_an_event_erases_nothing_of_the_other() {
    let store = MemoryStore::new();
    let maker = visit(&store).start_maker("# Mine\n## Day\n1-6 Fog").unwrap();
    let (mut first, mut deaf) = (visit(&store), visit(&store));
    let rewrite = |tab: &mut Session, text| tab.save_maker(tab.maker(maker).unwrap().with_text(text));
    first.set_belonging(roster("Old Guard", 0));
    first.set_keep_awake(false);
    first.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 5);
    rewrite(&mut first, "# Mine\n## Day\n1-6 Sun");

    deaf.set_roller(Roller::Player);
    deaf.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 6);
    rewrite(&mut deaf, "# Mine\n## Day\n1-6 Hail");
    assert_eq!(
        deaf.announcements(),
        [
            "Another tab had changed this too, so your version is in Recently deleted, as “Piquet options”.",
            "Another tab had changed this too, so your version is kept as “Mine (copy)”."
        ]
    );
    let session = visit(&store);
    let texts = session.settings().belongings.makers().map(|maker| maker.text().rsplit(' ').next().unwrap());
    assert_eq!(texts.collect_vec(), ["Sun", "Hail"]);
    assert!(session.settings().belongings.army(ROSTER).is_some() && !session.preferences().keep_awake);
    assert_eq!(
        (session.preferences().roller, session.own_options::<piquet::Options>(HOME).divisor),
        (Roller::Player, 5)
    );
}

#[test]
fn a_draft_and_its_corrections_outlast_the_tab_and_a_removed_brigade_can_be_put_back() {
    const TEXT: &str = "1st Brigade\n  Guards\n2nd Brigade\n  Rifles";
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.set_army_text(TEXT.into());
    session.set_maker_text("Weather (D6)".into());
    let mut corrected = army(TEXT);
    corrected.formations[0].units[0].strength = Some(5);
    session.correct_army_draft(army(TEXT), corrected.clone(), false);
    session.correct_army_draft(army(TEXT), army("1st Brigade\n  Guards"), true);

    let mut session = visit(&store);
    session.put_back(session.restorable()[0].id);
    session.set_army_text(format!("{TEXT} "));
    let mut session = visit(&store);
    assert_eq!(session.settings().army_draft.corrected(&army(TEXT)), corrected);
    session.keep_army_draft(corrected).unwrap();
    session.keep_maker_draft().unwrap();
    assert_eq!((visit(&store).settings().drafts(), names(&visit(&store)).len()), (vec![], 2));
}

#[test]
fn an_army_or_a_table_that_is_put_back_is_picked_where_it_was() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.start(System::Piquet);
    session.keep_table(MapId(0), "Ours");
    let table = session.settings().belongings.tables().next().unwrap().id;
    session.use_my_roster(HOME);
    session.pick_table(HOME, MapId(0), Some(table));
    let picked = session.options(HOME);
    [ROSTER, table].into_iter().for_each(|id| session.delete_belonging(id));

    let mut session = visit(&store);
    assert_eq!(session.options(HOME), Some(System::Piquet.default_options()));
    session.restorable().iter().for_each(|entry| session.put_back(entry.id));
    assert_eq!(visit(&store).options(HOME), picked);
}

#[test]
fn ticks_outlast_a_reload_and_a_backup_and_are_no_step_of_undo() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.start(System::Piquet);
    [(7, true), (8, true), (7, false)].into_iter().for_each(|(tick, is_ticked)| session.tick_off(tick, is_ticked));
    let mut other = visit(&MemoryStore::new());
    other.import(&session.export_everything().unwrap().json);
    for session in [visit(&store), other] {
        assert_eq!((&session.saved().unwrap().ticks[..], session.saved().unwrap().undoable()), (&[8][..], None));
    }
}

#[test]
fn no_two_games_have_one_name_and_a_deleted_one_says_what_it_was() {
    let mut session = visit(&MemoryStore::new());
    let [first, second] = [System::Piquet, System::ThreeTable].map(|system| session.start(system));
    session.rename(second, "Piquet 1".into());
    assert_eq!(session.alert_text(), "Another game is called “Piquet 1”, so this one keeps the name it had.");
    let status = session.look_at(first).unwrap().game().status();
    session.delete(first);
    assert_eq!(session.restorable()[0].detail, Some(format!("Piquet · {status}")));
    session.rename(second, "Piquet 1".into());
    session.put_back(session.restorable()[0].id);
    assert_eq!(session.look_at(first).unwrap().name, "Piquet 1 (2)");
    assert!(matches!(session.notice(), Some(Notice::PutBack { .. })));
}
