//! What a campaign stores of each battle, and of all that came of it.

use super::StandIn;
use super::roster::{Roster, Standing};
use super::stand_ins::StandIns;
use crate::rules::army::{Grade, RosterSlot, Temperament, Traits};
use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, check_name};
use crate::rules::saving::is_default;
use crate::rules::side::{Side, Sides};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LogEntry {
    pub(crate) battle: BattleRecord,
    /// The rules that were in force, which a correction goes by too.
    pub(super) stand_ins: StandIns,
    /// Every die that has been rolled for it. A correction reads them again, so it cannot be used to fish for better.
    pub(super) dice: Vec<KeptDie>,
    /// In a race: the moves that led on to the next battle.
    pub(crate) marches: Vec<March>,
    pub(super) changes: Vec<Change>,
    /// The player's own changes, which come after those of the dice.
    pub(super) by_hand: Vec<Change>,
    /// The marches and the changes follow from the battle as it is now recorded.
    pub(super) is_settled: bool,
}

/// A battle as its game reported it, with any corrections. It needs nothing more of the game.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BattleRecord {
    /// The index of the place.
    pub(crate) place: usize,
    /// The name of the system or the maker.
    pub(crate) rules: Name,
    pub(crate) attacker: Option<Side>,
    pub(crate) winner: Option<Side>,
    /// The loser gave up before he had lost a third of his strength.
    pub(crate) is_conceded_early: bool,
    /// The solo general's side and temperament.
    pub(super) general: Option<(Side, Temperament)>,
    /// The units that came on to the table.
    pub(crate) fought: Sides<Vec<RosterSlot>>,
    pub(crate) casualties: Sides<Vec<Casualty>>,
    /// The players kept track of some of a side's losses on the table, so the game could not report them.
    pub(crate) is_uncounted: Sides<bool>,
    /// What the game rolled, or a player typed, that the roster did not yet have.
    pub(super) learned: Vec<Change>,
    /// A checksum of the game's result and losses, by which a later change to the game is noticed.
    pub(super) source: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Casualty {
    pub(crate) slot: RosterSlot,
    /// Who had the slot at the time. A correction of an earlier battle may since have given it to another.
    pub(crate) name: Name,
    pub(crate) harm: Harm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Harm {
    /// A unit lost so many points of strength, and fought on.
    Worn(u8),
    /// A unit was destroyed or routed, or a commander was hit.
    Lost,
    /// A commander was killed outright.
    Killed,
}

/// One side's move along a race's track.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct March {
    pub(crate) side: Side,
    /// `None` if the side lost this move.
    pub(crate) die: Option<u8>,
    /// The index of the place where it stopped.
    pub(crate) to: usize,
}

/// What a die was rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Purpose {
    Lost,
    Worn,
    StandingOut,
    Promotion,
    Replacement,
    Dismissal,
    March,
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(super) struct KeptDie {
    pub(super) side: Side,
    pub(super) purpose: Purpose,
    /// Tells apart a side's dice for one purpose: usually it is a unit's slot.
    pub(super) number: u16,
    /// For a draw among units, this is the slot that was drawn.
    pub(super) face: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Change {
    pub(crate) side: Side,
    pub(crate) slot: RosterSlot,
    pub(crate) cause: Cause,
    /// The natural die that decided it.
    pub(crate) die: Option<u8>,
    pub(crate) patch: Patch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Learned,
    /// The roll for a unit that was lost, or for a commander who was hit.
    Lost,
    /// The roll for a unit that is under strength.
    Worn,
    /// The unit has missed a battle, and comes back.
    Depot,
    StandingOut,
    Replacement,
    /// The roll for a beaten commander.
    Defeat,
    /// An army reached the place with this index in a race.
    Place(usize),
    Hand,
}

/// What changes of a unit or a commander. Whatever is `None` stays as it is.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Patch {
    /// This is done first, and the rest is then of whoever has the slot.
    pub(crate) succession: Option<Succession>,
    pub(crate) standing: Option<Standing>,
    /// Its strength when whole.
    pub(crate) points: Option<u8>,
    /// How far it is under that strength.
    pub(crate) missing: Option<u8>,
    pub(crate) grade: Option<Grade>,
    pub(crate) name: Option<Name>,
    /// Whether it has the honour of this battle.
    pub(crate) honour: Option<bool>,
    pub(crate) traits: Option<Traits>,
    pub(crate) temperament: Option<Temperament>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Succession {
    /// A new unit or commander takes the slot.
    Made,
    /// One that took the slot after this battle gives it back.
    Undone,
}

impl Patch {
    /// One patch that does what `earlier` and then this one would.
    pub(super) fn over(self, earlier: Patch) -> Patch {
        Patch {
            succession: self.succession.or(earlier.succession),
            standing: self.standing.or(earlier.standing),
            points: self.points.or(earlier.points),
            missing: self.missing.or(earlier.missing),
            grade: self.grade.or(earlier.grade),
            name: self.name.or(earlier.name),
            honour: self.honour.or(earlier.honour),
            traits: self.traits.or(earlier.traits),
            temperament: self.temperament.or(earlier.temperament),
        }
    }

    fn check(&self) -> CheckResult {
        ensure(self.points != Some(0), "a unit's strength is out of range")?;
        self.name.iter().try_for_each(|name| check_name(name))?;
        self.traits.iter().try_for_each(Traits::check)
    }
}

impl BattleRecord {
    pub(crate) fn harm(&self, side: Side, slot: RosterSlot) -> Option<Harm> {
        self.casualties[side].iter().find(|casualty| casualty.slot == slot).map(|casualty| casualty.harm)
    }

    pub(crate) fn set_harm(&mut self, side: Side, slot: RosterSlot, name: Name, harm: Option<Harm>) {
        self.casualties[side].retain(|casualty| casualty.slot != slot);
        self.casualties[side].extend(harm.map(|harm| Casualty { slot, name, harm }));
    }

    pub(crate) fn set_winner(&mut self, winner: Option<Side>) {
        self.is_conceded_early &= winner == self.winner;
        self.winner = winner;
    }

    pub(crate) fn loser(&self) -> Option<Side> {
        self.winner.map(Side::enemy)
    }

    /// Writes the battle with this number into the rosters.
    pub(super) fn apply_to(&self, number: usize, rosters: &mut Sides<Roster>) {
        self.learned.iter().for_each(|change| rosters[change.side].apply(number, change));
        for side in Side::ALL {
            self.fought[side].iter().for_each(|&slot| rosters[side].note_fighting(number, slot));
            self.casualties[side].iter().for_each(|it| rosters[side].take_harm(number, it.slot, it.harm));
        }
    }
}

impl LogEntry {
    /// What a side adds to its rolls for lost and worn units.
    pub(crate) fn recovery_bonus(&self, side: Side) -> u8 {
        let has_withdrawn = self.battle.is_conceded_early && self.battle.loser() == Some(side);
        if has_withdrawn { self.stand_ins[StandIn::Concession] } else { 0 }
    }

    pub(super) fn apply_to(&self, number: usize, rosters: &mut Sides<Roster>) {
        self.battle.apply_to(number, rosters);
        self.changes.iter().chain(&self.by_hand).for_each(|change| rosters[change.side].apply(number, change));
    }

    pub(super) fn check(&self, places: usize) -> CheckResult {
        let mut named = self.marches.iter().map(|march| march.to).chain([self.battle.place]);
        ensure(named.all(|place| place < places), "a battle or a march is at no place")?;
        let is_a_die = |it: &KeptDie| match it.purpose {
            Purpose::StandingOut | Purpose::Event => true,
            _ => (1..=6).contains(&it.face),
        };
        ensure(self.dice.iter().all(is_a_die), "a D6 has no such face")?;
        self.stand_ins.check()?;
        let casualties = self.battle.casualties.south.iter().chain(&self.battle.casualties.north);
        casualties.map(|it| &it.name).chain([&self.battle.rules]).try_for_each(|name| check_name(name))?;
        let mut changes = self.battle.learned.iter().chain(&self.changes).chain(&self.by_hand);
        changes.try_for_each(|change| change.patch.check())
    }
}
