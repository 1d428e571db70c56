//! A report as Markdown, which names the files of its pictures.

use super::picture_name;
use crate::report::{Block, Report};
use itertools::Itertools;

/// Markup anywhere in a line, in CommonMark or its usual extensions.
const MARKUP: &str = "\\`*_[]<>#|~&$^{}";
/// All that the original Markdown lets a backslash escape. Many readers show a backslash before anything else.
const TAKES_A_BACKSLASH: &str = "\\`*_{}[]()#+-.!";

/// On one line, with a backslash or a character reference for all that would otherwise be markup.
fn escaped(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    // A list, a rule or an underline begins with its mark, and a numbered list with digits before that.
    let after_digits = text.find(|letter: char| !letter.is_ascii_digit());
    let mut escaped = String::new();
    for (place, letter) in text.char_indices() {
        let is_markup = MARKUP.contains(letter) || (Some(place) == after_digits && "-+=.):".contains(letter));
        match letter {
            _ if !is_markup => escaped.push(letter),
            _ if TAKES_A_BACKSLASH.contains(letter) => escaped.extend(['\\', letter]),
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            _ => escaped.push_str(&format!("&#{};", u32::from(letter))),
        }
    }
    escaped
}

impl Report {
    pub(crate) fn markdown(&self) -> String {
        let row = |cells: &[String]| format!("| {} |", cells.iter().map(|cell| escaped(cell)).join(" | "));
        let mut blocks = self.numbered().map(|(number, block)| match block {
            Block::Heading(level, text) => format!("{} {}", "#".repeat((*level).into()), escaped(text)),
            Block::Paragraph(text) => escaped(text),
            Block::Lead(text) => format!("**{}**", escaped(text)),
            Block::Note(text) => {
                text.lines().map(escaped).filter(|line| !line.is_empty()).map(|line| format!("> {line}")).join("\n>\n")
            }
            Block::List(items) => items.iter().map(|item| format!("- {}", escaped(item))).join("\n"),
            Block::Table(rows) => {
                let rule = "|---".repeat(rows.first().map_or(0, Vec::len)) + "|";
                let mut rows = rows.iter().map(|cells| row(cells));
                rows.next().into_iter().chain([rule]).chain(rows).join("\n")
            }
            Block::Picture(picture) => {
                let caption = if picture.caption.is_empty() {
                    String::new()
                } else {
                    format!("\n\n*{}*", escaped(&picture.caption))
                };
                format!("![{}]({}){caption}", escaped(&picture.alt), picture_name(number))
            }
        });
        format!("# {}\n\n{}\n", escaped(&self.title), blocks.join("\n\n"))
    }
}
