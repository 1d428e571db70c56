//! The objectives, and who holds each.

use crate::map::Subject;
use crate::rules::name::short_names;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::terrain::ObjectiveId;
use crate::ui::context::{Select, use_counters, use_game, use_map_view, use_session};
use crate::ui::systems::screens_of;
use crate::ui::widgets::{Button, Glyph, Icon, KeyedList};
use leptos::prelude::*;

/// Every objective of the battle that is being fought.
#[component]
pub(crate) fn Objectives() -> impl IntoView {
    let objectives = use_game().select(|game| (game.battle().number, game.battle().holders.len()));
    let each = move || {
        let (battle, objectives) = objectives.get();
        (0..objectives).map(move |index| (battle, ObjectiveId::new(index)))
    };
    view! {
        <div class="objectives">
            <KeyedList each key=|objective| *objective children=|(_, id)| view! { <ObjectiveHolder id /> } />
        </div>
    }
}

/// The objective that was tapped on the map, or that stands on the piece that was, while it can change hands.
#[component]
pub(crate) fn ObjectiveActions(subject: Subject) -> impl IntoView {
    let game = use_game();
    let can_move = use_counters().can_move;
    let shown = use_map_view().shown;
    let contested = game.select(move |scenario| {
        let ground = scenario.battle_on(shown.get()).ground();
        let id = match subject {
            Subject::Objective(id) => Some(id),
            Subject::Terrain(piece) => {
                let centre = ground.pieces.get(piece)?.centre();
                ground.objectives.position(|objective| objective.at == centre)
            }
            _ => None,
        };
        id.filter(|_| can_move.get())
    });
    move || contested.get().map(|id| view! { <ObjectiveHolder id /> })
}

/// A button for each side. A tap on the holder gives the objective up, if the system allows that.
#[component]
fn ObjectiveHolder(id: ObjectiveId) -> impl IntoView {
    let session = use_session();
    let game = use_game();
    // The ground is settled once play has begun, so the name is not worked out again at each tap.
    let name = game.names.select(move |_| {
        (screens_of(game.system).objective_name)(&game.current.read_untracked(), id).unwrap_or_default()
    });
    let has_home = game.current.read_untracked().battle()?.ground().objectives.get(id)?.home.is_some();
    let holder = game.select(move |game| game.battle().holder(id));
    let hold = move |side: Side| {
        let give_up = BattleCommand::Hold(id, None);
        let is_giving_up = holder.get() == Some(side) && game.allows(&give_up);
        session.send(if is_giving_up { give_up } else { BattleCommand::Hold(id, Some(side)) });
    };
    let button = move |side: Side| {
        let longest_word = move || game.name(side).split(' ').map(|word| word.chars().count()).fold(1, usize::max);
        view! {
            <span class=move || game.tinted("", side)>
                <Button
                    name=move || game.name(side)
                    pressed=move || holder.get() == Some(side)
                    disabled=!game.can_play
                    on_press=move || hold(side)
                >
                    <span class="in-full" style=move || format!("--letters: {}", longest_word())>
                        {move || game.name(side)}
                    </span>
                    <span class="in-brief">{move || short_names(&game.names.read())[side].clone()}</span>
                </Button>
            </span>
        }
    };
    Some(view! {
        <div class="objective" class:black=has_home role="group" aria-label=name>
            <span class="caption">
                <Glyph icon=Icon::Flag />
                {name}
            </span>
            {Side::ALL.map(button)}
        </div>
    })
}
