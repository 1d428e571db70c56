//! Asks what a player rolled or drew on the table.

use super::route::Route;
use super::state::State;
use super::view::{self, *};
use crate::rules::dice::Request;
use crate::session::{Prompt, Reply};

pub(super) fn current(state: &State) -> Option<Prompt> {
    if state.route == Route::Calculators { state.view_state.calculator.prompt.clone() } else { state.session.prompt() }
}

fn reply(state: &mut State, reply: Reply) {
    if state.route == Route::Calculators {
        super::piquet::roll_loose(state, Some(reply))
    } else {
        state.session.reply(reply)
    }
    if current(state).is_none() {
        crate::browser::device::debounce();
    }
}

pub(super) fn cancel(state: &mut State) {
    if state.route == Route::Calculators {
        state.view_state.calculator.prompt = None
    } else {
        state.session.cancel_roll()
    }
}

pub(super) fn sheet(state: &State) -> Option<DialogContent> {
    let prompt = current(state)?;
    let request = &prompt.request;
    let game = state.game().filter(|_| state.route != Route::Calculators);
    let whose = request.side.zip(game).map(|(side, game)| game.names()[side]);
    let verb = if request.labels.is_empty() { format!("roll a D{}", request.sides) } else { "draw".into() };
    let title = whose.map_or_else(|| crate::rules::words::capital(&verb), |name| format!("{name}: {verb}"));

    let caution = state
        .session
        .prompt_is_secret_to()
        .and(whose)
        .map(|name| aside(&format!("Only the {name} player should look.")));
    let objection = (!request.objection.is_empty())
        .then(|| problem(&format!("That does not fit. {}. Roll it again.", request.objection), views![]));
    let hint = (request.sides == 3 && request.labels.is_empty()).then(|| aside("A D3 is a D6 halved and rounded up."));
    let foot = views![
        button("Take one back").enabled(prompt.can_take_back()).on(|state| reply(state, Reply::TakeBack)),
        button("Roll the rest for me").class("primary").on(|state| reply(state, Reply::RollTheRest)),
    ];
    Some(DialogContent {
        foot,
        ..view::sheet(&title, views![words("p", "purpose", &request.purpose), caution, objection, faces(&prompt), hint])
    })
}

fn faces(prompt: &Prompt) -> View {
    let answer = |button: Button, answer: Reply| {
        if let Reply::Face(face) = answer { button.face(face) } else { button }.on(move |state| reply(state, answer))
    };
    let Request { sides, labels, .. } = &prompt.request;
    if labels.is_empty() {
        let face = |face: u32| answer(button_of(views![die(*sides as u8, face as u8)]), Reply::Face(face));
        return div(if *sides == 6 { "faces six" } else { "faces" }, each(1..=20.min(*sides), face));
    }
    div("faces named", each(prompt.named_replies(), |(name, reply)| answer(button(&name), reply)))
}
