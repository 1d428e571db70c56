//! The battle makers on Home: the player's own, and then those that come with the app.

use crate::session::{MAKERS_ON_HOME, MakerCard, Session};
use crate::ui::context::{use_router, use_session};
use crate::ui::route::Route;
use crate::ui::stages::{Late, Part};
use crate::ui::systems::MakerRow;
use crate::ui::widgets::Button;
use leptos::prelude::*;

#[component]
pub(super) fn MakersOnHome() -> impl IntoView {
    let router = use_router();
    let may_have_own = !use_session().with_untracked(Session::knows_settings);
    let own_to_come = move || {
        may_have_own.then(|| view! { <li class="muted downloading">"Any makers of your own are on their way."</li> })
    };
    let shipped = |MakerCard { id, name, blurb }| {
        view! { <MakerRow id name about=blurb /> }
    };
    view! {
        <section class="card makers">
            <div class="line">
                <h2 class="grow">"Battle makers"</h2>
                <Button on_press=move || router.go(Route::NewMaker) label="New battle maker" />
            </div>
            <ul class="saved-games">
                <Late part=Part::OwnMakers fallback=own_to_come />
                {MAKERS_ON_HOME.map(shipped)}
            </ul>
        </section>
    }
}
