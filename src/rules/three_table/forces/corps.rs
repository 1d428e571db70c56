//! Who is on which table.
//!
//! Troops that an event sends away stay in their own table's force, marked as away. A copy of them, with the same ids,
//! joins the force on the table that they go to.

use super::{Group, groups};
use crate::rules::battle::{Battle, Presence, Status, Unit, UnitId, UnitState};
use crate::rules::dice::Umpire;
use crate::rules::geometry::Edge;
use crate::rules::journal::Cause;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::rules::terrain::MapId;
use crate::rules::three_table::{EVENT_TURN, Sector, Switch, ThreeTableGame};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// Names a brigade, whichever table it is on. Saved as `[side, home, index]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct FormationId {
    pub(crate) side: Side,
    /// Its division's table.
    pub(crate) home: Sector,
    /// Its index among the formations of that table's force.
    pub(crate) index: usize,
}

/// The id from which a division's units are numbered.
pub(crate) fn first_id(side: Side, sector: Sector) -> UnitId {
    UnitId::new(side, usize::from(MapId::from(sector).0) * UnitId::PER_FORCE)
}

/// The table of a unit's own division.
pub(crate) fn home_of(id: UnitId) -> Sector {
    MapId((id.number() / UnitId::PER_FORCE) as u8).into()
}

/// Where a unit comes on, if it does not start on its table. A reserve battery comes on at its baseline.
pub(crate) fn entry_edge(battle: &Battle, unit: &Unit) -> Option<Edge> {
    let sector = Sector::from(battle.map);
    let home = home_of(unit.id);
    let edge = if home == sector { Edge::baseline(unit.id.side()) } else { edge_facing(sector, home) };
    unit.is_reinforcement().then_some(edge)
}

/// The edge of one table that faces another.
fn edge_facing(table: Sector, other: Sector) -> Edge {
    if other < table { Edge::West } else { Edge::East }
}

impl ThreeTableGame {
    /// A brigade as its own table has it.
    pub(crate) fn brigade(&self, id: FormationId) -> Option<Group<'_>> {
        groups(self.table(id.home).force(id.side)).find(|group| group.first.formation == Some(id.index))
    }

    /// The brigade that a unit is in.
    pub(crate) fn brigade_of(&self, unit: UnitId) -> Option<FormationId> {
        let home = home_of(unit);
        Some(FormationId { side: unit.side(), home, index: self.table(home).battle.unit(unit)?.formation? })
    }

    /// All of a side's groups that fight on a table, its own division's first.
    pub(crate) fn groups_on(&self, sector: Sector, side: Side) -> impl Iterator<Item = Group<'_>> {
        groups(self.table(sector).force(side)).filter(|group| !group.is_away())
    }

    /// The battle on a unit's own table, or on the one that an event sent it to.
    pub(crate) fn battle_fought_by(&self, id: UnitId) -> &Battle {
        let has_it = |battle: &&Battle| battle.unit(id).is_some_and(|unit| unit.state.presence != Presence::Away);
        let home = &self.table(home_of(id)).battle;
        [home, &self.centre.battle, &self.west.battle, &self.east.battle].into_iter().find(has_it).unwrap_or(home)
    }

    /// A side's units that are on the table of the battle being fought, and pass a test.
    pub(crate) fn in_the_field(&self, side: Side, test: &dyn Fn(&Unit) -> bool) -> Vec<UnitId> {
        let is_fighting = self.progress.is_some();
        self.battle().forces[side].ids_where(|unit| is_fighting && unit.state.is_on_table() && test(unit))
    }

    /// The surviving units that event 4 still binds to charge.
    pub(crate) fn charging(&self, side: Side) -> Vec<UnitId> {
        self.in_the_field(side, &|unit| unit.state.statuses.has(Status::Charging))
    }

    /// The unit that a lethargic commander has frozen this turn, for as long as it is not lost.
    pub(crate) fn frozen(&self, side: Side) -> Option<UnitId> {
        self.in_the_field(side, &|unit| unit.state.statuses.has(Status::Frozen)).pop()
    }

    pub(crate) fn set_status(&mut self, id: UnitId, status: Status, is_set: bool, umpire: &mut Umpire) {
        let battle = self.battle_mut();
        if let Some(&Unit { state, .. }) = battle.unit(id) {
            let state = UnitState { statuses: state.statuses.with(status, is_set), ..state };
            battle.change_unit(id, state, Cause::Explained, umpire);
        }
    }

    /// Takes a status off every unit in the battle.
    pub(crate) fn clear_status(&mut self, status: Status, umpire: &mut Umpire) {
        for side in Side::ALL {
            for id in self.battle().forces[side].ids_where(|unit| unit.state.statuses.has(status)) {
                self.set_status(id, status, false, umpire);
            }
        }
    }

    /// Sends the units of one group from their own table to another, where they are awaited.
    pub(crate) fn send(&mut self, ids: &[UnitId], to: Sector, umpire: &mut Umpire) {
        let Some(&first) = ids.first() else { return };
        let away = UnitState { presence: Presence::Away, ..UnitState::default() };
        let awaited = UnitState { presence: Presence::Awaited, ..UnitState::default() };
        let home = &mut self.table_mut(home_of(first)).battle;
        let brigade =
            home.unit(first).and_then(|unit| home.forces[first.side()].formations.get(unit.formation?)).cloned();
        let units: Vec<Unit> = ids.iter().filter_map(|&id| home.unit(id).cloned()).collect();
        for &id in ids {
            if home.has_begun() {
                home.change_unit(id, away, Cause::Explained, umpire);
            } else if let Some(unit) = home.unit_mut(id) {
                unit.state = away;
            }
        }
        let force = &mut self.table_mut(to).battle.forces[first.side()];
        let formation = brigade.is_some().then_some(force.formations.len());
        force.formations.extend(brigade);
        force.units.extend(units.into_iter().map(|unit| Unit { formation, state: awaited, stand: None, ..unit }));
    }

    /// Whether a side's corps commander is at the battle being fought.
    pub(crate) fn has_corps_commander(&self, side: Side) -> bool {
        let sent_to = self.corps_commanders[side].sent_to;
        self.sector_in_play().is_some_and(|sector| match sector {
            Sector::Centre => sent_to.is_none(),
            _ if self.options.switches.contains(&Switch::CommanderEverywhere) => true,
            flank => sent_to == Some(flank) && self.battle().turn >= EVENT_TURN,
        })
    }

    /// Where a side's corps commander comes on to a flank at turn 4, if he does.
    pub(crate) fn commander_entry(&self, sector: Sector, side: Side) -> Option<Edge> {
        let rides = self.corps_commanders[side].sent_to == Some(sector);
        (rides && !self.options.switches.contains(&Switch::CommanderEverywhere))
            .then(|| edge_facing(sector, Sector::Centre))
    }

    /// What there is to say of a side's corps commander on a table, unless he has no part in its battle.
    pub(crate) fn corps_commander_on(&self, sector: Sector, side: Side) -> Option<String> {
        let is_here = self.sector_in_play() == Some(sector) && self.has_corps_commander(side);
        let is_everywhere = self.options.switches.contains(&Switch::CommanderEverywhere);
        match (sector, self.corps_commanders[side].sent_to, self.commander_entry(sector, side)) {
            (Sector::Centre, Some(flank), _) => Some(format!("Gone to the {flank} table")),
            (.., Some(edge)) if !is_here => Some(format!("From turn 4, at the {edge} edge")),
            (Sector::West | Sector::East, _, None) if !is_everywhere => None,
            _ => Some(self.corps_temperament(side).effect().into()),
        }
    }
}
