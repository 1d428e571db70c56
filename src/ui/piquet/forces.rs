//! The armies, and each unit's and officer's own dialog.

use super::piquet_game;
use crate::rules::piquet::{
    Arm, Bead, Command, Condition, Edit, Fate, Formation, Health, PiquetGame, UnitId, Whereabouts,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::{capital, count};
use crate::ui::parts::renamer;
use crate::ui::state::State;
use crate::ui::view::*;

/// Its colour is also said, by its shift and to a screen reader.
fn bead(die: &str, bead: Bead) -> View {
    let content = views![words("small", "", die), text(["−1", "0", "+1", "+2"][bead as usize])];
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
    let officer = |post: Option<usize>, name: &str, place: String| {
        let (ld, health) =
            army.officer(post).map_or((Bead::Green, Health::Fit), |officer| (officer.ld.result(), officer.health));
        let casualty = if health == Health::Fit { String::new() } else { format!(", {health}") };
        entry(name, &format!("{place}radius {}″{casualty}", ld.radius()), views![bead("LD", ld)])
            .opens(move |state| officer_sheet(state, side, post))
    };
    let mut body = views![officer(None, &army.officer_name(None), "Command ".into())];
    for (index, group) in army.groups.iter().enumerate() {
        let place = match group.whereabouts {
            Whereabouts::Undeployed => "Command ".into(),
            Whereabouts::Delayed(_) => "Delayed, ".into(),
            Whereabouts::Marching(zone, _) => format!("Marching to {zone}, "),
            Whereabouts::Deployed(zone) => format!("From {zone}, "),
        };
        let units = each(group.units.iter().enumerate(), |(unit, it)| {
            let beads = views![bead("CD", it.cd.result()), bead("DD", it.dd.result())];
            entry(&army.unit_name(index, unit), &it.condition.describe(it.arm), beads)
                .opens(move |state| unit_sheet(state, side, UnitId(index, unit)))
        });
        body.push(div("group", views![officer(Some(index), &army.group_name(index), place), units]));
    }
    coloured_card(state.colour(side), &format!("{}: {}", game.names()[side], count(army.size(), "unit")), body)
}

fn officer_sheet(state: &State, side: Side, post: Option<usize>) -> DialogContent {
    let Some((game, officer)) = piquet_game(state).and_then(|game| Some((game, game.armies[side].officer(post)?)))
    else {
        return DialogContent::default();
    };
    let standing = match game.is_untouched() {
        true => bead_chips("Leadership die (LD)", officer.ld.result(), move |state, bead| {
            state.run(Edit::ChooseLeadership(side, post, bead))
        }),
        false => chips("Health", &names(Health::ALL, Health::name), officer.health as usize, move |state, to| {
            state.run(Command::SetHealth(side, post, Health::ALL[to]))
        }),
    };
    let name = renamer("Name", &officer.name, move |name| Command::Rename(side, post, None, name));
    sheet(&game.armies[side].officer_name(post), views![standing, name])
}

pub(super) fn formation_select(arm: Arm, condition: Condition, set: impl Fn(&mut State, Formation) + 'static) -> View {
    let open = Formation::open_to(arm);
    let now = open.iter().position(|&formation| formation == condition.formation(arm)).unwrap_or(0);
    select("Formation", &names(open.iter().copied(), Formation::name), now, move |state, index| set(state, open[index]))
}

/// Chips that each switch one thing about a unit's state.
pub(super) fn flags(
    condition: Condition,
    shown: &[&'static str],
    set: impl Fn(&mut State, Condition) + Copy + 'static,
) -> Views {
    let routing = condition.fate == Fate::Routing;
    let flag = |&name: &&'static str| {
        let (now, switched) = match name {
            "shaken" => (condition.shaken, Condition { shaken: !condition.shaken, ..condition }),
            "disordered" => (condition.disordered, Condition { disordered: !condition.disordered, ..condition }),
            "unloaded" => (condition.unloaded, Condition { unloaded: !condition.unloaded, ..condition }),
            "routing" => {
                (routing, Condition { fate: if routing { Fate::Standing } else { Fate::Routing }, ..condition })
            }
            _ => (condition.led, Condition { led: !condition.led, ..condition }),
        };
        chip(&capital(name), now).on(move |state| set(state, switched))
    };
    each(shown, flag)
}

fn unit_sheet(state: &State, side: Side, id: UnitId) -> DialogContent {
    let Some((game, combatant)) = piquet_game(state).and_then(|game| Some((game, game.combatant(side, id)?))) else {
        return DialogContent::default();
    };
    let (name, now) = (game.armies[side].unit_name(id.0, id.1), combatant.condition);
    let beads = move |state: &mut State, cd, dd| state.run(Edit::ChooseBeads(side, id, cd, dd));
    let correct = move |state: &mut State, condition| state.run(Command::SetCondition(side, id, condition));
    let standing = match game.is_untouched() {
        true => views![
            bead_chips("Combat die (CD)", combatant.cd, move |state, cd| beads(state, cd, combatant.dd)),
            bead_chips("Defence die (DD)", combatant.dd, move |state, dd| beads(state, combatant.cd, dd)),
        ],
        false => views![
            formation_select(combatant.arm, now, move |state, formation| {
                state.run(Command::Form(side, id, formation))
            }),
            checkbox("A leader is attached", now.led, move |state, led| { state.run(Command::Attach(side, id, led)) }),
            subheading("Corrections"),
            stepper(
                "Unit integrity (UI) lost",
                now.lost.into(),
                (0, combatant.arm.integrity().into()),
                move |state, lost| { correct(state, Condition { lost: lost as u8, ..now }) }
            ),
            chip_group("State", flags(now, &["disordered", "shaken", "unloaded"], correct)),
            chips("Fate", &names(Fate::ALL, Fate::name), now.fate as usize, move |state, to| {
                correct(state, Condition { fate: Fate::ALL[to], ..now })
            }),
        ],
    };
    sheet(
        &name,
        views![standing, renamer("Name", &name, move |name| Command::Rename(side, Some(id.0), Some(id.1), name))],
    )
}
