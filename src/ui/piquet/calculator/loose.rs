//! The calculators with no game.

use super::form::{form, odds};
use super::{CalculatorState, begin, invitation};
use crate::rules::journal::Entry;
use crate::rules::piquet::{Calculator, TestKind};
use crate::rules::side::Side;
use crate::rules::system::{Game, System};
use crate::session::{Progress, Reply};
use crate::ui::journal;
use crate::ui::piquet::options;
use crate::ui::shell::{self, Screen};
use crate::ui::state::State;
use crate::ui::view::*;

/// The calculators by themselves, under the house rules last set for Piquet.
pub(crate) fn calculators(state: &State) -> Screen {
    let (CalculatorState { calculator: Calculator { test, .. }, result, follow_ups, .. }, options) =
        (&state.view_state.calculator, options::current(state));
    let kinds = chips("Test", &names(TestKind::ALL, TestKind::name), test.kind as usize, |state, kind| {
        begin(state, TestKind::ALL[kind], Side::South)
    });
    let nobody = Game::Empty(System::Piquet);
    let lines = each(result, |entry| journal::entry(&nobody, &Entry { side: None, ..entry.clone() }));
    let next = each(follow_ups.iter().cloned(), |test| {
        button(invitation(&test))
            .on(move |state| state.view_state.calculator = Calculator::ready(test.clone(), None).into())
    });
    let shown = if lines.is_empty() { odds(test, &options, test.forbidden()) } else { div("news", lines).announced() };
    let roll = main_button("Roll").enabled(test.forbidden().is_none()).on(|state| roll_loose(state, None));
    let footer =
        views![group("dispatch", "Odds and result", views![shown, row(next)]).scrolling(), div("bar", views![roll]),];
    Screen {
        footer,
        ..shell::screen("Piquet calculators", views![div("stack", views![kinds, form(state, test, &options)])])
    }
}

pub(crate) fn roll_loose(state: &mut State, reply: Option<Reply>) {
    let (options, shown) = (options::current(state), &mut state.view_state.calculator);
    let replied = shown.prompt.take().zip(reply);
    match state.session.roll_without_game(replied, |umpire| shown.calculator.test.follow_ups(&options, umpire)) {
        Some(Progress::Done(follow_ups, entries)) => (shown.result, shown.follow_ups) = (entries, follow_ups),
        Some(Progress::Waiting(prompt)) => shown.prompt = Some(prompt),
        None => {}
    }
}
