//! What the player has pasted and not yet kept. It outlasts a look at another page, and a reload.

use crate::browser::tab_storage;
use crate::rules::army::ArmyList;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy)]
pub(crate) struct Drafts {
    pub(crate) is_pasting_army: RwSignal<bool>,
    pub(crate) army_text: RwSignal<String>,
    /// Nothing until the player corrects what was understood of the text.
    pub(crate) corrected_army: RwSignal<Option<ArmyList>>,
    pub(crate) maker_text: RwSignal<String>,
}

pub(crate) fn provide_drafts() {
    provide_context(Drafts {
        is_pasting_army: kept_in_tab("sandtable:draft:is-pasting-army"),
        army_text: kept_in_tab("sandtable:draft:army-text"),
        corrected_army: kept_in_tab("sandtable:draft:corrected-army"),
        maker_text: kept_in_tab("sandtable:draft:maker-text"),
    });
}

pub(crate) fn use_drafts() -> Drafts {
    expect_context()
}

fn kept_in_tab<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static>(key: &'static str) -> RwSignal<T> {
    let value = RwSignal::new(tab_storage::get::<T>(key).unwrap_or_default());
    Effect::new(move || tab_storage::set(key, &*value.read()));
    value
}
