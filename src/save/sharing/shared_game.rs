//! A game as it is handed to someone else: its present state and its journal, with no undo history.

use crate::rules::journal::Journal;
use crate::rules::journal::write_up::WriteUp;
use crate::rules::maker::check_text_length;
use crate::rules::name::{NAME_LIMIT, as_typed, with_ending};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::error::{GAME_LIMIT, LoadError};
use crate::save::format::to_json;
use crate::save::library::GameId;
use crate::save::saved_game::{BriefingSource, Pending, SavedGame, Tick};
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SharedGame {
    #[serde_with(skip_apply)]
    pub(crate) name: String,
    #[serde_with(skip_apply)]
    game: Game,
    pub(in crate::save) journal: Journal,
    pub(in crate::save) pending: Option<Pending>,
    briefing: Option<Side>,
    briefing_of: Option<BriefingSource>,
    /// In a backup: when it was last played, in seconds since 1970.
    pub(crate) updated: Option<u32>,
    /// In a backup: what was ticked off in "Lay the table".
    ticks: Vec<Tick>,
    pub(crate) write_up: WriteUp,
}

impl SharedGame {
    pub(crate) fn whole(saved: &SavedGame) -> SharedGame {
        SharedGame {
            name: saved.name.clone(),
            game: saved.game().clone(),
            journal: saved.journal.whole(),
            pending: saved.pending.clone(),
            briefing: saved.briefing,
            briefing_of: saved.briefing_of,
            updated: None,
            ticks: Vec::new(),
            write_up: saved.write_up.for_a_file(),
        }
    }

    pub(crate) fn for_a_backup(saved: &SavedGame, updated: u32) -> SharedGame {
        SharedGame { updated: Some(updated), ticks: saved.ticks.clone(), ..SharedGame::whole(saved) }
    }

    /// Nothing is left from which the other side's secrets follow.
    pub(crate) fn briefing(id: GameId, saved: &SavedGame, side: Side) -> SharedGame {
        let game = saved.game().known_to(Some(side));
        let whose: String = as_typed(game.names()[side]).chars().take(NAME_LIMIT / 3).collect();
        SharedGame {
            name: with_ending(&saved.name, &format!(", {whose} briefing")),
            game,
            journal: saved.journal.whole().known_to(side),
            pending: None,
            briefing: Some(side),
            briefing_of: Some(BriefingSource { game: id.0, pages: saved.journal.len() }),
            updated: None,
            ticks: Vec::new(),
            write_up: WriteUp::default(),
        }
    }

    /// The game as it stands, without its journal and so without its notes. It is small enough for a QR code.
    pub(crate) fn position(&self) -> SharedGame {
        SharedGame {
            name: self.name.clone(),
            game: self.game.clone(),
            journal: Journal::default(),
            pending: self.pending.clone(),
            write_up: WriteUp::default(),
            ticks: Vec::new(),
            ..*self
        }
    }

    pub(super) fn without_photos(&self) -> SharedGame {
        SharedGame { write_up: self.write_up.with_photos(|_| false), ..self.clone() }
    }

    pub(crate) fn into_saved(mut self) -> Result<SavedGame, LoadError> {
        if to_json(&self).get().len() > GAME_LIMIT {
            return Err(LoadError::GameTooLarge);
        }
        let waiting_maker = self.pending.as_mut().and_then(|pending| pending.command.maker_mut());
        for maker in self.game.maker().into_iter().chain(waiting_maker.as_deref()) {
            check_text_length(maker.text())?;
        }
        self.journal.check()?;
        self.game.check()?;
        let name = if self.name.trim().is_empty() { self.game.system().name().into() } else { self.name };
        let mut saved = SavedGame::new(name, self.game, self.journal);
        saved.pending = self.pending;
        saved.briefing = self.briefing;
        saved.briefing_of = self.briefing_of;
        saved.ticks = self.ticks;
        saved.write_up = self.write_up;
        saved.check()?;
        Ok(saved)
    }
}
