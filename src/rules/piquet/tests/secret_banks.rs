//! The house rule that keeps each bank of AMP from the enemy.

use super::play::{BRITISH, FIRST, FRENCH, dealt, under_way};
use crate::rules::dice::{Stage, Umpire};
use crate::rules::journal::Event;
use crate::rules::options::SystemOptions;
use crate::rules::piquet::Command::*;
use crate::rules::piquet::{Options, PiquetGame, Switch, TestKind};
use crate::rules::scenario::BattleCommand::AdjustScore;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Sides;
use crate::testing::dice::ScriptedPlay;

/// Each bank has 20 AMP.
fn with_secret_banks() -> PiquetGame {
    let mut game = dealt(&[], &[]);
    game.options.switches.push(Switch::SecretBanks);
    under_way(game)
}

#[test]
fn the_news_tells_what_a_side_pays_and_not_what_it_has_left() {
    let game = with_secret_banks();
    let shot = RollTest(game.between(TestKind::Fire, FRENCH, FIRST, FIRST).into());
    assert!(game.news_line(shot.clone(), dice![7, 1]).ends_with("The British side pays 2 AMP."));
    let (game, page) = game.tap(shot, dice![7, 1]);
    let payments = page.entries.iter().filter(|entry| matches!(entry.event, Some(Event::Awarded(_))));
    assert!(payments.map(|entry| (entry.side, entry.secret)).eq([(Some(BRITISH), true)]));
    assert_eq!(game.own_secrets(BRITISH)[1].heading, "18 AMP in the bank");
}

#[test]
fn a_bank_is_no_secret_once_it_is_empty_or_the_game_is_over() {
    let game = with_secret_banks().send(AdjustScore(BRITISH, -20));
    assert!(game.hides_bank(FRENCH) && !game.hides_bank(BRITISH));
    assert_eq!(game.known_to(Some(FRENCH)).battle.points, game.battle.points);
    assert_eq!(game.known_to(None).battle.points, Sides::new(1, 0));
    assert!(!game.play(Stop, dice![]).hides_bank(FRENCH));
}

#[test]
fn the_rule_is_settled_once_play_begins_and_rules_out_open_hands() {
    let mut dice = dice![];
    let refusal = with_secret_banks().change_options(Options::default(), &mut Umpire::new(&mut dice, Stage::Play));
    assert_eq!(refusal.unwrap_err().to_string(), "Play has begun, so whether the banks are secret is settled.");
    let mut options = Options { switches: vec![Switch::OpenHands], ..Options::default() };
    options.set_switches(vec![Switch::OpenHands, Switch::SecretBanks]);
    assert_eq!(options.switches, [Switch::SecretBanks]);
    options.switches.push(Switch::OpenHands);
    assert!(options.keeps_secrets(), "a file may have both");
}
