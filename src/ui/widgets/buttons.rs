//! Buttons and links. `name` is what a screen reader calls one, where its words alone are not enough.

use super::icon::{Glyph, Icon};
use crate::ui::route::Route;
use crate::ui::stages::{Tap, use_stages};
use leptos::prelude::*;

#[component]
pub(crate) fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] name: Option<Signal<String>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// For one that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Two quick taps on it mean two.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional, into)] label: Option<Signal<String>>,
    /// For a face that is more than words.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-pressed=pressed.map(|pressed| move || if pressed.get() { "true" } else { "false" })
            disabled=disabled
            data-repeats=repeats
            on:click=move |_| on_press.run(())
        >
            {label}
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub(crate) fn IconButton(
    icon: Icon,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="icon" name on_press>
            <Glyph icon />
        </Button>
    }
}

/// An icon that changes something by one step. Two quick taps on it take two steps.
#[component]
pub(crate) fn StepButton(
    icon: Icon,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <Button class="step" repeats=true name disabled on_press>
            <Glyph icon />
        </Button>
    }
}

/// One of a row of tools: an icon over a word.
#[component]
pub(crate) fn Tool(
    icon: Icon,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] name: Option<Signal<String>>,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    view! {
        <Button class="tool" on_press nostrip:name=name disabled nostrip:pressed=pressed repeats>
            <Glyph icon />
            {label}
        </Button>
    }
}

/// The one button of a screen that says what happens next.
#[component]
pub(crate) fn MainButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    view! { <Button class="main" on_press disabled attr:data-main-action="true" label /> }
}

#[component]
pub(crate) fn LinkButton(to: Route, label: &'static str) -> impl IntoView {
    view! {
        <a class="button" href=to.fragment()>
            {label}
        </a>
    }
}

#[component]
pub(crate) fn ImportButton() -> impl IntoView {
    let stages = use_stages();
    view! { <FileButton label="Import" on_choose=move |file| stages.perform(Tap::Import(file)) /> }
}

#[component]
pub(crate) fn FileButton(
    label: &'static str,
    /// The media types that are offered, if not all.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_choose: impl Fn(web_sys::File) + 'static,
) -> impl IntoView {
    let choose = move |event| chosen_files(&event).into_iter().for_each(&on_choose);
    view! {
        <label class="file">
            <input type="file" accept=accept on:change=choose />
            {label}
        </label>
    }
}

/// Opens the camera or the gallery.
#[component]
pub(crate) fn PhotoButton(#[prop(optional)] has_words: bool) -> impl IntoView {
    let stages = use_stages();
    let choose = move |event| {
        let files = chosen_files(&event);
        if !files.is_empty() {
            stages.perform(Tap::AddPhotos(files));
        }
    };
    view! {
        <label class="file" class:icon=!has_words>
            <input
                type="file"
                accept="image/*"
                multiple
                aria-label=if has_words { "Add photos" } else { "Add a photo" }
                on:change=choose
            />
            <Glyph icon=Icon::Camera />
            {has_words.then_some("Add photos")}
        </label>
    }
}

/// Empties the input too, so that choosing the same file again is a change.
fn chosen_files(event: &web_sys::Event) -> Vec<web_sys::File> {
    let input: web_sys::HtmlInputElement = event_target(event);
    let files =
        input.files().into_iter().flat_map(|files| (0..files.length()).filter_map(move |index| files.get(index)));
    let files = files.collect();
    input.set_value("");
    files
}
