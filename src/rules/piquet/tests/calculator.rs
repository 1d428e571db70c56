//! Filling in a test.

use super::play::{BRITISH, FIRST, FRENCH, plain};
use super::unit_id;
use crate::rules::army::Bead;
use crate::rules::piquet::PiquetGame;
use crate::rules::piquet::army::{Arm, Fate, Marker};
use crate::rules::piquet::combat::{Calculator, CombatTest, Combatant, Role, TestKind};
use itertools::Itertools;

#[test]
fn a_shot_picks_its_firer_then_its_target_and_the_firer_brings_his_officer() {
    let mut game = plain();
    game.armies[FRENCH].groups[1].officer.ld.result = Bead::Purple;
    let mut calculator = Calculator::new(TestKind::Fire, game.usual_side_for(TestKind::Fire), Some(&game));
    let firer = calculator.candidates(&game)[1].1[0];
    calculator.pick(firer, &game);
    assert_eq!((calculator.picking, calculator.test.ld), (Some(Role::Enemy), Bead::Purple));
    assert_eq!(calculator.candidates(&game).iter().map(|(_, units)| units.len()).sum::<usize>(), 17);
    calculator.skip_picking(&game);
    assert_eq!(
        (calculator.picking, calculator.test.own.unit, calculator.test.enemy.unit),
        (None, Some(unit_id(1, 0)), None)
    );
}

#[test]
fn only_units_that_a_test_reads_and_that_are_on_a_roster_are_picked() {
    let mut game = plain();
    let first_pick = |game: &PiquetGame, kind| Calculator::new(kind, FRENCH, Some(game)).picking;
    assert_eq!([TestKind::Rally, TestKind::Melee].map(|kind| first_pick(&game, kind)), [Some(Role::Own); 2]);
    game.armies[FRENCH].unlisted = 9;
    assert_eq!([TestKind::Rally, TestKind::Melee].map(|kind| first_pick(&game, kind)), [None, Some(Role::Enemy)]);
    assert_eq!(Calculator::new(TestKind::Fire, FRENCH, None).picking, None);
    assert_eq!(game.usual_side_for(TestKind::Contact), BRITISH);
}

#[test]
fn a_unit_that_is_gone_is_not_offered_and_one_that_cannot_act_is_marked() {
    let mut game = plain();
    game.armies[FRENCH].unit_mut(FIRST).unwrap().condition.fate = Fate::Gone;
    let calculator = Calculator::new(TestKind::Fire, FRENCH, Some(&game));
    let units: Vec<_> = calculator.candidates(&game).into_iter().flat_map(|(_, units)| units).collect();
    assert_eq!(units.len(), 19);
    assert!(units.iter().all(|&unit| calculator.suits(unit) == (unit.arm != Arm::Cavalry)));
}

#[test]
fn the_losses_of_this_attack_count_among_a_described_targets_own() {
    let mut challenge = CombatTest::new(TestKind::Challenge, FRENCH);
    challenge.enemy.condition.lost = 2;
    challenge.set_inflicted(3);
    assert_eq!((challenge.inflicted, challenge.enemy.condition.lost), (3, 4));
    challenge.enemy.set_arm(Arm::FootArtillery);
    assert_eq!(challenge.enemy.condition.lost, 2);
    challenge.enemy.unit = Some(FIRST);
    challenge.set_inflicted(1);
    assert_eq!(challenge.enemy.condition.lost, 2, "a roster has its own count");
}

#[test]
fn a_bead_or_a_marker_that_a_player_is_not_asked_for_changes_no_die() {
    let (options, markers) = (Default::default(), [Marker::Disordered, Marker::Shaken, Marker::Routing, Marker::Led]);
    for (kind, role) in TestKind::ALL.into_iter().cartesian_product([Role::Own, Role::Enemy]) {
        let usual = CombatTest::new(kind, FRENCH);
        let shifts_a_die = |change: &dyn Fn(&mut Combatant)| {
            let mut test = usual.clone();
            change(test.combatant_mut(role));
            test.dice(&options) != usual.dice(&options)
        };
        let is_asked = usual.roles().contains(&role);
        assert_eq!(
            shifts_a_die(&|unit| unit.cd = Bead::Purple),
            is_asked && usual.reads_combat_bead(role),
            "{kind} {role:?}"
        );
        assert_eq!(
            shifts_a_die(&|unit| unit.dd = Bead::Purple),
            is_asked && usual.reads_defence_bead(role),
            "{kind} {role:?}"
        );
        for marker in
            markers.into_iter().filter(|&marker| shifts_a_die(&|unit| unit.condition = unit.condition.toggled(marker)))
        {
            assert!(is_asked && usual.markers_read(role).contains(&marker), "{kind} {role:?} {marker}");
        }
    }
}

#[test]
fn a_side_s_units_are_offered_with_the_latest_used_first() {
    let game = plain();
    let recent = [(FRENCH, unit_id(1, 0)), (FRENCH, unit_id(2, 1)), (BRITISH, unit_id(1, 1))];
    let offered = Calculator::new(TestKind::Fire, FRENCH, Some(&game)).candidates_by_use(&game, &recent);
    let first: Vec<_> = offered.iter().take(3).filter_map(|it| it.unit).collect();
    assert_eq!((first, offered.len()), (vec![unit_id(2, 1), unit_id(1, 0), FIRST], 20));
}

#[test]
fn the_ground_of_a_melee_keeps_its_order_for_every_arm() {
    for arm in [Arm::Line, Arm::Cavalry] {
        let mut test = CombatTest::new(TestKind::Melee, FRENCH);
        test.own.set_arm(arm);
        let ground = test.sheet(&plain().options).into_iter().find(|row| row.name == "Ground").unwrap();
        assert_eq!(ground.cells.iter().flatten().map(|cell| cell.label).join(", "), "class III, class II, open");
    }
}

#[test]
fn a_test_names_the_side_of_a_unit_that_is_on_no_roster() {
    assert_eq!(plain().describe_test(&CombatTest::new(TestKind::Fire, FRENCH)), "Fire, French against British");
}
