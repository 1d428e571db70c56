//! How a battle ended.

use crate::report::plans_revealed;
use crate::rules::scenario::BattleResult;
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::ui::battle::LatestNews;
use crate::ui::campaign::FightOn;
use crate::ui::context::{Select, use_game, use_session};
use crate::ui::route::Route;
use crate::ui::widgets::{ActionRow, Glyph, Icon, LinkButton};
use crate::ui::widgets::{Panel, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn ResultCard() -> impl IntoView {
    let (session, game) = (use_session(), use_game());
    let result = game.select(|game| game.latest_result());
    let is_over = game.current.select(Game::is_over);
    let what_next = move || {
        if is_over.get() {
            return view! { <LinkButton to=Route::Home label="Roll a new game" /> }.into_any();
        }
        // Between battles is a good moment for a backup, since the next evening may be weeks away.
        let detail = "The game is saved here. A backup keeps it safe anywhere.";
        let back_up = move || session.export_everything();
        view! { <ActionRow title="Stopping for tonight?" detail label="Back up" on_press=back_up /> }.into_any()
    };
    view! {
        <div class="result">
            {move || result.get().map(|result| view! { <Verdict result /> })}<PlansRevealed /><LatestNews />{what_next}
        </div>
    }
}

#[component]
fn Verdict(result: BattleResult) -> impl IntoView {
    let game = use_game();
    let BattleResult { occasion, verdict, winner, figures, battles } = result;
    let heading = |side: Side| {
        view! {
            <th scope="col" class=move || game.tinted("", side)>
                {move || game.name(side)}
            </th>
        }
    };
    let row = |(name, figures): (&'static str, Sides<String>)| {
        view! {
            <tr>
                <td>{figures.south}</td>
                <th scope="row">{name}</th>
                <td>{figures.north}</td>
            </tr>
        }
    };
    // The verdict may be on all the battles, while the figures are of the last alone.
    let last_of_several = battles.last().filter(|_| battles.len() > 1).map(|(name, _)| format!("{name} battle only"));
    let battle = |(name, verdict): (String, String)| {
        view! {
            <li>
                <b>{name}</b>
                {verdict}
            </li>
        }
    };
    view! {
        <section class=move || winner.map_or("verdict".into(), |side| game.tinted("verdict", side))>
            <div class="banner" role="status">
                <Glyph icon=Icon::Flag />
                <span class="eyebrow">{occasion}</span>
                <h2>{verdict}</h2>
            </div>
            {(battles.len() > 1)
                .then(|| view! { <ol class="battles">{battles.into_iter().map(battle).collect_view()}</ol> })}
            <FightOn />
            <table>
                {last_of_several.map(|caption| view! { <caption>{caption}</caption> })} <thead>
                    <tr>{heading(Side::South)}<td></td>{heading(Side::North)}</tr>
                </thead> <tbody>{figures.into_iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    }
}

#[component]
fn PlansRevealed() -> impl IntoView {
    let plans = use_game().select(|game| plans_revealed(game, game.battle()).join(" "));
    view! {
        <Show when=move || !plans.read().is_empty()>
            <Panel title="The general’s plan">
                <p>{plans}</p>
            </Panel>
        </Show>
    }
}
