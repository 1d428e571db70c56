//! The parts of a battle, each of which can be locked or rolled again.

use super::MakerGame;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::maker::run::{Plan, Treatment};
use crate::rules::scenario::{Lockable, Scenario};
use crate::rules::set;
use crate::rules::side::Side;
use crate::rules::words::list;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Part {
    /// All that is neither terrain nor troops, or is both: the mission, the weather, the attacker.
    Scenario,
    Table,
    Force(Side),
}

impl Part {
    pub(crate) const ALL: [Part; 4] = [Part::Scenario, Part::Table, Part::Force(Side::South), Part::Force(Side::North)];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Lock(Part, bool),
    Reroll(Part),
}

impl Lockable for MakerGame {
    type Part = Part;
    type Edit = Edit;

    fn is_locked(&self, part: Part) -> bool {
        self.locked.contains(&part)
    }

    fn part_name(&self, part: Part) -> String {
        match part {
            Part::Scenario => "the scenario".into(),
            Part::Table => "the terrain".into(),
            Part::Force(side) => format!("the {} army", self.names()[side]),
        }
    }

    fn lock_and_roll(part: Part, locked: bool) -> [Edit; 2] {
        [Edit::Lock(part, locked), Edit::Reroll(part)]
    }
}

impl MakerGame {
    /// The parts that can be locked or rolled again.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let has_dice = |part: Part| self.dice.iter().any(|die| die.part == part);
        Part::ALL
            .into_iter()
            .filter(|&part| has_dice(part) || self.is_locked(part) || self.departures.contains(&part))
            .collect()
    }

    /// Where the scenario's words cannot be relied on.
    pub(crate) fn caveat(&self) -> Option<String> {
        let parts = self.departures.iter().map(|&part| self.part_name(part)).collect_vec();
        (!parts.is_empty())
            .then(|| format!("These words may not fit {}, which you have kept or changed by hand.", list(&parts)))
    }

    pub(super) fn edit(&mut self, edit: Edit, umpire: &mut Umpire) -> CommandResult {
        match edit {
            Edit::Lock(part, is_locked) => set::include(&mut self.locked, part, is_locked),
            Edit::Reroll(rolled) => {
                self.require_unlocked(rolled)?;
                let plan = Plan::each(|part| match part {
                    _ if part == rolled => Treatment::Roll,
                    // A new mission needs its own terrain, and has its own orders for the armies.
                    _ if rolled == Part::Scenario && !self.is_locked(part) => Treatment::Follow,
                    _ => Treatment::Keep,
                });
                *self = self.rolled(plan, self.options.clone(), umpire)?;
            }
        }
        Ok(())
    }
}
