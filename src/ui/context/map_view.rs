//! How the player is looking at the game's map. None of it is saved.

use super::game::GameContext;
use super::select::Select;
use super::session::use_session;
use crate::map::Zoom;
use crate::map::{Map, MapStyle, Subject, Viewpoint, current_map, draw};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{MapId, Thing};
use crate::session::Cover;
use crate::ui::route::Tab;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct MapView {
    /// Whose baseline is at the foot.
    pub(crate) facing: RwSignal<Side>,
    pub(crate) shown: RwSignal<MapId>,
    /// The map shows the ground alone: on screen, as a picture and in print.
    pub(crate) hides_troops: RwSignal<bool>,
    /// A tablet folds the key away until it is asked for.
    pub(crate) shows_key: RwSignal<bool>,
    /// How far the map on the game's tabs is zoomed in, and on what.
    pub(crate) zoom: RwSignal<Zoom>,
    /// The scenario's parts are shown with their locks, and its terrain can be dragged.
    pub(crate) is_editing: RwSignal<bool>,
    /// The map is shown in a dialog that fills the screen.
    pub(crate) is_enlarged: RwSignal<bool>,
    /// While the table is being laid: the piece in hand.
    pub(crate) measured: RwSignal<Option<Subject>>,
    /// While the table is being drawn: what is picked.
    pub(crate) drawn: RwSignal<Option<Thing>>,
    pub(crate) viewpoint: Memo<Viewpoint>,
    pub(crate) map: Memo<Map>,
}

pub(crate) fn provide_map_view(game: GameContext, is_a_tablet: Memo<bool>) {
    let (session, current) = (use_session(), game.current.select(current_map));
    let facing = RwSignal::new(session.with_untracked(|session| session.saved()?.briefing).unwrap_or(Side::South));
    let (shown, is_editing, measured) =
        (RwSignal::new(current.get_untracked()), RwSignal::new(false), RwSignal::new(None));
    Effect::watch(move || current.get(), move |&current, _, _| shown.set(current), false);
    Effect::watch(move || game.is_untouched.get(), move |_, _, _| is_editing.set(false), false);

    let hides_troops = RwSignal::new(false);
    let shows_key = RwSignal::new(false);
    let zoom = RwSignal::new(Zoom::default());
    Effect::watch(move || (shown.get(), facing.get()), move |_, _, _| zoom.set(Zoom::default()), false);
    let viewpoint = session.select(move |session| Viewpoint {
        facing: facing.get(),
        map: shown.get(),
        hides_troops: hides_troops.get(),
        hides_key: is_a_tablet.get() && !shows_key.get() && !matches!(game.tab.get(), Tab::Lay | Tab::Print),
        style: match game.tab.get() {
            Tab::Lay => MapStyle::Measured(measured.get()),
            Tab::Draw => MapStyle::Drawing,
            _ => MapStyle::Full,
        },
        uncovered: Sides::each(|side| session.cover(side) == Cover::Open),
    });
    let map = viewpoint.select(move |&viewpoint| {
        let reader = Side::ALL.into_iter().find(|&side| viewpoint.uncovered[side]);
        game.with_known(reader, |known| draw(known, viewpoint))
    });
    provide_context(MapView {
        facing,
        shown,
        hides_troops,
        shows_key,
        zoom,
        is_editing,
        is_enlarged: RwSignal::new(false),
        measured,
        drawn: RwSignal::new(None),
        viewpoint,
        map,
    });
}

pub(crate) fn use_map_view() -> MapView {
    expect_context()
}
