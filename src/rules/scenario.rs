//! What every system's game can tell, and how it takes commands.

use super::collection::Kit;
use super::dice::Umpire;
use super::error::{CheckResult, CommandResult};
use super::journal::PageKind;
use super::options::SidesAndTable;
use super::side::Side;

pub(crate) trait Scenario {
    fn sides_and_table(&self) -> &SidesAndTable;
    /// Where the game has got to, in a few words that give away no secret.
    fn status(&self) -> String;
    /// Play has not begun, so it can be edited or rolled again.
    fn is_untouched(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Whether a secret is still for its own side alone.
    fn keeps_secrets(&self) -> bool;
    /// Takes out all from which the secrets of `side`'s enemy follow.
    fn remove_enemy_secrets(&mut self, side: Side);
    fn kit(&self) -> Kit;
    fn check(&self) -> CheckResult;
}

pub(crate) trait Playable: Scenario + Clone {
    type Command;

    /// A command's words on its button and in the journal. They never give away a secret.
    fn describe(&self, command: &Self::Command) -> String;
    /// [`PageKind::Edited`] for what sets the dice aside or corrects the record.
    fn mark(command: &Self::Command) -> PageKind;
    /// It may leave the game half changed when it halts: it is only ever given a copy.
    fn apply(&mut self, command: &Self::Command, umpire: &mut Umpire) -> CommandResult;
    /// The main action, unless the game is over or waits on a choice.
    fn next(&self) -> Option<Self::Command>;
    /// What the rules now ask or offer, besides the main action. None of it is secret.
    fn choices(&self) -> Vec<Self::Command>;
    /// Makes every choice that now falls to the side left to the app.
    fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult;
}
