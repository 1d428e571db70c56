//! Records of items that cannot be read. Each is left as it is until the player mends, downloads or deletes it.

use super::items::ITEM_PREFIX;
use super::room::Effort;
use super::store::Store;
use super::trash::{Deleted, TrashId};
use super::{Library, envelope};
use crate::rules::army::MOST_MEN;
use crate::rules::name::{Name, as_typed, with_ending};
use crate::rules::system::Belonging;
use crate::save::error::LoadError;
use crate::save::format::{from_json, leading_json, to_indented_json};
use crate::save::settings::Item;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unreadable {
    /// Its key in the store.
    pub(crate) key: String,
    pub(crate) error: LoadError,
}

/// The word for its kind that a key of the store has, such as "army".
pub(crate) fn kind_of(key: &str) -> &str {
    key.strip_prefix(ITEM_PREFIX).and_then(|rest| rest.split(':').next()).unwrap_or("record")
}

/// Where a damaged record goes when its key is needed. The key follows from the text, so none replaces another.
pub(super) fn key_to_set_aside(key: &str, text: &str) -> String {
    format!("{ITEM_PREFIX}{}:damaged-{:08x}", kind_of(key), envelope::fingerprint(text))
}

/// The key for a damaged part of the old settings.
pub(in crate::save) fn key_for_old_part(json: &str) -> String {
    let kinds = [(ARMY, "army"), (TABLE, "table"), (MAKER, "maker"), (COLLECTION, "collection")];
    let kind = kinds.iter().find(|(tag, _)| json.starts_with(tag)).map_or("options", |(_, kind)| kind);
    key_to_set_aside(&format!("{ITEM_PREFIX}{kind}"), json)
}

/// How the JSON of each kind of belonging begins.
const ARMY: &str = r#"{"Army":"#;
const TABLE: &str = r#"{"Table":"#;
const MAKER: &str = r#"{"Maker":"#;
const COLLECTION: &str = r#"{"Collection":"#;

impl Library {
    pub(crate) fn unreadable(&self) -> Vec<Unreadable> {
        self.unreadable.iter().map(|(key, error)| Unreadable { key: key.clone(), error: error.clone() }).collect()
    }

    /// Looks for entries of the trash that cannot be read, which its list leaves out.
    pub(crate) fn find_unreadable_trash(&mut self) {
        self.unreadable.retain(|key, _| TrashId::parse(key).is_none());
        for id in self.trash_ids() {
            if let (TrashId::Item(_), Some(Err(error))) = (id, self.read_entry(id)) {
                self.unreadable.insert(id.key(), error);
            }
        }
    }

    /// The key and its value, just as they are stored.
    pub(crate) fn raw_record(&self, key: &str) -> String {
        to_indented_json(&self.store.get(key).map(|text| (key.to_owned(), text)).as_slice())
    }

    /// The first name that can be made out in a record, by which its owner may know it.
    pub(crate) fn name_in(&self, key: &str) -> Option<String> {
        let text = self.store.get(key)?;
        let name: String = from_json(leading_json(text.split_once(r#""name":"#)?.1)?).ok()?;
        Some(with_ending(&name, ""))
    }

    /// Every item that can still be made out in a damaged record.
    pub(crate) fn salvage_items(&self, key: &str) -> Vec<Item> {
        let is_damaged = self.unreadable.get(key).is_some_and(|error| *error != LoadError::Newer);
        let text = self.store.get(key).filter(|_| is_damaged).unwrap_or_default();
        let text = from_json::<String>(&text).unwrap_or(text);
        let body = text.split_once(r#""body":"#).and_then(|(_, rest)| from_json::<Item>(leading_json(rest)?).ok());
        let starts = [ARMY, TABLE, MAKER, COLLECTION].into_iter().flat_map(|tag| text.match_indices(tag));
        let belongings = starts.filter_map(|(at, _)| from_json(leading_json(&text[at..])?).ok().map(Item::Belonging));
        let found = body.map_or_else(|| belongings.collect(), |item| vec![item]);
        found.into_iter().map(within_limits).filter(|item| item.check().is_ok()).collect()
    }

    pub(crate) fn key_once_set_aside(&self, key: &str) -> String {
        key_to_set_aside(key, &self.store.get(key).unwrap_or_default())
    }

    /// Moves a damaged record to the trash.
    pub(crate) fn delete_unreadable(&mut self, key: &str) {
        if self.unreadable.remove(key).is_some()
            && let Some(text) = self.store.get(key)
        {
            self.store.remove(key);
            self.discard(Deleted::Unreadable { key: key.into(), text }, Vec::new());
        }
    }

    /// Says whether there was room for it.
    pub(crate) fn restore_unreadable(&mut self, key: &str, text: &str) -> bool {
        let key = key_to_set_aside(key, text);
        let written = self.write_with(Effort::MakeRoom, None, &mut |store| store.set_raw(&key, text));
        self.take_up_record(&key);
        written.is_ok()
    }
}

/// Cuts each name that is too long, and leaves out each strength that is out of range.
fn within_limits(mut item: Item) -> Item {
    let shorten = |name: &mut Name| *name = with_ending(&as_typed(name), "").into();
    match &mut item {
        Item::Belonging(Belonging::Army(army)) => {
            shorten(&mut army.name);
            shorten(&mut army.commander.name);
            for formation in &mut army.formations {
                shorten(&mut formation.name);
                shorten(&mut formation.commander.name);
                for unit in &mut formation.units {
                    shorten(&mut unit.name);
                    unit.strength.take_if(|strength| !(1..=MOST_MEN).contains(strength));
                }
            }
        }
        Item::Belonging(Belonging::Table(table)) => shorten(&mut table.name),
        Item::Belonging(Belonging::Maker(maker)) => shorten(&mut maker.name),
        _ => {}
    }
    item
}
