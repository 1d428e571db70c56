//! A saved game: its earlier states and a cursor among them, with the journal beside.

mod journal;

use super::error::{Fault, GAME_LIMIT};
use super::format::{from_json, pack, to_json, unpack};
use crate::rules::dice::{Dice, Halt, Request, Roller, Tape};
use crate::rules::error::{Checked, ensure};
use crate::rules::game::{Command, Game, play};
use crate::rules::journal::{Journal, Mark, Page};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use crate::rules::system::{Options, System};
use crate::rules::words::{check_name, fit_name};
use journal::Volumes;
use serde::{Deserialize, Serialize};

/// How many steps Undo can go back.
pub(crate) const UNDO_STEPS: usize = 50;

/// A game as it is stored. It is packed once, when it is made, and unpacked only if the cursor comes to rest on it.
pub(crate) type Packed = String;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) game: Packed,
    /// The journal's page for the tap that led here.
    page: usize,
    /// There is no going back to a game that was not yet rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    unrolled: bool,
}

impl Step {
    pub(crate) fn unpack(&self) -> Result<Game, Fault> {
        let game: Game = from_json(&unpack(&self.game, GAME_LIMIT)?)?;
        game.check()?;
        Ok(game)
    }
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
    pub(crate) steps: Vec<Step>,
    pub(crate) cursor: usize,
    /// The step at the cursor, unpacked.
    #[serde(skip, default = "until_unpacked")]
    game: Game,
    pub(crate) journal: Volumes,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pending: Option<Pending>,
    /// It is this side's briefing: read-only, and without the other's secrets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) briefing: Option<Side>,
}

fn until_unpacked() -> Game {
    Game::Empty(System::ThreeTable)
}

/// What one tap does to a saved game, and so all that the tap has to write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change<G = Game> {
    Played(G, Page),
    /// Dice were rolled, and the game is as it was.
    Noted(Page),
    Waiting(Option<Box<Pending>>),
    Undone,
    Redone,
    Renamed(String),
}

impl Saved {
    pub(crate) fn new(name: String, game: Game, journal: Journal) -> Saved {
        let (page, unrolled) = (journal.latest_standing(), matches!(game, Game::Empty(_)));
        let steps = vec![Step { game: pack(&to_json(&game)), page, unrolled }];
        Saved { name, steps, cursor: 0, game, journal: Volumes::of(journal), pending: None, briefing: None }
    }

    /// A new game, rolled as far as the dice allow. An error is the reason for a refusal.
    pub(crate) fn roll(name: String, options: Options, roller: Roller, app: &mut dyn Dice) -> Result<Saved, String> {
        let mut saved = Saved::new(name, Game::Empty(options.system()), Journal::default());
        saved.apply(saved.attempt(Command::Roll(options.into()), Tape::default(), roller, app)?);
        Ok(saved)
    }

    pub(crate) fn named(self, name: String) -> Saved {
        Saved { name, ..self }
    }

    pub(crate) fn copy(&self) -> Saved {
        self.clone().named(fit_name(&self.name, " (copy)"))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The same text for the same state of the game, and another for any other.
    pub(crate) fn stamp(&self) -> &str {
        &self.steps[self.cursor].game
    }

    /// What the tap that led to this state wrote in the journal.
    pub(crate) fn latest_page(&self) -> Option<&Page> {
        self.journal.page(self.steps[self.cursor].page)
    }

    /// The title of what Undo would take back.
    pub(crate) fn undoable(&self) -> Option<&str> {
        self.title_of(self.cursor).filter(|_| self.cursor > 0)
    }

    pub(crate) fn redoable(&self) -> Option<&str> {
        self.title_of(self.cursor + 1)
    }

    fn title_of(&self, step: usize) -> Option<&str> {
        Some(&self.journal.page(self.steps.get(step)?.page)?.title)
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
        match outcome.map_err(|halt| *halt) {
            Ok((game, page)) if page.mark == Mark::Aside && game == *self.game() => Ok(Change::Noted(page)),
            Ok((game, page)) => Ok(Change::Played(game, page)),
            Err(Halt::Ask(request)) => Ok(Change::Waiting(Some(Box::new(Pending { command, tape, request })))),
            Err(Halt::Refused(reason)) => Err(reason),
        }
    }

    /// Gives the change as it is stored, or nothing if it leads to a step that cannot be read, and so is not made.
    pub(crate) fn apply(&mut self, change: Change) -> Option<Change<Packed>> {
        let mut move_to = |cursor: usize| match self.steps.get(cursor) {
            Some(step) => step.unpack().map(|game| self.game = game).ok(),
            None => Some(()),
        };
        let stored = match change {
            Change::Undone => move_to(self.cursor.wrapping_sub(1)).map(|()| Change::Undone)?,
            Change::Redone => move_to(self.cursor + 1).map(|()| Change::Redone)?,
            Change::Played(game, page) => {
                self.game = game;
                Change::Played(pack(&to_json(&self.game)), page)
            }
            Change::Noted(page) => Change::Noted(page),
            Change::Waiting(pending) => Change::Waiting(pending),
            Change::Renamed(name) => Change::Renamed(name),
        };
        self.replay(stored.clone());
        Some(stored)
    }

    /// Makes a stored change, all but the [unpacking](Self::unpack). An undo or a redo with nowhere to go does nothing.
    pub(crate) fn replay(&mut self, change: Change<Packed>) {
        let mut remark = |step: &Step, verb: &str, mark: fn(usize) -> Mark| {
            if let Some(page) = self.journal.page(step.page) {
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
                self.steps.truncate(if self.steps[self.cursor].unrolled { 0 } else { self.cursor + 1 });
                self.steps.push(Step { game, page: self.journal.add(page), unrolled: false });
                self.cursor = self.steps.len() - 1;
                self.keep_undo_steps(UNDO_STEPS);
            }
        }
        self.pending = None;
    }

    /// Drops all but this many steps on either side of the cursor.
    pub(crate) fn keep_undo_steps(&mut self, steps: usize) {
        self.steps.truncate(self.cursor + steps + 1);
        let dropped = self.cursor.saturating_sub(steps);
        self.steps.drain(..dropped);
        self.cursor -= dropped;
    }

    pub(crate) fn check(&self) -> Checked {
        check_name(&self.name)?;
        ensure(self.cursor < self.steps.len(), "its place in the undo history is missing")?;
        ensure(self.journal.is_sound(), "its journal is miscounted")
    }

    /// Finishes the reading of a stored game.
    pub(crate) fn unpack(&mut self) -> Result<(), Fault> {
        self.check()?;
        self.steps[self.cursor].unpack().map(|game| self.game = game)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::rules::dice::AppDice;

    pub(crate) fn roll(saved: &Saved, seed: u64) -> Change {
        let command = Command::Roll(saved.game().options().into());
        saved.attempt(command, Tape::default(), Roller::App, &mut AppDice::seeded(seed)).unwrap()
    }

    pub(crate) fn rolled(system: System, seed: u64) -> Saved {
        Saved::roll(system.name().into(), system.default_options(), Roller::App, &mut AppDice::seeded(seed)).unwrap()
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
        let titles: Vec<String> = saved.journal.whole().0.into_iter().map(|page| page.title).collect();
        assert_eq!(titles, ["Roll the scenario", "Roll another", "Undo: Roll another", "Redo: Roll another"]);
    }

    #[test]
    fn an_undo_to_a_step_that_cannot_be_read_changes_nothing() {
        let mut saved = rolled(System::Piquet, 1);
        saved.apply(roll(&saved, 2));
        saved.steps[0].game.truncate(40);
        let before = saved.clone();
        assert_eq!((saved.apply(Change::Undone), saved), (None, before));
    }

    #[test]
    fn a_new_step_ends_what_could_be_redone_and_fifty_are_kept() {
        let mut saved = rolled(System::BelleEpoque, 1);
        (0..60).for_each(|seed| _ = saved.apply(roll(&saved, seed)));
        assert_eq!(saved.cursor, 50);
        saved.apply(Change::Undone);
        saved.apply(roll(&saved, 99));
        assert_eq!((saved.cursor, saved.redoable()), (50, None));
    }
}
