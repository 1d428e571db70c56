//! A race: the sides take turns to move along the track by a D3, until one stops at a battlefield that is still unfought.

use super::Campaign;
use super::aftermath::{Aftermath, made_whole, succeeded, with_standing};
use super::log::{Cause, LogEntry, March, Purpose};
use super::places::{Ending, Outlook, PlaceKind, Shape};
use super::roster::{Member, Standing};
use crate::rules::dice::Roll;
use crate::rules::error::CommandResult;
use crate::rules::side::Side;

impl Campaign {
    /// The index of the place that a side has got to.
    pub(crate) fn position(&self, side: Side) -> usize {
        self.marches(self.log.len()).rfind(|march| march.side == side).map_or(0, |march| march.to)
    }

    /// The marches that followed the first so many battles.
    fn marches(&self, battles: usize) -> impl DoubleEndedIterator<Item = &March> {
        self.log[..battles].iter().flat_map(|entry| &entry.marches)
    }

    /// The winner of the last battle attacks, and after a draw the side that has just marched up. A final battle that
    /// is drawn goes to the side that got there first.
    pub(super) fn outlook_in_race(&self, last: &LogEntry) -> Outlook {
        let marcher = self.marches(self.log.len()).next_back().map(|march| march.side);
        let side = last.battle.winner.or(marcher);
        match last.marches.last() {
            Some(march) => Outlook::Battle { place: march.to, attacker: side },
            None => Outlook::Over { winner: side, ending: Ending::FinalBattle },
        }
    }
}

impl Aftermath<'_, '_> {
    /// Marches that led to a battle which has been fought stay as they were. Only the latest are worked out again.
    pub(super) fn march_on(&mut self) -> CommandResult {
        let campaign = self.campaign;
        if campaign.shape != Shape::Race {
            return Ok(());
        }
        if self.number + 1 < campaign.log.len() {
            return self.entry.marches.clone().into_iter().try_for_each(|march| self.arrive(march));
        }
        self.entry.marches.clear();
        let is_fought = |place: usize| campaign.log.iter().any(|entry| entry.battle.place == place);
        if is_fought(campaign.last_place()) {
            return Ok(());
        }
        let last_to_move = campaign.marches(self.number).next_back().map(|march| march.side);
        let mut side = self.battle().winner.or(last_to_move.map(Side::enemy)).unwrap_or(Side::South);
        loop {
            let march = self.next_march(side)?;
            self.entry.marches.push(march);
            self.arrive(march)?;
            if march.die.is_some() && campaign.kind_at(march.to) == PlaceKind::Battle && !is_fought(march.to) {
                return Ok(());
            }
            side = side.enemy();
        }
    }

    /// The winner of a battle goes one place further on his first move after it.
    fn next_march(&mut self, side: Side) -> CommandResult<March> {
        let campaign = self.campaign;
        let last = campaign.marches(self.number).chain(&self.entry.marches).rfind(|march| march.side == side).copied();
        let from = last.map_or(0, |march| march.to);
        if last.is_some_and(|march| march.die.is_some()) && campaign.kind_at(from) == PlaceKind::Delay {
            return Ok(March { side, die: None, to: from });
        }
        let moves = self.entry.marches.iter().filter(|march| march.side == side && march.die.is_some()).count();
        let bonus = usize::from(moves == 0 && self.battle().winner == Some(side));
        let die = self.roll(side, Purpose::March, moves, "", Roll::d3("roll to march"))?;
        Ok(March { side, die: Some(die), to: (from + usize::from(die) + bonus).min(campaign.last_place()) })
    }

    /// The first army to reach the last place rests there before the final battle.
    fn arrive(&mut self, March { side, die, to }: March) -> CommandResult {
        let is_fit = |unit: &Member| unit.is_with_the_army() && !unit.is_a_commander();
        let cause = Cause::Place(to);
        let is_first_home = to == self.campaign.last_place();
        match self.campaign.kind_at(to) {
            _ if die.is_none() => {}
            kind if kind == PlaceKind::Rest || is_first_home => {
                let is_helped = |unit: &Member| match unit.standing {
                    Standing::WithArmy => unit.missing > 0,
                    Standing::InDepot => is_first_home,
                    Standing::Gone => false,
                };
                self.holders(side, is_helped)
                    .iter()
                    .for_each(|unit| self.change(side, unit.slot, cause, None, made_whole()));
            }
            PlaceKind::Recruits => {
                let absent = self.holders(side, |unit| !unit.is_with_the_army());
                if let Some(unit) = self.draw(side, Purpose::Event, to, "the unit that gets the recruits", &absent)? {
                    let patch = if unit.standing == Standing::Gone { succeeded() } else { made_whole() };
                    self.change(side, unit.slot, cause, None, patch);
                }
            }
            PlaceKind::Drill => {
                let able = self.holders(side, |unit| is_fit(unit) && self.promotion(side, unit).is_some());
                if let Some(unit) = self.draw(side, Purpose::Event, to, "the unit that is drilled", &able)? {
                    self.change(side, unit.slot, cause, None, self.promotion(side, &unit).unwrap_or_default());
                }
            }
            PlaceKind::Sickness => {
                // An army's last unit is spared.
                let fit = Some(self.holders(side, is_fit)).filter(|fit| fit.len() > 1).unwrap_or_default();
                if let Some(unit) = self.draw(side, Purpose::Event, to, "the unit that falls sick", &fit)? {
                    self.change(side, unit.slot, cause, None, with_standing(Standing::InDepot));
                }
            }
            PlaceKind::Battle | PlaceKind::Rest | PlaceKind::Delay => {}
        }
        Ok(())
    }
}
