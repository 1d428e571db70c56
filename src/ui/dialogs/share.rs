//! Hands a game to someone else: by link, QR code, file, picture or paper.

use super::map_picture::MapPictureButtons;
use crate::browser::{address, sharing};
use crate::rules::side::Sides;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{link, qr};
use crate::session::Download;
use crate::ui::context::{Select, use_game, use_router, use_session};
use crate::ui::pages::NoTroopsCheckbox;
use crate::ui::route::Tab;
use crate::ui::widgets::{Button, Checkbox, Choice, Hint, Modal, side_or};
use leptos::prelude::*;

fn link_to(shared: &SharedGame) -> String {
    address::of_the_app() + &link::fragment(shared)
}

fn use_shared_game() -> Memo<Option<SharedGame>> {
    let briefed = use_game().briefed;
    use_session().select(move |session| session.shared(briefed.get()))
}

/// Whether what is to be handed over holds secrets of both sides.
pub(crate) fn use_holds_both_secrets() -> Memo<bool> {
    let game = use_game();
    game.current.select(move |current| game.can_play && game.briefed.get().is_none() && current.keeps_secrets())
}

/// The longest message that Discord takes, in characters.
const CHAT_LIMIT: usize = 2000;

#[component]
pub(crate) fn ShareDialog() -> impl IntoView {
    let (session, router, game, shared) = (use_session(), use_router(), use_game(), use_shared_game());
    let (has_journal, holds_secrets) = (RwSignal::new(false), use_holds_both_secrets());
    let link = shared.select(move |shared| match shared {
        Some(shared) if has_journal.get() => link_to(shared),
        Some(shared) => link_to(&shared.without_journal()),
        None => String::new(),
    });
    let caution = move || match game.briefed.get() {
        None if holds_secrets.get() => {
            let words = "The whole game holds both sides’ secrets. To keep them, hand each player his own briefing.";
            view! { <p class="notice">{words}</p> }.into_any()
        }
        None if game.can_play => view! { <Hint>"The link carries the game itself."</Hint> }.into_any(),
        _ => view! { <Hint>"A briefing is for reading. It has that side’s secrets, and none of the other’s."</Hint> }
            .into_any(),
    };

    let send = move || session.send_link(game.title.get(), link.get());
    let foot = move || {
        view! {
            {sharing::can_send().then(|| view! { <Button on_press=send>"Send link"</Button> })}
            <Button on_press=move || session.copy(link.get())>"Copy link"</Button>
            <Button on_press=move || session.save_file(shared.read().as_ref().map(Download::of_game))>"Export"</Button>
        }
    };
    view! {
        <Modal title="Hand this game over" class="tall" foot>
            <WhatToHandOver />
            {caution}
            <GameQrCode />
            <label class="field">
                <span>"Link"</span>
                <input type="text" readonly prop:value=link />
            </label>
            <Checkbox checked=has_journal on_change=move |wanted: bool| has_journal.set(wanted)>
                "Put the journal in the link"
            </Checkbox>
            <Show when=move || { link.read().len() > CHAT_LIMIT }>
                <Hint>"This link is too long for some chat apps. Export sends the same game as a file."</Hint>
            </Show>
            <NoTroopsCheckbox />
            <div class="row even">
                <MapPictureButtons />
                <Button on_press=move || router.go(game.route(Tab::Print))>"Print"</Button>
            </div>
        </Modal>
    }
}

#[component]
pub(crate) fn WhatToHandOver() -> impl IntoView {
    let game = use_game();
    // The app's own side has no player to brief.
    let options = move || {
        let mut options = side_or("Whole game", &Sides::each(|side| format!("{} briefing", game.name(side))));
        options.retain(|(side, _)| side.is_none() || *side != game.current.read().solo());
        options
    };
    game.can_play.then(|| {
        view! {
            <Choice
                label="What to hand over"
                options
                value=move || game.briefed.get()
                on_change=move |side| game.briefed.set(side)
            />
        }
    })
}

#[component]
pub(crate) fn GameQrCode() -> impl IntoView {
    let code = use_shared_game().select(|shared| qr::svg(&link_to(&shared.as_ref()?.without_journal())));
    move || match code.get() {
        Some(svg) => view! {
            <div>
                <div class="qr-code" inner_html=svg></div>
                <Hint>"The QR code leaves out the journal."</Hint>
            </div>
        }
        .into_any(),
        None => {
            let advice = "This game has grown too large for a QR code. Send the link or the file instead.";
            view! { <p class="notice">{advice}</p> }.into_any()
        }
    }
}
