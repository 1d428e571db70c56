//! A saved game: its earlier states and a cursor among them, with the journal beside.

use crate::rules::dice::{Dice, Request};
use crate::rules::flaw::{Checked, ensure};
use crate::rules::game::{Command, Game, play};
use crate::rules::journal::{Journal, Mark, Page, is_default};
use crate::rules::side::Side;
use crate::rules::tape::{Roller, Tape};
use crate::rules::umpire::Halt;
use crate::rules::words::{check_name, fit_name};
use serde::{Deserialize, Serialize};

/// How many steps Undo can go back.
pub(super) const UNDO_STEPS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) game: Game,
    /// The journal's page for the tap that led here.
    pub(super) page: usize,
}

/// A command that is waiting for a player's roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub(crate) command: Command,
    pub(crate) tape: Tape,
    pub(crate) request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(crate) name: String,
    /// Never empty.
    pub(super) steps: Vec<Step>,
    pub(super) cursor: usize,
    pub(crate) journal: Journal,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pending: Option<Pending>,
    /// It is this side's briefing: read-only, and without the other's secrets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) briefing: Option<Side>,
}

/// What one tap does to a saved game, and so all that the tap has to write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Played(Game, Page),
    /// Dice were rolled, and the game is as it was.
    Noted(Page),
    Waiting(Option<Box<Pending>>),
    Undone,
    Redone,
    Renamed(String),
}

impl Saved {
    pub(crate) fn new(name: String, game: Game, journal: Journal) -> Saved {
        let page = journal.latest_standing();
        Saved { name, steps: vec![Step { game, page }], cursor: 0, journal, pending: None, briefing: None }
    }

    pub(crate) fn copy(&self) -> Saved {
        Saved { name: fit_name(&self.name, " (copy)"), ..self.clone() }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.steps[self.cursor].game
    }

    /// What the tap that led to this state wrote in the journal.
    pub(crate) fn latest_page(&self) -> Option<&Page> {
        self.journal.pages().get(self.steps[self.cursor].page)
    }

    /// The title of what Undo would take back.
    pub(crate) fn undoable(&self) -> Option<&str> {
        self.title_of(self.cursor).filter(|_| self.cursor > 0)
    }

    pub(crate) fn redoable(&self) -> Option<&str> {
        self.title_of(self.cursor + 1)
    }

    fn title_of(&self, step: usize) -> Option<&str> {
        Some(&self.journal.pages().get(self.steps.get(step)?.page)?.title)
    }

    /// Runs a command as far as the dice allow, from the start of `tape`. An error is the reason for a refusal.
    pub(crate) fn attempt(
        &self,
        command: Command,
        mut tape: Tape,
        roller: Roller,
        app: &mut dyn Dice,
    ) -> Result<Change, String> {
        if self.briefing.is_some() {
            return Err("A briefing is for reading. Ask for the whole game to play it here.".into());
        }
        let outcome = play(self.game(), &command, &mut tape.replay(roller, app));
        match outcome {
            Ok((game, page)) if page.mark == Mark::Aside && game == *self.game() => Ok(Change::Noted(page)),
            Ok((game, page)) => Ok(Change::Played(game, page)),
            Err(Halt::Ask(request)) => Ok(Change::Waiting(Some(Box::new(Pending { command, tape, request })))),
            Err(Halt::Refused(reason)) => Err(reason),
        }
    }

    /// An undo or a redo with nowhere to go does nothing.
    pub(crate) fn apply(&mut self, change: Change) {
        let mut remark = |step: &Step, verb: &str, mark: fn(usize) -> Mark| {
            if let Some(page) = self.journal.pages().get(step.page) {
                self.journal.add(Page {
                    title: format!("{verb}: {}", page.title),
                    mark: mark(step.page),
                    entries: vec![],
                });
            }
        };
        match change {
            Change::Renamed(name) => return self.name = name,
            Change::Waiting(pending) => return self.pending = pending.map(|pending| *pending),
            Change::Undone if self.cursor > 0 => {
                remark(&self.steps[self.cursor], "Undo", Mark::TakenBack);
                self.cursor -= 1;
            }
            Change::Redone if self.cursor + 1 < self.steps.len() => {
                self.cursor += 1;
                remark(&self.steps[self.cursor], "Redo", Mark::Restored);
            }
            Change::Undone | Change::Redone => {}
            Change::Noted(page) => _ = self.journal.add(page),
            Change::Played(game, page) => {
                // There is no going back to a game that was not yet rolled.
                self.steps.truncate(if matches!(self.game(), Game::Empty(_)) { 0 } else { self.cursor + 1 });
                self.steps.push(Step { game, page: self.journal.add(page) });
                self.cursor = self.steps.len() - 1;
                self.keep_undo_steps(UNDO_STEPS);
            }
        }
        self.pending = None;
    }

    /// Drops all but this many steps on either side of the cursor.
    pub(super) fn keep_undo_steps(&mut self, steps: usize) {
        self.steps.truncate(self.cursor + steps + 1);
        let dropped = self.cursor.saturating_sub(steps);
        self.steps.drain(..dropped);
        self.cursor -= dropped;
    }

    pub(super) fn check(&self) -> Checked {
        check_name(&self.name)?;
        ensure(self.cursor < self.steps.len(), "its place in the undo history is missing")?;
        self.journal.check()?;
        self.steps.iter().try_for_each(|step| step.game.check())
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::rules::dice::AppDice;
    use crate::rules::game::System;

    pub(crate) fn roll(saved: &Saved, seed: u64) -> Change {
        let command = Command::Roll(saved.game().options().into());
        saved.attempt(command, Tape::default(), Roller::App, &mut AppDice::seeded(seed)).unwrap()
    }

    pub(crate) fn rolled(system: System, seed: u64) -> Saved {
        let mut saved = Saved::new(system.name().into(), Game::Empty(system), Journal::default());
        saved.apply(roll(&saved, seed));
        saved
    }

    #[test]
    fn undo_restores_the_game_redo_gives_the_same_dice_and_the_journal_only_grows() {
        let mut saved = rolled(System::Piquet, 1);
        assert_eq!((saved.undoable(), saved.redoable()), (None, None));
        let first = saved.game().clone();
        saved.apply(roll(&saved, 2));
        let second = saved.game().clone();
        assert_ne!(first, second);
        assert_eq!(saved.undoable(), Some("Roll another"));
        saved.apply(Change::Undone);
        assert_eq!((saved.game(), saved.redoable()), (&first, Some("Roll another")));
        saved.apply(Change::Redone);
        assert_eq!(saved.game(), &second);
        let titles: Vec<&str> = saved.journal.pages().iter().map(|page| page.title.as_str()).collect();
        assert_eq!(titles, ["Roll the scenario", "Roll another", "Undo: Roll another", "Redo: Roll another"]);
    }

    #[test]
    fn a_new_step_ends_what_could_be_redone_and_fifty_are_kept() {
        let mut saved = rolled(System::BelleEpoque, 1);
        (0..60).for_each(|seed| saved.apply(roll(&saved, seed)));
        assert_eq!(saved.cursor, 50);
        saved.apply(Change::Undone);
        saved.apply(roll(&saved, 99));
        assert_eq!((saved.cursor, saved.redoable()), (50, None));
    }
}
