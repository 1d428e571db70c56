//! The makers' texts that games were rolled from. However many games use a text, they share one record of it.
//!
//! That record has a spare beside it, so that one damaged record cannot take all of those games with it.

use super::envelope;
use super::store::{PREFIX, StorageError, Store};
use crate::rules::maker::MakerText;
use crate::save::error::{Damage, GAME_LIMIT, LoadError};
use crate::save::format::{compress, decompress, from_json, to_json};
use crate::save::saved_game::TextId;
use itertools::Itertools;

fn keys(id: &TextId) -> [String; 2] {
    [format!("{PREFIX}text:{id}"), format!("{PREFIX}text:{id}:spare")]
}

pub(super) fn read(store: &dyn Store, id: &TextId) -> Result<MakerText, LoadError> {
    let read = |key: &str| {
        let record = store.get(key).ok_or(Damage::MakerTextMissing)?;
        let compressed: String = from_json(envelope::unwrap(&record)?.body)?;
        decompress(&compressed, GAME_LIMIT).map(MakerText::from)
    };
    let [key, spare] = keys(id);
    read(&key).or_else(|_| read(&spare))
}

/// Writes the record and its spare, where they are missing or damaged. Each key that is new is added to `added`.
pub(super) fn write(
    store: &dyn Store,
    id: &TextId,
    text: &MakerText,
    added: &mut Vec<String>,
) -> Result<(), StorageError> {
    let mut record = None;
    for key in keys(id) {
        let found = store.get(&key);
        if found.as_ref().is_none_or(|found| matches!(envelope::unwrap(found), Err(LoadError::Damaged(_)))) {
            let wrap = || envelope::wrap(&to_json(id), &to_json(&compress(text.as_str())));
            store.set(&key, record.get_or_insert_with(wrap))?;
            added.extend(found.is_none().then_some(key));
        }
    }
    Ok(())
}

/// Removes each text that no stored game names, and says whether there was any.
///
/// The games' records are searched as they lie, so that one which is damaged or newer keeps its texts too.
pub(super) fn remove_unused(store: &dyn Store) -> bool {
    let keys = store.keys();
    let mut unused = keys.iter().filter_map(|key| Some((key, id_in(key)?))).collect_vec();
    for key in keys.iter().filter(|key| key.strip_prefix(PREFIX).is_some_and(|rest| rest.starts_with("game:"))) {
        if unused.is_empty() {
            break;
        }
        let record = store.get(key).unwrap_or_default();
        unused.retain(|(_, id)| !record.contains(id));
    }
    unused.iter().for_each(|(key, _)| store.remove(key));
    !unused.is_empty()
}

fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)?.strip_prefix("text:")?.split(':').next()
}
