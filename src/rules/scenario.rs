//! The seam between a system and all shared code: what its game can tell, how it is rolled, and how it takes commands.

use super::collection::{Kit, Model};
use super::dice::Umpire;
use super::error::{CheckResult, CommandResult};
use super::geometry::Rect;
use super::journal::PageKind;
use super::options::SystemOptions;
use super::rulebook::Rulebook;
use super::side::{Colour, Side, Sides};

/// What can be said of a system before any game of it is rolled.
pub(crate) struct Profile {
    pub(crate) name: &'static str,
    /// Its name in routes and on the command line.
    pub(crate) slug: &'static str,
    /// One sentence. `index.html` has the same, for the moment before the app arrives.
    pub(crate) blurb: &'static str,
    pub(crate) sides: Sides<&'static str>,
    pub(crate) colours: Sides<Colour>,
    /// The table that it assumes, in inches.
    pub(crate) table: Rect,
    /// What a collection can run short of.
    pub(crate) figures: &'static [Model],
    pub(crate) terrain: &'static [Model],
    pub(crate) rulebook: Rulebook,
}

/// A game of any system, as shared code sees it.
pub(crate) trait Scenario {
    fn options(&self) -> &dyn SystemOptions;
    fn options_mut(&mut self) -> &mut dyn SystemOptions;
    /// Where the game has got to, in a few words that give away no secret.
    fn status(&self) -> String;
    /// Play has not begun, so it can be edited or rolled again.
    fn is_untouched(&self) -> bool;
    fn is_over(&self) -> bool;
    fn kit(&self) -> Kit;
    fn check(&self) -> CheckResult;

    /// Whether a secret is still for its own side alone.
    fn keeps_secrets(&self) -> bool {
        false
    }

    /// Takes out all from which the secrets of a side's enemy follow.
    fn remove_enemy_secrets(&mut self, _side: Side) {}
}

/// How a system makes a game from its options.
pub(crate) trait Rollable: Scenario + Sized {
    const PROFILE: Profile;
    type Options: SystemOptions;

    fn roll(options: Self::Options, umpire: &mut Umpire) -> CommandResult<Self>;
    /// Rolls all that is not locked.
    fn roll_again(&self, options: Self::Options, umpire: &mut Umpire) -> CommandResult<Self>;
    /// Changes a game's own options. What was rolled stays until it is rolled again, and then follows them.
    fn set_options(&mut self, options: Self::Options, umpire: &mut Umpire) -> CommandResult;
}

/// How a system's game takes its commands.
pub(crate) trait Playable: Scenario + Clone {
    type Command;

    /// A command's words on its button and in the journal. They never give away a secret.
    fn describe(&self, command: &Self::Command) -> String;
    /// [`PageKind::Edited`] for what sets the dice aside or corrects the record.
    fn page_kind(command: &Self::Command) -> PageKind;
    /// It may leave the game half changed when it fails: it is only ever given a copy.
    fn apply(&mut self, command: &Self::Command, umpire: &mut Umpire) -> CommandResult;
    /// The main action, unless the game is over or waits on a choice.
    fn next(&self) -> Option<Self::Command>;
    /// What the rules now ask or offer, besides the main action. None of it is secret.
    fn choices(&self) -> Vec<Self::Command>;
    /// Makes every choice that now falls to the side left to the app.
    fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult;
}
