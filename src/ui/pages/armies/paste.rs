//! A pasted order of battle, and what was understood of it.

use super::editor::ArmyEditor;
use crate::rules::army::ArmyList;
use crate::rules::army::text::{self, Reading, Remark};
use crate::rules::system::System;
use crate::save::settings::ArmyDraft;
use crate::ui::context::{ChangeKind, Select, SessionContext, latest, memo, use_session};
use crate::ui::dialogs::{DialogButton, TrashDialog};
use crate::ui::widgets::{Hint, PasteBox, Problem, Show};
use leptos::prelude::*;

const EXAMPLE: &str = "2nd Division (Friant)\n  1st Brigade\n    15th Light x2\n    33rd Line x3\n  Foot Battery";

#[derive(Clone, Copy)]
pub(super) struct PastedArmy {
    pub(super) draft: Memo<ArmyDraft>,
    /// Nothing while the text is blank.
    reading: Memo<Option<Result<Reading, String>>>,
    /// With the player's corrections.
    pub(super) army: Memo<Option<ArmyList>>,
}

impl PastedArmy {
    pub(super) fn of(session: SessionContext) -> PastedArmy {
        let draft = session.select(|session| session.settings().army_draft.clone());
        let read = |typed: &str| text::read(typed, &System::all_ratings()).map_err(|error| error.to_string());
        let typed = draft.select(|draft| draft.text.clone());
        let reading = typed.select(move |typed| (!typed.trim().is_empty()).then(|| read(typed)));
        let army = memo(move |_| Some(draft.read().corrected(&reading.get()?.ok()?.army)));
        PastedArmy { draft, reading, army }
    }
}

#[component]
pub(super) fn PasteForm(pasted: PastedArmy) -> impl IntoView {
    let session = use_session();
    let error = move || pasted.reading.get()?.err();
    let remarks = move || pasted.reading.get().and_then(Result::ok).map(|it| it.remarks).unwrap_or_default();
    let army = latest(ArmyList::default(), move || pasted.army.get());
    let correct = move |kind: ChangeKind, army: ArmyList| {
        if let Some(Ok(reading)) = pasted.reading.get_untracked() {
            session.act(|session| session.correct_army_draft(reading.army, army, kind == ChangeKind::Removes));
        }
    };
    let typed = pasted.draft.select(|draft| draft.text.clone());
    let remark = |Remark { line, text }| {
        view! {
            <li>
                <b>{format!("Line {line}: ")}</b>
                {text}
            </li>
        }
    };
    view! {
        <PasteBox
            label="Army list"
            placeholder=EXAMPLE
            text=typed
            on_input=move |text: String| session.act(|session| session.set_army_text(text))
        />
        {move || error().map(|cause| view! { <Problem cause /> })}
        <Show when=move || pasted.army.read().is_some() fallback=FormsOfList>
            <h2>"What was understood"</h2>
            <Hint>"Correct what you like here. Your corrections stay if you change the text."</Hint>
            <Show when=move || !remarks().is_empty()>
                <ul class="notice remarks" aria-label="To check">
                    {move || remarks().into_iter().map(remark).collect_view()}
                </ul>
            </Show>
            <ArmyEditor army save=correct />
        </Show>
        <DialogButton dialog=TrashDialog label="Recently deleted" />
    }
}

#[component]
fn FormsOfList() -> impl IntoView {
    view! {
        <Hint>
            "Paste an indented or bulleted list, or columns from a spreadsheet. Write x3 for three of a unit, and "
            "(elite, 4 SP) for its grade and strength. You see what was understood before anything is kept."
        </Hint>
    }
}
