//! The makers' texts of one saved game, kept apart from its undo steps so that a tap never stores a text again.
//!
//! In a stored step or command, a maker has a short placeholder in place of its text. A game has several texts only if
//! it was rolled again after its maker was edited.

use crate::rules::maker::{Maker, MakerText};
use crate::save::error::LoadError;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt::{self, Display, Formatter};

/// A text's name in the store: the first 15 bytes of its SHA-256, in Base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TextId(String);

impl Display for TextId {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// What its placeholder has after a NUL, which no text that a player writes begins with.
    number: u32,
    id: TextId,
    #[serde(skip)]
    text: MakerText,
}

impl Entry {
    fn placeholder(&self) -> String {
        format!("\0{}", self.number)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Texts(Vec<Entry>);

impl Texts {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&TextId, &MakerText)> {
        self.0.iter().map(|entry| (&entry.id, &entry.text))
    }

    /// Fetches each text of a game that was just read from the store.
    pub(crate) fn load(&mut self, read: impl Fn(&TextId) -> Result<MakerText, LoadError>) -> Result<(), LoadError> {
        for entry in &mut self.0 {
            entry.text = read(&entry.id)?;
        }
        Ok(())
    }

    /// Takes the maker's text into this list, and leaves a placeholder in the maker.
    pub(super) fn detach(&mut self, maker: Option<&mut Maker>) {
        let Some(maker) = maker else { return };
        let text = maker.text_mut();
        if self.0.iter().all(|entry| entry.text != *text) {
            let number = self.0.last().map_or(0, |last| last.number.wrapping_add(1));
            let id = TextId(URL_SAFE_NO_PAD.encode(&Sha256::digest(text.as_str())[..15]));
            self.0.push(Entry { number, id, text: text.clone() });
        }
        if let Some(entry) = self.0.iter().find(|entry| entry.text == *text) {
            text.replace(entry.placeholder());
        }
    }

    /// Gives the maker its text back.
    pub(super) fn attach(&self, maker: Option<&mut Maker>) {
        if let Some(maker) = maker
            && let Some(entry) = self.0.iter().find(|entry| entry.placeholder() == maker.text())
        {
            *maker.text_mut() = entry.text.clone();
        }
    }

    pub(super) fn keep_only(&mut self, used: &[MakerText]) {
        self.0.retain(|entry| used.contains(&entry.text));
    }
}
