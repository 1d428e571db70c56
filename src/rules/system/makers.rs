//! The maker that a game, its options or a command holds, if it is of a battle maker.

use super::{Command, Game, Options, System, play};
use crate::rules::dice::AppDice;
use crate::rules::error::CommandResult;
use crate::rules::journal::Page;
use crate::rules::maker::{self, Maker};

/// A sample game for a maker's workshop and its page of the journal, with any choices left to the dice.
pub(crate) fn try_once(options: &maker::Options, seed: u64) -> CommandResult<(Game, Page)> {
    let roll = Command::Roll(Box::new(options.clone().into()));
    play(&Game::Empty(System::Maker), &roll, &mut AppDice::seeded(seed))
}

impl Options {
    pub(crate) fn maker(&self) -> Option<&Maker> {
        if let Options::Maker(options) = self { Some(&options.maker) } else { None }
    }

    pub(crate) fn maker_mut(&mut self) -> Option<&mut Maker> {
        if let Options::Maker(options) = self { Some(&mut options.maker) } else { None }
    }
}

impl Game {
    pub(crate) fn maker(&self) -> Option<&Maker> {
        if let Game::Maker(game) = self { Some(&game.options.maker) } else { None }
    }

    pub(crate) fn maker_mut(&mut self) -> Option<&mut Maker> {
        if let Game::Maker(game) = self { Some(&mut game.options.maker) } else { None }
    }
}

impl Command {
    pub(crate) fn maker_mut(&mut self) -> Option<&mut Maker> {
        match self {
            Command::Roll(options) | Command::SetOptions(options) => options.maker_mut(),
            _ => None,
        }
    }
}
