//! A saved game's journal. Its older pages lie compressed in chunks, and only those that are read are decompressed.
//!
//! So a long journal costs no more to open, or to add to, than a short one.

use crate::rules::journal::{Journal, Page};
use crate::save::format::{compress, decompress, from_json, to_json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::cell::OnceCell;

/// A chunk takes pages until it has this many bytes of JSON, which is quick to compress again with more.
const CHUNK: usize = 32_000;
/// The same for a game that is over, which takes a sixth less room so.
const FINAL_CHUNK: usize = 400_000;
/// A journal that claims more than this is damaged.
pub(crate) const MAX_JOURNAL_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Chunk {
    pages: usize,
    /// As JSON.
    bytes: usize,
    #[serde(rename = "packed")]
    compressed: String,
    #[serde(skip)]
    decompressed: OnceCell<Vec<Page>>,
}

impl Chunk {
    fn of(pages: &[Box<RawValue>]) -> Chunk {
        let json = to_json(&pages);
        Chunk {
            pages: pages.len(),
            bytes: json.get().len(),
            compressed: compress(json.get()),
            decompressed: OnceCell::new(),
        }
    }

    /// Each takes pages until it has so many bytes of JSON.
    fn all_of(pages: &[Page], bytes: usize) -> Vec<Chunk> {
        let (mut chunks, mut chunk, mut size) = (Vec::new(), Vec::new(), 0);
        for page in pages.iter().map(to_json) {
            size += page.get().len() + 1;
            chunk.push(page);
            if size >= bytes {
                chunks.push(Chunk::of(&chunk));
                (chunk, size) = (Vec::new(), 0);
            }
        }
        if !chunk.is_empty() {
            chunks.push(Chunk::of(&chunk));
        }
        chunks
    }

    /// Always as many pages as it claims, so that every later page keeps its index.
    fn decompress(&self) -> Vec<Page> {
        let pages = decompress(&self.compressed, MAX_JOURNAL_BYTES).and_then(|json| from_json::<Vec<Page>>(&json));
        let mut pages = pages.unwrap_or_default();
        pages.resize(self.pages, Page { title: "This page cannot be read".into(), ..Page::default() });
        pages
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CompressedJournal {
    #[serde(rename = "bound")]
    chunks: Vec<Chunk>,
    /// The latest pages, not yet in a chunk.
    #[serde(rename = "loose")]
    latest: Vec<Page>,
}

impl CompressedJournal {
    pub(crate) fn of(journal: Journal) -> CompressedJournal {
        CompressedJournal { chunks: Chunk::all_of(&journal.pages, CHUNK), latest: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.pages).sum::<usize>() + self.latest.len()
    }

    /// The bytes of JSON in its chunks.
    pub(crate) fn compressed_json_size(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.bytes).sum()
    }

    pub(crate) fn is_counted_right(&self) -> bool {
        let bytes = self.chunks.iter().try_fold(0usize, |sum, chunk| sum.checked_add(chunk.bytes));
        bytes.is_some_and(|bytes| bytes <= MAX_JOURNAL_BYTES)
            && self.chunks.iter().all(|chunk| chunk.pages <= chunk.bytes)
    }

    pub(crate) fn page(&self, mut index: usize) -> Option<&Page> {
        for chunk in &self.chunks {
            if index < chunk.pages {
                return chunk.decompressed.get_or_init(|| chunk.decompress()).get(index);
            }
            index -= chunk.pages;
        }
        self.latest.get(index)
    }

    pub(crate) fn whole(&self) -> Journal {
        Journal { pages: self.chunks.iter().flat_map(Chunk::decompress).chain(self.latest.iter().cloned()).collect() }
    }

    /// Returns the new page's index.
    pub(crate) fn add(&mut self, page: Page) -> usize {
        self.latest.push(page);
        self.len() - 1
    }

    /// Compresses the latest pages, filling the last chunk first, and lets go of what was decompressed.
    pub(crate) fn compress(&mut self) {
        self.chunks.iter_mut().for_each(|chunk| chunk.decompressed = OnceCell::new());
        let mut pages = std::mem::take(&mut self.latest);
        if let Some(last) = self.chunks.pop_if(|last| last.bytes < CHUNK && !pages.is_empty()) {
            pages.splice(..0, last.decompress());
        }
        self.chunks.extend(Chunk::all_of(&pages, CHUNK));
    }

    /// Compresses all the pages again, as tightly as they go.
    pub(crate) fn compress_tightly(&mut self) {
        *self = CompressedJournal { chunks: Chunk::all_of(&self.whole().pages, FINAL_CHUNK), latest: Vec::new() };
    }
}

/// However they are compressed.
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
    fn every_page_keeps_its_index_however_often_they_are_compressed() {
        let journal = thousand_pages();
        assert_eq!(journal.whole().pages, (0..1000).map(page).collect::<Vec<_>>());
        assert!((0..1000).all(|index| journal.page(index) == Some(&page(index))));
        assert_eq!((journal.page(1000), journal.chunks.len()), (None, 16));
    }

    #[test]
    fn reading_a_page_decompresses_one_chunk() {
        let journal = thousand_pages();
        journal.page(990);
        assert_eq!(journal.chunks.iter().filter(|chunk| chunk.decompressed.get().is_some()).count(), 1);
    }

    #[test]
    fn a_chunk_that_cannot_be_read_says_so_and_spoils_no_other() {
        let mut journal = thousand_pages();
        journal.chunks[0].compressed.truncate(40);
        assert_eq!(journal.page(3).unwrap().title, "This page cannot be read");
        assert_eq!((journal.whole().pages.len(), journal.page(500)), (1000, Some(&page(500))));
    }
}
