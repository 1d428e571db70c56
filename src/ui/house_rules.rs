//! The pieces that every system's own options are made of.

use super::state::State;
use super::view::*;
use crate::rules::set::include;
use crate::rules::system::Options;
use crate::session::Scope;
use std::fmt::Display;

/// One system's own options.
pub(super) trait OwnOptions: Default + Into<Options> + TryFrom<Options> {}

impl<O: Default + Into<Options> + TryFrom<Options>> OwnOptions for O {}

/// Those that the screen is showing: a game's own, or a system's.
pub(super) fn current<O: OwnOptions>(state: &State) -> O {
    O::try_from(state.options(O::default().into().system())).unwrap_or_default()
}

pub(super) fn change<O: OwnOptions>(state: &mut State, change: &dyn Fn(&mut O)) {
    let (scope, options) = changed(state, change);
    state.session.set_options(scope, options);
}

/// The same for a change that removes or resets something, which can then be put back.
pub(super) fn remove<O: OwnOptions>(state: &mut State, change: &dyn Fn(&mut O)) {
    let (scope, options) = changed(state, change);
    state.session.replace_options(scope, options);
}

fn changed<O: OwnOptions>(state: &State, change: &dyn Fn(&mut O)) -> (Scope, Options) {
    let mut options = current(state);
    change(&mut options);
    let options: Options = options.into();
    (state.scope(options.system()), options)
}

/// A checkbox for each of a system's switches. `on` has those that are on, and `of` finds that list in its options.
pub(super) fn switches<O: OwnOptions + 'static, S: Copy + Display + PartialEq + 'static>(
    all: &[S],
    on: &[S],
    of: fn(&mut O) -> &mut Vec<S>,
) -> Views {
    each(all, |&switch| {
        checkbox(&switch.to_string(), on.contains(&switch), move |state, on| {
            change(state, &|it| include(of(it), switch, on))
        })
    })
}

pub(super) fn stand_ins(editors: Views) -> View {
    let about =
        "The game’s author did not publish these, so the app has its own. If you own the originals, enter them here.";
    card("Stand-ins", views![aside(about), row(editors)])
}

/// An editor for a stand-in, with a way back to the app's own.
pub(super) fn stand_in(title: &str, body: Views, reset: impl Fn(&mut State) + 'static) -> DialogContent {
    DialogContent {
        foot: views![button("Reset").on(reset), button("Done").class("primary").on(State::close)],
        ..sheet(title, body)
    }
}
