//! What formats 1 and 2 put in files and links.

use super::game::{fought, game, journal, options_within, pending};
use super::is_old;
use super::json::{items, put, read, take, write};
use super::old_journal::OldPage;
use crate::save::error::{GAME_LIMIT, LoadError};
use crate::save::format::{decompress, decompress_with, from_json, to_json};
use crate::save::settings::Preset;
use crate::save::sharing::dictionaries::COMMON;
use crate::save::sharing::shared_game::SharedGame;
use itertools::Itertools;
use serde_json::Value;

/// The JSON in an old link. Format 1 had zlib, and format 2 the common dictionary with no letter before it.
pub(crate) fn link_json(format: u32, data: &str) -> Result<String, LoadError> {
    if format == 1 { decompress(data, GAME_LIMIT) } else { decompress_with(COMMON, data, GAME_LIMIT) }
}

/// Whether a file of this format wrote U+FFFD as it was typed. In any other, that character marks garbled text.
pub(crate) fn may_have_replacement_characters(format: u32) -> bool {
    format == 1
}

/// A backup of format 1 has the options that were in use as sets of one name.
pub(crate) fn sets_in_use(format: u32, sets: &[Preset]) -> Vec<Preset> {
    sets.iter().filter(|set| format == 1 && set.name == "From a backup").cloned().collect()
}

pub(crate) fn shared_game(mut old: Value) -> Result<SharedGame, LoadError> {
    let pages: Vec<OldPage> = items(&take(&mut old, "journal")).iter().map(read).try_collect()?;
    let game = game(take(&mut old, "game"), &fought(&pages))?;
    let waiting = pending(take(&mut old, "pending"), &game)?;
    put(&mut old, "game", write(&game));
    let mut shared: SharedGame = read(&old)?;
    shared.journal = journal(&pages, &[], &game);
    shared.pending = waiting;
    Ok(shared)
}

/// Today's JSON for anything else of this format that may hold options. `None` if it is the same.
pub(crate) fn item_json(format: u32, json: &str) -> Option<String> {
    let old: Value = from_json(Some(json).filter(|_| is_old(format))?).ok()?;
    let mut new = old.clone();
    options_within(&mut new);
    (new != old).then(|| to_json(&new).get().into())
}
