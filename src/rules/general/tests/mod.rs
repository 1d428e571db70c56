//! Tests of the enemy general. `duel` and `combat` are the simulation that shows how well he plays.

mod combat;
mod duel;
mod makers;
mod orders;
mod secrets;
mod strength;

use crate::rules::general::General;
use crate::rules::side::Side;
use crate::rules::system::{Game, Options, System};
use crate::testing::fought_games::usual_options;

/// The options of each built-in system and each shipped maker, with its name.
fn every_ruleset() -> Vec<(String, Options)> {
    let systems = System::BUILT_IN.into_iter().map(|system| usual_options(system, 0));
    let makers = (0..4).map(|maker| usual_options(System::Maker, maker));
    systems.chain(makers).map(|options| (options.title().to_string(), options)).collect()
}

fn solo(mut options: Options, side: Side) -> Options {
    options.shared_mut().sides_and_table_mut().solo = Some(side);
    options
}

fn general(game: &Game) -> &General {
    game.battle().unwrap().general.as_ref().unwrap()
}
