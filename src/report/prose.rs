//! One turn in sentences: what its system tells of it, with the moves, losses and captures that any system has.

use super::chronicle::{Battle, Turn};
use super::phrases::{clauses, sentence, so_many, the, times, whose};
use super::systems::Happening;
use crate::rules::counters::{CounterId, Fielded, Landmark, Status};
use crate::rules::geometry::{Edge, Point};
use crate::rules::side::{Side, Sides};
use crate::rules::words::list;
use indexmap::IndexMap;
use itertools::Itertools;

/// Of one side in one turn. The rest are counted, and shown on the map.
const MOVES_TOLD: usize = 3;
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
        for fortune in turn.fortunes.iter().filter(|fortune| !narrator.tells_losses_of(fortune.page)) {
            let (side, name) = (fortune.id.side, self.name_of(fortune.id));
            happenings.extend(match (fortune.was.status, fortune.now.status) {
                (_, Status::Away) => None,
                (was, Status::Lost) if was != Status::Lost => Some(Happening::Lost(side, name)),
                (Status::Lost, _) => Some(Happening::Restored(side, name)),
                (was, now @ (Status::Routing | Status::Silenced)) if was != now => {
                    Some(Happening::During(format!("{} is {now}", whose(self.names[side], &name))))
                }
                _ => Some(Happening::Hit(side, name, i32::from(fortune.was.left) - i32::from(fortune.now.left))),
            });
        }
        happenings
    }

    fn name_of(&self, id: CounterId) -> String {
        self.battle.troops.map(|troops| troops.label(id).name).unwrap_or_default()
    }

    fn tell(&mut self, turn: &Turn, happenings: Vec<Happening>) -> Telling {
        let (mut before, mut during, mut after, mut headline) = (Vec::new(), Vec::new(), Vec::new(), None);
        let (mut hits, mut lost) = (Sides::<IndexMap<String, i32>>::default(), Sides::<Vec<String>>::default());
        let mut asides = Vec::new();
        let mut captures = IndexMap::<String, Vec<(Side, bool)>>::new();
        for happening in happenings {
            match happening {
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
        let is_first_loss =
            is_first_loss && !turn.fortunes.iter().any(|it| self.battle.narrator.tells_losses_of(it.page));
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
        sentences.extend(Side::ALL.into_iter().filter_map(|side| self.moves(turn, side)));
        sentences.extend(during.into_iter().chain(asides));
        for side in Side::ALL {
            hits[side].retain(|name, points| *points != 0 && !lost[side].contains(name));
            sentences.extend(self.hits(side, &hits[side]));
        }
        sentences.extend(self.losses(&lost, turn.number));
        sentences.extend(self.captures(captures));
        sentences.extend(after);
        let scores = std::mem::replace(&mut self.scores, turn.at_the_end.scores);
        if scores != self.scores && turn.number != self.battle.last_turn() {
            sentences.push(self.battle.narrator.standing(self.scores));
        }
        let length = sentences.len().div_ceil(sentences.len().div_ceil(SENTENCES_TO_A_PARAGRAPH).max(1)).max(1);
        let paragraphs = sentences.chunks(length).map(|run| run.iter().map(|words| sentence(words)).join(" "));
        Telling { headline, paragraphs: paragraphs.collect() }
    }

    /// "The French 1st Infantry loses 2 SP, and the 3rd Infantry 1".
    fn hits(&self, side: Side, hits: &IndexMap<String, i32>) -> Vec<String> {
        let unit = self.battle.game.fielded().map_or("", |game| game.battlefield().strength);
        let told = |(verb, sign): (&str, i32)| {
            let mut hits = hits.iter().filter(|(_, points)| points.signum() == sign);
            let first = hits
                .next()
                .map(|(name, points)| format!("{} {verb} {} {unit}", whose(self.names[side], name), points.abs()))?;
            Some(clauses(
                &[first]
                    .into_iter()
                    .chain(hits.map(|(name, points)| format!("{} {}", the(name), points.abs())))
                    .collect_vec(),
            ))
        };
        [("loses", 1), ("recovers", -1)].into_iter().filter_map(told).collect()
    }

    fn losses(&self, lost: &Sides<Vec<String>>, turn: u16) -> Vec<String> {
        let units = |side: Side| list(&lost[side].iter().map(|name| the(name)).collect_vec());
        let alone = |side: Side| match (&lost[side][..], turn % 2) {
            ([only], 0) => format!("{} {}", whose(self.names[side], only), self.battle.narrator.is_lost()),
            (_, 0) => format!("the turn costs the {} army {}", self.names[side], units(side)),
            _ => format!("the {} army loses {}", self.names[side], units(side)),
        };
        match Side::ALL.map(|side| lost[side].is_empty()) {
            [true, true] => Vec::new(),
            [false, true] => vec![alone(Side::South)],
            [true, false] => vec![alone(Side::North)],
            [false, false] => vec![
                alone(Side::South),
                format!(
                    "on the {} side, {} {}",
                    self.names.north,
                    units(Side::North),
                    if lost.north.len() == 1 { "is lost" } else { "are lost" }
                ),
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

    /// The longest of a side's moves, with each formation's as one.
    fn moves(&self, turn: &Turn, side: Side) -> Option<String> {
        let troops = self.battle.troops?;
        let own = turn.moves.iter().filter(|(id, _)| id.side == side).copied().collect_vec();
        let mean = |party: &[(CounterId, [Point; 2])]| {
            [0, 1].map(|end| party.iter().map(|(_, line)| line[end]).sum::<Point>() / party.len() as f32)
        };
        let go_alike = |[a, b]: [Point; 2], [c, d]: [Point; 2]| (b - a).distance(d - c) < (b - a).length() / 2.0;
        let parties = own.chunk_by(|(a, first), (b, second)| a.marches_with(*b) && go_alike(*first, *second));
        let length =
            |party: &&[(CounterId, [Point; 2])]| (mean(party)[0].distance(mean(party)[1]) * party.len() as f32) as i32;
        let parties = parties.sorted_by_key(|party| -length(party)).collect_vec();
        let mut told = Vec::new();
        for party in parties.iter().take(MOVES_TOLD) {
            let (id, label) = (party[0].0, troops.label(party[0].0));
            let present = turn.at_the_end.counters.iter().filter(|it| it.id.marches_with(id) && it.state.is_on_table());
            let (part, name) = match label.formation.filter(|_| party.len() > 1) {
                Some(formation) => (if present.count() > party.len() { "part of " } else { "" }, formation),
                None => ("", label.name),
            };
            let name = if told.is_empty() { whose(self.names[side], &name) } else { the(&name) };
            told.push(format!("{part}{name} {}", self.course(troops, side, mean(party))));
        }
        let others: usize = parties.iter().skip(MOVES_TOLD).map(|party| party.len()).sum();
        told.extend((others > 0).then(|| {
            format!("{} on the move", so_many(others, "more unit") + if others == 1 { " is" } else { " are" })
        }));
        (!told.is_empty()).then(|| clauses(&told))
    }

    /// "advances 12″ toward the village in zone 2".
    fn course(&self, troops: &dyn Fielded, side: Side, [from, to]: [Point; 2]) -> String {
        let (field, way) = (troops.battlefield(), to - from);
        let verb = match way.normalize_or_zero().dot(Edge::baseline(side).inward()) {
            0.45.. => "advances",
            ..-0.45 => "falls back",
            _ if way.x > 0.0 => "moves east",
            _ => "moves west",
        };
        let sited = self.landmarks.iter().filter_map(|landmark| Some((landmark, landmark.site()?)));
        let reached = sited.clone().find(|(landmark, _)| landmark.covers(to) && !landmark.covers(from));
        let is_ahead = |site: Point| {
            site.distance(to) < field.table.size().x / 5.0
                && (site - to).normalize_or_zero().dot(way.normalize_or_zero()) > 0.75
        };
        let ahead = sited.filter(|&(_, site)| is_ahead(site)).min_by_key(|(_, site)| site.distance_squared(to) as u32);
        let distance = field.ruler.say((way * field.ruler.proportion()).length().max(1.0));
        match (reached, ahead, field.squares) {
            (Some((landmark, _)), ..) => format!("{verb} to {}", landmark.name),
            (.., Some(_)) => format!("{verb} to {}", troops.locate(to)),
            (_, Some((landmark, _)), _) => format!("{verb} {distance} toward {}", landmark.name),
            _ if troops.locate(from) != troops.locate(to) => format!("{verb} into {}", troops.locate(to)),
            _ => format!("{verb} {distance}"),
        }
    }
}
