//! The events that each command records, and Piquet's part in the commands that every system has.

use super::play::{BRITISH, DELAYS, FIRST, FRENCH, dealt, plain};
use super::unit_at;
use crate::rules::battle::{Ending, Morale, Presence};
use crate::rules::journal::{Cause, Correction, Event, Page};
use crate::rules::piquet::Command::{Advance, RollTest, SetCondition};
use crate::rules::piquet::{
    self, Card, Condition, Fate, Health, OfficerId, PiquetGame, Switch, TestKind, Tested, Verdict,
};
use crate::rules::scenario::BattleCommand::{self, AdjustScore, BringOn, Concede, Hold, RestoreLoss, TakeLoss};
use crate::rules::scenario::Scenario;
use crate::rules::side::Sides;
use crate::testing::dice::ScriptedPlay;
use itertools::Itertools;

fn events(page: &Page) -> Vec<Event> {
    page.events().cloned().collect()
}

fn refusal(game: &PiquetGame, command: BattleCommand) -> String {
    command.check(game).unwrap_err().to_string()
}

#[test]
fn a_test_is_recorded_after_any_correction_and_before_what_it_does() {
    let game = plain();
    let mut shot = game.between(TestKind::Fire, FRENCH, FIRST, FIRST);
    shot.enemy.condition.lost = 3;
    let events = events(&game.tap(RollTest(shot.into()), dice![4, 1]).1);
    let [
        Event::UnitChanged(marked, Cause::Marked),
        test,
        Event::UnitChanged(hit, Cause::Explained),
        Event::Awarded(-1),
    ] = &events[..]
    else {
        panic!("{events:?}")
    };
    let [own, enemy] = [FRENCH, BRITISH].map(|side| Some(unit_at(side, FIRST)));
    let verdict = Verdict::Shot(1, Some(Fate::Routing));
    assert_eq!(test.as_own(), Some(piquet::Event::Tested(Tested { side: FRENCH, own, enemy, verdict })));
    assert_eq!((marked.loss(), hit.loss(), Fate::of(hit.to)), (3, 1, Fate::Routing));
}

#[test]
fn a_leaders_check_is_for_the_officer_of_the_units_own_group() {
    let game = plain().with(BRITISH, (2, 1), |it| it.led = true);
    let game = game.tap(RollTest(game.between(TestKind::Fire, FRENCH, FIRST, (2, 1)).into()), dice![1, 1]).0;
    let (_, page) = game.tap(RollTest(game.owed_test().unwrap().into()), dice![1, 1]);
    let last = page.events().filter_map(Event::as_own::<piquet::Event>).last();
    assert_eq!(last, Some(piquet::Event::OfficerHit(OfficerId::Of(2), Health::Killed)));
}

#[test]
fn a_unit_of_the_wrong_side_cannot_make_a_test() {
    let game = plain();
    let mut shot = game.between(TestKind::Fire, FRENCH, FIRST, FIRST);
    shot.own = shot.enemy;
    assert!(game.forbids(&shot).is_some());
}

#[test]
fn a_condition_that_is_put_right_is_a_correction() {
    let game = plain().with(FRENCH, FIRST, |it| it.lost = 2);
    let (_, page) = game.tap(SetCondition { unit: unit_at(FRENCH, FIRST), condition: Condition::default() }, dice![]);
    assert!(matches!(events(&page)[..], [Event::Corrected(Correction::Unit(_))]));
}

#[test]
fn morale_changes_as_a_bank_empties_and_fills_again() {
    let (empty, page) = plain().tap(AdjustScore(BRITISH, -20), dice![]);
    assert_eq!(events(&page).last(), Some(&Event::MoraleChanged(Morale::Exhausted)));
    assert_eq!(Sides::each(|side| empty.morale(&empty.battle, side)), Sides::new(Morale::Steady, Morale::Exhausted));
    assert_eq!(refusal(&empty, AdjustScore(BRITISH, -1)), "A bank never goes below zero.");
    let (refilled, page) = empty.tap(Hold(0.into(), Some(BRITISH)), dice![]);
    assert_eq!(events(&page).last(), Some(&Event::MoraleChanged(refilled.morale(&refilled.battle, BRITISH))));
    assert_eq!(refilled.morale(&refilled.battle, BRITISH), Morale::Steady);
}

#[test]
fn a_unit_survives_at_no_ui_and_the_last_loss_of_all_ends_the_game() {
    let mut game = plain();
    game.cut_down(BRITISH, 1, 1);
    let id = unit_at(BRITISH, FIRST);
    let game = (0..4).fold(game, |game, _| game.send(TakeLoss(id)));
    assert_eq!(game.battle.unit(id).unwrap().state.presence, Presence::OnTable);
    assert_eq!(game.news_line(RestoreLoss(id), dice![]), "British, 1st Line: marked as 1 of 4 UI, line.");
    assert_eq!(
        game.send(TakeLoss(id)).battle.outcome.map(|it| (it.winner, it.ending)),
        Some((Some(FRENCH), Ending::Broken))
    );
}

#[test]
fn a_group_comes_on_only_by_its_cards_and_an_objective_is_never_given_up() {
    let game = dealt(&[], &DELAYS[..1]).play(Advance, dice![1, 1, 2]).deployed().play(Advance, dice![]);
    assert!(refusal(&game, BringOn(unit_at(FRENCH, FIRST), None)).starts_with("A delayed group arrives"));
    assert!(refusal(&game.send(Hold(0.into(), Some(FRENCH))), Hold(0.into(), None)).starts_with("An objective stays"));
}

#[test]
fn a_concession_settles_the_objectives_under_that_house_rule() {
    let mut game = plain();
    game.options.switches.push(Switch::SettleAtEnd);
    let worth = i32::from(game.battle.ground().objectives[0].value);
    let game = game.send(Hold(0.into(), Some(FRENCH))).send(Concede(FRENCH));
    assert_eq!(
        (game.battle.points, game.status().as_str()),
        (Sides::new(20 + worth, 20 - worth), "British victory on turn 1")
    );
}

#[test]
fn a_card_that_is_turned_is_an_open_event_though_its_draw_is_secret() {
    let (_, page) = plain().tap(Advance, dice![1]);
    let entries = page.entries.iter().map(|entry| (entry.secret, entry.event.as_ref().and_then(Event::as_own)));
    assert_eq!(entries.collect_vec(), [(true, None), (false, Some(piquet::Event::CardTurned(Card::March)))]);
}
