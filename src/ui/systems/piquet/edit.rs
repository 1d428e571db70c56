//! Locks or rolls each part of the scenario.

use super::use_piquet;
use crate::map::Subject;
use crate::rules::piquet::{Part, PiquetGame, is_built};
use crate::rules::side::Side;
use crate::rules::terrain::{ObjectiveId, PieceId, Thing};
use crate::rules::words::capital;
use crate::ui::context::{Select, latest_some};
use crate::ui::dialogs::place_dialog;
use crate::ui::systems::editing::{ChooseButton, EditingHint, PartRow};
use crate::ui::widgets::{ItemRow, KeyedList, Panel, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn ScenarioEditor() -> impl IntoView {
    let game = use_piquet().game;
    let pieces = game.select(|game| game.battle.ground().pieces.indices().collect::<Vec<_>>());
    let objectives = game.select(|game| game.battle.ground().objectives.indices().collect::<Vec<_>>());
    let detail = "To choose a bead, tap its unit under Forces";
    let army = move |side| view! { <PartRow game part=move || Part::Army(side) detail /> };
    view! {
        <EditingHint hint="Drag a piece or a flag to move it." />
        <Panel title="The table">
            <PartRow game part=|| Part::Table />
            <PartRow game part=|| Part::Roads />
            <KeyedList each=move || pieces.get() key=|id| *id let:id>
                <PieceRow id />
            </KeyedList>
        </Panel>
        <Panel title="Objectives">
            <PartRow game part=|| Part::Objectives />
            <KeyedList each=move || objectives.get() key=|id| *id let:id>
                <ObjectiveRow id />
            </KeyedList>
        </Panel>
        <Panel title="Armies and cards">
            {Side::ALL.map(army)} <PartRow game part=|| Part::Deal detail="Both hands" />
        </Panel>
    }
}

/// What is built is locked and rolled with the roads.
#[component]
fn PieceRow(id: PieceId) -> impl IntoView {
    let game = use_piquet().game;
    let piece = latest_some(move || game.read().battle.ground().pieces.get(id).cloned())?;
    let dialog = move || place_dialog(Subject::Terrain(id));
    let built = move || {
        view! {
            <ItemRow name=move || capital(&game.read().table().name(Thing::Piece(id)))>
                <ChooseButton dialog=dialog() name=move || game.read().table().name(Thing::Piece(id)) />
            </ItemRow>
        }
    };
    Some(view! {
        <Show when=move || !is_built(piece.read().feature) fallback=built>
            <PartRow game part=move || PiquetGame::part_of(&piece.read()) choose=dialog() />
        </Show>
    })
}

#[component]
fn ObjectiveRow(id: ObjectiveId) -> impl IntoView {
    let shown = use_piquet().game.select(move |game| {
        game.battle.ground().objectives.get(id).map(|it| (game.table().site(id), it.value)).unwrap_or_default()
    });
    view! {
        <ItemRow name=move || capital(&shown.get().0) detail=move || format!("Worth {}", shown.get().1)>
            <ChooseButton
                dialog=place_dialog(Subject::Objective(id))
                name=move || format!("the objective at {}", shown.get().0)
            />
        </ItemRow>
    }
}
