//! What shared code asks of a game, and Piquet's part in the commands that every system has.

use super::army::Health;
use super::army::{COMBAT, DEFENCE, Fate, Group, LEADERSHIP, OfficerId, Whereabouts};
use super::table::{LANDSCAPE, model, sections};
use super::{AcadCard, AwaitedChoice, Forbidden, Function, PROFILE, Part, Phase, PiquetGame, Switch, models};
use crate::rules::army::{ArmyFormation, ArmyUnit};
use crate::rules::battle::{Battle, BattleStage, Morale, Unit, UnitId};
use crate::rules::battle::{FallenOfficer, RollCall};
use crate::rules::collection::Kit;
use crate::rules::counters::{Label, Start};
use crate::rules::dice::Umpire;
use crate::rules::error::{CheckResult, CommandResult, ensure, refuse, require};
use crate::rules::options::SystemOptions;
use crate::rules::scenario::usual_roll_call;
use crate::rules::scenario::{
    BattleCommand, BattleResult, KnownLosses, ListedUnit, Named, Scenario, UnitList, listed_formation, listed_unit,
};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Course, Feature, GroundEdit, Landscape, MapId, Terrain, WayKind};
use crate::rules::words::count;

const MAX_AMP: i32 = 9999;

impl Scenario for PiquetGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn battle(&self) -> &Battle {
        &self.battle
    }

    fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }

    fn landscape(&self) -> Option<Landscape> {
        Some(LANDSCAPE)
    }

    fn scores(&self, battle: &Battle) -> Sides<i32> {
        battle.points
    }

    fn check(&self) -> CheckResult {
        (PROFILE.check_terrain)(&self.battle.terrain)?;
        for side in Side::ALL {
            self.armies[side].check(&self.battle.forces[side])?;
            ensure((0..=MAX_AMP).contains(&self.battle.points[side]), "a bank is out of range")?;
        }
        self.deal.check(&self.options.acad_deck())?;
        ensure((self.phase == Phase::Playing) == self.battle.has_begun(), "its set-up and its turn disagree")?;
        ensure(self.state.gains.len() == self.battle.holders.len(), "an objective is unknown")?;
        let in_range = match (&self.phase, self.state.awaited) {
            (Phase::Deploying { side, owed, .. }, _) => *owed <= 100 && !self.undeployed(*side).is_empty(),
            (_, Some(AwaitedChoice::Arrival(side, group))) => group < self.armies[side].groups.len(),
            (_, Some(AwaitedChoice::Wild(_))) => self.state.active().is_some(),
            _ => true,
        };
        ensure(in_range, "the choice that it waits for refers to nobody")
    }

    fn status(&self) -> String {
        match self.battle.stage() {
            BattleStage::SetUp if self.is_untouched() => "Ready to set up".into(),
            BattleStage::SetUp => "Setting up".into(),
            BattleStage::Fighting => format!("Turn {}", self.battle.turn),
            BattleStage::Decided => self.verdict(&self.battle),
        }
    }

    fn is_untouched(&self) -> bool {
        self.phase == Phase::Dealt
    }

    fn has_locks(&self) -> bool {
        !self.locked.is_empty() || self.is_table_edited
    }

    fn kit(&self) -> Kit {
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

    fn allow(&self, command: &BattleCommand) -> CommandResult {
        match *command {
            BattleCommand::TakeLoss(id) | BattleCommand::RestoreLoss(id) => {
                require(self.uses_roster(id.side()), "The players keep track of this side’s losses on the table.")?;
                require(self.is_group_on_table(id), Forbidden::NotArrived.name())
            }
            BattleCommand::Rally(_) => refuse("A unit rallies by a Rally test."),
            BattleCommand::BringOn(..) => refuse("A delayed group arrives by its Delay card and a march card."),
            BattleCommand::Hold(_, None) => refuse("An objective stays with the last side to take it."),
            BattleCommand::AdjustScore(side, change) => {
                require(self.battle.points[side] + i32::from(change) >= 0, "A bank never goes below zero.")
            }
            BattleCommand::Rename(Named::Unit(id), _) => {
                require(self.combatant(id).is_some(), "There is no such unit.")
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, command: &BattleCommand, umpire: &mut Umpire) -> CommandResult {
        match *command {
            BattleCommand::TakeLoss(id) | BattleCommand::RestoreLoss(id) => self.after_marking(id, umpire),
            BattleCommand::Hold(objective, Some(side)) => self.pay_for_capture(objective, side, umpire),
            BattleCommand::AdjustScore(side, change) => {
                let mut before = self.battle.points;
                before[side] -= i32::from(change);
                self.record_morale(before, umpire);
            }
            BattleCommand::Concede(_) => self.close_the_banks(umpire),
            _ => return Ok(()),
        }
        self.drop_impossible_tests();
        Ok(())
    }

    fn morale(&self, battle: &Battle, side: Side) -> Morale {
        if battle.has_begun() && battle.points[side] <= 0 { Morale::Exhausted } else { Morale::Steady }
    }

    fn label(&self, _: &Battle, id: UnitId) -> Label {
        self.unit_label(id)
    }

    fn start_of(&self, _: &Battle, unit: &Unit) -> Option<Start> {
        self.start_of_group(unit.id.side(), unit.formation?)
    }

    fn known_losses(&self, side: Side) -> KnownLosses {
        match (self.uses_roster(side), self.state.has_unlisted_losses[side]) {
            (false, _) => KnownLosses::None,
            (true, true) => KnownLosses::Some,
            (true, false) => KnownLosses::All,
        }
    }

    /// The officers and the units keep their beads.
    fn roll_call(&self, side: Side) -> RollCall {
        let army = &self.armies[side];
        let mut call = usual_roll_call(self, side);
        army.chief.ld.result.write(LEADERSHIP, &mut call.army.commander.traits);
        let officers = army.groups.iter().enumerate().map(|(index, group)| (Some(index), &group.officer));
        let hit = officers.chain([(None, &army.chief)]).filter(|(_, officer)| officer.health != Health::Fit);
        call.fallen =
            hit.map(|(formation, it)| FallenOfficer { formation, is_killed: it.health == Health::Killed }).collect();
        call
    }

    fn as_listed(&self, _: &Battle, unit: &Unit) -> ArmyUnit {
        let mut listed = listed_unit(unit, &self.unit_name(unit.id));
        if let Some(line) = self.armies[unit.id.side()].roster.get(unit.id.number()) {
            line.cd.result.write(COMBAT, &mut listed.traits);
            line.dd.result.write(DEFENCE, &mut listed.traits);
        }
        listed
    }

    fn as_heading(&self, battle: &Battle, side: Side, index: usize) -> ArmyFormation {
        let mut heading = listed_formation(&battle.forces[side], index, &|id| self.unit_label(id));
        if let Some(group) = self.armies[side].groups.get(index) {
            group.officer.ld.result.write(LEADERSHIP, &mut heading.commander.traits);
        }
        heading
    }

    fn lay(&mut self, _: MapId, terrain: &Terrain, _: &mut Umpire) -> CommandResult {
        self.battle.terrain.clone_from(terrain);
        self.table_dice.clear();
        self.locked.retain(|part| matches!(part, Part::Army(_) | Part::Deal));
        self.locked.push(Part::Table);
        Ok(())
    }

    fn draw(&mut self, _: MapId, edit: &GroundEdit) -> CommandResult {
        self.draw_and_lock(edit)
    }

    fn keeps_secrets(&self) -> bool {
        self.options.keeps_secrets() && !self.is_over()
    }

    fn hides_scores(&self) -> bool {
        self.options.has(Switch::SecretBanks) && !self.is_over()
    }

    fn side_to_play(&self) -> Option<Side> {
        match self.phase {
            Phase::Claiming { side, .. } => Some(side),
            Phase::Playing => self.in_play()?.active().map(|initiative| initiative.side),
            _ => self.deployer().filter(|side| self.is_asked_for(side.enemy()).is_none()),
        }
    }

    /// A side's ACAD hand, and its bank if that is a secret.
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
            secrets
                .push(UnitList { heading: format!("{} AMP in the bank", self.battle.points[side]), units: Vec::new() });
        }
        secrets
    }

    /// The post names no victory condition, so a game that is simply stopped has no winner.
    fn verdict(&self, battle: &Battle) -> String {
        let ending = battle.winner().map_or("Stopped".into(), |side| format!("{} victory", self.names()[side]));
        format!("{ending} on turn {}", battle.turn)
    }

    fn latest_result(&self) -> Option<BattleResult> {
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

    /// The C-in-C, and then each command group with its units.
    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let army = &self.armies[side];
        let listed = |unit: &Unit| {
            let line = army.roster.get(unit.id.number())?;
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
}
