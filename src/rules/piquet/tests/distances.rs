//! What the map says of a shot, and the sheet's distances on a table in centimetres.

use super::play::{BRITISH, FIRST, FRENCH, plain};
use super::unit_at;
use crate::rules::counters::{Scene, Step};
use crate::rules::geometry::{Point, Spot, TableSize, point};
use crate::rules::options::SystemOptions;
use crate::rules::piquet::{Card, CombatTest, Command, Modifier, PiquetGame, TestKind};
use crate::rules::scenario::BattleCommand;
use crate::rules::terrain::{Feature, Patch, Piece};
use crate::testing::dice::ScriptedPlay;

fn in_centimetres() -> PiquetGame {
    let mut game = plain();
    game.options.sides_and_table.table = Some(TableSize { width: 366, depth: 183, metric: true });
    game
}

/// What the map suggests for a shot from the west, across a gap of so many inches.
fn suggestion(mut game: PiquetGame, target: Point, gap: f32) -> ([Modifier; 2], String) {
    let ids = [unit_at(FRENCH, FIRST), unit_at(BRITISH, FIRST)];
    let width = Scene::of(&game, &game.battle).counter_size.x;
    for (id, place) in ids.into_iter().zip([target - point(gap + width, 0.0), target]) {
        let moves = Scene::of(&game, &game.battle).moves(id, &[id], Step::To(place));
        game = game.send(BattleCommand::Move(moves));
    }
    let suggestion = game.suggest(ids[0], ids[1]).unwrap();
    (suggestion.answers, suggestion.words)
}

#[test]
fn open_ground_by_the_corner_of_a_wood_or_a_hill_gives_no_cover() {
    for (feature, cover) in [(Feature::Wood, Modifier::HardCover), (Feature::Hill, Modifier::SoftCover)] {
        let mut game = plain();
        game.battle.terrain.ground_mut().unwrap().pieces.raw =
            vec![Piece::new(feature, Patch::new(Spot::new(70, 36), (20, 16), 7))];
        let cover_at = |place| suggestion(game.clone(), place, 6.0).0[1];
        assert_eq!([point(70.0, 36.0), point(62.0, 36.0)].map(cover_at), [cover; 2]);
        assert_eq!([point(60.5, 28.5), point(79.5, 43.5)].map(cover_at), [Modifier::NoCover; 2]);
    }
}

#[test]
fn a_table_in_centimetres_has_its_range_bands_in_centimetres() {
    let words = |gap| suggestion(in_centimetres(), point(70.0, 36.0), gap).1;
    // The ruler says 19 cm, and then 20 cm.
    assert!(words(7.5).starts_with("under 20 cm,"), "{}", words(7.5));
    assert!(words(8.0).starts_with("up to 30 cm (rifles 46 cm),"), "{}", words(8.0));
}

#[test]
fn nothing_speaks_inches_on_a_table_in_centimetres() {
    let game = in_centimetres();
    let options = &game.options;
    let rules = options.chapters().into_iter().flat_map(|chapter| chapter.passages).map(|passage| passage.text());
    let cards =
        Card::ALL.map(|card| options.card_effect(card) + &card.figures(options).unwrap_or_default().concat().concat());
    let shot = CombatTest { picked: vec![Modifier::Under4], ..CombatTest::new(TestKind::Fire, FRENCH) };
    let shot = game.news(Command::RollTest(shot.into()), dice![1, 1]);
    let pursuit = game.news_line(Command::RollTest(CombatTest::new(TestKind::Pursuit, FRENCH).into()), dice![6, 1]);
    assert!(shot.contains("+1 under 10 cm") && pursuit.contains("follow up 8 cm"), "{shot}{pursuit}");
    let cells = Modifier::ALL.map(|modifier| modifier.describe(options) + &modifier.label(options));
    for text in rules.chain(cards).chain(cells) {
        assert!(!text.contains('″'), "{text}");
    }
    assert!(plain().options.card_effect(Card::March).ends_with("Officers move 18″."));
}
