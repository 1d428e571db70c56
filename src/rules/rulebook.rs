//! A system's rules as a player reads them, each marked with where it comes from.

terms! {
    enum Source {
        Post: "From the post",
        /// Our reading of an unclear passage.
        Ruling: "Ruling",
        /// Our own design for what the post showed only in a photo, or left to another book.
        StandIn: "Stand-in",
    }
}

/// Rows of cells, the first row being the headings.
pub(crate) type Grid = Vec<Vec<String>>;

pub(crate) enum Passage {
    Rule(Source, &'static str),
    /// Drawn from the very data that the rules read.
    Grid(Source, fn() -> Grid),
}

pub(crate) struct Chapter {
    pub(crate) title: &'static str,
    /// It is needed at the table, and so is printed with a briefing.
    pub(crate) in_briefing: bool,
    pub(crate) passages: &'static [Passage],
}

pub(crate) struct Rulebook {
    pub(crate) credit: &'static str,
    pub(crate) address: Option<&'static str>,
    pub(crate) chapters: &'static [Chapter],
}

pub(crate) const fn post(text: &'static str) -> Passage {
    Passage::Rule(Source::Post, text)
}

pub(crate) const fn ruling(text: &'static str) -> Passage {
    Passage::Rule(Source::Ruling, text)
}

pub(crate) const fn stand_in(text: &'static str) -> Passage {
    Passage::Rule(Source::StandIn, text)
}

pub(crate) fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.into()).collect()
}

impl Chapter {
    /// All of its passages if its title has every word sought, and otherwise those that do.
    pub(crate) fn search(&self, sought: &str) -> Vec<&Passage> {
        let has_the_words = |passage: &&Passage| {
            let text = match passage {
                Passage::Rule(_, text) => (*text).to_owned(),
                Passage::Grid(_, grid) => grid().concat().join(" "),
            };
            let text = format!("{} {text}", self.title).to_lowercase();
            sought.to_lowercase().split_whitespace().all(|word| text.contains(word))
        };
        self.passages.iter().filter(has_the_words).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_every_word_in_a_rule_a_table_or_the_title() {
        const CHAPTER: Chapter = Chapter {
            title: "Movement",
            in_briefing: false,
            passages: &[post("A road adds a bonus."), Passage::Grid(Source::Post, || vec![row(&["Road", "Wood"])])],
        };
        let found = ["", "MOVEMENT", "road", " bonus  Road", "wood", "wood bonus"].map(|it| CHAPTER.search(it).len());
        assert_eq!(found, [2, 2, 2, 1, 1, 0]);
    }
}
