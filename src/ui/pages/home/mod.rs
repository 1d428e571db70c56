//! Home: what the app is, the game to resume, one tap to roll each system, and the saved games.

mod makers;
mod saved_games;

pub(crate) use saved_games::{GamePicture, provide_game_search};

use super::screen::Screen;
use crate::home_pictures::HomePicture;
use crate::rules::geometry::Ruler;
use crate::rules::system::System;
use crate::save::library::GameId;
use crate::session::Opponent;
use crate::session::{Scope, Session};
use crate::ui::context::{use_router, use_session};
use crate::ui::route::{Route, Tab};
use crate::ui::stages::{Late, Part, Tap, use_stages};
use crate::ui::systems::own_page_of;
use crate::ui::widgets::{Button, Glyph, Hint, Icon, IconButton, InstallAdvice, LinkButton, Show};
use leptos::prelude::*;
use saved_games::SavedGames;

#[component]
pub(crate) fn HomePage() -> impl IntoView {
    let router = use_router();
    let open_settings = move || router.go(Route::Settings);
    let tools = move || view! { <IconButton icon=Icon::Settings name="Settings" on_press=open_settings /> };
    view! {
        <Screen title="Sandtable" class="home" tools>
            <p class="motto">"Battles for miniature wargames, rolled up in one tap and fought by your own rules."</p>
            <Late part=Part::UnreadableRecords />
            <Resume />
            <Late part=Part::OwnCampaigns />
            <InstallAdvice />
            <div class="systems">{System::BUILT_IN.map(|system| view! { <SystemCard system /> })}</div>
            <makers::MakersOnHome />
            {System::BUILT_IN.map(|system| view! { <ExampleCard system /> })}
            <div class="row even">
                <LinkButton to=Route::Campaigns label="Campaigns" />
                <LinkButton to=Route::Armies label="My armies" />
                <LinkButton to=Route::Tables label="My tables" />
            </div>
            <SavedGames />
            <Hint>
                "An unofficial aid, tied to none of the authors. Each system’s rules page credits its post. "
                "Games stay on this device." <Late part=Part::OfflineStatus />
            </Hint>
        </Screen>
    }
}

#[component]
fn Resume() -> impl IntoView {
    let unfinished = use_session().select(|session| {
        session.games().iter().find_map(|game| {
            let summary = game.summary.as_ref().ok().filter(|summary| !summary.finished)?;
            Some((game.id, summary.name.clone(), summary.status.clone()))
        })
    });
    let link = move |(id, name, status): (GameId, String, String)| {
        view! {
            <a class="card resume" href=Route::Game(id, Tab::Battle).fragment()>
                <Late part=Part::GamePicture(id) fallback=BlankPicture />
                <span class="grow">
                    <span class="eyebrow">"Resume"</span>
                    <b>{name}</b>
                    <span class="muted">{status}</span>
                </span>
                <Glyph icon=Icon::Forward />
            </a>
        }
    };
    move || unfinished.get().map(link)
}

#[component]
fn SystemCard(system: System) -> impl IntoView {
    let (router, profile) = (use_router(), system.profile());
    let knows_settings = use_session().with_untracked(Session::knows_settings);
    let usual_table = move || knows_settings.then(|| format!(" · {}", Ruler::new(profile.table, None).table()));
    let pages = [(Route::Options(system), "Options"), (Route::Rules(system), "Rules")];
    let link = move |(route, name): (Route, &'static str)| {
        view! {
            <a class="button quiet" href=route.fragment() aria-label=format!("{system} {name}")>
                {name}
            </a>
        }
    };
    view! {
        <section class="card system">
            <Picture of=HomePicture::System(system) />
            <div class="about">
                <h2>{profile.name}</h2>
                <span class="period">{profile.period}<Late part=Part::TableSize(system) fallback=usual_table /></span>
                <Hint>{profile.blurb}</Hint>
            </div>
            <div class="row">
                <Button
                    class="primary"
                    name=format!("Roll {system}")
                    on_press=move || router.roll(Scope::System(system))
                >
                    <Glyph icon=Icon::Dice />
                    "Roll"
                </Button>
                <PlaySolo scope=Scope::System(system) name=system.to_string() />
                {pages.into_iter().chain(own_page_of(system)).map(link).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn ExampleCard(system: System) -> impl IntoView {
    let stages = use_stages();
    let example = system.profile().example.as_ref()?;
    let fight = move |opponent| stages.perform(Tap::RollExample(system, opponent));
    Some(view! {
        <section class="card system example">
            <Picture of=HomePicture::Example(system) />
            <div class="about">
                <h2>{example.name}</h2>
                <span class="period">{format!("{} · An example for the {system}", example.occasion)}</span>
                <Hint>{example.blurb}</Hint>
            </div>
            <div class="row">
                <Button
                    class="primary"
                    name=format!("Fight {}", example.name)
                    on_press=move || fight(Opponent::Usual)
                    label="Fight it"
                />
                <Button
                    class="solo"
                    name=format!("Play {} solo", example.name)
                    on_press=move || fight(Opponent::General)
                    label="Play solo"
                />
            </div>
        </section>
    })
}

/// A small map that was drawn when the app was built. It is fetched late, so that a first battle does not wait for it.
#[component]
pub(crate) fn Picture(of: HomePicture) -> impl IntoView {
    let stages = use_stages();
    view! {
        <div class="thumbnail">
            <Show when=move || stages.has_second()>
                <img loading="lazy" src=of.path() alt="" />
            </Show>
        </div>
    }
}

#[component]
fn BlankPicture() -> impl IntoView {
    view! { <div class="thumbnail"></div> }
}

/// Rolls a battle against the enemy general.
#[component]
pub(crate) fn PlaySolo(scope: Scope, name: String) -> impl IntoView {
    let stages = use_stages();
    view! {
        <Button
            class="solo"
            name=format!("Play {name} solo")
            on_press=move || stages.perform(Tap::RollSolo(scope))
            label="Play solo"
        />
    }
}
