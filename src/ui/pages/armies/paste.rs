//! A pasted order of battle, and what was understood of it.

use super::editor::ArmyEditor;
use crate::rules::army::ArmyList;
use crate::rules::army::text::{self, Remark};
use crate::rules::error::CommandError;
use crate::ui::context::{ChangeKind, latest, use_session};
use crate::ui::widgets::{Hint, Problem};
use leptos::prelude::*;

const EXAMPLE: &str = "2nd Division (Friant)\n  1st Brigade\n    15th Light x2\n    33rd Line x3\n  Foot Battery";

/// It outlasts the page, so that a look elsewhere loses nothing.
#[derive(Clone, Copy)]
pub(super) struct PastedArmy {
    pub(super) is_open: RwSignal<bool>,
    text: RwSignal<String>,
    /// With the player's corrections.
    pub(super) army: RwSignal<Option<ArmyList>>,
    remarks: RwSignal<Vec<Remark>>,
    error: RwSignal<Option<String>>,
}

pub(crate) fn provide_pasted_army() {
    let (is_open, text, army, remarks, error) = Default::default();
    provide_context(PastedArmy { is_open, text, army, remarks, error });
}

pub(super) fn use_pasted_army() -> PastedArmy {
    expect_context()
}

impl PastedArmy {
    fn read(self, typed: String) {
        let reading = (!typed.trim().is_empty()).then(|| text::read(&typed)).transpose();
        self.error.set(reading.as_ref().err().map(ToString::to_string));
        let (army, remarks) = reading.ok().flatten().map(|reading| (reading.army, reading.remarks)).unzip();
        self.army.set(army);
        self.remarks.set(remarks.unwrap_or_default());
        self.text.set(typed);
    }

    pub(super) fn clear(self) {
        self.read(String::new());
        self.is_open.set(false);
    }
}

#[component]
pub(super) fn PasteForm() -> impl IntoView {
    let (session, pasted) = (use_session(), use_pasted_army());
    let army = latest(ArmyList::default(), move || pasted.army.get());
    let correct = move |_: ChangeKind, army: ArmyList| match army.check() {
        Ok(()) => pasted.army.set(Some(army)),
        Err(invalid) => session.warn(CommandError::from(invalid).into()),
    };
    let remark = |Remark { line, text }| {
        view! {
            <li>
                <b>{format!("Line {line}: ")}</b>
                {text}
            </li>
        }
    };
    view! {
        <label class="field">
            <span>"Army list"</span>
            <textarea
                rows="7"
                wrap="off"
                spellcheck="false"
                placeholder=EXAMPLE
                prop:value=pasted.text
                on:input=move |event| pasted.read(event_target_value(&event))
            ></textarea>
        </label>
        {move || pasted.error.get().map(|cause| view! { <Problem cause /> })}
        <Show when=move || pasted.army.read().is_some() fallback=FormsOfList>
            <h2>"What was understood"</h2>
            <Hint>"Finish the text first, then correct what you like here. Changing the text reads it afresh."</Hint>
            <Show when=move || !pasted.remarks.read().is_empty()>
                <ul class="notice remarks" aria-label="To check">
                    {move || pasted.remarks.get().into_iter().map(remark).collect_view()}
                </ul>
            </Show>
            <ArmyEditor army save=correct />
        </Show>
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
