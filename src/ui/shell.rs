//! What surrounds every screen: its bar, the notices and the dialog.

use super::route::{Route, Tab};
use super::state::State;
use super::transfer::export_everything;
use super::view::*;
use super::{game, home, options, piquet, print, prompt, rules, settings};
use crate::browser::device;
use crate::save::library::StorageError;
use crate::session::Alert;

/// A whole screen.
pub(super) struct Screen {
    pub(super) title: String,
    /// Beside the title.
    pub(super) tools: Views,
    /// Stays at the top as the page scrolls.
    pub(super) pinned: Views,
    pub(super) body: Views,
    pub(super) footer: Views,
    /// The class that sets its width and the footer's place.
    pub(super) layout: &'static str,
}

pub(super) fn screen(title: &str, body: Views) -> Screen {
    Screen { title: title.into(), tools: views![], pinned: views![], body, footer: views![], layout: "narrow" }
}

pub(super) fn page(state: &State) -> View {
    let screen = match (state.route, state.saved()) {
        (Route::Game(_, Tab::Print), Some(saved)) => print::briefing(state, saved),
        (Route::Game(_, Tab::CutOuts), Some(saved)) => print::cut_outs(state, saved.game().system()),
        (Route::Game(id, tab), Some(saved)) => game::screen(state, id, tab, saved),
        (Route::Home | Route::Game(..), _) => home::screen(state),
        (Route::Settings, _) => settings::screen(state),
        (Route::Calculators, _) => piquet::calculators(state),
        (Route::Options(system), _) => options::screen(state, system),
        (Route::Rules(system), _) => screen(&format!("{system} rules"), rules::pages(state, system, None)),
        (Route::CutOuts(system), _) => print::cut_outs(state, system),
    };
    let at_home = state.route == Route::Home;
    let title = if at_home { screen.title.clone() } else { format!("{} · Sandtable", screen.title) };
    let awake = state.session.wants_screen_awake();
    // A game that ends is scrolled to its result, as a new screen is to its top.
    let address = state.route.fragment() + if state.game().is_some_and(|game| game.is_over()) { " over" } else { "" };
    leptos::prelude::queue_microtask(move || {
        action::take_effect();
        device::after_render(&title, awake, &address);
    });

    let sheet = prompt::sheet(state).or_else(|| state.dialog.as_ref().map(|dialog| dialog(state)));
    let in_dialog = sheet.is_some();
    let back = (!at_home).then(|| link("back", "#/", views![span("unseen", "Home")]));
    let parts = views![
        tag(
            "header",
            if at_home { "masthead" } else { "" },
            views![back, words("h1", "", &screen.title), screen.tools],
        ),
        div("pinned", screen.pinned),
        tag("main", "", views![standing_notices(state), screen.body]),
        tag(
            "footer",
            if screen.footer.is_empty() { "" } else { "docked" },
            views![div("notices", if in_dialog { views![] } else { notices(state) }), screen.footer]
        ),
        sheet.map_or_else(|| tag("dialog", "", views![]), |sheet| open_dialog(state, sheet)),
    ];
    div(screen.layout, parts).with("id", "app")
}

fn open_dialog(state: &State, sheet: DialogContent) -> View {
    let head =
        div("head", views![words("h2", "", &sheet.title), button("✕").class("icon").label("Close").on(State::dismiss)]);
    let body = group("body", "Details", sheet.body).scrolling();
    let parts = views![head, body, div("notices", notices(state)), div("foot", sheet.foot)];
    tag("dialog", sheet.class, parts).with("aria-label", &sheet.title)
}

fn notices(state: &State) -> Views {
    let alert = |cause: &Alert| {
        let dismiss = button("✕").class("icon").label("Dismiss").on(|state| state.session.clear_messages());
        problem(&cause.to_string(), views![dismiss])
    };
    let toast = views![state.session.notice().map(|news| span("toast", &news.to_string()))];
    views![state.session.alert().map(alert), div("", toast).announced()]
}

/// Those that stay for as long as they are true.
fn standing_notices(state: &State) -> View {
    let unsaved = state.session.storage_error().map(|error| {
        let cause = match error {
            StorageError::Full => "This browser’s storage is full, so your game is not saved. Play on, and export it or delete old games.",
            StorageError::Blocked => "This browser blocks storage, so your game is not saved. Play on, and export it before you close the app.",
        };
        problem(cause, views![button("Back up now").on(export_everything)])
    });
    let update = state.update_ready.then(|| {
        let update = button("Update").enabled(state.session.storage_error().is_none()).on(|_| device::apply_update());
        div("notice", views![span("grow", "A new version is ready. Your games are kept, and it can wait."), update])
            .announced()
    });
    div("standing", views![unsaved, update])
}
