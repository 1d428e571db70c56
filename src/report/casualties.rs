//! What a battle cost, counted from its units as they ended it.

use super::Block;
use super::chronicle::Battle;
use crate::rules::counters::{Counter, Status};
use crate::rules::side::Side;
use crate::rules::words::capital;
use itertools::Itertools;

const NOT_COUNTED: &str = "Not counted";

/// The two sides' totals, and then each unit that suffered.
pub(super) fn tables(battle: &Battle) -> Vec<Block> {
    let Some(troops) = battle.troops else { return Vec::new() };
    let (names, unit) = (battle.game.names(), troops.battlefield().strength);
    let took_part = |counter: &&Counter| counter.full > 0 && counter.state.status != Status::Awaited;
    let engaged = battle.ending.counters.iter().filter(took_part).collect_vec();
    if engaged.is_empty() {
        return Vec::new();
    }
    let total = |heading: &str, share: &dyn Fn(&Counter) -> usize| {
        let of = |side: Side| match engaged.iter().filter(|counter| counter.id.side == side).collect_vec() {
            own if own.is_empty() => NOT_COUNTED.into(),
            own => own.into_iter().map(|counter| share(counter)).sum::<usize>().to_string(),
        };
        vec![heading.into(), of(Side::South), of(Side::North)]
    };
    let total_lost = |heading: &str, share: &dyn Fn(&Counter) -> usize| {
        let mut row = total(heading, share);
        for (cell, side) in row.iter_mut().skip(1).zip(Side::ALL) {
            if !battle.narrator.counts_losses(side) {
                *cell = NOT_COUNTED.into();
            }
        }
        row
    };
    let loss = |counter: &Counter| usize::from(counter.full.saturating_sub(counter.state.left));
    let is_broken = |counter: &Counter| matches!(counter.state.status, Status::Routing | Status::Silenced);
    let off_the_table = |side: Side| {
        let awaited =
            battle.ending.counters.iter().filter(|it| it.id.side == side && it.state.status == Status::Awaited);
        // A counter with no strength stands for a whole group, of any number of units.
        if awaited.clone().any(|it| it.full == 0) && !battle.narrator.counts_losses(side) {
            return NOT_COUNTED.into();
        }
        awaited.count().to_string()
    };
    let awaited = vec!["Units that did not come on".into(), off_the_table(Side::South), off_the_table(Side::North)];
    let totals = [
        Some(vec!["Casualties".into(), names.south.into(), names.north.into()]),
        Some(total("Units engaged", &|_| 1)),
        Some(awaited).filter(|row: &Vec<String>| row[1..] != ["0", "0"]),
        Some(total_lost("Units lost", &|counter| usize::from(counter.state.status == Status::Lost))),
        engaged
            .iter()
            .any(|it| is_broken(it))
            .then(|| total_lost("Routing or silenced", &|it| usize::from(is_broken(it)))),
        (!unit.is_empty()).then(|| total(&format!("{unit} engaged"), &|counter| counter.full.into())),
        (!unit.is_empty()).then(|| total_lost(&format!("{unit} lost"), &loss)),
    ];
    let row = |counter: &&Counter| {
        let fate = match counter.state.status {
            Status::Lost => "Lost".into(),
            status if is_broken(counter) => {
                format!("{}, with {} of {} {unit}", capital(status.name()), counter.state.left, counter.full)
            }
            _ => format!("{} of {} {unit} left", counter.state.left, counter.full),
        };
        vec![names[counter.id.side].into(), troops.label(counter.id).name, fate]
    };
    let hurt = engaged.iter().filter(|counter| loss(counter) > 0 || is_broken(counter));
    let rows = hurt.sorted_by_key(|counter| (counter.id.side, counter.state.left)).map(row).collect_vec();
    let headings = ["Side", "Unit", "Fate"].map(String::from).into();
    let units = (!rows.is_empty()).then(|| Block::Table([headings].into_iter().chain(rows).collect()));
    [Block::Table(totals.into_iter().flatten().collect())].into_iter().chain(units).collect()
}
