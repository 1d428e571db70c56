//! Troops never hide a flag or a name, and can be left off the map.

use super::{games, views};
use crate::map::drawing::{Pen, Shape};
use crate::map::{Map, MapStyle, Subject, Traces, Viewpoint, current_map, draw, draw_past, picture, scene_on};
use crate::rules::counters::{Scene, Step};
use crate::rules::dice::AppDice;
use crate::rules::geometry::{Point, Rect, point};
use crate::rules::maker;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::{Command, Game, Options, System, play};
use crate::testing::fought_games::{Fought, begun};
use itertools::Itertools;

const MAPS: u64 = 200;

fn shipped_makers() -> Vec<(String, Options)> {
    let paths = std::fs::read_dir("makers").unwrap().map(|entry| entry.unwrap().path()).sorted();
    let options = |text: String| maker::Options::of(maker::tests::maker(&text)).into();
    paths.map(|path| (path.display().to_string(), options(std::fs::read_to_string(path).unwrap()))).collect()
}

/// Each flag, and each word or figure on the table that is not a unit's own, in whichever layer it is drawn.
fn flags_and_names(map: &Map) -> Vec<(String, Rect)> {
    let markers = map.markers.iter().filter(|(subject, _)| !matches!(subject, Subject::Unit(..) | Subject::Group(..)));
    let shapes = markers.map(|(_, pen)| pen).chain([&map.pen, &map.annotations]).flat_map(|pen| &pen.shapes);
    let named = shapes.filter_map(|shape| match shape {
        Shape::Text { text, area, .. } if !text.is_empty() => Some((text.clone(), *area)),
        Shape::Lines { ink, .. } if ink.starts_with("flag") => Some((ink.to_string(), shape.bounds()?)),
        _ => None,
    });
    named.filter(|(_, area)| map.table.contains(area.centre())).collect()
}

/// The area of every shape of every counter, and of every block of a deployment.
fn troops(map: &Map) -> Vec<Rect> {
    let blocks = map.places.iter().filter(|place| matches!(place.subject, Subject::Unit(..) | Subject::Group(..)));
    let counters = map.counters.iter().flat_map(|counter| &counter.pen.shapes).filter_map(Shape::bounds);
    counters.chain(blocks.map(|place| place.area)).collect()
}

fn covered(names: &[(String, Rect)], troops: &[Rect]) -> Vec<String> {
    let is_covered = |area: Rect| troops.iter().any(|troop| troop.grown(-0.01).overlaps(area));
    names.iter().filter(|(_, area)| is_covered(*area)).map(|(name, _)| name.clone()).collect()
}

/// No troops touch a flag or a name, no name touches another, and all that the bare map has is still there.
fn assert_readable(map: &Map, bare: &[(String, Rect)], case: &str) {
    let names = flags_and_names(map);
    assert_eq!(covered(&names, &troops(map)), [""; 0], "{case}");
    let texts = names.iter().filter(|(name, _)| !name.starts_with("flag"));
    for ((one, area), (other, other_area)) in texts.tuple_combinations() {
        assert!(!area.overlaps(*other_area), "{case}: {one} lies on {other}");
    }
    let words = |names: &[(String, Rect)]| names.iter().map(|(name, _)| name.clone()).sorted().collect_vec();
    assert_eq!(words(&names), words(bare), "{case}");
}

/// The game with one counter after another put right on top of each of these places.
fn with_counters_on(game: &Game, scene: &Scene, places: &[Point]) -> Game {
    let ids = scene.counters.iter().map(|counter| counter.id);
    let moves = ids.zip(places).flat_map(|(id, &place)| scene.moves(id, &[id], Step::To(place))).collect_vec();
    if moves.is_empty() {
        return game.clone();
    }
    play(game, &BattleCommand::Move(moves).into(), &mut AppDice::seeded(1)).unwrap().0
}

/// Checks each map as rolled, as its battle begins, and with counters moved onto its flags and names.
fn assert_always_readable(name: &str, options: Options) {
    let mut hidden_unless_moved = 0;
    for seed in 0..MAPS {
        let fought = Fought::begun(options.clone(), seed);
        let rolled = &fought.states[0];
        let facing = Side::ALL[seed as usize % 2];
        let view = Viewpoint { facing, map: current_map(rolled), ..Viewpoint::default() };
        let bare = |game: &Game| draw(game, Viewpoint { hides_troops: true, ..view });
        assert_readable(&draw(rolled, view), &flags_and_names(&bare(rolled)), &format!("{name} {seed}, rolled"));

        let game = fought.saved.game();
        let ground = bare(game);
        let names = flags_and_names(&ground);
        assert_readable(&draw(game, view), &names, &format!("{name} {seed}, begun"));

        let places = names.iter().map(|(_, area)| ground.on_ground(area.centre())).collect_vec();
        let moved = draw(&with_counters_on(game, &scene_on(game, view.map).unwrap(), &places), view);
        assert_readable(&moved, &names, &format!("{name} {seed}, moved"));
        hidden_unless_moved += u64::from(names.is_empty() || !covered(&names, &troops(&moved)).is_empty());
    }
    assert!(hidden_unless_moved > MAPS / 2, "{name}: the counters were put where they could hide nothing");
}

#[test]
fn no_counter_hides_a_flag_or_a_name_in_any_system() {
    for system in System::BUILT_IN {
        assert_always_readable(system.name(), system.default_options());
    }
}

#[test]
fn no_counter_hides_a_flag_or_a_name_in_any_shipped_maker() {
    for (name, options) in shipped_makers() {
        assert_always_readable(&name, options);
    }
}

#[test]
fn no_counter_hides_a_flag_or_a_name_in_a_report_a_picture_or_the_map_for_laying_out() {
    let game = begun(System::Piquet.default_options(), 1);
    let view = Viewpoint::default();
    let scene = scene_on(&game, view.map).unwrap();
    let in_hand = MapStyle::Measured(Some(Subject::Counter(scene.counters[0].id)));
    let maps = [
        draw_past(&game, game.battle().unwrap(), view.facing, &Traces::default()),
        picture(&game, "Wagram", view),
        draw(&game, Viewpoint { style: in_hand, ..view }),
    ];
    for map in maps {
        assert_eq!(covered(&flags_and_names(&map), &troops(&map)), [""; 0], "{}", map.title);
        let svg = map.svg();
        assert!(svg.rfind("class=\"flag") > svg.rfind("class=\"pip"), "flags are drawn last");
    }
}

#[test]
fn a_flag_that_moves_aside_points_at_its_objective_and_takes_its_tap_with_it() {
    let game = begun(System::Piquet.default_options(), 1);
    let view = Viewpoint::default();
    let ground = draw(&game, Viewpoint { hides_troops: true, ..view });
    let (id, site) = game
        .surveyed(view.map, |it| {
            it.ground
                .objectives
                .iter_enumerated()
                .map(|(id, it)| (id, it.at.point()))
                .min_by_key(|(_, at)| at.distance(it.landscape.table.centre()) as u32)
        })
        .flatten()
        .unwrap();
    let map = draw(&with_counters_on(&game, &scene_on(&game, view.map).unwrap(), &[site]), view);

    let lines = |pen: &Pen, wanted: &str| {
        let inked = pen.shapes.iter().filter_map(|shape| match shape {
            Shape::Lines { ink, lines, .. } if *ink == wanted => Some(lines.clone()),
            _ => None,
        });
        inked.flatten().collect_vec()
    };
    let leader = lines(&map.annotations, "leader").into_iter().find(|line| line[1] == ground.on_sheet(site)).unwrap();
    assert!(lines(&map.annotations, "pole").iter().any(|pole| pole[0].distance(leader[0]) < 0.01));
    assert!(map.place(Subject::Objective(id)).unwrap().area.contains(leader[0] + point(15.0, -30.0)));
    assert!(leader[0].distance(leader[1]) < 100.0);
}

#[test]
fn a_map_without_troops_has_no_counter_block_or_key_for_one() {
    let systems = System::BUILT_IN.map(|system| (system.name().to_owned(), system.default_options()));
    for (name, options) in systems.into_iter().chain(shipped_makers()) {
        let begun = begun(options.clone(), 1);
        assert!(draw(&begun, Viewpoint { map: current_map(&begun), ..Viewpoint::default() }).has_troops(), "{name}");
        for game in [games(options, 1).remove(0), begun] {
            for view in views(&game) {
                let map = picture(&game, "Wagram", Viewpoint { hides_troops: true, ..view });
                assert!(!map.has_troops() && !map.svg().contains("class=\"symbol"), "{name}");
            }
        }
    }
}
