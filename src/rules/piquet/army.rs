//! An army: its officers, command groups and units, and the beads that rate them.

use super::options::Options;
use crate::rules::flaw::{Checked, ensure};
use crate::rules::journal::is_default;
use crate::rules::roll::{Roll, Rolled};
use crate::rules::side::Side;
use crate::rules::umpire::{Step, Umpire};
use crate::rules::words::ordinal;
use serde::{Deserialize, Serialize};

terms! {
    #[derive(Default)]
    enum Bead {
        Red: "red",
        #[default]
        Green: "green",
        Blue: "blue",
        Purple: "purple",
    }
}

impl Bead {
    pub(super) fn roll(roll: Roll, options: &Options, umpire: &mut Umpire) -> Step<Rolled<Bead>> {
        let throw = umpire.roll(roll)?;
        let bead = Bead::ALL[options.bead_bands().iter().filter(|&&top| throw.total > top.into()).count()];
        umpire.conclude(bead.name());
        Ok(Rolled(throw.natural, bead))
    }
}

terms! {
    enum Arm {
        Line: "Line",
        Light: "Light Infantry",
        Rifles: "Rifles",
        Cavalry: "Cavalry",
        FootArtillery: "Foot Battery",
        HorseArtillery: "Horse Battery",
    }
}

impl Arm {
    pub(crate) fn is_infantry(self) -> bool {
        matches!(self, Arm::Line | Arm::Light | Arm::Rifles)
    }

    pub(crate) fn is_artillery(self) -> bool {
        matches!(self, Arm::FootArtillery | Arm::HorseArtillery)
    }

    /// Its unit integrity (UI) at full strength.
    pub(crate) fn integrity(self) -> u8 {
        match self {
            Arm::Line | Arm::Light | Arm::Rifles => 4,
            Arm::Cavalry => 3,
            Arm::FootArtillery | Arm::HorseArtillery => 2,
        }
    }

    /// What its units are, in the box.
    pub(crate) fn figures(self) -> &'static str {
        [
            "Line battalions",
            "Light battalions",
            "Rifle battalions",
            "Cavalry regiments",
            "Foot batteries",
            "Horse batteries",
        ][self as usize]
    }
}

/// A unit on a roster. A bead left out is rolled afresh for each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub(crate) arm: Arm,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) cd: Option<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dd: Option<Bead>,
}

impl Listed {
    pub(crate) fn new(arm: Arm) -> Listed {
        Listed { arm, name: String::new(), cd: None, dd: None }
    }
}

/// A command group on a roster, or with no units the C-in-C.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ListedGroup {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ld: Option<Bead>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) units: Vec<Listed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Roster {
    pub(crate) chief: ListedGroup,
    pub(crate) groups: Vec<ListedGroup>,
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
        let group = |arms: &&[Arm]| ListedGroup {
            units: arms.iter().copied().map(Listed::new).collect(),
            ..Default::default()
        };
        Roster { chief: ListedGroup::default(), groups: groups.iter().map(group).collect() }
    }

    pub(crate) fn units(&self) -> usize {
        self.groups.iter().map(|group| group.units.len()).sum()
    }
}

/// Where an army comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Muster {
    #[default]
    Standard,
    /// No roster: the players keep track of their units on the table.
    Counts {
        units: u8,
        groups: u8,
    },
    Roster(Roster),
}

impl Muster {
    pub(crate) fn check(&self) -> Checked {
        let (units, groups) = match self {
            Muster::Standard => return Ok(()),
            Muster::Counts { units, groups } => (usize::from(*units), usize::from(*groups)),
            Muster::Roster(roster) => {
                ensure(roster.groups.iter().all(|group| !group.units.is_empty()), "a command group needs a unit")?;
                (roster.units(), roster.groups.len())
            }
        };
        check_size(units, groups)
    }
}

fn check_size(units: usize, groups: usize) -> Checked {
    ensure((1..=200).contains(&units), "an army must have 1 to 200 units")?;
    ensure(
        (1..=units.min(20)).contains(&groups),
        "an army must have 1 to 20 command groups, and no more than its units",
    )
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) arm: Arm,
    /// The combat die's bead. Here and below, a die of 0 means that the bead was chosen.
    pub(crate) cd: Rolled<Bead>,
    /// The defence die's.
    pub(crate) dd: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Officer {
    /// The leadership die's bead.
    pub(crate) ld: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub(crate) officer: Officer,
    /// Empty in an army with no roster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) units: Vec<Unit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Army {
    pub(crate) chief: Officer,
    pub(crate) groups: Vec<Group>,
    /// How many units it has, when there is no roster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unlisted: u8,
}

impl Army {
    pub(super) fn roll(side: Side, options: &Options, umpire: &mut Umpire) -> Step<Army> {
        let (roster, unlisted) = match &options.armies[side] {
            Muster::Standard => (Roster::standard(side), 0),
            Muster::Roster(roster) => (roster.clone(), 0),
            &Muster::Counts { units, groups } => {
                (Roster { groups: vec![ListedGroup::default(); groups.into()], ..Roster::default() }, units)
            }
        };
        let mut bead = |chosen: Option<Bead>, topic: &str, purpose: &str| match chosen {
            Some(bead) => Ok(Rolled(0, bead)),
            None => Bead::roll(Roll::d(10, purpose), options, umpire.turn_to(side, topic)),
        };
        let chief = Officer { ld: bead(roster.chief.ld, "C-in-C", "leadership bead")?, name: roster.chief.name };
        let mut army = Army { chief, groups: Vec::new(), unlisted };
        for (group, listed) in roster.groups.into_iter().enumerate() {
            let unrated = Rolled(0, Bead::Green);
            army.groups.push(Group { officer: Officer { ld: unrated, name: listed.name }, units: Vec::new() });
            army.groups[group].officer.ld = bead(listed.ld, &army.group_name(group), "leadership bead")?;
            for (unit, Listed { arm, name, cd, dd }) in listed.units.into_iter().enumerate() {
                army.groups[group].units.push(Unit { arm, cd: unrated, dd: unrated, name });
                let name = army.unit_name(group, unit);
                army.groups[group].units[unit].cd = bead(cd, &name, "combat bead")?;
                army.groups[group].units[unit].dd = bead(dd, &name, "defence bead")?;
            }
        }
        Ok(army)
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = &Unit> {
        self.groups.iter().flat_map(|group| &group.units)
    }

    pub(crate) fn size(&self) -> usize {
        self.units().count() + usize::from(self.unlisted)
    }

    pub(crate) fn group_name(&self, group: usize) -> String {
        match self.groups.get(group).map(|group| &group.officer.name) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => format!("Group {}", group + 1),
        }
    }

    /// Units are numbered by arm through the whole army, so that no two share a name.
    pub(crate) fn unit_name(&self, group: usize, unit: usize) -> String {
        let Some(named) = self.groups.get(group).and_then(|group| group.units.get(unit)) else { return String::new() };
        if !named.name.is_empty() {
            return named.name.clone();
        }
        let before: usize = self.groups[..group].iter().map(|group| group.units.len()).sum();
        let number = self.units().take(before + unit + 1).filter(|other| other.arm == named.arm).count();
        format!("{} {}", ordinal(number), named.arm)
    }

    pub(super) fn check(&self) -> Checked {
        check_size(self.size(), self.groups.len())
    }
}

#[cfg(test)]
mod tests {
    use super::{Bead::*, *};
    use crate::rules::side::Sides;
    use crate::rules::trial::sample;

    #[test]
    fn each_row_of_the_bead_table() {
        let bead = |die| dice![die].run(|umpire| Bead::roll(Roll::d(10, "bead"), &Options::default(), umpire)).result();
        let beads = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(bead);
        assert_eq!(beads, [Red, Red, Green, Green, Green, Green, Green, Blue, Blue, Purple]);
    }

    #[test]
    fn the_standard_armies_are_twenty_and_seventeen_units_with_distinct_names() {
        for (side, size) in [(Side::South, 20), (Side::North, 17)] {
            let army = sample(1, |umpire| Army::roll(side, &Options::default(), umpire)).remove(0);
            assert!((3..=5).contains(&army.groups.len()));
            let mut names = std::collections::BTreeSet::new();
            for (index, group) in army.groups.iter().enumerate() {
                names.extend((0..group.units.len()).map(|unit| army.unit_name(index, unit)));
            }
            assert_eq!((army.size(), names.len()), (size, size));
        }
    }

    #[test]
    fn a_roster_rolls_only_the_beads_that_it_leaves_out() {
        let units = vec![Listed { cd: Some(Purple), name: "95th".into(), ..Listed::new(Arm::Rifles) }];
        let groups = vec![ListedGroup { ld: Some(Blue), units, ..ListedGroup::default() }];
        let roster = Muster::Roster(Roster { groups, ..Roster::default() });
        let options =
            Options { armies: Sides::new(roster, Muster::Counts { units: 9, groups: 2 }), ..Options::default() };
        let army = dice![1, 8].run(|umpire| Army::roll(Side::South, &options, umpire));
        let unit = &army.groups[0].units[0];
        assert_eq!((army.chief.ld, unit.cd, unit.dd), (Rolled(1, Red), Rolled(0, Purple), Rolled(8, Blue)));
        assert_eq!(army.unit_name(0, 0), "95th");
        let bare = dice![5, 5, 5].run(|umpire| Army::roll(Side::North, &options, umpire));
        assert_eq!((bare.size(), bare.groups.len(), bare.units().count()), (9, 2, 0));
    }
}
