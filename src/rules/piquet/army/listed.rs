//! Between a roster and an army of the player's own.

use super::{Arm, ArmySource, Roster, RosterGroup, RosterUnit};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader, Rank, TroopType};
use crate::rules::name::{Name, as_typed, with_ending};
use crate::rules::options::BelongingId;
use crate::rules::piquet::{Options, PiquetGame};
use crate::rules::scenario::Rollable;
use crate::rules::side::Side;

impl Options {
    /// Where a side's army comes from. One of the player's own comes first.
    pub(crate) fn source(&self, side: Side) -> ArmySource {
        match &self.picks.armies[side] {
            Some(army) => ArmySource::Roster(Roster::of(army).into()),
            None => self.armies[side].clone(),
        }
    }

    /// A side's roster from format 1, if it has one.
    pub(crate) fn roster_as_army(&self, side: Side) -> Option<ArmyList> {
        let ArmySource::Roster(roster) = &self.armies[side] else { return None };
        let whose = self.sides_and_table.names_or(PiquetGame::PROFILE.sides)[side];
        Some(roster.to_army(with_ending(&as_typed(whose), " roster").into()))
    }
}

impl Roster {
    /// Each formation that has units is a command group.
    fn of(army: &ArmyList) -> Roster {
        let unit = |unit: &ArmyUnit| RosterUnit {
            arm: arm_of(unit.arm),
            name: unit.name.clone(),
            cd: unit.combat,
            dd: unit.defence,
            grade: unit.grade,
            strength: unit.points(),
        };
        let group = |formation: ArmyFormation| RosterGroup {
            units: formation.units.iter().map(unit).collect(),
            name: formation.name,
            commander: formation.commander.name,
            ld: formation.commander.bead,
        };
        let chief = RosterGroup { name: army.commander.name.clone(), ld: army.commander.bead, ..Default::default() };
        let formations = army.numbered().formations.into_iter().filter(|formation| !formation.units.is_empty());
        Roster { chief, groups: formations.map(group).collect() }
    }

    /// The same roster always has the same id, so it becomes one army however often it is met.
    pub(crate) fn to_army(&self, name: Name) -> ArmyList {
        let unit = |unit: &RosterUnit| ArmyUnit {
            name: unit.name.clone(),
            arm: troop_type(unit.arm),
            grade: unit.grade,
            strength: unit.strength.map(u16::from),
            combat: unit.cd,
            defence: unit.dd,
        };
        let formation = |group: &RosterGroup| ArmyFormation {
            name: group.name.clone(),
            rank: Rank::Brigade,
            commander: Leader { name: group.commander.clone(), temperament: None, bead: group.ld },
            units: group.units.iter().map(unit).collect(),
        };
        let id = BelongingId(crc32fast::hash(&serde_json::to_vec(self).unwrap_or_default()));
        let commander = Leader { name: self.chief.name.clone(), temperament: None, bead: self.chief.ld };
        ArmyList { id, name, commander, formations: self.groups.iter().map(formation).collect() }
    }
}

fn arm_of(troops: TroopType) -> Arm {
    match troops {
        TroopType::Line => Arm::Line,
        TroopType::Light => Arm::Light,
        TroopType::Rifles => Arm::Rifles,
        TroopType::Cavalry | TroopType::LightCavalry | TroopType::HeavyCavalry => Arm::Cavalry,
        TroopType::FootArtillery | TroopType::MachineGun => Arm::FootArtillery,
        TroopType::HorseArtillery => Arm::HorseArtillery,
    }
}

fn troop_type(arm: Arm) -> TroopType {
    match arm {
        Arm::Line => TroopType::Line,
        Arm::Light => TroopType::Light,
        Arm::Rifles => TroopType::Rifles,
        Arm::Cavalry => TroopType::Cavalry,
        Arm::FootArtillery => TroopType::FootArtillery,
        Arm::HorseArtillery => TroopType::HorseArtillery,
    }
}
