//! Between an army list and a force on the table.

use super::{Force, Formation, Presence, Unit, UnitId};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader};
use itertools::Itertools;

impl Force {
    /// Fields a list. The force's units are in the list's order, and their ids count up from `first`.
    ///
    /// `is_formation` says which of the list's formations the system keeps. The units of any other are in none.
    pub(crate) fn from_list(
        list: &ArmyList,
        first: UnitId,
        is_formation: fn(&ArmyFormation) -> bool,
        strength_of: &dyn Fn(&ArmyUnit) -> u8,
    ) -> Force {
        let mut force = Force { name: list.name.clone(), commander: list.commander.name.clone(), ..Force::default() };
        for listed in list.numbered().formations {
            let formation = is_formation(&listed).then_some(force.formations.len());
            force
                .formations
                .extend(formation.map(|_| Formation { name: listed.name, commander: listed.commander.name }));
            for unit in listed.units {
                let id = UnitId::new(first.side(), first.number() + force.units.len());
                let usual = Unit::new(id, unit.arm, strength_of(&unit));
                force.units.push(Unit { name: unit.name, grade: unit.grade, formation, ..usual });
            }
        }
        force
    }

    /// The units that could fight again, as a list. `listed` turns each into the list's unit, and `heading` does the
    /// same for the formation with a given index.
    pub(crate) fn survivors(
        &self,
        listed: &dyn Fn(&Unit) -> ArmyUnit,
        heading: &dyn Fn(usize) -> ArmyFormation,
    ) -> ArmyList {
        let survivors =
            self.units.iter().filter(|unit| unit.strength_left() > 0 && unit.state.presence != Presence::Away);
        let formation = |index: Option<usize>| ArmyFormation {
            units: survivors.clone().filter(|unit| unit.formation == index).map(listed).collect(),
            ..index.map(heading).unwrap_or_default()
        };
        ArmyList {
            name: self.name.clone(),
            commander: Leader { name: self.commander.clone(), ..Leader::default() },
            formations: survivors.clone().map(|unit| unit.formation).unique().map(formation).collect(),
            ..ArmyList::default()
        }
    }
}
