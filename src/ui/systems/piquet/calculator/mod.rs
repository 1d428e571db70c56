//! The reference sheet as a calculator: tap the circumstances, see the dice and the odds, and roll.

mod in_game;
mod odds;
mod page;
mod sheet;
mod units;

pub(crate) use in_game::{CalculatorDialog, FireButton, TestButton};
pub(crate) use page::CalculatorsPage;

use crate::rules::piquet::{Calculator, CombatTest, Options, PiquetGame};
use crate::ui::context::memo;
use leptos::prelude::*;

/// A test that is being filled in, in a game or with none.
#[derive(Clone, Copy)]
pub(super) struct TestForm {
    calculator: RwSignal<Calculator>,
    test: Memo<CombatTest>,
    options: Memo<Options>,
    game: Option<Memo<PiquetGame>>,
}

impl TestForm {
    fn new(calculator: RwSignal<Calculator>, options: Memo<Options>, game: Option<Memo<PiquetGame>>) -> TestForm {
        TestForm { calculator, test: memo(move |_| calculator.read().test.clone()), options, game }
    }

    fn change(self, change: impl FnOnce(&mut CombatTest)) {
        change(&mut self.calculator.write().test);
    }
}
