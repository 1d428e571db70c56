//! A series of three battles, each larger than the last, and whether the player's collection lasts through it.

use super::force::{Raised, Size};
use super::setup::Setup;
use super::{BelleEpoqueGame, Options, first_unit};
use crate::rules::battle::Battle;
use crate::rules::collection::{Collection, Stock};
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::{CommandResult, refusal};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::Board;
use serde::{Deserialize, Serialize};

pub(crate) const SERIES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

/// A battle of the series as it ended, with no secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierBattle {
    pub(crate) battle: Battle,
    pub(crate) setup: Setup,
}

/// The size of the battle that follows this many others.
pub(super) fn size_after(battles: usize, options: &Options) -> Size {
    if options.series { SERIES[battles.min(SERIES.len() - 1)] } else { options.size }
}

/// Tries a roll on throwaway dice, to learn whether anything fits the collection.
fn rehearse<T>(roll: impl FnOnce(&mut Umpire) -> CommandResult<T>) -> CommandResult {
    roll(&mut Umpire::new(&mut AppDice::seeded(0), Stage::SetUp)).map(|_| ())
}

/// An army of the player's own takes the field whatever the collection has.
fn require_force(side: Side, size: Size, options: &Options) -> CommandResult {
    if options.picks.armies[side].is_some() {
        return Ok(());
    }
    rehearse(|umpire| Raised::new(first_unit(side, 0), size, options, umpire))
}

fn require_board(options: &Options) -> CommandResult {
    rehearse(|umpire| Board::deal(options.layout, &options.tiles(), &options.collection.terrain, umpire))
}

/// Refuses to begin a series whose later battles the collection cannot field.
pub(super) fn require_figures_for_series(options: &Options) -> CommandResult {
    if !options.series || options.collection == Collection::default() {
        return Ok(());
    }
    let require_forces = |size: Size| Side::ALL.into_iter().try_for_each(|side| require_force(side, size, options));
    let outcome = SERIES.into_iter().skip(1).try_for_each(require_forces).and_then(|()| require_board(options));
    outcome.map_err(|cause| refusal(&format!("Your collection cannot finish a series. {cause}")))
}

impl BelleEpoqueGame {
    /// Rolls the next battle. The collection may have shrunk since the series began. A part that can no longer fit it
    /// is rolled regardless, and shows as a shortfall, so that the series can always go on.
    pub(super) fn next_in_series(&self, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        let mut earlier = self.earlier.clone();
        let setup = self.setup.without_secrets(Sides::new(true, true));
        earlier.push(EarlierBattle { battle: self.battle.open_to_both(), setup });
        let size = size_after(earlier.len(), &self.options);
        let mut options = self.options.clone();
        for side in Side::ALL {
            if require_force(side, size, &options).is_err() {
                options.collection.figures[side] = Stock::default();
            }
        }
        if require_board(&options).is_err() {
            options.collection.terrain = Stock::default();
        }
        let mut next = BelleEpoqueGame::roll_after(earlier, options, umpire)?;
        next.options.collection.clone_from(&self.options.collection);
        Ok(next)
    }

    /// The setup that goes with any of the game's battles.
    pub(crate) fn setup_of(&self, battle: &Battle) -> &Setup {
        self.earlier.get(battle.number).map_or(&self.setup, |earlier| &earlier.setup)
    }

    /// Battles won so far in the series.
    pub(super) fn wins(&self) -> Sides<usize> {
        Sides::each(|side| self.battles().iter().filter(|battle| battle.winner() == Some(side)).count())
    }

    pub(super) fn series_verdict(&self) -> String {
        let wins = self.wins();
        let verdict = self.verdict_for(wins.greater());
        format!("{verdict} in the series, {}–{}", wins.south.max(wins.north), wins.south.min(wins.north))
    }

    /// "Battle 2 of 3, 1 won", in a series.
    pub(crate) fn standing_in_series(&self, side: Side) -> Option<String> {
        let number = self.earlier.len() + 1;
        self.options.series.then(|| format!("Battle {number} of {}, {} won", SERIES.len(), self.wins()[side]))
    }
}
