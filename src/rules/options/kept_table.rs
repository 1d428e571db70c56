//! A table that the player has kept, to fight over with fresh forces.

use super::{BelongingId, Ruleset};
use crate::rules::error::CheckResult;
use crate::rules::name::{Name, check_name};
use crate::rules::system::{System, TablePlan};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptTable {
    pub(crate) id: BelongingId,
    pub(crate) name: Name,
    /// Each has its own size of table and its own kinds of terrain.
    pub(crate) system: System,
    pub(crate) plan: TablePlan,
    /// The one whose battle it was kept from, which rolls its forces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) maker: Option<BelongingId>,
}

impl KeptTable {
    /// The system or the maker that rolls its forces.
    pub(crate) fn ruleset(&self) -> Ruleset {
        Ruleset { system: self.system, maker: self.maker }
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)?;
        (self.system.profile().check_plan)(&self.plan)
    }
}
