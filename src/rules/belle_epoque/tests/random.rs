//! This system's part in the random games: its commands, and what must hold after each.

use super::set_up::assert_legal_deployment;
use crate::rules::battle::{Morale, Unit, UnitId};
use crate::rules::belle_epoque::Command::{self, AgreeDraw, Deploy, KeepSecrets, LiftExhaustion, UseCard};
use crate::rules::belle_epoque::{
    BelleEpoqueGame, Brush, DeploymentChoice, Earthwork, Edit, ForceNumbers, Part, Square, Switch, Tile, UnitKind,
    first_unit,
};
use crate::rules::dice::AppDice;
use crate::rules::geometry::Edge;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;
use crate::testing::choices::Choose;
use itertools::Itertools;

/// Any of this system's own commands, legal or not, for the random games.
pub(crate) fn any_command(game: &BelleEpoqueGame, choose: &mut impl Choose) -> Command {
    let (side, flag, tile) = (choose.one_of(&Side::ALL), choose.flag(), choose.id(6));
    let first = first_unit(side, game.battle.number).number();
    let [unit, other] = [(); 2].map(|()| UnitId::new(side, first + choose.index(game.force(side).units.len() + 1)));
    let (square, edge) =
        (Square::new(choose.up_to(13) as i8 - 1, choose.up_to(9) as i8 - 1), choose.one_of(&Edge::ALL));
    let part = choose.one_of(&[Part::Force(side), Part::Attacker, Part::Board, Part::Tile(tile)]);
    let shift = choose.one_of(&[game.shifts(unit), vec![square]].concat());
    let [regulars, elites, artillery, machine_guns] = [(); 4].map(|()| choose.index(5) as u8);
    let options = [
        Deploy { side, choice: DeploymentChoice::Swap { unit, other } },
        Deploy { side, choice: DeploymentChoice::Shift { unit, square: shift } },
        Deploy { side, choice: DeploymentChoice::Behind { tile, wanted: flag } },
        Deploy { side, choice: DeploymentChoice::FlankEdge(edge) },
        Deploy { side, choice: DeploymentChoice::Earthwork { earthwork: Earthwork { square, face: edge }, dug: flag } },
        Deploy { side, choice: DeploymentChoice::DigIn },
        Command::Edit(Edit::Lock { part, locked: flag }),
        Command::Edit(Edit::Reroll(part)),
        Command::Edit(Edit::ChooseForce { side, numbers: ForceNumbers { regulars, elites, artillery, machine_guns } }),
        Command::Edit(Edit::ChooseAttacker(side)),
        Command::Edit(Edit::ChooseTile { place: tile, tile: choose.one_of(&game.options.tiles()) }),
        Command::Edit(Edit::PaintTile { place: tile, tile: any_tile(choose) }),
    ];
    match choose.up_to(if game.is_untouched() { 1000 } else { 8 }) {
        1 => LiftExhaustion(side),
        2 => KeepSecrets { secret: flag },
        3 => AgreeDraw,
        4..=7 => UseCard(unit),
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
    let (tiles, cards) = (&game.board().tiles, game.options.cards());
    let dealt: Vec<_> = tiles.iter().filter_map(|placed| placed.tile.as_usual()).collect();
    assert!(dealt.iter().all_unique());
    if game.is_untouched() {
        assert_legal_deployment(game);
    }
    assert!(game.setup.earthworks.len() <= game.earthworks_allowed().map_or(0, |(_, faces)| faces));
    for side in Side::ALL {
        let force = game.force(side);
        assert_eq!(
            game.deck(side).len() + game.setup.armies[side].drawn.len(),
            cards.iter().map(|card| usize::from(card.copies)).sum::<usize>()
        );
        assert!(force.units.iter().all(|unit| unit.state.lost == 0 || !unit.state.is_awaited()));
        if !game.options.has(Switch::GeneralUncounted) {
            let waiting: u32 =
                force.units.iter().filter(|unit| unit.state.is_awaited()).map(|unit| u32::from(unit.strength)).sum();
            let (base, lost) = (
                force.full_strength() - waiting,
                force.units.iter().map(|unit| u32::from(unit.state.lost)).sum::<u32>(),
            );
            assert_eq!(game.is_broken(side), 2 * lost >= base);
            assert!(game.is_exhausted(side) || 3 * lost < base);
            assert_eq!(game.setup.armies[side].morale == Morale::Broken, 2 * lost >= base);
        }
    }
}

/// An edit of one side leaves the other and the board, and an edit of a tile leaves the other tiles. No unit that stays
/// loses its name, and a unit behind a piece displaces no more than the one post that it fills or frees.
pub(crate) fn assert_edit_is_local(before: &BelleEpoqueGame, command: &Command, after: &BelleEpoqueGame) {
    let units = |game: &BelleEpoqueGame, side: Side| game.force(side).units.clone();
    let whole = |game: &BelleEpoqueGame, side: Side| (game.force(side).clone(), game.setup.armies[side].clone());
    match *command {
        Deploy { side, choice } => {
            let has_changed =
                |(old, new): &(&Unit, &Unit)| old != new || before.placement(old.id) != after.placement(new.id);
            let moved = units(before, side).iter().zip(&units(after, side)).filter(has_changed).count();
            assert!(moved <= if matches!(choice, DeploymentChoice::Shift { .. }) { 1 } else { 2 }, "{moved} moved");
            assert_eq!((before.board(), whole(before, side.enemy())), (after.board(), whole(after, side.enemy())));
        }
        Command::Edit(Edit::ChooseForce { side, .. } | Edit::Reroll(Part::Force(side))) => {
            let is_listed = before.setup.armies[side].is_listed || after.setup.armies[side].is_listed;
            for unit in
                units(before, side).into_iter().filter(|_| !is_listed).unique_by(|unit| UnitKind::of(unit).name())
            {
                assert!(
                    units(after, side)
                        .iter()
                        .find(|new| UnitKind::of(new) == UnitKind::of(&unit))
                        .is_none_or(|new| new.name == unit.name)
                );
            }
            assert_eq!((before.board(), whole(before, side.enemy())), (after.board(), whole(after, side.enemy())));
        }
        Command::Edit(
            Edit::ChooseTile { place, .. } | Edit::PaintTile { place, .. } | Edit::Reroll(Part::Tile(place)),
        ) => {
            assert!(
                before
                    .board()
                    .tiles
                    .iter_enumerated()
                    .all(|(id, tile)| id == place || *tile == after.board().tiles[id])
            );
            for side in Side::ALL.into_iter().filter(|&side| before.board().tiles[place].owner != Some(side)) {
                assert_eq!(whole(before, side), whole(after, side));
            }
        }
        Command::Edit(Edit::Lock { .. }) => {
            assert_eq!((&before.battle.forces, &before.setup), (&after.battle.forces, &after.setup))
        }
        Command::Edit(Edit::ChooseAttacker(_) | Edit::Reroll(Part::Attacker)) => {
            assert_eq!(before.board(), after.board())
        }
        _ => {}
    }
}
