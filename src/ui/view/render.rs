//! Makes [`View`] a Leptos view, so that Leptos can put it in the page and keep it up to date.

use super::node::{Content, Node, View};
use leptos::tachys::html::attribute::{Attribute, any_attribute::AnyAttribute};
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::add_attr::AddAnyAttr;
use leptos::tachys::view::iterators::VecState;
use leptos::tachys::view::{Mountable, Position, PositionState, Render, RenderHtml};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

/// A view as it stands in the page.
pub(crate) struct Shown {
    node: web_sys::Node,
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Option<VecState<Shown>>,
    /// The fingerprints of the whole, and of its content alone.
    fingerprint: u64,
    content: u64,
}

impl Shown {
    fn show(&mut self, Node { attributes, content, property, fingerprint, .. }: Node) {
        let element: &Element = self.node.unchecked_ref();
        for (name, _) in self.attributes.iter().filter(|(old, _)| attributes.iter().all(|(name, _)| name != old)) {
            Rndr::remove_attribute(element, name);
        }
        for (name, value) in attributes.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            Rndr::set_attribute(element, name, value);
        }
        (self.attributes, self.fingerprint) = (attributes, fingerprint);
        if std::mem::replace(&mut self.content, content.fingerprint()) != self.content {
            match (content, &mut self.children) {
                (Content::Text(text), _) => self.node.set_text_content(Some(&text)),
                (Content::Markup(markup), _) => Rndr::set_inner_html(element, &markup),
                (Content::Children(children), Some(shown)) => children.rebuild(shown),
                (Content::Children(children), shown) => shown.insert(children.build()).mount(element, None),
            }
        }
        if let Some((name, value)) = property {
            Rndr::set_property(element, name, &JsValue::from_str(&value));
        }
    }
}

impl Render for View {
    type State = Shown;

    fn build(self) -> Shown {
        let tag = self.0.tag;
        let node =
            if tag.is_empty() { Rndr::create_text_node("").into() } else { Rndr::create_element(tag, None).into() };
        let mut shown = Shown { node, tag, attributes: Vec::new(), children: None, fingerprint: 0, content: 0 };
        shown.show(*self.0);
        shown
    }

    fn rebuild(self, shown: &mut Shown) {
        if self.0.tag != shown.tag || matches!(self.0.content, Content::Children(_)) != shown.children.is_some() {
            let mut new = self.build();
            shown.insert_before_this(&mut new);
            std::mem::replace(shown, new).unmount();
        } else if self.0.fingerprint != shown.fingerprint {
            shown.show(*self.0);
        }
    }
}

impl Mountable for Shown {
    fn unmount(&mut self) {
        Rndr::remove(&self.node);
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.node.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.node.dyn_ref().cloned().into_iter().collect()
    }
}

// Leptos asks the rest of every view. It is for rendering on a server, and the app has none.

impl AddAnyAttr for View {
    type Output<A: Attribute> = View;

    fn add_any_attr<A: Attribute>(self, _: A) -> View {
        self
    }
}

impl RenderHtml for View {
    type AsyncOutput = View;
    type Owned = View;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> View {
        self
    }

    fn to_html_with_buf(self, _: &mut String, _: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Shown {
        self.build()
    }

    fn into_owned(self) -> View {
        self
    }
}
