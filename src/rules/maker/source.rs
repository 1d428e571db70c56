//! A maker as it is stored and shared: its text, under a name.

use super::script::Script;
use super::text::{read, with_plain_endings};
use crate::rules::error::CheckResult;
use crate::rules::name::{Name, check_name};
use crate::rules::options::BelongingId;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, OnceLock};

pub(crate) const USUAL_NAME: &str = "My battle maker";

/// It may be a draft, with faults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Maker {
    pub(crate) id: BelongingId,
    pub(crate) name: Name,
    text: Source,
}

impl Default for Maker {
    /// It rolls a bare table.
    fn default() -> Maker {
        Maker { id: BelongingId::default(), name: USUAL_NAME.into(), text: "Table: 6 by 4 feet".to_owned().into() }
    }
}

impl Maker {
    /// It is named for its title.
    pub(crate) fn new(id: BelongingId, text: &str) -> Maker {
        Maker { id, ..Maker::default() }.with_text(text)
    }

    /// Its name follows a change of its title.
    pub(crate) fn with_text(&self, text: &str) -> Maker {
        let text = Source::from(text.to_owned());
        let title = &text.script().title;
        let is_retitled = !title.is_empty() && *title != self.script().title;
        Maker { id: self.id, name: if is_retitled { title.as_str().into() } else { self.name.clone() }, text }
    }

    pub(crate) fn known_as(self, id: BelongingId, name: Name) -> Maker {
        Maker { id, name, ..self }
    }

    /// Only which one it is.
    pub(crate) fn without_text(&self) -> Maker {
        Maker { id: self.id, ..Maker::default() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text.0.0
    }

    pub(crate) fn script(&self) -> &Script {
        self.text.script()
    }

    pub(crate) fn check(&self) -> CheckResult {
        check_name(&self.name)
    }
}

/// A text, which is read when its meaning is first wanted. Both are shared, since a game is copied at every tap.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
struct Source(Arc<(String, OnceLock<Script>)>);

impl Source {
    fn script(&self) -> &Script {
        let (text, script) = &*self.0;
        script.get_or_init(|| read(text))
    }
}

impl From<String> for Source {
    fn from(text: String) -> Source {
        Source(Arc::new((with_plain_endings(&text), OnceLock::new())))
    }
}

impl From<Source> for String {
    fn from(source: Source) -> String {
        source.0.0.clone()
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.0 == other.0.0
    }
}

impl Debug for Source {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.0.fmt(formatter)
    }
}
