//! A player's text stays text, in every form that a report takes.

use super::{note, report_of};
use crate::report::Report;
use crate::rules::battle::UnitId;
use crate::rules::scenario::{BattleCommand, Named};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::save::saved_game::Change;
use crate::testing::fought_games::{Manner, fight};
use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::io::{Cursor, Read};

const NAME: &str = "<i>*Ney*</i> | [a](b) &amp;";
const LINES: [&str; 9] = [
    "<script>alert(1)</script>",
    "# no",
    "1. one",
    "- two",
    "===",
    "```",
    "![x](y) ~~z~~ _it_ \\",
    "> $x$ <http://a.b>",
    "[^1]: \"'",
];

fn report_with(name: &str, text: &str) -> Report {
    let mut fought = fight(System::BelleEpoque.default_options(), 1, Manner::Moving);
    fought.undo();
    assert!(fought.send(&BattleCommand::Rename(Named::Unit(UnitId::new(Side::South, 0)), name.into()).into()));
    note(&mut fought, 1, text);
    fought.saved.apply(Change::Renamed(name.into()));
    report_of(&fought.saved)
}

/// One with awkward text, and the same with plain.
fn reports() -> [Report; 2] {
    [report_with(NAME, &LINES.join("\n")), report_with("Ney", &LINES.map(|_| "line").join("\n"))]
}

#[test]
fn html_has_the_same_elements_whatever_a_player_types() {
    let tags = |html: &str| html.split('<').map(|it| it.split([' ', '>']).next().unwrap().to_owned()).collect_vec();
    let writers: [fn(&Report) -> String; 2] = [Report::html_file, |report| report.html_with_images(&[])];
    for write in writers {
        let [awkward, plain] = reports().each_ref().map(write);
        assert_eq!(tags(&awkward), tags(&plain));
        let read = html_escape::decode_html_entities(&awkward);
        assert!(read.contains(&format!("<h1>{NAME}</h1>")) && read.contains(&LINES.join("<br>")));
    }
}

#[test]
fn markdown_has_the_same_elements_whatever_a_player_types() {
    let [awkward, plain] = reports().each_ref().map(Report::markdown);
    let events = |markdown| Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION);
    let shape = |markdown| events(markdown).filter(|it| !matches!(it, Event::Text(_))).collect_vec();
    assert_eq!(shape(&awkward), shape(&plain));
    let text: String =
        events(&awkward).map(|it| if let Event::Text(text) = it { text.to_string() } else { String::new() }).collect();
    assert!(text.starts_with(NAME) && text.contains(&LINES.concat()));
}

/// Python-Markdown, Showdown and kramdown show a backslash that stands before anything else.
#[test]
fn markdown_has_a_backslash_only_where_the_original_markdown_allows_one() {
    let markdown = report_with("Pike & Shot", &LINES.join("\n")).markdown();
    assert!(markdown.starts_with("# Pike &amp; Shot\n"));
    for escaped in markdown.replace("\\\\", "").split('\\').skip(1) {
        assert!(escaped.starts_with(|letter| "`*_{}[]()#+-.!".contains(letter)), "{escaped:.20}");
    }
}

#[test]
fn the_zip_has_the_markdown_and_every_picture_that_it_names() {
    let report = report_with("Ney", "Tea");
    let pngs = (0..report.pictures().count()).map(|number| vec![number as u8]).collect_vec();
    let mut zip = zip::ZipArchive::new(Cursor::new(report.markdown_zip(&pngs).unwrap())).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    let markdown = String::from_utf8(read("report.md")).unwrap();
    let named = Parser::new(&markdown)
        .filter_map(|it| if let Event::Start(Tag::Image { dest_url, .. }) = it { Some(dest_url) } else { None });
    assert_eq!(named.map(|name| read(&name)).collect_vec(), pngs);
    assert!(pngs.len() > 2);
}
