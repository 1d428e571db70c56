//! Two small sets of combat rules, for the simulation alone. The general's weights were tuned on the first only.

use itertools::Itertools;

use crate::rules::battle::UnitId;
use crate::rules::dice::Scatter;
use crate::rules::general::{Arm, Figure, Situation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Model {
    /// Only the side whose turn it is strikes. Units wear away a little at a time. Cover helps against everything, and
    /// troops that have moved shoot badly.
    Attrition,
    /// Melee is an opposed D6, with support and cover as modifiers, and either unit may be destroyed outright. Fire
    /// hits on a 6, whether or not the firer moved. One order in six is not carried out.
    Opposed,
}

/// A unit, and the share of its whole strength that it loses.
pub(super) type Blow = (UnitId, f32);

impl Model {
    pub(super) fn is_obeyed(self, dice: &mut Scatter) -> bool {
        self == Model::Attrition || dice.whole(1, 6) > 1
    }

    /// What comes of the side whose situation this is firing and fighting.
    pub(super) fn fight(self, situation: &Situation, moved: &[UnitId], dice: &mut Scatter) -> Vec<Blow> {
        let strikers = situation.own.iter().filter(|figure| figure.power > 0.0);
        let pairs = strikers.filter_map(|own| Some((own, situation.target_from(own.at, own.arm, &situation.enemy)?)));
        let blow = |(own, enemy): (&Figure, &Figure)| match self {
            Model::Attrition => wear(situation, own, enemy, moved.contains(&own.id), dice),
            Model::Opposed => oppose(situation, own, enemy, dice),
        };
        pairs.filter_map(blow).collect_vec()
    }
}

fn is_in_contact(situation: &Situation, own: &Figure, enemy: &Figure) -> bool {
    situation.field.distance(own.at, enemy.at) <= situation.field.contact()
}

fn wear(situation: &Situation, own: &Figure, enemy: &Figure, has_moved: bool, dice: &mut Scatter) -> Option<Blow> {
    let effect = match (own.arm, has_moved) {
        (Arm::Guns, true) => 0.0,
        (Arm::Horse, true) => 1.3,
        _ if is_in_contact(situation, own, enemy) => 1.0,
        (Arm::Guns, _) => 0.6,
        (_, true) => 0.25,
        (_, false) => 0.55,
    };
    let shelter = if situation.field.cover_at(enemy.at).is_some() { 0.65 } else { 1.0 };
    (dice.between(0.0, 1.0) < 0.6 * effect * shelter).then(|| (enemy.id, 0.4 * own.power / enemy.full_power))
}

fn oppose(situation: &Situation, own: &Figure, enemy: &Figure, dice: &mut Scatter) -> Option<Blow> {
    let size = (own.full_power / enemy.full_power).min(1.0);
    if own.arm == Arm::Guns || !is_in_contact(situation, own, enemy) {
        return (dice.whole(1, 6) == 6).then_some((enemy.id, 0.5 * size));
    }
    let mut score = |unit: &Figure, friends: &[Figure]| {
        let is_near = |it: &&Figure| it.id != unit.id && it.at.distance(unit.at) <= 1.6 * situation.field.spacing;
        let support = friends.iter().filter(is_near).count().min(2) as f32;
        let cover = f32::from(unit.arm == Arm::Foot && situation.field.cover_at(unit.at).is_some());
        let arm = if matches!(unit.arm, Arm::Guns | Arm::Leader) { -2.0 } else { 0.0 };
        f32::from(dice.whole(1, 6)) + 2.0 * unit.power.min(1.5) + 0.5 * support + cover + arm
    };
    let margin = score(own, &situation.own) - score(enemy, &situation.enemy);
    let loser = if margin > 0.0 { enemy } else { own };
    let loss = if margin.abs() >= 4.0 { 1.0 } else { 0.34 };
    (margin.abs() >= 1.0).then_some((loser.id, loss / loser.full_power.max(1.0)))
}
