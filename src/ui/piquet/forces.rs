//! The armies, and each unit's and officer's own dialog.

use super::piquet_game;
use crate::rules::piquet::{
    Arm, Bead, Command, Condition, Edit, Fate, Formation, Health, Marker, OfficerId, PiquetGame, UnitId, Whereabouts,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::{capital, count};
use crate::ui::parts::renamer;
use crate::ui::state::State;
use crate::ui::view::*;

/// Its colour is also said, by its shift and to a screen reader.
fn bead(die: &str, bead: Bead) -> View {
    let content = views![
        words("small", "", die),
        text(match bead {
            Bead::Red => "−1",
            Bead::Green => "0",
            Bead::Blue => "+1",
            Bead::Purple => "+2",
        })
    ];
    tag("span", &format!("bead {bead}"), content).role("img", &format!("{die} {bead}"))
}

pub(super) fn bead_chips(label: &str, now: Bead, set: impl Fn(&mut State, Bead) + 'static) -> View {
    chips(label, &names(Bead::ALL, Bead::name), now as usize, move |state, index| set(state, Bead::ALL[index]))
}

pub(super) fn army(game: &PiquetGame, state: &State, side: Side) -> View {
    let army = &game.armies[side];
    let entry = |name: &str, detail: &str, beads: Views| {
        button_of(views![line(name, detail, beads)]).class("entry").enabled(state.can_play())
    };
    let officer = |id: OfficerId, name: &str, place: String| {
        let (ld, health) =
            army.officer(id).map_or((Bead::Green, Health::Fit), |officer| (officer.ld.result, officer.health));
        let casualty = if health == Health::Fit { String::new() } else { format!(", {health}") };
        entry(name, &format!("{place}radius {}″{casualty}", ld.radius()), views![bead("LD", ld)])
            .opens(move |state| officer_sheet(state, side, id))
    };
    let mut body = views![officer(OfficerId::Chief, &army.officer_name(OfficerId::Chief), "Command ".into())];
    for (index, group) in army.groups.iter_enumerated() {
        let place = match group.whereabouts {
            Whereabouts::Undeployed => "Command ".into(),
            Whereabouts::Delayed { .. } => "Delayed, ".into(),
            Whereabouts::Marching { zone, .. } => format!("Marching to {zone}, "),
            Whereabouts::Deployed(zone) => format!("From {zone}, "),
        };
        let units = each(group.units.iter().enumerate(), |(unit, it)| {
            let id = UnitId { group: index, index: unit };
            let beads = views![bead("CD", it.cd.result), bead("DD", it.dd.result)];
            entry(&army.unit_name(id), &it.condition.describe(it.arm), beads)
                .opens(move |state| unit_sheet(state, side, id))
        });
        body.push(div("group", views![officer(OfficerId::Of(index), &army.group_name(index), place), units]));
    }
    coloured_card(state.colour(side), &format!("{}: {}", game.names()[side], count(army.size(), "unit")), body)
}

fn officer_sheet(state: &State, side: Side, id: OfficerId) -> DialogContent {
    let Some((game, officer)) = piquet_game(state).and_then(|game| Some((game, game.armies[side].officer(id)?))) else {
        return DialogContent::default();
    };
    let standing = match game.is_untouched() {
        true => bead_chips("Leadership die (LD)", officer.ld.result, move |state, bead| {
            state.run(Edit::ChooseLeadership { side, officer: id, bead })
        }),
        false => chips("Health", &names(Health::ALL, Health::name), officer.health as usize, move |state, to| {
            state.run(Command::SetHealth { side, officer: id, health: Health::ALL[to] })
        }),
    };
    let name = renamer("Name", &officer.name, move |name| Command::RenameOfficer { side, officer: id, name });
    sheet(&game.armies[side].officer_name(id), views![standing, name])
}

pub(super) fn formation_select(arm: Arm, condition: Condition, set: impl Fn(&mut State, Formation) + 'static) -> View {
    let open = Formation::open_to(arm);
    let now = open.iter().position(|&formation| formation == condition.formation(arm)).unwrap_or(0);
    select("Formation", &names(open.iter().copied(), Formation::name), now, move |state, index| set(state, open[index]))
}

/// Chips that each switch one thing about a unit's state.
pub(super) fn flags(
    condition: Condition,
    shown: &[Marker],
    set: impl Fn(&mut State, Condition) + Copy + 'static,
) -> Views {
    let flag = |&marker: &Marker| {
        chip(&capital(marker.name()), condition.has(marker)).on(move |state| set(state, condition.toggled(marker)))
    };
    each(shown, flag)
}

fn unit_sheet(state: &State, side: Side, id: UnitId) -> DialogContent {
    let Some((game, combatant)) = piquet_game(state).and_then(|game| Some((game, game.combatant(side, id)?))) else {
        return DialogContent::default();
    };
    let (name, now) = (game.armies[side].unit_name(id), combatant.condition);
    let beads = move |state: &mut State, cd, dd| state.run(Edit::ChooseBeads { side, unit: id, cd, dd });
    let correct = move |state: &mut State, condition| state.run(Command::SetCondition { side, unit: id, condition });
    let standing = match game.is_untouched() {
        true => views![
            bead_chips("Combat die (CD)", combatant.cd, move |state, cd| beads(state, cd, combatant.dd)),
            bead_chips("Defence die (DD)", combatant.dd, move |state, dd| beads(state, combatant.cd, dd)),
        ],
        false => views![
            formation_select(combatant.arm, now, move |state, formation| {
                state.run(Command::Form { side, unit: id, formation })
            }),
            checkbox("A leader is attached", now.led, move |state, led| {
                state.run(Command::Attach { side, unit: id, led })
            }),
            subheading("Corrections"),
            stepper(
                "Unit integrity (UI) lost",
                now.lost.into(),
                (0, combatant.arm.integrity().into()),
                move |state, lost| { correct(state, Condition { lost: lost as u8, ..now }) }
            ),
            chip_group("State", flags(now, &[Marker::Disordered, Marker::Shaken, Marker::Unloaded], correct)),
            chips("Fate", &names(Fate::ALL, Fate::name), now.fate as usize, move |state, to| {
                correct(state, Condition { fate: Fate::ALL[to], ..now })
            }),
        ],
    };
    sheet(&name, views![standing, renamer("Name", &name, move |name| Command::RenameUnit { side, unit: id, name })])
}
