//! The parts that every screen is made of. They know no page, no dialog and no system.

mod bound;
mod buttons;
mod choices;
mod export_button;
mod fields;
mod icon;
mod keyed_list;
mod layout;
mod map;
mod messages;
mod modal;
mod paste;
mod pieces;
mod show;
mod storage;

pub(crate) use bound::{BoundCheckbox, BoundChoice, BoundName, BoundStepper};
pub(crate) use buttons::{
    Button, FileButton, IconButton, ImportButton, LinkButton, MainButton, PhotoButton, StepButton, Tool,
};
pub(crate) use choices::{ChipGroup, Choice, Look, labelled, side_or};
pub(crate) use export_button::ExportButton;
pub(crate) use fields::{Checkbox, NameForm, NumberField, SearchField, Stepper, TextField};
pub(crate) use icon::{Glyph, Icon};
pub(crate) use keyed_list::KeyedList;
pub(crate) use layout::{ActionRow, GridTable, Hint, ItemRow, Now, Panel, Problem, Thumbnail};
pub(crate) use map::drag::{Drag, finger, svg_scale};
pub(crate) use map::sheet::{Draggable, MapSheet, TapSurface};
pub(crate) use map::zooming::ZoomTool;
pub(crate) use messages::{InstallAdvice, Messages, OfflineStatus, StandingNotices, provide_install_advice};
pub(crate) use modal::{DoneButton, EditorModal, Modal};
pub(crate) use paste::{OpenText, PasteBox, paste_with_structure};
pub(crate) use pieces::{ArmSymbol, DiceRow, DieFace, Gauge, Pips, PlayingCard};
pub(crate) use show::Show;
pub(crate) use storage::{StorageWarnings, UnreadableRecords};
