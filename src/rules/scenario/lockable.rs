//! A scenario is made of parts, and each can be locked or rolled again.

use crate::rules::error::{CommandResult, require};

pub(crate) trait Lockable {
    type Part: Copy;
    /// The system's command for changing a part before play.
    type Edit;

    fn is_locked(&self, part: Self::Part) -> bool;
    fn part_name(&self, part: Self::Part) -> String;
    /// The edit that sets a part's lock, and the one that rolls the part again.
    fn lock_and_roll(part: Self::Part, locked: bool) -> [Self::Edit; 2];

    fn require_unlocked(&self, part: Self::Part) -> CommandResult {
        require(!self.is_locked(part), "That is locked. Unlock it to roll it again.")
    }
}
