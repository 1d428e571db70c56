//! Controls that act on the game on the screen.

use super::buttons::Button;
use super::icon::{Glyph, Icon};
use super::layout::Hint;
use crate::rules::name::as_typed;
use crate::rules::side::Side;
use crate::rules::system::Command;
use crate::session::{Cover, Session};
use crate::ui::context::{Select, use_dialogs, use_game, use_session};
use leptos::prelude::*;
/// What else happens when a command is sent.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Then {
    #[default]
    Nothing,
    /// It moves the game on, and the phone may change hands.
    CoverUp,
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
        Then::CoverUp => _ = session.act(|session| session.advance(command.get_value())),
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
    let button = |command: Command| view! { <CommandButton command then=Then::CoverUp /> };
    view! { <div class="choices">{move || commands.get().into_iter().map(button).collect_view()}</div> }
}

/// A side's secrets. What is covered is not in the page at all.
#[component]
pub(crate) fn Covered(
    side: Side,
    /// It finishes "Show French …".
    noun: &'static str,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (session, game) = (use_session(), use_game());
    let cover = session.select(move |session| session.cover(side));
    let is_open = move || cover.get() == Cover::Open;
    let toggle =
        move || if is_open() { session.act(Session::cover_up) } else { session.act(|session| session.uncover(side)) };
    let is_readable = cover.select(|cover| matches!(cover, Cover::Open | Cover::Unneeded));
    view! {
        <div class=move || game.tinted("covered", side)>
            <Show when=move || cover.get() == Cover::Withheld>
                <Hint>{move || format!("The {} side keeps its {noun} to itself.", game.name(side))}</Hint>
            </Show>
            <Show when=move || matches!(cover.get(), Cover::Open | Cover::Closed)>
                <Button class="cover" on_press=toggle>
                    <Glyph icon=Icon::Eye />
                    {move || format!("{} {} {noun}", if is_open() { "Hide" } else { "Show" }, game.name(side))}
                </Button>
            </Show>
            {move || children.as_ref().filter(|_| is_readable.get()).map(|children| children())}
        </div>
    }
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
                        {move || as_typed(&game.name(side)).chars().take(3).collect::<String>()}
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
