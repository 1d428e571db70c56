//! An old entry's words as a new entry. The old app worked out their grammar each time that it showed them.

use super::old_journal::OldEntry;
use crate::rules::journal::{Entry, Style};

/// A remark that begins with one of these is something that its side does.
const VERBS: [&str; 14] = [
    "claims", "concedes", "digs", "gives", "lays", "pays", "plays", "skips", "spends", "steals", "takes", "turns",
    "wears", "wins",
];

/// A purpose that begins with one of these takes no "the".
const NEEDS_NO_ARTICLE: [&str; 5] = ["the", "where", "who", "whose", "how"];

/// The number in "turn 3" or "turn 3 begins".
pub(super) fn turn_named(words: &str) -> Option<u16> {
    words.strip_prefix("turn ")?.split(' ').next()?.parse().ok().filter(|turn| (1..1000).contains(turn))
}

pub(super) fn entry(old: &OldEntry) -> Entry {
    let OldEntry { side, topic, text, dice, working, outcome, typed, secret, notable } = old.clone();
    let turn = turn_named(&topic).filter(|turn| topic == format!("turn {turn}"));
    let is_a_remark = dice.is_empty() && outcome.is_empty();
    let style = if text.ends_with("roll again") || outcome.ends_with("roll again") {
        Style::Void
    } else if is_a_remark && side.is_some() && VERBS.contains(&first_word(text.trim_start_matches("now "))) {
        Style::Action
    } else {
        Style::Plain
    };
    let verdict = if outcome == "beaten" { "passes" } else { "fails" };
    Entry {
        side,
        turn: turn.unwrap_or(0),
        topic: if turn.is_some() { String::new() } else { topic },
        event: None,
        phrase: if is_a_remark { String::new() } else { phrase(&text, dice.is_empty()) },
        news: rival(&text).map(|rival| format!("{rival} {verdict} the test")).unwrap_or_default(),
        text,
        dice,
        working,
        outcome,
        style,
        typed,
        secret,
        notable,
    }
}

/// Whoever had to beat a roll.
fn rival(purpose: &str) -> Option<&str> {
    purpose.strip_prefix("the die for ")?.strip_suffix(" to beat")
}

/// Empty where "for the" and the purpose will do.
fn phrase(purpose: &str, is_a_draw: bool) -> String {
    let first = first_word(purpose);
    let usual = format!("for the {purpose}");
    let phrase = match (rival(purpose), purpose.strip_prefix("roll ")) {
        (Some(rival), _) => format!("against {rival}"),
        (_, Some(rest)) => rest.into(),
        _ if purpose == "whose card" => "to see whose card it is".into(),
        _ if first == "in" => purpose.into(),
        _ if NEEDS_NO_ARTICLE.contains(&first) || first.starts_with(char::is_uppercase) => format!("for {purpose}"),
        _ => usual.clone(),
    };
    let phrase = if is_a_draw && phrase.ends_with(" card") { phrase.replacen("for the", "the", 1) } else { phrase };
    if phrase == usual { String::new() } else { phrase }
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}
