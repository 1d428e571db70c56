//! The ladder of dice: D4, D6, D8, D10, D12, D12+1 and on.

use crate::rules::dice::Roll;
use crate::rules::piquet::options::{Options, Switch};

/// A rung, counted from the D4.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Die(i32);

pub(crate) const D6: Die = Die(1);
pub(crate) const D8: Die = Die(2);
pub(crate) const D10: Die = Die(3);
pub(crate) const D12: Die = Die(4);

impl Die {
    /// The shifts are added up first, and only their total meets the floor.
    pub(crate) fn shifted(self, total: i32, options: &Options) -> Die {
        let ceiling = if options.has(Switch::LadderCeiling) { D12.0 + 1 } else { i32::MAX };
        Die((self.0 + total).clamp(0, ceiling))
    }

    pub(crate) fn sides(self) -> u8 {
        4 + 2 * self.0.min(D12.0) as u8
    }

    pub(crate) fn bonus(self) -> i32 {
        (self.0 - D12.0).max(0)
    }

    pub(crate) fn name(self) -> String {
        match self.bonus() {
            0 => format!("D{}", self.sides()),
            bonus => format!("D12+{bonus}"),
        }
    }

    pub(crate) fn roll(self, purpose: &str) -> Roll {
        Roll::d(self.sides(), purpose).plus(self.bonus())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_has_a_floor_and_a_ceiling_only_by_the_switch() {
        let rungs = |switches| {
            [-5, -2, -1, 0, 1, 2, 3].map(|shift| {
                D10.shifted(shift, &Options { switches: Vec::from(switches), ..Options::default() }).name()
            })
        };
        assert_eq!(rungs(&[][..]), ["D4", "D6", "D8", "D10", "D12", "D12+1", "D12+2"]);
        assert_eq!(rungs(&[Switch::LadderCeiling][..])[5..], ["D12+1", "D12+1"]);
    }
}
