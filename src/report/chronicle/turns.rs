//! Plays a battle's events forward from its opening, a turn at a time.

use super::{Chapter, Record, Turn};
use crate::map::Traces;
use crate::rules::battle::{Battle, ByUnit, Morale, UnitId};
use crate::rules::counters::Scene;
use crate::rules::geometry::{Point, Stand};
use crate::rules::journal::{Correction, Event, Moment};
use crate::rules::side::{Side, Sides};
use std::collections::BTreeMap;

/// A counter that ends a turn nearer than this to where it began has not marched.
const LEAST_MARCH: f32 = 0.5;

/// A walk forward through a battle's events.
struct Replayer {
    battle: Battle,
    /// Every unit where the rules deployed it.
    deployed: Scene,
    /// The morale that the game last gave each army, mistakes and all.
    morale_in_game: Sides<Morale>,
    morale_told: Sides<Morale>,
    /// The tap at which each unit was last put on its ground, rather than marched.
    placed: ByUnit<usize>,
}

impl Replayer {
    fn place_of(&self, unit: UnitId, stand: Option<Stand>) -> Option<Point> {
        stand.or_else(|| self.deployed.stand(unit)).map(Stand::place)
    }

    /// Whether a move only says where a unit is: in the first turn if the rules gave it no ground, or in the turn when it
    /// came on. So does a move straight after such a one.
    fn is_a_placing(&self, turn: &Turn, tap: usize, unit: UnitId, from: Option<Stand>) -> bool {
        let is_arrival = |record: &Record| matches!(&record.event, Event::Arrived { units, .. } if units.iter().any(|it| it.0 == unit));
        let is_unplaced = turn.number == 1 && self.place_of(unit, from).is_none();
        let has_just_come_on = from.is_none_or(|from| !from.is_moved) && turn.story.iter().any(is_arrival);
        is_unplaced || has_just_come_on || self.placed.get(unit).is_some_and(|&earlier| earlier + 1 == tap)
    }

    fn close(&self, turn: &mut Turn) {
        let place_of = |unit: UnitId| self.place_of(unit, self.battle.unit(unit)?.stand);
        let mut starts = ByUnit::<Point>::default();
        let mut losses = Vec::new();
        for record in &turn.story {
            match record.event {
                Event::Moved { unit, from, .. } if starts.get(unit).is_none() => {
                    self.place_of(unit, from).into_iter().for_each(|from| starts.insert(unit, from));
                }
                Event::UnitChanged(change, _) if change.is_fatal() => {
                    losses.extend(place_of(change.unit).map(|place| (change.unit.side(), place)));
                }
                _ => {}
            }
        }
        let marches = starts.iter().filter_map(|(unit, &from)| Some((unit, [from, place_of(unit)?])));
        turn.marches = marches.filter(|(_, [from, to])| from.distance(*to) >= LEAST_MARCH).collect();
        turn.traces = Traces { moves: turn.marches.iter().map(|&(unit, line)| (unit.side(), line)).collect(), losses };
        turn.at_the_end = self.battle.clone();
    }
}

impl Chapter<'_> {
    pub(super) fn sort_into_turns(&mut self, records: Vec<Record>) {
        self.opening.outcome = None;
        let morale = Sides::each(|side| self.scenario.morale(&self.opening, side))
            .map(|it| if self.is_whole { Morale::Steady } else { it });
        let mut replayer = Replayer {
            battle: self.opening.clone(),
            deployed: Scene::of(self.scenario, &self.opening),
            morale_in_game: morale,
            morale_told: morale,
            placed: ByUnit::default(),
        };
        let mut turn = Turn { number: self.first_turn(&records), ..Turn::default() };
        for record in records {
            if let Event::TurnBegan(number) | Event::Corrected(Correction::Turn(number)) = record.event {
                turn = self.turn_to(number, turn, &replayer);
                continue;
            }
            replayer.battle.replay(&record.event, record.side);
            let tap = record.tap;
            match (&record.event, record.side) {
                (Event::Corrected(_) | Event::Noted { .. }, _) => continue,
                (&Event::MoraleChanged(morale), Some(side)) => replayer.morale_in_game[side] = morale,
                (&Event::Moved { unit, from, to }, _) if replayer.is_a_placing(&turn, tap, unit, from) => {
                    replayer.placed.insert(unit, tap);
                    match self.opening.unit_mut(unit).filter(|unit| turn.number == 1 && unit.state.is_on_table()) {
                        Some(deployed) => deployed.stand = Some(to),
                        None => turn.is_redrawn = true,
                    }
                }
                _ if record.is_secret => {}
                _ => {
                    turn.is_redrawn |= matches!(record.event, Event::Moved { .. });
                    turn.story.push(record);
                }
            }
            Side::ALL.into_iter().for_each(|side| self.review_morale(side, tap, &mut replayer, &mut turn));
        }
        replayer.close(&mut turn);
        self.final_turn = turn.number;
        self.turns.push(turn);
    }

    /// With no first page, nothing says which turn was being played but the one that followed it.
    fn first_turn(&self, records: &[Record]) -> u16 {
        let next = records.iter().find_map(|it| if let Event::TurnBegan(next) = it.event { Some(next) } else { None });
        if self.is_whole { 1 } else { next.map_or(self.battle.turn, |next| next.saturating_sub(1)).max(1) }
    }

    /// Goes on to another turn. A turn that is set back takes in all that was played after it.
    fn turn_to(&mut self, number: u16, mut current: Turn, replayer: &Replayer) -> Turn {
        replayer.close(&mut current);
        self.turns.push(current);
        let mut next = Turn { number: number.max(1), ..Turn::default() };
        for later in self.turns.split_off(self.turns.partition_point(|turn| turn.number < next.number)) {
            next.story.extend(later.story);
            next.is_redrawn |= later.is_redrawn;
        }
        next
    }

    /// Morale is told as worse only once the true losses bear that out, and as better only if it was told as worse.
    fn review_morale(&self, side: Side, tap: usize, replayer: &mut Replayer, turn: &mut Turn) {
        let (in_game, told) = (replayer.morale_in_game[side], replayer.morale_told[side]);
        if in_game != told {
            let morale = in_game.min(self.scenario.morale(&replayer.battle, side).max(told));
            replayer.morale_told[side] = morale;
            let event = Event::MoraleChanged(morale);
            turn.story.extend((morale != told).then_some(Record { event, side: Some(side), is_secret: false, tap }));
        }
    }

    /// A note may be on a turn that the journal lacks, or that has since been set back.
    pub(super) fn add_notes(&mut self, notes: &BTreeMap<Moment, &str>) {
        for (on, text) in notes.iter().filter(|(on, text)| on.battle == self.battle.number && !text.is_empty()) {
            let place = self.turns.partition_point(|turn| turn.number < on.turn);
            if self.turn(on.turn).is_none() {
                let at_the_end = self.turns[..place].last().map_or(&self.opening, |turn| &turn.at_the_end).clone();
                self.turns.insert(place, Turn { number: on.turn, at_the_end, ..Turn::default() });
            }
            self.turns[place].note = (*text).into();
        }
    }
}
