//! Shows a map, and answers taps and drags on it.

use super::state::State;
use super::system::table;
use super::view::*;
use crate::map::{Map, MapId, Place, Subject, Viewpoint, maps_of};
use crate::rules::geometry::{Edge, point};
use crate::rules::system::Game;
use crate::rules::words::capital;
use std::rc::Rc;

/// How far one tap on an arrow moves a piece, in inches.
const NUDGE: f32 = 2.0;

pub(super) fn panel(state: &State, game: &Game) -> Views {
    let enemy = game.names()[state.view_state.viewpoint.facing.enemy()];
    let turn = button("Turn round")
        .label(&format!("Turn round, to the {enemy} side"))
        .on(|state| state.view_state.viewpoint.facing = state.view_state.viewpoint.facing.enemy());
    let tools = div("map-tools", views![turn, button("Enlarge").opens(enlarged)]);
    let class = if state.view_state.editing { "sheet editing" } else { "sheet" };
    views![(maps_of(game).len() > 1).then(|| thumbnails(state, game)), tappable(class, state), tools]
}

/// Side by side, as they lie for whoever is looking.
fn thumbnails(state: &State, game: &Game) -> View {
    let mut maps = maps_of(game);
    if state.view_state.viewpoint.facing == crate::rules::side::Side::North {
        maps.reverse();
    }
    let thumbnail = |(map, name): (MapId, &str)| {
        let picture = still_picture(
            "",
            &state
                .chart_as(Viewpoint { map, style: crate::map::MapStyle::Thumbnail, ..state.view_state.viewpoint })
                .svg,
        );
        let button = button_of(views![picture, text(name)]).label(&format!("{name} table"));
        button.pressed(map == state.view_state.viewpoint.map).on(move |state| state.view_state.viewpoint.map = map)
    };
    div("three-tables", each(maps, thumbnail))
}

fn tappable(class: &str, state: &State) -> View {
    let tapped =
        |state: &mut State, index: usize| _ = state.chart().map.places.get(index).map(|place| tap(state, place));
    picture(class, &state.chart().svg, Rc::new(tapped))
}

fn enlarged(state: &State) -> DialogContent {
    DialogContent { class: "whole-screen", ..sheet(&state.chart().map.title, views![tappable("enlarged", state)]) }
}

fn tap(state: &mut State, place: &Place) {
    let direct =
        state.game().and_then(table).filter(|_| state.can_play()).and_then(|table| table.tapped(state, place.subject));
    match direct {
        Some(command) => state.run_and_close(command),
        None => show(state, place),
    }
}

fn show(state: &mut State, place: &Place) {
    let place = place.clone();
    state.show(Rc::new(move |state| about(state, &place)));
}

/// A button that opens the same dialog as a tap on the map would.
pub(super) fn place_button(words: &str, label: &str, subject: Subject) -> View {
    button(words).label(label).on(move |state| {
        state
            .chart()
            .map
            .places
            .iter()
            .rfind(|place| place.subject == subject)
            .into_iter()
            .for_each(|place| show(state, place));
    })
}

/// The place is looked up afresh, since it may be changed from this very dialog.
fn about(state: &State, tapped: &Place) -> DialogContent {
    let Some(table) = state.game().and_then(table) else { return DialogContent::default() };
    let (chart, subject) = (state.chart(), tapped.subject);
    let place = chart.map.places.iter().find(|place| place.subject == subject).unwrap_or(tapped);
    let mut body = views![para(&place.text)];
    if state.can_play() {
        let nudge = |edge: Edge| {
            Some(button(&capital(edge.name())).does(table.nudged(state, subject, edge.inward() * -NUDGE)?))
        };
        let nudges: Views = Edge::ALL.into_iter().filter_map(nudge).collect();
        body = views![body, (!nudges.is_empty()).then(|| chip_group("Move it", nudges)), table.actions(state, subject)];
    }
    sheet(&place.title, body)
}

pub(super) fn dragged(state: &mut State, index: usize, across: f32, down: f32) {
    let command = state.game().and_then(|game| {
        let (chart, table) = (state.chart(), table(game)?);
        let subject = chart.map.places.get(index)?.subject;
        table.moved(state, subject, chart.map.drag(table.spot(state, subject)?, point(across, down)))
    });
    command.into_iter().for_each(|command| state.run(command));
}

/// The ground in words: the map's text equivalent, and another way to all that can be tapped on it.
pub(super) fn terrain_list(state: &State) -> View {
    let entry = |place: &Place| {
        let own = place.clone();
        button_of(views![words("b", "", &place.title), span("muted", &place.text)])
            .class("entry")
            .on(move |state| show(state, &own))
    };
    card("The ground", views![div("entries", each(ground(&state.chart().map), entry))])
}

/// Each piece of terrain, objective, river and road, once.
pub(super) fn ground(chart: &Map) -> Vec<&Place> {
    chart.ground()
}
