//! What a maker can say to the general: its own plans, sides that take turns, secrets, and plain words.

use super::{general, solo};
use crate::report::{Report, orders_in_words, plans_revealed};
use crate::rules::general::{PlanKind, Reason};
use crate::rules::maker;
use crate::rules::scenario::BattleCommand;
use crate::rules::side::Side;
use crate::rules::system::Options;
use crate::testing::fought_games::Fought;

/// The general commands Red.
fn begun(settings: &str, sections: &str, seed: u64) -> Fought {
    let text = format!(
        "# Trial\nSides: Blue, Red\n{settings}\n## Troops\nFoot: infantry, 4 SP\n## Armies\nEach side: [3 Foot]\n{sections}\n"
    );
    let options: Options = maker::Options::of(maker::tests::maker(&text)).into();
    Fought::begun(solo(options, Side::North), seed)
}

#[test]
fn he_draws_only_the_makers_plans_for_his_side_and_they_are_revealed_by_name() {
    let plans = "Solo plan for Red: Horns of the buffalo (envelop)\nSolo plan for Blue: Laager (delay)";
    for seed in 0..8 {
        let mut fought = begun(plans, "", seed);
        assert_eq!(general(fought.saved.game()).plan().kind, PlanKind::Envelop);
        fought.send(&BattleCommand::Concede(Side::South).into());
        let game = fought.saved.game();
        assert!(
            plans_revealed(game.scenario().unwrap(), game.battle().unwrap())[0].ends_with("(“Horns of the buffalo”).")
        );
    }
}

#[test]
fn where_sides_take_turns_he_gives_orders_in_his_own_half() {
    let mut fought = begun("Sides take turns, Blue first", "", 1);
    let mut seen = Vec::new();
    for _ in 0..4 {
        let game = fought.saved.game();
        seen.push((game.battle().unwrap().turn, general(game).is_acting));
        fought.go_on();
    }
    assert_eq!(seen, [(1, false), (1, true), (2, false), (2, true)]);
}

#[test]
fn a_secret_is_in_no_report_until_the_battle_is_over() {
    let mut fought = begun("", "Red, in secret: The ford is mined.", 1);
    let report = |fought: &Fought| format!("{:?}", Report::of("", fought.saved.game(), &fought.saved.journal.whole()));
    let secrets = |fought: &Fought, reader| {
        fought.saved.game().known_to(Some(reader)).scenario().unwrap().own_secrets(Side::North)
    };
    assert!(!report(&fought).contains("mined"));
    assert!(secrets(&fought, Side::South).is_empty());
    assert_eq!(secrets(&fought, Side::North)[0].units[0].note, "The ford is mined.");
    fought.send(&BattleCommand::Concede(Side::South).into());
    assert!(report(&fought).contains("The ford is mined."));
}

#[test]
fn he_heeds_a_line_that_halts_his_troops_and_makes_a_choice_that_a_line_leaves_him() {
    let fought =
        begun("", "## Each turn\nRed: [3 of own Foot] cannot move.\nRed: One unit of your choice fires twice.", 1);
    let game = fought.saved.game();
    let orders = orders_in_words(game.scenario().unwrap());
    assert!(!orders.is_empty() && orders.iter().all(|it| it.reason == Reason::Halted.name()), "{orders:?}");
    assert!(!general(game).has_moves_due());
    assert!(format!("{:?}", fought.saved.latest_page()).contains("(the general picks "));
}

#[test]
fn one_unit_that_must_charge_does_not_bind_its_wing() {
    let reasons = |line: &str| {
        let fought = begun("", &format!("## Each turn\nRed: {line} must charge."), 1);
        orders_in_words(fought.saved.game().scenario().unwrap()).into_iter().map(|it| it.reason).collect::<Vec<_>>()
    };
    assert_eq!(reasons("[3 of own Foot]"), [Reason::Bound.name()]);
    assert_ne!(reasons("[1 of own Foot]"), [Reason::Bound.name()]);
}
