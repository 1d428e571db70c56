//! A test from the sheet inside a game: what it costs, and what it does to the rosters and the banks.

use super::combat_test::{CombatTest, Combatant, TestKind};
use super::modifiers::Modifier;
use super::result::TestResult;
use super::verdict::Verdict;
use crate::rules::army::TroopType;
use crate::rules::battle::UnitId;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::journal::Cause;
use crate::rules::piquet::army::{Condition, Fate, Health, OfficerId, sheet_arm};
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::options::Options;
use crate::rules::piquet::{Event, PiquetGame, Role, Tested};
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

impl CombatTest {
    /// Rolls the test, unless the sheet forbids it.
    pub(crate) fn resolve(&self, options: &Options, umpire: &mut Umpire) -> CommandResult<TestResult> {
        self.forbidden().map_or(Ok(()), Err)?;
        Ok(self.result(self.roll(options, umpire)?))
    }

    /// Simultaneous with the shot that it answers, and so made by the unit as it was before that shot.
    pub(super) fn is_return_fire(&self) -> bool {
        self.kind == TestKind::Fire && self.is_follow_up
    }

    /// The target's reply to this shot, from the same distance.
    fn return_fire(&self, result: &TestResult) -> CombatTest {
        use Modifier::{Canister, Opportunity, OutOfRange, Under4, Under8, Under24, Under36, Within12, Within48};
        let range =
            [Canister, Under24, Under36, Within48, Under4, Under8, Within12].into_iter().find(|&it| self.has(it));
        let range = match (range, self.enemy.arm) {
            (Some(Within12), arm) if arm.is_artillery() && self.own.arm == TroopType::Rifles => Some(Under24),
            (Some(Under4 | Under8 | Within12), arm) if arm.is_artillery() => Some(Canister),
            (_, arm) if arm.is_artillery() => range,
            // Canister range spans all three bands of musketry, so the players have to pick one.
            (Some(Canister), _) => None,
            (Some(Under24), TroopType::Rifles) => Some(Within12),
            (Some(Under24 | Under36 | Within48), _) => Some(OutOfRange),
            _ => range,
        };
        let mut reply = CombatTest {
            own: self.enemy,
            enemy: result.own,
            picked: vec![Opportunity],
            is_follow_up: true,
            ..CombatTest::new(TestKind::Fire, self.side.enemy())
        };
        if let Some(range) = range.filter(|&range| !reply.has(range)) {
            reply.toggle(range);
        }
        reply
    }

    /// Whether it starts a melee that only a card allows.
    pub(crate) fn needs_a_card(&self) -> bool {
        let enemy = self.enemy.condition;
        let automatic = enemy.disordered
            || enemy.shaken
            || enemy.fate != Fate::Standing
            || self.has(Modifier::FrontToFlank)
            || self.has(Modifier::FrontToRear);
        self.kind == TestKind::Melee && !self.is_follow_up && !automatic
    }

    /// For a calculator with no game, whose players keep their own banks.
    pub(crate) fn roll_alone(&self, options: &Options, umpire: &mut Umpire) -> CommandResult<TestResult> {
        let mut result = self.resolve(options, umpire)?;
        umpire.about(self.kind.name()).note(&result.verdict.with_advice(options));
        for role in [Role::Own, Role::Enemy].into_iter().filter(|&role| result.cost[self.side_of(role)] > 0) {
            let whose = if self.kind == TestKind::Casualty { "officer" } else { self.role_name(role) };
            umpire.about("").note(&format!(
                "the {}’s army loses {} AMP",
                whose.to_lowercase(),
                result.cost[self.side_of(role)]
            ));
        }
        // Here a pursuit's side means only whether the cavalry is British, which the players say on its sheet.
        for pursuit in result.follow_ups.iter_mut().filter(|test| test.kind == TestKind::Pursuit) {
            pursuit.side = Side::South;
        }
        Ok(result)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Price {
    pub(crate) ip: u8,
    pub(crate) amp: u16,
}

impl Price {
    pub(crate) const FREE: Price = Price { ip: 0, amp: 0 };
}

impl PiquetGame {
    /// Brings a test up to date with the rosters, and with whose initiative it is.
    pub(crate) fn fill(&self, mut test: CombatTest) -> CombatTest {
        let fresh = |side, combatant: Combatant| {
            let id = combatant.unit.filter(|id| id.side() == side);
            id.and_then(|id| self.combatant(id)).unwrap_or(Combatant { unit: None, ..combatant })
        };
        test.own = if test.is_return_fire() { test.own } else { fresh(test.side, test.own) };
        test.enemy = fresh(test.side.enemy(), test.enemy);
        test.ld = self.armies[test.side].officer(test.officer).map_or(test.ld, |officer| officer.ld.result);
        test.picked.retain(|&modifier| modifier != Modifier::Opportunity);
        test.picked.extend(self.is_reacting(test.side).then_some(Modifier::Opportunity));
        test
    }

    /// "Fire, 1st Line against 2nd Rifles". A unit that is on no roster goes by its side's name.
    pub(crate) fn describe_test(&self, test: &CombatTest) -> String {
        let name = |side: Side, combatant: Combatant| {
            combatant.unit.map_or(self.names()[side].into(), |id| self.unit_name(id))
        };
        let own = name(test.side, test.own);
        let enemy = test.has_enemy().then(|| name(test.side.enemy(), test.enemy));
        format!("{}, {own}{}", test.kind, enemy.map_or(String::new(), |enemy| format!(" against {enemy}")))
    }

    pub(super) fn is_reacting(&self, side: Side) -> bool {
        self.in_play().and_then(|play| play.active()).is_some_and(|initiative| initiative.side != side)
    }

    /// What a test costs its side.
    pub(crate) fn price(&self, test: &CombatTest) -> Price {
        let holds_initiative =
            self.in_play().and_then(|play| play.active()).is_some_and(|initiative| initiative.side == test.side);
        match test.kind {
            TestKind::Fire | TestKind::Melee => Price { ip: u8::from(holds_initiative && !test.is_follow_up), amp: 0 },
            TestKind::Challenge | TestKind::Rally => Price { ip: 0, amp: 1 },
            _ => Price::FREE,
        }
    }

    pub(crate) fn roll_test(&mut self, test: &CombatTest, umpire: &mut Umpire) -> CommandResult {
        self.forbids(test).map_or(Ok(()), Err)?;
        let side = test.side;
        let Price { ip, amp } = self.price(test);
        let corrections = self.corrections_in(test);
        let was_on_offer = self.is_on_offer(test);
        self.note_test_for_general(test);
        self.take_up(test);
        let result = test.resolve(&self.options, umpire)?;
        if was_on_offer {
            test.pass_on(&result, &mut self.state.follow_ups);
        }
        self.record(test, &result, umpire)?;
        self.offer_follow_ups(test, &result);

        let play = self.play_mut()?;
        play.spend(ip);
        let charged_on_it = test.needs_a_card() && play.showing[side] == Some(Card::HeroicMoment);
        play.heroic[side] &= !test.has(Modifier::Heroic) && !charged_on_it;
        for payer in Side::ALL {
            self.charge(payer, result.cost[payer] + if payer == side { amp } else { 0 }, umpire);
        }
        for (id, correction) in corrections {
            let note = format!("corrected by hand, before the roll, to {correction}");
            umpire.about_side(id.side(), &self.unit_name(id)).note(&note);
        }
        self.end_if_destroyed(umpire);
        Ok(())
    }

    /// Offers the tests that a result leads to, and return fire after a shot that cost an IP.
    fn offer_follow_ups(&mut self, test: &CombatTest, result: &TestResult) {
        for mut follow_up in result.follow_ups.iter().cloned() {
            let is_leaders_check = follow_up.kind == TestKind::Casualty && !follow_up.is_follow_up;
            if let Some(group) = follow_up.own.unit.and_then(|id| self.group_of(id)).filter(|_| is_leaders_check) {
                follow_up.officer = OfficerId::Of(group);
            }
            self.state.follow_ups.push(follow_up);
        }
        let reply = test.return_fire(result);
        if test.kind == TestKind::Fire && self.price(test).ip > 0 && reply.forbidden().is_none() {
            self.state.follow_ups.push(reply);
        }
    }

    /// The listed units that a test has in another state than the game does, each with that state in words. A formation
    /// is the players' to say, and so is no correction.
    pub(crate) fn corrections_in(&self, test: &CombatTest) -> Vec<(UnitId, String)> {
        let corrected = |&role: &Role| {
            let unit = test.combatant(role);
            let id = unit.unit?;
            let listed = self.combatant(id)?.condition;
            let differs = Condition { formation: listed.formation, ..unit.condition } != listed;
            let mut now = unit.describe();
            if let Some(other) =
                self.led_unit(id.side(), self.group_of(id)?).filter(|&it| unit.condition.led && it != id)
            {
                now += &format!(", so he is no longer with {}", self.unit_name(other));
            }
            (differs && !(role == Role::Own && test.is_return_fire())).then_some((id, now))
        };
        test.roles().iter().filter_map(corrected).collect()
    }

    /// Records whatever the players corrected before the roll, then the test, and then what it did.
    fn record(&mut self, test: &CombatTest, result: &TestResult, umpire: &mut Umpire) -> CommandResult {
        let mut parties = Vec::new();
        match test.own.unit {
            // Return fire is made by the unit as it was before the shot, and only unloads the unit as it is now.
            Some(id) if test.is_return_fire() => self.roster_line_mut(id)?.unloaded = true,
            _ => parties.push((test.side, test.own.condition, result.own)),
        }
        parties.extend(test.has_enemy().then_some((test.side.enemy(), test.enemy.condition, result.enemy)));
        for &(_, before, unit) in &parties {
            unit.unit.into_iter().try_for_each(|id| self.mark_condition(id, before, umpire))?;
        }

        let enemy = test.enemy.unit.filter(|_| test.has_enemy());
        let tested = Tested { side: test.side, own: test.own.unit, enemy, verdict: result.verdict };
        umpire.about_the_page(self.describe_test(test)).record_own(&Event::Tested(tested));

        for (side, before, Combatant { unit, arm, condition: after, .. }) in parties {
            if let Some(id) = unit {
                let state = self.write_on_roster(id, after)?;
                self.battle.change_unit(id, state, Cause::Explained, umpire);
                continue;
            }
            self.state.has_unlisted_losses[side] |= after.lost != before.lost || after.fate != before.fate;
            if after.fate != before.fate {
                let news = format!("{} {}", sheet_arm(arm).any_unit, after.fate.news()[0]);
                umpire.about_turn(self.battle.turn, Some(side)).announce(&news);
            }
        }
        if let Verdict::Officer(health @ (Health::Killed | Health::Incapacitated)) = result.verdict {
            umpire.about_turn(self.battle.turn, Some(test.side)).record_own(&Event::OfficerHit(test.officer, health));
            self.set_health(test.side, test.officer, health)?;
        }
        Ok(())
    }
}
