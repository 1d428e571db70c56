//! A game as it is handed to someone else: its present state and its journal, with no undo history.

use crate::rules::journal::Journal;
use crate::rules::name::{NAME_LIMIT, as_typed, with_ending};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::error::{GAME_LIMIT, LoadError};
use crate::save::format::to_json;
use crate::save::saved_game::{Pending, SavedGame};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SharedGame {
    pub(crate) name: String,
    game: Game,
    #[serde(default, skip_serializing_if = "is_default")]
    journal: Journal,
    #[serde(default, skip_serializing_if = "is_default")]
    pending: Option<Pending>,
    #[serde(default, skip_serializing_if = "is_default")]
    briefing: Option<Side>,
    /// In a backup: when it was last played, in seconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) updated: Option<u32>,
}

impl SharedGame {
    pub(crate) fn whole(saved: &SavedGame) -> SharedGame {
        let SavedGame { name, journal, pending, briefing, .. } = saved;
        SharedGame {
            name: name.clone(),
            game: saved.game().clone(),
            journal: journal.whole(),
            pending: pending.clone(),
            briefing: *briefing,
            updated: None,
        }
    }

    /// Nothing is left from which the other side's secrets follow.
    pub(crate) fn briefing(saved: &SavedGame, side: Side) -> SharedGame {
        let (game, journal) = (saved.game().briefing(side), saved.journal.whole().known_to(side));
        let whose: String = as_typed(game.names()[side]).chars().take(NAME_LIMIT / 3).collect();
        let name = with_ending(&saved.name, &format!(", {whose} briefing"));
        SharedGame { name, game, journal, pending: None, briefing: Some(side), updated: None }
    }

    /// Small enough for a QR code or a chat message.
    pub(crate) fn without_journal(&self) -> SharedGame {
        let (name, game, pending) = (self.name.clone(), self.game.clone(), self.pending.clone());
        SharedGame { name, game, journal: Journal::default(), pending, ..*self }
    }

    pub(crate) fn into_saved(self) -> Result<SavedGame, LoadError> {
        if to_json(&self).get().len() > GAME_LIMIT {
            return Err(LoadError::GameTooLarge);
        }
        self.journal.check()?;
        self.game.check()?;
        let name = if self.name.trim().is_empty() { self.game.system().name().into() } else { self.name };
        let mut saved = SavedGame::new(name, self.game, self.journal);
        (saved.pending, saved.briefing) = (self.pending, self.briefing);
        saved.check()?;
        Ok(saved)
    }
}
