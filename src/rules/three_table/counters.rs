//! An encounter's units as counters. The post does not say where they deploy, so only arrivals have a place to start.

use super::forces::{EVENT_TURN, Formation, FormationId, Troops, UnitId};
use super::table::{LANDSCAPE, Sector, TABLE};
use super::{Phase, ThreeTableGame};
use crate::rules::counters::{
    Battlefield, Counter, CounterId, Facing, Fielded, Label, Landmark, Positions, Start, State, Status, Symbol,
    caption_of,
};
use crate::rules::geometry::Point;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{MapId, Survey};

/// A counter's group is its formation's place in its division, and so many more for each table from the west.
const GROUPS_TO_A_TABLE: usize = 1000;

impl From<UnitId> for CounterId {
    fn from(UnitId { formation: FormationId { side, home, index }, index: unit }: UnitId) -> CounterId {
        CounterId::new(side, home as usize * GROUPS_TO_A_TABLE + index, unit.into())
    }
}

impl From<CounterId> for UnitId {
    fn from(CounterId { side, group, unit }: CounterId) -> UnitId {
        let (table, index) = (usize::from(group) / GROUPS_TO_A_TABLE, usize::from(group) % GROUPS_TO_A_TABLE);
        UnitId { formation: FormationId { side, home: Sector::ALL[table % 3], index }, index: unit as u8 }
    }
}

fn symbol_of(troops: Troops) -> Symbol {
    match troops {
        _ if troops.is_cavalry() => Symbol::Cavalry,
        _ if troops.is_battery() => Symbol::Artillery,
        _ => Symbol::Infantry,
    }
}

impl ThreeTableGame {
    /// Those that fight on a table, and the guns that left the Centre in the course of its battle.
    pub(crate) fn formations_seen(&self, sector: Sector, side: Side) -> Vec<(FormationId, &Formation)> {
        let own = self.table(sector).divisions[side].formations.iter().enumerate();
        let left = own.filter(|(_, formation)| sector == Sector::Centre && formation.sent_to.is_some());
        let left = left.map(|(index, formation)| (FormationId { side, home: sector, index }, formation));
        self.formations(sector, side).into_iter().chain(left).collect()
    }

    fn status_on(&self, sector: Sector, unit: UnitId, formation: &Formation) -> Status {
        let battle = self.battle_on(sector);
        let is_fought = battle.is_some_and(|battle| !matches!(battle.phase, Phase::Decided(_)));
        let is_due = sector == Sector::Centre || battle.is_some_and(|battle| battle.turn >= EVENT_TURN);
        match () {
            () if formation.sent_to.is_some_and(|other| other != sector) => Status::Away,
            () if formation.lost.contains(&unit.index) => Status::Lost,
            () if self.entry(unit.formation).is_some() && !is_due => Status::Awaited,
            () if is_fought && formation.charging.contains(&unit.index) => Status::Charging,
            () if is_fought && self.frozen(unit.formation.side) == Some(unit) => Status::Frozen,
            () => Status::Steady,
        }
    }
}

impl Fielded for ThreeTableGame {
    fn battlefield(&self) -> Battlefield {
        let ruler = self.options.sides_and_table.ruler(TABLE);
        Battlefield { table: TABLE, ruler, squares: None, has_facings: true, strength: "" }
    }

    fn battle_map(&self) -> MapId {
        self.battles.last().map_or(Sector::Centre, |battle| battle.sector).into()
    }

    fn battles_begun(&self) -> usize {
        self.battles.len()
    }

    fn turn_number(&self) -> u16 {
        self.battles.last().map_or(0, |battle| battle.turn.into())
    }

    fn scores(&self) -> Sides<i32> {
        self.battles.last().map(|battle| self.score(battle)).unwrap_or_default()
    }

    fn counters(&self, map: MapId) -> Vec<Counter> {
        let (sector, mut counters) = (Sector::from(map), Vec::new());
        for (id, formation) in Side::ALL.into_iter().flat_map(|side| self.formations_seen(sector, side)) {
            let entry = self.entry(id).filter(|_| formation.sent_to.unwrap_or(sector) == sector);
            let start = entry.map(|edge| Start {
                area: TABLE,
                anchor: TABLE.on_edge(edge, 0.5),
                facing: Facing::inward_from(edge),
            });
            for index in 0..formation.size() {
                let unit = UnitId { formation: id, index };
                let status = self.status_on(sector, unit, formation);
                counters.push(Counter {
                    id: unit.into(),
                    symbol: symbol_of(formation.kind_of(index)),
                    full: 1,
                    state: State { left: u8::from(status != Status::Lost), status },
                    start,
                    is_reinforcement: entry.is_some(),
                });
            }
        }
        counters
    }

    /// "2/1" is the second unit of the 1st Brigade, and "2/W1" of the 1st Brigade that came from the West.
    fn label(&self, id: CounterId) -> Label {
        let unit = UnitId::from(id);
        let Some(formation) = self.formation(unit.formation) else { return Label::default() };
        let mut mark = self.table(unit.formation.home).divisions[id.side].formation_mark(unit.formation.index);
        if formation.sent_to.is_some() {
            let gap = if formation.is_brigade() { "" } else { " " };
            mark = format!("{:.1}{gap}{mark}", unit.formation.home.name());
        }
        let brigade = formation.is_brigade().then(|| self.formation_name(unit.formation));
        let (name, caption) = match (&brigade, formation.given_unit_name(unit.index)) {
            (None, _) => (self.formation_name(unit.formation), mark),
            (Some(_), Some(given)) => (given.into(), caption_of(given)),
            (Some(brigade), None) => {
                (format!("{} of the {brigade}", formation.unit_name(unit.index)), format!("{}/{mark}", id.unit + 1))
            }
        };
        Label { name, caption, formation: brigade }
    }

    fn holders(&self, map: MapId) -> Vec<Option<Side>> {
        let (objectives, battle) = (self.table(map.into()).objectives(), self.battle_on(map.into()));
        objectives.into_iter().map(|(id, _)| battle?.holder(id)).collect()
    }

    fn landmarks(&self, map: MapId) -> Vec<Landmark> {
        Landmark::all_on(Survey { ground: &self.table(map.into()).ground(), landscape: LANDSCAPE })
    }

    fn locate(&self, place: Point) -> String {
        LANDSCAPE.zoning.name_at(TABLE, place).into()
    }

    fn positions(&self) -> &Positions {
        &self.positions
    }

    fn positions_mut(&mut self) -> &mut Positions {
        &mut self.positions
    }
}
