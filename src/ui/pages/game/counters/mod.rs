//! The troops on the map: moving them by drag, tap, list or key, and measuring between them.

mod bar;
mod layer;
mod list;
mod ruler;

pub(crate) use bar::{CounterBar, MoveTo, listen_for_keys};
pub(super) use layer::CounterLayer;
pub(super) use list::TroopList;
pub(crate) use ruler::{PlaceTaps, RulerMarks, RulerTool};
