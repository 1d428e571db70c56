//! A report as HTML, as Markdown, as BBCode and as plain text. A player's text stays text in each.

mod bbcode;
mod html;
mod markdown;

use super::{Block, Report};
use itertools::Itertools;

/// The file of the picture with this number, from 0.
pub(crate) fn picture_name(number: usize) -> String {
    format!("picture-{:02}.jpg", number + 1)
}

/// Stands where the player is to upload a picture.
fn marker(number: usize) -> String {
    format!("[Picture {}: {}]", number + 1, picture_name(number))
}

impl Report {
    /// Each block, with the number of pictures before it.
    fn numbered(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks.iter().scan(0, |pictures, block| {
            let number = *pictures;
            *pictures += usize::from(matches!(block, Block::Picture(_)));
            Some((number, block))
        })
    }

    /// With no pictures.
    pub(crate) fn plain_text(&self) -> String {
        self.text(|_| None)
    }

    /// For wherever rich text cannot be pasted, when the pictures go as files.
    pub(crate) fn text_with_markers(&self) -> String {
        self.text(|number| Some(marker(number)))
    }

    fn text(&self, picture: fn(usize) -> Option<String>) -> String {
        let blocks = self.numbered().filter_map(|(number, block)| match block {
            Block::Heading(_, text) | Block::Paragraph(text) | Block::Lead(text) | Block::Note(text) => {
                Some(text.clone())
            }
            Block::List(items) => Some(items.iter().map(|item| format!("• {item}")).join("\n")),
            Block::Table(rows) => Some(rows.iter().map(|row| row.join("\t")).join("\n")),
            Block::Picture(it) => Some(format!("{}\n{}", picture(number)?, it.caption).trim_end().into()),
        });
        [self.title.clone()].into_iter().chain(blocks).join("\n\n") + "\n"
    }

    /// The alt text of each picture's file, for a player who uploads them himself.
    pub(crate) fn alt_texts(&self) -> String {
        self.pictures().enumerate().map(|(number, it)| format!("{}\n{}\n", picture_name(number), it.alt)).join("\n")
    }
}
