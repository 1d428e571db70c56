//! A Piquet scenario led by objectives, with its ACAD deck and its reference sheet.

mod army;
mod cards;
mod combat;
mod command;
mod counters;
mod distances;
mod models;
mod options;
mod own_rules;
mod rulebook;
mod setup;
mod solo;
mod summary;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

use crate::rules::system::TablePlan;
use crate::rules::terrain::{Drawable, Feature, MapId, WayKind};
pub(crate) use army::{
    Arm, ArmySource, BeadBands, Condition, Fate, Formation, Group, GroupId, Health, Marker, OfficerId, UnitId,
    Whereabouts,
};
#[cfg(test)]
pub(crate) use army::{Roster, RosterGroup, RosterUnit};
#[cfg(test)]
pub(crate) use cards::AcadCardId;
pub(crate) use cards::{AcadCard, Card, Function, SEQUENCE_DECK};
pub(crate) use combat::{
    Adjustment, Calculator, Cell, CombatTest, Combatant, Forbidden, MODIFIERS, Modifier, ModifierSet, Price, Role, Row,
    SHIFTS, SheetRow, TestKind,
};
pub(crate) use command::Command;
pub(crate) use options::{Options, Switch};
pub(crate) use own_rules::{OwnCard, OwnModifier, OwnShift};
pub(crate) use rulebook::short_forms;
pub(crate) use setup::{Edit, Part};
#[cfg(test)]
pub(crate) use table::generator::roll;
pub(crate) use table::{COLUMNS, RIVER_NAME, ROWS, SECTION, TABLE, Zone, is_built, sections};
use table::{LANDSCAPE, Table, generator, model, objectives};
pub(crate) use turn::{AwaitedChoice, PlayState};

use super::collection::Kit;
use super::counters::Positions;
use super::dice::Umpire;
use super::error::{CheckResult, CommandResult, ensure};
use super::options::SystemOptions;
use super::saving::{as_pair, is_default};
use super::scenario::{Profile, Rollable, Scenario};
use super::side::{Colour, Side, Sides};
use super::terrain::Course;
use super::words::list;
use army::Army;
use serde::{Deserialize, Serialize};
use setup::Deal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    #[default]
    Dealt,
    #[serde(serialize_with = "as_pair")]
    Claiming {
        side: Side,
        zones_left: u8,
    },
    /// A side owes so many groups. Its enemy, if he has just deployed, may add to them.
    Deploying {
        side: Side,
        owed: u8,
        may_be_forced: bool,
    },
    /// The Re-deploy cards played so far, with their chips.
    Declaring(Vec<(Side, u8)>),
    /// The sides that have yet to re-deploy, in order.
    Redeploying(Vec<Side>),
    Playing,
    /// Won by this side, or stopped.
    Over(Option<Side>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PiquetGame {
    pub(crate) options: Options,
    pub(crate) table: Table,
    pub(crate) armies: Sides<Army>,
    deal: Deal,
    #[serde(default, skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) phase: Phase,
    #[serde(default, skip_serializing_if = "is_default")]
    claimed: Sides<Vec<Zone>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) state: PlayState,
    /// Where each army came from, if the options have since named another source.
    #[serde(default, skip_serializing_if = "is_default")]
    raised_from: Sides<Option<ArmySource>>,
    /// The table has been changed by hand since it was rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    is_table_edited: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    positions: Positions,
}

impl PiquetGame {
    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.sides_and_table.names_or(PiquetGame::PROFILE.sides)
    }

    pub(crate) fn hand(&self, side: Side) -> Vec<AcadCard> {
        self.deal.hand(side, &self.options.acad_deck())
    }

    /// Whether each card of the hand has been played.
    pub(crate) fn played(&self, side: Side) -> Vec<bool> {
        self.deal.hands[side].iter().map(|id| self.deal.played.contains(id)).collect()
    }

    pub(crate) fn chips(&self, side: Side) -> usize {
        self.deal.chips(side, &self.options.acad_deck())
    }

    /// Whether tests pick this side's units from a roster, and write their results on it.
    pub(crate) fn uses_roster(&self, side: Side) -> bool {
        self.armies[side].unlisted == 0 && !self.options.beads_only
    }

    /// Whether this side's roster has every loss that it has taken.
    pub(crate) fn knows_all_losses(&self, side: Side) -> bool {
        self.uses_roster(side) && !self.state.has_unlisted_losses[side]
    }

    /// The deck ran out before its hand had a chip for every unit.
    pub(crate) fn is_short(&self, side: Side) -> bool {
        !self.deal.hands[side].is_empty() && self.chips(side) < self.armies[side].size()
    }
}

impl Rollable for PiquetGame {
    const PROFILE: Profile = Profile {
        name: "Piquet",
        slug: "piquet",
        blurb: "A Napoleonic fight for objectives, with its cards and its reference sheet.",
        period: "Napoleonic",
        sides: Sides::new("French", "British"),
        colours: Sides::new(Colour::Blue, Colour::Red),
        table: TABLE,
        maps: &[(MapId(0), "Table")],
        check_plan: |plan| LANDSCAPE.check(plan.ground()?),
        figures: models::FIGURES,
        terrain: models::TERRAIN,
        credit: rulebook::CREDIT,
        example: None,
    };

    type Options = Options;

    fn roll(mut options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        let (table, locked) = match std::mem::take(&mut options.picks.tables).pop() {
            Some((_, kept)) => {
                umpire.about("Table").note(&format!("it is “{}”", kept.name));
                (Table { dice: Vec::new(), ground: kept.plan.ground()?.clone() }, vec![Part::Table])
            }
            None => (roll_table(Table::default(), generator::Keep::default(), &options, umpire)?, Vec::new()),
        };
        let armies = Sides::try_each(|side| Army::roll(side, &options, umpire))?;
        let deal = Deal::roll(Sides::each(|side| armies[side].size()), &options, umpire)?;
        Ok(PiquetGame {
            options,
            table,
            armies,
            deal,
            locked,
            phase: Phase::Dealt,
            claimed: Sides::default(),
            state: PlayState::default(),
            raised_from: Sides::default(),
            is_table_edited: false,
            positions: Positions::default(),
        })
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<PiquetGame> {
        self.roll_unlocked(options, umpire)
    }

    fn set_options(&mut self, options: Options, umpire: &mut Umpire) -> CommandResult {
        self.change_options(options, umpire)
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        self.locked.retain(|part| ![Part::Army(side), Part::Deal].contains(part));
        self.edit(&Edit::Reroll(Part::Army(side)), umpire)
    }
}

impl Scenario for PiquetGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn options_mut(&mut self) -> &mut dyn SystemOptions {
        &mut self.options
    }

    fn status(&self) -> String {
        match self.phase {
            Phase::Dealt => "Ready to set up".into(),
            Phase::Playing => format!("Turn {}", self.state.turn),
            Phase::Over(winner) => self.verdict(winner),
            _ => "Setting up".into(),
        }
    }

    fn is_untouched(&self) -> bool {
        self.phase == Phase::Dealt
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    fn plan(&self, _: MapId) -> TablePlan {
        TablePlan::Free(self.table.ground.clone())
    }

    fn lay(&mut self, _: MapId, plan: &TablePlan, _: &mut Umpire) -> CommandResult {
        self.table = Table { dice: Vec::new(), ground: plan.ground()?.clone() };
        self.locked.retain(|part| matches!(part, Part::Army(_) | Part::Deal));
        self.locked.push(Part::Table);
        Ok(())
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn drawable_mut(&mut self) -> Option<&mut dyn Drawable> {
        Some(self)
    }

    fn has_locks(&self) -> bool {
        !self.locked.is_empty() || self.is_table_edited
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
            Phase::Playing => self.state.active().map(|initiative| initiative.side),
            _ => self.deployer().filter(|side| self.is_asked_for(side.enemy()).is_none()),
        }
    }

    /// A side's own deck goes too, since it may hold the enemy's Sacrebleu!. A secret bank keeps only that it is not empty.
    fn remove_enemy_secrets(&mut self, side: Side) {
        self.deal = self.deal.hand_alone(side);
        self.state.decks = Sides::default();
        if self.hides_bank(side.enemy()) {
            self.state.amp[side.enemy()] = 1;
        }
    }

    fn kit(&self) -> Kit {
        let figures = Sides::each(|side| self.armies[side].figures());
        let mut kit = Kit { figures, remark: "Each unit takes two beads, and each officer one.", ..Kit::default() };
        for piece in &self.table.ground.pieces {
            kit.terrain.add(model(piece.feature), if piece.feature == Feature::Town { sections(piece) } else { 1 });
        }
        let ruler = self.options.sides_and_table.ruler(TABLE);
        let (lengths, unit) = if ruler.size.metric {
            ([models::STREAM_30_CM, models::RIVER_30_CM, models::ROAD_30_CM], 30.0)
        } else {
            ([models::STREAM_FOOT, models::RIVER_FOOT, models::ROAD_FOOT], 12.0)
        };
        for (model, kind) in lengths.into_iter().zip(WayKind::ALL) {
            let inches: f32 = self.table.ground.courses(kind).map(Course::length).sum();
            kit.terrain.add(model, (inches * ruler.proportion().x / unit).ceil() as usize);
        }
        for objective in &self.table.ground.objectives {
            kit.terrain.add(if objective.home.is_some() { models::BLACK_OBJECTIVE } else { models::RED_OBJECTIVE }, 1);
        }
        kit
    }

    fn check(&self) -> CheckResult {
        self.options.check()?;
        LANDSCAPE.check(&self.table.ground)?;
        Side::ALL.into_iter().try_for_each(|side| self.armies[side].check())?;
        self.raised_from.south.iter().chain(&self.raised_from.north).try_for_each(ArmySource::check)?;
        self.deal.check(&self.options.acad_deck())?;
        let play = &self.state;
        ensure(play.turn <= 999 && play.amp.south.max(play.amp.north) <= 9999, "the turn or a bank is out of range")?;
        let in_range = match (&self.phase, play.awaited) {
            (Phase::Deploying { side, owed, .. }, _) => *owed <= 100 && !self.undeployed(*side).is_empty(),
            (_, Some(AwaitedChoice::Arrival(side, group))) => group < self.armies[side].groups.len(),
            (_, Some(AwaitedChoice::Wild(_))) => play.active().is_some(),
            _ => true,
        };
        ensure(in_range, "the choice that it waits for refers to nobody")
    }
}

pub(crate) fn zone_list(zones: &[Zone]) -> String {
    list(&zones.iter().map(|zone| zone.name().into()).collect::<Vec<_>>())
}

/// Lays out a table round what is `kept` of an earlier one.
fn roll_table(kept: Table, keep: generator::Keep, options: &Options, umpire: &mut Umpire) -> CommandResult<Table> {
    let mut table = generator::roll(kept, keep, &options.collection.terrain, umpire.about("Table"))?;
    umpire.note(&format!("a road meets the edge in {}", zone_list(&table.zones_with_road_at_edge())));
    umpire.note(&format!("class III terrain lies in {}", zone_list(&table.zones_with_class_three())));
    if !keep.objectives {
        objectives::place(&mut table, umpire)?;
    }
    Ok(table)
}
