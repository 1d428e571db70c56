//! What the sheet asks is offered at its moment, and only then.

use super::play::{BRITISH, DELAYS, FIRST, FRENCH, ZONES_1, dealt, plain};
use super::{Place, unit_at};
use crate::report::Wording;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::journal::PageKind;
use crate::rules::piquet::Command::*;
use crate::rules::piquet::combat::Outcome;
use crate::rules::piquet::table::Zone;
use crate::rules::piquet::{
    Bead, Card, CombatTest, Condition, Fate, Forbidden, Formation, Health, Modifier, OfficerId, Options, PiquetGame,
    Switch, TestKind,
};
use crate::rules::scenario::BattleCommand::{AdjustScore, Hold};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;
use crate::testing::dice::{Script, ScriptedPlay, assert_chance};

const CAVALRY: Place = (3, 0);

impl PiquetGame {
    fn on_offer(&self) -> Vec<String> {
        self.follow_ups().iter().map(|test| format!("{}: {}", test.invitation(), self.parties(test))).collect()
    }
}

/// The French 1st Line has taken 1 UI from the British.
fn after_a_shot() -> PiquetGame {
    plain().play(RollTest(plain().between(TestKind::Fire, FRENCH, FIRST, FIRST).into()), dice![4, 1])
}

fn after_a_cavalry_charge() -> PiquetGame {
    let game = plain().turn(Card::Melee, &[]);
    game.clone().play(RollTest(game.between(TestKind::Melee, FRENCH, CAVALRY, FIRST).into()), dice![3, 1])
}

/// What a calculator with no game says, and what it offers next.
fn alone(test: CombatTest, options: &Options, mut dice: Script) -> (String, Vec<CombatTest>) {
    let mut umpire = Umpire::new(&mut dice, Stage::Play);
    let follow_ups = test.roll_alone(options, &mut umpire).unwrap().follow_ups;
    (Wording::of_names(Sides::default()).news(&umpire.into_entries()).text, follow_ups)
}

#[test]
fn a_challenge_and_return_fire_last_until_anything_else_is_done() {
    let game = after_a_shot();
    assert_eq!(
        game.on_offer(),
        ["Challenge (1 AMP): French 1st Line against 1st Line", "Return fire: British 1st Line against 1st Line"]
    );
    let other_shot = RollTest(game.between(TestKind::Fire, FRENCH, (0, 1), CAVALRY).into());
    assert_eq!(game.clone().send(Hold(ObjectiveId::new(0), Some(FRENCH))).on_offer(), [""; 0]);
    for (command, dice) in [(SpendIp, dice![]), (Pass, dice![]), (Advance, dice![1]), (other_shot, dice![1, 6])] {
        assert_eq!(game.clone().play(command, dice).on_offer(), [""; 0]);
    }
    assert_eq!(game.clone().play(AdjustIp { side: FRENCH, change: 1 }, dice![]).on_offer(), game.on_offer());
}

#[test]
fn only_the_unit_that_was_just_hurt_by_fire_is_challenged() {
    let (game, mut challenge) = (after_a_shot(), after_a_shot().follow_ups().remove(0));
    assert_eq!((game.forbids(&challenge), plain().forbids(&challenge)), (None, Some(Forbidden::NoShotToFollow)));
    challenge.enemy = game.combatant(unit_at(BRITISH, (0, 1))).unwrap();
    assert_eq!(game.forbids(&challenge), Some(Forbidden::NoShotToFollow));
}

#[test]
fn after_return_fire_each_challenge_says_whose_it_is() {
    let game = after_a_shot().play(RollTest(after_a_shot().follow_ups().remove(1).into()), dice![4, 1]);
    assert_eq!(
        game.on_offer(),
        ["Challenge (1 AMP): French 1st Line against 1st Line", "Challenge (1 AMP): British 1st Line against 1st Line"]
    );
}

#[test]
fn a_pursuit_is_the_main_action_until_it_is_rolled_or_skipped() {
    let game = after_a_cavalry_charge().play(SpendIp, dice![]);
    assert_eq!(
        (game.describe(&game.next().unwrap()).as_str(), game.choices()),
        ("Test for pursuit: French 1st Cavalry", vec![SkipTest])
    );
    assert_eq!(game.describe(&SkipTest), "Skip “Test for pursuit: French 1st Cavalry”");
    assert!(game.must_wait(TestKind::Fire) && !game.must_wait(TestKind::Pursuit) && !plain().must_wait(TestKind::Fire));
    assert_eq!(game.refusal(Advance), "A test is still owed. Roll it or skip it first.");
    assert_eq!(game.forbids(&CombatTest::new(TestKind::Fire, FRENCH)), Some(Forbidden::TestOwed));
    assert_eq!(game.news(SkipTest, dice![]), "French: skips the test “Pursuit, 1st Cavalry”\n");
    let gone = SetCondition {
        unit: unit_at(FRENCH, CAVALRY),
        condition: Condition { fate: Fate::Gone, ..Condition::default() },
    };
    for (command, dice) in [(game.next().unwrap(), dice![6, 1]), (SkipTest, dice![]), (gone, dice![])] {
        assert_eq!(game.clone().play(command, dice).next(), Some(Advance));
    }
}

#[test]
fn a_routing_unit_is_charged_without_a_card_and_routs_on() {
    let game = plain().turn(Card::March, &[]).with(BRITISH, FIRST, |it| it.fate = Fate::Routing);
    let charge = RollTest(game.between(TestKind::Melee, FRENCH, FIRST, FIRST).into());
    assert!(game.news_line(charge, dice![4, 1]).contains("defender loses 1 UI, routed"));
}

#[test]
fn a_target_in_a_town_starts_with_hard_cover() {
    let mut shot = CombatTest::new(TestKind::Fire, FRENCH);
    shot.enemy.condition.formation = Some(Formation::Town);
    assert_eq!(shot.dice(&Options::default()), "D8 against D6");
    shot.toggle(Modifier::NoCover);
    assert_eq!(shot.dice(&Options::default()), "D12 against D6");
}

#[test]
fn an_officer_joins_one_unit_for_1_ip_on_a_leadership_card() {
    let join = |index| Attach { unit: unit_at(FRENCH, (0, index)), led: true };
    assert!(plain().turn(Card::March, &[]).refusal(join(0)).ends_with("on his own Leadership card."));
    let game = plain().turn(Card::Leadership, &[]).play(join(0), dice![]);
    assert_eq!(
        (game.ip(), game.refusal(join(1)).as_str()),
        ([8, 0], "He is with 1st Line, and has to leave it first.")
    );
    let before_play = dealt(&[], &[]).play(join(0), dice![]).play(join(1), dice![]);
    assert_eq!(
        [FIRST, (0, 1)].map(|place| before_play.combatant(unit_at(FRENCH, place)).unwrap().condition.led),
        [false, true]
    );
}

#[test]
fn a_bank_that_a_capture_empties_is_announced() {
    let game = plain().send(AdjustScore(BRITISH, -19));
    let news = game.news_line(Hold(ObjectiveId::new(0), Some(FRENCH)), dice![]);
    assert!(news.contains("1 AMP with it. British: army morale is down to 0"), "{news}");
}

#[test]
fn a_black_objective_says_how_many_amp_it_moves() {
    let game = plain();
    let (id, black) =
        game.battle.ground().objectives.iter_enumerated().find(|(_, it)| it.home == Some(BRITISH)).unwrap();
    let moved = game.clone().send(Hold(id, Some(FRENCH))).battle.points.south - 20;
    assert!(game.stakes(black).ends_with(&format!("so {moved} AMP change hands.")));
    assert!(game.objective_label(id).unwrap().ends_with(&format!("worth {} (moves {moved} AMP)", black.value)));
}

#[test]
fn a_state_that_is_changed_in_the_calculator_is_marked_as_a_correction() {
    let (game, mut shot) = (plain(), plain().between(TestKind::Fire, FRENCH, FIRST, FIRST));
    shot.own.condition.formation = Some(Formation::AttackColumn);
    assert_eq!(game.page_kind(&RollTest(shot.clone().into())), PageKind::Played);
    shot.enemy.condition.lost = 2;
    assert_eq!(game.page_kind(&RollTest(shot.clone().into())), PageKind::Edited);
    let news = game.news(RollTest(shot.into()), dice![1, 1]);
    assert!(news.contains("British, 1st Line: corrected by hand, before the roll, to 2 of 4 UI"), "{news}");
}

#[test]
fn an_officer_who_is_moved_in_the_calculator_is_said_to_have_left_his_unit() {
    let (second, led) = ((0, 1), Condition { led: true, ..Condition::default() });
    let game = plain().play(SetCondition { unit: unit_at(BRITISH, second), condition: led }, dice![]);
    let mut shot = game.between(TestKind::Fire, FRENCH, FIRST, FIRST);
    shot.enemy.condition.led = true;
    let news = game.news(RollTest(shot.into()), dice![1, 1]);
    assert!(news.ends_with("leader attached, so he is no longer with 2nd Line\n"), "{news}");
}

#[test]
fn a_unit_on_no_roster_is_called_by_its_arm() {
    let news = plain().news(RollTest(CombatTest::new(TestKind::Fire, FRENCH).into()), dice![1, 1]);
    assert!(!news.contains("battalion"));
    let mut shot = CombatTest::new(TestKind::Fire, FRENCH);
    shot.enemy.condition.lost = 3;
    assert!(plain().news(RollTest(shot.into()), dice![4, 1]).contains("a line battalion routs"));
}

#[test]
fn only_the_enemys_corner_has_a_question_to_answer() {
    let game = dealt(&[ZONES_1], &[]).play(Advance, dice![]);
    let asked: Vec<Zone> = Zone::ALL.into_iter().filter(|&zone| game.question_about(zone).is_some()).collect();
    assert_eq!(asked, [Zone::A4, Zone::D4]);
}

#[test]
fn no_officer_is_changed_after_the_end() {
    let command = SetHealth { side: FRENCH, officer: OfficerId::Chief, health: Health::Killed };
    assert_eq!(plain().play(Stop, dice![]).refusal(command), "The game is over.");
}

#[test]
fn a_delay_tells_its_side_to_add_the_card() {
    let news = dealt(&[], &DELAYS[..1]).news(Advance, dice![1, 1, 2]);
    assert!(news.contains("French, set-up: Group 1 is delayed, so add a Delay card"), "{news}");
}

#[test]
fn army_morale_a_lull_and_a_blunder_have_calculators() {
    let (options, test) = (Options::default(), |kind| CombatTest::new(kind, FRENCH));
    let (news, groups) = alone(test(TestKind::ArmyMorale), &options, dice![4, 4]);
    assert_eq!(news, "Army Morale: the C-in-C fails. Each command group now tests.");
    assert!(alone(groups[0].clone(), &options, dice![1, 2]).0.contains("drops a DD bead"));
    assert_eq!(alone(test(TestKind::Blunder), &options, dice![5, 4]).0, "Blunder: passes.");
    let lull = CombatTest { enemy_ld: Bead::Blue, ..test(TestKind::Lull) };
    assert!(alone(lull, &options, dice![2, 12]).0.starts_with("Lull: the enemy steals 10 IP."));
    // A D10 beats a D8 in 44 ways of 80, and another D10 in 45 of 100.
    assert_chance(test(TestKind::Blunder).brief_chart(&options)[1].1, (44, 80));
    assert_chance(test(TestKind::Lull).brief_chart(&options)[1].1, (45, 100));
    assert_eq!(plain().forbids(&test(TestKind::Lull)), Some(Forbidden::OnItsCard));
}

#[test]
fn with_no_game_a_follow_up_leaves_the_others_and_a_fresh_test_ends_them() {
    let fresh = |kind| CombatTest::new(kind, FRENCH);
    let [challenge, return_fire, group] = [TestKind::Challenge, TestKind::Fire, TestKind::ArmyMorale]
        .map(|kind| CombatTest { is_follow_up: true, ..fresh(kind) });
    let offered = [challenge.clone(), return_fire.clone()];
    let left = |test: &CombatTest, offered: &[CombatTest], outcome| {
        test.still_on_offer(offered, test.result(outcome)).iter().map(|it| it.kind).collect::<Vec<_>>()
    };
    assert_eq!(left(&challenge, &offered, Outcome::Challenged(0)), [TestKind::Fire]);
    assert_eq!(left(&fresh(TestKind::Fire), &offered, Outcome::Hit(1)), [TestKind::Challenge]);
    let groups = [group.clone()];
    assert_eq!(left(&group, &groups, Outcome::Led(true)), [TestKind::ArmyMorale]);
    assert_eq!(left(&fresh(TestKind::ArmyMorale), &groups, Outcome::Led(true)), []);
}

#[test]
fn with_no_game_a_melee_of_two_led_units_has_a_check_for_each_officer() {
    let mut melee = CombatTest::new(TestKind::Melee, FRENCH);
    melee.own.condition.led = true;
    melee.enemy.condition.led = true;
    let (_, checks) = alone(melee.clone(), &Options::default(), dice![12, 2]);
    let labels =
        |checks: &[CombatTest]| checks.iter().map(|it| (it.invitation_after(&melee), it.inflicted)).collect::<Vec<_>>();
    let defenders = ("Check the defender’s officer".to_owned(), 3);
    assert_eq!(labels(&checks), [defenders.clone(), ("Check the initiator’s officer".to_owned(), 0)]);
    assert_eq!(labels(&checks[1].still_on_offer(&checks, checks[1].result(Outcome::Killed))), [defenders]);
}

#[test]
fn with_no_game_a_dead_officer_is_no_help_against_a_challenge() {
    let mut shot = CombatTest::new(TestKind::Fire, FRENCH);
    shot.enemy.condition.led = true;
    let options = Options::default();
    let (_, offered) = alone(shot, &options, dice![4, 1]);
    let challenge_after = |outcome| offered[1].still_on_offer(&offered, offered[1].result(outcome))[0].dice(&options);
    assert_eq!([Outcome::Unhurt, Outcome::Killed].map(challenge_after), ["D8 against D6", "D8 against D4"]);
}

#[test]
fn return_fire_is_at_the_range_of_the_shot() {
    use Modifier::*;
    let reply = |firer, range, target| {
        let shot = CombatTest { picked: vec![range], ..plain().between(TestKind::Fire, FRENCH, firer, target) };
        plain().play(RollTest(shot.into()), dice![1, 6]).follow_ups().first().map(|reply| reply.answers()[0])
    };
    let (french_guns, british_guns) = ((0, 5), (0, 4));
    assert_eq!(reply(FIRST, Under4, FIRST), Some(Under4));
    assert_eq!(reply(FIRST, Within12, british_guns), Some(Canister));
    assert_eq!(reply(french_guns, Within48, british_guns), Some(Within48));
    assert_eq!(reply(french_guns, Under36, FIRST), None, "muskets do not reach so far");
}

#[test]
fn the_news_of_a_blunder_names_every_group_that_failed() {
    let game = plain().turn(Card::Blunder, &[]);
    let march = game.state.decks[FRENCH].iter().position(|&card| card == Card::March).unwrap() as u32 + 1;
    let news = |dice: [u32; 8]| game.news_line(Advance, Script::new(&[&[march][..], &dice].concat()));
    let failed = "The French side turns March. French, Blunder: Group 1 and Group 3 cannot use this card.";
    assert_eq!(news([1, 8, 9, 1, 1, 8, 9, 1]), failed);
    assert!(news([9, 1, 9, 1, 9, 1, 9, 1]).ends_with("every group can use this card."));
}

#[test]
fn a_unit_that_is_marked_as_gone_is_named_and_frees_its_officer() {
    let condition = Condition { fate: Fate::Gone, led: true, ..Condition::default() };
    let command = SetCondition { unit: unit_at(FRENCH, FIRST), condition };
    let game = plain().turn(Card::Leadership, &[]);
    assert_eq!(game.news_line(command.clone(), dice![]), "French, 1st Line: marked as gone.");
    game.play(command, dice![]).play(Attach { unit: unit_at(FRENCH, (0, 1)), led: true }, dice![]);
}

#[test]
fn the_order_of_battle_marks_a_delayed_group_once_the_card_is_played() {
    let heading = |game: &PiquetGame| game.order_of_battle(FRENCH).remove(1).heading;
    let game = dealt(&[], &DELAYS[..1]);
    assert_eq!(heading(&game), "Group 1: LD green");
    assert_eq!(heading(&game.play(Advance, dice![1, 1, 2])), "Group 1: LD green, delayed");
}

#[test]
fn with_no_game_a_death_shows_its_cost_and_cavalry_can_be_british() {
    let check = CombatTest { officer: OfficerId::Chief, ..CombatTest::new(TestKind::Casualty, FRENCH) };
    assert!(alone(check, &Options::default(), dice![1, 1]).0.ends_with("The officer’s army loses 3 AMP."));
    let (options, mut pursuit) = (
        Options { switches: vec![Switch::BritishPursuit], ..Options::default() },
        CombatTest::new(TestKind::Pursuit, FRENCH),
    );
    assert_eq!(pursuit.side_cell(&Options::default()), None);
    pursuit.adjust(pursuit.side_cell(&options).unwrap().adjustment);
    assert_eq!(pursuit.dice(&options), "D4 against D8");
}
