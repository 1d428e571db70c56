//! A game's rules as a player reads them, each marked with where it comes from.

use super::words::has_every_word;

terms! {
    enum Source {
        Post: "From the post",
        /// Our reading of an unclear passage.
        Ruling: "Ruling",
        /// Our own design for what the post showed only in a photo, or left to another book.
        StandIn: "Stand-in",
        /// What the players have put in the place of one of those.
        HouseRule: "House rule",
        /// From a battle maker's own text.
        Author: "By its author",
    }
}

impl Source {
    pub(crate) fn unless_changed(self, is_changed: bool) -> Source {
        if is_changed { Source::HouseRule } else { self }
    }
}

/// Rows of cells, the first row being the headings.
pub(crate) type Grid = Vec<Vec<String>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Passage {
    Rule(Source, String),
    /// Drawn from the very data that the rules read.
    Grid(Source, Grid),
}

impl Passage {
    /// The house rule in its place, if that is on.
    pub(crate) fn unless(self, is_on: bool, house_rule: impl ToString) -> Passage {
        if is_on { Passage::Rule(Source::HouseRule, house_rule.to_string()) } else { self }
    }

    pub(crate) fn source(&self) -> Source {
        let (Passage::Rule(source, _) | Passage::Grid(source, _)) = self;
        *source
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Passage::Rule(_, text) => text.clone(),
            Passage::Grid(_, grid) => grid.concat().join(" "),
        }
    }
}

/// Where a chapter is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Printed {
    Nowhere,
    InBriefing,
    /// Of the reference sheet.
    OnFront,
    OnBack,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    pub(crate) title: String,
    pub(crate) printed: Printed,
    pub(crate) passages: Vec<Passage>,
}

/// The post that a system comes from.
pub(crate) struct Credit {
    pub(crate) text: &'static str,
    pub(crate) address: Option<&'static str>,
}

pub(crate) fn post(text: &str) -> Passage {
    Passage::Rule(Source::Post, text.into())
}

pub(crate) fn ruling(text: &str) -> Passage {
    Passage::Rule(Source::Ruling, text.into())
}

pub(crate) fn stand_in(text: &str) -> Passage {
    Passage::Rule(Source::StandIn, text.into())
}

pub(crate) fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.into()).collect()
}

impl Chapter {
    /// With all of its passages if its title has every word sought, and otherwise with those that do, if any does.
    pub(crate) fn search(&self, sought: &str) -> Option<Chapter> {
        let has_the_words = |passage: &&Passage| has_every_word(&format!("{} {}", self.title, passage.text()), sought);
        let passages: Vec<Passage> = self.passages.iter().filter(has_the_words).cloned().collect();
        (!passages.is_empty()).then_some(Chapter { passages, title: self.title.clone(), printed: self.printed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_every_word_in_a_rule_a_table_or_the_title() {
        let passages = vec![post("A road adds a bonus."), Passage::Grid(Source::Post, vec![row(&["Road", "Wood"])])];
        let chapter = Chapter { title: "Movement".into(), printed: Printed::Nowhere, passages };
        let found = ["", "MOVEMENT", "road", " bonus  Road", "wood", "wood bonus"]
            .map(|sought| chapter.search(sought).map_or(0, |found| found.passages.len()));
        assert_eq!(found, [2, 2, 2, 1, 1, 0]);
    }
}
