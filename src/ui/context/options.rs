//! The options on the screen: a game's own, or those that a system's next roll starts from.

use super::binding::Binding;
use super::rows::{ChangeKind, ListEditor};
use super::select::{Select, latest};
use super::session::{SessionContext, use_session};
use super::use_game;
use crate::rules::side::Sides;
use crate::rules::system::{Options, System};
use crate::session::Scope;
use derive_where::derive_where;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct OptionsContext {
    session: SessionContext,
    pub(crate) scope: Scope,
    pub(crate) system: System,
    pub(crate) current: Memo<Options>,
}

pub(crate) fn provide_options(scope: Scope, system: System) {
    provide_context(OptionsContext::new(scope, system));
}

/// The options that the page has provided. A game's page provides none, and gets the open game's own.
pub(crate) fn use_options() -> OptionsContext {
    use_context().unwrap_or_else(|| OptionsContext::new(Scope::Game, use_game().system))
}

impl OptionsContext {
    fn new(scope: Scope, system: System) -> OptionsContext {
        let session = use_session();
        let read = move || session.with(|session| session.options(scope)).filter(|options| options.system() == system);
        OptionsContext { session, scope, system, current: latest(system.default_options(), read) }
    }

    pub(crate) fn side_names(self) -> Memo<Sides<String>> {
        self.current.select(|options| options.side_names().map(String::from))
    }
}

/// The same options, as one system's own type.
#[derive_where(Clone, Copy)]
pub(crate) struct OwnOptions<O: Send + Sync + 'static> {
    pub(crate) shared: OptionsContext,
    pub(crate) current: Memo<O>,
}

impl<O: Clone + Default + PartialEq + Send + Sync + Into<Options> + TryFrom<Options>> OwnOptions<O> {
    pub(crate) fn from_context() -> Self {
        let shared = use_options();
        OwnOptions {
            shared,
            current: shared.current.select(|options| O::try_from(options.clone()).unwrap_or_default()),
        }
    }

    /// An editor for one of the lists in the options. `list` may fill in the default list.
    pub(crate) fn list<T: Clone + PartialEq + Send + Sync>(self, list: fn(&mut O) -> &mut Vec<T>) -> ListEditor<T> {
        ListEditor::new(
            move || list(&mut self.current.get()).clone(),
            move |kind, items| self.apply(kind, |it| *list(it) = items),
        )
    }

    pub(crate) fn reset(self, change: impl FnOnce(&mut O)) {
        self.apply(ChangeKind::Removes, change);
    }

    fn apply(self, kind: ChangeKind, change: impl FnOnce(&mut O)) {
        let mut options = self.current.get_untracked();
        change(&mut options);
        self.shared.session.act(|session| match kind {
            ChangeKind::Alters => session.set_options(self.shared.scope, options.into()),
            ChangeKind::Removes => session.replace_options(self.shared.scope, options.into()),
        });
    }
}

impl<O: Clone + Default + PartialEq + Send + Sync + Into<Options> + TryFrom<Options>> Binding<O> for OwnOptions<O> {
    fn value(self) -> O {
        self.current.get()
    }

    fn save(self, options: O) {
        self.apply(ChangeKind::Alters, |it| *it = options);
    }
}
