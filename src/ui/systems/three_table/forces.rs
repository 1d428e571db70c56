//! Orders of battle. In a battle, each unit is a button that marks it lost.

use super::{ThreeTableDialog, use_encounter};
use crate::rules::counters::Symbol;
use crate::rules::side::Side;
use crate::rules::three_table::{Command, FormationId, Sector, ThreeTableGame, UnitId};
use crate::rules::words::ordinal;
use crate::ui::context::{Select, latest, use_game, use_session};
use crate::ui::widgets::{ArmSymbol, Button, DialogButton, KeyedList};
use leptos::prelude::*;

#[component]
pub(crate) fn BothCorps() -> impl IntoView {
    let (game, current) = (use_game(), use_encounter().select(ThreeTableGame::current_sector));
    let sectors =
        move || [current.get()].into_iter().chain(Sector::ALL.into_iter().filter(move |&it| it != current.get()));
    view! {
        <KeyedList each=sectors key=|sector| *sector let:sector>
            <h2>{format!("{sector} table")}</h2>
            <TableForces sector />
        </KeyedList>
        {game
            .can_play
            .then(|| view! { <DialogButton dialog=ThreeTableDialog::Names label="Name units and commanders" /> })}
    }
}

/// Both sides' commanders and troops on one table.
#[component]
pub(crate) fn TableForces(sector: Sector) -> impl IntoView {
    let (game, encounter) = (use_game(), use_encounter());
    let side = move |side: Side| {
        let commanders = encounter.select(move |encounter| commanders(encounter, sector, side));
        let commander = |(name, detail): (String, String)| {
            view! {
                <p class="commander">
                    <b>{name}</b>
                    {detail}
                </p>
            }
        };
        view! {
            <section class=move || game.tinted("side-in-play", side)>
                <h3>{move || game.name(side)}</h3>
                {move || commanders.get().into_iter().map(commander).collect_view()}
                <Formations sector side />
            </section>
        }
    };
    view! { <div class="pair">{Side::ALL.map(side)}</div> }
}

/// Each with his post, and what there is to know of him on this table.
fn commanders(encounter: &ThreeTableGame, sector: Sector, side: Side) -> Vec<(String, String)> {
    let chief = encounter.corps_commander_on(sector, side);
    let chief = chief.map(|detail| (encounter.corps_commanders[side].title("corps commander"), detail));
    let division = &encounter.table(sector).divisions[side];
    chief.into_iter().chain([(division.commander.title("divisional commander"), division.name.to_string())]).collect()
}

/// A row for each brigade, and one for all the units that stand alone.
#[component]
pub(crate) fn Formations(sector: Sector, side: Side) -> impl IntoView {
    let encounter = use_encounter();
    let those = move |are_brigades: bool| {
        encounter.select(move |encounter| {
            let formations = encounter.formations(sector, side).into_iter();
            formations.filter(|(_, it)| it.is_brigade() == are_brigades).map(|(id, _)| id).collect::<Vec<_>>()
        })
    };
    let (brigades, others) = (those(true), those(false));
    let is_listed = encounter.select(move |encounter| encounter.table(sector).divisions[side].is_listed());
    view! {
        <KeyedList each=move || brigades.get() key=|id| *id let:id>
            <Brigade id />
        </KeyedList>
        <div class="units">
            // A list may have had them in a brigade, so they must not seem to be in the last one.
            <Show when=move || is_listed.get() && !others.read().is_empty()>
                <span class="caption">"In no brigade"</span>
            </Show>
            <KeyedList each=move || others.get() key=|id| *id let:formation>
                <UnitCounter unit=UnitId { formation, index: 0 } />
            </KeyedList>
        </div>
    }
}

#[component]
fn Brigade(id: FormationId) -> impl IntoView {
    let encounter = use_encounter();
    let units = encounter.select(move |encounter| encounter.formation(id).map_or(0, |formation| formation.size()));
    view! {
        <div class="units">
            <span class="caption">{encounter.select(move |encounter| encounter.formation_name(id))}</span>
            <KeyedList each=move || 0..units.get() key=|index| *index let:index>
                <UnitCounter unit=UnitId { formation: id, index } />
            </KeyedList>
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct CounterFace {
    name: String,
    caption: String,
    symbol: Symbol,
    is_lost: bool,
    is_engaged: bool,
    /// What binds it this turn, or when it arrives.
    mark: Option<&'static str>,
}

fn counter_face(encounter: &ThreeTableGame, unit: UnitId) -> Option<CounterFace> {
    let (id, formation) = (unit.formation, encounter.formation(unit.formation)?);
    let (troops, is_lost) = (formation.kind_of(unit.index), formation.lost.contains(&unit.index));
    let is_engaged = encounter.engaged(id.side).iter().any(|(other, _)| *other == id);
    let symbol = match troops {
        _ if troops.is_cavalry() => Symbol::Cavalry,
        _ if troops.is_battery() => Symbol::Artillery,
        _ => Symbol::Infantry,
    };
    let mark = match encounter.battle() {
        _ if is_lost => None,
        _ if !is_engaged => encounter.entry(id).map(|_| "turn 4"),
        Some(battle) if battle.frozen[id.side] == Some(unit) => Some("frozen"),
        _ => formation.charging.contains(&unit.index).then_some("charge"),
    };
    let name = format!("{} {}", encounter.names()[id.side], encounter.unit_name(unit));
    // A counter has room for only a few letters.
    let caption = match formation.given_unit_name(unit.index) {
        _ if !formation.is_brigade() && formation.given_name().is_some() => encounter.formation_name(id),
        _ if !formation.is_brigade() => encounter.formation_name(id).replace(" Battery", "").replace(" Battalion", ""),
        Some(given) => given.strip_suffix(" Regiment").unwrap_or(given).into(),
        None => ordinal(usize::from(unit.index) + 1),
    };
    Some(CounterFace { name, caption, symbol, is_lost, is_engaged, mark })
}

#[component]
fn UnitCounter(unit: UnitId) -> impl IntoView {
    let (session, game, encounter) = (use_session(), use_game(), use_encounter());
    let face = latest(counter_face(&encounter.read_untracked(), unit)?, move || counter_face(&encounter.read(), unit));
    let toggle = move || session.send(if face.get().is_lost { Command::Restore(unit) } else { Command::Lose(unit) });
    let drawn = move || {
        let CounterFace { caption, symbol, mark, .. } = face.get();
        view! {
            <ArmSymbol symbol />
            <span>{caption}</span>
            {mark.map(|mark| view! { <small class="badge">{mark}</small> })}
        }
    };
    Some(view! {
        <Button
            class="unit"
            name=move || format!("{} lost", face.read().name)
            pressed=move || face.read().is_lost
            disabled=move || !(game.can_play && face.read().is_engaged)
            on_press=toggle
        >
            {drawn}
        </Button>
    })
}
