//! Asks what a player rolled or drew on the table.

use super::cover::is_open;
use super::route::Route;
use super::state::State;
use super::widgets::{self, *};
use crate::rules::dice::Request;
use crate::rules::game::Game;
use crate::rules::side::Sides;
use crate::rules::tape::{Roller, Tape};
use crate::save::history::Change;

/// The roll that is waited for, with the tape so far.
pub(super) fn request(state: &State) -> Option<(&Request, &Tape)> {
    match state.route {
        Route::Game(..) => state
            .saved()?
            .pending
            .as_ref()
            .filter(|_| state.can_play())
            .map(|pending| (&pending.request, &pending.tape)),
        Route::Calculators => state.desk.calculator.pending.as_ref().map(|(request, tape)| (request, tape)),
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
        crate::browser::device::rest();
    }
}

/// A scenario that was never finished is not kept.
pub(super) fn cancel(state: &mut State) {
    match &state.open {
        _ if state.route == Route::Calculators => state.desk.calculator.pending = None,
        Some(open) if matches!(open.saved.game(), Game::Empty(_)) => state.delete(open.id, &open.saved.name.clone()),
        _ => state.change(Change::Waiting(None)),
    }
}

pub(super) fn sheet(state: &State) -> Option<Sheet> {
    let (request, tape) = request(state)?;
    let game = state.game().filter(|_| state.route != Route::Calculators);
    let whose = request.side.zip(game).map(|(side, game)| game.names()[side]);
    let verb = if request.labels.is_empty() { format!("roll a D{}", request.sides) } else { "draw".into() };
    let title = whose.map_or_else(|| crate::rules::words::capital(&verb), |name| format!("{name}: {verb}"));

    let hidden = request.side.filter(|&side| request.secret && !request.labels.is_empty() && !is_open(state, side));
    let faces = match hidden {
        Some(side) => {
            let reveal = button(&format!("Only the {} player should look", whose.unwrap_or_default())).class("cover");
            reveal.on(move |state| state.desk.view.uncovered = Sides::each(|other| other == side))
        }
        None => faces(request),
    };
    let objection = (!request.objection.is_empty()).then(|| {
        element(
            "P",
            "notice problem",
            "alert",
            "",
            vec![text(&format!("That does not fit. {}. Roll it again.", request.objection))],
        )
    });
    let hint = (request.sides == 3 && request.labels.is_empty()).then(|| aside("A D3 is a D6 halved and rounded up."));
    let foot = vec![
        button("Take one back")
            .enabled(tape.typed() > 0)
            .on(|state| resume(state, Roller::Player, &|tape, _| tape.take_back())),
        button("Roll the rest for me").class("primary").on(|state| resume(state, Roller::App, &|_, _| {})),
    ];
    Some(Sheet {
        foot,
        ..widgets::sheet(&title, views![words("P", "purpose", &request.purpose), objection, faces, hint])
    })
}

/// Like cards share one button.
fn faces(request: &Request) -> View {
    let face = |face: u32| {
        let button = match request.labels.get(face as usize - 1) {
            Some(label) => button(label),
            None => button_of(vec![die(request.sides as u8, face as u8)]),
        };
        button
            .face(face)
            .on(move |state| resume(state, Roller::Player, &|tape, request| tape.type_in(request.clone(), face)))
    };
    let is_new = |&face: &u32| {
        request.labels.get(face as usize - 1).is_none_or(|label| !request.labels[..face as usize - 1].contains(label))
    };
    div(
        if request.labels.is_empty() { "faces" } else { "faces named" },
        each((1..=request.sides.min(200)).filter(is_new), face),
    )
}
