//! A unit as it is marked on the table.

use crate::rules::army::Bead;
use crate::rules::piquet::{Combatant, Formation};
use crate::rules::words::signed;
use crate::ui::widgets::Pips;
use leptos::prelude::*;
/// Its colour is also said, by its shift and to a screen reader.
#[component]
pub(crate) fn BeadMark(die: &'static str, bead: Bead) -> impl IntoView {
    let shift = match bead.modifier().printed_shift() {
        0 => "0".into(),
        shift => signed(shift.into()),
    };
    view! {
        <span class=format!("bead {bead}") role="img" aria-label=format!("{die} {bead}")>
            {shift}
        </span>
    }
}

/// Its name and its group's number, its defence bead on the left and its combat bead on the right, and its state.
#[component]
pub(crate) fn UnitBase(name: String, unit: Combatant) -> impl IntoView {
    let Combatant { arm, condition, .. } = unit;
    let described = unit.describe();
    let unusual =
        described.split(", ").filter(|part| !part.ends_with(" UI") && *part != Formation::open_to(arm)[0].name());
    view! {
        <span class="name">{name}</span>
        <span class="marks">
            {unit
                .unit
                .map(|id| {
                    view! {
                        <span class="group-number">
                            <span class="unseen">"group "</span>
                            {id.group.index() + 1}
                        </span>
                    }
                })} <BeadMark die="DD" bead=unit.dd /> <BeadMark die="CD" bead=unit.cd />
            <Pips left=unit.full_integrity().saturating_sub(condition.lost) of=unit.full_integrity() />
        </span>
        <span class="state" aria-hidden="true">
            {unusual.collect::<Vec<_>>().join(", ")}
        </span>
        <span class="unseen">{described.clone()}</span>
    }
}
