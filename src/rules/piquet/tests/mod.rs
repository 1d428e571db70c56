//! Tests that cross the files of this system.

mod beads_only;
mod calculator;
mod distances;
mod follow_ups;
mod own_rules;
mod play;
pub(crate) mod random;
mod reference_sheet;
mod secret_banks;
mod set_up;
mod table;

use super::army::{GroupId, UnitId};

pub(crate) use play::plain;

pub(crate) const fn unit_id(group: usize, index: usize) -> UnitId {
    UnitId { group: GroupId::from_usize_unchecked(group), index }
}
