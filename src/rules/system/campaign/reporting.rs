//! From a finished game to a campaign's record of it.

use super::Campaign;
use super::log::{BattleRecord, Cause, Change, Harm, LogEntry, Patch};
use super::roster::{Member, Post, Roster};
use crate::rules::army::{ArmyList, ArmyUnit, Leader, RosterSlot};
use crate::rules::battle::{Ending, RollCall, Status, Unit};
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::name::{as_typed, with_ending};
use crate::rules::scenario::{KnownLosses, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use itertools::Itertools;

impl Campaign {
    /// A ladder whose first battle was this game, under the game's own options.
    pub(crate) fn after(game: &Game, origin: u32, seed: u32) -> CommandResult<Campaign> {
        let options = game.options();
        let name = with_ending(&as_typed(options.title()), " campaign").into();
        let mut campaign = Campaign { origin: Some(origin), ..Campaign::new(name, seed, options) };
        campaign.record(0, game)?;
        Ok(campaign)
    }

    /// Whether the battle with this number is recorded from this game as it now stands, whatever was corrected since.
    pub(crate) fn has_recorded(&self, number: usize, game: &Game) -> bool {
        self.log.get(number).zip(game.scenario()).is_some_and(|(entry, game)| entry.battle.source == checksum(game))
    }

    /// Takes a finished game as the battle with this number. If that is recorded already, this corrects it.
    pub(crate) fn record(&mut self, number: usize, game: &Game) -> CommandResult {
        let scenario =
            game.scenario().filter(|it| it.is_over()).ok_or_else(|| refusal("That battle is not over yet."))?;
        require(
            number <= self.log.len(),
            "The campaign lacks the result of an earlier battle. Fight on from that first.",
        )?;
        let mut calls = Sides::each(|side| scenario.roll_call(side));
        if number == 0 {
            self.enrol(&mut calls, scenario)?;
        }
        let given = scenario.options().picks().campaign.filter(|it| it.key.campaign == self.seed);
        let winner = scenario.latest_result().and_then(|result| result.winner);
        let is_conceded =
            scenario.battle().outcome.is_some_and(|it| it.ending == Ending::Conceded && it.winner == winner);
        let general = scenario.begun().into_iter().find_map(|battle| battle.general.as_deref());
        let mut battle = BattleRecord {
            place: given.map_or(self.start, |it| it.place).min(self.last_place()),
            rules: game.options().title().into(),
            attacker: given.and_then(|it| it.attacker),
            winner,
            is_conceded_early: winner.is_some_and(|winner| is_conceded && is_little_hurt(&calls[winner.enemy()].units)),
            general: general.map(|general| (general.side, general.temperament)),
            is_uncounted: Sides::each(|side| scenario.known_losses(side) != KnownLosses::All),
            source: checksum(scenario),
            ..BattleRecord::default()
        };
        let rosters = self.rosters_after(number);
        for side in Side::ALL {
            battle.take_units(side, &calls[side], &rosters[side], scenario.options().picks().armies[side].as_ref());
            battle.take_commanders(side, &calls[side], &rosters[side]);
            // The game's army was changed for another, whose losses are no unit's of the roster.
            let is_another_army = !rosters[side].is_unlisted() && calls[side].units.iter().all(|it| it.slot.is_none());
            battle.is_uncounted[side] |= is_another_army;
        }
        if number < self.log.len() {
            return self.correct(number, |recorded| *recorded = battle);
        }
        self.add(battle);
        Ok(())
    }

    pub(super) fn add(&mut self, battle: BattleRecord) {
        self.log.push(LogEntry { battle, stand_ins: self.stand_ins, ..LogEntry::default() });
    }

    /// Makes the first battle's armies the campaign's own, and gives each of their units its slot.
    pub(super) fn enrol(&mut self, calls: &mut Sides<RollCall>, game: &dyn Scenario) -> CommandResult {
        for side in Side::ALL {
            let call = &mut calls[side];
            let attached = std::mem::take(&mut call.attached);
            // A counter with no strength stands for a whole formation whose units are not listed.
            call.retain(&|unit| unit.strength > 0 && !attached.contains(&unit.id));
            (0..).zip(&mut call.units).for_each(|(slot, unit)| unit.slot = Some(RosterSlot(slot)));
            let mut army = if call.units.is_empty() { ArmyList::default() } else { call.army.clone() };
            let own_list = game.options().picks().armies[side].iter().flat_map(ArmyList::units).collect_vec();
            for unit in army.formations.iter_mut().flat_map(|formation| &mut formation.units) {
                own_list
                    .iter()
                    .filter(|own| own.name == unit.name)
                    .take(1)
                    .for_each(|own| unit.detail.clone_from(&own.detail));
            }
            let arms = |army: &ArmyList| army.units().map(|unit| unit.arm).collect_vec();
            if arms(&army) != arms(&self.first_armies[side]) {
                require(
                    self.log.len() <= 1,
                    "This game no longer has the armies that the campaign has fought on with.",
                )?;
                self.log.clear();
            }
            if self.log.len() <= 1 {
                self.first_armies[side] = army;
            }
        }
        Ok(())
    }
}

impl BattleRecord {
    /// `fielded` is the list that the game was given. Units with no slot were lent for the battle, and are passed over.
    fn take_units(&mut self, side: Side, call: &RollCall, roster: &Roster, fielded: Option<&ArmyList>) {
        for (listed, unit) in call.army.units().zip(&call.units) {
            let Some(member) = unit.slot.and_then(|slot| roster.holder(slot)) else { continue };
            let harm = harm_of(unit);
            if !unit.state.is_awaited() || harm.is_some() {
                self.fought[side].push(member.slot);
            }
            let given = fielded.into_iter().flat_map(ArmyList::units).find(|it| it.slot == Some(member.slot));
            // A system puts a number before a name that two units have, which is no new name.
            let is_renamed = given.is_some_and(|given| !unit.name.is_empty() && !unit.name.ends_with(&*given.name));
            let name = is_renamed.then(|| unit.name.clone());
            let title = name.clone().unwrap_or_else(|| with_ending(&roster.title(member), "").into());
            self.set_harm(side, member.slot, title, harm);
            self.learn(side, member, listed, Patch { name, ..Patch::default() });
        }
    }

    fn take_commanders(&mut self, side: Side, call: &RollCall, roster: &Roster) {
        let mut units = call.units.iter();
        let mut leaders: Vec<(Option<usize>, Option<&Member>, &Leader)> =
            vec![(None, roster.commander_of(None), &call.army.commander)];
        for (index, formation) in call.army.formations.iter().enumerate() {
            let posts =
                units.by_ref().take(formation.units.len()).filter_map(|unit| Some(roster.holder(unit.slot?)?.post));
            // A formation is known by its units. A division's heading may have none, and is then known by its name.
            let own = match posts.last() {
                Some(Post::Unit(own)) => Some(own),
                _ => roster.first_army.formations.iter().position(|own| own.name == formation.name),
            };
            leaders.push((Some(index), own.and_then(|own| roster.commander_of(Some(own))), &formation.commander));
        }
        for (formation, member, leader) in leaders {
            let Some(member) = member else { continue };
            let fallen = call.fallen.iter().find(|officer| officer.formation == formation);
            if let Some(harm) = fallen.map(|officer| if officer.is_killed { Harm::Killed } else { Harm::Lost }) {
                self.set_harm(side, member.slot, with_ending(&roster.title(member), "").into(), Some(harm));
            }
            let temperament = leader.temperament.filter(|_| member.temperament.is_none());
            let listed = ArmyUnit { traits: leader.traits.clone(), ..ArmyUnit::default() };
            self.learn(side, member, &listed, Patch { temperament, ..Patch::default() });
        }
    }

    /// Notes any strength or trait that the game gave a member and that the roster lacks, along with `patch`.
    fn learn(&mut self, side: Side, member: &Member, listed: &ArmyUnit, patch: Patch) {
        let mut traits = member.listed.traits.clone();
        traits.fill_from(&listed.traits);
        let patch = Patch {
            points: listed.all_points().filter(|_| member.strength().is_none()),
            traits: Some(traits).filter(|traits| *traits != member.listed.traits),
            ..patch
        };
        if patch != Patch::default() {
            self.learned.push(Change { side, slot: member.slot, cause: Cause::Learned, die: None, patch });
        }
    }
}

/// A unit that is still routing at the end counts as lost.
fn harm_of(unit: &Unit) -> Option<Harm> {
    match unit.strength_left() {
        0 => Some(Harm::Lost),
        _ if unit.state.breakage() == Some(Status::Routing) => Some(Harm::Lost),
        left => (left < unit.strength).then(|| Harm::Worn(unit.strength - left)),
    }
}

/// Whether an army has lost less than a third of its strength.
fn is_little_hurt(units: &[Unit]) -> bool {
    let total = |of: fn(&Unit) -> u8| units.iter().map(|unit| u32::from(of(unit))).sum::<u32>();
    3 * total(Unit::strength_left) > 2 * total(|unit| unit.strength) || total(|unit| unit.strength) == 0
}

/// Changes if the game's results or losses do.
fn checksum(game: &dyn Scenario) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for battle in game.battles() {
        hasher.update(&[battle.winner().map_or(0, |side| 1 + side as u8)]);
        hasher.update(&battle.turn.to_le_bytes());
        battle.units().for_each(|unit| hasher.update(&[unit.strength, unit.strength_left()]));
    }
    hasher.finalize()
}
