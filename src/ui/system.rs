//! What each system gives the shared screens.

use super::footer::decision;
use super::state::State;
use super::view::{Views, each, row};
use crate::map::Subject;
use crate::rules::geometry::{Point, Spot};
use crate::rules::journal::Entry;
use crate::rules::side::Side;
use crate::rules::system::{Command, Game, Options};

/// A unit on a printed order of battle: its name, a note, and how many boxes there are to tick.
pub(super) type Listing = (String, String, u8);

pub(super) trait SystemScreens {
    /// A side's standing, always in view once play has begun: a figure, and a few words.
    fn score(&self, side: Side) -> Option<(String, String)>;
    /// What goes with the map.
    fn panel(&self, state: &State) -> Views;
    /// The parts of the scenario, to lock, roll again or choose.
    fn editor(&self, state: &State) -> Views;
    fn forces(&self, state: &State) -> Views;
    /// What the players must know or decide now. It sits over the main action.
    fn footer_prompt(&self, state: &State) -> Views;
    /// What can be done with something that was tapped on the map.
    fn actions(&self, state: &State, subject: Subject) -> Views;
    /// Ways to put the record right, and to end the game.
    fn corrections(&self, state: &State) -> Views;
    /// Headed lists of units, for print.
    fn order_of_battle(&self, side: Side) -> Vec<(String, Vec<Listing>)>;

    /// Whether a line of the last tap is repeated over the main action.
    fn is_news(&self, entry: &Entry) -> bool;

    /// The main action, where what the player has picked on screen changes it.
    fn adjusted_main_action(&self, _: &State) -> Option<Command> {
        None
    }

    /// What the rules offer besides the main action.
    fn choices(&self, game: &Game) -> Views {
        views![row(each(game.choices(), |command| decision(game, command)))]
    }

    /// The command that a tap on the map stands for, if it needs no dialog.
    fn tapped(&self, _: &State, _: Subject) -> Option<Command> {
        None
    }

    /// Where something is, if it can be dragged.
    fn spot(&self, _: &State, _: Subject) -> Option<Spot> {
        None
    }

    fn moved(&self, _: &State, _: Subject, _: Spot) -> Option<Command> {
        None
    }

    /// The command that moves something by so many inches.
    fn nudged(&self, state: &State, subject: Subject, by: Point) -> Option<Command> {
        self.moved(state, subject, Spot::nearest(self.spot(state, subject)?.point() + by))
    }
}

pub(super) fn table(game: &Game) -> Option<&dyn SystemScreens> {
    match game {
        Game::Empty(_) => None,
        Game::ThreeTable(game) => Some(&**game),
        Game::BelleEpoque(game) => Some(&**game),
        Game::Piquet(game) => Some(&**game),
    }
}

/// A system's own options and house rules.
pub(super) fn own_options(options: &Options) -> Views {
    match options {
        Options::ThreeTable(options) => super::three_table::options(options),
        Options::BelleEpoque(options) => super::belle_epoque::options(options),
        Options::Piquet(options) => super::piquet::options(options),
    }
}

pub(super) fn cut_outs(options: &Options) -> Views {
    match options {
        Options::ThreeTable(_) => views![],
        Options::BelleEpoque(options) => super::belle_epoque::cut_outs(options),
        Options::Piquet(options) => super::piquet::cut_outs(options),
    }
}
