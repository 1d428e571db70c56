//! The table as each turn left it, found by going back through the deeds.

use super::{Battle, Fortune, Snapshot, Turn};
use crate::map::Traces;
use crate::rules::counters::{Counter, CounterId, Scene, Stand, State, Status};
use crate::rules::geometry::Point;
use crate::rules::journal::Deed;
use std::collections::BTreeMap;

/// A counter that ends a turn nearer than this to where it began has not moved.
const LEAST_MOVE: f32 = 0.5;

impl Battle<'_> {
    /// Finds how each turn ended, and how the battle opened, by undoing every deed from the last.
    pub(super) fn wind_back(&mut self) {
        let (mut now, mut placed) = (self.ending.clone(), BTreeMap::new());
        let on_table = |it: &Counter| Counter { state: State { status: Status::Steady, ..it.state }, ..*it };
        let as_deployed = Snapshot { counters: now.counters.iter().map(on_table).collect(), ..Snapshot::default() };
        let Some(homes) = self.scene(&as_deployed) else { return };
        for turn in self.turns.iter_mut().rev() {
            turn.at_the_end = now.clone();
            let mut setting_out = BTreeMap::new();
            for (page, deed) in
                turn.pages.iter().flat_map(|&page| page.deeds.iter().map(move |deed| (page, deed))).rev()
            {
                match *deed {
                    Deed::Scored(was) => now.scores = was,
                    Deed::Taken(objective, was) => now.holders.get_mut(objective).into_iter().for_each(|it| *it = was),
                    Deed::Fared(id, was) => {
                        if let Some(counter) = now.counters.iter_mut().find(|counter| counter.id == id) {
                            turn.fortunes.push(Fortune {
                                id,
                                was,
                                now: std::mem::replace(&mut counter.state, was),
                                page,
                            });
                        }
                    }
                    Deed::Moved(id, was) => {
                        let put = match was {
                            Some(was) => now.stands.insert(id, was),
                            None => now.stands.remove(&id),
                        };
                        let from = was.or(homes.stand(id));
                        setting_out.extend(from.map(|from| (id, from.place())));
                        // To place a unit in the first turn is to deploy it.
                        match put.filter(|_| from.is_none() && turn.number == 1) {
                            Some(deployed) => _ = placed.insert(id, deployed),
                            None => turn.is_redrawn = true,
                        }
                    }
                    Deed::Opened | Deed::Turn(_) | Deed::Noted(_) | Deed::Fought(_) => {}
                }
            }
            turn.fortunes.reverse();
            turn.trace(&homes, setting_out);
        }
        self.opening = self.as_it_opened(now, placed);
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
