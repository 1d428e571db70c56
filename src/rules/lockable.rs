//! What every system's editing shares: a scenario is made of parts, and each can be locked or rolled again.

use super::error::{CommandResult, require};
use super::system::Command;

pub(crate) trait Lockable {
    type Part: Copy;

    fn is_locked(&self, part: Self::Part) -> bool;
    fn part_name(&self, part: Self::Part) -> String;
    /// The commands that set a part's lock, and that roll it again.
    fn lock_and_roll(part: Self::Part, locked: bool) -> [Command; 2];

    fn require_unlocked(&self, part: Self::Part) -> CommandResult {
        require(!self.is_locked(part), "That is locked. Unlock it to roll it again.")
    }
}
