//! Places the objectives: black ones at home, and red ones in the middle ground.

use super::piece_name;
use super::zone::Zone;
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Spot;
use crate::rules::piquet::table::{sections, zone_of};
use crate::rules::side::Side;
use crate::rules::terrain::{Feature, Ground, Objective, Piece, PieceId};

const BLACK_TOTAL: u8 = 10;
const RED_EACH: (u8, u8) = (2, 4);
const RED_TOTAL: (u8, u8) = (12, 16);
/// A table drawn by hand may have any number of towns and bridges.
const MOST_BUILT: usize = 8;

pub(crate) fn place(table: &mut Ground, umpire: &mut Umpire) -> CommandResult {
    table.objectives = red(table, umpire.about("Objectives"))?.into();
    for side in Side::ALL {
        let black = black(table, side, umpire.about_side(side, "objectives"))?;
        table.objectives.extend(black);
    }
    Ok(())
}

fn value_roll(table: &Ground, piece: PieceId) -> Roll {
    let name = piece_name(table, piece);
    Roll::d3(&name).phrased(&format!("for {name}"))
}

fn objective(piece: &Piece, value: u8, home: Option<Side>, die: u8) -> Objective {
    Objective { at: piece.patch.centre(), value, home, die }
}

/// The bridge, the towns and two hills of the middle rows, at 1d3+1 each, then evened into the total.
fn red(table: &Ground, umpire: &mut Umpire) -> CommandResult<Vec<Objective>> {
    let middle = || table.pieces.iter_enumerated().filter(|(_, piece)| matches!(zone_of(piece).row(), 1 | 2));
    let built = middle().filter(|(_, piece)| piece.feature == Feature::Bridge || sections(piece) > 0).take(MOST_BUILT);
    let mut red = Vec::new();
    for (id, piece) in built.chain(middle().filter(|(_, piece)| piece.feature == Feature::Hill).take(2)) {
        let throw = umpire.roll(value_roll(table, id).plus(1))?;
        umpire.note_outcome(&format!("red, worth {}", throw.total));
        red.push(objective(piece, throw.total as u8, None, throw.natural));
    }
    loop {
        let total: u8 = red.iter().map(|objective| objective.value).sum();
        let (change, moved) = match total {
            _ if total < RED_TOTAL.0 => (1, red.iter_mut().find(|objective| objective.value < RED_EACH.1)),
            _ if total > RED_TOTAL.1 => (-1, red.iter_mut().rfind(|objective| objective.value > RED_EACH.0)),
            _ => (0, None),
        };
        let Some(moved) = moved else { return Ok(red) };
        moved.value = moved.value.saturating_add_signed(change);
        let piece = table.pieces.position(|piece| piece.centre() == moved.at);
        let name = piece.map(|id| piece_name(table, id)).unwrap_or_default();
        umpire.note(&format!("the reds total {total}, so {name} becomes worth {}", moved.value));
    }
}

/// The home town is worth 1d3+4, and the home hill the rest of the ten.
fn black(table: &Ground, side: Side, umpire: &mut Umpire) -> CommandResult<Vec<Objective>> {
    let at_home = |feature| {
        table
            .pieces
            .iter_enumerated()
            .find(|(_, piece)| piece.feature == feature && zone_of(piece).home_of() == Some(side))
    };
    match (at_home(Feature::Town), at_home(Feature::Hill)) {
        (Some((town_id, town)), Some((hill_id, hill))) => {
            let throw = umpire.roll(value_roll(table, town_id).plus(4))?;
            let value = throw.total as u8;
            let rest = BLACK_TOTAL - throw.total as u8;
            umpire
                .note_outcome(&format!("black, worth {value}, which leaves {rest} for {}", piece_name(table, hill_id)));
            Ok(vec![objective(town, value, Some(side), throw.natural), objective(hill, rest, Some(side), 0)])
        }
        (town, hill) => {
            let open_ground = Spot::nearest(Zone::home(side)[0].area().at(0.75, 0.5));
            let at = town.or(hill).map_or(open_ground, |(_, piece)| piece.patch.centre());
            umpire.note("one black objective, worth all 10");
            Ok(vec![Objective { at, value: BLACK_TOTAL, home: Some(side), die: 0 }])
        }
    }
}
