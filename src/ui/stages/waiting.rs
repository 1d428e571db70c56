//! What the player is told while a tap waits for a stage, or while a stage will not come.

use super::loading::Trouble;
use super::use_stages;
use crate::ui::context::{memo, use_router};
use crate::ui::widgets::{Button, Icon, IconButton, Problem, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn WaitingNotice() -> impl IntoView {
    let (stages, page) = (use_stages(), use_router().page);
    let trouble = memo(move |_| stages.trouble.get());
    let is_waiting = memo(move |_| !stages.waiting.read().is_empty());
    let is_dismissed = RwSignal::new(false);
    // With no page yet, the splash is still up and has its own bar.
    let is_tap_waiting = move || is_waiting.get() && page.get().is_some();
    let progress = move || {
        let awaited = move || if !stages.has_second() && stages.waiting_roll().is_some() { "2" } else { "3" };
        is_tap_waiting().then(|| view! { <progress aria-label="Download" data-stage=awaited></progress> })
    };
    let failure = move || {
        let promise = if is_tap_waiting() { ", and your tap will go ahead by itself" } else { "" };
        format!("Part of Sandtable could not be downloaded. Check your connection. It is being tried again{promise}.")
    };
    let notice = move || match trouble.get() {
        Some(_) if is_dismissed.get() && !is_waiting.get() => ().into_any(),
        Some(Trouble::Failed) => view! {
            <Problem cause=Signal::derive(failure)>
                <Show when=move || !is_waiting.get()>
                    <IconButton icon=Icon::Close name="Dismiss" on_press=move || is_dismissed.set(true) />
                </Show>
                {progress}
            </Problem>
        }
        .into_any(),
        Some(Trouble::Replaced) => view! {
            <Problem cause="A new version of Sandtable came out while this one was downloading. Your games are kept.">
                <Button on_press=|| _ = window().location().reload() label="Reload" />
            </Problem>
        }
        .into_any(),
        None if is_tap_waiting() => view! {
            <div class="notice downloading" role="status">
                <span class="grow">"Still downloading. Your tap will go ahead by itself."</span>
                {progress}
            </div>
        }
        .into_any(),
        None => ().into_any(),
    };
    view! { <div class="messages">{notice}</div> }
}
