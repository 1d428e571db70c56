//! How one game lies in the store: a whole copy, then one small record for each tap since.
//!
//! Every write is a single key, so a tab that dies at any moment leaves a game that opens.

use super::envelope::Contents;
use super::store::{PREFIX, StorageError, Store};
use super::{envelope, texts};
use crate::rules::name::Name;
use crate::rules::options::BattleKey;
use crate::rules::saving::is_default;
use crate::rules::system::System;
use crate::save::error::{Damage, LoadError};
use crate::save::format::{from_json, to_json};
use crate::save::migrations::is_old;
use crate::save::migrations::stored_game::OldSavedGame;
use crate::save::saved_game::{Change, Compressed, SavedGame};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// What a game is known by on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct GameId(pub(crate) u32);

impl Display for GameId {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Enough to list a game without decompressing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// Counts the game's writes.
    pub(super) revision: u32,
    pub(crate) name: String,
    pub(crate) system: System,
    /// The name of the maker that it was rolled from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) maker: Option<Name>,
    /// Only ever shown, and written afresh from the game at each tap.
    pub(crate) status: String,
    pub(crate) finished: bool,
    /// In seconds since 1970.
    pub(crate) updated: u32,
    /// The checksum of the link that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Option<u32>,
    /// The battle of a campaign that it was rolled for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) campaign: Option<BattleKey>,
}

impl Summary {
    pub(super) fn of(saved: &SavedGame, revision: u32, updated: u32, origin: Option<u32>) -> Summary {
        let game = saved.game();
        let status = match saved.briefing {
            Some(side) => format!("{} briefing", game.names()[side]),
            None => game.status(),
        };
        let finished = game.is_over() || saved.briefing.is_some();
        let maker = game.maker().map(|maker| maker.name.clone());
        let campaign = game.campaign_battle().filter(|_| saved.briefing.is_none()).map(|battle| battle.key);
        let name = saved.name.clone();
        Summary { revision, name, system: game.system(), maker, status, finished, updated, origin, campaign }
    }

    /// "Piquet · Turn 3", or the same with its maker's name.
    pub(crate) fn detail(&self) -> String {
        format!("{} · {}", self.maker.as_deref().unwrap_or(self.system.name()), self.status)
    }
}

fn to_record(summary: &Summary, body: &RawValue) -> Box<RawValue> {
    envelope::wrap(&to_json(summary), body)
}

fn from_record(text: &str) -> Result<(Summary, Contents<'_>), LoadError> {
    let contents = envelope::unwrap(text)?;
    Ok((from_json(contents.summary)?, contents))
}

/// The key of a game's whole copy, or of the change that made one of its revisions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RecordKey {
    pub(crate) game: GameId,
    revision: Option<u32>,
}

impl RecordKey {
    pub(super) fn whole(game: GameId) -> RecordKey {
        RecordKey { game, revision: None }
    }

    pub(super) fn change(game: GameId, revision: u32) -> RecordKey {
        RecordKey { game, revision: Some(revision) }
    }

    pub(crate) fn parse(key: &str) -> Option<RecordKey> {
        let rest = key.strip_prefix(PREFIX)?.strip_prefix("game:")?;
        Some(match rest.split_once(':') {
            Some((game, revision)) => RecordKey::change(GameId(game.parse().ok()?), revision.parse().ok()?),
            None => RecordKey::whole(GameId(rest.parse().ok()?)),
        })
    }

    pub(super) fn get(self, store: &dyn Store) -> Option<String> {
        store.get(&self.to_string())
    }

    /// Nothing if there is no such record.
    pub(super) fn summary(self, store: &dyn Store) -> Option<Result<Summary, LoadError>> {
        Some(from_record(&self.get(store)?).map(|(summary, _)| summary))
    }
}

impl Display for RecordKey {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{PREFIX}game:{}", self.game)?;
        self.revision.map_or(Ok(()), |revision| write!(formatter, ":{revision}"))
    }
}

/// Each stored game, with the key of its latest record.
pub(super) fn index(store: &dyn Store) -> BTreeMap<GameId, RecordKey> {
    let mut games = BTreeMap::new();
    for key in store.keys().iter().filter_map(|key| RecordKey::parse(key)) {
        let latest = games.entry(key.game).or_insert(key);
        latest.revision = latest.revision.max(key.revision);
    }
    games
}

pub(super) fn keys_of(store: &dyn Store, id: GameId) -> Vec<String> {
    store.keys().into_iter().filter(|key| RecordKey::parse(key).is_some_and(|key| key.game == id)).collect()
}

pub(super) struct Loaded {
    pub(super) summary: Summary,
    pub(super) saved: SavedGame,
    /// How many changes followed the whole copy. `None` for a migrated game, which has to be written whole next.
    pub(super) changes: Option<u32>,
    /// Their bytes of JSON.
    pub(super) bytes: usize,
    /// Why it stops short of the last change, if it does.
    pub(super) error: Option<LoadError>,
}

/// Of the record that holds a revision, or else of the whole copy that has taken it in.
pub(super) fn fingerprint(store: &dyn Store, id: GameId, revision: u32) -> Option<u32> {
    let text = RecordKey::change(id, revision).get(store).or_else(|| RecordKey::whole(id).get(store))?;
    Some(envelope::fingerprint(&text))
}

/// Whether a game's whole copy is there, and each of the `changes` that lead from it to a revision can be read.
pub(super) fn is_sound(store: &dyn Store, id: GameId, revision: u32, changes: u32) -> bool {
    let mut records = (0..changes).map(|back| RecordKey::change(id, revision.wrapping_sub(back)).get(store));
    RecordKey::whole(id).get(store).is_some()
        && records.all(|it| it.is_some_and(|text| envelope::unwrap(&text).is_ok()))
}

pub(super) fn read(store: &dyn Store, id: GameId, index: &BTreeMap<GameId, RecordKey>) -> Result<Loaded, LoadError> {
    let text = RecordKey::whole(id).get(store).ok_or(Damage::FirstRecordMissing)?;
    let (summary, whole) = from_record(&text)?;
    let last = index.get(&id).and_then(|key| key.revision).unwrap_or(0);
    let mut changes = Changes { store, id, last, summary, count: 0, bytes: 0 };
    let (saved, error) = if is_old(whole.format) {
        let mut old = OldSavedGame::read(whole.body)?;
        let error = changes.replay(&mut |json| old.replay(json)).err();
        (old.migrate()?, error)
    } else {
        let mut saved: SavedGame = from_json(whole.body)?;
        saved.check()?;
        saved.unbundle()?;
        saved.texts.load(|id| texts::read(store, id))?;
        let error = changes.replay(&mut |json| from_json::<Change<Compressed>>(json).map(|it| saved.replay(it))).err();
        saved.decompress()?;
        (saved, error)
    };
    let Changes { summary, count, bytes, .. } = changes;
    Ok(Loaded { summary, saved, changes: Some(count).filter(|_| !is_old(whole.format)), bytes, error })
}

/// The changes that follow a game's whole copy, as far as they have been read.
struct Changes<'a> {
    store: &'a dyn Store,
    id: GameId,
    /// The revision of the last one in the store.
    last: u32,
    summary: Summary,
    count: u32,
    bytes: usize,
}

impl Changes<'_> {
    /// Gives each one's JSON to `replay`, and stops at the first that cannot be read.
    fn replay(&mut self, replay: &mut dyn FnMut(&str) -> Result<(), LoadError>) -> Result<(), LoadError> {
        while self.summary.revision < self.last {
            let revision = self.summary.revision + 1;
            let text = RecordKey::change(self.id, revision).get(self.store).ok_or(Damage::StepMissing)?;
            let (summary, change) = from_record(&text)?;
            replay(change.body)?;
            self.summary = Summary { revision, ..summary };
            self.count += 1;
            self.bytes += change.body.len();
        }
        Ok(())
    }
}

pub(super) fn write_change(
    store: &dyn Store,
    id: GameId,
    summary: &Summary,
    change: &RawValue,
) -> Result<(), StorageError> {
    store.set(&RecordKey::change(id, summary.revision).to_string(), &to_record(summary, change))
}

pub(super) fn write_whole(
    store: &dyn Store,
    id: GameId,
    summary: &Summary,
    saved: &mut SavedGame,
) -> Result<(), StorageError> {
    saved.compact();
    write_as_it_is(store, id, summary, saved.bundled().as_mut().unwrap_or(saved))
}

/// Stores any new text, then replaces the whole copy, and only then clears away the changes that it takes in.
pub(super) fn write_as_it_is(
    store: &dyn Store,
    id: GameId,
    summary: &Summary,
    saved: &mut SavedGame,
) -> Result<(), StorageError> {
    let whole = RecordKey::whole(id).to_string();
    let record = to_record(summary, &saved.stored_json());
    let mut added = Vec::new();
    let texts_written = saved.texts.iter().try_for_each(|(id, text)| texts::write(store, id, text, &mut added));
    if let Err(error) = texts_written.and_then(|()| store.set(&whole, &record)) {
        added.iter().for_each(|key| store.remove(key));
        return Err(error);
    }
    // A game's first write has no changes before it.
    let keys = if summary.revision == 1 { Vec::new() } else { keys_of(store, id) };
    for key in keys.iter().filter(|key| **key != whole) {
        store.remove(key);
    }
    Ok(())
}
