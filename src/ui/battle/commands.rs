//! Controls that act on the game on the screen.

use crate::rules::system::Command;
use crate::ui::context::{use_dialogs, use_game};
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// With no label, it has the game's own words for its command. In a dialog, it closes that once the command is taken.
#[component]
pub(crate) fn CommandButton(
    #[prop(into)] command: Command,
    #[prop(optional, into)] label: Option<Signal<String>>,
    #[prop(optional)] class: &'static str,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    let dialogs = use_dialogs();
    let game = use_game();
    let command = StoredValue::new(command);
    let described = Signal::derive(move || game.current.read().describe(&command.read_value()));
    let send = move || dialogs.send_and_close(command.get_value());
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
