//! The reference sheet as a calculator: tap the circumstances, see the dice and the odds, and roll.

mod form;
mod loose;

use super::battle;
use crate::rules::dice::{Request, Tape};
use crate::rules::journal::Entry;
use crate::rules::piquet::{Battle, Command, Fate, Kind, Party, Reckoning};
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
    test: Reckoning,
    /// Whose unit is being picked from a roster.
    picking: Option<Role>,
    /// The rest are for use with no game.
    pub(crate) pending: Option<(Request, Tape)>,
    result: Vec<Entry>,
    follow_ups: Vec<Reckoning>,
}

impl Default for Calculator {
    fn default() -> Calculator {
        Calculator {
            test: Reckoning::new(Kind::Fire, Side::South),
            picking: None,
            pending: None,
            result: Vec::new(),
            follow_ups: Vec::new(),
        }
    }
}

/// The game that the calculator works on, if it was opened from one.
fn game(state: &State) -> Option<&Battle> {
    battle(state).filter(|_| state.route != Route::Calculators)
}

fn party(test: &mut Reckoning, role: Role) -> &mut Party {
    if role == Role::Own { &mut test.own } else { &mut test.enemy }
}

fn change(state: &mut State, change: &dyn Fn(&mut Reckoning)) {
    change(&mut state.desk.calculator.test);
    (state.desk.calculator.result, state.alert) = Default::default();
}

/// Starts a test afresh, from the picking of its units if there is a roster.
fn begin(state: &mut State, kind: Kind, side: Side) {
    let test = Reckoning::new(kind, side);
    let test = game(state).map_or(test.clone(), |battle| battle.fill(test));
    state.desk.calculator = Calculator { test, ..Calculator::default() };
    pick_from(state, if kind == Kind::Challenge { Role::Enemy } else { Role::Own });
}

fn side_of(test: &Reckoning, role: Role) -> Side {
    if role == Role::Own { test.side } else { test.side.enemy() }
}

fn pick_from(state: &mut State, first: Role) {
    let test = &state.desk.calculator.test;
    let has_roster = |role: &Role| game(state).is_some_and(|battle| battle.armies[side_of(test, *role)].unlisted == 0);
    let roles =
        [Role::Own, Role::Enemy].into_iter().skip(first as usize).filter(|&role| role == Role::Own || test.has_enemy());
    state.desk.calculator.picking = roles.clone().find(has_roster);
}

pub(super) fn opener(words: &str, kind: Kind) -> View {
    button(words).on(move |state| {
        let active =
            game(state).and_then(|battle| battle.in_play()?.active()).map_or(Side::South, |initiative| initiative.side);
        begin(state, kind, if kind == Kind::Contact { active.enemy() } else { active });
        state.show(Rc::new(dialog));
    })
}

fn invitation(test: &Reckoning) -> &'static str {
    ["Return fire", "Challenge morale (1 AMP)", "Fight on", "Test for pursuit", "Rally", "Check the officer", "React"]
        [test.kind as usize]
}

pub(super) fn follow_up(battle: &Battle, test: &Reckoning) -> View {
    let test = battle.fill(test.clone());
    button(invitation(&test)).class(if test.kind == Kind::Fire { "" } else { "primary" }).on(move |state| {
        state.desk.calculator = Calculator { test: test.clone(), ..Calculator::default() };
        state.show(Rc::new(dialog));
    })
}

fn dialog(state: &State) -> Sheet {
    let (Calculator { test, picking, .. }, Some(battle)) = (&state.desk.calculator, game(state)) else {
        return Sheet::default();
    };
    let names = battle.names();
    let (kind, title) = (test.kind, format!("{}: {}", test.kind, names[test.side]));
    let sides = chips("Side", &[names.south, names.north], test.side as usize, move |state, side| {
        begin(state, kind, Side::ALL[side])
    });
    if let Some(role) = *picking {
        let units =
            battle.rules_out(test).map_or_else(|| roster(battle, test, role), |why| views![problem(why, views![])]);
        return sheet(&title, views![(role == Role::Own).then_some(sides), units]);
    }
    let cost = match battle.price(test) {
        (0, 0) => "Roll",
        (0, _) => "Roll (1 AMP)",
        _ => "Roll (1 IP)",
    };
    let roll = button(cost)
        .class("primary")
        .enabled(battle.forbids(test).is_none())
        .does_and_closes(Command::Reckon(test.clone().into()));
    let foot = views![odds(test, &battle.options, battle.forbids(test)), roll];
    Sheet { foot, ..sheet(&title, views![form(state, test, &battle.options), sides]) }
}

fn role_name(test: &Reckoning, role: Role) -> &'static str {
    match (test.kind, role) {
        (Kind::Fire, Role::Own) => "Firer",
        (Kind::Melee, Role::Own) => "Initiator",
        (Kind::Melee, Role::Enemy) => "Defender",
        (_, Role::Enemy) => "Target",
        (_, Role::Own) => "Unit",
    }
}

fn roster(battle: &Battle, test: &Reckoning, role: Role) -> Views {
    let side = side_of(test, role);
    let army = &battle.armies[side];
    let picked = move |state: &mut State, unit: Party| {
        change(state, &|test| {
            *party(test, role) = unit;
            test.officer = unit.unit.filter(|_| role == Role::Own).map(|id| id.0).or(test.officer);
        });
        let ld = game(state)
            .and_then(|battle| battle.armies[side].officer(state.desk.calculator.test.officer))
            .map(|officer| officer.ld.result());
        change(state, &|test| test.ld = ld.filter(|_| role == Role::Own).unwrap_or(test.ld));
        state.desk.calculator.picking = None;
        if role == Role::Own && state.desk.calculator.test.has_enemy() {
            pick_from(state, Role::Enemy);
        }
    };
    let group = |group: usize| {
        let units =
            army.unit_ids().into_iter().filter(|id| id.0 == group).filter_map(|id| Some((id, battle.party(side, id)?)));
        let units = each(units.filter(|(_, unit)| unit.condition.fate != Fate::Gone), |(id, unit)| {
            let fit = match (role, test.kind) {
                (Role::Own, Kind::Fire | Kind::Melee | Kind::Rally | Kind::Pursuit | Kind::Contact) => {
                    let mut trial = Reckoning::new(test.kind, test.side);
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
    let usual = *party(&mut Reckoning::new(test.kind, test.side), role);
    views![
        subheading(&match role_name(test, role) {
            "Unit" => format!("Which {} unit?", battle.names()[side]),
            name => format!("{name}: which {} unit?", battle.names()[side]),
        }),
        each((0..army.groups.len()).filter(|&group| army.groups[group].is_on_table()), group),
        button("Describe a unit instead").on(move |state| picked(state, usual)),
    ]
}
