//! Locks, rolls and choices for the tiles, the forces and the attacker.

use super::{belle_epoque_game, deploy};
use crate::map::Subject;
use crate::rules::belle_epoque::{Arm, BelleEpoqueGame, Edit, Part};
use crate::rules::parts::Lockable;
use crate::rules::side::Side;
use crate::ui::map::place_button;
use crate::ui::parts::{choose, editing_hint, part};
use crate::ui::state::State;
use crate::ui::view::*;

const ARMS: [Arm; 4] = [Arm::Infantry, Arm::Elite, Arm::Artillery, Arm::MachineGun];

pub(super) fn parts(game: &BelleEpoqueGame) -> Views {
    let tiles = each(0..game.board.tiles.len(), |tile| {
        part(
            game,
            Part::Tile(tile),
            "",
            Some(place_button(
                "Choose",
                &format!("Choose {}", game.part_name(Part::Tile(tile))),
                Subject::Terrain(tile),
            )),
        )
    });
    let forces = each(Side::ALL, |side| {
        let numbers = ARMS.map(|arm| format!("{} {arm}", game.forces[side].number_of(arm)));
        part(
            game,
            Part::Force(side),
            &numbers.join(", "),
            Some(choose(&game.part_name(Part::Force(side))).opens(move |state| force(state, side))),
        )
    });
    let swap = button("Swap").label("Swap the attacker").does(Edit::ChooseAttacker(game.attacker().enemy()));
    views![
        editing_hint("The deployment follows by itself."),
        card("Tiles", views![part(game, Part::Board, "Every tile", None), tiles]),
        card("Forces", views![forces, part(game, Part::Attacker, game.names()[game.attacker()], Some(swap))]),
    ]
}

fn force(state: &State, side: Side) -> DialogContent {
    let numbers = ARMS.map(|arm| belle_epoque_game(state).map_or(0, |game| game.forces[side].number_of(arm)) as u8);
    let number = |index: usize| {
        stepper(ARMS[index].model().label, numbers[index].into(), (0, 30), move |state, number| {
            let mut numbers = numbers;
            numbers[index] = number as u8;
            state.run(Edit::ChooseForce(side, numbers));
        })
    };
    sheet("Choose a force", each(0..ARMS.len(), number))
}

/// Another tile for a place, and earthworks on its feature.
pub(super) fn tile(game: &BelleEpoqueGame, index: usize) -> Views {
    let (Some(placed), spare) = (game.board.tiles.get(index), game.spare_tiles(index)) else { return views![] };
    let names: Vec<String> = spare.iter().map(|tile| tile.name()).collect();
    let now = spare.iter().position(|tile| *tile == placed.tile).unwrap_or(0);
    let pick = select("Tile", &borrowed(&names), now, move |state, chosen| {
        spare.get(chosen).into_iter().for_each(|&tile| state.run(Edit::ChooseTile(index, tile)))
    });
    views![pick, placed.squares().into_iter().filter_map(|square| deploy::faces(game, square)).collect::<Views>()]
}
