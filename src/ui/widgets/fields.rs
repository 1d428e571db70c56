//! Text, numbers and ticks. Each acts by itself, and shows its old value again if its change is refused.

use super::buttons::Button;
use super::icon::{Glyph, Icon};
use crate::rules::name::{NAME_LIMIT, as_typed};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// It owns its text while it is being typed in, and hands it in, trimmed, on Enter or when it is left.
#[component]
pub(crate) fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(default = NAME_LIMIT)] limit: usize,
    #[prop(optional, into)] placeholder: Option<Signal<String>>,
    /// An `inputmode`, for a phone's keyboard.
    #[prop(optional)]
    keyboard: Option<&'static str>,
) -> impl IntoView {
    let value = Signal::derive(move || as_typed(&value.read()));
    let draft = RwSignal::new(None::<String>);
    // A field that is removed may still be told that it was left.
    let hand_in = move || {
        if let Some(text) = draft.try_update(Option::take).flatten().filter(|text| *text != value.get_untracked()) {
            on_change.run(text.trim().into());
        }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                dir="auto"
                inputmode=keyboard
                maxlength=limit
                placeholder=placeholder
                prop:value=move || draft.get().unwrap_or_else(|| value.get())
                on:input=move |event| draft.set(Some(event_target_value(&event)))
                on:change=move |_| hand_in()
                on:blur=move |_| hand_in()
                on:keydown=move |event: KeyboardEvent| {
                    if event.key() == "Enter" && !event.is_composing() {
                        hand_in();
                    }
                }
            />
        </label>
    }
}

/// It acts on every key.
#[component]
pub(crate) fn SearchField(label: &'static str, text: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="search"
                autocomplete="off"
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}

#[component]
pub(crate) fn Checkbox(
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    let change = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        input.set_checked(checked.get_untracked());
    };
    view! {
        <label class="tick">
            <input type="checkbox" prop:checked=checked on:change=change />
            <span>{children()}</span>
        </label>
    }
}

/// A number between two buttons.
#[component]
pub(crate) fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<i32>,
    range: RangeInclusive<i32>,
    #[prop(into)] on_change: Callback<i32>,
    /// How a value is written, if not as its number.
    #[prop(optional, into)]
    words: Option<Callback<(i32,), String>>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let step = move |icon: Icon, verb: &'static str, by: i32| {
        view! {
            <Button
                class="step"
                repeats=true
                name=move || format!("{}: {verb}", label.read())
                disabled=move || !(least..=most).contains(&(value.get() + by))
                on_press=move || on_change.run(value.get_untracked() + by)
            >
                <Glyph icon />
            </Button>
        }
    };
    let shown = move || match words {
        Some(words) => words.run((value.get(),)),
        None => value.get().to_string().replace('-', "−"),
    };
    view! {
        <div class="stepper">
            <span class="grow">{label}</span>
            {step(Icon::Minus, "less", -1)}
            <output>{shown}</output>
            {step(Icon::Plus, "more", 1)}
        </div>
    }
}
