//! A system's rules, searchable, with each marked as the post's, a ruling or a stand-in.

use super::screen::Screen;
use crate::rules::rulebook::{Passage, Source};
use crate::rules::system::System;
use crate::ui::context::{Select, use_game};
use crate::ui::widgets::{GridTable, Hint, Panel, SearchField};
use leptos::prelude::*;

#[component]
pub(crate) fn RulesPage(system: System) -> impl IntoView {
    view! {
        <Screen title=format!("{system} rules")>
            <RulesText system />
        </Screen>
    }
}

#[component]
pub(crate) fn RulesText(system: System, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let (book, text) = (&system.profile().rulebook, RwSignal::new(String::new()));
    let chapters = move || {
        let found = book.chapters.iter().map(|chapter| (chapter.title, chapter.search(&text.read())));
        let found: Vec<_> = found.filter(|(_, passages)| !passages.is_empty()).collect();
        view! {
            {found.is_empty().then(|| view! { <Hint>"No rule has those words."</Hint> })}
            {found.into_iter().map(|(title, passages)| view! { <RulesChapter title passages /> }).collect_view()}
        }
    };
    view! {
        <SearchField label="Search the rules" text />
        <Show when=move || text.read().trim().is_empty()>
            <Hint>
                "This game comes from a blog post, credited at the foot of this page. Each rule is marked as from the "
                "post, as our ruling where the post is unclear, or as our stand-in for something that it leaves out. "
                "House rules and stand-ins can be changed under Options."
            </Hint>
            {children.as_ref().map(|children| children())}
        </Show>
        {chapters}
        <Panel title="Credit">
            <p>{book.credit}</p>
            {book
                .address
                .map(|address| {
                    view! {
                        <a class="button" href=address>
                            "Read the post"
                        </a>
                    }
                })}
        </Panel>
    }
}

#[component]
pub(crate) fn RulesChapter(title: &'static str, passages: Vec<&'static Passage>) -> impl IntoView {
    let tag = |source: Source| {
        let class = match source {
            Source::Post => "tag",
            Source::Ruling => "tag ruling",
            Source::StandIn => "tag stand-in",
        };
        view! { <span class=class>{source.name()}</span> }
    };
    let passage = move |passage: &Passage| match *passage {
        Passage::Rule(source, rule) => view! { <p class="rule">{tag(source)}{rule}</p> }.into_any(),
        Passage::Grid(source, grid) => view! {
            <div class="rule" role="group" aria-label=title tabindex="0">
                {tag(source)}
                <GridTable grid=grid() />
            </div>
        }
        .into_any(),
    };
    view! { <Panel title>{passages.into_iter().map(passage).collect_view()}</Panel> }
}

/// The switches and edited stand-ins of the game on the screen.
#[component]
pub(crate) fn HouseRulesInForce() -> impl IntoView {
    let rules = use_game().current.select(|game| game.options().shared().house_rules());
    view! {
        <Show when=move || !rules.read().is_empty()>
            <Panel title="House rules in this game">
                {move || rules.get().into_iter().map(|rule| view! { <p>{rule}</p> }).collect_view()}
            </Panel>
        </Show>
    }
}
