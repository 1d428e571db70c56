//! Controls that act on the game on the screen.

use crate::rules::system::Command;
use crate::ui::context::{use_dialogs, use_game, use_session};
use crate::ui::widgets::Button;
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
