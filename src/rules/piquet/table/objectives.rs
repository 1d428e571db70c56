//! Places the objectives: black ones at home, and red ones in the middle ground.

use super::zone::Zone;
use super::{Feature, Objective, Piece, Table};
use crate::rules::dice::{Roll, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::geometry::Spot;
use crate::rules::side::Side;

const BLACK_TOTAL: u8 = 10;
const RED_EACH: (u8, u8) = (2, 4);
const RED_TOTAL: (u8, u8) = (12, 16);

pub(crate) fn place(table: &mut Table, umpire: &mut Umpire) -> CommandResult {
    table.objectives = red(table, umpire.about("Objectives"))?.into();
    for side in Side::ALL {
        let black = black(table, side, umpire.about_side(side, "objectives"))?;
        table.objectives.extend(black);
    }
    Ok(())
}

fn objective(piece: &Piece, value: u8, home: Option<Side>, die: u8) -> Objective {
    Objective { at: piece.patch.centre(), value, home, die }
}

/// The bridge, the towns and two hills of the middle rows, at 1d3+1 each, then evened into the total.
fn red(table: &Table, umpire: &mut Umpire) -> CommandResult<Vec<Objective>> {
    let middle = || table.pieces.iter().filter(|piece| matches!(piece.zone().row(), 1 | 2));
    let built = middle().filter(|piece| piece.feature == Feature::Bridge || piece.sections() > 0);
    let mut red = Vec::new();
    for piece in built.chain(middle().filter(|piece| piece.feature == Feature::Hill).take(2)) {
        let throw = umpire.roll(Roll::d3(&table.name_of(*piece)).plus(1))?;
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
        umpire.note(&format!("the reds total {total}, so {} becomes worth {}", table.ground_at(moved.at), moved.value));
    }
}

/// The home town is worth 1d3+4, and the home hill the rest of the ten.
fn black(table: &Table, side: Side, umpire: &mut Umpire) -> CommandResult<Vec<Objective>> {
    let at_home =
        |feature| table.pieces.iter().find(|piece| piece.feature == feature && piece.zone().home_of() == Some(side));
    match (at_home(Feature::Town), at_home(Feature::Hill)) {
        (Some(town), Some(hill)) => {
            let throw = umpire.roll(Roll::d3(&table.name_of(*town)).plus(4))?;
            let (value, rest) = (throw.total as u8, BLACK_TOTAL - throw.total as u8);
            umpire.note_outcome(&format!("black, worth {value}, which leaves {rest} for {}", table.name_of(*hill)));
            Ok(vec![objective(town, value, Some(side), throw.natural), objective(hill, rest, Some(side), 0)])
        }
        (town, hill) => {
            let open_ground = Spot::nearest(Zone::home(side)[0].area().at(0.75, 0.5));
            let at = town.or(hill).map_or(open_ground, |piece| piece.patch.centre());
            umpire.note("one black objective, worth all 10");
            Ok(vec![Objective { at, value: BLACK_TOTAL, home: Some(side), die: 0 }])
        }
    }
}
