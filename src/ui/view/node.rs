//! One element or text, with a fingerprint of all that it shows.

use super::Views;
use super::action::{self, Action};

pub(crate) struct View(pub(super) Box<Node>);

pub(super) struct Node {
    /// Empty for a text among other children.
    pub(super) tag: &'static str,
    pub(super) attributes: Vec<(&'static str, String)>,
    pub(super) content: Content,
    /// A field's `value` or `checked`, and what it is to be.
    pub(super) property: Option<(&'static str, String)>,
    /// What has the same fingerprint as it had is left alone, with all that it holds.
    pub(super) fingerprint: u64,
}

pub(super) enum Content {
    Text(String),
    /// Only ever what the app wrote itself.
    Markup(String),
    Children(Vec<View>),
}

fn stir(fingerprint: u64, value: u64) -> u64 {
    let product = (fingerprint ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}

fn stir_text(fingerprint: u64, text: &str) -> u64 {
    let (mut fingerprint, (words, rest)) = (stir(fingerprint, text.len() as u64), text.as_bytes().as_chunks());
    for &word in words {
        fingerprint = stir(fingerprint, u64::from_le_bytes(word));
    }
    stir(fingerprint, rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
}

impl Content {
    pub(super) fn fingerprint(&self) -> u64 {
        match self {
            Content::Text(text) => stir_text(1 << 40, text),
            Content::Markup(markup) => stir_text(2 << 40, markup),
            Content::Children(children) => children.iter().fold(3 << 40, |sum, child| stir(sum, child.0.fingerprint)),
        }
    }
}

impl From<Views> for Content {
    fn from(views: Views) -> Content {
        Content::Children(views.0.map_or_else(Vec::new, |views| *views))
    }
}

impl View {
    pub(super) fn new(tag: &'static str, content: Content) -> View {
        let fingerprint = stir_text(content.fingerprint(), tag);
        View(Box::new(Node { tag, attributes: Vec::new(), content, property: None, fingerprint }))
    }

    /// With an attribute, unless its value is empty.
    pub(crate) fn with(mut self, name: &'static str, value: &str) -> View {
        if !value.is_empty() {
            self.0.fingerprint = stir_text(stir_text(self.0.fingerprint, name), value);
            self.0.attributes.push((name, value.into()));
        }
        self
    }

    /// A player may have changed a field since it was last shown, so it is never left alone.
    pub(super) fn holding(mut self, property: &'static str, value: &str) -> View {
        self.0.fingerprint = stir(self.0.fingerprint, action::showings());
        self.0.property = Some((property, value.into()));
        self
    }

    pub(super) fn acting(self, action: Box<dyn Action>) -> View {
        self.with("data-action", &action::offer(action).to_string())
    }

    /// Whether there is no word or picture in it.
    pub(crate) fn is_blank(&self) -> bool {
        match &self.0.content {
            Content::Text(text) | Content::Markup(text) => text.is_empty(),
            Content::Children(children) => children.iter().all(View::is_blank),
        }
    }
}
