//! Who is on which table. A formation stays in its division's list, and records where it was sent.

use super::division::{Formation, Troops};
use crate::rules::geometry::Edge;
use crate::rules::side::Side;
use crate::rules::three_table::ThreeTableGame;
use crate::rules::three_table::options::Switch;
use crate::rules::three_table::table::Sector;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// The turn on which events are rolled, and on which all that they send arrives.
pub(crate) const EVENT_TURN: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct FormationId {
    pub(crate) side: Side,
    /// Its division’s table.
    pub(crate) home: Sector,
    /// In that division’s list.
    pub(crate) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct UnitId {
    pub(crate) formation: FormationId,
    /// Within the formation.
    pub(crate) index: u8,
}

/// The edge of one table that faces another.
fn edge_facing(table: Sector, other: Sector) -> Edge {
    if other < table { Edge::West } else { Edge::East }
}

impl ThreeTableGame {
    pub(crate) fn formation(&self, FormationId { side, home, index }: FormationId) -> Option<&Formation> {
        self.table(home).divisions[side].formations.get(index)
    }

    pub(crate) fn formation_mut(&mut self, FormationId { side, home, index }: FormationId) -> Option<&mut Formation> {
        self.table_mut(home).divisions[side].formations.get_mut(index)
    }

    /// All of a side's formations that fight on a table, its own division's first.
    pub(crate) fn formations(&self, sector: Sector, side: Side) -> Vec<(FormationId, &Formation)> {
        let mut found = Vec::new();
        for home in [sector].into_iter().chain(Sector::ALL.into_iter().filter(|&home| home != sector)) {
            for (index, formation) in self.table(home).divisions[side].formations.iter().enumerate() {
                if formation.sent_to.unwrap_or(home) == sector {
                    found.push((FormationId { side, home, index }, formation));
                }
            }
        }
        found
    }

    /// Where a formation comes on at turn 4, if it does not start on its table.
    pub(crate) fn entry(&self, id: FormationId) -> Option<Edge> {
        let (FormationId { side, home, .. }, formation) = (id, self.formation(id)?);
        match formation.sent_to {
            Some(sector) => Some(edge_facing(sector, home)),
            None if formation.troops != Troops::ReserveBattery => None,
            None => Some(Edge::baseline(side)),
        }
    }

    /// A side's formations on the table of the battle being fought, with their losses.
    pub(crate) fn engaged(&self, side: Side) -> Vec<(FormationId, &Formation)> {
        let Some(battle) = self.battle() else { return Vec::new() };
        let mut formations = self.formations(battle.sector, side);
        formations.retain(|&(id, _)| {
            self.entry(id).is_none() || battle.turn >= EVENT_TURN || battle.sector == Sector::Centre
        });
        formations
    }

    /// Those of them that have a unit left, and are of a kind.
    pub(crate) fn surviving(&self, side: Side, kind: fn(Troops) -> bool) -> Vec<FormationId> {
        let stands = |formation: &Formation| formation.survivors_of(kind).next().is_some();
        self.engaged(side).into_iter().filter(|(_, formation)| stands(formation)).map(|(id, _)| id).collect()
    }

    /// Units lost on a table, wherever they came from.
    pub(crate) fn losses(&self, sector: Sector, side: Side) -> usize {
        self.formations(sector, side).iter().map(|(_, formation)| formation.lost.len()).sum()
    }

    /// Whether a side's corps commander is at the battle being fought.
    pub(crate) fn has_corps_commander(&self, side: Side) -> bool {
        let sent_to = self.corps_commanders[side].sent_to;
        self.battle().is_some_and(|battle| match battle.sector {
            Sector::Centre => sent_to.is_none(),
            _ if self.options.switches.contains(&Switch::CommanderEverywhere) => true,
            flank => sent_to == Some(flank) && battle.turn >= EVENT_TURN,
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
        let (chief, is_fighting) = (&self.corps_commanders[side], self.battle().is_some_and(|it| it.sector == sector));
        let is_everywhere = self.options.switches.contains(&Switch::CommanderEverywhere);
        match (sector, chief.sent_to, self.commander_entry(sector, side)) {
            (Sector::Centre, Some(flank), _) => Some(format!("Gone to the {flank} table")),
            (.., Some(edge)) if !(is_fighting && self.has_corps_commander(side)) => {
                Some(format!("From turn 4, at the {edge} edge"))
            }
            (Sector::West | Sector::East, _, None) if !is_everywhere => None,
            _ => Some(chief.temperament.effect().into()),
        }
    }

    /// The unit that a lethargic commander has frozen this turn, for as long as it is not lost.
    pub(crate) fn frozen(&self, side: Side) -> Option<UnitId> {
        let stands = |unit: &UnitId| self.formation(unit.formation).is_some_and(|it| !it.lost.contains(&unit.index));
        self.battle()?.frozen[side].filter(stands)
    }

    /// A formation that has left its division says where it is from.
    pub(crate) fn formation_name(&self, id: FormationId) -> String {
        let name = self.table(id.home).divisions[id.side].formation_name(id.index);
        if self.formation(id).is_some_and(|formation| formation.sent_to.is_some()) {
            format!("{} {name}", id.home)
        } else {
            name
        }
    }

    /// "2nd Brigade, 3rd Battalion".
    pub(crate) fn unit_name(&self, UnitId { formation: id, index: unit }: UnitId) -> String {
        match self.formation(id) {
            Some(formation) if formation.is_brigade() => {
                format!("{}, {}", self.formation_name(id), formation.unit_name(unit))
            }
            _ => self.formation_name(id),
        }
    }
}
