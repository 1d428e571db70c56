//! Old games and old words that the fixtures do not have.

use super::BelleEpoque;
use crate::rules::battle::{Ending, UnitId};
use crate::rules::journal::{Cause, Correction, Event};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::migrations::json::{as_variant, read};
use crate::save::migrations::old_journal::{OldEntry, OldPage};
use crate::save::migrations::systems::OldSystem;
use serde_json::{Value, json};

/// Each side has an infantry unit on the board, one that has come on, and a general.
fn old_game(earlier: Value, phase: Value) -> Value {
    let force = |row: u8| {
        json!({"dice": [1, 1, 1, 1], "orders": {}, "units": [
            {"arm": "Infantry", "sp": 4, "post": {"MainLine": [2, row]}, "lost": 1, "name": "Zouaves"},
            {"arm": "Elite", "sp": 4, "post": "Arrived"},
            {"arm": "General", "sp": 6, "post": {"MainLine": [3, row]}},
        ]})
    };
    json!({
        "options": {"series": true},
        "board": {"files": 8, "tiles": []},
        "attacker": [1, "South"],
        "forces": {"south": force(7), "north": force(0)},
        "phase": phase,
        "earlier": earlier,
    })
}

/// The third battle of a series, whose second was kept and whose first was not.
fn series() -> Game {
    let fought = [json!({"Over": "South"}), json!({"Over": "North"})].map(|phase| old_game(json!([null]), phase));
    let turn = json!({"Turn": {"number": 4, "side": "North", "card": 1, "touched": [2]}});
    let new = BelleEpoque.game(old_game(json!([null, "North"]), turn), &fought).unwrap();
    read(&as_variant("BelleEpoque", new)).unwrap()
}

fn events(battle: usize, title: &str, text: &str, notable: bool) -> Vec<Event> {
    let game = series();
    let entry = OldEntry { side: Some(Side::South), text: text.into(), notable, ..OldEntry::default() };
    let page = OldPage { title: title.into(), entries: vec![entry], ..OldPage::default() };
    let read = BelleEpoque.read(&game, game.scenario().unwrap().battles()[battle], &page, 0);
    read.into_iter().map(|(_, event)| event).collect()
}

#[test]
fn a_series_has_each_earlier_battle_whether_or_not_it_was_kept() {
    let game = series();
    assert_eq!(game.check(), Ok(()));
    assert_eq!(game.status(), "Battle 3 of 3: British turn 4");
    let battles = game.scenario().unwrap().battles();
    assert_eq!(battles.iter().map(|battle| battle.units().count()).collect::<Vec<_>>(), [0, 6, 6]);
    assert_eq!(battles.iter().map(|battle| battle.winner()).collect::<Vec<_>>(), [None, Some(Side::North), None]);
    assert_eq!(battles[1].outcome.unwrap().ending, Ending::Conceded);
    assert!(battles[2].unit(UnitId::new(Side::South, 2001)).unwrap().came_on);
}

#[test]
fn a_loss_is_read_by_a_units_present_or_usual_name_and_giving_it_back_is_a_correction() {
    for name in ["Zouaves", "1st Infantry"] {
        let loss = events(2, "Take 1 SP from French", &format!("{name} has 3 SP of 4"), false);
        assert!(matches!(loss[..], [Event::UnitChanged(change, Cause::Marked)] if change.loss() == 1));
    }
    let gain = events(2, "Give 1 SP to French Zouaves", "Zouaves has 4 SP of 4", false);
    assert!(matches!(gain[..], [Event::Corrected(Correction::Unit(change))] if change.loss() == -1));
}

#[test]
fn a_battle_that_was_not_kept_is_described() {
    let described = |words: &str| [Event::Described(words.into())];
    assert_eq!(events(0, "Take 1 SP", "General has 5 SP of 6", false), described("the French General loses 1 SP"));
    assert_eq!(
        events(0, "", "1st Infantry comes on at the west edge, in its own half", true),
        described("the French 1st Infantry comes on from the west flank")
    );
    assert_eq!(events(0, "", "the army is broken", true), described("the French army has lost too much, and breaks"));
}
