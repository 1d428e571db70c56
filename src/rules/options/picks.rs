//! Which of the player's own things take the place of rolled ones.

use super::{Belonging, BelongingId, Belongings};
use crate::rules::army::ArmyList;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::options::KeptTable;
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use crate::rules::system::System;
use crate::rules::terrain::MapId;
use serde::{Deserialize, Serialize};

/// What an army or a table is picked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PickSlot {
    Army(Side),
    Table(MapId),
}

/// Each is a copy, so that a game or a set of options is whole on another device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Picks {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) armies: Sides<Option<ArmyList>>,
    /// The first roll lays these and takes them out, so a game has none.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tables: Vec<(MapId, KeptTable)>,
}

impl Picks {
    pub(crate) fn belongings(&self) -> Vec<Belonging> {
        let armies = Side::ALL.into_iter().filter_map(|side| self.armies[side].clone()).map(Belonging::Army);
        armies.chain(self.tables.iter().map(|(_, table)| Belonging::Table(table.clone()))).collect()
    }

    pub(crate) fn table(&self, map: MapId) -> Option<&KeptTable> {
        self.tables.iter().find(|(own, _)| *own == map).map(|(_, table)| table)
    }

    pub(crate) fn set_table(&mut self, map: MapId, table: Option<KeptTable>) {
        self.tables.retain(|(other, _)| *other != map);
        self.tables.extend(table.map(|table| (map, table)));
    }

    /// Brings each copy up to date, if the player has what it is a copy of.
    pub(super) fn renew(&mut self, belongings: &Belongings) {
        for army in self.armies.south.iter_mut().chain(&mut self.armies.north) {
            if let Some(own) = belongings.army(army.id) {
                army.clone_from(own);
            }
        }
        for (_, table) in &mut self.tables {
            if let Some(own) = belongings.table(table.id).filter(|own| own.system == table.system) {
                table.clone_from(own);
            }
        }
    }

    /// Stops picking an army or a table, and gives the slots that it had.
    pub(crate) fn forget(&mut self, id: BelongingId) -> Vec<PickSlot> {
        let sides = Side::ALL.into_iter().filter(|&side| self.armies[side].take_if(|army| army.id == id).is_some());
        let mut slots: Vec<PickSlot> = sides.map(PickSlot::Army).collect();
        slots.extend(self.tables.extract_if(.., |(_, table)| table.id == id).map(|(map, _)| PickSlot::Table(map)));
        slots
    }

    /// Picks an army or a table, unless the slot has one.
    pub(crate) fn fill(&mut self, slot: PickSlot, belonging: &Belonging) {
        match (slot, belonging) {
            (PickSlot::Army(side), Belonging::Army(army)) => _ = self.armies[side].get_or_insert_with(|| army.clone()),
            (PickSlot::Table(map), Belonging::Table(table)) if self.table(map).is_none() => {
                self.set_table(map, Some(table.clone()));
            }
            _ => {}
        }
    }

    pub(crate) fn army_ids(&self) -> Sides<Option<BelongingId>> {
        Sides::each(|side| self.armies[side].as_ref().map(|army| army.id))
    }

    pub(crate) fn check(&self, system: System) -> CheckResult {
        ensure(self.tables.iter().all(|(_, table)| table.system == system), "that table is of another system")?;
        self.tables.iter().try_for_each(|(_, table)| table.check())?;
        self.armies.south.iter().chain(&self.armies.north).try_for_each(ArmyList::check)
    }
}
