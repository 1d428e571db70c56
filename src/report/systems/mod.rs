//! Each system's part of the story, behind one trait. This is the only file of the layer that lists the systems.
//!
//! A system reads its events from the words of the journal, since those are all that format 1 has. So when the rules
//! reword an entry, its reader must go on knowing the old words too.

mod belle_epoque;
mod maker;
mod piquet;
mod three_table;

use super::Block;
use super::chronicle::Fortune;
use crate::rules::counters::CounterId;
use crate::rules::journal::{Entry, Page};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;
use crate::rules::terrain::MapId;

/// Something that a turn has to tell. Words need no capital and no full stop.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Happening {
    /// It is told first, and only of a turn that has more to tell.
    Setting(String),
    /// It is told before the moves.
    Before(String),
    Arrival(String),
    /// It is told after the moves and before the losses.
    During(String),
    /// It is told after those.
    Aside(String),
    /// It is told last.
    After(String),
    /// The same, and the turn is headed by it.
    Crisis {
        headline: String,
        words: String,
    },
    /// A unit of this name lost so much strength, or got it back.
    Hit(Side, String, i32),
    Lost(Side, String),
    Restored(Side, String),
    /// Of an objective.
    Taken(Side, String),
    GivenUp(Side, String),
}

/// One side's order of battle.
pub(super) struct Force {
    pub(super) heading: String,
    pub(super) lines: Vec<String>,
}

/// How a system's game is told. Its battles are counted from 0.
pub(super) trait Narrated {
    /// What kind of game it is.
    fn introduction(&self) -> String;

    /// Nothing where there is only one battle.
    fn chapter(&self, _battle: usize) -> Option<String> {
        None
    }

    fn map_of(&self, _battle: usize) -> MapId {
        MapId::default()
    }

    fn has_table_of(&self, _battle: usize) -> bool {
        true
    }

    /// 0 if it has not begun, or the game does not say.
    fn last_turn_of(&self, battle: usize) -> u16;

    /// In paragraphs.
    fn scenario(&self, battle: usize) -> Vec<String>;

    /// Each one's site and worth.
    fn objectives(&self, game: &Game, map: MapId) -> Vec<(String, u8)> {
        let all = game.surveyed(map, |survey| {
            survey
                .ground
                .objectives
                .iter_enumerated()
                .map(|(id, objective)| (survey.site(id), objective.value))
                .collect()
        });
        all.unwrap_or_default()
    }

    fn force(&self, battle: usize, side: Side) -> Force;

    /// For format 1, which has no deed to say so.
    fn opens_battle(&self, _: &Entry) -> bool {
        false
    }

    /// For format 1, where a counter does not know that it came on late.
    fn brings_on(&self, _: &Entry, _: CounterId) -> bool {
        false
    }

    /// `variety` picks among wordings that say the same.
    fn read(&self, page: &Page, entry: &Entry, variety: usize) -> Option<Happening>;

    /// Whatever is better counted than told one by one.
    fn sum_up(&self, _turn: &[(&Page, &Entry)]) -> Vec<Happening> {
        Vec::new()
    }

    /// Whether reading its page's entries has already told it.
    fn has_told(&self, _: &Fortune) -> bool {
        false
    }

    /// Whether the game knows of every loss that a side has taken.
    fn counts_losses(&self, _: Side) -> bool {
        true
    }

    /// What is said of a unit that leaves the table for good.
    fn is_lost(&self) -> &'static str {
        "is destroyed"
    }

    fn scores_in(&self, battle: usize) -> Sides<i32>;
    fn score_name(&self) -> &'static str;
    /// The scores in a sentence.
    fn standing(&self, scores: Sides<i32>) -> String;

    /// Nothing until it is decided.
    fn result(&self, battle: usize) -> Option<String>;

    /// A last section with its heading, for a game that is over.
    fn epilogue(&self) -> Option<(String, Vec<Block>)> {
        None
    }
}

pub(super) fn narrated(game: &Game) -> Option<&dyn Narrated> {
    match game {
        Game::Empty(_) => None,
        Game::ThreeTable(game) => Some(&**game),
        Game::BelleEpoque(game) => Some(&**game),
        Game::Piquet(game) => Some(&**game),
        Game::Maker(game) => Some(&**game),
    }
}

/// What the systems word alike: objectives, a concession, and an army that is exhausted or broken.
fn read_shared(side: Side, text: &str, names: Sides<&str>) -> Option<Happening> {
    let name = names[side];
    let crisis = |headline: &str, words: &str| Happening::Crisis {
        headline: format!("the {name} army {headline}"),
        words: format!("the {name} army {words}"),
    };
    Some(match text {
        "concedes" => crisis("gives up the field", "concedes"),
        "the army is broken" => crisis("breaks", "has lost too much, and breaks"),
        _ if text.starts_with("the army is exhausted") => crisis("is exhausted", "is now exhausted"),
        "the army is no longer exhausted" | "the army is steady" => {
            Happening::After(format!("the {name} army recovers its spirit"))
        }
        _ => match text.strip_prefix("takes ") {
            Some(site) => Happening::Taken(side, site.into()),
            None => Happening::GivenUp(side, text.strip_prefix("gives up ")?.into()),
        },
    })
}

/// "The score is 4 to 2 for the French side".
fn lead_in_points(scores: Sides<i32>, names: Sides<&str>) -> String {
    match scores.greater() {
        Some(side) => format!("the score is {} to {} for the {} side", scores[side], scores[side.enemy()], names[side]),
        None => format!("the score is {} each", scores.south),
    }
}
