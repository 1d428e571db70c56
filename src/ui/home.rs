//! Home: the game in progress, a one-tap roll for each system, and the saved games.

use super::route::{Route, Tab};
use super::shell::{self, Screen};
use super::state::State;
use super::view::*;
use crate::browser::device;
use crate::browser::page::HistoryStep;
use crate::map::{Viewpoint, current_map};
use crate::rules::system::System;
use crate::save::error::{LoadError, Medium};
use crate::save::library::{GameId, Summary, TrashId};
use crate::save::sharing::shared_game::SharedGame;
use crate::session::Download;

/// How many saved games are listed at a time.
const BATCH: usize = 12;

pub(super) fn screen(state: &State) -> Screen {
    let body = views![
        resume(state),
        install_advice(state),
        div("systems", each(System::ALL, system_card)),
        saved_games(state),
        aside(
            "An unofficial aid, tied to none of the authors. Each system’s rules page credits its post. Games stay on this device."
        ),
    ];
    let tools = views![button("Settings").on(|state| state.go(Route::Settings, HistoryStep::Add))];
    Screen { tools, layout: "", ..shell::screen("Sandtable", body) }
}

fn resume(state: &State) -> Option<View> {
    let (id, saved) =
        state.session.open_id().zip(state.saved()).filter(|(_, saved)| !saved.game().is_over() && state.can_play())?;
    let game = saved.game();
    let view = Viewpoint { style: crate::map::MapStyle::Thumbnail, map: current_map(game), ..Viewpoint::default() };
    let thumbnail = game.scenario().map(|_| still_picture("thumbnail", &state.chart_as(view).svg));
    let about =
        div("grow", views![span("eyebrow", "Resume"), words("b", "", &saved.name), span("muted", &game.status())]);
    Some(link("card resume", &Route::Game(id, Tab::Map).fragment(), views![thumbnail, about]))
}

fn install_advice(state: &State) -> Option<View> {
    (!state.session.settings().advised && device::is_at_risk()).then(|| {
        let advice = "Safari clears a site’s saved games after a week without a visit. To keep yours, tap Share, then Add to Home Screen. \
                      The installed app has its own storage, so move any games there by link or backup.";
        div("notice", views![span("grow", advice), button("Got it").on(|state| state.session.dismiss_install_advice())])
    })
}

fn system_card(system: System) -> View {
    let page = |route: Route, name: &str| {
        link("button", &route.fragment(), views![span("unseen", &format!("{system} ")), text(name)])
    };
    let calculators = (system == System::Piquet).then(|| page(Route::Calculators, "Calculators"));
    let roll = button(&format!("Roll {system}")).class("primary").on(move |state| state.roll(system));
    let links =
        div("links", views![page(Route::Options(system), "Options"), page(Route::Rules(system), "Rules"), calculators]);
    coloured_card(system.profile().slug, system.name(), views![aside(system.profile().blurb), roll, links])
}

fn saved_games(state: &State) -> View {
    let shown = BATCH * (1 + state.view_state.more);
    let undo = state.deleted.last().map(|(id, name)| {
        let id = TrashId::Game(*id);
        let restore = button("Undo").label("Undo deletion").on(move |state| super::trash::put_back(state, id));
        div("notice", views![span("grow", &format!("Deleted “{name}”.")), restore]).announced()
    });
    let games = each(state.session.games().iter().take(shown), |game| saved_game(game.id, &game.summary));
    let more =
        (state.session.games().len() > shown).then(|| button("Show more").on(|state| state.view_state.more += 1));
    let empty =
        state.session.games().is_empty().then(|| aside("None yet. Every game that you roll is saved here at once."));
    card(
        "Saved games",
        views![
            undo,
            empty,
            div("", games),
            more,
            row(views![file_field("Import"), button("Open a link").opens(paste_link), super::trash::opener()])
        ],
    )
}

fn saved_game(id: GameId, summary: &Result<Summary, LoadError>) -> View {
    let (name, detail) = match summary {
        Ok(summary) => (summary.name.as_str(), format!("{} · {}", summary.status, device::when(summary.updated))),
        Err(LoadError::Newer) => ("A game from a newer version", "Update the app to open it".into()),
        Err(_) => ("A damaged game", "Kept as it was found".into()),
    };
    let open =
        link("grow", &Route::Game(id, Tab::Map).fragment(), views![words("b", "", name), span("muted", &detail)]);
    div(
        "line",
        views![open, button("⋯").class("icon").label(&format!("Manage {name}")).opens(move |state| manage(state, id))],
    )
}

fn paste_link(_: &State) -> DialogContent {
    let field = search_field("Paste a link, or a message with one in it", "", |state, text| {
        if let Some(id) = state.session.open_link(&text) {
            state.enter(id, HistoryStep::Add);
        }
    });
    sheet("Open a link", views![field, aside("It opens as a new saved game, and replaces none.")])
}

fn manage(state: &State, id: GameId) -> DialogContent {
    let delete = |name: String| {
        button("Delete").on(move |state| {
            state.session.delete(id);
            state.deleted.push((id, name.clone()));
            state.go(Route::Home, HistoryStep::Replace);
        })
    };
    match state.session.look_at(id) {
        Ok(saved) => {
            let rename = name_field("Name", &saved.name, move |state, name| state.session.rename(id, name));

            let duplicate = button("Duplicate").on(move |state| {
                state.session.duplicate(id);
                state.go(Route::Home, HistoryStep::Replace);
            });
            let name = saved.name.clone();
            let export =
                button("Export").on(move |_| super::transfer::download(Download::of_game(&SharedGame::whole(&saved))));
            DialogContent {
                foot: views![button("Done").class("primary").on(State::close)],
                ..sheet(&name, views![rename, row(views![duplicate, export, delete(name.clone())])])
            }
        }
        Err(error) => {
            let download = button("Download").on(move |state| super::transfer::download(state.session.export_raw(id)));
            let salvage = state.session.can_salvage(id).then(|| {
                button("Open a copy of what can be read").on(move |state| {
                    if let Some(copy) = state.session.salvage(id) {
                        state.enter(copy, HistoryStep::Add);
                    }
                })
            });
            let problem = tag("p", "", views![text(&error.explain(Medium::Save))]).role("alert", "");
            sheet(
                "This game cannot be opened",
                views![problem, row(views![download, salvage, delete("A game that could not be opened".into())])],
            )
        }
    }
}
