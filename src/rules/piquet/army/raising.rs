//! Putting an army on the table, and rolling its beads.

use super::{
    Army, ArmySource, Bead, COMBAT, DEFENCE, Group, Health, LEADERSHIP, Officer, Origin, RosterLine, Whereabouts,
    grade_bonus, sheet_arm,
};
use crate::rules::army::{ArmyFormation, ArmyUnit, Grade, Leader};
use crate::rules::battle::{Force, Presence, UnitId};
use crate::rules::collection::Tally;
use crate::rules::dice::{Roll, Rolled, Umpire};
use crate::rules::error::{CommandResult, refuse};
use crate::rules::piquet::{Options, PiquetGame, models};
use crate::rules::side::Side;

/// The army that the options give a side, before any bead is rolled. Each formation that has units is a command group.
pub(crate) fn field(side: Side, options: &Options) -> CommandResult<(Force, Army)> {
    let origin = options.origin(side);
    let unlisted = if let Origin::Usual(ArmySource::Counts { units, .. }) = origin { units } else { 0 };
    let list = origin.into_list(side);
    list.require_units()?;

    let is_group = |formation: &ArmyFormation| !formation.units.is_empty();
    let strength =
        |unit: &ArmyUnit| if unlisted > 0 { 0 } else { unit.points().unwrap_or(sheet_arm(unit.arm).integrity) };
    let mut force = Force::from_list(&list, UnitId::new(side, 0), is_group, &strength);
    force.units.iter_mut().for_each(|unit| unit.state.presence = Presence::Awaited);

    let officer = |leader: &Leader| Officer { ld: Bead::listed(LEADERSHIP, &leader.traits), health: Health::Fit };
    let group = |it: &ArmyFormation| Group { officer: officer(&it.commander), whereabouts: Whereabouts::Undeployed };
    let line = |listed: &ArmyUnit| {
        let cd = Bead::listed(COMBAT, &listed.traits);
        let dd = Bead::listed(DEFENCE, &listed.traits);
        RosterLine { cd, dd, unloaded: false, led: false, formation: None }
    };
    let army = Army {
        chief: officer(&list.commander),
        groups: list.formations.iter().filter(|formation| is_group(formation)).map(group).collect(),
        roster: list.units().filter(|_| unlisted == 0).map(line).collect(),
        unlisted,
    };
    Ok((force, army))
}

impl PiquetGame {
    /// Rolls every bead of a side that was not chosen.
    pub(crate) fn roll_beads(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        // An army of the player's own is his choice, and so brings only a warning.
        let shortfall = self.options.collection.figures[side].shortfall(&self.figures(side));
        if let Some(shortfall) = shortfall.filter(|_| self.options.picks.armies[side].is_none()) {
            return refuse(&format!(
                "Your collection cannot field this army. {shortfall}. Pick an army of your own to match it."
            ));
        }
        let mut roll = |bead: &mut Rolled<Bead>, topic: &str, purpose: &str, grade: Grade| -> CommandResult {
            if !bead.is_chosen() {
                let roll = Roll::d(10, purpose).plus_if(true, grade_bonus(grade), grade.name());
                *bead = Bead::roll(roll, &self.options, umpire.about_side(side, topic))?;
            }
            Ok(())
        };
        let mut army = self.armies[side].clone();
        roll(&mut army.chief.ld, "C-in-C", "leadership bead", Grade::Regular)?;
        for (index, group) in army.groups.iter_mut().enumerate() {
            roll(&mut group.officer.ld, &self.group_name(side, index), "leadership bead", Grade::Regular)?;
            for unit in self.battle.forces[side].units_in(index) {
                let Some(line) = army.roster.get_mut(unit.id.number()) else { continue };
                let name = self.unit_name(unit.id);
                roll(&mut line.cd, &name, "combat bead", unit.grade)?;
                roll(&mut line.dd, &name, "defence bead", unit.grade)?;
            }
        }
        self.armies[side] = army;
        Ok(())
    }

    /// The figures that a side's army calls for.
    pub(crate) fn figures(&self, side: Side) -> Tally {
        let army = &self.armies[side];
        let officers =
            [(models::CHIEF, 1), (models::OFFICER, army.groups.len()), (models::UNLISTED_UNIT, army.unlisted.into())];
        let listed = self.battle.forces[side].units.iter().filter(|unit| unit.strength > 0);
        officers.into_iter().chain(listed.map(|unit| (sheet_arm(unit.arm).model, 1))).collect()
    }
}
