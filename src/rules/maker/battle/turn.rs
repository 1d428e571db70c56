//! From one turn to the next: the text's own lines, and the reserves.

use super::{Arrival, MakerGame, Told};
use crate::rules::battle::{Unit, UnitId};
use crate::rules::counters::bring_on;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::maker::limits::MOST_TURNS;
use crate::rules::maker::run::{Moment, turn};
use crate::rules::maker::script::{Line, Role};
use crate::rules::maker::text::TURNS;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::words::joined;
use itertools::Itertools;

impl MakerGame {
    /// `None` if the battle lasts until the players end it.
    pub(crate) fn last_turn(&self) -> Option<u16> {
        let turns = self.facts.value(None, TURNS).min(MOST_TURNS.into());
        (turns > 0).then_some(turns as u16)
    }

    /// The last turn that the battle can reach.
    pub(crate) fn turn_limit(&self) -> u16 {
        self.last_turn().unwrap_or(MOST_TURNS.into())
    }

    /// The side that moves first. `None` unless the sides take turns.
    pub(crate) fn first_side(&self) -> Option<Side> {
        self.side_named(self.script().first_side.as_ref()?, None)
    }

    /// Whether the second side has yet to play in this turn.
    fn has_a_part_left(&self) -> bool {
        self.acting.is_some() && self.acting == self.first_side()
    }

    /// "turn 3", or "Red turn 3".
    pub(super) fn name_of_turn(&self, side: Option<Side>, turn: u16) -> String {
        joined(&[side.map_or("", |side| self.names()[side]), &format!("turn {turn}")], " ")
    }

    pub(super) fn describe_advance(&self) -> String {
        let mut lines = self.script().sections_for(Role::EachTurn).flat_map(|(_, section)| &section.lines);
        match self.battle.turn {
            0 => "Start the battle".into(),
            _ if self.sudden_outcome().is_some() => "End the battle".into(),
            turn if self.has_a_part_left() => {
                format!("Start {}", self.name_of_turn(self.acting.map(Side::enemy), turn))
            }
            turn if turn < self.turn_limit() => format!("Start {}", self.name_of_turn(self.first_side(), turn + 1)),
            turn if lines.any(Line::is_after_the_turn) => format!("End turn {turn}"),
            _ => "End the battle".into(),
        }
    }

    pub(super) fn advance(&mut self, umpire: &mut Umpire) -> CommandResult {
        self.news.clear();
        self.hindered.clear();
        if self.has_a_part_left() && self.sudden_outcome().is_none() {
            self.acting = self.acting.map(Side::enemy);
            return self.open_part(umpire);
        }
        if self.battle.has_begun() {
            if self.sudden_outcome().is_none() {
                turn(self, Moment::After, umpire)?;
            }
            if self.sudden_outcome().is_some() || self.battle.turn >= self.turn_limit() {
                self.battle.end(self.outcome_now(), umpire);
                return Ok(());
            }
            self.battle.begin_turn(self.battle.turn + 1, umpire);
        } else {
            self.forget_set_up();
            self.battle.begin(0, umpire);
        }
        self.acting = self.first_side();
        self.open_part(umpire)
    }

    /// Opens a side's part of the turn, or the whole turn where the sides do not take turns.
    fn open_part(&mut self, umpire: &mut Umpire) -> CommandResult {
        turn(self, Moment::Start, umpire)?;
        let acting = self.acting;
        let mut sides = Side::ALL.into_iter().filter(|&side| acting.is_none_or(|acting| acting == side));
        sides.try_for_each(|side| self.call_reserves(side, umpire))
    }

    /// Units that wait together roll together.
    fn call_reserves(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let waiting = self.battle.forces[side].units.iter().filter(|unit| unit.state.is_awaited()).collect_vec();
        let orders = |unit: &Unit| (self.details(unit.id).arrival, &self.details(unit.id).post, unit.formation);
        let mut due = Vec::new();
        for group in waiting.chunk_by(|a, b| orders(a) == orders(b)) {
            let ids = group.iter().map(|unit| unit.id).collect_vec();
            let arrival = self.details(ids[0]).arrival;
            let is_due = match (arrival, arrival.faces(self.battle.turn)) {
                (Arrival::OnTurn(turn) | Arrival::Raised(turn), _) => u16::from(turn) <= self.battle.turn,
                (_, None) => false,
                (_, Some(faces)) => {
                    let roll = Roll::d6(&format!("arrival of {}", self.names_of(&ids)));
                    umpire.about_turn(self.battle.turn, Some(side));
                    if self.hides_arrival(ids[0]) {
                        umpire.secretly();
                    }
                    let face = umpire.roll(roll)?.natural;
                    let is_due = faces.contains(&face.into());
                    umpire.note_outcome(if is_due { "now" } else { "not yet" });
                    is_due
                }
            };
            due.extend(ids.into_iter().filter(|_| is_due));
        }
        self.bring_on_reserves(&due, umpire);
        Ok(())
    }

    pub(super) fn bring_on_reserves(&mut self, units: &[UnitId], umpire: &mut Umpire) {
        for party in self.parties(units) {
            bring_on(self, party, None, umpire);
            self.tell_arrival(party);
        }
    }

    /// Splits units into runs that are of one side and come on at one place.
    pub(in crate::rules::maker) fn parties<'a>(&self, units: &'a [UnitId]) -> Vec<&'a [UnitId]> {
        units.chunk_by(|&a, &b| a.side() == b.side() && self.details(a).post == self.details(b).post).collect()
    }

    pub(super) fn tell_arrival(&mut self, party: &[UnitId]) {
        let side = party.first().map(|id| id.side());
        self.news.push(Told { side, template: self.describe_arrival(party), ..Told::default() });
    }

    /// "Foot 1 and Foot 2 arrive on the west flank".
    pub(crate) fn describe_arrival(&self, party: &[UnitId]) -> String {
        let post = party.first().and_then(|&id| self.details(id).post.as_ref());
        let place = post.map_or("at its baseline", |post| &post.words);
        match party {
            [only] => format!("{} arrives {place}", self.name_of(*only)),
            _ => format!("{} arrive {place}", self.names_of(party)),
        }
    }
}
