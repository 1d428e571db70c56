//! An old game, its options and the command that it was waiting to finish.

use super::entries::entry;
use super::json::{as_variant, items, put, read, take, variant, write};
use super::old_journal::{Deed, OldCounter, OldEntry, OldPage};
use super::systems::{OldSystem, old_system};
use crate::rules::battle::{Battle, UnitId};
use crate::rules::dice::list_draws;
use crate::rules::error::InvalidGame;
use crate::rules::geometry::Stand;
use crate::rules::journal::{Journal, Page};
use crate::rules::system::Game;
use crate::rules::terrain::MapId;
use crate::save::error::LoadError;
use crate::save::saved_game::Pending;
use itertools::Itertools;
use serde_json::Value;

const UNREADABLE: InvalidGame = InvalidGame("part of its game is missing or of the wrong kind");

/// Each battle of a series that these pages kept, as the value under its system's name.
pub(super) fn fought(pages: &[OldPage]) -> Vec<Value> {
    let kept = |deed: &Deed| if let Deed::Fought(game) = deed { Some(variant(game.clone())?.1) } else { None };
    pages.iter().flat_map(|page| &page.deeds).filter_map(kept).collect()
}

pub(super) fn game(old: Value, fought: &[Value]) -> Result<Game, LoadError> {
    let (name, contents) = variant(old).ok_or(UNREADABLE)?;
    let Some(system) = old_system(&name) else { return read(&as_variant(&name, contents)) };
    let mut new = system.game(contents.clone(), fought).ok_or(UNREADABLE)?;
    place_counters(&mut new, system, &contents, fought)?;
    let game: Game = read(&as_variant(&name, new))?;
    game.check()?;
    Ok(game)
}

/// Finds each battle in a new game's JSON, and gives its units the stands that the old game's `positions` had.
fn place_counters(new: &mut Value, system: &dyn OldSystem, old: &Value, fought: &[Value]) -> Result<(), LoadError> {
    if new.get("terrain").is_none() || new.get("forces").is_none() {
        let mut place = |part| place_counters(part, system, old, fought);
        return match new {
            Value::Array(parts) => parts.iter_mut().try_for_each(place),
            Value::Object(fields) => fields.values_mut().try_for_each(&mut place),
            _ => Ok(()),
        };
    }
    let mut battle: Battle = read(new)?;
    // A series forgot each battle's positions as it went on to the next.
    let place_in_series = |game: &Value| items(&game["earlier"]).len();
    let own_place = battle.units().next().map_or(0, |unit| unit.id.number() / UnitId::PER_FORCE);
    let source = match place_in_series(old) > own_place {
        true => fought.iter().rfind(|game| place_in_series(game) == own_place),
        false => Some(old),
    };
    for position in items(source.map_or(&Value::Null, |game| &game["positions"])) {
        let (map, counter, stand): (MapId, OldCounter, Stand) = read(position)?;
        let id = system.unit_id(&battle, counter).filter(|_| map == battle.map);
        id.and_then(|id| battle.unit_mut(id)).into_iter().for_each(|unit| unit.stand = Some(stand));
    }
    *new = write(&battle);
    Ok(())
}

/// Migrates every set of options in a value, however deep it lies.
pub(super) fn options_within(value: &mut Value) {
    match value {
        Value::Array(parts) => parts.iter_mut().for_each(options_within),
        Value::Object(fields) => {
            for (name, part) in fields {
                match old_system(name) {
                    Some(system) => system.options(part),
                    None => options_within(part),
                }
            }
        }
        _ => {}
    }
}

pub(super) fn journal(pages: &[OldPage], redoable: &[usize], latest: &Game) -> Journal {
    match write(&latest.system()).as_str().and_then(old_system) {
        Some(system) => super::events::journal(pages, redoable, latest, system),
        None => Journal { pages: vec![Page::default(); pages.len()] },
    }
}

/// A command that was waiting for a roll in this game, with its dice so far.
pub(super) fn pending(mut old: Value, game: &Game) -> Result<Option<Pending>, LoadError> {
    if old.is_null() {
        return Ok(None);
    }
    let (name, mut contents) = variant(take(&mut old, "command")).ok_or(UNREADABLE)?;
    let command = match old_system(&name) {
        Some(system) => system.command(contents, game).ok_or(UNREADABLE)?,
        None => {
            options_within(&mut contents);
            as_variant(if name == "Personalise" { "SetSidesAndTable" } else { &name }, contents)
        }
    };
    put(&mut old, "command", command);
    old.get_mut("request").map(request).transpose()?;
    read(&old)
}

fn request(request: &mut Value) -> Result<(), LoadError> {
    let earlier: Vec<OldEntry> = items(&request["earlier"]).iter().map(read).try_collect()?;
    put(request, "earlier", write(&earlier.iter().map(entry).collect_vec()));
    if request["draws"].is_null() {
        // Format 1 knew its cards by their words alone, and listed those of a secret draw in `offered`.
        let words = |field: &str| items(&request[field]).iter().filter_map(Value::as_str).collect_vec();
        let listed = Some(words("offered")).filter(|offered| !offered.is_empty()).unwrap_or(words("labels"));
        let draws = write(&list_draws(&words("labels"), &listed, |card| (*card).into()));
        put(request, "draws", draws);
    }
    Ok(())
}
