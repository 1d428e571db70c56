//! What the player is told while a tap waits for a stage, or while a stage will not come.

use super::loading::Trouble;
use super::use_stages;
use crate::ui::context::{memo, use_router};
use crate::ui::widgets::{Button, Problem};
use leptos::prelude::*;

#[component]
pub(crate) fn WaitingNotice() -> impl IntoView {
    let (stages, page) = (use_stages(), use_router().page);
    let trouble = memo(move |_| stages.trouble.get());
    // With no page yet, the splash is still up and shows the progress.
    let is_waiting = memo(move |_| !stages.waiting.read().is_empty() && page.get().is_some());
    let awaited = move || if !stages.has_second() && stages.waiting_roll().is_some() { "2" } else { "3" };
    let failure = move || {
        let promise = if is_waiting.get() { ", and your tap will go ahead by itself" } else { "" };
        format!("Part of Sandtable could not be downloaded. Check your connection. It is being tried again{promise}.")
    };
    let notice = move || match trouble.get() {
        Some(Trouble::Failed) => view! { <Problem cause=Signal::derive(failure) /> }.into_any(),
        Some(Trouble::Replaced) => view! {
            <Problem cause="A new version of Sandtable came out while this one was downloading. Your games are kept.">
                <Button on_press=|| _ = window().location().reload() label="Reload" />
            </Problem>
        }
        .into_any(),
        None if is_waiting.get() => view! {
            <div class="notice waiting" role="status">
                <span class="grow">"Still downloading. Your tap will go ahead by itself."</span>
                <progress aria-label="Download" data-stage=awaited></progress>
            </div>
        }
        .into_any(),
        None => ().into_any(),
    };
    view! { <div class="messages">{notice}</div> }
}
