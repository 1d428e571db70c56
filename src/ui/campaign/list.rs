//! The page of all campaigns: the player's own, and those that come with the app.

use super::ways_in::CampaignLinks;
use crate::browser::address::HistoryStep;
use crate::map::campaign_map;
use crate::rules::saving::BelongingId;
use crate::session::{CampaignCard, Opponent, SHIPPED_CAMPAIGNS, Session};
use crate::ui::context::{use_router, use_session};
use crate::ui::dialogs::WaysIn;
use crate::ui::pages::Screen;
use crate::ui::route::{CampaignTab, Route};
use crate::ui::widgets::{Button, Hint, MainButton, UnreadableRecords};
use leptos::prelude::*;

#[component]
pub(crate) fn CampaignsPage() -> impl IntoView {
    let session = use_session();
    let router = use_router();
    let open = move |id: Option<BelongingId>, tab| {
        id.into_iter().for_each(|id| router.show(Route::Campaign(id, tab), HistoryStep::Add));
    };
    let card = move |card: CampaignCard| {
        let campaign = session.with_untracked(|session| session.shipped_campaign(card))?;
        let begin = move |opponent| open(session.act(|it| it.begin_shipped_campaign(card, opponent)), CampaignTab::Now);
        let map = campaign_map(&campaign, campaign.outlook(&campaign.rosters())).svg();
        let name = campaign.name.to_string();
        Some(view! {
            <section class="card">
                <h2>{name.clone()}</h2>
                <div class="sheet" aria-hidden="true" inner_html=map></div>
                <span class="period">{format!("{} · A {}", campaign.options.title(), campaign.shape)}</span>
                <Hint>{card.blurb}</Hint>
                <div class="row even">
                    <Button
                        class="primary"
                        name=format!("Begin {name}")
                        on_press=move || begin(Opponent::Usual)
                        label="Begin"
                    />
                    <Button
                        name=format!("Play {name} solo")
                        on_press=move || begin(Opponent::General)
                        label="Play solo"
                    />
                </div>
            </section>
        })
    };
    let make_one = move || open(session.act(Session::new_campaign), CampaignTab::SetUp);
    view! {
        <Screen title="Campaigns" bar=move || view! { <MainButton label="New campaign" on_press=make_one /> }>
            <UnreadableRecords />
            <CampaignLinks />
            <Hint>
                "In a campaign the same two armies fight several battles, and carry their losses and honours from one to the next. "
                "Begin one of these, make your own, or tap Fight on after any battle."
            </Hint>
            <div class="halves">{SHIPPED_CAMPAIGNS.map(card)}</div>
            <WaysIn />
        </Screen>
    }
}
