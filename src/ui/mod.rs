//! The screens. They hold no rules: each shows the [`State`] and the commands now open.
//!
//! A screen is a function from the state to views, and an action is a function that changes the state.
//! Leptos runs the screen again after each action, and patches the page where it differs.

#[macro_use]
mod view;

mod belle_epoque;
mod chart;
mod cover;
mod footer;
mod game;
mod home;
mod house_rules;
mod journal;
mod kit;
mod local_store;
mod map;
mod navigation;
mod options;
mod parts;
mod piquet;

mod print;
mod prompt;
mod route;
mod rules;
mod settings;
mod share;
mod shell;
mod sides_and_table;
mod state;
mod system;
mod three_table;
mod transfer;
mod trash;
mod tray;

use crate::browser::device;
use leptos::prelude::*;
use state::State;

thread_local! {
    static STATE: ArcRwSignal<State> = ArcRwSignal::new(State::load());
}

/// The one way to change the state once the app has started.
fn update(change: impl FnOnce(&mut State)) {
    STATE.with(|state| state.write().act(change));
}

/// Starts the app in the page that `index.html` makes.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| device::fail(panic.payload_as_str().unwrap_or_default())));
    leptos::mount::mount_to_body(|| || STATE.with(|state| shell::page(&state.read())));
    device::on_event(|event| update(|state| state.react(event)));
}
