//! The record of a game: every event, and every roll with its working.

mod entry;
mod event;
pub(crate) mod write_up;

pub(crate) use entry::{Entry, FallenDie, Style};
pub(crate) use event::{Cause, Correction, Event, Moment, NOTE_LIMIT, UnitChange};

use super::error::{CheckResult, ensure};
use super::saving::is_default;
use crate::rules::side::Side;
use serde::{Deserialize, Serialize};

/// Why a page is in the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum PageKind {
    #[default]
    Played,
    /// A whole scenario was rolled, in place of any since the last battle.
    Rolled,
    /// A player chose a result, rolled a part again or corrected the record.
    Edited,
    /// Dice were rolled that changed nothing, so there is nothing to undo.
    Aside,
    /// Counters were moved or a note was written, of which the rules take no notice.
    Marked,
    /// The page with this index was undone.
    TakenBack(usize),
    /// The page with this index was redone.
    Restored(usize),
}

/// The longest that laying a table is taken to last, in seconds.
const SETTING_UP: u32 = 24 * 60 * 60;

/// What one tap added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Page {
    /// Never a secret: it is also what Undo says it undid.
    pub(crate) title: String,
    #[serde(rename = "mark", skip_serializing_if = "is_default")]
    pub(crate) kind: PageKind,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) entries: Vec<Entry>,
    /// When the tap was made, in seconds since 1970, if it began a turn or ended a battle. Photos are filed by this.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) time: Option<u32>,
}

impl Page {
    /// Notes the time on a page that takes the game to another turn, or to a battle's end.
    pub(crate) fn stamp(&mut self, time: u32) {
        let changes_turn = self.events().any(|event| Moment::default().after(event).is_some());
        self.time = changes_turn.then_some(time);
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Event> {
        self.entries.iter().filter_map(|entry| entry.event.as_ref())
    }
}

/// Pages are added, and never changed or removed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Journal {
    pub(crate) pages: Vec<Page>,
}

/// What has become of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PageStatus {
    Stands,
    TakenBack,
    /// It belongs to a scenario that was rolled again.
    RolledAgain,
    /// It only records an undo or a redo.
    Remark,
}

/// The standing of each page from the one with the index `first` to the last. No earlier page bears on them.
pub(crate) fn statuses(pages: &[&Page], first: usize) -> Vec<PageStatus> {
    let mut statuses = Vec::new();
    for page in pages {
        let (index, status) = match page.kind {
            PageKind::Played | PageKind::Rolled | PageKind::Edited | PageKind::Aside | PageKind::Marked => {
                statuses.push(PageStatus::Stands);
                continue;
            }
            PageKind::TakenBack(index) => (index, PageStatus::TakenBack),
            PageKind::Restored(index) => (index, PageStatus::Stands),
        };
        if let Some(earlier) = index.checked_sub(first).and_then(|index| statuses.get_mut(index)) {
            *earlier = status;
        }
        statuses.push(PageStatus::Remark);
    }
    let mut is_replaced = false;
    for (page, status) in pages.iter().zip(&mut statuses).rev().filter(|(_, status)| **status == PageStatus::Stands) {
        // Rolling a series' next battle again replaces nothing of the battles that were fought.
        is_replaced &= !page.events().any(|event| matches!(event, Event::BattleEnded(_)));
        if is_replaced {
            *status = PageStatus::RolledAgain;
        }
        is_replaced |= page.kind == PageKind::Rolled;
    }
    statuses
}

impl Journal {
    fn statuses(&self) -> Vec<PageStatus> {
        statuses(&self.pages.iter().collect::<Vec<_>>(), 0)
    }

    /// The index of the page that led to the game as it stands, but for any moves and notes since.
    pub(crate) fn latest_page_in_force(&self) -> usize {
        let statuses = self.statuses();
        (0..self.pages.len())
            .rfind(|&index| {
                statuses[index] == PageStatus::Stands
                    && !matches!(self.pages[index].kind, PageKind::Aside | PageKind::Marked)
            })
            .unwrap_or(0)
    }

    /// Those that led to the game as it stands.
    pub(crate) fn pages_in_force(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().zip(self.statuses()).filter(|(_, status)| *status == PageStatus::Stands).map(|(page, _)| page)
    }

    /// With that side's own secrets and no others. The notes are left out too, since either player may have written
    /// his plans in one.
    pub(crate) fn known_to(mut self, side: Side) -> Journal {
        for page in &mut self.pages {
            page.entries.retain(|entry| {
                !matches!(entry.event, Some(Event::Noted { .. })) && (!entry.secret || entry.side == Some(side))
            });
        }
        self
    }

    pub(crate) fn check(&self) -> CheckResult {
        let refers_back = |(index, page): (usize, &Page)| match page.kind {
            PageKind::TakenBack(earlier) | PageKind::Restored(earlier) => earlier < index,
            PageKind::Played | PageKind::Rolled | PageKind::Edited | PageKind::Aside | PageKind::Marked => true,
        };
        ensure(self.pages.iter().enumerate().all(refers_back), "the journal undoes a page that it does not have")?;
        let mut dice = self.pages.iter().flat_map(|page| &page.entries).flat_map(|entry| &entry.dice);
        ensure(
            dice.all(|&FallenDie { sides, face }| (1..=sides).contains(&face)),
            "a die in the journal has no such face",
        )
    }
}

impl Journal {
    /// The turn that was being played at a time. `None` if the journal has no times, or all of them are much later.
    pub(crate) fn moment_at(&self, time: u32) -> Option<Moment> {
        self.pages.iter().find_map(|page| page.time).filter(|first| first.saturating_sub(time) <= SETTING_UP)?;
        let earlier = self.pages_in_force().take_while(|page| page.time.is_none_or(|then| then <= time));
        Some(earlier.flat_map(Page::events).fold(Moment::default(), |now, event| now.after(event).unwrap_or(now)))
    }
}

#[cfg(test)]
mod tests {
    use super::PageStatus::*;
    use super::*;

    fn statuses(kinds: &[PageKind]) -> Vec<PageStatus> {
        Journal { pages: kinds.iter().map(|&kind| Page { kind, ..Page::default() }).collect() }.statuses()
    }

    #[test]
    fn an_undone_page_stays_and_is_marked_until_it_is_redone() {
        let kinds = [PageKind::Rolled, PageKind::Played, PageKind::TakenBack(1), PageKind::Restored(1)];
        assert_eq!(statuses(&kinds[..3]), [Stands, TakenBack, Remark]);
        assert_eq!(statuses(&kinds), [Stands, Stands, Remark, Remark]);
    }

    #[test]
    fn the_last_pages_stand_as_they_do_in_the_whole_journal() {
        let kinds = [
            PageKind::Rolled,
            PageKind::Played,
            PageKind::TakenBack(1),
            PageKind::Rolled,
            PageKind::Played,
            PageKind::TakenBack(4),
        ];
        let pages = kinds.map(|kind| Page { kind, ..Page::default() });
        for first in 0..kinds.len() {
            assert_eq!(super::statuses(&pages.each_ref()[first..], first), statuses(&kinds)[first..]);
        }
    }

    #[test]
    fn a_scenario_is_rolled_again_only_while_its_successor_stands() {
        let kinds = [PageKind::Rolled, PageKind::Rolled, PageKind::TakenBack(1)];
        assert_eq!(statuses(&kinds[..2]), [RolledAgain, Stands]);
        assert_eq!(statuses(&kinds), [Stands, TakenBack, Remark]);
    }
}
