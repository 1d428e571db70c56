//! Every dialog, and the component that shows whichever is open.

pub(crate) use buttons::{DialogButton, WaysIn};
pub(crate) use prompt::DicePrompt;
pub(crate) use share::{GameQrCode, WhatToHandOver, use_holds_both_secrets};

use super::battle::{LiftCoverDialog, RegainDialog, UnitDialog};
use super::context::{use_dialogs, use_session};
use super::pages::WhoRolls;
use super::systems::SystemDialog;
use super::widgets::{DoneButton, Hint, Modal};
use crate::map::Subject;
use crate::rules::battle::UnitId;
use crate::rules::saving::BelongingId;
use crate::rules::side::Side;
use crate::save::library::GameId;
use crate::ui::context::memo;
use crate::ui::widgets::Show;
use collection::CollectionDialog;
use game_menu::{GameMenuDialog, KeyDialog, WorkingDialog};
use leptos::prelude::*;
use library::{ManageGameDialog, OpenLinkDialog, TrashDialog};
use place::{EnlargedMapDialog, PlaceDialog};
use prompt::GamePrompt;
use share::ShareDialog;
use sides_and_table::SidesAndTableDialog;
use tray::TrayDialog;
mod belonging;
mod buttons;
mod collection;
mod game_menu;
mod keep_table;
mod library;
mod map_picture;
mod note;
mod place;
mod prompt;
mod replay;
mod report;
mod share;
mod sides_and_table;
mod tray;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialog {
    ManageGame(GameId),
    /// Sharing and managing an army or a table.
    Belonging(BelongingId),
    OpenLink,
    Trash,
    SidesAndTable,
    Collection,
    GameMenu,
    WhoRolls,
    Report,
    Replay,
    Note,
    /// All that the last tap wrote.
    Working,
    /// What the score and the short forms mean.
    Key,
    Share,
    Tray,
    Place(Subject),
    /// Renames a unit.
    Unit(UnitId),
    /// Asks whether a unit rallies, or its loss was a mistake.
    Regain(UnitId),
    Enlarged,
    KeepTable,
    /// Asks who holds the phone before a side's cover is lifted.
    LiftCover(Side),
    System(SystemDialog),
}

/// It stands inside a page, so that a dialog has that page's contexts. A prompt for real dice comes before any other.
#[component]
pub(crate) fn OpenDialog() -> impl IntoView {
    let dialogs = use_dialogs();
    let is_prompting = use_session().select(|session| session.prompt().is_some());
    let current = memo(move |_| dialogs.current.get().filter(|_| !is_prompting.get()));
    let dialog = move || {
        current.get().map(|dialog| match dialog {
            Dialog::ManageGame(id) => view! { <ManageGameDialog id /> }.into_any(),
            Dialog::Belonging(id) => view! { <belonging::BelongingDialog id /> }.into_any(),
            Dialog::OpenLink => view! { <OpenLinkDialog /> }.into_any(),
            Dialog::Trash => view! { <TrashDialog /> }.into_any(),
            Dialog::SidesAndTable => view! { <SidesAndTableDialog /> }.into_any(),
            Dialog::Collection => view! { <CollectionDialog /> }.into_any(),
            Dialog::GameMenu => view! { <GameMenuDialog /> }.into_any(),
            Dialog::WhoRolls => view! {
                <Modal title="Who rolls the dice" foot=DoneButton>
                    <WhoRolls />
                    <Hint>"This holds for every game on this device."</Hint>
                </Modal>
            }
            .into_any(),
            Dialog::Report => view! { <report::ReportDialog /> }.into_any(),
            Dialog::Replay => view! { <replay::ReplayDialog /> }.into_any(),
            Dialog::Note => view! { <note::NoteDialog /> }.into_any(),
            Dialog::Working => view! { <WorkingDialog /> }.into_any(),
            Dialog::Key => view! { <KeyDialog /> }.into_any(),
            Dialog::Share => view! { <ShareDialog /> }.into_any(),
            Dialog::Tray => view! { <TrayDialog /> }.into_any(),
            Dialog::Place(subject) => view! { <PlaceDialog subject /> }.into_any(),
            Dialog::Unit(id) => view! { <UnitDialog id /> }.into_any(),
            Dialog::Regain(id) => view! { <RegainDialog id /> }.into_any(),
            Dialog::KeepTable => view! { <keep_table::KeepTableDialog /> }.into_any(),
            Dialog::Enlarged => view! { <EnlargedMapDialog /> }.into_any(),
            Dialog::LiftCover(side) => view! { <LiftCoverDialog side /> }.into_any(),
            Dialog::System(dialog) => dialog.view(),
        })
    };
    view! {
        {dialog}
        <Show when=move || is_prompting.get()>
            <GamePrompt />
        </Show>
    }
}
