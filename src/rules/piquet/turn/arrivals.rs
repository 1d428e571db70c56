//! How a delayed group comes on: it passes a test on its Delay card, names a zone, and waits for a march card.

use super::AwaitedChoice;
use crate::rules::counters::bring_on;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refuse, require};
use crate::rules::piquet::army::{Group, OfficerId, Whereabouts};
use crate::rules::piquet::{Card, PiquetGame, Zone};
use crate::rules::side::Side;

impl PiquetGame {
    /// Each Delay card is one group's, so a group tests once between shuffles.
    pub(super) fn test_arrival(&mut self, side: Side, umpire: &mut Umpire) -> CommandResult {
        let is_due = |group: &Group| match group.whereabouts {
            Whereabouts::Delayed { tested } => !tested || self.options.own_cards,
            _ => false,
        };
        let due = self.armies[side].groups_where(is_due);
        if due.is_empty() {
            return Ok(());
        }
        let group = umpire.pick_from("whose card", &due, |group| self.group_name(side, group))?;
        umpire.note_phrase("to see whose card it is");
        if self.test_leadership(side, OfficerId::Of(group), Card::Delay, umpire)? {
            self.state.awaited = Some(AwaitedChoice::Arrival(side, group));
        } else {
            umpire.about_side(side, "").note(&format!("{} is still delayed", self.group_name(side, group)));
        }
        self.armies[side].groups[group].whereabouts = Whereabouts::Delayed { tested: true };
        Ok(())
    }

    pub(crate) fn arrival_zones(&self, side: Side) -> Vec<Zone> {
        self.zones(side).into_iter().filter(|zone| zone.is_on_edge()).collect()
    }

    pub(crate) fn name_arrival_zone(&mut self, zone: Zone, umpire: &mut Umpire) -> CommandResult {
        let Some(AwaitedChoice::Arrival(side, group)) = self.play_mut()?.awaited.take() else {
            return refuse("No group is about to arrive.");
        };
        require(
            self.arrival_zones(side).contains(&zone),
            "A group arrives by one of its side’s own zones, on a table edge.",
        )?;
        let (march_cards, when) = match self.zones_with_road_at_edge().contains(&zone) {
            true => (1, "next march card"),
            false => (2, "second march card, having no road"),
        };
        self.armies[side].groups[group].whereabouts = Whereabouts::Marching { zone, march_cards };
        let name = self.group_name(side, group);
        umpire
            .about_turn(self.battle.turn, Some(side))
            .announce(&format!("{name} will arrive in {zone} on the {when}, and its Delay card leaves the deck"));
        Ok(())
    }

    /// Counts a march card for each of the side's groups that is on its way.
    pub(super) fn march_on(&mut self, side: Side, umpire: &mut Umpire) {
        for group in 0..self.armies[side].groups.len() {
            match &mut self.armies[side].groups[group].whereabouts {
                Whereabouts::Marching { march_cards: cards @ 2.., .. } => *cards -= 1,
                &mut Whereabouts::Marching { zone, .. } => {
                    self.armies[side].groups[group].whereabouts = Whereabouts::Arrived(zone);
                    let units =
                        self.battle.forces[side].ids_where(|it| it.formation == Some(group) && it.state.is_awaited());
                    bring_on(self, &units, None, umpire);
                }
                _ => {}
            }
        }
    }
}
