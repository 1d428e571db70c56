//! What an outcome does to the units in a test, in the game's words.

use super::combat_test::{CombatTest, Combatant, TestKind};
use super::modifiers::Modifier;
use super::outcome::Outcome;
use crate::rules::piquet::army::{Arm, Fate, Formation, Health, OfficerId};
use crate::rules::piquet::options::Options;
use crate::rules::side::{Side, Sides};

use indexmap::IndexMap;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestResult {
    /// A few words, as on the chart of odds.
    pub(crate) headline: String,
    /// What to do on the table.
    pub(crate) detail: &'static str,
    pub(crate) own: Combatant,
    pub(crate) enemy: Combatant,
    /// The army morale points that it costs each side.
    pub(crate) cost: Sides<u16>,
    pub(crate) officer: Health,
    pub(crate) follow_ups: Vec<CombatTest>,
}

/// One way that a test can end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chance {
    pub(crate) headline: String,
    /// A word or two of it.
    pub(crate) brief: String,
    /// From 0 to 1.
    pub(crate) share: f64,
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

    /// What becomes of it, if the fire has broken it.
    fn take_fire(&mut self) -> Option<&'static str> {
        match self.integrity() {
            ..0 => Some(self.meet(Fate::Gone, "eliminated")),
            0 if self.formation().is_unlimbered() => Some(self.meet(Fate::Silenced, "silenced")),
            0 => Some(self.meet(Fate::Routing, "routed")),
            _ => None,
        }
    }

    fn take_challenge(&mut self, times: u8) -> (&'static str, &'static str) {
        let (guns, skirmishers) = (self.arm.is_artillery(), self.formation().is_skirmish());
        if times > 0 && (guns || skirmishers) {
            self.condition.formation = Some(if guns { Formation::Limbered } else { Formation::Line });
        }
        match times {
            0 => ("no effect", ""),
            1 if guns => ("halted, limbers", ""),
            1 if skirmishers => (
                "halted, skirmishers withdraw",
                "If the owner keeps them out instead, the parent unit is shaken, or routs if it already was.",
            ),
            1 => (self.shake("halted, shaken", "routed"), ""),
            2 if guns => (self.shake("halted, shaken, limbers", "routed"), ""),
            2 if skirmishers => (self.shake("halted, shaken, skirmishers withdraw", "routed"), ""),
            _ => (self.meet(Fate::Routing, "routed"), ""),
        }
    }

    /// Only the worst result applies.
    fn lose_melee(&mut self, ui: u8, winner: Arm) -> MeleeFate {
        let (formation, crushed) = (self.formation(), ui >= 2 || self.integrity() == 0);
        match self.arm {
            _ if self.integrity() < 0 => self.meet(Fate::Gone, MeleeFate::Eliminated),
            arm if crushed && arm.is_artillery() => self.meet(Fate::Gone, MeleeFate::Destroyed),
            arm if ui >= 2 && arm.is_infantry() && winner == Arm::Cavalry => {
                self.meet(Fate::Gone, MeleeFate::Destroyed)
            }
            _ if crushed || self.condition.fate == Fate::Routing => self.meet(Fate::Routing, MeleeFate::Routed),
            Arm::HorseArtillery if formation.is_unlimbered() => {
                (self.condition.shaken, self.condition.formation) = (true, Some(Formation::Limbered));
                MeleeFate::Withdraws
            }
            _ if formation.is_unlimbered() || matches!(formation, Formation::Square | Formation::Town) => {
                self.shake(MeleeFate::Holds, MeleeFate::Routed)
            }
            _ => self.shake(MeleeFate::FallsBack, MeleeFate::Routed),
        }
    }

    /// Gives the UI that came back, and whether it has rallied.
    fn rally(&mut self, margin: u8) -> (u8, bool) {
        let restored = margin.min(self.condition.lost.saturating_sub(1));
        (self.condition.lost, self.condition.shaken) = (self.condition.lost - restored, false);
        if self.integrity() >= 1 {
            self.condition.fate = Fate::Standing;
        }
        (restored, self.integrity() >= 1)
    }
}

terms! {
    /// What becomes of a melee's loser.
    enum MeleeFate {
        Eliminated: "eliminated",
        Destroyed: "destroyed",
        Routed: "routed",
        Withdraws: "limbers and withdraws a full move, shaken",
        Holds: "holds, shaken",
        FallsBack: "falls back a full move, shaken",
    }
}

impl CombatTest {
    pub(crate) fn result(&self, outcome: Outcome) -> TestResult {
        let mut result = TestResult {
            headline: String::new(),
            detail: "",
            own: self.own,
            enemy: self.enemy,
            cost: Sides::default(),
            officer: Health::Fit,
            follow_ups: vec![],
        };
        let own = &mut result.own;
        (result.headline, result.detail) = match outcome {
            Outcome::Hit(ui) => return self.after_fire(ui, result),
            Outcome::Fought(ui) => return self.after_melee(ui, result),
            Outcome::Challenged(times) => {
                let (headline, detail) = result.enemy.take_challenge(times);
                (headline.into(), detail)
            }
            Outcome::HeldInHand(true) => {
                ("held in hand".into(), "It may follow up 3″, stand, or rally back at half rate.")
            }
            Outcome::HeldInHand(false) if own.integrity() <= 1 => ("pursues".into(), "It keeps its last UI."),
            Outcome::HeldInHand(false) => {
                own.wound(1);
                ("pursues, 1 UI lost".into(), "This costs no AMP.")
            }
            Outcome::Rallied(passed) | Outcome::OfficerHit(passed) => {
                let headline = match passed.map(|margin| own.rally(margin)) {
                    None => "fails".into(),
                    Some((_, false)) => "passes, but has no UI to rally on".into(),
                    Some((0, true)) => "rallied".into(),
                    Some((restored, true)) => format!("rallied, {restored} UI back"),
                };
                let mishap = matches!(outcome, Outcome::OfficerHit(_));
                result.follow_ups.extend(mishap.then(|| CombatTest {
                    kind: TestKind::Casualty,
                    is_follow_up: true,
                    own: *own,
                    ..self.clone()
                }));
                (headline + if mishap { ", officer hit" } else { "" }, "")
            }
            Outcome::Killed | Outcome::Incapacitated => {
                own.condition.led = false;
                result.officer = if outcome == Outcome::Killed { Health::Killed } else { Health::Incapacitated };
                if outcome == Outcome::Killed {
                    result.cost[self.side] = if self.officer != OfficerId::Chief { 1 } else { 3 };
                    ("killed".into(), "He is replaced on his side’s next Army Morale card.")
                } else {
                    ("incapacitated".into(), "He recovers on his side’s next Army Morale card.")
                }
            }
            Outcome::Unhurt => ("unhurt".into(), ""),
            Outcome::Led(true) => ("passes".into(), ""),
            Outcome::Led(false) if self.kind == TestKind::Blunder => {
                ("fails".into(), "None of that group’s units can use the next card.")
            }
            Outcome::Led(false) if self.officer == OfficerId::Chief => {
                let group = CombatTest::new(self.kind, self.side);
                result.follow_ups.push(CombatTest { officer: OfficerId::FIRST, is_follow_up: true, ..group });
                ("the C-in-C fails".into(), "Each command group now tests.")
            }
            Outcome::Led(false) => {
                ("the group fails".into(), "Each of its units drops a DD bead, and any that was red is removed.")
            }
            Outcome::Stolen(0) => ("nothing is stolen".into(), ""),
            Outcome::Stolen(ip) if self.has(Modifier::StolenInitiative) => {
                (format!("the stolen initiative loses {ip} IP"), "It goes no lower than 0.")
            }
            Outcome::Stolen(ip) => (format!("the enemy steals {ip} IP"), "He uses them at once."),
            Outcome::Reacted(false) => {
                own.condition.disordered = true;
                ("fails, disordered".into(), "")
            }
            Outcome::Reacted(true) if own.arm.is_artillery() => {
                ("crew runs for shelter".into(), "Up to 4″, to formed infantry.")
            }
            Outcome::Reacted(true) => {
                own.condition.formation = Some(Formation::Square);
                ("forms square".into(), "")
            }
        };
        result
    }

    fn after_fire(&self, ui: u8, mut result: TestResult) -> TestResult {
        result.own.condition.unloaded = true;
        result.cost[self.side.enemy()] = result.enemy.wound(ui);
        result.headline = if ui == 0 { "no loss".into() } else { format!("{ui} UI lost") };
        if ui > 0
            && let Some(fate) = result.enemy.take_fire()
        {
            result.headline += &format!(", {fate}");
        }
        if ui > 0 && result.enemy.condition.fate == Fate::Standing {
            result.follow_ups.push(CombatTest {
                own: result.own,
                enemy: result.enemy,
                inflicted: ui,
                ..CombatTest::new(TestKind::Challenge, self.side)
            });
        }
        result.follow_ups.extend(leaders_check(self.side.enemy(), result.enemy, ui));
        result
    }

    fn after_melee(&self, defender_loses: i8, mut result: TestResult) -> TestResult {
        let (ui, won) = (defender_loses.unsigned_abs(), defender_loses > 0);
        let (winner, loser) =
            if won { (&mut result.own, &mut result.enemy) } else { (&mut result.enemy, &mut result.own) };
        let victor = if won { self.side } else { self.side.enemy() };
        result.cost[victor.enemy()] = loser.wound(ui);
        let fate = loser.lose_melee(ui, winner.arm);
        result.headline = format!("{} loses {ui} UI, {fate}", if won { "defender" } else { "initiator" });
        winner.condition.disordered |= fate != MeleeFate::Holds;
        let (winner, loser) = (*winner, *loser);
        result
            .follow_ups
            .extend(leaders_check(victor.enemy(), loser, ui).into_iter().chain(leaders_check(victor, winner, 0)));
        result.detail = if fate == MeleeFate::Holds {
            let picked = self.picked.iter().copied().filter(|&modifier| modifier != Modifier::Heroic).collect();
            result.follow_ups.push(CombatTest {
                own: result.own,
                enemy: result.enemy,
                picked,
                is_follow_up: true,
                ..self.clone()
            });
            "The melee goes on."
        } else if winner.arm == Arm::Cavalry {
            result.follow_ups.push(CombatTest { own: winner, ..CombatTest::new(TestKind::Pursuit, victor) });
            "The winner is disordered, and tests for pursuit."
        } else {
            "The winner is disordered, and may follow up 3″."
        };
        result
    }

    /// The chart of odds: each headline once, with its chance.
    pub(crate) fn chart(&self, options: &Options) -> Vec<Chance> {
        let mut chart: IndexMap<String, Chance> = IndexMap::new();
        for (outcome, share) in self.odds(options) {
            let headline = self.result(outcome).headline;
            chart.entry(headline.clone()).or_insert(Chance { headline, brief: outcome.brief(), share: 0.0 }).share +=
                share;
        }
        chart.into_values().collect()
    }

    /// The same with room for a bar: neighbours with one brief are joined.
    pub(crate) fn brief_chart(&self, options: &Options) -> Vec<(String, f64)> {
        let chart: Vec<(String, f64)> = if self.kind == TestKind::Challenge {
            self.odds(options).into_iter().map(|(outcome, share)| (self.challenge_brief(outcome), share)).collect()
        } else {
            self.chart(options).into_iter().map(|chance| (chance.brief, chance.share)).collect()
        };
        let runs = chart.chunk_by(|a, b| a.0 == b.0);
        runs.map(|run| (run[0].0.clone(), run.iter().map(|(_, share)| share).sum())).collect()
    }

    /// A challenge's brief names its band of the dice. Double and triple are one band where they do the same.
    fn challenge_brief(&self, outcome: Outcome) -> String {
        let headline = |times| self.result(Outcome::Challenged(times)).headline;
        match outcome {
            Outcome::Challenged(2..) if headline(2) == headline(3) => "double or more".into(),
            _ => outcome.brief(),
        }
    }
}

/// An attached leader is at risk whenever his unit is attacked, even to no effect. If the unit is on no roster, the
/// players still have to say [who he is](CombatTest::lacks_officer).
fn leaders_check(side: Side, unit: Combatant, lost: u8) -> Option<CombatTest> {
    let officer = unit.unit.map_or(OfficerId::FIRST, |id| OfficerId::Of(id.group));
    unit.condition.led.then(|| CombatTest {
        own: unit,
        inflicted: lost,
        officer,
        ..CombatTest::new(TestKind::Casualty, side)
    })
}
