//! The one list of systems, and the types that hold a game, the options or a command of any of them.

use super::counters::{CounterId, Stand};
use super::dice::Umpire;
use super::dice::tray::Handful;
use super::error::{CommandError, CommandResult, refuse};
use super::journal::{Moment, PageKind};
use super::options::{SidesAndTable, SystemOptions};
use super::scenario::{Playable, Profile, Rollable, Scenario};
use super::side::{Colour, Side, Sides};
use super::{belle_epoque, maker, piquet, three_table};
use crate::rules::army::ArmyList;
use crate::rules::error::InvalidGame;
use crate::rules::geometry::{Point, Rect, Spot};
use crate::rules::options::KeptTable;
use crate::rules::rulebook::Printed;
use crate::rules::terrain::{Ground, GroundEdit, MapId};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

/// Makes [`System`], [`Game`], [`Options`] and [`Command`] with a variant for each system, and every match over them.
///
/// A system is named by its variant, which is also its name in a save, its module, and the type of its game.
macro_rules! systems {
    ($($system:ident: $module:ident::$game:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum System {
            $($system,)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Game {
            /// Not yet rolled.
            Empty(System),
            $($system(Box<$module::$game>),)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Options {
            $($system($module::Options),)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Command {
            /// Rolls a whole scenario in place of an untouched one, keeping what is locked.
            Roll(Box<Options>),
            SetOptions(Box<Options>),
            #[serde(alias = "Personalise")]
            SetSidesAndTable(Box<SidesAndTable>),
            /// Raises a side afresh: from an army of the player's own, or with none as it usually is.
            FieldArmy {
                side: Side,
                army: Option<Box<ArmyList>>,
            },
            /// Changes a table by hand.
            Draw {
                map: MapId,
                edit: GroundEdit,
            },
            LayTable {
                map: MapId,
                table: Box<KeptTable>,
            },
            Tray(Handful),
            /// Puts counters where the player says.
            Move(Vec<(CounterId, Stand)>),
            /// In place of any note that the turn had.
            Note {
                on: Moment,
                text: String,
            },
            $($system($module::Command),)+
        }

        impl System {
            #[cfg(test)]
            pub(crate) const ALL: [System; [$(System::$system),+].len()] = [$(System::$system),+];

            pub(crate) fn profile(self) -> &'static Profile {
                match self {
                    $(System::$system => &$module::$game::PROFILE,)+
                }
            }

            pub(crate) fn default_options(self) -> Options {
                match self {
                    $(System::$system => Options::$system(Default::default()),)+
                }
            }
        }

        impl Options {
            pub(crate) fn system(&self) -> System {
                match self {
                    $(Options::$system(_) => System::$system,)+
                }
            }

            /// What the options of every system have in common.
            pub(crate) fn shared(&self) -> &dyn SystemOptions {
                match self {
                    $(Options::$system(options) => options,)+
                }
            }

            pub(crate) fn shared_mut(&mut self) -> &mut dyn SystemOptions {
                match self {
                    $(Options::$system(options) => options,)+
                }
            }
        }

        impl Game {
            pub(crate) fn system(&self) -> System {
                match self {
                    Game::Empty(system) => *system,
                    $(Game::$system(_) => System::$system,)+
                }
            }

            pub(crate) fn scenario(&self) -> Option<&dyn Scenario> {
                match self {
                    Game::Empty(_) => None,
                    $(Game::$system(game) => Some(&**game),)+
                }
            }

            pub(super) fn scenario_mut(&mut self) -> Option<&mut dyn Scenario> {
                match self {
                    Game::Empty(_) => None,
                    $(Game::$system(game) => Some(&mut **game),)+
                }
            }

            pub(crate) fn options(&self) -> Options {
                match self {
                    Game::Empty(system) => system.default_options(),
                    $(Game::$system(game) => Options::$system(game.options.clone()),)+
                }
            }

            /// The main action, unless the game is over or waits on a choice.
            pub(crate) fn next(&self) -> Option<Command> {
                match self {
                    Game::Empty(_) => None,
                    $(Game::$system(game) => game.next().map(Command::$system),)+
                }
            }

            /// What the rules now ask or offer, besides the main action.
            pub(crate) fn choices(&self) -> Vec<Command> {
                match self {
                    Game::Empty(_) => Vec::new(),
                    $(Game::$system(game) => game.choices().into_iter().map(Command::$system).collect(),)+
                }
            }

            pub(super) fn rolled(&self, options: &Options, umpire: &mut Umpire) -> CommandResult<Game> {
                Ok(match (self, options.clone()) {
                    $((Game::$system(game), Options::$system(options)) => {
                        Game::$system(game.roll_again(options, umpire)?.into())
                    })+
                    $((_, Options::$system(options)) => Game::$system($module::$game::roll(options, umpire)?.into()),)+
                })
            }

            pub(super) fn set_options(&mut self, options: &Options, umpire: &mut Umpire) -> CommandResult {
                match (self, options.clone()) {
                    $((Game::$system(game), Options::$system(options)) => game.set_options(options, umpire),)+
                    _ => refuse(ANOTHER_SYSTEM),
                }
            }

            pub(super) fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
                match self {
                    Game::Empty(_) => refuse("There is no game yet."),
                    $(Game::$system(game) => game.raise(side, umpire),)+
                }
            }

            pub(super) fn describe_own(&self, command: &Command) -> Option<String> {
                match (self, command) {
                    $((Game::$system(game), Command::$system(command)) => Some(game.describe(command)),)+
                    _ => None,
                }
            }

            pub(super) fn apply_own(&mut self, command: &Command, umpire: &mut Umpire) -> CommandResult<PageKind> {
                match (self, command) {
                    $((Game::$system(game), Command::$system(command)) => {
                        let kind = game.page_kind(command);
                        game.apply(command, umpire).map(|()| kind)
                    })+
                    _ => refuse(ANOTHER_SYSTEM),
                }
            }

            pub(super) fn play_solo_side(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
                match self {
                    Game::Empty(_) => Ok(()),
                    $(Game::$system(game) => game.play_solo_side(side, umpire),)+
                }
            }
        }

        $(
            impl From<$module::Command> for Command {
                fn from(command: $module::Command) -> Command {
                    Command::$system(command)
                }
            }

            impl From<$module::Edit> for Command {
                fn from(edit: $module::Edit) -> Command {
                    $module::Command::Edit(edit).into()
                }
            }

            impl From<$module::Options> for Options {
                fn from(options: $module::Options) -> Options {
                    Options::$system(options)
                }
            }

            impl TryFrom<Options> for $module::Options {
                type Error = CommandError;

                fn try_from(options: Options) -> CommandResult<Self> {
                    if let Options::$system(options) = options { Ok(options) } else { refuse(ANOTHER_SYSTEM) }
                }
            }
        )+
    };
}

const ANOTHER_SYSTEM: &str = "That belongs to another system.";
const ANOTHER_TABLE: InvalidGame = InvalidGame("that table is of another system");

systems! {
    ThreeTable: three_table::ThreeTableGame,
    BelleEpoque: belle_epoque::BelleEpoqueGame,
    Piquet: piquet::PiquetGame,
    Maker: maker::MakerGame,
}

/// All that a table has on it, apart from the troops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TablePlan {
    Free(Ground),
    Tiled(belle_epoque::Board),
    /// On a table of any size, whose south-east corner this is.
    Measured(Ground, Spot),
}

impl TablePlan {
    pub(crate) fn ground(&self) -> Result<&Ground, InvalidGame> {
        if let TablePlan::Free(ground) = self { Ok(ground) } else { Err(ANOTHER_TABLE) }
    }

    pub(crate) fn measured(&self) -> Result<(&Ground, Rect), InvalidGame> {
        match self {
            TablePlan::Measured(ground, far) if (12..=240).contains(&far.east) && (12..=240).contains(&far.south) => {
                Ok((ground, Rect { min: Point::ZERO, max: far.point() }))
            }
            _ => Err(ANOTHER_TABLE),
        }
    }

    pub(crate) fn board(&self) -> Result<&belle_epoque::Board, InvalidGame> {
        if let TablePlan::Tiled(board) = self { Ok(board) } else { Err(ANOTHER_TABLE) }
    }
}

impl System {
    /// Those that need no text of a player's.
    pub(crate) const BUILT_IN: [System; 3] = [System::ThreeTable, System::BelleEpoque, System::Piquet];

    /// Nothing if it has only the one.
    pub(crate) fn map_name(self, map: MapId) -> Option<&'static str> {
        let maps = self.profile().maps;
        maps.iter().find(|(id, _)| *id == map && maps.len() > 1).map(|(_, name)| *name)
    }

    pub(crate) fn from_slug(slug: &str) -> Option<System> {
        System::BUILT_IN.into_iter().find(|system| system.profile().slug == slug)
    }

    pub(crate) fn name(self) -> &'static str {
        self.profile().name
    }

    pub(crate) fn has_reference_sheet(self) -> bool {
        self.default_options().shared().chapters().iter().any(|chapter| chapter.printed == Printed::OnFront)
    }

    pub(crate) fn sides(self) -> Sides<&'static str> {
        self.profile().sides
    }

    pub(crate) fn colours(self) -> Sides<Colour> {
        self.profile().colours
    }
}

impl Display for System {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
