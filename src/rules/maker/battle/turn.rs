//! From one turn to the next: the text's own lines, reserves and losses.

use super::{Arrival, MakerGame, Told, UnitId};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::maker::limits::MOST_TURNS;
use crate::rules::maker::run::{Moment, turn};
use crate::rules::maker::script::{Line, Role};
use crate::rules::maker::text::TURNS;
use crate::rules::side::Side;
use crate::rules::words::list;
use itertools::Itertools;

impl MakerGame {
    /// Nothing if the players are to end it.
    pub(crate) fn last_turn(&self) -> Option<u8> {
        let turns = self.facts.value(None, TURNS).min(MOST_TURNS.into());
        (turns > 0).then_some(turns as u8)
    }

    fn is_last_turn(&self) -> bool {
        self.turn >= self.last_turn().unwrap_or(MOST_TURNS)
    }

    pub(crate) fn turn_topic(&self) -> String {
        if self.turn == 0 { String::new() } else { format!("turn {}", self.turn) }
    }

    pub(super) fn describe_advance(&self) -> String {
        let mut lines = self.script().sections_for(Role::EachTurn).flat_map(|(_, section)| &section.lines);
        match self.turn {
            0 => "Start the battle".into(),
            _ if self.sudden_outcome().is_some() => "End the battle".into(),
            turn if !self.is_last_turn() => format!("Start turn {}", turn + 1),
            turn if lines.any(Line::is_after_the_turn) => format!("End turn {turn}"),
            _ => "End the battle".into(),
        }
    }

    pub(super) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        self.news.clear();
        if self.turn == 0 {
            self.forget_set_up();
            self.holders = self.ground.objectives.iter().map(|objective| objective.home).collect();
        } else {
            if self.sudden_outcome().is_none() {
                turn(self, Moment::After, umpire)?;
            }
            if self.sudden_outcome().is_some() || self.is_last_turn() {
                self.end(self.outcome_now(), umpire);
                return Ok(());
            }
        }
        self.turn += 1;
        turn(self, Moment::Start, umpire)?;
        Side::ALL.into_iter().try_for_each(|side| self.call_reserves(side, umpire))
    }

    /// Units that wait together roll together.
    fn call_reserves(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let units = self.forces[side].units.clone();
        let waiting = units.iter_enumerated().filter(|(_, unit)| unit.arrival.is_awaited()).collect_vec();
        for group in
            waiting.chunk_by(|(_, a), (_, b)| (a.arrival, &a.post, a.formation) == (b.arrival, &b.post, b.formation))
        {
            let ids = group.iter().map(|(id, _)| *id).collect_vec();
            let is_due = match group[0].1.arrival {
                Arrival::OnTurn(turn) => turn <= self.turn,
                Arrival::OnRoll(low, high) => {
                    let roll = Roll::d6(&format!("arrival of {}", self.unit_names(side, &ids)));
                    let is_due =
                        (low..=high).contains(&umpire.about_side(side, &self.turn_topic()).roll(roll)?.natural);
                    umpire.note_outcome(if is_due { "now" } else { "not yet" });
                    is_due
                }
                _ => false,
            };
            self.bring_on(side, if is_due { &ids } else { &[] }, umpire);
        }
        Ok(())
    }

    pub(crate) fn unit_names(&self, side: Side, units: &[UnitId]) -> String {
        list(&units.iter().map(|&unit| self.forces[side].name(unit)).collect_vec())
    }

    pub(super) fn bring_on(&mut self, side: Side, units: &[UnitId], umpire: &mut Umpire) {
        let Some(&first) = units.first() else { return };
        let post = self.forces[side].units[first].post.as_ref().map_or("at its baseline", |post| &post.words);
        let verb = if units.len() == 1 { "arrives" } else { "arrive" };
        let text = format!("{} {verb} {post}", self.unit_names(side, units));
        units.iter().for_each(|&unit| self.forces[side].units[unit].arrival = Arrival::Arrived);
        umpire.about_side(side, &self.turn_topic()).announce(&text);
        self.news.push(Told { side: Some(side), text, ..Told::default() });
    }

    /// A loss or a rally, as far as the unit can take it.
    pub(crate) fn change_strength(&mut self, side: Side, id: UnitId, by: i32, umpire: &mut Umpire) {
        let (before, name) = (self.spirit(side), self.forces[side].name(id));
        let unit = &mut self.forces[side].units[id];
        let lost = (i32::from(unit.lost) - by).clamp(0, unit.sp.into()) as u8;
        if std::mem::replace(&mut unit.lost, lost) == lost {
            return;
        }
        let left = unit.sp - lost;
        umpire.about_side(side, &self.turn_topic());
        match left {
            0 => umpire.announce(&format!("{name} is destroyed")),
            _ => umpire.note(&format!("{name} has {left} SP left")),
        }
        if self.spirit(side) != before {
            umpire.announce(&format!("the army is {}", self.spirit(side)));
        }
    }
}
