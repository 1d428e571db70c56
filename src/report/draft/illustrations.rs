//! A report's maps and its chart, each with words for what it shows.

use super::ending::{head_count, holdings};
use crate::map::{Series, Traces, chart, draw_past};
use crate::report::Picture;
use crate::report::chronicle::Chapter;
use crate::report::phrases::{sentence, so_many};
use crate::report::story::Places;
use crate::rules::battle::Battle;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::some_of;
use itertools::Itertools;
use std::sync::Arc;

/// The most places that a map's alt text names.
const MOST_PLACES: usize = 5;

/// Makes the maps of one battle.
pub(super) struct Cartographer<'a> {
    pub(super) chapter: &'a Chapter<'a>,
    pub(super) places: &'a Places,
    /// The maps outlive the chapter, and share this copy of its game.
    pub(super) game: Arc<Game>,
}

impl Cartographer<'_> {
    /// `None` for a battle that was stored without its table.
    pub(super) fn map(&self, moment: &Battle, traces: &Traces, caption: String) -> Option<Picture> {
        self.chapter.has_table().then_some(())?;
        let alt = self.describe(moment, traces, &caption);
        let (game, moment, traces) = (self.game.clone(), moment.clone(), traces.clone());
        Some(Picture::drawn(caption, alt, move || draw_past(&game, &moment, Side::South, &traces)))
    }

    fn describe(&self, moment: &Battle, traces: &Traces, caption: &str) -> String {
        let names = self.chapter.game.names();
        let places = self.places.all.iter().map(|place| place.name.clone()).collect_vec();
        let ground = if places.is_empty() { "open ground".into() } else { some_of(&places, MOST_PLACES) };
        let marches = |side: Side| {
            let number = traces.moves.iter().filter(|(own, _)| *own == side).count();
            (number > 0).then(|| so_many(number, &format!("{} unit", names[side])))
        };
        let marches = Side::ALL.into_iter().filter_map(marches).join(" and ");
        let parts = [
            Some(format!("the table from the {} side, with {ground}", names.south)),
            head_count(self.chapter, moment).filter(|_| moment.has_begun()),
            holdings(self.chapter, self.places, moment),
            (!marches.is_empty()).then(|| format!("arrows show the moves of {marches}")),
            (!traces.losses.is_empty())
                .then(|| format!("crosses mark the loss of {}", so_many(traces.losses.len(), "unit"))),
        ];
        format!("Map. {caption}. {}", parts.into_iter().flatten().map(|words| sentence(&words)).join(" "))
    }
}

/// The scores at the end of each turn that the journal has. There is no chart where they never changed.
pub(super) fn score_chart(chapter: &Chapter) -> Option<Picture> {
    let played = chapter.turns.iter().filter(|turn| turn.number <= chapter.final_turn);
    let moments = chapter
        .is_whole
        .then_some((0, &chapter.opening))
        .into_iter()
        .chain(played.map(|it| (it.number, &it.at_the_end)));
    let scored = moments.map(|(turn, moment)| Some((turn, chapter.scores_at(moment)?)));
    let (turns, scores): (Vec<u16>, Vec<_>) = scored.collect::<Option<_>>()?;
    let caption = format!("{}, turn by turn", chapter.narrator.score_name());
    let series = Side::ALL.map(|side| Series {
        name: chapter.game.names()[side],
        colour: chapter.game.colours()[side],
        values: scores.iter().map(|it| it[side]).collect(),
    });
    let figures =
        series.iter().map(|series| format!("{}: {}", series.name, series.values.iter().join(", "))).join(". ");
    let title = format!("Chart. {caption}. {figures}.");
    (!scores.iter().all_equal()).then(|| Picture::of_map(caption, chart(title, &turns, series)))
}
