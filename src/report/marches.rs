//! A side's marches in one turn, as a sentence.

use super::chronicle::{Chapter, Turn};
use super::phrases::{agreeing, clauses, for_several, the, whose};
use crate::rules::army::TroopType;
use crate::rules::battle::{Unit, UnitId};
use crate::rules::counters::Landmark;
use crate::rules::geometry::{Edge, Point};
use crate::rules::order::InOrder;
use crate::rules::side::Side;
use crate::rules::words::list;
use indexmap::IndexMap;
use itertools::Itertools;

/// How many marches of one side are told in a turn. The map has the rest.
const MARCHES_TOLD: usize = 4;

/// Units that march together, each with its start and its end.
type Party = [(UnitId, [Point; 2])];

/// A unit, a formation, or part of a formation.
struct Marcher {
    name: String,
    is_part: bool,
}

/// The longest marches, with each formation's as one, and those that go the same way together.
pub(super) fn tell_marches(chapter: &Chapter, landmarks: &[Landmark], turn: &Turn, side: Side) -> Option<String> {
    let force = &turn.at_the_end.forces[side];
    let formation_of = |id: UnitId| force.unit(id).and_then(|unit| unit.formation);
    let own = turn.marches.iter().filter(|(id, _)| id.side() == side).copied().collect_vec();
    let mean =
        |party: &Party| [0, 1].map(|end| party.iter().map(|(_, line)| line[end]).sum::<Point>() / party.len() as f32);
    let go_alike = |[a, b]: [Point; 2], [c, d]: [Point; 2]| (b - a).distance(d - c) < (b - a).length() / 2.0;
    let parties = own.chunk_by(|&(a, first), &(b, second)| {
        formation_of(a).is_some() && formation_of(a) == formation_of(b) && go_alike(first, second)
    });
    let length = |party: &Party| (mean(party)[0].distance(mean(party)[1]) * party.len() as f32) as i32;
    let mut courses = IndexMap::<String, Vec<Marcher>>::new();
    for party in parties.in_order_of(|party| -length(party)).take(MARCHES_TOLD) {
        let lead = party[0].0;
        let present = force.units.iter().filter(|it| it.formation == formation_of(lead) && it.state.is_on_table());
        let marcher = match chapter.scenario.label(chapter.battle, lead).formation.filter(|_| party.len() > 1) {
            Some(name) => Marcher { name, is_part: present.count() > party.len() },
            None => Marcher { name: name_in_prose(chapter, lead), is_part: false },
        };
        courses.entry(course(chapter, landmarks, side, mean(party))).or_default().push(marcher);
    }
    let side_name = chapter.game.names()[side];
    let told = courses.iter().enumerate().map(|(index, (course, marchers))| {
        let named = |(place, Marcher { name, is_part }): (usize, &Marcher)| {
            let name = if index + place == 0 { whose(side_name, name) } else { the(name) };
            if *is_part { format!("part of {name}") } else { name }
        };
        let verb = if let [only] = &marchers[..] { agreeing(&only.name, course) } else { for_several(course) };
        format!("{} {verb}", list(&marchers.iter().enumerate().map(named).collect_vec()))
    });
    (!courses.is_empty()).then(|| clauses(&told.collect_vec()))
}

/// A general who was given a name of one word has his rank before it.
pub(super) fn name_in_prose(chapter: &Chapter, id: UnitId) -> String {
    let name = chapter.scenario.label(chapter.battle, id).name;
    let needs_rank = |unit: &Unit| unit.arm == TroopType::General && unit.name.split_whitespace().count() == 1;
    if chapter.battle.unit(id).is_some_and(needs_rank) && name != "General" { format!("General {name}") } else { name }
}

/// "advances 12″ toward the village in zone 2".
fn course(chapter: &Chapter, landmarks: &[Landmark], side: Side, [from, to]: [Point; 2]) -> String {
    let game = chapter.scenario;
    let field = game.battlefield(chapter.battle);
    let way = to - from;
    let verb = match way.normalize_or_zero().dot(Edge::baseline(side).inward()) {
        0.45.. => "advances",
        ..-0.45 => "falls back",
        _ if way.x > 0.0 => "moves east",
        _ => "moves west",
    };
    let sited = landmarks.iter().filter_map(|landmark| Some((landmark, landmark.site()?)));
    let reached = sited.clone().find(|(landmark, _)| landmark.covers(to) && !landmark.covers(from));
    let is_ahead = |site: Point| {
        site.distance(to) < field.table.size().x / 5.0
            && (site - to).normalize_or_zero().dot(way.normalize_or_zero()) > 0.75
    };
    let ahead = sited.filter(|&(_, site)| is_ahead(site)).min_by_key(|(_, site)| site.distance_squared(to) as u32);
    let distance = field.ruler.say((way * field.ruler.proportion()).length().max(1.0));
    match (reached, ahead, field.squares) {
        (Some((landmark, _)), ..) => format!("{verb} to {}", landmark.name),
        (.., Some(_)) => format!("{verb} to {}", game.locate(to)),
        (_, Some((landmark, _)), _) => format!("{verb} {distance} toward {}", landmark.name),
        _ if game.locate(from) != game.locate(to) => format!("{verb} into {}", game.locate(to)),
        _ => format!("{verb} {distance}"),
    }
}
