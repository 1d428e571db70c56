//! A side's moves in one turn, as a sentence.

use super::chronicle::Turn;
use super::phrases::{PART_OF, clauses, units_that};
use crate::rules::counters::{CounterId, Fielded, Landmark, Symbol};
use crate::rules::geometry::{Edge, Point};
use crate::rules::side::Side;
use indexmap::IndexMap;
use itertools::Itertools;

/// Of one side in one turn. The map has the rest.
const MOVES_TOLD: usize = 4;

type Party = [(CounterId, [Point; 2])];

/// The longest, with each formation's as one, and those that go the same way together.
pub(super) fn tell_moves(
    troops: &dyn Fielded,
    landmarks: &[Landmark],
    turn: &Turn,
    side: Side,
    side_name: &str,
) -> Option<String> {
    let own = turn.moves.iter().filter(|(id, _)| id.side == side).copied().collect_vec();
    let mean =
        |party: &Party| [0, 1].map(|end| party.iter().map(|(_, line)| line[end]).sum::<Point>() / party.len() as f32);
    let go_alike = |[a, b]: [Point; 2], [c, d]: [Point; 2]| (b - a).distance(d - c) < (b - a).length() / 2.0;
    let parties = own.chunk_by(|(a, first), (b, second)| a.marches_with(*b) && go_alike(*first, *second));
    let length = |party: &Party| (mean(party)[0].distance(mean(party)[1]) * party.len() as f32) as i32;
    let mut courses = IndexMap::<String, Vec<String>>::new();
    for party in parties.sorted_by_key(|party| -length(party)).take(MOVES_TOLD) {
        let lead = party[0].0;
        let present = turn.at_the_end.counters.iter().filter(|it| it.id.marches_with(lead) && it.state.is_on_table());
        let name = match troops.label(lead).formation.filter(|_| party.len() > 1) {
            Some(formation) if present.count() > party.len() => format!("{PART_OF}{formation}"),
            Some(formation) => formation,
            None => name_in(turn, troops, lead),
        };
        courses.entry(course(troops, landmarks, side, mean(party))).or_default().push(name);
    }
    let told = courses
        .iter()
        .enumerate()
        .map(|(place, (course, names))| units_that((place == 0).then_some(side_name), names, course));
    (!courses.is_empty()).then(|| clauses(&told.collect_vec()))
}

/// A general who goes by one word has his rank before it.
pub(super) fn name_in(turn: &Turn, troops: &dyn Fielded, id: CounterId) -> String {
    let name = troops.label(id).name;
    let is_a_general = turn.at_the_end.counters.iter().any(|it| it.id == id && it.symbol == Symbol::General);
    if is_a_general && !name.contains(' ') && name != "General" { format!("General {name}") } else { name }
}

/// "advances 12″ toward the village in zone 2".
fn course(troops: &dyn Fielded, landmarks: &[Landmark], side: Side, [from, to]: [Point; 2]) -> String {
    let (field, way) = (troops.battlefield(), to - from);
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
        (.., Some(_)) => format!("{verb} to {}", troops.locate(to)),
        (_, Some((landmark, _)), _) => format!("{verb} {distance} toward {}", landmark.name),
        _ if troops.locate(from) != troops.locate(to) => format!("{verb} into {}", troops.locate(to)),
        _ => format!("{verb} {distance}"),
    }
}
