//! A report as HTML: in the app, in a file, and on the clipboard.

use super::marker;
use crate::map::STYLES;
use crate::report::{Block, Picture, Report};
use html_escape::{encode_double_quoted_attribute, encode_text};
use itertools::Itertools;

const REPORT_STYLES: &str = include_str!("../../../style/report.css");

/// Gives the markup for a picture, which comes with its number from 0.
type PictureWriter<'a> = &'a dyn Fn(usize, &Picture) -> String;

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", encode_text(text))
}

fn image(address: &str, picture: &Picture, attributes: &str) -> String {
    let [address, alt] = [address, &picture.alt].map(encode_double_quoted_attribute);
    format!("<img src=\"{address}\" alt=\"{alt}\" {attributes}>")
}

fn figure(contents: &str, picture: &Picture) -> String {
    let caption = if picture.caption.is_empty() { String::new() } else { element("figcaption", &picture.caption) };
    format!("<figure>{contents}{caption}</figure>")
}

impl Block {
    /// To be styled by `style/report.css`. A picture is only its caption here.
    pub(crate) fn html(&self) -> String {
        let row =
            |tag: &str, cells: &[String]| format!("<tr>{}</tr>", cells.iter().map(|cell| element(tag, cell)).join(""));
        match self {
            Block::Heading(level, text) => element(&format!("h{level}"), text),
            Block::Paragraph(text) => element("p", text),
            Block::Lead(text) => format!("<p class=\"lead\">{}</p>", element("strong", text)),
            Block::Note(text) => {
                format!("<blockquote dir=\"auto\"><p>{}</p></blockquote>", text.lines().map(encode_text).join("<br>"))
            }
            Block::List(items) => format!("<ul>{}</ul>", items.iter().map(|item| element("li", item)).join("")),
            Block::Table(rows) => format!(
                "<table><thead>{}</thead><tbody>{}</tbody></table>",
                rows.iter().take(1).map(|cells| row("th", cells)).join(""),
                rows.iter().skip(1).map(|cells| row("td", cells)).join("")
            ),
            Block::Picture(picture) if picture.caption.is_empty() => String::new(),
            Block::Picture(picture) => format!("<p>{}</p>", element("em", &picture.caption)),
        }
    }
}

impl Report {
    /// One page that needs nothing else. `addresses` has one for each picture, though a map needs none.
    pub(crate) fn html_file(&self, addresses: &[String]) -> String {
        let article = self.article(&|number, picture| match (picture.map(), picture.photo()) {
            (Some(map), _) => figure(&map.svg(), picture),
            (None, photo) => {
                let [width, height] = photo.map(|photo| photo.size).unwrap_or_default();
                let attributes = format!("width=\"{width}\" height=\"{height}\" loading=\"lazy\"");
                figure(&image(addresses.get(number).map_or("", String::as_str), picture, &attributes), picture)
            }
        });
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}</title>\n\
             <style>\nbody {{ margin: 0; padding: 1rem; background: #fffaf0; color: #2b2319; }}\n{REPORT_STYLES}{STYLES}</style>\n\
             </head>\n<body>\n<main>\n{article}</main>\n</body>\n</html>\n",
            encode_text(&self.title),
        )
    }

    /// For a blog's editor, which takes no style sheet and no SVG. `addresses` has one for each picture.
    pub(crate) fn html_with_images(&self, addresses: &[String]) -> String {
        let attributes = "width=\"640\" style=\"max-width: 100%; height: auto\"";
        self.article(&|number, picture| {
            figure(&image(addresses.get(number).map_or("", String::as_str), picture, attributes), picture)
        })
    }

    /// For a blog's editor that would keep a pasted picture inside the page.
    pub(crate) fn html_with_markers(&self) -> String {
        self.article(&|number, picture| element("p", &marker(number)) + &Block::Picture(picture.clone()).html())
    }

    fn article(&self, write_picture: PictureWriter) -> String {
        let mut blocks = self.numbered().map(|(number, block)| match block {
            Block::Picture(picture) => write_picture(number, picture),
            _ => block.html(),
        });
        format!("<article class=\"report\">\n{}\n{}\n</article>\n", element("h1", &self.title), blocks.join("\n"))
    }
}
