//! What components share: one context for each concern.

mod binding;
mod counters;
mod dialogs;
mod game;
mod map_view;
mod options;
mod per_unit;
mod photos;
mod router;
mod rows;
mod select;
mod session;
mod transfer;
mod updates;

pub(crate) use binding::{Binding, bind};
pub(crate) use counters::{provide_counters, use_counters};
pub(crate) use dialogs::{provide_dialogs, use_dialogs};
pub(crate) use game::{GameContext, provide_game, use_game};
pub(crate) use map_view::{MapView, provide_map_view, use_map_view};
pub(crate) use options::{OptionsContext, OwnOptions, provide_options, use_options};
pub(crate) use per_unit::PerUnit;
pub(crate) use photos::{stored_jpeg, stored_jpegs};
pub(crate) use router::{Router, provide_router, use_router};
pub(crate) use rows::{ChangeKind, ListEditor, RowEditor};
pub(crate) use select::{Select, latest, latest_some, memo};
pub(crate) use session::{SessionContext, provide_session, use_session};

pub(crate) use updates::{OfflineCopy, provide_updates};
