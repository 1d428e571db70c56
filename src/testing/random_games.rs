//! Whole games of every system, played by random commands on seeded dice.

use super::choices::Choose;
use crate::rules::dice::{Answer, AppDice, Dice, Request, Roller, Stage, Tape};
use crate::rules::error::CommandError;
use crate::rules::game::play;
use crate::rules::journal::Page;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, Options, System};
use crate::rules::{belle_epoque, piquet, three_table};

/// Any mix of switches and sizes, with Piquet armies from 1 unit to 100 and hands that cannot reach their count.
fn any_options(system: System, dice: &mut AppDice) -> Options {
    let mut options = match system {
        System::ThreeTable => Options::ThreeTable(three_table::Options {
            switches: dice.some_of(&three_table::Switch::ALL),
            ..Default::default()
        }),
        System::BelleEpoque => Options::BelleEpoque(belle_epoque::Options {
            size: dice.one_of(&belle_epoque::Size::ALL),
            layout: dice.one_of(&belle_epoque::Layout::ALL),
            reserves: dice.one_of(&belle_epoque::ReserveRoll::ALL),
            switches: dice.some_of(&belle_epoque::Switch::ALL),
            most: Some(belle_epoque::MostUnits {
                infantry: dice.face(9) as u8,
                machine_guns: dice.face(9) as u8,
                artillery: dice.face(9) as u8,
            }),
            series: dice.face(8) == 1,
            tiles: (dice.face(4) == 1).then(|| {
                belle_epoque::Options::default()
                    .tiles()
                    .into_iter()
                    .map(|tile| belle_epoque::Tile { deep: dice.face(2) == 1, ..tile })
                    .collect()
            }),
            ..Default::default()
        }),
        System::Piquet => {
            let listed = |units| {
                let group = piquet::RosterGroup {
                    units: vec![piquet::RosterUnit::new(piquet::Arm::Line); units],
                    ..Default::default()
                };
                piquet::ArmySource::Roster(piquet::Roster { groups: vec![group], ..Default::default() })
            };
            let (usual, hundred) = (piquet::ArmySource::Standard, piquet::ArmySource::Counts { units: 100, groups: 7 });
            let musters = [
                usual.clone(),
                usual.clone(),
                usual,
                hundred,
                piquet::ArmySource::Counts { units: 1, groups: 1 },
                listed(1),
            ];
            let armies = Sides::each(|_| if dice.face(60) == 1 { listed(100) } else { dice.one_of(&musters) });
            Options::Piquet(piquet::Options {
                armies,
                divisor: dice.one_of(&[6, 6, 20]),
                switches: dice.some_of(&piquet::Switch::ALL),
                ..Default::default()
            })
        }
    };
    options.shared_mut().sides_and_table_mut().solo = dice.one_of(&[None, None, Some(Side::South), Some(Side::North)]);
    options
}

fn any_command(game: &Game, dice: &mut AppDice) -> Command {
    let open: Vec<Command> = game.next().into_iter().chain(game.choices()).collect();
    assert_eq!(open.is_empty(), game.is_over(), "stuck at {game:?}");
    if dice.face(if game.is_untouched() { 3 } else { 2 }) == 1 { dice.one_of(&open) } else { wild_command(game, dice) }
}

/// A command that may well be refused.
pub(crate) fn wild_command(game: &Game, dice: &mut AppDice) -> Command {
    match game {
        _ if dice.face(40) == 1 => Command::Roll(game.options().into()),
        Game::ThreeTable(game) => Command::ThreeTable(three_table::tests::random::any_command(game, dice)),
        Game::BelleEpoque(game) => Command::BelleEpoque(belle_epoque::tests::random::any_command(game, dice)),
        Game::Piquet(game) => Command::Piquet(piquet::tests::random::any_command(game, dice)),
        Game::Empty(system) => Command::Roll(any_options(*system, dice).into()),
    }
}

/// Plays on until the game is over or `steps` are done, and shows `watch` each step with the seed of its dice.
pub(crate) fn play_on(
    mut game: Game,
    seed: u64,
    steps: usize,
    watch: &mut dyn FnMut(&Game, &Command, u64, &Game, Page),
) -> Game {
    let mut dice = AppDice::seeded(seed);
    for _ in 0..steps {
        if game.is_over() {
            break;
        }
        let command = match game {
            Game::Empty(system) => Command::Roll(any_options(system, &mut dice).into()),
            _ => any_command(&game, &mut dice),
        };
        let seed = dice.face(u32::MAX).into();
        match play(&game, &command, &mut AppDice::seeded(seed)) {
            Ok((next, page)) => {
                watch(&game, &command, seed, &next, page);
                game = next;
            }
            Err(error @ (CommandError::Refused(_) | CommandError::Invalid(_))) => {
                let reason = error.to_string();
                assert!(reason.ends_with('.'), "{reason}");
                assert!(
                    game.next().as_ref() != Some(&command) && !game.choices().contains(&command),
                    "{command:?} was offered: {reason}"
                );
            }
            Err(ask) => panic!("{ask:?}"),
        }
    }
    game
}

fn play_thousands(system: System) {
    for seed in 0..2000 {
        let game = play_on(Game::Empty(system), seed, 20_000, &mut |_, _, _, game, page| {
            assert!(!page.title.is_empty());
            match game {
                Game::ThreeTable(game) => three_table::tests::random::assert_invariants(game),
                Game::BelleEpoque(game) => belle_epoque::tests::random::assert_invariants(game),
                Game::Piquet(game) => piquet::tests::random::assert_invariants(game),
                Game::Empty(_) => panic!("a command left the game empty"),
            }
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

#[test]
fn typing_in_the_faces_that_the_app_rolled_gives_the_same_game() {
    for (system, seed) in System::ALL.into_iter().flat_map(|system| (0..12).map(move |seed| (system, seed))) {
        play_on(Game::Empty(system), seed, 300, &mut |before, command, seed, after, page| {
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
        });
    }
}
