//! A player's text stays text, in every form that a report takes.

use super::write_up::{add_photo, revise};
use super::{note, report_of};
use crate::report::Report;
use crate::report::picture_name;
use crate::rules::battle::UnitId;
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::Passage;
use crate::rules::scenario::{BattleCommand, Named};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::testing::fought_games::{Manner, fight};
use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag};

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
    for passage in [Passage::Title, Passage::Opening, Passage::Photo(1)] {
        revise(&mut fought.saved, passage, |it| it.rewritten(name, ""));
    }
    add_photo(&mut fought.saved, Moment { battle: 0, turn: 1 }, 0);
    report_of(&fought.saved)
}

/// One with awkward text, and the same with plain.
fn reports() -> [Report; 2] {
    [report_with(NAME, &LINES.join("\n")), report_with("Ney", &LINES.map(|_| "line").join("\n"))]
}

#[test]
fn html_has_the_same_elements_whatever_a_player_types() {
    let tags = |html: &str| html.split('<').map(|it| it.split([' ', '>']).next().unwrap().to_owned()).collect_vec();
    let writers: [fn(&Report) -> String; 3] =
        [Report::html, Report::html_with_markers, |report| report.html_with_images(&[])];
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
fn every_form_that_leaves_its_pictures_to_files_names_each_once_and_in_order() {
    let report = report_with("Ney", "Tea");
    let names = (0..report.pictures().count()).map(picture_name).collect_vec();
    assert!(names.len() > 3 && names[0] == "picture-01.jpg");
    let forms =
        [Report::markdown, Report::bbcode, Report::html_with_markers, Report::text_with_markers, Report::alt_texts];
    for text in forms.map(|write| write(&report)) {
        assert_eq!(text.match_indices("picture-").map(|(start, _)| &text[start..start + 14]).collect_vec(), names);
        assert!(!text.contains("data:") && !text.contains("<svg"));
    }
}

#[test]
fn bbcode_has_the_same_tags_whatever_a_player_types() {
    let tags = |text: String| {
        let opened = text.split('[').skip(1).filter(|rest| !rest.starts_with('\u{200b}'));
        opened.map(|rest| rest.split([']', ' ']).next().unwrap().to_owned()).collect_vec()
    };
    let awkward = report_with("[b]Ney[/quote]", "[url=x]y[/url]\n[img]z[/img]");
    assert_eq!(tags(awkward.bbcode()), tags(report_with("Ney", "a\nb").bbcode()));
}
