//! What a maker adds to the shared lists of units.

use super::use_battle;
use crate::rules::maker::{Arrival, MakerGame};
use crate::rules::side::Side;
use crate::ui::battle::{ForceList, UnitFace};
use crate::ui::context::Select;
use crate::ui::widgets::{Hint, Show};
use leptos::prelude::*;

/// Notes each unit's particulars, and gives a badge to one that comes on by itself.
pub(super) fn annotate(game: &MakerGame, faces: &mut [UnitFace]) {
    for face in faces {
        face.note = game.particulars(face.id);
        face.badge = match game.details(face.id).arrival {
            _ if game.hides_arrival(face.id) => Some("in secret".into()),
            Arrival::OnTurn(turn) if face.state.is_awaited() => Some(format!("turn {turn}")),
            arrival if arrival.faces(0).is_some() && face.state.is_awaited() => Some("on a roll".into()),
            _ => None,
        };
    }
}

#[component]
pub(super) fn SideForce(side: Side) -> impl IntoView {
    let game = use_battle();
    let is_empty = game.select(move |game| game.battle.forces[side].units.is_empty());
    view! {
        <ForceList side title=game.select(move |game| game.army_title(side))>
            <Show when=move || is_empty.get()>
                <Hint>"This maker rolls no troops for this side. You can pick an army of your own under Options."</Hint>
            </Show>
        </ForceList>
    }
}
