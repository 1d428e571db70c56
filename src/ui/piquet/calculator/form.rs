//! A test's circumstances, and the odds that they give.

use super::{change, in_game, operate, role_name};
use crate::rules::piquet::{
    Arm, Chance, CombatTest, Combatant, Forbidden, Modifier, OfficerId, Options, Role, TestKind,
};
use crate::rules::words::capital;
use crate::ui::piquet::forces::{bead_chips, flags, formation_select};
use crate::ui::state::State;
use crate::ui::view::*;

/// The questions come first, since they are what changes from one roll to the next.
pub(super) fn form(state: &State, test: &CombatTest, options: &Options) -> Views {
    let answers = test.answers();
    let questions = each(test.questions(), |question| {
        let chip = |&modifier: &Modifier| {
            chip(&capital(modifier.name()), answers.contains(&modifier))
                .on(move |state| change(state, &|test| test.toggle(modifier)))
        };
        chip_group(question.name, each(question.answers, chip))
    });
    let inflicted = test.reads_inflicted().then(|| {
        stepper("UI lost in this attack", test.inflicted.into(), (0, 4), |state, ui| {
            change(state, &|test| test.set_inflicted(ui as u8));
        })
    });

    let working = test.modified_dice(options).into_iter().filter(|die| !die.shifts.is_empty());
    let mut key = "Dice are combat (CD), defence (DD) and leadership (LD). Units lose unit integrity (UI).".to_owned();
    if test.kind == TestKind::Melee {
        key += " Hills are class II ground, and woods and the river class III.";
    }
    views![
        aside(&key),
        questions,
        inflicted,
        test.reads_officer().then(|| officer(state, test)),
        div(
            "stack",
            each(working, |die| aside(&format!("{}: {} makes {}.", capital(die.role), die.working(), die.die.name())))
        ),
        each(test.roles(), |&role| unit_form(state, test, role, *test.combatant(role))),
    ]
}

fn officer(state: &State, test: &CombatTest) -> View {
    let Some(army) = in_game(state).map(|in_game| &in_game.armies[test.side]) else {
        return match test.kind {
            TestKind::Rally => bead_chips("Officer’s leadership bead (LD)", test.ld, |state, bead| {
                change(state, &|test| test.ld = bead)
            }),
            _ => chips(
                "Officer",
                &["A group’s", "The commander-in-chief"],
                usize::from(test.officer == OfficerId::Chief),
                |state, chief| {
                    change(state, &|test| test.officer = if chief == 1 { OfficerId::Chief } else { OfficerId::FIRST })
                },
            ),
        };
    };
    let officers = army.officer_ids();
    let names: Vec<String> = officers.iter().map(|&id| army.officer_name(id)).collect();
    let chosen = officers.iter().position(|&id| id == test.officer).unwrap_or(0);
    select("Officer", &borrowed(&names), chosen, move |state, index| {
        operate(state, &|calculator, game| calculator.choose_officer(officers[index], game))
    })
}

/// Only what this test reads of a unit. One from a roster brings its own arm and beads.
fn unit_form(state: &State, test: &CombatTest, role: Role, unit: Combatant) -> View {
    let edit =
        move |state: &mut State, edit: &dyn Fn(&mut Combatant)| change(state, &|test| edit(test.combatant_mut(role)));
    let listed = in_game(state).zip(unit.unit).map(|(in_game, id)| in_game.armies[test.side_of(role)].unit_name(id));
    let (shoots, defends, shown) =
        (test.reads_combat_bead(role), test.reads_defence_bead(role), test.markers_read(role));
    let arm = select("Arm", &names(Arm::ALL, Arm::name), unit.arm as usize, move |state, arm| {
        edit(state, &|it| it.set_arm(Arm::ALL[arm]));
    });
    let heading = format!(
        "{}{}",
        role_name(test, role).unwrap_or("Unit"),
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
    group("stack party", role_name(test, role).unwrap_or("Unit"), body)
}

/// The dice and the chance of each outcome, or why there is no roll.
pub(super) fn odds(test: &CombatTest, options: &Options, forbidden: Option<Forbidden>) -> View {
    if let Some(reason) = forbidden {
        return problem(reason.name(), views![]);
    }
    let bar = |Chance { headline, share: chance, .. }| {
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
