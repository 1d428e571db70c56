//! Between a player's army list and a corps: fielding its divisions, and calling its roll.

use super::Group;
use super::{Division, Headquarters, first_id, groups, home_of, is_battery};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Leader, Rank, TroopType};
use crate::rules::battle::{Force, Unit};
use crate::rules::battle::{Presence, RollCall};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::name::{Name, with_ending};
use crate::rules::scenario::listed_unit;
use crate::rules::side::Side;
use crate::rules::three_table::table::Table;
use crate::rules::three_table::{Options, Sector, ThreeTableGame};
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

/// Whether a listed unit of this type is kept out of its brigade.
fn stands_alone(arm: TroopType) -> bool {
    is_battery(arm) || arm == TroopType::General
}

impl Table {
    /// Each battery stands by itself. The rest of each of the list's formations is a brigade.
    pub(crate) fn field(&mut self, side: Side, list: &ArmyList, umpire: &mut Umpire) -> CommandResult {
        list.require_units()?;
        let size = count(list.units().count(), "unit");
        umpire.about_side(side, self.sector().name()).note(&format!("a division of {size} from the player’s list"));
        let mut list = list.clone();
        for unit in list.formations.iter_mut().flat_map(|formation| &mut formation.units) {
            if is_battery(unit.arm) && unit.name.is_empty() {
                unit.name = "Battery".into();
            }
        }
        let mut list = list.numbered();
        let units = list.units().filter(|unit| stands_alone(unit.arm)).cloned().collect();
        list.formations.retain_mut(|formation| {
            formation.units.retain(|unit| !stands_alone(unit.arm));
            !formation.units.is_empty()
        });
        (1..).zip(&mut list.formations).try_for_each(|(number, brigade)| complete_brigade(brigade, number, umpire))?;
        list.formations.push(ArmyFormation { units, ..ArmyFormation::default() });

        let is_brigade = |formation: &ArmyFormation| formation.units.iter().any(|unit| !stands_alone(unit.arm));
        self.battle.forces[side] = Force::from_list(&list, first_id(side, self.sector()), is_brigade, &|_| 1);
        self.divisions[side] = Division { dice: Vec::new(), is_listed: true, ..self.divisions[side] };
        Ok(())
    }
}

/// Supplies what a list leaves unsaid of a brigade: its name, and the weight of its cavalry.
fn complete_brigade(brigade: &mut ArmyFormation, number: usize, umpire: &mut Umpire) -> CommandResult {
    if brigade.name.is_empty() {
        brigade.name = (ordinal(number) + " Brigade").into();
    }
    if brigade.rank == Rank::Division {
        // He leads the whole division, and not just its own units.
        brigade.commander = Leader::default();
    }
    if brigade.units.iter().any(|unit| unit.arm == TroopType::Cavalry) {
        let weights = [(TroopType::LightCavalry, "light"), (TroopType::HeavyCavalry, "heavy")];
        let weight = umpire.even_chance(&format!("cavalry of {}", brigade.name), weights)?.result;
        brigade.units.iter_mut().filter(|unit| unit.arm == TroopType::Cavalry).for_each(|unit| unit.arm = weight);
    }
    Ok(())
}

impl ThreeTableGame {
    /// A side's three divisions from west to east. Troops that fought on another table are back with their own.
    pub(crate) fn roll_call_of_corps(&self, side: Side) -> RollCall {
        let name = self.options.picks.armies[side].as_ref().map(|army| army.name.clone()).unwrap_or_default();
        let mut call = RollCall::of(name, self.leader(side, Headquarters::Corps));
        Sector::ALL.into_iter().for_each(|sector| self.call_division(side, sector, &mut call));
        call
    }

    /// Adds the division's heading, which holds its batteries, and then its brigades.
    fn call_division(&self, side: Side, sector: Sector, call: &mut RollCall) {
        let force = self.table(sector).force(side);
        let heading = ArmyFormation {
            name: if force.name.is_empty() { format!("{sector} Division").into() } else { force.name.clone() },
            rank: Rank::Division,
            commander: self.leader(side, Headquarters::Division(sector)),
            ..ArmyFormation::default()
        };
        let own = groups(force).filter(|group| home_of(group.first.id) == sector);
        let (alone, brigades): (Vec<Group>, Vec<Group>) = own.partition(|group| stands_alone(group.first.arm));
        // A reserve battery is lent by an event.
        call.attached.extend(alone.iter().filter(|group| group.first.is_reinforcement()).map(|group| group.first.id));
        call.add(heading, alone.iter().flat_map(|group| group.units).map(|unit| self.as_called(unit)).collect());
        for group in brigades {
            let name = group.brigade.map(|brigade| brigade.commander.clone()).unwrap_or_default();
            let commander = Leader { name, ..Leader::default() };
            let name = Name::from(with_ending(&self.home_name(group.first.id), ""));
            let units = group.units.iter().map(|unit| self.as_called(unit)).collect();
            call.add(ArmyFormation { name, commander, ..ArmyFormation::default() }, units);
        }
    }

    /// A unit as it is listed, and as it fared on whichever table. The list gives no strength, since this system
    /// counts none.
    fn as_called(&self, unit: &Unit) -> (ArmyUnit, Unit) {
        let battle = self.battle_fought_by(unit.id);
        let mut fared = battle.unit(unit.id).unwrap_or(unit).clone();
        if !battle.has_begun() {
            fared.state.presence = Presence::Awaited;
        }
        let name = with_ending(&self.name_in_prose(unit, &self.home_name(unit.id)), "");
        (ArmyUnit { strength: None, ..listed_unit(unit, &name) }, fared)
    }

    fn leader(&self, side: Side, headquarters: Headquarters) -> Leader {
        let (name, temperament) = self.commander(side, headquarters);
        Leader { name: name.clone(), temperament: Some(temperament), ..Leader::default() }
    }
}
