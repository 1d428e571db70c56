//! A game's units as counters, and what their places suggest for a shot.

use super::army::{Arm, Fate, Group, GroupId, Unit, UnitId, Whereabouts};
use super::combat::{Calculator, CombatTest, Combatant, Modifier, Role, TestKind};
use super::table::{LANDSCAPE, TABLE, Zone};
use super::{Options, Phase, PiquetGame};
use crate::rules::counters::{
    Battlefield, Counter, CounterId, End, Facing, Fielded, Label, Landmark, Positions, Scene, Start, State, Status,
    Symbol, caption_of,
};
use crate::rules::geometry::{Edge, Point};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::{Feature, MapId, ObjectiveId};

/// How far behind a wall a unit still lines it, in inches.
const LINING: usize = 2;

impl UnitId {
    pub(crate) fn counter(self, side: Side) -> CounterId {
        CounterId::new(side, self.group.index(), self.index)
    }

    pub(crate) fn of_counter(id: CounterId) -> UnitId {
        UnitId { group: GroupId::new(id.group.into()), index: id.unit.into() }
    }
}

fn symbol_of(arm: Arm) -> Symbol {
    match arm {
        Arm::Line | Arm::Light | Arm::Rifles => Symbol::Infantry,
        Arm::Cavalry => Symbol::Cavalry,
        Arm::FootArtillery | Arm::HorseArtillery => Symbol::Artillery,
    }
}

fn state_of(unit: &Unit) -> State {
    let (condition, left) = (unit.condition, unit.full_integrity().saturating_sub(unit.condition.lost));
    let status = match condition.fate {
        Fate::Gone => return State { left: 0, status: Status::Lost },
        Fate::Routing => Status::Routing,
        Fate::Silenced => Status::Silenced,
        Fate::Standing if condition.shaken => Status::Shaken,
        Fate::Standing if condition.disordered => Status::Disordered,
        Fate::Standing => Status::Steady,
    };
    State { left, status }
}

/// What the map says of a shot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    /// The range and the cover.
    pub(crate) answers: [Modifier; 2],
    /// "under 8″, soft cover".
    pub(crate) words: String,
}

impl Suggestion {
    pub(crate) fn is_in_range(&self) -> bool {
        !self.answers.contains(&Modifier::OutOfRange)
    }

    pub(crate) fn is_followed_by(&self, test: &CombatTest) -> bool {
        self.answers.iter().all(|&answer| test.has(answer))
    }

    pub(crate) fn apply_to(&self, test: &mut CombatTest) {
        for answer in self.answers {
            if !test.has(answer) {
                test.toggle(answer);
            }
        }
    }
}

impl PiquetGame {
    /// The groups that deploy in one zone stand in lines, one behind another. A delayed one comes on at the zone's edge.
    fn start_of(&self, side: Side, id: GroupId) -> Option<Start> {
        let (groups, baseline) = (&self.armies[side].groups, Edge::baseline(side));
        let (Whereabouts::Deployed(zone) | Whereabouts::Marching { zone, .. }) = groups[id].whereabouts else {
            return None;
        };
        let area = zone.area();
        if groups[id].is_reinforcement() {
            let edge = self.edge_of_arrival(zone, baseline);
            let road =
                self.table.ground.ways.iter().filter(|way| !way.is_water()).flat_map(|way| way.course.exits(TABLE));
            let anchor = road.map(|exit| exit.point()).find(|&exit| area.contains(exit));
            let facing = Facing::inward_from(anchor.and_then(|anchor| TABLE.edge_at(anchor)).unwrap_or(edge));
            return Some(Start { area, anchor: anchor.unwrap_or(area.on_edge(edge, 0.5)), facing });
        }
        let ahead = groups[..id].iter().filter(|other| other.zone() == Some(zone) && !other.is_reinforcement()).count();
        let anchor = area.on_edge(baseline, 0.5) + baseline.inward() * area.size() * [0.85, 0.55, 0.2][ahead % 3];
        Some(Start { area, anchor, facing: Facing::toward_the_enemy(side) })
    }

    /// Its side's own baseline, if the zone lies on that.
    fn edge_of_arrival(&self, zone: Zone, baseline: Edge) -> Edge {
        let lies_on = |&edge: &Edge| TABLE.edge_at(zone.area().on_edge(edge, 0.5)) == Some(edge);
        [baseline, Edge::West, Edge::East, Edge::North, Edge::South].into_iter().find(lies_on).unwrap_or(baseline)
    }

    /// Nothing unless it is a shot between two units whose counters the players have placed.
    pub(crate) fn suggestion(&self, test: &CombatTest) -> Option<Suggestion> {
        let (firer, target) = (test.own.unit?.counter(test.side), test.enemy.unit?.counter(test.side.enemy()));
        let is_placed = |id| self.positions.stand(MapId::default(), id).is_some_and(|stand| stand.is_moved);
        (test.kind == TestKind::Fire && is_placed(firer) && is_placed(target)).then(|| self.suggest(firer, target))?
    }

    /// For any two enemies on the table, if the first has anything to fire.
    pub(crate) fn suggest(&self, firer: CounterId, target: CounterId) -> Option<Suggestion> {
        let (scene, arm) =
            (Scene::of(self, MapId::default()), self.armies[firer.side].unit(UnitId::of_counter(firer))?.arm);
        let measured = scene
            .measure(End::Counter(firer), End::Counter(target), &[])
            .filter(|_| firer.side != target.side && arm != Arm::Cavalry)?;
        let (range, cover) = (
            range_for(arm, measured.inches, &self.options),
            self.cover_at(scene.stand(target)?.place(), measured.line),
        );
        let band = if range == Modifier::OutOfRange { "out of range" } else { range.name() };
        Some(Suggestion { answers: [range, cover], words: self.options.in_table_units(&format!("{band}, {cover}")) })
    }

    /// The sheet for that shot, filled in. With beads only, a counter gives its unit's arm and nothing else.
    pub(crate) fn shot_between(&self, firer: CounterId, target: CounterId) -> Option<Calculator> {
        let mut calculator = Calculator::new(TestKind::Fire, firer.side, Some(self));
        for (role, id) in [(Role::Own, firer), (Role::Enemy, target)] {
            if let Some(unit) = self.combatant(id.side, UnitId::of_counter(id)) {
                calculator.picking = Some(role);
                calculator.pick(if self.uses_roster(id.side) { unit } else { Combatant::of(unit.arm) }, self);
            }
        }
        calculator.picking = None;
        self.suggest(firer, target)?.apply_to(&mut calculator.test);
        Some(calculator)
    }

    /// The best that the ground under a target gives, or a wall just in front of it.
    fn cover_at(&self, place: Point, [from, to]: [Point; 2]) -> Modifier {
        let toward = (from - place).normalize_or_zero();
        let front = || (0..=LINING * 2).map(|half| to + toward * half as f32 / 2.0).chain([place, place.midpoint(to)]);
        let covers = self.table.ground.pieces.iter().filter_map(|piece| match piece.feature {
            Feature::Wall => front().any(|place| piece.covers(place)).then_some(Modifier::HardCover),
            _ if !piece.outline_covers(place) => None,
            Feature::Wood | Feature::Town | Feature::Monastery => Some(Modifier::HardCover),
            Feature::Hill | Feature::Ridge | Feature::Field => Some(Modifier::SoftCover),
            _ => None,
        });
        covers.min_by_key(|cover| cover.printed_shift()).unwrap_or(Modifier::NoCover)
    }
}

/// The distance and the bands are rounded to the players' units, so the band agrees with what the ruler says.
fn range_for(arm: Arm, inches: f32, options: &Options) -> Modifier {
    let distance = options.table_distance(inches);
    let limit = |inches| options.table_distance(inches);
    match arm.is_artillery() {
        true if distance < limit(12.0) => Modifier::Canister,
        true if distance < limit(24.0) => Modifier::Under24,
        true if distance < limit(36.0) => Modifier::Under36,
        true if distance <= limit(48.0) => Modifier::Within48,
        false if distance < limit(4.0) => Modifier::Under4,
        false if distance < limit(8.0) => Modifier::Under8,
        false if distance <= limit(if arm == Arm::Rifles { 18.0 } else { 12.0 }) => Modifier::Within12,
        _ => Modifier::OutOfRange,
    }
}

impl Fielded for PiquetGame {
    fn battlefield(&self) -> Battlefield {
        let ruler = self.options.sides_and_table.ruler(TABLE);
        Battlefield { table: TABLE, ruler, squares: None, has_facings: true, strength: "UI" }
    }

    fn battles_begun(&self) -> usize {
        usize::from(matches!(self.phase, Phase::Playing | Phase::Over(_)))
    }

    fn turn_number(&self) -> u16 {
        self.state.turn
    }

    fn scores(&self) -> Sides<i32> {
        self.state.amp.map(i32::from)
    }

    /// A group with no list of units is one counter. With beads only, a counter has no full strength and so shows none.
    fn counters(&self, _: MapId) -> Vec<Counter> {
        let mut counters = Vec::new();
        for side in Side::ALL {
            for (id, group) in self.armies[side].groups.iter_enumerated() {
                let full = |unit: &Unit| if self.uses_roster(side) { unit.full_integrity() } else { 0 };
                let units = group.units.iter().map(|unit| (symbol_of(unit.arm), full(unit), state_of(unit)));
                let whole =
                    group.units.is_empty().then_some((Symbol::Infantry, 0, State { left: 0, status: Status::Steady }));
                let start = self.start_of(side, id);
                counters.extend(units.chain(whole).enumerate().map(|(index, (symbol, full, state))| Counter {
                    id: UnitId { group: id, index }.counter(side),
                    symbol,
                    full,
                    state: if group.is_on_table() { state } else { State { status: Status::Awaited, ..state } },
                    start,
                    is_reinforcement: group.is_reinforcement(),
                }));
            }
        }
        counters
    }

    fn label(&self, id: CounterId) -> Label {
        let (army, unit) = (&self.armies[id.side], UnitId::of_counter(id));
        let (name, group) = (army.unit_name(unit), army.group_name(unit.group));
        let mark = match army.unit(unit) {
            None => return Label { name: group, caption: format!("G{}", unit.group.index() + 1), formation: None },
            Some(unit) if !unit.name.is_empty() => None,
            Some(unit) => Some(match unit.arm {
                Arm::Line | Arm::Cavalry | Arm::FootArtillery => "",
                Arm::Light => "Lt",
                Arm::Rifles => "R",
                Arm::HorseArtillery => "H",
            }),
        };
        let number = || name.chars().take_while(char::is_ascii_digit);
        let caption = mark.map_or_else(|| caption_of(&name), |mark| number().chain(mark.chars()).collect());
        Label { name, caption, formation: Some(group) }
    }

    fn holders(&self, _: MapId) -> Vec<Option<Side>> {
        (0..self.table.ground.objectives.len()).map(|id| self.holder(ObjectiveId::new(id))).collect()
    }

    fn landmarks(&self, _: MapId) -> Vec<Landmark> {
        Landmark::all_on(self.table.survey())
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

impl Group {
    fn is_reinforcement(&self) -> bool {
        self.came_on || !self.is_on_table()
    }
}
