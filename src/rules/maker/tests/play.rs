//! A maker's battle, from its first turn to its result.

use super::*;
use crate::rules::battle::{Morale, Presence, UnitId};
use crate::rules::journal::{Cause, Event};
use crate::rules::maker::Command::{Advance, EndBattle};
use crate::rules::scenario::BattleCommand::{self, BringOn, Hold, Rename, RestoreLoss, SetTurn, TakeLoss};
use crate::rules::scenario::Named;
use crate::rules::side::Side::{self, North, South};
use crate::rules::side::Sides;
use crate::rules::system::{self, Game};
use crate::testing::dice::ScriptedPlay;
use itertools::Itertools;

fn battle(rest: &str) -> MakerGame {
    rolled(&format!("{TROOPS}## Set-up\nEach side: [2 Foot]\n{rest}"), dice![])
}

fn news(game: &MakerGame) -> String {
    let names = game.names();
    game.news.iter().map(|told| format!("{} {}", told.heading(names), told.text(names)).trim().to_owned()).join("; ")
}

/// The game after any command that rolls no dice, and the events that the command recorded.
fn tried(game: &MakerGame, command: impl Into<system::Command>) -> CommandResult<(MakerGame, Vec<Event>)> {
    let (next, page) = system::play(&Game::Maker(game.clone().into()), &command.into(), &mut dice![])?;
    let Game::Maker(next) = next else { panic!("the game is of another system") };
    Ok((*next, page.events().cloned().collect()))
}

#[track_caller]
fn marked(game: MakerGame, command: BattleCommand) -> MakerGame {
    tried(&game, command).unwrap().0
}

fn hits(game: MakerGame, side: Side, unit: usize, hits: usize) -> MakerGame {
    (0..hits).fold(game, |game, _| marked(game, TakeLoss(UnitId::new(side, unit))))
}

#[test]
fn lines_act_on_their_turns() {
    let game = battle("## Each turn\nOn turn 2: Rain.\nFrom turn 2, Red, on a 5+: [1 of own units] takes [-1 SP]");
    let game = game.play(Advance, dice![]);
    assert_eq!(news(&game), "");
    let game = game.play(Advance, dice![5, 2]);
    assert_eq!(
        (news(&game), game.battle.forces.north.units[1].state.lost),
        ("Rain.; Red Foot 2 takes −1 SP".into(), 1)
    );
    assert_eq!(news(&game.play(Advance, dice![4])), "");
}

#[test]
fn each_side_draws_its_own_deck_to_the_end_before_it_is_shuffled() {
    let game = battle("## Each turn\nEach side: [Luck]\n## Luck (deck)\nx1 Good\nx1 Bad").play(Advance, dice![1, 1]);
    assert_eq!(news(&game), "Blue, Luck Good; Red, Luck Good");
    let game = game.play(Advance, dice![]);
    assert_eq!(news(&game), "Blue, Luck Bad; Red, Luck Bad");
    assert!(game.news(Advance, dice![2, 1]).contains("the Luck deck is shuffled again"));
    let shared = battle("## Each turn\nEach side: [Luck]\n## Luck (shared deck)\nGood\nBad").play(Advance, dice![1]);
    assert_eq!(news(&shared), "Blue, Luck Good; Red, Luck Bad");
}

#[test]
fn reserves_come_on_their_turn_on_their_roll_or_when_called() {
    let game = battle(
        "Blue: [Horse] [reserve until turn 2]\nRed: [2 Horse] [reserve until 5+] [arrive on the west edge]\nRed: [Foot] [reserve]",
    );
    let game = game.play(Advance, dice![4]);
    assert_eq!(
        tried(&game, TakeLoss(UnitId::new(South, 2))).unwrap_err().to_string(),
        "That unit is not on the table."
    );
    let game = marked(game.play(Advance, dice![5]), BringOn(UnitId::new(North, 4), None));
    let expected = "Blue Horse arrives at its baseline; Red Horse 1 and Horse 2 arrive on the west edge; Red Foot 3 arrives at its baseline";
    assert_eq!(news(&game), expected);
}

#[test]
fn points_decide_it_at_the_turn_limit() {
    let game = battle(
        "Red: [hill] [objective 2]\n## Victory\nTurns: 1\nPoints: 3 for each Foot destroyed, 1 for each SP lost",
    );
    let game = hits(game.play(Advance, dice![]), North, 0, 4);
    assert_eq!((game.scores(&game.battle), game.describe(&Advance)), (Sides::new(7, 2), "End the battle".into()));
    let game = marked(game, Hold(0.into(), Some(South))).play(Advance, dice![]);
    assert_eq!(game.status(), "Blue victory, 9 to 0");
    assert_eq!(game.refusal(Advance), "The battle is over.");
}

#[test]
fn an_army_is_exhausted_and_then_broken() {
    let game =
        battle("## Each turn\nEach side, if exhausted: Halt.\n## Victory\nExhausted at 1/3 of SP, broken at 1/2");
    let game = hits(game.play(Advance, dice![]), South, 0, 2);
    let unit = UnitId::new(South, 1);
    let (game, events) = tried(&game, TakeLoss(unit)).unwrap();
    assert_eq!(events.last(), Some(&Event::MoraleChanged(Morale::Exhausted)));
    assert_eq!(tried(&game, RestoreLoss(unit)).unwrap().1.last(), Some(&Event::MoraleChanged(Morale::Steady)));
    let game = game.play(Advance, dice![]);
    assert_eq!(news(&game), "Blue Halt.");
    assert_eq!(marked(game, TakeLoss(unit)).play(Advance, dice![]).status(), "Red victory: the Blue army is broken");
}

#[test]
fn a_target_ends_it_at_once_and_a_draw_can_go_to_a_side() {
    let game = battle("## Each turn\nRed: [score 2]\n## Victory\nWin at 4 points");
    assert_eq!((0..3).fold(game, |game, _| game.play(Advance, dice![])).status(), "Red victory, 4 to 0");
    let game = battle("[Blue attacks]\n## Victory\nA draw goes to the defender").play(Advance, dice![]);
    assert_eq!(game.play(EndBattle, dice![]).status(), "Red victory, 0 to 0");
    assert_eq!(battle("").play(Advance, dice![]).play(EndBattle, dice![]).status(), "A draw, 0 to 0");
}

#[test]
fn a_limit_that_is_met_in_play_is_told_and_the_battle_goes_on() {
    let game = battle("## Each turn\n[set turns to 120]").play(Advance, dice![]);
    assert_eq!((news(&game), game.last_turn()), ("A battle may have 99 turns at most.".into(), Some(99)));
}

#[test]
fn no_two_units_of_a_side_have_one_name_or_one_caption() {
    let text = "## Troops\nCavalry: cavalry\nCamelry: cavalry\n## Set-up\nBlue: [Cavalry] [Camelry]\n\
        Blue: [2 Cavalry] [named \"Guards\"]\nBlue: [Camelry] [named \"King’s Own\"]\nBlue: [Camelry] [named \"King’s Lancers\"]";
    let game = rolled(text, dice![]);
    let labels = game.battle.units().map(|unit| game.label(&game.battle, unit.id));
    assert_eq!(
        labels.map(|label| format!("{} {}", label.caption, label.name)).join(", "),
        "Cav1 Cavalry 1, Cam1 Camelry 1, Gu·3 Guards (1), Gu·4 Guards (2), KO King’s Own, KL King’s Lancers"
    );
}

#[test]
fn each_deck_is_printed_for_whoever_draws_from_it() {
    let turn = "## Each turn\nEach side: [Luck] [Fate]\n[Sky]\n";
    let decks = "## Luck (deck)\nx2 Good\nx1 Bad\n## Fate (shared deck)\nDoom\nHope\n## Sky (deck)\nSun\nFog";
    let printed = options(&format!("{turn}{decks}")).printed_decks();
    assert_eq!(
        printed.iter().map(|deck| format!("{}: {}", deck.name, deck.cards.join(" "))).join("; "),
        "Blue, Luck: Good Good Bad; Red, Luck: Good Good Bad; Fate: Doom Hope; Sky: Sun Fog"
    );
}

#[test]
fn a_game_keeps_the_text_that_it_was_rolled_from() {
    let mut game = battle("");
    let text = game.options.maker.text().to_owned();
    dice![].run(|umpire| game.set_options(options("1-6 Another"), umpire));
    assert_eq!(game.options.maker.text(), text);
}

#[test]
fn each_side_can_have_its_own_breaking_point() {
    let game = battle("## Victory\nBlue breaks at half its units\nRed: broken at 2 units").play(Advance, dice![]);
    let game = hits(game, North, 0, 4);
    assert_eq!(game.describe(&Advance), "Start turn 2");
    assert_eq!(hits(game, South, 0, 4).play(Advance, dice![]).status(), "Red victory: the Blue army is broken");
}

#[test]
fn each_sides_words_come_before_what_they_do_to_the_battle() {
    let game = battle(
        "## Each turn\nEach side: Plague: [all own Foot] [-2 SP] [score 1]\n## Victory\nBlue: exhausted at 4 SP",
    );
    let kind = |event: &Event| match event {
        Event::BattleBegan(0) => "began".into(),
        Event::Titled(title, effect) => format!("{title}: {effect}"),
        Event::UnitChanged(change, Cause::Rule) => format!("{:?} {}", change.unit.side(), change.loss()),
        other => format!("{other:?}"),
    };
    let words = "Plague: Foot 1 and Foot 2 −2 SP scores 1 point";
    assert_eq!(
        tried(&game, Advance).unwrap().1.iter().map(kind).join("; "),
        format!(
            "began; {words}; South 2; South 2; Awarded(1); {words}; North 2; North 2; Awarded(1); MoraleChanged(Exhausted)"
        )
    );
}

#[test]
fn troops_that_are_raised_in_play_come_on_where_their_line_says() {
    let lines =
        "## Each turn\nRed: [Horse] [arrive on the west edge], and [all own Horse] cheer.\nBlue: [Horse] [reserve]";
    let (game, events) = tried(&battle(lines), Advance).unwrap();
    assert_eq!(news(&game), "Red Horse on the west edge, and Horse cheer.; Blue Horse reserve");
    let [red, blue] = [North, South].map(|side| game.battle.unit(UnitId::new(side, 2)).unwrap());
    assert!(red.came_on && red.stand.unwrap().place().x < 12.0 && blue.state.presence == Presence::Awaited);
    assert!(matches!(events[..], [_, Event::Described(_), Event::Arrived { .. }, Event::Described(_)]), "{events:?}");
}

#[test]
fn the_turn_cannot_be_set_beyond_the_last() {
    let game = battle("## Victory\nTurns: 3").play(Advance, dice![]);
    assert_eq!([3, 4].map(|turn| tried(&game, SetTurn(turn)).is_ok()), [true, false]);
}

#[test]
fn a_label_follows_a_new_name() {
    let unit = UnitId::new(South, 0);
    let game = battle("").play(Advance, dice![]);
    assert_eq!(game.label(&game.battle, unit).name, "Foot 1");
    let renamed = marked(game.clone(), Rename(Named::Unit(unit), "Buffs".into()));
    assert_eq!([&renamed, &game].map(|it| it.label(&it.battle, unit).name), ["Buffs", "Foot 1"]);
}
