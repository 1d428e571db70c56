//! The player's own words on a turn, for the report.

use crate::report::{TurnNote, turn_notes};
use crate::rules::journal::NOTE_LIMIT;
use crate::rules::system::Command;
use crate::ui::context::use_session;
use crate::ui::widgets::{Button, Choice, DoneButton, Hint, Look, Modal};
use gloo_events::EventListener;
use leptos::prelude::*;

#[component]
pub(crate) fn NoteDialog() -> impl IntoView {
    let session = use_session();
    let notes =
        RwSignal::new(session.with_untracked(|it| it.saved().map(|it| turn_notes(it.game(), &it.journal.whole())))?);
    let now = notes.with_untracked(|notes| notes.iter().position(|it| it.is_current).or(notes.len().checked_sub(1)))?;
    let (place, draft) = (RwSignal::new(now), RwSignal::new(None::<String>));
    let kept = move || notes.read()[place.get()].text.clone();
    // A field that is removed may still be told that it was left.
    let hand_in = move || {
        let Some(text) = draft.try_update(Option::take).flatten().filter(|text| text.trim() != untrack(kept)) else {
            return;
        };
        notes.write()[place.get_untracked()].text = text.trim().into();
        let on = notes.read_untracked()[place.get_untracked()].on;
        session.send(Command::Note { on, text });
    };
    // A phone may close the app without warning, once it is out of sight.
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| hand_in()));
    let turns = move || {
        let title = |note: &TurnNote| note.title.clone() + if note.text.is_empty() { "" } else { " ✎" };
        notes.read().iter().map(title).enumerate().collect()
    };
    let lost = move || {
        notes.with(|notes| Some(&notes[place.get()]).filter(|it| it.text.is_empty()).map(|it| it.last_written.clone()))
    };
    let put_back = move || {
        draft.set(lost());
        hand_in();
    };
    let choose = move |other| {
        hand_in();
        place.set(other);
    };
    Some(view! {
        <Modal title="A note for the report" foot=DoneButton>
            <label class="field">
                <span>"What happened?"</span>
                <textarea
                    rows="4"
                    dir="auto"
                    autofocus
                    maxlength=NOTE_LIMIT
                    prop:value=move || draft.get().unwrap_or_else(kept)
                    on:input=move |event| draft.set(Some(event_target_value(&event)))
                    on:blur=move |_| hand_in()
                ></textarea>
            </label>
            <Show when=move || draft.read().as_ref().is_some_and(|text| text.encode_utf16().count() >= NOTE_LIMIT)>
                <Hint>"That is all that one turn’s note can hold: 2,000 characters."</Hint>
            </Show>
            <Show when=move || draft.read().is_none() && lost().is_some_and(|text| !text.is_empty())>
                <Button on_press=put_back>"Put back the note that was here"</Button>
            </Show>
            <Choice label="It goes with" look=Look::Dropdown options=turns value=move || place.get() on_change=choose />
        </Modal>
    })
}
