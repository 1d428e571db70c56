//! Raising an army, and what is left of it afterwards.

use super::play::{BRITISH, FIRST, FRENCH, plain};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Grade, Leader, TroopType};
use crate::rules::battle::UnitId;
use crate::rules::dice::{Roll, Rolled};
use crate::rules::piquet::Bead::{Blue, Green, Purple, Red};
use crate::rules::piquet::army::{COMBAT, LEADERSHIP, field};
use crate::rules::piquet::{ArmySource, Bead, Fate, Options, PiquetGame};
use crate::rules::scenario::{KnownLosses, Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::testing::dice::sample;
use crate::testing::survivors::Survivors;
use itertools::Itertools;

fn unit(name: &str, arm: TroopType) -> ArmyUnit {
    ArmyUnit { name: name.into(), arm, ..ArmyUnit::default() }
}

fn formation(units: &[ArmyUnit]) -> ArmyFormation {
    ArmyFormation { units: units.into(), ..ArmyFormation::default() }
}

fn french(formations: Vec<ArmyFormation>) -> Options {
    picking(ArmyList { formations, ..ArmyList::default() })
}

fn picking(army: ArmyList) -> Options {
    let mut options = Options::default();
    options.picks.armies[FRENCH] = Some(army);
    options
}

fn rolled(options: Options) -> PiquetGame {
    sample(1, |umpire| PiquetGame::roll(options.clone(), umpire)).remove(0)
}

fn names(game: &PiquetGame, side: Side) -> Vec<String> {
    game.battle.forces[side].units.iter().map(|unit| game.unit_name(unit.id)).collect()
}

#[test]
fn each_row_of_the_bead_table() {
    let bead = |die| dice![die].run(|umpire| Bead::roll(Roll::d(10, "bead"), &Options::default(), umpire)).result;
    let beads = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(bead);
    assert_eq!(beads, [Red, Red, Green, Green, Green, Green, Green, Blue, Blue, Purple]);
}

#[test]
fn the_standard_armies_are_twenty_and_seventeen_units_with_distinct_names() {
    let game = plain();
    for (side, size) in [(FRENCH, 20), (BRITISH, 17)] {
        assert!((3..=5).contains(&game.armies[side].groups.len()));
        assert_eq!((game.armies[side].size(), names(&game, side).into_iter().unique().count()), (size, size));
    }
}

#[test]
fn a_list_rolls_only_the_beads_that_it_leaves_out() {
    let mut rifles = unit("95th", TroopType::Rifles);
    rifles.traits.set(COMBAT.key, Some("Purple"));
    let mut commander = Leader::default();
    commander.traits.set(LEADERSHIP.key, Some("Blue"));
    let mut game = plain();
    game.options = french(vec![ArmyFormation { commander, ..formation(&[rifles]) }]);
    (game.battle.forces[FRENCH], game.armies[FRENCH]) = field(FRENCH, &game.options).unwrap();
    dice![1, 8].run(|umpire| game.roll_beads(FRENCH, umpire));
    let army = &game.armies[FRENCH];
    let line = army.roster.first().unwrap();
    assert_eq!(
        [army.chief.ld, army.groups[0].officer.ld, line.cd, line.dd],
        [Rolled { die: 1, result: Red }, Rolled::chosen(Blue), Rolled::chosen(Purple), Rolled { die: 8, result: Blue }]
    );
    assert_eq!(names(&game, FRENCH), ["95th"]);
}

#[test]
fn a_group_whose_units_are_not_listed_is_one_counter_with_no_strength() {
    let mut game =
        rolled(Options { armies: Sides::new(ArmySource::counts(9, 2), ArmySource::Standard), ..Options::default() });
    dice![5, 5, 5].run(|umpire| game.roll_beads(FRENCH, umpire));
    assert_eq!((game.armies[FRENCH].size(), game.battle.forces[FRENCH].full_strength()), (9, 0));
    assert_eq!(names(&game, FRENCH), ["Group 1", "Group 2"]);
    assert_eq!((game.combatant(UnitId::new(FRENCH, 0)), game.known_losses(FRENCH)), (None, KnownLosses::None));
}

#[test]
fn a_unit_keeps_its_own_type_and_fights_as_the_nearest_arm_and_a_general_is_left_out() {
    let types = [TroopType::HeavyCavalry, TroopType::General, TroopType::Cavalry, TroopType::MachineGun];
    let staff = formation(&[unit("Ney", TroopType::General)]);
    let game = rolled(french(vec![staff, formation(&types.map(|arm| unit("", arm)))]));
    assert_eq!(names(&game, FRENCH), ["1st Cavalry", "2nd Cavalry", "1st Foot Battery"]);
    let units = game.battle.forces[FRENCH].units.iter();
    let arms = units.map(|unit| (unit.arm, game.combatant(unit.id).unwrap().arm, unit.strength)).collect_vec();
    assert_eq!(arms[0], (TroopType::HeavyCavalry, TroopType::Cavalry, 3));
    assert_eq!((arms[2], game.armies[FRENCH].groups.len()), ((TroopType::MachineGun, TroopType::FootArtillery, 2), 1));
}

#[test]
fn the_survivors_take_the_field_again_with_their_names_grades_strengths_and_beads() {
    let mut game = plain().with(FRENCH, FIRST, |it| it.fate = Fate::Gone).with(FRENCH, (0, 1), |it| it.lost = 3);
    game.armies[FRENCH].chief.ld.result = Red;
    game.armies[FRENCH].groups[1].officer.ld.result = Purple;
    game.roster_line_mut(UnitId::new(FRENCH, 1)).unwrap().dd.result = Blue;
    game.battle.forces[FRENCH].units[1].grade = Grade::Elite;
    let next = rolled(picking(game.survivors(FRENCH)));
    assert_eq!(names(&next, FRENCH), names(&game, FRENCH)[1..]);
    let first = &next.battle.forces[FRENCH].units[0];
    let beads = next.combatant(first.id).map(|unit| (unit.cd, unit.dd));
    assert_eq!((first.grade, first.strength, beads), (Grade::Elite, 1, Some((Green, Blue))));
    let army = &next.armies[FRENCH];
    assert_eq!([army.chief.ld, army.groups[1].officer.ld], [Red, Purple].map(Rolled::chosen));
}
