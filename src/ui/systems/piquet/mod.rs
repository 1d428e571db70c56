//! Piquet at the table.

use super::{SystemDialog, SystemScreens};
use crate::rules::side::Side;
use crate::ui::dialogs::Dialog;
use leptos::prelude::*;
use options::{PiquetOptions, RosterDialog};
mod options;

pub(crate) struct PiquetScreens;

impl SystemScreens for PiquetScreens {
    fn options(&self) -> AnyView {
        view! { <PiquetOptions /> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PiquetDialog {
    Roster(Side),
}

impl From<PiquetDialog> for Dialog {
    fn from(dialog: PiquetDialog) -> Dialog {
        Dialog::System(SystemDialog::Piquet(dialog))
    }
}

impl PiquetDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            PiquetDialog::Roster(side) => view! { <RosterDialog side /> }.into_any(),
        }
    }
}
