//! What surrounds every screen: its bar, the notices and the dialog.

use super::route::{Route, Tab};
use super::state::State;
use super::widgets::*;
use super::{game, home, options, piquet, print, prompt, rules, settings};
use crate::browser::device;
use crate::save::store::Refusal;
use leptos::prelude::{ElementChild, GlobalAttributes, IntoAny, view};

/// A whole screen.
pub(super) struct Screen {
    pub(super) title: String,
    /// Beside the title.
    pub(super) tools: Views,
    /// Stays at the top as the page scrolls.
    pub(super) pinned: Views,
    pub(super) body: Views,
    pub(super) footer: Views,
}

pub(super) fn screen(title: &str, body: Views) -> Screen {
    Screen { title: title.into(), tools: Vec::new(), pinned: Vec::new(), body, footer: Vec::new() }
}

pub(super) fn page(state: &State) -> View {
    let screen = match (state.route, &state.open) {
        (Route::Game(_, Tab::Print), Some(open)) => print::briefing(state, &open.saved),
        (Route::Game(id, tab), Some(open)) => game::screen(state, id, tab, &open.saved),
        (Route::Home | Route::Game(..), _) => home::screen(state),
        (Route::Settings, _) => settings::screen(state),
        (Route::Calculators, _) => piquet::calculators(state),
        (Route::Options(system), _) => options::screen(state, system),
        (Route::Rules(system), _) => screen(&format!("{system} rules"), rules::pages(state, system, None)),
        (Route::CutOuts(system), _) => print::cut_outs(state, system),
    };
    let at_home = state.route == Route::Home;
    let title = if at_home { screen.title.clone() } else { format!("{} · Sandtable", screen.title) };
    let awake = state.settings.keep_awake
        && matches!(state.route, Route::Game(..))
        && state.game().is_some_and(|game| !game.is_over());
    // A game that ends is scrolled to its result, as a new screen is to its top.
    let address = state.route.fragment() + if state.game().is_some_and(|game| game.is_over()) { " over" } else { "" };
    leptos::prelude::queue_microtask(move || device::settle(&title, awake, &address));

    let sheet = prompt::sheet(state).or_else(|| state.dialog.as_ref().map(|dialog| dialog(state)));
    let in_dialog = sheet.is_some();
    let back = (!at_home).then(|| link("back", "#/", false, vec![span("unseen", "Home")]));
    let parts = vec![
        tag(
            "HEADER",
            if at_home { "masthead" } else { "" },
            views![back, words("H1", "", &screen.title), screen.tools],
        ),
        div("pinned", screen.pinned),
        tag("MAIN", "", views![standing_notices(state), screen.body]),
        tag("FOOTER", "", views![div("notices", if in_dialog { Vec::new() } else { notices(state) }), screen.footer]),
        sheet.map_or_else(|| dialog("", Vec::new()), |sheet| open_dialog(state, sheet)),
    ];
    view! { <div id="app">{parts}</div> }.into_any()
}

fn open_dialog(state: &State, sheet: Sheet) -> View {
    let head =
        div("head", vec![words("H2", "", &sheet.title), button("✕").class("icon").label("Close").on(State::dismiss)]);
    let body = element("DIV", "body scrolls", "group", "Details", sheet.body);
    dialog(&sheet.title, vec![head, body, div("notices", notices(state)), div("foot", sheet.foot)])
}

fn notices(state: &State) -> Views {
    let alert = |problem: &String| {
        let dismiss = button("✕").class("icon").label("Dismiss").on(|state| state.alert = None);
        element("DIV", "notice problem", "alert", "", vec![span("grow", problem), dismiss])
    };
    let toast = views![state.toast.as_ref().map(|news| span("toast", news))];
    views![state.alert.as_ref().map(alert), element("DIV", "", "status", "", toast)]
}

/// Those that stay for as long as they are true.
fn standing_notices(state: &State) -> View {
    let unsaved = state.library.trouble().map(|refusal| {
        let cause = match refusal {
            Refusal::Full => "This browser’s storage is full, so your game is not saved. Play on, and export it or delete old games.",
            Refusal::Blocked => "This browser blocks storage, so your game is not saved. Play on, and export it before you close the app.",
        };
        element("DIV", "notice problem", "alert", "", vec![span("grow", cause), button("Back up now").on(State::export_everything)])
    });
    let update = state.update_ready.then(|| {
        let update = button("Update").enabled(state.library.trouble().is_none()).on(|_| device::apply_update());
        element(
            "DIV",
            "notice",
            "status",
            "",
            vec![span("grow", "A new version is ready. Your games are kept, and it can wait."), update],
        )
    });
    div("standing", views![unsaved, update])
}
