//! What an officer does on a Leadership card: he joins or leaves a unit, and steadies those that are disordered.

use crate::rules::battle::{Status, Unit, UnitId, UnitState};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal, refuse, require};
use crate::rules::journal::Cause;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Fate, Health, OfficerId};
use crate::rules::piquet::cards::Card;

impl PiquetGame {
    /// An officer may begin the game with any unit. In play he needs a Leadership card, and 1 IP to join one.
    pub(crate) fn attach(&mut self, id: UnitId, led: bool) -> CommandResult {
        let side = id.side();
        let (unit, group) =
            self.combatant(id).zip(self.group_of(id)).ok_or_else(|| refusal("There is no such unit."))?;
        require(unit.condition.led != led, "It is already marked so.")?;
        require(unit.condition.fate != Fate::Gone, "That unit is gone.")?;
        require(self.officer_mut(side, OfficerId::Of(group))?.health == Health::Fit, "Its officer is a casualty.")?;
        if let Some(play) = self.in_play() {
            let initiative = play.active().filter(|initiative| initiative.side == side);
            let has_the_card = self.options.own_cards || play.showing[side] == Some(Card::Leadership);
            require(
                initiative.is_some() && has_the_card,
                "An officer joins or leaves a unit on his own Leadership card.",
            )?;
            require(!play.blundered[side].contains(&group), "His group blundered, and cannot use this card.")?;
            if led {
                if let Some(other) = self.led_unit(side, group) {
                    return refuse(&format!("He is with {}, and has to leave it first.", self.unit_name(other)));
                }
                require(initiative.is_some_and(|initiative| initiative.ip > 0), "That costs 1 IP, and none is left.")?;
                self.state.spend(1);
            }
        }
        self.detach_officer(side, group);
        self.roster_line_mut(id).map(|line| line.led = led)
    }

    /// The disordered units whose officers can use the Leadership card that is showing.
    pub(crate) fn units_to_steady(&self) -> Vec<UnitId> {
        let Some(side) = self.state.active().map(|initiative| initiative.side) else { return Vec::new() };
        if self.state.showing[side] != Some(Card::Leadership) || !self.uses_roster(side) {
            return Vec::new();
        }
        let can_act = |group: usize| {
            let is_fit = self.armies[side].officer(OfficerId::Of(group)).is_some_and(|it| it.health == Health::Fit);
            is_fit && !self.state.blundered[side].contains(&group)
        };
        let is_disordered = |unit: &Unit| unit.state.statuses.has(Status::Disordered) && !unit.state.is_lost();
        self.battle.forces[side].ids_where(|unit| is_disordered(unit) && unit.formation.is_some_and(can_act))
    }

    pub(crate) fn steady(&mut self, id: UnitId, umpire: &mut Umpire) -> CommandResult {
        let state = self.battle.require_unit(id)?.state;
        let steadied = UnitState { statuses: state.statuses.with(Status::Disordered, false), ..state };
        self.battle.change_unit(id, steadied, Cause::Explained, umpire);
        Ok(())
    }
}
