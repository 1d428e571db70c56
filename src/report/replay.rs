//! A game one turn at a time, to be stepped through.

use super::Picture;
use super::chronicle::chapters;
use super::story::{Places, tell};
use crate::map::draw_past;
use crate::map::{Map, Traces};
use crate::rules::journal::Journal;
use crate::rules::journal::Moment;
use crate::rules::journal::write_up::{Passage, Photo, WriteUp};
use crate::rules::side::Side;
use crate::rules::system::Game;

/// One step: a battle's opening, or the end of one of its turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    pub(crate) title: String,
    pub(crate) map: Option<Map>,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) note: String,
    /// Each with its caption.
    pub(crate) photos: Vec<(Photo, String)>,
    /// It is a turn with nothing to tell.
    pub(crate) is_quiet: bool,
    /// From 0.
    pub(crate) step: usize,
    pub(crate) steps: usize,
}

impl Replay {
    /// A step past the last gives the last.
    pub(crate) fn at(step: usize, game: &Game, journal: &Journal, write_up: &WriteUp, facing: Side) -> Replay {
        let chapters = chapters(game, journal);
        let all = chapters.iter().flat_map(|it| (0..=it.turns.len()).map(move |index| (it, index.checked_sub(1))));
        let steps = all.clone().count();
        let step = step.min(steps.saturating_sub(1));
        let Some((chapter, index)) = all.clone().nth(step) else { return Replay::default() };
        let turn = index.map(|index| &chapter.turns[index]);
        let number = turn.map_or(0, |turn| turn.number);
        let title = chapter.title_of(number);
        let mut map = chapter.has_table().then(|| match turn {
            Some(turn) => draw_past(game, &turn.at_the_end, facing, &turn.traces),
            None => draw_past(game, &chapter.opening, facing, &Traces::default()),
        });
        map.iter_mut().for_each(|map| map.title = format!("Map. {title}"));

        let turns = [number].into_iter().chain((number == chapter.last_turn()).then_some(Moment::END));
        let pictures = turns.flat_map(|turn| chapter.photos_in(turn, &write_up.photos));
        let captioned = |picture: Picture| {
            let photo = picture.photo()?;
            Some((photo, write_up.revision(Passage::Photo(photo.number)).own_words().unwrap_or("").into()))
        };
        let photos: Vec<_> = pictures.filter_map(captioned).collect();

        let told = index.map(|index| tell(chapter, &Places::of(chapter)).swap_remove(index).paragraphs);
        let paragraphs = told.unwrap_or_default();
        let note = turn.map(|turn| turn.note.clone()).unwrap_or_default();
        let is_quiet = turn.is_some() && paragraphs.is_empty() && note.is_empty() && photos.is_empty();
        Replay { title, map, paragraphs, note, photos, is_quiet, step, steps }
    }
}
