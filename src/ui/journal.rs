//! The journal: every tap, the latest first, with the working of each roll.

use super::cover::cover;
use super::state::State;
use super::view::*;
use crate::rules::journal::{Entry, FallenDie, Page, PageKind, PageStatus, statuses};
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::saved_game::SavedGame;

/// How many pages are shown at a time.
const BATCH: usize = 20;

pub(super) fn pages(state: &State, saved: &SavedGame) -> Views {
    let (journal, game) = (&saved.journal, saved.game());
    let first = journal.len().saturating_sub(BATCH * (1 + state.view_state.more));
    let pages: Vec<&Page> = (first..journal.len()).filter_map(|index| journal.page(index)).collect();
    let covers = (game.keeps_secrets() && state.can_play())
        .then(|| row(each(Side::ALL, |side| cover(state, side, "secret rolls", &Views::default))));
    let latest = pages.iter().zip(statuses(&pages, first)).rev();
    // The long pages of scenarios that were rolled again stay folded until more is asked for.
    let folded = |status| status == PageStatus::RolledAgain && state.view_state.more == 0;
    let more = first > 0 || latest.clone().any(|(_, status)| folded(status));
    views![
        covers,
        each(latest, |(one, status)| page(state, game, one, status, folded(status))),
        more.then(|| button("Show earlier").on(|state| state.view_state.more += 1)),
        pages
            .is_empty()
            .then(|| aside("This game came without its journal. What happens from now on is written here.")),
    ]
}

fn page(state: &State, game: &Game, page: &Page, status: PageStatus, folded: bool) -> View {
    let mark = match (status, page.kind) {
        (PageStatus::TakenBack, _) => Some("taken back"),
        (PageStatus::RolledAgain, _) => Some("rolled again"),
        (_, PageKind::Edited) => Some("changed by hand"),
        _ => None,
    };
    let readable = |entry: &&Entry| !folded && state.session.shows_entry(entry);
    let title = tag("h2", "", views![text(&page.title), mark.map(|mark| span("tag", mark))]);
    let class = if status == PageStatus::Stands { "page" } else { "page void" };
    tag("section", class, views![title, each(page.entries.iter().filter(readable), |one| entry(game, one))])
}

pub(super) fn entry(game: &Game, entry: &Entry) -> View {
    let colour = entry.side.map_or("", |side| game.colours()[side].name());
    let marks = [(entry.typed, "typed in"), (entry.secret, "secret")].into_iter().filter(|(marked, _)| *marked);
    let weight = match entry.side {
        None if entry.dice.is_empty() => "headline notable",
        _ if entry.notable => "notable",
        _ => "",
    };
    // Only the first sentence of a headline is set large.
    let line = entry.line(game.names());
    let (first, rest) =
        line.split_at(line.find(". ").filter(|_| weight.starts_with("headline")).map_or(line.len(), |at| at + 1));
    let rest = (!rest.is_empty()).then(|| span("rest", rest));
    let line = tag("span", "grow", views![text(first), rest, each(marks, |(_, mark)| span("tag", mark))]);
    let class = format!("entry-line {colour} {weight}");
    div(&class, views![line, each(&entry.dice, |&FallenDie { sides, face }| die(sides, face))])
}
