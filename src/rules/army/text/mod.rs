//! An order of battle as people write it: an indented or bulleted list, or columns from a spreadsheet.
//!
//! Either is first read as [`Line`]s, which are then nested and made an army. A line that is not blank becomes part of
//! the army, or has a [`Remark`], or is the cause of an error.

mod columns;
mod line;
mod nesting;
mod tags;
mod vocabulary;
mod write;

use super::{ArmyList, Rating};
use crate::rules::error::InvalidGame;
use line::Line;
use thiserror::Error;

/// In characters. The largest army, with every name at its limit, takes less than half of this.
pub(crate) const TEXT_LIMIT: usize = 200_000;

/// What was understood of a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) army: ArmyList,
    /// In the order of their lines.
    pub(crate) remarks: Vec<Remark>,
}

/// Something that was guessed or left out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remark {
    /// From 1.
    pub(crate) line: usize,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub(crate) enum TextError {
    #[error("This text has no units in it. Put each on a line of its own, such as “1st Line x3”.")]
    NoUnits,
    #[error("Line {line}: this text is over the limit of 200,000 characters. Paste one army at a time.")]
    TooLong { line: usize },
    #[error("Line {line}: an army may have 250 units at most. Check the counts, or paste it as two armies.")]
    TooManyUnits { line: usize },
    #[error("Line {line}: an army may have 100 formations at most. Paste it as two armies.")]
    TooManyFormations { line: usize },
    #[error("Line {line}: a strength must be from 1 to 9,999.")]
    Strength { line: usize },
}

/// A strength by itself, such as "4 SP" or "1,200". Nothing at all leaves the usual one.
pub(crate) fn read_strength(typed: &str) -> Result<Option<u16>, InvalidGame> {
    let (typed, mut tags) = (line::tidy(typed), tags::Tags::default());
    if typed.is_empty() {
        return Ok(None);
    }
    let strength = tags::number(&typed).or_else(|| tags.take(&typed, &[]).and(tags.strength));
    let strength = strength.and_then(|it| u16::try_from(it).ok()).filter(|it| (1..=super::MOST_MEN).contains(it));
    strength.map(Some).ok_or(InvalidGame("a strength is a whole number from 1 to 9,999"))
}

/// `ratings` are those that a line may give beside its unit or its commander.
pub(crate) fn read(text: &str, ratings: &[Rating]) -> Result<Reading, TextError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some((end, _)) = text.char_indices().nth(TEXT_LIMIT) {
        return Err(TextError::TooLong { line: text[..end].matches('\n').count() + 1 });
    }
    let lines: Vec<Line> = columns::read(&text, ratings).unwrap_or_else(|| line::read_all(&text, ratings));
    nesting::army_of(lines, ratings)
}
