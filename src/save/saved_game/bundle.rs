//! Storing the few undo steps of a finished game together. They are nearly alike, so this takes a third of the room.

use super::SavedGame;
use crate::save::error::{Damage, GAME_LIMIT, LoadError};
use crate::save::format::{compress, decompress};

/// Each step is compressed again when its game is opened, so a bundle has no more than this.
const MOST_STEPS: usize = 4;

impl SavedGame {
    /// A copy for the store, whose steps have their games in one bundle. `None` if the game is to be stored as it is.
    pub(crate) fn bundled(&self) -> Option<SavedGame> {
        let is_worth_it = self.game.is_over() && (2..=MOST_STEPS).contains(&self.steps.len());
        let mut copy = is_worth_it.then(|| self.clone())?;
        let games = copy.steps.iter_mut().map(|step| decompress(&std::mem::take(&mut step.game), GAME_LIMIT).ok());
        // Compact JSON has no line break of its own.
        copy.bundle = Some(compress(&games.collect::<Option<Vec<_>>>()?.join("\n")));
        Some(copy)
    }

    /// Gives each step its game back, if they were stored in a bundle.
    pub(crate) fn unbundle(&mut self) -> Result<(), LoadError> {
        let Some(bundle) = self.bundle.take() else { return Ok(()) };
        let games = decompress(&bundle, MOST_STEPS * GAME_LIMIT)?;
        if games.lines().count() != self.steps.len() {
            return Err(Damage::Garbled.into());
        }
        self.steps.iter_mut().zip(games.lines()).for_each(|(step, game)| step.game = compress(game));
        Ok(())
    }
}
