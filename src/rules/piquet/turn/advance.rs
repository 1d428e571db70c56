//! The main action: whatever comes next, in set-up and in play.

use super::initiative::Initiative;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::piquet::combat::Forbidden;
use crate::rules::piquet::command::Command;
use crate::rules::piquet::{Phase, PiquetGame};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;

/// What the main action does during play.
enum MainAction {
    EndTurn,
    TurnCard(Side),
    HandOver(Initiative),
    RollInitiative,
}

impl PiquetGame {
    fn main_action(&self) -> MainAction {
        match (self.state.active(), self.state.waiting()) {
            _ if self.has_empty_deck() => MainAction::EndTurn,
            (Some(Initiative { side, ip: 1.., .. }), _) => MainAction::TurnCard(side),
            (_, Some(waiting)) => MainAction::HandOver(waiting),
            _ => MainAction::RollInitiative,
        }
    }

    pub(crate) fn describe_next(&self) -> String {
        match (&self.phase, self.main_action()) {
            (Phase::Dealt, _) if Side::ALL.iter().any(|&side| self.is_short(side)) => {
                "Play on with the short hand".into()
            }
            (Phase::Dealt, _) => "Start the set-up".into(),
            (Phase::Claiming { .. }, _) => "Claim no more".into(),
            (Phase::Deploying { side, .. }, _) => format!("{} side deploys", self.names()[*side]),
            (Phase::Declaring(declared), _) => {
                if declared.is_empty() { "Start the battle" } else { "On to re-deploying" }.into()
            }
            (Phase::Redeploying(_), _) => "Leave all as it is".into(),
            (_, MainAction::EndTurn) => "End the turn".into(),
            (_, MainAction::TurnCard(side))
                if self.options.sides_and_table.solo == Some(side) && !self.options.own_cards =>
            {
                format!("{} general plays on ({} IP)", self.names()[side], self.state.active().map_or(0, |it| it.ip))
            }
            (_, MainAction::TurnCard(side)) => format!("Turn {} card (1 IP)", self.names()[side]),
            (_, MainAction::HandOver(next)) => format!("{} initiative ({} IP)", self.names()[next.side], next.ip),
            (_, MainAction::RollInitiative) => "Roll initiative".into(),
        }
    }

    pub(crate) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        let open = self.next() == Some(Command::Advance) || matches!(self.phase, Phase::Claiming { .. });
        require(self.owed_test().is_none(), Forbidden::TestOwed.name())?;
        require(open, "There is a choice to make first, or the game is over.")?;
        match (self.phase.clone(), self.main_action()) {
            (Phase::Dealt, _) => self.compare_zone_cards(umpire),
            (Phase::Claiming { .. }, _) => self.play_delays(umpire),
            (Phase::Deploying { side, .. }, _) => {
                let group = self.undeployed(side).first().copied();
                let placed = group.and_then(|group| Some((group, self.zone_to_deploy_in(side, group)?)));
                let (group, zone) = placed.ok_or_else(|| refusal("Nobody is deploying."))?;
                self.deploy(group, zone, umpire)
            }
            (Phase::Declaring(declared), _) => self.order_redeployments(declared, umpire),
            (Phase::Redeploying(_), _) => {
                self.finish_redeployment(umpire);
                Ok(())
            }
            (_, MainAction::EndTurn) => self.end_turn("an empty deck", umpire),
            (_, MainAction::TurnCard(side)) => self.turn_card(side, umpire),
            (_, MainAction::HandOver(_)) => {
                self.state.end_initiative();
                Ok(())
            }
            (_, MainAction::RollInitiative) => self.roll_initiative(umpire),
        }
    }
}
