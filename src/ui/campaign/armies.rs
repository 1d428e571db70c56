//! A campaign's rosters, and each unit's service record and corrections.

use super::{CampaignContext, use_campaign};
use crate::report::campaign::{condition, muster, service_record};
use crate::rules::army::{Grade, RosterSlot};
use crate::rules::side::Side;
use crate::rules::system::campaign::{Member, Patch, Post, Standing, Succession};
use crate::session::CampaignEdit;
use crate::ui::context::{Select, latest_some, use_dialogs};
use crate::ui::widgets::{
    Button, Checkbox, Choice, DoneButton, Hint, KeyedList, Modal, Panel, Show, Stepper, TextField, labelled,
};
use leptos::prelude::*;

/// The greatest strength that any system gives a unit.
const MOST_STRENGTH: i32 = 99;

#[component]
pub(super) fn ArmiesTab() -> impl IntoView {
    let has_begun = use_campaign().current.select(|campaign| campaign.has_begun());
    let before_any = || view! { <Hint>"The armies are listed here once the first battle has been fought."</Hint> };
    view! {
        <Show when=move || has_begun.get() fallback=before_any>
            {Side::ALL.map(|side| view! { <Army side /> })}
        </Show>
    }
}

#[component]
fn Army(side: Side) -> impl IntoView {
    let campaign @ CampaignContext { current, rosters, .. } = use_campaign();
    // The commander of the whole army comes first, and then each formation under its own.
    let groups = rosters.select(move |rosters| {
        let roster = &rosters[side];
        let slots = |post: Post| roster.holders().filter(move |it| it.post == post).map(|it| it.slot);
        let formations = roster.first_army.formations.iter().enumerate().map(|(index, formation)| {
            (formation.name.to_string(), slots(Post::Commander(Some(index))).chain(slots(Post::Unit(index))).collect())
        });
        [(String::new(), slots(Post::Commander(None)).collect())]
            .into_iter()
            .chain(formations)
            .collect::<Vec<(_, Vec<_>)>>()
    });
    let row = move |slot: RosterSlot| {
        let words = rosters.select(move |rosters| {
            let member = rosters[side].holder(slot)?;
            Some((rosters[side].title(member), condition(&current.read(), member)))
        });
        view! {
            <li>
                <MemberButton side whose=slot>
                    <span class="grow">
                        <b>{move || words.get().map(|words| words.0)}</b>
                        <span class="muted">{move || words.get().map(|words| words.1)}</span>
                    </span>
                </MemberButton>
            </li>
        }
    };
    let group = move |(name, slots): (String, Vec<RosterSlot>)| {
        view! {
            {(!name.is_empty()).then(|| view! { <h3>{name}</h3> })}
            <ul class="members">{slots.into_iter().map(row).collect_view()}</ul>
        }
    };
    view! {
        <Panel title=move || campaign.name(side) colour=move || current.read().colours()[side]>
            <Hint>{move || muster(&rosters.read()[side], current.read().log.len().saturating_sub(1))}</Hint>
            <KeyedList each=move || groups.get() key=Clone::clone children=group />
        </Panel>
    }
}

/// Opens the record of whoever has a slot.
#[component]
pub(super) fn MemberButton(side: Side, whose: RosterSlot, children: Children) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button class="member" on_press=move || dialogs.open(move || view! { <MemberDialog side whose /> })>
            {children()}
        </Button>
    }
}

#[component]
fn MemberDialog(side: Side, whose: RosterSlot) -> impl IntoView {
    let slot = whose;
    let campaign @ CampaignContext { current, rosters, .. } = use_campaign();
    let member = latest_some(move || rosters.read()[side].holder(slot).cloned())?;
    let title = member.select(move |member| rosters.read()[side].title(member));
    let latest = current.select(|campaign| campaign.log.len().saturating_sub(1));
    let amend = move |patch: Patch| _ = campaign.try_change(CampaignEdit::ByHand, |it| it.amend(side, slot, patch));
    let record = move |member: &Member| {
        let lines = service_record(&current.read(), member).into_iter().map(|line| view! { <li>{line}</li> });
        view! {
            {(member.joined != rosters.read()[side].holder(slot).and_then(|it| it.joined))
                .then(|| view! { <h3>{format!("Before it: {}", rosters.read()[side].title(member))}</h3> })}
            <ul class="sentences">{lines.collect_view()}</ul>
        }
    };
    let records = move || rosters.get()[side].all_in(slot).iter().rev().map(record).collect_view();
    let succession = move || {
        let (label, patch) = match &*member.read() {
            it if it.joined == Some(latest.get()) => {
                let standing = Some(Standing::WithArmy);
                (
                    "Keep the one before instead",
                    Patch { succession: Some(Succession::Undone), standing, ..Patch::default() },
                )
            }
            it if it.standing == Standing::Gone || it.is_a_commander() => {
                let label = if it.is_a_commander() { "Give him a successor" } else { "Put a new one in its place" };
                (label, Patch { succession: Some(Succession::Made), ..Patch::default() })
            }
            _ => return None,
        };
        Some(view! { <Button on_press=move || amend(patch.clone()) label /> })
    };
    let rename = move |name: String| {
        if !name.is_empty() {
            amend(Patch { name: Some(name.into()), ..Patch::default() });
        }
    };
    Some(view! {
        <Modal title class="tall" foot=DoneButton>
            <Hint>{move || condition(&current.read(), &member.read())}</Hint>
            <h3>"Service record"</h3>
            {records}
            <h3>"Put it right"</h3>
            <TextField label="Name" value=move || member.read().listed.name.to_string() on_change=rename />
            <Show when=move || !member.read().is_a_commander()>
                <UnitFields member latest amend />
            </Show>
            {succession}
        </Modal>
    })
}

#[component]
fn UnitFields(member: Memo<Member>, latest: Memo<usize>, #[prop(into)] amend: Callback<Patch>) -> impl IntoView {
    let strength = member.select(Member::strength);
    let part = move |index: usize| move || i32::from(strength.get().unwrap_or_default()[index]);
    let set_left =
        move |left: i32| amend.run(Patch { missing: Some((part(1)() - left).max(0) as u8), ..Patch::default() });
    let set_full = move |full: i32| amend.run(Patch { points: Some(full as u8), ..Patch::default() });
    view! {
        <Choice
            label="Where it is"
            options=|| labelled(Standing::ALL)
            value=move || member.read().standing
            on_change=move |standing| {
                amend
                    .run(Patch {
                        standing: Some(standing),
                        ..Patch::default()
                    })
            }
        />
        <Choice
            label="Grade"
            options=|| labelled(Grade::ALL)
            value=move || member.read().listed.grade
            on_change=move |grade| {
                amend
                    .run(Patch {
                        grade: Some(grade),
                        ..Patch::default()
                    })
            }
        />
        <Show when=move || strength.read().is_some()>
            <Stepper label="Strength now" value=part(0) range=1..=MOST_STRENGTH on_change=set_left />
            <Stepper label="Full strength" value=part(1) range=1..=MOST_STRENGTH on_change=set_full />
        </Show>
        <Checkbox
            checked=move || member.read().honours.contains(&latest.get())
            on_change=move |has_it: bool| {
                amend
                    .run(Patch {
                        honour: Some(has_it),
                        ..Patch::default()
                    })
            }
        >
            "It has the honour of the last battle"
        </Checkbox>
    }
}
