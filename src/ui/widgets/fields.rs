//! Text, numbers and ticks. Each acts by itself, and shows its old value again if its change is refused.

use super::buttons::StepButton;
use super::icon::Icon;
use crate::browser::device;
use crate::rules::name::{NAME_LIMIT, as_typed};
use crate::session::Alert;
use crate::ui::context::use_session;
use crate::ui::stages::use_stages;
use gloo_events::EventListener;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// Keeps what is typed to itself until Enter is pressed or the field is left. It then passes it on, trimmed.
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
    /// A text that is too long for the field runs on to more lines.
    #[prop(optional)]
    wraps: bool,
    /// With `wraps`: Enter begins a new line, and the text is passed on only when the field is left.
    #[prop(optional)]
    has_lines: bool,
) -> impl IntoView {
    let value = Signal::derive(move || as_typed(&value.read()));
    let draft = RwSignal::new(None::<String>);
    // A field that is removed may still be told that it was left.
    let hand_in = move || {
        if let Some(text) = draft.try_update(Option::take).flatten().filter(|text| *text != value.get_untracked()) {
            on_change.run(text.trim().into());
        }
    };
    if wraps {
        // A phone may close the app without warning, once it is out of sight.
        StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| hand_in()));
    }
    let shown = move || draft.get().unwrap_or_else(|| value.get());
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && !has_lines {
            if wraps {
                event.prevent_default();
            }
            hand_in();
        }
    };
    let field = if wraps {
        // The style sheet sizes the box by an unseen copy of its text.
        view! {
            <div class="wrapping" data-text=shown>
                <textarea
                    rows="1"
                    dir="auto"
                    enterkeyhint=if has_lines { "enter" } else { "done" }
                    aria-label=label
                    maxlength=limit
                    placeholder=placeholder
                    prop:value=shown
                    on:input=move |event| {
                        draft.set(Some(event_target_value(&event).replace('\n', if has_lines { "\n" } else { " " })))
                    }
                    on:blur=move |_| hand_in()
                    on:keydown=on_key
                ></textarea>
            </div>
        }
        .into_any()
    } else {
        view! {
            <input
                type="text"
                autocomplete="off"
                dir="auto"
                inputmode=keyboard
                maxlength=limit
                placeholder=placeholder
                prop:value=shown
                on:input=move |event| draft.set(Some(event_target_value(&event)))
                on:change=move |_| hand_in()
                on:blur=move |_| hand_in()
                on:keydown=on_key
            />
        }
        .into_any()
    };
    view! {
        <label class="field">
            <span>{label}</span>
            {field}
        </label>
    }
}

/// A search box, which updates `text` at every key.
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
    let stages = use_stages();
    let change = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        if stages.has_last() {
            input.set_checked(checked.get_untracked());
        }
    };
    // Until the last stage arrives a tick shows what was asked for, and from then on what is so.
    let checked = move || {
        stages.last();
        checked.get()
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
        let name = move || format!("{}: {verb}", label.read());
        let disabled = move || !(least..=most).contains(&(value.get() + by));
        view! { <StepButton icon name disabled on_press=move || on_change.run(value.get_untracked() + by) /> }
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

/// A number that can be typed, or stepped by the buttons beside it.
#[component]
pub(crate) fn NumberField(
    label: &'static str,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_change: Callback<i32>,
    #[prop(default = 1)] step: i32,
    /// How a value is written and read, if not as its number.
    #[prop(optional, into)]
    words: Option<Callback<(i32,), String>>,
    #[prop(optional, into)] read: Option<Callback<(String,), Option<i32>>>,
) -> impl IntoView {
    let session = use_session();
    let button = move |icon: Icon, verb: &'static str, by: i32| {
        let press = move || {
            device::leave_field();
            on_change.run(value.get_untracked() + by)
        };
        view! { <StepButton icon name=format!("{label}: {verb}") on_press=press /> }
    };
    let hand_in = move |typed: String| {
        let plain = || {
            let number = typed.trim_end_matches(['°', '%', ' ']).replace('−', "-").parse::<i16>();
            number.map(i32::from).map_err(|_| session.warn(Alert::NotANumber(typed.clone()))).ok()
        };
        let number = read.map_or_else(plain, |read| read.run((typed.clone(),)));
        number.filter(|&number| number != value.get_untracked()).into_iter().for_each(|number| on_change.run(number));
    };
    let shown = move || words.map_or_else(|| value.get().to_string(), |words| words.run((value.get(),)));
    view! {
        <div class="number-field">
            {button(Icon::Minus, "less", -step)} <TextField label value=shown on_change=hand_in keyboard="decimal" />
            {button(Icon::Plus, "more", step)}
        </div>
    }
}

/// A field for the name that something is to be kept under, and the button that keeps it.
#[component]
pub(crate) fn NameForm(
    label: &'static str,
    name: RwSignal<String>,
    #[prop(into)] on_keep: Callback<()>,
    /// The submit button.
    children: Children,
) -> impl IntoView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        on_keep.run(());
    };
    let shown = move || as_typed(&name.read());
    let type_in = move |event| name.set(event_target_value(&event));
    view! {
        <form class="row with-field" on:submit=submit>
            <label class="field grow">
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    dir="auto"
                    maxlength=NAME_LIMIT
                    prop:value=shown
                    on:input=type_in
                />
            </label>
            {children()}
        </form>
    }
}
