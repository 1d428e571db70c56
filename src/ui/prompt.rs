//! Asks what a player rolled or drew on the table.

use super::route::Route;
use super::state::State;
use super::view::{self, *};
use crate::rules::dice::{Request, Roller, Tape};
use crate::rules::system::Game;
use crate::save::saved_game::Change;

/// The roll that is waited for, with the tape so far.
pub(super) fn request(state: &State) -> Option<(&Request, &Tape)> {
    match state.route {
        Route::Game(..) => state
            .saved()?
            .pending
            .as_ref()
            .filter(|_| state.can_play())
            .map(|pending| (&pending.request, &pending.tape)),
        Route::Calculators => state.view_state.calculator.pending.as_ref().map(|(request, tape)| (request, tape)),
        _ => None,
    }
}

/// Runs the waiting command again, on a tape that `change` has added to or cut.
fn resume(state: &mut State, roller: Roller, change: &dyn Fn(&mut Tape, &Request)) {
    let Some((request, tape)) = request(state) else { return };
    let mut tape = tape.clone();
    change(&mut tape, request);
    match state.saved().and_then(|saved| saved.pending.as_ref()).filter(|_| state.route != Route::Calculators) {
        Some(pending) => state.run_from(pending.command.clone(), tape, roller),
        None => super::piquet::roll_loose(state, tape, roller),
    }
    if self::request(state).is_none() {
        state.cover_up();
        crate::browser::device::debounce();
    }
}

/// A scenario that was never finished is not kept.
pub(super) fn cancel(state: &mut State) {
    match &state.open {
        _ if state.route == Route::Calculators => state.view_state.calculator.pending = None,
        Some(open) if matches!(open.saved.game(), Game::Empty(_)) => state.delete(open.id, &open.saved.name.clone()),
        _ => state.change(Change::Waiting(None)),
    }
}

pub(super) fn sheet(state: &State) -> Option<DialogContent> {
    let (request, tape) = request(state)?;
    let game = state.game().filter(|_| state.route != Route::Calculators);
    let whose = request.side.zip(game).map(|(side, game)| game.names()[side]);
    let verb = if request.labels.is_empty() { format!("roll a D{}", request.sides) } else { "draw".into() };
    let title = whose.map_or_else(|| crate::rules::words::capital(&verb), |name| format!("{name}: {verb}"));

    let secret =
        whose.filter(|_| request.secret && game.is_some_and(|game| game.keeps_secrets() || game.scenario().is_none()));
    let caution = secret
        .filter(|_| !request.labels.is_empty() || game.is_some_and(Game::keeps_secrets))
        .map(|name| aside(&format!("Only the {name} player should look.")));
    let objection = (!request.objection.is_empty())
        .then(|| problem(&format!("That does not fit. {}. Roll it again.", request.objection), views![]));
    let hint = (request.sides == 3 && request.labels.is_empty()).then(|| aside("A D3 is a D6 halved and rounded up."));
    let foot = views![
        button("Take one back")
            .enabled(tape.typed() > 0)
            .on(|state| resume(state, Roller::Player, &|tape, _| tape.take_back())),
        button("Roll the rest for me").class("primary").on(|state| resume(state, Roller::App, &|_, _| {})),
    ];
    Some(DialogContent {
        foot,
        ..view::sheet(&title, views![words("p", "purpose", &request.purpose), caution, objection, faces(request), hint])
    })
}

/// Like cards share one button.
fn faces(request: &Request) -> View {
    let answer = |button: Button, face: u32| {
        button
            .face(face)
            .on(move |state| resume(state, state.settings.roller, &|tape, request| tape.type_in(request.clone(), face)))
    };
    if request.labels.is_empty() {
        return div(
            if request.sides == 6 { "faces six" } else { "faces" },
            each(1..=request.sides.min(20), |face| {
                answer(button_of(views![die(request.sides as u8, face as u8)]), face)
            }),
        );
    }
    let names = if request.offered.is_empty() { &request.labels } else { &request.offered };
    let card = |(_, name): (usize, &String)| match request.labels.iter().position(|label| label == name) {
        Some(index) => answer(button(name), index as u32 + 1),
        None => {
            button(name).on(|state| state.alert = Some("That card is not in this deck. Check what you drew.".into()))
        }
    };
    div("faces named", each(names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name)), card))
}
