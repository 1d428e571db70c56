//! A report as HTML, as Markdown and as plain text. A player's text stays text in each.

mod html;
mod markdown;

use super::{Block, Report};
use itertools::Itertools;

impl Report {
    /// For wherever rich text cannot be pasted. It has no pictures.
    pub(crate) fn plain_text(&self) -> String {
        let blocks = self.blocks.iter().filter_map(|block| match block {
            Block::Heading(_, text) | Block::Paragraph(text) | Block::Lead(text) | Block::Note(text) => {
                Some(text.clone())
            }
            Block::List(items) => Some(items.iter().map(|item| format!("• {item}")).join("\n")),
            Block::Table(rows) => Some(rows.iter().map(|row| row.join("\t")).join("\n")),
            Block::Picture(..) => None,
        });
        [self.title.clone()].into_iter().chain(blocks).join("\n\n") + "\n"
    }
}
