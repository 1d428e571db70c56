//! How one game lies in the store: a whole copy, then one small record for each tap since.
//!
//! Every write is a single key, so a tab that dies at any moment leaves a game that opens.

use super::FORMAT;
use super::fault::{FILE_LIMIT, Fault};
use super::history::{Change, Saved};
use super::json::{from_json, to_json};
use super::pack::{pack, unpack};
use super::store::{PREFIX, Refusal, Store};
use crate::rules::game::System;
use crate::rules::journal::is_default;
use serde::{Deserialize, Serialize};

pub(crate) type Id = u32;

/// The first line of every record: enough to list a game without unpacking it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(super) format: u32,
    /// Counts the game's writes.
    pub(super) revision: u32,
    pub(crate) name: String,
    pub(crate) system: System,
    pub(crate) status: String,
    pub(crate) finished: bool,
    /// In seconds since 1970.
    pub(crate) updated: u32,
    /// The checksum of the link that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Option<u32>,
}

/// Read before the rest, whose shape a later format is free to change.
#[derive(Deserialize)]
pub(super) struct Version {
    #[serde(default)]
    pub(super) app: String,
    pub(super) format: u32,
}

impl Summary {
    pub(super) fn of(saved: &Saved, revision: u32, updated: u32, origin: Option<u32>) -> Summary {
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

    fn split(record: &str) -> Result<(Summary, &str), Fault> {
        let (head, body) = record.split_once('\n').unwrap_or((record, ""));
        Fault::unless_known(from_json::<Version>(head)?.format)?;
        Ok((from_json(head)?, body))
    }
}

/// The key of a game's whole copy, or of the change that made one of its revisions.
pub(super) fn key(id: Id, change: Option<u32>) -> String {
    change.map_or_else(|| format!("{PREFIX}game:{id}"), |revision| format!("{PREFIX}game:{id}:{revision}"))
}

pub(crate) fn parse_key(key: &str) -> Option<(Id, Option<u32>)> {
    let rest = key.strip_prefix(PREFIX)?.strip_prefix("game:")?;
    match rest.split_once(':') {
        Some((id, revision)) => Some((id.parse().ok()?, Some(revision.parse().ok()?))),
        None => Some((rest.parse().ok()?, None)),
    }
}

/// Each stored game, with the revision of its last change if it has any.
pub(super) fn index(store: &dyn Store) -> Vec<(Id, Option<u32>)> {
    let mut games: Vec<(Id, Option<u32>)> = Vec::new();
    for (id, change) in store.keys().iter().filter_map(|key| parse_key(key)) {
        match games.iter_mut().find(|(known, _)| *known == id) {
            Some((_, last)) => *last = change.max(*last),
            None => games.push((id, change)),
        }
    }
    games
}

pub(super) fn keys_of(store: &dyn Store, id: Id) -> Vec<String> {
    store.keys().into_iter().filter(|key| parse_key(key).is_some_and(|(owner, _)| owner == id)).collect()
}

pub(super) fn read_summary(store: &dyn Store, id: Id, change: Option<u32>) -> Result<Summary, Fault> {
    let record = store.get(&key(id, change)).ok_or(Fault::damaged("its first record is missing"))?;
    Ok(Summary::split(&record)?.0)
}

pub(super) struct Loaded {
    pub(super) summary: Summary,
    pub(super) saved: Saved,
    /// How many changes followed the whole copy.
    pub(super) changes: u32,
    /// Why it stops short of the last change, if it does.
    pub(super) fault: Option<Fault>,
}

pub(super) fn read(store: &dyn Store, id: Id) -> Result<Loaded, Fault> {
    let record = store.get(&key(id, None)).ok_or(Fault::damaged("its first record is missing"))?;
    let (summary, body) = Summary::split(&record)?;
    let saved: Saved = from_json(&unpack(body, FILE_LIMIT)?)?;
    saved.check()?;
    let mut loaded = Loaded { summary, saved, changes: 0, fault: None };
    let last = index(store).into_iter().find(|(known, _)| *known == id).and_then(|(_, last)| last).unwrap_or(0);
    while loaded.summary.revision < last && loaded.fault.is_none() {
        loaded.fault = read_change(store, id, &mut loaded).err();
    }
    loaded.saved.check()?;
    Ok(loaded)
}

fn read_change(store: &dyn Store, id: Id, loaded: &mut Loaded) -> Result<(), Fault> {
    let revision = loaded.summary.revision + 1;
    let record = store.get(&key(id, Some(revision))).ok_or(Fault::damaged("one of its steps is missing"))?;
    let (summary, body) = Summary::split(&record)?;
    let change: Change = from_json(&unpack(body, FILE_LIMIT)?)?;
    if let Change::Played(game, _) = &change {
        game.check()?;
    }
    loaded.saved.apply(change);
    (loaded.summary, loaded.changes) = (Summary { revision, ..summary }, loaded.changes + 1);
    Ok(())
}

fn record(summary: &Summary, json: &str) -> String {
    format!("{}\n{}", to_json(summary), pack(json))
}

pub(super) fn write_change(store: &dyn Store, id: Id, summary: &Summary, json: &str) -> Result<(), Refusal> {
    store.set(&key(id, Some(summary.revision)), &record(summary, json))
}

/// Replaces the whole copy, and only then clears away the changes that it takes in.
pub(super) fn write_whole(store: &dyn Store, id: Id, summary: &Summary, saved: &Saved) -> Result<(), Refusal> {
    let whole = key(id, None);
    store.set(&whole, &record(summary, &to_json(saved)))?;
    keys_of(store, id).iter().filter(|key| **key != whole).for_each(|key| store.remove(key));
    Ok(())
}

/// Removes keys, and gives them back with their values.
pub(super) fn take(store: &dyn Store, keys: Vec<String>) -> Vec<(String, String)> {
    let records = copy(store, keys);
    records.iter().for_each(|(key, _)| store.remove(key));
    records
}

pub(super) fn copy(store: &dyn Store, keys: Vec<String>) -> Vec<(String, String)> {
    keys.into_iter().filter_map(|key| store.get(&key).map(|value| (key, value))).collect()
}

pub(super) fn put_back(store: &dyn Store, records: &[(String, String)]) -> Result<(), Refusal> {
    records.iter().try_for_each(|(key, value)| store.set(key, value))
}
