//! Numbers that go beyond what a battle can hold. None is changed without a word.

use super::{Frame, Run};
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::Told;
use crate::rules::maker::limits::Limit;
use crate::rules::maker::script::Amount;

impl Run<'_, '_> {
    /// Stops a set-up at the line. A battle that has begun must be able to go on, so its players are only told.
    pub(super) fn beyond_limit(&mut self, limit: Limit, frame: &Frame) -> CommandResult {
        if !self.is_in_play() {
            // The number of turns is rolled before any line.
            let line = if frame.line == 0 { self.script.victory.turns_line } else { frame.line };
            return Frame::at(line).fault(&format!("{limit} Use less."));
        }
        if !std::mem::replace(&mut self.limits_told[limit as usize], true) {
            self.heading(None, "").note(limit.name());
            self.game.news.push(Told { template: limit.to_string(), ..Told::default() });
        }
        Ok(())
    }

    pub(super) fn at_most(&mut self, number: i32, most: u8, limit: Limit, frame: &Frame) -> CommandResult<i32> {
        if number > most.into() {
            self.beyond_limit(limit, frame)?;
        }
        Ok(number.min(most.into()))
    }

    /// A zone, a column or a distance on this table. A roll beyond the table takes the nearest, and the journal says so.
    pub(super) fn on_the_table(
        &mut self,
        number: usize,
        amount: &Amount,
        what: &str,
        (least, most): (usize, usize),
        frame: &Frame,
    ) -> CommandResult<usize> {
        let nearest = number.clamp(least, most);
        if nearest != number && amount.is_fixed() && !amount.has_dice() && !self.is_in_play() {
            return frame
                .fault(&format!("The {what} here can be {least} at least and {most} at most. Use one of those."));
        }
        if nearest != number && self.memory.is_fresh(frame) {
            self.heading(frame.side, "").note(&format!("{what} {number} is beyond the table, so it is {nearest}"));
            self.forget_latest_roll();
        }
        Ok(nearest)
    }
}
