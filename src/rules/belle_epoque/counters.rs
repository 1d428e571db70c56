//! A battle's units as counters on its squares.

use super::board::{PlacedTile, back_row};
use super::force::Unit;
use super::{Arm, BelleEpoqueGame, Feature, Paint, Phase, Placement, ROWS, Square, UnitId};
use crate::rules::counters::{
    Battlefield, Counter, CounterId, Facing, Fielded, Footprint, Label, Landmark, Positions, Start, State, Status,
    Symbol,
};
use crate::rules::geometry::{Edge, Point, Rect, Ruler, point, rect};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Lattice, MapId};
use itertools::Itertools;

impl Square {
    pub(crate) fn middle(self) -> Point {
        point(self.file.into(), self.row.into()) + 0.5
    }

    pub(crate) fn containing(place: Point) -> Square {
        Square::new(place.x as i8, place.y as i8)
    }
}

impl UnitId {
    /// There are no brigades, so each is a group by itself.
    pub(crate) fn counter(self, side: Side) -> CounterId {
        CounterId::new(side, self.index(), 0)
    }

    pub(crate) fn of_counter(id: CounterId) -> UnitId {
        UnitId::new(id.group.into())
    }
}

impl Arm {
    pub(crate) fn symbol(self) -> Symbol {
        match self {
            Arm::Infantry | Arm::Elite => Symbol::Infantry,
            Arm::Artillery => Symbol::Artillery,
            Arm::MachineGun => Symbol::MachineGun,
            Arm::General => Symbol::General,
            Arm::Cavalry => Symbol::Cavalry,
        }
    }
}

impl BelleEpoqueGame {
    fn table(&self) -> Rect {
        rect(0.0, 0.0, self.board.files.into(), ROWS.into())
    }

    /// Where a unit is, or was lost. One of format 1 that had come on has no square until it is given one.
    pub(crate) fn square_of(&self, side: Side, id: UnitId) -> Option<Square> {
        let stand = self.positions.stand(MapId::default(), id.counter(side));
        stand.map(|stand| Square::containing(stand.place())).or(self.forces[side].units.get(id)?.placement.square())
    }

    /// The one unit that each square has room to show. A general gives way to his troops, and a lost unit is shown
    /// only if it is the one to be `kept`.
    pub(crate) fn occupants(&self, kept: Option<CounterId>) -> Vec<(CounterId, Square)> {
        let units =
            Side::ALL.into_iter().flat_map(|side| self.forces[side].units.iter_enumerated().map(move |it| (side, it)));
        let shown = units.filter(|(side, (id, unit))| unit.lost < unit.sp || kept == Some(id.counter(*side)));
        let in_order = shown.sorted_by_key(|(_, (_, unit))| unit.arm == Arm::General);
        let placed = in_order.filter_map(|(side, (id, _))| Some((id.counter(side), self.square_of(side, id)?)));
        placed.unique_by(|(_, square)| *square).sorted().collect()
    }

    /// One that has come on no longer says from where.
    fn start_of(&self, side: Side, unit: &Unit) -> Option<Start> {
        let (table, facing, back) = (self.table(), Facing::toward_the_enemy(side), Square::new(0, back_row(side)));
        let (area, anchor, facing) = match (unit.placement, self.forces[side].orders.flank_edge) {
            (Placement::Flank, Some(edge)) => {
                let corner = table.on_edge(edge, 0.0).with_y(back.middle().y) + edge.inward() * 0.5;
                let middle = corner.with_y(table.centre().y) - Edge::baseline(side).inward() * 0.5;
                let area = Rect { min: corner.min(middle), max: corner.max(middle) };
                (area, area.centre(), Facing::inward_from(edge))
            }
            (Placement::Reserve(_), _) => {
                let area = Rect { min: back.middle(), max: back.middle().with_x(table.max.x - 0.5) };
                (area, area.centre(), facing)
            }
            (placement, _) => {
                let middle = placement.square()?.middle();
                (Rect::around(middle, Point::ZERO), middle, facing)
            }
        };
        Some(Start { area, anchor, facing })
    }
}

/// Nothing if the tile has none of that paint.
fn landmark(placed: &PlacedTile, kind: &str, blocks_sight: bool, has: &dyn Fn(Paint) -> bool) -> Option<Landmark> {
    let on_board = |square: Square| Square::new(placed.at.file + square.file, placed.at.row + square.row);
    let squares = placed.tile.squares_with(has).into_iter().map(on_board).collect_vec();
    let ends = [squares.iter().min()?, squares.iter().max()?].into_iter().dedup().map(|square| square.name()).join("–");
    let footprint = Footprint::Squares(squares.iter().map(|it| Rect::around(it.middle(), Point::ONE)).collect());
    Some(Landmark { name: format!("the {kind} at {ends}"), footprint, blocks_sight })
}

impl Fielded for BelleEpoqueGame {
    fn battlefield(&self) -> Battlefield {
        let (table, squares) = (self.table(), Some(Lattice { columns: self.board.files as u8, rows: ROWS as u8 }));
        Battlefield { table, ruler: Ruler::new(table, None), squares, has_facings: false, strength: "SP" }
    }

    fn battles_begun(&self) -> usize {
        self.earlier.len() + usize::from(!self.is_untouched())
    }

    fn turn_number(&self) -> u16 {
        if let Phase::Turn(turn) = &self.phase { turn.number } else { 0 }
    }

    fn scores(&self) -> Sides<i32> {
        Sides::each(|side| (self.forces[side].total_sp() - self.forces[side].lost_sp()) as i32)
    }

    fn counters(&self, _: MapId) -> Vec<Counter> {
        let counter = |side: Side, (id, unit): (UnitId, &Unit)| {
            let status = match () {
                () if unit.placement.is_off_table() => Status::Awaited,
                () if unit.lost == unit.sp => Status::Lost,
                () => Status::Steady,
            };
            Counter {
                id: id.counter(side),
                symbol: unit.arm.symbol(),
                full: unit.sp,
                state: State { left: unit.sp - unit.lost, status },
                start: self.start_of(side, unit),
                is_reinforcement: unit.placement.square().is_none(),
            }
        };
        let force = |side: Side| self.forces[side].units.iter_enumerated().map(move |unit| counter(side, unit));
        Side::ALL.into_iter().flat_map(force).collect()
    }

    fn label(&self, id: CounterId) -> Label {
        let (force, unit) = (&self.forces[id.side], UnitId::of_counter(id));
        Label { name: force.name(unit), caption: force.caption(unit), formation: None }
    }

    fn landmarks(&self, _: MapId) -> Vec<Landmark> {
        let of_tile = |placed: &PlacedTile| {
            let features = Feature::ALL.map(|kind| landmark(placed, kind.name(), true, &|it| it.feature == Some(kind)));
            let ways =
                [landmark(placed, "road", false, &|it| it.road), landmark(placed, "stream", false, &|it| it.stream)];
            features.into_iter().chain(ways).flatten()
        };
        self.board.tiles.iter().flat_map(of_tile).collect()
    }

    fn locate(&self, place: Point) -> String {
        Square::containing(self.battlefield().snap(place)).name()
    }

    fn positions(&self) -> &Positions {
        &self.positions
    }

    fn positions_mut(&mut self) -> &mut Positions {
        &mut self.positions
    }

    fn clears_the_table(&self) -> bool {
        self.options.series && !self.is_over()
    }
}
