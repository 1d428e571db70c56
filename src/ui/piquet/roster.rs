//! Where an army comes from, and the editor for a player's own roster.

use super::options::{change, current};
use crate::rules::options::Belonging;
use crate::rules::piquet::{Arm, ArmySource, Bead, Options, Roster, RosterGroup, RosterUnit};
use crate::rules::side::Side;
use crate::rules::system::OwnArmy;
use crate::rules::words::count;
use crate::ui::house_rules::{remove, stand_in};
use crate::ui::state::State;
use crate::ui::view::{self, *};

pub(super) fn muster(side: Side, name: &str, muster: &ArmySource) -> View {
    let usual = Roster::standard(side);
    let counts = move |state: &mut State, units: i32, groups: i32| {
        change(state, &|it| it.armies[side] = ArmySource::counts(units as u8, groups as u8))
    };
    let (kind, detail) = match *muster {
        ArmySource::Standard => (
            0,
            views![aside(&format!(
                "{} in {}.",
                count(usual.units(), "unit"),
                count(usual.groups.len(), "command group")
            ))],
        ),
        ArmySource::Counts { units, groups } => (
            1,
            views![
                stepper("Units", units.into(), (1, 200), move |state, units| counts(state, units, groups.into())),
                stepper("Command groups", groups.into(), (1, 20), move |state, groups| {
                    counts(state, units.into(), groups)
                }),
            ],
        ),
        ArmySource::Roster(ref roster) => (
            2,
            views![
                button(&format!("Edit the roster of {}", count(roster.units(), "unit")))
                    .opens(move |state| editor(state, side)),
            ],
        ),
    };
    let has_numbers = matches!(muster, ArmySource::Counts { .. });
    let choose = chips(name, &["Standard", "Numbers only", "My roster"], kind, move |state, to| {
        if to != kind {
            // Numbers that were typed are kept to be put back. A roster is the player's, and stays as it is.
            let apply = if has_numbers { remove::<Options> } else { change };
            apply(state, &|it| {
                it.armies[side] = match to {
                    0 => ArmySource::Standard,
                    1 => ArmySource::Counts { units: usual.units() as u8, groups: usual.groups.len() as u8 },
                    _ => ArmySource::Roster(usual.clone()),
                }
            });
        }
    });
    group("stack", &format!("{name} army"), views![choose, detail])
}

fn bead(label: &str, now: Option<Bead>, set: impl Fn(&mut State, Option<Bead>) + 'static) -> View {
    let options = [vec!["rolled"], names(Bead::ALL, Bead::name)].concat();
    select(label, &options, now.map_or(0, |bead| bead as usize + 1), move |state, index| {
        set(state, index.checked_sub(1).map(|bead| Bead::ALL[bead]))
    })
}

/// A roster is the player's, whichever options it is opened from.
fn edited(state: &State, side: Side, edit: &dyn Fn(&mut Roster)) -> Option<Belonging> {
    let ArmySource::Roster(mut roster) = current(state).armies[side].clone() else { return None };
    edit(&mut roster);
    Some(Belonging::Army { side, army: OwnArmy::Piquet(roster) })
}

fn editor(state: &State, side: Side) -> DialogContent {
    let ArmySource::Roster(roster) = current(state).armies[side].clone() else { return DialogContent::default() };
    let edit = move |state: &mut State, edit: &dyn Fn(&mut Roster)| {
        if let Some(roster) = edited(state, side, edit) {
            state.session.set_belonging(roster);
        }
    };
    let remove = move |state: &mut State, edit: &dyn Fn(&mut Roster)| {
        if let Some(roster) = edited(state, side, edit) {
            state.session.replace_belonging(roster);
        }
    };
    let officer = |label: &str, listed: &RosterGroup, group: Option<usize>| {
        let edit = move |state: &mut State, change: &dyn Fn(&mut RosterGroup)| {
            edit(state, &|it| change(group.map_or(&mut it.chief, |group| &mut it.groups[group])))
        };
        div(
            "halves",
            views![
                name_field(label, &listed.name, move |state, name| edit(state, &|it| it.name.clone_from(&name))),
                bead("Leadership", listed.ld, move |state, ld| edit(state, &|it| it.ld = ld)),
            ],
        )
    };
    let unit = |group: usize, index: usize, unit: &RosterUnit| {
        let own = move |state: &mut State, change: &dyn Fn(&mut RosterUnit)| {
            edit(state, &|it| change(&mut it.groups[group].units[index]))
        };
        view::group(
            "item",
            &format!("Unit {}", index + 1),
            views![
                select("Arm", &names(Arm::ALL, Arm::name), unit.arm as usize, move |state, arm| {
                    own(state, &|it| it.arm = Arm::ALL[arm])
                }),
                name_field("Name", &unit.name, move |state, name| own(state, &|it| it.name.clone_from(&name))),
                bead("Combat", unit.cd, move |state, cd| own(state, &|it| it.cd = cd)),
                bead("Defence", unit.dd, move |state, dd| own(state, &|it| it.dd = dd)),
                button("Remove unit")
                    .removes(move |state| remove(state, &|it| _ = it.groups[group].units.remove(index))),
            ],
        )
    };
    let group = |(group, listed): (usize, &RosterGroup)| {
        let title = format!("Group {}", group + 1);
        view::group(
            "stack",
            &title,
            views![
                subheading(&title),
                officer("Group’s name", listed, Some(group)),
                each(listed.units.iter().enumerate(), |(index, listed)| unit(group, index, listed)),
                row(views![
                    button("Add a unit")
                        .on(move |state| edit(state, &|it| it.groups[group].units.push(RosterUnit::new(Arm::Line)))),
                    button("Remove group").removes(move |state| remove(state, &|it| _ = it.groups.remove(group))),
                ]),
            ],
        )
    };
    let add = button("Add a command group").on(move |state| {
        edit(state, &|it| {
            it.groups.push(RosterGroup { units: vec![RosterUnit::new(Arm::Line)], ..RosterGroup::default() })
        })
    });
    let body = views![
        aside("This roster is yours, for every game that you roll with it from now on."),
        officer("Commander’s name", &roster.chief, None),
        each(roster.groups.iter().enumerate(), group),
        add
    ];
    stand_in("My roster", body, move |state| remove(state, &|it| *it = Roster::standard(side)))
}
