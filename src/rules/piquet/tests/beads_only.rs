//! With no roster, the app neither claims nor changes what only the players can see.

use super::play::{BRITISH, DELAYS, FIRST, FRENCH, dealt, plain};
use super::unit_at;
use crate::rules::piquet::Command::*;
use crate::rules::piquet::{
    self, Bead, Calculator, Card, CombatTest, Forbidden, Health, OfficerId, PiquetGame, TestKind,
};
use crate::rules::scenario::BattleCommand::AdjustScore;
use crate::rules::scenario::{Playable, Scenario};
use crate::testing::dice::ScriptedPlay;

fn beads_only(game: PiquetGame) -> PiquetGame {
    game.play(BeadsOnly { on: true }, dice![])
}

/// The French have the initiative, and British Group 1 is delayed.
fn with_a_delayed_group() -> PiquetGame {
    let game = dealt(&DELAYS[..1], &[]).play(Advance, dice![1, 1, 2]).deployed();
    beads_only(game.play(Advance, dice![]).play(Advance, dice![15, 5]))
}

/// The shot takes 1 UI.
fn fire_at_a_led_unit(game: PiquetGame) -> PiquetGame {
    let mut shot = CombatTest::new(TestKind::Fire, FRENCH);
    shot.enemy.condition.led = true;
    game.play(RollTest(shot.into()), dice![4, 1])
}

fn choices(game: &PiquetGame) -> Vec<String> {
    game.choices().iter().map(|command| game.describe(command)).collect()
}

#[test]
fn the_players_are_asked_which_officer_is_with_a_unit() {
    let game = fire_at_a_led_unit(with_a_delayed_group());
    assert_eq!(game.next(), None);
    let mut expected = vec![
        "Check British Group 2’s officer",
        "Check British Group 3’s officer",
        "Check British Group 4’s officer",
        "Check British C-in-C",
        "Skip the test",
    ];
    assert_eq!(choices(&game), expected);

    let game = game.clone().play(game.choices().remove(1), dice![1, 1]);
    let health: Vec<Health> = game.armies[BRITISH].groups.iter().map(|group| group.officer.health).collect();
    assert_eq!(health, [Health::Fit, Health::Fit, Health::Killed, Health::Fit]);
    expected.remove(1);
    assert_eq!(choices(&fire_at_a_led_unit(game)), expected, "a later check is still owed");
}

#[test]
fn a_dead_officer_is_no_help_against_a_challenge() {
    let game = fire_at_a_led_unit(beads_only(plain()));
    let challenge_after = |dice| game.clone().play(game.choices().remove(0), dice).follow_ups()[0].dice(&game.options);
    assert_eq!([dice![6], dice![1, 1]].map(challenge_after), ["D8 against D6", "D8 against D4"]);
}

#[test]
fn a_rally_and_a_check_begin_by_asking_for_the_officer() {
    let game = with_a_delayed_group();
    let asks = |kind| {
        let calculator = Calculator::new(kind, BRITISH, Some(&game));
        (calculator.picking, calculator.needs_officer)
    };
    assert_eq!(
        [TestKind::Rally, TestKind::Casualty, TestKind::Fire].map(asks),
        [(None, true), (None, true), (None, false)]
    );
    assert_eq!(game.forbids(&CombatTest::new(TestKind::Casualty, BRITISH)), Some(Forbidden::OfficerNotArrived));
}

#[test]
fn an_officers_bead_can_be_made_to_match_the_table_in_play() {
    let officer = OfficerId::Of(1);
    let game = beads_only(plain())
        .play(Edit(piquet::Edit::ChooseLeadership { side: FRENCH, officer, bead: Bead::Blue }), dice![]);
    assert_eq!(game.leadership(FRENCH, officer, "").sides, 12);
}

#[test]
fn failed_army_morale_gives_the_rule_and_changes_no_unit() {
    let mut game = beads_only(plain()).send(AdjustScore(FRENCH, -20));
    game.roster_line_mut(unit_at(FRENCH, FIRST)).unwrap().dd.result = Bead::Red;
    game.state.decks[FRENCH] = vec![Card::ArmyMorale];
    let dice = || dice![4, 4, 1, 1, 9, 1, 1, 1, 9, 1];
    let news = game.news(Advance, dice());
    assert!(
        news.contains("each unit of Group 1 and Group 3 drops a DD bead, and any that was red is removed"),
        "{news}"
    );
    assert!(!game.news_line(Advance, dice()).contains("1st Line"));
    assert_eq!(game.clone().play(Advance, dice()).troops(), game.troops());
}

#[test]
fn the_result_counts_no_losses_that_a_roster_lacks() {
    let broken = |game: PiquetGame| game.play(Stop, dice![]).latest_result().unwrap().figures.remove(2).1;
    assert_eq!(broken(beads_only(plain())).south, "Not counted");
    let hit = RollTest(CombatTest::new(TestKind::Fire, FRENCH).into());
    let back_on_the_roster = broken(beads_only(plain()).play(hit, dice![10, 1]).play(BeadsOnly { on: false }, dice![]));
    assert_eq!([back_on_the_roster.south, back_on_the_roster.north], ["0", "Not counted"]);
}

#[test]
fn a_shot_from_the_ruler_takes_only_the_arms_of_its_counters() {
    let mut game = beads_only(plain());
    game.roster_line_mut(unit_at(FRENCH, FIRST)).unwrap().cd.result = Bead::Purple;
    let shot = game.shot_between(unit_at(FRENCH, FIRST), unit_at(BRITISH, FIRST)).unwrap().test;
    assert_eq!((shot.own.unit, shot.enemy.unit, shot.own.cd), (None, None, Bead::Green));
}
