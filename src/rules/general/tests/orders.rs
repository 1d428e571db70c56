//! Whole solo games of every system: what the general orders, and what the player can tell him.

use crate::rules::army::Temperament;
use crate::rules::general::Figure;
use crate::rules::options::SidesAndTable;
use crate::rules::scenario::BattleCommand;
use itertools::Itertools;

use super::{every_ruleset, general, solo};
use crate::report::{Report, Wording, orders_in_words, plans_revealed};
use crate::rules::battle::{Battle, BattleStage};
use crate::rules::counters::Step;
use crate::rules::dice::AppDice;
use crate::rules::general::{Aim, Arm, General, GeneralCommand, Progress, Reason, Setback, Situation, Stance};
use crate::rules::side::Side;
use crate::rules::system::{Command, Game, Options, System, play};
use crate::testing::fought_games::{Fought, Manner, fight, usual_options};
use crate::testing::random_games::scene_of;

/// Fails if an order that has just been given names a lost unit or a missing place, or asks for an impossible move.
pub(super) fn assert_possible(general: &General, situation: &Situation, battle: &Battle) {
    assert_names_are_there(general, battle, situation.field.landmarks.len());
    let field = &situation.field;
    let steps = general.detachments.iter().flat_map(|it| &it.moves).filter(|step| step.is_a_move()).collect_vec();
    let after = |figure: &Figure| steps.iter().find(|it| it.unit == figure.id).map_or(figure.at, |it| it.to.place());
    for step in &steps {
        let (from, to, arm) = (step.from.place(), step.to.place(), Arm::from(battle.unit(step.unit).unwrap().arm));
        let pace = field.pace(arm) * if step.is_doubled { 2.0 } else { 1.0 };
        assert!(field.distance(from, to) <= pace * 1.01 + 0.1, "{step:?} is too far");
        assert!(field.battlefield.table.contains(to), "{step:?} leaves the table");
        assert!(field.has_squares() || field.is_dry(from, to, arm), "{step:?} swims a river");
        let others = situation.own.iter().chain(&situation.enemy).filter(|figure| figure.id != step.unit);
        assert!(others.map(after).all(|at| at.distance(to) > field.spacing * 0.45), "{step:?} ends on another unit");
    }
}

fn assert_names_are_there(general: &General, battle: &Battle, landmarks: usize) {
    let is_there = |id| battle.unit(id).is_some_and(|unit| unit.state.is_on_table());
    for (detachment, order) in general.detachments.iter().filter_map(|it| Some((it, it.order?))) {
        assert!(detachment.units.iter().any(|&id| is_there(id)), "{order:?} is for nobody");
        let mut named =
            detachment.moves.iter().flat_map(|it| it.target.into_iter().chain([it.unit])).chain(order.aim.unit());
        assert!(named.all(is_there), "{detachment:?} names a unit that is gone");
        match order.aim {
            Aim::Objective(id) => assert!(id < battle.ground().objectives.len()),
            Aim::Place(index) => assert!(index < landmarks),
            _ => {}
        }
    }
}

/// A solo game, played on until the general has a move waiting.
fn with_a_move_due(options: Options, seed: u64) -> Fought {
    let mut fought = Fought::begun(solo(options, Side::North), seed);
    for _ in 0..400 {
        if general(fought.saved.game()).has_moves_due() {
            return fought;
        }
        fought.go_on();
    }
    panic!("the general never moves");
}

fn moving_detachment(game: &Game) -> usize {
    general(game).detachments.iter().position(|it| it.is_on_the_move() && it.progress == Progress::Due).unwrap()
}

fn after(game: &Game, command: impl Into<Command>) -> Game {
    play(game, &command.into(), &mut AppDice::seeded(1)).unwrap().0
}

#[test]
fn every_unit_that_can_fight_has_an_order_that_names_only_what_is_there() {
    for (seed, (name, options)) in (0..).zip(every_ruleset()) {
        for (side, manner) in [(Side::North, Manner::Still), (Side::South, Manner::Moving)] {
            let fought = fight(solo(options.clone(), side), seed, manner);
            let mut ordered = 0;
            for game in fought.states.iter().filter(|game| game.stage() == BattleStage::Fighting) {
                let (scenario, battle, general) = (game.scenario().unwrap(), game.battle().unwrap(), general(game));
                assert_names_are_there(general, battle, scenario.landmarks(battle).len());
                let fighters =
                    battle.forces[side].ids_where(|it| it.state.is_on_table() && it.state.breakage().is_none());
                let has_an_order =
                    |id| general.detachments.iter().any(|it| it.order.is_some() && it.units.contains(id));
                assert!(general.ordered_in == 0 || fighters.iter().all(has_an_order), "{name}: {general:?}");
                ordered += usize::from(general.ordered_in > 0);
            }
            assert!(ordered > 0, "{name}");
        }
    }
}

#[test]
fn the_plan_is_told_once_the_battle_is_decided_and_not_before() {
    for (seed, (name, options)) in (0..).zip(every_ruleset()) {
        let fought = fight(solo(options, Side::North), seed, Manner::Still);
        for game in fought.states.iter().filter(|game| game.stage() == BattleStage::Fighting).step_by(9) {
            assert!(plans_revealed(game.scenario().unwrap(), game.battle().unwrap()).is_empty(), "{name}");
            assert!(general(&game.known_to(Some(Side::South))).plans().is_empty(), "{name}");
        }
        let report = Report::of("", fought.saved.game(), &fought.saved.journal.whole());
        assert!(format!("{report:?}").contains("and his plan was to "), "{name}");
    }
}

#[test]
fn his_counters_move_as_ordered_by_a_tap_or_when_play_goes_on() {
    for (name, options) in every_ruleset() {
        let mut fought = with_a_move_due(options, 3);
        let game = fought.saved.game().clone();
        let step =
            *general(&game).detachments[moving_detachment(&game)].moves.iter().find(|it| it.is_a_move()).unwrap();
        let place = |game: &Game| scene_of(game).stand(step.unit).unwrap().place();
        assert_eq!(place(&game), step.from.place(), "{name}");
        assert_eq!(place(&after(&game, GeneralCommand::MoveAsOrdered)), step.to.place(), "{name}");
        assert_eq!(place(&after(&game, game.next().unwrap())), step.to.place(), "{name}");

        let held_up = GeneralCommand::Report(moving_detachment(&game), Setback::HeldUp);
        assert!(fought.send(&GeneralCommand::MoveAsOrdered.into()) && fought.send(&held_up.into()));
        fought.go_on();
        assert_eq!(place(fought.saved.game()), step.from.place(), "{name}");
    }
}

#[test]
fn a_counter_that_the_player_has_moved_stays_where_he_put_it() {
    let game = with_a_move_due(usual_options(System::Maker, 0), 3).saved.game().clone();
    let unit = general(&game).detachments[moving_detachment(&game)].moves[0].unit;
    let scene = scene_of(&game);
    let moves = scene.moves(unit, &[unit], Step::To(scene.battlefield.table.centre()));
    let moved = after(&game, BattleCommand::Move(moves));
    let next_turn = after(&moved, moved.next().unwrap());
    assert_eq!(scene_of(&next_turn).stand(unit), scene_of(&moved).stand(unit));
    let steps = general(&next_turn).detachments.iter().flat_map(|it| &it.moves).filter(|step| step.unit == unit);
    assert!(steps.map(|step| step.from.place()).all(|from| from == scene_of(&moved).stand(unit).unwrap().place()));
}

#[test]
fn troops_that_are_driven_back_lose_ground() {
    let mut fought = with_a_move_due(usual_options(System::Maker, 0), 3);
    let index = moving_detachment(fought.saved.game());
    fought.send(&GeneralCommand::MoveAsOrdered.into());
    let game = fought.saved.game();
    let depth = |game: &Game| {
        let units = &general(game).detachments[index].units;
        units.iter().map(|&id| scene_of(game).stand(id).unwrap().place().y).sum::<f32>()
    };
    assert!(depth(&after(game, GeneralCommand::Report(index, Setback::DrivenBack))) < depth(game));
}

#[test]
fn any_order_can_be_overruled_and_the_journal_says_so() {
    for (name, options) in every_ruleset() {
        let game = with_a_move_due(options, 5).saved.game().clone();
        for words in orders_in_words(game.scenario().unwrap()) {
            for other in game.other_orders(words.detachment) {
                let command = GeneralCommand::Overrule(words.detachment, other.aim).into();
                let (overruled, page) = play(&game, &command, &mut AppDice::seeded(0)).unwrap();
                let order = general(&overruled).detachments[words.detachment].order.unwrap();
                assert_eq!((order.aim, order.reason), (other.aim, Reason::Overruled), "{name}");
                assert!(
                    Wording::of(&overruled).news(&page.entries).text.contains("the general is overruled"),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn an_order_does_not_depend_on_the_apps_dice_or_on_a_reload() {
    for (name, options) in every_ruleset() {
        let game = with_a_move_due(options, 7).saved.game().clone();
        let reloaded: Game = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
        assert_eq!(reloaded, game, "{name}");
        let ask = |game: &Game, seed| {
            let command = GeneralCommand::Ask("Do they pursue?".into(), Stance::Neither).into();
            play(game, &command, &mut AppDice::seeded(seed)).unwrap().1
        };
        assert!((0..8).map(|seed| ask(&reloaded, seed)).all(|page| page == ask(&game, 0)), "{name}");
    }
    // No die is rolled between a Three Table battle's first two turns, so the orders must be the same.
    let game = with_a_move_due(usual_options(System::ThreeTable, 0), 7).saved.game().clone();
    let next = |seed| play(&game, &game.next().unwrap(), &mut AppDice::seeded(seed)).unwrap().0;
    assert!((0..8).map(|seed| general(&next(seed)).clone()).all_equal());
}

#[test]
fn a_bold_yes_is_likelier_from_a_bolder_general() {
    let yeses = |temperament, stance| {
        let mut general = General { temperament, ..General::new(Side::North, 9) };
        (0..1000).filter(|_| general.answer(stance, false)).count()
    };
    assert!((800..900).contains(&yeses(Temperament::Decisive, Stance::Bold)));
    assert!((400..500).contains(&yeses(Temperament::Lethargic, Stance::Bold)));
    assert!((100..200).contains(&yeses(Temperament::Decisive, Stance::Careful)));
    assert!((450..550).contains(&yeses(Temperament::Decisive, Stance::Neither)));
}

/// For reading whole games' orders as a wargamer would.
#[test]
#[ignore = "prints to be read"]
fn print_the_orders_of_whole_games() {
    for (name, options) in every_ruleset() {
        let fought = fight(solo(options, Side::North), 1, Manner::Still);
        println!("\n# {name}");
        let acting =
            fought.states.iter().filter(|game| game.battle().unwrap().general.as_ref().is_some_and(|it| it.is_acting));
        for game in acting.dedup_by(|a, b| general(a).occasion() == general(b).occasion()) {
            let scenario = game.scenario().unwrap();
            println!("{}: {:?}", scenario.status(), general(game).plan());
            for it in orders_in_words(scenario) {
                println!("  {}: {} {} {}", it.troops, it.order, it.reason, it.details.join(" "));
            }
        }
    }
}

#[test]
fn an_attacker_closes_with_an_enemy_who_stands_still() {
    for seed in 0..16 {
        let mut fought = Fought::begun(usual_options(System::BelleEpoque, 0), seed);
        let Game::BelleEpoque(game) = fought.saved.game() else { unreachable!() };
        let solo = Some(game.attacker());
        fought.send(&Command::SetSidesAndTable(SidesAndTable { solo, ..Default::default() }.into()));
        (0..16).for_each(|_| fought.go_on());
        let strikes = |game: &Game| {
            let mut steps =
                game.battle().unwrap().general.iter().flat_map(|it| &it.detachments).flat_map(|it| &it.moves);
            steps.any(|step| step.target.is_some() && game.battle().unwrap().unit(step.unit).unwrap().arm.is_infantry())
        };
        assert!(fought.states.iter().any(strikes), "seed {seed}");
    }
}

#[test]
fn on_squares_an_order_names_an_enemy_whom_its_units_strike() {
    let fought = fight(solo(usual_options(System::BelleEpoque, 0), Side::North), 4, Manner::Still);
    let fighting = fought.states.iter().filter(|game| game.stage() == BattleStage::Fighting);
    let fresh =
        fighting.dedup_by(|a, b| general(a).occasion() == general(b).occasion()).filter(|it| general(it).is_acting);
    let mut checked = 0;
    for detachment in fresh.flat_map(|game| &general(game).detachments) {
        let targets = detachment.moves.iter().filter_map(|step| step.target).collect_vec();
        if let Some(Aim::Enemy(named)) = detachment.order.map(|order| order.aim).filter(|_| !targets.is_empty()) {
            assert!(targets.contains(&named), "{detachment:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn an_order_that_takes_troops_over_a_river_names_the_crossing() {
    let text = "Sides: Blue, Red\n## Troops\nFoot: infantry, 4 SP\n## Set-up\nEach side: [3 Foot]\n[Red attacks]\n\
        A [river from west to east, in the centre] with a [bridge in the centre].\n\
        Blue: Holds [objective 5 on own edge].";
    let options = crate::rules::maker::Options::of(crate::rules::maker::tests::maker(text));
    let game = with_a_move_due(options.into(), 1).saved.game().clone();
    let orders = orders_in_words(game.scenario().unwrap());
    assert!(orders.iter().any(|words| words.order.contains(", by way of the bridge")), "{orders:?}");
}
