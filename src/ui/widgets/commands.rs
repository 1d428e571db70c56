//! Controls that act on the game on the screen.

use super::buttons::Button;
use super::icon::{Glyph, Icon};
use crate::rules::name::short_names;
use crate::rules::side::Side;
use crate::rules::system::Command;
use crate::ui::context::{use_dialogs, use_game, use_session};
use leptos::prelude::*;
/// What else happens when a command is sent.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Then {
    #[default]
    Nothing,
    CloseDialog,
}

/// With no label, it has the game's own words for its command.
#[component]
pub(crate) fn CommandButton(
    #[prop(into)] command: Command,
    #[prop(optional, into)] label: Option<Signal<String>>,
    #[prop(optional)] then: Then,
    #[prop(optional)] class: &'static str,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    let (session, dialogs, game) = (use_session(), use_dialogs(), use_game());
    let command = StoredValue::new(command);
    let described = Signal::derive(move || game.current.read().describe(&command.read_value()));
    let send = move || match then {
        Then::Nothing => session.send(command.get_value()),
        Then::CloseDialog => dialogs.send_and_close(command.get_value()),
    };
    view! {
        <Button class disabled=move || disabled.get() || !game.can_play on_press=send>
            {label.unwrap_or(described)}
        </Button>
    }
}

/// A button for each of the things that the rules now offer.
#[component]
pub(crate) fn Decisions(commands: Memo<Vec<Command>>) -> impl IntoView {
    let button = |command: Command| view! { <CommandButton command /> };
    view! { <div class="choices">{move || commands.get().into_iter().map(button).collect_view()}</div> }
}

/// An objective, with a button for each side that may hold it.
#[component]
pub(crate) fn ObjectiveHolder(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] holder: Signal<Option<Side>>,
    #[prop(into)] on_tap: Callback<Side>,
) -> impl IntoView {
    let game = use_game();
    let button = move |side: Side| {
        view! {
            <span class=move || game.tinted("", side)>
                <Button
                    name=move || game.name(side)
                    pressed=move || holder.get() == Some(side)
                    disabled=!game.can_play
                    on_press=move || on_tap.run(side)
                >
                    <span class="in-full">{move || game.name(side)}</span>
                    <span class="in-brief">
                        {move || short_names(&game.names.read())[side].clone()}
                    </span>
                </Button>
            </span>
        }
    };
    view! {
        <div class="objective" role="group" aria-label=name>
            <span class="caption">
                <Glyph icon=Icon::Flag />
                {name}
            </span>
            {Side::ALL.map(button)}
        </div>
    }
}

/// What must be done now. It comes first on a dashboard, and stays until it is done.
#[component]
pub(crate) fn Now(#[prop(into)] heading: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <section class="now">
            <h2 aria-live="polite">{heading}</h2>
            {children()}
        </section>
    }
}
