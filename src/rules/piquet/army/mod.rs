//! An army: its officers, command groups and units.

use crate::rules::army::{ArmyList, Bead, Grade, MOST_POINTS};
use crate::rules::name::{Name, check_name};
use index_vec::IndexVec;
mod bead;
mod condition;
mod ids;
mod listed;
mod roster;

pub(crate) use bead::{BeadBands, grade_bonus};
pub(crate) use condition::{Condition, Fate, Formation, Marker};
pub(crate) use ids::{GroupId, OfficerId, UnitId};
pub(crate) use roster::{ArmySource, Roster, RosterGroup, RosterUnit};

use super::models;
use super::options::Options;
use super::table::Zone;
use crate::rules::collection::{Model, Tally};
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::{CheckResult, CommandResult, ensure, refuse};
use crate::rules::saving::{as_pair, bare, is_default};
use crate::rules::side::Side;
use crate::rules::words::{list, ordinal};
use roster::check_size;
use serde::{Deserialize, Serialize};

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

    /// One unit of it that has no name.
    pub(crate) fn any_unit(self) -> &'static str {
        match self {
            Arm::Line => "a line battalion",
            Arm::Light => "a light battalion",
            Arm::Rifles => "a rifle battalion",
            Arm::Cavalry => "a cavalry regiment",
            Arm::FootArtillery => "a foot battery",
            Arm::HorseArtillery => "a horse battery",
        }
    }

    /// Its unit integrity (UI) at full strength.
    pub(crate) fn integrity(self) -> u8 {
        match self {
            Arm::Line | Arm::Light | Arm::Rifles => 4,
            Arm::Cavalry => 3,
            Arm::FootArtillery | Arm::HorseArtillery => 2,
        }
    }

    /// What stands for it on the table.
    pub(crate) fn model(self) -> Model {
        match self {
            Arm::Line => models::LINE,
            Arm::Light => models::LIGHT,
            Arm::Rifles => models::RIFLES,
            Arm::Cavalry => models::CAVALRY,
            Arm::FootArtillery => models::FOOT_BATTERY,
            Arm::HorseArtillery => models::HORSE_BATTERY,
        }
    }
}

terms! {
    #[derive(Default)]
    enum Health {
        #[default]
        Fit: "fit",
        Incapacitated: "incapacitated",
        Killed: "killed",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Whereabouts {
    #[default]
    Undeployed,
    /// Its Delay card may or may not have been turned since the last shuffle.
    #[serde(with = "bare")]
    Delayed { tested: bool },
    /// It arrives once so many march cards have been turned.
    #[serde(serialize_with = "as_pair")]
    Marching { zone: Zone, march_cards: u8 },
    /// The zone where it deployed or arrived.
    Deployed(Zone),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) arm: Arm,
    /// The combat die's bead. Here and below, a die of 0 means that the bead was chosen.
    pub(crate) cd: Rolled<Bead>,
    /// The defence die's.
    pub(crate) dd: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) grade: Grade,
    /// Its UI at full strength, if that is not its arm's usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strength: Option<u8>,
}

impl Unit {
    pub(crate) fn full_integrity(&self) -> u8 {
        self.strength.unwrap_or(self.arm.integrity())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Officer {
    /// The leadership die's bead.
    pub(crate) ld: Rolled<Bead>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) health: Health,
    /// The C-in-C's own, or that of a group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: Name,
    /// The name of a group's officer himself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) commander: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub(crate) officer: Officer,
    /// Empty in an army with no roster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) units: Vec<Unit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) whereabouts: Whereabouts,
    /// It was delayed, and has arrived.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) came_on: bool,
}

impl Group {
    pub(crate) fn zone(&self) -> Option<Zone> {
        if let Whereabouts::Deployed(zone) = self.whereabouts { Some(zone) } else { None }
    }

    pub(crate) fn is_on_table(&self) -> bool {
        self.zone().is_some()
    }

    pub(crate) fn is_gone(&self) -> bool {
        !self.units.is_empty() && self.units.iter().all(|unit| unit.condition.fate == Fate::Gone)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Army {
    pub(crate) chief: Officer,
    pub(crate) groups: IndexVec<GroupId, Group>,
    /// How many units it has, when there is no roster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unlisted: u8,
}

impl Army {
    pub(crate) fn roll(side: Side, options: &Options, umpire: &mut Umpire) -> CommandResult<Army> {
        options.picks.armies[side].iter().try_for_each(ArmyList::require_units)?;
        let (roster, unlisted) = match options.source(side) {
            ArmySource::Standard => (Roster::standard(side), 0),
            ArmySource::Roster(roster) => (*roster, 0),
            ArmySource::Counts { units, groups } => {
                (Roster { groups: vec![RosterGroup::default(); groups.into()], ..Roster::default() }, units)
            }
        };
        // Any die but 0 marks a bead that is to be rolled.
        let bead = |chosen: Option<Bead>| chosen.map_or(Rolled { die: 1, result: Bead::default() }, Rolled::chosen);
        let officer = |listed: &RosterGroup| Officer {
            ld: bead(listed.ld),
            health: Health::Fit,
            name: listed.name.clone(),
            commander: listed.commander.clone(),
        };
        let group = |listed: &RosterGroup| Group {
            officer: officer(listed),
            units: (listed.units.iter())
                .map(|unit| Unit {
                    arm: unit.arm,
                    cd: bead(unit.cd),
                    dd: bead(unit.dd),
                    condition: Condition::default(),
                    name: unit.name.clone(),
                    grade: unit.grade,
                    strength: unit.strength,
                })
                .collect(),
            whereabouts: Whereabouts::Undeployed,
            came_on: false,
        };
        let mut army =
            Army { chief: officer(&roster.chief), groups: roster.groups.iter().map(group).collect(), unlisted };
        army.roll_beads(side, options, umpire)?;
        Ok(army)
    }

    /// Rolls every bead that was not chosen.
    pub(crate) fn roll_beads(&mut self, side: Side, options: &Options, umpire: &mut Umpire) -> CommandResult {
        // An army of the player's own is his choice, and so brings only a warning.
        let shortfall = options.collection.figures[side].shortfall(&self.figures());
        if let Some(shortfall) = shortfall.filter(|_| options.picks.armies[side].is_none()) {
            return refuse(&format!(
                "Your collection cannot field this army. {shortfall}. Pick an army of your own to match it."
            ));
        }
        let mut roll = |bead: &mut Rolled<Bead>, topic: &str, purpose: &str, grade: Grade| -> CommandResult {
            if !bead.is_chosen() {
                let roll = Roll::d(10, purpose).plus_if(true, grade_bonus(grade), grade.name());
                *bead = Bead::roll(roll, options, umpire.about_side(side, topic))?;
            }
            Ok(())
        };
        roll(&mut self.chief.ld, "C-in-C", "leadership bead", Grade::Regular)?;
        for group in self.groups.indices() {
            let name = self.group_name(group);
            roll(&mut self.groups[group].officer.ld, &name, "leadership bead", Grade::Regular)?;
            for id in self.unit_ids_of(group) {
                let name = self.unit_name(id);
                let unit = &mut self.groups[group].units[id.index];
                roll(&mut unit.cd, &name, "combat bead", unit.grade)?;
                roll(&mut unit.dd, &name, "defence bead", unit.grade)?;
            }
        }
        Ok(())
    }

    pub(crate) fn figures(&self) -> Tally {
        let officers =
            [(models::CHIEF, 1), (models::OFFICER, self.groups.len()), (models::UNLISTED_UNIT, self.unlisted.into())];
        officers.into_iter().chain(self.units().map(|unit| (unit.arm.model(), 1))).collect()
    }

    pub(crate) fn unit_ids(&self) -> Vec<UnitId> {
        self.groups.indices().flat_map(|group| self.unit_ids_of(group)).collect()
    }

    pub(crate) fn unit_ids_of(&self, group: GroupId) -> Vec<UnitId> {
        (0..self.groups.get(group).map_or(0, |group| group.units.len())).map(|index| UnitId { group, index }).collect()
    }

    pub(crate) fn groups_where(&self, test: impl Fn(&Group) -> bool) -> Vec<GroupId> {
        self.groups.iter_enumerated().filter(|(_, group)| test(group)).map(|(id, _)| id).collect()
    }

    pub(crate) fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.groups.get(id.group)?.units.get(id.index)
    }

    pub(crate) fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.groups.get_mut(id.group)?.units.get_mut(id.index)
    }

    /// The unit that a group's officer is with. He is free to join another once that one is gone.
    pub(crate) fn led_unit(&self, group: GroupId) -> Option<UnitId> {
        let is_led = |unit: &Unit| unit.condition.led && unit.condition.fate != Fate::Gone;
        self.unit_ids_of(group).into_iter().find(|&id| self.unit(id).is_some_and(is_led))
    }

    /// An officer who is now with this unit has left any other.
    pub(crate) fn set_condition(&mut self, id: UnitId, condition: Condition) {
        let units = self.groups.get_mut(id.group).into_iter().flat_map(|group| &mut group.units);
        for (index, unit) in units.enumerate() {
            if index == id.index {
                unit.condition = condition;
            } else if condition.led {
                unit.condition.led = false;
            }
        }
    }

    /// The C-in-C first.
    pub(crate) fn officer_ids(&self) -> Vec<OfficerId> {
        [OfficerId::Chief].into_iter().chain(self.groups.indices().map(OfficerId::Of)).collect()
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

    /// A casualty is with no unit.
    pub(crate) fn set_health(&mut self, id: OfficerId, health: Health) {
        if let Some(officer) = self.officer_mut(id) {
            officer.health = health;
        }
        if let (OfficerId::Of(group), Health::Killed | Health::Incapacitated) = (id, health)
            && let Some(group) = self.groups.get_mut(group)
        {
            group.units.iter_mut().for_each(|unit| unit.condition.led = false);
        }
    }

    pub(crate) fn officer_name(&self, id: OfficerId) -> String {
        match id {
            OfficerId::Of(group) => match self.officer(id).filter(|officer| !officer.commander.is_empty()) {
                Some(officer) => format!("{} ({})", officer.commander, self.group_name(group)),
                None => format!("{}’s officer", self.group_name(group)),
            },
            OfficerId::Chief if self.chief.name.is_empty() => "C-in-C".into(),
            OfficerId::Chief => format!("{} (C-in-C)", self.chief.name),
        }
    }

    /// Units are numbered by arm through the whole army, so that no two share a name.
    pub(crate) fn unit_name(&self, id: UnitId) -> String {
        let Some(named) = self.unit(id) else { return String::new() };
        if !named.name.is_empty() {
            return named.name.to_string();
        }
        let before: usize = self.groups[..id.group].iter().map(|group| group.units.len()).sum();
        let number = self.units().take(before + id.index + 1).filter(|other| other.arm == named.arm).count();
        format!("{} {}", ordinal(number), named.arm)
    }

    pub(crate) fn names_of(&self, test: fn(&Unit) -> bool) -> Vec<String> {
        self.unit_ids().into_iter().filter(|&id| self.unit(id).is_some_and(test)).map(|id| self.unit_name(id)).collect()
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = &Unit> {
        self.groups.iter().flat_map(|group| &group.units)
    }

    pub(crate) fn size(&self) -> usize {
        self.units().count() + usize::from(self.unlisted)
    }

    pub(crate) fn group_name(&self, group: GroupId) -> String {
        match self.groups.get(group).map(|group| &group.officer.name) {
            Some(name) if !name.is_empty() => name.to_string(),
            _ => format!("Group {}", group.index().saturating_add(1)),
        }
    }

    /// "Group 1 and Group 3", or `None` for no groups.
    pub(crate) fn group_list(&self, groups: &[GroupId]) -> Option<String> {
        let names: Vec<String> = groups.iter().map(|&group| self.group_name(group)).collect();
        (!names.is_empty()).then(|| list(&names))
    }

    pub(crate) fn check(&self) -> CheckResult {
        let officers = self.groups.iter().map(|group| &group.officer).chain([&self.chief]);
        officers
            .flat_map(|officer| [&officer.name, &officer.commander])
            .chain(self.units().map(|unit| &unit.name))
            .try_for_each(|name| check_name(name))?;
        ensure(self.units().all(|unit| (1..=MOST_POINTS).contains(&unit.full_integrity())), "a unit has 1 to 12 UI")?;
        ensure(
            self.units().all(|unit| unit.condition.lost <= unit.full_integrity() + 1),
            "a unit has lost more UI than it had",
        )?;
        check_size(self.size(), self.groups.len())
    }
}

#[cfg(test)]
mod tests {
    use super::roster::RosterUnit;
    use super::*;
    use crate::rules::army::Bead::*;
    use crate::rules::side::Sides;
    use crate::testing::dice::sample;

    #[test]
    fn each_row_of_the_bead_table() {
        let bead = |die| dice![die].run(|umpire| Bead::roll(Roll::d(10, "bead"), &Options::default(), umpire)).result;
        let beads = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(bead);
        assert_eq!(beads, [Red, Red, Green, Green, Green, Green, Green, Blue, Blue, Purple]);
    }

    #[test]
    fn the_standard_armies_are_twenty_and_seventeen_units_with_distinct_names() {
        for (side, size) in [(Side::South, 20), (Side::North, 17)] {
            let army = sample(1, |umpire| Army::roll(side, &Options::default(), umpire)).remove(0);
            assert!((3..=5).contains(&army.groups.len()));
            let names: std::collections::BTreeSet<_> =
                army.unit_ids().into_iter().map(|id| army.unit_name(id)).collect();
            assert_eq!((army.size(), names.len()), (size, size));
        }
    }

    #[test]
    fn a_roster_rolls_only_the_beads_that_it_leaves_out() {
        let units = vec![RosterUnit { cd: Some(Purple), name: "95th".into(), ..RosterUnit::new(Arm::Rifles) }];
        let groups = vec![RosterGroup { ld: Some(Blue), units, ..RosterGroup::default() }];
        let roster = ArmySource::Roster(Roster { groups, ..Roster::default() }.into());
        let options =
            Options { armies: Sides::new(roster, ArmySource::Counts { units: 9, groups: 2 }), ..Options::default() };
        let army = dice![1, 8].run(|umpire| Army::roll(Side::South, &options, umpire));
        let unit = &army.groups[0].units[0];
        assert_eq!(
            (army.chief.ld, unit.cd, unit.dd),
            (Rolled { die: 1, result: Red }, Rolled::chosen(Purple), Rolled { die: 8, result: Blue })
        );
        assert_eq!(army.unit_name(army.unit_ids()[0]), "95th");
        let bare = dice![5, 5, 5].run(|umpire| Army::roll(Side::North, &options, umpire));
        assert_eq!((bare.size(), bare.groups.len(), bare.units().count()), (9, 2, 0));
    }
}
