//! The side that the app plays.

use super::*;

#[test]
fn the_solo_side_re_rolls_a_bad_event_and_calls_its_largest_brigade() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    dice![2, 1].run(|umpire| game.play_solo_side(FRENCH, umpire));
    assert_eq!(
        (game.phase_now(), game.group_names(Centre, FRENCH)[4].as_str()),
        (Phase::EventResolved(FRENCH), "West 1st Brigade")
    );
}

#[test]
fn the_solo_side_says_that_it_re_rolls_and_calls_a_brigade_that_is_owned_without_asking() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    game.options.collection.figures[FRENCH] = Stock::of(&[("Light cavalry regiments", 2)]);
    let mut dice = dice![2, 1];
    let mut umpire = Umpire::new(&mut dice, Stage::Play).with_solo_side(Some(FRENCH));
    let mut played = game.clone();
    played.play_solo_side(FRENCH, &mut umpire).unwrap();
    let news = played.news_of(&umpire.into_entries());
    assert!(news.starts_with("The French side spends its re-roll on the event “the guns are ordered to a flank”."));
    assert!(news.contains("1st Brigade leaves the West"), "{news}");

    game.options.collection = Default::default();
    game.play_solo_side(FRENCH, &mut Umpire::new(&mut dice![2, 1], Stage::Play).with_solo_side(Some(FRENCH))).unwrap();
    assert_eq!(game.phase_now(), Phase::EventResolved(FRENCH));
}
