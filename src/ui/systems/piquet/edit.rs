//! Matches the table to one already laid, and locks or rolls each part.

use super::use_piquet;
use crate::map::Subject;
use crate::rules::geometry::{Point, Spot};
use crate::rules::piquet::{Edit, Feature, Part, Piece, PiquetGame, SECTION, TABLE, Zone};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{ObjectiveId, PieceId};
use crate::rules::words::capital;
use crate::ui::context::{Select, latest, use_game, use_session};
use crate::ui::dialogs::Dialog;
use crate::ui::systems::editing::{ChooseButton, EditingHint, PartRow};
use crate::ui::widgets::{ChipGroup, Choice, CommandButton, Hint, ItemRow, Panel, Stepper, Then, side_or};
use leptos::prelude::*;
#[component]
pub(crate) fn ScenarioEditor() -> impl IntoView {
    let game = use_piquet().game;
    let add = |feature: Feature| {
        let label = if feature == Feature::Bridge { "River".into() } else { capital(feature.name()) };
        view! { <CommandButton command=Edit::AddPiece(feature) label /> }
    };
    let roads = game.select(|game| {
        let zone = |end: Option<&Spot>| end.map_or("", |end| Zone::containing(end.point()).name());
        let roads = game.table.roads.iter_enumerated();
        roads
            .map(|(id, road)| {
                (id, format!("{}. {} to {}", id.index() + 1, zone(road.places.first()), zone(road.places.last())))
            })
            .collect::<Vec<_>>()
    });
    let pieces = game.select(|game| game.table.pieces.indices().collect::<Vec<_>>());
    let objectives = game.select(|game| game.table.objectives.indices().collect::<Vec<_>>());
    view! {
        <EditingHint hint="Drag a piece or a flag to move it." />
        <Panel title="The table">
            <PartRow game part=|| Part::Table />
            <PartRow game part=|| Part::Roads />
            <ChipGroup label="Add">
                {Feature::ALL.map(add)}<CommandButton command=Edit::AddObjective label="Objective" />
            </ChipGroup>
            <ChipGroup label="Remove a road">
                <For
                    each=move || roads.get()
                    key=|road| road.clone()
                    children=|(id, label)| {
                        view! { <CommandButton command=Edit::RemoveRoad(id) label class="danger" /> }
                    }
                />
            </ChipGroup>
            <For each=move || pieces.get() key=|id| *id let:id>
                <PieceRow id />
            </For>
        </Panel>
        <Panel title="Objectives">
            <PartRow game part=|| Part::Objectives />
            <For each=move || objectives.get() key=|id| *id let:id>
                <ObjectiveRow id />
            </For>
        </Panel>
        <Panel title="Armies and cards">
            {Side::ALL
                .map(|side| {
                    view! {
                        <PartRow
                            game
                            part=move || Part::Army(side)
                            detail="To choose a bead, tap its unit under Forces"
                        />
                    }
                })} <PartRow game part=|| Part::Deal detail="Both hands" />
        </Panel>
    }
}

fn use_piece(id: PieceId) -> Option<Memo<Piece>> {
    let game = use_piquet().game;
    let read = move || game.read().table.pieces.get(id).copied();
    Some(latest(untrack(read)?, read))
}

/// What is built is locked and rolled with the roads.
#[component]
fn PieceRow(id: PieceId) -> impl IntoView {
    let (game, piece, dialog) = (use_piquet().game, use_piece(id)?, Dialog::Place(Subject::Terrain(id)));
    let built = move || {
        view! {
            <ItemRow name=move || game.read().table.title_of(piece.get())>
                <ChooseButton dialog name=move || game.read().table.name_of(piece.get()) />
            </ItemRow>
        }
    };
    Some(view! {
        <Show when=move || !piece.get().feature.is_built() fallback=built>
            <PartRow game part=move || PiquetGame::part_of(piece.get()) choose=dialog />
        </Show>
    })
}

#[component]
fn ObjectiveRow(id: ObjectiveId) -> impl IntoView {
    let shown = use_piquet().game.select(move |game| {
        game.table.objectives.get(id).map(|it| (game.table.site(id), it.value)).unwrap_or_default()
    });
    view! {
        <ItemRow name=move || capital(&shown.get().0) detail=move || format!("Worth {}", shown.get().1)>
            <ChooseButton
                dialog=Dialog::Place(Subject::Objective(id))
                name=move || format!("the objective at {}", shown.get().0)
            />
        </ItemRow>
    }
}

#[component]
pub(crate) fn PieceEditor(id: PieceId) -> impl IntoView {
    let (session, piece) = (use_session(), use_piece(id)?);
    let (width, depth) = (move || i32::from(piece.get().patch.size().0), move || i32::from(piece.get().patch.size().1));
    let resize = move |width: i32, depth: i32| {
        session.send(Edit::ResizePiece { piece: id, width: width as u8, depth: depth as u8 })
    };
    let (feature, section) = (piece.get_untracked().feature, i32::from(SECTION));
    let game = use_piquet().game;
    let measure = move |inches: i32, along: fn(Point) -> f32| {
        let ruler = game.read().options.sides_and_table.ruler(TABLE);
        ruler.say(inches as f32 * along(ruler.proportion()))
    };
    let size = match feature {
        Feature::Bridge | Feature::Monastery => ().into_any(),
        Feature::Town => view! {
            <Stepper
                label="Sections"
                value=move || width() / section
                range=1..=4
                on_change=move |to: i32| resize(to * section, depth())
            />
        }
        .into_any(),
        Feature::Hill | Feature::Wood | Feature::Field => view! {
            <Stepper
                label="Width"
                value=width
                range=4..=48
                words=move |inches: i32| measure(inches, |scale| scale.x)
                on_change=move |to: i32| resize(to, depth())
            />
            <Stepper
                label="Depth"
                value=depth
                range=4..=48
                words=move |inches: i32| measure(inches, |scale| scale.y)
                on_change=move |to: i32| resize(width(), to)
            />
        }
        .into_any(),
    };
    let label = if feature == Feature::Bridge { "Remove it and the river" } else { "Remove it" };
    let has_objective = game.select(move |game| {
        game.table.objectives.iter().any(|objective| piece.get().patch.rect().contains(objective.at.point()))
    });
    Some(view! {
        {size}
        <Show when=move || has_objective.get()>
            <Hint>"If you remove it, its objective stays. Tap the flag to move or remove that."</Hint>
        </Show>
        <CommandButton command=Edit::RemovePiece(id) label class="danger" then=Then::CloseDialog />
    })
}

#[component]
pub(crate) fn ObjectiveEditor(id: ObjectiveId) -> impl IntoView {
    let (session, context, game) = (use_session(), use_game(), use_piquet().game);
    let read = move || game.read().table.objectives.get(id).copied();
    let now = latest(untrack(read)?, read);
    let set = move |value, home| session.send(Edit::SetObjective { objective: id, at: now.get().at, value, home });
    Some(view! {
        <Stepper
            label="Value"
            value=move || i32::from(now.get().value)
            range=1..=20
            on_change=move |value: i32| set(value as u8, now.get().home)
        />
        <Choice
            label="Kind"
            options=move || side_or("Red", &Sides::each(|side| format!("Black, {}", context.name(side))))
            value=move || now.get().home
            on_change=move |home| set(now.get().value, home)
        />
        <CommandButton command=Edit::RemoveObjective(id) label="Remove it" class="danger" then=Then::CloseDialog />
    })
}
