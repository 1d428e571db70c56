//! The battles that a campaign has had, and putting one of them right.

use super::now::Corrected;
use super::{CampaignContext, HistoryDialog, use_campaign};
use crate::report::campaign::{losses, verdict};
use crate::rules::name::{Name, with_ending};
use crate::rules::side::Side;
use crate::rules::system::campaign::{BattleRecord, Harm, Member};
use crate::rules::words::count;
use crate::session::CampaignEdit;
use crate::ui::context::{Select, latest_some, use_dialogs};
use crate::ui::dialogs::DialogButton;
use crate::ui::route::{Route, Tab};
use crate::ui::widgets::{
    Button, Checkbox, Choice, DoneButton, Hint, KeyedList, LinkButton, Look, Modal, Panel, Show, side_or,
};
use leptos::prelude::*;

#[component]
pub(super) fn BattlesTab() -> impl IntoView {
    let CampaignContext { current, outlook, .. } = use_campaign();
    let battles = current.select(|campaign| campaign.log.len());
    let is_over = outlook.select(|outlook| outlook.is_over());
    view! {
        <div class="stack">
            <Corrected />
            <Show when=move || battles.get() == 0>
                <Hint>"No battle has been fought yet."</Hint>
            </Show>
            <Show when=move || !is_over.get()>
                <DialogButton dialog=HistoryDialog label="Campaign history" />
            </Show>
            <KeyedList each=move || (0..battles.get()).rev() key=|number| *number let:number>
                <BattleCard number />
            </KeyedList>
        </div>
    }
}

fn use_battle(number: usize) -> Option<Memo<BattleRecord>> {
    let current = use_campaign().current;
    latest_some(move || current.read().log.get(number).map(|entry| entry.battle.clone()))
}

#[component]
fn BattleCard(number: usize) -> impl IntoView {
    let CampaignContext { session, id, current, .. } = use_campaign();
    let dialogs = use_dialogs();
    let battle = use_battle(number)?;
    let title = battle.select(move |it| format!("Battle {}: {}", number + 1, current.read().place_name(it.place)));
    let game = session.select(move |session| session.game_for(session.campaign(id)?, number).map(|(game, _)| game));
    let put_right = move || dialogs.open(move || view! { <CorrectionDialog number title /> });
    Some(view! {
        <Panel title>
            <b>{move || verdict(&current.read(), &battle.read())}</b>
            <Hint>{move || Side::ALL.map(|side| losses(&current.read(), &battle.read(), side)).join(" ")}</Hint>
            <div class="row even">
                <Button name=format!("Put battle {} right", number + 1) on_press=put_right label="Put it right" />
                {move || {
                    game.get()
                        .map(|game| view! { <LinkButton to=Route::Game(game, Tab::Battle) label="Open its game" /> })
                }}
            </div>
        </Panel>
    })
}

#[component]
fn CorrectionDialog(number: usize, title: Memo<String>) -> impl IntoView {
    let campaign @ CampaignContext { current, .. } = use_campaign();
    let battle = use_battle(number)?;
    let names = current.select(|campaign| campaign.names().map(String::from));
    let correct = move |change: &dyn Fn(&mut BattleRecord)| {
        campaign.try_change(CampaignEdit::Correction, |campaign| campaign.correct(number, change));
        // What the correction changed is listed at the top of the page.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let rosters = current.with_untracked(|campaign| campaign.rosters_after(number));
    let harm_field = move |side: Side, title: String, member: &Member| {
        let slot = member.slot;
        let name = Name::from(with_ending(&title, ""));
        let harms = StoredValue::new(possible_harms(member, battle.read_untracked().harm(side, slot)));
        view! {
            <Choice
                label=title
                look=Look::Dropdown
                options=move || harms.get_value()
                value=move || battle.read().harm(side, slot)
                on_change=move |harm| correct(&|battle| battle.set_harm(side, slot, name.clone(), harm))
            />
        }
    };
    let army = |side: Side| {
        let roster = &rosters[side];
        let was_there = |it: &&Member| it.is_a_commander() || battle.read_untracked().fought[side].contains(&it.slot);
        let fields = roster.holders().filter(was_there).map(|member| harm_field(side, roster.title(member), member));
        view! {
            <section aria-label=format!("{} losses", names.read_untracked()[side]) hidden=roster.is_unlisted()>
                <h3>{format!("{} losses", names.read_untracked()[side])}</h3>
                <div class="pair">{fields.collect_view()}</div>
            </section>
        }
    };
    let armies = Side::ALL.map(army);
    Some(view! {
        <Modal title=title.get_untracked() class="tall" foot=DoneButton>
            <Hint>
                "Later battles stay as they were fought. The armies and what lies ahead are worked out again, with the same dice."
            </Hint>
            <Choice
                label="Who won"
                options=move || side_or("A draw", &names.read())
                value=move || battle.read().winner
                on_change=move |winner| correct(&|battle| battle.set_winner(winner))
            />
            <Checkbox
                checked=move || battle.read().is_conceded_early
                on_change=move |is_early: bool| correct(
                    &|battle| battle.is_conceded_early = is_early && battle.winner.is_some(),
                )
            >
                "The loser conceded before he had lost a third of his strength"
            </Checkbox>
            {armies}
        </Modal>
    })
}

/// All that a battle could have done to a member, who is given as he was before it.
fn possible_harms(member: &Member, recorded: Option<Harm>) -> Vec<(Option<Harm>, String)> {
    let most = member.strength().map_or(0, |[left, _]| left - 1);
    let most = if let Some(Harm::Worn(points)) = recorded { most.max(points) } else { most };
    let worn = (1..=most).map(|points| (Harm::Worn(points), format!("Lost {}", count(points.into(), "point"))));
    let worst: &[(Harm, &str)] = match member.is_a_commander() {
        true => &[(Harm::Lost, "Hit"), (Harm::Killed, "Killed")],
        false => &[(Harm::Lost, "Lost")],
    };
    let harms = worn.chain(worst.iter().map(|&(harm, name)| (harm, name.into())));
    [(None, "Unharmed".into())].into_iter().chain(harms.map(|(harm, name)| (Some(harm), name))).collect()
}
