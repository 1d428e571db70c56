//! Between an army list and a force on the table.

use super::{Force, Formation, Unit, UnitId};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader};
use crate::rules::name::Name;
use itertools::Itertools;

/// A side's army after its fighting: on paper, and as each unit fared.
#[derive(Clone, Debug, Default)]
pub(crate) struct RollCall {
    /// Every unit, lost or not, at the strength that it took the field with.
    pub(crate) army: ArmyList,
    /// The list's units in its order, as the fighting left them. One that never came on is awaited.
    pub(crate) units: Vec<Unit>,
    /// The units that were lent for this battle alone, such as a convoy's wagons.
    pub(crate) attached: Vec<UnitId>,
    pub(crate) fallen: Vec<FallenOfficer>,
}

/// An officer who is not a unit, and who was hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallenOfficer {
    /// The index of his formation in the list. `None` for the commander of the whole army.
    pub(crate) formation: Option<usize>,
    pub(crate) is_killed: bool,
}

impl RollCall {
    pub(crate) fn of(name: Name, commander: Leader) -> RollCall {
        RollCall { army: ArmyList { name, commander, ..ArmyList::default() }, ..RollCall::default() }
    }

    /// Adds a formation, with each of its units as it is listed and as it fared.
    pub(crate) fn add(&mut self, heading: ArmyFormation, units: Vec<(ArmyUnit, Unit)>) {
        let (listed, fared): (Vec<ArmyUnit>, Vec<Unit>) = units.into_iter().unzip();
        self.army.formations.push(ArmyFormation { units: listed, ..heading });
        self.units.extend(fared);
    }

    /// Keeps only the units that pass a test. Their formations stay.
    pub(crate) fn retain(&mut self, is_kept: &dyn Fn(&Unit) -> bool) {
        let mut kept = self.units.iter().map(is_kept);
        self.army.formations.iter_mut().for_each(|formation| formation.units.retain(|_| kept.next() == Some(true)));
        self.units.retain(is_kept);
    }
}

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
                force.units.push(Unit { name: unit.name, grade: unit.grade, formation, slot: unit.slot, ..usual });
            }
        }
        force
    }

    /// Calls the roll. `listed` turns each unit into the list's, and `heading` does the same for the formation with a
    /// given index.
    pub(crate) fn roll_call(
        &self,
        listed: &dyn Fn(&Unit) -> ArmyUnit,
        heading: &dyn Fn(usize) -> ArmyFormation,
    ) -> RollCall {
        let commander = Leader { name: self.commander.clone(), ..Leader::default() };
        let mut call = RollCall::of(self.name.clone(), commander);
        for index in self.units.iter().map(|unit| unit.formation).unique() {
            let units = self.units.iter().filter(|unit| unit.formation == index);
            call.add(index.map(heading).unwrap_or_default(), units.map(|unit| (listed(unit), unit.clone())).collect());
        }
        call
    }
}
