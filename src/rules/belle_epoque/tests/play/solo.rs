//! The side that the app plays.

use super::*;
use crate::report::placements;
use crate::rules::general::General;

fn to_place(game: &BelleEpoqueGame) -> Vec<String> {
    [placements(game, &game.battle), game.solo_notes(game.options.sides_and_table.solo.unwrap())].concat()
}

#[test]
fn the_solo_side_uses_its_card_and_dices_for_its_flank_once_a_turn() {
    let mut game = small(Options::default()).play(Advance, dice![5]);
    dice![2].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    dice![].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    game.battle.general = Some(General::new(ATTACKER, 1).into());
    dice![].run(|umpire| game.follow_orders(ATTACKER, umpire));
    assert_eq!((game.choices(), game.available(ATTACKER)), (vec![], [1, 3].map(attacker).into()));
    let mut game = game.quiet_turns(2);
    dice![2].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    assert_eq!(game.losses(ATTACKER).base, 22);
}

#[test]
fn the_apps_flank_march_is_announced_with_its_squares_for_that_turn() {
    let mut game = small(Options::default());
    game.options.sides_and_table.solo = Some(ATTACKER);
    game.setup.armies[ATTACKER].orders.flank_edge = Some(Edge::West);
    let mut too_high = dice![NO_EVENT];
    too_high.scatter = 2;
    assert!(to_place(&advanced(game.clone(), too_high)).is_empty(), "it waits");

    let game = advanced(game, dice![NO_EVENT]);
    let [second, fourth] = [1, 3].map(|unit| game.square_of(attacker(unit)).unwrap().name());
    assert!(second.starts_with('A') && fourth.starts_with('A'));
    let expected = format!("Place 2nd Infantry on {second} and 4th Infantry on {fourth}.");
    assert_eq!(to_place(&game), [expected]);
    assert!(to_place(&advanced(game, dice![NO_EVENT])).is_empty());
}

#[test]
fn the_apps_reserves_and_earthworks_are_announced() {
    let mut game = with_a_reserve(ReserveRoll::D3Once).quiet_turns(5);
    game.options.sides_and_table.solo = Some(DEFENDER);
    let game = advanced(game, dice![NO_EVENT]);
    let square = game.square_of(defender(5)).unwrap().name();
    assert_eq!(to_place(&game), [format!("Place 1st Machine Gun on {square}.")]);

    let mut game = small(Options::default());
    game.options.sides_and_table.solo = Some(DEFENDER);
    game.battle.forces[ATTACKER].units[0].strength += 2;
    let game = advanced(game, dice![NO_EVENT]);
    assert_eq!(to_place(&game), ["Place British earthworks south of E6 and F6."]);
    assert!(to_place(&advanced(game, dice![NO_EVENT])).is_empty());
}
