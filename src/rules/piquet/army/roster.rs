//! An army on paper, as this system reads it.

use super::Arm;
use crate::rules::army::{Bead, Grade, MOST_FORMATIONS, MOST_UNITS};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

/// A unit on a roster. A bead left out is rolled afresh for each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RosterUnit {
    pub(crate) arm: Arm,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) cd: Option<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dd: Option<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) grade: Grade,
    /// Its UI, if that is not its arm's usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strength: Option<u8>,
}

impl RosterUnit {
    pub(crate) fn new(arm: Arm) -> RosterUnit {
        RosterUnit { arm, name: Name::default(), cd: None, dd: None, grade: Grade::Regular, strength: None }
    }
}

/// A command group on a roster, or with no units the C-in-C.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RosterGroup {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ld: Option<Bead>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) units: Vec<RosterUnit>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Roster {
    pub(crate) chief: RosterGroup,
    pub(crate) groups: Vec<RosterGroup>,
}

impl Roster {
    /// The post's totals, 20 French units and 17 British, in a stand-in make-up.
    pub(crate) fn standard(side: Side) -> Roster {
        use Arm::*;
        let groups: &[&[Arm]] = match side {
            Side::South => &[
                &[Line, Line, Line, Line, Light, FootArtillery],
                &[Line, Line, Line, Light, FootArtillery],
                &[Line, Line, Line, Line, FootArtillery],
                &[Cavalry, Cavalry, Cavalry, HorseArtillery],
            ],
            Side::North => &[
                &[Line, Line, Line, Line, FootArtillery],
                &[Line, Line, Line, Line, FootArtillery],
                &[Line, Light, Light, Rifles],
                &[Cavalry, Cavalry, HorseArtillery],
            ],
        };
        let group = |arms: &&[Arm]| RosterGroup {
            units: arms.iter().copied().map(RosterUnit::new).collect(),
            ..Default::default()
        };
        Roster { chief: RosterGroup::default(), groups: groups.iter().map(group).collect() }
    }

    pub(crate) fn units(&self) -> usize {
        self.groups.iter().map(|group| group.units.len()).sum()
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.groups.iter().all(|group| !group.units.is_empty()), "a command group needs a unit")?;
        let units = self.groups.iter().flat_map(|group| &group.units).map(|unit| &unit.name);
        let officers = self.groups.iter().chain([&self.chief]).map(|group| &group.name);
        units.chain(officers).try_for_each(|name| check_name(name))?;
        check_size(self.units(), self.groups.len())
    }
}

/// Where an army comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ArmySource {
    #[default]
    Standard,
    /// No roster: the players keep track of their units on the table.
    Counts { units: u8, groups: u8 },
    /// Only format 1 has one in its options. Now it is made from the army that they pick.
    Roster(Box<Roster>),
}

impl ArmySource {
    /// Numbers alone, with no more groups than units.
    pub(crate) fn counts(units: u8, groups: u8) -> ArmySource {
        ArmySource::Counts { units, groups: groups.min(units) }
    }

    /// Its units and its command groups.
    pub(crate) fn size(&self, side: Side) -> (usize, usize) {
        let of = |roster: &Roster| (roster.units(), roster.groups.len());
        match self {
            ArmySource::Standard => of(&Roster::standard(side)),
            ArmySource::Counts { units, groups } => (usize::from(*units), usize::from(*groups)),
            ArmySource::Roster(roster) => of(roster),
        }
    }

    pub(crate) fn check(&self) -> CheckResult {
        match self {
            ArmySource::Standard => Ok(()),
            ArmySource::Counts { units, groups } => check_size(usize::from(*units), usize::from(*groups)),
            ArmySource::Roster(roster) => roster.check(),
        }
    }
}

pub(crate) fn check_size(units: usize, groups: usize) -> CheckResult {
    ensure((1..=MOST_UNITS).contains(&units), "an army must have 1 to 250 units")?;
    ensure(
        (1..=units.min(MOST_FORMATIONS)).contains(&groups),
        "an army must have 1 to 100 command groups, and no more than its units",
    )
}
