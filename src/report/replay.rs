//! A game one turn at a time, to be stepped through.

use super::chronicle::chapters;
use super::outline::map_of;
use super::prose::tell;
use crate::map::{Map, Traces};
use crate::rules::journal::Journal;
use crate::rules::side::Side;
use crate::rules::system::Game;

/// One step: a battle's opening, or the end of one of its turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    pub(crate) title: String,
    pub(crate) map: Option<Map>,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) note: String,
    /// It is a turn with nothing to tell.
    pub(crate) is_quiet: bool,
    /// From 0.
    pub(crate) step: usize,
    pub(crate) steps: usize,
}

impl Replay {
    /// A step past the last gives the last.
    pub(crate) fn at(step: usize, game: &Game, journal: &Journal, facing: Side) -> Replay {
        let chapters = chapters(game, journal);
        let all = chapters.iter().flat_map(|it| (0..=it.turns.len()).map(move |index| (it, index.checked_sub(1))));
        let steps = all.clone().count();
        let step = step.min(steps.saturating_sub(1));
        let Some((chapter, index)) = all.clone().nth(step) else { return Replay::default() };
        let Some(index) = index else {
            let title = chapter.title_of(0);
            let map = map_of(chapter, &chapter.opening, &Traces::default(), &title, facing);
            return Replay { title, map, step, steps, ..Replay::default() };
        };
        let turn = &chapter.turns[index];
        let paragraphs = tell(chapter).swap_remove(index).paragraphs;
        let title = chapter.title_of(turn.number);
        let map = map_of(chapter, &turn.at_the_end, &turn.traces, &title, facing);
        let is_quiet = paragraphs.is_empty() && turn.note.is_empty();
        Replay { title, map, paragraphs, is_quiet, note: turn.note.clone(), step, steps }
    }
}
