//! An encounter's orders of battle and its results.

use super::ThreeTableGame;
use super::forces::FormationId;
use super::play::Phase;
use super::table::Sector;
use crate::rules::scenario::{BattleResult, BattleStage, ListedUnit, Scenario, Summarised, UnitList};
use crate::rules::side::{Side, Sides};
use crate::rules::three_table::forces::{Formation, Troops};
use crate::rules::words::capital;
use itertools::Itertools;

impl Summarised for ThreeTableGame {
    fn stage(&self) -> BattleStage {
        match self.battles.last().map(|battle| battle.phase) {
            None => BattleStage::SetUp,
            Some(Phase::Decided(_)) => BattleStage::Decided,
            Some(_) => BattleStage::Fighting,
        }
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let battle = self.battles.last()?;
        let Phase::Decided(winner) = battle.phase else { return None };
        let (occasion, verdict, winner) = if self.is_over() {
            ("The whole encounter".into(), self.verdict(), self.wins().greater())
        } else {
            (format!("The {} battle", battle.sector), self.result(battle)?, winner)
        };
        let figures = vec![
            ("Objectives held", Sides::each(|side| battle.held[side].len().to_string())),
            ("Units lost", Sides::each(|side| self.losses(battle.sector, side).to_string())),
            ("Points", Sides::each(|side| self.score(battle)[side].to_string())),
        ];
        let battles = self.battles.iter().filter_map(|battle| Some((battle.sector.to_string(), self.result(battle)?)));
        Some(BattleResult { occasion, verdict, winner, figures, battles: battles.collect() })
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        [self.corps_list(side)].into_iter().chain(Sector::ALL.map(|sector| self.table_list(sector, side))).collect()
    }

    fn troops_to_lay(&self, side: Side) -> Vec<UnitList> {
        vec![self.table_list(self.current_sector(), side)]
    }
}

impl ThreeTableGame {
    /// When and where a formation comes on, if it does not start on its table.
    pub(crate) fn arrival(&self, id: FormationId) -> Option<String> {
        self.entry(id).map(|edge| format!("From turn 4, at the {edge} edge"))
    }

    fn corps_list(&self, side: Side) -> UnitList {
        let chief = &self.corps_commanders[side];
        let (name, note) = (chief.title("corps commander"), chief.temperament.effect().into());
        UnitList { heading: "Corps".into(), units: vec![ListedUnit { name, note, boxes: 0 }] }
    }

    fn table_list(&self, sector: Sector, side: Side) -> UnitList {
        let listed = |(id, formation): (FormationId, &Formation)| {
            // A name of the player's own says nothing of what the troops are.
            let troops = formation.given_name().map(|_| match formation.kinds().all_equal_value() {
                Ok(Troops::LightBattalion) if formation.is_brigade() => "Light infantry".into(),
                Ok(troops) => capital(troops.name()),
                Err(_) => "Mixed brigade".into(),
            });
            let commander = Some(&formation.commander).filter(|name| !name.is_empty());
            let troops =
                troops.map(|troops| commander.map_or(troops.clone(), |name| format!("{troops}, under {name}")));
            let units = 0..formation.size();
            let has_named_units = units.clone().any(|unit| formation.given_unit_name(unit).is_some());
            let units = has_named_units.then(|| units.map(|unit| formation.unit_name(unit)).join(", "));
            let note = [troops, units, self.arrival(id)].into_iter().flatten().join(". ");
            ListedUnit { name: self.formation_name(id), note, boxes: formation.size() }
        };
        let name = self.table(sector).divisions[side].commander.title("divisional commander");
        let commander = ListedUnit { name, note: String::new(), boxes: 0 };
        let units = [commander].into_iter().chain(self.formations(sector, side).into_iter().map(listed));
        UnitList { heading: format!("{sector} table"), units: units.collect() }
    }
}
