//! Hands a game to someone else: by link, QR code, file, picture or paper.

use super::map_picture::MapPictureButtons;
use crate::browser::address;
use crate::browser::files::sharing;
use crate::rules::side::{Side, Sides};
use crate::save::sharing::link::{self, CHAT_LIMIT};
use crate::save::sharing::qr;
use crate::save::sharing::shared_game::SharedGame;
use crate::session::Download;
use crate::ui::context::{GameContext, Select, memo, use_game, use_router, use_session};
use crate::ui::pages::NoTroopsCheckbox;
use crate::ui::route::Tab;
use crate::ui::widgets::{BoundCheckbox, BoundChoice, Button, Hint, Modal, Show, side_or};
use leptos::prelude::*;

fn link_to(shared: &SharedGame) -> String {
    address::of_the_app() + &link::fragment(shared)
}

/// The whole game, and then each briefing. The app's own side has no player to brief.
fn things_to_hand_over(game: GameContext) -> Vec<(Option<Side>, String)> {
    let mut options = side_or("Whole game", &Sides::each(|side| format!("{} briefing", game.name(side))));
    options.retain(|(side, _)| side.is_none() || *side != game.current.read().solo());
    options
}

#[component]
pub(crate) fn ShareDialog() -> impl IntoView {
    let session = use_session();
    let router = use_router();
    let game = use_game();
    let has_secrets = game.can_play && game.current.read_untracked().keeps_secrets();
    // The side whose briefing is chosen, or else the whole game. While there are secrets, nothing is chosen at first.
    let chosen = RwSignal::new((!has_secrets).then_some(None::<Side>));
    let shared = session.select(move |session| session.shared(chosen.get()?));
    let whole_link = shared.select(|shared| shared.as_ref().map(link_to).unwrap_or_default());
    let position_link = shared.select(|shared| shared.as_ref().map(|it| link_to(&it.position())).unwrap_or_default());
    let needs_file = whole_link.select(move |whole| whole.len() >= CHAT_LIMIT && *whole != *position_link.read());
    let wants_long_link = RwSignal::new(false);
    let is_position = memo(move |_| needs_file.get() && !wants_long_link.get());
    let link = memo(move |_| if is_position.get() { position_link.get() } else { whole_link.get() });

    let caution = move || match chosen.get() {
        None => "This game has secrets. Who is it for?",
        Some(None) if has_secrets => "The whole game holds both sides’ secrets. To keep them, hand over a briefing.",
        Some(None) if game.can_play => "",
        Some(_) => "A briefing is for reading. It has that side’s secrets, none of the other’s, and no notes.",
    };
    let has_photos = shared.select(|shared| shared.as_ref().is_some_and(|it| !it.write_up.photos.is_empty()));
    let about_link = move || match (is_position.get(), link.read().len() >= CHAT_LIMIT) {
        (true, _) if has_photos.get() => {
            "The link and the QR code hold the position only, and no photos. Export hands over everything, as a zip."
        }
        _ if has_photos.get() => "A link cannot hold photos. Export hands over everything, as a zip.",
        (true, _) => "The link and the QR code hold the position only. Export hands over everything, as a file.",
        (false, true) => "This link is too long for some chat apps. Export hands over the same as a file.",
        (false, false) => "The link and the file hold everything. The QR code holds the position only.",
    };
    let export = move || session.save_file(shared.read().as_ref().map(Download::of_game));
    let foot = move || {
        let noun = move || if is_position.get() { "position" } else { "link" };
        let send = move || session.send_link(game.title.get(), link.get());
        view! {
            <Show when=move || chosen.get().is_some()>
                <Hint>{about_link}</Hint>
                {sharing::can_send().then(|| view! { <Button on_press=send>"Send " {noun}</Button> })}
                <Button on_press=move || session.copy(link.get())>"Copy " {noun}</Button>
                <Button class:primary=move || is_position.get() || has_photos.get() on_press=export label="Export" />
            </Show>
        }
    };
    let print = move || {
        game.briefed.set(chosen.get_untracked().flatten());
        router.go(game.route(Tab::Print));
    };
    let options = move || things_to_hand_over(game).into_iter().map(|(side, name)| (Some(side), name)).collect();
    let choice = move || view! { <BoundChoice label="What to hand over" options to=chosen /> };
    view! {
        <Modal title="Hand this game over" class="tall" foot>
            {game.can_play.then(choice)}
            <Show when=move || !caution().is_empty()>
                <p class:notice=has_secrets class:muted=!has_secrets>
                    {caution}
                </p>
            </Show>
            <Show when=move || chosen.get().is_some()>
                <PositionQrCode link=position_link />
                <label class="field">
                    <span>"Link"</span>
                    <input type="text" readonly prop:value=link />
                </label>
                <Show when=move || needs_file.get()>
                    <BoundCheckbox label="Put the journal in the link" to=wants_long_link />
                </Show>
            </Show>
            <NoTroopsCheckbox />
            <div class="row even">
                <MapPictureButtons />
                <Button on_press=print label="Print" />
            </div>
        </Modal>
    }
}

/// Chooses whose briefing the print page shows.
#[component]
pub(crate) fn WhatToHandOver() -> impl IntoView {
    let game = use_game();
    let options = move || things_to_hand_over(game);
    game.can_play.then(|| view! { <BoundChoice label="What to hand over" options to=game.briefed /> })
}

/// The QR code of what the print page shows.
#[component]
pub(crate) fn GameQrCode() -> impl IntoView {
    let briefed = use_game().briefed;
    let position = use_session().select(move |session| Some(session.shared(briefed.get())?.position()));
    view! { <PositionQrCode link=position.select(|position| position.as_ref().map(link_to).unwrap_or_default()) /> }
}

#[component]
fn PositionQrCode(link: Memo<String>) -> impl IntoView {
    move || match qr::svg(&link.read()) {
        Some(svg) => view! {
            <div>
                <div class="qr-code" inner_html=svg></div>
                <Hint>"The position: the game as it stands, without its journal and notes."</Hint>
            </div>
        }
        .into_any(),
        None => {
            let advice = "This game has grown too large for a QR code. Send the link or the file instead.";
            view! { <p class="notice">{advice}</p> }.into_any()
        }
    }
}
