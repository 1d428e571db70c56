//! How a battle ends, and what is left of the corps.

use super::*;
use crate::testing::survivors::Survivors;

#[test]
fn turn_10_needs_more_than_the_losses_and_there_is_no_turn_11() {
    let austrians: Vec<(usize, usize)> = (0..9).map(|unit| (unit / 3, unit % 3)).collect();
    for (lost, odds) in [(4, (5, 6)), (7, (5, 12)), (12, (0, 1))] {
        let game =
            encounter().at_end_of(9).lose(FRENCH, &[(0, 0), (0, 1), (0, 2)]).lose(AUSTRIAN, &austrians[..lost - 3]);
        let played = chance(|umpire| {
            let mut game = game.clone();
            game.apply(&Advance, umpire).map(|()| game.battle().turn == 10)
        });
        assert_chance(played, odds);
        assert_chance(game.chance_of_extra_turn() as f64 / 36.0, odds);
    }
    assert_eq!(encounter().at_end_of(10).play(Advance, dice![]).phase_now(), Phase::Scoring);
}

#[test]
fn objectives_score_two_units_one_and_a_battle_can_be_drawn() {
    let game = encounter()
        .at_end_of(10)
        .lose(FRENCH, &[(0, 0), (2, 0)])
        .play(Hold(ObjectiveId::new(0), Some(AUSTRIAN)), dice![]);
    assert_eq!(game.scores(game.battle()), Sides::new(0, 4));
    assert_eq!(game.refusal(Hold(ObjectiveId::new(2), Some(FRENCH))), "There is no such objective.");
    let game =
        game.play(Advance, dice![]).play(Hold(ObjectiveId::new(0), Some(FRENCH)), dice![]).play(Advance, dice![4]);
    assert_eq!((game.verdict(game.battle()).as_str(), game.upcoming()), ("A draw, 2–2", Some(East)));
}

#[test]
fn most_battles_take_the_encounter_and_the_third_is_offered_at_two_to_none() {
    let two_up = encounter().at_end_of(1).on_to_the_west().at_end_of(1).play(Concede(AUSTRIAN), dice![]);
    assert_eq!(
        (two_up.describe(&Advance).as_str(), two_up.choices()),
        ("Start the East battle", vec![DeclineThirdBattle])
    );
    assert_eq!(two_up.clone().play(DeclineThirdBattle, dice![]).status(), "French victory, 2–0 in battles");
    assert_eq!(two_up.at_end_of(1).play(Concede(FRENCH), dice![]).status(), "French victory, 2–1 in battles");
    let level = encounter().at_end_of(1).on_to_the_west().at_end_of(1).play(Concede(FRENCH), dice![]);
    let level = level.at_end_of(10).play(Advance, dice![]).play(Advance, dice![]);
    assert_eq!((level.status().as_str(), level.next()), ("A drawn encounter, 1–1 in battles", None));
}

#[test]
fn a_concession_is_told_as_one_whatever_the_score() {
    let game = encounter().at_end_of(1).lose(FRENCH, &[(0, 0)]).play(Concede(FRENCH), dice![1]);
    assert_eq!(game.verdict(game.battle()), "Austrian victory by concession");
}

#[test]
fn the_survivors_are_the_whole_corps_and_take_the_field_again_as_they_were() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Decisive).lose(FRENCH, &[(0, 1), (2, 0)]).event(2, &[1]);
    let game = game.play(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 1 }), dice![]);
    let game = game.lose(FRENCH, &[(4, 0)]).play(rename(Named::ForceCommander(FRENCH, East.into()), "Morand"), dice![]);
    let list = game.survivors(FRENCH);
    assert_eq!(list.divisions().iter().map(|division| division.units().count()).collect_vec(), [6, 5, 7]);
    assert!(list.check().is_ok() && list.units().all(|unit| unit.strength.is_none()));

    let mut options = Options::default();
    options.picks.armies[FRENCH] = Some(list.clone());
    let again = sample(1, |umpire| ThreeTableGame::roll(options.clone(), umpire)).remove(0);
    assert_eq!(again.survivors(FRENCH), list);
    assert_eq!(again.commander_title(FRENCH, Headquarters::Division(East)), "Morand, divisional commander: average");
    assert_eq!(again.corps_temperament(FRENCH), Decisive);
    let names = again.west.force(FRENCH).units.iter().map(|unit| again.label(&again.west.battle, unit.id).name);
    assert_eq!(
        names.skip(3).collect_vec(),
        ["2nd Regiment of the Light Cavalry Brigade", "Foot Battery", "Horse Battery"]
    );
}
