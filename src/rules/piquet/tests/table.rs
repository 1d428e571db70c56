//! The stand-in table generator, held to what the ruling asks of it.

use crate::rules::collection::Stock;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::geometry::{Spot, distance_to};
use crate::rules::piquet::options::Options;
use crate::rules::piquet::table::{LANDSCAPE, TABLE, Table, Zone, generator, objectives, sections, zone_of};
use crate::rules::piquet::{PiquetGame, roll_table};
use crate::rules::scenario::{Rollable, Scenario};
use crate::rules::side::Side;
use crate::rules::terrain::river::is_plausible;
use crate::rules::terrain::tests::way;
use crate::rules::terrain::{Feature, GroundEdit, Patch, Piece, PieceId, WayKind};
use crate::testing::dice::{Script, sample};
use std::sync::LazyLock;

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    sample(2000, |umpire| roll_table(Table::default(), generator::Keep::default(), &Options::default(), umpire))
});

fn bare_table(umpire: &mut Umpire) -> CommandResult<Table> {
    generator::roll(Table::default(), generator::Keep::default(), &Stock::default(), umpire)
}

#[test]
fn a_collection_simply_caps_the_terrain() {
    for limits in [[2, 1, 0, 3, 1, 1], [0; 6]] {
        let mut options = Options::default();
        options.collection.terrain =
            Stock::of(&PiquetGame::PROFILE.terrain.iter().map(|model| model.id).zip(limits).collect::<Vec<_>>());
        for game in sample(40, |umpire| PiquetGame::roll(options.clone(), umpire)) {
            let used: Vec<u8> =
                PiquetGame::PROFILE.terrain.iter().map(|&model| game.kit().terrain.get(model) as u8).collect();
            assert_eq!(used, limits);
        }
    }
}

fn number(table: &Table, feature: Feature) -> usize {
    table.ground.pieces.iter().filter(|piece| piece.feature == feature).count()
}

#[test]
fn each_row_of_the_terrain_dice() {
    let features = [Feature::Town, Feature::Hill, Feature::Wood, Feature::Field, Feature::Monastery, Feature::Bridge];
    for (dice, in_the_west, numbers) in [
        (dice![3, 3, 1, 1, 1], true, [3, 4, 3, 3, 1, 1]),
        (dice![4, 4, 2, 2, 2], false, [4, 5, 4, 4, 1, 1]),
        (dice![1, 6, 3, 3, 3], true, [4, 6, 5, 5, 1, 1]),
    ] {
        let table = dice.run(bare_table);
        assert_eq!(features.map(|feature| number(&table, feature)), numbers);
        assert!(table.ground.ways[0].course.places.iter().all(|spot| (spot.east < 72) == in_the_west));
    }
}

#[test]
fn objective_dice_give_their_values_and_the_reds_are_evened_into_their_total() {
    let values = |dice: Script| {
        let mut table = dice![1, 1, 1, 1, 1].run(bare_table);
        dice.run(|umpire| objectives::place(&mut table, umpire));
        table.ground.objectives.iter().map(|objective| objective.value).collect::<Vec<_>>()
    };
    assert_eq!(values(dice![1, 2, 3, 2, 1, 1, 2]), [2, 3, 4, 3, 2, 5, 5, 6, 4]);
    assert_eq!(values(dice![1, 1, 1, 1, 1, 3, 3]), [4, 2, 2, 2, 2, 7, 3, 7, 3]);
    assert_eq!(values(dice![3, 3, 3, 3, 3, 1, 1])[..5], [4, 4, 4, 2, 2]);
}

#[test]
fn nothing_overlaps_and_most_of_the_ground_is_open() {
    for table in TABLES.iter() {
        assert_eq!(LANDSCAPE.check(&table.ground), Ok(()));
        let (water, roads) = (table.ground.water_points(), table.ground.points_of(WayKind::Road));
        for (index, piece) in table.ground.pieces.iter().enumerate() {
            let ground = piece.patch.rect();
            assert!(table.ground.pieces.raw[..index].iter().all(|other| !other.patch.rect().overlaps(ground)));
            assert_eq!(ground.grown(2.0).is_crossed_by(&water), piece.feature == Feature::Bridge);
            assert_eq!(
                ground.is_crossed_by(&roads),
                piece.feature == Feature::Bridge || sections(piece) > 0,
                "{piece:?}"
            );
        }
        let covered: f32 =
            table.ground.pieces.iter().map(|piece| piece.patch.rect().size()).map(|size| size.x * size.y).sum();
        assert!(covered < 0.42 * 144.0 * 72.0, "{covered}");
    }
}

#[test]
fn roads_cross_the_river_only_at_the_bridge_and_reach_all_four_edges() {
    for table in TABLES.iter() {
        assert!(is_plausible(TABLE, &table.ground.ways[0].course));
        let (water, bridge) = (table.ground.water_points(), table.ground.pieces[0].patch.centre().point());
        assert!(
            distance_to(&water, bridge) < 0.01 && distance_to(&table.ground.points_of(WayKind::Road), bridge) < 0.01
        );
        assert!(
            table
                .ground
                .points_of(WayKind::Road)
                .iter()
                .all(|place| place.distance(bridge) < 6.0 || distance_to(&water, *place) > 3.0)
        );
        let highway = table.ground.ways[1].course.line();
        assert!(
            table.ground.courses(WayKind::Road).skip(1).all(|road| distance_to(&highway, road.places[0].point()) < 1.0)
        );
        let exits = table.zones_with_road_at_edge();
        assert_eq!(exits.len(), 4, "{exits:?}");
        assert!(Side::ALL.iter().all(|&side| exits.iter().any(|zone| zone.home_of() == Some(side))));
        assert!(table.ground.ways[0].course.places.iter().all(|spot| {
            table.zones_with_class_three().iter().any(|zone| zone.area().grown(2.0).contains(spot.point()))
        }));
    }
}

#[test]
fn objectives_have_the_values_and_places_of_the_ruling() {
    for table in TABLES.iter() {
        let total = |home| {
            table
                .ground
                .objectives
                .iter()
                .filter(|objective| objective.home == home)
                .map(|objective| objective.value)
                .sum::<u8>()
        };
        assert_eq!([total(Some(Side::South)), total(Some(Side::North))], [10, 10]);
        assert!((12..=16).contains(&total(None)));
        for objective in &table.ground.objectives {
            let piece = table.ground.pieces.iter().find(|piece| piece.patch.centre() == objective.at).unwrap();
            assert!(!matches!(piece.feature, Feature::Wood | Feature::Field));
            match objective.home {
                Some(_) => assert_eq!(zone_of(piece).home_of(), objective.home),
                None => assert!((2..=4).contains(&objective.value) && matches!(zone_of(piece).row(), 1 | 2)),
            }
        }
        let names: Vec<_> = table.ground.pieces.iter().filter_map(|piece| table.survey().proper_name(piece)).collect();
        assert!((1..names.len()).all(|index| !names[..index].contains(&names[index])), "{names:?}");
    }
}

fn drawn(edits: &[GroundEdit]) -> Table {
    let mut table = Table::default();
    edits.iter().for_each(|edit| table.ground.edit(edit, &LANDSCAPE).unwrap());
    table
}

#[test]
fn roads_at_an_edge_and_class_three_ground_follow_a_table_that_is_drawn() {
    let marsh = Piece { turn: 90, ..Piece::new(Feature::Marsh, Patch::new(Spot::new(100, 36), (40, 6), 0)) };
    let table = drawn(&[
        GroundEdit::AddWay(way(WayKind::Road, &[(10, 72), (20, 50), (60, 30)])),
        GroundEdit::AddWay(way(WayKind::River, &[(120, 0), (144, 10)])),
        GroundEdit::AddWay(way(WayKind::Stream, &[(40, 0), (40, 10)])),
        GroundEdit::AddPiece(Feature::Marsh),
        GroundEdit::SetPiece(PieceId::new(0), marsh),
    ]);
    assert_eq!(table.zones_with_road_at_edge(), [Zone::A1]);
    assert_eq!(table.zones_with_class_three(), [Zone::C2, Zone::C3, Zone::D4]);
    assert_eq!(serde_json::from_str::<Table>(&serde_json::to_string(&table).unwrap()).unwrap(), table);
}
