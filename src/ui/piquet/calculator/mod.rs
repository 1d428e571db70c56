//! The reference sheet as a calculator: tap the circumstances, see the dice and the odds, and roll.

mod form;
mod loose;

use super::piquet_game;
use crate::rules::dice::{Request, Tape};
use crate::rules::journal::Entry;
use crate::rules::piquet::{CombatTest, Combatant, Command, Fate, PiquetGame, TestKind};
use crate::rules::side::Side;
use crate::ui::route::Route;
use crate::ui::state::State;
use crate::ui::view::*;
use form::{form, odds};
pub(crate) use loose::{calculators, roll_loose};

use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Own,
    Enemy,
}

pub(crate) struct Calculator {
    test: CombatTest,
    /// Whose unit is being picked from a roster.
    picking: Option<Role>,
    /// The rest are for use with no game.
    pub(crate) pending: Option<(Request, Tape)>,
    result: Vec<Entry>,
    follow_ups: Vec<CombatTest>,
}

impl Default for Calculator {
    fn default() -> Calculator {
        Calculator {
            test: CombatTest::new(TestKind::Fire, Side::South),
            picking: None,
            pending: None,
            result: Vec::new(),
            follow_ups: Vec::new(),
        }
    }
}

/// The game that the calculator works on, if it was opened from one.
fn in_game(state: &State) -> Option<&PiquetGame> {
    piquet_game(state).filter(|_| state.route != Route::Calculators)
}

fn combatant(test: &mut CombatTest, role: Role) -> &mut Combatant {
    if role == Role::Own { &mut test.own } else { &mut test.enemy }
}

fn change(state: &mut State, change: &dyn Fn(&mut CombatTest)) {
    change(&mut state.view_state.calculator.test);
    (state.view_state.calculator.result, state.alert) = Default::default();
}

/// Starts a test afresh, from the picking of its units if there is a roster.
fn begin(state: &mut State, kind: TestKind, side: Side) {
    let test = CombatTest::new(kind, side);
    let test = in_game(state).map_or(test.clone(), |in_game| in_game.fill(test));
    state.view_state.calculator = Calculator { test, ..Calculator::default() };
    pick_from(state, if kind == TestKind::Challenge { Role::Enemy } else { Role::Own });
}

fn side_of(test: &CombatTest, role: Role) -> Side {
    if role == Role::Own { test.side } else { test.side.enemy() }
}

fn pick_from(state: &mut State, first: Role) {
    let test = &state.view_state.calculator.test;
    let has_roster =
        |role: &Role| in_game(state).is_some_and(|in_game| in_game.armies[side_of(test, *role)].unlisted == 0);
    let roles =
        [Role::Own, Role::Enemy].into_iter().skip(first as usize).filter(|&role| role == Role::Own || test.has_enemy());
    state.view_state.calculator.picking = roles.clone().find(has_roster);
}

pub(super) fn opener(words: &str, kind: TestKind) -> View {
    button(words).on(move |state| {
        let active = in_game(state)
            .and_then(|in_game| in_game.in_play()?.active())
            .map_or(Side::South, |initiative| initiative.side);
        begin(state, kind, if kind == TestKind::Contact { active.enemy() } else { active });
        state.show(Rc::new(dialog));
    })
}

fn invitation(test: &CombatTest) -> &'static str {
    ["Return fire", "Challenge morale (1 AMP)", "Fight on", "Test for pursuit", "Rally", "Check the officer", "React"]
        [test.kind as usize]
}

pub(super) fn follow_up(in_game: &PiquetGame, test: &CombatTest) -> View {
    let test = in_game.fill(test.clone());
    button(invitation(&test)).class(if test.kind == TestKind::Fire { "" } else { "primary" }).on(move |state| {
        state.view_state.calculator = Calculator { test: test.clone(), ..Calculator::default() };
        state.show(Rc::new(dialog));
    })
}

fn dialog(state: &State) -> DialogContent {
    let (Calculator { test, picking, .. }, Some(in_game)) = (&state.view_state.calculator, in_game(state)) else {
        return DialogContent::default();
    };
    let names = in_game.names();
    let (kind, title) = (test.kind, format!("{}: {}", test.kind, names[test.side]));
    let sides = chips("Side", &[names.south, names.north], test.side as usize, move |state, side| {
        begin(state, kind, Side::ALL[side])
    });
    if let Some(role) = *picking {
        let units =
            in_game.rules_out(test).map_or_else(|| roster(in_game, test, role), |why| views![problem(why, views![])]);
        return sheet(&title, views![(role == Role::Own).then_some(sides), units]);
    }
    let cost = match in_game.price(test) {
        (0, 0) => "Roll",
        (0, _) => "Roll (1 AMP)",
        _ => "Roll (1 IP)",
    };
    let roll = button(cost)
        .class("primary")
        .enabled(in_game.forbids(test).is_none())
        .does_and_closes(Command::RollTest(test.clone().into()));
    let foot = views![odds(test, &in_game.options, in_game.forbids(test)), roll];
    DialogContent { foot, ..sheet(&title, views![form(state, test, &in_game.options), sides]) }
}

fn role_name(test: &CombatTest, role: Role) -> &'static str {
    match (test.kind, role) {
        (TestKind::Fire, Role::Own) => "Firer",
        (TestKind::Melee, Role::Own) => "Initiator",
        (TestKind::Melee, Role::Enemy) => "Defender",
        (_, Role::Enemy) => "Target",
        (_, Role::Own) => "Unit",
    }
}

fn roster(in_game: &PiquetGame, test: &CombatTest, role: Role) -> Views {
    let side = side_of(test, role);
    let army = &in_game.armies[side];
    let picked = move |state: &mut State, unit: Combatant| {
        change(state, &|test| {
            *combatant(test, role) = unit;
            test.officer = unit.unit.filter(|_| role == Role::Own).map(|id| id.0).or(test.officer);
        });
        let ld = self::in_game(state)
            .and_then(|in_game| in_game.armies[side].officer(state.view_state.calculator.test.officer))
            .map(|officer| officer.ld.result());
        change(state, &|test| test.ld = ld.filter(|_| role == Role::Own).unwrap_or(test.ld));
        state.view_state.calculator.picking = None;
        if role == Role::Own && state.view_state.calculator.test.has_enemy() {
            pick_from(state, Role::Enemy);
        }
    };
    let group = |group: usize| {
        let units = army
            .unit_ids()
            .into_iter()
            .filter(|id| id.0 == group)
            .filter_map(|id| Some((id, in_game.combatant(side, id)?)));
        let units = each(units.filter(|(_, unit)| unit.condition.fate != Fate::Gone), |(id, unit)| {
            let fit = match (role, test.kind) {
                (
                    Role::Own,
                    TestKind::Fire | TestKind::Melee | TestKind::Rally | TestKind::Pursuit | TestKind::Contact,
                ) => {
                    let mut trial = CombatTest::new(test.kind, test.side);
                    trial.own = unit;
                    trial.forbidden().is_none()
                }
                _ => true,
            };
            button(&army.unit_name(id.0, id.1))
                .class(if fit { "" } else { "unfit" })
                .on(move |state| picked(state, unit))
        });
        chip_group(&army.group_name(group), units)
    };
    let usual = *combatant(&mut CombatTest::new(test.kind, test.side), role);
    views![
        subheading(&match role_name(test, role) {
            "Unit" => format!("Which {} unit?", in_game.names()[side]),
            name => format!("{name}: which {} unit?", in_game.names()[side]),
        }),
        each((0..army.groups.len()).filter(|&group| army.groups[group].is_on_table()), group),
        button("Describe a unit instead").on(move |state| picked(state, usual)),
    ]
}
