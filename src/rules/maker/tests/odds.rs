//! Published generators, written as makers, keep their odds.

use super::*;
use crate::rules::maker::script::{Measure, Terrain};
use crate::rules::maker::{Arrival, Command};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::terrain::{Feature, WayKind};
use crate::testing::dice::{assert_chance, assert_share, chance, sample};

const RUNS: usize = 12_000;

fn many(options: &Options) -> Vec<(MakerGame, SetUp)> {
    sample(RUNS, |umpire| sketched(options, umpire))
}

fn number_of(game: &MakerGame, side: Side, kind: &str) -> usize {
    game.battle.forces[side].units.iter().filter(|unit| &*game.details(unit.id).kind == kind).count()
}

/// Exactly, by trying every face of every die.
fn chance_of_words(text: &str, words: &str) -> f64 {
    let options = options(text);
    chance(|umpire| Ok(story(&sketched(&options, umpire)?.0).contains(words)))
}

#[test]
fn random_dba_armies() {
    let one_side = options(&TEXTS[6].replace("Each side:", "Blue:"));
    assert_chance(chance(|umpire| Ok(sketched(&one_side, umpire)?.0.battle.forces.south.units.len() == 12)), (1, 1));
    for (kind, odds) in
        [("Psiloi", (1, 6)), ("Auxilia", (5, 36)), ("Cavalry", (1, 9)), ("Pike", (1, 12)), ("Blade", (1, 36))]
    {
        // Step 3 gives the eighth element and the ninth.
        let third = |game: MakerGame| {
            game.battle.forces.south.units[7..9].iter().all(|unit| &*game.details(unit.id).kind == kind)
        };
        assert_chance(chance(|umpire| Ok(third(sketched(&one_side, umpire)?.0))), odds);
    }
}

#[test]
fn quick_scenery() {
    // The published odds leave the roller's choice out, so here he always takes a wood.
    let tables = many(&options(&TEXTS[7].replace("wood or hill or D3 buildings", "wood or forest")));
    let bare = sample(RUNS * 5, |umpire| Ok(sketched(&tables[0].0.options, umpire)?.1.sketch.is_empty()));
    assert_share(&bare, |&is_bare| is_bare, (1, 729));
    assert_share(&tables, |(_, it)| it.sketch.number_of(Terrain::Piece(Feature::Hill)) > 0, (31031, 46656));
    let wishes = || tables.iter().flat_map(|(_, it)| &it.sketch.wishes);
    let buildings =
        wishes().map(|it| if it.terrain == Terrain::Piece(Feature::Building) { 1 } else { usize::from(it.buildings) });
    assert!((buildings.sum::<usize>() as f64 / RUNS as f64 - 2.0).abs() < 0.07);
    assert!(wishes().all(|wish| (1.9..12.1).contains(&wish.scatter.unwrap().length())));
}

#[test]
fn terrain_cards() {
    let options = options(TEXTS[8]);
    let has = |kinds: &[WayKind]| {
        chance(|umpire| {
            sketched(&options, umpire)
                .map(|(_, it)| kinds.iter().any(|&kind| it.sketch.number_of(Terrain::Way(kind)) > 0))
        })
    };
    assert_chance(has(&[WayKind::River]), (1, 3));
    assert_chance(has(&[WayKind::River, WayKind::Stream]), (13, 36));
}

#[test]
fn solo_orders() {
    for defence in ["An even line", "A strong right", "A strong left", "In depth"] {
        assert_chance(chance_of_words(TEXTS[9], defence), (1, 4));
    }
    assert_chance(chance_of_words(TEXTS[9], "an extra"), (1, 3));
    let efforts = (1..=100).map(|face| rolled(TEXTS[9], dice![1, face]).facts.value(None, "effort"));
    assert_eq!(efforts.sum::<i32>(), 6275);
}

#[test]
fn campaign_weather() {
    for weather in ["Hot", "Fog", "Drizzle", "Steady rain", "Heavy rain", "A torrent"] {
        assert_chance(chance_of_words(TEXTS[10], &format!("The battle: {weather}")), (1, 6));
    }
    let mut fog = rolled(TEXTS[10], dice![3, 2]);
    dice![2].run(|umpire| fog.apply(&Command::Advance, umpire));
    assert_eq!(fog.news[0].text(fog.names()), "Sight is 2 squares.");
}

#[test]
fn one_table_of_the_three_table_battle() {
    let tables = many(&options(TEXTS[4]));
    let has = |kind: &'static str| move |(game, _): &(MakerGame, SetUp)| number_of(game, Side::South, kind) > 0;
    assert_share(&tables, has("Horse battery"), (1, 5));
    assert_share(&tables, has("Light battalion"), (1, 6));
    assert_share(&tables, has("Heavy horse"), (1, 5));
    for (words, odds) in [
        ("French: The division’s commander is decisive", (7, 30)),
        ("French: The division’s commander is lethargic", (1, 10)),
        ("French: The corps commander is lethargic", (1, 6)),
        ("with a bridge", (91, 216)),
        ("Zone 4: ", (1, 2)),
    ] {
        assert_share(&tables, |(game, _)| story(game).contains(words), odds);
    }
    assert_share(&tables, |(_, rolled)| rolled.sketch.goals.is_empty(), (191, 2700));
    let has_horse =
        |game: &MakerGame, side| number_of(game, side, "Light horse") + number_of(game, side, "Heavy horse") > 0;
    let uneven: Vec<_> =
        tables.iter().filter(|(it, _)| has_horse(it, Side::South) && !has_horse(it, Side::North)).collect();
    assert_share(&uneven, |(game, _)| game.facts.winners["first move"] == Side::South, (21, 31));
}

#[test]
fn the_three_table_battles_tenth_turn() {
    let options = options(&TEXTS[4].replace("is lethargic: [1 of own Line]", "is lethargic: One unit"));
    for (lost, odds) in [(4, (5, 6)), (7, (5, 12)), (12, (0, 1))] {
        let mut game = seeded(&options, 1).unwrap();
        dice![].run(|umpire| (0..9).try_for_each(|_| game.apply(&Command::Advance, umpire)));
        game.battle
            .forces
            .south
            .units
            .iter_mut()
            .chain(&mut game.battle.forces.north.units)
            .take(lost)
            .for_each(|unit| unit.state = unit.state_after(1, unit.strength));
        assert_eq!(
            Side::ALL.map(|side| Measure::Units.lost_by(&game.battle.forces[side])).iter().sum::<u32>(),
            lost as u32
        );
        let goes_on = |umpire: &mut Umpire| {
            let mut game = game.clone();
            game.apply(&Command::Advance, umpire).map(|()| !game.is_over())
        };
        assert_chance(chance(goes_on), odds);
    }
}

#[test]
fn belle_epoques_forces_and_cards() {
    let sized = |size: usize| {
        let (mut options, maker) = (options(TEXTS[5]), maker(TEXTS[5]));
        options.set_answer(&maker.script().questions[0], size);
        many(&options)
    };
    let [small, medium, large] = [0, 1, 2].map(sized);
    for (armies, elites) in [(&small, [(8, 9), (1, 9), (0, 1)]), (&large, [(0, 1), (7, 9), (2, 9)])] {
        for (number, odds) in (1..).zip(elites) {
            assert_share(armies, |(game, _)| number_of(game, Side::South, "Elites") == number, odds);
        }
    }
    for (armies, odds) in [(&small, (4, 9)), (&medium, (1, 9)), (&large, (0, 1))] {
        let guns =
            |game: &MakerGame| number_of(game, Side::North, "Machine gun") + number_of(game, Side::North, "Artillery");
        assert_share(armies, |(game, _)| guns(game) == 0, odds);
    }
    let is_early = |game: &MakerGame| {
        game.battle.forces.south.units.iter().any(|it| matches!(game.details(it.id).arrival, Arrival::OnTurn(..=3)))
    };
    assert_share(&small, |(game, _)| is_early(game), (2, 3));
    let deck = small[0].0.script().sections.iter().find(|section| section.name == "Chance").unwrap();
    assert_eq!(
        deck.table.as_ref().unwrap().rows.iter().map(|card| card.copies).collect::<Vec<_>>(),
        [2, 2, 2, 2, 2, 5]
    );
}
