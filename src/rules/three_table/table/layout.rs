//! Proposes where in its zone each piece goes, and the course of the waterway.

use super::terrain::{Feature, Piece, TABLE, zone_area};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Edge, Point, Spot};
use crate::rules::order::InOrder;
use crate::rules::terrain::Patch;
use crate::rules::terrain::river::{self, Mouth};
use itertools::Itertools;

/// Inches kept between the middle of the water and any other piece.
const BANK: f32 = 2.0;

/// Places the pieces that have no place yet, and moves no other. An error names what is in the way.
pub(crate) fn lay_out(pieces: &mut [Piece], scatter: &mut Scatter) -> Result<(), String> {
    let mut obstacle = None;
    for _ in 0..3000 {
        let mut attempt = pieces.to_vec();
        match try_layout(&mut attempt, scatter) {
            Ok(()) => {
                pieces.swap_with_slice(&mut attempt);
                return Ok(());
            }
            Err(met) => obstacle = met.or(obstacle),
        }
    }
    Err(obstacle.and_then(|index| pieces.get(index)).map_or("the waterway finds no course".into(), in_the_way))
}

/// Gives a piece that took the place of `old` the same spot within its zone, or the nearest that is dry. One of a like
/// kind keeps the size and the outline too.
pub(crate) fn keep_ground(pieces: &mut [Piece], index: usize, old: &Piece) {
    let water: Vec<Point> = pieces.iter().flat_map(|piece| piece.course.line()).collect();
    let piece = &mut pieces[index];
    if piece.feature.is_waterway() || old.feature.is_waterway() {
        return;
    }
    let is_wood = |feature| matches!(feature, Feature::LightWood | Feature::HeavyWood);
    let is_alike = piece.feature == old.feature || (is_wood(piece.feature) && is_wood(old.feature));
    let patch = if is_alike { old.patch } else { piece.patch };
    let zone = zone_area(piece.zone);
    let wanted = old.patch.centre().point() - zone_area(old.zone).min + zone.min;
    let spots = (zone.min.x as i16..zone.max.x as i16).cartesian_product(zone.min.y as i16..zone.max.y as i16);
    let patches = spots.map(|(east, south)| patch.moved_within(zone, Spot::new(east, south)));
    let away = |patch: &Patch| patch.centre().point().distance_squared(wanted) as u32;
    piece.patch = patches.in_order_of(away).find(|&patch| is_dry(patch, &water)).unwrap_or(piece.patch);
}

fn in_the_way(piece: &Piece) -> String {
    match piece.feature {
        feature if feature.is_waterway() => format!("the {feature} is in the way"),
        Feature::Fields => format!("the walled fields in zone {} are in the way", piece.zone),
        feature => format!("the {feature} in zone {} is in the way", piece.zone),
    }
}

pub(crate) fn is_dry(patch: Patch, water: &[Point]) -> bool {
    !patch.rect().grown(BANK).is_crossed_by(water)
}

/// An error is the index of a piece that was in the way, if one was.
fn try_layout(pieces: &mut [Piece], scatter: &mut Scatter) -> Result<(), Option<usize>> {
    let waterway = pieces.iter().position(|piece| piece.feature.is_waterway());
    let mut water = Vec::new();
    if let Some(waterway) = waterway.map(|index| &mut pieces[index]) {
        if !waterway.is_placed() {
            route(waterway, scatter).ok_or(None)?;
        }
        water = waterway.course.line();
    }
    for (index, piece) in pieces.iter_mut().enumerate().filter(|(index, _)| Some(*index) != waterway) {
        if !piece.is_placed() {
            piece.patch = (0..16).find_map(|tries| place(piece, &water, tries / 4, scatter)).ok_or(waterway)?;
        } else if !is_dry(piece.patch, &water) {
            return Err(Some(index));
        }
    }
    Ok(())
}

/// A piece that the water crowds is `squeeze` inches smaller each way, and may lie north to south.
fn place(piece: &Piece, water: &[Point], squeeze: i16, scatter: &mut Scatter) -> Option<Patch> {
    let (width, depth) = match piece.feature {
        Feature::Village => ((12, 14), (11, 12)),
        Feature::LargeHill => ((18, 21), (13, 16)),
        Feature::GentleHill => ((13, 16), (9, 11)),
        _ => ((13, 17), (10, 13)),
    };
    let mut span = |(least, most): (i16, i16)| (scatter.whole(least, most) - squeeze).max(9) as u8;
    let long = span(width);
    let short = span(depth);
    let size = if squeeze > 0 && scatter.coin() { (short, long) } else { (long, short) };
    let patch = Patch::somewhere(zone_area(piece.zone).grown(-1.0), size, scatter);
    is_dry(patch, water).then_some(patch)
}

/// From an outer edge of its own zone to one of the zone it runs to, with the bridge well inside the first.
fn route(waterway: &mut Piece, scatter: &mut Scatter) -> Option<()> {
    let from = mouth(waterway.zone, scatter);
    let to = mouth(waterway.runs_to, scatter);
    if from.edge == to.edge || from.at.distance(to.at) < 28.0 {
        return None;
    }
    let course = river::wind(TABLE, from, to, 7.5, scatter)?;
    let zone = zone_area(waterway.zone).grown(-5.0);
    let bridge = *course.places.iter().rfind(|spot| zone.contains(spot.point()))?;
    waterway.patch = Patch::new(bridge, (6, 6), 0);
    waterway.course = course;
    Some(())
}

fn mouth(zone: u8, scatter: &mut Scatter) -> Mouth {
    let edge = match zone {
        1 | 4 if scatter.coin() => Edge::West,
        3 | 6 if scatter.coin() => Edge::East,
        ..=3 => Edge::North,
        _ => Edge::South,
    };
    Mouth { at: zone_area(zone).on_edge(edge, scatter.between(0.12, 0.88)), edge }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::three_table::table::terrain::tests::any_pieces;

    #[test]
    fn every_waterway_finds_a_way_past_two_large_hills() {
        for (from, to) in (1..=6).flat_map(|from| (1..=6).map(move |to| (from, to))).filter(|(from, to)| from != to) {
            for (first, second) in (1..=6).flat_map(|first| (first + 1..=6).map(move |second| (first, second))) {
                if first != from && second != from {
                    let pieces = dice![from, first, second, 6, to, 4, 4, 4].run(any_pieces);
                    // A tenth of the tries that a real table gets, so that failing there is out of the question.
                    let mut scatter = Scatter::new(from * 1000 + to * 100 + first * 10 + second);
                    let found = (0..300).any(|_| try_layout(&mut pieces.clone(), &mut scatter).is_ok());
                    assert!(found, "from {from} to {to}, past hills in {first} and {second}");
                }
            }
        }
    }
}
