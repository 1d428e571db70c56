//! Divisions from an army of the player's own.

use super::{Commander, Division, Formation, Headquarters, Troops};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Grade, Leader, Rank, TroopType};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::side::Side;
use crate::rules::three_table::{Options, Sector};
use crate::rules::words::{count, ordinal};

impl Options {
    /// One division fights in the Centre. Two are West and Centre, and a third is East. Any more join the Centre.
    pub(crate) fn listed_division(&self, side: Side, sector: Sector) -> Option<ArmyList> {
        let mut divisions = self.picks.armies[side].as_ref()?.divisions();
        let reserves = divisions.split_off(divisions.len().min(Sector::ALL.len()));
        let sectors: &[Sector] = if divisions.len() == 1 { &[Sector::Centre] } else { &Sector::ALL };
        let (mut division, _) = divisions.into_iter().zip(sectors).find(|(_, own)| **own == sector)?;
        if sector == Sector::Centre {
            division.formations.extend(reserves.into_iter().flat_map(|reserve| reserve.formations));
        }
        Some(division)
    }

    /// What a side's list says of one of its commanders. An army with no divisions is itself one, and names no other.
    pub(crate) fn listed_commander(&self, side: Side, headquarters: Headquarters) -> Leader {
        let is_a_corps = |army: &&ArmyList| army.formations.iter().any(|formation| formation.rank == Rank::Division);
        let leader = match headquarters {
            Headquarters::Corps => self.picks.armies[side].as_ref().filter(is_a_corps).map(|it| it.commander.clone()),
            Headquarters::Division(sector) => self.listed_division(side, sector).map(|it| it.commander),
        };
        leader.unwrap_or_default()
    }
}

impl Commander {
    /// His temperament is rolled, unless the list gives it.
    pub(crate) fn appoint(&mut self, listed: &Leader, roll: Roll, umpire: &mut Umpire) -> CommandResult {
        if !listed.name.is_empty() {
            self.name.clone_from(&listed.name);
        }
        let Some(temperament) = listed.temperament else { return self.roll(roll, umpire) };
        (self.die, self.temperament) = (0, temperament);
        umpire.note(&format!("the {} is {temperament}, as listed", roll.purpose));
        Ok(())
    }
}

impl Division {
    pub(crate) fn is_listed(&self) -> bool {
        self.formations.iter().any(|formation| !formation.units.is_empty())
    }

    /// Each battery stands by itself. The rest of each of the list's formations is a brigade.
    pub(crate) fn field(&mut self, list: &ArmyList, umpire: &mut Umpire) -> CommandResult {
        list.require_units()?;
        let mut list = list.clone();
        for unit in list.formations.iter_mut().flat_map(|formation| &mut formation.units) {
            if is_a_battery(unit) && unit.name.is_empty() {
                unit.name = "Battery".into();
            }
        }
        let list = list.numbered();
        self.dismiss_listed();
        (self.dice, self.formations) = Default::default();
        (self.name, self.commander.name) = (list.name.clone(), list.commander.name.clone());
        umpire.note(&format!("a division of {} from the player’s list", count(list.units().count(), "unit")));
        for formation in list.formations.iter().filter(|formation| !formation.units.iter().all(is_a_battery)) {
            self.formations.push(brigade(formation, self.formations.len() + 1, umpire)?);
        }
        self.formations.extend(list.units().filter(|unit| is_a_battery(unit)).map(|unit| {
            let troops = troops_of(unit, Troops::LightCavalry);
            Formation { units: vec![troops], names: vec![unit.name.clone()], ..Formation::new(troops) }
        }));
        Ok(())
    }

    /// A list's names go with its troops.
    pub(super) fn dismiss_listed(&mut self) {
        if self.is_listed() {
            (self.formations, self.name, self.commander.name) = Default::default();
        }
    }
}

fn is_a_battery(unit: &ArmyUnit) -> bool {
    troops_of(unit, Troops::LightCavalry).is_battery()
}

fn brigade(listed: &ArmyFormation, number: usize, umpire: &mut Umpire) -> CommandResult<Formation> {
    let name = if listed.name.is_empty() { (ordinal(number) + " Brigade").into() } else { listed.name.clone() };
    let members: Vec<&ArmyUnit> = listed.units.iter().filter(|unit| !is_a_battery(unit)).collect();
    let cavalry = if members.iter().any(|unit| unit.arm == TroopType::Cavalry) {
        let weights = [(Troops::LightCavalry, "light"), (Troops::HeavyCavalry, "heavy")];
        umpire.even_chance(&format!("cavalry of {name}"), weights)?.result
    } else {
        Troops::LightCavalry
    };
    let units: Vec<Troops> = members.iter().map(|unit| troops_of(unit, cavalry)).collect();
    let names = [name].into_iter().chain(members.iter().map(|unit| unit.name.clone())).collect();
    let commander = if listed.rank == Rank::Brigade { listed.commander.name.clone() } else { Default::default() };
    Ok(Formation { names, commander, units: units.clone(), ..Formation::new(units[0]) })
}

/// `cavalry` is for a unit whose weight is not given.
fn troops_of(unit: &ArmyUnit, cavalry: Troops) -> Troops {
    match (unit.arm, unit.grade) {
        (TroopType::Line, Grade::Conscript) => Troops::Conscripts,
        (TroopType::Line, Grade::Elite) => Troops::Elite,
        (TroopType::Line, Grade::Regular | Grade::Veteran) => Troops::Infantry,
        (TroopType::Light | TroopType::Rifles, _) => Troops::LightBattalion,
        (TroopType::Cavalry, _) => cavalry,
        (TroopType::LightCavalry, _) => Troops::LightCavalry,
        (TroopType::HeavyCavalry, _) => Troops::HeavyCavalry,
        (TroopType::FootArtillery | TroopType::MachineGun, _) => Troops::FootBattery,
        (TroopType::HorseArtillery, _) => Troops::HorseBattery,
    }
}
