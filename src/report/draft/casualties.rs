//! What a battle cost, counted from its units as they ended it.

use crate::report::Block;
use crate::report::chronicle::Chapter;
use crate::rules::battle::{Presence, Unit};
use crate::rules::order::InOrder;
use crate::rules::scenario::KnownLosses;
use crate::rules::side::Side;
use crate::rules::words::capital;
use itertools::Itertools;

const NOT_COUNTED: &str = "Not counted";

/// A table of the two sides' totals, and then one of each unit that suffered.
pub(super) fn tables(chapter: &Chapter) -> Vec<Block> {
    let (game, battle) = (chapter.scenario, chapter.battle);
    let (names, strength) = (game.names(), game.options().profile().strength);
    let took_part = |unit: &&Unit| {
        let was_away = chapter.opening.unit(unit.id).is_some_and(|unit| unit.state.presence == Presence::Away);
        unit.strength > 0
            && !unit.state.is_awaited()
            && !was_away
            && game.known_losses(unit.id.side()) != KnownLosses::None
    };
    let engaged = battle.units().filter(took_part).collect_vec();
    if engaged.is_empty() {
        return Vec::new();
    }
    let row = |heading: &str, figure: &dyn Fn(Side) -> Option<usize>| {
        let [south, north] = Side::ALL.map(|side| figure(side).map_or(NOT_COUNTED.into(), |figure| figure.to_string()));
        vec![heading.into(), south, north]
    };
    let sum = |side: Side, share: fn(&Unit) -> usize| {
        engaged.iter().filter(|unit| unit.id.side() == side).map(|unit| share(unit)).reduce(|sum, share| sum + share)
    };
    let total = |heading: &str, share| row(heading, &|side| sum(side, share));
    let total_lost = |heading: &str, share| {
        row(heading, &|side| sum(side, share).filter(|_| game.known_losses(side) == KnownLosses::All))
    };
    let awaited = |side: Side| {
        let awaited = battle.forces[side].units.iter().filter(|unit| unit.state.is_awaited());
        // A unit with no strength stands for a whole formation, of any number of units.
        awaited.clone().all(|unit| unit.strength > 0).then(|| awaited.count())
    };
    let loss: fn(&Unit) -> usize = |unit| (unit.strength - unit.strength_left()).into();
    let broken: fn(&Unit) -> usize = |unit| unit.state.breakage().is_some().into();
    let totals = [
        Some(vec!["Casualties".into(), names.south.into(), names.north.into()]),
        Some(total("Units engaged", |_| 1)),
        battle.units().any(|unit| unit.state.is_awaited()).then(|| row("Units that did not come on", &awaited)),
        Some(total_lost("Units lost", |unit| unit.state.is_lost().into())),
        engaged.iter().any(|unit| broken(unit) > 0).then(|| total_lost("Routing or silenced", broken)),
        (!strength.is_empty()).then(|| total(&format!("{strength} engaged"), |unit| unit.strength.into())),
        (!strength.is_empty()).then(|| total_lost(&format!("{strength} lost"), loss)),
    ];
    let fate = |unit: &&Unit| {
        let left = format!("{} of {} {strength}", unit.strength_left(), unit.strength);
        let fate = match unit.state.breakage() {
            _ if unit.state.is_lost() => "Lost".into(),
            Some(status) => format!("{}, with {left}", capital(status.name())),
            None => format!("{left} left"),
        };
        vec![names[unit.id.side()].into(), game.label(battle, unit.id).name, fate]
    };
    let hurt = engaged.iter().filter(|unit| loss(unit) + broken(unit) > 0);
    let rows = hurt.in_order_of(|unit| (unit.id.side(), unit.strength_left())).map(fate).collect_vec();
    let headings = ["Side", "Unit", "Fate"].map(String::from).into();
    let units = (!rows.is_empty()).then(|| Block::Table([headings].into_iter().chain(rows).collect()));
    [Block::Table(totals.into_iter().flatten().collect())].into_iter().chain(units).collect()
}
