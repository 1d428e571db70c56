//! Each chance that a run takes: from the dice that a kept part had, or else from the umpire.

use super::{Frame, Run};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::{KeptDie, Part};
use crate::rules::maker::limits::MOST_ROLLS;
use crate::rules::side::Side;
use std::collections::{HashMap, VecDeque};

#[derive(Default)]
pub(super) struct Memory<'a> {
    kept: &'a [Part],
    /// By their part, line, side and number of sides.
    faces: HashMap<(Part, usize, Option<Side>, u32), VecDeque<u32>>,
    pub(super) rolled: Vec<KeptDie>,
    rolls: usize,
    /// The latest roll is the journal's latest entry.
    is_written: bool,
}

impl<'a> Memory<'a> {
    pub(super) fn of(kept: &'a [Part], dice: &[KeptDie]) -> Memory<'a> {
        let mut memory = Memory { kept, ..Memory::default() };
        for &KeptDie { part, line, side, sides, face } in dice.iter().filter(|die| (1..=die.sides).contains(&die.face))
        {
            memory.faces.entry((part, line, side, sides)).or_default().push_back(face);
        }
        memory
    }

    pub(super) fn is_fresh(&self, part: Part) -> bool {
        !self.kept.contains(&part)
    }

    fn recall(&mut self, sides: u32, frame: &Frame) -> Option<u32> {
        self.faces.get_mut(&(frame.part, frame.line, frame.side, sides))?.pop_front()
    }

    fn keep(&mut self, sides: u32, face: u32, frame: &Frame) -> u32 {
        self.rolled.push(KeptDie { part: frame.part, line: frame.line, side: frame.side, sides, face });
        face
    }
}

impl<'dice> Run<'_, 'dice> {
    /// The umpire, ready for one more roll.
    fn umpire_for(&mut self, frame: &Frame) -> &mut Umpire<'dice> {
        self.memory.is_written = true;
        let raised =
            frame.hand.units.first().filter(|_| frame.is_raising).map(|&(side, id)| &self.game.forces[side].units[id]);
        let unit = raised.map(|unit| format!("{} {}", unit.kind, unit.number));
        self.heading(
            frame.side,
            unit.as_ref().or(frame.area.as_ref().map(|area| &area.name)).map_or("", String::as_str),
        )
    }

    fn count_rolls(&mut self, rolls: usize, frame: &Frame) -> CommandResult {
        (self.memory.rolls, self.memory.is_written) = (self.memory.rolls + rolls, false);
        match self.memory.rolls {
            ..=MOST_ROLLS => self.spend(rolls, frame),
            _ => frame.fault("One tap may roll 2,000 dice at most. Use smaller counts, or more rows that stop."),
        }
    }

    /// Dice with these numbers of sides, as one roll.
    pub(super) fn throw(&mut self, purpose: &str, dice: &[u8], frame: &Frame) -> CommandResult<Vec<u8>> {
        self.count_rolls(dice.len(), frame)?;
        let recalled = dice.iter().map(|&sides| self.memory.recall(sides.into(), frame).map(|face| face as u8));
        let faces = match recalled.collect() {
            Some(faces) => faces,
            None => self.umpire_for(frame).throw(purpose, dice)?,
        };
        dice.iter().zip(&faces).for_each(|(&sides, &face)| _ = self.memory.keep(sides.into(), face.into(), frame));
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
        let face = match self.memory.recall(sides, frame) {
            Some(face) => face,
            None => ask(self.umpire_for(frame))? as u32 + 1,
        };
        Ok(self.memory.keep(sides, face, frame) as usize - 1)
    }

    /// A chance that nobody is asked for, and that the journal does not have.
    pub(super) fn unseen(&mut self, sides: u32, frame: &Frame) -> CommandResult<u32> {
        self.count_rolls(1, frame)?;
        let face = match self.memory.recall(sides, frame) {
            Some(face) => face,
            None => self.umpire.unseen(sides)?,
        };
        Ok(self.memory.keep(sides, face, frame))
    }

    /// The umpire, if the latest roll was written down and so can be explained.
    pub(super) fn written(&mut self) -> Option<&mut Umpire<'dice>> {
        self.memory.is_written.then_some(&mut *self.umpire)
    }

    pub(super) fn forget_latest_roll(&mut self) {
        self.memory.is_written = false;
    }

    pub(super) fn note_outcome(&mut self, outcome: &str) {
        self.written().into_iter().for_each(|umpire| umpire.note_outcome(outcome));
    }
}
