//! A maker's battle, as far as possible in its author's words.

use super::{Force, Happening, Narrated, lead_in_points, read_shared};
use crate::report::chronicle::Fortune;
use crate::report::phrases::sentence;
use crate::rules::counters::{Fielded, Status};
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

    /// The briefing, and then the results that neither the map nor the orders of battle show.
    fn scenario(&self, _: usize) -> Vec<String> {
        let headed = |told: &Told| {
            let text = told.text.lines().filter(|line| !line.starts_with("Zone ")).map(sentence).join(" ");
            [told.heading(self.names()), text].iter().filter(|it| !it.is_empty()).join(": ")
        };
        let is_of_a_zone = |told: &Told| told.title.ends_with(|last: char| last.is_ascii_digit());
        let told = |kinds: &'static [ToldKind]| {
            self.scenario.iter().filter(|told| kinds.contains(&told.kind) && !is_of_a_zone(told)).map(headed).join(" ")
        };
        [told(&[ToldKind::Briefing]), told(&[ToldKind::Result, ToldKind::Card])]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect()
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
        // A card speaks to whoever drew it, and a report does not.
        let text = &text.replace(" of your choice", "");
        let Some(side) = entry.side.filter(|_| entry.notable) else {
            return (entry.notable && !entry.topic.is_empty()).then(|| Happening::Before(text.clone()));
        };
        let is_the_players = page.title.contains(" holds ") || text == "concedes" || text.starts_with("the army is ");
        if let Some(name) = text.strip_suffix(" is destroyed").filter(|_| !page.deeds.is_empty()) {
            Some(Happening::Lost(side, name.into()))
        } else if let Some(shared) = read_shared(side, text, self.names()).filter(|_| is_the_players) {
            Some(shared)
        } else {
            let name = self.names()[side];
            if [" arrives ", " arrive "].iter().any(|verb| text.contains(verb)) {
                return Some(Happening::Arrival(format!("on the {name} side, {text}")));
            }
            // An event is often written as its name, a colon and its effect.
            Some(Happening::Before(match text.split_once(": ") {
                Some((event, effect)) if event.starts_with("Nothing") || effect.starts_with("nothing happens") => {
                    return None;
                }
                Some((event, effect)) => format!("“{event}” for the {name} side: {effect}"),
                None => format!("for the {name} side: {text}"),
            }))
        }
    }

    /// An event says what strength it took or gave, but not that a unit was destroyed by it.
    fn has_told(&self, Fortune { page, was, now, .. }: &Fortune) -> bool {
        let tells_strength =
            |entry| matches!(self.read(page, entry, 0), Some(Happening::Before(words)) if words.contains(" SP"));
        ![was.status, now.status].contains(&Status::Lost) && page.entries.iter().any(tells_strength)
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
