//! The choices of the side that is left to the app.

use super::table::Zone;
use super::turn::AwaitedChoice;
use super::{Phase, PiquetGame};
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::side::Side;

impl PiquetGame {
    /// The app's side dices for zones, forces the enemy to deploy whenever it can, and never re-deploys. It likes to go
    /// first and to use a road.
    pub(crate) fn make_solo_choices(&mut self, solo: Side, umpire: &mut Umpire) -> CommandResult {
        loop {
            match (&self.phase, self.awaited_choice()) {
                (Phase::Claiming { side, .. }, _) if *side == solo => {
                    let rough = self.zones_with_class_three();
                    let mut zones = self.claimable(solo);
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
                (Phase::Playing, Some(AwaitedChoice::First { winner: side, .. })) if side == solo => {
                    self.go_first(solo)?
                }
                (Phase::Playing, Some(AwaitedChoice::Arrival(side, _))) if side == solo => {
                    let zones = self.arrival_zones(solo);
                    let mut roads = self.zones_with_road_at_edge();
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

pub(crate) fn dice_for(zones: &[Zone], side: Side, umpire: &mut Umpire) -> CommandResult<Zone> {
    umpire.about_side(side, "solo").pick_from("zone", zones, |zone| zone.name().into())
}
