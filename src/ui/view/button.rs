//! Buttons.

use super::node::Content;
use super::{DialogContent, View, Views};
use crate::rules::system::Command;
use crate::ui::state::State;

/// A button that has yet to be told what it does.
pub(crate) struct Button(View);

pub(crate) fn button(content: &str) -> Button {
    Button(View::new("button", Content::Text(content.into())))
}

pub(crate) fn button_of(children: Views) -> Button {
    Button(View::new("button", children.into()))
}

pub(crate) fn main_button(content: &str) -> Button {
    Button(button(content).class("main").0.with("data-main-action", "true"))
}

/// One of several, which stays pressed.
pub(crate) fn chip(content: &str, pressed: bool) -> Button {
    button(content).class("chip").pressed(pressed)
}

impl Button {
    pub(crate) fn class(self, class: &str) -> Button {
        Button(self.0.with("class", class))
    }

    /// Its name for a screen reader, where its words alone are not enough.
    pub(crate) fn label(self, label: &str) -> Button {
        Button(self.0.with("aria-label", label))
    }

    pub(crate) fn pressed(self, pressed: bool) -> Button {
        Button(self.0.with("aria-pressed", if pressed { "true" } else { "false" }))
    }

    pub(crate) fn enabled(self, enabled: bool) -> Button {
        Button(self.0.with("disabled", if enabled { "" } else { "disabled" }))
    }

    pub(crate) fn face(self, face: u32) -> Button {
        Button(self.0.with("data-face", &face.to_string()))
    }

    pub(crate) fn does(self, command: impl Into<Command>) -> View {
        self.runs(command.into(), State::run)
    }

    /// The same, from a dialog that has then done its job.
    pub(crate) fn does_and_closes(self, command: impl Into<Command>) -> View {
        self.runs(command.into(), State::run_and_close)
    }

    pub(crate) fn runs(self, command: Command, how: fn(&mut State, Command)) -> View {
        self.on(move |state| how(state, command.clone()))
    }

    pub(crate) fn opens(self, sheet: impl Fn(&State) -> DialogContent + 'static) -> View {
        self.shows(std::rc::Rc::new(sheet))
    }

    fn shows(self, dialog: crate::ui::state::Dialog) -> View {
        self.on(move |state| state.show(dialog.clone()))
    }

    /// For a button that removes its own row. A second tap is ignored, since the next row has moved under it.
    pub(crate) fn removes(self, action: impl Fn(&mut State) + 'static) -> View {
        Button(self.0.with("data-removes", "true")).on(move |state| {
            action(state);
            crate::browser::device::debounce();
        })
    }

    pub(crate) fn on(self, action: impl Fn(&mut State) + 'static) -> View {
        self.0.acting(Box::new(move |state: &mut State, _: &str| action(state)))
    }
}
