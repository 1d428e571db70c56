//! What to write instead of something that was not understood.

use super::sums::{checked_dice, condition};
use super::tokens::{Cursor, Kind};
use super::vocabulary::Vocabulary;
use itertools::Itertools;
use std::collections::HashSet;

/// The language's own words, apart from those for terrain.
const KEYWORDS: &str = "a add after again all along an and any are arrive arriving at attacker attacking attacks baseline \
    beats both by called centre choose column defender defending deploy different divided draw each east edge either \
    enemy even every exhausted flank for formation from half higher highest if in inches is its least led left less \
    loser losses lower lowest middle more most named no north not objective odd of off on once only or otherwise own \
    points random reroll reserve right roll row s same scatter score set side sides south sp square squares than the there \
    through ties tile tiles times to turn turns twice unit units unless until west winner with within without worth x \
    infantry cavalry artillery zone zones third thirds quarter one two three four five six";

/// What a bracket may begin with, and one that is well written.
const FORMS: [(&str, &str); 13] = [
    ("reserve|in reserve", "[reserve], [reserve until turn 1d3+1] or [reserve until 5+]"),
    ("deploy|arrive|arriving", "[deploy on the left], [deploy in zone 2] or [deploy within 12\" of own edge]"),
    ("objective", "[objective 2] or [objective 2 in the centre]"),
    ("named|called", "[named \"Naseby\"], or [named Places] with a section called Places"),
    ("led by", "[led by \"Fairfax\"], or [led by Generals] with a section called Generals"),
    ("roll off|roll - off", "[roll off for attacker] or [roll off for initiative, +1 with cavalry]"),
    ("set", "[set morale to 2D6]"),
    ("add", "[add 1 to morale]"),
    ("choose", "[choose hill or wood], or [choose Ground] with a table called Ground"),
    ("scatter", "[scatter 2D6]"),
    ("same", "[same Places], with a table or a list called Places"),
    (
        "once|twice|again|roll again|roll twice|reroll",
        "[twice more], [once only] or [reroll if size is small], in a table’s row",
    ),
    ("score", "[score 2]"),
];
const USUAL_FORMS: &str =
    "[1d3 Foot], [hill in zone 2], [objective 2 in the centre] or a section’s name. Use round brackets for plain words";

/// The first run of words that mean nothing, and the known name that is most like it.
fn strange_words<'a>(mut cursor: Cursor<'a>, names: &'a Vocabulary) -> Option<(Cursor<'a>, Option<&'a str>)> {
    let spellings: Vec<(String, &str)> =
        names.spellings().chain(KEYWORDS.split_whitespace()).map(|name| (name.to_lowercase(), name)).collect();
    let known: HashSet<&str> =
        spellings.iter().flat_map(|(name, _)| name.split(|it: char| !it.is_alphabetic())).collect();
    let is_strange = |it: Cursor| {
        let is_known = |word: &str| known.contains(word) || word.strip_suffix('s').is_some_and(|it| known.contains(it));
        it.rest.first().is_some_and(|token| token.kind == Kind::Word && !is_known(&token.key))
    };
    while !is_strange(cursor) {
        cursor.next()?;
    }
    let start = cursor;
    while is_strange(cursor) {
        cursor.next();
    }
    let words = cursor.since(start);
    let likeness = |name: &str| {
        let by_word = name.split(' ').map(|word| strsim::normalized_damerau_levenshtein(word, &words.key()) - 0.05);
        by_word.fold(strsim::normalized_damerau_levenshtein(name, &words.key()), f64::max)
    };
    let scored = spellings.iter().map(|(name, spelling)| (likeness(name), *spelling));
    let nearest = scored.min_by(|a, b| b.0.total_cmp(&a.0)).filter(|(likeness, _)| *likeness >= 0.6);
    Some((words, nearest.map(|(_, spelling)| spelling)))
}

pub(super) fn advice_for_dice(cursor: Cursor) -> Option<String> {
    let is_impossible =
        |kind| matches!(kind, Kind::Dice(count, sides) if checked_dice(count.unwrap_or(1), sides).is_none());
    let dice = cursor.rest.iter().find(|token| is_impossible(token.kind))?.key.to_uppercase();
    Some(format!("{dice} cannot be rolled. Use 1 to 20 dice of 2 to 250 sides, or a D66."))
}

pub(super) fn advice_for_bracket(cursor: Cursor, names: &Vocabulary) -> String {
    let (written, form) = (cursor.words(), { cursor }.one_of(&FORMS));
    advice_for_dice(cursor).unwrap_or_else(|| match (strange_words(cursor, names), form) {
        (Some((words, Some(nearest))), _) => {
            let (before, after) = words.surroundings().unwrap_or_default();
            let mended = format!("{before}{nearest}{after}");
            format!("“{}” is not known. Did you mean [{}]?", words.words(), mended.trim())
        }
        (Some((words, None)), None) => format!(
            "“{0}” is not known. For troops, add “{0}: infantry, 4 SP” under ## Troops. For a table, add one headed \
             ## {0}. For terrain, name a like piece, as in [wood] [named \"{0}\"]. For plain words, use round brackets.",
            words.words()
        ),
        (_, form) => format!("[{written}] is not understood. Write it like {}.", form.unwrap_or(USUAL_FORMS)),
    })
}

/// Where "if … is …" names a question or a table, and then something that it cannot be.
fn advice_for_condition(mut cursor: Cursor, names: &Vocabulary) -> Option<String> {
    cursor.until("if|unless");
    cursor.next();
    let mut clause = cursor.until(",");
    if clause.whole(|it| condition(it, names)).is_some() {
        return None;
    }
    let subject = clause.until("is").words();
    clause.expect("is not|is")?;
    let wanted = clause.words();
    match names.questions.get(subject) {
        Some(question) => Some(format!(
            "“{wanted}” is no answer for {subject}. Write {}.",
            names.answers[question].spellings().join(" or ")
        )),
        None => names.sections.get(subject).map(|_| {
            format!("No row of {subject} has “{wanted}”. Use a word from one of its rows, or a roll such as 5+.")
        }),
    }
}

pub(super) fn advice_for_lead(cursor: Cursor, names: &Vocabulary) -> String {
    advice_for_dice(cursor).or_else(|| advice_for_condition(cursor, names)).unwrap_or_else(|| match strange_words(cursor, names) {
        Some((words, Some(nearest))) => {
            format!("“{}” is not known, before the colon. Did you mean “{nearest}”?", words.words())
        }
        _ => format!(
            "“{}:” is not understood. Write it like “Each side:”, “If size is large:”, “On a 4+:” or “From turn 3:”. \
             For plain words, use a comma in place of the colon.",
            cursor.words()
        ),
    })
}

/// For a name in a table's heading.
pub(super) fn advice_for_modifier(words: &str) -> String {
    if words.contains(' ') {
        return format!(
            "“{words}” is not known, so it cannot modify these dice. Add a question, such as “Ask: weather is dry or wet”, and write “-1 if weather is wet”."
        );
    }
    format!("“{words}” is not known, so it cannot modify these dice. Give it a value first, as in [set {words} to 1].")
}
