//! Old encounters, written out by hand.

use super::ThreeTable;
use crate::rules::battle::UnitId;
use crate::rules::journal::{Cause, Event};
use crate::rules::scenario::{BattleCommand, Named, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, System, play};
use crate::rules::three_table::{Phase, Sector, ThreeTableGame};
use crate::save::migrations::json::read;
use crate::save::migrations::old_journal::{OldCounter, OldEntry, OldPage};
use crate::save::migrations::systems::OldSystem;
use serde_json::{Value, json};

/// The Centre is conceded, its French guns have gone west, and the West battle is being scored.
fn old_encounter() -> Value {
    let commander = json!({ "die": 3, "temperament": "Average" });
    let division = json!({ "dice": [5, 1], "commander": commander, "formations": [
        { "troops": "Infantry" }, { "troops": "LightCavalry" }, { "troops": "FootBattery" }, { "troops": "HorseBattery" }
    ] });
    let table = json!({
        "divisions": { "south": division, "north": division },
        "terrain": [
            { "zone": 1, "feature": "GentleHill", "dice": [3], "patch": [12, 12, 14, 10, 0] },
            { "zone": 2, "feature": "LargeHill", "dice": [4], "patch": [36, 12, 18, 14, 0], "objective": true }
        ],
        "laid_by": "South", "laying_dice": { "south": 2, "north": 1 }
    });
    let mut old = json!({
        "options": {}, "corps_commanders": { "south": commander, "north": commander },
        "west": table, "centre": table, "east": table, "second": [1, "West"],
        "battles": [
            { "field": "Centre", "first": "South", "turn": 5, "phase": { "Decided": "North" }, "reinforced": true },
            { "field": "West", "first": "North", "turn": 9, "phase": "Reckoning", "reinforced": true,
              "held": { "south": [1], "north": [] }, "adjustment": { "south": 0, "north": -3 },
              "frozen": { "south": [["South", "West", 0], 2], "north": null } }
        ],
        "positions": [[1, ["South", 1003, 0], [100, 200, 2, true]]]
    });
    let centre = &mut old["centre"]["divisions"]["south"]["formations"];
    centre[2] = json!({ "troops": "FootBattery", "sent_to": "West", "lost": [0], "names": ["Drouot"] });
    centre[3]["sent_to"] = "West".into();
    old
}

fn encounter() -> ThreeTableGame {
    read(&ThreeTable.game(old_encounter(), &[]).unwrap()).unwrap()
}

#[test]
fn an_old_encounter_keeps_its_troops_scores_and_results() {
    let game = encounter();
    assert_eq!(Game::ThreeTable(game.clone().into()).check(), Ok(()));
    assert_eq!((game.phase(), game.scores(game.battle())), (Some(Phase::Scoring), Sides::new(2, -2)));
    assert_eq!(game.verdict(&game.table(Sector::Centre).battle), "Austrian victory by concession");
    assert_eq!(game.full_name(game.frozen(Side::South).unwrap()), "1st Brigade, 3rd Battalion");
    let [.., foot, horse] = &game.battle().forces.south.units[..] else { panic!() };
    assert_eq!([foot, horse].map(|unit| game.full_name(unit.id)), ["Centre Drouot", "Centre Horse Battery"]);
    assert!(foot.state.is_lost() && horse.came_on && horse.stand.is_some() && foot.stand.is_none());
    let counter = OldCounter { side: Side::South, group: 1003, unit: 0 };
    let whole = Game::ThreeTable(game.clone().into());
    assert_eq!(ThreeTable.unit_id_in_game(&whole, game.battle(), counter), Some(horse.id));
}

#[test]
fn a_waiting_concession_or_change_of_turn_is_a_shared_command() {
    let game = Game::Empty(System::ThreeTable);
    let command = |old: Value| read::<Command>(&ThreeTable.command(old, &game).unwrap()).unwrap();
    assert_eq!(command(json!({ "Concede": "North" })), BattleCommand::Concede(Side::North).into());
    for turn in [json!(4), json!([4]), json!({ "turn": 4 })] {
        assert_eq!(command(json!({ "SetTurn": turn })), BattleCommand::SetTurn(4).into());
    }
}

#[test]
fn a_loss_is_read_under_a_units_present_or_usual_name() {
    let rename = BattleCommand::Rename(Named::Formation(Side::South, Sector::West.into(), 0), "Friant".into());
    let (game, _) = play(&Game::ThreeTable(encounter().into()), &rename.into(), &mut dice![]).unwrap();
    let events = |text: &str| {
        let entry = OldEntry { side: Some(Side::South), text: text.into(), notable: true, ..OldEntry::default() };
        ThreeTable.read(&game, game.battle().unwrap(), &OldPage { entries: vec![entry], ..OldPage::default() }, 0)
    };
    for text in ["Friant, 2nd Battalion is lost", "1st Brigade, 2nd Battalion is lost"] {
        let [(_, Event::UnitChanged(change, Cause::Marked))] = events(text)[..] else { panic!("{text}") };
        assert!(change.is_fatal() && change.unit == UnitId::new(Side::South, UnitId::PER_FORCE + 1));
    }
    assert_eq!(events("Old Guard is lost"), [(None, Event::Described("the French Old Guard is lost".into()))]);
}
