//! Giving a detachment another order.

use itertools::Itertools;
use leptos::prelude::*;

use crate::report::{OrderWords, order_in_words};
use crate::rules::general::GeneralCommand;
use crate::ui::battle::CommandButton;
use crate::ui::context::use_game;
use crate::ui::widgets::{Hint, Modal};

#[component]
pub(super) fn OverruleDialog(detachment: usize, words: OrderWords) -> impl IntoView {
    let others = use_game().current.with_untracked(|game| {
        let scenario = game.scenario()?;
        let worded = |order| (order_in_words(scenario, scenario.battle(), order), order.aim);
        let others = game.other_orders(detachment).into_iter().map(worded).filter(|(other, _)| *other != words.order);
        Some(others.unique_by(|(other, _)| other.clone()).collect_vec())
    })?;
    let hint = if others.is_empty() {
        "They can be given no other order now."
    } else {
        "Or give them one of these. The journal will say so."
    };
    let button = move |(label, aim): (String, _)| {
        view! {
            <CommandButton
                command=GeneralCommand::Overrule(detachment, aim)
                label=label.trim_end_matches('.').to_string()
            />
        }
    };
    Some(view! {
        <Modal title="Overrule the general">
            <p>
                <b>{words.troops}</b>
                ": "
                {words.order}
                " "
                {words.reason}
            </p>
            <Hint>{hint}</Hint>
            <div class="other-orders">{others.into_iter().map(button).collect_view()}</div>
        </Modal>
    })
}
