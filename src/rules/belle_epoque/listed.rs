//! A force from an army of the player's own.

use super::force::{Arm, Force, Unit};
use super::{Options, Size};
use crate::rules::army::{ArmyList, ArmyUnit, Grade, TroopType};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::side::Side;

impl Force {
    /// From the side's own list if it has one, whatever the size, and otherwise by the dice.
    pub(super) fn raise(side: Side, size: Size, options: &Options, umpire: &mut Umpire) -> CommandResult<Force> {
        umpire.about_side(side, "");
        let Some(army) = &options.picks.armies[side] else {
            return Force::roll(size, options, &options.collection.figures[side], umpire);
        };
        army.require_units()?;
        let force = Force::listed(army, options);
        umpire.note(&format!("“{}” takes the field: {}", army.name, force.make_up()));
        Ok(force)
    }

    /// Its commander is the general. The game has no formations.
    fn listed(army: &ArmyList, options: &Options) -> Force {
        let unit = |listed: &ArmyUnit| {
            let usual = Unit::new(arm_of(listed), options);
            let (sp, has_own_sp) = (listed.points().unwrap_or(usual.sp), listed.points().is_some());
            Unit { name: listed.name.clone(), sp, has_own_sp, ..usual }
        };
        let general = Unit { name: army.commander.name.clone(), ..Unit::new(Arm::General, options) };
        let units = army.numbered().units().map(unit).chain([general]).collect();
        Force { units, is_listed: true, ..Force::of(Vec::new(), 0, 0, options) }
    }
}

fn arm_of(unit: &ArmyUnit) -> Arm {
    match unit.arm {
        TroopType::Line | TroopType::Light | TroopType::Rifles if unit.grade == Grade::Elite => Arm::Elite,
        TroopType::Line | TroopType::Light | TroopType::Rifles => Arm::Infantry,
        TroopType::Cavalry | TroopType::LightCavalry | TroopType::HeavyCavalry => Arm::Cavalry,
        TroopType::FootArtillery | TroopType::HorseArtillery => Arm::Artillery,
        TroopType::MachineGun => Arm::MachineGun,
    }
}
