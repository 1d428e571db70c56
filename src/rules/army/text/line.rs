//! One line of a list, read without regard to the lines round it.

use super::tags::{Tags, number};
use super::vocabulary::{Echelon, Words};
use crate::rules::army::{Rank, Rating};
use itertools::Itertools;

/// By how deep a browser or a word processor puts them.
const BULLETS: [&str; 3] = ["-*+•·–—●‣>", "◦○", "▪■□"];
const COMMANDER_LABELS: [&str; 8] =
    ["commander", "commander-in-chief", "commanding", "c-in-c", "cinc", "cic", "general", "leader"];
/// What may stand between a formation's name and its commander's.
const BEFORE_COMMANDER: [&str; 8] = [": ", " – ", " — ", " - ", " commanded by ", " led by ", " under ", ", "];

/// What a history puts in brackets after an officer.
const FATES: [&str; 10] = ["kia", "wia", "pow", "dow", "k", "w", "†", "killed", "wounded", "captured"];
const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    /// A unit, unless deeper lines follow it.
    #[default]
    Plain,
    /// A formation's, with how high it stands if its words say.
    Heading(Option<Echelon>),
    /// "Army: …"
    Title,
    /// "Commander: …", who leads the formation above him.
    Commander,
    /// It has only its remark.
    LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    pub(super) indent: usize,
    pub(super) kind: Kind,
    pub(super) name: String,
    /// Of a heading.
    pub(super) commander: String,
    pub(super) tags: Tags,
    pub(super) remarks: Vec<String>,
}

pub(super) fn read_all(text: &str, ratings: &[Rating]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !tidy(text).is_empty()) {
        let (indent, text) = without_bullet(text);
        let numbered = |line: Line, indent| Line { number, indent, ..line };
        match units_after_heading(text, ratings) {
            Some((heading, units)) => {
                lines.push(numbered(heading, indent));
                lines.extend(units.into_iter().map(|unit| numbered(unit, indent + 1)));
            }
            None => lines.extend(one_or_several(text, ratings).into_iter().map(|line| numbered(line, indent))),
        }
    }
    lines
}

/// With single plain spaces, and nothing unseen.
pub(super) fn tidy(text: &str) -> String {
    let is_unseen = |letter| matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{ad}');
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.map(|word| word.replace(is_unseen, "")).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A bullet is a step further in than a line without one.
pub(super) fn without_bullet(line: &str) -> (usize, &str) {
    let text = line.trim_start();
    let spaces: usize = line[..line.len() - text.len()].chars().map(|space| if space == '\t' { 4 } else { 1 }).sum();
    let (mark, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
    let is_numbered = |closer: char| mark.strip_suffix(closer).is_some_and(|label| (1..=2).contains(&label.len()));
    // "2. Brigade" is the second brigade, and "2. 17th Line" is the second of a list.
    let is_listed = text.contains('\t') || rest.trim_start().starts_with(|letter: char| letter.is_ascii_digit());
    let bullet = (1..).zip(BULLETS).find(|(_, bullets)| text.starts_with(|letter| bullets.contains(letter)));
    let (depth, text) = match bullet {
        Some(_) if text.starts_with("**") && text.trim_end().trim_end_matches(':').ends_with("**") => (0, text),
        Some((depth, bullets)) => {
            let rest = text.trim_start_matches(|letter| bullets.contains(letter));
            (depth + text[..text.len() - rest.len()].chars().count() - 1, rest)
        }
        None if mark == "o" => (2, rest),
        None if is_numbered(')') || (is_numbered('.') && is_listed && number(&mark.replace('.', "")).is_some()) => {
            (1, rest)
        }
        None => (0, text),
    };
    (spaces * 4 + depth, text.trim())
}

/// "1st Brigade: 17th Line x3, 30th Line x2".
fn units_after_heading(text: &str, ratings: &[Rating]) -> Option<(Line, Vec<Line>)> {
    let (heading, rest) = text.split_once(':').filter(|_| !text.contains(['"', '[']))?;
    let heading = Some(Line::read(heading, ratings)).filter(|line| matches!(line.kind, Kind::Heading(_)))?;
    let units = between_commas(rest, ratings);
    let is_a_unit = |unit: &Line| unit.tags.count.is_some() || Words::of(&unit.name).arm().is_some();
    let is_a_list = units.iter().all(|unit| unit.kind == Kind::Plain) && units.iter().any(is_a_unit);
    (is_a_list && !text.to_lowercase().starts_with("army:")).then_some((heading, units))
}

fn between_commas(text: &str, ratings: &[Rating]) -> Vec<Line> {
    let mut depth = 0;
    let parts = text.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && matches!(letter, ',' | ';')
    });
    parts.map(|part| Line::read(part, ratings)).filter(|line| !line.name.is_empty()).collect()
}

/// "15th Light, 33rd Line" is two units, and "1st Battalion, 33rd Line" is one.
fn one_or_several(text: &str, ratings: &[Rating]) -> Vec<Line> {
    let (mut whole, parts) = (Line::read(text, ratings), between_commas(text, ratings));
    let words = || parts.iter().map(|part| Words::of(&part.name));
    let are_alike = words().all(|it| it.arm().is_some()) && words().map(|it| it.are_of_a_part()).all_equal();
    if parts.len() > 1 && are_alike && whole.kind == Kind::Plain && !text.contains(['"', '[']) {
        if parts.iter().all(|part| part.tags.count.is_some() || part.name.starts_with(char::is_numeric)) {
            return parts;
        }
        whole.remarks.push(format!("“{}” was taken as one name. Give each unit a line of its own.", whole.name));
    }
    vec![whole]
}

impl Line {
    pub(super) fn read(text: &str, ratings: &[Rating]) -> Line {
        let labelled = text.split_once(':').map(|(label, rest)| (tidy(label).to_lowercase(), rest.trim()));
        let (kind, text) = match labelled {
            Some((label, rest)) if label == "army" => (Kind::Title, rest),
            Some((label, rest)) if COMMANDER_LABELS.contains(&&*label) => (Kind::Commander, rest),
            _ => (Kind::Plain, text.trim()),
        };
        let mut line = Line::quoted(text, ratings).unwrap_or_else(|| Line::bare(&tidy(text), kind, ratings));
        match line.tags.rank {
            _ if kind != Kind::Plain => line.kind = kind,
            Some(Rank::Division) => line.head(Some(Echelon::Division)),
            Some(Rank::Brigade) => line.head(Some(Echelon::Brigade)),
            None => {}
        }
        line
    }

    /// A name in straight quotation marks is taken just as it stands.
    fn quoted(text: &str, ratings: &[Rating]) -> Option<Line> {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        let (name, mut tags) = (strings.next()?.ok()?, Tags::default());
        tags.strip(&text[strings.byte_offset()..], ratings).trim().is_empty().then(|| Line {
            name,
            tags,
            ..Line::default()
        })
    }

    fn bare(text: &str, kind: Kind, ratings: &[Rating]) -> Line {
        let mut line = Line::default();
        if !text.contains(char::is_alphanumeric) && kind == Kind::Plain {
            return Line::left_out(format!("“{text}” has no words, and was left out."));
        }
        if let Some(markup) = Line::markup(text).filter(|_| kind == Kind::Plain) {
            return markup;
        }
        let is_marked = text.starts_with('#') || text.trim_end_matches('*').ends_with(':');
        let text = line.tags.strip(text.trim_matches(['#', '*', '=', ':', ' ']), ratings);
        let text = if kind == Kind::Plain { line.without_aside(text, ratings) } else { text };
        line.name = if kind == Kind::Plain { line.without_count(text, ratings) } else { text }.into();

        let echelon = Words::of(line.name.split('(').next().unwrap_or_default()).echelon();
        let is_a_unit = line.tags.arm.is_some() || line.tags.count.is_some();
        if kind == Kind::Plain && (line.tags.rank.is_some() || (!is_a_unit && (is_marked || echelon.is_some()))) {
            line.head(echelon);
            line.part_commander();
        }
        line
    }

    /// The fence round a forum's block of code, or a spreadsheet's word on its separator.
    pub(super) fn markup(text: &str) -> Option<Line> {
        let is_markup = text.starts_with("```") || text.starts_with("sep=") || ["[code]", "[/code]"].contains(&text);
        is_markup.then(|| Line::left_out(format!("“{text}” was left out.")))
    }

    pub(super) fn left_out(remark: String) -> Line {
        Line { kind: Kind::LeftOut, remarks: vec![remark], ..Line::default() }
    }

    pub(super) fn head(&mut self, echelon: Option<Echelon>) {
        self.kind = Kind::Heading(echelon);
    }

    /// Parts "1st Division (Morand)" into the formation and its commander.
    pub(super) fn part_commander(&mut self) {
        let bracketed = self.name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
        let bracketed =
            bracketed.filter(|(before, inside)| !before.contains(": ") && !FATES.contains(&&*inside.to_lowercase()));
        let parted = bracketed.or_else(|| BEFORE_COMMANDER.iter().find_map(|mark| self.name.split_once(mark)));
        if let Some((name, commander)) = parted.filter(|(name, _)| !name.trim().is_empty()) {
            (self.name, self.commander) = (name.trim().into(), commander.trim().into());
        }
    }

    /// Takes the count out of "Hussars x2, unpainted", and leaves out what follows it.
    fn without_aside<'a>(&mut self, text: &'a str, ratings: &[Rating]) -> &'a str {
        let counted = text.match_indices([' ', ',', ';']).find_map(|(end, _)| {
            let (name, word) = text[..end].rsplit_once(' ')?;
            Some((name, number(word.strip_prefix(['x', 'X', '×'])?)?, &text[end..]))
        });
        let Some((name, count, aside)) = counted.filter(|_| self.tags.count.is_none()) else { return text };
        let aside = aside.trim_start_matches([' ', ',', ';', '-', '–', '—']);
        self.tags.count = Some(count);
        self.remarks.push(format!("“{aside}” follows a count, and was left out."));
        self.tags.strip(name, ratings)
    }

    /// Takes a count off the front: "3x Line", "x3 Line" or "2 foot batteries".
    fn without_count<'a>(&mut self, text: &'a str, ratings: &[Rating]) -> &'a str {
        let Some((first, rest)) = text.split_once(' ').filter(|_| self.tags.count.is_none()) else { return text };
        let times = ["x ", "X ", "× "].iter().find_map(|times| rest.strip_prefix(times));
        let (words, mut tags) = (Words::of(times.unwrap_or(rest)), self.tags);
        let spelt = (1..).zip(NUMBERS).find(|(_, word)| first.eq_ignore_ascii_case(word)).map(|(count, _)| count);
        match number(first).or(spelt) {
            _ if words.are_a_calibre() => return text,
            Some(count) if times.is_some() || words.can_be_counted() => tags.count = Some(count),
            Some(count @ 2..) if words.echelon().is_none() => {
                self.remarks.push(format!("“{text}” was taken as one unit. For {count} of them, write x{count}."));
            }
            _ if first.contains(['x', 'X', '×']) => _ = tags.take(first, ratings),
            _ => {}
        }
        self.tags.count = tags.count;
        if tags.count.is_some() { times.unwrap_or(rest) } else { text }
    }
}
