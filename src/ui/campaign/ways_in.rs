//! The ways to a campaign from other screens: from Home, from a game's set-up and from its result.

use crate::browser::address::HistoryStep;
use crate::report::campaign::carried_into;
use crate::report::campaign::headline;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::library::GameId;
use crate::ui::context::{Router, Select, SessionContext, use_game, use_router, use_session};
use crate::ui::route::{CampaignTab, Route};
use crate::ui::widgets::Panel;
use crate::ui::widgets::{Button, Glyph, Hint, Icon, ItemRow, KeyedList, LinkButton, Show};
use leptos::prelude::*;

/// The Campaigns page has the rest.
const MOST_ON_HOME: usize = 3;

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
    let about = session.select(|session| {
        let saved = session.saved()?;
        Some(match session.campaign_of(saved) {
            Some((campaign, number)) if number < campaign.log.len() && !campaign.has_recorded(number, saved.game()) => {
                format!("Battle {} of “{}” has another result. This one takes its place.", number + 1, campaign.name)
            }
            Some((campaign, number)) => format!("This is battle {} of “{}”.", number + 1, campaign.name),
            None if is_a_series(saved.game()) => {
                "Starts a campaign with the armies of the last battle, as it left them.".into()
            }
            None => "Starts a campaign, in which these same units fight again.".into(),
        })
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

/// Whether its battles were fought one after another on one table, each by armies of its own.
fn is_a_series(game: &Game) -> bool {
    game.scenario().is_some_and(|scenario| scenario.begun().len() > game.system().profile().maps.len())
}

/// On a campaign battle's Forces tab.
#[component]
pub(crate) fn CarriedOver() -> impl IntoView {
    let game = use_game();
    let carried = use_session().with_untracked(|session| {
        let (campaign, number) = session.campaign_of(session.saved()?)?;
        Some(campaign.rosters_after(number).map(|roster| carried_into(campaign, &roster)))
    })?;
    let army = |side: Side| {
        let rows = carried[side].iter().cloned().map(|(name, detail)| view! { <ItemRow name detail /> }).collect_view();
        let title = move || format!("{} units, from earlier battles", game.name(side));
        (!carried[side].is_empty()).then(|| view! { <Panel title>{rows}</Panel> })
    };
    Some(Side::ALL.map(army))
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

/// On Home: the latest campaigns that are still going on.
#[component]
pub(crate) fn OwnCampaigns() -> impl IntoView {
    view! { <CampaignLinks is_on_home=true /> }
}

#[component]
pub(super) fn CampaignLinks(#[prop(optional)] is_on_home: bool) -> impl IntoView {
    let campaigns = use_session().select(move |session| {
        let all = session.settings().belongings.campaigns().map(|it| (it, it.outlook(&it.rosters())));
        let shown = all.filter(|(_, outlook)| !(is_on_home && outlook.is_over()));
        let rows: Vec<_> = shown.map(|(it, outlook)| (it.id, it.name.to_string(), headline(it, outlook))).collect();
        rows.into_iter().rev().take(if is_on_home { MOST_ON_HOME } else { usize::MAX }).collect::<Vec<_>>()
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
    view! { <KeyedList each=move || campaigns.get() key=Clone::clone children=link /> }
}
