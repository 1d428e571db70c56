//! How a campaign stands: its map, what lies ahead, and what the last battle has changed.

use super::armies::MemberButton;
use super::{CampaignContext, use_campaign};
use crate::map::campaign_map;
use crate::report::campaign::{
    UnitNews, differences, headline, how_it_is_won, march, muster, news_after, prospect, verdict,
};
use crate::rules::side::Side;
use crate::rules::system::campaign::Outlook;
use crate::rules::words::some_of;
use crate::ui::context::{Select, memo, use_router};
use crate::ui::route::CampaignTab;
use crate::ui::widgets::{ActionRow, Hint, ItemRow, KeyedList, LinkButton, Panel, Show};
use leptos::prelude::*;

#[component]
pub(super) fn NowTab() -> impl IntoView {
    let campaign @ CampaignContext { current, outlook, .. } = use_campaign();
    let map = current.select(move |campaign| campaign_map(campaign, outlook.get()).svg());
    let has_begun = current.select(|campaign| campaign.has_begun());
    let last_battle = current.select(|campaign| {
        let last = campaign.log.last()?;
        let marches = last.marches.iter().map(|&it| march(campaign, it)).collect::<Vec<_>>().join(" ");
        Some(format!("{}: {}. {marches}", campaign.place_name(last.battle.place), verdict(campaign, &last.battle)))
    });
    let before_any = move || {
        view! {
            <Hint>{move || how_it_is_won(current.read().shape)}</Hint>
            <ItemRow name="" detail="The first battle raises both armies, and they then fight the whole campaign.">
                <LinkButton to=campaign.route(CampaignTab::Options(None)) label="Pick the armies" />
            </ItemRow>
        }
    };
    view! {
        <div class="ahead">
            <div class="sheet" inner_html=map></div>
            <div role="status">
                <h2>{move || headline(&current.read(), outlook.get())}</h2>
                <Hint>{move || prospect(&current.read(), outlook.get())}</Hint>
                <Hint>{last_battle}</Hint>
            </div>
            <BattleInPlay />
        </div>
        <div class="stack">
            <Corrected />
            <Show when=move || has_begun.get() fallback=before_any>
                <div class="pair">{Side::ALL.map(|side| view! { <Muster side /> })}</div>
                {Side::ALL.map(|side| view! { <Changes side /> })}
            </Show>
        </div>
    }
}

/// A game that is already rolled stays as it is, whatever has since changed in the campaign.
#[component]
fn BattleInPlay() -> impl IntoView {
    let CampaignContext { session, id, outlook, .. } = use_campaign();
    let router = use_router();
    let game = session.select(move |session| {
        let campaign = session.campaign(id)?;
        let (_, game) = session.game_for(campaign, campaign.log.len()).filter(|(_, game)| !game.finished)?;
        Some(format!("{}: {}.", game.name, game.status))
    });
    let row = move |game: String| {
        let detail = format!("{game} It keeps the armies that it was rolled with.");
        let roll = move || router.enter_new(|session| session.roll_next_battle(id));
        view! { <ActionRow detail label="Roll it afresh" on_press=roll /> }
    };
    move || game.get().filter(|_| matches!(outlook.get(), Outlook::Battle { .. })).map(row)
}

/// What has followed from the corrections that were just made.
#[component]
pub(super) fn Corrected() -> impl IntoView {
    let CampaignContext { session, id, outlook, .. } = use_campaign();
    let changes =
        session.select(move |session| Some(differences(session.before_corrections(id)?, session.campaign(id)?)));
    let panel = |mut changes: Vec<String>| {
        changes.extend(changes.is_empty().then(|| "The armies and the next battle are as they were.".into()));
        view! {
            <Panel title="What the correction changed">
                <ul class="sentences">
                    {changes.into_iter().map(|change| view! { <li>{change}</li> }).collect_view()}
                </ul>
            </Panel>
        }
    };
    move || changes.get().filter(|_| outlook.get() != Outlook::Unsettled).map(panel)
}

#[component]
fn Muster(side: Side) -> impl IntoView {
    let campaign @ CampaignContext { current, rosters, .. } = use_campaign();
    view! {
        <p class=move || format!("muster {}", current.read().colours()[side])>
            <b>{move || campaign.name(side)}</b>
            {move || muster(&rosters.read()[side], current.read().log.len().saturating_sub(1))}
        </p>
    }
}

#[component]
fn Changes(side: Side) -> impl IntoView {
    let campaign @ CampaignContext { session, current, rosters, outlook, .. } = use_campaign();
    let news = current.select(move |it| news_after(it, &rosters.read()[side], it.log.len().saturating_sub(1)));
    let remark = memo(move |_| {
        let campaign = current.read();
        let roster = &rosters.read()[side];
        let left_out = match outlook.get() {
            Outlook::Battle { place, .. } => {
                session.with(|it| campaign.left_in_camp(roster, side, place, &it.settings().belongings))
            }
            _ => Vec::new(),
        };
        let names =
            left_out.into_iter().filter_map(|slot| Some(roster.title(roster.holder(slot)?))).collect::<Vec<_>>();
        let camp = format!("Left in camp, since your collection has no figures for them: {}.", some_of(&names, 8));
        let is_uncounted = !roster.is_unlisted() && campaign.log.last().is_some_and(|it| it.battle.is_uncounted[side]);
        let uncounted = "The game did not count all of this side’s losses. Mark them under Battles.";
        is_uncounted
            .then(|| uncounted.to_string())
            .into_iter()
            .chain((!names.is_empty()).then_some(camp))
            .collect::<Vec<_>>()
            .join(" ")
    });
    let line = move |(_, UnitNews { slot, mark, title, words })| {
        view! {
            <li>
                <MemberButton side whose=slot>
                    <span class="mark" aria-hidden="true">
                        {mark}
                    </span>
                    <span class="grow">
                        <b>{title}</b>
                        ": "
                        {words}
                    </span>
                </MemberButton>
            </li>
        }
    };
    let key = |(index, line): &(usize, UnitNews)| (*index, line.slot, line.title.clone(), line.words.clone());
    view! {
        <Show when=move || !news.read().is_empty() || !remark.read().is_empty()>
            <Panel title=move || format!("{} army", campaign.name(side)) colour=move || current.read().colours()[side]>
                <Hint>{remark}</Hint>
                <ul class="members">
                    <KeyedList each=move || news.get().into_iter().enumerate() key children=line />
                </ul>
            </Panel>
        </Show>
    }
}
