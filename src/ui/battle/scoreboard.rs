//! How each side stands, above every tab of a battle that is being fought.

use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::count;
use crate::session::Cover;
use crate::ui::context::{Select, use_dialogs, use_game, use_session};
use crate::ui::dialogs::KeyDialog;
use crate::ui::systems::screens_of;
use crate::ui::widgets::{Button, Gauge};
use leptos::prelude::*;

/// What the scoreboard says of one side.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Standing {
    /// Goes beside the name: "3 pts".
    pub(crate) score: String,
    /// The score does not decide the battle, so it is in small type.
    pub(crate) is_minor: bool,
    /// A bar of its losses: those so far, those that exhaust it, and those that break it.
    pub(crate) gauge: Option<[u32; 3]>,
    /// Goes under the name.
    pub(crate) detail: String,
}

impl Standing {
    /// A side's points, and how many units it has lost.
    pub(crate) fn usual(game: &dyn Scenario, side: Side) -> Standing {
        let points = game.scores(game.battle())[side];
        Standing {
            score: format!("{}{}", if points < 0 { "−" } else { "" }, count(points.unsigned_abs() as usize, "pt")),
            detail: format!("{} lost", count(game.battle().forces[side].units_lost(), "unit")),
            ..Standing::default()
        }
    }
}

/// A tap on it explains the system's short forms.
#[component]
pub(crate) fn Scoreboard() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button class="scores" on_press=move || dialogs.open(KeyDialog)>
            {Side::ALL.map(|side| view! { <Score side /> })}
        </Button>
    }
}

#[component]
fn Score(side: Side) -> impl IntoView {
    let game = use_game();
    let solo = game.current.select(Game::solo);
    // A solo player, or the reader of a briefing, has nobody to hide his own score from.
    let may_look = use_session().select(move |session| match session.cover(side) {
        Cover::Closed => session.cover(side.enemy()) == Cover::Withheld,
        cover => cover != Cover::Withheld,
    });
    let standing = game.current.select(move |current| {
        let reader = may_look.get().then_some(side);
        let read = |known: &Game| (screens_of(game.system).standing)(known, side, reader).unwrap_or_default();
        if current.scenario().is_some_and(Scenario::hides_scores) {
            game.with_known(reader, read)
        } else {
            read(current)
        }
    });
    view! {
        <span class=move || game.tinted("score", side)>
            <b class="name">{move || (solo.get() == Some(side)).then_some("App: ")} {move || game.name(side)}</b>
            <b class="figure" class:minor=move || standing.read().is_minor>
                {move || standing.read().score.clone()}
            </b>
            {move || standing.read().gauge.map(|[filled, mark, full]| view! { <Gauge filled mark full /> })}
            <span class="detail">{move || standing.read().detail.clone()}</span>
        </span>
    }
}
