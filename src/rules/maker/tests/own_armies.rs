//! The shipped missions, fought with an army of the player's own.

use super::*;
use crate::rules::army::text;
use crate::rules::side::{Side, Sides};

const ENGLISH_CIVIL_WAR: &str = TEXTS[0];
const ANCIENTS: &str = TEXTS[2];
const SIX_UNITS: &str = TEXTS[3];

/// Both sides have two battalions and a regiment of horse, under this commander.
fn fought_by_own_armies(mut options: Options, commander: &str, seed: u64) -> MakerGame {
    let mut army = text::read("1st Foot\n2nd Foot\n3rd Hussars").unwrap().army;
    army.commander.name = commander.into();
    options.picks.armies = Sides::each(|_| Some(army.clone()));
    seeded(&options, seed).unwrap()
}

fn defender(game: &MakerGame) -> Side {
    game.attacker().unwrap().enemy()
}

#[test]
fn a_convoy_adds_its_wagons_to_the_defenders_own_army() {
    let game = fought_by_own_armies(answered(ENGLISH_CIVIL_WAR, "mission", "convoy"), "Essex", 1);
    let side = defender(&game);
    assert_eq!(game.forces[side].make_up(), "2 × Foot, 1 × Dragoons and 2 × Wagons");
    assert_eq!(game.forces[side.enemy()].make_up(), "2 × Foot and 1 × Dragoons");
    assert_eq!(&*game.forces[side].commander, "Essex");
    assert!(story(&game).contains(&format!("{}: 2 Wagons start on the west edge", game.names()[side])));
}

#[test]
fn an_own_army_has_a_general_to_lose_where_the_makers_armies_do() {
    for (commander, told) in
        [("Caesar", "Caesar joins your own army as its General"), ("", "Your own army is joined by its General")]
    {
        let mut game = fought_by_own_armies(options(ANCIENTS), commander, 1);
        assert!(story(&game).contains(&format!("Southern: {told}")));
        let general = game.forces.south.units.iter_mut().find(|unit| unit.arm.is_none()).unwrap();
        assert_eq!((&*general.kind, &*general.name), ("General", commander));
        general.lost = general.sp;
        assert_eq!(game.score(Side::North), 4);
    }
}

#[test]
fn an_own_army_deploys_as_the_mission_says_and_hears_its_omens() {
    let game = fought_by_own_armies(answered(SIX_UNITS, "mission", "ambush"), "", 1);
    assert!(game.forces[defender(&game)].units.iter().all(|unit| unit.whereabouts().starts_with("18″ from the")));
    assert_eq!(story(&fought_by_own_armies(options(ANCIENTS), "", 1)).matches("The omens are").count(), 2);
}

#[test]
fn troops_that_an_own_army_replaces_are_not_told() {
    let mut options = options(&format!("{TROOPS}## Set-up\n[2 Foot]\n## More\nBlue: [3 Horse]"));
    options.picks.armies.south = Some(text::read("Buffs").unwrap().army);
    assert_eq!(story(&seeded(&options, 1).unwrap()), "2 Foot for the Red side");
}

#[test]
fn an_own_unit_has_the_average_strength_of_its_type() {
    let mut options = options("## Troops\nFoot: infantry, D3+2 SP\n## Set-up\nRed: [Foot]");
    options.picks.armies.south = Some(text::read("Buffs").unwrap().army);
    assert_eq!(seeded(&options, 1).unwrap().forces.south.units[0].sp, 4);
}

#[test]
fn the_general_marches_with_the_whole_army_into_an_ambush() {
    for seed in 0..5 {
        let game = seeded(&answered(ANCIENTS, "mission", "ambush"), seed).unwrap();
        let units = &game.forces[defender(&game)].units;
        assert!(units.iter().any(|unit| unit.arm.is_none()));
        assert!(units.iter().all(|unit| unit.whereabouts().starts_with("24″ from the")));
    }
}

#[test]
fn no_card_falls_on_a_general() {
    let mut game = seeded(&options(TEXTS[5]), 1).unwrap();
    let mut dice = AppDice::seeded(1);
    for _ in 0..60 {
        game.apply(&Command::Advance, &mut Umpire::new(&mut dice, Stage::Play)).unwrap();
        assert!(game.news.iter().all(|told| !told.text.contains("General")));
    }
}
