//! Piquet's options.

pub(crate) use stand_ins::PiquetCards;

use crate::rules::piquet::{ArmySource, Options, Switch};
use crate::rules::side::Side;
use crate::rules::words::count;
use crate::ui::context::{OwnOptions, Select};
use crate::ui::dialogs::DialogButton;
use crate::ui::systems::house_rules::{StandIns, Switches};
use crate::ui::widgets::{Checkbox, Choice, Hint, KeyedList, Panel, Show, Stepper};
use leptos::prelude::*;
use own_rules::{OwnCardsDialog, OwnModifiersDialog};
use stand_ins::{AcadDeckDialog, BeadRollsDialog, ModifiersDialog, SequenceDeckDialog};
mod own_rules;
mod stand_ins;

#[component]
pub(crate) fn PiquetOptions() -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (current, names) = (options.current, options.shared.side_names());
    let usual_sides =
        current.select(|it| Side::ALL.into_iter().filter(|&side| it.picks.armies[side].is_none()).collect::<Vec<_>>());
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
        <Show when=move || !usual_sides.read().is_empty()>
            <Panel title="The usual armies">
                <KeyedList each=move || usual_sides.get() key=|side| *side let:side>
                    <UsualArmy side />
                </KeyedList>
            </Panel>
        </Show>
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
            <Checkbox
                checked=move || current.read().beads_only
                on_change=move |on: bool| options.change(|it| it.beads_only = on)
            >
                "Beads only: we keep track of our units on the table, with no roster."
            </Checkbox>
            <Switches
                all=&Switch::ALL
                on=current.select(|it| it.switches.clone())
                on_change=move |on| options.change(|it| it.set_switches(on))
            />
            <div class="row even">
                <DialogButton dialog=OwnModifiersDialog label="Modifiers of your own" />
                <DialogButton dialog=OwnCardsDialog label="Sequence cards of your own" />
            </div>
        </Panel>
        <StandIns>
            <DialogButton dialog=AcadDeckDialog label="ACAD deck" />
            <DialogButton dialog=SequenceDeckDialog label="Sequence deck" />
            <DialogButton dialog=BeadRollsDialog label="Bead rolls" />
            <DialogButton dialog=ModifiersDialog label="Modifier tables" />
        </StandIns>
    }
}

/// What a side has when it is no army of the player's own.
#[component]
fn UsualArmy(side: Side) -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (source, names) = (options.current.select(move |it| it.armies[side].clone()), options.shared.side_names());
    let is_counted = move || matches!(*source.read(), ArmySource::Counts { .. });
    let size = source.select(move |source| source.size(side));
    let (units, groups) = (move || size.get().0, move || size.get().1);
    let set_counts =
        move |units: u8, groups: u8| options.change(|it| it.armies[side] = ArmySource::counts(units, groups));
    let choose = move |counted: bool| match (counted, ArmySource::Standard.size(side)) {
        (true, (units, groups)) => options.reset(|it| it.armies[side] = ArmySource::counts(units as u8, groups as u8)),
        (false, _) => options.reset(|it| it.armies[side] = ArmySource::Standard),
    };
    let listed = move || {
        view! { <Hint>{move || format!("{} in {}.", count(units(), "unit"), count(groups(), "command group"))}</Hint> }
    };
    view! {
        <div class="stack" role="group" aria-label=move || format!("Usual {} army", names.read()[side])>
            <Choice
                label=move || names.read()[side].clone()
                options=|| vec![(false, "Listed units".into()), (true, "Numbers only".into())]
                value=is_counted
                on_change=choose
            />
            <Show when=is_counted fallback=listed>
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
            </Show>
        </div>
    }
}
