//! What surrounds every page: its bar, its footer and any dialog.

use crate::ui::context::{use_dialogs, use_router};
use crate::ui::dialogs::OpenDialog;
use crate::ui::route::Route;
use crate::ui::stages::{Late, Part, WaitingNotice};
use crate::ui::widgets::{Glyph, Icon, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn Screen(
    #[prop(into)] title: Signal<String>,
    #[prop(default = "narrow")] class: &'static str,
    /// Where its Back link leads, if not Home.
    #[prop(optional)]
    back: Option<(Route, &'static str)>,
    /// Beside the title.
    #[prop(optional, into)]
    tools: Option<ViewFnOnce>,
    /// Under the title, and with it as the page scrolls.
    #[prop(optional, into)]
    pinned: Option<ViewFnOnce>,
    #[prop(optional, into)] footer: Option<ViewFnOnce>,
    /// The row of buttons at the very foot, with the main one.
    #[prop(optional, into)]
    bar: Option<ViewFnOnce>,
    children: Children,
) -> impl IntoView {
    let (dialogs, is_home) = (use_dialogs(), use_router().route.get_untracked() == Route::Home);
    Effect::new(move || document().set_title(&if is_home { title.get() } else { title.get() + " · Sandtable" }));

    let is_docked = footer.is_some() || bar.is_some();
    let (back_to, back_name) = back.unwrap_or((Route::Home, "Home"));
    let back = view! {
        <a class="button icon" href=back_to.fragment() aria-label=back_name>
            <Glyph icon=Icon::Back />
        </a>
    };
    view! {
        <div class=format!("screen {class}")>
            <div class="pinned">
                <header>{(!is_home).then_some(back)}<h1>{title}</h1>{tools.map(ViewFnOnce::run)}</header>
                {pinned.map(ViewFnOnce::run)}
                <Late part=Part::StandingNotices />
            </div>
            <main>{children()}</main>
            <footer class:docked=is_docked>
                <Show when=move || dialogs.modals.get() == 0>
                    <Late part=Part::Messages fallback=WaitingNotice />
                </Show>
                {footer.map(ViewFnOnce::run)}
                {bar.map(|bar| view! { <div class="bar">{bar.run()}</div> })}
            </footer>
            <OpenDialog />
        </div>
    }
}
