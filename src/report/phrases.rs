//! The small turns of phrase that every system's story needs.

use crate::rules::words::{capital, count, list};

/// Names such as "Group 2" and "Rupert’s Horse" take no article.
fn stands_alone(name: &str) -> bool {
    let is_numbered = name.rsplit(' ').next().is_some_and(|word| word.parse::<u32>().is_ok());
    is_numbered || name.starts_with("General ") || is_possessive(name) || has_an_article(name)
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

/// Words that begin with a verb, for one unit or, as in "the Hussars advance", for a name that is plural.
pub(super) fn agreeing(name: &str, words: &str) -> String {
    let noun = [" of ", " de ", " du ", " ("].iter().fold(name, |noun, end| noun.split(end).next().unwrap_or(noun));
    let is_plural =
        ["s", "men"].iter().any(|end| noun.ends_with(end)) && !["ss", "orps"].iter().any(|end| noun.ends_with(end));
    if is_plural && !name.starts_with("General ") { for_several(words) } else { words.into() }
}

/// "advances 8″" as "advance 8″".
pub(super) fn for_several(words: &str) -> String {
    let (verb, rest) = words.split_at(words.find([' ', ',']).unwrap_or(words.len()));
    let verb = match verb {
        "is" => "are",
        "rallies" => "rally",
        _ => verb.strip_suffix('s').unwrap_or(verb),
    };
    format!("{verb}{rest}")
}

/// "The French 1st Line and the Hussars advance". `side` is said once, if it is given.
pub(super) fn units_that(side: Option<&str>, names: &[String], words: &str) -> String {
    let named =
        |(place, name): (usize, &String)| side.filter(|_| place == 0).map_or(the(name), |side| whose(side, name));
    let verb = if let [only] = names { agreeing(only, words) } else { for_several(words) };
    format!("{} {verb}", list(&names.iter().enumerate().map(named).collect::<Vec<_>>()))
}

/// "a decisive", "an average".
pub(super) fn a(words: &str) -> String {
    let is_a_vowel = |first: char| "aeioAEIO".contains(first);
    format!("{} {words}", if words.starts_with(is_a_vowel) { "an" } else { "a" })
}

/// "one unit", "three units", "24 units".
pub(super) fn so_many(number: usize, noun: &str) -> String {
    const WORDS: &str = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                         sixteen seventeen eighteen nineteen twenty";
    let counted = count(number, noun);
    WORDS.split(' ').nth(number).map_or(counted.clone(), |word| counted.replacen(&number.to_string(), word, 1))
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
    fn a_verb_agrees_with_its_units() {
        let told = |names: &[&str]| {
            units_that(Some("French"), &names.iter().map(|it| it.to_string()).collect::<Vec<_>>(), "falls back")
        };
        assert_eq!(told(&["Hussars"]), "the French Hussars fall back");
        assert_eq!(told(&["1st Battalion of the Guards"]), "the French 1st Battalion of the Guards falls back");
        assert_eq!(told(&["General Lannes"]), "French General Lannes falls back");
    }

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
            [1, 2, 21].map(|number| so_many(number, "battery")),
            ["one battery", "two batteries", "21 batteries"]
        );
    }
}
