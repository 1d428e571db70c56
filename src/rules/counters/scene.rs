//! One table's counters at one moment, each in its place.

use super::muster::Muster;
use super::{Battlefield, Counter};
use crate::rules::battle::{Battle, ByUnit, UnitId};
use crate::rules::geometry::{Point, Rect, Stand};
use crate::rules::scenario::Scenario;
use itertools::Itertools;

/// The share of its cell that a counter covers.
const FOOTPRINT: f32 = 0.84;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) battlefield: Battlefield,
    /// Of every counter, in the table's units.
    pub(crate) counter_size: Point,
    /// The counters that are on the table.
    pub(crate) counters: Vec<Counter>,
    /// What a unit's strength is counted in.
    strength: &'static str,
}

impl Scene {
    /// A counter that has no stand is set out where it deployed. That is worked out from all that deployed, so it
    /// stays there whatever becomes of the others.
    pub(crate) fn of(game: &dyn Scenario, battle: &Battle) -> Scene {
        let battlefield = game.battlefield(battle);
        let counters = Counter::all(game, battle);
        let (deployed, late): (Vec<&Counter>, Vec<_>) = counters.iter().partition(|it| !it.is_reinforcement);
        let late = late.into_iter().filter(|it| !it.state.is_awaited() && it.stand.is_none());
        let start = |counter: &Counter| Some((counter.id, counter.start?));
        let starts = [deployed.into_iter().filter_map(start).collect_vec(), late.filter_map(start).collect()];
        let mut muster = Muster::new(battlefield, counters.len());
        let set_out: ByUnit<Stand> = starts.iter().flat_map(|starts| muster.set_out(starts)).collect();
        let placed = |it: &Counter| Counter { stand: it.stand.or(set_out.get(it.id).copied()), ..*it };
        Scene {
            battlefield,
            counter_size: battlefield.cells(counters.len()).cell(battlefield.table, 0).size() * FOOTPRINT,
            counters: counters.iter().filter(|counter| counter.state.is_on_table()).map(placed).collect(),
            strength: game.options().profile().strength,
        }
    }

    pub(crate) fn find(&self, id: UnitId) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.id == id)
    }

    pub(crate) fn stand(&self, id: UnitId) -> Option<Stand> {
        self.find(id)?.stand
    }

    pub(crate) fn footprint(&self, id: UnitId) -> Option<Rect> {
        Some(Rect::around(self.stand(id)?.place(), self.counter_size))
    }

    /// A counter alone, or with all of its formation that is on the table.
    pub(crate) fn party(&self, id: UnitId, is_whole: bool) -> Vec<UnitId> {
        let Some(lead) = self.find(id).filter(|_| is_whole) else {
            return self.find(id).map(|_| id).into_iter().collect();
        };
        self.counters.iter().filter(|it| it.marches_with(lead)).map(|it| it.id).collect()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.counters.iter().any(|counter| counter.stand.is_some_and(|stand| stand.is_moved))
    }

    /// "3 of 4 SP, shaken", or nothing for a steady unit whose strength is not counted.
    pub(crate) fn condition(&self, Counter { full, left, state, .. }: Counter) -> String {
        let strength = (full > 0).then(|| format!("{left} of {full} {}", self.strength));
        strength.into_iter().chain(state.statuses.worst().map(|status| status.to_string())).join(", ")
    }

    /// "On c4", "Started in the centre" or "Not placed".
    pub(crate) fn whereabouts(&self, game: &dyn Scenario, id: UnitId) -> String {
        let (field, Some(stand)) = (self.battlefield, self.stand(id)) else { return "Not placed".into() };
        let (site, on) = (game.locate(stand.place()), if field.squares.is_some() { "on" } else { "in" });
        let facing = if field.has_facings { format!(", facing {}", stand.facing.name()) } else { String::new() };
        match (stand.is_moved, field.squares) {
            (false, _) => format!("Started {on} {site}"),
            (true, Some(_)) => format!("On {site}{facing}"),
            (true, None) => format!("In {site}{facing}, {}", field.ruler.offsets_of(stand.place())),
        }
    }
}
