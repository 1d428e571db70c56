//! A battle's orders of battle and its result.

use super::{MakerGame, Told, ToldKind};
use crate::rules::maker::script::Measure;
use crate::rules::scenario::{BattleResult, BattleStage, ListedUnit, Summarised, UnitList};
use crate::rules::side::{Side, Sides};
use crate::rules::words::capital;
use itertools::Itertools;

impl Told {
    /// "Royalist, Support", or as much of it as there is.
    pub(crate) fn heading(&self, names: Sides<&str>) -> String {
        capital(&[self.side.map_or("", |side| names[side]), &self.title].iter().filter(|it| !it.is_empty()).join(", "))
    }
}

impl MakerGame {
    /// Puts the sides' present names in all that was told under other ones.
    pub(super) fn retell(&mut self, old: &Sides<String>) {
        let new = self.names().map(String::from);
        for told in self.scenario.iter_mut().chain(&mut self.news).filter(|_| new != *old) {
            let (mut rest, mut retold) = (told.text.as_str(), String::new());
            while let Some(first) = rest.chars().next() {
                let is_named = |side: &Side| {
                    let after = rest.strip_prefix(&old[*side]).filter(|_| !retold.ends_with(char::is_alphanumeric));
                    !old[*side].is_empty() && after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
                };
                let (words, length) = match Side::ALL.into_iter().find(is_named) {
                    Some(side) => (new[side].as_str(), old[side].len()),
                    None => (&rest[..first.len_utf8()], first.len_utf8()),
                };
                retold += words;
                rest = &rest[length..];
            }
            told.text = retold;
        }
    }

    /// "Royalist, attacking, under Rupert".
    pub(crate) fn army_title(&self, side: Side) -> String {
        format!("{}{}", self.names()[side], self.role_and_commander(side))
    }

    /// ", attacking, under Rupert", or as much of it as there is.
    fn role_and_commander(&self, side: Side) -> String {
        let role = self.attacker().map_or("", |attacker| if attacker == side { ", attacking" } else { ", defending" });
        let commander = &self.forces[side].commander;
        format!("{role}{}{commander}", if commander.is_empty() { "" } else { ", under " })
    }
}

impl Summarised for MakerGame {
    fn stage(&self) -> BattleStage {
        match (self.turn, self.ending) {
            (0, _) => BattleStage::SetUp,
            (_, None) => BattleStage::Fighting,
            (_, Some(_)) => BattleStage::Decided,
        }
    }

    fn latest_result(&self) -> Option<BattleResult> {
        let ending = self.ending?;
        let lost = |measure| {
            Sides::each(|side| {
                format!("{} of {}", self.forces[side].lost(measure, None), self.forces[side].size(measure))
            })
        };
        let held = |side| self.holders.iter().filter(|&&holder| holder == Some(side)).count().to_string();
        let (victory, has_troops) =
            (&self.script().victory, Side::ALL.iter().any(|&it| !self.forces[it].units.is_empty()));
        let figures = [
            Some(("Points", Sides::each(|side| self.score(side).to_string()))),
            (!self.holders.is_empty()).then(|| ("Objectives held", Sides::each(held))),
            has_troops.then(|| ("Units destroyed", lost(Measure::Units))),
            has_troops.then(|| ("Strength points lost", lost(Measure::Strength))),
            victory
                .morale
                .south
                .end()
                .or(victory.morale.north.end())
                .map(|_| ("The army", Sides::each(|it| capital(self.spirit(it).name())))),
        ];
        Some(BattleResult {
            occasion: format!("After turn {}", self.turn),
            verdict: self.verdict(ending),
            winner: ending.0,
            figures: figures.into_iter().flatten().collect(),
            battles: Vec::new(),
        })
    }

    fn order_of_battle(&self, side: Side) -> Vec<UnitList> {
        let force = &self.forces[side];
        let listed =
            |id| ListedUnit { name: force.name(id), note: self.particulars(side, id), boxes: force.units[id].sp };
        let list = |(heading, units): (String, Vec<_>)| UnitList {
            // Whatever shows a list puts the side's name before its heading.
            heading: if heading.is_empty() { format!("Army{}", self.role_and_commander(side)) } else { heading },
            units: units.into_iter().map(listed).collect(),
        };
        let mut groups = force.groups();
        let are_all_in_formations = groups.first().is_some_and(|(heading, _)| !heading.is_empty());
        if are_all_in_formations && !self.role_and_commander(side).is_empty() {
            groups.insert(0, Default::default());
        }
        groups.into_iter().map(list).collect()
    }

    fn story(&self) -> Vec<String> {
        let told = self.scenario.iter().sorted_by_key(|told| told.kind != ToldKind::Briefing);
        let headed =
            |told: &Told| [&told.heading(self.names()), &told.text].iter().filter(|it| !it.is_empty()).join(": ");
        self.caveat().into_iter().chain(told.map(headed)).collect()
    }
}
