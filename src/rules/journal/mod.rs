//! The record of every roll and decision, with its working.

mod entry;

pub(crate) use entry::{Entry, Face};

use super::error::{Checked, ensure};
use super::saving::is_default;
use super::side::Sides;
use serde::{Deserialize, Serialize};

/// Why a page is in the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mark {
    #[default]
    Played,
    /// A scenario was rolled, in place of any before it.
    Rolled,
    /// A player chose a result, rolled a part again or corrected the record.
    Edited,
    /// Dice were rolled that changed nothing, so there is nothing to undo.
    Aside,
    /// The page with this index was undone.
    TakenBack(usize),
    /// The page with this index was redone.
    Restored(usize),
}

/// What one tap added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Page {
    /// Never a secret: it is also what Undo says it undid.
    pub(crate) title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) entries: Vec<Entry>,
}

/// Pages are added, and never changed or removed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journal(pub(crate) Vec<Page>);

/// What has become of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Stands,
    TakenBack,
    /// It belongs to a scenario that was rolled again.
    RolledAgain,
    /// It only records an undo or a redo.
    Remark,
}

/// The standing of each page from the one with the index `first` to the last. No earlier page bears on them.
pub(crate) fn standings(pages: &[&Page], first: usize) -> Vec<Standing> {
    let mut standings = Vec::new();
    for page in pages {
        let (index, standing) = match page.mark {
            Mark::Played | Mark::Rolled | Mark::Edited | Mark::Aside => {
                standings.push(Standing::Stands);
                continue;
            }
            Mark::TakenBack(index) => (index, Standing::TakenBack),
            Mark::Restored(index) => (index, Standing::Stands),
        };
        if let Some(earlier) = index.checked_sub(first).and_then(|index| standings.get_mut(index)) {
            *earlier = standing;
        }
        standings.push(Standing::Remark);
    }
    let is_the_roll = |&index: &usize| pages[index].mark == Mark::Rolled && standings[index] == Standing::Stands;
    let roll = (0..pages.len()).rfind(is_the_roll).unwrap_or(0);
    for standing in standings[..roll].iter_mut().filter(|standing| **standing == Standing::Stands) {
        *standing = Standing::RolledAgain;
    }
    standings
}

impl Journal {
    fn standings(&self) -> Vec<Standing> {
        standings(&self.0.iter().collect::<Vec<_>>(), 0)
    }

    /// The index of the page that led to the game as it stands.
    pub(crate) fn latest_standing(&self) -> usize {
        let standings = self.standings();
        (0..self.0.len())
            .rfind(|&index| standings[index] == Standing::Stands && self.0[index].mark != Mark::Aside)
            .unwrap_or(0)
    }

    /// The story of the game as it stands, as plain text.
    pub(crate) fn report(&self, title: &str, names: Sides<&str>) -> String {
        let mut report = format!("{title}\n{} against {}\n", names.south, names.north);
        for (page, _) in self.0.iter().zip(self.standings()).filter(|(_, standing)| *standing == Standing::Stands) {
            for entry in page.entries.iter().filter(|entry| entry.notable && !entry.secret) {
                report += &format!("{}{}\n", if entry.side.is_none() { "\n" } else { "" }, entry.line(names));
            }
        }
        report
    }

    pub(crate) fn without_secrets(mut self) -> Journal {
        self.0.iter_mut().for_each(|page| page.entries.retain(|entry| !entry.secret));
        self
    }

    pub(crate) fn check(&self) -> Checked {
        let refers_back = |(index, page): (usize, &Page)| match page.mark {
            Mark::TakenBack(earlier) | Mark::Restored(earlier) => earlier < index,
            Mark::Played | Mark::Rolled | Mark::Edited | Mark::Aside => true,
        };
        ensure(self.0.iter().enumerate().all(refers_back), "the journal undoes a page that it does not have")?;
        let mut dice = self.0.iter().flat_map(|page| &page.entries).flat_map(|entry| &entry.dice);
        ensure(dice.all(|&Face(sides, face)| (1..=sides).contains(&face)), "a die in the journal has no such face")
    }
}

#[cfg(test)]
mod tests {
    use super::Standing::*;
    use super::*;

    fn standings(marks: &[Mark]) -> Vec<Standing> {
        Journal(marks.iter().map(|&mark| Page { mark, ..Page::default() }).collect()).standings()
    }

    #[test]
    fn an_undone_page_stays_and_is_marked_until_it_is_redone() {
        let marks = [Mark::Rolled, Mark::Played, Mark::TakenBack(1), Mark::Restored(1)];
        assert_eq!(standings(&marks[..3]), [Stands, TakenBack, Remark]);
        assert_eq!(standings(&marks), [Stands, Stands, Remark, Remark]);
    }

    #[test]
    fn the_last_pages_stand_as_they_do_in_the_whole_journal() {
        let marks = [Mark::Rolled, Mark::Played, Mark::TakenBack(1), Mark::Rolled, Mark::Played, Mark::TakenBack(4)];
        let pages = marks.map(|mark| Page { mark, ..Page::default() });
        for first in 0..marks.len() {
            assert_eq!(super::standings(&pages.each_ref()[first..], first), standings(&marks)[first..]);
        }
    }

    #[test]
    fn a_scenario_is_rolled_again_only_while_its_successor_stands() {
        let marks = [Mark::Rolled, Mark::Rolled, Mark::TakenBack(1)];
        assert_eq!(standings(&marks[..2]), [RolledAgain, Stands]);
        assert_eq!(standings(&marks), [Stands, TakenBack, Remark]);
    }
}
