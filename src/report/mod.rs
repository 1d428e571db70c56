//! A game's events in words: the news line, the journal, and the report with its maps.
//!
//! `wording` gives an entry its sentence. For the report, `chronicle` sorts the events into battles and turns, `prose`
//! and `marches` put those into sentences, `outline` lays the sentences out as a [`Report`], and `writers` gives that
//! as HTML, Markdown or plain text. `systems` has each system's own words.

pub(crate) mod campaign;
mod casualties;
mod chronicle;
mod general;
mod marches;
mod outline;
mod phrases;
mod prose;
mod replay;
mod systems;
#[cfg(test)]
mod tests;
mod wording;
mod writers;

pub(crate) use chronicle::{TurnNote, turn_notes};
pub(crate) use general::{OrderWords, order_in_words, orders_in_words, placements, plans_revealed};
pub(crate) use replay::Replay;
pub(crate) use wording::{News, Sentence, Wording};

use crate::map::Map;
use crate::rules::rulebook::Grid;

/// All of its strings are plain text, which each writer escapes in its own way.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub(crate) title: String,
    blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
enum Block {
    /// The title is at level 1.
    Heading(u8, String),
    Paragraph(String),
    /// A line that stands out, such as a result.
    Lead(String),
    /// In the player's own words and lines.
    Note(String),
    List(Vec<String>),
    /// Its first row is its headings.
    Table(Grid),
    /// With its caption.
    Picture(Box<Map>, String),
}

impl Report {
    /// In the order in which the writers number them.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Map> {
        self.blocks.iter().filter_map(|block| if let Block::Picture(map, _) = block { Some(&**map) } else { None })
    }
}
