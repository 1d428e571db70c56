//! A maker's units as counters.

use super::{Arrival, Force, MakerGame, Unit, UnitId};
use crate::rules::army::TroopType;
use crate::rules::counters::{
    Battlefield, Counter, CounterId, Facing, Fielded, Label, Landmark, Positions, Start, State, Status, Symbol,
    caption_of,
};
use crate::rules::geometry::{Edge, Point, Rect};
use crate::rules::name::as_typed;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::MapId;
use itertools::Itertools;

/// A unit that is in no formation is a group by itself, numbered from here.
const FIRST_LONE_GROUP: usize = 1000;

impl Unit {
    pub(crate) fn symbol(&self) -> Symbol {
        match self.arm {
            Some(TroopType::Line | TroopType::Light | TroopType::Rifles) => Symbol::Infantry,
            Some(TroopType::Cavalry | TroopType::LightCavalry | TroopType::HeavyCavalry) => Symbol::Cavalry,
            Some(TroopType::FootArtillery | TroopType::HorseArtillery) => Symbol::Artillery,
            Some(TroopType::MachineGun) => Symbol::MachineGun,
            None => Symbol::General,
        }
    }

    fn counter(&self, side: Side, id: UnitId) -> CounterId {
        CounterId::new(side, self.formation.unwrap_or(FIRST_LONE_GROUP + id.index()), id.index())
    }

    /// What its counter could say, best first: the start of its own name, or else "Fo2" for Foot 2 and "LH1" for
    /// Light Horse 1. The second is for when another unit has the same first.
    fn captions(&self) -> [String; 2] {
        let initials = |words: &str, most: usize| -> String {
            let first_letters = words.split_whitespace().filter_map(|word| word.chars().next());
            first_letters.flat_map(char::to_uppercase).take(most).collect()
        };
        if !self.name.is_empty() {
            let name = as_typed(&self.name);
            let is_one_word = !name.contains(' ');
            return [caption_of(&name), if is_one_word { caption_of(&name) } else { initials(&name, 4) }];
        }
        let kind = as_typed(&self.kind);
        let start = |letters: usize| kind.chars().take(letters).collect::<String>();
        let short = if kind.contains(' ') { initials(&kind, 2) } else { start(2) };
        [short, start(3)].map(|letters| format!("{letters}{}", self.number))
    }

    /// In ground that runs the table's whole depth, it stands at its own end. It comes on at the edge that its
    /// ground has most of.
    fn start(&self, side: Side, table: Rect) -> Start {
        let baseline = Edge::baseline(side);
        let line = Rect { min: table.on_edge(baseline, 0.0), max: table.on_edge(baseline, 1.0) };
        let area = self.post.as_ref().map_or(line, |post| post.area());
        let is_deep = area.size().y > table.size().y * 0.9;
        let anchor = if is_deep { area.on_edge(baseline, 0.5).lerp(area.centre(), 0.2) } else { area.centre() };
        let touches = |&edge: &Edge| table.edge_at(area.on_edge(edge, 0.5)) == Some(edge);
        let length = |&edge: &Edge| area.on_edge(edge, 0.0).distance(area.on_edge(edge, 1.0)) as u32;
        match [Edge::North, Edge::South, Edge::East, Edge::West, baseline]
            .into_iter()
            .filter(touches)
            .max_by_key(length)
        {
            Some(edge) if self.arrival != Arrival::FromTheStart => {
                Start { area, anchor: area.on_edge(edge, 0.5), facing: Facing::inward_from(edge) }
            }
            _ => Start { area, anchor, facing: Facing::toward_the_enemy(side) },
        }
    }
}

impl Force {
    /// No two of a side's counters say the same. As a last resort, a counter has its unit's place in the list.
    fn caption(&self, id: UnitId) -> String {
        let Some(unit) = self.units.get(id) else { return String::new() };
        let [first, second] = unit.captions();
        let others = || self.units.iter_enumerated().filter(|&(other, _)| other != id).map(|(_, other)| other);
        // This spares a large army from making every caption for every counter.
        let may_clash = |other: &&Unit| match &*other.name {
            "" => other.kind != unit.kind,
            name => name.contains(&first),
        };
        if others().filter(may_clash).all(|other| other.captions()[0] != first) {
            first
        } else if others().all(|other| !other.captions().contains(&second)) {
            second
        } else {
            format!("{}·{}", first.chars().take(2).collect::<String>(), id.index() + 1)
        }
    }
}

impl UnitId {
    pub(crate) fn of_counter(id: CounterId) -> UnitId {
        UnitId::new(id.unit.into())
    }
}

impl MakerGame {
    /// Of a unit, with the place that its counter has been moved to.
    pub(crate) fn particulars(&self, side: Side, id: UnitId) -> String {
        let Some(unit) = self.forces[side].units.get(id) else { return String::new() };
        let moved = self.positions.stand(MapId::default(), unit.counter(side, id)).filter(|stand| stand.is_moved);
        unit.particulars(
            &moved.map_or_else(|| unit.whereabouts(), |stand| format!("now in {}", self.locate(stand.place()))),
        )
    }
}

impl Fielded for MakerGame {
    fn battlefield(&self) -> Battlefield {
        let field = self.script().field;
        Battlefield {
            table: field.table(),
            ruler: self.ruler(),
            squares: field.squares,
            has_facings: true,
            strength: "SP",
        }
    }

    fn battles_begun(&self) -> usize {
        usize::from(self.turn > 0)
    }

    fn turn_number(&self) -> u16 {
        self.turn.into()
    }

    fn scores(&self) -> Sides<i32> {
        Sides::each(|side| self.score(side))
    }

    /// Those with ground of their own come first, and so have the first choice of it.
    fn counters(&self, _: MapId) -> Vec<Counter> {
        let table = self.script().field.table();
        let counter = |side: Side, (id, unit): (UnitId, &Unit)| {
            let status = match () {
                () if unit.arrival.is_awaited() => Status::Awaited,
                () if unit.is_destroyed() => Status::Lost,
                () => Status::Steady,
            };
            Counter {
                id: unit.counter(side, id),
                symbol: unit.symbol(),
                full: unit.sp,
                state: State { left: unit.sp - unit.lost, status },
                start: Some(unit.start(side, table)),
                is_reinforcement: unit.arrival != Arrival::FromTheStart,
            }
        };
        let force = |side: Side| {
            let units = self.forces[side].units.iter_enumerated();
            units.sorted_by_key(|(_, unit)| (unit.post.is_none(), unit.formation)).map(move |unit| counter(side, unit))
        };
        Side::ALL.into_iter().flat_map(force).collect()
    }

    fn label(&self, id: CounterId) -> Label {
        let (force, unit) = (&self.forces[id.side], UnitId::of_counter(id));
        let Some(listed) = force.units.get(unit) else { return Label::default() };
        let formation = listed.formation.map(|place| force.formation_name(place));
        Label { name: force.name(unit), caption: force.caption(unit), formation }
    }

    fn holders(&self, _: MapId) -> Vec<Option<Side>> {
        self.holders.raw.clone()
    }

    fn landmarks(&self, _: MapId) -> Vec<Landmark> {
        Landmark::all_on(self.survey())
    }

    fn locate(&self, place: Point) -> String {
        let field = self.script().field;
        field.finest().name_at(field.table(), place).into()
    }

    fn positions(&self) -> &Positions {
        &self.positions
    }

    fn positions_mut(&mut self) -> &mut Positions {
        &mut self.positions
    }
}
