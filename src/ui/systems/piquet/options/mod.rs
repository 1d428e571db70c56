//! Piquet's options.

mod own_rules;
mod stand_ins;

pub(crate) use stand_ins::PiquetCards;

use crate::rules::piquet::{ArmySource, Options, Switch};
use crate::rules::side::Side;
use crate::rules::words::count;
use crate::ui::context::{Binding, OwnOptions, Select, bind};
use crate::ui::dialogs::DialogButton;
use crate::ui::systems::house_rules::{StandIns, Switches};
use crate::ui::widgets::{BoundCheckbox, BoundStepper, Choice, Hint, KeyedList, Panel, Show};
use leptos::prelude::*;
use own_rules::{OwnCardsDialog, OwnModifiersDialog};
use stand_ins::{AcadDeckDialog, BeadRollsDialog, ModifiersDialog, SequenceDeckDialog};

#[component]
pub(crate) fn PiquetOptions() -> impl IntoView {
    let options = OwnOptions::<Options>::from_context();
    let (current, names) = (options.current, options.shared.side_names());
    let usual_sides =
        current.select(|it| Side::ALL.into_iter().filter(|&side| it.picks.armies[side].is_none()).collect::<Vec<_>>());
    let extra_cards = move |side: Side| {
        let label = move || format!("Extra {} cards", names.read()[side]);
        view! { <BoundStepper label range=0..=9 to=options.field(move |it| &mut it.extra_cards[side]) /> }
    };
    let switches = bind(move || current.read().switches.clone(), move |on| options.change(|it| it.set_switches(on)));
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
            <BoundStepper label="Units to each ACAD card" range=1..=20 to=options.field(|it| &mut it.divisor) />
            {Side::ALL.map(extra_cards)}
            <BoundCheckbox label="We turn sequence cards of our own" to=options.field(|it| &mut it.own_cards) />
        </Panel>
        <Panel title="House rules">
            <BoundCheckbox
                label="Beads only: we keep track of our units on the table, with no roster."
                to=options.field(|it| &mut it.beads_only)
            />
            <Switches all=&Switch::ALL on=switches />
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
    let counts = bind(
        move || (units() as u8, groups() as u8),
        move |(units, groups)| options.change(|it| it.armies[side] = ArmySource::counts(units, groups)),
    );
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
                <BoundStepper label="Units" range=1..=200 to=counts.field(|(units, _)| units) />
                <BoundStepper label="Command groups" range=1..=20 to=counts.field(|(_, groups)| groups) />
            </Show>
        </div>
    }
}
