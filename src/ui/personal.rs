//! Names and colours of the sides, the size of the table, and solo play.

use super::state::State;
use super::view::*;
use crate::rules::game::Command;
use crate::rules::geometry::TableSize;
use crate::rules::options::Personal;
use crate::rules::side::{Colour, Side};
use crate::rules::system::System;
use std::rc::Rc;

/// Of the game in hand.
pub(super) fn of_game(state: &State) -> Sheet {
    let Some((system, scenario)) = state.game().and_then(|game| Some((game.system(), game.scenario()?))) else {
        return Sheet::default();
    };
    sheet(
        "Sides, table and solo",
        fields(system, scenario.personal(), |state, _, personal| state.run(Command::Personalise(personal.into()))),
    )
}

/// Of the games to come.
pub(super) fn of_options(state: &State, system: System) -> Sheet {
    let keep = |state: &mut State, system, personal| {
        let mut options = state.settings.options(system);
        *options.own().0 = personal;
        state.set_options(options);
    };
    sheet("Sides, table and solo", fields(system, state.settings.options(system).own().0, keep))
}

fn fields(system: System, personal: &Personal, keep: fn(&mut State, System, Personal)) -> Views {
    let (names, table) = (personal.names_or(system.sides()), personal.ruler(system.profile().table).size);
    let before = personal.clone();
    let change = Rc::new(move |state: &mut State, change: &dyn Fn(&mut Personal)| {
        let mut personal = before.clone();
        change(&mut personal);
        keep(state, system, personal);
    });
    let side = |side: Side| {
        let (rename, recolour) = (change.clone(), change.clone());
        let colour = personal.colours[side].unwrap_or(system.colours()[side]);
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
            Err(_) => state.alert = Some(format!("“{typed}” is not a whole number.")),
        })
    };
    let (convert, automate) = (change.clone(), change.clone());
    let units = chips("Measure in", &["Inches", "Centimetres"], table.metric.into(), move |state, index| {
        let factor = match (table.metric, index == 1) {
            (false, true) => 2.54,
            (true, false) => 1.0 / 2.54,
            _ => 1.0,
        };
        let [width, depth] = [table.width, table.depth].map(|length| (f32::from(length) * factor).round() as u16);
        convert(state, &|it| it.table = Some(TableSize { width, depth, metric: index == 1 }));
    });
    let solo = chips(
        "Left to the app",
        &["Neither side", names.south, names.north],
        personal.solo.map_or(0, |side| side as usize + 1),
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
                length("Table width", table.width, |table, width| TableSize {
                    width,
                    depth: table.depth.clamp(width.div_ceil(3), width),
                    ..table
                }),
                length("Table depth", table.depth, |table, depth| TableSize { depth, ..table }),
            ]
        ),
        solo,
        aside(
            "The app makes that side’s scenario choices and keeps its secrets. You still move its figures. The Rules page says how it chooses."
        ),
    ]
}
