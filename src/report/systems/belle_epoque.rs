//! A Belle Epoque battle, or a series with a chapter for each.

use super::{Force, Happening, Narrated, read_shared};
use crate::report::Block;
use crate::report::phrases::{sentence, the, whose};
use crate::rules::belle_epoque::{Arm, BelleEpoqueGame, CardTarget, Phase, SERIES};
use crate::rules::counters::Fielded;
use crate::rules::journal::{Entry, Page};
use crate::rules::scenario::Summarised;
use crate::rules::side::{Side, Sides};
use crate::rules::words::{capital, list};
use indexmap::IndexMap;

impl BelleEpoqueGame {
    /// "Ammo Shortage strikes 1st Infantry and General", with what the standard cards then do.
    fn card_that_strikes(&self, page: &Page, text: &str, side: &str) -> Option<String> {
        let card = &page.entries.iter().find(|entry| entry.text == "chance card")?.outcome;
        text.strip_prefix(card)?.strip_prefix(" strikes ")?;
        let units = page.entries.iter().filter(|entry| entry.text == "unit" && entry.topic.starts_with("turn "));
        let mut units = units.map(|entry| entry.outcome.as_str());
        let units: Vec<String> =
            units.next().map(|first| whose(side, first)).into_iter().chain(units.map(the)).collect();
        let effect = self.options.cards().into_iter().find(|known| *known.name == **card).map(|known| known.text);
        let effect = match effect.as_deref() {
            Some("These units cannot fire this turn.") => ", which cannot fire",
            Some("These units cannot move this turn.") => ", which cannot move",
            _ => "",
        };
        Some(format!("{card} strikes {}{effect}", list(&units)))
    }

    /// A card of the players' own that touches no unit is told in its own words.
    fn card_for_nobody(&self, name: &str, side: &str) -> Option<String> {
        let card = self.options.cards().into_iter().find(|card| *card.name == *name)?;
        let is_news = card.touches == CardTarget::Nobody && card.text != "Nothing happens.";
        is_news.then(|| format!("the {side} side draws {name}. {}", card.text).trim_end().into())
    }
}

impl Narrated for BelleEpoqueGame {
    fn introduction(&self) -> String {
        let (names, kind) = (self.names(), if self.options.series { "A series of three battles" } else { "A battle" });
        format!(
            "{kind} of the Belle Epoque, between the {} and {} armies. An army is exhausted once it has lost a third \
             of the strength points (SP) that it has had on the board, and breaks at a half.",
            names.south, names.north
        )
    }

    fn chapter(&self, battle: usize) -> Option<String> {
        let ordinal = ["first", "second", "third"].get(battle)?;
        (self.options.series || !self.earlier.is_empty()).then(|| format!("The {ordinal} battle"))
    }

    fn has_table_of(&self, battle: usize) -> bool {
        battle == self.earlier.len()
    }

    fn last_turn_of(&self, battle: usize) -> u16 {
        if self.has_table_of(battle) { self.turn_number() } else { 0 }
    }

    fn scenario(&self, _: usize) -> Vec<String> {
        let (attacker, names) = (self.attacker(), self.names());
        let army = |side: Side| format!("{} ({} SP)", self.forces[side].make_up(), self.forces[side].total_sp());
        let earthworks = if self.earthworks.is_empty() { "" } else { ", and has dug in," };
        vec![format!(
            "The {} army attacks with {}. The {} army defends{earthworks} with {}.",
            names[attacker],
            army(attacker),
            names[attacker.enemy()],
            army(attacker.enemy())
        )]
    }

    fn force(&self, _: usize, side: Side) -> Force {
        let (force, mut posts) = (&self.forces[side], IndexMap::<&str, Vec<String>>::new());
        for is_deployed in [true, false] {
            for id in force.units_where(|unit| unit.placement.square().is_some() == is_deployed) {
                let (unit, name) = (&force.units[id], force.name(id));
                let square = unit.placement.square().map(|square| format!(" on {}", square.name())).unwrap_or_default();
                let kind = if unit.name.is_empty() || unit.arm == Arm::Infantry {
                    String::new()
                } else {
                    format!(" ({})", unit.arm)
                };
                let post = if is_deployed { "On the board" } else { "In reserve or on a flank" };
                posts.entry(post).or_default().push(format!("{name}{kind}{square}"));
            }
        }
        let role = if side == self.attacker() { "attacking" } else { "defending" };
        let lines = posts.into_iter().map(|(post, units)| format!("{post}: {}", list(&units)));
        Force { heading: format!("{}, {role}", self.names()[side]), lines: lines.collect() }
    }

    fn opens_battle(&self, entry: &Entry) -> bool {
        entry.notable && entry.side.is_none() && entry.text.contains(" battle opens with the ")
    }

    fn read(&self, page: &Page, entry: &Entry, _: usize) -> Option<Happening> {
        let (side, text, names) = (entry.side?, entry.text.as_str(), self.names());
        let own = |name: &str| whose(names[side], name);
        if text == "chance card" {
            return self.card_for_nobody(&entry.outcome, names[side]).map(Happening::Before);
        } else if let Some(words) = self.card_that_strikes(page, text, names[side]) {
            return Some(Happening::Before(words));
        } else if let Some((name, _)) = text.rsplit_once(" has ").filter(|(_, rest)| rest.contains(" SP of ")) {
            let is_a_loss = page.title.starts_with("Take 1 SP") || page.title.ends_with("take 1 SP");
            return Some(Happening::Hit(side, name.into(), if is_a_loss { 1 } else { -1 }));
        } else if !entry.notable {
            return None;
        }
        Some(if let Some(name) = text.strip_suffix(" is destroyed") {
            Happening::Lost(side, name.into())
        } else if let Some((name, place)) = text.rsplit_once(" comes on ") {
            let place =
                place.strip_suffix(" edge, in its own half").map(|edge| edge.replace("at the", "from the") + " flank");
            Happening::Arrival(format!("{} comes on {}", own(name), place.as_deref().unwrap_or("from the reserve")))
        } else if let Some(name) = text.strip_suffix(" cannot fall back") {
            Happening::Before(format!("{} has nowhere to fall back to", own(name)))
        } else if let Some(name) = text.strip_suffix(" rallies") {
            Happening::Before(format!("{} rallies", own(name)))
        } else if let Some((card, name)) = text.split_once(" goes to ") {
            Happening::Before(format!("the {card} card goes to {}", own(name)))
        } else {
            return read_shared(side, text, names);
        })
    }

    fn scores_in(&self, _: usize) -> Sides<i32> {
        self.scores()
    }

    fn score_name(&self) -> &'static str {
        "Strength points left"
    }

    fn standing(&self, scores: Sides<i32>) -> String {
        let names = self.names();
        format!("the {} army has {} SP left, and the {} {}", names.south, scores.south, names.north, scores.north)
    }

    fn result(&self, battle: usize) -> Option<String> {
        if let Some(&winner) = self.earlier.get(battle) {
            return Some(self.verdict(winner));
        }
        let Phase::Over(winner) = self.phase else { return None };
        let cause = match winner.map(Side::enemy) {
            Some(loser) if self.is_broken(loser) => format!("the {} army is broken", self.names()[loser]),
            Some(loser) => format!("the {} side concedes", self.names()[loser]),
            None => format!("both armies are {}", if self.has_broken_side() { "broken" } else { "exhausted" }),
        };
        Some(format!("{}: {cause}", self.verdict(winner)))
    }

    fn epilogue(&self) -> Option<(String, Vec<Block>)> {
        let result = self.latest_result().filter(|result| result.battles.len() == SERIES.len())?;
        let battles = result.battles.into_iter().map(|(size, verdict)| format!("{} battle: {verdict}", capital(&size)));
        Some(("The series".into(), vec![Block::Lead(sentence(&result.verdict)), Block::List(battles.collect())]))
    }
}
