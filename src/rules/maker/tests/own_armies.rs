//! The shipped missions, fought with an army of the player's own.

use super::*;
use crate::rules::army::{Grade, TroopType, text};
use crate::rules::side::{Side, Sides};
use crate::testing::survivors::Survivors;
use itertools::Itertools;

const ENGLISH_CIVIL_WAR: &str = TEXTS[0];
const ANCIENTS: &str = TEXTS[2];
const SIX_UNITS: &str = TEXTS[3];

/// Both sides have two battalions and a regiment of horse, under this commander.
fn fought_by_own_armies(mut options: Options, commander: &str, seed: u64) -> MakerGame {
    let mut army = text::read("1st Foot\n2nd Foot\n3rd Hussars", &[]).unwrap();
    army.commander.name = commander.into();
    options.picks.armies = Sides::each(|_| Some(army.clone()));
    seeded(&options, seed).unwrap()
}

fn post_of<'a>(game: &'a MakerGame, unit: &crate::rules::battle::Unit) -> &'a str {
    &game.details(unit.id).post.as_ref().filter(|_| unit.state.is_on_table()).unwrap().words
}

fn defender(game: &MakerGame) -> Side {
    game.attacker().unwrap().enemy()
}

#[test]
fn a_convoy_adds_its_wagons_to_the_defenders_own_army() {
    let game = fought_by_own_armies(answered(ENGLISH_CIVIL_WAR, "mission", "convoy"), "Essex", 1);
    let side = defender(&game);
    assert_eq!(game.make_up(side), "2 × Foot, 1 × Dragoons and 2 × Wagons");
    assert_eq!(game.make_up(side.enemy()), "2 × Foot and 1 × Dragoons");
    assert_eq!(&*game.battle.forces[side].commander, "Essex");
    assert!(story(&game).contains(&format!("{}: 2 Wagons start on the west edge", game.names()[side])));
}

#[test]
fn an_own_army_has_a_general_to_lose_where_the_makers_armies_do() {
    for (commander, told) in
        [("Caesar", "Caesar joins your own army as its General"), ("", "Your own army is joined by its General")]
    {
        let mut game = fought_by_own_armies(options(ANCIENTS), commander, 1);
        assert!(story(&game).contains(&format!("Southern: {told}")));
        let general = game.battle.forces.south.units.iter_mut().find(|unit| unit.arm == TroopType::General).unwrap();
        general.state = general.state_after(99, general.strength);
        let general = general.clone();
        assert_eq!((&*game.details(general.id).kind, &*general.name), ("General", commander));
        assert_eq!(game.scores(&game.battle).north, 4);
    }
}

#[test]
fn an_own_army_deploys_as_the_mission_says_and_hears_its_omens() {
    let game = fought_by_own_armies(answered(SIX_UNITS, "mission", "ambush"), "", 1);
    assert!(
        game.battle.forces[defender(&game)].units.iter().all(|unit| post_of(&game, unit).starts_with("18″ from the"))
    );
    assert_eq!(story(&fought_by_own_armies(options(ANCIENTS), "", 1)).matches("The omens are").count(), 2);
}

#[test]
fn troops_that_an_own_army_replaces_are_not_told() {
    let mut options = options(&format!("{TROOPS}## Set-up\n[2 Foot]\n## More\nBlue: [3 Horse]"));
    options.picks.armies.south = Some(text::read("Buffs", &[]).unwrap());
    assert_eq!(story(&seeded(&options, 1).unwrap()), "2 Foot for the Red side");
}

#[test]
fn an_own_unit_has_the_average_strength_of_its_type() {
    let mut options = options("## Troops\nFoot: infantry, D3+2 SP\n## Set-up\nRed: [Foot]");
    options.picks.armies.south = Some(text::read("Buffs", &[]).unwrap());
    assert_eq!(seeded(&options, 1).unwrap().battle.forces.south.units[0].strength, 4);
}

#[test]
fn the_general_marches_with_the_whole_army_into_an_ambush() {
    for seed in 0..5 {
        let game = seeded(&answered(ANCIENTS, "mission", "ambush"), seed).unwrap();
        let units = &game.battle.forces[defender(&game)].units;
        assert!(units.iter().any(|unit| unit.arm == TroopType::General));
        assert!(units.iter().all(|unit| post_of(&game, unit).starts_with("24″ from the")));
    }
}

#[test]
fn no_card_falls_on_a_general() {
    let mut game = seeded(&options(TEXTS[5]), 1).unwrap();
    let mut dice = AppDice::seeded(1);
    for _ in 0..60 {
        game.apply(&Command::Advance, &mut Umpire::new(&mut dice, Stage::Play)).unwrap();
        assert!(game.news.iter().all(|told| !told.text(game.names()).contains("General")));
    }
}

/// Each unit that could fight again: its name, type, grade, strength and formation.
fn fit_units(game: &MakerGame, side: Side) -> Vec<String> {
    let fit = game.battle.forces[side].units.iter().filter(|unit| unit.strength_left() > 0);
    let described = fit.map(|unit| {
        let label = game.label(&game.battle, unit.id);
        let details = game.details(unit.id);
        let grade = (&details.grade, unit.grade);
        format!("{} {} {} {grade:?} {} {:?}", label.name, details.kind, unit.arm, unit.strength_left(), label.formation)
    });
    described.sorted().collect()
}

#[test]
fn survivors_take_the_field_again_exactly() {
    let unusual = "Grades: levy, hardy\n## Troops\nSpears: infantry, 40 SP\nBows: infantry, 12 SP\nKing: general\n\
        ## Set-up\nEach side: [2 levy Spears] [hardy Bows] [formation Ward]\nEach side: [regular Bows] [King]";
    for (text, seed) in TEXTS[..6].iter().chain([&unusual]).cartesian_product(0..8) {
        let mut game = seeded(&options(text), seed).unwrap();
        // Over the seeds, every unit is hurt and every unit is lost.
        for (unit, loss) in
            game.battle.forces.south.units.iter_mut().zip([0, 1, 99, 0].iter().cycle().skip(seed as usize))
        {
            unit.state = unit.state_after(*loss, unit.strength);
        }
        let mut options = game.options.clone();
        options.picks.armies = Sides::each(|side| Some(game.survivors(side)));
        assert_eq!(options.picks.check(&crate::rules::maker::PROFILE), Ok(()));
        let fielded = MakerGame::mustered(options.clone()).unwrap();
        // A mission may go on to weaken a unit or add its own troops, as it does with any army. It adds no general.
        let rolled = seeded(&options, seed + 100).unwrap();
        for side in Side::ALL {
            assert_eq!(fit_units(&fielded, side), fit_units(&game, side), "{}", options.maker.name);
            let generals = |game: &MakerGame| game.battle.forces[side].ids_where(|it| it.arm == TroopType::General);
            assert_eq!(generals(&rolled), generals(&fielded));
            assert!(*text != unusual || fit_units(&rolled, side) == fit_units(&game, side));
        }
    }
}

#[test]
fn an_edit_to_a_survivor_outweighs_what_it_carries() {
    let mut options = options("## Troops\nFoot: infantry, 40 SP\n## Set-up\nEach side: [raw Foot]");
    let mut army = seeded(&options, 1).unwrap().survivors(Side::South);
    let unit = &mut army.formations[0].units[0];
    assert_eq!((unit.grade, unit.points()), (Grade::Conscript, Some(12)));
    unit.grade = Grade::Elite;
    unit.strength = Some(5);
    options.picks.armies.south = Some(army);
    let game = seeded(&options, 1).unwrap();
    let unit = &game.battle.forces.south.units[0];
    assert_eq!((&*game.details(unit.id).grade, unit.strength), ("elite", 5));
}
