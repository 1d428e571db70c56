//! A saved game's journal. Its older pages lie packed in volumes, and only those that are read are unpacked.
//!
//! So a long journal costs no more to open, or to add to, than a short one.

use crate::rules::journal::{Journal, Page};
use crate::save::error::FILE_LIMIT;
use crate::save::format::{from_json, pack, to_json, unpack};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// A volume takes pages until it has this many bytes of JSON, which is quick to pack again with more.
const VOLUME: usize = 32_000;
/// The same for a game that is over, which takes a sixth less room so.
const FINAL_VOLUME: usize = 400_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Volume {
    pages: usize,
    /// As JSON.
    bytes: usize,
    packed: String,
    #[serde(skip)]
    unpacked: OnceCell<Vec<Page>>,
}

impl Volume {
    /// Always as many pages as it claims, so that every later page keeps its index.
    fn unpack(&self) -> Vec<Page> {
        let pages = unpack(&self.packed, FILE_LIMIT).and_then(|json| from_json::<Vec<Page>>(&json));
        let mut pages = pages.unwrap_or_default();
        pages.resize(self.pages, Page { title: "This page cannot be read".into(), ..Page::default() });
        pages
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Volumes {
    bound: Vec<Volume>,
    /// The latest pages, not yet in a volume.
    loose: Vec<Page>,
}

impl Volumes {
    pub(crate) fn of(journal: Journal) -> Volumes {
        let mut volumes = Volumes { bound: Vec::new(), loose: journal.0 };
        volumes.bind();
        volumes
    }

    pub(crate) fn len(&self) -> usize {
        self.bound.iter().map(|volume| volume.pages).sum::<usize>() + self.loose.len()
    }

    /// The bytes of JSON in its volumes.
    pub(crate) fn bound_weight(&self) -> usize {
        self.bound.iter().map(|volume| volume.bytes).sum()
    }

    pub(crate) fn is_sound(&self) -> bool {
        let mut room = FILE_LIMIT;
        self.bound.iter().all(|it| it.pages <= it.bytes && room.checked_sub(it.bytes).map(|left| room = left).is_some())
    }

    pub(crate) fn page(&self, mut index: usize) -> Option<&Page> {
        for volume in &self.bound {
            if index < volume.pages {
                return volume.unpacked.get_or_init(|| volume.unpack()).get(index);
            }
            index -= volume.pages;
        }
        self.loose.get(index)
    }

    pub(crate) fn whole(&self) -> Journal {
        let mut pages = Vec::new();
        self.bound.iter().for_each(|volume| pages.append(&mut volume.unpack()));
        pages.append(&mut self.loose.clone());
        Journal(pages)
    }

    /// Returns the new page's index.
    pub(crate) fn add(&mut self, page: Page) -> usize {
        self.loose.push(page);
        self.len() - 1
    }

    /// Packs the loose pages, filling the last volume first, and lets go of what was unpacked.
    pub(crate) fn bind(&mut self) {
        self.bound.iter_mut().for_each(|volume| volume.unpacked = OnceCell::new());
        self.bind_up_to(VOLUME);
    }

    /// Packs all the pages again, as tightly as they go.
    pub(crate) fn bind_for_good(&mut self) {
        *self = Volumes { bound: Vec::new(), loose: self.whole().0 };
        self.bind_up_to(FINAL_VOLUME);
    }

    fn bind_up_to(&mut self, bytes: usize) {
        let mut pages = std::mem::take(&mut self.loose);
        if let Some(last) = self.bound.pop_if(|last| last.bytes < bytes && !pages.is_empty()) {
            let mut earlier = last.unpack();
            earlier.append(&mut pages);
            pages = earlier;
        }
        let (mut json, mut number) = (String::new(), 0);
        for (index, page) in pages.iter().enumerate() {
            json = json + if number == 0 { "[" } else { "," } + &to_json(page);
            number += 1;
            if json.len() >= bytes || index + 1 == pages.len() {
                let (pages, json) = (std::mem::take(&mut number), std::mem::take(&mut json) + "]");
                self.bound.push(Volume { pages, bytes: json.len(), packed: pack(&json), unpacked: OnceCell::new() });
            }
        }
    }
}

/// However they are bound.
impl PartialEq for Volumes {
    fn eq(&self, other: &Volumes) -> bool {
        self.whole() == other.whole()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(number: usize) -> Page {
        Page { title: format!("{number:0500}"), ..Page::default() }
    }

    fn thousand_pages() -> Volumes {
        let mut volumes = Volumes::default();
        for number in 0..1000 {
            assert_eq!(volumes.add(page(number)), number);
            if number % 7 == 0 {
                volumes.bind();
            }
        }
        volumes
    }

    #[test]
    fn every_page_keeps_its_index_however_often_they_are_bound() {
        let volumes = thousand_pages();
        assert_eq!(volumes.whole().0, (0..1000).map(page).collect::<Vec<_>>());
        assert!((0..1000).all(|index| volumes.page(index) == Some(&page(index))));
        assert_eq!((volumes.page(1000), volumes.bound.len()), (None, 16));
    }

    #[test]
    fn reading_a_page_unpacks_one_volume() {
        let volumes = thousand_pages();
        volumes.page(990);
        assert_eq!(volumes.bound.iter().filter(|volume| volume.unpacked.get().is_some()).count(), 1);
    }

    #[test]
    fn a_volume_that_cannot_be_read_says_so_and_spoils_no_other() {
        let mut volumes = thousand_pages();
        volumes.bound[0].packed.truncate(40);
        assert_eq!(volumes.page(3).unwrap().title, "This page cannot be read");
        assert_eq!((volumes.whole().0.len(), volumes.page(500)), (1000, Some(&page(500))));
    }
}
