//! Setting a campaign up: its sides, its rules, its map and the rolls between its battles.

use super::place::{PlaceDialog, RulesetChoice};
use super::{CampaignContext, use_campaign};
use crate::browser::address::HistoryStep;
use crate::report::campaign::how_it_is_won;
use crate::rules::rulebook::Source;
use crate::rules::side::Side;
use crate::rules::system::campaign::{Campaign, MAX_BATTLES, MAX_PLACES, PlaceKind, Shape, StandIn, StandIns};
use crate::rules::words::{capital, joined};
use crate::session::{CampaignEdit, Scope};
use crate::ui::context::{Binding, Select, bind, provide_options, use_dialogs, use_router};
use crate::ui::dialogs::{CollectionDialog, DialogButton, SidesAndTableDialog};
use crate::ui::pages::Screen;
use crate::ui::route::{CampaignTab, Route};
use crate::ui::systems::{ArmyPicks, TablePicks, screens_of};
use crate::ui::widgets::{
    ActionRow, BoundChoice, BoundName, Button, Choice, Hint, KeyedList, LinkButton, Look, MainButton, Panel, Show,
    Stepper, TextField, labelled, side_or,
};
use leptos::prelude::*;

#[component]
pub(super) fn SetUpTab() -> impl IntoView {
    let campaign @ CampaignContext { session, id, current, .. } = use_campaign();
    let router = use_router();
    let names = current.select(|campaign| campaign.names().map(String::from));
    let sides = current.select(|campaign| campaign.options.shared().sides_and_table().clone());
    let sides =
        bind(move || sides.get(), move |to| session.act(|it| it.set_sides_and_table(Scope::Campaign(id, None), to)));
    let side_name =
        move |side: Side, label| view! { <BoundName label to=sides.field(move |it| &mut it.names[side]) /> };
    let rename =
        move |name: String| campaign.set(|it| it.name = if name.is_empty() { it.name.clone() } else { name.into() });
    let start_afresh = move || {
        let copy = session.act(|session| session.start_campaign_afresh(id));
        copy.into_iter().for_each(|copy| router.show(Route::Campaign(copy, CampaignTab::Now), HistoryStep::Add));
    };
    view! {
        <div class="stack">
            <Panel title="The war">
                <TextField
                    label="Name of the campaign"
                    value=move || current.read().name.to_string()
                    on_change=rename
                />
                <div class="pair">
                    {side_name(Side::South, "Name of the south side")}
                    {side_name(Side::North, "Name of the north side")}
                </div>
                <BoundChoice
                    label="Left to the app"
                    options=move || side_or("Neither side", &names.read())
                    to=sides.field(|it| &mut it.solo)
                />
                <RulesetChoice place=None />
                <LinkButton to=campaign.route(CampaignTab::Options(None)) label="Armies, table and house rules" />
            </Panel>
            <Places />
        </div>
        <div class="stack">
            <BetweenBattles />
            <Show when=move || current.read().has_begun()>
                <ActionRow
                    detail="Makes a copy with no battle fought, to play again or to share."
                    label="Start afresh"
                    on_press=start_afresh
                />
            </Show>
        </div>
    }
}

#[component]
fn Places() -> impl IntoView {
    let campaign @ CampaignContext { current, .. } = use_campaign();
    let dialogs = use_dialogs();
    let is_open = current.select(|campaign| !campaign.has_begun());
    let is_a_ladder = current.select(|campaign| campaign.shape == Shape::Ladder);
    let places = current.select(|campaign| campaign.places.len());
    let row = move |index: usize| {
        view! {
            <li>
                <Button class="member" on_press=move || dialogs.open(move || view! { <PlaceDialog index /> })>
                    <span class="grow">
                        <b>{move || current.read().place_name(index).to_string()}</b>
                        <span class="muted">{move || about_place(&current.read(), index)}</span>
                    </span>
                </Button>
            </li>
        }
    };

    view! {
        <Panel title="The map">
            <Show when=move || is_open.get()>
                <Choice
                    label="Shape"
                    options=|| labelled(Shape::ALL)
                    value=move || current.read().shape
                    on_change=move |shape| _ = campaign.try_change(CampaignEdit::SetUp, |it| it.set_shape(shape))
                />
            </Show>
            <Hint>{move || how_it_is_won(current.read().shape)}</Hint>
            <ol class="members">
                <KeyedList each=move || 0..places.get() key=|index| *index children=row />
            </ol>
            <Show when=move || is_open.get()>
                <Button
                    disabled=move || { places.get() >= MAX_PLACES }
                    on_press=move || _ = campaign.try_change(CampaignEdit::SetUp, Campaign::add_place)
                    label="Add a place"
                />
            </Show>
            <Show when=move || is_open.get() && is_a_ladder.get()>
                <Choice
                    label="The first battle is at"
                    look=Look::Dropdown
                    options=move || {
                        current.read().places.iter().map(|place| place.name.to_string()).enumerate().collect()
                    }
                    value=move || current.read().start
                    on_change=move |start| campaign.set(|it| it.start = start)
                />
            </Show>
            <Show when=move || is_a_ladder.get()>
                <Stepper
                    label="Battles at most"
                    value=move || i32::from(current.read().most_battles)
                    range=1..=MAX_BATTLES.into()
                    on_change=move |most: i32| campaign.set(|it| it.most_battles = most as u8)
                />
            </Show>
        </Panel>
    }
}

/// "French capital · Piquet".
fn about_place(campaign: &Campaign, index: usize) -> String {
    let role = match (campaign.shape, campaign.kind_at(index)) {
        (Shape::Ladder, _) if index == 0 => format!("{} capital", campaign.names().south),
        (Shape::Ladder, _) if index == campaign.last_place() => format!("{} capital", campaign.names().north),
        (Shape::Race, _) if index == campaign.last_place() => "The final battle".into(),
        (_, PlaceKind::Battle) => String::new(),
        (_, event) => return capital(event.name()),
    };
    let options = campaign.options_at(Some(index));
    let table = options.shared().picks().tables.first().map_or("", |(_, table)| &table.name);
    joined(&[&role, options.title(), table], " · ")
}

#[component]
fn BetweenBattles() -> impl IntoView {
    let campaign @ CampaignContext { current, .. } = use_campaign();
    let source = current.select(|campaign| Source::StandIn.unless_changed(campaign.stand_ins != StandIns::default()));
    let rule = move |rule: StandIn| {
        view! {
            <Stepper
                label=rule.name()
                value=move || i32::from(current.read().stand_ins[rule])
                range=i32::from(*rule.range().start())..=i32::from(*rule.range().end())
                on_change=move |number: i32| campaign.set(|it| it.stand_ins[rule] = number as u8)
                words=move |number: i32| rule.say(number as u8)
            />
        }
    };
    view! {
        <Panel title="Between battles">
            <p class="rule">
                <span
                    class="tag"
                    class:stand-in=move || source.get() == Source::StandIn
                    class:house-rule=move || source.get() == Source::HouseRule
                >
                    {move || source.get().name()}
                </span>
                "Each roll is a D6. A change here holds from the next result on."
            </p>
            {StandIn::ALL.map(rule)}
            <Hint>
                "A lost unit that fails both of its rolls is disbanded, and a new one can take over its figures. "
                "To concede early is to concede before losing a third of your strength. "
                "One unit in twelve stands out in each army, drawn from the survivors that took losses. "
                "It wins the battle’s honour unless its side lost."
            </Hint>
            <Show when=move || source.get() == Source::HouseRule>
                <Button
                    on_press=move || campaign.set(|it| it.stand_ins = StandIns::default())
                    label="Use the stand-ins again"
                />
            </Show>
        </Panel>
    }
}

/// The options of the place with this index, or with `None` the campaign's own.
#[component]
pub(super) fn OptionsPage(place: Option<usize>) -> impl IntoView {
    let campaign @ CampaignContext { id, current, .. } = use_campaign();
    let router = use_router();
    let now = current.get_untracked();
    let system = now.options_at(place).system();
    provide_options(Scope::Campaign(id, place), system);
    let title = format!("{} options", place.map_or(&*now.name, |index| now.place_name(index)));
    let back = campaign.route(CampaignTab::SetUp);
    let bar = move || view! { <MainButton label="Done" on_press=move || router.replace(back) /> };
    let own = match place {
        Some(_) => view! {
            <Hint>"These are for the battles at this place. A table that you have kept can be picked here."</Hint>
            <TablePicks />
        }
        .into_any(),
        None => view! {
            <Hint>"These are for every place that has no options of its own."</Hint>
            {(!now.has_begun()).then(ArmyPicks)}
            <div class="row even">
                <DialogButton dialog=SidesAndTableDialog label="Sides, table and solo" />
                <DialogButton dialog=CollectionDialog label="My collection" />
            </div>
        }
        .into_any(),
    };
    view! {
        <Screen title back=(back, "Back to the campaign") bar>
            {own}
            {(screens_of(system).options)()}
        </Screen>
    }
}
