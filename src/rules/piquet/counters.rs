//! Where a game's counters start, and what their places suggest for a shot.

use super::army::Whereabouts;
use super::combat::{Calculator, CombatTest, Combatant, Modifier, RIFLE_RANGE, Role, TestKind};
use super::table::{TABLE, Zone};
use super::{Options, PiquetGame};
use crate::rules::army::TroopType;
use crate::rules::battle::UnitId;
use crate::rules::counters::{End, Scene, Start};
use crate::rules::geometry::{Edge, Facing, Point};
use crate::rules::side::Side;
use crate::rules::terrain::Feature;

/// How far behind a wall a unit still lines it, in inches.
const LINING: usize = 2;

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
    pub(super) fn start_of_group(&self, side: Side, index: usize) -> Option<Start> {
        let groups = &self.armies[side].groups;
        let baseline = Edge::baseline(side);
        match groups.get(index)?.whereabouts {
            deployed @ Whereabouts::Deployed(zone) => {
                let area = zone.area();
                let ahead = groups.iter().take(index).filter(|other| other.whereabouts == deployed).count();
                let anchor =
                    area.on_edge(baseline, 0.5) + baseline.inward() * area.size() * [0.85, 0.55, 0.2][ahead % 3];
                Some(Start { area, anchor, facing: Facing::toward_the_enemy(side) })
            }
            Whereabouts::Marching { zone, .. } | Whereabouts::Arrived(zone) => Some(self.entry_by(zone, baseline)),
            Whereabouts::Undeployed | Whereabouts::Delayed { .. } => None,
        }
    }

    /// A group comes on by the zone's road. With no road it takes its own baseline, if the zone lies on that.
    fn entry_by(&self, zone: Zone, baseline: Edge) -> Start {
        let area = zone.area();
        let lies_on = |&edge: &Edge| TABLE.edge_at(area.on_edge(edge, 0.5)) == Some(edge);
        let edge =
            [baseline, Edge::West, Edge::East, Edge::North, Edge::South].into_iter().find(lies_on).unwrap_or(baseline);
        let roads = self.battle.ground().ways.iter().filter(|way| !way.is_water());
        let anchor =
            roads.flat_map(|way| way.course.exits(TABLE)).map(|exit| exit.point()).find(|&exit| area.contains(exit));
        let facing = Facing::inward_from(anchor.and_then(|anchor| TABLE.edge_at(anchor)).unwrap_or(edge));
        Start { area, anchor: anchor.unwrap_or(area.on_edge(edge, 0.5)), facing }
    }

    /// `None` unless the test is a shot between two units whose counters the players have placed.
    pub(crate) fn suggestion(&self, test: &CombatTest) -> Option<Suggestion> {
        let (firer, target) = test.own.unit.zip(test.enemy.unit)?;
        let is_placed = |id| self.battle.unit(id).and_then(|unit| unit.stand).is_some_and(|stand| stand.is_moved);
        (test.kind == TestKind::Fire && is_placed(firer) && is_placed(target)).then(|| self.suggest(firer, target))?
    }

    /// The range and the cover between any two enemies on the table, if the first has anything to fire.
    pub(crate) fn suggest(&self, firer: UnitId, target: UnitId) -> Option<Suggestion> {
        let arm = self
            .combatant(firer)
            .map(|unit| unit.arm)
            .filter(|arm| !arm.is_cavalry() && firer.side() != target.side())?;
        let scene = Scene::of(self, &self.battle);
        let measured = scene.measure(End::Counter(firer), End::Counter(target), &[])?;
        let range = range_for(arm, measured.inches, &self.options);
        let cover = self.cover_at(scene.stand(target)?.place(), measured.line);
        let band = if range == Modifier::OutOfRange { "out of range".into() } else { range.describe(&self.options) };
        Some(Suggestion { answers: [range, cover], words: format!("{band}, {cover}") })
    }

    /// The sheet for that shot, filled in. With beads only, a counter gives its unit's arm and nothing else.
    pub(crate) fn shot_between(&self, firer: UnitId, target: UnitId) -> Option<Calculator> {
        let mut calculator = Calculator::new(TestKind::Fire, firer.side(), Some(self));
        for (role, id) in [(Role::Own, firer), (Role::Enemy, target)] {
            if let Some(unit) = self.combatant(id) {
                calculator.picking = Some(role);
                calculator.pick(if self.uses_roster(id.side()) { unit } else { Combatant::of(unit.arm) }, self);
            }
        }
        calculator.picking = None;
        self.suggest(firer, target)?.apply_to(&mut calculator.test);
        Some(calculator)
    }

    /// The best that the ground under a target gives, or a wall just in front of it.
    pub(super) fn cover_at(&self, place: Point, [from, to]: [Point; 2]) -> Modifier {
        let toward = (from - place).normalize_or_zero();
        let front = || (0..=LINING * 2).map(|half| to + toward * half as f32 / 2.0).chain([place, place.midpoint(to)]);
        let covers = self.battle.ground().pieces.iter().filter_map(|piece| match piece.feature {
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
pub(super) fn range_for(arm: TroopType, inches: f32, options: &Options) -> Modifier {
    let distance = options.table_distance(inches);
    let limit = |inches| options.table_distance(inches);
    match arm.is_artillery() {
        true if distance < limit(12.0) => Modifier::Canister,
        true if distance < limit(24.0) => Modifier::Under24,
        true if distance < limit(36.0) => Modifier::Under36,
        true if distance <= limit(48.0) => Modifier::Within48,
        false if distance < limit(4.0) => Modifier::Under4,
        false if distance < limit(8.0) => Modifier::Under8,
        false if distance <= limit(if arm == TroopType::Rifles { RIFLE_RANGE.into() } else { 12.0 }) => {
            Modifier::Within12
        }
        _ => Modifier::OutOfRange,
    }
}
