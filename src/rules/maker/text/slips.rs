//! Finding lines that could be run, but would not do what their plain words say.

use super::leads::{Head, lead};
use super::places::{ends, place};
use super::sums::{dice_set, proviso, who};
use super::tokens::{Cursor, Tokens};
use super::vocabulary::Vocabulary;
use crate::rules::maker::fault::Faults;
use crate::rules::maker::script::{Action, Call, Hand, Line, Phrase, Reach, Role, Script, Section, Who};
use itertools::Itertools;

/// So many characters are looked at, on either side of a bracket.
const NEAR: usize = 80;
const PLAIN_WORDS: &str = "For plain words, put them in round brackets.";

/// A bracket that changes something, with its words.
type Acting<'a> = (&'a Action, &'a str);

struct Checker<'a> {
    script: &'a Script,
    names: &'a Vocabulary,
    section: &'a Section,
    line: &'a Line,
    /// The first that was found: the words at fault, and the advice. Mending it often mends the rest.
    slip: Option<(String, String)>,
}

pub(super) fn find_slips(script: &Script, names: &Vocabulary, faults: &mut Faults) {
    for section in &script.sections {
        for line in section.all_lines() {
            if line.actions().next().is_some() && !faults.are_enough() {
                let mut checker = Checker { script, names, section, line, slip: None };
                checker.check();
                checker.slip.into_iter().for_each(|(words, advice)| faults.error_in(line.number, &words, advice));
            }
        }
    }
}

/// The end of some words, from the last of these marks.
fn after_last<'w>(words: &'w str, marks: &[char]) -> &'w str {
    let end = words.char_indices().nth_back(NEAR).map_or(words, |(start, _)| &words[start..]);
    end.rsplit(marks).next().unwrap_or(end).trim()
}

impl<'a> Checker<'a> {
    fn reach(&self, action: &Action) -> Reach {
        action.reach(&|section| self.script.sections[section].reach)
    }

    fn acting(&self, phrase: &'a Phrase) -> Option<Acting<'a>> {
        let Phrase::Bracket(action, written) = phrase else { return None };
        (action.settles_something() || !self.reach(action).is_empty()).then_some((action, written))
    }

    fn fault(&mut self, words: &str, advice: String) {
        self.slip.get_or_insert((words.into(), advice));
    }

    fn check(&mut self) {
        let phrases = &self.line.phrases;
        let mut earlier = None;
        for (index, phrase) in phrases.iter().enumerate() {
            earlier = self.acting(phrase).or(earlier);
            let Phrase::Words(words) = phrase else { continue };
            if let Some(next) = phrases.get(index + 1).and_then(|next| self.acting(next)) {
                self.check_for_a_lead(words, next);
                self.check_for_a_count(words, next);
                self.check_for_a_choice(earlier, words, next);
            }
            if let Some(before) = index.checked_sub(1).and_then(|index| self.acting(&phrases[index])) {
                self.check_words_after(before, words);
            }
        }
        self.check_sides();
    }

    /// "[village] on the north edge", or "[village] on a 6".
    fn check_words_after(&mut self, (action, written): Acting, words: &str) {
        let clause: String = words.split(['.', ';', '(']).next().unwrap_or_default().chars().take(NEAR).collect();
        let tokens = Tokens::of(clause.trim_matches([' ', ',']));
        let start = tokens.cursor();
        if { start }.skip("on|if|unless") && start.whole(|it| proviso(it, self.names)).is_some() {
            return self.always_acts(start.words(), written);
        }
        let mut end = start;
        let is_placed = ends(&mut end, self.names).is_some()
            || !{ start }.skip("the|a|an|of|by|north|south|east|west|left|right|its|own|enemy")
                && place(&mut end, self.names).is_some();
        let has_a_post = self.line.actions().any(|it| matches!(it, Action::Units(Hand::Deploy(_))));
        let place = end.since(start).words();
        let mended = match action {
            Action::Lay { place: None, .. } if is_placed => format!("[{written} {place}]"),
            Action::Raise { .. } if is_placed && !has_a_post => format!("[{written}] [deploy {place}]"),
            _ => return,
        };
        self.fault(place, format!("“{place}” is outside the bracket, so it places nothing. Write {mended}."));
    }

    fn always_acts(&mut self, words: &str, written: &str) {
        let advice = format!("Begin a line with it and a colon, as in “{words}: [{written}]”. {PLAIN_WORDS}");
        self.fault(words, format!("“{words}” is only words here, so [{written}] would always act. {advice}"));
    }

    /// "…. Parliament: [1 Horse]", or "on a 6 place a [village]".
    fn check_for_a_lead(&mut self, words: &str, (_, written): Acting) {
        let heads = words.rsplit(':').skip(1).take(3).map(|before| after_last(before, &['.', ';', '!', '?']));
        let mut candidates = heads.flat_map(|head| [head, after_last(head, &[','])]);
        if let Some(head) = candidates.find(|head| Head::of(head, self.names).is_some()) {
            let advice = "Start a new line with it, or put it before the line’s first colon, after a comma.";
            return self.fault(head, format!("“{head}:” is in the middle of a line, so it is only words. {advice}"));
        }
        let sentence = after_last(words.trim_end_matches([' ', ':']), &['.', ';', ':', '!', '?', ')']);
        let tokens = Tokens::of(sentence);
        let mut cursor = tokens.cursor();
        while !cursor.is_done() {
            let start = cursor;
            let is_first = start.rest.len() == tokens.cursor().rest.len();
            let is_a_lead = { start }.skip("on a|on an|on turn|from turn|if|unless|otherwise")
                && cursor.attempt(|it| lead(it, self.names)).is_some_and(|leads| leads[0].is_a_condition());
            if is_a_lead && (is_first || cursor.rest.len() <= 4) {
                return self.always_acts(cursor.since(start).words(), written);
            }
            if is_first && { start }.skip("if|unless") && self.line.is_head_understood {
                let words = { start }.until(",").words();
                let advice = "Use a question, as in “Ask: river is up or down”, or let a player [choose] between rows.";
                let cause = format!("The app cannot judge “{words}”, so [{written}] would always act.");
                return self.fault(words, format!("{cause} {advice} {PLAIN_WORDS}"));
            }
            cursor = start;
            cursor.next();
        }
    }

    /// "4 [Foot]".
    fn check_for_a_count(&mut self, words: &str, (action, written): Acting) {
        let is_single = match action {
            Action::Raise { number, .. } | Action::Lay { number, .. } => number.is_none(),
            Action::Call(Call { times, .. }) => times.is_one(),
            _ => false,
        };
        let mut last_words = after_last(words, &['.', ',', ';', ':']).trim_end_matches([' ', 'x', '×']).rsplit(' ');
        let count = last_words.next().unwrap_or_default();
        let tokens = Tokens::of(count);
        let is_a_count = dice_set(&mut tokens.cursor()).is_some()
            || tokens.cursor().whole(Cursor::number).is_some_and(|number| (2..100).contains(&number));
        let numbers_a_thing = |word| Tokens::of(word).cursor().skip("turn|zone|tile|square|row|column|step|table|day");
        if is_single && is_a_count && !last_words.next().is_some_and(numbers_a_thing) {
            let cause = format!("“{count}” is outside the bracket, so there would be only one.");
            self.fault(count, format!("{cause} Write [{count} {written}]."));
        }
    }

    /// "[2 Foot] or [1 Horse]".
    fn check_for_a_choice(&mut self, earlier: Option<Acting>, words: &str, (_, written): Acting) {
        let mut last_words = after_last(words, &['.', ';']).split([' ', ',']).rev().take(3);
        if let Some((_, first)) = earlier.filter(|_| last_words.any(|word| word.eq_ignore_ascii_case("or"))) {
            let advice = format!("For a player to pick, write [choose {first} or {written}]. To roll, use a table.");
            self.fault(words.trim(), format!("“or” is only a word here, so both brackets would act. {advice}"));
        }
    }

    /// A line that is for no side raises its troops for both, so it must not seem to be for one.
    fn check_sides(&mut self) {
        let line = self.line;
        let changes_troops = line.actions().any(|action| self.reach(action).troops);
        let label = match line.phrases.first() {
            Some(Phrase::Words(words)) if line.is_head_understood => words.split_once(':').map(|(label, _)| label),
            _ => None,
        };
        if let Some((label, side)) = label.and_then(|label| Some((label, self.names.side_like(label)?))) {
            return self.fault(label, format!("“{label}” is not a side. Did you mean “{side}”?"));
        }
        let raises = line.actions().any(|action| matches!(action, Action::Raise { .. }));
        if !(changes_troops && raises) || line.is_for_a_side() || self.section.is_used_by_a_side {
            return;
        }
        let is_top_level = self.section.table.is_none() && self.section.role != Role::Called;
        let label = label.filter(|label| is_top_level && !self.names.is_about_troops(label));
        if let Some(words) = line.phrases.iter().find_map(|it| self.side_named_in(it)).or(label.map(String::from)) {
            let sides = [&self.script.sides.south, &self.script.sides.north].iter().join(":”, “");
            let advice = format!("Begin the line with “{sides}:”, “Attacker:”, “Defender:” or “Each side:”.");
            self.fault(&words, format!("Both sides would get these troops, whatever “{words}” says. {advice}"));
        }
    }

    fn side_named_in(&self, phrase: &Phrase) -> Option<String> {
        let words = match phrase {
            Phrase::Words(words) | Phrase::Bracket(Action::SaySide(_), words) => after_last(words, &[]),
            Phrase::Bracket(..) => return None,
        };
        let tokens = Tokens::of(words);
        let mut cursor = tokens.cursor();
        loop {
            let start = cursor;
            let side = who(&mut cursor, self.names).filter(|_| !{ start }.skip("north|south|the north|the south"));
            match side {
                Some(Who::Own | Who::Enemy) | None => cursor = start,
                Some(_) => return Some(cursor.since(start).words().into()),
            }
            cursor.next()?;
        }
    }
}
