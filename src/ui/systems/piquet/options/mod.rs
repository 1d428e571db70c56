//! Piquet's options.

pub(crate) use roster::RosterDialog;
pub(crate) use stand_ins::{AcadDeckDialog, BeadRollsDialog, ModifiersDialog, PiquetCards, SequenceDeckDialog};

use super::PiquetDialog;
use crate::rules::piquet::{ArmySource, Options, Roster, Switch};
use crate::rules::side::Side;
use crate::rules::words::count;
use crate::ui::context::{ChangeKind, OwnOptions, Select};
use crate::ui::systems::house_rules::{StandIns, Switches};
use crate::ui::widgets::{Checkbox, Choice, DialogButton, Hint, Panel, Stepper};
use leptos::prelude::*;
mod roster;
mod stand_ins;

#[component]
pub(crate) fn PiquetOptions() -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (current, names) = (options.current, options.shared.side_names());
    let extra_cards = move |side: Side| {
        view! {
            <Stepper
                label=move || format!("Extra {} cards", names.read()[side])
                value=move || i32::from(current.read().extra_cards[side])
                range=0..=9
                on_change=move |cards: i32| options.change(|it| it.extra_cards[side] = cards as u8)
            />
        }
    };
    view! {
        <Panel title="Armies">{Side::ALL.map(|side| view! { <ArmyOptions side /> })}</Panel>
        <Panel title="Cards">
            <Hint>"Each side is dealt Army Characterisation and Deployment (ACAD) cards, which set its morale."</Hint>
            <Stepper
                label="Units to each ACAD card"
                value=move || i32::from(current.read().divisor)
                range=1..=20
                on_change=move |divisor: i32| options.change(|it| it.divisor = divisor as u8)
            />
            {Side::ALL.map(extra_cards)}
            <Checkbox
                checked=move || current.read().own_cards
                on_change=move |own: bool| options.change(|it| it.own_cards = own)
            >
                "We turn sequence cards of our own"
            </Checkbox>
        </Panel>
        <Panel title="House rules">
            <Switches
                all=&Switch::ALL
                on=current.select(|it| it.switches.clone())
                on_change=move |on| options.change(|it| it.switches = on)
            />
        </Panel>
        <StandIns>
            <DialogButton dialog=PiquetDialog::AcadDeck label="ACAD deck" />
            <DialogButton dialog=PiquetDialog::SequenceDeck label="Sequence deck" />
            <DialogButton dialog=PiquetDialog::BeadRolls label="Bead rolls" />
            <DialogButton dialog=PiquetDialog::Modifiers label="Modifier tables" />
        </StandIns>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SourceKind {
    Standard,
    Counts,
    Roster,
}

/// Where an army comes from.
#[component]
fn ArmyOptions(side: Side) -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (source, names) = (options.current.select(move |it| it.armies[side].clone()), options.shared.side_names());
    let kind = source.select(|source| match source {
        ArmySource::Standard => SourceKind::Standard,
        ArmySource::Counts { .. } => SourceKind::Counts,
        ArmySource::Roster(_) => SourceKind::Roster,
    });
    let size = source.select(move |source| source.size(side));
    let (units, groups) = (move || size.get().0, move || size.get().1);

    let choose = move |to| {
        let usual = Roster::standard(side);
        // Numbers that were typed are kept to be put back. A roster is the player's, and stays as it is.
        let change = if kind.get_untracked() == SourceKind::Counts { ChangeKind::Removes } else { ChangeKind::Alters };
        let source = match to {
            SourceKind::Standard => ArmySource::Standard,
            SourceKind::Counts => ArmySource::counts(usual.units() as u8, usual.groups.len() as u8),
            SourceKind::Roster => ArmySource::Roster(usual),
        };
        options.apply(change, |it| it.armies[side] = source);
    };
    let set_counts =
        move |units: u8, groups: u8| options.change(|it| it.armies[side] = ArmySource::counts(units, groups));
    let detail = move || match kind.get() {
        SourceKind::Standard => {
            let size = move || format!("{} in {}.", count(units(), "unit"), count(groups(), "command group"));
            view! { <Hint>{size}</Hint> }.into_any()
        }
        SourceKind::Counts => view! {
            <Stepper
                label="Units"
                value=move || units() as i32
                range=1..=200
                on_change=move |to: i32| set_counts(to as u8, groups() as u8)
            />
            <Stepper
                label="Command groups"
                value=move || groups() as i32
                range=1..=20
                on_change=move |to: i32| set_counts(units() as u8, to as u8)
            />
        }
        .into_any(),
        SourceKind::Roster => view! {
            <DialogButton
                dialog=PiquetDialog::Roster(side)
                label=move || format!("Edit the roster of {}", count(units(), "unit"))
            />
        }
        .into_any(),
    };
    let kinds = || {
        let kinds = [
            (SourceKind::Standard, "Standard"),
            (SourceKind::Counts, "Numbers only"),
            (SourceKind::Roster, "My roster"),
        ];
        kinds.map(|(kind, name)| (kind, name.into())).into()
    };
    view! {
        <div class="stack" role="group" aria-label=move || format!("{} army", names.read()[side])>
            <Choice label=move || names.read()[side].clone() options=kinds value=move || kind.get() on_change=choose />
            {detail}
        </div>
    }
}
