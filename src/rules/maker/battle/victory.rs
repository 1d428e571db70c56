//! Points, exhaustion and the result.

use super::MakerGame;
use crate::rules::dice::Umpire;
use crate::rules::maker::script::{Award, Threshold, Who};
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};

terms! {
    enum Spirit { Steady: "steady", Exhausted: "exhausted", Broken: "broken" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Cause {
    Points,
    Broken,
    Conceded,
}

/// The winner, if there is one, and why.
pub(super) type Ending = (Option<Side>, Cause);

impl MakerGame {
    pub(crate) fn score(&self, side: Side) -> i32 {
        let (script, enemy) = (self.script(), &self.forces[side.enemy()]);
        let awarded = script.victory.awards().iter().map(|&Award { points, measure, troop }| {
            points * enemy.lost(measure, troop.map(|troop| &script.troops[troop].name)) as i32
        });
        let held = self.ground.objectives.iter_enumerated().filter(|&(id, _)| self.holder(id) == Some(side));
        awarded.chain(held.map(|(_, objective)| objective.value.into())).fold(self.bonus[side], i32::saturating_add)
    }

    /// What a side has lost, and the loss that reaches the threshold.
    pub(crate) fn losses_toward(&self, side: Side, threshold: Threshold) -> (u32, u32) {
        let force = &self.forces[side];
        (force.lost(threshold.measure, None), threshold.in_an_army_of(force.size(threshold.measure)))
    }

    pub(crate) fn spirit(&self, side: Side) -> Spirit {
        let is_reached = |threshold: Option<Threshold>| {
            threshold.map(|it| self.losses_toward(side, it)).is_some_and(|(lost, enough)| lost >= enough)
        };
        match self.script().victory.morale[side] {
            morale if is_reached(morale.broken) => Spirit::Broken,
            morale if is_reached(morale.exhausted) => Spirit::Exhausted,
            _ => Spirit::Steady,
        }
    }

    pub(crate) fn is_exhausted(&self, side: Side) -> bool {
        self.spirit(side) != Spirit::Steady
    }

    /// Where a side has broken, or has reached the points that win.
    pub(super) fn sudden_outcome(&self) -> Option<Ending> {
        let is_standing = Sides::each(|side| self.spirit(side) != Spirit::Broken);
        if !(is_standing.south && is_standing.north) {
            return Some((is_standing.greater(), Cause::Broken));
        }
        let (scores, target) = (Sides::each(|side| self.score(side)), self.script().victory.target?);
        (scores.south.max(scores.north) >= target).then(|| (scores.greater(), Cause::Points))
    }

    pub(super) fn outcome_now(&self) -> Ending {
        let on_points = || (Sides::each(|side| self.score(side)).greater(), Cause::Points);
        let (winner, cause) = self.sudden_outcome().unwrap_or_else(on_points);
        let favoured = self.script().victory.draw_goes_to.as_ref().and_then(|who| self.side_named(who, None));
        (winner.or(favoured), cause)
    }

    /// Nothing if that has not been settled, or there is no side whose line it is.
    pub(crate) fn side_named(&self, who: &Who, own: Option<Side>) -> Option<Side> {
        match who {
            Who::Own => own,
            Who::Enemy => own.map(Side::enemy),
            Who::Side(side) => Some(*side),
            Who::Winner(prize) => self.facts.winners.get(prize).copied(),
            Who::Loser(prize) => self.facts.winners.get(prize).map(|winner| winner.enemy()),
        }
    }

    pub(super) fn end(&mut self, ending: Ending, umpire: &mut Umpire) {
        self.ending = Some(ending);
        umpire.about("").announce(&self.verdict(ending));
    }

    pub(super) fn verdict(&self, (winner, cause): Ending) -> String {
        let (names, side) = (self.names(), winner.unwrap_or(Side::South));
        let (own, other) = (self.score(side), self.score(side.enemy()));
        match (winner, cause) {
            (None, Cause::Broken) => "A draw: both armies are broken".into(),
            (None, _) => format!("A draw, {own} to {other}"),
            (_, Cause::Points) => format!("{} victory, {own} to {other}", names[side]),
            (_, Cause::Broken) => format!("{} victory: the {} army is broken", names[side], names[side.enemy()]),
            (_, Cause::Conceded) => format!("{} victory: the {} side concedes", names[side], names[side.enemy()]),
        }
    }
}
