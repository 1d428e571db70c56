//! A game's photos and the player's own words for its report. The pictures themselves are the browser's to store.

use super::{Alert, Session};
use crate::rules::battle::BattleStage;
use crate::rules::error::CommandError;
use crate::rules::journal::write_up::{JpegId, WriteUpEdit};
use crate::rules::journal::{Journal, Moment};
use crate::save::library::GameId;
use crate::save::saved_game::Change;
use crate::save::sharing::file;
use exif::{DateTime, In, Tag, Value};
use itertools::Itertools;
use std::io::Cursor;
use thiserror::Error;

/// Why a file did not become a photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub(crate) enum PhotoProblem {
    #[error("That is not a picture.")]
    NotAPicture,
    #[error("The picture is damaged, or in a format that this browser cannot read, such as HEIC. Save it as a JPEG.")]
    Unreadable,
    #[error("A picture may weigh 50 MB at most.")]
    TooLarge,
    #[error("This device has no room for more photos. Back up, delete a game that has some, and try again.")]
    StoreFull,
    #[error("This browser will not store photos. A private window may be the cause.")]
    StoreBlocked,
}

/// Says which turn a photo belongs to. It is made when the player chooses his pictures, since he may play on while
/// they are being stored.
pub(crate) struct PhotoFiling {
    pub(crate) game: GameId,
    now: Moment,
    /// Only once a battle is decided.
    journal: Option<Journal>,
}

impl PhotoFiling {
    pub(crate) fn turn_for(&self, taken: u32) -> Moment {
        self.journal.as_ref().and_then(|journal| journal.moment_at(taken)).unwrap_or(self.now)
    }

    /// "turn 3".
    pub(crate) fn describe(on: Moment) -> String {
        let of_its_battle = if on.battle > 0 { format!(" of battle {}", on.battle + 1) } else { String::new() };
        match on.turn {
            0 => format!("the opening{of_its_battle}"),
            Moment::END => "the end of the battle".into(),
            turn => format!("turn {turn}{of_its_battle}"),
        }
    }
}

impl Session {
    pub(crate) fn photo_filing(&self) -> Option<PhotoFiling> {
        let open = self.open.as_ref().filter(|_| self.can_play())?;
        let scenario = open.saved.game().scenario()?;
        let battle = scenario.battle();
        let number = if battle.has_begun() { battle.number } else { scenario.begun().len() };
        let is_decided = battle.stage() == BattleStage::Decided;
        let now = Moment { battle: number, turn: if is_decided { Moment::END } else { battle.turn } };
        Some(PhotoFiling { game: open.id, now, journal: is_decided.then(|| open.saved.journal.whole()) })
    }

    /// Changes the write-up of any game, open or not. Says whether the change was made.
    pub(crate) fn write_up(&mut self, id: GameId, edit: WriteUpEdit) -> bool {
        let saved = if self.open_id() == Some(id) { self.saved().cloned() } else { self.look_at(id).ok() };
        let Some(mut edited) = self.or_warn(saved.map(|saved| saved.write_up).ok_or(Alert::GameNotHere)) else {
            return false;
        };
        edited.apply(edit.clone());
        if self.or_warn(edited.check().map_err(CommandError::from)).is_none() {
            return false;
        }
        if self.open_id() == Some(id) {
            return self.change(Change::WrittenUp(edit));
        }
        self.library.open(id).map(|mut open| self.library.change(&mut open, Change::WrittenUp(edit))).is_ok()
    }

    /// Those of the stored pictures that may give way when there is no room for another.
    pub(crate) fn unused_among(&self, jpegs: Vec<JpegId>) -> Vec<JpegId> {
        self.library.unused_among(jpegs)
    }
}

/// The pictures that the games of an export's text need. There are none if it cannot be read.
pub(crate) fn jpegs_named_in(text: &str) -> Vec<JpegId> {
    let games = file::read(text).map(|import| import.games).unwrap_or_default();
    games.iter().flat_map(|game| &game.saved.write_up.photos).map(|photo| photo.jpeg).unique().collect()
}

/// When a camera says that it took a picture, as "2026-05-21T19:30:00+02:00". Without its offset it is local time.
pub(crate) fn when_taken(picture: &[u8]) -> Option<String> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(picture)).ok()?;
    let text = |tag| match &exif.get_field(tag, In::PRIMARY)?.value {
        Value::Ascii(texts) => texts.first(),
        _ => None,
    };
    let mut time = DateTime::from_ascii(text(Tag::DateTimeOriginal)?).ok()?;
    _ = text(Tag::OffsetTimeOriginal).map(|offset| time.parse_offset(offset));
    let offset =
        time.offset.map(|it| format!("{}{:02}:{:02}", if it < 0 { '-' } else { '+' }, it.abs() / 60, it.abs() % 60));
    Some(time.to_string().replace(' ', "T") + &offset.unwrap_or_default())
}
