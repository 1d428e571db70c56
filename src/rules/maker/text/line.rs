//! Reading one line: what stands before its colon, its plain words and its brackets.

use super::advice::{advice_for_bracket, advice_for_lead};
use super::bracket::Brackets;
use super::outline::Numbered;
use super::places::place;
use super::sums::{amount, condition, proviso, totals, who};
use super::tokens::{Cursor, Tokens};
use super::vocabulary::Vocabulary;
use crate::rules::maker::fault::Faults;
use crate::rules::maker::limits::LONGEST_BRACKET;
use crate::rules::maker::script::{Amount, Condition, Factor, Lead, Line, Phrase, Span, Test, Who};
use itertools::Itertools;

const LONGEST_GIST: usize = 50;
/// What a lead begins with, if it is surely meant as one.
const OPENERS: &str =
    "if|unless|each|every|otherwise|from turn|on turn|until turn|after turn|in zone|winner of|loser of";

pub(super) enum Part<'a> {
    Words(&'a str),
    Bracket(&'a str),
    /// A `[` or a `]` that lacks its partner.
    Stray(char),
}

/// A bracket after a backslash is plain, and so is a Markdown link.
pub(super) fn parts(mut rest: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    while let Some(at) = rest.find(['[', ']']) {
        let (before, mark, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
        let inside = after.find(['[', ']']).filter(|&end| mark == "[" && after[end..].starts_with(']'));
        parts.push(Part::Words(before.strip_suffix('\\').unwrap_or(before)));
        parts.push(match inside {
            _ if before.ends_with('\\') => Part::Words(mark),
            Some(end) if after[end..].starts_with("](http") => Part::Words(&after[..end]),
            Some(end) => Part::Bracket(&after[..end]),
            None => Part::Stray(if mark == "[" { '[' } else { ']' }),
        });
        rest = inside.filter(|_| !before.ends_with('\\')).map_or(after, |end| &after[end + 1..]);
    }
    parts.push(Part::Words(rest));
    parts
}

/// Without the marks of its brackets.
pub(super) fn plain_words(line: &str) -> String {
    let words = parts(line).into_iter().map(|part| match part {
        Part::Words(words) | Part::Bracket(words) => words,
        Part::Stray(_) => "",
    });
    words.collect::<String>().split_whitespace().join(" ")
}

/// Whether a line is no more than "All quiet", or an event's name and then "nothing happens".
fn says_nothing_happens(line: &str) -> bool {
    const PHRASES: [&str; 6] =
        ["nothing", "nothing happens", "nothing of note", "no event", "all quiet", "the day goes on"];
    let effect = line.split_once(':').map_or(line, |(_, effect)| effect).trim_matches([' ', '.', '!']);
    !line.contains('[') && PHRASES.iter().any(|phrase| effect.eq_ignore_ascii_case(phrase))
}

pub(super) fn is_short(words: &str) -> bool {
    words.chars().nth(LONGEST_BRACKET).is_none()
}

impl Brackets<'_> {
    /// A row with no bracket is only ever words, since it may be just as it was pasted.
    pub(super) fn line(self, (number, text): Numbered, is_of_a_row: bool, faults: &mut Faults) -> Line {
        let has_brackets = text.contains('[');
        let head = text.split_once(':').filter(|(head, _)| !head.contains('[') && is_short(head));
        let mut led = None;
        if let Some((head, rest)) = head.filter(|_| has_brackets || !is_of_a_row) {
            let tokens = Tokens::of(head);
            led = tokens.cursor().whole(|it| leads(it, self.names)).map(|leads| (leads, rest.trim_start()));
            let is_meant = tokens.cursor().skip(OPENERS)
                || (head.contains(',') && lead(&mut tokens.cursor(), self.names).is_some());
            if led.is_none() && is_meant && !faults.are_enough() {
                let advice = advice_for_lead(tokens.cursor(), self.names);
                if has_brackets { faults.error(number, advice) } else { faults.warning(number, advice) }
            }
        }
        let (leads, rest) = led.unwrap_or((Vec::new(), text));
        let mut gist = plain_words(rest).trim_end_matches('.').to_owned();
        if let Some((end, _)) = gist.char_indices().nth(LONGEST_GIST) {
            gist.replace_range(end.., "…");
        }
        Line {
            number,
            leads,
            gist: gist.into(),
            phrases: self.phrases((number, rest), faults),
            words: plain_words(text),
            is_uneventful: says_nothing_happens(rest),
        }
    }

    /// A chance or a condition at the end of plain words, which looks as if it governed the bracket after them.
    fn proviso_ending(self, words: &str) -> Option<String> {
        let end = words.char_indices().nth_back(40).map_or(words, |(start, _)| &words[start..]);
        let tokens = Tokens::of(end.trim_end_matches([' ', ':', ',']));
        let mut cursor = tokens.cursor();
        while !({ cursor }.skip("on|if") && cursor.whole(|it| proviso(it, self.names)).is_some()) {
            cursor.next()?;
        }
        Some(cursor.words().into())
    }

    pub(super) fn phrases(self, (number, text): Numbered, faults: &mut Faults) -> Vec<Phrase> {
        let mut phrases = Vec::new();
        for part in parts(text) {
            match part {
                Part::Words("") => {}
                Part::Words(words) => phrases.push(Phrase::Words(words.into())),
                Part::Stray('[') => faults.error(number, "A [ has no ] after it. Close it on the same line."),
                Part::Stray(_) => {
                    faults.error(number, "A ] has no [ before it. Take it out, or write \\] for a plain one.")
                }
                Part::Bracket(_) if faults.are_enough() => {}
                Part::Bracket(inside) if !is_short(inside) => {
                    faults.error(number, "A bracket may have 200 characters at most. Put plain words outside it.")
                }
                Part::Bracket(inside) => {
                    if let Some(Phrase::Words(before)) = phrases.last()
                        && let Some(chance) = self.proviso_ending(before)
                    {
                        let advice =
                            format!("Begin a line with it, as in “Each unit, {chance}: [{inside}]”, or use a table.");
                        faults.warning(
                            number,
                            format!("“{chance}” is only words here, so [{inside}] always acts. {advice}"),
                        );
                    }
                    let tokens = Tokens::of(inside);
                    match self.read(tokens.cursor()) {
                        Some(action) => phrases.push(Phrase::Bracket(action)),
                        None => faults.error(number, advice_for_bracket(tokens.cursor(), self.names)),
                    }
                }
            }
        }
        phrases
    }
}

fn leads(cursor: &mut Cursor, names: &Vocabulary) -> Option<Vec<Lead>> {
    let mut all = lead(cursor, names)?;
    while !cursor.is_done() {
        let is_joined = cursor.skip(", and|and");
        let continues = is_joined && matches!(all.last(), Some(Lead::If(_)));
        cursor.skip(",");
        let another = cursor.attempt(|it| condition(it, names).filter(|_| continues)).map(|it| vec![Lead::If(it)]);
        all.extend(another.or_else(|| lead(cursor, names))?);
    }
    Some(all)
}

fn lead(cursor: &mut Cursor, names: &Vocabulary) -> Option<Vec<Lead>> {
    let readings: [fn(&mut Cursor, &Vocabulary) -> Option<Lead>; 5] = [
        each,
        repeat,
        |it, names| proviso(it, names).map(Lead::If),
        |it, names| { *it }.expect("in|on|at|within").and_then(|()| place(it, names)).map(Lead::In),
        |it, names| (it.skip("for"), who(it, names)).1.filter(|who| *who != Who::Own).map(Lead::Side),
    ];
    let other = |cursor: &mut Cursor| readings.iter().find_map(|read| cursor.attempt(|it| read(it, names)));
    cursor.attempt(turns).or_else(|| Some(vec![other(cursor)?]))
}

fn each(cursor: &mut Cursor, names: &Vocabulary) -> Option<Lead> {
    if cursor.skip("otherwise|else") {
        return Some(Lead::Otherwise);
    }
    cursor.skip("for|in");
    cursor.expect("each|every|both")?;
    if cursor.skip("side|sides|army|armies|player|players") {
        Some(Lead::EachSide)
    } else if let Some(are_squares) = cursor.one_of(&[("zone|tile", false), ("square", true)]) {
        Some(Lead::Zones { are_squares, number: None })
    } else {
        let troop = names.troops.read_counted(cursor);
        (cursor.skip("unit") || troop.is_some()).then_some(Lead::EachUnit(troop))
    }
}

/// "2 times", or "3 different zones".
fn repeat(cursor: &mut Cursor, names: &Vocabulary) -> Option<Lead> {
    if cursor.skip("twice") {
        return Some(Lead::Times(Amount::number(2)));
    }
    let number = (cursor.skip("in"), amount(cursor, names)?).1;
    if cursor.skip("times") {
        return Some(Lead::Times(number));
    }
    cursor.skip("different|random");
    let are_squares = cursor.one_of(&[("zones|zone|tiles|tile", false), ("squares|square", true)])?;
    Some(Lead::Zones { are_squares, number: Some(number) })
}

/// "on turn 4", "from turn 3" or "after each turn".
fn turns(cursor: &mut Cursor) -> Option<Vec<Lead>> {
    let is_after = cursor.skip("after|at the end of");
    let mut leads: Vec<Lead> = is_after.then_some(Lead::After).into_iter().collect();
    if cursor.skip("each turn|every turn") {
        return Some(leads);
    }
    let open = cursor.one_of(&[("from", Span::from as fn(i32) -> Span), ("until|up to", Span::up_to)]);
    cursor.skip("on|in|at the start of");
    cursor.expect("turns|turn")?;
    let spans = match open {
        Some(make) => vec![make(cursor.number()?)],
        None => totals(cursor)?,
    };
    leads.push(Lead::If(Condition::Amount(Amount::of(Factor::Turn, String::new()), Test::Within(spans))));
    Some(leads)
}
