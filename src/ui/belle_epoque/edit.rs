//! Locks, rolls and choices for the tiles, the forces and the attacker.

use super::{battle, deploy};
use crate::map::Subject;
use crate::rules::belle_epoque::{Arm, Battle, Edit, Part};
use crate::rules::parts::Parts;
use crate::rules::side::Side;
use crate::ui::map::place_button;
use crate::ui::parts::{choose, editing_hint, part};
use crate::ui::state::State;
use crate::ui::view::*;

const ARMS: [Arm; 4] = [Arm::Infantry, Arm::Elite, Arm::Artillery, Arm::MachineGun];

pub(super) fn parts(battle: &Battle) -> Views {
    let tiles = each(0..battle.board.tiles.len(), |tile| {
        part(
            battle,
            Part::Tile(tile),
            "",
            Some(place_button(
                "Choose",
                &format!("Choose {}", battle.part_name(Part::Tile(tile))),
                Subject::Terrain(tile),
            )),
        )
    });
    let forces = each(Side::ALL, |side| {
        let numbers = ARMS.map(|arm| format!("{} {arm}", battle.forces[side].number_of(arm)));
        part(
            battle,
            Part::Force(side),
            &numbers.join(", "),
            Some(choose(&battle.part_name(Part::Force(side))).opens(move |state| force(state, side))),
        )
    });
    let swap = button("Swap").label("Swap the attacker").does(Edit::ChooseAttacker(battle.attacker().enemy()));
    views![
        editing_hint("The deployment follows by itself."),
        card("Tiles", views![part(battle, Part::Board, "Every tile", None), tiles]),
        card("Forces", views![forces, part(battle, Part::Attacker, battle.names()[battle.attacker()], Some(swap))]),
    ]
}

fn force(state: &State, side: Side) -> Sheet {
    let numbers = ARMS.map(|arm| battle(state).map_or(0, |battle| battle.forces[side].number_of(arm)) as u8);
    let number = |index: usize| {
        stepper(ARMS[index].figures(), numbers[index].into(), (0, 30), move |state, number| {
            let mut numbers = numbers;
            numbers[index] = number as u8;
            state.run(Edit::ChooseForce(side, numbers));
        })
    };
    sheet("Choose a force", each(0..ARMS.len(), number))
}

/// Another tile for a place, and earthworks on its feature.
pub(super) fn tile(battle: &Battle, index: usize) -> Views {
    let (Some(dealt), spare) = (battle.board.tiles.get(index), battle.spare_tiles(index)) else { return views![] };
    let names: Vec<String> = spare.iter().map(|tile| tile.name()).collect();
    let now = spare.iter().position(|tile| *tile == dealt.tile).unwrap_or(0);
    let pick = select("Tile", &borrowed(&names), now, move |state, chosen| {
        spare.get(chosen).into_iter().for_each(|&tile| state.run(Edit::ChooseTile(index, tile)))
    });
    views![pick, dealt.squares().into_iter().filter_map(|square| deploy::faces(battle, square)).collect::<Views>()]
}
