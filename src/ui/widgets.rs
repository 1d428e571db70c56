//! The elements that every screen is made of.
//!
//! Each distinct `view!` is a type with its own code in the download. So there are few of them, here and in
//! `fields`, and screens put them together as lists.

use super::act;
use super::state::State;
use crate::rules::game::Command;
use crate::rules::rulebook::Grid;
use leptos::prelude::*;
use std::rc::Rc;

pub(super) type View = AnyView;
pub(super) type Views = Vec<View>;
/// What is done with a value that the player gives.
pub(super) type Setter<T> = Rc<dyn Fn(&mut State, T)>;

/// A list of views, from views, lists of them, and those that may be absent.
macro_rules! views {
    ($($item:expr),* $(,)?) => {{
        let mut views = Vec::new();
        $($crate::ui::widgets::Item::add_to($item, &mut views);)*
        views
    }};
}

pub(super) trait Item {
    fn add_to(self, views: &mut Views);
}

impl Item for View {
    #[inline(never)]
    fn add_to(self, views: &mut Views) {
        views.push(self);
    }
}

impl Item for Views {
    #[inline(never)]
    fn add_to(mut self, views: &mut Views) {
        views.append(&mut self);
    }
}

/// An absent view still takes its place in the list, so that those after it keep their elements and their focus.
impl Item for Option<View> {
    #[inline(never)]
    fn add_to(self, views: &mut Views) {
        views.push(self.unwrap_or_else(|| text("")));
    }
}

/// A view for each item.
pub(super) fn each<T>(items: impl IntoIterator<Item = T>, mut view: impl FnMut(T) -> View) -> Views {
    let mut views = Vec::new();
    for item in items {
        view(item).add_to(&mut views);
    }
    views
}

pub(super) fn text(text: &str) -> View {
    text.to_owned().into_any()
}

fn present(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

/// `tag` is in capitals, as the page reports it, so that Leptos can tell that it has not changed.
pub(super) fn element(tag: &'static str, class: &str, role: &str, label: &str, children: Views) -> View {
    let scrolls = class.contains("scrolls").then(|| "0".to_owned());
    let element = leptos::html::custom(tag).attr("class", present(class)).attr("role", present(role));
    element.attr("aria-label", present(label)).attr("tabindex", scrolls).child(children).into_any()
}

pub(super) fn tag(tag: &'static str, class: &str, children: Views) -> View {
    element(tag, class, "", "", children)
}

pub(super) fn words(name: &'static str, class: &str, content: &str) -> View {
    tag(name, class, vec![text(content)])
}

pub(super) fn div(class: &str, children: Views) -> View {
    tag("DIV", class, children)
}

pub(super) fn row(children: Views) -> View {
    div("row", children)
}

pub(super) fn span(class: &str, content: &str) -> View {
    words("SPAN", class, content)
}

pub(super) fn para(content: &str) -> View {
    words("P", "", content)
}

pub(super) fn aside(content: &str) -> View {
    words("P", "muted", content)
}

pub(super) fn subheading(content: &str) -> View {
    words("H3", "", content)
}

pub(super) fn card(title: &str, children: Views) -> View {
    coloured_card("", title, children)
}

pub(super) fn coloured_card(colour: &str, title: &str, children: Views) -> View {
    tag("SECTION", &format!("card {colour}"), views![words("H2", "", title), children])
}

/// A name and its detail, with anything else beside them.
pub(super) fn line(name: &str, detail: &str, beside: Views) -> View {
    div("line", views![div("grow", vec![words("B", "", name), span("muted", detail)]), beside])
}

/// A card as it would lie on the table.
pub(super) fn playing_card(class: &str, corner: &str, title: &str, content: &str) -> View {
    div(&format!("playing-card {class}"), vec![span("corner", corner), words("B", "", title), span("", content)])
}

/// A die showing a face. Its words are said elsewhere.
pub(super) fn die(sides: u8, face: u8) -> View {
    element("SPAN", &format!("die d{sides} f{face}"), "img", &face.to_string(), vec![text(&face.to_string())])
}

pub(super) fn table(grid: &Grid) -> View {
    let rows = each(grid.iter().enumerate(), |(index, cells)| {
        tag("TR", "", each(cells, |cell| words(if index == 0 { "TH" } else { "TD" }, "", cell)))
    });
    tag("TABLE", "", vec![tag("TBODY", "", rows)])
}

pub(super) fn link(class: &'static str, address: &str, current: bool, children: Views) -> View {
    let (address, current) = (address.to_owned(), current.then(|| "page".to_owned()));
    view! { <a class=class href=address aria-current=current>{children}</a> }.into_any()
}

/// SVG that the app made itself. A tap tells which of its places it fell on.
pub(super) fn picture(class: &'static str, svg: String, tapped: Setter<usize>) -> View {
    let tap = move |event: leptos::ev::MouseEvent| {
        if let Some(place) =
            event_target::<web_sys::Element>(&event).get_attribute("data-place").and_then(|place| place.parse().ok())
        {
            act(&|state| tapped(state, place));
        }
    };
    view! { <div class=class inner_html=svg on:click=tap></div> }.into_any()
}

pub(super) fn still_picture(class: &'static str, svg: String) -> View {
    picture(class, svg, Rc::new(|_, _| {}))
}

/// It is open while it has content.
pub(super) fn dialog(title: &str, children: Views) -> View {
    let cancel = |event: leptos::ev::Event| {
        event.prevent_default();
        act(&State::dismiss);
    };
    let backdrop = |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            act(&State::close);
        }
    };
    view! { <dialog aria-label=present(title) on:cancel=cancel on:click=backdrop>{children}</dialog> }.into_any()
}

#[derive(Default)]
pub(super) struct Button {
    children: Views,
    class: String,
    label: Option<String>,
    pressed: Option<String>,
    disabled: bool,
    face: Option<String>,
}

pub(super) fn button(content: &str) -> Button {
    button_of(vec![text(content)])
}

pub(super) fn button_of(children: Views) -> Button {
    Button { children, ..Button::default() }
}

impl Button {
    /// The class `main` marks the main action.
    pub(super) fn class(self, class: &str) -> Button {
        Button { class: class.into(), ..self }
    }

    /// Its name for a screen reader, where its words alone are not enough.
    pub(super) fn label(self, label: &str) -> Button {
        Button { label: Some(label.into()), ..self }
    }

    pub(super) fn pressed(self, pressed: bool) -> Button {
        Button { pressed: Some(pressed.to_string()), ..self }
    }

    pub(super) fn enabled(self, enabled: bool) -> Button {
        Button { disabled: !enabled, ..self }
    }

    pub(super) fn face(self, face: u32) -> Button {
        Button { face: Some(face.to_string()), ..self }
    }

    pub(super) fn does(self, command: Command) -> View {
        self.on(move |state| state.run(command.clone()))
    }

    /// The same, from a dialog that has then done its job.
    pub(super) fn does_and_closes(self, command: Command) -> View {
        self.on(move |state| state.run_and_close(command.clone()))
    }

    pub(super) fn opens(self, sheet: impl Fn(&State) -> Sheet + Clone + Send + Sync + 'static) -> View {
        self.on(move |state| state.show(Box::new(sheet.clone())))
    }

    pub(super) fn on(self, action: impl Fn(&mut State) + 'static) -> View {
        self.build(Box::new(action))
    }

    #[inline(never)]
    fn build(self, action: Box<dyn Fn(&mut State)>) -> View {
        let main = (self.class == "main").then(String::new);
        view! {
            <button
                class=present(&self.class)
                aria-label=self.label
                aria-pressed=self.pressed
                disabled=self.disabled.then(String::new)
                data-face=self.face
                data-main-action=main
                on:click=move |_| act(&*action)
            >
                {self.children}
            </button>
        }
        .into_any()
    }
}

/// What a dialog shows.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) body: Views,
    /// Stays in view under the body.
    pub(super) foot: Views,
}

pub(super) fn sheet(title: &str, body: Views) -> Sheet {
    Sheet { title: title.into(), body, foot: Vec::new() }
}

/// A bar filled to so many thousandths.
pub(super) fn meter(thousandths: u32) -> View {
    still_picture("meter", format!("<i style=\"width:{}%\"></i>", thousandths.div_ceil(10)))
}
