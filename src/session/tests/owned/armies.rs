//! The player's own armies: keeping them, sharing them, and fighting each system with them.

use crate::rules::army::tests::army;
use crate::rules::army::{ArmyList, TroopType};
use crate::rules::collection::{Collection, Stock};
use crate::rules::dice::Rolled;
use crate::rules::piquet::Bead;
use crate::rules::saving::BelongingId;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::system::{Belonging, Game, System};
use crate::rules::three_table::{Headquarters, Sector};
use crate::rules::{belle_epoque, piquet, three_table};
use crate::session::tests::visit;
use crate::session::{Imported, Scope, Session};
use crate::testing::store::MemoryStore;
use itertools::Itertools;

const CORPS: &str = "Army: III Corps
Commander: Davout [decisive, leadership purple]
1st Division (Morand)
  Foot Battery x2
  1st Brigade (Lacour)
    17th Line x5
2nd Division (Friant)
  Advance Guard [brigade]
    15th Light [strength 6, combat blue]
    7th Hussars
3rd Division (Gudin)
  Old Guard
Reserve Division
  Cavalry Brigade
    Polish Horse x2
";

fn with_corps(system: System) -> (Session, BelongingId) {
    let mut session = visit(&MemoryStore::new());
    let id = session.keep(Belonging::Army(army(CORPS))).unwrap();
    session.pick_army(Scope::System(system), Side::South, Some(id));
    session.start(system);
    (session, id)
}

fn encounter(session: &Session) -> &three_table::ThreeTableGame {
    let Some(Game::ThreeTable(game)) = session.game() else { panic!("no encounter is open") };
    game
}

#[test]
fn a_corps_takes_the_three_tables_and_what_it_leaves_unsaid_is_rolled() {
    let (mut session, _) = with_corps(System::ThreeTable);
    for _ in 0..5 {
        let game = encounter(&session);
        let forces = Sector::ALL.map(|sector| &game.table(sector).battle.forces.south);
        assert_eq!(forces.map(|it| (&*it.commander, it.units.len())), [("Morand", 7), ("Friant", 4), ("Gudin", 1)]);
        assert_eq!(game.commander_title(Side::South, Headquarters::Corps), "Davout, corps commander: decisive");
        assert!(Sector::ALL.iter().all(|&sector| !game.table(sector).divisions.south.temperament.is_chosen()));
        let [mixed, horse] = [0, 1].map(|brigade| forces[1].units_in(brigade).map(|unit| unit.arm).collect_vec());
        assert_eq!(mixed, [TroopType::Light, TroopType::LightCavalry]);
        assert!(matches!(horse[..], [TroopType::LightCavalry | TroopType::HeavyCavalry, second] if second == horse[0]));
        assert_eq!((game as &dyn Scenario).unit_name(forces[0].units[6].id), "2/Foot Battery");
        assert!(session.roll_again());
    }
    session.pick_army(Scope::Game, Side::South, None);
    let game = encounter(&session);
    assert!(Sector::ALL.iter().all(|&sector| game.table(sector).battle.forces.south.commander.is_empty()));
    assert!(game.corps_commanders.south.name.is_empty() && !game.table(Sector::West).divisions.south.is_listed);
}

#[test]
fn a_belle_epoque_side_has_the_lists_units_and_is_exhausted_by_their_strengths() {
    let (mut session, _) = with_corps(System::BelleEpoque);
    session.edit_options(Scope::Game, |it: &mut belle_epoque::Options| {
        it.set_strength(belle_epoque::UnitKind::INFANTRY, 3)
    });
    let Some(Game::BelleEpoque(game)) = session.game() else { panic!("no battle is open") };
    let force = &game.battle.forces.south;
    let report = crate::report::Report::of("", session.game().unwrap(), &Default::default()).plain_text();
    assert!(report.contains("6 infantry, 1 elite infantry, 2 guns and 3 cavalry"), "{report}");
    // Five battalions of 3, one of its own 6, an elite of 4, two guns of 2, three cavalry of 3 and a general of 6.
    assert_eq!((force.full_strength(), &*force.units.last().unwrap().name), (44, "Davout"));
    let on_table: u32 = force.units.iter().filter(|it| it.state.is_on_table()).map(|it| u32::from(it.strength)).sum();
    assert_eq!(game.losses(Side::South).to_exhausted(), on_table.div_ceil(3));
}

#[test]
fn a_piquet_army_has_a_group_for_each_formation_and_keeps_the_beads_that_it_lists() {
    let (session, _) = with_corps(System::Piquet);
    let army = &session.piquet().armies.south;
    assert_eq!((army.groups.len(), army.size(), army.chief.ld), (5, 12, Rolled::chosen(Bead::Purple)));
    assert_eq!(session.piquet().officer_name(Side::South, piquet::OfficerId::Of(1)), "Lacour (1st Brigade)");
    let unit = session.piquet().battle.forces.south.units_in(2).next().unwrap();
    let light = army.roster.get(unit.id.number()).unwrap();
    assert_eq!((light.cd, light.dd.is_chosen(), unit.strength), (Rolled::chosen(Bead::Blue), false, 6));
    let journal = session.saved().unwrap().journal.whole();
    let mut entries = journal.pages.iter().flat_map(|page| &page.entries);
    assert!(entries.find(|entry| entry.topic == "Old Guard").unwrap().working.starts_with("+2 for elite"));
}

#[test]
fn the_largest_armies_can_be_rolled_in_every_system_and_a_short_collection_only_warns() {
    for (system, model) in System::BUILT_IN.into_iter().zip(["Line battalions", "Regular infantry", "Line battalions"])
    {
        let mut session = visit(&MemoryStore::new());
        let id = session.keep(Belonging::Army(army("Line x250")));
        Side::ALL.into_iter().for_each(|side| session.pick_army(Scope::System(system), side, id));
        let mut collection = Collection::default();
        collection.figures.north = Stock::of(&[(model, 99)]);
        session.set_belonging(Belonging::Collection { system, collection });
        session.start(system);
        assert!(session.shortfalls()[0].ends_with("250 needed, 99 owned"), "{:?}", session.shortfalls());
        session.take_main_action();
        session.pick_army(Scope::Game, Side::South, None);
        assert_eq!(session.alert_text(), "Play has begun, so the armies are settled.");
    }
}

#[test]
fn an_army_with_no_units_is_kept_but_not_fielded() {
    for system in System::BUILT_IN {
        let mut session = visit(&MemoryStore::new());
        let id = session.keep(Belonging::Army(ArmyList::default()));
        session.pick_army(Scope::System(system), Side::North, id);
        assert_eq!(session.roll(Scope::System(system)), None);
        assert_eq!(session.alert_text(), "“My army” has no units yet. Add some under My armies.");
    }
}

#[test]
fn a_deleted_army_stays_in_its_games_and_can_be_put_back() {
    let (mut session, id) = with_corps(System::Piquet);
    let own = session.settings().belongings.clone();
    session.delete_belonging(id);
    assert!(session.roll_again() && session.piquet().armies.south.size() == 12);
    assert_eq!(session.options(Scope::System(System::Piquet)), Some(System::Piquet.default_options()));
    session.put_back(session.restorable()[0].id);
    assert_eq!(session.settings().belongings, own);
}

#[test]
fn an_army_travels_by_link_and_by_file_once_and_never_replaces_one_that_was_changed() {
    let (session, id) = with_corps(System::Piquet);
    let sent = session.settings().belongings.get(id).unwrap();
    let (link, file) = (session.link_to(sent), session.export_belonging(sent).json);
    let mut other = visit(&MemoryStore::new());
    assert_eq!([other.open_link(&link), other.import(&file)], [Some(Imported::Belonging(id)); 2]);
    assert_eq!(other.settings().belongings, session.settings().belongings);

    let changed = ArmyList { id, name: "III Corps".into(), ..army("Hussars") };
    other.set_belonging(Belonging::Army(changed));
    (0..2).for_each(|_| _ = other.import(&file));
    let armies = other.settings().belongings.armies().map(|it| (&*it.name, it.units().count())).collect_vec();
    assert_eq!(armies, [("III Corps", 1), ("III Corps (2)", 12)]);
}

#[test]
fn a_change_of_another_option_leaves_a_game_the_army_that_it_fields() {
    let (mut session, id) = with_corps(System::Piquet);
    let fielded = session.game().unwrap().options().shared().picks().clone();
    session.set_belonging(Belonging::Army(ArmyList { id, ..army("Hussars") }));
    assert!(session.edit_options(Scope::Game, |options: &mut piquet::Options| options.divisor = 5));
    assert_eq!(session.game().unwrap().options().shared().picks(), &fielded);
}
