//! The reference sheet as a calculator: tap the circumstances, see the dice and the odds, and roll.

mod form;
mod loose;

use super::piquet_game;
use crate::rules::journal::Entry;
use crate::rules::piquet::{Calculator, CombatTest, Combatant, Command, PiquetGame, Price, Role, TestKind};
use crate::rules::side::Side;
use crate::session::Prompt;
use crate::ui::route::Route;
use crate::ui::state::State;
use crate::ui::view::*;
use form::{form, odds};
pub(crate) use loose::{calculators, roll_loose};

use std::rc::Rc;

pub(crate) struct CalculatorState {
    calculator: Calculator,
    /// The rest are for use with no game.
    pub(crate) prompt: Option<Prompt>,
    result: Vec<Entry>,
    follow_ups: Vec<CombatTest>,
}

impl From<Calculator> for CalculatorState {
    fn from(calculator: Calculator) -> CalculatorState {
        CalculatorState { calculator, prompt: None, result: Vec::new(), follow_ups: Vec::new() }
    }
}

impl Default for CalculatorState {
    fn default() -> CalculatorState {
        Calculator::new(TestKind::Fire, Side::South, None).into()
    }
}

/// The game that the calculator works on, if it was opened from one.
fn in_game(state: &State) -> Option<&PiquetGame> {
    piquet_game(state).filter(|_| state.route != Route::Calculators)
}

fn operate(state: &mut State, change: &dyn Fn(&mut Calculator, Option<&PiquetGame>)) {
    let mut calculator = state.view_state.calculator.calculator.clone();
    change(&mut calculator, in_game(state));
    let shown = &mut state.view_state.calculator;
    (shown.calculator, shown.result) = (calculator, Vec::new());
    state.session.clear_messages();
}

fn change(state: &mut State, change: &dyn Fn(&mut CombatTest)) {
    operate(state, &|calculator, _| change(&mut calculator.test));
}

fn begin(state: &mut State, kind: TestKind, side: Side) {
    state.view_state.calculator = Calculator::new(kind, side, in_game(state)).into();
}

pub(super) fn opener(words: &str, kind: TestKind) -> View {
    button(words).on(move |state| {
        begin(state, kind, in_game(state).map_or(Side::South, |game| game.usual_side_for(kind)));
        state.show(Rc::new(dialog));
    })
}

fn invitation(test: &CombatTest) -> &'static str {
    match test.kind {
        TestKind::Fire => "Return fire",
        TestKind::Challenge => "Challenge morale (1 AMP)",
        TestKind::Melee => "Fight on",
        TestKind::Pursuit => "Test for pursuit",
        TestKind::Rally => "Rally",
        TestKind::Casualty => "Check the officer",
        TestKind::Contact => "React",
    }
}

pub(super) fn follow_up(game: &PiquetGame, test: &CombatTest) -> View {
    let calculator = Calculator::ready(test.clone(), Some(game));
    button(invitation(test)).class(if test.kind == TestKind::Fire { "" } else { "primary" }).on(move |state| {
        state.view_state.calculator = calculator.clone().into();
        state.show(Rc::new(dialog));
    })
}

fn dialog(state: &State) -> DialogContent {
    let (calculator, Some(game)) = (&state.view_state.calculator.calculator, in_game(state)) else {
        return DialogContent::default();
    };
    let (test, names) = (&calculator.test, game.names());
    let (kind, title) = (test.kind, format!("{}: {}", test.kind, names[test.side]));
    let sides = chips("Side", &[names.south, names.north], test.side as usize, move |state, side| {
        begin(state, kind, Side::ALL[side])
    });
    if let Some(role) = calculator.picking {
        let units = game
            .rules_out(test)
            .map_or_else(|| roster(game, calculator, role), |why| views![problem(why.name(), views![])]);
        return sheet(&title, views![(role == Role::Own).then_some(sides), units]);
    }
    let cost = match game.price(test) {
        Price::FREE => "Roll",
        Price { ip: 0, .. } => "Roll (1 AMP)",
        _ => "Roll (1 IP)",
    };
    let roll = button(cost)
        .class("primary")
        .enabled(game.forbids(test).is_none())
        .does_and_closes(Command::RollTest(test.clone().into()));
    let foot = views![odds(test, &game.options, game.forbids(test)), roll];
    DialogContent { foot, ..sheet(&title, views![form(state, test, &game.options), sides]) }
}

/// What the sheet calls a unit, where the test has two.
fn role_name(test: &CombatTest, role: Role) -> Option<&'static str> {
    match (test.kind, role) {
        (TestKind::Fire, Role::Own) => Some("Firer"),
        (TestKind::Melee, Role::Own) => Some("Initiator"),
        (TestKind::Melee, Role::Enemy) => Some("Defender"),
        (_, Role::Enemy) => Some("Target"),
        (_, Role::Own) => None,
    }
}

fn roster(game: &PiquetGame, calculator: &Calculator, role: Role) -> Views {
    let side = calculator.test.side_of(role);
    let (army, whose) = (&game.armies[side], game.names()[side]);
    let candidate = |unit: Combatant| {
        button(&unit.unit.map(|id| army.unit_name(id)).unwrap_or_default())
            .class(if calculator.suits(unit) { "" } else { "unfit" })
            .on(move |state| {
                operate(state, &|calculator, game| {
                    if let Some(game) = game {
                        calculator.pick(unit, game)
                    }
                })
            })
    };
    views![
        subheading(&match role_name(&calculator.test, role) {
            Some(name) => format!("{name}: which {whose} unit?"),
            None => format!("Which {whose} unit?"),
        }),
        each(calculator.candidates(game), |(group, units)| chip_group(&army.group_name(group), each(units, candidate))),
        button("Describe a unit instead").on(|state| operate(state, &|calculator, game| if let Some(game) = game {
            calculator.skip_picking(game)
        })),
    ]
}
