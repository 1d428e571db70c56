//! Campaigns: battles of any system, fought one after another by the same two armies.
//!
//! A campaign stores the armies as they first took the field, and a log with an entry for each battle. An entry has
//! what the battle's game reported, the dice that were rolled afterwards, and the changes that those dice made. The
//! rosters are found by adding up the log, which runs no rule. Only a correction works the changes out again.

mod aftermath;
mod fielding;
mod log;
mod places;
mod race;
mod reporting;
mod roster;
mod stand_ins;
#[cfg(test)]
mod tests;

pub(crate) use log::{BattleRecord, Cause, Change, Harm, LogEntry, March, Patch, Succession};
pub(crate) use places::{Ending, MAX_PLACES, Outlook, Place, PlaceKind, Shape};
pub(crate) use roster::{Deed, Member, Post, Roster, Standing};
pub(crate) use stand_ins::{StandIn, StandIns};

use super::Options;
use crate::rules::army::{ArmyList, RosterSlot};
use crate::rules::collection::Collection;
use crate::rules::error::{CheckResult, CommandResult, ensure, refusal};
use crate::rules::name::{Name, check_name};
use crate::rules::options::BattleKey;
use crate::rules::saving::{BelongingId, is_default};
use crate::rules::side::{Colour, Side, Sides};
use serde::{Deserialize, Serialize};

pub(crate) const MAX_BATTLES: u8 = 99;
const USUAL_BATTLES: u8 = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Campaign {
    pub(crate) id: BelongingId,
    pub(crate) name: Name,
    /// A random number by which its games know it. Its map's scenery comes from this too.
    pub(crate) seed: u32,
    pub(crate) shape: Shape,
    /// A ladder's run from the south side's capital to the north side's.
    pub(crate) places: Vec<Place>,
    /// The index of a ladder's first battlefield.
    pub(crate) start: usize,
    /// A ladder ends after so many battles, if no capital has fallen.
    pub(crate) most_battles: u8,
    /// The sides, the solo general and the first battle's armies, and the rules for any place that has none of its own.
    pub(crate) options: Box<Options>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stand_ins: StandIns,
    /// If it was begun from a game that was rolled for no campaign: the checksum by which that game is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) origin: Option<u32>,
    /// The armies as they first took the field. A side whose units are not listed has an empty one.
    #[serde(default, skip_serializing_if = "is_default")]
    first_armies: Sides<ArmyList>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) log: Vec<LogEntry>,
}

impl Campaign {
    /// A ladder of five invented places, under these options.
    pub(crate) fn new(name: Name, seed: u32, options: Options) -> Campaign {
        let mut campaign = Campaign {
            id: BelongingId::default(),
            name,
            seed,
            shape: Shape::Ladder,
            places: places::invented(Shape::Ladder, seed),
            start: 2,
            most_battles: USUAL_BATTLES,
            options: options.clone().into(),
            stand_ins: StandIns::default(),
            origin: None,
            first_armies: Sides::default(),
            log: Vec::new(),
        };
        campaign.set_options(None, options);
        campaign
    }

    /// A copy of the campaign with no battle fought.
    pub(crate) fn afresh(&self, seed: u32) -> Campaign {
        Campaign { seed, origin: None, first_armies: Sides::default(), log: Vec::new(), ..self.clone() }
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.log.is_empty()
    }

    pub(crate) fn next_key(&self) -> BattleKey {
        BattleKey { campaign: self.seed, number: self.log.len() }
    }

    /// The names are stored with the options, so that listing a maker's campaign does not parse the maker.
    pub(crate) fn names(&self) -> Sides<&str> {
        let names = &self.options.shared().sides_and_table().names;
        Sides::each(|side| &*names[side])
    }

    pub(crate) fn colours(&self) -> Sides<Colour> {
        let chosen = self.options.shared().sides_and_table().colours;
        Sides::each(|side| chosen[side].unwrap_or(self.options.system().colours()[side]))
    }

    /// The options of the place with this index, or with `None` the campaign's own.
    pub(crate) fn options_at(&self, place: Option<usize>) -> &Options {
        place.and_then(|index| self.places.get(index)?.options.as_deref()).unwrap_or(&self.options)
    }

    /// Only a place has a kept table, and only the campaign has sides and armies.
    pub(crate) fn set_options(&mut self, place: Option<usize>, mut options: Options) {
        let names = options.side_names().map(Name::from);
        let shared = options.shared_mut();
        shared.leave_series();
        *shared.collection_mut() = Collection::default();
        shared.picks_mut().campaign = None;
        match place {
            Some(index) => {
                *shared.sides_and_table_mut() = Default::default();
                shared.picks_mut().armies = Sides::default();
                self.places.get_mut(index).into_iter().for_each(|place| place.options = Some(options.clone().into()));
            }
            None => {
                shared.sides_and_table_mut().names = names;
                shared.picks_mut().tables.clear();
                *self.options = options;
            }
        }
    }

    /// Changes a place's system or maker, or with no options leaves that to the campaign. With no place, it changes
    /// the campaign's own. The sides and the armies stay, but for names that were only the old usual ones.
    pub(crate) fn set_ruleset(&mut self, place: Option<usize>, options: Option<Options>) {
        place.and_then(|index| self.places.get_mut(index)).into_iter().for_each(|place| place.options = None);
        let Some(mut options) = options else { return };
        options.shared_mut().picks_mut().tables.clear();
        let mut sides = self.options.shared().sides_and_table().clone();
        if !self.has_begun() && self.names() == self.options.usual().side_names() {
            sides.names = Sides::default();
        }
        sides.rates = sides.rates.filter(|_| options.shared().has_squares() == self.options.shared().has_squares());
        *options.shared_mut().sides_and_table_mut() = sides;
        options.shared_mut().picks_mut().armies.clone_from(&self.options.shared().picks().armies);
        self.set_options(place, options);
    }

    /// The armies as they now stand.
    pub(crate) fn rosters(&self) -> Sides<Roster> {
        self.rosters_after(self.log.len())
    }

    /// The armies as they stood once so many battles, and all that followed from them, were over.
    pub(crate) fn rosters_after(&self, battles: usize) -> Sides<Roster> {
        let mut rosters = Sides::each(|side| Roster::of(&self.first_armies[side]));
        for (number, entry) in self.log.iter().enumerate().take(battles) {
            entry.apply_to(number, &mut rosters);
        }
        rosters
    }

    /// Corrects what is recorded of a battle. [`settle`](Self::settle) then works out all that follows from it again.
    pub(crate) fn correct(&mut self, number: usize, correct: impl FnOnce(&mut BattleRecord)) -> CommandResult {
        let entry = self.log.get_mut(number).ok_or_else(|| refusal("There is no such battle."))?;
        correct(&mut entry.battle);
        self.log[number..].iter_mut().for_each(|entry| entry.is_settled = false);
        Ok(())
    }

    /// Changes a unit or a commander by hand, after the latest battle.
    pub(crate) fn amend(&mut self, side: Side, slot: RosterSlot, patch: Patch) -> CommandResult {
        let by_hand = &mut self.log.last_mut().ok_or_else(|| refusal("No battle has been fought yet."))?.by_hand;
        let earlier = by_hand.iter_mut().rfind(|change| (change.side, change.slot) == (side, slot));
        match earlier.filter(|_| patch.succession.is_none()) {
            Some(earlier) => earlier.patch = patch.over(earlier.patch.clone()),
            None => by_hand.push(Change { side, slot, cause: Cause::Hand, die: None, patch }),
        }
        Ok(())
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)?;
        ensure((3..=MAX_PLACES).contains(&self.places.len()), "a campaign must have 3 to 40 places")?;
        ensure(self.start < self.places.len(), "the first battle is at no place")?;
        ensure((1..=MAX_BATTLES).contains(&self.most_battles), "a campaign may last 1 to 99 battles")?;
        ensure(self.log.len() <= usize::from(MAX_BATTLES), "a campaign may last 1 to 99 battles")?;
        self.options.shared().check()?;
        self.stand_ins.check()?;
        for place in &self.places {
            check_name(&place.name)?;
            place.options.iter().try_for_each(|options| options.shared().check())?;
        }
        Side::ALL.into_iter().try_for_each(|side| self.first_armies[side].check())?;
        self.log.iter().try_for_each(|entry| entry.check(self.places.len()))
    }

    /// Every set of options in it: its own, and then those of its places.
    pub(crate) fn all_options_mut(&mut self) -> impl Iterator<Item = &mut Options> {
        std::iter::once(&mut *self.options)
            .chain(self.places.iter_mut().filter_map(|place| place.options.as_deref_mut()))
    }
}
