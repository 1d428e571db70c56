//! The pages that stand, sorted into battles and turns, with the table as each turn left it.

mod notes;
mod rewind;

pub(crate) use notes::{TurnNote, turn_notes};

use super::systems::{Narrated, narrated};
use crate::map::Traces;
use crate::rules::counters::{Counter, CounterId, Fielded, Scene, Stand, State};
use crate::rules::geometry::Point;
use crate::rules::journal::{Deed, Entry, Journal, Moment, Page};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::rules::terrain::MapId;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The table at one moment.
#[derive(Clone, Default)]
pub(super) struct Snapshot {
    pub(super) counters: Vec<Counter>,
    stands: BTreeMap<CounterId, Stand>,
    pub(super) holders: Vec<Option<Side>>,
    pub(super) scores: Sides<i32>,
}

/// What one page did to one unit.
pub(super) struct Fortune<'a> {
    pub(super) id: CounterId,
    pub(super) was: State,
    pub(super) now: State,
    pub(super) page: &'a Page,
}

#[derive(Default)]
pub(super) struct Turn<'a> {
    pub(super) number: u16,
    pages: Vec<&'a Page>,
    /// Each with its page. None is a secret.
    pub(super) entries: Vec<(&'a Page, &'a Entry)>,
    pub(super) note: String,
    pub(super) fortunes: Vec<Fortune<'a>>,
    /// From where each began the turn to where it ended it.
    pub(super) moves: Vec<(CounterId, [Point; 2])>,
    /// A counter was moved, turned or first placed.
    pub(super) is_redrawn: bool,
    pub(super) first_to_move: Option<Side>,
    pub(super) traces: Traces,
    pub(super) at_the_end: Snapshot,
}

impl Turn<'_> {
    /// Pages of format 1 have no deeds, and so no scores.
    pub(super) fn has_deeds(&self) -> bool {
        self.pages.iter().any(|page| !page.deeds.is_empty())
    }
}

pub(super) struct Battle<'a> {
    /// From 0.
    pub(super) number: usize,
    /// The game as it had this battle on its table.
    pub(super) game: &'a Game,
    pub(super) narrator: &'a dyn Narrated,
    /// Nothing for an earlier battle of a series, whose table the journal did not keep.
    pub(super) troops: Option<&'a dyn Fielded>,
    pub(super) map: MapId,
    /// The journal has it from its first turn.
    pub(super) is_whole: bool,
    pub(super) opening: Snapshot,
    pub(super) turns: Vec<Turn<'a>>,
    pub(super) ending: Snapshot,
}

/// Each battle that has begun. Before any has, there is the first, with no turns.
pub(super) fn battles<'a>(game: &'a Game, journal: &'a Journal) -> Vec<Battle<'a>> {
    let (Some(fielded), Some(narrator)) = (game.fielded(), narrated(game)) else { return Vec::new() };
    let pages = journal.pages_in_force().collect_vec();
    let opens =
        |page: &Page| page.deeds.contains(&Deed::Opened) || page.entries.iter().any(|it| narrator.opens_battle(it));
    // A journal may lack its first pages, so its last run is the last battle's.
    let mut runs = pages.chunk_by(|_, next| !opens(next)).rev();
    let notes = notes::written_in(&pages).collect();
    let battle = |number: usize| {
        let run = runs.next().filter(|_| number < fielded.battles_begun()).unwrap_or_default();
        let kept = run.iter().flat_map(|page| &page.deeds).find_map(|deed| match deed {
            Deed::Fought(kept) if kept.system() == game.system() && !narrator.has_table_of(number) => Some(&**kept),
            _ => None,
        });
        let mut battle = Battle::new(number, kept.unwrap_or(game), run.first().is_some_and(|page| opens(page)))?;
        battle.sort_into_turns(run, &notes);
        battle.wind_back();
        Some(battle)
    };
    let mut battles = (0..fielded.battles_begun().max(1)).rev().filter_map(battle).collect_vec();
    battles.reverse();
    battles
}

/// The turn that a page of format 1 begins or is set to, by its words.
fn turn_in_words(page: &Page, current: u16) -> Option<u16> {
    if let Some(number) = page.title.strip_prefix("Set the turn to ") {
        return number.parse().ok();
    }
    let started = page.title.strip_prefix("Start ").and_then(|rest| rest.rfind("turn ").map(|place| &rest[place..]));
    let words = page.entries.iter().flat_map(|entry| [&entry.topic, &entry.text]).map(String::as_str).chain(started);
    words.filter_map(turn_named).max().filter(|&turn| turn > current)
}

fn turn_named(words: &str) -> Option<u16> {
    words.strip_prefix("turn ")?.split(' ').next()?.parse().ok().filter(|&turn| turn < 1000)
}

impl<'a> Battle<'a> {
    fn new(number: usize, game: &'a Game, is_whole: bool) -> Option<Battle<'a>> {
        let narrator = narrated(game)?;
        let (troops, map) = (game.fielded().filter(|_| narrator.has_table_of(number)), narrator.map_of(number));
        let ending = troops.map(|troops| Snapshot {
            counters: troops.counters(map),
            stands: troops.positions().on(map),
            holders: troops.holders(map),
            scores: narrator.scores_in(number),
        });
        let (opening, turns, ending) = (Snapshot::default(), Vec::new(), ending.unwrap_or_default());
        Some(Battle { number, game, narrator, troops, map, is_whole, opening, turns, ending })
    }

    /// A report is for both sides, so it gives no score that is still a secret.
    pub(super) fn can_tell_scores(&self) -> bool {
        self.game.scenario().is_some_and(|scenario| !scenario.hides_scores())
    }

    pub(super) fn last_turn(&self) -> u16 {
        self.turns.last().map_or(0, |turn| turn.number)
    }

    pub(super) fn turn(&self, number: u16) -> Option<&Turn<'a>> {
        self.turns.binary_search_by_key(&number, |turn| turn.number).ok().map(|place| &self.turns[place])
    }

    /// "Turn 3", or "The West battle, turn 3". Turn 0 is the opening.
    pub(super) fn title_of(&self, turn: u16) -> String {
        match (self.narrator.chapter(self.number), turn) {
            (None, 0) => "The opening".into(),
            (None, _) => format!("Turn {turn}"),
            (Some(chapter), 0) => format!("{chapter}: the opening"),
            (Some(chapter), _) => format!("{chapter}, turn {turn}"),
        }
    }

    pub(super) fn scene(&self, at: &Snapshot) -> Option<Scene> {
        Some(Scene::new(self.troops?.battlefield(), &at.counters, at.stands.clone(), at.holders.clone()))
    }

    /// A turn that is set back takes in all that was played after it.
    fn begin_turn(&mut self, number: u16) {
        let mut turn = Turn { number, ..Turn::default() };
        for later in self.turns.split_off(self.turns.partition_point(|turn| turn.number < number)) {
            turn.pages.extend(later.pages);
            turn.entries.extend(later.entries);
        }
        self.turns.push(turn);
    }

    fn sort_into_turns(&mut self, pages: &[&'a Page], notes: &BTreeMap<Moment, &str>) {
        let named =
            |page: &Page| page.deeds.iter().find_map(|it| if let Deed::Turn(turn) = it { Some(*turn) } else { None });
        let now = self.narrator.last_turn_of(self.number);
        // With no first page, nothing says which turn was being played but the one that followed it.
        let first = pages.iter().find_map(|page| named(page)).map_or(now, |next| next.saturating_sub(1));
        let is_of_format_1 = |page: &Page| page.deeds.is_empty() && pages.first().is_none_or(|it| it.deeds.is_empty());
        if self.is_whole || first > 0 || !pages.is_empty() {
            self.begin_turn(if self.is_whole { 1 } else { first.max(1) });
        }
        for &page in pages {
            let (ending, mut entries) =
                (self.last_turn(), page.entries.iter().filter(|entry| !entry.secret).collect_vec());
            let next = named(page).or_else(|| is_of_format_1(page).then(|| turn_in_words(page, ending))?);
            if let Some(next) = next.filter(|&next| next != ending && (1..1000).contains(&next)) {
                let closing = entries.extract_if(.., |entry| turn_named(&entry.topic) == Some(ending)).collect_vec();
                self.turns
                    .last_mut()
                    .into_iter()
                    .for_each(|turn| turn.entries.extend(closing.iter().map(|&it| (page, it))));
                self.begin_turn(next);
            }
            if let Some(turn) = self.turns.last_mut().filter(|_| !matches!(page.deeds[..], [Deed::Noted(_)])) {
                turn.pages.push(page);
                turn.entries.extend(entries.into_iter().map(|entry| (page, entry)));
            }
        }
        for (on, text) in notes.iter().filter(|(on, text)| on.battle == self.number && !text.is_empty()) {
            let place = self.turns.binary_search_by_key(&on.turn, |turn| turn.number).unwrap_or_else(|place| {
                self.turns.insert(place, Turn { number: on.turn, ..Turn::default() });
                place
            });
            self.turns[place].note = (*text).into();
        }
    }
}
