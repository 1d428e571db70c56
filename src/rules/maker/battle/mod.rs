//! A battle that a maker has rolled: its results, and the text that they came from.

mod command;
mod counters;
mod facts;
mod force;
mod parts;
mod recall;
mod set_up;
mod summary;
mod turn;
mod victory;

pub(crate) use command::Command;
pub(crate) use facts::Outcome;
pub(crate) use force::{Arrival, Force, Formation, Post, Unit, UnitId, broad_arm};
pub(crate) use parts::{Edit, Part};
pub(crate) use recall::{HeldResult, KeptDie};

use super::limits::MOST_TURNS;
use super::options::Choices;
use super::run::{Plan, Treatment};
use super::script::{Script, Who};
use super::{Options, landscaping, models};
use crate::rules::collection::Kit;
use crate::rules::counters::Positions;
use crate::rules::dice::Umpire;
use crate::rules::error::{CheckResult, CommandResult, ensure};
use crate::rules::geometry::{Ruler, Spot, rect};
use crate::rules::options::SystemOptions;
use crate::rules::rulebook::Credit;
use crate::rules::saving::is_default;
use crate::rules::scenario::{Profile, Rollable, Scenario};
use crate::rules::set;
use crate::rules::side::{Colour, Side, Sides};
use crate::rules::system::TablePlan;
use crate::rules::terrain::{Drawable, Ground, GroundEdit, Landscape, MapId, ObjectiveId, Survey};
use facts::Facts;
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use victory::Ending;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToldKind {
    #[default]
    Result,
    /// A result of the set-up that is of one force or of the table alone, and so is on a list or on the map too.
    Detail,
    Briefing,
    Card,
}

/// What one line of the text came to, in the author's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Told {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) kind: ToldKind,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) side: Option<Side>,
    /// The table that was rolled, or the zone that it was rolled for.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) title: String,
    pub(crate) text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MakerGame {
    pub(crate) options: Options,
    pub(crate) ground: Ground,
    pub(crate) forces: Sides<Force>,
    /// All that the set-up told.
    pub(crate) scenario: Vec<Told>,
    pub(super) facts: Facts,
    /// 0 before the battle.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) turn: u8,
    /// All that this turn has told.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) news: Vec<Told>,
    /// Of each objective, once the battle has begun.
    #[serde(skip_serializing_if = "is_default")]
    holders: IndexVec<ObjectiveId, Option<Side>>,
    /// Points from brackets, and from the players' corrections.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) bonus: Sides<i32>,
    #[serde(skip_serializing_if = "is_default")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "is_default")]
    locked: Vec<Part>,
    /// The parts that the text and the dice would not give, such as a table that was drawn by hand.
    #[serde(skip_serializing_if = "is_default")]
    departures: Vec<Part>,
    /// The set-up's natural dice, until the battle begins.
    #[serde(skip_serializing_if = "is_default")]
    dice: Vec<KeptDie>,
    /// The set-up's results that those dice no longer give, because another part has been rolled since.
    #[serde(skip_serializing_if = "is_default")]
    held: Vec<HeldResult>,
    /// The answers and armies that the set-up was rolled with, if the options have others now.
    #[serde(skip_serializing_if = "is_default")]
    rolled_with: Option<Box<Choices>>,
    /// The table is one that the player kept, so it owes nothing to the mission.
    #[serde(skip_serializing_if = "is_default")]
    has_own_table: bool,
    #[serde(skip_serializing_if = "is_default")]
    positions: Positions,
}

impl MakerGame {
    pub(crate) fn script(&self) -> &Script {
        self.options.script()
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.options.sides_and_table.names_or(Sides::each(|side| &*self.script().sides[side]))
    }

    pub(crate) fn ruler(&self) -> Ruler {
        self.script().field.ruler(self.options.sides_and_table.table)
    }

    pub(crate) fn survey(&self) -> Survey<'_> {
        Survey { ground: &self.ground, landscape: self.landscape() }
    }

    /// Nothing if the maker never asks.
    pub(crate) fn attacker(&self) -> Option<Side> {
        self.facts.winners.get(Who::ATTACK).copied()
    }

    /// It is the player's now, and no longer the dice's.
    fn take_table_in_hand(&mut self) {
        set::add(&mut self.locked, Part::Table);
        set::add(&mut self.departures, Part::Table);
    }

    pub(crate) fn holder(&self, objective: ObjectiveId) -> Option<Side> {
        self.holders.get(objective).copied().flatten()
    }
}

impl Rollable for MakerGame {
    /// A maker's text has its own name, sides, table and credit.
    const PROFILE: Profile = Profile {
        name: "Battle maker",
        slug: "maker",
        blurb: "",
        period: "",
        sides: Sides::new("Blue", "Red"),
        colours: Sides::new(Colour::Blue, Colour::Red),
        table: rect(0.0, 0.0, 72.0, 48.0),
        maps: &[(MapId(0), "Table")],
        check_plan: |plan| plan.measured().and_then(|(ground, table)| ground.check(table)),
        figures: models::FIGURES,
        terrain: models::TERRAIN,
        credit: Credit { text: "Its author gives no source.", address: None },
        example: None,
    };

    type Options = Options;

    fn roll(options: Options, umpire: &mut Umpire) -> CommandResult<MakerGame> {
        MakerGame::default().rolled(Plan::default(), options, umpire)
    }

    fn roll_again(&self, options: Options, umpire: &mut Umpire) -> CommandResult<MakerGame> {
        let plan = Plan::each(|part| if self.locked.contains(&part) { Treatment::Keep } else { Treatment::Roll });
        self.rolled(plan, options, umpire)
    }

    /// It keeps the text that it was rolled from.
    fn set_options(&mut self, options: Options, _: &mut Umpire) -> CommandResult {
        let old_names = self.names().map(String::from);
        let maker = self.options.maker.clone();
        self.replace_options(options);
        self.options.maker = maker;
        self.retell(&old_names);
        Ok(())
    }

    fn raise(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        set::remove(&mut self.locked, &Part::Force(side));
        self.edit(Edit::Reroll(Part::Force(side)), umpire)
    }
}

impl Scenario for MakerGame {
    fn options(&self) -> &dyn SystemOptions {
        &self.options
    }

    fn options_mut(&mut self) -> &mut dyn SystemOptions {
        &mut self.options
    }

    fn status(&self) -> String {
        match (self.ending, self.turn, self.last_turn()) {
            (Some(ending), ..) => self.verdict(ending),
            (_, 0, _) => "Ready to play".into(),
            (_, turn, Some(last)) => format!("Turn {turn} of {last}"),
            (_, turn, None) => format!("Turn {turn}"),
        }
    }

    fn is_untouched(&self) -> bool {
        self.turn == 0
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn has_locks(&self) -> bool {
        !self.locked.is_empty()
    }

    fn kit(&self) -> Kit {
        let pieces = self.ground.pieces.iter().map(|piece| models::of_feature(piece.feature, piece.buildings));
        let terrain = pieces.chain(self.ground.ways.iter().map(|way| models::of_way(way.kind))).collect();
        Kit { figures: Sides::each(|side| self.forces[side].figures()), terrain, remark: "" }
    }

    fn check(&self) -> CheckResult {
        self.options.check()?;
        self.options_when_rolled().check()?;
        let table = self.script().field.table();
        self.ground.check(table)?;
        Side::ALL.into_iter().try_for_each(|side| self.forces[side].check(table))?;
        let objectives = if self.turn == 0 { 0 } else { self.ground.objectives.len() };
        ensure(self.holders.len() == objectives, "an objective is unknown")?;
        ensure(self.turn > 0 || self.ending.is_none(), "a battle has ended before it began")?;
        ensure(self.turn <= MOST_TURNS, "a battle has 99 turns at most")
    }

    fn plan(&self, _: MapId) -> TablePlan {
        TablePlan::Measured(self.ground.clone(), Spot::nearest(self.script().field.table().max))
    }

    fn lay(&mut self, _: MapId, plan: &TablePlan, _: &mut Umpire) -> CommandResult {
        let (ground, table) = plan.measured()?;
        self.ground = landscaping::in_proportion(ground, table, self.script().field.table());
        self.take_table_in_hand();
        self.has_own_table = true;
        Ok(())
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn drawable_mut(&mut self) -> Option<&mut dyn Drawable> {
        Some(self)
    }
}

impl Drawable for MakerGame {
    fn ground(&self, _: MapId) -> Cow<'_, Ground> {
        Cow::Borrowed(&self.ground)
    }

    fn landscape(&self) -> Landscape {
        self.script().field.landscape()
    }

    fn draw(&mut self, _: MapId, edit: &GroundEdit) -> CommandResult {
        self.take_table_in_hand();
        self.ground.edit(edit, &self.landscape())
    }
}
