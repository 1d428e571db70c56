//! Each chance that a run takes, and each result that it reaches: remembered for a kept part, and otherwise new.

use super::record::{Key, NotedResult, key_of};
use super::{Frame, Run};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::maker::limits::MOST_ROLLS;
use crate::rules::maker::script::SectionId;

/// Something that one line sets and another reads.
pub(super) enum Fact<'a> {
    Number(&'a str),
    Row(SectionId),
    Winner(&'a str),
}

impl Fact<'_> {
    fn key(&self) -> Key {
        match self {
            Fact::Number(name) => key_of(("number", name)),
            Fact::Row(table) => key_of(table.index()),
            Fact::Winner(prize) => key_of(("winner", prize)),
        }
    }
}

impl<'dice> Run<'_, 'dice> {
    /// The umpire, ready for one more roll.
    fn umpire_for(&mut self, frame: &Frame) -> &mut Umpire<'dice> {
        self.is_roll_written = true;
        let raised = frame.hand.units.first().filter(|_| frame.is_raising).map(|&id| self.game.details(id));
        let unit = raised.map(|details| format!("{} {}", details.kind, details.number));
        self.heading(
            frame.side,
            unit.as_ref().or(frame.area.as_ref().map(|area| &area.name)).map_or("", String::as_str),
        )
    }

    fn count_rolls(&mut self, rolls: usize, frame: &Frame) -> CommandResult {
        self.rolls += rolls;
        self.is_roll_written = false;
        match self.rolls {
            ..=MOST_ROLLS => self.spend(rolls, frame),
            _ => frame.fault("One tap may roll 2,000 dice at most. Use smaller counts, or more rows that stop."),
        }
    }

    /// Dice with these numbers of sides, as one roll.
    pub(super) fn throw(&mut self, purpose: &str, dice: &[u8], frame: &Frame) -> CommandResult<Vec<u8>> {
        self.count_rolls(dice.len(), frame)?;
        let recalled = dice.iter().map(|&sides| self.memory.recall_face(sides.into(), frame).map(|face| face as u8));
        let faces = match recalled.collect() {
            Some(faces) => faces,
            None => self.umpire_for(frame).throw(purpose, dice)?,
        };
        dice.iter().zip(&faces).for_each(|(&sides, &face)| self.record.note_die(sides.into(), face.into(), frame));
        Ok(faces)
    }

    /// The place of one of several things, which a player may be asked to draw.
    pub(super) fn draw(&mut self, purpose: &str, labels: &[&str], frame: &Frame) -> CommandResult<usize> {
        self.among(labels, frame, |umpire| umpire.pick(purpose, labels, String::from))
    }

    /// The same for one that a player picks.
    pub(super) fn choose(&mut self, purpose: &str, labels: &[&str], frame: &Frame) -> CommandResult<usize> {
        self.among(labels, frame, |umpire| umpire.choose(purpose, labels))
    }

    fn among(
        &mut self,
        labels: &[&str],
        frame: &Frame,
        ask: impl FnOnce(&mut Umpire) -> CommandResult<usize>,
    ) -> CommandResult<usize> {
        self.count_rolls(1, frame)?;
        self.spend(labels.len() / 4, frame)?;
        let sides = labels.len() as u32;
        let face = match self.memory.recall_face(sides, frame) {
            Some(face) => face,
            None => ask(self.umpire_for(frame))? as u32 + 1,
        };
        self.record.note_die(sides, face, frame);
        Ok(face as usize - 1)
    }

    /// A chance that nobody is asked for, and that the journal does not have.
    pub(super) fn unseen(&mut self, sides: u32, frame: &Frame) -> CommandResult<u32> {
        self.count_rolls(1, frame)?;
        let face = match self.memory.recall_face(sides, frame) {
            Some(face) => face,
            None => self.umpire.unseen(sides)?,
        };
        self.record.note_die(sides, face, frame);
        Ok(face)
    }

    /// The result to use: the one just worked out, unless this part keeps the one that it had.
    pub(super) fn settle(&mut self, worked_out: i32, frame: &Frame) -> i32 {
        let value = self.memory.recall_result(worked_out, frame).unwrap_or(worked_out);
        self.note_result(worked_out, value, frame)
    }

    /// Gives `value` back.
    pub(super) fn note_result(&mut self, worked_out: i32, value: i32, frame: &Frame) -> i32 {
        self.record.results.push(NotedResult {
            site: frame.site(),
            line: frame.line,
            side: frame.side,
            worked_out,
            value,
        });
        value
    }

    /// As [`Self::settle`], for what follows from an answer to one of the maker's questions.
    pub(super) fn settle_answer(&mut self, worked_out: i32, frame: &Frame) -> i32 {
        let earlier = self.memory.recall_result(worked_out, frame).unwrap_or(worked_out);
        if earlier == worked_out || !self.memory.heeds_answers(frame) {
            return self.note_result(worked_out, earlier, frame);
        }
        *self.changed_by_answers.get_or_insert_default() |= frame.reach;
        self.note_result(worked_out, worked_out, frame)
    }

    pub(super) fn note_write(&mut self, fact: Fact, frame: &Frame) {
        self.record.writes.push((fact.key(), frame.root.key));
    }

    pub(super) fn note_read(&mut self, fact: Fact, frame: &Frame) {
        self.record.reads.push((fact.key(), frame.root.reach));
    }

    /// The umpire, if the latest roll was written down and so can be explained.
    pub(super) fn written(&mut self) -> Option<&mut Umpire<'dice>> {
        self.is_roll_written.then_some(&mut *self.umpire)
    }

    pub(super) fn forget_latest_roll(&mut self) {
        self.is_roll_written = false;
    }

    pub(super) fn note_outcome(&mut self, outcome: &str) {
        self.written().into_iter().for_each(|umpire| umpire.note_outcome(outcome));
    }

    pub(super) fn note_void(&mut self, reason: &str) {
        self.written().into_iter().for_each(|umpire| umpire.note_void(reason));
    }

    pub(super) fn note_phrase(&mut self, phrase: &str) {
        self.written().into_iter().for_each(|umpire| umpire.note_phrase(phrase));
    }
}
