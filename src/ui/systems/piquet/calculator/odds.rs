//! The dice and the chance of each outcome, or why there is no roll.

use super::TestForm;
use crate::rules::piquet::{Forbidden, short_forms};
use crate::rules::words::{capital, percent};
use crate::ui::context::Select;
use crate::ui::widgets::{Glyph, GridTable, Icon, Problem, Show};
use leptos::prelude::*;

#[component]
pub(super) fn Odds(form: TestForm, forbidden: Memo<Option<Forbidden>>) -> impl IntoView {
    let TestForm { test, options, .. } = form;
    let chart = test.select(move |test| test.chart(&options.read()));
    let bar = test.select(move |test| test.brief_chart(&options.read()));
    let segment = |(brief, share): (String, f64)| {
        view! {
            <span style=format!("flex-grow: {:.0}", share * 100.0)>
                <b>{format!("{}%", (share * 100.0 + 1e-6).round())}</b>
                {brief}
            </span>
        }
    };
    let in_full = move || {
        let rows =
            chart.get().into_iter().map(|chance| vec![capital(&chance.verdict.headline()), percent(chance.share)]);
        view! { <GridTable grid=[vec!["Outcome".into(), "Chance".into()]].into_iter().chain(rows).collect() /> }
    };
    let working = move || {
        let dice = test.read().modified_dice(&options.read()).into_iter().filter(|die| die.is_shifted());
        dice.map(|die| view! { <p>{format!("{}: {} makes {}.", capital(die.role), die.working(&options.read()), die.die.name())}</p> })
            .collect_view()
    };
    let is_open = RwSignal::new(false);
    let refusal = move || view! { <Problem cause=move || forbidden.get().map_or("", Forbidden::name) /> };
    view! {
        <div class="odds">
            <Show when=move || forbidden.get().is_none() fallback=refusal>
                <Show when=move || is_open.get()>
                    <div class="working" role="group" aria-label="Working" tabindex="0">
                        {working}
                        {in_full}
                        <GridTable grid=short_forms() />
                    </div>
                </Show>
                <button
                    type="button"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.update(|open| *open = !*open)
                >
                    <b class="dice" aria-live="polite">
                        {move || test.read().dice(&options.read())}
                    </b>
                    <span class="shares">{move || bar.get().into_iter().map(segment).collect_view()}</span>
                    <Glyph icon=Icon::Help />
                </button>
            </Show>
        </div>
    }
}
