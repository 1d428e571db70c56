//! What happened: as one line, and in full.

use super::buttons::Button;
use super::pieces::{DiceRow, DieFace};
use crate::rules::journal::{Entry, News};
use crate::rules::side::Sides;
use crate::rules::words::capital;
use crate::ui::context::{GameContext, use_dialogs, use_game, use_session};
use crate::ui::dialogs::Dialog;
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
    let (dialogs, game) = (use_dialogs(), use_game());
    let news = use_session().select(|session| {
        let saved = session.saved().filter(|saved| !saved.game().is_untouched())?;
        Some(saved.latest_page().filter(|page| !page.entries.is_empty())?.news(saved.game().names()))
    });
    view! {
        <div class="news" role="status">
            <Show when=move || news.read().is_some() && game.can_play>
                <Button on_press=move || {
                    dialogs.open(Dialog::Working)
                }>{move || news.get().map(|news| view! { <NewsText news /> })}</Button>
            </Show>
        </div>
    }
}

/// Entries as sentences, each run of them under its topic. `title` is not said again.
#[component]
pub(crate) fn Sentences(
    entries: Vec<Entry>,
    names: Sides<String>,
    #[prop(optional, into)] title: String,
) -> impl IntoView {
    let (names, game) = (Sides::each(|side| names[side].as_str()), use_context::<GameContext>());
    let sentence = |entry: &Entry| {
        let tint = game.zip(entry.side).map_or("", |(game, side)| game.colour(side).name());
        let marks = [(entry.typed, "typed in"), (entry.secret, "secret")].into_iter().filter(|(is_so, _)| *is_so);
        view! {
            <p class=format!("sentence {tint} {}", if entry.notable { "notable" } else { "" })>
                <span class="grow">
                    {entry.sentence(names)}
                    {marks.map(|(_, mark)| view! { <span class="tag">{mark}</span> }).collect_view()}
                </span>
                {entry.dice.iter().map(|&die| view! { <DieFace die /> }).collect_view()}
            </p>
        }
    };
    let run = |run: &[Entry]| {
        let topic = run.first().map(|entry| capital(&entry.topic)).filter(|topic| !title.contains(topic));
        view! {
            {topic.map(|topic| view! { <h3>{topic}</h3> })}
            {run.iter().map(sentence).collect_view()}
        }
    };
    entries.chunk_by(|a, b| a.topic == b.topic).map(run).collect_view()
}
