//! A maker's battle, as far as possible in its author's words.

use super::{Force, Happening, Narrated, lead_in_points, read_shared};
use crate::report::phrases::sentence;
use crate::rules::counters::Fielded;
use crate::rules::journal::{Entry, Page};
use crate::rules::maker::{Arrival, MakerGame, Told, ToldKind, Unit};
use crate::rules::scenario::Summarised;
use crate::rules::side::{Side, Sides};
use crate::rules::words::list;
use itertools::Itertools;

/// Its type if it has a name of its own, its grade, and whether it starts in reserve.
fn particulars(unit: &Unit) -> String {
    let kind = if unit.name.is_empty() { String::new() } else { unit.kind.to_lowercase() };
    let late = if unit.arrival == Arrival::FromTheStart { "" } else { "in reserve" };
    let words = [[&*unit.grade, &kind].iter().filter(|it| !it.is_empty()).join(" "), late.into()];
    let words = words.iter().filter(|it| !it.is_empty()).join(", ");
    if words.is_empty() { words } else { format!(" ({words})") }
}

impl Narrated for MakerGame {
    fn introduction(&self) -> String {
        let (names, script) = (self.names(), self.script());
        let from =
            if script.title.is_empty() { String::new() } else { format!(", rolled up with “{}”", script.title) };
        format!("A battle between the {} and {} sides{from}.", names.south, names.north)
    }

    fn last_turn_of(&self, _: usize) -> u16 {
        self.turn.into()
    }

    /// With no briefing, the set-up's results stand for one. The map has those of single zones.
    fn scenario(&self, _: usize) -> Vec<String> {
        let (briefing, results): (Vec<&Told>, Vec<_>) =
            self.scenario.iter().partition(|told| told.kind == ToldKind::Briefing);
        let headed = |told: &&Told| {
            sentence(&[&told.heading(self.names()), &told.text].iter().filter(|it| !it.is_empty()).join(": "))
        };
        let is_of_a_zone = |told: &&&Told| told.title.ends_with(|last: char| last.is_ascii_digit());
        let results = results.iter().filter(|told| !is_of_a_zone(told)).map(headed).join(" ");
        let paragraphs = [briefing.iter().map(headed).join(" "), results];
        paragraphs.into_iter().filter(|it| !it.is_empty()).collect()
    }

    fn force(&self, _: usize, side: Side) -> Force {
        let force = &self.forces[side];
        let line = |(heading, units): (String, Vec<_>)| {
            let units =
                list(&units.into_iter().map(|id| force.name(id) + &particulars(&force.units[id])).collect_vec());
            if heading.is_empty() { units } else { format!("{heading}: {units}") }
        };
        Force { heading: self.army_title(side), lines: force.groups().into_iter().map(line).collect() }
    }

    fn read(&self, page: &Page, entry: &Entry, _: usize) -> Option<Happening> {
        let text = if entry.outcome.is_empty() { &entry.text } else { &entry.outcome };
        let Some(side) = entry.side.filter(|_| entry.notable) else {
            return (entry.notable && !entry.topic.is_empty()).then(|| Happening::Before(text.clone()));
        };
        let is_the_players = page.title.contains(" holds ") || text == "concedes" || text.starts_with("the army is ");
        if let Some(name) = text.strip_suffix(" is destroyed").filter(|_| !page.deeds.is_empty()) {
            Some(Happening::Lost(side, name.into()))
        } else if let Some(shared) = read_shared(side, text, self.names()).filter(|_| is_the_players) {
            Some(shared)
        } else {
            let words = format!("on the {} side: {text}", self.names()[side]);
            let is_an_arrival = [" arrives ", " arrive "].iter().any(|verb| text.contains(verb));
            Some(if is_an_arrival { Happening::Arrival(words.replacen(':', ",", 1)) } else { Happening::Before(words) })
        }
    }

    fn scores_in(&self, _: usize) -> Sides<i32> {
        self.scores()
    }

    fn score_name(&self) -> &'static str {
        "Points"
    }

    fn standing(&self, scores: Sides<i32>) -> String {
        lead_in_points(scores, self.names())
    }

    fn result(&self, _: usize) -> Option<String> {
        Some(self.latest_result()?.verdict)
    }
}
