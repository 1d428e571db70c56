//! What is shown and printed of a game: its orders of battle, its secrets, its kit and its result.

use super::army::{Fate, Group, OfficerId, Whereabouts};
use super::table::{model, sections};
use super::{AcadCard, Function, PiquetGame, models};
use crate::rules::battle::Unit;
use crate::rules::collection::Kit;
use crate::rules::options::SystemOptions;
use crate::rules::scenario::{BattleResult, KnownLosses, ListedUnit, Scenario, UnitList};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Course, Feature, WayKind};
use crate::rules::words::count;

impl PiquetGame {
    /// `None` until the game is over.
    pub(super) fn result_card(&self) -> Option<BattleResult> {
        let battle = &self.battle;
        let winner = battle.outcome?.winner;
        let broken = |side: Side| match self.known_losses(side) {
            _ if self.armies[side].unlisted > 0 => "No list of units".into(),
            KnownLosses::None | KnownLosses::Some => "Not counted".into(),
            KnownLosses::All => {
                battle.forces[side].ids_where(|it| Fate::of(it.state) != Fate::Standing).len().to_string()
            }
        };
        let figures = vec![
            ("Army morale left", battle.points.map(|amp| amp.to_string())),
            ("Worth of objectives held", Sides::each(|side| battle.worth_held(side).to_string())),
            ("Units broken or gone", Sides::each(broken)),
        ];
        let occasion = "The game is over".into();
        Some(BattleResult { occasion, verdict: self.verdict(battle), winner, figures, battles: Vec::new() })
    }

    /// A side's ACAD hand, and its bank if that is a secret.
    pub(super) fn hand_and_bank(&self, side: Side) -> Vec<UnitList> {
        let card = |(card, is_played): (AcadCard, bool)| ListedUnit {
            name: card.name(),
            note: if is_played { "Played." } else { card.function.map_or("", Function::effect) }.into(),
            boxes: 0,
        };
        let units = self.hand(side).into_iter().zip(self.played(side)).map(card).collect();
        let mut secrets =
            vec![UnitList { heading: format!("ACAD hand of {}", count(self.chips(side), "chip")), units }];
        if self.hides_bank(side) {
            secrets
                .push(UnitList { heading: format!("{} AMP in the bank", self.battle.points[side]), units: Vec::new() });
        }
        secrets
    }

    /// The C-in-C, and then each command group with its units.
    pub(super) fn groups_with_beads(&self, side: Side) -> Vec<UnitList> {
        let army = &self.armies[side];
        let listed = |unit: &Unit| {
            let line = army.roster.get(unit.id)?;
            let note = format!("CD {}, DD {}", line.cd.result, line.dd.result);
            Some(ListedUnit { name: self.unit_name(unit.id), note, boxes: unit.strength })
        };
        let group = |(index, group): (usize, &Group)| {
            // A group is delayed only when the card is played, and both sides see that.
            let delay = match group.whereabouts {
                Whereabouts::Delayed { .. } => ", delayed".into(),
                Whereabouts::Marching { zone, .. } => format!(", delayed, and marching to {zone}"),
                Whereabouts::Undeployed | Whereabouts::Deployed(_) | Whereabouts::Arrived(_) => String::new(),
            };
            UnitList {
                heading: format!("{}: LD {}{delay}", self.group_name(side, index), group.officer.ld.result),
                units: self.battle.forces[side].units_in(index).filter_map(listed).collect(),
            }
        };
        let heading = format!("{}: LD {}", self.officer_name(side, OfficerId::Chief), army.chief.ld.result);
        [UnitList { heading, units: Vec::new() }].into_iter().chain(army.groups.iter().enumerate().map(group)).collect()
    }

    pub(super) fn figures_and_terrain(&self) -> Kit {
        let figures = Sides::each(|side| self.figures(side));
        let mut kit = Kit { figures, remark: "Each unit takes two beads, and each officer one.", ..Kit::default() };
        for piece in &self.battle.ground().pieces {
            kit.terrain.add(model(piece.feature), if piece.feature == Feature::Town { sections(piece) } else { 1 });
        }
        let ruler = self.options.ruler();
        let (lengths, unit) = if ruler.size.metric {
            ([models::STREAM_30_CM, models::RIVER_30_CM, models::ROAD_30_CM], 30.0)
        } else {
            ([models::STREAM_FOOT, models::RIVER_FOOT, models::ROAD_FOOT], 12.0)
        };
        for (model, kind) in lengths.into_iter().zip(WayKind::ALL) {
            let inches: f32 = self.battle.ground().courses(kind).map(Course::length).sum();
            kit.terrain.add(model, (inches * ruler.proportion().x / unit).ceil() as usize);
        }
        for objective in &self.battle.ground().objectives {
            kit.terrain.add(if objective.home.is_some() { models::BLACK_OBJECTIVE } else { models::RED_OBJECTIVE }, 1);
        }
        kit
    }
}
