//! The seam between a system and all shared code: what its game can tell, how it is rolled, and how it takes commands.

use super::collection::{Kit, Model};
use super::counters::Fielded;
use super::dice::Umpire;
use super::error::{CheckResult, CommandResult};
use super::geometry::Rect;
use super::journal::PageKind;
use super::options::SystemOptions;
use super::rulebook::Credit;
use super::side::{Colour, Side, Sides};
use super::system::Options;
use crate::rules::system::TablePlan;
use crate::rules::terrain::{Drawable, MapId};

/// What can be said of a system before any game of it is rolled.
pub(crate) struct Profile {
    pub(crate) name: &'static str,
    /// Its name in routes and on the command line.
    pub(crate) slug: &'static str,
    /// One sentence.
    pub(crate) blurb: &'static str,
    pub(crate) period: &'static str,
    pub(crate) sides: Sides<&'static str>,
    pub(crate) colours: Sides<Colour>,
    /// The table that it assumes, in inches.
    pub(crate) table: Rect,
    /// Each of a game's tables from west to east, with a short name.
    pub(crate) maps: &'static [(MapId, &'static str)],
    pub(crate) check_plan: fn(&TablePlan) -> CheckResult,
    /// What a collection can run short of.
    pub(crate) figures: &'static [Model],
    pub(crate) terrain: &'static [Model],
    pub(crate) credit: Credit,
    pub(crate) example: Option<Example>,
}

/// A real action, ready to fight.
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) occasion: &'static str,
    /// What happened, and how far this follows it.
    pub(crate) blurb: &'static str,
    pub(crate) options: fn() -> CommandResult<Options>,
}

/// Where a battle has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BattleStage {
    SetUp,
    Fighting,
    /// It has its result, and any battle that follows it has not begun.
    Decided,
}

/// How a battle ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BattleResult {
    /// Which battle it was, or when it ended.
    pub(crate) occasion: String,
    pub(crate) verdict: String,
    pub(crate) winner: Option<Side>,
    /// What each side had to show for it, under a heading.
    pub(crate) figures: Vec<(&'static str, Sides<String>)>,
    /// Where there are several battles: each one so far, with its verdict.
    pub(crate) battles: Vec<(String, String)>,
}

/// Part of an order of battle, under its heading.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnitList {
    pub(crate) heading: String,
    pub(crate) units: Vec<ListedUnit>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedUnit {
    pub(crate) name: String,
    pub(crate) note: String,
    /// How many there are to tick off on paper, as it takes losses.
    pub(crate) boxes: u8,
}

/// What a game tells of its troops and its ending. Only `own_secrets` gives any away.
pub(crate) trait Summarised {
    fn stage(&self) -> BattleStage;

    /// Of the battle just fought, while it is [decided](BattleStage::Decided).
    fn latest_result(&self) -> Option<BattleResult>;

    fn order_of_battle(&self, side: Side) -> Vec<UnitList>;

    /// The scenario in its author's words, a paragraph at a time.
    fn story(&self) -> Vec<String> {
        Vec::new()
    }

    /// All that is secret of a side, for its own briefing alone.
    fn own_secrets(&self, _side: Side) -> Vec<UnitList> {
        Vec::new()
    }

    /// Those of its troops that go on the table which is to be laid now.
    fn troops_to_lay(&self, side: Side) -> Vec<UnitList> {
        self.order_of_battle(side)
    }
}

/// A game of any system, as shared code sees it.
pub(crate) trait Scenario: Summarised + Fielded {
    fn options(&self) -> &dyn SystemOptions;
    fn options_mut(&mut self) -> &mut dyn SystemOptions;
    /// Where the game has got to, in a few words that give away no secret.
    fn status(&self) -> String;
    /// Play has not begun, so it can be edited or rolled again.
    fn is_untouched(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Whether any part would be kept if it were rolled again.
    fn has_locks(&self) -> bool;
    fn kit(&self) -> Kit;
    fn check(&self) -> CheckResult;

    fn plan(&self, map: MapId) -> TablePlan;
    /// In place of the table that is there. It is locked.
    fn lay(&mut self, map: MapId, plan: &TablePlan, umpire: &mut Umpire) -> CommandResult;

    /// Whether a table is still to be fought over, and so can be changed.
    fn is_table_open(&self, _: MapId) -> bool {
        self.is_untouched()
    }

    /// Nothing for a game that is played on tiles.
    fn drawable(&self) -> Option<&dyn Drawable> {
        None
    }

    fn drawable_mut(&mut self) -> Option<&mut dyn Drawable> {
        None
    }

    /// Whether a secret is still for its own side alone.
    fn keeps_secrets(&self) -> bool {
        false
    }

    /// Whether each side's score is among those secrets.
    fn hides_scores(&self) -> bool {
        false
    }

    /// The side whose player should be holding the phone. `None` when either might be.
    fn side_to_play(&self) -> Option<Side> {
        None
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
    /// Gives a side the troops that the options now call for, whatever it had locked.
    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult;
}

/// How a system's game takes its commands.
pub(crate) trait Playable: Scenario + Clone {
    type Command;

    /// A command's words on its button and in the journal. They never give away a secret.
    fn describe(&self, command: &Self::Command) -> String;
    /// [`PageKind::Edited`] for what sets the dice aside or corrects the record.
    fn page_kind(&self, command: &Self::Command) -> PageKind;
    /// It may leave the game half changed when it fails: it is only ever given a copy.
    fn apply(&mut self, command: &Self::Command, umpire: &mut Umpire) -> CommandResult;
    /// The main action, unless the game is over or waits on a choice.
    fn next(&self) -> Option<Self::Command>;
    /// What the rules now ask or offer, besides the main action. None of it is secret.
    fn choices(&self) -> Vec<Self::Command>;
    /// Makes every choice that now falls to the side left to the app.
    fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult;
}
