//! What Piquet alone knows of an army: its beads, its officers and where its command groups are.
//!
//! The units themselves are in the battle, where each command group is a formation.

mod arms;
mod bead;
mod condition;
mod names;
mod raising;
mod source;
mod units;

pub(crate) use arms::{ARMS, sheet_arm};
pub(crate) use bead::{Bead, BeadBands, COMBAT, DEFENCE, LEADERSHIP, grade_bonus};
pub(crate) use condition::{Condition, Fate, Formation, Marker};
pub(crate) use raising::field;
pub(crate) use source::{ArmySource, Origin};

use super::table::Zone;
use crate::rules::army::MOST_POINTS;
use crate::rules::battle::{Force, Unit};
use crate::rules::dice::Rolled;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::saving::is_default;
use serde::{Deserialize, Serialize};

terms! {
    #[derive(Default)]
    enum Health {
        #[default]
        Fit: "fit",
        Incapacitated: "incapacitated",
        Killed: "killed",
    }
}

/// One of a side's officers. It is saved as the index of his group, or as `null` for the C-in-C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Option<usize>", into = "Option<usize>")]
pub(crate) enum OfficerId {
    Chief,
    Of(usize),
}

impl OfficerId {
    /// Stands for any group's officer, where there is no army to pick one from.
    pub(crate) const FIRST: OfficerId = OfficerId::Of(0);
}

impl From<Option<usize>> for OfficerId {
    fn from(group: Option<usize>) -> OfficerId {
        group.map_or(OfficerId::Chief, OfficerId::Of)
    }
}

impl From<OfficerId> for Option<usize> {
    fn from(officer: OfficerId) -> Option<usize> {
        if let OfficerId::Of(group) = officer { Some(group) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Officer {
    /// The leadership die's bead.
    pub(crate) ld: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) health: Health,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Whereabouts {
    #[default]
    Undeployed,
    /// `tested` says whether the group's Delay card has been turned since the last shuffle.
    Delayed {
        tested: bool,
    },
    /// The group arrives once so many march cards have been turned.
    Marching {
        zone: Zone,
        march_cards: u8,
    },
    Deployed(Zone),
    /// The group was delayed, and has come on by this zone.
    Arrived(Zone),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub(crate) officer: Officer,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) whereabouts: Whereabouts,
}

impl Group {
    /// The zone where the group deployed or arrived.
    pub(crate) fn zone(&self) -> Option<Zone> {
        if let Whereabouts::Deployed(zone) | Whereabouts::Arrived(zone) = self.whereabouts { Some(zone) } else { None }
    }

    pub(crate) fn is_on_table(&self) -> bool {
        self.zone().is_some()
    }
}

/// A unit's beads, and those of its markers that no other system has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RosterLine {
    /// The combat die's bead.
    pub(crate) cd: Rolled<Bead>,
    /// The defence die's bead.
    pub(crate) dd: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unloaded: bool,
    /// The group's officer is attached.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) led: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) formation: Option<Formation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Army {
    pub(crate) chief: Officer,
    /// One for each formation of the side's force, in the same order.
    pub(crate) groups: Vec<Group>,
    /// One line for each unit, at the unit's number. Empty in an army whose units are not listed: each of its groups is
    /// then one unit of strength 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) roster: Vec<RosterLine>,
    /// How many units the army has, if they are not listed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unlisted: u8,
}

impl Army {
    /// How many units the army has.
    pub(crate) fn size(&self) -> usize {
        self.roster.len() + usize::from(self.unlisted)
    }

    pub(crate) fn groups_where(&self, test: impl Fn(&Group) -> bool) -> Vec<usize> {
        (0..).zip(&self.groups).filter(|(_, group)| test(group)).map(|(index, _)| index).collect()
    }

    /// The C-in-C first.
    pub(crate) fn officer_ids(&self) -> Vec<OfficerId> {
        [OfficerId::Chief].into_iter().chain((0..self.groups.len()).map(OfficerId::Of)).collect()
    }

    pub(crate) fn officer(&self, id: OfficerId) -> Option<&Officer> {
        match id {
            OfficerId::Chief => Some(&self.chief),
            OfficerId::Of(group) => Some(&self.groups.get(group)?.officer),
        }
    }

    pub(crate) fn officer_mut(&mut self, id: OfficerId) -> Option<&mut Officer> {
        match id {
            OfficerId::Chief => Some(&mut self.chief),
            OfficerId::Of(group) => Some(&mut self.groups.get_mut(group)?.officer),
        }
    }

    /// Checks that the army and its side's force describe the same groups and units.
    pub(crate) fn check(&self, force: &Force) -> CheckResult {
        ensure(self.groups.len() == force.formations.len(), "a command group has no officer")?;
        ensure(force.units.iter().all(|unit| unit.formation.is_some()), "a unit is in no command group")?;
        let is_listed = self.unlisted == 0;
        let strengths = if is_listed { 1..=MOST_POINTS } else { 0..=0 };
        ensure(force.units.iter().all(|unit| strengths.contains(&unit.strength)), "a unit has 1 to 12 UI")?;
        let has_its_line = |(index, unit): (usize, &Unit)| unit.id.number() == index;
        let lines = if is_listed { force.units.len() } else { 0 };
        ensure(self.roster.len() == lines && force.units.iter().enumerate().all(has_its_line), "a unit has no beads")?;
        source::check_size(self.size(), self.groups.len())
    }
}
