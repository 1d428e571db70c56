//! The report with every passage open to be rewritten or hidden.

use super::photos::{PhotoFields, RemovedPhotos, turns_for_photos};
use super::{Figure, WriteUpContext};
use crate::browser::device;
use crate::report::{Block, Draft, Picture};
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::{PASSAGE_LIMIT, Passage, Revision, WriteUpEdit};
use crate::ui::context::{Select, memo};
use crate::ui::widgets::{Button, Hint, Icon, KeyedList, PhotoButton, TextField, Tool};
use leptos::prelude::*;

#[component]
pub(super) fn EditingFoot(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let done = move || {
        device::leave_field();
        on_done.run(());
    };
    view! {
        <PhotoButton has_words=true />
        <Button class="primary" on_press=done label="Done" />
    }
}

#[component]
pub(super) fn Passages(draft: RwSignal<Draft>, write_up: WriteUpContext) -> impl IntoView {
    let turns = turns_for_photos();
    let passages = memo(move |_| draft.read().passages.iter().map(|(passage, _)| *passage).collect::<Vec<_>>());
    let row = move |passage: Passage| {
        let block = draft.read_untracked().passages.iter().find(|it| it.0 == passage)?.1.clone();
        Some(view! { <PassageEditor passage block write_up turns /> })
    };
    let stranded = move || {
        let words = draft.read().stranded(&write_up.current.read());
        (!words.is_empty()).then(|| {
            view! {
                <h3>"Words with no place now"</h3>
                <Hint>
                    "You wrote these for parts of the game that have since been undone. They are not in the report."
                </Hint>
                {words.into_iter().map(|words| view! { <p dir="auto">{words}</p> }).collect_view()}
            }
        })
    };
    view! {
        <div class="passages">
            <Hint>"Type over anything. Your words are saved with the game, and stay as you play on."</Hint>
            <KeyedList each=move || passages.get() key=|passage| *passage children=row />
            {stranded}
            <RemovedPhotos write_up />
        </div>
    }
}

/// What a passage's field is called, and so what its buttons act on.
fn label_of(passage: Passage, block: &Block) -> &'static str {
    match (passage, block) {
        (Passage::Title, _) => "Title",
        (Passage::Opening, _) => "Your opening",
        (Passage::Close, _) => "Your close",
        (_, Block::Heading(..)) => "Heading",
        (_, Block::Paragraph(_) | Block::Lead(_) | Block::Note(_)) => "Paragraph",
        (_, Block::List(_)) => "List",
        (_, Block::Table(_)) => "Table",
        (_, Block::Picture(_)) => "Caption",
    }
}

#[component]
pub(super) fn PassageEditor(
    passage: Passage,
    block: Block,
    write_up: WriteUpContext,
    turns: Memo<Vec<(Moment, String)>>,
) -> impl IntoView {
    let revision = write_up.current.select(move |it| it.revision(passage));
    let revise = move |change: &dyn Fn(Revision) -> Revision| {
        let now = write_up.session.with_untracked(|session| session.saved().map(|it| it.write_up.revision(passage)));
        now.into_iter().for_each(|now| write_up.change(WriteUpEdit::Revise(change(now))));
    };
    let label = label_of(passage, &block);
    let is_told = matches!(passage, Passage::Told { .. });
    let can_hide = is_told || matches!(passage, Passage::Photo(_));
    let has_words = block.words().is_some();
    let original = StoredValue::new(block.words().unwrap_or_default());
    let words = revision.select(move |it| it.own_words().map_or_else(|| original.get_value(), String::from));
    let has_lines = matches!(block, Block::Paragraph(_) | Block::Note(_) | Block::List(_));
    let rewrite = move |words: String| {
        let Some(original) = original.try_get_value() else { return };
        // A title cannot be hidden, so an empty one means the app's.
        let words = if words.is_empty() && passage == Passage::Title { original.clone() } else { words };
        revise(&|it| it.rewritten(&words, &original));
    };
    let shown = match &block {
        Block::Picture(picture) => view! {
            <Figure picture=Picture {
                caption: String::new(),
                ..picture.clone()
            } />
        }
        .into_any(),
        Block::Table(_) => view! { <div class="report" inner_html=block.html()></div> }.into_any(),
        _ => ().into_any(),
    };
    let is_hidden = revision.select(|it| it.is_hidden);
    // Both buttons are always there, so that nothing moves under the finger when a field is left.
    let has_no_choice =
        revision.select(move |it| it.words.is_empty() || !it.is_set_aside && original.read_value().is_empty());
    let is_set_aside = revision.select(|it| it.is_set_aside);
    let swap_label = move || if is_set_aside.get() { "Mine" } else { "Reset" }.to_string();
    let swap_name = move || if is_set_aside.get() { "Put mine back" } else { "Reset to the app’s words" }.to_string();
    let swap = move || revise(&|it| Revision { is_set_aside: !it.is_set_aside, ..it });
    let is_outdated = revision.select(move |it| is_told && it.is_outdated_by(&original.read_value()));
    let keep_mine = move || revise(&|it| it.clone().rewritten(&it.words, &original.read_value()));
    let is_heading = matches!(block, Block::Heading(..));
    let hide = move || revise(&|it| Revision { is_hidden: !it.is_hidden, ..it });
    let needs_no_label = is_told && !matches!(block, Block::Picture(_));
    view! {
        <div class="passage" class:is-hidden=is_hidden class:is-heading=is_heading class:told=needs_no_label>
            {shown}
            <div class="words-and-tools">
                <Show when=move || has_words>
                    <TextField label value=words on_change=rewrite limit=PASSAGE_LIMIT wraps=true has_lines />
                    <Tool icon=Icon::Swap label=swap_label name=swap_name disabled=has_no_choice on_press=swap />
                </Show>
                {can_hide.then(|| view! { <Tool icon=Icon::EyeShut label="Hide" pressed=is_hidden on_press=hide /> })}
            </div>
            <Show when=move || is_outdated.get()>
                <div class="notice">
                    <span class="grow">"The app would now say: " {original.get_value()}</span>
                    <Button on_press=keep_mine label="Keep mine" />
                </div>
            </Show>
            {if let Passage::Photo(number) = passage {
                Some(view! { <PhotoFields number write_up turns /> })
            } else {
                None
            }}
        </div>
    }
}
