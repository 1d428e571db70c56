//! Where counters start, how they move, and what the ruler says.

use super::{Counter, End, Footprint, Hand, Landmark, Step, destinations, hidden_squares};
use crate::rules::battle::UnitId;
use crate::rules::dice::AppDice;
use crate::rules::geometry::{Edge, Facing, Point, Rect, Stand, point};
use crate::rules::maker;
use crate::rules::piquet::Modifier;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::{Game, System, play};
use crate::rules::terrain::{Feature, MapId};
use crate::testing::fought_games::{Manner, begun, fight, usual_options};
use crate::testing::random_games::scene_of as scene;
use crate::testing::saved_games::rolled;
use itertools::Itertools;

fn stepped(game: &Game, lead: UnitId, is_whole: bool, step: Step) -> Game {
    let moves = scene(game).moves(lead, &scene(game).party(lead, is_whole), step);
    play(game, &BattleCommand::Move(moves).into(), &mut AppDice::seeded(1)).unwrap().0
}

fn place(game: &Game, id: UnitId) -> Point {
    scene(game).stand(id).unwrap().place()
}

fn first(game: &Game, side: Side, symbol: super::Symbol) -> UnitId {
    scene(game).counters.iter().find(|it| it.id.side() == side && it.symbol == symbol).unwrap().id
}

fn infantry(game: &Game) -> [UnitId; 2] {
    Side::ALL.map(|side| first(game, side, super::Symbol::Infantry))
}

#[test]
fn counters_that_the_players_place_are_in_the_order_of_their_force() {
    let game = begun(System::ThreeTable.default_options(), 1);
    let listed = game.battle().unwrap().units().map(|unit| unit.id).collect_vec();
    assert_eq!(scene(&game).counters.iter().map(|it| it.id).collect_vec(), listed);
}

#[test]
fn troops_start_on_the_table_apart_from_each_other_and_on_no_ground_that_the_rules_did_not_give() {
    for (system, seed) in System::ALL.into_iter().cartesian_product(0..8) {
        let scene = scene(&begun(usual_options(system, seed), seed));
        assert!(!scene.counters.is_empty() && !scene.has_moves());
        assert!(scene.counters.iter().all(|it| it.stand.is_some() == (system != System::ThreeTable)), "{system}");
        let places = scene.counters.iter().filter_map(|it| it.stand).map(Stand::place).collect_vec();
        assert!(places.iter().all(|&place| scene.battlefield.table.contains(place)));
        let is_apart = |(a, b): (&Point, &Point)| (*a - *b).abs().cmpge(scene.counter_size).any();
        assert!(
            scene.battlefield.squares.is_some() || places.iter().tuple_combinations().all(is_apart),
            "{system} {seed}"
        );
    }
}

#[test]
fn an_arrival_comes_on_where_it_was_due_and_a_loss_leaves_and_moves_nobody_else() {
    let (mut arrivals, mut losses) = (0, 0);
    for (system, seed) in [System::BelleEpoque, System::Piquet, System::Maker].into_iter().cartesian_product(0..12) {
        let states = fight(usual_options(system, seed), seed, Manner::Still).states;
        for (before, after) in states.iter().filter(|game| game.battle().unwrap().has_begun()).tuple_windows() {
            let (then, now) = (scene(before), scene(after));
            for counter in Counter::all(before.scenario().unwrap(), before.battle().unwrap()) {
                match (then.stand(counter.id), now.stand(counter.id)) {
                    (None, Some(stand)) if counter.state.is_awaited() => {
                        let due = counter.start.unwrap().area.grown(now.counter_size.x * 2.0);
                        assert!(due.contains(stand.place()), "{system} {seed}");
                        assert_eq!(
                            now.counters.iter().filter(|it| it.stand.unwrap().place() == stand.place()).count(),
                            1
                        );
                        arrivals += 1;
                    }
                    (Some(_), None) => losses += 1,
                    (then, now) => assert_eq!(then, now, "{system} {seed}"),
                }
            }
        }
    }
    assert!(arrivals > 20 && losses > 10, "{arrivals} {losses}");
}

#[test]
fn a_formation_moves_and_wheels_as_one_and_stops_at_the_edge() {
    let game = begun(System::Piquet.default_options(), 3);
    let [lead, enemy] = infantry(&game);
    let party = scene(&game).party(lead, true);
    let shape = |game: &Game| party.iter().map(|&id| place(game, id).distance(place(game, lead)).round()).collect_vec();
    assert!(party.len() > 1);

    let moved = stepped(&game, lead, true, Step::To(point(70.0, 36.0)));
    assert_eq!((place(&moved, lead), shape(&moved)), (point(70.0, 36.0), shape(&game)));
    assert_eq!(place(&moved, enemy), place(&game, enemy));
    let turned = stepped(&moved, lead, true, Step::Turn(2));
    assert!(party.iter().all(|&id| scene(&turned).stand(id).unwrap().facing == Facing::inward_from(Edge::West)));
    assert_eq!(shape(&turned), shape(&game));
    let cornered = stepped(&moved, lead, true, Step::To(point(-50.0, -50.0)));
    assert_eq!(shape(&cornered), shape(&game));

    let alone = stepped(&moved, lead, false, Step::Toward(Edge::North));
    assert_eq!((place(&alone, lead), place(&alone, party[1])), (point(70.0, 34.0), place(&moved, party[1])));
    assert_eq!(scene(&game).moves(lead, &party, Step::To(place(&game, lead))), []);
}

#[test]
fn a_move_is_refused_before_the_battle_and_for_a_unit_that_is_not_on_the_table() {
    let refusal = |game: &Game, id| {
        let command =
            BattleCommand::Move(vec![(id, Stand::moved(point(1.0, 1.0), Facing::toward_the_enemy(Side::South)))])
                .into();
        play(game, &command, &mut AppDice::seeded(1)).unwrap_err().to_string()
    };
    let (fresh, game) = (rolled(System::Piquet, 1), begun(System::Piquet.default_options(), 1));
    assert_eq!(refusal(fresh.game(), UnitId::new(Side::South, 0)), "The battle has not begun.");
    assert_eq!(refusal(&game, UnitId::new(Side::South, 90)), "That unit is not on the table.");
}

#[test]
fn the_ruler_measures_between_edges_and_names_what_lies_between() {
    let game = begun(System::Piquet.default_options(), 3);
    let ([own, enemy], width) = (infantry(&game), scene(&game).counter_size.x);
    let reading = |game: &Game, landmarks: &[Landmark]| {
        scene(game).measure(End::Counter(own), End::Counter(enemy), landmarks).unwrap().sentence()
    };
    assert!(reading(&game, &[]).starts_with("Roughly "));
    let game = stepped(&game, own, false, Step::To(point(40.0, 30.0)));
    let game = stepped(&game, enemy, false, Step::To(point(60.0 + width, 30.0)));
    let brook = |name: &str, east: f32, foot: f32| Landmark {
        kind: None,
        name: name.into(),
        footprint: Footprint::Way(vec![point(east, 0.0), point(east, foot)]),
        blocks_sight: false,
    };
    assert_eq!(reading(&game, &[]), "20″. Between: open ground.");
    let landmarks = [brook("the road", 55.0, 72.0), brook("the lane", 52.0, 20.0), brook("the brook", 50.0, 72.0)];
    assert_eq!(reading(&game, &landmarks), "20″. Between: the brook and the road.");
}

#[test]
fn on_squares_a_wood_hides_what_is_behind_it_but_not_itself() {
    let scene = scene(&begun(System::BelleEpoque.default_options(), 1));
    let footprint = Footprint::Squares(vec![Rect::around(point(2.5, 4.5), Point::ONE)]);
    let wood = [Landmark { kind: None, name: "the wood".into(), footprint, blocks_sight: true }];
    let from = point(2.5, 5.5);
    let hidden = hidden_squares(scene.battlefield, from, &wood).into_iter().map(Rect::centre).collect_vec();
    assert!([point(2.5, 3.5), point(2.5, 0.5), point(3.5, 3.5)].iter().all(|square| hidden.contains(square)));
    assert!([point(2.5, 4.5), point(3.5, 4.5), point(4.5, 3.5), point(2.5, 7.5)].iter().all(|it| !hidden.contains(it)));
    let reading = |to| scene.measure(End::Place(from), End::Place(to), &wood).unwrap().sentence();
    assert_eq!(reading(point(2.2, 2.9)), "3 squares, out of sight. Between: the wood.");
    assert_eq!(reading(point(4.5, 3.5)), "4 squares, in sight. Between: open ground.");
}

#[test]
fn two_piquet_counters_suggest_the_range_and_the_cover() {
    let has_a_wood = |game: &Game| {
        game.surveyed(MapId::default(), |it| it.ground.pieces.iter().find(|it| it.feature == Feature::Wood).cloned())?
    };
    let (game, wood) = (0..)
        .map(|seed| begun(System::Piquet.default_options(), seed))
        .find_map(|it| Some((it.clone(), has_a_wood(&it)?)))
        .unwrap();
    let ([firer, target], wood) = (infantry(&game), wood.centre().point());
    let game = stepped(&game, target, false, Step::To(wood));
    let shot = |gap: f32| {
        let aside = point(gap + scene(&game).counter_size.x, 0.0) * (72.0 - wood.x).signum();
        let Game::Piquet(game) = stepped(&game, firer, false, Step::To(wood + aside)) else { unreachable!() };
        let test = game.shot_between(firer, target).unwrap().test;
        assert_eq!(test.enemy.unit, Some(target));
        assert!(game.suggestion(&test).unwrap().is_followed_by(&test));
        game.suggest(firer, target).unwrap().answers
    };
    assert_eq!(shot(3.0), [Modifier::Under4, Modifier::HardCover]);
    assert_eq!(
        [shot(7.0)[0], shot(12.0)[0], shot(19.0)[0]],
        [Modifier::Under8, Modifier::Within12, Modifier::OutOfRange]
    );
}

#[test]
fn every_named_place_takes_a_counter_to_it() {
    for system in System::ALL {
        let game = begun(usual_options(system, 2), 2);
        let id = scene(&game).counters[0].id;
        let places = destinations(game.scenario().unwrap(), game.battle().unwrap());
        assert!(places.len() > 5);
        for (site, _) in
            places.into_iter().filter(|(site, _)| scene(&game).stand(id).is_none_or(|it| it.place() != *site))
        {
            assert!(
                place(&stepped(&game, id, false, Step::To(site)), id).distance(site) < scene(&game).counter_size.x,
                "{system}"
            );
        }
    }
}

#[test]
fn taps_pick_a_counter_let_it_go_and_measure_to_an_enemy() {
    let [own, friend, enemy] =
        [(Side::South, 0), (Side::South, 1), (Side::North, 0)].map(|(side, unit)| UnitId::new(side, unit));
    let after = |hand: Hand, taps: &[UnitId]| taps.iter().fold(hand, |hand, &id| hand.after_a_tap_on(id));
    assert_eq!(after(Hand::Empty, &[own, friend]), Hand::Aiming(friend));
    assert_eq!(after(Hand::Empty, &[own, own]), Hand::Empty);
    assert_eq!(after(Hand::Holding(own), &[enemy]), Hand::Aiming(enemy));
    assert_eq!(after(Hand::Empty, &[own, enemy]).ruler(), Some([own, enemy].map(End::Counter).map(Some)));
    assert_eq!(after(Hand::Empty, &[own, enemy, friend, friend]).ruler(), Some([Some(End::Counter(friend)), None]));
}

#[test]
fn a_makers_reserve_comes_on_along_the_edge_that_is_named() {
    for (edge, facing, is_on_it) in [
        ("north", "south", (|at| at.y < 6.0) as fn(Point) -> bool),
        ("south", "north", |at| at.y > 42.0),
        ("west", "east", |at| at.x < 6.0),
    ] {
        let text = format!(
            "# T\n## Troops\nFoot: infantry, 4 SP\n## Set-up\nEach side: [3 Foot] in [reserve until turn 1], [arrive on the {edge} edge]"
        );
        let scene = scene(&begun(maker::Options::of(maker::tests::maker(&text)).into(), 1));
        let stands =
            scene.counters.iter().filter(|it| it.id.side() == Side::South).map(|it| it.stand.unwrap()).collect_vec();
        assert!(
            stands.len() == 3 && stands.iter().all(|it| is_on_it(it.place()) && it.facing.name() == facing),
            "{edge}"
        );
    }
}

#[test]
fn a_double_tap_on_a_place_sets_one_end_of_the_ruler() {
    let after = |taps: &[f32]| {
        let tap = |hand: Hand, &east: &f32| hand.after_a_tap_at(point(east, 0.0), 1.0);
        taps.iter().fold(Hand::Measuring([None, None]), tap).ruler().unwrap()
    };
    let end = |east: f32| Some(End::Place(point(east, 0.0)));
    assert_eq!(after(&[5.0, 5.5, 20.0, 20.5]), [end(5.0), end(20.0)]);
    assert_eq!(after(&[5.0, 20.0, 30.0]), [end(30.0), None]);
}
