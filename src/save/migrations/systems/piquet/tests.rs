//! Old options, games and words that the fixtures do not have.

use super::Piquet;
use super::verdicts::verdict;
use crate::rules::army::TroopType;
use crate::rules::battle::{Ending, Morale, UnitId};
use crate::rules::journal::Event;
use crate::rules::piquet::tests::plain;
use crate::rules::piquet::{
    self, ARMS, ArmySource, CombatTest, Fate, Health, MeleeFate, OfficerId, Options, PiquetGame, TestKind, Tested,
    Verdict, Whereabouts, Zone,
};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::migrations::json::{as_variant, read};
use crate::save::migrations::old_journal::{OldEntry, OldPage};
use crate::save::migrations::systems::OldSystem;
use itertools::Itertools;
use serde_json::{Value, json};

/// As the old app wrote it.
const ROSTER: &str = r#"{"chief":{"name":"Ney","ld":"Blue"},"groups":[{"name":"Guard","commander":"Friant","units":[{"arm":"Light","name":"“Voltigeurs”","cd":"Purple","dd":"Red","grade":"Elite","strength":3},{"arm":"Line"}]}]}"#;

fn roster() -> Value {
    json!({ "Roster": serde_json::from_str::<Value>(ROSTER).unwrap() })
}

#[test]
fn a_roster_becomes_a_picked_army_whose_id_is_the_checksum_of_its_text() {
    let mut old = json!({ "armies": { "south": "Standard", "north": roster() }, "personal": { "names": { "south": "", "north": "Prussian" } } });
    Piquet.options(&mut old);
    let options: Options = read(&old).unwrap();
    assert_eq!((options.armies.north, options.picks.armies.south), (ArmySource::Standard, None));
    let army = options.picks.armies.north.unwrap();
    assert_eq!((army.id.0, &*army.name), (crc32fast::hash(ROSTER.as_bytes()), "Prussian roster"));
    assert_eq!((&*army.commander.name, army.commander.traits.get("bead")), ("Ney", Some("Blue")));
    let group = &army.formations[0];
    assert_eq!((&*group.name, &*group.commander.name), ("Guard", "Friant"));
    let unit = &group.units[0];
    assert_eq!((unit.arm, unit.strength), (TroopType::Light, Some(3)));
    assert_eq!(["combat", "defence"].map(|key| unit.traits.get(key)), [Some("Purple"), Some("Red")]);
}

/// The French have no roster, and the last British group came on late.
fn old_game(phase: Value) -> PiquetGame {
    let officer = json!({ "ld": [5, "Green"] });
    let unit = json!({ "arm": "Cavalry", "cd": [1, "Red"], "dd": [0, "Blue"], "condition": { "lost": 1, "fate": "Routing", "led": true } });
    let group = |whereabouts: Value| json!({ "officer": officer, "whereabouts": whereabouts });
    let combatant = |unit: Value| json!({ "unit": unit, "arm": "Cavalry", "cd": "Red", "dd": "Blue", "condition": {} });
    let pursuit = json!({
        "kind": "Pursuit", "side": "North", "own": combatant(json!([1, 0])), "enemy": combatant(Value::Null),
        "picked": [], "inflicted": 0, "officer": 0, "ld": "Green", "sequel": false,
    });
    let old = json!({
        "options": {},
        "table": { "dice": [], "pieces": [], "river": [], "roads": [], "objectives": [] },
        "armies": {
            "south": { "chief": officer, "unlisted": 9, "groups": [group(json!({ "Delayed": true })), group(json!({ "Marching": ["B1", 2] }))] },
            "north": { "chief": officer, "groups": [
                { "officer": officer, "units": [unit, unit], "whereabouts": { "Deployed": "B4" } },
                { "officer": officer, "units": [unit], "whereabouts": { "Deployed": "C4" }, "came_on": true },
            ] },
        },
        "deal": {},
        "phase": phase,
        "state": { "turn": 3, "amp": { "south": 4, "north": 0 }, "follow_ups": [pursuit] },
        "raised_from": { "south": "Standard", "north": roster() },
    });
    let game: Game = read(&as_variant("Piquet", Piquet.game(old, &[]).unwrap())).unwrap();
    assert_eq!(game.check(), Ok(()));
    let Game::Piquet(game) = game else { unreachable!() };
    *game
}

#[test]
fn an_old_game_keeps_its_groups_its_conditions_and_the_test_that_it_owes() {
    let game = old_game(json!("Playing"));
    let whereabouts = |side: Side| game.armies[side].groups.iter().map(|group| group.whereabouts).collect_vec();
    let french = [Whereabouts::Delayed { tested: true }, Whereabouts::Marching { zone: Zone::B1, march_cards: 2 }];
    assert_eq!(
        (whereabouts(Side::South), whereabouts(Side::North)[1]),
        (french.into(), Whereabouts::Arrived(Zone::C4))
    );
    assert!(game.battle.forces.south.units.iter().all(|unit| unit.strength == 0 && unit.state.is_awaited()));
    let late = UnitId::new(Side::North, 2);
    assert_eq!(game.combatant(late).unwrap().describe(), "2 of 3 UI, line, routing, leader attached");
    assert_eq!(game.owed_test().unwrap().own.unit, Some(late));
    assert_eq!((game.battle.turn, game.battle.points.south), (3, 4));
    let ending = |winner: Value| old_game(json!({ "Over": winner })).battle.outcome.unwrap().ending;
    assert_eq!([json!("South"), Value::Null].map(ending), [Ending::Conceded, Ending::Agreed]);
}

#[test]
fn every_result_of_the_sheet_is_read_back_from_its_words() {
    let options = Options::default();
    let kinds =
        [TestKind::Fire, TestKind::Challenge, TestKind::Melee, TestKind::Pursuit, TestKind::Rally, TestKind::Contact];
    for ((kind, arm), lost) in kinds.into_iter().cartesian_product(ARMS).cartesian_product(0..5) {
        let mut test = CombatTest::new(kind, Side::South);
        for unit in [&mut test.own, &mut test.enemy] {
            unit.condition.lost = lost;
            unit.set_arm(arm);
        }
        for chance in test.chart(&options) {
            let words = chance.verdict.with_advice(&options);
            let found = verdict(kind.name(), &words).unwrap();
            assert_eq!(found.with_advice(&options), words);
        }
    }
    let of_format_1 =
        verdict("Melee", "initiator loses 1 UI, falls back, shaken. A loser that falls back goes one move");
    assert!(matches!(of_format_1, Some(Verdict::Fought { is_won: false, ui: 1, fate: MeleeFate::FallsBack, .. })));
}

/// The events of a page's last entry. The French 1st Line is now the Old Guard, and each bank has 20 AMP.
fn events(entries: &[(Option<Side>, &str, &str, bool)]) -> Vec<Event> {
    let mut game = plain();
    game.battle.forces.south.units[0].name = "Old Guard".into();
    let entry = |&(side, topic, text, notable): &(_, &str, &str, _)| OldEntry {
        side,
        topic: topic.into(),
        text: text.into(),
        notable,
        ..OldEntry::default()
    };
    let page = OldPage { entries: entries.iter().map(entry).collect(), ..OldPage::default() };
    let events = Piquet.read(&Game::Piquet(game.clone().into()), &game.battle, &page, entries.len() - 1);
    events.into_iter().map(|(_, event)| event).collect()
}

#[test]
fn a_shot_of_format_1_finds_its_units_by_either_name_or_is_still_told() {
    let shot = |firer: &str| {
        let topic = format!("Fire, {firer} against 1st Foot Battery");
        events(&[(Some(Side::South), "fire", "firer’s CD", false), (None, &topic, "2 UI lost, silenced", false)])
    };
    let [own, enemy] = [UnitId::new(Side::South, 0), UnitId::new(Side::North, 4)].map(Some);
    let tested = piquet::Event::Tested(Tested {
        side: Side::South,
        own,
        enemy,
        verdict: Verdict::Shot(2, Some(Fate::Silenced)),
    });
    assert_eq!([shot("1st Line"), shot("Old Guard")].map(|events| events[0].as_own()), [Some(tested); 2]);
    let [Event::Described(words), Event::UnitChanged(change, _)] = &shot("Young Guard")[..] else { panic!() };
    assert_eq!(words, "the French Young Guard fires on the British 1st Foot Battery: 2 UI lost, silenced");
    assert_eq!((change.loss(), Fate::of(change.to)), (2, Fate::Silenced));
}

#[test]
fn the_words_of_format_1_give_its_banks_and_its_officers() {
    let said = |text, notable| events(&[(Some(Side::South), "turn 1", text, notable)]);
    assert_eq!(said("pays 2 AMP, leaving 18", false), [Event::Awarded(-2)]);
    assert_eq!(said("takes Chorizo, and 3 AMP with it", true), [Event::Awarded(3), Event::Awarded(-3)]);
    assert_eq!(
        said("army morale is down to 0: no more", true),
        [Event::Awarded(-20), Event::MoraleChanged(Morale::Exhausted)]
    );
    let officers =
        ["Group 2’s officer is killed", "Gilly (Group 2) is killed"].map(|text| said(text, true)[0].as_own());
    assert_eq!(officers, [Some(piquet::Event::OfficerHit(OfficerId::Of(1), Health::Killed)); 2]);
}
