//! A maker's cards: one that has been drawn, and its decks to print and cut out.

use crate::rules::maker::{Options, PrintedDeck, title_and_effect};
use crate::rules::saving::BelongingId;
use crate::rules::system::System;
use crate::rules::words::capital;
use crate::session::Scope;
use crate::ui::context::{OwnOptions, Select, provide_options};
use crate::ui::pages::CutOuts;
use crate::ui::route::{MakerTab, Route};
use crate::ui::widgets::{Panel, PlayingCard};
use leptos::prelude::*;

/// A card with no title has its words in the title's place.
#[component]
pub(super) fn MakerCard(corner: String, words: String) -> impl IntoView {
    let (title, text) = match title_and_effect(&words) {
        ("", effect) => (effect, ""),
        parts => parts,
    };
    view! { <PlayingCard corner title=capital(title) text=capital(text) /> }
}

#[component]
pub(super) fn Decks() -> impl IntoView {
    let decks = OwnOptions::<Options>::from_context().current.select(Options::printed_decks);
    let deck = |PrintedDeck { name, cards }| {
        let cards = cards.into_iter().map(|words| view! { <MakerCard corner=name.clone() words /> }).collect_view();
        view! {
            <Panel title=name>
                <div class="deck">{cards}</div>
            </Panel>
        }
    };
    move || decks.get().into_iter().map(deck).collect_view()
}

#[component]
pub(super) fn MakerCutOutsPage(id: BelongingId) -> impl IntoView {
    provide_options(Scope::Maker(id), System::Maker);
    view! { <CutOuts back=(Route::Maker(id, MakerTab::Options), "Back to the options") /> }
}
