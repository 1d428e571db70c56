//! How one game lies in the store: a whole copy, then one small record for each tap since.
//!
//! Every write is a single key, so a tab that dies at any moment leaves a game that opens.

use super::store::{PREFIX, StorageError, Store};
use crate::rules::saving::is_default;
use crate::rules::system::System;
use crate::save::error::LoadError;
use crate::save::format::{FORMAT, Version, from_json, to_json};
use crate::save::saved_game::{Change, Compressed, SavedGame};
use serde::{Deserialize, Serialize};

pub(crate) type GameId = u32;

/// The first line of every record: enough to list a game without unpacking it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) format: u32,
    /// Counts the game's writes.
    pub(crate) revision: u32,
    pub(crate) name: String,
    pub(crate) system: System,
    pub(crate) status: String,
    pub(crate) finished: bool,
    /// In seconds since 1970.
    pub(crate) updated: u32,
    /// The checksum of the link that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) origin: Option<u32>,
}

impl Summary {
    pub(crate) fn of(saved: &SavedGame, revision: u32, updated: u32, origin: Option<u32>) -> Summary {
        let game = saved.game();
        let status = match saved.briefing {
            Some(side) => format!("{} briefing", game.names()[side]),
            None => game.status(),
        };
        let finished = game.is_over() || saved.briefing.is_some();
        Summary {
            format: FORMAT,
            revision,
            name: saved.name.clone(),
            system: game.system(),
            status,
            finished,
            updated,
            origin,
        }
    }

    fn read(line: &str) -> Result<Summary, LoadError> {
        LoadError::unless_known(from_json::<Version>(line)?.format)?;
        from_json(line)
    }
}

/// A record is three lines: the summary, the body, and the checksum of those two.
fn record(summary: &Summary, body: &str) -> String {
    let record = to_json(summary) + "\n" + body + "\n";
    let checksum = checksum(&record);
    record + &checksum
}

/// Most of a body stays packed until it is needed. This finds damage to it at once.
fn checksum(lines: &str) -> String {
    adler2::adler32_slice(lines.as_bytes()).to_string()
}

fn split(record: &str) -> Result<(Summary, &str), LoadError> {
    let (head, rest) = record.split_once('\n').unwrap_or((record, ""));
    let summary = Summary::read(head)?;
    match rest.split_once('\n') {
        Some((body, sum)) if sum == checksum(&record[..record.len() - sum.len()]) => Ok((summary, body)),
        _ => Err(LoadError::damaged("its data is garbled")),
    }
}

/// The key of a game's whole copy, or of the change that made one of its revisions.
pub(crate) fn key(id: GameId, change: Option<u32>) -> String {
    change.map_or_else(|| format!("{PREFIX}game:{id}"), |revision| format!("{PREFIX}game:{id}:{revision}"))
}

pub(crate) fn parse_key(key: &str) -> Option<(GameId, Option<u32>)> {
    let rest = key.strip_prefix(PREFIX)?.strip_prefix("game:")?;
    match rest.split_once(':') {
        Some((id, revision)) => Some((id.parse().ok()?, Some(revision.parse().ok()?))),
        None => Some((rest.parse().ok()?, None)),
    }
}

/// Each stored game, with the revision of its last change if it has any.
pub(crate) fn index(store: &dyn Store) -> Vec<(GameId, Option<u32>)> {
    let mut games: Vec<(GameId, Option<u32>)> = Vec::new();
    for (id, change) in store.keys().iter().filter_map(|key| parse_key(key)) {
        match games.binary_search_by_key(&id, |(known, _)| *known) {
            Ok(index) => games[index].1 = change.max(games[index].1),
            Err(index) => games.insert(index, (id, change)),
        }
    }
    games
}

pub(crate) fn keys_of(store: &dyn Store, id: GameId) -> Vec<String> {
    store.keys().into_iter().filter(|key| parse_key(key).is_some_and(|(owner, _)| owner == id)).collect()
}

pub(crate) fn read_summary(store: &dyn Store, id: GameId, change: Option<u32>) -> Result<Summary, LoadError> {
    Summary::read(&store.first_line(&key(id, change)).ok_or(LoadError::damaged("its first record is missing"))?)
}

pub(crate) struct Loaded {
    pub(crate) summary: Summary,
    pub(crate) saved: SavedGame,
    /// How many changes followed the whole copy.
    pub(crate) changes: u32,
    /// Their bytes of JSON.
    pub(crate) bytes: usize,
    /// Why it stops short of the last change, if it does.
    pub(crate) error: Option<LoadError>,
}

pub(crate) fn read(store: &dyn Store, id: GameId) -> Result<Loaded, LoadError> {
    let record = store.get(&key(id, None)).ok_or(LoadError::damaged("its first record is missing"))?;
    let (summary, body) = split(&record)?;
    let saved: SavedGame = from_json(body)?;
    saved.check()?;
    let mut loaded = Loaded { summary, saved, changes: 0, bytes: 0, error: None };
    let last = index(store).into_iter().find(|(known, _)| *known == id).and_then(|(_, last)| last).unwrap_or(0);
    while loaded.summary.revision < last && loaded.error.is_none() {
        loaded.error = read_change(store, id, &mut loaded).err();
    }
    loaded.saved.decompress()?;
    Ok(loaded)
}

fn read_change(store: &dyn Store, id: GameId, loaded: &mut Loaded) -> Result<(), LoadError> {
    let revision = loaded.summary.revision + 1;
    let record = store.get(&key(id, Some(revision))).ok_or(LoadError::damaged("one of its steps is missing"))?;
    let (summary, body) = split(&record)?;
    loaded.saved.replay(from_json::<Change<Compressed>>(body)?);
    loaded.bytes += body.len();
    (loaded.summary, loaded.changes) = (Summary { revision, ..summary }, loaded.changes + 1);
    Ok(())
}

pub(crate) fn write_change(store: &dyn Store, id: GameId, summary: &Summary, json: &str) -> Result<(), StorageError> {
    store.set(&key(id, Some(summary.revision)), &record(summary, json))
}

/// Replaces the whole copy, and only then clears away the changes that it takes in.
pub(crate) fn write_whole(
    store: &dyn Store,
    id: GameId,
    summary: &Summary,
    saved: &mut SavedGame,
) -> Result<(), StorageError> {
    saved.journal.compress();
    let whole = key(id, None);
    store.set(&whole, &record(summary, &to_json(&*saved)))?;
    keys_of(store, id).iter().filter(|key| **key != whole).for_each(|key| store.remove(key));
    Ok(())
}

/// Removes keys, and gives them back with their values.
pub(crate) fn take(store: &dyn Store, keys: Vec<String>) -> Vec<(String, String)> {
    let records = copy(store, keys);
    records.iter().for_each(|(key, _)| store.remove(key));
    records
}

pub(crate) fn copy(store: &dyn Store, keys: Vec<String>) -> Vec<(String, String)> {
    keys.into_iter().filter_map(|key| store.get(&key).map(|value| (key, value))).collect()
}

pub(crate) fn put_back(store: &dyn Store, records: &[(String, String)]) -> Result<(), StorageError> {
    records.iter().try_for_each(|(key, value)| store.set(key, value))
}
