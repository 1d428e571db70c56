//! The report as the app would write it, with a name for each passage so that the player can change any of them.

mod casualties;
mod ending;
mod illustrations;
mod outline;
mod revising;
mod summary;

use super::Block;
use crate::rules::journal::write_up::{Form, Passage};

/// The title is its first passage, and a passage that is the player's alone to write is an empty paragraph.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub(crate) passages: Vec<(Passage, Block)>,
}

/// What a report can be named after, besides its ground.
#[derive(Clone, Copy)]
pub(crate) struct Naming<'a> {
    /// For a table with nothing on it.
    pub(crate) game: &'a str,
    /// Where its campaign says that it was fought.
    pub(crate) place: Option<&'a str>,
}

impl Block {
    fn form(&self) -> Form {
        match self {
            Block::Heading(..) => Form::Heading,
            Block::Paragraph(_) => Form::Paragraph,
            Block::Lead(_) => Form::Lead,
            Block::Note(_) => Form::Note,
            Block::List(_) => Form::List,
            Block::Table(_) => Form::Table,
            Block::Picture(_) => Form::Picture,
        }
    }
}
