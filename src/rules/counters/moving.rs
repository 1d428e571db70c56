//! Moves by hand, and arrivals.

use super::muster::Muster;
use super::{Counter, CounterId, Facing, Fielded, Scene, Stand, Status};
use crate::rules::error::{CommandResult, require};
use crate::rules::geometry::{Edge, Point, Rect, point};
use crate::rules::side::Sides;
use crate::rules::terrain::{Lattice, MapId};
use crate::rules::words::capital;
use itertools::Itertools;
use std::f32::consts::FRAC_PI_4;

/// How far one nudge goes on a table with no squares, in inches.
const NUDGE: f32 = 2.0;
/// How many counters stand abreast, when a formation is first placed.
const ABREAST: usize = 6;

/// What a player does with the counter in his hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    To(Point),
    Toward(Edge),
    /// By so many eighths, clockwise.
    Turn(i8),
}

impl Scene {
    /// Where a step of `lead` leaves each of its party. They keep their places among themselves, and stop at the edge.
    /// It is empty if nothing would change.
    pub(crate) fn moves(&self, lead: CounterId, party: &[CounterId], step: Step) -> Vec<(CounterId, Stand)> {
        let (field, mut stands) = (self.battlefield, self.formed_up(lead, party));
        let Some(from) = party.iter().position(|&id| id == lead).map(|place| stands[place].0) else {
            return Vec::new();
        };
        let stride = field.squares.map_or(Point::splat(NUDGE), |squares| squares.cell(field.table, 0).size());
        let wanted = match step {
            Step::To(place) => field.snap(place) - from,
            Step::Toward(edge) => -edge.inward() * stride,
            Step::Turn(eighths) => {
                let middle = stands.iter().map(|(place, _)| *place).sum::<Point>() / stands.len() as f32;
                // Squares leave no room to wheel, so there each turns where it stands.
                let wheel =
                    Point::from_angle(if field.squares.is_some() { 0.0 } else { f32::from(eighths) * FRAC_PI_4 });
                for (place, facing) in &mut stands {
                    (*place, *facing) = (middle + wheel.rotate(*place - middle), facing.turned(eighths));
                }
                Point::ZERO
            }
        };
        let inside = field.table.grown(-self.counter_size.min_element() / 2.0);
        let room = Rect { min: field.snap(inside.min), max: field.snap(inside.max) };
        let way = stands.iter().fold(wanted, |way, (place, _)| room.nearest(*place + way) - *place);
        let moved = stands.into_iter().map(|(place, facing)| Stand::moved(field.snap(place + way), facing));
        let is_as_it_was =
            |id, new: Stand| self.stand(id).is_some_and(|old| Stand::moved(old.place(), old.facing) == new);
        party.iter().copied().zip(moved).filter(|&(id, stand)| !is_as_it_was(id, stand)).collect()
    }

    /// Those that have no place yet fall in beside the lead, or with it at the middle of their baseline.
    fn formed_up(&self, lead: CounterId, party: &[CounterId]) -> Vec<(Point, Facing)> {
        let (table, baseline) = (self.battlefield.table, Edge::baseline(lead.side));
        let by_the_baseline = table.on_edge(baseline, 0.5) + baseline.inward() * self.counter_size / 2.0;
        let middle = self.stand(lead).map_or(self.battlefield.snap(by_the_baseline), Stand::place);
        let slot = |place: usize| point((place % ABREAST) as f32, (place / ABREAST) as f32) * self.counter_size * 1.15;
        let own_slot = slot(party.iter().position(|&id| id == lead).unwrap_or(0));
        let stand = |(place, &id): (usize, &CounterId)| match self.stand(id) {
            Some(stand) => (stand.place(), stand.facing),
            None => (middle + slot(place) - own_slot, Facing::toward_the_enemy(id.side)),
        };
        party.iter().enumerate().map(stand).collect()
    }
}

impl dyn Fielded + '_ {
    /// Each piece of terrain, and the middle of each zone or square, by name.
    pub(crate) fn destinations(&self, map: MapId) -> Vec<(Point, String)> {
        let field = self.battlefield();
        let cells = field.squares.unwrap_or(Lattice { columns: 24, rows: 24 });
        let middles = (0..cells.len()).map(|index| cells.cell(field.table, index).centre());
        let by_zone = middles.into_group_map_by(|&place| self.locate(place));
        let zones =
            by_zone.into_iter().map(|(name, places)| (places.iter().sum::<Point>() / places.len() as f32, name));
        let pieces = self.landmarks(map).into_iter().filter_map(|it| Some((it.site()?, it.name)));
        let all = pieces.chain(zones.sorted_by_key(|(_, name)| name.clone()));
        all.map(|(place, name)| (place, capital(&name))).collect()
    }

    pub(crate) fn move_counters(&mut self, moves: &[(CounterId, Stand)]) -> CommandResult {
        let (map, field) = (self.battle_map(), self.battlefield());
        let counters = self.counters(map);
        let is_on_table = |id: CounterId| counters.iter().any(|it| it.id == id && it.state.is_on_table());
        require(!moves.is_empty() && moves.iter().all(|&(id, _)| is_on_table(id)), "That unit is not on the table.")?;
        for &(id, stand) in moves {
            self.positions_mut().set(map, id, Stand::moved(field.snap(stand.place()), stand.facing));
        }
        Ok(())
    }

    pub(crate) fn describe_moves(&self, moves: &[(CounterId, Stand)], names: Sides<&str>) -> String {
        let Some(&(id, stand)) = moves.first() else { return String::new() };
        let label = self.label(id);
        let name = label.formation.filter(|_| moves.len() > 1).unwrap_or(label.name);
        let before = self.positions().stand(self.battle_map(), id).map(|before| before.facing);
        let is_turned = before.or_else(|| self.start_facing(id)).is_some_and(|before| before != stand.facing);
        match is_turned {
            true => format!("Turn {} {name} to face {}", names[id.side], stand.facing.name()),
            false => format!("Move {} {name} to {}", names[id.side], self.locate(stand.place())),
        }
    }

    fn start_facing(&self, id: CounterId) -> Option<Facing> {
        Some(self.counters(self.battle_map()).into_iter().find(|counter| counter.id == id)?.start?.facing)
    }

    /// Puts each counter that was awaited, and no longer is, on free ground where it was due.
    pub(crate) fn set_out_arrivals(&mut self, before: &[Counter], now: &[Counter]) {
        let as_awaited = |counter: &Counter| match before.iter().find(|earlier| earlier.id == counter.id) {
            Some(earlier) if earlier.state.status != Status::Awaited => None,
            earlier => Some((counter.id, earlier.and_then(|earlier| earlier.start).or(counter.start)?)),
        };
        let come_on = now.iter().filter(|it| it.is_reinforcement && it.state.status != Status::Awaited);
        let arrivals = come_on.filter_map(as_awaited).collect_vec();
        if arrivals.is_empty() {
            return;
        }
        let (map, mut muster) = (self.battle_map(), Muster::new(self.battlefield(), now.len()));
        for standing in Scene::of(self, map).counters {
            if let Some(stand) = standing.stand.filter(|_| arrivals.iter().all(|(id, _)| *id != standing.counter.id)) {
                muster.occupy(stand.place());
            }
        }
        for (id, stand) in muster.set_out(&arrivals) {
            self.positions_mut().set(map, id, stand);
        }
    }
}
