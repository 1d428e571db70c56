//! The events of the story that only a Three Table Battle has.

use crate::rules::battle::UnitId;
use crate::rules::geometry::Edge;
use crate::rules::three_table::{FormationId, Sector};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// The corps commander left the Centre for this flank.
    CommanderLeft(Sector),
    /// The corps commander came on to a flank by this edge.
    CommanderArrived(Edge),
    /// A brigade left its flank for the Centre.
    BrigadeCalled(FormationId),
    /// These batteries left the Centre for this flank.
    GunsLeft(Sector, Vec<UnitId>),
    /// The guns were ordered to a flank, but all had been lost.
    NoGunsLeft,
    /// A brigade's cavalry is bound to charge.
    Charged(FormationId),
    /// A reserve battery set out for this flank. One for the Centre simply arrives.
    BatterySent(Sector),
    BonusRound(FormationId),
    /// The dice allowed a tenth turn.
    TenthTurn,
}
