//! A game of any system, and the one way to change it.

use super::dice::tray::Handful;
use super::dice::{AppDice, Dice, Stage, Umpire};
use super::error::{CheckResult, CommandResult, refuse, require};
use super::journal::{Page, PageKind};
use super::options::SidesAndTable;
use super::scenario::{Playable, Scenario};
use super::side::{Colour, Side, Sides};
use super::system::{Options, System};
use super::{belle_epoque, piquet, three_table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Game {
    /// Not yet rolled.
    Empty(System),
    ThreeTable(Box<three_table::ThreeTableGame>),
    BelleEpoque(Box<belle_epoque::BelleEpoqueGame>),
    Piquet(Box<piquet::PiquetGame>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Rolls a whole scenario in place of an untouched one, keeping what is locked.
    Roll(Box<Options>),
    #[serde(alias = "Personalise")]
    SetSidesAndTable(Box<SidesAndTable>),
    Tray(Handful),
    ThreeTable(three_table::Command),
    BelleEpoque(belle_epoque::Command),
    Piquet(piquet::Command),
}

/// A system's commands and edits can be given wherever a [`Command`] is wanted.
macro_rules! commands_of {
    ($($module:ident $variant:ident),+) => {$(
        impl From<$module::Command> for Command {
            fn from(command: $module::Command) -> Command {
                Command::$variant(command)
            }
        }

        impl From<$module::Edit> for Command {
            fn from(edit: $module::Edit) -> Command {
                $module::Command::Edit(edit).into()
            }
        }
    )+};
}

commands_of!(three_table ThreeTable, belle_epoque BelleEpoque, piquet Piquet);

/// Gives the next game and the journal's page for it, or halts and changes nothing.
pub(crate) fn play(game: &Game, command: &Command, dice: &mut dyn Dice) -> CommandResult<(Game, Page)> {
    let solo = if let Command::Roll(options) = command { options.clone().own().0.solo } else { game.solo() };
    let (mut next, mut umpire) = (game.clone(), Umpire::new(dice, Stage::Play).with_solo_side(solo));
    let mark = match (&mut next, command) {
        (_, Command::Roll(options)) => {
            require(game.is_untouched(), "Play has begun. Roll a new game from Home, or undo to the start.")?;
            next = roll(game, options, umpire.at_stage(Stage::SetUp))?;
            PageKind::Rolled
        }
        (_, Command::SetSidesAndTable(sides_and_table)) => {
            next.set_sides_and_table(sides_and_table).map(|()| PageKind::Edited)?
        }
        (_, Command::Tray(dice)) => dice.throw(&mut umpire).map(|()| PageKind::Aside)?,
        (Game::ThreeTable(game), Command::ThreeTable(command)) => apply(&mut **game, command, &mut umpire)?,
        (Game::BelleEpoque(game), Command::BelleEpoque(command)) => apply(&mut **game, command, &mut umpire)?,
        (Game::Piquet(game), Command::Piquet(command)) => apply(&mut **game, command, &mut umpire)?,
        _ => return refuse("That belongs to another system."),
    };
    match (next.solo().filter(|_| mark != PageKind::Aside), &mut next) {
        (Some(side), Game::ThreeTable(game)) => game.play_solo_side(side, &mut umpire)?,
        (Some(side), Game::BelleEpoque(game)) => game.play_solo_side(side, &mut umpire)?,
        (Some(side), Game::Piquet(game)) => game.play_solo_side(side, &mut umpire)?,
        (None, _) | (_, Game::Empty(_)) => {}
    }
    // What could not be loaded again is never made.
    next.check()?;
    Ok((next, Page { title: game.describe(command), mark, entries: umpire.into_entries() }))
}

fn apply<G: Playable>(game: &mut G, command: &G::Command, umpire: &mut Umpire) -> CommandResult<PageKind> {
    game.apply(command, umpire).map(|()| G::mark(command))
}

fn roll(game: &Game, options: &Options, umpire: &mut Umpire) -> CommandResult<Game> {
    options.check()?;
    let roll = |umpire: &mut Umpire| {
        Ok(match (options.clone(), game) {
            (Options::ThreeTable(options), Game::ThreeTable(old)) => {
                Game::ThreeTable(old.roll_again(options, umpire)?.into())
            }
            (Options::ThreeTable(options), _) => {
                Game::ThreeTable(three_table::ThreeTableGame::roll(options, umpire)?.into())
            }
            (Options::BelleEpoque(options), Game::BelleEpoque(old)) => {
                Game::BelleEpoque(old.roll_again(options, umpire)?.into())
            }
            (Options::BelleEpoque(options), _) => {
                Game::BelleEpoque(belle_epoque::BelleEpoqueGame::roll(options, umpire)?.into())
            }
            (Options::Piquet(options), Game::Piquet(old)) => Game::Piquet(old.roll_again(options, umpire)?.into()),
            (Options::Piquet(options), _) => Game::Piquet(piquet::PiquetGame::roll(options, umpire)?.into()),
        })
    };
    // A rehearsal, so that nobody types in a handful of dice only to learn that nothing can fit.
    if *options != options.system().default_options() {
        roll(&mut Umpire::new(&mut AppDice::seeded(0), Stage::SetUp))?;
    }
    roll(umpire)
}

impl Game {
    pub(crate) fn system(&self) -> System {
        match self {
            Game::Empty(system) => *system,
            Game::ThreeTable(_) => System::ThreeTable,
            Game::BelleEpoque(_) => System::BelleEpoque,
            Game::Piquet(_) => System::Piquet,
        }
    }

    pub(crate) fn scenario(&self) -> Option<&dyn Scenario> {
        match self {
            Game::Empty(_) => None,
            Game::ThreeTable(game) => Some(&**game),
            Game::BelleEpoque(game) => Some(&**game),
            Game::Piquet(game) => Some(&**game),
        }
    }

    pub(crate) fn options(&self) -> Options {
        match self {
            Game::Empty(system) => system.default_options(),
            Game::ThreeTable(game) => Options::ThreeTable(game.options.clone()),
            Game::BelleEpoque(game) => Options::BelleEpoque(game.options.clone()),
            Game::Piquet(game) => Options::Piquet(game.options.clone()),
        }
    }

    pub(crate) fn describe(&self, command: &Command) -> String {
        match (self, command) {
            (Game::Empty(_), Command::Roll(_)) => "Roll the scenario".into(),
            (_, Command::Roll(_)) => "Roll another".into(),
            (_, Command::SetSidesAndTable(_)) => "Change the sides or the table".into(),
            (_, Command::Tray(dice)) => format!("Roll {dice}"),
            (Game::ThreeTable(game), Command::ThreeTable(command)) => game.describe(command),
            (Game::BelleEpoque(game), Command::BelleEpoque(command)) => game.describe(command),
            (Game::Piquet(game), Command::Piquet(command)) => game.describe(command),
            _ => String::new(),
        }
    }

    /// The main action, unless the game is over or waits on a choice.
    pub(crate) fn next(&self) -> Option<Command> {
        match self {
            Game::Empty(_) => None,
            Game::ThreeTable(game) => game.next().map(Command::ThreeTable),
            Game::BelleEpoque(game) => game.next().map(Command::BelleEpoque),
            Game::Piquet(game) => game.next().map(Command::Piquet),
        }
    }

    pub(crate) fn choices(&self) -> Vec<Command> {
        match self {
            Game::Empty(_) => Vec::new(),
            Game::ThreeTable(game) => game.choices().into_iter().map(Command::ThreeTable).collect(),
            Game::BelleEpoque(game) => game.choices().into_iter().map(Command::BelleEpoque).collect(),
            Game::Piquet(game) => game.choices().into_iter().map(Command::Piquet).collect(),
        }
    }

    fn set_sides_and_table(&mut self, sides_and_table: &SidesAndTable) -> CommandResult {
        *match self {
            Game::Empty(_) => return refuse("There is no game yet."),
            Game::ThreeTable(game) => &mut game.options.sides_and_table,
            Game::BelleEpoque(game) => &mut game.options.sides_and_table,
            Game::Piquet(game) => &mut game.options.sides_and_table,
        } = sides_and_table.clone();
        Ok(())
    }

    pub(crate) fn briefing(&self, side: Side) -> Game {
        let mut game = self.clone();
        match &mut game {
            Game::Empty(_) => {}
            Game::ThreeTable(game) => game.remove_enemy_secrets(side),
            Game::BelleEpoque(game) => game.remove_enemy_secrets(side),
            Game::Piquet(game) => game.remove_enemy_secrets(side),
        }
        game
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        let usual = self.system().sides();
        self.scenario().map_or(usual, |game| game.sides_and_table().names_or(usual))
    }

    pub(crate) fn colours(&self) -> Sides<Colour> {
        let chosen = self.scenario().map(|game| game.sides_and_table().colours).unwrap_or_default();
        Sides::each(|side| chosen[side].unwrap_or(self.system().colours()[side]))
    }

    pub(crate) fn solo(&self) -> Option<Side> {
        self.scenario()?.sides_and_table().solo
    }

    pub(crate) fn status(&self) -> String {
        self.scenario().map_or("Being rolled".into(), Scenario::status)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.scenario().is_none_or(Scenario::is_untouched)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.scenario().is_some_and(Scenario::is_over)
    }

    pub(crate) fn keeps_secrets(&self) -> bool {
        self.scenario().is_some_and(Scenario::keeps_secrets)
    }

    pub(crate) fn check(&self) -> CheckResult {
        self.scenario().map_or(Ok(()), Scenario::check)
    }
}
