//! Dice, cards and counters, as they lie on a table.

use crate::rules::counters::Symbol;
use crate::rules::journal::FallenDie;
use leptos::prelude::*;

#[component]
pub(crate) fn DieFace(die: FallenDie) -> impl IntoView {
    let FallenDie { sides, face } = die;
    view! {
        <span class=format!("die d{sides} f{face}") role="img" aria-label=face>
            {face}
        </span>
    }
}

#[component]
pub(crate) fn DiceRow(dice: Vec<FallenDie>) -> impl IntoView {
    view! { <span class="dice-row">{dice.into_iter().map(|die| view! { <DieFace die /> }).collect_view()}</span> }
}

#[component]
pub(crate) fn PlayingCard(
    #[prop(optional)] class: &'static str,
    #[prop(into)] corner: String,
    #[prop(into)] title: String,
    #[prop(into)] text: String,
) -> impl IntoView {
    view! {
        <div class=format!("playing-card {class}")>
            <span class="corner">{corner}</span>
            <b>{title}</b>
            <span>{text}</span>
        </div>
    }
}

/// So many left, out of so many. Whatever it stands beside says the same in words.
#[component]
pub(crate) fn Pips(#[prop(into)] left: Signal<u8>, #[prop(into)] of: Signal<u8>) -> impl IntoView {
    let pips = move || {
        (0..of.get()).map(|pip| view! { <i class=if pip < left.get() { "" } else { "spent" }></i> }).collect_view()
    };
    view! {
        <span class="pips" aria-hidden="true">
            {pips}
        </span>
    }
}

/// A unit's arm, as on a staff map.
#[component]
pub(crate) fn ArmSymbol(symbol: Symbol) -> impl IntoView {
    let path = match symbol {
        Symbol::Infantry => "M1 1h22v14H1zl22 14M23 1L1 15",
        Symbol::Cavalry => "M1 1h22v14H1zM23 1L1 15",
        Symbol::Artillery => "M1 1h22v14H1zM12 5.5a2.5 2.5 0 1 0 .01 0M12 7a1 1 0 1 0 .01 0",
        Symbol::MachineGun => "M1 1h22v14H1zM12 13V4M8 8l4-4 4 4",
        Symbol::General => "M7 15V1l12 4-12 4",
    };
    view! {
        <svg class="arm" viewBox="0 0 24 16" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// A bar that fills past a mark to its end. Whatever it stands beside says the same in words.
#[component]
pub(crate) fn Gauge(filled: u32, mark: u32, full: u32) -> impl IntoView {
    let percent = |part: u32| (100 * part / full.max(1)).min(100);
    view! { <span class="gauge" style=format!("--filled: {}%; --mark: {}%", percent(filled), percent(mark))></span> }
}
