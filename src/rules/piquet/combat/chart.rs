//! A test's odds, as the calculator shows them.

use super::combat_test::{CombatTest, TestKind};
use super::outcome::Outcome;
use super::verdict::Verdict;
use crate::rules::piquet::options::Options;

/// One way that a test can end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chance {
    pub(crate) verdict: Verdict,
    /// The first outcome of the dice that gives this verdict.
    outcome: Outcome,
    /// From 0 to 1.
    pub(crate) share: f64,
}

impl CombatTest {
    /// The chart of odds: each verdict once, with its chance.
    pub(crate) fn chart(&self, options: &Options) -> Vec<Chance> {
        let mut chart: Vec<Chance> = Vec::new();
        for (outcome, share) in self.odds(options) {
            let verdict = self.result(outcome).verdict;
            match chart.iter_mut().find(|chance| chance.verdict == verdict) {
                Some(chance) => chance.share += share,
                None => chart.push(Chance { verdict, outcome, share }),
            }
        }
        chart
    }

    /// The odds with room for a bar: a word or two for each band of the dice, with its chance.
    pub(crate) fn brief_chart(&self, options: &Options) -> Vec<(String, f64)> {
        let odds = match self.kind {
            TestKind::Challenge => self.odds(options),
            _ => self.chart(options).into_iter().map(|chance| (chance.outcome, chance.share)).collect(),
        };
        // Double and triple are one band where they do the same.
        let verdict = |times| self.result(Outcome::Challenged(times)).verdict;
        let is_double_enough = self.kind == TestKind::Challenge && verdict(2) == verdict(3);
        let band = |outcome| match outcome {
            Outcome::Challenged(2..) if is_double_enough => Outcome::Challenged(2),
            Outcome::OfficerHit(_) => Outcome::OfficerHit(None),
            Outcome::Stolen(1..) => Outcome::Stolen(1),
            other => other,
        };
        let name = |outcome| match outcome {
            Outcome::Challenged(2..) if is_double_enough => "double or more".into(),
            other => other.brief(),
        };
        let runs = odds.chunk_by(|a, b| band(a.0) == band(b.0));
        runs.map(|run| (name(run[0].0), run.iter().map(|(_, share)| share).sum())).collect()
    }
}

impl Outcome {
    fn brief(self) -> String {
        match self {
            Outcome::Led(true) => "passes".into(),
            Outcome::Led(false) => "fails".into(),
            Outcome::Stolen(0) => "kept".into(),
            Outcome::Stolen(_) => "enemy wins".into(),
            Outcome::Hit(0) => "miss".into(),
            Outcome::Hit(ui) => format!("{ui} UI"),
            Outcome::Challenged(0) | Outcome::Rallied(None) | Outcome::Reacted(false) => "fails".into(),
            Outcome::Challenged(1) => "equal".into(),
            Outcome::Challenged(2) => "double".into(),
            Outcome::Challenged(_) => "triple".into(),
            Outcome::Fought(ui) if ui < 0 => format!("lose {}", -ui),
            Outcome::Fought(ui) => format!("win {ui}"),
            Outcome::HeldInHand(true) => "held".into(),
            Outcome::HeldInHand(false) => "pursues".into(),
            Outcome::OfficerHit(_) => "officer hit".into(),
            Outcome::Rallied(Some(0)) | Outcome::Reacted(true) => "passes".into(),
            Outcome::Rallied(Some(ui)) => format!("+{ui} UI"),
            Outcome::Killed => "killed".into(),
            Outcome::Incapacitated => "hurt".into(),
            Outcome::Unhurt => "unhurt".into(),
        }
    }
}
