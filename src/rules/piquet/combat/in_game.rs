//! A test from the sheet inside a game: what it costs, and what it does to the rosters and the banks.

use super::combat_test::{CombatTest, Combatant, TestKind};
use super::modifiers::Modifier;
use super::result::TestResult;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::piquet::army::{Arm, Condition, Fate, Health, UnitId};
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::options::Options;
use crate::rules::piquet::{Phase, PiquetGame, Role};
use crate::rules::side::Side;
use crate::rules::words::capital;

impl CombatTest {
    /// Rolls it with no game to charge or to change.
    pub(crate) fn resolve(&self, topic: &str, options: &Options, umpire: &mut Umpire) -> CommandResult<TestResult> {
        self.forbidden().map_or(Ok(()), Err)?;
        let result = self.result(self.roll(options, umpire)?);
        let detail =
            if result.detail.is_empty() { String::new() } else { format!(". {}", result.detail.trim_end_matches('.')) };
        umpire.about(topic).note(&(result.headline.clone() + &options.in_table_units(&detail)));
        Ok(result)
    }

    /// Simultaneous with the shot that it answers, and so made by the unit as it was before that shot.
    pub(super) fn is_return_fire(&self) -> bool {
        self.kind == TestKind::Fire && self.is_follow_up
    }

    /// The target's reply to this shot, from the same distance.
    fn return_fire(&self, result: &TestResult) -> CombatTest {
        use Modifier::*;
        let range =
            [Canister, Under24, Under36, Within48, Under4, Under8, Within12].into_iter().find(|&it| self.has(it));
        let range = match (range, self.enemy.arm) {
            (Some(Within12), arm) if arm.is_artillery() && self.own.arm == Arm::Rifles => Some(Under24),
            (Some(Under4 | Under8 | Within12), arm) if arm.is_artillery() => Some(Canister),
            (_, arm) if arm.is_artillery() => range,
            // Canister range spans all three bands of musketry, so the players have to pick one.
            (Some(Canister), _) => None,
            (Some(Under24), Arm::Rifles) => Some(Within12),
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
    pub(super) fn needs_a_card(&self) -> bool {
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
        let mut result = self.resolve(self.kind.name(), options, umpire)?;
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
    /// A unit of the roster, as it stands.
    pub(crate) fn combatant(&self, side: Side, id: UnitId) -> Option<Combatant> {
        let unit = self.armies[side].unit(id)?;
        Some(Combatant {
            unit: Some(id),
            arm: unit.arm,
            cd: unit.cd.result,
            dd: unit.dd.result,
            condition: unit.condition,
            strength: unit.strength,
        })
    }

    /// Brings a test up to date with the rosters, and with whose initiative it is.
    pub(crate) fn fill(&self, mut test: CombatTest) -> CombatTest {
        let fresh = |side, combatant: Combatant| {
            combatant.unit.and_then(|id| self.combatant(side, id)).unwrap_or(Combatant { unit: None, ..combatant })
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
            combatant.unit.map_or(self.names()[side].into(), |id| self.armies[side].unit_name(id))
        };
        let (own, enemy) = (name(test.side, test.own), test.has_enemy().then(|| name(test.side.enemy(), test.enemy)));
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
        let (side, Price { ip, amp }) = (test.side, self.price(test));
        let corrections = self.corrections_in(test);
        let was_on_offer = self.is_on_offer(test);
        self.take_up(test);
        let result = test.resolve(&self.describe_test(test), &self.options, umpire)?;
        if was_on_offer {
            test.pass_on(&result, &mut self.state.follow_ups);
        }
        self.record(test, &result, umpire);

        let play = self.play_mut()?;
        play.spend(ip);
        let charged_on_it = test.needs_a_card() && play.showing[side] == Some(Card::HeroicMoment);
        play.heroic[side] &= !test.has(Modifier::Heroic) && !charged_on_it;

        let reply = test.return_fire(&result);
        play.follow_ups.extend(result.follow_ups);
        play.follow_ups.extend((test.kind == TestKind::Fire && ip > 0 && reply.forbidden().is_none()).then_some(reply));

        for payer in Side::ALL {
            self.charge(payer, result.cost[payer] + if payer == side { amp } else { 0 }, umpire)?;
        }
        for (side, name, correction) in corrections {
            umpire.about_side(side, &name).note(&format!("corrected by hand, before the roll, to {correction}"));
        }
        self.end_if_destroyed(umpire)
    }

    /// The units of a roster that a test has in another state, with that state. A formation is the players' to say.
    pub(crate) fn corrections_in(&self, test: &CombatTest) -> Vec<(Side, String, String)> {
        let corrected = |&role: &Role| {
            let (side, unit) = (test.side_of(role), test.combatant(role));
            let listed = self.combatant(side, unit.unit?)?.condition;
            let differs = Condition { formation: listed.formation, ..unit.condition } != listed;
            let (army, id, mut now) = (&self.armies[side], unit.unit?, unit.describe());
            if let Some(other) = army.led_unit(id.group).filter(|&other| unit.condition.led && other != id) {
                now += &format!(", so he is no longer with {}", army.unit_name(other));
            }
            (differs && !(role == Role::Own && test.is_return_fire())).then(|| (side, army.unit_name(id), now))
        };
        test.roles().iter().filter_map(corrected).collect()
    }

    /// Writes a verdict on the rosters, and tells the report of any unit that broke.
    fn record(&mut self, test: &CombatTest, result: &TestResult, umpire: &mut Umpire) {
        let parties = [(test.side, test.own, result.own), (test.side.enemy(), test.enemy, result.enemy)];
        for (side, before, after) in parties.into_iter().take(1 + usize::from(test.has_enemy())) {
            let is_changed =
                after.condition.lost != before.condition.lost || after.condition.fate != before.condition.fate;
            self.state.has_unlisted_losses[side] |= is_changed && after.unit.is_none();
            let army = &mut self.armies[side];
            let name = after.unit.map_or(after.arm.any_unit().into(), |id| army.unit_name(id));
            if let Some((id, listed)) = after.unit.and_then(|id| Some((id, army.unit(id)?.condition))) {
                let fired_only = test.is_return_fire() && side == test.side;
                army.set_condition(
                    id,
                    if fired_only { Condition { unloaded: true, ..listed } } else { after.condition },
                );
            }
            if after.condition.fate != before.condition.fate {
                let fate = match after.condition.fate {
                    Fate::Standing => "rallies",
                    Fate::Routing => "routs",
                    Fate::Silenced => "is silenced",
                    Fate::Gone => "is destroyed",
                };
                umpire.about_side(side, &self.turn_topic()).announce(&format!("{name} {fate}"));
            }
        }
        let health @ (Health::Killed | Health::Incapacitated) = result.officer else { return };

        let name = self.armies[test.side].officer_name(test.officer);
        umpire.about_side(test.side, &self.turn_topic()).announce(&format!("{} is {health}", capital(&name)));
        self.armies[test.side].set_health(test.officer, health);
    }

    pub(crate) fn end_if_destroyed(&mut self, umpire: &mut Umpire) -> CommandResult {
        let destroyed = |side: &Side| {
            self.uses_roster(*side) && self.armies[*side].units().all(|unit| unit.condition.fate == Fate::Gone)
        };
        match Side::ALL.into_iter().find(destroyed) {
            Some(side) if matches!(self.phase, Phase::Playing) => {
                self.end((!destroyed(&side.enemy())).then_some(side.enemy()), umpire)
            }
            _ => Ok(()),
        }
    }
}
