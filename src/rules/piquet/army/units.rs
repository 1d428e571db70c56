//! Reading and changing a game's units, each of which is partly in the battle and partly on its army's roster.

use super::{Condition, Fate, Group, Health, Officer, OfficerId, RosterLine, sheet_arm};
use crate::rules::battle::{Presence, Status, Unit, UnitId, UnitState};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::piquet::{Combatant, PiquetGame};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

impl PiquetGame {
    /// A listed unit as it now stands. `None` for a counter that stands for a whole group.
    pub(crate) fn combatant(&self, id: UnitId) -> Option<Combatant> {
        let &Unit { arm, strength, state, .. } = self.battle.unit(id)?;
        let &RosterLine { cd, dd, unloaded, led, formation } = self.armies[id.side()].roster.get(id.number())?;
        let disordered = state.statuses.has(Status::Disordered);
        let shaken = state.statuses.has(Status::Shaken);
        let arm = sheet_arm(arm);
        Some(Combatant {
            unit: Some(id),
            arm: arm.arm,
            cd: cd.result,
            dd: dd.result,
            condition: Condition {
                lost: state.lost,
                disordered,
                shaken,
                unloaded,
                led,
                fate: Fate::of(state),
                formation,
            },
            strength: (strength != arm.integrity).then_some(strength),
        })
    }

    /// The index of a unit's command group.
    pub(crate) fn group_of(&self, id: UnitId) -> Option<usize> {
        self.battle.unit(id)?.formation
    }

    /// Whether a unit's group has deployed or arrived.
    pub(crate) fn is_group_on_table(&self, id: UnitId) -> bool {
        self.group_of(id).and_then(|group| self.armies[id.side()].groups.get(group)).is_some_and(Group::is_on_table)
    }

    /// A group's listed units.
    pub(crate) fn unit_ids_of(&self, side: Side, group: usize) -> Vec<UnitId> {
        self.battle.forces[side].ids_where(|unit| unit.formation == Some(group) && unit.strength > 0)
    }

    /// The groups that are on the table and have a unit left.
    pub(crate) fn groups_in_action(&self, side: Side) -> Vec<usize> {
        let units = self.battle.forces[side].units.iter().filter(|unit| unit.state.is_on_table());
        let mut groups: Vec<usize> = units.filter_map(|unit| unit.formation).collect();
        // A group's units follow each other in its force.
        groups.dedup();
        groups
    }

    /// The unit that a group's officer is with. He is free to join another once that one is gone.
    pub(crate) fn led_unit(&self, side: Side, group: usize) -> Option<UnitId> {
        let is_led = |unit: &&Unit| self.armies[side].roster.get(unit.id.number()).is_some_and(|line| line.led);
        self.battle.forces[side].units_in(group).filter(|unit| !unit.state.is_lost()).find(is_led).map(|unit| unit.id)
    }

    /// The roster's line for a unit that a command is to change.
    pub(crate) fn roster_line_mut(&mut self, id: UnitId) -> CommandResult<&mut RosterLine> {
        require(!self.is_over(), "The game is over.")?;
        self.armies[id.side()].roster.get_mut(id.number()).ok_or_else(|| refusal("There is no such unit."))
    }

    pub(crate) fn officer_mut(&mut self, side: Side, id: OfficerId) -> CommandResult<&mut Officer> {
        require(!self.is_over(), "The game is over.")?;
        self.armies[side].officer_mut(id).ok_or_else(|| refusal("There is no such officer."))
    }

    /// Writes the roster's part of a condition. Gives the battle's part, for the caller to record with its cause.
    pub(crate) fn write_on_roster(&mut self, id: UnitId, condition: Condition) -> CommandResult<UnitState> {
        if let Some(group) = self.group_of(id).filter(|_| condition.led) {
            self.detach_officer(id.side(), group);
        }
        let line = self.roster_line_mut(id)?;
        line.unloaded = condition.unloaded;
        line.led = condition.led;
        line.formation = condition.formation;
        Ok(condition.shared_state(if self.is_group_on_table(id) { Presence::OnTable } else { Presence::Awaited }))
    }

    /// Sets a unit's condition as a player says that it is.
    pub(crate) fn mark_condition(&mut self, id: UnitId, condition: Condition, umpire: &mut Umpire) -> CommandResult {
        let state = self.write_on_roster(id, condition)?;
        if self.battle.has_begun() {
            self.battle.mark_unit(id, state, umpire);
        } else if let Some(unit) = self.battle.unit_mut(id) {
            unit.state = state;
        }
        Ok(())
    }

    /// Follows a change that a player made to a unit by hand.
    pub(crate) fn after_marking(&mut self, id: UnitId, umpire: &mut Umpire) {
        let state = self.combatant(id).map(|unit| unit.describe()).unwrap_or_default();
        umpire.about_side(id.side(), &self.unit_name(id)).note(&format!("marked as {state}"));
        self.end_if_destroyed(umpire);
    }

    /// An officer who is a casualty leaves his unit.
    pub(crate) fn set_health(&mut self, side: Side, id: OfficerId, health: Health) -> CommandResult {
        self.officer_mut(side, id)?.health = health;
        if let (OfficerId::Of(group), Health::Killed | Health::Incapacitated) = (id, health) {
            self.detach_officer(side, group);
        }
        Ok(())
    }

    pub(crate) fn detach_officer(&mut self, side: Side, group: usize) {
        for unit in self.battle.forces[side].units_in(group) {
            self.armies[side].roster.get_mut(unit.id.number()).into_iter().for_each(|line| line.led = false);
        }
    }
}
