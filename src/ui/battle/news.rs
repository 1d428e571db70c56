//! What happened: as one line, and in full.

use crate::report::{News, Sentence, Wording};
use crate::rules::journal::Entry;
use crate::rules::words::capital;
use crate::session::Session;
use crate::ui::context::{use_dialogs, use_game, use_session};
use crate::ui::dialogs::WorkingDialog;
use crate::ui::stages::{Late, Part};
use crate::ui::widgets::{Button, DiceRow, DieFace, Show};
use itertools::Itertools;
use leptos::prelude::*;

/// The most dice that are drawn beside a line of news.
const DICE_SHOWN: usize = 3;

#[component]
pub(crate) fn NewsText(news: News) -> impl IntoView {
    let dice = news.dice.into_iter().tail(DICE_SHOWN).collect();
    view! {
        <DiceRow dice />
        <span class="words">{news.text}</span>
    }
}

/// What the last tap came to. A tap on it shows the working.
#[component]
pub(crate) fn LatestNews() -> impl IntoView {
    view! {
        <div class="news" role="status">
            <Late part=Part::News />
        </div>
    }
}

#[component]
pub(crate) fn NewsButton() -> impl IntoView {
    let (dialogs, game) = (use_dialogs(), use_game());
    let news = use_session().select(|session| {
        let saved = session.saved().filter(|saved| !saved.game().is_untouched())?;
        Wording::of(saved.game()).page_news(saved.latest_page()?)
    });
    view! {
        <Show when=move || news.read().is_some() && game.can_play>
            <Button on_press=move || {
                dialogs.open(WorkingDialog)
            }>{move || news.get().map(|news| view! { <NewsText news /> })}</Button>
        </Show>
    }
}

/// Entries as sentences, each run of them under its heading.
#[component]
pub(crate) fn Sentences(lines: Vec<JournalLine>) -> impl IntoView {
    let game = use_game();
    let sentence = |JournalLine { entry, text, is_notable }: &JournalLine| {
        let tint = entry.side.map_or("", |side| game.colour(side).name());
        let marks = [(entry.typed, "typed in"), (entry.secret, "secret")].into_iter().filter(|(is_so, _)| *is_so);
        view! {
            <p class=format!("sentence {tint} {}", if *is_notable { "notable" } else { "" })>
                <span class="grow">
                    {text.clone()} {marks.map(|(_, mark)| view! { <span class="tag">{mark}</span> }).collect_view()}
                </span>
                {entry.dice.iter().map(|&die| view! { <DieFace die /> }).collect_view()}
            </p>
        }
    };
    let run = |run: &[JournalLine]| {
        let heading = run.first().map(|line| capital(&line.entry.heading())).filter(|heading| !heading.is_empty());
        view! {
            {heading.map(|heading| view! { <h3>{heading}</h3> })}
            {run.iter().map(sentence).collect_view()}
        }
    };
    lines.chunk_by(|a, b| a.entry.turn == b.entry.turn && a.entry.topic == b.entry.topic).map(run).collect_view()
}

/// An entry of the journal, with its words.
#[derive(Clone, PartialEq)]
pub(crate) struct JournalLine {
    entry: Entry,
    text: String,
    is_notable: bool,
}

impl JournalLine {
    /// A line for each entry that has words, and that whoever holds the phone may read.
    pub(crate) fn all(entries: &[Entry], wording: &Wording, session: &Session) -> Vec<JournalLine> {
        let line = |entry: &Entry| {
            let Sentence { text, is_notable } = wording.sentence(entry)?;
            Some(JournalLine { entry: entry.clone(), text, is_notable })
        };
        entries.iter().filter(|entry| session.shows_entry(entry)).filter_map(line).collect()
    }
}
