//! One turn in sentences: what its system tells of it, with the moves, losses and captures that any system has.

use super::chronicle::{Battle, Turn};
use super::moves::{name_in, tell_moves};
use super::phrases::{agreeing, clauses, sentence, the, times, units_that, whose};
use super::systems::Happening;
use crate::rules::counters::{Landmark, Status};
use crate::rules::side::{Side, Sides};
use crate::rules::words::list;
use indexmap::IndexMap;
use itertools::Itertools;

const SENTENCES_TO_A_PARAGRAPH: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Telling {
    /// A few words on what mattered most, if anything stands out.
    pub(super) headline: Option<String>,
    /// None for a quiet turn.
    pub(super) paragraphs: Vec<String>,
}

/// Tells a battle's turns in order, remembering what has been said.
pub(super) struct Teller<'a> {
    battle: &'a Battle<'a>,
    names: Sides<&'a str>,
    landmarks: Vec<Landmark>,
    has_told_a_loss: bool,
    /// Each objective that has been taken, by its name.
    taken: Vec<String>,
    scores: Sides<i32>,
}

/// One for each of the battle's turns.
pub(super) fn tell(battle: &Battle) -> Vec<Telling> {
    let mut teller = Teller {
        battle,
        names: battle.game.names(),
        landmarks: battle.troops.map(|troops| troops.landmarks(battle.map)).unwrap_or_default(),
        has_told_a_loss: !battle.is_whole,
        taken: Vec::new(),
        scores: battle.opening.scores,
    };
    let mut happenings = battle.turns.iter().map(|turn| teller.happenings(turn)).collect_vec();
    drop_mistaken_losses(&mut happenings);
    battle.turns.iter().zip(happenings).map(|(turn, happenings)| teller.tell(turn, happenings)).collect()
}

/// A unit that was marked as lost and then restored was never lost.
fn drop_mistaken_losses(turns: &mut [Vec<Happening>]) {
    let mut restored = Vec::new();
    for happenings in turns.iter_mut().rev() {
        happenings.reverse();
        happenings.retain(|happening| match happening {
            Happening::Restored(side, name) => {
                restored.push((*side, name.clone()));
                false
            }
            Happening::Lost(side, name) => {
                let undone = restored.iter().position(|(whose, other)| (whose, other) == (side, name));
                undone.map(|place| restored.remove(place)).is_none()
            }
            _ => true,
        });
        happenings.reverse();
    }
}

impl Teller<'_> {
    /// A page with deeds tells its losses by those, and one of format 1 by its words.
    fn happenings(&self, turn: &Turn) -> Vec<Happening> {
        let narrator = self.battle.narrator;
        let read = turn.entries.iter().enumerate().filter_map(|(place, &(page, entry))| {
            let happening = narrator.read(page, entry, place + usize::from(turn.number))?;
            let is_a_loss = matches!(happening, Happening::Hit(..) | Happening::Lost(..) | Happening::Restored(..));
            (!is_a_loss || page.deeds.is_empty() || self.battle.troops.is_none()).then_some(happening)
        });
        let mut happenings = narrator.sum_up(&turn.entries).into_iter().chain(read).collect_vec();
        for fortune in turn.fortunes.iter().filter(|fortune| !narrator.has_told(fortune)) {
            let (side, name) = (
                fortune.id.side,
                self.battle.troops.map(|troops| name_in(turn, troops, fortune.id)).unwrap_or_default(),
            );
            happenings.extend(match (fortune.was.status, fortune.now.status) {
                (_, Status::Away) => None,
                (was, Status::Lost) if was != Status::Lost => Some(Happening::Lost(side, name)),
                (Status::Lost, _) => Some(Happening::Restored(side, name)),
                (was, now @ (Status::Routing | Status::Silenced)) if was != now => {
                    Some(Happening::During(units_that(Some(self.names[side]), &[name], &format!("is {now}"))))
                }
                _ => Some(Happening::Hit(side, name, i32::from(fortune.was.left) - i32::from(fortune.now.left))),
            });
        }
        happenings
    }

    fn tell(&mut self, turn: &Turn, happenings: Vec<Happening>) -> Telling {
        let (mut before, mut during, mut after, mut headline) = (Vec::new(), Vec::new(), Vec::new(), None);
        let (mut hits, mut lost) = (Sides::<IndexMap<String, i32>>::default(), Sides::<Vec<String>>::default());
        let (mut setting, mut asides) = (None, Vec::new());
        let mut captures = IndexMap::<String, Vec<(Side, bool)>>::new();
        for happening in happenings {
            match happening {
                Happening::Setting(words) => setting = Some(words),
                Happening::Before(words) => before.push(words),
                Happening::During(words) => during.push(words),
                Happening::Aside(words) => asides.push(words),
                Happening::After(words) => after.push(words),
                Happening::Arrival(words) => {
                    headline.get_or_insert("reinforcements".into());
                    before.push(words);
                }
                Happening::Crisis { headline: crisis, words } => {
                    headline = Some(crisis);
                    after.push(words);
                }
                Happening::Hit(side, name, points) => *hits[side].entry(name).or_default() += points,
                Happening::Lost(side, name) => lost[side].push(name),
                Happening::Taken(side, site) => captures.entry(site).or_default().push((side, true)),
                Happening::GivenUp(side, site) => captures.entry(site).or_default().push((side, false)),
                Happening::Restored(..) => {}
            }
        }
        let is_first_loss = !self.has_told_a_loss && lost.south.len() + lost.north.len() > 0;
        let is_first_loss = is_first_loss && !turn.fortunes.iter().any(|it| self.battle.narrator.has_told(it));
        self.has_told_a_loss |= is_first_loss || turn.fortunes.iter().any(|it| it.now.status == Status::Lost);
        let fought_over = captures.iter().filter(|(_, changes)| changes.last().is_some_and(|it| it.1)).map(|it| it.0);
        let capture = match fought_over.collect_vec()[..] {
            [] => None,
            [site] => Some(format!("{site} {}", if self.taken.contains(site) { "changes hands" } else { "is taken" })),
            _ => Some("the fight for the objectives".into()),
        };
        let is_crisis = headline.as_ref().is_some_and(|headline| headline != "reinforcements");
        let headline =
            if is_crisis { headline } else { capture.or(headline).or(is_first_loss.then(|| "the first loss".into())) };

        let mut sentences = before;
        let movers = turn.first_to_move.into_iter().flat_map(|first| [first, first.enemy()]);
        sentences.extend(
            movers.filter_map(|side| tell_moves(self.battle.troops?, &self.landmarks, turn, side, self.names[side])),
        );
        sentences.extend(during.into_iter().chain(asides));
        for side in Side::ALL {
            hits[side].retain(|name, points| *points != 0 && !lost[side].contains(name));
            sentences.extend(self.hits(side, &hits[side]));
        }
        sentences.extend(self.losses(&lost, turn.number));
        sentences.extend(self.captures(captures));
        sentences.extend(after);
        let scores = std::mem::replace(&mut self.scores, turn.at_the_end.scores);
        // The chart has every turn's.
        let is_a_turning_point = is_crisis || (scores.greater() != self.scores.greater() && !sentences.is_empty());
        if is_a_turning_point
            && self.battle.can_tell_scores()
            && turn.has_deeds()
            && turn.number != self.battle.last_turn()
        {
            sentences.push(self.battle.narrator.standing(self.scores));
        }
        if let Some(setting) = setting.filter(|_| !sentences.is_empty()) {
            sentences.insert(0, setting);
        }
        let length = sentences.len().div_ceil(sentences.len().div_ceil(SENTENCES_TO_A_PARAGRAPH).max(1)).max(1);
        let paragraphs = sentences.chunks(length).map(|run| run.iter().map(|words| sentence(words)).join(" "));
        Telling { headline, paragraphs: paragraphs.collect() }
    }

    /// "The French 1st Infantry loses 2 SP, and the 3rd Infantry and the General lose 1 SP each".
    fn hits(&self, side: Side, hits: &IndexMap<String, i32>) -> Option<String> {
        let unit = self.battle.game.fielded().map_or("", |game| game.battlefield().strength);
        let by_points = hits.iter().map(|(name, &points)| (points, name.clone())).into_group_map();
        let told = by_points.into_iter().sorted().rev().enumerate().map(|(place, (points, names))| {
            let (verb, each) =
                (if points > 0 { "loses" } else { "recovers" }, if names.len() > 1 { " each" } else { "" });
            units_that(
                (place == 0).then_some(self.names[side]),
                &names,
                &format!("{verb} {} {unit}{each}", points.abs()),
            )
        });
        (!hits.is_empty()).then(|| clauses(&told.collect_vec()))
    }

    fn losses(&self, lost: &Sides<Vec<String>>, turn: u16) -> Vec<String> {
        let units = |side: Side| list(&lost[side].iter().map(|name| the(name)).collect_vec());
        let alone = |side: Side| match (&lost[side][..], turn % 2) {
            ([only], _) if only.starts_with("General") => format!("{} is lost", whose(self.names[side], only)),
            ([only], 0) => {
                format!("{} {}", whose(self.names[side], only), agreeing(only, self.battle.narrator.is_lost()))
            }
            (_, 0) => format!("the turn costs the {} army {}", self.names[side], units(side)),
            _ => format!("the {} army loses {}", self.names[side], units(side)),
        };
        match Side::ALL.map(|side| lost[side].is_empty()) {
            [true, true] => Vec::new(),
            [false, true] => vec![alone(Side::South)],
            [true, false] => vec![alone(Side::North)],
            [false, false] => vec![
                alone(Side::South),
                format!("on the {} side, {}", self.names.north, units_that(None, &lost.north, "is lost")),
            ],
        }
    }

    fn captures(&mut self, captures: IndexMap<String, Vec<(Side, bool)>>) -> Vec<String> {
        let (mut sentences, mut simply_taken) = (Vec::new(), Sides::<Vec<String>>::default());
        for (site, changes) in captures {
            let Some(&(side, is_held)) = changes.last() else { continue };
            let (name, takings) = (self.names[side], changes.iter().filter(|(_, is_taken)| *is_taken).count());
            match (is_held, takings) {
                (true, 1) if self.taken.contains(&site) => sentences.push(format!("{site} falls to {name} troops")),
                (true, 1) => simply_taken[side].push(site.clone()),
                (true, _) => {
                    sentences.push(format!("{site} is taken {}, and ends the turn in {name} hands", times(takings)))
                }
                (false, 0) => sentences.push(format!("{name} troops give up {site}")),
                (false, _) => sentences.push(format!("{name} troops take {site}, but give it up again")),
            }
            self.taken.push(site);
        }
        let taken = Side::ALL.into_iter().filter(|&side| !simply_taken[side].is_empty());
        let taken = taken.map(|side| format!("{} troops take {}", self.names[side], list(&simply_taken[side])));
        taken.chain(sentences).collect()
    }
}
