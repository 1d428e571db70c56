//! Proposes where in its zone each piece goes, and the course of the waterway.

use super::terrain::{Feature, Piece, TABLE, zone_area};
use crate::rules::ground::{Edge, Patch, Point};
use crate::rules::river::{self, Mouth};
use crate::rules::scatter::Scatter;
use crate::rules::umpire::{Step, require};

/// Inches kept between the middle of the water and any other piece.
const BANK: f32 = 2.0;

pub(super) fn lay_out(pieces: &mut [Piece], scatter: &mut Scatter) -> Step {
    require((0..5000).any(|_| try_layout(pieces, scatter).is_some()), "The waterway found no way across the table.")
}

fn try_layout(pieces: &mut [Piece], scatter: &mut Scatter) -> Option<()> {
    let mut water = Vec::new();
    for piece in pieces.iter_mut().filter(|piece| piece.feature.is_waterway()) {
        route(piece, scatter)?;
        water = piece.course.line();
    }
    for piece in pieces.iter_mut().filter(|piece| !piece.feature.is_waterway()) {
        piece.patch = (0..16).find_map(|tries| place(piece, &water, tries / 4, scatter))?;
    }
    Some(())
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
    let (long, short) = (span(width), span(depth));
    let size = if squeeze > 0 && scatter.coin() { (short, long) } else { (long, short) };
    let patch = Patch::somewhere(zone_area(piece.zone).grown(-1.0), size, scatter);
    (!patch.rect().grown(BANK).is_crossed_by(water)).then_some(patch)
}

/// From an outer edge of its own zone to one of the zone it runs to, with the bridge well inside the first.
fn route(waterway: &mut Piece, scatter: &mut Scatter) -> Option<()> {
    let (from, to) = (mouth(waterway.zone, scatter), mouth(waterway.runs_to, scatter));
    if from.edge == to.edge || from.at.distance(to.at) < 28.0 {
        return None;
    }
    let course = river::wind(TABLE, from, to, 7.5, scatter)?;
    let zone = zone_area(waterway.zone).grown(-5.0);
    let bridge = *course.0.iter().rfind(|spot| zone.contains(spot.point()))?;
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
    use super::super::terrain::roll_pieces;
    use super::*;

    #[test]
    fn every_waterway_finds_a_way_past_two_large_hills() {
        for (from, to) in (1..=6).flat_map(|from| (1..=6).map(move |to| (from, to))).filter(|(from, to)| from != to) {
            for (first, second) in (1..=6).flat_map(|first| (first + 1..=6).map(move |second| (first, second))) {
                if first != from && second != from {
                    let mut pieces = dice![from, first, second, 6, to, 4, 4, 4].run(roll_pieces);
                    // A tenth of the tries that a real table gets, so that failing there is out of the question.
                    let mut scatter = Scatter::new(from * 1000 + to * 100 + first * 10 + second);
                    let found = (0..500).any(|_| try_layout(&mut pieces, &mut scatter).is_some());
                    assert!(found, "from {from} to {to}, past hills in {first} and {second}");
                }
            }
        }
    }
}
