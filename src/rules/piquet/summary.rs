//! A game's orders of battle and its result.

use super::army::{Fate, OfficerId, UnitId, Whereabouts};
use super::{Phase, PiquetGame};
use crate::rules::piquet::{AcadCard, Function};
use crate::rules::scenario::{BattleResult, BattleStage, ListedUnit, Summarised, UnitList};
use crate::rules::side::{Side, Sides};
use crate::rules::words::count;

impl Summarised for PiquetGame {
    fn stage(&self) -> BattleStage {
        match self.phase {
            Phase::Playing => BattleStage::Fighting,
            Phase::Over(_) => BattleStage::Decided,
            _ => BattleStage::SetUp,
        }
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let Phase::Over(winner) = self.phase else { return None };
        let broken = |side: Side| match &self.armies[side] {
            army if army.unlisted > 0 => "No list of units".into(),
            _ if !self.knows_all_losses(side) => "Not counted".into(),
            army => army.units().filter(|unit| unit.condition.fate != Fate::Standing).count().to_string(),
        };
        let figures = vec![
            ("Army morale left", Sides::each(|side| self.state.amp[side].to_string())),
            ("Worth of objectives held", Sides::each(|side| self.objectives_held()[side].to_string())),
            ("Units broken or gone", Sides::each(broken)),
        ];
        let (occasion, verdict) = ("The game is over".into(), self.verdict(winner));
        Some(BattleResult { occasion, verdict, winner, figures, battles: Vec::new() })
    }

    fn own_secrets(&self, side: Side) -> Vec<UnitList> {
        let card = |(card, is_played): (AcadCard, bool)| ListedUnit {
            name: card.name(),
            note: if is_played { "Played." } else { card.function.map_or("", Function::effect) }.into(),
            boxes: 0,
        };
        let units = self.hand(side).into_iter().zip(self.played(side)).map(card).collect();
        let mut secrets =
            vec![UnitList { heading: format!("ACAD hand of {}", count(self.chips(side), "chip")), units }];
        if self.hides_bank(side) {
            secrets.push(UnitList { heading: format!("{} AMP in the bank", self.state.amp[side]), units: Vec::new() });
        }
        secrets
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let army = &self.armies[side];
        let heading = format!("{}: LD {}", army.officer_name(OfficerId::Chief), army.chief.ld.result);
        let groups = army.groups.iter_enumerated().map(|(id, group)| {
            let units = group.units.iter().enumerate().map(|(index, unit)| ListedUnit {
                name: army.unit_name(UnitId { group: id, index }),
                note: format!("CD {}, DD {}", unit.cd.result, unit.dd.result),
                boxes: unit.full_integrity(),
            });
            // A group is delayed only when the card is played, and both sides see that.
            let delay = match group.whereabouts {
                Whereabouts::Delayed { .. } => ", delayed".into(),
                Whereabouts::Marching { zone, .. } => format!(", delayed, and marching to {zone}"),
                Whereabouts::Undeployed | Whereabouts::Deployed(_) => String::new(),
            };
            UnitList {
                heading: format!("{}: LD {}{delay}", army.group_name(id), group.officer.ld.result),
                units: units.collect(),
            }
        });
        [UnitList { heading, units: Vec::new() }].into_iter().chain(groups).collect()
    }
}
