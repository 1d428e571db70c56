//! The journal in sentences, and a page as one line of news.
//!
//! Entries are stored as their parts, so a journal of any age is told in the same way.

use super::Page;
use super::entry::{Entry, FallenDie};
use crate::rules::side::Sides;
use crate::rules::words::{capital, list};
use itertools::Itertools;

/// A fact that begins with one of these is something that its side does.
const VERBS: [&str; 14] = [
    "claims", "concedes", "digs", "gives", "lays", "pays", "plays", "skips", "spends", "steals", "takes", "turns",
    "wears", "wins",
];
/// A purpose that begins with one of these takes no "the".
const NEEDS_NO_ARTICLE: [&str; 5] = ["the", "where", "who", "whose", "how"];

/// What one tap came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct News {
    /// Those that decided it.
    pub(crate) dice: Vec<FallenDie>,
    pub(crate) text: String,
}

impl Entry {
    /// With its dice and its working, and without its topic.
    pub(crate) fn sentence(&self, names: Sides<&str>) -> String {
        if self.is_fact() {
            return self.fact("", names);
        }
        let actor = self.side.map(|side| format!("the {} side ", names[side])).unwrap_or_default();
        let faces: Vec<String> = self.dice.iter().map(|die| die.face.to_string()).collect();
        let deed = match self.dice[..] {
            [] => "drew".into(),
            [die] => format!("rolled {} on a D{}", die.face, die.sides),
            [first, ..] if self.dice.iter().all(|die| die.sides == first.sides) => {
                format!("rolled {} on {}D{}", list(&faces), faces.len(), first.sides)
            }
            _ => format!(
                "rolled {} on {}",
                list(&faces),
                list(&self.dice.iter().map(|die| format!("a D{}", die.sides)).collect_vec())
            ),
        };
        let working = if self.working.is_empty() { String::new() } else { format!(" ({})", self.working) };
        let outcome = if self.outcome.is_empty() { String::new() } else { format!(": {}", self.outcome) };
        let purpose = match self.purpose() {
            card if self.dice.is_empty() && card.ends_with(" card") => card.replacen("for the", "the", 1),
            purpose => purpose,
        };
        full_stop(&format!("{actor}{deed} {purpose}{working}{outcome}"))
    }

    /// What it came to, with its topic and no working.
    pub(crate) fn news(&self, names: Sides<&str>) -> String {
        if self.is_fact() {
            let is_a_turn = self.topic.starts_with("turn ");
            return self.fact(if is_a_turn { "" } else { &self.topic }, names);
        }
        if let Some(rival) = self.rival() {
            let verdict = if self.outcome == "beaten" { "passes" } else { "fails" };
            return format!("{rival} {verdict} the test.");
        }
        if self.outcome.is_empty() {
            return self.sentence(names);
        }
        let whose = self.side.map(|side| format!("{} ", names[side])).unwrap_or_default();
        full_stop(&format!("{whose}{}: {}", self.text, self.outcome))
    }

    fn is_fact(&self) -> bool {
        self.dice.is_empty() && self.outcome.is_empty()
    }

    fn asks_for_another_roll(&self) -> bool {
        self.text.ends_with("roll again") || self.outcome.ends_with("roll again")
    }

    /// Whoever has to beat this roll.
    fn rival(&self) -> Option<&str> {
        self.text.strip_prefix("the die for ")?.strip_suffix(" to beat")
    }

    fn fact(&self, topic: &str, names: Sides<&str>) -> String {
        let subject = Entry { topic: topic.into(), side: self.side, ..Entry::default() }.subject(names);
        let verb = first_word(self.text.trim_start_matches("now "));
        full_stop(&match self.side {
            Some(side) if VERBS.contains(&verb) => format!("the {} side {}", names[side], self.text),
            _ if subject.is_empty() => self.text.clone(),
            _ => format!("{subject}: {}", self.text),
        })
    }

    /// "for the division", or "to lay the terrain".
    fn purpose(&self) -> String {
        let (text, first) = (&self.text, first_word(&self.text));
        if let Some(rival) = self.rival() {
            return format!("against {rival}");
        }
        match text.strip_prefix("roll ") {
            Some(rest) => rest.into(),
            None if text == "whose card" => "to see whose card it is".into(),
            None if first == "in" => text.clone(),
            None if NEEDS_NO_ARTICLE.contains(&first) || first.starts_with(char::is_uppercase) => format!("for {text}"),
            None => format!("for the {text}"),
        }
    }
}

/// It gives away no secret, and passes over whatever was rolled again.
pub(crate) fn news_of(entries: &[Entry], names: Sides<&str>) -> News {
    let open: Vec<&Entry> = entries.iter().filter(|entry| !entry.secret).collect();
    let decisive = open.rsplit(|entry| entry.asks_for_another_roll()).next().unwrap_or_default();
    let tells = |&(position, entry): &(usize, &&Entry)| {
        (entry.notable || entry.is_fact() || position + 1 == open.len()) && !entry.asks_for_another_roll()
    };
    News {
        dice: decisive.iter().flat_map(|entry| &entry.dice).copied().collect(),
        text: open.iter().enumerate().filter(tells).map(|(_, entry)| entry.news(names)).join(" "),
    }
}

impl Page {
    /// A tap that wrote nothing is told by its title.
    pub(crate) fn news(&self, names: Sides<&str>) -> News {
        let news = news_of(&self.entries, names);
        if news.text.is_empty() { News { text: full_stop(&self.title), ..news } } else { news }
    }
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

fn full_stop(words: &str) -> String {
    capital(words) + if words.ends_with(['.', '!', '?']) { "" } else { "." }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::side::Side;

    const NAMES: Sides<&str> = Sides::new("French", "British");

    fn fact(topic: &str, text: &str) -> Entry {
        Entry { side: Some(Side::South), topic: topic.into(), text: text.into(), ..Entry::default() }
    }

    fn roll(text: &str, face: u8, outcome: &str) -> Entry {
        Entry { dice: vec![FallenDie { sides: 6, face }], outcome: outcome.into(), ..fact("West", text) }
    }

    #[test]
    fn a_roll_a_draw_and_a_fact_each_read_as_a_sentence() {
        let entries = [
            Entry { working: "−1 for cavalry = 3".into(), ..roll("commander", 4, "average") },
            roll("roll to lay the terrain", 2, ""),
            Entry { side: None, ..roll("where the waterway runs to", 5, "zone 5") },
            Entry { outcome: "Melee!".into(), ..fact("turn 2", "sequence card") },
            fact("turn 2", "takes the village in zone 1"),
            fact("turn 2", "1st Brigade is lost"),
        ];
        let sentences = [
            "The French side rolled 4 on a D6 for the commander (−1 for cavalry = 3): average.",
            "The French side rolled 2 on a D6 to lay the terrain.",
            "Rolled 5 on a D6 for where the waterway runs to: zone 5.",
            "The French side drew the sequence card: Melee!",
            "The French side takes the village in zone 1.",
            "French: 1st Brigade is lost.",
        ];
        assert_eq!(entries.map(|entry| entry.sentence(NAMES)), sentences);
    }

    #[test]
    fn a_units_new_state_is_told_of_the_unit_and_not_of_its_side() {
        let gone = fact("1st Line", "now gone");
        assert_eq!(gone.news(NAMES), "French, 1st Line: now gone.");
        assert_eq!(gone.sentence(NAMES), "French: now gone.");
        assert_eq!(fact("West", "now lays the terrain").news(NAMES), "The French side now lays the terrain.");
    }

    #[test]
    fn a_roll_to_beat_is_told_of_whoever_has_to_beat_it() {
        let entry = roll("the die for British Group 1 to beat", 2, "beaten");
        assert_eq!(entry.sentence(NAMES), "The French side rolled 2 on a D6 against British Group 1: beaten.");
        assert_eq!(entry.news(NAMES), "British Group 1 passes the test.");
    }

    #[test]
    fn news_has_the_deciding_dice_and_no_secret() {
        let entries = vec![
            roll("initiative", 3, ""),
            roll("initiative", 3, "a tie, so both roll again"),
            roll("initiative", 6, ""),
            roll("initiative", 1, ""),
            fact("", "wins the initiative by 5"),
            Entry { secret: true, ..roll("flank edge", 2, "west") },
        ];
        let news = Page { entries, ..Page::default() }.news(NAMES);
        assert_eq!(news.text, "The French side wins the initiative by 5.");
        assert_eq!(news.dice.iter().map(|die| die.face).collect::<Vec<_>>(), [6, 1]);
    }

    #[test]
    fn a_tap_that_wrote_nothing_is_told_by_its_title() {
        assert_eq!(Page { title: "Spend 1 IP".into(), ..Page::default() }.news(NAMES).text, "Spend 1 IP.");
    }
}
