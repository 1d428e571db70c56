//! What Belle Epoque adds to the shared lists of units.

use super::use_battle;
use crate::map::Subject;
use crate::rules::belle_epoque::{BelleEpoqueGame, Placement};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Secrets, Side};
use crate::ui::battle::{Covered, ForceList, UnitFace};
use crate::ui::context::Select;
use crate::ui::dialogs::place_dialog;
use crate::ui::systems::editing::ChooseButton;
use crate::ui::widgets::{Hint, Show};
use leptos::prelude::*;

/// Notes where each unit is, and gives its counter a badge for what concerns it this turn.
pub(super) fn annotate(game: &BelleEpoqueGame, reader: Option<Side>, faces: &mut [UnitFace]) {
    let turn = game.card().map(|(_, turn)| turn);
    for face in faces {
        let id = face.id;
        let secrets = if reader.is_some() { Secrets::Shown } else { game.secrets(id.side()) };
        face.can_come_on &= secrets == Secrets::Shown;
        face.note = game.whereabouts(id, secrets);
        face.badge = match game.placement(id) {
            _ if face.can_come_on => Some("+".into()),
            _ if turn.is_some_and(|turn| turn.touched.contains(&id)) => Some("!".into()),
            _ if game.battle.general.as_ref().is_some_and(|general| general.to_place.contains(&id)) => {
                Some("new".into())
            }
            _ if !face.state.is_awaited() => None,
            Placement::Reserve(Some(turn)) if secrets == Secrets::Shown => Some(format!("T{turn}")),
            Placement::Flank => Some("flank".into()),
            _ => None,
        };
    }
}

#[component]
pub(super) fn BothSides() -> impl IntoView {
    view! { <div class="halves">{Side::ALL.map(|side| view! { <SideForce side /> })}</div> }
}

#[component]
fn SideForce(side: Side) -> impl IntoView {
    let battle = use_battle();
    let title = battle.select(move |battle| {
        let total = battle.force(side).full_strength();
        let lost = battle.force(side).strength_lost();
        let strength = if lost == 0 { total.to_string() } else { format!("{} of {total}", total - lost) };
        let role = if side == battle.attacker() { "attacking" } else { "defending" };
        format!("{}, {role}: {strength} SP", battle.names()[side])
    });
    view! {
        <ForceList side title set_up_tool=choose_button>
            <Hint>{battle.select(move |battle| battle.standing_in_series(side))}</Hint>
            <Show when=move || battle.read().hides(side)>
                <Covered side noun="reserves" />
            </Show>
        </ForceList>
    }
}

fn choose_button(face: RwSignal<UnitFace>) -> AnyView {
    let dialog = place_dialog(Subject::Unit(face.read_untracked().id));
    view! { <ChooseButton dialog name=move || format!("for {}", face.read().full_name) /> }.into_any()
}
