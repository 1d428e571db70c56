//! A saved game: its earlier states and a cursor among them, with the journal beside.

mod bundle;
mod journal;
mod texts;

pub(crate) use journal::MAX_JOURNAL_BYTES;
pub(crate) use texts::TextId;

use super::error::{GAME_LIMIT, LoadError};
use super::format::{compress, decompress, from_json, to_json};
use crate::rules::dice::{Dice, Request, Roller, Tape};
use crate::rules::error::{CheckResult, CommandError, CommandResult, ensure, require};
use crate::rules::journal::write_up::{WriteUp, WriteUpEdit};
use crate::rules::journal::{Journal, Page, PageKind};
use crate::rules::name::check_name;
use crate::rules::saving::is_default;
use crate::rules::set::include;
use crate::rules::side::Side;
use crate::rules::system::{Belongings, Command, Game, Options, System, play};
use journal::CompressedJournal;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use texts::Texts;

/// How many steps Undo can go back.
pub(crate) const UNDO_STEPS: usize = 50;

/// A game as it is stored. It is compressed once, when it is made, and read only if the cursor comes to rest on it.
pub(crate) type Compressed = String;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UndoStep {
    pub(crate) game: Compressed,
    /// The journal's page for the tap that led here.
    pub(super) page: usize,
    /// There is no going back to a game that was not yet rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) unrolled: bool,
}

/// What a briefing was made from, by which a later briefing of the same game is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BriefingSource {
    /// The game's id on the device that sent it.
    pub(crate) game: u32,
    /// How many pages its journal had, which only ever grows.
    pub(crate) pages: usize,
}

/// A line of "Lay the table" that has been ticked off, known by a checksum of what it asked for.
pub(crate) type Tick = u32;

/// A command that is waiting for a player's roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub(crate) command: Command,
    pub(crate) tape: Tape,
    pub(crate) request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub(crate) name: String,
    /// Never empty.
    pub(crate) steps: Vec<UndoStep>,
    pub(crate) cursor: usize,
    /// Only in the store: the games of all the steps, [compressed together](Self::bundled).
    #[serde(default, skip_serializing_if = "is_default")]
    bundle: Option<Compressed>,
    /// The step at the cursor, decompressed.
    #[serde(skip, default = "until_decompressed")]
    game: Game,
    pub(crate) journal: CompressedJournal,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pending: Option<Pending>,
    /// It is this side's briefing: read-only, and without the other's secrets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) briefing: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) briefing_of: Option<BriefingSource>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ticks: Vec<Tick>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) write_up: WriteUp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) texts: Texts,
}

fn until_decompressed() -> Game {
    Game::Empty(System::BUILT_IN[0])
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
    Ticked(Tick, bool),
    WrittenUp(WriteUpEdit),
}

/// Compresses a game without its maker's text, which is kept in `texts`. The game is left as it was.
fn pack(game: &mut Game, texts: &mut Texts) -> Compressed {
    texts.detach(game.maker_mut());
    let json = to_json(game);
    texts.attach(game.maker_mut());
    compress(json.get())
}

impl SavedGame {
    pub(crate) fn new(name: String, mut game: Game, journal: Journal) -> SavedGame {
        let (page, unrolled) = (journal.latest_page_in_force(), matches!(game, Game::Empty(_)));
        let mut texts = Texts::default();
        let steps = vec![UndoStep { game: pack(&mut game, &mut texts), page, unrolled }];
        SavedGame {
            name,
            steps,
            cursor: 0,
            bundle: None,
            game,
            journal: CompressedJournal::of(journal),
            pending: None,
            briefing: None,
            briefing_of: None,
            ticks: Vec::new(),
            write_up: WriteUp::default(),
            texts,
        }
    }

    /// A new game, rolled as far as the dice allow.
    pub(crate) fn roll(name: String, options: Options, roller: Roller, app: &mut dyn Dice) -> CommandResult<SavedGame> {
        let mut saved = SavedGame::new(name, Game::Empty(options.system()), Journal::default());
        saved.apply(saved.attempt(
            Command::Roll(options.into()),
            &Belongings::default(),
            Tape::default(),
            roller,
            app,
        )?);
        Ok(saved)
    }

    pub(crate) fn named(self, name: String) -> SavedGame {
        SavedGame { name, ..self }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The game as it stood at one of its undo steps.
    pub(crate) fn game_at(&self, step: &UndoStep) -> Result<Game, LoadError> {
        let game = self.unpack(step)?;
        game.check()?;
        Ok(game)
    }

    fn unpack(&self, step: &UndoStep) -> Result<Game, LoadError> {
        let mut game: Game = from_json(&decompress(&step.game, GAME_LIMIT)?)?;
        self.texts.attach(game.maker_mut());
        Ok(game)
    }

    /// Makes it as small to store as it can be, with nothing lost.
    pub(crate) fn compact(&mut self) {
        self.journal.compress();
        if self.texts.len() > 1 {
            self.drop_unused_texts();
        }
    }

    /// Its JSON for the store, which names its makers' texts and does not hold them.
    pub(crate) fn stored_json(&mut self) -> Box<RawValue> {
        self.texts.detach(self.pending.as_mut().and_then(|pending| pending.command.maker_mut()));
        let json = to_json(self);
        self.attach_pending_text();
        json
    }

    fn attach_pending_text(&mut self) {
        self.texts.attach(self.pending.as_mut().and_then(|pending| pending.command.maker_mut()));
    }

    fn drop_unused_texts(&mut self) {
        let games = self.steps.iter().filter_map(|step| self.unpack(step).ok());
        let mut used: Vec<_> = games.filter_map(|mut game| Some(game.maker_mut()?.text_mut().clone())).collect();
        used.extend(self.pending.as_mut().and_then(|it| Some(it.command.maker_mut()?.text_mut().clone())));
        self.texts.keep_only(&used);
    }

    /// A game as one of this saved game's undo steps holds it.
    pub(super) fn pack(&mut self, game: &mut Game) -> Compressed {
        pack(game, &mut self.texts)
    }

    /// The page of the tap since which the game has been as `still` says, as far back as Undo reaches.
    pub(crate) fn page_since_which(&self, still: impl Fn(&Game) -> bool) -> Option<&Page> {
        let earlier = self.steps[..self.cursor].iter().rev();
        let steps_back = earlier.take_while(|step| self.game_at(step).is_ok_and(|game| still(&game))).count();
        self.journal.page(self.steps[self.cursor - steps_back].page)
    }

    /// What the latest tap wrote in the journal. A move or a note is no news, and leaves the page before it.
    pub(crate) fn latest_page(&self) -> Option<&Page> {
        let mut pages = self.steps[..=self.cursor].iter().rev().filter_map(|step| self.journal.page(step.page));
        pages.find(|page| page.kind != PageKind::Marked)
    }

    /// Whether a player would see no difference between the two, which may keep different undo steps.
    pub(crate) fn stands_as(&self, other: &SavedGame) -> bool {
        self.name == other.name && self.write_up == other.write_up && self.is_at_the_point_of(other)
    }

    /// Whether play has got to the same point in both, whatever their names and write-ups.
    pub(crate) fn is_at_the_point_of(&self, other: &SavedGame) -> bool {
        (&self.game, self.journal.len(), &self.pending, self.briefing)
            == (&other.game, other.journal.len(), &other.pending, other.briefing)
    }

    /// Whether its journal has the other's last tap.
    pub(crate) fn follows_from(&self, other: &SavedGame) -> bool {
        other.journal.len().checked_sub(1).is_none_or(|last| self.journal.page(last) == other.journal.page(last))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.steps.len()
    }

    /// The title of what Undo would take back.
    pub(crate) fn undoable(&self) -> Option<&str> {
        self.title_of(self.cursor).filter(|_| self.can_undo())
    }

    pub(crate) fn redoable(&self) -> Option<&str> {
        self.title_of(self.cursor + 1)
    }

    fn title_of(&self, step: usize) -> Option<&str> {
        Some(&self.journal.page(self.steps.get(step)?.page)?.title)
    }

    /// Runs a command as far as the dice allow, from the start of `tape`.
    pub(crate) fn attempt(
        &self,
        command: Command,
        belongings: &Belongings,
        mut tape: Tape,
        roller: Roller,
        app: &mut dyn Dice,
    ) -> CommandResult<Change> {
        require(self.briefing.is_none(), "A briefing is for reading. Ask for the whole game to play it here.")?;
        let before = self.game.with_collection(belongings);
        let outcome = play(&before, &command, &mut tape.replay(roller, app));
        match outcome {
            Ok((game, page)) if page.kind == PageKind::Aside && game == before => Ok(Change::Noted(page)),
            Ok((game, page)) => Ok(Change::Played(game, page)),
            Err(CommandError::NeedsRoll(request)) => {
                Ok(Change::Waiting(Some(Box::new(Pending { command, tape, request: *request }))))
            }
            Err(error) => Err(error),
        }
    }

    /// Gives the change as it is stored, or nothing if it leads to a step that cannot be read, and so is not made.
    pub(crate) fn apply(&mut self, change: Change) -> Option<Change<Compressed>> {
        let stored = match change {
            Change::Undone => self.load_step(self.cursor.checked_sub(1)).ok().map(|()| Change::Undone)?,
            Change::Redone => self.load_step(Some(self.cursor + 1)).ok().map(|()| Change::Redone)?,
            Change::Played(game, page) => {
                self.game = game;
                Change::Played(pack(&mut self.game, &mut self.texts), page)
            }
            Change::Noted(page) => Change::Noted(page),
            Change::Waiting(mut pending) => {
                self.texts.detach(pending.as_mut().and_then(|pending| pending.command.maker_mut()));
                Change::Waiting(pending)
            }
            Change::Ticked(tick, is_ticked) => Change::Ticked(tick, is_ticked),
            Change::Renamed(name) => Change::Renamed(name),
            Change::WrittenUp(edit) => Change::WrittenUp(edit),
        };
        self.replay(stored.clone());
        Some(stored)
    }

    /// Takes up the game of a step, if there is such a step.
    fn load_step(&mut self, index: Option<usize>) -> Result<(), LoadError> {
        if let Some(step) = index.and_then(|index| self.steps.get(index)) {
            self.game = self.game_at(step)?;
        }
        Ok(())
    }

    /// Makes a stored change, all but the [decompressing](Self::decompress). An undo or a redo with nowhere to go does nothing.
    pub(crate) fn replay(&mut self, change: Change<Compressed>) {
        let mut remark = |step: &UndoStep, verb: &str, kind: fn(usize) -> PageKind| {
            if let Some(page) = self.journal.page(step.page) {
                self.journal.add(Page {
                    title: format!("{verb}: {}", page.title),
                    kind: kind(step.page),
                    ..Page::default()
                });
            }
        };
        match change {
            Change::Renamed(name) => return self.name = name,
            Change::WrittenUp(edit) => return self.write_up.apply(edit),
            Change::Ticked(tick, is_ticked) => return include(&mut self.ticks, tick, is_ticked),
            Change::Waiting(pending) => {
                self.pending = pending.map(|pending| *pending);
                return self.attach_pending_text();
            }
            Change::Undone if self.cursor > 0 => {
                remark(&self.steps[self.cursor], "Undo", PageKind::TakenBack);
                self.cursor -= 1;
            }
            Change::Redone if self.cursor + 1 < self.steps.len() => {
                self.cursor += 1;
                remark(&self.steps[self.cursor], "Redo", PageKind::Restored);
            }
            Change::Undone | Change::Redone => {}
            Change::Noted(page) => _ = self.journal.add(page),
            Change::Played(game, page) => {
                self.steps.truncate(if self.steps[self.cursor].unrolled { 0 } else { self.cursor + 1 });
                self.steps.push(UndoStep { game, page: self.journal.add(page), unrolled: false });
                self.cursor = self.steps.len() - 1;
                self.keep_undo_steps(UNDO_STEPS);
            }
        }
        self.pending = None;
    }

    pub(crate) fn without_undo(mut self) -> SavedGame {
        self.keep_undo_steps(0);
        self
    }

    /// Drops all but this many steps on either side of the cursor.
    pub(crate) fn keep_undo_steps(&mut self, steps: usize) {
        self.steps.truncate(self.cursor + steps + 1);
        let dropped = self.cursor.saturating_sub(steps);
        self.steps.drain(..dropped);
        self.cursor -= dropped;
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)?;
        self.write_up.check()?;
        ensure(self.cursor < self.steps.len(), "its place in the undo history is missing")?;
        ensure(self.journal.is_counted_right(), "its journal is miscounted")
    }

    /// Finishes the reading of a stored game.
    pub(crate) fn decompress(&mut self) -> Result<(), LoadError> {
        self.check()?;
        self.attach_pending_text();
        self.load_step(Some(self.cursor))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::AppDice;
    use crate::rules::system::Belongings;
    use crate::testing::saved_games::{roll_again, rolled};

    #[test]
    fn undo_restores_the_game_redo_gives_the_same_dice_and_the_journal_only_grows() {
        let mut saved = rolled(System::Piquet, 1);
        assert_eq!((saved.undoable(), saved.redoable()), (None, None));
        let first = saved.game().clone();
        saved.apply(roll_again(&saved, 2));
        let second = saved.game().clone();
        assert_ne!(first, second);
        assert_eq!(saved.undoable(), Some("Roll another"));
        saved.apply(Change::Undone);
        assert_eq!((saved.game(), saved.redoable()), (&first, Some("Roll another")));
        saved.apply(Change::Redone);
        assert_eq!(saved.game(), &second);
        let titles: Vec<String> = saved.journal.whole().pages.into_iter().map(|page| page.title).collect();
        assert_eq!(titles, ["Roll the scenario", "Roll another", "Undo: Roll another", "Redo: Roll another"]);
    }

    #[test]
    fn an_undo_to_a_step_that_cannot_be_read_changes_nothing() {
        let mut saved = rolled(System::Piquet, 1);
        saved.apply(roll_again(&saved, 2));
        saved.steps[0].game.truncate(40);
        let before = saved.clone();
        assert_eq!((saved.apply(Change::Undone), saved), (None, before));
    }

    #[test]
    fn a_new_step_ends_what_could_be_redone_and_fifty_are_kept() {
        let mut saved = rolled(System::BelleEpoque, 1);
        (0..60).for_each(|seed| _ = saved.apply(roll_again(&saved, seed)));
        assert_eq!(saved.cursor, 50);
        saved.apply(Change::Undone);
        saved.apply(roll_again(&saved, 99));
        assert_eq!((saved.cursor, saved.redoable()), (50, None));
    }
}
