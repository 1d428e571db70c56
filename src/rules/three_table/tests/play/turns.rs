//! Turns, tokens, events and the troops that they move.

use super::*;

#[test]
fn the_centre_is_first_cavalry_helps_the_roll_off_and_a_turn_is_one_tap_a_side() {
    let game = encounter().play(Advance, dice![3, 4, 2, 4]);
    assert_eq!((game.latest_sector(), game.phase_now()), (Centre, Phase::Part(AUSTRIAN)));
    let game = game.play(Advance, dice![]);
    assert_eq!((game.phase_now(), game.describe(&Advance).as_str()), (Phase::Part(FRENCH), "Start turn 2"));
    assert_eq!(game.play(Advance, dice![]).battle().turn, 2);
}

#[test]
fn tokens_last_a_full_turn_and_come_back_without_saving_up() {
    let game = encounter().with_corps_commander(FRENCH, Decisive).play(Advance, dice![6, 1]);
    let game = game.play(Spend { side: FRENCH, token: Token::Reroll }, dice![]).play(Advance, dice![]);
    assert_eq!(game.tokens(FRENCH), [(Token::Reroll, false), (Token::DoubleMove, true)]);
    assert_eq!(game.refusal(Spend { side: FRENCH, token: Token::Reroll }), "That has been used this turn.");
    assert_eq!(
        game.refusal(Spend { side: AUSTRIAN, token: Token::DoubleMove }),
        "The corps commander cannot give that now."
    );
    assert_eq!(game.play(Advance, dice![]).tokens(FRENCH), [(Token::Reroll, true), (Token::DoubleMove, true)]);
}

#[test]
fn a_lethargic_commander_freezes_a_surviving_infantry_unit_and_keeps_his_re_roll() {
    let game = encounter()
        .with_corps_commander(FRENCH, Lethargic)
        .at_end_of(1)
        .lose(FRENCH, &[(0, 0)])
        .play(Advance, dice![2]);
    assert_eq!(game.full_name(game.frozen(FRENCH).unwrap()), "1st Brigade, 3rd Battalion");
    assert_eq!(game.tokens(FRENCH), [(Token::Reroll, true)]);
    let game = game.lose(FRENCH, &[(0, 1), (0, 2)]).play(Advance, dice![]).play(Advance, dice![]);
    assert!(game.battle().units().all(|unit| !unit.state.statuses.has(Status::Frozen)));
}

#[test]
fn the_event_die_waits_and_a_re_roll_stands() {
    let game = eve_of_turn_4().play(Advance, dice![1]);
    assert_eq!(
        (game.phase_now(), game.corps_commanders[FRENCH].sent_to),
        (Phase::EventRolled(FRENCH, RandomEvent::CommanderLeaves), None)
    );
    let game = game.play(Spend { side: FRENCH, token: Token::Reroll }, dice![5, 2]);
    assert_eq!((game.phase_now(), game.tokens(FRENCH)), (Phase::EventResolved(FRENCH), vec![(Token::Reroll, false)]));
}

#[test]
fn both_commanders_may_ride_to_one_flank_and_are_there_from_its_turn_4() {
    let game = eve_of_turn_4().event(1, &[3]).event(1, &[1]);
    assert_eq!(Side::ALL.map(|side| game.tokens(side).len()), [0, 0]);
    let game = game.on_to_the_west().at_end_of(3);
    assert_eq!(
        game.refusal(Spend { side: FRENCH, token: Token::Reroll }),
        "The corps commander is not at this battle."
    );
    assert!(game.news(Advance, dice![]).contains("Austrian: the average corps commander rides in from the east edge"));
    let game = game.play(Advance, dice![]);
    assert_eq!(Side::ALL.map(|side| game.tokens(side).len()), [1, 1]);
    assert!(!game.play(Concede(FRENCH), dice![]).at_end_of(5).has_corps_commander(FRENCH));
}

#[test]
fn a_commander_is_on_the_flanks_uninvited_only_by_the_switch() {
    let on_the_flank =
        |game: ThreeTableGame| game.at_end_of(1).on_to_the_west().at_end_of(1).has_corps_commander(FRENCH);
    assert!(!on_the_flank(encounter()) && on_the_flank(encounter().with(Switch::CommanderEverywhere)));
}

#[test]
fn both_sides_call_a_brigade_and_it_leaves_its_flank_for_good() {
    let game = eve_of_turn_4().event(2, &[1]);
    let cavalry = FormationId { side: FRENCH, home: West, index: 1 };
    assert_eq!(
        (game.next(), game.choices()),
        (None, vec![ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 }), ChooseBrigade(cavalry)])
    );
    assert_eq!(
        game.refusal(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 2 })),
        "No event lets that brigade be chosen now."
    );
    let game = game
        .play(ChooseBrigade(cavalry), dice![])
        .event(2, &[6])
        .play(ChooseBrigade(FormationId { side: AUSTRIAN, home: East, index: 2 }), dice![]);
    assert!(
        game.news(Advance, dice![]).contains("West Light Cavalry Brigade marches on at the middle of the west edge")
    );
    let called = game.battle().unit(unit(&game, AUSTRIAN, East, 2, 0)).unwrap();
    assert_eq!(entry_edge(game.battle(), called), Some(Edge::East));
    assert_eq!(game.group_names(West, FRENCH), ["1st Brigade", "Foot Battery", "Horse Battery"]);

    let regiment = unit(&game, FRENCH, West, 1, 0);
    let game = game.play(TakeLoss(regiment), dice![]);
    assert_eq!([Centre, West].map(|sector| game.losses(sector, FRENCH)), [1, 0]);
    let game = game.on_to_the_west().play(Advance, dice![3, 3, 1, 2]);
    assert_eq!(game.west.player_1, AUSTRIAN, "the first roll tied, since the cavalry has gone");
}

#[test]
fn an_arriving_brigade_can_be_frozen() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Lethargic).event(2, &[1]);
    let game = game
        .play(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 }), dice![])
        .event(5, &[1])
        .play(Advance, dice![6]);
    assert_eq!(game.full_name(game.frozen(FRENCH).unwrap()), "West 1st Brigade, 3rd Battalion");
}

#[test]
fn surviving_guns_go_to_one_flank_arrive_on_turn_4_and_are_no_loss() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0)]).event(3, &[2]);
    assert_eq!((game.losses(Centre, FRENCH), game.group_names(West, FRENCH)[4].as_str()), (1, "Centre Horse Battery"));
    let game = game.on_to_the_west().at_end_of(3);
    let battery = unit(&game, FRENCH, Centre, 3, 0);
    assert_eq!(game.refusal(BringOn(battery, None)), "That unit comes on by itself, on turn 4.");
    assert_eq!(game.refusal(TakeLoss(battery)), "That unit is not on the table.");
    assert!(game.news(Advance, dice![]).contains("the Centre Horse Battery arrives, limbered, on the east edge"));
    assert_eq!(game.play(Advance, dice![]).play(TakeLoss(battery), dice![]).losses(West, FRENCH), 1);
    assert_eq!(eve_of_turn_4().event(3, &[4]).groups_on(East, FRENCH).count(), 6);
}

#[test]
fn event_3_with_no_guns_does_nothing_unless_switched() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0), (3, 0)]);
    assert_eq!(game.clone().event(3, &[]).phase_now(), Phase::EventResolved(FRENCH));
    let game = game.with(Switch::RerollWithoutGuns).play(Advance, dice![3, 3, 5]);
    assert_eq!(game.phase_now(), Phase::EventRolled(FRENCH, RandomEvent::ReserveBattery));
}

#[test]
fn hot_headed_cavalry_is_reminded_until_contact_or_loss() {
    let game = eve_of_turn_4().event(4, &[]);
    let [first, second] = game.charging(FRENCH)[..] else { panic!() };
    let game = game.play(Contact(first), dice![]);
    assert_eq!(game.charging(FRENCH), [second]);
    assert_eq!(game.play(TakeLoss(second), dice![]).charging(FRENCH), []);
}

#[test]
fn event_4_without_cavalry_is_rolled_until_it_is_something_else() {
    let game = eve_of_turn_4().event(5, &[1]).play(Advance, dice![4, 4, 2]);
    assert_eq!(game.phase_now(), Phase::EventRolled(AUSTRIAN, RandomEvent::BrigadeCalled));
    let lost_meanwhile =
        eve_of_turn_4().play(Advance, dice![4]).lose(FRENCH, &[(1, 0), (1, 1)]).play(Advance, dice![6]);
    assert_eq!(lost_meanwhile.phase_now(), Phase::EventRolled(FRENCH, RandomEvent::Initiative));
}

#[test]
fn the_reserve_battery_has_one_chance_in_three_of_each_table() {
    for (die, sector) in [(1, West), (2, Centre), (3, East)] {
        let game = eve_of_turn_4().event(5, &[die]);
        assert_eq!(game.group_names(sector, FRENCH).last().unwrap(), "Reserve Battery");
        assert_eq!(game.in_the_field(FRENCH, &|_| true).len(), if sector == Centre { 8 } else { 7 });
    }
    let game = eve_of_turn_4().event(5, &[1]).on_to_the_west().at_end_of(3);
    assert!(game.news(Advance, dice![]).contains("the Reserve Battery arrives, limbered, on the south edge"));
}

#[test]
fn the_initiative_goes_to_a_brigade_and_not_a_battery() {
    let game = eve_of_turn_4().event(6, &[]);
    assert_eq!(game.choices(), [0, 1].map(|index| ChooseBrigade(FormationId { side: FRENCH, home: Centre, index })));
    assert!(game.news(game.choices()[0].clone(), dice![]).contains("1st Brigade has a bonus round"));
}

#[test]
fn a_lethargic_commander_leaves_rather_than_seize_the_initiative() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Lethargic);
    assert_eq!(game.clone().event(6, &[1]).corps_commanders[FRENCH].sent_to, Some(West));
    let repeated = game.lose(FRENCH, &[(1, 0), (1, 1)]);
    let leaves = chance(|umpire| {
        let mut game = repeated.clone();
        (0..2).try_for_each(|_| game.apply(&Advance, umpire))?;
        Ok(game.corps_commanders[FRENCH].sent_to.is_some())
    });
    assert_chance(leaves, (2, 5));
}

#[test]
fn correcting_the_turn_neither_repeats_nor_skips_the_events() {
    let game = eve_of_turn_4().event(5, &[1]).event(5, &[1]).play(Advance, dice![]).play(Advance, dice![]);
    assert_eq!(game.play(SetTurn(3), dice![]).play(Advance, dice![]).phase_now(), Phase::Part(FRENCH));
    let set = eve_of_turn_4().play(SetTurn(4), dice![5]);
    assert_eq!((set.battle().turn, set.phase_now()), (4, Phase::EventRolled(FRENCH, RandomEvent::ReserveBattery)));
}

#[test]
fn a_lost_unit_is_no_longer_frozen() {
    let game = encounter().with_corps_commander(FRENCH, Lethargic).at_end_of(1).play(Advance, dice![1]);
    let unit = game.frozen(FRENCH).unwrap();
    assert_eq!(game.play(TakeLoss(unit), dice![]).frozen(FRENCH), None);
}

#[test]
fn an_event_keeps_its_dice_and_their_reasons_until_the_turn_goes_on() {
    let game = eve_of_turn_4().with_corps_commander(AUSTRIAN, Lethargic).event(5, &[2]);
    assert_eq!(game.event_rolls(FRENCH), [(5, "a reserve battery is released".into())]);
    let game = game.play(Advance, dice![4, 6]);
    let lethargy = "a lethargic commander’s 6 counts as a 1, so the corps commander rides to a flank";
    assert_eq!(game.event_rolls(AUSTRIAN), [(4, "no cavalry, so roll again".into()), (6, lethargy.into())]);
    assert_eq!(game.play(Advance, dice![1]).play(Advance, dice![]).event_rolls(AUSTRIAN), []);
}

#[test]
fn a_restored_unit_is_frozen_again_and_no_status_outlasts_its_battle() {
    let game = encounter().with_corps_commander(FRENCH, Lethargic).at_end_of(1).play(Advance, dice![1]);
    let frozen = game.frozen(FRENCH).unwrap();
    let game = game.play(TakeLoss(frozen), dice![]).play(RestoreLoss(frozen), dice![]);
    assert_eq!(game.frozen(FRENCH), Some(frozen));
    for game in [game, eve_of_turn_4().event(4, &[])] {
        assert!(game.on_to_the_west().battle().units().all(|unit| unit.state.statuses.worst().is_none()));
    }
}
