//! The parts that every system's own options are made of.

use crate::rules::set::include;
use crate::ui::context::Binding;
use crate::ui::widgets::{Checkbox, Hint, Icon, IconButton, Panel, Stepper};
use leptos::prelude::*;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A checkbox for each of a system's switches.
#[component]
pub(crate) fn Switches<S: Copy + Display + PartialEq + Send + Sync + 'static>(
    all: &'static [S],
    on: impl Binding<Vec<S>>,
) -> impl IntoView {
    let checkbox = move |&switch: &S| {
        let set = move |is_on: bool| on.change(|on| include(on, switch, is_on));
        view! {
            <Checkbox checked=move || on.value().contains(&switch) on_change=set>
                {switch.to_string()}
            </Checkbox>
        }
    };
    all.iter().map(checkbox).collect_view()
}

#[component]
pub(crate) fn StandIns(children: Children) -> impl IntoView {
    view! {
        <Panel title="Stand-ins">
            <Hint>
                "The game’s author did not publish these, so the app has its own. If you own the originals, enter them here."
            </Hint>
            <div class="row even">{children()}</div>
        </Panel>
    }
}

/// One item of a list that the players can edit, such as a card: its own fields, and then a number and Remove.
#[component]
pub(crate) fn ItemFields(
    #[prop(into)] name: Signal<String>,
    #[prop(default = "Copies")] label: &'static str,
    #[prop(into)] value: Signal<i32>,
    #[prop(default = 0..=30)] range: RangeInclusive<i32>,
    #[prop(into)] on_change: Callback<i32>,
    #[prop(into)] on_remove: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="item" role="group" aria-label=name>
            {children()}
            <div class="across line">
                <Stepper label value range on_change />
                <IconButton icon=Icon::Bin name="Remove" on_press=on_remove />
            </div>
        </div>
    }
}
