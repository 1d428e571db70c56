//! The journal: every tap, the latest first, with the working of each roll.

use crate::rules::journal::{Page, PageKind, PageStatus, statuses};
use crate::rules::side::Side;
use crate::save::saved_game::SavedGame;
use crate::ui::context::{Select, latest, use_game, use_session};
use crate::ui::widgets::{Button, Covered, Hint, KeyedList, Sentences};
use leptos::prelude::*;

/// How many pages are shown at a time.
const BATCH: usize = 12;

#[component]
pub(crate) fn JournalPages() -> impl IntoView {
    let (session, game, shown) = (use_session(), use_game(), RwSignal::new(BATCH));
    let pages = session.select(move |session| {
        let Some(SavedGame { journal, .. }) = session.saved() else { return Vec::new() };
        let first = journal.len().saturating_sub(shown.get());
        let pages: Vec<&Page> = (first..journal.len()).filter_map(|index| journal.page(index)).collect();
        (first..journal.len()).zip(statuses(&pages, first)).rev().collect()
    });
    // The long pages of scenarios that were rolled again stay folded until more is asked for.
    let is_folded = move |status| status == PageStatus::RolledAgain && shown.get() == BATCH;
    let has_more = move || {
        pages.with(|pages| {
            pages.last().is_some_and(|&(index, _)| index > 0) || pages.iter().any(|&(_, status)| is_folded(status))
        })
    };
    let page = move |(index, first_status): (usize, PageStatus)| {
        let status = latest(first_status, move || {
            pages.read().iter().find(|(other, _)| *other == index).map(|(_, status)| *status)
        });
        view! { <JournalPage index status is_folded=status.select(move |&status| is_folded(status)) /> }
    };
    let has_covers = game.current.select(move |current| current.keeps_secrets());
    view! {
        <Show when=move || has_covers.get()>
            <div class="row even">{Side::ALL.map(|side| view! { <Covered side noun="secret rolls" /> })}</div>
        </Show>
        <div class="journal">
            <KeyedList each=move || pages.get() key=|(index, _)| *index children=page />
        </div>
        <Show when=has_more>
            <Button on_press=move || shown.update(|shown| *shown += 2 * BATCH)>"Show earlier"</Button>
        </Show>
        <Show when=move || pages.read().is_empty()>
            <Hint>"This game came without its journal. What happens from now on is written here."</Hint>
        </Show>
    }
}

#[component]
fn JournalPage(index: usize, status: Memo<PageStatus>, is_folded: Memo<bool>) -> impl IntoView {
    let (session, names) = (use_session(), use_game().names);
    let Page { title, kind, entries, .. } =
        session.with_untracked(|session| session.saved()?.journal.page(index).cloned())?;
    let mark = move || {
        let mark = match (status.get(), kind) {
            (PageStatus::TakenBack, _) => "taken back",
            (PageStatus::RolledAgain, _) => "rolled again",
            (_, PageKind::Edited) => "changed by hand",
            _ => return None,
        };
        Some(view! { <span class="tag">{mark}</span> })
    };

    let readable = session.select(move |session| {
        entries.iter().filter(|entry| !is_folded.get() && session.shows_entry(entry)).cloned().collect::<Vec<_>>()
    });
    // A tap with nothing to read is a line, and not a heading over nothing.
    let (is_bare, words) = (readable.select(Vec::is_empty), title.clone());
    let heading = move || {
        if is_bare.get() {
            view! { <p class="bare">{words.clone()}{mark}</p> }.into_any()
        } else {
            view! { <h2>{words.clone()}{mark}</h2> }.into_any()
        }
    };
    Some(view! {
        <section class="page" class:void=move || status.get() != PageStatus::Stands>
            {heading}
            {move || view! { <Sentences entries=readable.get() names=names.get() title=title.clone() /> }}
        </section>
    })
}
