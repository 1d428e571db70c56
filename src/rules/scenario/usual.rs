//! The defaults of [`Scenario`]'s longer methods, which need nothing but the battle.

use super::Scenario;
use super::{BattleResult, ListedUnit, UnitList};
use crate::rules::army::{ArmyFormation, ArmyUnit, Leader};
use crate::rules::battle::RollCall;
use crate::rules::battle::{Battle, Ending, Force, Outcome, Unit, UnitId};
use crate::rules::counters::{Label, caption_of};
use crate::rules::noun::{Grammar, Noun};
use crate::rules::side::{Side, Sides};
use crate::rules::words::{capital, ordinal};
use itertools::Itertools;

/// A unit with no name is numbered within its arm: "2nd Cavalry".
pub(super) fn label(battle: &Battle, id: UnitId) -> Label {
    let force = &battle.forces[id.side()];
    let Some((index, unit)) = force.index_of(id).zip(force.unit(id)) else { return Label::default() };
    let number = force.units[..=index].iter().filter(|other| other.arm == unit.arm).count();
    let name = match &*unit.name {
        "" => format!("{} {}", ordinal(number), capital(unit.arm.name())),
        given => given.into(),
    };
    let formation = unit.formation.and_then(|index| force.formations.get(index));
    let formation = formation.map(|it| Noun { name: it.name.to_string(), grammar: Grammar::of_typed(&it.name) });
    Label::new(unit, name.clone(), caption_of(&name)).within(formation)
}

pub(super) fn verdict(battle: &Battle, names: Sides<&str>, scores: Sides<i32>) -> String {
    let Some(Outcome { winner, ending }) = battle.outcome else { return String::new() };
    let side = winner.unwrap_or(Side::South);
    let (own, other) = (scores[side], scores[side.enemy()]);
    match (winner, ending) {
        (None, Ending::Broken) => "A draw: both armies are broken".into(),
        (None, Ending::Achieved) => "A draw: both sides achieve their aim".into(),
        (_, Ending::Achieved) => format!("{} victory: its aim is achieved", names[side]),
        (None, _) => format!("A draw, {own} to {other}"),
        (_, Ending::Points | Ending::Agreed) => format!("{} victory, {own} to {other}", names[side]),
        (_, Ending::Broken) => format!("{} victory: the {} army is broken", names[side], names[side.enemy()]),
        (_, Ending::Conceded) => format!("{} victory: the {} side concedes", names[side], names[side.enemy()]),
    }
}

pub(super) fn result(battle: &Battle, verdict: String, scores: Sides<i32>) -> Option<BattleResult> {
    let lost = |side: Side| format!("{} of {}", battle.forces[side].units_lost(), battle.forces[side].units.len());
    Some(BattleResult {
        occasion: format!("After turn {}", battle.turn),
        verdict,
        winner: battle.outcome?.winner,
        figures: vec![("Points", scores.map(|score| score.to_string())), ("Units lost", Sides::each(lost))],
        battles: Vec::new(),
    })
}

pub(super) fn order_of_battle(force: &Force, label: &dyn Fn(UnitId) -> Label) -> Vec<UnitList> {
    let listed = |unit: &Unit| ListedUnit { name: label(unit.id).name, note: String::new(), boxes: unit.strength };
    let list = |first: &Unit| UnitList {
        heading: label(first.id).formation.unwrap_or("Army".into()),
        units: force.units.iter().filter(|unit| unit.formation == first.formation).map(listed).collect(),
    };
    force.units.iter().unique_by(|unit| unit.formation).map(list).collect()
}

/// The roll call of the battle being fought.
pub(crate) fn usual_roll_call(game: &(impl Scenario + ?Sized), side: Side) -> RollCall {
    let battle = game.battle();
    battle.forces[side].roll_call(&|unit| game.as_listed(battle, unit), &|index| game.as_heading(battle, side, index))
}

/// A unit under this name, at its full strength.
pub(crate) fn listed_unit(unit: &Unit, name: &str) -> ArmyUnit {
    let mut listed = ArmyUnit { name: name.into(), arm: unit.arm, grade: unit.grade, ..ArmyUnit::default() };
    listed.set_points(unit.strength);
    listed
}

/// A formation's heading, under the name that its units know it by.
pub(crate) fn listed_formation(force: &Force, index: usize, label: &dyn Fn(UnitId) -> Label) -> ArmyFormation {
    let name = force.units_in(index).next().and_then(|unit| label(unit.id).formation).unwrap_or_default();
    let commander = force.formations.get(index).map(|formation| formation.commander.clone()).unwrap_or_default();
    ArmyFormation {
        name: name.into(),
        commander: Leader { name: commander, ..Leader::default() },
        ..Default::default()
    }
}
