//! A table that the player has kept, to fight over with fresh forces.

use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::BelongingId;
use crate::rules::scenario::{Profile, System};
use crate::rules::terrain::Terrain;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptTable {
    pub(crate) id: BelongingId,
    pub(crate) name: Name,
    /// Each system has its own size of table and its own kinds of terrain.
    pub(crate) system: System,
    pub(crate) plan: Terrain,
    /// The maker whose battle it was kept from, which rolls its forces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) maker: Option<BelongingId>,
}

impl KeptTable {
    /// Checks that the system with this profile can lay it.
    pub(crate) fn check(&self, profile: &Profile) -> CheckResult {
        ensure(self.system == profile.system, "that table is of another system")?;
        check_name(&self.name)?;
        (profile.check_terrain)(&self.plan)
    }
}
