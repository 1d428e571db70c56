//! A pasted order of battle, and what was understood of it.

use super::editor::ArmyEditor;
use crate::rules::army::ArmyList;
use crate::rules::army::text::{self, Reading, Remark};
use crate::rules::error::CommandError;
use crate::ui::context::{ChangeKind, Drafts, latest, memo, use_session};
use crate::ui::widgets::{Hint, Problem};
use leptos::prelude::*;

const EXAMPLE: &str = "2nd Division (Friant)\n  1st Brigade\n    15th Light x2\n    33rd Line x3\n  Foot Battery";

#[derive(Clone, Copy)]
pub(super) struct PastedArmy {
    drafts: Drafts,
    /// Nothing while the text is blank.
    reading: Memo<Option<Result<Reading, String>>>,
    /// With the player's corrections.
    pub(super) army: Memo<Option<ArmyList>>,
}

impl PastedArmy {
    pub(super) fn of(drafts: Drafts) -> PastedArmy {
        let reading = memo(move |_| {
            let typed = drafts.army_text.read();
            (!typed.trim().is_empty()).then(|| text::read(&typed).map_err(|error| error.to_string()))
        });
        let army = memo(move |_| drafts.corrected_army.get().or_else(|| Some(reading.get()?.ok()?.army)));
        PastedArmy { drafts, reading, army }
    }

    pub(super) fn set_text(self, typed: String) {
        self.drafts.corrected_army.set(None);
        self.drafts.army_text.set(typed);
    }
}

#[component]
pub(super) fn PasteForm(pasted: PastedArmy) -> impl IntoView {
    let session = use_session();
    let error = move || pasted.reading.get()?.err();
    let remarks = move || pasted.reading.get().and_then(Result::ok).map(|it| it.remarks).unwrap_or_default();
    let army = latest(ArmyList::default(), move || pasted.army.get());
    let correct = move |_: ChangeKind, army: ArmyList| match army.check() {
        Ok(()) => pasted.drafts.corrected_army.set(Some(army)),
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
                prop:value=pasted.drafts.army_text
                on:input=move |event| pasted.set_text(event_target_value(&event))
            ></textarea>
        </label>
        {move || error().map(|cause| view! { <Problem cause /> })}
        <Show when=move || pasted.army.read().is_some() fallback=FormsOfList>
            <h2>"What was understood"</h2>
            <Hint>"Finish the text first, then correct what you like here. Changing the text reads it afresh."</Hint>
            <Show when=move || !remarks().is_empty()>
                <ul class="notice remarks" aria-label="To check">
                    {move || remarks().into_iter().map(remark).collect_view()}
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
