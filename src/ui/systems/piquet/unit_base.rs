//! A unit as it is marked on the table.

use crate::rules::army::Bead;
use crate::rules::piquet::{Combatant, Fate, Formation};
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
pub(crate) fn UnitBase(
    name: String,
    unit: Combatant,
    /// The app does not follow this unit, so it shows no strength and no state.
    #[prop(optional)]
    is_unfollowed: bool,
) -> impl IntoView {
    let Combatant { arm, condition, .. } = unit;
    let described = if is_unfollowed { String::new() } else { unit.describe() };
    let full = if is_unfollowed { 0 } else { unit.full_integrity() };
    let is_gone = condition.fate == Fate::Gone && !is_unfollowed;
    let left = if is_gone { 0 } else { full.saturating_sub(condition.lost) };
    let unusual =
        described.split(", ").filter(|part| !part.ends_with(" UI") && *part != Formation::open_to(arm)[0].name());
    view! {
        <span class="name" class:gone=is_gone>{name}</span>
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
            <Pips left of=full />
        </span>
        <span class="state" aria-hidden="true">
            {unusual.collect::<Vec<_>>().join(", ")}
        </span>
        <span class="unseen">{described.clone()}</span>
    }
}
