//! Whose settings are whose.

use super::{HOME, roster, terrain, visit};
use crate::rules::belle_epoque::Placement;
use crate::rules::collection::Stock;
use crate::rules::geometry::TableSize;
use crate::rules::journal::{PageStatus, statuses};
use crate::rules::options::Picks;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, System};
use crate::rules::terrain::{Feature, GroundEdit, MapId};
use crate::rules::three_table::Sector;
use crate::rules::{belle_epoque, piquet, three_table};
use crate::session::covers::Cover;
use crate::session::options::Scope;
use crate::session::{Dimension, Notice, Session};
use crate::testing::saved_games::fixture;
use crate::testing::store::MemoryStore;

fn belle(session: &Session) -> &belle_epoque::BelleEpoqueGame {
    let Some(Game::BelleEpoque(game)) = session.game() else { panic!("no Belle Epoque game is open") };
    game
}

#[test]
fn a_games_options_and_homes_are_changed_apart() {
    let mut session = visit(&MemoryStore::new());
    session.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 5);
    session.start(System::Piquet);
    session
        .edit_options(Scope::Game, |options: &mut piquet::Options| options.switches = vec![piquet::Switch::OpenHands]);
    session.edit_options(HOME, |options: &mut piquet::Options| options.divisor = 6);
    let [game, home] = [Scope::Game, HOME].map(|scope| session.own_options::<piquet::Options>(scope));
    assert_eq!((game.divisor, game.switches.len(), home.divisor, home.switches.len()), (5, 1, 6, 0));
    assert_eq!(session.cover(Side::South), Cover::Unneeded, "the house rule is in force at once");
    session.undo();
    assert_eq!(session.cover(Side::South), Cover::Closed);
}

#[test]
fn options_that_would_make_play_impossible_are_refused_wherever_they_are_set() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::Piquet);
    for scope in [HOME, Scope::Game] {
        assert!(!session.edit_options(scope, |options: &mut piquet::Options| options.divisor = 0));
        assert_eq!(session.alert_text(), "The divisor must be 1 to 20.");
        assert_eq!(session.options(scope), Some(System::Piquet.default_options()));
    }
}

#[test]
fn rolling_again_uses_the_games_own_sides_table_secrecy_and_size() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::BelleEpoque);
    session.send(belle_epoque::Command::KeepSecrets { secret: true });
    let forces = belle(&session).battle.forces.clone();
    session.edit_options(Scope::Game, |options: &mut belle_epoque::Options| {
        options.size = belle_epoque::Size::Large;
        options.sides_and_table.names.north = "Prussian".into();
        options.sides_and_table.table = Some(TableSize { width: 120, depth: 90, metric: true });
    });
    let chosen = session.options(Scope::Game);
    assert_eq!((&belle(&session).battle.forces, belle(&session).setup.size), (&forces, belle_epoque::Size::Medium));
    let is_large = |session: &Session, side| {
        belle(session).force(side).units.iter().filter(|unit| unit.arm.is_infantry()).count() >= 8
    };
    for _ in 0..10 {
        session.send(belle_epoque::Edit::Reroll(belle_epoque::Part::Force(Side::South)));
        assert!(is_large(&session, Side::South));
    }
    assert!(session.roll_again() && is_large(&session, Side::North));
    assert_eq!((session.game().map(Game::options), belle(&session).setup.size), (chosen, belle_epoque::Size::Large));
}

#[test]
fn a_series_goes_on_when_its_second_battle_is_rolled_again() {
    let mut session = visit(&MemoryStore::new());
    let home = Scope::System(System::BelleEpoque);
    session.edit_options(home, |options: &mut belle_epoque::Options| options.series = true);
    session.start(System::BelleEpoque);
    session.reset_house_rules(home);
    session.take_main_action();
    session.send(BattleCommand::Concede(Side::North));
    session.take_main_action();
    session.reset_house_rules(Scope::Game);
    assert_eq!(session.alert_text(), "The series is under way, and sets the size of each battle.");
    assert!(session.roll_again());
    assert_eq!(session.game().unwrap().status(), "Battle 2 of 3: Ready to play");
}

#[test]
fn new_strengths_and_reserve_rolls_reach_the_forces_that_are_already_rolled() {
    let mut session = visit(&MemoryStore::new());
    session.edit_options(Scope::System(System::BelleEpoque), |options: &mut belle_epoque::Options| {
        (options.size, options.reserves) = (belle_epoque::Size::Large, belle_epoque::ReserveRoll::D6EachTurn);
    });
    session.start(System::BelleEpoque);
    let still_rolling = |session: &Session| {
        belle(session)
            .force(Side::South)
            .ids_where(|unit| belle(session).placement(unit.id) == Placement::Reserve(None))
            .len()
    };
    assert!(still_rolling(&session) > 0);
    session.edit_options(Scope::Game, |options: &mut belle_epoque::Options| {
        options.set_strength(belle_epoque::UnitKind::INFANTRY, 3);
        options.reserves = belle_epoque::ReserveRoll::D3Once;
    });
    assert_eq!((belle(&session).battle.forces.south.units[0].strength, still_rolling(&session)), (3, 0));
}

#[test]
fn once_play_has_begun_only_the_rules_of_play_can_change() {
    let mut session = visit(&MemoryStore::new());
    session.use_my_roster(HOME);
    session.start(System::Piquet);
    session.take_main_action();
    let armies = session.piquet().options.picks.clone();
    session.set_belonging(roster("Old Guard", 2));
    assert!(
        session.edit_options(Scope::Game, |options: &mut piquet::Options| options.switches =
            vec![piquet::Switch::HitsAddUp])
    );
    assert_eq!(session.piquet().options.picks, armies);
    assert!(!session.edit_options(Scope::Game, |options: &mut piquet::Options| options.divisor = 5));
    assert_eq!(session.alert_text(), "Set-up has begun, so that option is settled.");
}

#[test]
fn the_acad_cards_are_dealt_again_only_when_one_that_was_drawn_changes() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::Piquet);
    let hand = session.piquet().hand(Side::South);
    let card = |chips| piquet::AcadCard { chips, function: None };
    session.edit_options(Scope::Game, |options: &mut piquet::Options| {
        options.acad_deck.insert(options.acad_deck()).push(card(9))
    });
    assert_eq!(session.piquet().hand(Side::South), hand);
    session.edit_options(Scope::Game, |options: &mut piquet::Options| options.acad_deck = Some(vec![card(20); 12]));
    assert_eq!(session.piquet().hand(Side::South), [card(20); 5]);
}

#[test]
fn a_collection_set_after_a_roll_binds_every_way_of_rolling_again() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::ThreeTable);
    session.set_belonging(terrain(System::ThreeTable, &[("river", 0), ("stream", 0)]));
    let is_dry = |session: &Session, sector| {
        let Some(Game::ThreeTable(game)) = session.game() else { panic!("no game") };
        game.table(sector).rolled.iter().all(|piece| !piece.feature.is_waterway())
    };
    for _ in 0..15 {
        assert!(
            session.send(three_table::Edit::Reroll(three_table::Part::Terrain(Sector::West)))
                && is_dry(&session, Sector::West)
        );
    }
    for _ in 0..15 {
        assert!(session.roll_again() && Sector::ALL.into_iter().all(|sector| is_dry(&session, sector)));
    }
}

#[test]
fn a_changed_roster_is_raised_when_its_army_is_next_rolled_even_after_a_lock() {
    let mut session = visit(&MemoryStore::new());
    session.use_my_roster(HOME);
    session.start(System::Piquet);
    let beads = piquet::Part::Army(Side::South);
    session.send(piquet::Edit::Lock { part: beads, locked: true });
    session.set_belonging(roster("Old Guard", 4));
    assert!(session.roll_again());
    assert_eq!(session.piquet().armies.south.size(), 20);
    session.send(piquet::Edit::Lock { part: beads, locked: false });
    assert!(session.send(piquet::Edit::Reroll(beads)));
    let (army, hand) = (&session.piquet().armies.south, session.piquet().hand(Side::South));
    assert_eq!((army.size(), &*session.piquet().battle.forces.south.units[0].name, hand.len()), (24, "Old Guard", 6));
}

#[test]
fn no_reset_use_or_change_of_army_touches_a_roster_or_a_collection() {
    let store = MemoryStore::new();
    let mut session = visit(&store);
    session.keep_preset(HOME, "Plain".into());
    session.use_my_roster(HOME);
    session.set_belonging(roster("Old Guard", 0));
    session.set_belonging(terrain(System::Piquet, &[("hill", 4)]));
    session.start(System::Piquet);
    let (own, plain) = (session.settings().belongings.clone(), session.settings().presets[0].clone());
    for scope in [HOME, Scope::Game] {
        session.reset_house_rules(scope);
        session.use_preset(scope, &plain);
        assert_eq!(session.first_unit(scope), "Old Guard");
        session.pick_army(scope, Side::South, None);
        session.use_my_roster(scope);
        assert_eq!(session.first_unit(scope), "Old Guard");
    }
    assert_eq!(visit(&store).settings().belongings, own);
}

#[test]
fn the_rosters_and_collections_of_format_1_become_the_players_with_none_lost() {
    let stored = visit(&MemoryStore::holding(&fixture("rosters-settings.json")));
    let mut imported = visit(&MemoryStore::new());
    imported.import(&fixture("rosters-backup.json")).unwrap();
    for mut session in [stored, imported] {
        let options: piquet::Options = session.own_options(HOME);
        assert_eq!((options.divisor, &options.collection.terrain), (5, &Stock::of(&[("hill", 4)])));
        assert_eq!(options.collection.figures.north, Stock::of(&[("Rifle battalions", 2)]));
        session.reset_house_rules(HOME);
        assert_eq!(session.first_unit(HOME), "Old Guard");
        let set = session.presets(System::Piquet).last().unwrap().clone();
        session.use_preset(HOME, &set);
        assert_eq!(session.first_unit(HOME), "Young Guard");

        // Each has all that its roster had.
        let written: serde_json::Value = serde_json::from_str(&fixture("rosters-backup.json")).unwrap();
        let sets = written["presets"].as_array().unwrap().iter();
        let rosters: Vec<_> = sets.filter_map(|set| set.pointer("/options/Piquet/armies/south")).collect();
        let armies: Vec<_> = session.settings().belongings.armies().cloned().collect();
        assert_eq!((rosters.len(), armies.len()), (2, 2));
        for army in armies {
            let unit = |unit: &crate::rules::army::ArmyUnit| {
                let mut written = serde_json::to_value(unit).unwrap();
                written["arm"] = serde_json::to_value(unit.arm).unwrap();
                written
            };
            let group = |units: &[_]| serde_json::json!({ "units": units.iter().map(unit).collect::<Vec<_>>() });
            let groups: Vec<_> = army.formations.iter().map(|formation| group(&formation.units)).collect();
            assert!(rosters.contains(&&serde_json::json!({ "Roster": { "chief": {}, "groups": groups } })));
        }
    }
}

#[test]
fn rolling_an_armys_beads_again_keeps_the_army_though_the_roster_has_changed() {
    let mut session = visit(&MemoryStore::new());
    session.use_my_roster(HOME);
    session.start(System::Piquet);
    session.set_belonging(roster("Old Guard", 4));
    assert!(session.send(piquet::Edit::Reroll(piquet::Part::Army(Side::South))));
    assert_eq!(session.piquet().armies.south.size(), 20);
    assert!(session.roll_again());
    assert_eq!(session.piquet().armies.south.size(), 24);
}

#[test]
fn a_typed_length_sets_the_table_in_its_own_unit() {
    let mut session = visit(&MemoryStore::new());
    let mut table = |dimension, typed| {
        session.set_table_length(HOME, dimension, typed);
        let ruler = session.own_options::<piquet::Options>(HOME).sides_and_table.ruler(piquet::TABLE);
        (ruler.table(), session.notice().map(|it| it.to_string()).unwrap_or(session.alert_text()))
    };
    assert_eq!(table(Dimension::Width, "8 ft"), ("96″ by 72″".into(), String::new()));
    assert_eq!(table(Dimension::Depth, "59,5"), ("96″ by 60″".into(), "Rounded to 60″".into()));
    assert_eq!(
        table(Dimension::Width, "1829").1,
        "“1829” is no table’s size in inches. Add its unit, such as ft or mm, or convert it."
    );
    assert_eq!(table(Dimension::Width, "1829 mm"), ("183 cm by 152 cm".into(), "Rounded to 183 cm".into()));
    assert_eq!(
        table(Dimension::Width, "9000 m"),
        ("183 cm by 152 cm".into(), "A table must be 12 to 999 wide.".into())
    );
}

#[test]
fn choosing_beyond_the_collection_is_allowed_with_a_warning() {
    let mut session = visit(&MemoryStore::new());
    session.set_belonging(terrain(System::Piquet, &[("monastery", 0)]));
    session.start(System::Piquet);
    assert!(
        session.shortfalls().is_empty()
            && session.send(Command::Draw { map: MapId::default(), edit: GroundEdit::AddPiece(Feature::Monastery) })
    );
    assert_eq!(
        session.notice().unwrap().to_string(),
        "That is more than your collection has. Monastery: 1 needed, 0 owned"
    );
    assert_eq!(session.shortfalls().len(), 1);
}

#[test]
fn rolling_again_voids_no_battle_that_was_fought_and_no_part_that_is_locked() {
    let rolled_again = |session: &Session| {
        let pages = session.saved().unwrap().journal.whole().pages;
        let statuses = statuses(&pages.iter().collect::<Vec<_>>(), 0);
        pages
            .into_iter()
            .zip(statuses)
            .filter(|it| it.1 == PageStatus::RolledAgain)
            .map(|it| it.0.title)
            .collect::<Vec<_>>()
    };
    let mut session = visit(&MemoryStore::new());
    session
        .edit_options(Scope::System(System::BelleEpoque), |options: &mut belle_epoque::Options| options.series = true);
    session.start(System::BelleEpoque);
    session.take_main_action();
    session.send(BattleCommand::Concede(Side::North));
    session.take_main_action();
    session.roll_again();
    assert_eq!(rolled_again(&session), ["Roll the medium battle"]);
    let report = crate::report::Report::of("", session.game().unwrap(), &session.saved().unwrap().journal.whole());
    assert!(report.plain_text().contains("French victory: the British side concedes"));
    let Some(Game::BelleEpoque(battle)) = session.game() else { panic!() };
    assert_eq!(battle.standing_in_series(Side::South).unwrap(), "Battle 2 of 3, 1 won");

    session.start(System::ThreeTable);
    session.send(three_table::Edit::Lock { part: three_table::Part::Table(three_table::Sector::West), locked: true });
    session.roll_again();
    assert_eq!((rolled_again(&session), session.notice()), (vec![], Some(&Notice::LocksKept)));
}

#[test]
fn the_sides_cannot_be_given_one_name_whatever_its_capitals() {
    let mut session = visit(&MemoryStore::new());
    session.start(System::Piquet);
    for scope in [HOME, Scope::Game] {
        for name in ["French", "french"] {
            let mut sides = session.options(scope).unwrap().shared().sides_and_table().clone();
            sides.names.north = name.into();
            session.clear_messages();
            session.set_sides_and_table(scope, sides);
            assert_eq!(session.alert_text(), "The two sides need different names.");
            assert_eq!(session.options(scope).unwrap().side_names().north, "British");
        }
    }
}
