//! Names and colours of the sides, the size of the table, and solo play.

use super::state::State;
use super::view::*;
use crate::rules::geometry::TableSize;
use crate::rules::options::SidesAndTable;
use crate::rules::side::{Colour, Side};
use crate::rules::system::{Command, System};
use crate::session::Alert;
use std::rc::Rc;

/// Of the game in hand.
pub(super) fn of_game(state: &State) -> DialogContent {
    let Some((system, scenario)) = state.game().and_then(|game| Some((game.system(), game.scenario()?))) else {
        return DialogContent::default();
    };
    sheet(
        "Sides, table and solo",
        fields(system, scenario.options().sides_and_table(), |state, _, sides_and_table| {
            state.run(Command::SetSidesAndTable(sides_and_table.into()))
        }),
    )
}

/// Of the options on screen.
pub(super) fn of_options(state: &State, system: System) -> DialogContent {
    let keep = |state: &mut State, system, sides_and_table| {
        let mut options = state.options(system);
        *options.shared_mut().sides_and_table_mut() = sides_and_table;
        state.session.set_options(state.scope(system), options);
    };
    sheet("Sides, table and solo", fields(system, state.options(system).shared().sides_and_table(), keep))
}

fn fields(system: System, sides_and_table: &SidesAndTable, keep: fn(&mut State, System, SidesAndTable)) -> Views {
    let (names, table) = (sides_and_table.names_or(system.sides()), sides_and_table.ruler(system.profile().table).size);
    let before = sides_and_table.clone();
    let change = Rc::new(move |state: &mut State, change: &dyn Fn(&mut SidesAndTable)| {
        let mut sides_and_table = before.clone();
        change(&mut sides_and_table);
        keep(state, system, sides_and_table);
    });
    let side = |side: Side| {
        let (rename, recolour) = (change.clone(), change.clone());
        let colour = sides_and_table.colours[side].unwrap_or(system.colours()[side]);
        div(
            "halves",
            views![
                name_field(&format!("Name of the {side} side"), names[side], move |state, name| {
                    rename(state, &|it| it.names[side].clone_from(&name))
                }),
                select(
                    &format!("Colour of the {side} side"),
                    &self::names(Colour::ALL, Colour::name),
                    colour as usize,
                    move |state, index| {
                        recolour(state, &|it| it.colours[side] = Some(Colour::ALL[index]));
                    },
                ),
            ],
        )
    };
    let length = |label: &str, value: u16, with: fn(TableSize, u16) -> TableSize| {
        let change = change.clone();
        text_field(label, &value.to_string(), 3, move |state, typed| match typed.parse() {
            Ok(length) => change(state, &|it| it.table = Some(with(table, length))),
            Err(_) => state.session.warn(Alert::NotAWholeNumber { typed }),
        })
    };
    let (convert, automate) = (change.clone(), change.clone());
    let units = chips("Measure in", &["Inches", "Centimetres"], table.metric.into(), move |state, index| {
        let table = if index == 1 { table.in_centimetres() } else { table.in_inches() };
        convert(state, &|it| it.table = Some(table));
    });
    let solo = chips(
        "Left to the app",
        &["Neither side", names.south, names.north],
        sides_and_table.solo.map_or(0, |side| side as usize + 1),
        move |state, index| {
            automate(state, &|it| it.solo = index.checked_sub(1).map(|side| Side::ALL[side]));
        },
    );
    views![
        each(Side::ALL, side),
        units,
        div(
            "halves",
            views![
                length("Table width", table.width, TableSize::with_width),
                length("Table depth", table.depth, |table, depth| TableSize { depth, ..table }),
            ]
        ),
        solo,
        aside(
            "The app makes that side’s scenario choices and keeps its secrets. You still move its figures. The Rules page says how it chooses."
        ),
    ]
}
