//! What a tap did to the battle, as data.
//!
//! A deed keeps what was there before. The game has what is there now, so any earlier moment is found by going back
//! through the deeds, even in a journal whose first pages have none.

use crate::rules::counters::{Counter, CounterId, Fielded, Stand, State, Status};
use crate::rules::scenario::{BattleStage, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most characters in the note on one turn.
pub(crate) const NOTE_LIMIT: usize = 2000;

/// A turn of one of a game's battles, which are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) battle: usize,
    pub(crate) turn: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deed {
    /// A battle began.
    Opened,
    /// This turn began.
    Turn(u16),
    Scored(Sides<i32>),
    /// The same while the scores are secret. A briefing leaves it out.
    ScoredSecretly(Sides<i32>),
    /// A player moved it. It had no stand of its own if it was where it deployed.
    Moved(CounterId, Option<Stand>),
    /// Its strength or its status changed.
    Fared(CounterId, State),
    /// The objective with this place in its table's list changed hands.
    Taken(usize, Option<Side>),
    /// The page's entry is now the player's note on this turn. With no entry, the turn has none.
    Noted(Moment),
    /// A battle as it ended, with no secret, where the game will not keep it.
    Fought(Box<Game>),
}

/// What a command did, once it has been carried out. Troops that it brought on are given their places.
pub(crate) fn settle(before: &Game, after: &mut Game) -> Vec<Deed> {
    let (was_fighting, stage) = (before.stage() == BattleStage::Fighting, after.stage());
    let (Some(then), Some(now)) = (before.scenario(), after.scenario_mut()) else { return Vec::new() };
    if !was_fighting && stage != BattleStage::Fighting {
        return Vec::new();
    }
    let map = now.battle_map();
    let (earlier, counters) = (then.counters(map), now.counters(map));
    let mut deeds = if was_fighting { changes(then, now) } else { vec![Deed::Opened] };
    if stage == BattleStage::Fighting && (!was_fighting || then.turn_number() != now.turn_number()) {
        deeds.push(Deed::Turn(now.turn_number()));
    }
    let is_cleared = stage == BattleStage::Decided && now.clears_the_table();
    if earlier != counters {
        deeds.extend(fortunes(&earlier, &counters));
        (now as &mut dyn Fielded).set_out_arrivals(&earlier, &counters);
    }
    if is_cleared {
        deeds.push(Deed::Fought(after.briefing(Side::South).briefing(Side::North).into()));
    }
    deeds
}

fn changes(then: &dyn Scenario, now: &dyn Scenario) -> Vec<Deed> {
    let map = now.battle_map();
    let holders = then.holders(map).into_iter().zip(now.holders(map)).enumerate();
    let mut deeds = holders.filter(|(_, (was, is))| was != is).map(|(id, (was, _))| Deed::Taken(id, was)).collect_vec();
    let scored = if then.hides_scores() { Deed::ScoredSecretly } else { Deed::Scored };
    deeds.extend((then.scores() != now.scores()).then(|| scored(then.scores())));
    if then.positions() != now.positions() {
        let earlier = then.positions().on(map);
        let moved = now.positions().on(map).into_iter().filter(|(id, stand)| earlier.get(id) != Some(stand));
        deeds.extend(moved.map(|(id, _)| Deed::Moved(id, earlier.get(&id).copied())));
    }
    deeds
}

/// One that was not in the battle at all counts as awaited.
fn fortunes(earlier: &[Counter], counters: &[Counter]) -> Vec<Deed> {
    let earlier: BTreeMap<CounterId, State> = earlier.iter().map(|counter| (counter.id, counter.state)).collect();
    let fared = |counter: &Counter| {
        let was = earlier.get(&counter.id).copied().unwrap_or(State { status: Status::Awaited, ..counter.state });
        (was != counter.state).then_some(Deed::Fared(counter.id, was))
    };
    counters.iter().filter_map(fared).collect()
}
