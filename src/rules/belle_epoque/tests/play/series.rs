//! A series of battles, and its survivors.

use super::*;
use crate::testing::survivors::Survivors;

#[test]
fn a_series_is_small_medium_and_large_with_a_running_score() {
    let (mut game, mut dice) = (small(Options { series: true, ..Options::default() }), AppDice::seeded(1));
    for (size, loser) in [(Size::Small, DEFENDER), (Size::Medium, ATTACKER), (Size::Large, DEFENDER)] {
        assert_eq!(game.setup.size, size);
        game = game.quiet_turns(1).after(Concede(loser));
        if let Some(next) = game.next() {
            game.apply(&next, &mut Umpire::new(&mut dice, Stage::Play)).unwrap();
        }
    }
    assert_eq!((game.status().as_str(), game.is_over()), ("French victory in the series, 2–1", true));
}

#[test]
fn a_series_keeps_each_battle_with_its_own_unit_ids_and_no_secret() {
    let first = small(Options { series: true, secret: true, ..Options::default() }).quiet_turns(1);
    let mut game = first.hit(ATTACKER, &[0]).after(Concede(ATTACKER));
    let ended = game.battle.clone();
    game.apply(&Advance, &mut Umpire::new(&mut AppDice::seeded(1), Stage::Play)).unwrap();
    assert_eq!(game.battles(), [&ended, &game.battle]);
    assert_eq!(game.setup_of(&ended).armies[ATTACKER].orders.flank_edge, None);
    assert_eq!(game.force(DEFENDER).units[0].id, defender(UnitId::PER_FORCE));
    assert_eq!(game.label(&ended, attacker(4)).name, "General");
    assert_eq!(game.scores(&ended)[ATTACKER], 21);
    assert_eq!(game.verdict(&ended), "British victory");
}

#[test]
fn survivors_take_the_field_again_as_they_were_under_the_same_general() {
    let unit =
        |name: &str, arm, grade, strength| ArmyUnit { name: name.into(), arm, grade, strength, ..ArmyUnit::default() };
    let units = vec![
        unit("Jäger", TroopType::Rifles, Grade::Veteran, Some(3)),
        unit("Uhlans", TroopType::LightCavalry, Grade::Elite, None),
    ];
    let mut list = ArmyList { formations: vec![ArmyFormation { units, ..Default::default() }], ..Default::default() };
    list.commander.name = "Moltke".into();
    let field = |list: ArmyList| {
        let mut options = Options::default();
        options.picks.armies[ATTACKER] = Some(list);
        sample(1, |umpire| BelleEpoqueGame::roll(options.clone(), umpire)).remove(0)
    };
    let game = field(list).quiet_turns(1).hit(ATTACKER, &[0, 2]);
    let again = field(game.survivors(ATTACKER));
    let units: Vec<_> =
        again.force(ATTACKER).units.iter().map(|it| (&*it.name, it.arm, it.grade, it.strength)).collect();
    let expected = [
        ("Jäger", TroopType::Rifles, Grade::Veteran, 2),
        ("Uhlans", TroopType::LightCavalry, Grade::Elite, 3),
        ("Moltke", TroopType::General, Grade::Regular, 5),
    ];
    assert_eq!(units, expected);
}
