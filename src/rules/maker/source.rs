//! A maker as it is stored and shared: its text, under a name.

use super::limits::MOST_CHARACTERS;
use super::script::Script;
use super::text::read;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::name::{Name, as_typed, check_name};
use crate::rules::pasted::with_plain_endings;
use crate::rules::saving::BelongingId;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, OnceLock};

pub(crate) const USUAL_NAME: &str = "My battle maker";

/// A maker's text may be a draft, with faults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Maker {
    pub(crate) id: BelongingId,
    pub(crate) name: Name,
    text: MakerText,
}

impl Default for Maker {
    /// A maker that rolls a bare table.
    fn default() -> Maker {
        Maker { id: BelongingId::default(), name: USUAL_NAME.into(), text: "Table: 6 by 4 feet".to_owned().into() }
    }
}

impl Maker {
    /// The maker takes its name from the text's title.
    pub(crate) fn new(id: BelongingId, text: &str) -> Maker {
        Maker { id, ..Maker::default() }.with_text(text)
    }

    /// Makes a maker without parsing its text. The caller gives the title, and the line endings must be plain already.
    pub(crate) fn named(id: BelongingId, name: &str, text: &str) -> Maker {
        Maker { id, name: name.into(), text: MakerText::as_it_is(text.into()) }
    }

    /// The maker's name follows a change of the text's title.
    pub(crate) fn with_text(&self, text: &str) -> Maker {
        let text = MakerText::from(text.to_owned());
        let title = &text.script().title;
        let is_retitled = !title.is_empty() && *title != self.script().title;
        Maker { id: self.id, name: if is_retitled { title.as_str().into() } else { self.name.clone() }, text }
    }

    pub(crate) fn known_as(self, id: BelongingId, name: Name) -> Maker {
        Maker { id, name, ..self }
    }

    /// Under a new name, which also becomes the `# title` that its text opens with.
    ///
    /// The text stays as it is where its first heading names a table, or where the new title would change its meaning.
    pub(crate) fn renamed(&self, name: Name) -> Maker {
        let outline = |script: &Script| {
            let tables: Vec<bool> = script.sections.iter().map(|section| section.table.is_some()).collect();
            (tables, script.faults.len())
        };
        let rest = self.text().trim_start();
        let has_title = rest.starts_with('#') && !rest.starts_with("##");
        let after_title = rest.find('\n').map_or("", |end| &rest[end..]);
        let retitled = MakerText::from(format!("# {}{after_title}", as_typed(&name)));
        let before = outline(self.script());
        let is_safe = has_title && before.0.first() == Some(&false) && outline(retitled.script()) == before;
        Maker { id: self.id, name, text: if is_safe { retitled } else { self.text.clone() } }
    }

    /// Only which one it is.
    pub(crate) fn without_text(&self) -> Maker {
        Maker { id: self.id, ..Maker::default() }
    }

    pub(crate) fn text(&self) -> &str {
        self.text.as_str()
    }

    pub(crate) fn text_mut(&mut self) -> &mut MakerText {
        &mut self.text
    }

    pub(crate) fn script(&self) -> &Script {
        self.text.script()
    }

    #[cfg(test)]
    pub(crate) fn is_parsed(&self) -> bool {
        self.text.0.script.get().is_some()
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)
    }
}

pub(crate) fn check_text_length(text: &str) -> CheckResult {
    ensure(text.chars().nth(MOST_CHARACTERS).is_none(), "a battle maker may have 200,000 characters at most")
}

/// A text, which is read when its meaning is first wanted. Both are shared, since a game is copied at every tap.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct MakerText(Arc<Source>);

struct Source {
    text: String,
    script: OnceLock<Script>,
    /// The parser. A text carries it so that only code which makes a text links it, and not all that may be handed one.
    read: fn(&str) -> Script,
}

impl MakerText {
    fn as_it_is(text: String) -> MakerText {
        MakerText(Arc::new(Source { text, script: OnceLock::new(), read }))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0.text
    }

    /// Puts another text in its place. Unlike making a new one, this does not link the parser.
    pub(crate) fn replace(&mut self, text: String) {
        self.0 = Arc::new(Source { text, script: OnceLock::new(), read: self.0.read });
    }

    fn script(&self) -> &Script {
        let Source { text, script, read } = &*self.0;
        script.get_or_init(|| read(text))
    }
}

impl Default for MakerText {
    fn default() -> MakerText {
        String::new().into()
    }
}

impl From<String> for MakerText {
    fn from(text: String) -> MakerText {
        MakerText::as_it_is(with_plain_endings(&text))
    }
}

impl From<MakerText> for String {
    fn from(text: MakerText) -> String {
        text.as_str().into()
    }
}

impl PartialEq for MakerText {
    fn eq(&self, other: &MakerText) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.as_str() == other.as_str()
    }
}

impl Debug for MakerText {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}
