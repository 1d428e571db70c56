//! What a maker adds to a battle in play: this turn's news and cards, and each side's morale.

use super::cards::MakerCard;
use super::scenario::Secrets;
use super::scenario::{Paragraph, ToldText};
use super::use_battle;
use crate::rules::battle::Morale;
use crate::rules::journal::Event;
use crate::rules::maker::script::Measure;
use crate::rules::maker::{Command, MakerGame, ToldKind};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::capital;
use crate::save::saved_game::SavedGame;
use crate::ui::battle::{CommandButton, Dashboard, Decisions, LatestNews, Standing};
use crate::ui::context::{Select, use_game, use_session};
use crate::ui::route::Tab;
use crate::ui::widgets::{Now, Show};
use leptos::prelude::*;

#[component]
pub(super) fn BattleDashboard() -> impl IntoView {
    let last_turn = use_battle().select(MakerGame::last_turn);
    let demands = use_battle().select(|game| game.demands().into_iter().map(Into::into).collect::<Vec<_>>());
    view! {
        <Dashboard last_turn>
            <ThisTurn />
            <Secrets battle=use_battle() />
            <Show when=move || !demands.read().is_empty()>
                <Decisions commands=demands />
            </Show>
        </Dashboard>
        <Show when=move || last_turn.get().is_none()>
            <CommandButton command=Command::EndBattle />
        </Show>
    }
}

#[component]
fn ThisTurn() -> impl IntoView {
    let context = use_game();
    let game = use_battle();
    let others = game.select(|game| Paragraph::all(game, &game.news, &|told| told.kind != ToldKind::Card));
    // Each side's card lies over its own units.
    let cards = game.select(|game| {
        let of = |side| Paragraph::all(game, &game.news, &|told| told.kind == ToldKind::Card && told.side == side);
        [None, Some(Side::South), Some(Side::North)].map(of).concat()
    });
    let card = move |Paragraph { side, heading, text, .. }| {
        view! {
            <div class=side.map(|side| context.tinted("", side))>
                <MakerCard corner=heading words=text />
            </div>
        }
    };
    view! {
        <Show when=move || !others.read().is_empty()>
            <Now heading="This turn">
                <ToldText paragraphs=others />
            </Now>
        </Show>
        <div class="pair drawn">{move || cards.get().into_iter().map(card).collect_view()}</div>
    }
}

/// What the last tap came to, unless that tap began a turn whose news the dashboard is showing.
#[component]
pub(super) fn BattleStrip() -> impl IntoView {
    let tab = use_game().tab;
    let game = use_battle();
    let is_told = use_session().select(move |session| {
        let begins = |event: &Event| matches!(event, Event::BattleBegan(_) | Event::TurnBegan(_));
        let began_a_turn = session.saved().and_then(SavedGame::latest_page).is_some_and(|it| it.events().any(begins));
        began_a_turn && tab.get() == Tab::Battle && !game.read().news.is_empty()
    });
    view! {
        <Show when=move || !is_told.get()>
            <LatestNews />
        </Show>
    }
}

/// The bar shows losses, in whatever the maker measures morale by.
pub(super) fn standing(game: &MakerGame, side: Side) -> Standing {
    let force = &game.battle.forces[side];
    let thresholds = game.script().victory.morale[side];
    let measure = thresholds.end().map_or(Measure::Units, |threshold| threshold.measure);
    let lost = measure.lost_by(force);
    let detail = match (measure.size_of(force), game.morale(&game.battle, side)) {
        (0, _) => String::new(),
        (whole, Morale::Steady) => format!("lost {lost}/{whole} {measure}"),
        (whole, morale) => format!("{} · lost {lost}/{whole}", capital(morale.name())),
    };
    let gauge = thresholds.end().map(|end| {
        let mark = thresholds.exhausted.filter(|it| it.measure == end.measure).unwrap_or(end);
        [lost, mark.progress(force).1, end.progress(force).1]
    });
    Standing { detail, gauge, ..Standing::usual(game, side) }
}
