//! The general does not cheat: changing the player's secrets changes no order.

use super::{general, solo};
use crate::rules::battle::BattleStage;
use crate::rules::dice::AppDice;
use crate::rules::geometry::Edge;
use crate::rules::side::Side;
use crate::rules::system::{Game, Options, play};
use crate::rules::{belle_epoque, maker, piquet};
use crate::testing::fought_games::begun;
use crate::testing::random_games::offered;

/// Plays a game beside a copy in which the player has other secrets, by the same taps on the same dice.
fn assert_he_is_unmoved(options: &Options, taps: u64, change_secrets: impl Fn(&mut Game) -> bool) {
    let mut orders_compared = 0;
    for seed in 0..12 {
        let game = begun(solo(options.clone(), Side::North), seed);
        let mut twins = [game.clone(), game];
        if !change_secrets(&mut twins[1]) {
            continue;
        }
        assert!(twins[0] != twins[1] && twins[0].keeps_secrets());
        for tap in 0..taps {
            let command = offered(&twins[0]).remove(0);
            twins = twins.map(|game| play(&game, &command, &mut AppDice::seeded(tap)).unwrap().0);
            assert_eq!(twins[0].stage(), BattleStage::Fighting);
            assert_eq!(general(&twins[0]), general(&twins[1]), "seed {seed}, tap {tap}");
            orders_compared += usize::from(general(&twins[0]).has_moves_due());
        }
    }
    assert!(orders_compared >= 10, "{orders_compared}");
}

#[test]
fn he_does_not_know_which_flank_the_player_marches_on() {
    let options = belle_epoque::Options { secret: true, ..Default::default() }.into();
    assert_he_is_unmoved(&options, 8, |game| {
        let Game::BelleEpoque(game) = game else { unreachable!() };
        let edge = &mut game.setup.armies.south.orders.flank_edge;
        *edge = edge.map(Edge::opposite);
        edge.is_some()
    });
}

#[test]
fn he_does_not_know_the_players_bank() {
    assert_he_is_unmoved(&piquet::Options::default().into(), 30, |game| {
        let Game::Piquet(game) = game else { unreachable!() };
        game.battle.points.south += 40;
        true
    });
}

#[test]
fn he_does_not_know_when_or_where_a_makers_secret_reserve_comes_on() {
    let text = |arrival: &str| {
        format!(
            "# Ambush\nSides: Blue, Red\n## Troops\nFoot: infantry, 4 SP\n## Armies\nEach side: [6 Foot]\n\
             Blue, in secret: [2 of own Foot] wait in {arrival}\n"
        )
    };
    let texts =
        ["[reserve until turn 5] [arrive on the west edge]", "[reserve until turn 6] [arrive on the east edge]"];
    for seed in 0..6 {
        let options = |arrival| solo(maker::Options::of(maker::tests::maker(&text(arrival))).into(), Side::North);
        let mut twins = texts.map(|arrival| begun(options(arrival), seed));
        for tap in 0..3 {
            assert!(twins[0].keeps_secrets() && general(&twins[0]).has_moves_due());
            assert_eq!(general(&twins[0]), general(&twins[1]));
            twins = twins.map(|game| play(&game, &game.next().unwrap(), &mut AppDice::seeded(tap)).unwrap().0);
        }
    }
}
