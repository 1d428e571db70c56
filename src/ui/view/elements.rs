//! The elements that screens are laid out with.

use super::node::Content;
use super::{Setter, View, Views, each};
use crate::rules::rulebook::Grid;
use crate::ui::state::State;

pub(crate) fn text(text: &str) -> View {
    words("", "", text)
}

pub(crate) fn tag(tag: &'static str, class: &str, children: Views) -> View {
    View::new(tag, children.into()).with("class", class)
}

pub(crate) fn words(tag: &'static str, class: &str, content: &str) -> View {
    View::new(tag, Content::Text(content.into())).with("class", class)
}

impl View {
    /// What it is to a screen reader, and its name there if it needs one.
    pub(crate) fn role(self, role: &str, label: &str) -> View {
        self.with("role", role).with("aria-label", label)
    }

    /// A screen reader announces it whenever it changes.
    pub(crate) fn announced(self) -> View {
        self.role("status", "")
    }

    /// It may have to be scrolled, so the keyboard can reach it.
    pub(crate) fn scrolling(self) -> View {
        self.with("tabindex", "0")
    }
}

pub(crate) fn group(class: &str, label: &str, children: Views) -> View {
    div(class, children).role("group", label)
}

/// Something wrong, which a screen reader announces at once.
pub(crate) fn problem(cause: &str, beside: Views) -> View {
    div("notice problem", views![span("grow", cause), beside]).role("alert", "")
}

/// Who is to do what now, and any advice on how.
pub(crate) fn now(heading: &str, advice: &str) -> View {
    tag("p", "now", views![words("b", "", heading), span("", advice)]).announced()
}

pub(crate) fn div(class: &str, children: Views) -> View {
    tag("div", class, children)
}

pub(crate) fn row(children: Views) -> View {
    div("row", children)
}

pub(crate) fn span(class: &str, content: &str) -> View {
    words("span", class, content)
}

pub(crate) fn para(content: &str) -> View {
    words("p", "", content)
}

pub(crate) fn aside(content: &str) -> View {
    words("p", "muted", content)
}

pub(crate) fn subheading(content: &str) -> View {
    words("h3", "", content)
}

pub(crate) fn card(title: &str, children: Views) -> View {
    coloured_card("", title, children)
}

pub(crate) fn coloured_card(colour: &str, title: &str, children: Views) -> View {
    tag("section", &format!("card {colour}"), views![words("h2", "", title), children])
}

/// A name and its detail, with anything else beside them.
pub(crate) fn line(name: &str, detail: &str, beside: Views) -> View {
    div("line", views![div("grow", views![words("b", "", name), span("muted", detail)]), beside])
}

/// A card as it would lie on the table.
pub(crate) fn playing_card(class: &str, corner: &str, title: &str, content: &str) -> View {
    div(&format!("playing-card {class}"), views![span("corner", corner), words("b", "", title), span("", content)])
}

/// A die showing a face. Its words are said elsewhere.
pub(crate) fn die(sides: u8, face: u8) -> View {
    span(&format!("die d{sides} f{face}"), &face.to_string()).role("img", &face.to_string())
}

pub(crate) fn table(grid: &Grid) -> View {
    let rows = each(grid.iter().enumerate(), |(index, cells)| {
        tag("tr", "", each(cells, |cell| words(if index == 0 { "th" } else { "td" }, "", cell)))
    });
    tag("table", "", views![tag("tbody", "", rows)])
}

pub(crate) fn link(class: &str, address: &str, children: Views) -> View {
    tag("a", class, children).with("href", address)
}

pub(crate) fn link_button(content: &str, address: &str) -> View {
    words("a", "button", content).with("href", address)
}

/// SVG that the app made itself.
pub(crate) fn still_picture(class: &str, svg: &str) -> View {
    View::new("div", Content::Markup(svg.into())).with("class", class)
}

/// A tap tells which of its places it fell on.
pub(crate) fn picture(class: &str, svg: &str, tapped: Setter<usize>) -> View {
    let tap = move |state: &mut State, place: &str| _ = place.parse().map(|place| tapped.set(state, place));
    still_picture(class, svg).acting(Box::new(tap))
}

/// What a dialog shows.
#[derive(Default)]
pub(crate) struct DialogContent {
    pub(crate) title: String,
    pub(crate) body: Views,
    /// Stays in view under the body.
    pub(crate) foot: Views,
    pub(crate) class: &'static str,
}

pub(crate) fn sheet(title: &str, body: Views) -> DialogContent {
    DialogContent { title: title.into(), body, ..DialogContent::default() }
}

/// A bar filled to so many thousandths.
pub(crate) fn meter(thousandths: u32) -> View {
    span("meter", "").with("style", &format!("width:{}%", thousandths.div_ceil(10)))
}
