//! The small turns of phrase that every system's story needs.

use crate::rules::noun::{Article, Noun};
use crate::rules::words::inflected;
use crate::rules::words::{capital, list};

/// What one unit does, and what several do: `["advances", "advance"]`.
pub(super) type Verb = [&'static str; 2];

/// "the 1st Line", or "Group 2".
pub(super) fn the(Noun { name, grammar }: &Noun) -> String {
    if grammar.article == Article::The { format!("the {name}") } else { name.clone() }
}

/// "the French 1st Line", "French Group 2" or "Rupert’s Horse (Royalist)".
pub(super) fn whose(side: &str, Noun { name, grammar }: &Noun) -> String {
    match grammar.article {
        Article::The => format!("the {side} {name}"),
        Article::None => format!("{side} {name}"),
        Article::Included => format!("{name} ({side})"),
    }
}

/// "the French 1st Line and the Hussars". `side` is said once, if it is given.
pub(super) fn units(side: Option<&str>, nouns: &[Noun]) -> String {
    let named = |(index, noun)| side.filter(|_| index == 0).map_or(the(noun), |side| whose(side, noun));
    list(&nouns.iter().enumerate().map(named).collect::<Vec<_>>())
}

/// The form of a verb that agrees with these units.
pub(super) fn agreeing(nouns: &[Noun], [one, several]: Verb) -> &'static str {
    if matches!(nouns, [only] if !only.grammar.is_plural) { one } else { several }
}

/// "the French 1st Line and the Hussars advance".
pub(super) fn units_that(side: Option<&str>, nouns: &[Noun], verb: Verb) -> String {
    format!("{} {}", units(side, nouns), agreeing(nouns, verb))
}

/// "a decisive", "an average".
pub(super) fn a(words: &str) -> String {
    let is_a_vowel = |first: char| "aeioAEIO".contains(first);
    format!("{} {words}", if words.starts_with(is_a_vowel) { "an" } else { "a" })
}

/// "none", "three", "24".
pub(super) fn in_words(number: usize) -> String {
    const WORDS: &str = "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen twenty";
    WORDS.split(' ').nth(number).map_or(number.to_string(), String::from)
}

/// "no units", "one unit", "24 units".
pub(super) fn so_many(number: usize, noun: &str) -> String {
    format!("{} {}", if number == 0 { "no".into() } else { in_words(number) }, inflected(number, noun))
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
    use crate::rules::noun::Grammar;

    fn typed(name: &str) -> Noun {
        Noun { name: name.into(), grammar: Grammar::of_typed(name) }
    }

    #[test]
    fn a_name_is_told_by_its_grammar_whatever_its_words() {
        let nouns =
            [Noun { name: "The General’s 2".into(), grammar: Grammar { article: Article::The, is_plural: true } }];
        assert_eq!(units_that(Some("French"), &nouns, ["runs", "run"]), "the French The General’s 2 run");
    }

    #[test]
    fn a_verb_agrees_with_its_units() {
        let told = |names: &[&str]| {
            let nouns: Vec<Noun> = names.iter().copied().map(typed).collect();
            units_that(Some("French"), &nouns, ["falls back", "fall back"])
        };
        assert_eq!(told(&["Hussars"]), "the French Hussars fall back");
        assert_eq!(told(&["1st Battalion of the Guards"]), "the French 1st Battalion of the Guards falls back");
        assert_eq!(told(&["General Lannes"]), "French General Lannes falls back");
    }

    #[test]
    fn a_name_takes_an_article_and_a_side_as_it_would_in_speech() {
        let names = ["1st Line", "Group 2", "Rupert’s Horse", "The Buffs"].map(typed);
        assert_eq!(names.each_ref().map(the), ["the 1st Line", "Group 2", "Rupert’s Horse", "The Buffs"]);
        assert_eq!(
            names.map(|name| whose("Austrian", &name)),
            ["the Austrian 1st Line", "Austrian Group 2", "Rupert’s Horse (Austrian)", "The Buffs (Austrian)"]
        );
        assert_eq!(
            [1, 2, 21].map(|number| so_many(number, "battery")),
            ["one battery", "two batteries", "21 batteries"]
        );
    }
}
