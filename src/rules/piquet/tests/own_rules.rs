//! Modifiers and sequence cards of the players' own.

use crate::rules::options::SystemOptions;
use crate::rules::piquet::{Card, CombatTest, Command, ModifierSet, Options, OwnCard, OwnModifier, Role, TestKind};
use crate::rules::rulebook::Source;
use crate::rules::side::Side;
use crate::testing::dice::ScriptedPlay;

fn options() -> Options {
    let modifier = |name: &str, set, shift| OwnModifier { name: name.into(), set, shift };
    Options {
        own_modifiers: vec![modifier("rain", ModifierSet::Firepower, -2), modifier("lances", ModifierSet::Melee, 1)],
        own_sequence_cards: vec![OwnCard { name: "Smoke".into(), text: "Nobody fires.".into(), copies: 2 }],
        ..Options::default()
    }
}

#[test]
fn a_modifier_shifts_the_die_that_it_is_ticked_for_and_shows_in_the_working() {
    let dice = |kind, role| {
        let mut test = CombatTest::new(kind, Side::South);
        test.own_shifts.extend(test.own_shifts_on_offer(&options()).into_iter().filter(|own| own.role == role));
        test.modified_dice(&options()).map(|die| format!("{} is {}", die.working(&options()), die.die.name()))
    };
    assert_eq!(dice(TestKind::Fire, Role::Own), ["D10 with +1 formed infantry in line, −2 rain is D8", "D6 is D6"]);
    assert_eq!(dice(TestKind::Melee, Role::Enemy), ["D10 with +1 initiating is D12", "D10 with +1 lances is D12"]);
}

#[test]
fn a_card_is_in_both_decks_and_is_turned_by_its_name() {
    let mut game = super::plain();
    game.options = options();
    game.shuffle();
    for side in Side::ALL {
        assert_eq!(game.state.decks[side].iter().filter(|&&card| card == Card::Own(0)).count(), 2);
        game.state.decks[side].retain(|&card| card == Card::Own(0));
    }
    let game = game.play(Command::Advance, dice![1]);
    assert_eq!(game.state.showing.south.map(|card| game.options.card_effect(card)), Some("Nobody fires.".into()));
}

#[test]
fn both_are_house_rules_in_the_rulebook_and_need_names_of_their_own() {
    let passages = options().chapters().into_iter().flat_map(|chapter| chapter.passages);
    let text: String = passages.filter(|it| it.source() == Source::HouseRule).map(|it| it.text()).collect();
    assert!(["−2: rain", "+1: lances", "Smoke 2 Nobody fires."].iter().all(|words| text.contains(words)), "{text}");
    let mut options = options();
    options.own_sequence_cards[0].name = "March".into();
    assert_eq!(options.check_own().unwrap_err().0, "two cards need two names");
}
