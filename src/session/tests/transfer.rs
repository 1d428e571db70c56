//! Files and links, in and out.

use super::{HOME, roster, terrain, visit};
use crate::rules::collection::Stock;
use crate::rules::piquet;
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::sharing::link;
use crate::save::sharing::shared_game::SharedGame;
use crate::session::messages::Alert;
use crate::session::{Download, Imported, Notice, file_name};
use crate::testing::saved_games::rolled;
use crate::testing::store::MemoryStore;

#[test]
fn a_backup_has_the_games_the_options_the_sets_and_a_roster_that_is_not_in_use() {
    let mut session = visit(&MemoryStore::new());
    assert_eq!((session.export_everything(), session.alert()), (None, Some(&Alert::NothingToBackUp)));
    session.set_belonging(roster("Old Guard", 0));
    session.set_belonging(terrain(System::ThreeTable, &[("river", 0)]));
    session.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 5);
    session.keep_preset(HOME, "Club".into());
    System::BUILT_IN.into_iter().for_each(|system| _ = session.start(system));

    let mut other = visit(&MemoryStore::new());
    assert_eq!(other.import(&session.export_everything().unwrap().json), Some(Imported::Other));
    assert_eq!(
        other.notice().unwrap().to_string(),
        "Imported 3 games, 1 army, table, maker or campaign and 1 set of options, kept under Options"
    );
    assert_eq!(
        (&other.settings().belongings, other.options(HOME)),
        (&session.settings().belongings, session.options(HOME))
    );
    assert_eq!(other.games().len(), 3);
}

#[test]
fn a_backups_army_or_collection_overwrites_none() {
    let [mut session, mut other] = ["Old Guard", "Young Guard"].map(|name| {
        let mut session = visit(&MemoryStore::new());
        session.use_my_roster(HOME);
        session.set_belonging(roster(name, 0));
        session.set_belonging(terrain(System::Piquet, &[("hill", name.len() as u8)]));
        session
    });
    let backup = session.export_everything().unwrap().json;
    (0..2).for_each(|_| _ = other.import(&backup));
    assert_eq!((other.first_unit(HOME).as_str(), other.restorable().len()), ("Young Guard", 1));
    assert!(other.notice().unwrap().to_string().ends_with("the file’s are in Recently deleted"));
    other.put_back(other.restorable()[0].id);
    assert_eq!(other.settings().belongings.collection(System::Piquet).terrain, Stock::of(&[("hill", 9)]));
    let armies = other.settings().belongings.armies().map(|army| (&*army.name, &*army.formations[0].units[0].name));
    assert_eq!(armies.collect::<Vec<_>>(), [("French", "Young Guard"), ("French (2)", "Old Guard")]);
}

#[test]
fn a_lone_game_is_opened_and_a_bad_file_or_link_changes_nothing() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::BelleEpoque);
    let (file, store) = (Download::of_game(&session.shared(None).unwrap()), MemoryStore::new());
    let mut other = visit(&store);
    assert_eq!((other.import(&file.json[..500]), other.open_link("#/link/2.900.abc")), (None, None));
    assert!(other.alert_text().starts_with("This link is damaged: it is cut short.") && store.contents().is_empty());
    assert_eq!(other.import(&file.json), other.open_id().map(Imported::Game));
    assert_eq!((other.game(), other.alert(), file.name.as_str()), (session.game(), None, "Belle-Epoque-1.json"));
}

#[test]
fn a_backup_says_how_many_games_it_had_to_leave_out() {
    let store = MemoryStore::new();
    store.plant("sandtable:game:1", "damaged");
    let mut session = visit(&store);
    session.start(System::Piquet);
    assert!(session.export_everything().is_some());
    assert!(session.alert_text().starts_with("The backup leaves out 1 game that cannot be opened."));
}

#[test]
fn a_file_is_named_for_its_game_in_any_script() {
    let names = ["Eckmühl: 22/4", "赤壁之战", "../..", "CON", "  "].map(|name| file_name(name, "json"));
    assert_eq!(names, ["Eckmühl-22-4.json", "赤壁之战.json", "sandtable.json", "CON_.json", "sandtable.json"]);
}

#[test]
fn a_link_opened_again_makes_no_second_game_and_says_if_play_has_gone_on() {
    let link = link::fragment(&SharedGame::whole(&rolled(System::BelleEpoque, 1)).position());
    let mut session = visit(&MemoryStore::new());
    let id = session.open_link(&link);
    assert_eq!((session.open_link(&link), session.notice()), (id, None));
    session.take_main_action();
    assert_eq!((session.open_link(&link), session.notice()), (id, Some(&Notice::PlayedOn { link: link.clone() })));
    assert!(session.open_link_afresh(&link).map(Imported::Game) != id && session.game().unwrap().is_untouched());
    assert_eq!(session.saved().unwrap().name, "Belle Epoque (2)");
}

#[test]
fn a_briefing_and_its_file_say_whose_it_is_and_a_nameless_game_is_named_for_its_system() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::Piquet);
    assert_eq!(Download::of_game(&session.shared(Some(Side::North)).unwrap()).name, "Piquet-1,-British-briefing.json");
    let mut other = visit(&MemoryStore::new());
    other.import(&Download::of_game(&session.shared(None).unwrap()).json.replace("Piquet 1", " "));
    assert_eq!(other.saved().unwrap().name, "Piquet");
}
