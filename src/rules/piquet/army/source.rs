//! Where an army comes from: the standard list, bare numbers, or a list of the player's own.

use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, MOST_FORMATIONS, MOST_UNITS, TroopType};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::piquet::Options;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

/// What a side fields unless an army of the player's own is picked for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ArmySource {
    #[default]
    Standard,
    /// No roster: the players keep track of their units on the table.
    Counts { units: u8, groups: u8 },
}

impl ArmySource {
    /// Numbers alone, with no more groups than units.
    pub(crate) fn counts(units: u8, groups: u8) -> ArmySource {
        ArmySource::Counts { units, groups: groups.min(units) }
    }

    /// How many units it has, and how many command groups.
    pub(crate) fn size(&self, side: Side) -> (usize, usize) {
        match *self {
            ArmySource::Standard => (standard(side).iter().map(|group| group.len()).sum(), standard(side).len()),
            ArmySource::Counts { units, groups } => (units.into(), groups.into()),
        }
    }

    pub(crate) fn check(&self) -> CheckResult {
        match *self {
            ArmySource::Standard => Ok(()),
            ArmySource::Counts { units, groups } => check_size(units.into(), groups.into()),
        }
    }
}

/// All that the options say of one side's army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Usual(ArmySource),
    Picked(Box<ArmyList>),
}

impl Origin {
    /// The list to field. Piquet's officers are not units, so a listed general is left out. A group whose units are not
    /// listed has one unit, which stands for them all.
    pub(super) fn into_list(self, side: Side) -> ArmyList {
        let group = |arms: &[TroopType]| ArmyFormation {
            units: arms.iter().map(|&arm| ArmyUnit { arm, ..ArmyUnit::default() }).collect(),
            ..ArmyFormation::default()
        };
        let mut list = ArmyList::default();
        match self {
            Origin::Usual(ArmySource::Standard) => list.formations = standard(side).map(group).into(),
            Origin::Usual(ArmySource::Counts { groups, .. }) => {
                list.formations = vec![group(&[TroopType::Line]); groups.into()];
            }
            Origin::Picked(picked) => list = *picked,
        }
        list.formations.iter_mut().for_each(|formation| formation.units.retain(|unit| unit.arm != TroopType::General));
        list
    }

    /// How many units the army has.
    pub(crate) fn size(self, side: Side) -> usize {
        match self {
            Origin::Usual(source) => source.size(side).0,
            Origin::Picked(_) => self.into_list(side).units().count(),
        }
    }
}

impl Options {
    /// An army of the player's own comes before the usual source.
    pub(crate) fn origin(&self, side: Side) -> Origin {
        match &self.picks.armies[side] {
            Some(army) => Origin::Picked(army.clone().into()),
            None => Origin::Usual(self.armies[side].clone()),
        }
    }
}

/// The post's totals, 20 French units and 17 British, in a stand-in make-up.
fn standard(side: Side) -> [&'static [TroopType]; 4] {
    use TroopType::{Cavalry, FootArtillery, HorseArtillery, Light, Line, Rifles};
    match side {
        Side::South => [
            &[Line, Line, Line, Line, Light, FootArtillery],
            &[Line, Line, Line, Light, FootArtillery],
            &[Line, Line, Line, Line, FootArtillery],
            &[Cavalry, Cavalry, Cavalry, HorseArtillery],
        ],
        Side::North => [
            &[Line, Line, Line, Line, FootArtillery],
            &[Line, Line, Line, Line, FootArtillery],
            &[Line, Light, Light, Rifles],
            &[Cavalry, Cavalry, HorseArtillery],
        ],
    }
}

pub(super) fn check_size(units: usize, groups: usize) -> CheckResult {
    ensure((1..=MOST_UNITS).contains(&units), "an army must have 1 to 250 units")?;
    ensure(
        (1..=units.min(MOST_FORMATIONS)).contains(&groups),
        "an army must have 1 to 100 command groups, and no more than its units",
    )
}
