//! The owners' choices in the deployment step.

use crate::rules::belle_epoque::{BelleEpoqueGame, Command, DeploymentChoice, Earthwork, Square, UnitId};
use crate::rules::geometry::Edge;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Secrets, Side};
use crate::rules::words::{capital, count};
use crate::ui::cover::cover;
use crate::ui::state::State;
use crate::ui::view::*;

pub(super) fn choices(game: &BelleEpoqueGame, state: &State) -> Views {
    let side = |side: Side| {
        let behind = each(game.behind_choices(side), |(tile, wanted)| {
            let label = format!("A unit behind the {}, if one can be spared", game.board.tiles[tile].name());
            checkbox(&label, wanted, move |state, wanted| {
                state.run(Command::Deploy { side, choice: DeploymentChoice::Behind { tile, wanted } })
            })
        });
        let flank = game.forces[side].orders.flank_edge.map(|edge| {
            let pick = || {
                views![chips("Flank edge", &["West", "East"], usize::from(edge == Edge::East), move |state, east| {
                    state.run(Command::Deploy {
                        side,
                        choice: DeploymentChoice::FlankEdge([Edge::West, Edge::East][east]),
                    })
                })]
            };
            if game.hides(side) { cover(state, side, "flank edge", &pick) } else { div("", pick()) }
        });
        let body = match game.options.sides_and_table.solo {
            Some(solo) if solo == side => views![aside("The app deploys this side.")],
            _ => views![behind, flank, earthworks(game, side)],
        };
        coloured_card(state.colour(side), &format!("{} deployment", game.names()[side]), body)
    };
    let secret = checkbox("Keep the flank edge and the reserves’ turns secret", game.options.secret, |state, on| {
        state.run(Command::KeepSecrets { secret: on })
    });
    views![div("halves", each([game.attacker(), game.attacker().enemy()], side)), secret]
}

fn earthworks(game: &BelleEpoqueGame, side: Side) -> Option<View> {
    let (_, faces) = game.earthworks_allowed().filter(|(weaker, _)| *weaker == side)?;
    let left = game.earthworks_left(side);
    let offer = format!(
        "This side is {faces} strength points weaker, so it may fortify as many edges of squares in its half. {}",
        match left {
            0 => "All are dug. Tap a square to change its own.".into(),
            _ => format!("It has {left} left. Tap a square on the map, or let the app dig them."),
        }
    );
    let tools = views![
        button("Dig in").enabled(left > 0).does(Command::Deploy { side, choice: DeploymentChoice::DigIn }),
        button("Pick a square").opens(move |state| squares(state, side)),
    ];
    Some(div("stack", views![subheading("Earthworks"), aside(&offer), row(tools)]))
}

/// Over the main action, so that nobody starts the battle without knowing of them.
pub(super) fn reminder(game: &BelleEpoqueGame) -> Option<View> {
    let (side, _) = game.earthworks_allowed().filter(|_| game.is_untouched())?;
    let left = game.earthworks_left(side);
    let offer = format!("The {} side may still dig {}.", game.names()[side], count(left, "earthwork"));
    let dig = button("Dig them").does(Command::Deploy { side, choice: DeploymentChoice::DigIn });
    (left > 0 && game.options.sides_and_table.solo != Some(side))
        .then(|| div("line", views![span("grow", &offer), dig]))
}

/// The way to an earthwork that needs no map.
fn squares(state: &State, side: Side) -> DialogContent {
    let files = super::belle_epoque_game(state).map_or(0, |game| game.board.files);
    let square = |square: Square| {
        button(&square.name()).opens(move |state| {
            sheet(
                &format!("Square {}", square.name()),
                views![super::belle_epoque_game(state).and_then(|game| faces(game, square))],
            )
        })
    };
    let own_rows = (0..8).filter(|&row| Square::new(0, row).half() == side);
    let whole_row =
        |row| chip_group(&format!("Row {}", 8 - row), each(0..files, |file| square(Square::new(file, row))));
    DialogContent { class: "squares", ..sheet("Pick a square", each(own_rows, whole_row)) }
}

/// The four faces of a square, if its side may dig there.
pub(super) fn faces(game: &BelleEpoqueGame, square: Square) -> Option<View> {
    let (side, _) = game.earthworks_allowed().filter(|(side, _)| *side == square.half())?;
    let face = |edge: Edge| {
        let (earthwork, dug) =
            (Earthwork { square, face: edge }, game.earthworks.contains(&Earthwork { square, face: edge }));
        chip(&capital(edge.name()), dug)
            .enabled(dug || game.earthworks_left(side) > 0)
            .does(Command::Deploy { side, choice: DeploymentChoice::Earthwork { earthwork, dug: !dug } })
    };
    Some(chip_group(
        &format!("Earthworks on {}, {} left", square.name(), game.earthworks_left(side)),
        each(Edge::ALL, face),
    ))
}

pub(super) fn unit(game: &BelleEpoqueGame, side: Side, index: UnitId) -> Views {
    let force = &game.forces[side];
    let shifts = each(game.shifts(side, index), |square| {
        button(&square.name())
            .does_and_closes(Command::Deploy { side, choice: DeploymentChoice::Shift { unit: index, square } })
    });
    let swaps = each(game.swaps(side, index), |other| {
        button(&format!("{}: {}", force.name(other), game.whereabouts(side, other, Secrets::Hidden)))
            .does_and_closes(Command::Deploy { side, choice: DeploymentChoice::Swap { unit: index, other } })
    });
    views![
        (!shifts.is_empty()).then(|| chip_group("Move to", shifts)),
        (!swaps.is_empty()).then(|| chip_group("Swap with", swaps)),
        force.units.get(index).and_then(|unit| faces(game, unit.placement.square()?)),
    ]
}
