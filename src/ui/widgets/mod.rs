//! The parts that every screen is made of. They know no page and no system.

mod buttons;
mod choices;
mod commands;
mod cover;
mod drag;
mod export_button;
mod fields;
mod icon;
mod keyed_list;
mod layout;
mod map_sheet;
mod messages;
mod modal;
mod news;
mod pieces;
mod storage;

pub(crate) use buttons::{
    Button, DialogButton, FileButton, IconButton, ImportButton, LinkButton, MainButton, Tool, WaysIn,
};
pub(crate) use choices::{ChipGroup, Choice, Look, labelled, side_or};
pub(crate) use commands::{CommandButton, Decisions, Now, ObjectiveHolder, Then};
pub(crate) use cover::{CoverButton, Covered, HandOver, LiftCoverDialog};
pub(crate) use drag::{Drag, finger, svg_scale};
pub(crate) use export_button::ExportButton;
pub(crate) use fields::{Checkbox, NumberField, PasteBox, SearchField, Stepper, TextField};
pub(crate) use icon::{Glyph, Icon};
pub(crate) use keyed_list::KeyedList;
pub(crate) use layout::{GridTable, Hint, ItemRow, Panel, Problem, Thumbnail};
pub(crate) use map_sheet::{Draggable, MapSheet, TapSurface};
pub(crate) use messages::{InstallAdvice, Messages, StandingNotices};
pub(crate) use modal::{DoneButton, EditorModal, Modal};
pub(crate) use news::{LatestNews, NewsText, Sentences};
pub(crate) use pieces::{ArmSymbol, DiceRow, DieFace, Gauge, Pips, PlayingCard, TurnTrack};
pub(crate) use storage::UnreadableRecords;
