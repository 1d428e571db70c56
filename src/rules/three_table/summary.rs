//! An encounter's orders of battle and its results, ready to be shown or printed.

use super::{Group, Headquarters, Sector, ThreeTableGame, entry_edge};
use crate::rules::battle::{Battle, Ending};
use crate::rules::scenario::{ListedUnit, Scenario, UnitList};
use crate::rules::side::Side;
use crate::rules::words::capital;
use itertools::Itertools;

impl ThreeTableGame {
    /// The side that wins more battles takes the encounter, with no tie-break.
    pub(crate) fn encounter_verdict(&self) -> String {
        let wins = self.wins();
        match wins.greater() {
            Some(side) => format!("{} victory, {}–{} in battles", self.names()[side], wins[side], wins[side.enemy()]),
            None => format!("A drawn encounter, {0}–{0} in battles", wins.south),
        }
    }

    /// "French victory, 7–3". `None` until the battle is decided.
    pub(crate) fn battle_verdict(&self, battle: &Battle) -> Option<String> {
        let outcome = battle.outcome?;
        let score = self.scores(battle);
        Some(match (outcome.winner, outcome.ending) {
            (Some(side), Ending::Conceded) => format!("{} victory by concession", self.names()[side]),
            (Some(side), _) => format!("{} victory, {}–{}", self.names()[side], score[side], score[side.enemy()]),
            (None, _) => format!("A draw, {}–{}", score.south, score.north),
        })
    }

    /// The table and the verdict of each battle that is decided, in the order that they were fought.
    pub(crate) fn verdicts(&self) -> Vec<(String, String)> {
        let verdict = |battle: &Battle| Some((Sector::from(battle.map).to_string(), self.battle_verdict(battle)?));
        (self as &dyn Scenario).begun().into_iter().filter_map(verdict).collect()
    }

    pub(super) fn table_list(&self, sector: Sector, side: Side) -> UnitList {
        let name = self.commander_title(side, Headquarters::Division(sector));
        let commander = ListedUnit { name, note: String::new(), boxes: 0 };
        let troops = self.groups_on(sector, side).map(|group| self.listed_group(&self.table(sector).battle, group));
        UnitList { heading: format!("{sector} table"), units: [commander].into_iter().chain(troops).collect() }
    }

    fn listed_group(&self, battle: &Battle, group: Group) -> ListedUnit {
        // A name of the player's own says nothing of what the troops are.
        let kind = (!group.given_name().is_empty()).then(|| match group.brigade {
            Some(brigade) if !brigade.commander.is_empty() => {
                format!("{}, under {}", capital(group.kind()), brigade.commander)
            }
            _ => capital(group.kind()),
        });
        let units = self.named_units(group).map(|names| names.join(", "));
        let arrival = entry_edge(battle, group.first).map(|edge| format!("From turn 4, at the {edge} edge"));
        let note = [kind, units, arrival].into_iter().flatten().join(". ");
        ListedUnit { name: self.group_name(battle, group.first.id), note, boxes: group.units.len() as u8 }
    }

    /// The names of a brigade's units, if a player has named any of them.
    pub(crate) fn named_units(&self, group: Group) -> Option<Vec<String>> {
        let has_names = group.is_brigade() && group.units.iter().any(|unit| !unit.name.is_empty());
        has_names.then(|| group.units.iter().map(|unit| self.name_in_brigade(unit.id)).collect())
    }
}
