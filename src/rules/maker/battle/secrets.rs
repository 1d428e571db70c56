//! What a maker's secret lines have told one side alone.

use super::{Arrival, MakerGame, Told, UnitDetails};
use crate::rules::battle::{ByUnit, UnitId};
use crate::rules::scenario::{ListedUnit, Scenario, UnitList};
use crate::rules::side::Side;

impl MakerGame {
    /// Whether both sides may read a result.
    pub(crate) fn is_open(&self, told: &Told) -> bool {
        !told.is_secret || !self.keeps_secrets()
    }

    /// Whether only a unit's own side may know when and where it comes on.
    pub(crate) fn hides_arrival(&self, id: UnitId) -> bool {
        let is_awaited = self.battle.unit(id).is_some_and(|unit| unit.state.is_awaited());
        self.details(id).is_secret && is_awaited && self.keeps_secrets()
    }

    /// The results that a side may read, or with `None` that both may.
    pub(super) fn told_to(&self, reader: Option<Side>, all: &[Told]) -> Vec<Told> {
        all.iter().filter(|told| self.is_open(told) || told.side == reader).cloned().collect()
    }

    /// The details of one side's units, as a reader may know them.
    pub(super) fn details_for(&self, reader: Option<Side>, side: Side) -> ByUnit<UnitDetails> {
        let known = |(id, details): (UnitId, &UnitDetails)| match self.hides_arrival(id) && reader != Some(side) {
            true => (id, UnitDetails { post: None, arrival: Arrival::WhenCalled, ..details.clone() }),
            false => (id, details.clone()),
        };
        self.details[side].iter().map(known).collect()
    }

    /// A side's secrets of the set-up and of this turn.
    pub(super) fn secret_lists(&self, side: Side) -> Vec<UnitList> {
        let own = self.scenario.iter().chain(&self.news).filter(|told| !self.is_open(told) && told.side == Some(side));
        let listed = |told: &Told| ListedUnit { name: told.title.clone(), note: told.text(self.names()), boxes: 0 };
        let list = UnitList { heading: "Secrets".into(), units: own.map(listed).collect() };
        if list.units.is_empty() { Vec::new() } else { vec![list] }
    }
}
