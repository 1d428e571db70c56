//! How a command names a group, a unit or an officer of one side’s army.

use index_vec::define_index_type;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
define_index_type! {
    /// A command group’s place in its army.
    pub(crate) struct GroupId = usize;
}

/// Saved as `[group, index]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct UnitId {
    pub(crate) group: GroupId,
    /// Within the group.
    pub(crate) index: usize,
}

/// Saved as his group, or as nothing for the C-in-C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Option<GroupId>", into = "Option<GroupId>")]
pub(crate) enum OfficerId {
    Chief,
    Of(GroupId),
}

impl OfficerId {
    /// Stands for any group's officer, where there is no army to pick one from.
    pub(crate) const FIRST: OfficerId = OfficerId::Of(GroupId::from_usize_unchecked(0));
}

impl From<Option<GroupId>> for OfficerId {
    fn from(group: Option<GroupId>) -> OfficerId {
        group.map_or(OfficerId::Chief, OfficerId::Of)
    }
}

impl From<OfficerId> for Option<GroupId> {
    fn from(officer: OfficerId) -> Option<GroupId> {
        match officer {
            OfficerId::Chief => None,
            OfficerId::Of(group) => Some(group),
        }
    }
}
