//! Turns, chance cards and arrivals.

use super::*;

#[test]
fn the_attacker_goes_first_and_a_turn_is_one_tap_a_side() {
    let statuses = [1, 2, 3].map(|turns| small(Options::default()).quiet_turns(turns).status());
    assert_eq!(statuses, ["French turn 1", "British turn 1", "French turn 2"]);
}

#[test]
fn the_deck_has_the_posts_cards_and_is_reshuffled_when_empty() {
    let cards: Vec<_> =
        Options::default().cards().into_iter().map(|card| format!("{} {}", card.copies, card.name)).collect();
    assert_eq!(cards, ["2 Ammo Shortage", "2 Confusion", "2 Initiative", "2 Rally", "2 Loss of Nerve", "5 No Event"]);
    let (mut game, mut dice) = (small(Options::default()), AppDice::seeded(1));
    (0..30).for_each(|_| game.advance(&mut Umpire::new(&mut dice, Stage::Play)).unwrap());
    assert_eq!(Side::ALL.map(|side| game.deck(side).len()), [0, 0]);
    assert_eq!(game.play(Advance, dice![15]).deck(ATTACKER).len(), 14);
}

#[test]
fn ammo_shortage_and_confusion_name_1d3_units_from_those_on_the_table() {
    let game = small(Options::default());
    let struck = |card, units: &[UnitId]| {
        [Event::BattleBegan(0), Event::own(&belle_epoque::Event::Struck(DrawnCard::Standard(card), units.into()))]
    };
    assert_eq!(game.events(Advance, dice![1, 2, 2]), struck(StandardCard::AmmoShortage, &[attacker(2), attacker(0)]));
    assert_eq!(game.events(Advance, dice![3, 1, 3]), struck(StandardCard::Confusion, &[attacker(4)]));
}

#[test]
fn ammo_shortage_never_strikes_the_general() {
    let game = small(Options::default()).play(Advance, dice![1, 3, 1]);
    assert_eq!(game.card().unwrap().1.touched, [0, 2].map(attacker));
}

#[test]
fn initiative_rally_and_loss_of_nerve_each_act_once() {
    let initiative = small(Options::default()).play(Advance, dice![5]);
    assert_eq!(initiative.choices(), [0, 2, 4].map(attacker).map(UseCard));
    assert_eq!(initiative.play(UseCard(attacker(2)), dice![]).choices(), []);

    let rally = under_way(&[]).hit(DEFENDER, &[0, 0, 1, 1, 1, 1]).play(Advance, dice![7]);
    assert_eq!(rally.choices(), [UseCard(defender(0))], "neither a fresh unit nor a destroyed one");
    assert_eq!(rally.play(UseCard(defender(0)), dice![]).lost(defender(0)), 1);

    let nerve = small(Options::default()).play(Advance, dice![9, 2]);
    assert_eq!(nerve.describe(&nerve.choices()[0]), "3rd (Elite) Infantry cannot fall back: take 1 SP");
    assert_eq!(nerve.play(UseCard(attacker(2)), dice![]).lost(attacker(2)), 1);
}

#[test]
fn a_reserve_is_announced_stays_available_and_comes_on_in_its_owners_turn() {
    let game = with_a_reserve(ReserveRoll::D3Once).quiet_turns(4);
    assert_eq!(game.refusal_of(BringOn(defender(5), None)), "That unit cannot come on now.");
    let game = game.quiet_turns(1);
    assert!(game.news(Advance, dice![13]).contains("1st Machine Gun is available"));
    assert_eq!(game.refusal_of(BringOn(defender(5), None)), "Troops come on in their own side’s turn.");
    assert_eq!(game.quiet_turns(3).available(DEFENDER), [defender(5)]);
}

#[test]
fn the_odds_of_a_reserve_that_rolls_each_turn() {
    let mut game = with_a_reserve(ReserveRoll::D6EachTurn);
    game.options.cards =
        Some(vec![ChanceCard { name: "Calm".into(), copies: 1, touches: CardTarget::Nobody, text: String::new() }]);
    let by_turn_4 = chance(|umpire| {
        let mut game = game.clone();
        (0..8).try_for_each(|_| game.advance(umpire)).map(|()| game.available(DEFENDER) == [defender(5)])
    });
    assert_chance(by_turn_4, (13, 18));
}

#[test]
fn a_unit_comes_on_at_a_chosen_square_in_one_step_and_keeps_its_placement() {
    let stand = Stand::moved(Square::new(7, 7).middle(), Facing::toward_the_enemy(ATTACKER));
    let command = BringOn(attacker(1), Some(stand));
    let game = under_way(&[]);
    assert!(matches!(game.events(command.clone(), dice![])[..], [Event::Arrived { .. }]));
    let game = game.after(command);
    assert_eq!(game.square_of(attacker(1)).unwrap().name(), "H1");
    assert_eq!(game.placement(attacker(1)), Placement::Flank);
    assert_eq!(game.available(ATTACKER), [attacker(3)]);
}

#[test]
fn a_card_of_the_players_own_is_told_apart_from_the_standard_ones_as_data() {
    let renamed = ChanceCard { name: "Calm".into(), copies: 1, ..StandardCard::NoEvent.card() };
    let fog = ChanceCard { text: "Fog covers the field.".into(), ..renamed.clone() };
    let events = |card: &ChanceCard| {
        small(Options { cards: Some(vec![card.clone()]), ..Options::default() }).events(Advance, dice![])
    };
    assert_eq!(events(&renamed), [Event::BattleBegan(0)]);
    assert_eq!(events(&fog)[1].as_own(), Some(belle_epoque::Event::Drew(DrawnCard::Custom(fog))));
    let own = ChanceCard { text: "It has no choice but to charge.".into(), ..StandardCard::Initiative.card() };
    assert_eq!(own.text_in_full(), "Choose one unit. It has no choice but to charge.");
    assert_eq!(StandardCard::Initiative.card().text_in_full(), "One unit of your choice acts twice.");
}
