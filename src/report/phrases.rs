//! The small turns of phrase that every system's story needs.

use crate::rules::words::{capital, count};

/// Names such as "Group 2" and "Rupert’s Horse" take no article.
fn stands_alone(name: &str) -> bool {
    let is_numbered = name.rsplit(' ').next().is_some_and(|word| word.parse::<u32>().is_ok());
    is_numbered || is_possessive(name) || has_an_article(name)
}

fn is_possessive(name: &str) -> bool {
    name.split(' ').take(3).any(|word| word.ends_with("’s") || word.ends_with("'s"))
}

fn has_an_article(name: &str) -> bool {
    ["the ", "The ", "a "].iter().any(|article| name.starts_with(article))
}

/// "the 1st Line", or "Group 2".
pub(super) fn the(name: &str) -> String {
    if stands_alone(name) { name.into() } else { format!("the {name}") }
}

/// "the French 1st Line", "French Group 2" or "Rupert’s Horse (Royalist)".
pub(super) fn whose(side: &str, name: &str) -> String {
    match name.strip_prefix("a ") {
        Some(kind) => a(&format!("{side} {kind}")),
        None if is_possessive(name) || has_an_article(name) => format!("{name} ({side})"),
        None if stands_alone(name) => format!("{side} {name}"),
        None => format!("the {side} {name}"),
    }
}

/// "a decisive", "an average".
pub(super) fn a(words: &str) -> String {
    let is_a_vowel = |first: char| "aeioAEIO".contains(first);
    format!("{} {words}", if words.starts_with(is_a_vowel) { "an" } else { "a" })
}

/// "one unit", "three units", "14 units".
pub(super) fn so_many(number: usize, noun: &str) -> String {
    const WORDS: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let counted = count(number, noun);
    WORDS.get(number).map_or(counted.clone(), |word| counted.replacen(&number.to_string(), word, 1))
}

/// "once", "twice", "three times".
pub(super) fn times(number: usize) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => so_many(number, "time"),
    }
}

/// With a capital letter and a full stop.
pub(super) fn sentence(words: &str) -> String {
    capital(words) + if words.trim_end_matches(['”', '"', ')']).ends_with(['.', '!', '?']) { "" } else { "." }
}

/// Of clauses that may have commas and "and" of their own: "a, b, and c".
pub(super) fn clauses(parts: &[String]) -> String {
    match parts {
        [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
        _ => parts.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_an_article_and_a_side_as_it_would_in_speech() {
        let names = ["1st Line", "Group 2", "Rupert’s Horse", "The Buffs", "a foot battery"];
        assert_eq!(names.map(the), ["the 1st Line", "Group 2", "Rupert’s Horse", "The Buffs", "a foot battery"]);
        assert_eq!(
            names.map(|name| whose("Austrian", name)),
            [
                "the Austrian 1st Line",
                "Austrian Group 2",
                "Rupert’s Horse (Austrian)",
                "The Buffs (Austrian)",
                "an Austrian foot battery"
            ]
        );
        assert_eq!(
            [1, 2, 11].map(|number| so_many(number, "battery")),
            ["one battery", "two batteries", "11 batteries"]
        );
    }
}
