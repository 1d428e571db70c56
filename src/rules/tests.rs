//! What holds for every system, over games of random commands.

use super::dice::{Answer, AppDice, Dice, Request, Roller, Stage, Tape};
use super::error::CommandError;
use super::game::play;
use super::scenario::BattleStage;
use super::system::{Game, System};
use crate::testing::choices::seeded;
use crate::testing::random_games::{Taken, assert_invariants, play_on, playthrough};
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
    assert!(
        typed_page
            .entries
            .iter()
            .all(|entry| entry.typed || entry.dice.is_empty() || (entry.secret && entry.side == after.solo()))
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
