//! Lays out a stretch of country: a stand-in for the post's lost map.
//!
//! It is built as a place grows. The river comes first, down one flank. A highway crosses it and links
//! the towns of the middle ground, and a road runs back from there through each side's home town.
//! Hills, woods and fields then take what ground is left, fields near the towns.

use super::terrain::{Feature, Piece, SECTION, TOWN_NAMES, Table};
use super::zone::TABLE;
use crate::rules::ground::{Course, Edge, Patch, Point, Rect, Spot, direction_near, point, rect};
use crate::rules::river::{self, Mouth};
use crate::rules::roll::Roll;
use crate::rules::scatter::Scatter;
use crate::rules::umpire::{Step, Umpire, refuse};
use crate::rules::words::count;

/// How much of each thing there is.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    river_in_east: bool,
    middle_towns: usize,
    hills: usize,
    woods: usize,
    fields: usize,
}

/// The objectives are left to be placed.
pub(super) fn roll(umpire: &mut Umpire) -> Step<Table> {
    let (river_die, flank) = umpire.toss("the river's flank", ["west", "east"])?;
    let (towns_die, towns) = umpire.toss("towns in the middle ground", ["one", "two"])?;
    let mut dice = vec![river_die, towns_die];
    let mut number = |noun: &str, plus| {
        let throw = umpire.roll(Roll::d3(&format!("{noun}s")).plus(plus))?;
        umpire.conclude(&count(throw.count(), noun));
        dice.push(throw.natural);
        Ok(throw.count())
    };
    let (hills, woods, fields) = (number("hill", 3)?, number("wood", 2)?, number("field", 2)?);
    let plan = Plan { river_in_east: flank == 1, middle_towns: towns + 1, hills, woods, fields };
    let mut scatter = umpire.scatter()?;
    match (0..5000).find_map(|_| Survey::attempt(plan, &mut scatter)) {
        Some(table) => Ok(Table { dice, ..table }),
        None => refuse("The terrain would not fit on the table."),
    }
}

/// A table in the making, with the river in the west. It is mirrored at the end if need be.
struct Survey<'a> {
    table: Table,
    water: Vec<Point>,
    roads: Vec<Point>,
    scatter: &'a mut Scatter,
}

impl Survey<'_> {
    fn attempt(plan: Plan, scatter: &mut Scatter) -> Option<Table> {
        let mut survey = Survey { table: Table::default(), water: Vec::new(), roads: Vec::new(), scatter };
        let bridge = survey.river()?;
        let junctions = survey.highway(bridge, plan.middle_towns)?;
        survey.home_road(&junctions, Edge::South)?;
        survey.home_road(&junctions, Edge::North)?;
        survey.monastery()?;
        survey.name_towns();
        survey.hills(plan.hills)?;
        survey.woods(plan.woods)?;
        survey.fields(plan.fields)?;
        Some(if plan.river_in_east { mirrored(survey.table) } else { survey.table })
    }

    /// Gives the place of the bridge.
    fn river(&mut self) -> Option<Point> {
        let mut mouth = |edge| Mouth { at: TABLE.on_edge(edge, self.scatter.between(0.05, 0.2)), edge };
        let (from, to) = (mouth(Edge::North), mouth(Edge::South));
        self.table.river = river::wind(TABLE, from, to, 11.0, self.scatter)?;
        self.water = self.table.river.line();
        let middle = rect(13.0, 23.0, 34.0, 49.0);
        let mut sites = self.table.river.0.iter().filter(|spot| middle.contains(spot.point()));
        let bridge = *if self.scatter.coin() { sites.next() } else { sites.next_back() }?;
        self.table.pieces.push(Piece(Feature::Bridge, Patch::new(bridge, (6, 6), 0)));
        Some(bridge.point())
    }

    /// From the west edge, squarely over the bridge and through the middle towns to the east edge. Gives its junctions.
    fn highway(&mut self, bridge: Point, towns: usize) -> Option<Vec<Point>> {
        let over = direction_near(&self.water, bridge).across() * -6.0;
        let mut places = vec![point(0.0, bridge.y - over.y * 2.0), bridge - over, bridge, bridge + over];
        let junctions = [rect(50.0, 26.0, 64.0, 46.0), rect(88.0, 26.0, 106.0, 46.0)]
            .map(|area| area.anywhere(self.scatter).spot().point());
        let lone_town = usize::from(self.scatter.coin());
        for (index, junction) in junctions.into_iter().enumerate() {
            if towns == 2 || index == lone_town {
                self.town(junction)?;
            }
        }
        places.extend([junctions[0], self.bend(junctions[0], junctions[1]), junctions[1]]);
        let exit = TABLE.on_edge(Edge::East, self.scatter.between(0.28, 0.72));
        places.extend([self.bend(junctions[1], exit), exit]);
        // An exit on the line between two zones would leave it unclear which one has the road.
        [places[0], exit].iter().all(|exit| (exit.y - TABLE.centre().y).abs() > 2.0).then_some(())?;
        self.road(&places)?;
        let only_at_bridge = |place: &Point| place.distance(bridge) < 6.0 || place.distance_to(&self.water) > 4.0;
        self.roads.iter().all(only_at_bridge).then(|| junctions.to_vec())
    }

    /// From a junction, through a town in the home zones, to the baseline.
    fn home_road(&mut self, junctions: &[Point], baseline: Edge) -> Option<()> {
        let junction = junctions[usize::from(self.scatter.coin())];
        let east = (junction.x + self.scatter.between(-14.0, 14.0)).clamp(42.0, 102.0);
        let edge = TABLE.on_edge(baseline, east / TABLE.max.x);
        let town = (edge + baseline.inward() * self.scatter.between(8.0, 10.0)).spot().point();
        // The town and its road lie clearly in one home zone or the other.
        ((town.x - TABLE.centre().x).abs() > 5.0).then_some(())?;
        let exit = edge + point((town.x - junction.x) * 0.15, 0.0);
        self.town(town)?;
        let bend = self.bend(junction, town);
        self.road(&[junction, bend, town, exit])
    }

    fn bend(&mut self, from: Point, to: Point) -> Point {
        from.toward(to, self.scatter.between(0.4, 0.6)) + (to - from).across() * self.scatter.between(-0.11, 0.11)
    }

    fn road(&mut self, places: &[Point]) -> Option<()> {
        let road = Course(places.iter().map(|place| place.spot()).collect());
        let line = road.line();
        let gentle = line.windows(3).all(|bend| (bend[1] - bend[0]).unit().dot((bend[2] - bend[1]).unit()) > 0.96);
        (gentle && road.fits(TABLE)).then_some(())?;
        self.roads.extend(line);
        self.table.roads.push(road);
        Some(())
    }

    fn town(&mut self, centre: Point) -> Option<()> {
        let sections = if self.scatter.coin() { 2 } else { 1 };
        let patch = Patch::new(centre.spot(), (SECTION * sections, SECTION + 1), 0);
        self.is_clear(patch, 4.0).then(|| self.table.pieces.push(Piece(Feature::Town, patch)))
    }

    /// A town's name follows from its look, so each gets a look that names it differently.
    fn name_towns(&mut self) {
        let first = self.scatter.whole(0, 80) as u8;
        let towns = self.table.pieces.iter_mut().filter(|piece| piece.0 == Feature::Town);
        for (step, Piece(_, patch)) in (0..TOWN_NAMES.len() as u8).zip(towns) {
            *patch = Patch::new(patch.centre(), patch.size(), first + step * 3);
        }
    }

    /// It stands apart from the towns, with a lane to the highway.
    fn monastery(&mut self) -> Option<()> {
        let highway = self.table.roads.first()?.line();
        let (patch, gate) = (0..60).find_map(|_| {
            let patch = Patch::somewhere(rect(36.0, 17.0, 130.0, 55.0), (11, 11), self.scatter);
            let centre = patch.centre().point();
            let gate = *highway.iter().find(|place| place.x >= centre.x)?;
            let apart = self.is_clear(patch, 7.0) && !patch.rect().grown(3.0).is_crossed_by(&self.roads);
            (apart && gate.distance(centre) < 17.0).then_some((patch, gate))
        })?;
        self.table.pieces.push(Piece(Feature::Monastery, patch));
        self.road(&[gate, patch.centre().point()])
    }

    /// Two in the middle ground and one in each side's home zones, to carry objectives. The rest fall anywhere.
    fn hills(&mut self, number: usize) -> Option<()> {
        let middle = rect(2.0, 15.0, 142.0, 57.0);
        let areas = [middle, middle, rect(31.0, 57.0, 113.0, 71.0), rect(31.0, 1.0, 113.0, 15.0)];
        (0..number).try_for_each(|index| {
            let depth = if matches!(index, 2 | 3) { (10, 12) } else { (11, 15) };
            self.scatter_piece(Feature::Hill, areas.get(index).copied().unwrap_or(TABLE.grown(-1.0)), (16, 24), depth)
        })
    }

    /// The first two lie on the flank that has no river, one in each half.
    fn woods(&mut self, number: usize) -> Option<()> {
        let areas = [rect(106.0, 1.0, 143.0, 36.0), rect(106.0, 36.0, 143.0, 71.0)];
        (0..number).try_for_each(|index| {
            self.scatter_piece(Feature::Wood, areas.get(index).copied().unwrap_or(TABLE.grown(-1.0)), (11, 17), (9, 13))
        })
    }

    fn fields(&mut self, number: usize) -> Option<()> {
        let settled: Vec<Rect> =
            self.table.pieces.iter().filter(|piece| piece.sections() > 0).map(|piece| piece.1.rect()).collect();
        (settled.iter().cycle().take(number))
            .try_for_each(|settlement| self.scatter_piece(Feature::Field, settlement.grown(22.0), (10, 14), (7, 9)))
    }

    fn scatter_piece(&mut self, feature: Feature, area: Rect, width: (i16, i16), depth: (i16, i16)) -> Option<()> {
        let patch = (0..80).find_map(|_| {
            let size = (self.scatter.whole(width.0, width.1) as u8, self.scatter.whole(depth.0, depth.1) as u8);
            let patch = Patch::somewhere(area, size, self.scatter);
            (self.is_clear(patch, 2.0) && !patch.rect().grown(1.5).is_crossed_by(&self.roads)).then_some(patch)
        })?;
        self.table.pieces.push(Piece(feature, patch));
        Some(())
    }

    /// On the table, dry, and `gap` inches from every other piece. Towns keep more room, for their names.
    fn is_clear(&self, patch: Patch, gap: f32) -> bool {
        let room = |piece: &Piece| piece.1.rect().grown(if piece.sections() > 0 { gap.max(3.0) } else { gap });
        patch.fits(TABLE.grown(-1.0))
            && self.table.pieces.iter().all(|piece| !room(piece).overlaps(patch.rect()))
            && !patch.rect().grown(3.0).is_crossed_by(&self.water)
    }
}

fn mirrored(mut table: Table) -> Table {
    let mirror = |Spot(east, south)| Spot(TABLE.max.x as i16 - east, south);
    for Piece(_, patch) in &mut table.pieces {
        *patch = Patch::new(mirror(patch.centre()), patch.size(), patch.look());
    }
    for course in table.roads.iter_mut().chain([&mut table.river]) {
        course.0.iter_mut().for_each(|spot| *spot = mirror(*spot));
    }
    table
}
