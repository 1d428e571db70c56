//! Tests that cross the files of this system.

mod edit;
mod play;
pub(crate) mod random;

use super::{Sector, ThreeTableGame, groups};
use crate::report::Wording;
use crate::rules::battle::UnitId;
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::{CommandError, CommandResult};
use crate::rules::journal::Entry;
use crate::rules::scenario::Playable;
use crate::rules::side::Side;
use crate::rules::system::{Command, Game};
use crate::testing::dice::Script;

/// The unit at a place in one of the groups of a table's force.
pub(crate) fn unit(game: &ThreeTableGame, side: Side, sector: Sector, group: usize, place: usize) -> UnitId {
    groups(game.table(sector).force(side)).nth(group).unwrap().units[place].id
}

/// Plays the system's own commands and the shared ones alike, with scripted dice.
trait Scripted: Sized {
    fn run(&mut self, command: Command, umpire: &mut Umpire) -> CommandResult;
    fn play(self, command: impl Into<Command>, dice: Script) -> Self;
    fn news_of(&self, entries: &[Entry]) -> String;
    /// The news line for a command.
    fn news(&self, command: impl Into<Command>, dice: Script) -> String;
    fn refusal(&self, command: impl Into<Command>) -> String;
}

impl Scripted for ThreeTableGame {
    fn run(&mut self, command: Command, umpire: &mut Umpire) -> CommandResult {
        match command {
            Command::Battle(command) => command.apply(self, umpire),
            Command::ThreeTable(command) => self.apply(&command, umpire),
            other => panic!("{other:?} is not for a battle"),
        }
    }

    #[track_caller]
    fn play(mut self, command: impl Into<Command>, dice: Script) -> Self {
        let command = command.into();
        dice.run(|umpire| self.run(command.clone(), umpire));
        assert_eq!(Game::ThreeTable(self.clone().into()).check(), Ok(()));
        self
    }

    fn news_of(&self, entries: &[Entry]) -> String {
        Wording::of(&Game::ThreeTable(self.clone().into())).news(entries).text
    }

    #[track_caller]
    fn news(&self, command: impl Into<Command>, mut dice: Script) -> String {
        let mut after = self.clone();
        let mut umpire = Umpire::new(&mut dice, Stage::Play);
        after.run(command.into(), &mut umpire).expect("the command failed");
        after.news_of(&umpire.into_entries())
    }

    #[track_caller]
    fn refusal(&self, command: impl Into<Command>) -> String {
        match self.clone().run(command.into(), &mut Umpire::new(&mut AppDice::seeded(1), Stage::Play)) {
            Err(CommandError::Refused(reason)) => reason,
            other => panic!("it was not refused: {other:?}"),
        }
    }
}
