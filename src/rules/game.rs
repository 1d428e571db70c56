//! A game of any system, and the one way to change it.

use super::dice::{Dice, Stage};
use super::flaw::Checked;
use super::journal::{Mark, Page};
use super::kit::Kit;
use super::rulebook::Rulebook;
use super::side::{Colour, Sides};
use super::umpire::{Halt, Step, Umpire};
use super::words::capital;
use super::{belle_epoque, piquet, three_table};
use serde::{Deserialize, Serialize};

terms! {
    enum System { ThreeTable: "Three Table Battle", BelleEpoque: "Belle Epoque", Piquet: "Piquet" }
}

impl System {
    /// Its name in routes and on the command line.
    pub(crate) fn slug(self) -> &'static str {
        ["three-table", "belle-epoque", "piquet"][self as usize]
    }

    pub(crate) fn from_slug(slug: &str) -> Option<System> {
        System::ALL.into_iter().find(|system| system.slug() == slug)
    }

    pub(crate) fn rulebook(self) -> &'static Rulebook {
        match self {
            System::ThreeTable => &three_table::RULEBOOK,
            System::BelleEpoque => &belle_epoque::RULEBOOK,
            System::Piquet => &piquet::RULEBOOK,
        }
    }

    pub(crate) fn default_options(self) -> Options {
        match self {
            System::ThreeTable => Options::ThreeTable(Default::default()),
            System::BelleEpoque => Options::BelleEpoque(Default::default()),
            System::Piquet => Options::Piquet(Default::default()),
        }
    }

    pub(crate) fn sides(self) -> Sides<&'static str> {
        [three_table::SIDES, belle_epoque::SIDES, piquet::SIDES][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Options {
    ThreeTable(three_table::Options),
    BelleEpoque(belle_epoque::Options),
    Piquet(piquet::Options),
}

impl Options {
    pub(crate) fn system(&self) -> System {
        match self {
            Options::ThreeTable(_) => System::ThreeTable,
            Options::BelleEpoque(_) => System::BelleEpoque,
            Options::Piquet(_) => System::Piquet,
        }
    }

    pub(crate) fn check(&self) -> Checked {
        match self {
            Options::ThreeTable(_) => Ok(()),
            Options::BelleEpoque(options) => options.check(),
            Options::Piquet(options) => options.check(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Game {
    /// Not yet rolled.
    Empty(System),
    ThreeTable(Box<three_table::Encounter>),
    BelleEpoque(Box<belle_epoque::Battle>),
    Piquet(Box<piquet::Battle>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Rolls a whole scenario, in place of any that is there.
    Roll(Box<Options>),
}

/// Gives the next game and the journal's page for it, or halts and changes nothing.
pub(crate) fn play(game: &Game, command: &Command, dice: &mut dyn Dice) -> Step<(Game, Page)> {
    let Command::Roll(options) = command;
    let mut umpire = Umpire::new(dice, Stage::SetUp);
    let next = roll(options, &mut umpire)?;
    let title = if matches!(game, Game::Empty(_)) { "Roll the scenario" } else { "Roll another" };
    Ok((next, Page { title: title.into(), mark: Mark::Rolled, entries: umpire.into_entries() }))
}

fn roll(options: &Options, umpire: &mut Umpire) -> Step<Game> {
    options.check().map_err(|flaw| Halt::Refused(capital(flaw) + "."))?;
    Ok(match options.clone() {
        Options::ThreeTable(options) => Game::ThreeTable(three_table::Encounter::roll(options, umpire)?.into()),
        Options::BelleEpoque(options) => Game::BelleEpoque(belle_epoque::Battle::roll(options, umpire)?.into()),
        Options::Piquet(options) => Game::Piquet(piquet::Battle::roll(options, umpire)?.into()),
    })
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

    pub(crate) fn options(&self) -> Options {
        match self {
            Game::Empty(system) => system.default_options(),
            Game::ThreeTable(encounter) => Options::ThreeTable(encounter.options.clone()),
            Game::BelleEpoque(battle) => Options::BelleEpoque(battle.options.clone()),
            Game::Piquet(battle) => Options::Piquet(battle.options.clone()),
        }
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.system().sides()
    }

    pub(crate) fn colours(&self) -> Sides<Colour> {
        Sides::new(Colour::Blue, if self.system() == System::ThreeTable { Colour::Gold } else { Colour::Red })
    }

    /// Where the game has got to, in a few words that give away no secret.
    pub(crate) fn status(&self) -> String {
        if matches!(self, Game::Empty(_)) { "Being rolled" } else { "Ready to play" }.into()
    }

    /// Whether a secret entry is still for its own side alone.
    pub(crate) fn keeps_secrets(&self) -> bool {
        match self {
            Game::Empty(_) | Game::ThreeTable(_) => false,
            Game::BelleEpoque(battle) => battle.keeps_secrets(),
            Game::Piquet(battle) => battle.keeps_secrets(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        false
    }

    pub(crate) fn briefing(&self, _side: super::side::Side) -> Game {
        self.clone()
    }

    pub(crate) fn kit(&self) -> Kit {
        match self {
            Game::Empty(_) => Kit::default(),
            Game::ThreeTable(encounter) => encounter.kit(),
            Game::BelleEpoque(battle) => battle.kit(),
            Game::Piquet(battle) => battle.kit(),
        }
    }

    pub(crate) fn check(&self) -> Checked {
        match self {
            Game::Empty(_) => Ok(()),
            Game::ThreeTable(encounter) => encounter.check(),
            Game::BelleEpoque(battle) => battle.check(),
            Game::Piquet(battle) => battle.check(),
        }
    }
}
