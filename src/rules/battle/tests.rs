//! From an army list to a force, and back again after a battle.

use super::{Presence, Status, Statuses};
use crate::rules::army::tests::any_army;
use crate::rules::army::{ArmyList, Grade};
use crate::rules::dice::{AppDice, Roller};
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Game, System};
use crate::save::saved_game::SavedGame;
use crate::testing::fought_games::{Fought, Manner, fight, usual_options};
use crate::testing::survivors::Survivors;
use itertools::Itertools;

/// The name, grade and strength of each of a side's units that could fight now, on any of the game's tables.
///
/// Each has the name that it took the field with in `opening`, unless it joined later. While troops are on another
/// table than their own, their label also says where they are from, which is no part of their name.
fn fit_to_fight(game: &Game, opening: &Game, side: Side) -> Vec<(String, Grade, u8)> {
    let game = game.scenario().unwrap();
    let opening = opening.scenario().unwrap();
    let name = |id| if opening.battle_with(id).unit(id).is_some() { opening } else { game }.unit_name(id);
    let units = game.battles().into_iter().flat_map(|battle| &battle.forces[side].units);
    let fit = units.filter(|unit| unit.strength_left() > 0 && unit.state.presence != Presence::Away);
    fit.map(|unit| (name(unit.id), unit.grade, unit.strength_left())).sorted().collect()
}

/// A maker's mission may weaken any army, so makers have a test of their own.
#[test]
fn survivors_take_the_field_again_with_the_same_names_grades_and_strengths() {
    let mut weakened = 0;
    for (system, seed) in System::BUILT_IN.into_iter().chain([System::Raid]).cartesian_product(0..12) {
        let mut options = usual_options(system, seed);
        let choose = &mut AppDice::seeded(seed);
        options.shared_mut().picks_mut().armies = Sides::each(|_| (seed % 3 == 2).then(|| any_army(choose)));
        let Fought { saved: fought, states, .. } = fight(options.clone(), seed, Manner::Still);
        let lists = Sides::each(|side| fought.game().scenario().unwrap().survivors(side));
        if Side::ALL.iter().any(|&side| lists[side].units().next().is_none()) {
            continue;
        }
        // A list is stored between the two battles.
        let stored = |list: ArmyList| serde_json::from_str(&serde_json::to_string(&list).unwrap()).unwrap();
        options.shared_mut().picks_mut().armies = lists.clone().map(stored);
        let next = SavedGame::roll("Next".into(), options, Roller::App, choose).unwrap();
        for side in Side::ALL {
            let facts = |units: Vec<(String, Grade, u8)>| {
                units.into_iter().map(|(_, grade, left)| (grade, left)).sorted().collect_vec()
            };
            let before = fit_to_fight(fought.game(), &states[0], side);
            let after = fit_to_fight(next.game(), next.game(), side);
            // The Three Table Battle rolls a new division in place of one that was wiped out.
            let is_made_up = system == System::ThreeTable && lists[side].divisions().len() < 3;
            assert!(
                is_made_up || facts(after.clone()) == facts(before.clone()),
                "{system} {seed}: {before:?} {after:?}"
            );
            // Two units of one name are told apart by a number in front.
            for (name, grade, left) in &before {
                assert!(
                    after
                        .iter()
                        .any(|it| (it.0 == *name || it.0.ends_with(&format!("/{name}")))
                            && (it.1, it.2) == (*grade, *left)),
                    "{system} {seed}: {name} in {after:?}"
                );
            }
            weakened += usize::from(fought.game().battle().unwrap().forces[side].strength_lost() > 0);
        }
    }
    assert!(weakened > 50, "{weakened}");
}

#[test]
fn a_unit_shows_the_worst_of_its_statuses() {
    let statuses = Statuses::from(vec![Status::Shaken, Status::Disordered]);
    assert_eq!(statuses.worst(), Some(Status::Shaken));
    assert_eq!(statuses.with(Status::Shaken, false).worst(), Some(Status::Disordered));
    assert_eq!(serde_json::to_string(&statuses).unwrap(), r#"["Disordered","Shaken"]"#);
}
