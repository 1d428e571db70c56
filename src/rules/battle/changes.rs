//! The ways in which a battle changes once it has begun. Each records its event.

use super::{Battle, MAX_POINTS, MAX_TURN, Outcome, Presence, UnitId, UnitState};
use crate::rules::dice::Umpire;
use crate::rules::geometry::{Edge, Stand};
use crate::rules::journal::{Cause, Correction, Event, UnitChange};
use crate::rules::side::Side;
use crate::rules::terrain::ObjectiveId;

impl Battle {
    /// Opens the battle in turn 1. `number` is how many of the game's battles began before it.
    pub(crate) fn begin(&mut self, number: usize, umpire: &mut Umpire) {
        self.number = number;
        self.turn = 1;
        self.holders = self.ground().objectives.iter().map(|objective| objective.home).collect();
        umpire.about("").record(Event::BattleBegan(number));
    }

    /// Whatever the umpire writes next is about the new turn.
    pub(crate) fn begin_turn(&mut self, turn: u16, umpire: &mut Umpire) {
        self.turn = turn.min(MAX_TURN);
        umpire.about_turn(self.turn, None).record_unlisted(Event::TurnBegan(self.turn));
    }

    pub(crate) fn correct_turn(&mut self, turn: u16, umpire: &mut Umpire) {
        self.turn = turn;
        umpire.about_turn(turn, None).record_unlisted(Event::Corrected(Correction::Turn(turn)));
    }

    /// Changes a unit as a rule says, or as a player has marked. An unknown unit is passed over.
    pub(crate) fn change_unit(&mut self, unit: UnitId, to: UnitState, cause: Cause, umpire: &mut Umpire) {
        if let Some(change) = self.set_state(unit, to) {
            umpire.about_turn(self.turn, Some(unit.side())).record(Event::UnitChanged(change, cause));
        }
    }

    /// Changes a unit as a player has marked. A change for the better takes back a mistake, and so is a correction.
    pub(crate) fn mark_unit(&mut self, unit: UnitId, to: UnitState, umpire: &mut Umpire) {
        if let Some(change) = self.set_state(unit, to) {
            let event = match change.is_for_the_better() {
                true => Event::Corrected(Correction::Unit(change)),
                false => Event::UnitChanged(change, Cause::Marked),
            };
            umpire.about_turn(self.turn, Some(unit.side())).record(event);
        }
    }

    fn set_state(&mut self, unit: UnitId, to: UnitState) -> Option<UnitChange> {
        let from = std::mem::replace(&mut self.unit_mut(unit)?.state, to);
        (from != to).then_some(UnitChange { unit, from, to })
    }

    /// Puts awaited units of one side on the table. Systems call `counters::bring_on`, which finds them their stands.
    pub(crate) fn arrive(&mut self, units: Vec<(UnitId, Option<Stand>)>, edge: Option<Edge>, umpire: &mut Umpire) {
        let Some(&(first, _)) = units.first() else { return };
        let event = Event::Arrived { units, edge };
        self.replay(&event, None);
        umpire.about_turn(self.turn, Some(first.side())).record(event);
    }

    pub(crate) fn move_unit(&mut self, unit: UnitId, to: Stand, umpire: &mut Umpire) {
        if let Some(moved) = self.unit_mut(unit) {
            let from = moved.stand.replace(to);
            umpire.about("").record_unlisted(Event::Moved { unit, from, to });
            self.general.iter_mut().for_each(|general| general.note_move(unit));
        }
    }

    pub(crate) fn hold(&mut self, objective: ObjectiveId, to: Option<Side>, umpire: &mut Umpire) {
        if let Some(holder) = self.holders.get_mut(objective) {
            let from = std::mem::replace(holder, to);
            umpire.about_turn(self.turn, to.or(from)).record(Event::Held { battle: self.number, objective, from, to });
        }
    }

    /// Adds to a side's points, or takes from them. If `is_secret`, a briefing for its enemy leaves the event out.
    pub(crate) fn award(&mut self, side: Side, points: i32, is_secret: bool, umpire: &mut Umpire) {
        if points != 0 {
            self.change_points(side, Event::Awarded(points), is_secret, umpire);
        }
    }

    pub(crate) fn correct_points(&mut self, side: Side, points: i32, is_secret: bool, umpire: &mut Umpire) {
        self.change_points(side, Event::Corrected(Correction::Points(points)), is_secret, umpire);
    }

    fn change_points(&mut self, side: Side, event: Event, is_secret: bool, umpire: &mut Umpire) {
        self.replay(&event, Some(side));
        umpire.record_for(side, is_secret, event);
    }

    pub(crate) fn end(&mut self, outcome: Outcome, umpire: &mut Umpire) {
        self.outcome = Some(outcome);
        umpire.about("").record(Event::BattleEnded(self.number));
    }

    /// Does again what an event of this side did to the units, the objectives and the points.
    pub(crate) fn replay(&mut self, event: &Event, side: Option<Side>) {
        self.wind(event, side, true);
    }

    /// Takes back what an event of this side did to the units, the objectives and the points.
    pub(crate) fn rewind(&mut self, event: &Event, side: Option<Side>) {
        self.wind(event, side, false);
    }

    fn wind(&mut self, event: &Event, side: Option<Side>, is_forward: bool) {
        match *event {
            Event::UnitChanged(change, _) | Event::Corrected(Correction::Unit(change)) => {
                self.set_state(change.unit, if is_forward { change.to } else { change.from });
            }
            Event::Arrived { ref units, .. } => {
                for &(id, stand) in units {
                    let Some(unit) = self.unit_mut(id) else { continue };
                    unit.state.presence = if is_forward { Presence::OnTable } else { Presence::Awaited };
                    unit.stand = stand.filter(|_| is_forward);
                    unit.came_on = is_forward;
                }
            }
            Event::Moved { unit, from, to } => {
                if let Some(unit) = self.unit_mut(unit) {
                    unit.stand = if is_forward { Some(to) } else { from };
                }
            }
            Event::Held { objective, from, to, .. } => {
                if let Some(holder) = self.holders.get_mut(objective) {
                    *holder = if is_forward { to } else { from };
                }
            }
            Event::Awarded(points) | Event::Corrected(Correction::Points(points)) => {
                if let Some(side) = side {
                    let change = if is_forward { points } else { points.saturating_neg() };
                    self.points[side] = self.points[side].saturating_add(change).clamp(-MAX_POINTS, MAX_POINTS);
                }
            }
            _ => {}
        }
    }
}
