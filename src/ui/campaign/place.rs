//! Editing one place of a campaign, and choosing the rules that a battle is fought under.

use super::{CampaignContext, use_campaign};
use crate::rules::system::campaign::{PlaceKind, Shape};
use crate::rules::system::{Ruleset, System};
use crate::session::{CampaignEdit, Scope};
use crate::ui::context::{Select, use_dialogs, use_router};
use crate::ui::route::CampaignTab;
use crate::ui::widgets::{ActionRow, Button, Choice, DoneButton, Look, Modal, Show, TextField, labelled};
use itertools::Itertools;
use leptos::prelude::*;

#[component]
pub(super) fn PlaceDialog(index: usize) -> impl IntoView {
    let campaign @ CampaignContext { current, .. } = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    // The dialog follows its place when that is moved.
    let index = RwSignal::new(index);
    let name = current.select(move |campaign| campaign.place_name(index.get()).to_string());
    let kind = current.select(move |campaign| campaign.kind_at(index.get()));
    let last = current.read_untracked().last_place();
    let is_open = !current.read_untracked().has_begun();
    let is_a_race = current.read_untracked().shape == Shape::Race;
    let rename = move |name: String| {
        let index = index.get_untracked();
        campaign.set(|it| {
            it.places
                .get_mut(index)
                .filter(|_| !name.is_empty())
                .into_iter()
                .for_each(|it| it.name = name.as_str().into())
        });
    };
    let set_kind = move |kind| {
        let index = index.get_untracked();
        campaign.set(|it| it.places.get_mut(index).into_iter().for_each(|place| place.kind = kind));
    };
    let move_to = move |to: usize| {
        let from = index.get_untracked();
        if campaign.try_change(CampaignEdit::SetUp, |it| it.swap_places(from, to)) {
            index.set(to);
        }
    };
    let remove = move || {
        let index = index.get_untracked();
        dialogs.close();
        campaign.try_change(CampaignEdit::Removal, |it| it.remove_place(index));
    };
    let open_options = move || router.go(campaign.route(CampaignTab::Options(Some(index.get_untracked()))));
    view! {
        <Modal title=name foot=DoneButton>
            <Show when=move || is_open>
                <ActionRow detail="Undo brings a place back." label="Remove" class="danger" on_press=remove />
            </Show>
            <TextField label="Name of the place" value=name on_change=rename />
            <Show when=move || is_open && is_a_race && (1..last).contains(&index.get())>
                <Choice
                    label="What happens here"
                    look=Look::Dropdown
                    options=|| labelled(PlaceKind::ALL)
                    value=move || kind.get()
                    on_change=set_kind
                />
            </Show>
            <Show when=move || {
                kind.get() == PlaceKind::Battle
            }>
                {move || view! { <RulesetChoice place=Some(index.get()) /> }}
                <Button on_press=open_options label="Its options and table" />
            </Show>
            <Show when=move || is_open>
                <div class="row even">
                    <Button
                        disabled=move || index.get() == 0
                        on_press=move || move_to(index.get_untracked().saturating_sub(1))
                        label="Move it earlier"
                    />
                    <Button
                        disabled=move || index.get() == last
                        on_press=move || move_to(index.get_untracked() + 1)
                        label="Move it later"
                    />
                </div>
            </Show>
        </Modal>
    }
}

/// Chooses the system or the maker of the place with this index, or with `None` of the whole campaign.
#[component]
pub(super) fn RulesetChoice(place: Option<usize>) -> impl IntoView {
    let campaign @ CampaignContext { session, current, .. } = use_campaign();
    let chosen = current.select(move |campaign| {
        let options = place.map_or(Some(&campaign.options), |index| campaign.places.get(index)?.options.as_ref())?;
        Some((options.ruleset(), options.title().to_string()))
    });
    let on_this_device = session.select(|session| {
        let built_in = System::BUILT_IN.map(|system| Ruleset { system, maker: None });
        let makers = session.makers().map(|maker| Ruleset { system: System::Maker, maker: Some(maker.id) });
        built_in.into_iter().chain(makers).map(|ruleset| (ruleset, session.name_of_ruleset(ruleset))).collect_vec()
    });
    let options = move || {
        let mut all = on_this_device.get();
        all.extend(chosen.get().filter(|(own, _)| all.iter().all(|(other, _)| other != own)));
        let usual = place.map(|_| (None, "The campaign’s own rules".into()));
        usual.into_iter().chain(all.into_iter().map(|(ruleset, name)| (Some(ruleset), name))).collect()
    };
    let choose = move |ruleset: Option<Ruleset>| {
        let options = ruleset.and_then(|ruleset| session.with_untracked(|session| session.options(Scope::of(ruleset))));
        let had_options = place.is_none() || chosen.read_untracked().is_some();
        let is_usual =
            current.with_untracked(|it| it.options_at(place).clone().for_a_club() == it.options_at(place).usual());
        let edit = if had_options && !is_usual { CampaignEdit::Removal } else { CampaignEdit::SetUp };
        campaign.try_change(edit, |campaign| {
            campaign.set_ruleset(place, options);
            Ok(())
        });
    };
    view! {
        <Choice
            label="Fought with"
            look=Look::Dropdown
            options
            value=move || chosen.get().map(|it| it.0)
            on_change=choose
        />
    }
}
