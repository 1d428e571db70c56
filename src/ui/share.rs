//! Hands a game to someone else: by link, QR code, file, picture or paper.

use super::route::{Route, Tab};
use super::state::State;
use super::transfer::download;
use super::view::{self, *};
use crate::browser::page::HistoryStep;
use crate::browser::{device, page};
use crate::map::draw;
use crate::rules::side::Side;
use crate::save::saved_game::SavedGame;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{link, qr};
use crate::session::{Download, file_name};

fn address(shared: &SharedGame) -> String {
    page::address() + &link::fragment(shared)
}

pub(super) fn qr_code(shared: &SharedGame) -> View {
    match qr::svg(&address(&shared.without_journal())) {
        Some(svg) => div("", views![still_picture("qr-code", &svg), aside("The QR code leaves out the journal.")]),
        None => words("p", "notice", "This game has grown too large for a QR code. Send the link or the file instead."),
    }
}

pub(super) fn whose(state: &State, saved: &SavedGame) -> Option<View> {
    let names = saved.game().names();
    let options = ["Whole game".into(), format!("{} briefing", names.south), format!("{} briefing", names.north)];
    let chosen = state.view_state.briefing.map_or(0, |side| side as usize + 1);
    state.can_play().then(|| {
        chips("What to hand over", &borrowed(&options), chosen, |state, index| {
            state.view_state.briefing = index.checked_sub(1).map(|side| Side::ALL[side])
        })
    })
}

pub(super) fn sheet(state: &State) -> DialogContent {
    let (Some(id), Some(saved), Some(shared)) =
        (state.session.open_id(), state.saved(), state.session.shared(state.view_state.briefing))
    else {
        return DialogContent::default();
    };
    let (link, name) = (address(&shared), shared.name.clone());
    let [to_copy, to_send] = [(); 2].map(|()| link.clone());
    let caution = match state.view_state.briefing {
        None if saved.game().keeps_secrets() && state.can_play() => "The whole game includes both sides’ secrets.",
        None => "The link carries the game itself.",
        Some(_) => "A briefing is for reading, and holds none of the other side’s secrets.",
    };
    let picture = |words: &str, ending: &'static str| button(words).on(move |state| download_map(state, ending));
    let body = views![
        whose(state, saved),
        qr_code(&shared),
        aside(caution),
        text_field("Link", &link, 0, |_, _| {}),
        row(views![
            picture("Map as SVG", "svg"),
            picture("Map as PNG", "png"),
            button("Print").on(move |state| state.go(Route::Game(id, Tab::Print), HistoryStep::Add))
        ]),
    ];
    let foot = views![
        device::can_share().then(|| button("Send link").on(move |_| device::share(&name, &to_send))),
        button("Copy link").on(move |_| device::copy(&to_copy)),
        button("Export").on(move |_| download(Download::of_game(&shared))),
    ];
    DialogContent { foot, ..view::sheet("Hand this game over", body) }
}

fn download_map(state: &mut State, ending: &str) {
    let Some(saved) = state.saved() else { return };
    let chart = draw(saved.game(), state.view_state.viewpoint);
    let (name, svg) = (file_name(&format!("{} {}", saved.name, chart.title), ending), chart.svg_file());
    if ending == "svg" { device::download(&name, "image/svg+xml", &svg) } else { device::download_png(&name, &svg) }
}
