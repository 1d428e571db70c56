//! Picking an army of the player's own for a side.

use crate::rules::army::ArmyList;
use crate::rules::name::Name;
use crate::rules::saving::BelongingId;
use crate::rules::side::Side;
use crate::rules::system::Belonging;
use crate::rules::words::count;
use crate::ui::context::{GameContext, Select, use_options, use_session};
use crate::ui::route::Route;
use crate::ui::systems::screens_of;
use crate::ui::widgets::{ActionRow, Button, Choice, ItemRow, LinkButton, Look, Panel, Show};
use itertools::Itertools;
use leptos::prelude::*;

#[component]
pub(crate) fn ArmyPicks() -> impl IntoView {
    let campaign = use_options().current.with_untracked(|options| options.shared().picks().campaign);
    if campaign.is_some_and(|battle| battle.key.number > 0) {
        let detail = "The campaign supplies both armies. Change a unit there, under Armies.";
        return view! { <ItemRow name="Armies" detail /> }.into_any();
    }
    view! {
        <Panel title="Armies">
            <div class="pair">{Side::ALL.map(|side| view! { <ArmyPick side /> })}</div>
            {Side::ALL.map(|side| view! { <ArmyFromElsewhere side /> })}
            {Side::ALL.map(|side| view! { <ArmyChangedSince side /> })}
            <ItemRow name="" detail=screens_of(use_options().system).about_own_armies>
                <LinkButton to=Route::Armies label="My armies" />
            </ItemRow>
        </Panel>
    }
    .into_any()
}

#[component]
fn ArmyPick(side: Side) -> impl IntoView {
    let (session, options) = (use_session(), use_options());
    let label = |army: &ArmyList| (Some(army.id), format!("{} ({})", army.name, count(army.units().count(), "unit")));
    let picked = options.current.select(move |it| it.shared().picks().armies[side].as_ref().map(label));
    let armies = session.select(move |session| {
        let own = session.settings().belongings.armies().map(label);
        [(None, "The usual".into())].into_iter().chain(own).chain(picked.get()).unique_by(|it| it.0).collect::<Vec<_>>()
    });
    let names = options.side_names();
    view! {
        <Choice
            label=move || format!("{} army", names.read()[side])
            look=Look::Dropdown
            options=move || armies.get()
            value=move || picked.get().and_then(|(id, _)| id)
            on_change=move |id| session.act(|session| session.pick_army(options.scope, side, id))
        />
    }
}

/// The picker shows an army as the player now has it. This says so when a game still fields an older version.
#[component]
fn ArmyChangedSince(side: Side) -> impl IntoView {
    let (session, options, game) = (use_session(), use_options(), use_context::<GameContext>()?);
    let changed = game.current.select(move |current| {
        let fielded = current.scenario()?.options().picks().armies[side].as_ref()?;
        let now = options.current.read().shared().picks().armies[side].clone()?;
        (now != *fielded).then_some((now.id, now.name))
    });
    let row = move |(id, name): (BelongingId, Name)| {
        let detail = format!("You have edited “{name}” since this battle was rolled. It fields the army as it was.");
        let name = StoredValue::new(format!("Field it as edited: {name}"));
        let field = move || session.act(|session| session.pick_army(options.scope, side, Some(id)));
        view! {
            <ItemRow name="" detail>
                <Show when=move || game.is_untouched.get()>
                    <Button name=name.get_value() on_press=field label="Field it as edited" />
                </Show>
            </ItemRow>
        }
    };
    Some(move || changed.get().map(row))
}

/// An army that came with a game or a set of options can be made the player's own.
#[component]
fn ArmyFromElsewhere(side: Side) -> impl IntoView {
    let (session, options) = (use_session(), use_options());
    let army = options.current.select(move |options| {
        let is_own = |army: &ArmyList| session.with(|session| session.settings().belongings.get(army.id).is_some());
        let picks = options.shared().picks();
        picks.armies[side].clone().filter(|army| !is_own(army) && picks.campaign.is_none())
    });
    let offer = move |army: ArmyList| {
        let (name, detail) =
            (format!("Add {} to my armies", army.name), format!("“{}” is not among yours.", army.name));
        let keep = move || _ = session.act(|session| session.receive(Belonging::Army(army.clone())));
        view! { <ActionRow detail label="Add it" name on_press=keep /> }
    };
    move || army.get().map(offer)
}
