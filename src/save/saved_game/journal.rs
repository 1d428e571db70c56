//! A saved game's journal. Its older pages lie packed in volumes, and only those that are read are unpacked.
//!
//! So a long journal costs no more to open, or to add to, than a short one.

use crate::rules::journal::{Journal, Page};
use crate::save::error::FILE_LIMIT;
use crate::save::format::{compress, decompress, from_json, to_json};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// A volume takes pages until it has this many bytes of JSON, which is quick to pack again with more.
const CHUNK: usize = 32_000;
/// The same for a game that is over, which takes a sixth less room so.
const FINAL_CHUNK: usize = 400_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Chunk {
    pages: usize,
    /// As JSON.
    bytes: usize,
    packed: String,
    #[serde(skip)]
    decompressed: OnceCell<Vec<Page>>,
}

impl Chunk {
    /// Always as many pages as it claims, so that every later page keeps its index.
    fn decompress(&self) -> Vec<Page> {
        let pages = decompress(&self.packed, FILE_LIMIT).and_then(|json| from_json::<Vec<Page>>(&json));
        let mut pages = pages.unwrap_or_default();
        pages.resize(self.pages, Page { title: "This page cannot be read".into(), ..Page::default() });
        pages
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CompressedJournal {
    bound: Vec<Chunk>,
    /// The latest pages, not yet in a volume.
    loose: Vec<Page>,
}

impl CompressedJournal {
    pub(crate) fn of(journal: Journal) -> CompressedJournal {
        let mut journal = CompressedJournal { bound: Vec::new(), loose: journal.pages };
        journal.compress();
        journal
    }

    pub(crate) fn len(&self) -> usize {
        self.bound.iter().map(|chunk| chunk.pages).sum::<usize>() + self.loose.len()
    }

    /// The bytes of JSON in its volumes.
    pub(crate) fn compressed_json_size(&self) -> usize {
        self.bound.iter().map(|chunk| chunk.bytes).sum()
    }

    pub(crate) fn is_sound(&self) -> bool {
        let mut room = FILE_LIMIT;
        self.bound.iter().all(|it| it.pages <= it.bytes && room.checked_sub(it.bytes).map(|left| room = left).is_some())
    }

    pub(crate) fn page(&self, mut index: usize) -> Option<&Page> {
        for chunk in &self.bound {
            if index < chunk.pages {
                return chunk.decompressed.get_or_init(|| chunk.decompress()).get(index);
            }
            index -= chunk.pages;
        }
        self.loose.get(index)
    }

    pub(crate) fn whole(&self) -> Journal {
        let mut pages = Vec::new();
        self.bound.iter().for_each(|chunk| pages.append(&mut chunk.decompress()));
        pages.append(&mut self.loose.clone());
        Journal { pages }
    }

    /// Returns the new page's index.
    pub(crate) fn add(&mut self, page: Page) -> usize {
        self.loose.push(page);
        self.len() - 1
    }

    /// Packs the loose pages, filling the last volume first, and lets go of what was unpacked.
    pub(crate) fn compress(&mut self) {
        self.bound.iter_mut().for_each(|chunk| chunk.decompressed = OnceCell::new());
        self.compress_in_chunks_of(CHUNK);
    }

    /// Packs all the pages again, as tightly as they go.
    pub(crate) fn compress_tightly(&mut self) {
        *self = CompressedJournal { bound: Vec::new(), loose: self.whole().pages };
        self.compress_in_chunks_of(FINAL_CHUNK);
    }

    fn compress_in_chunks_of(&mut self, bytes: usize) {
        let mut pages = std::mem::take(&mut self.loose);
        if let Some(last) = self.bound.pop_if(|last| last.bytes < bytes && !pages.is_empty()) {
            let mut earlier = last.decompress();
            earlier.append(&mut pages);
            pages = earlier;
        }
        let (mut json, mut number) = (String::new(), 0);
        for (index, page) in pages.iter().enumerate() {
            json = json + if number == 0 { "[" } else { "," } + &to_json(page);
            number += 1;
            if json.len() >= bytes || index + 1 == pages.len() {
                let (pages, json) = (std::mem::take(&mut number), std::mem::take(&mut json) + "]");
                self.bound.push(Chunk {
                    pages,
                    bytes: json.len(),
                    packed: compress(&json),
                    decompressed: OnceCell::new(),
                });
            }
        }
    }
}

/// However they are bound.
impl PartialEq for CompressedJournal {
    fn eq(&self, other: &CompressedJournal) -> bool {
        self.whole() == other.whole()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(number: usize) -> Page {
        Page { title: format!("{number:0500}"), ..Page::default() }
    }

    fn thousand_pages() -> CompressedJournal {
        let mut journal = CompressedJournal::default();
        for number in 0..1000 {
            assert_eq!(journal.add(page(number)), number);
            if number % 7 == 0 {
                journal.compress();
            }
        }
        journal
    }

    #[test]
    fn every_page_keeps_its_index_however_often_they_are_bound() {
        let journal = thousand_pages();
        assert_eq!(journal.whole().pages, (0..1000).map(page).collect::<Vec<_>>());
        assert!((0..1000).all(|index| journal.page(index) == Some(&page(index))));
        assert_eq!((journal.page(1000), journal.bound.len()), (None, 16));
    }

    #[test]
    fn reading_a_page_unpacks_one_volume() {
        let journal = thousand_pages();
        journal.page(990);
        assert_eq!(journal.bound.iter().filter(|chunk| chunk.decompressed.get().is_some()).count(), 1);
    }

    #[test]
    fn a_volume_that_cannot_be_read_says_so_and_spoils_no_other() {
        let mut journal = thousand_pages();
        journal.bound[0].packed.truncate(40);
        assert_eq!(journal.page(3).unwrap().title, "This page cannot be read");
        assert_eq!((journal.whole().pages.len(), journal.page(500)), (1000, Some(&page(500))));
    }
}
