//! Locks, rolls and choices for the tiles, the forces and the attacker.

use super::{belle_epoque_game, deploy};
use crate::map::Subject;
use crate::rules::belle_epoque::{Arm, BelleEpoqueGame, Edit, ForceNumbers, Part};
use crate::rules::lockable::Lockable;
use crate::rules::side::Side;
use crate::rules::terrain::PieceId;
use crate::ui::map::place_button;
use crate::ui::parts::{choose, editing_hint, part};
use crate::ui::state::State;
use crate::ui::view::*;

const ARMS: [Arm; 4] = [Arm::Infantry, Arm::Elite, Arm::Artillery, Arm::MachineGun];

pub(super) fn parts(game: &BelleEpoqueGame) -> Views {
    let tiles = each(game.board.tiles.indices(), |tile| {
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
    let Some(numbers) = belle_epoque_game(state).map(|game| game.forces[side].numbers()) else {
        return DialogContent::default();
    };
    let number = |arm: Arm, of: fn(&mut ForceNumbers) -> &mut u8| {
        stepper(arm.model().label, (*of(&mut { numbers })).into(), (0, 30), move |state, number| {
            let mut numbers = numbers;
            *of(&mut numbers) = number as u8;
            state.run(Edit::ChooseForce { side, numbers });
        })
    };
    let steppers = views![
        number(Arm::Infantry, |it| &mut it.regulars),
        number(Arm::Elite, |it| &mut it.elites),
        number(Arm::Artillery, |it| &mut it.artillery),
        number(Arm::MachineGun, |it| &mut it.machine_guns)
    ];
    sheet("Choose a force", steppers)
}

/// Another tile for a place, and earthworks on its feature.
pub(super) fn tile(game: &BelleEpoqueGame, index: PieceId) -> Views {
    let (Some(placed), spare) = (game.board.tiles.get(index), game.spare_tiles(index)) else { return views![] };
    let names: Vec<String> = spare.iter().map(|tile| tile.name()).collect();
    let now = spare.iter().position(|tile| *tile == placed.tile).unwrap_or(0);
    let pick = select("Tile", &borrowed(&names), now, move |state, chosen| {
        if let Some(&tile) = spare.get(chosen) {
            state.run(Edit::ChooseTile { place: index, tile });
        }
    });
    views![pick, placed.squares().into_iter().filter_map(|square| deploy::faces(game, square)).collect::<Views>()]
}
