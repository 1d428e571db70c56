//! The parts that every screen is made of. They know no page and no system.

mod buttons;
mod choices;
mod fields;
mod icon;
mod layout;
mod messages;
mod modal;
mod pieces;

pub(crate) use buttons::{Button, DialogButton, IconButton, ImportButton, LinkButton, MainButton};
pub(crate) use choices::{Choice, Look, labelled, side_or};
pub(crate) use fields::{Checkbox, SearchField, Stepper, TextField};
pub(crate) use icon::{Glyph, Icon};
pub(crate) use layout::{Hint, ItemRow, Panel, Problem, Thumbnail};
pub(crate) use messages::{Messages, StandingNotices};
pub(crate) use modal::{DoneButton, EditorModal, Modal};
