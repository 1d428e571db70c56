//! Whose secrets may be shown. A cover guards against a glance across the table, not against a determined cheat.

use super::Session;
use crate::rules::dice::Tape;
use crate::rules::journal::Entry;
use crate::rules::side::Side;
use crate::rules::system::Command;

/// How a side's secrets stand for whoever holds the phone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cover {
    /// The game keeps no secrets, or no longer does.
    Unneeded,
    Closed,
    Open,
    /// They are the app's own side's, or the enemy's in a briefing, and there is no cover to open.
    Withheld,
}

impl Session {
    pub(crate) fn cover(&self, side: Side) -> Cover {
        let Some(saved) = self.saved() else { return Cover::Withheld };
        let game = saved.game();
        if saved.briefing == Some(side.enemy()) || (game.solo() == Some(side) && game.keeps_secrets()) {
            Cover::Withheld
        } else if !game.keeps_secrets() {
            Cover::Unneeded
        } else if self.uncovered == Some(side) {
            Cover::Open
        } else {
            Cover::Closed
        }
    }

    pub(crate) fn shows_secrets_of(&self, side: Side) -> bool {
        matches!(self.cover(side), Cover::Unneeded | Cover::Open)
    }

    pub(crate) fn shows_entry(&self, entry: &Entry) -> bool {
        !entry.secret || entry.side.is_some_and(|side| self.shows_secrets_of(side))
    }

    /// Whether the phone can be taken to be in this side's hands, so that one tap may lift its cover. Otherwise the
    /// player first has to say who he is.
    pub(crate) fn is_held_by(&self, side: Side) -> bool {
        let Some(saved) = self.saved() else { return false };
        let game = saved.game();
        let only_player = saved.briefing.or(game.solo().map(Side::enemy));
        only_player.or_else(|| game.scenario()?.side_to_play()) == Some(side)
    }

    /// Sends a command that is part of using a side's secrets, and so leaves its cover open. Any other closes it.
    pub(crate) fn send_under_cover(&mut self, command: impl Into<Command>) -> bool {
        self.run(command.into(), Tape::default(), self.preferences().roller)
    }

    /// Closes the other side's cover, if that is open.
    pub(crate) fn uncover(&mut self, side: Side) {
        self.uncovered = Some(side);
    }

    pub(crate) fn cover_up(&mut self) {
        self.uncovered = None;
    }
}
