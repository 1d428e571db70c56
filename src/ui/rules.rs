//! A system's rules, searchable, with each marked as the post's, a ruling or a stand-in.

use super::state::State;
use super::view::*;
use crate::rules::rulebook::{Chapter, Passage, Source};
use crate::rules::system::{Options, System};

/// `in_force` is the options of the game in hand, if there is one.
pub(super) fn pages(state: &State, system: System, in_force: Option<Options>) -> Views {
    let (book, sought) = (&system.profile().rulebook, state.view_state.search.trim().to_ascii_lowercase());
    let chapters: Views = book.chapters.iter().filter_map(|one| chapter(one, &sought)).collect();
    let key = "This game comes from a blog post, credited at the foot of this page. Each rule is marked as from the post, \
               as our ruling where the post is unclear, or as our stand-in for something that it leaves out. \
               House rules and stand-ins can be changed under Options.";
    let source = book.address.map(|address| link_button("Read the post", address));
    views![
        search_field("Search the rules", &state.view_state.search, |state, text| state.view_state.search = text),
        sought.is_empty().then(|| aside(key)),
        in_force.filter(|_| sought.is_empty()).and_then(|options| house_rules(&options)),
        chapters.is_empty().then(|| aside("No rule has those words.")),
        chapters,
        card("Credit", views![para(book.credit), source]),
    ]
}

/// The switches and edited stand-ins that a game began with.
pub(super) fn house_rules(options: &Options) -> Option<View> {
    let rules = options.shared().house_rules();
    (!rules.is_empty()).then(|| card("House rules in this game", each(&rules, |rule| para(rule))))
}

/// All of it if its title has every word sought, and otherwise the passages that do.
pub(super) fn chapter(chapter: &Chapter, sought: &str) -> Option<View> {
    let matches = |content: &str| {
        let content = format!("{} {content}", chapter.title).to_ascii_lowercase();
        sought.split(' ').all(|word| content.contains(word))
    };
    let tagged = |source: Source| span(["tag", "tag ruling", "tag stand-in"][source as usize], source.name());
    let passage = |passage: &Passage| match passage {
        Passage::Rule(source, rule) => matches(rule).then(|| tag("p", "rule", views![tagged(*source), text(rule)])),
        Passage::Grid(source, grid) => {
            let grid = grid();
            matches(&grid.concat().join(" ")).then(|| div("rule", views![tagged(*source), table(&grid)]))
        }
    };
    let passages: Views = chapter.passages.iter().filter_map(passage).collect();
    (!passages.is_empty()).then(|| card(chapter.title, passages))
}
