//! A series of three battles, each larger than the last, and whether the player's collection lasts through it.

use super::board::Board;
use super::force::{Force, Size};
use super::{BelleEpoqueGame, Options};
use crate::rules::collection::{Collection, Stock};
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::{CommandResult, refusal};
use crate::rules::side::Side;

pub(crate) const SERIES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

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
    rehearse(|umpire| Force::roll(size, options, &options.collection.figures[side], umpire))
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
    pub(super) fn next_in_series(&self, winner: Option<Side>, umpire: &mut Umpire) -> CommandResult<BelleEpoqueGame> {
        let earlier = [&self.earlier[..], &[winner]].concat();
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
}
