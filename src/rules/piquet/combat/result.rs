//! What an outcome of the dice does to the units in a test.

use super::combat_test::{CombatTest, Combatant, TestKind};
use super::modifiers::Modifier;
use super::outcome::Outcome;
use super::verdict::{MeleeFate, RallyResult, Reaction, Verdict};
use crate::rules::army::TroopType;
use crate::rules::piquet::army::{Fate, Formation, Health, OfficerId};
use crate::rules::side::{Side, Sides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestResult {
    pub(crate) verdict: Verdict,
    /// The two units as the test leaves them.
    pub(crate) own: Combatant,
    pub(crate) enemy: Combatant,
    /// The army morale points that the test costs each side.
    pub(crate) cost: Sides<u16>,
    pub(crate) follow_ups: Vec<CombatTest>,
}

impl Combatant {
    /// Takes UI, and gives the AMP that they cost: one each, down to no UI.
    fn wound(&mut self, ui: u8) -> u16 {
        let cost = self.integrity().clamp(0, ui.into()) as u16;
        self.condition.lost = self.condition.lost.saturating_add(ui).min(self.full_integrity() + 1);
        cost
    }

    fn meet<T>(&mut self, fate: Fate, outcome: T) -> T {
        self.condition = self.condition.with_fate(fate);
        outcome
    }

    /// Gives `outcome`, unless it was shaken already and so routs.
    fn shake<T>(&mut self, outcome: T, routed: T) -> T {
        if std::mem::replace(&mut self.condition.shaken, true) { self.meet(Fate::Routing, routed) } else { outcome }
    }

    /// Gives the unit's fate, if the UI that it has lost to fire have broken it.
    fn take_fire(&mut self) -> Option<Fate> {
        let fate = match self.integrity() {
            ..0 => Fate::Gone,
            0 if self.formation().is_unlimbered() => Fate::Silenced,
            0 => Fate::Routing,
            _ => return None,
        };
        self.meet(fate, Some(fate))
    }

    /// `times` is how many times over the challenge die matched the defence.
    fn take_challenge(&mut self, times: u8) -> Reaction {
        let guns = self.arm.is_artillery();
        let skirmishers = self.formation().is_skirmish();
        if times > 0 && (guns || skirmishers) {
            self.condition.formation = Some(if guns { Formation::Limbered } else { Formation::Line });
        }
        match times {
            0 => Reaction::StandsFirm,
            1 if guns => Reaction::Limbers,
            1 if skirmishers => Reaction::SkirmishersWithdraw,
            1 => self.shake(Reaction::Shaken, Reaction::Routed),
            2 if guns => self.shake(Reaction::ShakenAndLimbers, Reaction::Routed),
            2 if skirmishers => self.shake(Reaction::ShakenAndSkirmishersWithdraw, Reaction::Routed),
            _ => self.meet(Fate::Routing, Reaction::Routed),
        }
    }

    /// Only the worst result applies.
    fn lose_melee(&mut self, ui: u8, winner: TroopType) -> MeleeFate {
        let formation = self.formation();
        let crushed = ui >= 2 || self.integrity() == 0;
        match self.arm {
            _ if self.integrity() < 0 => self.meet(Fate::Gone, MeleeFate::Eliminated),
            arm if crushed && arm.is_artillery() => self.meet(Fate::Gone, MeleeFate::Destroyed),
            arm if ui >= 2 && arm.is_infantry() && winner.is_cavalry() => self.meet(Fate::Gone, MeleeFate::Destroyed),
            _ if crushed || self.condition.fate == Fate::Routing => self.meet(Fate::Routing, MeleeFate::Routed),
            TroopType::HorseArtillery if formation.is_unlimbered() => {
                self.condition.shaken = true;
                self.condition.formation = Some(Formation::Limbered);
                MeleeFate::Withdraws
            }
            _ if formation.is_unlimbered() || matches!(formation, Formation::Square | Formation::Town) => {
                self.shake(MeleeFate::Holds, MeleeFate::Routed)
            }
            _ => self.shake(MeleeFate::FallsBack, MeleeFate::Routed),
        }
    }

    /// Follows a rally test that was passed by enough to restore `ui`.
    fn rally(&mut self, ui: u8) -> RallyResult {
        let restored = ui.min(self.condition.lost.saturating_sub(1));
        self.condition.lost -= restored;
        self.condition.shaken = false;
        if self.integrity() >= 1 {
            self.meet(Fate::Standing, RallyResult::Rallied(restored))
        } else {
            RallyResult::NoUi
        }
    }
}

impl CombatTest {
    pub(crate) fn result(&self, outcome: Outcome) -> TestResult {
        let mut result = TestResult {
            verdict: Verdict::Passed,
            own: self.own,
            enemy: self.enemy,
            cost: Sides::default(),
            follow_ups: vec![],
        };
        let own = &mut result.own;
        result.verdict = match outcome {
            Outcome::Hit(ui) => self.after_fire(ui, &mut result),
            Outcome::Fought(ui) => self.after_melee(ui, &mut result),
            Outcome::Challenged(times) => Verdict::Challenged(result.enemy.take_challenge(times)),
            Outcome::HeldInHand(true) => Verdict::HeldInHand,
            Outcome::HeldInHand(false) if own.integrity() <= 1 => Verdict::Pursued(0),
            Outcome::HeldInHand(false) => {
                own.wound(1);
                Verdict::Pursued(1)
            }
            Outcome::Rallied(passed) | Outcome::OfficerHit(passed) => {
                let rally = passed.map_or(RallyResult::Failed, |ui| own.rally(ui));
                let is_officer_hit = matches!(outcome, Outcome::OfficerHit(_));
                let check = || CombatTest { kind: TestKind::Casualty, is_follow_up: true, own: *own, ..self.clone() };
                result.follow_ups.extend(is_officer_hit.then(check));
                Verdict::Rally { result: rally, is_officer_hit }
            }
            Outcome::Killed => {
                own.condition.led = false;
                result.cost[self.side] = if self.officer == OfficerId::Chief { 3 } else { 1 };
                Verdict::Officer(Health::Killed)
            }
            Outcome::Incapacitated => {
                own.condition.led = false;
                Verdict::Officer(Health::Incapacitated)
            }
            Outcome::Unhurt => Verdict::Officer(Health::Fit),
            Outcome::Led(true) => Verdict::Passed,
            Outcome::Led(false) if self.kind == TestKind::Blunder => Verdict::Blundered,
            Outcome::Led(false) if self.officer == OfficerId::Chief => {
                let group = CombatTest::new(self.kind, self.side);
                result.follow_ups.push(CombatTest { officer: OfficerId::FIRST, is_follow_up: true, ..group });
                Verdict::ChiefFailed
            }
            Outcome::Led(false) => Verdict::GroupFailed,
            Outcome::Stolen(ip @ 1..) if self.has(Modifier::StolenInitiative) => Verdict::WornDown(ip),
            Outcome::Stolen(ip) => Verdict::Stolen(ip),
            Outcome::Reacted(false) => {
                own.condition.disordered = true;
                Verdict::Caught
            }
            Outcome::Reacted(true) if own.arm.is_artillery() => Verdict::CrewSheltered,
            Outcome::Reacted(true) => {
                own.condition.formation = Some(Formation::Square);
                Verdict::FormedSquare
            }
        };
        result
    }

    fn after_fire(&self, ui: u8, result: &mut TestResult) -> Verdict {
        result.own.condition.unloaded = true;
        result.cost[self.side.enemy()] = result.enemy.wound(ui);
        let fate = if ui > 0 { result.enemy.take_fire() } else { None };
        if ui > 0 && result.enemy.condition.fate == Fate::Standing {
            let challenge = CombatTest::new(TestKind::Challenge, self.side);
            result.follow_ups.push(CombatTest { own: result.own, enemy: result.enemy, inflicted: ui, ..challenge });
        }
        result.follow_ups.extend(leaders_check(self.side.enemy(), result.enemy, ui));
        Verdict::Shot(ui, fate)
    }

    fn after_melee(&self, defender_loses: i8, result: &mut TestResult) -> Verdict {
        let ui = defender_loses.unsigned_abs();
        let is_won = defender_loses > 0;
        let (victor, winner, loser) = match is_won {
            true => (self.side, &mut result.own, &mut result.enemy),
            false => (self.side.enemy(), &mut result.enemy, &mut result.own),
        };
        result.cost[victor.enemy()] = loser.wound(ui);
        let fate = loser.lose_melee(ui, winner.arm);
        winner.condition.disordered |= fate != MeleeFate::Holds;
        let winner = *winner;
        result.follow_ups.extend(leaders_check(victor.enemy(), *loser, ui));
        result.follow_ups.extend(leaders_check(victor, winner, 0));
        if fate == MeleeFate::Holds {
            let picked = self.picked.iter().copied().filter(|&modifier| modifier != Modifier::Heroic).collect();
            result.follow_ups.push(CombatTest {
                own: result.own,
                enemy: result.enemy,
                picked,
                is_follow_up: true,
                ..self.clone()
            });
        } else if winner.arm.is_cavalry() {
            result.follow_ups.push(CombatTest { own: winner, ..CombatTest::new(TestKind::Pursuit, victor) });
        }
        Verdict::Fought { is_won, ui, fate, is_winner_cavalry: winner.arm.is_cavalry() }
    }
}

/// An attached leader is at risk whenever his unit is attacked, even to no effect. A game says who he is if the unit is
/// on a roster, and otherwise [the players do](CombatTest::lacks_officer).
fn leaders_check(side: Side, unit: Combatant, lost: u8) -> Option<CombatTest> {
    unit.condition.led.then(|| CombatTest { own: unit, inflicted: lost, ..CombatTest::new(TestKind::Casualty, side) })
}
