//! A battle in play: what this turn has brought, each side's units, and the objectives.

use super::cards::MakerCard;
use super::scenario::ToldText;
use super::use_battle;
use crate::rules::maker::limits::MOST_TURNS;
use crate::rules::maker::script::Measure;
use crate::rules::maker::{Arrival, Command, Told, ToldKind, UnitId};
use crate::rules::scenario::{BattleStage, Playable};
use crate::rules::side::Side;
use crate::rules::system;
use crate::rules::terrain::ObjectiveId;
use crate::rules::words::{capital, count};
use crate::save::saved_game::SavedGame;
use crate::ui::context::{Select, latest, use_game, use_session};
use crate::ui::route::Tab;
use crate::ui::systems::editing::Endings;
use crate::ui::widgets::{
    Button, CommandButton, Gauge, KeyedList, LatestNews, Now, ObjectiveHolder, Pips, Stepper, TurnTrack,
};
use itertools::Itertools;
use leptos::prelude::*;

/// A longer battle has no track, and a stronger unit has a number for its dots.
const MOST_MARKS: u8 = 16;
const MOST_PIPS: u8 = 8;

#[component]
pub(super) fn BattleDashboard() -> impl IntoView {
    let battle = use_battle();
    let (turn, last) = (battle.select(|battle| battle.turn), battle.select(|battle| battle.last_turn()));
    let marks: Memo<Vec<String>> =
        last.select(|last| (1..=last.filter(|&it| it <= MOST_MARKS).unwrap_or(0)).map(|it| it.to_string()).collect());
    let objectives = battle.select(|battle| battle.ground.objectives.indices().collect::<Vec<_>>());
    let label = move || if marks.read().is_empty() { format!("Turn {}", turn.get()) } else { "Turn".into() };
    view! {
        <TurnTrack label marks turn />
        <ThisTurn />
        <div class="pair">{Side::ALL.map(|side| view! { <SideInPlay side /> })}</div>
        <div class="objectives">
            <KeyedList each=move || objectives.get() key=|id| *id let:id>
                <HeldObjective id />
            </KeyedList>
        </div>
        <Show when=move || last.get().is_none()>
            <CommandButton command=Command::EndBattle />
        </Show>
    }
}

#[component]
fn ThisTurn() -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let of_kind = move |are_cards: bool| {
        battle.select(move |battle| {
            let news = battle.news.iter().filter(|told| (told.kind == ToldKind::Card) == are_cards);
            // Each side's card lies over its own units.
            let news = news.sorted_by_key(|told| told.side.filter(|_| are_cards));
            news.map(|told| (told.clone(), told.heading(battle.names()))).collect::<Vec<_>>()
        })
    };
    let (cards, others) = (of_kind(true), of_kind(false));
    let card = move |(told, corner): (Told, String)| {
        view! {
            <div class=told.side.map(|side| game.tinted("", side))>
                <MakerCard corner words=told.text />
            </div>
        }
    };
    view! {
        <Show when=move || !others.read().is_empty()>
            <Now heading="This turn">
                {move || {
                    others.get().into_iter().map(|(told, heading)| view! { <ToldText told heading /> }).collect_view()
                }}
            </Now>
        </Show>
        <div class="pair drawn">{move || cards.get().into_iter().map(card).collect_view()}</div>
    }
}

/// What the last tap came to, unless the dashboard has just told it.
#[component]
pub(super) fn BattleStrip() -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let is_told = use_session().select(move |session| {
        let entries = session.saved().and_then(SavedGame::latest_page).map_or(&[][..], |page| &page.entries);
        let tells = |told: &Told| entries.iter().any(|entry| entry.text == told.text || entry.outcome == told.text);
        game.tab.get() == Tab::Battle && battle.read().news.iter().any(tells)
    });
    view! {
        <Show when=move || !is_told.get()>
            <LatestNews />
        </Show>
    }
}

#[component]
fn SideInPlay(side: Side) -> impl IntoView {
    let (game, groups) = (use_game(), use_battle().select(move |battle| battle.forces[side].groups()));
    let group = move |(heading, units): (String, Vec<UnitId>)| {
        view! {
            {(!heading.is_empty()).then(|| view! { <h3>{heading}</h3> })}
            <div class="troops">{units.into_iter().map(|unit| view! { <UnitButton side unit /> }).collect_view()}</div>
        }
    };
    view! {
        <Show when=move || !groups.read().is_empty()>
            <section
                class=move || game.tinted("side-in-play", side)
                aria-label=move || format!("{} units", game.name(side))
            >
                {move || groups.get().into_iter().map(group).collect_view()}
            </section>
        </Show>
    }
}

/// A tap takes a strength point from it, or brings it on.
#[component]
fn UnitButton(side: Side, unit: UnitId) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let read = move || battle.read().forces[side].units.get(unit).cloned();
    let state = latest(untrack(read)?, read);
    let (left, arrival) = (state.select(|it| it.sp - it.lost), state.select(|it| it.arrival));
    let command = move || {
        if arrival.get().is_awaited() { Command::BringOn { side, unit } } else { Command::TakeSp { side, unit } }
    };
    let name = battle
        .select(move |battle| format!("{}, {} of {} SP", battle.describe(&command()), left.get(), state.read().sp));
    let below = move || match arrival.get() {
        Arrival::WhenCalled => "bring on".into_any(),
        Arrival::OnTurn(turn) => format!("turn {turn}").into_any(),
        Arrival::OnRoll(..) => "on a roll".into_any(),
        _ if state.read().sp > MOST_PIPS => format!("{} SP", left.get()).into_any(),
        _ => view! { <Pips left of=state.read().sp /> }.into_any(),
    };
    let is_idle =
        move || !game.can_play || left.get() == 0 || matches!(arrival.get(), Arrival::OnTurn(_) | Arrival::OnRoll(..));
    Some(view! {
        <span class:awaited=move || arrival.get().is_awaited() class:destroyed=move || left.get() == 0>
            <Button
                name
                disabled=is_idle
                repeats=!arrival.get_untracked().is_awaited()
                on_press=move || session.send(command())
            >
                <b>{battle.select(move |battle| battle.forces[side].name(unit))}</b>
                <small>{below}</small>
            </Button>
        </span>
    })
}

/// A tap on its holder gives it up.
#[component]
fn HeldObjective(id: ObjectiveId) -> impl IntoView {
    let (session, battle) = (use_session(), use_battle());
    let holder = battle.select(move |battle| battle.holder(id));
    let name = battle.select(move |battle| {
        let (site, worth) = (battle.survey().site(id), battle.ground.objectives.get(id).map_or(0, |it| it.value));
        format!("{} ({worth})", capital(site.trim_start_matches("the ")))
    });
    let hold = move |side: Side| {
        session.send(Command::Hold { objective: id, holder: Some(side).filter(|_| holder.get() != Some(side)) })
    };
    view! { <ObjectiveHolder name holder on_tap=hold /> }
}

#[component]
pub(super) fn Standing(side: Side) -> impl IntoView {
    let battle = use_battle();
    let points = battle.select(move |battle| {
        let score = battle.score(side);
        format!("{}{}", if score < 0 { "−" } else { "" }, count(score.unsigned_abs() as usize, "pt"))
    });
    let detail = battle.select(move |battle| {
        let measure = battle.script().victory.morale[side].end().map_or(Measure::Units, |threshold| threshold.measure);
        let (lost, whole) = (battle.forces[side].lost(measure, None), battle.forces[side].size(measure));
        match whole {
            0 => String::new(),
            _ if battle.is_exhausted(side) => format!("{} · lost {lost}/{whole}", capital(battle.spirit(side).name())),
            _ => format!("lost {lost}/{whole} {measure}"),
        }
    });
    let gauge = battle.select(move |battle| {
        let morale = battle.script().victory.morale[side];
        let end = morale.end()?;
        let mark = morale.exhausted.filter(|it| it.measure == end.measure).unwrap_or(end);
        let (lost, full) = battle.losses_toward(side, end);
        Some([lost, battle.losses_toward(side, mark).1, full])
    });
    view! {
        <b class="figure">{points}</b>
        {move || gauge.get().map(|[filled, mark, full]| view! { <Gauge filled mark full /> })}
        <span class="detail">{detail}</span>
    }
}

#[component]
pub(super) fn BattleCorrections() -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let score = move |side: Side| {
        let points = battle.select(move |battle| battle.score(side));
        let adjust = move |to: i32| session.send(Command::AdjustScore { side, points: (to - points.get()) as i8 });
        view! { <Stepper label=move || format!("{} score", game.name(side)) value=points range=-999..=9999 on_change=adjust /> }
    };
    let endings = Side::ALL.map(Command::Concede).into_iter().chain([Command::EndBattle]).map(system::Command::from);
    let endings = StoredValue::new(endings.collect::<Vec<_>>());
    view! {
        <Show when=move || game.stage.get() == BattleStage::Fighting>
            <h3>"Corrections"</h3>
            <Stepper
                label="Turn"
                value=battle.select(|battle| i32::from(battle.turn))
                range=1..=battle.read_untracked().last_turn().unwrap_or(MOST_TURNS).into()
                on_change=move |turn: i32| session.send(Command::SetTurn(turn as u8))
            />
            {Side::ALL.map(score)}
            <Endings commands=endings.get_value() />
        </Show>
    }
}
