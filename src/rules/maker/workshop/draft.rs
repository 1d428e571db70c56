//! A text that is being written, a section at a time.

use crate::rules::maker::script::{Script, Section};
use crate::rules::maker::{Fault, Maker};
use itertools::Itertools;
use std::ops::Range;

/// The text in pieces, each a whole number of lines. They stay as they are while one is typed in, even if that then
/// holds two sections or none, until the text is [cut afresh](Self::of).
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft {
    pub(crate) maker: Maker,
    pieces: Vec<String>,
}

impl Draft {
    pub(crate) fn of(maker: Maker) -> Draft {
        let starts = maker.script().sections.iter().map(|section| section.span.start).collect_vec();
        let mut pieces = vec![String::new()];
        for (number, line) in (1..).zip(maker.text().split_inclusive('\n')) {
            pieces.extend((number > 1 && starts.binary_search(&number).is_ok()).then(String::new));
            pieces.last_mut().into_iter().for_each(|piece| *piece += line);
        }
        Draft { maker, pieces }
    }

    pub(crate) fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Without the line ending and the blank line that part it from the next.
    pub(crate) fn piece(&self, place: usize) -> &str {
        let piece = self.pieces.get(place).map_or("", String::as_str);
        if place + 1 < self.len() {
            piece.strip_suffix("\n\n").or(piece.strip_suffix('\n')).unwrap_or(piece)
        } else {
            piece
        }
    }

    pub(crate) fn with_piece(&self, place: usize, text: &str) -> Draft {
        let mut pieces = self.pieces.clone();
        if let Some(piece) = pieces.get_mut(place) {
            *piece = format!("{text}{}", if place + 1 < self.len() { "\n\n" } else { "" });
        }
        Draft { maker: self.maker.with_text(&pieces.concat()), pieces }
    }

    pub(crate) fn without_piece(&self, place: usize) -> Draft {
        let others = self.pieces.iter().enumerate().filter(|(other, _)| *other != place);
        Draft::of(self.maker.with_text(&others.map(|(_, piece)| piece).join("")))
    }

    /// Before the piece that is now at that place.
    pub(crate) fn with_piece_at(&self, place: usize, text: &str) -> Draft {
        let (before, after) = self.pieces.split_at(place.min(self.len()));
        let parts = [before.concat(), text.into(), after.concat()];
        Draft::of(
            self.maker
                .with_text(&(parts.iter().map(|it| it.trim_end()).filter(|it| !it.is_empty()).join("\n\n") + "\n")),
        )
    }

    pub(crate) fn followed_by(&self, more: &str) -> Draft {
        Draft::of(
            self.maker.with_text(format!("{}\n\n{}\n", self.maker.text().trim_end(), more.trim_end()).trim_start()),
        )
    }

    /// The numbers of a piece's lines.
    pub(crate) fn span(&self, place: usize) -> Range<usize> {
        let start = |place: usize| 1 + self.pieces.iter().take(place).map(|it| it.matches('\n').count()).sum::<usize>();
        start(place)..if place + 1 < self.len() { start(place + 1) } else { usize::MAX }
    }

    pub(crate) fn script(&self) -> &Script {
        self.maker.script()
    }

    /// Those that begin in a piece.
    pub(crate) fn sections(&self, place: usize) -> impl Iterator<Item = &Section> {
        let span = self.span(place);
        self.script().sections.iter().filter(move |section| span.contains(&section.span.start))
    }

    pub(crate) fn faults(&self, place: usize) -> Vec<Fault> {
        let span = self.span(place);
        self.script().faults.iter().filter(|fault| span.contains(&fault.line)).cloned().collect()
    }

    pub(crate) fn name(&self, place: usize) -> String {
        let name = self.sections(place).map(|section| section.name.clone()).find(|name| !name.is_empty());
        name.unwrap_or_else(|| format!("Section {}", place + 1))
    }

    pub(crate) fn line(&self, number: usize) -> &str {
        self.maker.text().lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }
}
