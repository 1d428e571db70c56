//! A battle's orders of battle and its result.

use super::force::Size;
use super::play::Phase;
use super::{BelleEpoqueGame, SERIES};
use crate::rules::scenario::{BattleResult, BattleStage, ListedUnit, Scenario, Summarised, UnitList};
use crate::rules::side::{Secrets, Side, Sides};
use crate::rules::words::capital;

impl Summarised for BelleEpoqueGame {
    fn stage(&self) -> BattleStage {
        match self.phase {
            Phase::Deploying => BattleStage::SetUp,
            Phase::Turn(_) => BattleStage::Fighting,
            Phase::Over(_) => BattleStage::Decided,
        }
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let Phase::Over(winner) = self.phase else { return None };
        let winners = self.earlier.iter().copied().chain([winner]).filter(|_| self.options.series);
        let battles = SERIES.iter().zip(winners).map(|(size, winner)| (capital(size.name()), self.verdict(winner)));
        let (occasion, verdict, winner) = if self.options.series && self.is_over() {
            ("All three battles".into(), self.series_verdict(), self.wins().greater())
        } else {
            (self.title(), self.verdict(winner), winner)
        };
        let destroyed = |side: Side| self.forces[side].units_where(|unit| unit.lost == unit.sp).len();
        let spirit = |side: Side| match (self.is_broken(side), self.forces[side].exhausted) {
            (true, _) => "Broken",
            (false, true) => "Exhausted",
            (false, false) => "Steady",
        };
        let figures = vec![
            (
                "Strength points lost",
                Sides::each(|side| format!("{} of {}", self.losses(side).lost, self.losses(side).base)),
            ),
            ("Units destroyed", Sides::each(|side| destroyed(side).to_string())),
            ("The army", Sides::each(|side| spirit(side).to_owned())),
        ];
        Some(BattleResult { occasion, verdict, winner, figures, battles: battles.collect() })
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let force = &self.forces[side];
        let units = force.units.iter_enumerated().map(|(id, unit)| ListedUnit {
            name: force.name(id),
            note: capital(&self.whereabouts(side, id, self.secrets(side))),
            boxes: unit.sp,
        });
        vec![UnitList { heading: format!("{} strength points (SP)", force.total_sp()), units: units.collect() }]
    }

    fn own_secrets(&self, side: Side) -> Vec<UnitList> {
        let waiting = self.forces[side].units_where(|unit| unit.placement.is_off_table());
        let units = waiting.into_iter().map(|id| ListedUnit {
            name: self.forces[side].name(id),
            note: capital(&self.whereabouts(side, id, Secrets::Shown)),
            boxes: 0,
        });
        let list = UnitList { heading: "Flank and reserves".into(), units: units.collect() };
        [list].into_iter().filter(|list| self.hides(side) && !list.units.is_empty()).collect()
    }
}

impl BelleEpoqueGame {
    /// "Battle 2 of 3, 1 won", in a series.
    pub(crate) fn standing_in_series(&self, side: Side) -> Option<String> {
        let (battle, wins) = (self.earlier.len() + 1, self.wins()[side]);
        self.options.series.then(|| format!("Battle {battle} of {}, {wins} won", SERIES.len()))
    }

    /// "A medium battle", with its place in any series.
    pub(crate) fn title(&self) -> String {
        let are_own = Side::ALL.iter().all(|&side| self.forces[side].is_listed);
        match self.size() {
            _ if are_own && !self.options.series => "A battle of your own armies".into(),
            Size::Fitted => "A battle fitted to your figures".into(),
            size if self.options.series => format!("A {size} battle, {} of {}", self.earlier.len() + 1, SERIES.len()),
            size => format!("A {size} battle"),
        }
    }
}
