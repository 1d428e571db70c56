//! Each system's screens, behind one trait. This is the only file of the layer that lists the systems.

use super::route::Route;
use crate::rules::system::System;
use leptos::prelude::*;
use piquet::{PiquetDialog, PiquetScreens};
mod house_rules;
mod piquet;

pub(crate) trait SystemScreens: Sync {
    /// Its own options and house rules.
    fn options(&self) -> AnyView;

    fn has_cut_outs(&self) -> bool {
        true
    }

    /// A page that needs no game, with its link's words.
    fn own_page(&self) -> Option<(Route, &'static str)> {
        None
    }
}

pub(crate) fn screens_of(_: System) -> &'static dyn SystemScreens {
    &PiquetScreens
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SystemDialog {
    Piquet(PiquetDialog),
}

impl SystemDialog {
    pub(crate) fn view(self) -> AnyView {
        match self {
            SystemDialog::Piquet(dialog) => dialog.view(),
        }
    }
}
