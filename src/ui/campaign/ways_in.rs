//! The ways to a campaign from other screens: from Home, from a game's set-up and from its result.

use crate::browser::address::HistoryStep;
use crate::report::campaign::headline;
use crate::rules::system::Game;
use crate::save::library::GameId;
use crate::ui::context::{Router, Select, SessionContext, use_game, use_router, use_session};
use crate::ui::route::{CampaignTab, Route};
use crate::ui::widgets::{Button, Glyph, Hint, Icon, ItemRow, KeyedList, LinkButton, Show};
use leptos::prelude::*;

/// Takes a finished game's result into its campaign, and shows that.
pub(super) fn fight_on(session: SessionContext, router: Router, game: GameId) {
    if let Some(id) = session.act(|session| session.fight_on(game)) {
        router.show(Route::Campaign(id, CampaignTab::Now), HistoryStep::Add);
    }
}

#[component]
pub(crate) fn FightOn() -> impl IntoView {
    let session = use_session();
    let router = use_router();
    let game = use_game();
    let is_over = game.current.select(Game::is_over);
    let about = session.select(|session| match session.saved().and_then(|saved| session.campaign_of(saved)) {
        Some((campaign, number)) => format!("This is battle {} of “{}”.", number + 1, campaign.name),
        None => "Starts a campaign, in which these same units fight again.".into(),
    });
    view! {
        <Show when=move || game.can_play && is_over.get()>
            <div class="fight-on">
                <Button class="primary" on_press=move || fight_on(session, router, game.id) label="Fight on" />
                <Hint>{about}</Hint>
            </div>
        </Show>
    }
}

#[component]
pub(crate) fn CampaignNotice() -> impl IntoView {
    let game = use_game();
    let attacker = game.current.select(|game| game.campaign_battle()?.attacker);
    let battle = use_session().select(|session| {
        let (campaign, number) = session.campaign_of(session.saved()?)?;
        Some((campaign.id, format!("Battle {} of {}", number + 1, campaign.name)))
    });
    let row = move |(id, name): (_, String)| {
        let detail =
            move || attacker.get().map(|side| format!("The {} army attacks.", game.name(side))).unwrap_or_default();
        view! {
            <ItemRow name detail>
                <LinkButton to=Route::Campaign(id, CampaignTab::Now) label="The campaign" />
            </ItemRow>
        }
    };
    move || battle.get().map(row)
}

/// On Home: the campaigns that are still going on.
#[component]
pub(crate) fn OwnCampaigns() -> impl IntoView {
    view! { <CampaignLinks is_on_home=true /> }
}

#[component]
pub(super) fn CampaignLinks(#[prop(optional)] is_on_home: bool) -> impl IntoView {
    let campaigns = use_session().select(move |session| {
        let all = session.settings().belongings.campaigns().map(|it| (it, it.outlook(&it.rosters())));
        let shown = all.filter(|(_, outlook)| !(is_on_home && outlook.is_over()));
        shown.map(|(it, outlook)| (it.id, it.name.to_string(), headline(it, outlook))).collect::<Vec<_>>()
    });
    let link = |(id, name, headline): (_, String, String)| {
        view! {
            <a class="card resume" href=Route::Campaign(id, CampaignTab::Now).fragment()>
                <Glyph icon=Icon::Flag />
                <span class="grow">
                    <span class="eyebrow">"Campaign"</span>
                    <b>{name}</b>
                    <span class="muted">{headline}</span>
                </span>
                <Glyph icon=Icon::Forward />
            </a>
        }
    };
    view! { <KeyedList each=move || campaigns.get().into_iter().rev() key=Clone::clone children=link /> }
}
