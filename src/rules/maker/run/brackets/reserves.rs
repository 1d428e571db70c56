//! Holding units off the table, and saying what they wait for.

use crate::rules::battle::{Presence, UnitState};
use crate::rules::error::CommandResult;
use crate::rules::journal::Cause;
use crate::rules::maker::battle::Arrival;
use crate::rules::maker::limits::{Limit, MOST_TURNS};
use crate::rules::maker::run::{Frame, Run};
use crate::rules::maker::script::Wait;

impl Run<'_, '_> {
    pub(in crate::rules::maker::run) fn hold_in_reserve(
        &mut self,
        wait: &Wait,
        frame: &Frame,
    ) -> CommandResult<String> {
        let mut each_turn = None;
        let first = match wait {
            Wait::Call => Arrival::WhenCalled,
            Wait::Turn(turn, rate) => {
                let turn = self.amount(turn, "turn of arrival", frame)?;
                let rate = rate.as_ref().map(|rate| self.count(rate, "number of units a turn", frame));
                each_turn = rate.transpose()?.map(|rate| rate.max(1));
                Arrival::OnTurn(self.at_most(turn, MOST_TURNS, Limit::Turns, frame)?.max(1) as u8)
            }
            Wait::Roll(span) => Arrival::OnRoll(span.low.max(1) as u8, span.high.min(6) as u8),
            Wait::RollUpToTurn => Arrival::OnRollUpToTurn,
            Wait::RollPlusTurn(total) => Arrival::OnRollPlusTurn(*total),
        };
        self.newcomers.retain(|id| !frame.hand.units.contains(id));
        for side in crate::rules::side::Side::ALL {
            for (place, &id) in frame.hand.units.iter().filter(|id| id.side() == side).enumerate() {
                let state = self.game.battle.require_unit(id)?.state;
                if !state.is_in_the_fight() {
                    continue;
                }
                let arrival = match (first, each_turn) {
                    (Arrival::OnTurn(turn), Some(rate)) => {
                        Arrival::OnTurn(turn.saturating_add((place / rate) as u8).min(MOST_TURNS))
                    }
                    _ => first,
                };
                let awaited = UnitState { presence: Presence::Awaited, ..state };
                let is_secret = self.secret_of.is_some();
                self.game.edit_unit(id, &|_, details| {
                    (details.arrival, details.is_secret) = (arrival, details.is_secret || is_secret)
                });
                if self.is_in_play() {
                    self.change_battle(&|battle, umpire| battle.change_unit(id, awaited, Cause::Explained, umpire));
                } else {
                    self.game.edit_unit(id, &|unit, _| unit.state = awaited);
                }
            }
        }
        let rate = each_turn.map(|rate| format!(", coming on {rate} a turn")).unwrap_or_default();
        Ok(match wait {
            Wait::Roll(span) => format!("reserve until a D6 shows {span}"),
            _ => format!("reserve{}{rate}", first.wait()),
        })
    }
}
