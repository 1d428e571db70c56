//! The table as each turn left it, found by going back through the deeds.

use super::{Battle, Fortune, Snapshot, Turn};
use crate::map::Traces;
use crate::rules::counters::{Counter, CounterId, Scene, Stand, State, Status};
use crate::rules::geometry::Point;
use crate::rules::journal::Deed;
use crate::rules::side::Sides;
use std::collections::{BTreeMap, BTreeSet};

/// A counter that ends a turn nearer than this to where it began has not moved.
const LEAST_MOVE: f32 = 0.5;

/// A loss that was marked by mistake, and restored later. The story has the unit as it was restored, all along.
struct Pardon {
    state: State,
    /// What restoring it did to the scores.
    points: Sides<i32>,
}

/// A walk back through a battle's pages.
struct Rewind {
    /// As the game had it, mistakes and all.
    now: Snapshot,
    /// Every unit where it deployed.
    homes: Scene,
    pardons: BTreeMap<CounterId, Pardon>,
    /// Where the players deployed those that the rules give no ground to.
    placed: BTreeMap<CounterId, Stand>,
}

impl Rewind {
    fn corrected(&self) -> Snapshot {
        let mut at = self.now.clone();
        for (id, Pardon { state, points }) in &self.pardons {
            at.counters.iter_mut().filter(|it| it.id == *id).for_each(|it| it.state = *state);
            at.scores = Sides::each(|side| at.scores[side] + points[side]);
        }
        at
    }

    fn undo_turn(&mut self, turn: &mut Turn) {
        turn.at_the_end = self.corrected();
        let (deployments, mut setting_out) = (self.deployments(turn), BTreeMap::new());
        for (place, &page) in turn.pages.iter().enumerate().rev() {
            let (scores, earlier) = (self.now.scores, page.deeds.iter().find_map(scores_before));
            self.now.scores = earlier.unwrap_or(scores);
            for deed in page.deeds.iter().rev() {
                match *deed {
                    Deed::Taken(objective, was) => {
                        self.now.holders.get_mut(objective).into_iter().for_each(|it| *it = was)
                    }
                    Deed::Fared(id, was) => {
                        let points = Sides::each(|side| scores[side] - self.now.scores[side]);
                        turn.fortunes.extend(self.undo_fortune(id, was, points).map(|now| Fortune {
                            id,
                            was,
                            now,
                            page,
                        }));
                    }
                    Deed::Moved(id, was) => {
                        let put = match was {
                            Some(was) => self.now.stands.insert(id, was),
                            None => self.now.stands.remove(&id),
                        };
                        if let Some(deployed) = put.filter(|_| deployments.contains(&(place, id))) {
                            self.placed.entry(id).or_insert(deployed);
                        } else {
                            setting_out.extend(was.or(self.homes.stand(id)).map(|from| (id, from.place())));
                            (turn.is_redrawn, turn.first_to_move) = (true, Some(id.side));
                        }
                    }
                    Deed::Scored(_)
                    | Deed::ScoredSecretly(_)
                    | Deed::Opened
                    | Deed::Turn(_)
                    | Deed::Noted(_)
                    | Deed::Fought(_) => {}
                }
            }
        }
        turn.fortunes.reverse();
        turn.trace(&self.homes, setting_out);
    }

    /// Gives the state that the story leaves the unit in, or nothing if this only mended a mistake.
    fn undo_fortune(&mut self, id: CounterId, was: State, points: Sides<i32>) -> Option<State> {
        let counter = self.now.counters.iter_mut().find(|counter| counter.id == id)?;
        let state = std::mem::replace(&mut counter.state, was);
        if was.status == Status::Lost && state.status != Status::Lost {
            self.pardons.insert(id, Pardon { state, points });
            return None;
        }
        Some(self.pardons.remove(&id).map_or(state, |pardon| pardon.state))
    }

    /// To place a unit in the first turn is to deploy it, and so is to shift it straight afterwards. Each is given with
    /// its page's place in the turn.
    fn deployments(&self, turn: &Turn) -> BTreeSet<(usize, CounterId)> {
        let mut deployments = BTreeSet::new();
        for (place, page) in turn.pages.iter().enumerate().filter(|_| turn.number == 1) {
            for deed in &page.deeds {
                if let Deed::Moved(id, was) = *deed
                    && (was.or(self.homes.stand(id)).is_none() || deployments.contains(&(place.wrapping_sub(1), id)))
                {
                    deployments.insert((place, id));
                }
            }
        }
        deployments
    }
}

fn scores_before(deed: &Deed) -> Option<Sides<i32>> {
    if let Deed::Scored(was) | Deed::ScoredSecretly(was) = deed { Some(*was) } else { None }
}

impl Battle<'_> {
    /// Finds how each turn ended, and how the battle opened, by undoing every deed from the last.
    pub(super) fn wind_back(&mut self) {
        let now = self.ending.clone();
        let on_table = |it: &Counter| Counter { state: State { status: Status::Steady, ..it.state }, ..*it };
        let as_deployed = Snapshot { counters: now.counters.iter().map(on_table).collect(), ..Snapshot::default() };
        let Some(homes) = self.scene(&as_deployed) else { return };
        let mut rewind = Rewind { now, homes, pardons: BTreeMap::new(), placed: BTreeMap::new() };
        self.turns.iter_mut().rev().for_each(|turn| rewind.undo_turn(turn));
        self.opening = self.as_it_opened(rewind.corrected(), rewind.placed);
    }

    /// Where the journal lacks the deeds, every unit is made whole and every objective is given back.
    fn as_it_opened(&self, mut earliest: Snapshot, placed: BTreeMap<CounterId, Stand>) -> Snapshot {
        let opened = self.turns.iter().flat_map(|turn| &turn.pages).any(|page| page.deeds.contains(&Deed::Opened));
        let entries = || self.turns.iter().flat_map(|turn| &turn.entries).map(|&(_, entry)| entry);
        for counter in earliest.counters.iter_mut().filter(|_| !opened && !self.turns.is_empty()) {
            let is_late = counter.is_reinforcement || entries().any(|it| self.narrator.brings_on(it, counter.id));
            counter.state =
                State { left: counter.full, status: if is_late { Status::Awaited } else { Status::Steady } };
        }
        let homes = self.game.surveyed(self.map, |it| it.ground.objectives.iter().map(|it| it.home).collect());
        Snapshot { stands: placed, holders: homes.unwrap_or_default(), ..earliest }
    }
}

impl Turn<'_> {
    fn trace(&mut self, homes: &Scene, setting_out: BTreeMap<CounterId, Point>) {
        let place_of = |id: CounterId| self.at_the_end.stands.get(&id).copied().or(homes.stand(id)).map(Stand::place);
        let is_known = |id: &CounterId| homes.find(*id).is_some();
        let moves = setting_out
            .into_iter()
            .filter(|(id, _)| is_known(id))
            .filter_map(|(id, from)| Some((id, [from, place_of(id)?])));
        self.moves = moves.filter(|(_, [from, to])| from.distance(*to) >= LEAST_MOVE).collect();
        let is_lost =
            |it: &&Counter| it.state.status == Status::Lost && self.fortunes.iter().any(|other| other.id == it.id);
        let lost = self.at_the_end.counters.iter().filter(is_lost);
        self.traces = Traces {
            moves: self.moves.iter().map(|&(id, line)| (id.side, line)).collect(),
            losses: lost.filter_map(|counter| Some((counter.id.side, place_of(counter.id)?))).collect(),
        };
    }
}
