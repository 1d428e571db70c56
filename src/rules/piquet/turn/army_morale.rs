//! The Army Morale card.

use crate::rules::battle::{Presence, UnitState};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::journal::Cause;
use crate::rules::piquet::army::{Bead, Fate, Health, OfficerId};
use crate::rules::piquet::{Card, Event, PiquetGame};
use crate::rules::side::Side;

impl PiquetGame {
    /// Routers of both armies move. The side's own officers come back, and at 0 AMP it tests.
    pub(super) fn army_morale(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for army in Side::ALL.into_iter().filter(|&army| self.uses_roster(army)) {
            let routers = self.battle.forces[army].ids_where(|unit| Fate::of(unit.state) == Fate::Routing);
            if let Some(routers) = self.unit_list(&routers) {
                umpire.about_side(army, "routers").note(&format!("move {routers}"));
            }
        }
        self.restore_officers(side, umpire)?;
        if self.battle.points[side] > 0 {
            return Ok(());
        }
        if std::mem::take(&mut self.state.heroic[side]) {
            umpire.about_side(side, "army morale").note("the C-in-C passes, in a Heroic Moment");
        } else if !self.test_leadership(side, OfficerId::Chief, Card::ArmyMorale, umpire)? {
            self.test_group_morale(side, umpire)?;
        }
        self.end_if_destroyed(umpire);
        Ok(())
    }

    /// Incapacitated officers recover, and dead ones are replaced.
    fn restore_officers(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        for id in self.armies[side].officer_ids() {
            umpire.about_side(side, &self.officer_name(side, id));
            let Some(officer) = self.armies[side].officer_mut(id) else { continue };
            match std::mem::take(&mut officer.health) {
                Health::Fit => {}
                Health::Incapacitated => umpire.announce("back on his feet"),
                Health::Killed => {
                    officer.ld = Bead::roll(Roll::d(10, "replacement’s bead").plus(-3), &self.options, umpire)?;
                    umpire.announce_outcome(officer.ld.result.name());
                }
            }
        }
        Ok(())
    }

    /// Each group tests, since its C-in-C has failed. With no roster, the players apply the result to their own beads.
    fn test_group_morale(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let mut failed = Vec::new();
        for group in self.groups_in_action(side) {
            if !self.test_leadership(side, OfficerId::Of(group), Card::ArmyMorale, umpire)? {
                failed.push(group);
            }
        }
        let verdict = match self.group_list(side, &failed) {
            Some(groups) => format!("each unit of {groups} drops a DD bead, and any that was red is removed"),
            None => "the C-in-C fails, but every group passes".into(),
        };
        umpire.about_side(side, "army morale").note(&verdict);
        for group in failed {
            umpire.about_side(side, &self.group_name(side, group)).record_own(&Event::MoraleFailed(group));
            if self.uses_roster(side) {
                self.lower_defence_beads(side, group, umpire)?;
            } else {
                self.state.has_unlisted_losses[side] = true;
            }
        }
        Ok(())
    }

    fn lower_defence_beads(&mut self, side: Side, group: usize, umpire: &mut Umpire) -> CommandResult {
        for id in self.unit_ids_of(side, group) {
            let state = self.battle.require_unit(id)?.state;
            let bead = &mut self.roster_line_mut(id)?.dd.result;
            match bead.lowered() {
                _ if state.is_lost() => {}
                Some(lower) => *bead = lower,
                None => {
                    self.battle.change_unit(id, UnitState { presence: Presence::Lost, ..state }, Cause::Rule, umpire)
                }
            }
        }
        Ok(())
    }
}
