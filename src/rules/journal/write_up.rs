//! What a player adds to a game's report: his photos, and his own words in place of the app's.
//!
//! A write-up is saved beside the game and not in it, so Undo never takes any of it away.

use super::Moment;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::saving::is_default;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt::{self, Display, Formatter};

/// The most characters in one passage of the player's own.
pub(crate) const PASSAGE_LIMIT: usize = 4000;
const MAX_PHOTOS: usize = 500;
const MAX_REVISIONS: usize = 2000;

/// The start of the SHA-256 of a JPEG, under which that is stored. Copies of a game share their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct JpegId(u64);

impl JpegId {
    pub(crate) fn of(jpeg: &[u8]) -> JpegId {
        JpegId(Sha256::digest(jpeg).iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

impl Display for JpegId {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<JpegId> for String {
    fn from(id: JpegId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for JpegId {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<JpegId, Self::Error> {
        u64::from_str_radix(digits.as_str(), 16).map(JpegId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Photo {
    /// No other photo of its game has this number.
    pub(crate) number: u32,
    pub(crate) jpeg: JpegId,
    /// Its width and height, in pixels.
    pub(crate) size: [u16; 2],
    /// Turn 0 is a battle's opening, and [`Moment::END`] is its end.
    pub(crate) on: Moment,
    /// In seconds since 1970.
    pub(crate) taken: u32,
    /// A removed photo can be put back, and is in no file or report.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_removed: bool,
}

/// A place in a report, which stays the same however the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Passage {
    Title,
    Opening,
    Close,
    /// The photo with this number. Its words are its caption.
    Photo(u32),
    /// `index` counts the section's passages of the same form, from 0.
    Told {
        battle: usize,
        section: Section,
        form: Form,
        index: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Section {
    Summary,
    Scenario,
    Forces,
    Fighting,
    Turn(u16),
    Result,
    Ending,
    Epilogue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Form {
    Heading,
    Lead,
    Paragraph,
    Note,
    List,
    Table,
    Picture,
}

/// What the player has done to one passage.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Revision {
    #[serde_with(skip_apply)]
    pub(crate) passage: Passage,
    /// Empty if he has written nothing.
    pub(crate) words: String,
    /// A checksum of the app's words that his replaced. It shows whether more play has since changed those.
    pub(crate) replaced: u32,
    /// He has gone back to the app's words. His own are kept, in case he wants them again.
    pub(crate) is_set_aside: bool,
    pub(crate) is_hidden: bool,
}

impl Revision {
    /// His words, if they stand in place of the app's.
    pub(crate) fn own_words(&self) -> Option<&str> {
        Some(self.words.as_str()).filter(|words| !words.is_empty() && !self.is_set_aside)
    }

    /// With `words` in place of the app's, which are `original`. No words, or the app's own, set his earlier ones aside.
    pub(crate) fn rewritten(self, words: &str, original: &str) -> Revision {
        match words.trim() {
            "" if original.is_empty() => Revision { is_set_aside: true, ..self },
            "" => Revision { is_hidden: true, ..self },
            words if words == original => Revision { is_set_aside: true, ..self },
            words => Revision { words: words.into(), replaced: checksum(original), is_set_aside: false, ..self },
        }
    }

    /// Whether the app would now say something other than what he rewrote.
    pub(crate) fn is_outdated_by(&self, original: &str) -> bool {
        self.own_words().is_some() && self.replaced != checksum(original)
    }
}

fn checksum(words: &str) -> u32 {
    crc32fast::hash(words.as_bytes())
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WriteUp {
    pub(crate) photos: Vec<Photo>,
    pub(crate) revisions: Vec<Revision>,
}

/// One change to a write-up. Each touches one photo or one passage, so two tabs' changes can both be made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum WriteUpEdit {
    /// The photo is given the next free number.
    AddPhoto(Photo),
    SetPhoto(Photo),
    Revise(Revision),
}

impl WriteUp {
    /// A blank one if he has done nothing to the passage.
    pub(crate) fn revision(&self, passage: Passage) -> Revision {
        let blank = Revision { passage, words: String::new(), replaced: 0, is_set_aside: false, is_hidden: false };
        self.revisions.iter().find(|revision| revision.passage == passage).cloned().unwrap_or(blank)
    }

    /// Those that have not been removed.
    pub(crate) fn kept_photos(&self) -> impl Iterator<Item = &Photo> {
        self.photos.iter().filter(|photo| !photo.is_removed)
    }

    pub(crate) fn apply(&mut self, edit: WriteUpEdit) {
        match edit {
            WriteUpEdit::AddPhoto(photo) => {
                let number = self.photos.iter().map(|other| other.number).max().unwrap_or(0).saturating_add(1);
                self.photos.push(Photo { number, ..photo });
            }
            WriteUpEdit::SetPhoto(photo) => {
                self.photos.iter_mut().filter(|old| old.number == photo.number).for_each(|old| *old = photo);
            }
            WriteUpEdit::Revise(revision) => {
                self.revisions.retain(|old| old.passage != revision.passage);
                self.revisions.push(revision);
            }
        }
    }

    /// With only these of its photos, and their captions.
    pub(crate) fn with_photos(&self, is_wanted: impl Fn(&Photo) -> bool) -> WriteUp {
        let photos: Vec<Photo> = self.photos.iter().copied().filter(is_wanted).collect();
        let has_its_passage = |revision: &&Revision| match revision.passage {
            Passage::Photo(number) => photos.iter().any(|photo| photo.number == number),
            _ => true,
        };
        WriteUp { revisions: self.revisions.iter().filter(has_its_passage).cloned().collect(), photos }
    }

    /// As it leaves this device.
    pub(crate) fn for_a_file(&self) -> WriteUp {
        self.with_photos(|photo| !photo.is_removed)
    }

    /// Whether it has every photo of the other, and all of the other's words.
    pub(crate) fn has_all_of(&self, other: &WriteUp) -> bool {
        other.photos.iter().all(|photo| self.photos.iter().any(|own| own.jpeg == photo.jpeg))
            && other.revisions.iter().all(|it| it.words.is_empty() || self.revision(it.passage).words == it.words)
    }

    pub(crate) fn check(&self) -> CheckResult {
        ensure(self.photos.len() <= MAX_PHOTOS, "a game has 500 photos at most")?;
        ensure(self.photos.iter().all(|photo| !photo.size.contains(&0)), "a photo has no size")?;
        ensure(self.revisions.len() <= MAX_REVISIONS, "a report has 2,000 changed passages at most")?;
        let is_short_enough = |revision: &Revision| revision.words.chars().count() <= PASSAGE_LIMIT;
        ensure(self.revisions.iter().all(is_short_enough), "a passage of a report has 4,000 characters at most")
    }
}
