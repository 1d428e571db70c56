//! Which of the player's own things take the place of rolled ones.

use super::CampaignBattle;
use crate::rules::army::ArmyList;
use crate::rules::error::CheckResult;
use crate::rules::options::KeptTable;
use crate::rules::saving::{BelongingId, is_default};
use crate::rules::scenario::Profile;
use crate::rules::side::{Side, Sides};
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
    /// The campaign whose armies these are.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) campaign: Option<CampaignBattle>,
}

impl Picks {
    /// The side that attacks, if a campaign has decided that.
    pub(crate) fn attacker(&self) -> Option<Side> {
        self.campaign?.attacker
    }

    pub(crate) fn table(&self, map: MapId) -> Option<&KeptTable> {
        self.tables.iter().find(|(own, _)| *own == map).map(|(_, table)| table)
    }

    pub(crate) fn set_table(&mut self, map: MapId, table: Option<KeptTable>) {
        self.tables.retain(|(other, _)| *other != map);
        self.tables.extend(table.map(|table| (map, table)));
    }

    /// Stops picking an army or a table, and gives the slots that it had.
    pub(crate) fn forget(&mut self, id: BelongingId) -> Vec<PickSlot> {
        let sides = Side::ALL.into_iter().filter(|&side| self.armies[side].take_if(|army| army.id == id).is_some());
        let mut slots: Vec<PickSlot> = sides.map(PickSlot::Army).collect();
        slots.extend(self.tables.extract_if(.., |(_, table)| table.id == id).map(|(map, _)| PickSlot::Table(map)));
        slots
    }

    pub(crate) fn army_ids(&self) -> Sides<Option<BelongingId>> {
        Sides::each(|side| self.armies[side].as_ref().map(|army| army.id))
    }

    pub(crate) fn check(&self, profile: &Profile) -> CheckResult {
        self.tables.iter().try_for_each(|(_, table)| table.check(profile))?;
        self.armies.south.iter().chain(&self.armies.north).try_for_each(ArmyList::check)
    }
}
