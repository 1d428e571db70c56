//! The zones that the general claims, deploys in and arrives by.

use crate::rules::general::{Plan, PlanKind};
use crate::rules::piquet::{PiquetGame, TABLE, Zone};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

/// How much further from its lane a group will deploy, in inches, to keep out of a zone that has one already.
const CROWDING: f32 = 22.0;

impl PiquetGame {
    fn plan(&self) -> Plan {
        self.battle().general.as_ref().map(|general| general.plan()).unwrap_or_default()
    }

    /// How badly a zone suits troops that stand this share of the way through the army, from the plan's wing.
    fn unsuitability(&self, side: Side, zone: Zone, share: f32) -> f32 {
        let plan = self.plan();
        let depth = if plan.kind.is_offensive() || plan.kind == PlanKind::Delay { 0.45 } else { 0.3 };
        let wanted = TABLE.at(plan.lane_at(share), if side == Side::North { depth } else { 1.0 - depth });
        zone.area().centre().distance(wanted)
    }

    /// `None` if there is none that he can claim without the players' word on its terrain.
    pub(super) fn zone_to_claim(&self, solo: Side) -> Option<Zone> {
        let rough = self.zones_with_class_three();
        let zones = self.claimable(solo).into_iter().filter(|zone| !zone.needs_cover_for(solo) || rough.contains(zone));
        zones.min_by_key(|&zone| self.unsuitability(solo, zone, 0.3) as u32)
    }

    /// The groups with most cavalry take the plan's wing.
    pub(crate) fn zone_to_deploy_in(&self, solo: Side, group: usize) -> Option<Zone> {
        let groups = &self.armies[solo].groups;
        let horse = |index: usize| self.battle.forces[solo].units_in(index).filter(|it| it.arm.is_cavalry()).count();
        let place = (0..groups.len()).filter(|&other| (horse(other), group) > (horse(group), other)).count();
        let share = (place as f32 + 0.5) / groups.len() as f32;
        let crowd = |zone: Zone| groups.iter().filter(|group| group.zone() == Some(zone)).count() as f32;
        self.zones(solo)
            .into_iter()
            .min_by_key(|&zone| (self.unsuitability(solo, zone, share) + CROWDING * crowd(zone)) as u32)
    }

    /// A road brings a group on sooner.
    pub(super) fn zone_to_arrive_by(&self, solo: Side) -> Zone {
        let roads = self.zones_with_road_at_edge();
        let zones = self.arrival_zones(solo).into_iter();
        let best = zones.min_by_key(|&zone| (!roads.contains(&zone), self.unsuitability(solo, zone, 0.3) as u32));
        best.unwrap_or(Zone::home(solo)[0])
    }
}
