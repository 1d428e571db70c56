//! Secret flanks and reserves.

use super::*;

#[test]
fn a_briefing_has_nothing_of_the_enemys_flank_or_reserves() {
    let known = |edge, turn, reader| {
        let mut game = with_a_reserve(ReserveRoll::D3Once);
        game.options.secret = true;
        game.setup.armies[DEFENDER].orders.flank_edge = Some(edge);
        game.place(defender(5), Placement::Reserve(Some(turn)));
        game.known_to(reader)
    };
    for reader in [Some(ATTACKER), None] {
        assert_eq!(known(Edge::West, 2, reader), known(Edge::East, 4, reader));
    }
    assert_eq!(known(Edge::West, 2, Some(DEFENDER)).placement(defender(5)), Placement::Reserve(Some(2)));
}

#[test]
fn what_is_made_secret_after_the_roll_is_rolled_afresh() {
    let game = with_a_reserve(ReserveRoll::D3Once).play(KeepSecrets { secret: true }, dice![4, 3]);
    assert_eq!(game.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::East));
    assert_eq!(game.placement(defender(5)), Placement::Reserve(Some(4)));
    let settle = |edge| Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(edge) };
    assert_eq!(game.describe(&settle(Edge::West)), game.describe(&settle(Edge::East)));
}

#[test]
fn a_secret_reserve_that_is_ready_still_rolls() {
    let mut game = with_a_reserve(ReserveRoll::D6EachTurn).quiet_turns(3);
    game.options.secret = true;
    game.place(defender(5), Placement::Reserve(Some(2)));
    assert_eq!(game.play(Advance, dice![14, 6]).available(DEFENDER), [defender(5)]);
}

#[test]
fn a_picked_flank_edge_stays_when_it_is_made_secret() {
    let pick_west = Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(Edge::West) };
    let game = with_a_reserve(ReserveRoll::D3Once).play(pick_west, dice![]);
    let secret = game.clone().play(KeepSecrets { secret: true }, dice![3]);
    assert_eq!(secret.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::West));

    let mut options = game.options.clone();
    options.sides_and_table.solo = Some(ATTACKER);
    let mut solo = game;
    dice![4].run(|umpire| solo.set_options(options, umpire));
    assert_eq!(solo.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::East), "the app cannot change it under cover");
}
