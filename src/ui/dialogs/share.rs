//! Hands a game to someone else: by link, QR code, file, picture or paper.

use crate::browser::{address, download, sharing};
use crate::map::{Viewpoint, draw};
use crate::rules::side::Sides;
use crate::save::sharing::shared_game::SharedGame;
use crate::save::sharing::{link, qr};
use crate::session::{Alert, Download, file_name};
use crate::ui::context::{Select, save_file, use_game, use_map_view, use_router, use_session};
use crate::ui::route::Tab;
use crate::ui::widgets::{Button, Choice, Hint, Modal, side_or};
use leptos::prelude::*;
use leptos::task::spawn_local;

fn link_to(shared: &SharedGame) -> String {
    address::of_the_app() + &link::fragment(shared)
}

fn use_shared_game() -> Memo<Option<SharedGame>> {
    let briefed = use_game().briefed;
    use_session().select(move |session| session.shared(briefed.get()))
}

#[component]
pub(crate) fn ShareDialog() -> impl IntoView {
    let (session, router, game, shared) = (use_session(), use_router(), use_game(), use_shared_game());
    let link = shared.select(|shared| shared.as_ref().map(link_to).unwrap_or_default());
    let caution = move || match game.briefed.get() {
        None if game.can_play && game.current.read().keeps_secrets() => "The whole game includes both sides’ secrets.",
        None => "The link carries the game itself.",
        Some(_) => "A briefing is for reading, and holds none of the other side’s secrets.",
    };

    let viewpoint = use_map_view().viewpoint;
    let picture = move |extension| {
        let map = draw(&game.current.read(), Viewpoint { uncovered: Sides::default(), ..viewpoint.get() });
        (file_name(&format!("{} {}", game.title.read(), map.title), extension), map.svg_file())
    };
    let save_svg = move || {
        let (name, svg) = picture("svg");
        download::text(&name, "image/svg+xml", &svg);
    };
    let save_png = move || {
        let (name, svg) = picture("png");
        spawn_local(
            async move { download::png(&name, &svg).await.unwrap_or_else(|_| session.warn(Alert::PictureFailed)) },
        );
    };
    let send = move || {
        let (title, link) = (game.title.get(), link.get());
        spawn_local(async move {
            sharing::send_link(&title, &link).await.unwrap_or_else(|_| session.warn(Alert::SendFailed))
        });
    };
    let foot = move || {
        view! {
            {sharing::can_send().then(|| view! { <Button on_press=send>"Send link"</Button> })}
            <Button on_press=move || session.copy(link.get())>"Copy link"</Button>
            <Button on_press=move || save_file(shared.read().as_ref().map(Download::of_game))>"Export"</Button>
        }
    };
    view! {
        <Modal title="Hand this game over" class="tall" foot>
            <WhatToHandOver />
            <Hint>{caution}</Hint>
            <GameQrCode />
            <label class="field">
                <span>"Link"</span>
                <input type="text" readonly prop:value=link />
            </label>
            <div class="row even">
                <Button on_press=save_svg>"Map as SVG"</Button>
                <Button on_press=save_png>"Map as PNG"</Button>
                <Button on_press=move || router.go(game.route(Tab::Print))>"Print"</Button>
            </div>
        </Modal>
    }
}

#[component]
pub(crate) fn WhatToHandOver() -> impl IntoView {
    let game = use_game();
    let options = move || side_or("Whole game", &Sides::each(|side| format!("{} briefing", game.name(side))));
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
