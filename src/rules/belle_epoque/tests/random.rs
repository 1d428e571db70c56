//! This system's part in the random games: its commands, and what must hold after each.

use super::set_up::assert_legal_deployment;
use crate::rules::belle_epoque::BelleEpoqueGame;
use crate::rules::belle_epoque::board::Square;
use crate::rules::belle_epoque::command::Command;
use crate::rules::belle_epoque::command::Command::*;
use crate::rules::belle_epoque::deployment::{DeploymentChoice, Earthwork};
use crate::rules::belle_epoque::edit::{Edit, Part};
use crate::rules::belle_epoque::options::Switch;
use crate::rules::dice::AppDice;
use crate::rules::geometry::Edge;
use crate::rules::scenario::Scenario;
use crate::rules::side::Side;

/// Any command at all, legal or not, for the random games.
pub(crate) fn any_command(game: &BelleEpoqueGame, dice: &mut AppDice) -> Command {
    let (side, flag, tile) = (dice.one_of(&Side::ALL), dice.face(2) == 1, dice.face(6) as usize - 1);
    let [unit, other] = [(); 2].map(|()| dice.face(game.forces[side].units.len() as u32 + 1) as usize - 1);
    let (square, edge) = (Square(dice.face(13) as i8 - 1, dice.face(9) as i8 - 1), dice.one_of(&Edge::ALL));
    let part = dice.one_of(&[Part::Force(side), Part::Attacker, Part::Board, Part::Tile(tile)]);
    let shift = dice.one_of(&[game.shifts(side, unit), vec![square]].concat());
    let options = [
        Deploy(side, DeploymentChoice::Swap(unit, other)),
        Deploy(side, DeploymentChoice::Shift(unit, shift)),
        Deploy(side, DeploymentChoice::Behind(tile, flag)),
        Deploy(side, DeploymentChoice::FlankEdge(edge)),
        Deploy(side, DeploymentChoice::Earthwork(Earthwork(square, edge), flag)),
        Deploy(side, DeploymentChoice::DigIn),
        Edit(Edit::Lock(part, flag)),
        Edit(Edit::Reroll(part)),
        Edit(Edit::ChooseForce(side, [(); 4].map(|()| dice.face(5) as u8 - 1))),
        Edit(Edit::ChooseAttacker(side)),
        Edit(Edit::ChooseTile(tile, dice.one_of(&game.options.tiles()))),
    ];
    match dice.face(if game.is_untouched() { 1000 } else { 100 }) {
        1..=65 => TakeSp(side, unit),
        66..=85 => BringOn(side, unit),
        86..=92 => GiveSp(side, unit),
        93..=94 => SetTurn(dice.face(9) as u16 - 1),
        95 => LiftExhaustion(side),
        96 => Rename(side, unit, "\"Zouaves\" 🐷".into()),
        97 => KeepSecrets(flag),
        98 => Concede(side),
        _ => dice.one_of(&options),
    }
}

/// The deployment is legal until play begins, cards are conserved, and the strain equals a recount.
pub(crate) fn assert_invariants(game: &BelleEpoqueGame) {
    let (tiles, cards) = (&game.board.tiles, game.options.cards());
    assert!((1..tiles.len()).all(|index| tiles[..index].iter().all(|placed| placed.tile != tiles[index].tile)));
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
