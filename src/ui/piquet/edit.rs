//! Matches the table to one already laid, and locks or rolls each part.

use crate::map::Subject;
use crate::rules::piquet::{Edit, Feature, Part, Piece, PiquetGame, SECTION, Zone};
use crate::rules::side::Side;
use crate::rules::terrain::{ObjectiveId, PieceId};
use crate::rules::words::capital;
use crate::ui::map::place_button;
use crate::ui::parts::{editing_hint, part};
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn parts(game: &PiquetGame) -> Views {
    let table = &game.table;
    let add = each(Feature::ALL, |feature| {
        button(&if feature == Feature::Bridge { "River".into() } else { capital(feature.name()) })
            .does(Edit::AddPiece(feature))
    });
    let pieces = each(table.pieces.iter_enumerated(), |(index, &piece)| {
        let change = place_button("Change", &format!("Change {}", piece.name()), Subject::Terrain(index));
        if piece.feature.is_built() {
            line(&piece.title(), "", views![change])
        } else {
            part(game, PiquetGame::part_of(piece), "", Some(change))
        }
    });
    let objectives = each(table.objectives.iter_enumerated(), |(index, objective)| {
        let site = table.site(objective);
        line(
            &capital(&site),
            &format!("Worth {}", objective.value),
            views![place_button("Change", &format!("Change the objective at {site}"), Subject::Objective(index))],
        )
    });
    let roads = each(table.roads.iter_enumerated(), |(index, road)| {
        let ends = [road.places.first(), road.places.last()]
            .map(|end| end.map_or("", |end| Zone::containing(end.point()).name()));
        button(&ends.join(" to "))
            .label(&format!("Remove road {}, {}", index.index() + 1, ends.join(" to ")))
            .does(Edit::RemoveRoad(index))
    });
    views![
        editing_hint("Drag a piece or a flag to move it."),
        card(
            "The table",
            views![
                part(game, Part::Table, "", None),
                part(game, Part::Roads, "", None),
                chip_group("Add", views![add, button("Objective").does(Edit::AddObjective)]),
                chip_group("Remove a road", roads),
                pieces,
            ],
        ),
        card("Objectives", views![part(game, Part::Objectives, "", None), objectives]),
        card(
            "Armies and cards",
            views![
                each(Side::ALL, |side| part(
                    game,
                    Part::Army(side),
                    "To choose a bead, tap its unit under Forces",
                    None
                )),
                part(game, Part::Deal, "Both hands", None),
            ],
        ),
    ]
}

pub(super) fn piece(game: &PiquetGame, index: PieceId) -> Views {
    let Some(&Piece { feature, patch }) = game.table.pieces.get(index) else { return views![] };
    let (width, depth) = patch.size();
    let resize = move |state: &mut State, width: i32, depth: i32| {
        state.run(Edit::ResizePiece { piece: index, width: width as u8, depth: depth as u8 })
    };
    let size = match feature {
        Feature::Bridge | Feature::Monastery => views![],
        Feature::Town => views![stepper("Sections", i32::from(width / SECTION), (1, 4), move |state, sections| {
            resize(state, sections * i32::from(SECTION), depth.into())
        })],
        _ => views![
            stepper("Width", width.into(), (4, 48), move |state, width| resize(state, width, depth.into())),
            stepper("Depth", depth.into(), (4, 48), move |state, depth| resize(state, width.into(), depth)),
        ],
    };
    views![
        size,
        button(if feature == Feature::Bridge { "Remove it and the river" } else { "Remove it" })
            .does_and_closes(Edit::RemovePiece(index))
    ]
}

pub(super) fn objective(game: &PiquetGame, index: ObjectiveId) -> Views {
    let Some(&now) = game.table.objectives.get(index) else { return views![] };
    let kinds = ["Red".into(), format!("Black, {}", game.names().south), format!("Black, {}", game.names().north)];
    views![
        stepper("Value", now.value.into(), (1, 20), move |state, value| {
            state.run(Edit::SetObjective { objective: index, at: now.at, value: value as u8, home: now.home })
        }),
        chips("Kind", &borrowed(&kinds), now.home.map_or(0, |side| side as usize + 1), move |state, kind| {
            state.run(Edit::SetObjective {
                objective: index,
                at: now.at,
                value: now.value,
                home: kind.checked_sub(1).map(|side| Side::ALL[side]),
            });
        }),
        button("Remove it").does_and_closes(Edit::RemoveObjective(index)),
    ]
}
