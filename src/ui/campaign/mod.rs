//! A campaign's screens.

mod armies;
mod battles;
mod list;
mod now;
mod place;
mod set_up;
mod ways_in;

pub(crate) use list::CampaignsPage;
pub(crate) use ways_in::{CampaignNotice, CarriedOver, FightOn, OwnCampaigns};

use crate::report::Report;
use crate::rules::error::CommandResult;
use crate::rules::saving::BelongingId;
use crate::rules::side::{Side, Sides};
use crate::rules::system::campaign::{Campaign, Outlook, Roster};
use crate::save::library::GameId;
use crate::session::{CampaignEdit, Reply, Session};
use crate::ui::context::{Select, SessionContext, latest_some, memo, use_dialogs, use_router, use_session};
use crate::ui::dialogs::{DicePrompt, belonging_dialog};
use crate::ui::pages::Screen;
use crate::ui::report::ReportModal;
use crate::ui::route::{CampaignTab, Route, Tab};
use crate::ui::widgets::{Icon, IconButton, MainButton, Tool};
use leptos::prelude::*;

/// The campaign on the screen.
#[derive(Clone, Copy)]
struct CampaignContext {
    session: SessionContext,
    id: BelongingId,
    current: Memo<Campaign>,
    rosters: Memo<Sides<Roster>>,
    outlook: Memo<Outlook>,
}

fn use_campaign() -> CampaignContext {
    expect_context()
}

impl CampaignContext {
    fn try_change(self, edit: CampaignEdit, change: impl FnOnce(&mut Campaign) -> CommandResult) -> bool {
        self.session.act(|session| session.change_campaign(self.id, edit, change))
    }

    /// For a change of its set-up that nothing forbids.
    fn set(self, change: impl FnOnce(&mut Campaign)) {
        self.try_change(CampaignEdit::SetUp, |campaign| {
            change(campaign);
            Ok(())
        });
    }

    fn name(self, side: Side) -> String {
        self.current.read().names()[side].into()
    }

    fn route(self, tab: CampaignTab) -> Route {
        Route::Campaign(self.id, tab)
    }
}

#[component]
pub(crate) fn CampaignPage(id: BelongingId, tab: CampaignTab) -> impl IntoView {
    let session = use_session();
    let dialogs = use_dialogs();
    let router = use_router();
    let current = latest_some(move || session.with(|session| session.campaign(id).cloned()))?;
    let rosters = current.select(Campaign::rosters);
    let outlook = current.select(move |campaign| campaign.outlook(&rosters.read()));
    let campaign = CampaignContext { session, id, current, rosters, outlook };
    provide_context(campaign);
    let is_here = session.select(move |session| session.campaign(id).is_some());
    Effect::new(move || {
        if !is_here.get() {
            router.replace(Route::Campaigns);
        }
    });

    let body: fn() -> AnyView = match tab {
        CampaignTab::Now => || now::NowTab().into_any(),
        CampaignTab::Armies => || armies::ArmiesTab().into_any(),
        CampaignTab::Battles => || battles::BattlesTab().into_any(),
        CampaignTab::SetUp => || set_up::SetUpTab().into_any(),
        CampaignTab::Options(place) => return Some(view! { <set_up::OptionsPage place /> }.into_any()),
    };
    let link = move |(to, name): (CampaignTab, &'static str)| {
        view! {
            <a href=campaign.route(to).fragment() aria-current=(to == tab).then_some("page")>
                {name}
            </a>
        }
    };
    let tabs = [
        (CampaignTab::Now, "Now"),
        (CampaignTab::Armies, "Armies"),
        (CampaignTab::Battles, "Battles"),
        (CampaignTab::SetUp, "Set-up"),
    ];
    let pinned = move || view! { <nav aria-label="Campaign">{tabs.map(link)}</nav> };
    let manage = move || dialogs.open(belonging_dialog(id));
    let tools = move || view! { <IconButton icon=Icon::Share name="Share or manage" on_press=manage /> };
    let title = current.select(|campaign| campaign.name.to_string());
    Some(
        view! {
            <Screen title class="campaign" tools pinned bar=CampaignBar>
                {body()}
                <CampaignPrompt />
            </Screen>
        }
        .into_any(),
    )
}

/// What the main button does.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Settle,
    Roll,
    Resume(GameId),
    TakeResult(GameId),
    History,
}

#[component]
fn CampaignBar() -> impl IntoView {
    let CampaignContext { session, id, current, outlook, .. } = use_campaign();
    let router = use_router();
    let dialogs = use_dialogs();
    let steps = session.select(move |session| session.campaign_steps(id));
    let game = session.select(move |session| {
        let campaign = session.campaign(id)?;
        session.game_for(campaign, campaign.log.len()).map(|(game, summary)| (game, summary.finished))
    });
    let next = memo(move |_| match (outlook.get(), game.get()) {
        (Outlook::Unsettled, _) => NextStep::Settle,
        (Outlook::Over { .. }, _) => NextStep::History,
        (Outlook::Battle { .. }, Some((game, true))) => NextStep::TakeResult(game),
        (Outlook::Battle { .. }, Some((game, false))) => NextStep::Resume(game),
        (Outlook::Battle { .. }, None) => NextStep::Roll,
    });
    let label = move || match next.get() {
        NextStep::Settle => "Roll for the armies",
        NextStep::Roll if !current.read().has_begun() => "Roll the first battle",
        NextStep::Roll => "Roll the next battle",
        NextStep::Resume(_) => "Resume the battle",
        NextStep::TakeResult(_) => "Take the battle’s result",
        NextStep::History => "Campaign history",
    };
    let take = move || match next.get_untracked() {
        NextStep::Settle => session.act(|session| session.settle_campaign(id)),
        NextStep::Roll => router.enter_new(|session| session.roll_next_battle(id)),
        NextStep::Resume(game) => router.go(Route::Game(game, Tab::Battle)),
        NextStep::TakeResult(game) => ways_in::fight_on(session, router, game),
        NextStep::History => dialogs.open(HistoryDialog),
    };
    let undo = move || session.act(|session| session.undo_in_campaign(id));
    let redo = move || session.act(|session| session.redo_in_campaign(id));
    view! {
        <Tool icon=Icon::Undo label="Undo" disabled=move || !steps.get()[0] on_press=undo />
        <Tool icon=Icon::Redo label="Redo" disabled=move || !steps.get()[1] on_press=redo />
        <MainButton label=move || label().to_string() on_press=take />
    }
}

#[component]
fn HistoryDialog() -> impl IntoView {
    let report = use_campaign().current.with_untracked(Report::of_campaign);
    view! { <ReportModal title="Campaign history" report /> }
}

/// Asks for the rolls between battles, of a player who rolls his own dice.
#[component]
fn CampaignPrompt() -> impl IntoView {
    let CampaignContext { session, id, current, .. } = use_campaign();
    let is_asking = session.select(move |session| session.campaign_prompt(id).is_some());
    let names = current.select(|campaign| campaign.names().map(String::from));
    let asking = move || {
        let prompt = latest_some(move || session.with(|session| session.campaign_prompt(id)))?;
        let reply = move |reply: Reply| session.act(|session| session.reply_for_campaign(id, Some(reply)));
        let cancel = move || session.act(Session::cancel_campaign_roll);
        Some(view! { <DicePrompt prompt names on_reply=reply on_cancel=cancel /> })
    };
    move || is_asking.get().then(|| untrack(asking))
}
