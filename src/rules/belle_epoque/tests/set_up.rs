//! Whole deployments, scripted and sampled.

use crate::rules::battle::{Unit, UnitId};
use crate::rules::belle_epoque::{
    BelleEpoqueGame, Layout, Options, Placement, ReserveRoll, Size, Square, Switch, UnitKind,
};
use crate::rules::collection::Stock;
use crate::rules::geometry::Edge;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::testing::dice::{Script, assert_chance, assert_share, chance, sample};

const ATTACKER: Side = Side::South;
const DEFENDER: Side = Side::North;

/// Both sides roll `force`, on a 2x2 board of four hills. The south holds C3–D3 and G2–H2, the north A7–B7 and E6–F6.
pub(crate) fn scripted(options: Options, force: [u32; 4], deployment: &[u32]) -> BelleEpoqueGame {
    let options = Options { attacker: Some(ATTACKER), ..options };
    Script::new(&[&force[..], &force, &[1, 1, 1, 1], deployment].concat())
        .run(|umpire| BelleEpoqueGame::roll(options, umpire))
}

pub(crate) fn sized(size: Size) -> Options {
    Options { size, ..Options::default() }
}

pub(crate) fn posts(game: &BelleEpoqueGame, side: Side) -> String {
    let placement = |unit: &Unit| match game.placement(unit.id) {
        Placement::Forward(square) => format!("on {}", square.name()),
        Placement::Behind(square) => format!("behind {}", square.name()),
        Placement::MainLine(square) => format!("line {}", square.name()),
        Placement::Reserve(turn) => format!("turn {}", turn.unwrap_or(0)),
        Placement::Flank => "flank".into(),
    };
    game.force(side).units.iter().map(placement).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_large_battle_uses_every_step_in_the_posts_order() {
    // Nine infantry with the 4th and 8th elite, three guns and a machine gun.
    let game = scripted(sized(Size::Large), [2, 2, 1, 3], &[1, 2, 3, 1, 2, 3, 1, 4, 3, 1, 2, 3, 1]);
    assert_eq!(
        posts(&game, ATTACKER),
        "flank, flank, line D1, on D3, line C1, line G1, turn 2, behind D2, turn 3, flank, line H1, turn 4, turn 2, line E1"
    );
    assert_eq!(game.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::East));
    assert_eq!(
        posts(&game, DEFENDER),
        "on A7, on F6, behind B8, on B7, behind E7, line E8, line F8, on E6, turn 2, line A8, turn 3, turn 4, turn 2, line D8"
    );
}

#[test]
fn a_step_takes_what_is_left_and_no_die_is_rolled_for_nobody() {
    let game = scripted(sized(Size::Small), [1, 1, 1, 1], &[4, 3, 1]);
    assert_eq!(posts(&game, ATTACKER), "behind G1, flank, on G2, flank, line D1");
    assert_eq!(posts(&game, DEFENDER), "on E6, on A7, on B7, on F6, line D8");
}

#[test]
fn each_row_of_the_flank_and_main_line_dice() {
    let infantry = |game: &BelleEpoqueGame, side, test: fn(Placement) -> bool| {
        game.force(side)
            .units
            .iter()
            .filter(|unit: &&Unit| unit.arm.is_infantry() && test(game.placement(unit.id)))
            .count()
    };
    let in_line: fn(Placement) -> bool = |placement| matches!(placement, Placement::MainLine(_));
    for (die, defenders, bare) in [(1, 1, 0), (2, 1, 1), (3, 2, 2)] {
        for (switches, defenders) in [(vec![], defenders), (vec![Switch::NoMainLineMinimum], bare)] {
            let options = Options { reserves: ReserveRoll::D6EachTurn, switches, ..sized(Size::Large) };
            let game = scripted(options, [3, 1, 1, 1], &[1, die, die, 1, die]);
            assert_eq!(infantry(&game, ATTACKER, |placement| placement == Placement::Flank), die as usize);
            assert_eq!(infantry(&game, ATTACKER, in_line), die as usize);
            assert_eq!(infantry(&game, DEFENDER, in_line), defenders);
        }
    }
}

#[test]
fn machine_guns_queue_behind_the_artillery_unless_switched() {
    let game = scripted(sized(Size::Small), [1, 1, 3, 3], &[4, 3, 1, 2]);
    assert!(posts(&game, ATTACKER).ends_with("flank, line D1, line E1"));
    assert!(posts(&game, DEFENDER).ends_with("line E8, turn 3, line D8"));
    let options = Options { switches: vec![Switch::MachineGunQueue], ..sized(Size::Small) };
    let game = scripted(options, [1, 1, 3, 3], &[4, 3, 1]);
    assert!(posts(&game, ATTACKER).ends_with("flank, flank, line D1"));
    assert!(posts(&game, DEFENDER).ends_with("line E8, line F8, line D8"));
}

#[test]
fn the_attacker_is_an_even_chance() {
    let attacker = |die| {
        let dice = dice![1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, die, 1, 3, 1];
        dice.run(|umpire| BelleEpoqueGame::roll(sized(Size::Small), umpire)).attacker()
    };
    assert_eq!([3, 4].map(attacker), [Side::South, Side::North]);
}

#[test]
fn the_odds_of_a_reserves_turn() {
    for (reserves, by_turn, odds) in [(ReserveRoll::D3Once, 3, (2, 3)), (ReserveRoll::D6Once, 4, (1, 2))] {
        let game = scripted(Options { reserves, ..sized(Size::Small) }, [1, 1, 3, 3], &[4, 3, 1, 2]);
        let in_time = chance(|umpire| {
            let mut game = game.clone();
            game.place(UnitId::new(DEFENDER, 5), Placement::UNDEPLOYED);
            game.deploy(DEFENDER, umpire)?;
            Ok(matches!(game.placement(UnitId::new(DEFENDER, 5)), Placement::Reserve(Some(turn)) if turn <= by_turn))
        });
        assert_chance(in_time, odds);
    }
}

#[test]
fn no_force_exceeds_the_collection_and_the_odds_hold_among_the_rest() {
    // Of a medium force's nine pairs of dice, one elite and six regulars at most leaves 6 infantry at every
    // 4th or 5th, and 7 at every 4th or 5th. Each is as likely as another.
    let mut options = sized(Size::Medium);
    let stock = Stock::of(&[("Regular infantry", 6), ("Elite infantry", 1), ("Machine guns", 0)]);
    options.collection.figures = Sides::new(stock.clone(), stock.clone());
    let battles = sample(2000, |umpire| BelleEpoqueGame::roll(options.clone(), umpire));
    assert!(
        battles.iter().all(|game| Side::ALL.iter().all(|&side| stock.shortfall(&game.kit().figures[side]).is_none()))
    );
    assert_share(&battles, |game| UnitKind::INFANTRY.number_in(game.force(Side::South)) == 6, (1, 2));
    assert_share(&battles, |game| UnitKind::ARTILLERY.number_in(game.force(Side::South)) == 2, (1, 3));
}

#[test]
fn the_weaker_side_may_buy_the_difference_in_earthworks() {
    let mut game = scripted(sized(Size::Small), [1, 1, 1, 1], &[4, 3, 1]);
    assert_eq!(game.earthworks_allowed(), None);
    game.battle.forces[ATTACKER].units.remove(0);
    assert_eq!(game.earthworks_allowed(), Some((ATTACKER, 4)));
}

/// Every unit is where its part of the rules allows, and only a general shares a square.
pub(crate) fn assert_legal_deployment(game: &BelleEpoqueGame) {
    assert_eq!(game.check(), Ok(()));
    let mut taken = Vec::new();
    for side in Side::ALL {
        let (attacking, home) = (side == game.attacker(), if side == Side::South { 7 } else { 0 });
        let pieces: Vec<Square> =
            game.board().pieces_of(side).iter().flat_map(|&tile| game.board().tiles[tile].squares()).collect();
        let is_as_dealt = game.board().tiles.iter().all(|placed| placed.tile.as_usual().is_some());
        assert!(pieces.len() == 4 || !is_as_dealt);
        let units = &game.force(side).units;
        for unit in units {
            match game.placement(unit.id) {
                Placement::Forward(square) => assert!(pieces.contains(&square) && unit.arm.is_infantry()),
                Placement::Behind(square) => assert!(pieces.iter().any(|piece| piece.behind(side) == square)),
                Placement::MainLine(square) => assert_eq!(square.row, home),
                Placement::Flank => assert!(attacking && game.setup.armies[side].orders.flank_edge.is_some()),
                Placement::Reserve(turn) => assert!(turn.is_some() || game.options.reserves == ReserveRoll::D6EachTurn),
            }
            assert!(game.placement(unit.id).square().is_none_or(|square| square.half() == side));
            assert_eq!(unit.state.is_awaited(), game.placement(unit.id).square().is_none());
            if UnitKind::of(unit) == UnitKind::GENERAL {
                assert_eq!(game.board().off_centre(game.placement(unit.id).square().unwrap()), 1);
            } else if let Some(square) = game.placement(unit.id).square() {
                assert!(!taken.contains(&square), "two units on {}", square.name());
                taken.push(square);
            }
        }
        let infantry = units.iter().filter(|unit| unit.arm.is_infantry()).count();
        let forward = units.iter().filter(|unit| matches!(game.placement(unit.id), Placement::Forward(_))).count();
        let wanted = infantry.min(if attacking { 1 } else { 4 });
        assert!(forward == wanted || (forward < wanted && !is_as_dealt));
    }
}

#[test]
fn no_tile_is_dealt_twice_and_every_unit_has_a_legal_place() {
    for (size, layout) in Size::ALL.into_iter().flat_map(|size| Layout::ALL.map(|layout| (size, layout))) {
        for game in sample(600, |umpire| BelleEpoqueGame::roll(Options { layout, ..sized(size) }, umpire)) {
            let tiles = &game.board().tiles;
            assert_eq!(tiles.len(), if layout == Layout::OneTwoTwo { 5 } else { 4 });
            assert!(
                (1..tiles.len()).all(|index| tiles.raw[..index].iter().all(|placed| placed.tile != tiles[index].tile))
            );
            assert_legal_deployment(&game);
        }
    }
}
