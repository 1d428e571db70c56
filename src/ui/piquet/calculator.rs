//! The reference sheet as a calculator: tap the circumstances, see the dice and the odds, and roll.

use super::forces::{bead_chips, flags, formation_select};
use super::{battle, options};
use crate::rules::dice::{Request, Stage};
use crate::rules::game::{Game, System};
use crate::rules::journal::Entry;
use crate::rules::piquet::{Arm, Battle, Bead, Command, Fate, Item, Kind, Options, Party, Reckoning};
use crate::rules::side::Side;
use crate::rules::tape::{Roller, Tape};
use crate::rules::umpire::{Halt, Umpire};
use crate::rules::words::capital;
use crate::ui::journal;
use crate::ui::route::Route;
use crate::ui::shell::{self, Screen};
use crate::ui::state::State;
use crate::ui::view::*;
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

#[inline(never)]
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
    ["Return fire", "Challenge (1 AMP)", "Fight on", "Test for pursuit", "Rally", "Check the officer", "React"]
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
        return sheet(&title, views![(role == Role::Own).then_some(sides), roster(battle, test, role)]);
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
            let fit = role == Role::Enemy
                || test.kind != Kind::Fire
                || !(unit.condition.unloaded || unit.arm == Arm::Cavalry);
            button(&army.unit_name(id.0, id.1))
                .class(if fit { "" } else { "unfit" })
                .on(move |state| picked(state, unit))
        });
        chip_group(&army.group_name(group), units)
    };
    let usual = *party(&mut Reckoning::new(test.kind, test.side), role);
    views![
        subheading(&format!("{}: which {} unit?", role_name(test, role), battle.names()[side])),
        each((0..army.groups.len()).filter(|&group| army.groups[group].is_on_table()), group),
        button("Leave the roster out").on(move |state| picked(state, usual)),
    ]
}

/// The questions come first, since they are what changes from one roll to the next.
fn form(state: &State, test: &Reckoning, options: &Options) -> Views {
    let answers = test.answers();
    let questions = each(test.questions(), |question| {
        let chip = |&item: &Item| {
            chip(&capital(item.name()), answers.contains(&item))
                .on(move |state| change(state, &|test| test.toggle(item)))
        };
        chip_group(question.name, each(question.answers, chip))
    });
    let inflicted = (matches!(test.kind, Kind::Challenge | Kind::Casualty) && !test.sequel).then(|| {
        stepper("UI lost in this attack", test.inflicted.into(), (0, 4), |state, ui| {
            change(state, &|test| {
                let lost = &mut test.enemy.condition.lost;
                *lost = if test.enemy.unit.is_none() { lost.saturating_sub(test.inflicted) + ui as u8 } else { *lost };
                test.inflicted = ui as u8;
            });
        })
    });
    let roles = [(Role::Own, test.own), (Role::Enemy, test.enemy)].into_iter();
    let roles = roles.filter(|(role, _)| {
        if *role == Role::Own { !matches!(test.kind, Kind::Challenge | Kind::Casualty) } else { test.has_enemy() }
    });
    let working = test.hands(options).into_iter().filter(|hand| !hand.shifts.is_empty());
    views![
        questions,
        inflicted,
        matches!(test.kind, Kind::Rally | Kind::Casualty).then(|| officer(state, test)),
        div(
            "",
            each(working, |hand| aside(&format!(
                "{}: {} makes {}.",
                capital(hand.role),
                hand.working(),
                hand.die.name()
            )))
        ),
        each(roles, |(role, unit)| unit_form(state, test, role, unit)),
    ]
}

fn officer(state: &State, test: &Reckoning) -> View {
    let Some(army) = game(state).map(|battle| &battle.armies[test.side]) else {
        return match test.kind {
            Kind::Rally => bead_chips("Officer’s leadership bead (LD)", test.ld, |state, bead| {
                change(state, &|test| test.ld = bead)
            }),
            _ => {
                chips("Officer", &["A group’s", "The C-in-C"], usize::from(test.officer.is_none()), |state, chief| {
                    change(state, &|test| test.officer = (chief == 0).then_some(0))
                })
            }
        };
    };
    let posts = || [None].into_iter().chain((0..army.groups.len()).map(Some));
    let beads: Vec<Bead> = posts().filter_map(|post| Some(army.officer(post)?.ld.result())).collect();
    let names: Vec<String> = posts().map(|post| army.officer_name(post)).collect();
    select("Officer", &borrowed(&names), test.officer.map_or(0, |group| group + 1), move |state, index| {
        change(state, &|test| (test.officer, test.ld) = (index.checked_sub(1), beads[index]));
    })
}

/// Only what this test reads of a unit. One from a roster brings its own arm and beads.
fn unit_form(state: &State, test: &Reckoning, role: Role, unit: Party) -> View {
    let edit = move |state: &mut State, edit: &dyn Fn(&mut Party)| change(state, &|test| edit(party(test, role)));
    let listed =
        game(state).zip(unit.unit).map(|(battle, id)| battle.armies[side_of(test, role)].unit_name(id.0, id.1));
    let shoots = test.kind == Kind::Melee || (test.kind, role) == (Kind::Fire, Role::Own);
    let defends = test.kind != Kind::Rally && (test.kind, role) != (Kind::Fire, Role::Own);
    let shown: &[&str] = match (test.kind, role) {
        (Kind::Fire, Role::Enemy) => &["leader attached"],
        (Kind::Fire | Kind::Contact, _) => &["disordered", "shaken"],
        (Kind::Rally, _) => &["shaken", "routing", "leader attached"],
        (Kind::Pursuit, _) => &[],
        _ => &["disordered", "shaken", "leader attached"],
    };
    let arm = select("Arm", &names(Arm::ALL, Arm::name), unit.arm as usize, move |state, arm| {
        edit(state, &|it| {
            (it.arm, it.condition.lost) = (Arm::ALL[arm], it.condition.lost.min(Arm::ALL[arm].integrity()))
        });
    });
    let heading = format!(
        "{}{}",
        role_name(test, role),
        listed.as_ref().map_or(String::new(), |name| format!(": {name}, CD {}, DD {}", unit.cd, unit.dd))
    );
    let body = views![
        subheading(&heading),
        div(
            "halves",
            views![
                listed.is_none().then_some(arm),
                formation_select(unit.arm, unit.condition, move |state, formation| edit(state, &|it| it
                    .condition
                    .formation =
                    Some(formation))),
            ]
        ),
        (listed.is_none() && shoots)
            .then(|| bead_chips("Combat bead (CD)", unit.cd, move |state, bead| edit(state, &|it| it.cd = bead))),
        (listed.is_none() && defends)
            .then(|| bead_chips("Defence bead (DD)", unit.dd, move |state, bead| edit(state, &|it| it.dd = bead))),
        row(flags(unit.condition, shown, move |state, condition| edit(state, &|it| it.condition = condition))),
        stepper(
            "Unit integrity (UI) lost",
            unit.condition.lost.into(),
            (0, unit.arm.integrity().into()),
            move |state, lost| edit(state, &|it| it.condition.lost = lost as u8)
        ),
    ];
    group("stack party", role_name(test, role), body)
}

/// The dice and the chance of each outcome, or why there is no roll.
fn odds(test: &Reckoning, options: &Options, forbidden: Option<&str>) -> View {
    if let Some(reason) = forbidden {
        return problem(reason, views![]);
    }
    let bar = |(headline, chance): (String, f64)| {
        let tenths = (chance * 1000.0 + 0.5) as u32;
        div(
            "odds",
            views![
                span("", &capital(&headline)),
                meter(tenths),
                span("", &format!("{}.{}%", tenths / 10, tenths % 10))
            ],
        )
    };
    div("chart-of-odds", views![words("b", "dice", &test.dice(options)), each(test.chart(options), bar)])
        .announced()
        .scrolling()
}

/// The calculators by themselves, under the house rules last set for Piquet.
pub(crate) fn calculators(state: &State) -> Screen {
    let (Calculator { test, result, follow_ups, .. }, options) = (&state.desk.calculator, options::current(state));
    let kinds = chips("Test", &names(Kind::ALL, Kind::name), test.kind as usize, |state, kind| {
        begin(state, Kind::ALL[kind], Side::South)
    });
    let nobody = Game::Empty(System::Piquet);
    let lines = each(result, |entry| journal::entry(&nobody, &Entry { side: None, ..entry.clone() }));
    let next = each(follow_ups.iter().cloned(), |test| {
        button(invitation(&test))
            .on(move |state| state.desk.calculator = Calculator { test: test.clone(), ..Calculator::default() })
    });
    let shown = if lines.is_empty() { odds(test, &options, test.forbidden()) } else { div("news", lines).announced() };
    let roll = main_button("Roll")
        .enabled(test.forbidden().is_none())
        .on(|state| roll_loose(state, Tape::default(), state.settings.roller));
    let footer =
        views![group("dispatch", "Odds and result", views![shown, row(next)]).scrolling(), div("bar", views![roll]),];
    Screen {
        footer,
        ..shell::screen("Piquet calculators", views![div("stack", views![kinds, form(state, test, &options)])])
    }
}

pub(crate) fn roll_loose(state: &mut State, mut tape: Tape, roller: Roller) {
    let (options, calculator) = (options::current(state), &mut state.desk.calculator);
    let (outcome, entries) = {
        let mut dice = tape.replay(roller, &mut state.dice);
        let mut umpire = Umpire::new(&mut dice, Stage::Play);
        (calculator.test.follow_ups(&options, &mut umpire), umpire.into_entries())
    };
    calculator.pending = None;
    match outcome.map_err(|halt| *halt) {
        Ok(follow_ups) => (calculator.result, calculator.follow_ups) = (entries, follow_ups),
        Err(Halt::Ask(request)) => calculator.pending = Some((request, tape)),
        Err(Halt::Refused(reason)) => state.alert = Some(reason),
    }
}
