//! What the controls do. Each has a number, which one listener for the whole page reports.
//!
//! An action is made afresh at every showing, even for a control that is left alone, so none is ever stale.

use crate::ui::state::State;
use std::cell::RefCell;
use std::rc::Rc;

/// These two traits stand in for `dyn Fn`, which would put three functions in the download for each closure.
pub(crate) trait Action {
    /// `value` is what a field now holds, or the place that was tapped on a map.
    fn run(&self, state: &mut State, value: &str);
}

impl<F: Fn(&mut State, &str)> Action for F {
    fn run(&self, state: &mut State, value: &str) {
        self(state, value);
    }
}

pub(crate) trait Set<T> {
    fn set(&self, state: &mut State, value: T);
}

impl<T, F: Fn(&mut State, T)> Set<T> for F {
    fn set(&self, state: &mut State, value: T) {
        self(state, value);
    }
}

/// What is done with a value that the player gives.
pub(crate) type Setter<T> = Rc<dyn Set<T>>;

#[derive(Default)]
struct Actions {
    in_page: Vec<Box<dyn Action>>,
    /// Those of the screen that is being made.
    offered: Vec<Box<dyn Action>>,
    showings: u64,
}

thread_local! {
    static ACTIONS: RefCell<Actions> = RefCell::default();
}

pub(super) fn offer(action: Box<dyn Action>) -> usize {
    ACTIONS.with_borrow_mut(|actions| {
        actions.offered.push(action);
        actions.offered.len() - 1
    })
}

pub(super) fn showings() -> u64 {
    ACTIONS.with_borrow(|actions| actions.showings)
}

/// Called only once the page is patched, since a field that is being removed may yet report a change by its old number.
pub(crate) fn take_effect() {
    ACTIONS.with_borrow_mut(|actions| {
        // Such a change shows the page again at once. The first call then takes the actions of both showings.
        if !actions.offered.is_empty() {
            (actions.in_page, actions.showings) = (std::mem::take(&mut actions.offered), actions.showings + 1);
        }
    });
}

pub(crate) fn run(state: &mut State, number: usize, value: &str) {
    ACTIONS.with_borrow(|actions| actions.in_page.get(number).map(|action| action.run(state, value)));
}
