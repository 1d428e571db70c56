//! The flank edge and the reserves' turns before play, when both players use the same screen.

use super::use_battle;
use crate::rules::belle_epoque::{BelleEpoqueGame, Command, DeploymentChoice};
use crate::rules::geometry::Edge;
use crate::rules::scenario::ListedUnit;
use crate::rules::side::Side;
use crate::rules::system::OwnGame;
use crate::rules::words::capital;
use crate::session::Session;
use crate::ui::battle::HandOver;
use crate::ui::context::{Select, use_dialogs, use_game, use_session};
use crate::ui::widgets::{Button, Checkbox, ChipGroup, DoneButton, Glyph, Icon, Modal, Show};
use leptos::prelude::*;

#[component]
pub(super) fn SecrecyCheckbox(
    is_secret: Memo<bool>,
    /// There is a deployment, which both players may have seen.
    #[prop(into)]
    is_rolled: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <Checkbox checked=is_secret on_change>
            "Keep the flank edge and the reserves’ turns secret"
            <Show when=move || is_rolled.get() && !is_secret.get()>
                <span class="muted">
                    "Ticking this rolls them again, as both players have seen them. An edge that you picked stays, "
                    "and you can change it in secret."
                </span>
            </Show>
        </Checkbox>
    }
}

/// Shows nothing for a side with no flank force.
#[component]
pub(super) fn FlankEdgeChoice(side: Side) -> impl IntoView {
    let session = use_session();
    let game = use_game();
    let chosen = game.reader_of(side).select(move |&reader| {
        game.with_known(reader, |known| BelleEpoqueGame::of(known)?.setup.armies[side].orders.flank_edge)
    });
    // A tap on the edge that it has is a command too, so the journal never tells whether a secret edge was changed.
    let chip = move |edge: Edge| {
        let command = move || Command::Deploy { side, choice: DeploymentChoice::FlankEdge(edge) };
        view! {
            <Button
                class="chip"
                pressed=move || chosen.get() == Some(edge)
                on_press=move || session.send_under_cover(command())
                label=capital(edge.name())
            />
        }
    };
    view! {
        <Show when=move || chosen.get().is_some()>
            <ChipGroup label="Flank edge">{[Edge::West, Edge::East].map(chip)}</ChipGroup>
        </Show>
    }
}

#[component]
pub(super) fn SecretsButton(side: Side) -> impl IntoView {
    let (session, dialogs, game, battle) = (use_session(), use_dialogs(), use_game(), use_battle());
    let noun = battle.select(move |battle| if side == battle.attacker() { "flank and reserves" } else { "reserves" });
    let open = move || {
        session.act(|session| if session.is_held_by(side) { session.uncover(side) } else { session.cover_up() });
        dialogs.open(move || view! { <SecretsDialog side /> });
    };
    view! {
        <Button class="cover" on_press=open>
            <Glyph icon=Icon::EyeShut />
            {move || format!("Show {} {}", game.name(side), noun.get())}
        </Button>
    }
}

/// The cover is open only while this is, so it cannot be left open for the enemy's turn at the map.
#[component]
fn SecretsDialog(side: Side) -> impl IntoView {
    let session = use_session();
    let game = use_game();
    on_cleanup(move || session.act(Session::cover_up));
    let is_open = session.select(move |session| session.shows_secrets_of(side));
    let unit = |ListedUnit { name, note, .. }| {
        view! {
            <li>
                <b>{name}</b>
                {note}
            </li>
        }
    };
    let units = move || {
        let lists = game.with_known(Some(side), |known| Some(known.scenario()?.own_secrets(side)));
        lists.into_iter().flatten().flat_map(|list| list.units).map(unit).collect_view()
    };
    let foot = move || {
        view! {
            <Show when=move || is_open.get()>
                <DoneButton />
            </Show>
        }
    };
    view! {
        <Modal title=move || format!("{} secrets", game.name(side)) foot>
            <Show when=move || is_open.get() fallback=move || view! { <HandOver side /> }>
                <FlankEdgeChoice side />
                <ul class="waiting-units">{units}</ul>
            </Show>
        </Modal>
    }
}
