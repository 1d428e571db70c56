//! One table's counters at one moment, each in its place.

use super::muster::Muster;
use super::{Battlefield, Counter, CounterId, Fielded, Stand, Status};
use crate::rules::geometry::{Point, Rect};
use crate::rules::side::Side;
use crate::rules::terrain::MapId;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The share of its cell that a counter covers.
const FOOTPRINT: f32 = 0.84;

/// A counter that is on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) counter: Counter,
    /// Nothing until a player places one that the rules give no ground to.
    pub(crate) stand: Option<Stand>,
}

impl Standing {
    /// It is only known to have started on some stretch of ground.
    pub(crate) fn is_rough(&self) -> bool {
        let has_a_spot = self.counter.start.is_none_or(|start| start.area.size() == Point::ZERO);
        self.stand.is_some_and(|stand| !stand.is_moved) && !has_a_spot
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) battlefield: Battlefield,
    /// Of every counter, in the table's units.
    pub(crate) counter_size: Point,
    pub(crate) counters: Vec<Standing>,
    pub(crate) holders: Vec<Option<Side>>,
}

impl Scene {
    /// As things stand.
    pub(crate) fn of(game: &dyn Fielded, map: MapId) -> Scene {
        Scene::new(game.battlefield(), &game.counters(map), game.positions().on(map), game.holders(map))
    }

    /// A counter that has no stand is set out where it deployed. That is worked out from all that deployed, so it
    /// stays there whatever becomes of the others.
    pub(crate) fn new(
        battlefield: Battlefield,
        counters: &[Counter],
        mut stands: BTreeMap<CounterId, Stand>,
        holders: Vec<Option<Side>>,
    ) -> Scene {
        let (deployed, late): (Vec<&Counter>, Vec<_>) = counters.iter().partition(|it| !it.is_reinforcement);
        let late = late.into_iter().filter(|it| it.state.status != Status::Awaited && !stands.contains_key(&it.id));
        let start = |counter: &Counter| Some((counter.id, counter.start?));
        let starts = [deployed.into_iter().filter_map(start).collect_vec(), late.filter_map(start).collect()];
        let mut muster = Muster::new(battlefield, counters.len());
        for (id, stand) in starts.iter().flat_map(|starts| muster.set_out(starts)) {
            stands.entry(id).or_insert(stand);
        }
        let on_table = counters.iter().filter(|counter| counter.state.is_on_table());
        Scene {
            battlefield,
            counter_size: battlefield.cells(counters.len()).cell(battlefield.table, 0).size() * FOOTPRINT,
            counters: on_table.map(|&counter| Standing { counter, stand: stands.get(&counter.id).copied() }).collect(),
            holders,
        }
    }

    pub(crate) fn find(&self, id: CounterId) -> Option<&Standing> {
        self.counters.iter().find(|standing| standing.counter.id == id)
    }

    pub(crate) fn stand(&self, id: CounterId) -> Option<Stand> {
        self.find(id)?.stand
    }

    pub(crate) fn footprint(&self, id: CounterId) -> Option<Rect> {
        Some(Rect::around(self.stand(id)?.place(), self.counter_size))
    }

    /// A counter alone, or with all of its formation that is on the table.
    pub(crate) fn party(&self, id: CounterId, is_whole: bool) -> Vec<CounterId> {
        let ids = self.counters.iter().map(|standing| standing.counter.id);
        ids.filter(|&other| other == id || (is_whole && other.marches_with(id))).collect()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.counters.iter().any(|standing| standing.stand.is_some_and(|stand| stand.is_moved))
    }

    /// "3 of 4 SP, shaken", or nothing for a steady unit whose strength is not counted.
    pub(crate) fn condition(&self, Counter { full, state, .. }: Counter) -> String {
        let unit = self.battlefield.strength;
        let strength = (full > 0 && !unit.is_empty()).then(|| format!("{} of {full} {unit}", state.left));
        strength.into_iter().chain((state.status != Status::Steady).then(|| state.status.to_string())).join(", ")
    }
}

impl dyn Fielded + '_ {
    /// "On c4", "Started in the centre" or "Not placed".
    pub(crate) fn whereabouts_of(&self, scene: &Scene, id: CounterId) -> String {
        let (field, Some(stand)) = (scene.battlefield, scene.stand(id)) else { return "Not placed".into() };
        let (site, on) = (self.locate(stand.place()), if field.squares.is_some() { "on" } else { "in" });
        let facing = if field.has_facings { format!(", facing {}", stand.facing.name()) } else { String::new() };
        match (stand.is_moved, field.squares) {
            (false, _) => format!("Started {on} {site}"),
            (true, Some(_)) => format!("On {site}{facing}"),
            (true, None) => format!("In {site}{facing}, {}", field.ruler.offsets_of(stand.place())),
        }
    }
}
