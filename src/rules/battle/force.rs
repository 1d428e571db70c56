//! One side's units, in their formations.

use super::{Unit, UnitId};
use crate::rules::army::MOST_UNITS;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::geometry::Rect;
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

/// The largest army list, with room for as many reinforcements again.
const MAX_UNITS: usize = 3 * MOST_UNITS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Force {
    /// Empty unless the force comes from a list that has a name.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) formations: Vec<Formation>,
    pub(crate) units: Vec<Unit>,
}

/// A brigade or a command group. Each of its units holds the formation's index.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Formation {
    /// The name that it was given. If this is empty, its system calls it by its usual name.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
}

impl Force {
    /// A unit's index in `units`.
    pub(crate) fn index_of(&self, id: UnitId) -> Option<usize> {
        // Units are usually numbered in order, which spares a large force the search.
        let guess = id.number() % UnitId::PER_FORCE;
        let is_right = self.units.get(guess).is_some_and(|unit| unit.id == id);
        if is_right { Some(guess) } else { self.units.iter().position(|unit| unit.id == id) }
    }

    pub(crate) fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(self.index_of(id)?)
    }

    pub(crate) fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        let index = self.index_of(id)?;
        self.units.get_mut(index)
    }

    pub(crate) fn units_in(&self, formation: usize) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |unit| unit.formation == Some(formation))
    }

    pub(crate) fn ids_where(&self, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.units.iter().filter(|unit| test(unit)).map(|unit| unit.id).collect()
    }

    /// The strength of all its units when whole, reserves included.
    pub(crate) fn full_strength(&self) -> u32 {
        self.units.iter().map(|unit| u32::from(unit.strength)).sum()
    }

    pub(crate) fn strength_lost(&self) -> u32 {
        self.units.iter().map(|unit| u32::from(unit.strength - unit.strength_left())).sum()
    }

    pub(crate) fn units_lost(&self) -> usize {
        self.units.iter().filter(|unit| unit.state.is_lost()).count()
    }

    pub(super) fn check(&self, side: Side, table: Rect) -> CheckResult {
        ensure(self.units.len().max(self.formations.len()) <= MAX_UNITS, "a side has too many units")?;
        for (index, unit) in self.units.iter().enumerate() {
            ensure(unit.id.side() == side && self.index_of(unit.id) == Some(index), "a unit's id is not its own")?;
            ensure(unit.state.lost <= unit.strength.saturating_add(1), "a unit has lost more than it had")?;
            ensure(unit.formation.is_none_or(|index| index < self.formations.len()), "a formation is unknown")?;
            unit.stand.iter().try_for_each(|stand| stand.check(table))?;
            check_name(&unit.name)?;
        }
        let formations = self.formations.iter().flat_map(|formation| [&formation.name, &formation.commander]);
        formations.chain([&self.name, &self.commander]).try_for_each(|name| check_name(name))
    }
}
