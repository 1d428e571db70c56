//! This system's part in the random games: its commands, and what must hold after each.

use super::set_up::assert_legal_deployment;
use crate::rules::belle_epoque::board::Square;
use crate::rules::belle_epoque::command::Command;
use crate::rules::belle_epoque::command::Command::*;
use crate::rules::belle_epoque::deployment::{DeploymentChoice, Earthwork};
use crate::rules::belle_epoque::edit::{Edit, Part};
use crate::rules::belle_epoque::force::ForceNumbers;
use crate::rules::belle_epoque::options::Switch;
use crate::rules::belle_epoque::{BelleEpoqueGame, Brush, Tile};
use crate::rules::dice::AppDice;
use crate::rules::geometry::Edge;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::testing::choices::Choose;
use itertools::Itertools;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &BelleEpoqueGame, choose: &mut impl Choose) -> Command {
    let (side, flag, tile) = (choose.one_of(&Side::ALL), choose.flag(), choose.id(6));
    let [unit, other] = [(); 2].map(|()| choose.id(game.forces[side].units.len() + 1));
    let (square, edge) =
        (Square::new(choose.up_to(13) as i8 - 1, choose.up_to(9) as i8 - 1), choose.one_of(&Edge::ALL));
    let part = choose.one_of(&[Part::Force(side), Part::Attacker, Part::Board, Part::Tile(tile)]);
    let shift = choose.one_of(&[game.shifts(side, unit), vec![square]].concat());
    let [regulars, elites, artillery, machine_guns] = [(); 4].map(|()| choose.index(5) as u8);
    let options = [
        Deploy { side, choice: DeploymentChoice::Swap { unit, other } },
        Deploy { side, choice: DeploymentChoice::Shift { unit, square: shift } },
        Deploy { side, choice: DeploymentChoice::Behind { tile, wanted: flag } },
        Deploy { side, choice: DeploymentChoice::FlankEdge(edge) },
        Deploy { side, choice: DeploymentChoice::Earthwork { earthwork: Earthwork { square, face: edge }, dug: flag } },
        Deploy { side, choice: DeploymentChoice::DigIn },
        Edit(Edit::Lock { part, locked: flag }),
        Edit(Edit::Reroll(part)),
        Edit(Edit::ChooseForce { side, numbers: ForceNumbers { regulars, elites, artillery, machine_guns } }),
        Edit(Edit::ChooseAttacker(side)),
        Edit(Edit::ChooseTile { place: tile, tile: choose.one_of(&game.options.tiles()) }),
        Edit(Edit::PaintTile { place: tile, tile: any_tile(choose) }),
    ];
    if game.is_untouched() && choose.up_to(4) == 4 {
        return Rename { side, unit, name: "Turcos".into() };
    }
    match choose.up_to(if game.is_untouched() { 1000 } else { 100 }) {
        1..=65 => TakeSp { side, unit },
        66..=85 => BringOn { side, unit },
        86..=92 => GiveSp { side, unit },
        93..=94 => SetTurn { turn: choose.up_to(9) as u16 - 1 },
        95 => LiftExhaustion(side),
        96 => Rename { side, unit, name: "\"Zouaves\" 🐷".into() },
        97 => KeepSecrets { secret: flag },
        98 => Concede(side),
        _ => choose.one_of(&options),
    }
}

fn any_tile(choose: &mut impl Choose) -> Tile {
    let mut dice = AppDice::seeded(choose.up_to(60_000).into());
    let share = dice.up_to(4);
    Tile::squares().fold(Tile::default(), |tile, square| {
        if dice.up_to(3) < share { tile.painted(square, dice.one_of(&Brush::ALL)) } else { tile }
    })
}

/// The deployment is legal until play begins, cards are conserved, and the strain equals a recount.
pub(crate) fn assert_invariants(game: &BelleEpoqueGame) {
    let (tiles, cards) = (&game.board.tiles, game.options.cards());
    let dealt: Vec<_> = tiles.iter().filter_map(|placed| placed.tile.as_usual()).collect();
    assert!(dealt.iter().all_unique());
    if game.is_untouched() {
        assert_legal_deployment(game);
    }
    assert!(game.earthworks.len() <= game.earthworks_allowed().map_or(0, |(_, faces)| faces));
    for side in Side::ALL {
        let force = &game.forces[side];
        assert_eq!(
            game.deck(side).len() + force.drawn.len(),
            cards.iter().map(|card| usize::from(card.copies)).sum::<usize>()
        );
        assert!(force.units.iter().all(|unit| unit.lost == 0 || !unit.placement.is_off_table()));
        if !game.options.has(Switch::GeneralUncounted) {
            let waiting: u32 =
                force.units.iter().filter(|unit| unit.placement.is_off_table()).map(|unit| u32::from(unit.sp)).sum();
            let (base, lost) =
                (force.total_sp() - waiting, force.units.iter().map(|unit| u32::from(unit.lost)).sum::<u32>());
            assert_eq!(game.is_broken(side), 2 * lost >= base);
            assert!(force.exhausted || 3 * lost < base);
        }
    }
}

/// An edit of one side leaves the other and the board, and an edit of a tile leaves the other tiles. No unit that stays
/// loses its name, and a unit behind a piece displaces no more than the one post that it fills or frees.
pub(crate) fn assert_edit_is_local(before: &BelleEpoqueGame, command: &Command, after: &BelleEpoqueGame) {
    let units = |game: &BelleEpoqueGame, side: Side| game.forces[side].units.raw.clone();
    match *command {
        Deploy { side, choice } => {
            let moved = units(before, side).into_iter().zip(units(after, side)).filter(|(old, new)| old != new).count();
            assert!(moved <= if matches!(choice, DeploymentChoice::Shift { .. }) { 1 } else { 2 }, "{moved} moved");
            assert_eq!((&before.board, &before.forces[side.enemy()]), (&after.board, &after.forces[side.enemy()]));
        }
        Edit(Edit::ChooseForce { side, .. } | Edit::Reroll(Part::Force(side))) => {
            let is_listed = before.forces[side].is_listed || after.forces[side].is_listed;
            for unit in units(before, side).into_iter().filter(|_| !is_listed).unique_by(|unit| unit.arm) {
                assert!(
                    units(after, side).iter().find(|new| new.arm == unit.arm).is_none_or(|new| new.name == unit.name)
                );
            }
            assert_eq!((&before.board, &before.forces[side.enemy()]), (&after.board, &after.forces[side.enemy()]));
        }
        Edit(Edit::ChooseTile { place, .. } | Edit::PaintTile { place, .. } | Edit::Reroll(Part::Tile(place))) => {
            assert!(
                before.board.tiles.iter_enumerated().all(|(id, tile)| id == place || *tile == after.board.tiles[id])
            );
            for side in Side::ALL.into_iter().filter(|&side| before.board.tiles[place].owner != Some(side)) {
                assert_eq!(before.forces[side], after.forces[side]);
            }
        }
        Edit(Edit::Lock { .. }) => assert_eq!((&before.forces, &before.earthworks), (&after.forces, &after.earthworks)),
        Edit(Edit::ChooseAttacker(_) | Edit::Reroll(Part::Attacker)) => assert_eq!(before.board, after.board),
        _ => {}
    }
}
