//! A report as BBCode, for a forum. It uses only the tags that phpBB, MyBB, SMF and XenForo all have.

use super::marker;
use crate::report::{Block, Report};
use itertools::Itertools;

/// BBCode has no escape. A space of no width after a bracket keeps it from opening a tag, and does not show.
fn escaped(text: &str) -> String {
    text.replace('[', "[\u{200b}")
}

fn tagged(tag: &str, text: &str) -> String {
    format!("[{tag}]{}[/{tag}]", escaped(text))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[list]\n{}[/list]", items.map(|item| format!("[*]{}\n", escaped(&item))).join(""))
}

impl Report {
    pub(crate) fn bbcode(&self) -> String {
        let heading = |text: &str| format!("[u]{}[/u]", tagged("b", text));
        let blocks = self.numbered().map(|(number, block)| match block {
            Block::Heading(..=2, text) => heading(text),
            Block::Heading(_, text) | Block::Lead(text) => tagged("b", text),
            Block::Paragraph(text) => escaped(text),
            Block::Note(text) => tagged("quote", text),
            Block::List(items) => list(items.iter().cloned()),
            Block::Table(rows) => {
                let mut rows = rows.iter().map(|cells| cells.join(" | "));
                format!("{}\n{}", tagged("b", &rows.next().unwrap_or_default()), list(rows))
            }
            Block::Picture(picture) if picture.caption.is_empty() => marker(number),
            Block::Picture(picture) => format!("{}\n{}", marker(number), tagged("i", &picture.caption)),
        });
        [heading(&self.title)].into_iter().chain(blocks).join("\n\n") + "\n"
    }
}
