//! A test from the sheet inside a game: what it costs, and what it does to the rosters and the banks.

use super::combat_test::{CombatTest, Combatant, TestKind, UnitId};
use super::modifiers::Modifier;
use super::result::TestResult;
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refuse};
use crate::rules::piquet::army::{Condition, Fate, Health};
use crate::rules::piquet::cards::Card;
use crate::rules::piquet::options::Options;
use crate::rules::piquet::{Phase, PiquetGame};
use crate::rules::side::Side;
use crate::rules::words::capital;

impl CombatTest {
    /// Rolls it with no game to charge or to change.
    pub(crate) fn resolve(&self, topic: &str, options: &Options, umpire: &mut Umpire) -> CommandResult<TestResult> {
        self.forbidden().map_or(Ok(()), refuse)?;
        let result = self.result(self.roll(options, umpire)?);
        let detail =
            if result.detail.is_empty() { String::new() } else { format!(". {}", result.detail.trim_end_matches('.')) };
        umpire.about(topic).note(&(result.headline.clone() + &detail));
        Ok(result)
    }

    /// Simultaneous with the shot that it answers, and so made by the unit as it was before that shot.
    fn is_return_fire(&self) -> bool {
        self.kind == TestKind::Fire && self.is_follow_up
    }

    /// Whether it starts a melee that only a card allows.
    fn needs_a_card(&self) -> bool {
        let enemy = self.enemy.condition;
        let automatic =
            enemy.disordered || enemy.shaken || self.has(Modifier::FrontToFlank) || self.has(Modifier::FrontToRear);
        self.kind == TestKind::Melee && !self.is_follow_up && !automatic
    }

    /// The tests that follow from it, for a calculator used with no game.
    pub(crate) fn follow_ups(&self, options: &Options, umpire: &mut Umpire) -> CommandResult<Vec<CombatTest>> {
        Ok(self.resolve(self.kind.name(), options, umpire)?.follow_ups)
    }
}

impl PiquetGame {
    /// A unit of the roster, as it stands.
    pub(crate) fn combatant(&self, side: Side, id: UnitId) -> Option<Combatant> {
        let unit = self.armies[side].unit(id)?;
        Some(Combatant {
            unit: Some(id),
            arm: unit.arm,
            cd: unit.cd.result(),
            dd: unit.dd.result(),
            condition: unit.condition,
        })
    }

    /// Brings a test up to date with the rosters, and with whose initiative it is.
    pub(crate) fn fill(&self, mut test: CombatTest) -> CombatTest {
        let fresh = |side, combatant: Combatant| {
            combatant.unit.and_then(|id| self.combatant(side, id)).unwrap_or(Combatant { unit: None, ..combatant })
        };
        test.own = if test.is_return_fire() { test.own } else { fresh(test.side, test.own) };
        test.enemy = fresh(test.side.enemy(), test.enemy);
        test.ld = self.armies[test.side].officer(test.officer).map_or(test.ld, |officer| officer.ld.result());
        test.picked.retain(|&modifier| modifier != Modifier::Opportunity);
        test.picked.extend(self.is_reacting(test.side).then_some(Modifier::Opportunity));
        test
    }

    /// "Fire, 1st Line against 2nd Rifles".
    pub(crate) fn describe_test(&self, test: &CombatTest) -> String {
        let name = |side: Side, combatant: Combatant| combatant.unit.map(|id| self.armies[side].unit_name(id.0, id.1));
        let own = name(test.side, test.own).unwrap_or(self.names()[test.side].into());
        let enemy = name(test.side.enemy(), test.enemy).filter(|_| test.has_enemy());
        format!("{}, {own}{}", test.kind, enemy.map_or(String::new(), |enemy| format!(" against {enemy}")))
    }

    fn is_reacting(&self, side: Side) -> bool {
        self.in_play().and_then(|play| play.active()).is_some_and(|initiative| initiative.side != side)
    }

    /// The IP and the AMP that a test costs its side.
    pub(crate) fn price(&self, test: &CombatTest) -> (u8, u16) {
        let holds_initiative =
            self.in_play().and_then(|play| play.active()).is_some_and(|initiative| initiative.side == test.side);
        match test.kind {
            TestKind::Fire | TestKind::Melee => (u8::from(holds_initiative && !test.is_follow_up), 0),
            TestKind::Challenge | TestKind::Rally => (0, 1),
            TestKind::Pursuit | TestKind::Casualty | TestKind::Contact => (0, 0),
        }
    }

    /// Why its side cannot make any test of this kind now, whichever the units.
    pub(crate) fn rules_out(&self, test: &CombatTest) -> Option<&'static str> {
        let Some(play) = self.in_play() else {
            return Some("Tests are made during play. The calculators on Home work at any time.");
        };
        let (side, (ip, amp), melee) =
            (test.side, self.price(test), test.kind == TestKind::Melee && !test.is_follow_up);
        let on_leadership = play.showing[side] == Some(Card::Leadership) && !self.is_reacting(side);
        Some(match play.active() {
            None if melee || test.kind == TestKind::Fire => "Nobody has the initiative. Roll for it first.",
            _ if amp > play.amp[side] => "At 0 AMP a side can neither challenge nor rally.",
            Some(initiative) if initiative.ip < ip => "That costs 1 IP, and none is left.",
            _ if melee && self.is_reacting(side) => "Only the side with the initiative starts a melee.",
            _ if test.kind == TestKind::Rally && !self.options.own_cards && !on_leadership => {
                "A rally needs a Leadership card."
            }
            _ => return None,
        })
    }

    /// Why a test cannot be made now, if it cannot.
    pub(crate) fn forbids(&self, test: &CombatTest) -> Option<&'static str> {
        let Some(play) = self.in_play() else { return self.rules_out(test) };
        let (side, army) = (test.side, &self.armies[test.side]);
        let by_the_deck = !self.options.own_cards;
        let showing = play.showing[side].filter(|_| !self.is_reacting(side));
        let (melee, rally) = (test.kind == TestKind::Melee && !test.is_follow_up, test.kind == TestKind::Rally);
        let on_heroic_card = test.needs_a_card() && showing == Some(Card::HeroicMoment) && play.heroic[side];
        let may_charge = !test.needs_a_card() || showing == Some(Card::Melee) || on_heroic_card;
        let is_casualty = army.officer(test.officer).is_some_and(|officer| officer.health != Health::Fit);
        let off_table = |side: Side, combatant: &Combatant| {
            combatant.unit.is_some_and(|id| self.armies[side].groups.get(id.0).is_none_or(|group| !group.is_on_table()))
        };
        let mut test = test.clone();
        test.picked.extend(self.is_reacting(side).then_some(Modifier::Opportunity));
        let reasons = [
            (
                off_table(side, &test.own) || (test.has_enemy() && off_table(side.enemy(), &test.enemy)),
                "That unit’s group has not arrived.",
            ),
            (
                on_heroic_card && test.has(Modifier::Heroic),
                "A Heroic Moment starts a melee or raises a die, but not both.",
            ),
            (
                by_the_deck && melee && !may_charge,
                "A steady enemy’s front can be attacked only on a Melee! or a Heroic Moment card.",
            ),
            (by_the_deck && test.has(Modifier::Heroic) && !play.heroic[side], "This side has no Heroic Moment to use."),
            (
                (melee || rally || test.has(Modifier::Heroic))
                    && test.own.unit.is_some_and(|id| play.blundered[side].contains(&id.0)),
                "Its group blundered, and cannot use this card.",
            ),
            ((rally || test.kind == TestKind::Casualty) && is_casualty, "That officer is a casualty."),
        ];
        test.forbidden()
            .or(self.rules_out(&test))
            .or(reasons.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason))
    }

    pub(crate) fn roll_test(&mut self, test: &CombatTest, umpire: &mut Umpire) -> CommandResult {
        self.forbids(test).map_or(Ok(()), refuse)?;
        let (side, (ip, amp)) = (test.side, self.price(test));
        let result = test.resolve(&self.describe_test(test), &self.options, umpire)?;
        self.record(test, &result, umpire);

        let play = self.play_mut()?;
        play.spend(ip);
        let charged_on_it = test.needs_a_card() && play.showing[side] == Some(Card::HeroicMoment);
        play.heroic[side] &= !test.has(Modifier::Heroic) && !charged_on_it;
        // A leader's check or a pursuit that is still owed stays on offer, but the moment to answer a shot passes.
        let identity = |test: &CombatTest| (test.kind, test.side, test.is_follow_up, test.own.unit, test.enemy.unit);
        let taken_up = play.follow_ups.iter().position(|owed| identity(owed) == identity(test));
        taken_up.map(|index| play.follow_ups.remove(index));
        play.follow_ups.retain(|owed| ip == 0 || !matches!(owed.kind, TestKind::Challenge | TestKind::Fire));
        play.follow_ups.extend(result.follow_ups);
        let reply = CombatTest {
            own: test.enemy,
            enemy: result.own,
            picked: vec![Modifier::Opportunity],
            is_follow_up: true,
            ..CombatTest::new(TestKind::Fire, side.enemy())
        };
        play.follow_ups.extend((test.kind == TestKind::Fire && ip > 0 && reply.forbidden().is_none()).then_some(reply));
        play.follow_ups.drain(..play.follow_ups.len().saturating_sub(6));
        for payer in Side::ALL {
            self.charge(payer, result.cost[payer] + if payer == side { amp } else { 0 }, umpire)?;
        }
        self.end_if_destroyed(umpire)
    }

    /// Writes a verdict on the rosters, and tells the report of any unit that broke.
    fn record(&mut self, test: &CombatTest, result: &TestResult, umpire: &mut Umpire) {
        let parties = [(test.side, test.own, result.own), (test.side.enemy(), test.enemy, result.enemy)];
        for (side, before, after) in parties.into_iter().take(1 + usize::from(test.has_enemy())) {
            let name = after.unit.map_or(format!("a unit of {}", after.arm.model().label.to_ascii_lowercase()), |id| {
                self.armies[side].unit_name(id.0, id.1)
            });
            if let Some(unit) = after.unit.and_then(|id| self.armies[side].unit_mut(id)) {
                let fired_only = test.is_return_fire() && side == test.side;
                unit.condition =
                    if fired_only { Condition { unloaded: true, ..unit.condition } } else { after.condition };
            }
            if after.condition.fate != before.condition.fate {
                let fate = ["rallies", "routs", "is silenced", "is destroyed"][after.condition.fate as usize];
                umpire.about_side(side, &self.turn_topic()).announce(&format!("{name} {fate}"));
            }
        }
        let health @ (Health::Killed | Health::Incapacitated) = result.officer else { return };
        let own_group = test.officer.and_then(|group| self.armies[test.side].groups.get_mut(group));
        own_group.into_iter().flat_map(|group| &mut group.units).for_each(|unit| unit.condition.led = false);
        let name = self.armies[test.side].officer_name(test.officer);
        umpire.about_side(test.side, &self.turn_topic()).announce(&format!("{} is {health}", capital(&name)));
        self.armies[test.side].officer_mut(test.officer).into_iter().for_each(|officer| officer.health = health);
    }

    /// A bank never goes below zero.
    pub(crate) fn charge(&mut self, side: Side, cost: u16, umpire: &mut Umpire) -> CommandResult {
        let topic = self.turn_topic();
        let bank = &mut self.play_mut()?.amp[side];
        let paid = cost.min(*bank);
        *bank -= paid;
        match (paid, *bank) {
            (0, _) => {}
            (_, 0) => umpire.about_side(side, &topic).announce(
                "army morale is down to 0: no more challenges or rallies, and it tests on its Army Morale cards",
            ),
            (_, left) => umpire.about_side(side, "").note(&format!("pays {paid} AMP, leaving {left}")),
        }
        Ok(())
    }

    pub(crate) fn end_if_destroyed(&mut self, umpire: &mut Umpire) -> CommandResult {
        let destroyed = |side: &Side| {
            self.armies[*side].unlisted == 0 && self.armies[*side].units().all(|unit| unit.condition.fate == Fate::Gone)
        };
        match Side::ALL.into_iter().find(destroyed) {
            Some(side) if matches!(self.phase, Phase::Playing) => {
                self.end((!destroyed(&side.enemy())).then_some(side.enemy()), umpire)
            }
            _ => Ok(()),
        }
    }
}
