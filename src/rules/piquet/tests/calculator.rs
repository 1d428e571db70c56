//! Filling in a test.

use super::play::{BRITISH, FIRST, FRENCH, plain};
use super::unit_at;
use crate::rules::army::TroopType;
use crate::rules::piquet::army::{Fate, Formation, Marker};
use crate::rules::piquet::combat::{Calculator, CombatTest, Combatant, Modifier, Role, SHIFTS, TestKind};
use crate::rules::piquet::{Bead, Command, PiquetGame};
use crate::rules::side::Side;
use crate::testing::dice::ScriptedPlay;
use itertools::Itertools;

#[test]
fn a_shot_picks_its_firer_then_its_target_and_the_firer_brings_his_officer() {
    let mut game = plain();
    game.armies[FRENCH].groups[1].officer.ld.result = Bead::Purple;
    let mut calculator = Calculator::new(TestKind::Fire, game.usual_side_for(TestKind::Fire), Some(&game));
    let firer = calculator.candidates(&game, &[])[6];
    calculator.pick(firer, &game);
    assert_eq!((calculator.picking, calculator.test.ld), (Some(Role::Enemy), Bead::Purple));
    assert_eq!(calculator.candidates(&game, &[]).len(), 17);
    calculator.skip_picking(&game);
    assert_eq!(
        (calculator.picking, calculator.test.own.unit, calculator.test.enemy.unit),
        (None, Some(unit_at(FRENCH, (1, 0))), None)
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
    game = game.with(FRENCH, FIRST, |it| it.fate = Fate::Gone);
    let calculator = Calculator::new(TestKind::Fire, FRENCH, Some(&game));
    let units = calculator.candidates(&game, &[]);
    assert_eq!(units.len(), 19);
    assert!(units.iter().all(|&unit| calculator.suits(unit) == (unit.arm != TroopType::Cavalry)));
}

#[test]
fn a_challenge_reads_the_strength_that_its_target_had_before_the_attack() {
    let mut challenge =
        CombatTest { picked: vec![Modifier::ThreatOver12], ..CombatTest::new(TestKind::Challenge, FRENCH) };
    challenge.enemy.condition.lost = 2;
    challenge.inflicted = 2;
    assert_eq!(challenge.dice(&plain().options), "D10 against D6");
    challenge.enemy.condition.lost = 4;
    challenge.enemy.set_arm(TroopType::FootArtillery);
    assert_eq!(challenge.enemy.condition.lost, 2);
}

#[test]
fn the_odds_of_a_challenge_name_each_band_of_the_dice() {
    let bar = |change: fn(&mut Combatant)| {
        let mut challenge = CombatTest::new(TestKind::Challenge, FRENCH);
        change(&mut challenge.enemy);
        let bands = challenge.brief_chart(&plain().options).into_iter();
        bands.map(|(brief, share)| format!("{:.0}% {brief}", share * 100.0)).join(", ")
    };
    // Of the 32 rolls of a D8 against a D4, 6 are lower, 10 under double, 7 under triple and 9 triple.
    assert_eq!(bar(|target| target.condition.shaken = true), "19% fails, 31% equal, 50% double or more");
    assert_eq!(bar(|target| target.set_arm(TroopType::FootArtillery)), "19% fails, 31% equal, 22% double, 28% triple");
}

fn tap(test: &mut CombatTest, row: &str, label: &str) {
    let row = test.sheet(&plain().options).into_iter().find(|it| it.name == row).unwrap();
    test.adjust(
        row.cells.iter().flatten().find(|cell| cell.modifier.label(&plain().options) == label).unwrap().adjustment,
    );
}

#[test]
fn a_cell_that_stands_for_several_formations_shifts_the_roll_and_leaves_the_roster() {
    let game = plain();
    let mut shot = game.between(TestKind::Fire, FRENCH, FIRST, FIRST);
    tap(&mut shot, "Firer", "other");
    assert_eq!(shot.dice(&game.options), "D10 against D6");
    tap(&mut shot, "Target", "skirmish");
    assert_eq!(shot.dice(&game.options), "D8 against D6");
    let after = game.clone().play(Command::RollTest(shot.clone().into()), dice![1, 6]);
    assert_eq!(Side::ALL.map(|side| after.combatant(unit_at(side, FIRST)).unwrap().formation()), [Formation::Line; 2]);
    tap(&mut shot, "Firer", "line");
    tap(&mut shot, "Target", "other");
    assert_eq!(shot.dice(&game.options), "D12 against D6");
}

#[test]
fn a_unit_that_routs_leaves_its_town_or_its_square() {
    for formation in [Formation::Town, Formation::Square] {
        let game = plain().play(Command::Form { unit: unit_at(BRITISH, FIRST), formation }, dice![]);
        let mut shot = game.between(TestKind::Fire, FRENCH, FIRST, FIRST);
        shot.enemy.condition.lost = 3;
        let after = game.play(Command::RollTest(shot.into()), dice![4, 1]);
        assert_eq!(after.combatant(unit_at(BRITISH, FIRST)).unwrap().describe(), "0 of 4 UI, line, routing");
    }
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
    let recent = [(FRENCH, (1, 0)), (FRENCH, (2, 1)), (BRITISH, (1, 1))].map(|(side, place)| unit_at(side, place));
    let offered = Calculator::new(TestKind::Fire, FRENCH, Some(&game)).candidates(&game, &recent);
    let first: Vec<_> = offered.iter().take(3).filter_map(|it| it.unit).collect();
    assert_eq!((first, offered.len()), ([(2, 1), (1, 0), FIRST].map(|place| unit_at(FRENCH, place)).to_vec(), 20));
}

#[test]
fn every_cell_of_a_melee_is_in_the_column_of_its_shift() {
    for (own, enemy, ground) in [
        (TroopType::Line, TroopType::Line, ["", "class II, III", "open", "above it", ""]),
        (TroopType::Line, TroopType::Cavalry, ["", "class III", "open", "above it", ""]),
        (TroopType::Cavalry, TroopType::Line, ["class II, III", "", "open", "above it", ""]),
    ] {
        let mut test = CombatTest::new(TestKind::Melee, FRENCH);
        test.own.set_arm(own);
        test.enemy.set_arm(enemy);
        for row in test.sheet(&plain().options) {
            assert!(
                row.cells.iter().zip(SHIFTS).all(|(cell, shift)| cell.is_none_or(|it| it.shift == shift)),
                "{row:?}"
            );
            let labels = row.cells.map(|cell| cell.map(|it| it.modifier.label(&plain().options)).unwrap_or_default());
            assert!(row.name != "Ground" || labels == ground, "{row:?}");
        }
    }
}

#[test]
fn a_test_names_the_side_of_a_unit_that_is_on_no_roster() {
    assert_eq!(plain().describe_test(&CombatTest::new(TestKind::Fire, FRENCH)), "Fire, French against British");
}

#[test]
fn a_chart_has_each_verdict_once_and_its_bar_each_band() {
    let options = plain().options;
    for kind in TestKind::ALL {
        let test = CombatTest::new(kind, FRENCH);
        assert!(test.chart(&options).iter().map(|chance| chance.verdict.headline()).all_unique(), "{kind}");
        assert!(test.brief_chart(&options).into_iter().map(|(brief, _)| brief).all_unique(), "{kind}");
    }
}
