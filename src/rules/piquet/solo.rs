//! The choices of the side that is left to the app.

use super::table::Zone;
use super::turn::Awaited;
use super::{Battle, Phase};
use crate::rules::dice::{Step, Umpire};
use crate::rules::side::Side;

impl Battle {
    /// It dices for zones, forces the enemy to deploy whenever it can, never re-deploys, and likes to go first and to use a road.
    pub(crate) fn choose_for(&mut self, solo: Side, umpire: &mut Umpire) -> Step {
        loop {
            match (&self.phase, self.state.awaited) {
                (Phase::Claiming(side, _), _) if *side == solo => {
                    let (mut zones, rough) = (self.claimable(solo), self.table.zones_with_class_three());
                    zones.retain(|zone| !zone.needs_cover_for(solo) || rough.contains(zone));
                    if zones.is_empty() {
                        self.play_delays(umpire)?
                    } else {
                        self.claim(dice_for(&zones, solo, umpire)?, umpire)?
                    }
                }
                (Phase::Deploying { .. }, _) if !self.playable(solo).is_empty() => {
                    self.play_set_up_card(solo, self.playable(solo)[0], umpire)?
                }
                (Phase::Playing, Some(Awaited::First(side, _))) if side == solo => self.go_first(solo)?,
                (Phase::Playing, Some(Awaited::Arrival(side, _))) if side == solo => {
                    let (zones, mut roads) = (self.arrival_zones(solo), self.table.zones_with_road_at_edge());
                    roads.retain(|zone| zones.contains(zone));
                    self.name_arrival_zone(
                        dice_for(if roads.is_empty() { &zones } else { &roads }, solo, umpire)?,
                        umpire,
                    )?;
                }
                _ => return Ok(()),
            }
        }
    }
}

pub(crate) fn dice_for(zones: &[Zone], side: Side, umpire: &mut Umpire) -> Step<Zone> {
    Ok(zones[umpire.turn_to(side, "solo").pick("zone", zones.iter().map(|zone| zone.name().into()).collect())?])
}
