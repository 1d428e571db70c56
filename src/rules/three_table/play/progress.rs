//! How far the encounter has got: which battle is on, its phase, and the corps commanders' tokens.

use super::RandomEvent;
use crate::rules::army::Temperament;
use crate::rules::error::{CommandResult, refusal};
use crate::rules::saving::is_default;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::three_table::{Sector, ThreeTableGame};
use serde::{Deserialize, Serialize};

/// The turn on which events are rolled, and on which all that they send arrives.
pub(crate) const EVENT_TURN: u16 = 4;
/// The last turn that is always played.
pub(crate) const LAST_TURN: u16 = 9;

terms! {
    /// What a corps commander can give once in each turn.
    enum Token { Reroll: "re-roll", DoubleMove: "doubled move" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// A side's part of the turn.
    Part(Side),
    /// A side's event die waits to be accepted or rolled again.
    EventRolled(Side, RandomEvent),
    /// A side must pick a brigade to march in from this flank.
    CallingBrigade(Side, Sector),
    /// A side must pick a brigade for a bonus round.
    SeizingInitiative(Side),
    /// A side's event is being carried out on the table.
    EventResolved(Side),
    /// The last turn is over, and the players say who holds what.
    Scoring,
}

/// The state of the battle being fought, beyond what every system's battle has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) phase: Phase,
    /// The tokens that have been used this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spent: Sides<Vec<Token>>,
    /// Turn 4 has opened, with its events or its arrivals.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) reinforced: bool,
    /// The dice of the event that is being settled. All but the last had to be rolled again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) event_dice: Vec<u8>,
}

impl Progress {
    pub(crate) fn new(phase: Phase) -> Progress {
        Progress { phase, spent: Sides::default(), reinforced: false, event_dice: Vec::new() }
    }
}

impl ThreeTableGame {
    /// `None` unless a battle is being fought.
    pub(crate) fn phase(&self) -> Option<Phase> {
        Some(self.progress.as_ref()?.phase)
    }

    pub(crate) fn progress_mut(&mut self) -> CommandResult<&mut Progress> {
        self.progress.as_mut().ok_or_else(|| refusal("No battle is being fought."))
    }

    pub(super) fn enter(&mut self, phase: Phase) -> CommandResult {
        self.progress_mut().map(|progress| progress.phase = phase)
    }

    /// The table of the last battle to have begun, or else the Centre.
    pub(crate) fn latest_sector(&self) -> Sector {
        let begun = Sector::ALL.into_iter().filter(|&sector| self.table(sector).battle.has_begun());
        begun.max_by_key(|&sector| self.table(sector).battle.number).unwrap_or(Sector::Centre)
    }

    /// The table of the battle being fought.
    pub(crate) fn sector_in_play(&self) -> Option<Sector> {
        self.progress.as_ref().map(|_| self.latest_sector())
    }

    /// The table of the next battle to begin.
    pub(crate) fn upcoming(&self) -> Option<Sector> {
        let order = [Sector::Centre].into_iter().chain(self.second.map(|second| second.result)).chain(Sector::ALL);
        order.filter(|_| !self.stopped).find(|&sector| !self.table(sector).battle.has_begun())
    }

    /// The table that the players have before them.
    pub(crate) fn current_sector(&self) -> Sector {
        self.sector_in_play().or(self.upcoming()).unwrap_or(self.latest_sector())
    }

    pub(crate) fn wins(&self) -> Sides<usize> {
        Sides::each(|side| self.battles().iter().filter(|battle| battle.winner() == Some(side)).count())
    }

    /// A side's tokens for this turn, and whether each is still unspent.
    pub(crate) fn tokens(&self, side: Side) -> Vec<(Token, bool)> {
        let Some(progress) = &self.progress else { return Vec::new() };
        let held: &[Token] = match self.corps_temperament(side) {
            _ if progress.phase == Phase::Scoring || !self.has_corps_commander(side) => &[],
            Temperament::Decisive => &[Token::Reroll, Token::DoubleMove],
            Temperament::Average | Temperament::Lethargic => &[Token::Reroll],
        };
        held.iter().map(|&token| (token, !progress.spent[side].contains(&token))).collect()
    }

    pub(crate) fn can_spend(&self, side: Side, token: Token) -> bool {
        self.tokens(side).contains(&(token, true))
    }
}
