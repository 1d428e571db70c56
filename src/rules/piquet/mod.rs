//! A Piquet scenario led by objectives, with its ACAD deck and its reference sheet.

mod army;
mod cards;
mod combat;
mod command;
mod counters;
mod distances;
mod event;
mod models;
mod options;
mod own_rules;
mod rulebook;
mod scenario;
mod setup;
mod solo;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

pub(crate) use army::{
    ARMS, ArmySource, Bead, BeadBands, Condition, Fate, Formation, Health, Marker, OfficerId, Whereabouts, sheet_arm,
};
#[cfg(test)]
pub(crate) use cards::AcadCardId;
pub(crate) use cards::{AcadCard, Card, Function, SEQUENCE_DECK};
pub(crate) use combat::{
    Adjustment, Calculator, Cell, CombatTest, Combatant, Forbidden, MODIFIERS, MeleeFate, Modifier, ModifierSet, Price,
    RallyResult, Reaction, Role, Row, SHIFTS, TestKind, Verdict,
};
pub(crate) use command::Command;
pub(crate) use event::{Event, Tested};
pub(crate) use options::{Options, Switch};
pub(crate) use own_rules::{OwnCard, OwnModifier, OwnShift};
pub(crate) use rulebook::short_forms;
pub(crate) use setup::{Edit, Part};

pub(crate) use table::{COLUMNS, RIVER_NAME, ROWS, SECTION, TABLE, Zone, is_built, sections, zone_list};
pub(crate) use turn::{AwaitedChoice, PlayState};

use super::battle::Battle;
use super::saving::is_default;
use super::scenario::{Profile, System};
use super::side::{Colour, Side, Sides};
use super::terrain::MapId;
use army::{Army, Origin};
use serde::{Deserialize, Serialize};
use setup::Deal;
use table::LANDSCAPE;

pub(crate) const PROFILE: Profile = Profile {
    system: System::Piquet,
    name: "Piquet",
    slug: "piquet",
    blurb: "A Napoleonic fight for objectives, with its cards and its reference sheet.",
    period: "Napoleonic",
    sides: Sides::new("French", "British"),
    colours: Sides::new(Colour::Blue, Colour::Red),
    table: TABLE,
    maps: &[(MapId(0), "Table")],
    check_terrain: |terrain| LANDSCAPE.check(terrain.as_free()?),
    strength: "UI",
    survives_at_zero: true,
    ratings: &[army::DEFENCE, army::COMBAT, army::LEADERSHIP],
    figures: models::FIGURES,
    terrain: models::TERRAIN,
    credit: rulebook::CREDIT,
    example: None,
};

/// How far the set-up has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    #[default]
    Dealt,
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
    /// Set-up is over. The battle says whether it is still being fought.
    Playing,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PiquetGame {
    #[serde_with(skip_apply)]
    pub(crate) options: Options,
    /// The battle's points are the banks of army morale points (AMP).
    #[serde_with(skip_apply)]
    pub(crate) battle: Battle,
    /// The natural dice for the river's flank, and for how many towns, hills, woods and fields.
    table_dice: Vec<u8>,
    #[serde_with(skip_apply)]
    pub(crate) armies: Sides<Army>,
    #[serde_with(skip_apply)]
    deal: Deal,
    locked: Vec<Part>,
    pub(crate) phase: Phase,
    claimed: Sides<Vec<Zone>>,
    pub(crate) state: PlayState,
    /// Where each army came from, if the options have since named another source.
    raised_from: Sides<Option<Origin>>,
    /// The table has been changed by hand since it was rolled.
    is_table_edited: bool,
}

impl PiquetGame {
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

    /// The deck ran out before its hand had a chip for every unit.
    pub(crate) fn is_short(&self, side: Side) -> bool {
        !self.deal.hands[side].is_empty() && self.chips(side) < self.armies[side].size()
    }
}
