//! The app is downloaded in three stages: Home, then rolling and showing a built-in battle, then all the rest.
//!
//! A later stage is reached only through its table of functions, and the only way to get a table is to wait for it.
//! The build puts each function in the earliest stage that can reach it without going through a table.

mod last;
mod loading;
mod requests;
mod second;
mod waiting;

pub(crate) use requests::{Dialog, Part, Tap};
pub(crate) use waiting::WaitingNotice;

use crate::rules::system::System;
use crate::session::Scope;
use crate::ui::route::Route;
use last::LastStage;
use leptos::prelude::*;
use loading::Trouble;
use second::SecondStage;

/// The stages that have arrived, and the taps that are waiting for one.
#[derive(Clone, Copy)]
pub(crate) struct Stages {
    second: RwSignal<Option<&'static SecondStage>>,
    last: RwSignal<Option<&'static LastStage>>,
    /// The taps that are waiting for a stage, oldest first.
    waiting: RwSignal<Vec<Tap>, LocalStorage>,
    trouble: RwSignal<Option<Trouble>>,
    /// The root component's owner. A table's functions run under it, so that they find the session and the router.
    app: StoredValue<Owner>,
}

pub(crate) fn provide_stages() -> Stages {
    let stages = Stages {
        second: RwSignal::new(None),
        last: RwSignal::new(None),
        waiting: RwSignal::new_local(Vec::new()),
        trouble: RwSignal::new(None),
        app: StoredValue::new(Owner::current().unwrap_or_default()),
    };
    provide_context(stages);
    stages
}

pub(crate) fn use_stages() -> Stages {
    expect_context()
}

impl Stages {
    /// The last stage's table, once it has arrived. A view that asks too early is run again on its arrival.
    pub(crate) fn last(self) -> Option<&'static LastStage> {
        self.last.get_untracked().or_else(|| self.last.get())
    }

    pub(crate) fn has_last(self) -> bool {
        self.last.get_untracked().is_some()
    }

    /// Whether the second stage has arrived. A view that asks too early is run again on its arrival.
    pub(crate) fn has_second(self) -> bool {
        self.second.get_untracked().or_else(|| self.second.get()).is_some()
    }

    /// The page for a route other than Home. The router shows no route until its stage is in.
    pub(crate) fn page(self, route: Route) -> Option<AnyView> {
        match (self.last.get_untracked(), route) {
            (Some(last), _) => Some((last.page)(route)),
            (None, Route::Game(id, _)) => (self.second.get_untracked()?.game_page)(id),
            (None, _) => None,
        }
    }

    /// Does what a tap asks for, now or as soon as its stage has arrived.
    pub(crate) fn perform(self, tap: Tap) {
        if let Some(last) = self.last.get_untracked() {
            return self.in_app(|| (last.perform)(tap));
        }
        if tap.leads_somewhere() {
            self.forget_visit();
        }
        self.waiting.update(|waiting| {
            if !waiting.last().is_some_and(|previous| tap.repeats(previous)) {
                waiting.push(tap);
            }
        });
        self.roll_early();
    }

    /// The player has gone elsewhere, so a waiting tap must no longer take him to a page or a dialog.
    pub(crate) fn forget_visit(self) {
        if !self.has_last() {
            self.waiting.update(|waiting| waiting.retain(|tap| !tap.is_a_visit()));
        }
    }

    /// The system of a roll that is first in line, and that the second stage could make.
    fn waiting_roll(self) -> Option<System> {
        match self.waiting.read().iter().find(|tap| !matches!(tap, Tap::DismissInstallAdvice))? {
            &Tap::Roll(Scope::System(system)) => Some(system),
            _ => None,
        }
    }

    /// Makes the rolls that are first in line. One that needs the last stage goes on waiting.
    fn roll_early(self) {
        while let Some((second, system)) = self.second.get_untracked().zip(untrack(|| self.waiting_roll())) {
            // The line is set aside, since showing the game would make it forget a visit that was asked for later.
            let mut waiting = std::mem::take(&mut *self.waiting.write());
            let is_rolled = self.in_app(|| (second.roll)(system));
            if let Some(place) = waiting.iter().position(|tap| is_rolled && matches!(tap, Tap::Roll(_))) {
                waiting.remove(place);
            }
            self.waiting.set(waiting);
            if !is_rolled {
                return;
            }
        }
    }

    fn in_app<T>(self, work: impl FnOnce() -> T) -> T {
        self.app.get_value().with(|| untrack(work))
    }
}

/// A part of an early screen whose code is in the last stage. Until that arrives, `fallback` stands in its place.
#[component]
pub(crate) fn Late(part: Part, #[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let stages = use_stages();
    match stages.last.get_untracked() {
        Some(last) => (last.part)(part),
        None => (move || stages.last().map_or_else(|| fallback.run(), |last| (last.part)(part))).into_any(),
    }
}
