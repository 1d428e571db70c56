//! A report as HTML: in the app, in a file, and on the clipboard.

use crate::map::{Map, STYLES};
use crate::report::{Block, Report};
use html_escape::{encode_double_quoted_attribute, encode_text};
use itertools::Itertools;

const REPORT_STYLES: &str = include_str!("../../../style/report.css");

impl Report {
    /// To be styled by `style/report.css` and `style/map.css`.
    pub(crate) fn html(&self) -> String {
        self.article(&mut Map::svg)
    }

    /// One page that needs nothing else.
    pub(crate) fn html_file(&self) -> String {
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}</title>\n\
             <style>\nbody {{ margin: 0; padding: 1rem; background: #fffaf0; color: #2b2319; }}\n{REPORT_STYLES}{STYLES}</style>\n\
             </head>\n<body>\n<main>\n{}</main>\n</body>\n</html>\n",
            encode_text(&self.title),
            self.html()
        )
    }

    /// For a blog's editor, which takes no style sheet and no SVG. `sources` has an address for each picture.
    pub(crate) fn html_with_images(&self, sources: &[String]) -> String {
        let mut sources = sources.iter();
        self.article(&mut |map| {
            let [source, title] =
                [sources.next().map_or("", String::as_str), &map.title].map(encode_double_quoted_attribute);
            format!("<img src=\"{source}\" alt=\"{title}\" width=\"640\" style=\"max-width: 100%; height: auto\">")
        })
    }

    fn article(&self, picture: &mut dyn FnMut(&Map) -> String) -> String {
        let element = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>", encode_text(text));
        let row =
            |tag: &str, cells: &[String]| format!("<tr>{}</tr>", cells.iter().map(|cell| element(tag, cell)).join(""));
        let mut blocks = self.blocks.iter().map(|block| match block {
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
            Block::Picture(map, caption) => {
                format!("<figure>{}{}</figure>", picture(map), element("figcaption", caption))
            }
        });
        format!("<article class=\"report\">\n{}\n{}\n</article>\n", element("h1", &self.title), blocks.join("\n"))
    }
}
