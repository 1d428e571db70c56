//! What holds for every system, over games of random commands.

use super::{Game, Options, System, play};
use crate::rules::battle::BattleStage;
use crate::rules::dice::{Answer, AppDice, Dice, Request, Roller, Stage, Tape};
use crate::rules::error::CommandError;
use crate::rules::journal::Entry;
use crate::rules::rulebook::Source;
use crate::rules::{belle_epoque, piquet, three_table};
use crate::testing::choices::seeded;
use crate::testing::random_games::{Taken, assert_edit_is_local, assert_invariants, play_on, playthrough};
use proptest::prelude::*;

fn play_thousands(system: System) {
    for seed in 0..2000 {
        let game = play_on(Game::Empty(system), seed, 20_000, &mut |taken| {
            assert!(!taken.page.title.is_empty());
            assert_invariants(taken.after);
        });
        assert!(game.is_over(), "seed {seed} never ended");
    }
}

#[test]
fn three_table_games_keep_their_invariants_and_end() {
    play_thousands(System::ThreeTable);
}

#[test]
fn belle_epoque_games_keep_their_invariants_and_end() {
    play_thousands(System::BelleEpoque);
}

#[test]
fn piquet_games_keep_their_invariants_and_end() {
    play_thousands(System::Piquet);
}

#[test]
fn makers_games_keep_their_invariants_and_end() {
    play_thousands(System::Maker);
}

/// Keeps each face that it gives, and gives the same scatter again on request.
struct Watched(AppDice, Vec<(Stage, u32)>);

impl Dice for Watched {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        self.0.roll(request).inspect(|answer| self.1.push((request.stage, answer.face)))
    }
}

struct Scatters(std::vec::IntoIter<u32>);

impl Dice for Scatters {
    fn roll(&mut self, request: &Request) -> Option<Answer> {
        assert_eq!(request.stage, Stage::Scatter);
        self.0.next().map(|face| Answer { face, typed: false })
    }
}

fn assert_typing_gives_the_same(Taken { before, command, seed, after, page }: Taken) {
    let mut watched = Watched(AppDice::seeded(seed), Vec::new());
    play(before, command, &mut watched).unwrap();
    let faces = |scatter| {
        watched
            .1
            .iter()
            .filter(|(stage, _)| (*stage == Stage::Scatter) == scatter)
            .map(|(_, face)| *face)
            .collect::<Vec<_>>()
    };
    let (mut tape, mut typed, mut scatters) =
        (Tape::default(), faces(false).into_iter(), Scatters(faces(true).into_iter()));
    let (game, mut typed_page) = loop {
        let outcome = play(before, command, &mut tape.replay(Roller::Player, &mut scatters));
        match outcome {
            Err(CommandError::NeedsRoll(request)) => tape.type_in(&request, typed.next().unwrap()),
            outcome => break outcome.unwrap(),
        }
    };
    assert_eq!((&game, typed.next()), (after, None));
    let is_the_apps = |entry: &Entry| entry.secret || entry.topic == "the app’s choice";
    assert!(
        typed_page
            .entries
            .iter()
            .all(|entry| entry.typed || entry.dice.is_empty() || (is_the_apps(entry) && entry.side == after.solo()))
    );
    typed_page.entries.iter_mut().for_each(|entry| entry.typed = false);
    assert_eq!(typed_page, page);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_commands_keep_a_games_invariants(playthrough in playthrough(300)) {
        playthrough.run(&mut |taken| assert_invariants(taken.after));
    }
}

proptest! {
    #![proptest_config(seeded(72))]

    #[test]
    fn typing_in_the_faces_that_the_app_rolled_gives_the_same_game(playthrough in playthrough(300)) {
        playthrough.run(&mut assert_typing_gives_the_same);
    }
}

#[test]
fn a_battle_has_a_result_just_while_it_is_decided() {
    for (system, seed) in System::ALL.into_iter().flat_map(|system| (0..20).map(move |seed| (system, seed))) {
        let game = play_on(Game::Empty(system), seed, 20_000, &mut |taken| {
            let result = taken.after.scenario().and_then(|scenario| scenario.latest_result());
            assert_eq!(result.is_some(), taken.after.stage() == BattleStage::Decided);
        });
        assert_eq!(game.scenario().unwrap().latest_result().unwrap().verdict, game.status());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn an_edit_changes_nothing_but_what_it_names_and_what_follows_from_that(playthrough in playthrough(16)) {
        playthrough.run(&mut |taken| assert_edit_is_local(&taken));
    }
}

fn rules_text(options: impl Into<Options>) -> Vec<(Source, String)> {
    let passages = options.into().chapters().into_iter().flat_map(|chapter| chapter.passages);
    passages.map(|passage| (passage.source(), passage.text())).collect()
}

/// The house rules that the rules page has, as one text. Something of the usual page has made way for them.
fn house_rules_of(options: impl Into<Options>) -> String {
    let options = options.into();
    let (own, usual) = (rules_text(options.clone()), rules_text(options.system().default_options()));
    assert!(usual.iter().any(|passage| !own.contains(passage)), "{options:?}");
    assert!(usual.iter().all(|(source, _)| *source != Source::HouseRule));
    own.into_iter().filter(|(source, _)| *source == Source::HouseRule).map(|(_, text)| text).collect()
}

#[test]
fn every_switch_takes_the_place_of_its_ruling_on_the_rules_page() {
    let three_table =
        three_table::Switch::ALL.map(|it| three_table::Options { switches: vec![it], ..Default::default() }.into());
    let belle_epoque =
        belle_epoque::Switch::ALL.map(|it| belle_epoque::Options { switches: vec![it], ..Default::default() }.into());
    let piquet = piquet::Switch::ALL.map(|it| piquet::Options { switches: vec![it], ..Default::default() }.into());
    let all: Vec<Options> = [&three_table[..], &belle_epoque, &piquet].concat();
    assert!(all.into_iter().all(|options| !house_rules_of(options).is_empty()));
}

#[test]
fn the_rules_page_has_the_games_own_numbers_and_cards() {
    let mut options = belle_epoque::Options::default();
    options.set_strength(belle_epoque::UnitKind::INFANTRY, 3);
    let touches = belle_epoque::CardTarget::Several;
    options.cards =
        Some(vec![belle_epoque::ChanceCard { name: "Fog".into(), copies: 2, touches, text: "They halt.".into() }]);
    let text = house_rules_of(options);
    assert!(
        text.contains("Infantry 3") && text.contains("Fog 2 Dice for 1d3 units on the table. They halt."),
        "{text}"
    );

    let mut options = piquet::Options { divisor: 5, ..Default::default() };
    options.sequence_deck.insert(piquet::SEQUENCE_DECK)[0] = 5;
    options.set_shift(piquet::Modifier::SoftCover, -2);
    let text = house_rules_of(options);
    for words in ["March 5", "for every 5 units", "−2: hard cover; soft cover"] {
        assert!(text.contains(words), "{words} in {text}");
    }
}
