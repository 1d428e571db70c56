//! What a system needs of an army before it can put it on a table.

use super::{ArmyFormation, ArmyList, Rank};
use crate::rules::error::{CommandResult, require};
use crate::rules::name::{NAME_LIMIT, Name, as_typed};
use itertools::Itertools;
use std::collections::HashMap;

impl ArmyList {
    pub(crate) fn require_units(&self) -> CommandResult {
        require(self.units().next().is_some(), &format!("“{}” has no units yet. Add some under My armies.", self.name))
    }

    /// With units of one name told apart, as "1/17th Line" and "2/17th Line".
    pub(crate) fn numbered(&self) -> ArmyList {
        let (namesakes, mut seen) = (self.units().map(|unit| &*unit.name).counts(), HashMap::new());
        let mut army = self.clone();
        for unit in army.formations.iter_mut().flat_map(|formation| &mut formation.units) {
            if !unit.name.is_empty() && namesakes[&*unit.name] > 1 {
                let name = as_typed(&unit.name);
                let number = seen.entry(name.clone()).and_modify(|number| *number += 1).or_insert(1);
                unit.name = format!("{number}/{name}").chars().take(NAME_LIMIT).collect::<String>().into();
            }
        }
        army
    }

    /// Each division that has units, as an army by itself. Brigades under no division make one together, and an army
    /// with no division is one.
    pub(crate) fn divisions(&self) -> Vec<ArmyList> {
        let is_one = self.formations.iter().all(|formation| formation.rank == Rank::Brigade);
        let division = |formations: &[ArmyFormation]| {
            let (name, commander) = match &formations[0] {
                head if head.rank == Rank::Division => (head.name.clone(), head.commander.clone()),
                _ if is_one => (self.name.clone(), self.commander.clone()),
                _ => (Name::default(), Default::default()),
            };
            ArmyList { id: self.id, name, commander, formations: formations.to_vec() }
        };
        let divisions = self.formations.chunk_by(|_, next| next.rank == Rank::Brigade).map(division);
        divisions.filter(|division| division.units().next().is_some()).collect()
    }
}
