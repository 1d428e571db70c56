//! The reference sheet: every cell of its tables, every result, and the odds.

use crate::rules::army::TroopType;
use crate::rules::army::TroopType::*;
use crate::rules::piquet::Bead;
use crate::rules::piquet::Bead::*;
use crate::rules::piquet::army::{Condition, Fate, Formation, Formation as F, OfficerId};
use crate::rules::piquet::combat::Modifier::*;
use crate::rules::piquet::combat::{CombatTest, Combatant, MODIFIERS, ModifierSet, Outcome, TestKind, TestResult};
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::side::{Side, Sides};
use crate::testing::dice::{Script, assert_chance, assert_share, sample};

/// Something to change in a test, and the die that must come of it.
type Case = (fn(&mut CombatTest), &'static str);

fn test(kind: TestKind, change: impl Fn(&mut CombatTest)) -> CombatTest {
    let mut test = CombatTest::new(kind, Side::South);
    change(&mut test);
    test
}

fn form(combatant: &mut Combatant, arm: TroopType, formation: Formation) {
    (combatant.arm, combatant.condition.formation) = (arm, Some(formation));
}

/// Each case starts from `neutral`. Every cell of the sheet's table that shifts a die must be met by some case.
#[track_caller]
fn assert_cells(kind: TestKind, set: ModifierSet, neutral: fn(&mut CombatTest), cases: &[Case]) {
    let mut met = Vec::new();
    for (index, (change, dice)) in cases.iter().enumerate() {
        let test = test(kind, |test| [neutral, *change].iter().for_each(|change| change(test)));
        assert_eq!(test.dice(&Options::default()), *dice, "case {index}");
        met.extend(
            test.modified_dice(&Options::default())
                .into_iter()
                .flat_map(|die| die.shifts)
                .map(|(modifier, _)| modifier),
        );
    }
    for (modifier, _) in
        MODIFIERS.iter().filter(|row| row.set == set).flat_map(|row| row.cells).filter(|(_, shift)| *shift != 0)
    {
        assert!(met.contains(modifier), "no case for {modifier:?}");
    }
}

#[test]
#[rustfmt::skip]
fn each_cell_of_the_firepower_table() {
    assert_cells(TestKind::Fire, ModifierSet::Firepower, |t| form(&mut t.own, Line, F::Waves), &[
        (|_| {}, "D10 against D6"),
        (|t| t.toggle(InferiorPosition), "D8 against D6"),
        (|t| t.toggle(Obscured), "D8 against D6"),
        (|t| t.picked = vec![InferiorPosition, Obscured], "D6 against D6"),
        (|t| t.toggle(FlankOrRear), "D12 against D6"),
        (|t| t.own.condition.shaken = true, "D6 against D6"),
        (|t| t.own.condition.disordered = true, "D8 against D6"),
        (|t| t.own.condition.lost = 2, "D6 against D6"),
        (|t| t.own.arm = FootArtillery, "D10 against D6"),
        (|t| (t.own.arm, t.picked) = (FootArtillery, vec![Within48]), "D8 against D6"),
        (|t| (t.own.arm, t.picked) = (FootArtillery, vec![Under24]), "D12 against D6"),
        (|t| (t.own.arm, t.picked) = (HorseArtillery, vec![Canister]), "D12+1 against D6"),
        (|t| t.toggle(Within12), "D8 against D6"),
        (|t| t.toggle(Under4), "D12 against D6"),
        (|t| form(&mut t.own, Line, F::CompanyColumn), "D6 against D6"),
        (|t| form(&mut t.own, Line, F::OneStandScreen), "D6 against D6"),
        (|t| form(&mut t.own, Line, F::AttackColumn), "D8 against D6"),
        (|t| form(&mut t.own, Line, F::Square), "D8 against D6"),
        (|t| form(&mut t.own, Line, F::Town), "D8 against D6"),
        (|t| form(&mut t.own, Line, F::TwoStandScreen), "D8 against D6"),
        (|t| form(&mut t.own, Rifles, F::SkirmishLine), "D10 against D6"),
        (|t| form(&mut t.own, Line, F::Line), "D12 against D6"),
        (|t| form(&mut t.enemy, FootArtillery, F::Unlimbered), "D8 against D6"),
        (|t| form(&mut t.enemy, Light, F::SkirmishLine), "D8 against D6"),
        (|t| form(&mut t.enemy, FootArtillery, F::Limbered), "D10 against D6"),
        (|t| form(&mut t.enemy, Line, F::Square), "D10 against D6"),
        (|t| { t.own.arm = FootArtillery; form(&mut t.enemy, Line, F::Square) }, "D12 against D6"),
        (|t| { t.own.arm = FootArtillery; form(&mut t.enemy, Cavalry, F::Waves) }, "D12 against D6"),
        (|t| { t.own.arm = FootArtillery; form(&mut t.enemy, Line, F::RouteColumn) }, "D12 against D6"),
        (|t| t.toggle(HardCover), "D6 against D6"),
        (|t| [HardCover, SoftCover].into_iter().for_each(|cover| t.toggle(cover)), "D8 against D6"),
        (|t| (t.own.cd, t.enemy.dd) = (Red, Red), "D8 against D4"),
        (|t| (t.own.cd, t.enemy.dd) = (Blue, Blue), "D12 against D8"),
        (|t| (t.own.cd, t.enemy.dd) = (Purple, Purple), "D12+1 against D10"),
        (|t| (t.own.dd, t.enemy.cd, t.enemy.condition.shaken) = (Purple, Purple, true), "D10 against D6"),
        (|t| t.toggle(Heroic), "D12 against D6"),
        (|t| (t.own.cd, t.own.condition.lost, t.picked) = (Purple, 3, vec![HardCover]), "D4 against D6"),
    ]);
}

#[test]
#[rustfmt::skip]
fn each_cell_of_the_challenge_table() {
    assert_cells(TestKind::Challenge, ModifierSet::Challenge, |t| (t.enemy.dd, t.picked) = (Purple, vec![ThreatOver12]), &[
        (|_| {}, "D8 against D10"),
        (|t| (t.inflicted, t.enemy.condition.lost) = (2, 2), "D10 against D10"),
        (|t| (t.inflicted, t.enemy.condition.lost) = (3, 3), "D12 against D10"),
        (|t| (t.inflicted, t.enemy.condition.lost) = (4, 4), "D12 against D10"),
        (|t| t.enemy.condition.shaken = true, "D8 against D6"),
        (|t| t.enemy.condition.disordered = true, "D8 against D8"),
        (|t| t.enemy.condition.led = true, "D8 against D12"),
        (|t| t.enemy.condition.lost = 2, "D8 against D8"),
        (|t| t.enemy.condition.lost = 3, "D8 against D6"),
        (|t| form(&mut t.enemy, Line, F::RouteColumn), "D8 against D8"),
        (|t| form(&mut t.enemy, Line, F::CompanyColumn), "D8 against D10"),
        (|t| form(&mut t.enemy, Line, F::AttackColumn), "D8 against D12"),
        (|t| form(&mut t.enemy, Line, F::Square), "D8 against D12"),
        (|t| form(&mut t.enemy, Line, F::Waves), "D8 against D12"),
        (|t| form(&mut t.enemy, Line, F::Town), "D8 against D12"),
        (|t| t.toggle(Threat3), "D8 against D6"),
        (|t| t.toggle(Threat12), "D8 against D8"),
        (|t| t.toggle(ThreatOver24), "D8 against D12"),
    ]);
}

#[test]
#[rustfmt::skip]
fn each_cell_of_the_melee_table() {
    assert_cells(TestKind::Melee, ModifierSet::Melee, |_| {}, &[
        (|_| {}, "D12 against D10"),
        (|t| t.enemy.condition.shaken = true, "D12 against D6"),
        (|t| t.own.condition.disordered = true, "D10 against D10"),
        (|t| t.enemy.condition.lost = 2, "D12 against D6"),
        (|t| t.toggle(Outnumbering), "D12+1 against D8"),
        (|t| [Outnumbering, Outnumbered].into_iter().for_each(|modifier| t.toggle(modifier)), "D10 against D12"),
        (|t| t.enemy.dd = Blue, "D12 against D12"),
        (|t| t.toggle(FrontToFlank), "D12+1 against D8"),
        (|t| t.toggle(FrontToRear), "D12+2 against D8"),
        (|t| t.toggle(Outflanked), "D10 against D12"),
        (|t| form(&mut t.enemy, Line, F::RouteColumn), "D12 against D6"),
        (|t| form(&mut t.enemy, HorseArtillery, F::Limbered), "D12 against D6"),
        (|t| { t.own.arm = Cavalry; form(&mut t.enemy, Line, F::Square) }, "D8 against D12+1"),
        (|t| form(&mut t.enemy, Line, F::Square), "D12 against D10"),
        (|t| form(&mut t.enemy, Light, F::SkirmishLine), "D12 against D8"),
        (|t| { t.own.arm = Cavalry; form(&mut t.enemy, Cavalry, F::Waves) }, "D12 against D8"),
        (|t| form(&mut t.enemy, Line, F::Waves), "D12 against D10"),
        (|t| form(&mut t.own, Line, F::AttackColumn), "D12+1 against D10"),
        (|t| t.own.arm = Cavalry, "D12+2 against D10"),
        (|t| (t.own.arm, t.picked) = (Cavalry, vec![ClassTwo]), "D12 against D8"),
        (|t| t.toggle(ClassThree), "D10 against D8"),
        (|t| t.toggle(SuperiorPosition), "D12+1 against D10"),
        (|t| t.toggle(EnemyAbove), "D12 against D12"),
        (|t| form(&mut t.enemy, Line, F::Town), "D12 against D12"),
        (|t| (t.own.cd, t.enemy.cd) = (Red, Purple), "D10 against D12+1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn each_cell_of_the_leadership_table() {
    assert_cells(TestKind::Rally, ModifierSet::Leadership, |t| t.own.condition.shaken = false, &[
        (|_| {}, "D10 against D8"),
        (|t| t.own.condition.fate = Fate::Routing, "D6 against D8"),
        (|t| t.own.condition.shaken = true, "D8 against D8"),
        (|t| t.own.condition.led = true, "D12 against D8"),
        (|t| t.toggle(InContact), "D6 against D8"),
        (|t| t.toggle(EnemyUnder12), "D8 against D8"),
        (|t| t.toggle(EnemyOver24), "D12 against D8"),
        (|t| t.ld = Red, "D8 against D8"),
        (|t| t.ld = Purple, "D12+1 against D8"),
    ]);
    assert_eq!(Bead::ALL.map(Bead::radius), [8, 12, 12, 16]);
}

#[test]
fn an_edited_shift_moves_the_die() {
    let mut options = Options::default();
    options.set_shift(FirerLine, -1);
    assert_eq!(test(TestKind::Fire, |_| {}).dice(&options), "D8 against D6");
}

fn roll(kind: TestKind, change: impl Fn(&mut CombatTest), dice: Script) -> TestResult {
    dice.run(|umpire| test(kind, &change).resolve(&Options::default(), umpire))
}

fn follow_ups(result: &TestResult) -> Vec<TestKind> {
    result.follow_ups.iter().map(|test| test.kind).collect()
}

#[test]
fn each_result_of_fire() {
    let at = |arm, formation, dice| roll(TestKind::Fire, |t| form(&mut t.enemy, arm, formation), dice);
    assert_eq!(at(Line, F::Line, dice![8, 6]).verdict.headline(), "no loss");
    let hit = at(Line, F::Line, dice![9, 1]);
    assert_eq!(
        (hit.verdict.headline().as_str(), hit.cost.north, follow_ups(&hit)),
        ("2 UI lost", 2, vec![TestKind::Challenge])
    );
    assert!(hit.own.condition.unloaded);
    assert_eq!(at(Cavalry, F::Line, dice![10, 1]).verdict.headline(), "3 UI lost, routed");
    assert_eq!(at(FootArtillery, F::Unlimbered, dice![7, 1]).verdict.headline(), "2 UI lost, silenced");
    assert_eq!(at(FootArtillery, F::Limbered, dice![7, 1]).verdict.headline(), "2 UI lost, routed");
    let gone = at(FootArtillery, F::Limbered, dice![10, 1]);
    assert_eq!(
        (gone.verdict.headline().as_str(), gone.cost.north, follow_ups(&gone)),
        ("3 UI lost, eliminated", 2, vec![])
    );
    assert_eq!(follow_ups(&roll(TestKind::Fire, |t| t.enemy.condition.led = true, dice![1, 1])), [TestKind::Casualty]);
}

#[test]
fn each_result_of_a_challenge() {
    let bands = |arm, formation, shaken| {
        let target = |t: &mut CombatTest| {
            form(&mut t.enemy, arm, formation);
            t.enemy.condition.shaken = shaken;
        };
        [1, 2, 4, 6].map(|die| roll(TestKind::Challenge, target, dice![die, 2]).verdict.headline())
    };
    assert_eq!(bands(Line, F::Line, false), ["no effect", "halted, shaken", "routed", "routed"]);
    assert_eq!(bands(Line, F::Line, true), ["no effect", "routed", "routed", "routed"]);
    assert_eq!(
        bands(FootArtillery, F::Unlimbered, false),
        ["no effect", "halted, limbers", "halted, shaken, limbers", "routed"]
    );
    assert_eq!(bands(FootArtillery, F::Unlimbered, true), ["no effect", "halted, limbers", "routed", "routed"]);
    let skirmishers = ["no effect", "halted, skirmishers withdraw", "halted, shaken, skirmishers withdraw", "routed"];
    assert_eq!(bands(Line, F::TwoStandScreen, false), skirmishers);
}

#[test]
fn each_result_of_a_melee() {
    let main_action = |own, (arm, formation), shaken, lost, die| {
        let parties = |t: &mut CombatTest| {
            form(&mut t.enemy, arm, formation);
            (t.own.arm, t.enemy.condition.shaken, t.enemy.condition.lost) = (own, shaken, lost);
        };
        let result = test(TestKind::Melee, parties).result(Outcome::Fought(die));
        (
            result.verdict.headline().split_once("UI, ").unwrap().1.to_owned(),
            follow_ups(&result),
            result.own.condition.disordered,
        )
    };
    let (line, square, guns, horse_guns) =
        ((Line, F::Line), (Line, F::Square), (FootArtillery, F::Unlimbered), (HorseArtillery, F::Unlimbered));
    assert_eq!(main_action(Line, line, false, 0, 1), ("falls back a full move, shaken".into(), vec![], true));
    assert_eq!(main_action(Line, square, false, 0, 1), ("holds, shaken".into(), vec![TestKind::Melee], false));
    assert_eq!(main_action(Cavalry, line, false, 0, 2), ("destroyed".into(), vec![TestKind::Pursuit], true));
    for (own, enemy, shaken, lost, ui, fate) in [
        (Line, line, true, 0, 1, "routed"),
        (Line, (Line, F::Town), false, 0, 1, "holds, shaken"),
        (Line, square, true, 0, 1, "routed"),
        (Line, guns, false, 0, 1, "holds, shaken"),
        (Line, horse_guns, false, 0, 1, "limbers and withdraws a full move, shaken"),
        (Line, line, false, 0, 2, "routed"),
        (Line, guns, false, 0, 2, "destroyed"),
        (Line, guns, false, 1, 1, "destroyed"),
        (Cavalry, line, false, 3, 1, "routed"),
        (Cavalry, (Cavalry, F::Line), false, 0, 2, "routed"),
        (Line, line, false, 3, 2, "eliminated"),
    ] {
        assert_eq!(main_action(own, enemy, shaken, lost, ui).0, fate, "{own} against {enemy:?}");
    }
    let lost = roll(TestKind::Melee, |_| {}, dice![5, 3, 4, 6, 1, 4]);
    assert_eq!(
        (lost.verdict.headline().as_str(), lost.cost),
        ("initiator loses 1 UI, falls back a full move, shaken", Sides::new(1, 0))
    );
}

#[test]
fn melee_hits_add_up_only_by_the_switch() {
    let (options, melee) =
        (Options { switches: vec![Switch::HitsAddUp], ..Options::default() }, test(TestKind::Melee, |_| {}));
    assert_eq!(dice![5, 3, 4, 6, 2, 1].run(|umpire| melee.roll(&options, umpire)), Outcome::Fought(1));
    let rolled = sample(20_000, |umpire| melee.roll(&options, umpire));
    for (outcome, chance) in melee.odds(&options) {
        assert_share(&rolled, |rolled| *rolled == outcome, ((chance * 1e9) as u32, 1_000_000_000));
    }
}

#[test]
fn each_result_of_pursuit_rally_casualty_and_contact() {
    let pursuit = |lost, dice| roll(TestKind::Pursuit, |t| t.own.condition.lost = lost, dice);
    assert_eq!(
        [pursuit(0, dice![4, 3]), pursuit(0, dice![3, 3]), pursuit(2, dice![3, 3])]
            .map(|it| (it.own.condition.lost, it.cost.south)),
        [(0, 0), (1, 0), (2, 0)]
    );
    let british =
        |switches| CombatTest::new(TestKind::Pursuit, Side::North).dice(&Options { switches, ..Options::default() });
    assert_eq!([british(vec![]), british(vec![Switch::BritishPursuit])], ["D6 against D8", "D4 against D8"]);

    let rally = |lost, fate, dice| {
        roll(TestKind::Rally, |t| (t.ld, t.own.condition.lost, t.own.condition.fate) = (Purple, lost, fate), dice)
    };
    assert_eq!(rally(0, Fate::Standing, dice![4, 4]).verdict.headline(), "fails");
    assert_eq!(rally(0, Fate::Standing, dice![5, 4]).own.condition, Condition::default());
    assert_eq!(rally(3, Fate::Standing, dice![12, 1]).verdict.headline(), "rallied, 2 UI back");
    assert_eq!(rally(4, Fate::Routing, dice![3, 1]).own.condition.fate, Fate::Routing);
    assert_eq!(rally(4, Fate::Routing, dice![4, 1]).own.condition.fate, Fate::Standing);
    let mishap = rally(0, Fate::Standing, dice![1, 4]);
    assert_eq!(
        dice![2].run(|umpire| mishap.follow_ups[0].resolve(&Options::default(), umpire)).verdict.headline(),
        "killed"
    );

    let check =
        |officer, inflicted, dice| roll(TestKind::Casualty, |t| (t.officer, t.inflicted) = (officer, inflicted), dice);
    let fates = [
        check(OfficerId::Of(0), 0, dice![2]),
        check(OfficerId::Of(0), 0, dice![1, 3]),
        check(OfficerId::Of(0), 2, dice![2, 2]),
        check(OfficerId::Chief, 0, dice![1, 1]),
    ];
    assert_eq!(
        fates.map(|it| format!("{} {}", it.verdict.headline(), it.cost.south)),
        ["unhurt 0", "incapacitated 0", "killed 1", "killed 3"]
    );

    assert!(roll(TestKind::Contact, |_| {}, dice![1]).own.condition.disordered);
    assert_eq!(roll(TestKind::Contact, |_| {}, dice![2]).own.formation(), F::Square);
    assert_eq!(
        roll(TestKind::Contact, |t| t.own.arm = FootArtillery, dice![2]).verdict.headline(),
        "crew runs for shelter"
    );
    let unsteady = test(TestKind::Contact, |t| {
        (t.own.dd, t.own.condition.shaken, t.own.condition.disordered) = (Purple, true, true)
    });
    assert_eq!(unsteady.dice(&Options::default()), "D8, failing on a 1");
}

#[test]
fn what_the_sheet_forbids_has_a_reason() {
    let cases: [(TestKind, Case); 9] = [
        (TestKind::Fire, (|t| form(&mut t.own, Line, F::RouteColumn), "A column of route cannot fire.")),
        (TestKind::Fire, (|t| t.toggle(OutOfRange), "The target is out of range.")),
        (TestKind::Fire, (|t| t.own.condition.unloaded = true, "The unit is unloaded")),
        (
            TestKind::Fire,
            (
                |t| (t.own.condition.formation, t.picked) = (Some(F::Square), vec![Opportunity]),
                "Squares and skirmishers",
            ),
        ),
        (TestKind::Melee, (|t| t.own.arm = FootArtillery, "Artillery cannot start a melee.")),
        (TestKind::Melee, (|t| form(&mut t.own, Line, F::OneStandScreen), "Skirmishers cannot")),
        (TestKind::Melee, (|t| form(&mut t.own, Line, F::Square), "A square or a column of route")),
        (
            TestKind::Melee,
            (|t| (t.enemy.arm, t.picked) = (Cavalry, vec![ClassTwo]), "Infantry can attack cavalry only"),
        ),
        (TestKind::Challenge, (|t| t.inflicted = 0, "Only fire that took a UI")),
    ];
    for (kind, (change, reason)) in cases {
        assert!(test(kind, change).forbidden().is_some_and(|found| found.name().starts_with(reason)), "{reason}");
    }
    assert_eq!(test(TestKind::Melee, |t| (t.enemy.arm, t.picked) = (Cavalry, vec![ClassThree])).forbidden(), None);
    assert_eq!(TestKind::ALL.map(|kind| test(kind, |_| {}).forbidden()), [None; 10]);
}

#[test]
fn the_odds_of_each_calculator() {
    let odds = |kind, (change, dice): Case, happened: &dyn Fn(Outcome) -> bool| {
        let test = test(kind, change);
        assert!(test.dice(&Options::default()).starts_with(dice), "{}", test.dice(&Options::default()));
        test.odds(&Options::default())
            .into_iter()
            .filter(|(outcome, _)| happened(*outcome))
            .map(|(_, chance)| chance)
            .sum::<f64>()
    };
    let fire: [(Case, [(u32, u32); 5]); 3] = [
        ((|t| t.own.cd = Red, "D10 against D6"), [(11, 20), (17, 60), (3, 20), (1, 60), (0, 1)]),
        (
            (|t| (t.own.condition.lost, t.own.cd, t.enemy.dd) = (3, Red, Purple), "D4 against D10"),
            [(39, 40), (1, 40), (0, 1), (0, 1), (0, 1)],
        ),
        (
            (|t| (t.own.cd, t.enemy.dd) = (Purple, Red), "D12+2 against D4"),
            [(5, 24), (1, 4), (1, 4), (11, 48), (1, 16)],
        ),
    ];
    for (case, expected) in fire {
        (0..).zip(expected).for_each(|(ui, expected)| {
            assert_chance(odds(TestKind::Fire, case, &|it| it == Outcome::Hit(ui)), expected)
        });
    }
    let challenges: [(Case, [(u32, u32); 4]); 2] = [
        ((|t| t.toggle(ThreatOver12), "D8 against D6"), [(5, 16), (17, 48), (7, 48), (3, 16)]),
        ((|t| t.inflicted = 3, "D12 against D4"), [(1, 8), (5, 24), (5, 24), (11, 24)]),
    ];
    for (case, expected) in challenges {
        (0..).zip(expected).for_each(|(band, expected)| {
            assert_chance(odds(TestKind::Challenge, case, &|it| it == Outcome::Challenged(band)), expected)
        });
    }
    let melees: [(Case, _, _); 2] = [
        ((|t| t.enemy.cd = Red, "D12 against D8"), (44, 59), (21, 59)),
        ((|t| t.own.cd = Red, "D10 against D10"), (1, 2), (5, 28)),
    ];
    for (case, wins, routs) in melees {
        assert_chance(odds(TestKind::Melee, case, &|it| it > Outcome::Fought(0)), wins);
        assert_chance(odds(TestKind::Melee, case, &|it| it > Outcome::Fought(1)), routs);
    }
    let rally: Case = (|t| t.ld = Blue, "D10 against D8");
    assert_chance(odds(TestKind::Rally, rally, &|it| it > Outcome::Rallied(None)), (11, 20));
    assert_chance(odds(TestKind::Rally, rally, &|it| it > Outcome::Rallied(Some(0))), (7, 20));
    assert_chance(odds(TestKind::Pursuit, (|_| {}, "D6 against D8"), &|it| it == Outcome::HeldInHand(false)), (11, 16));
    assert_chance(odds(TestKind::Casualty, (|t| t.inflicted = 2, "D6"), &|it| it == Outcome::Killed), (1, 9));
    for kind in TestKind::ALL {
        assert_chance(test(kind, |_| {}).chart(&Options::default()).iter().map(|chance| chance.share).sum(), (1, 1));
    }
}
