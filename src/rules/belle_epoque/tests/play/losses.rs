//! Losses, rallies, exhaustion and breaking.

use super::*;

#[test]
fn fourteen_sp_are_exhausted_at_five_lost_and_broken_at_seven() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0]);
    assert_eq!((&*game.outlook(ATTACKER), game.losses(ATTACKER).to_broken()), ("2 SP to exhausted", 4));
    let game = game.hit(ATTACKER, &[0]);
    assert_eq!(game.events(TakeLoss(attacker(2)), dice![])[1..], [Event::MoraleChanged(Morale::Exhausted)]);
    let game = game.hit(ATTACKER, &[2, 2]);
    assert_eq!(game.outlook(ATTACKER), "Exhausted, 1 to broken");
    assert_eq!(game.refusal_of(TakeLoss(attacker(0))), "That unit is not on the table.");
    assert_eq!(game.refusal_of(TakeLoss(attacker(1))), "That unit is not on the table.");
    let game = game.hit(ATTACKER, &[2]);
    assert_eq!(game.refusal_of(BringOn(attacker(1), None)), "That unit cannot come on now.");
    assert_eq!(game.play(Advance, dice![]).status(), "British victory");
}

#[test]
fn arrivals_raise_the_breaking_point_and_lift_exhaustion_only_by_the_switch() {
    let reinforced = |switches| {
        under_way(switches).hit(ATTACKER, &[0, 0, 0, 0, 2]).after(BringOn(attacker(1), None)).outlook(ATTACKER)
    };
    assert_eq!(reinforced(&[]), "Exhausted, 4 to broken");
    assert_eq!(reinforced(&[Switch::ExhaustionLifts]), "1 SP to exhausted");
}

#[test]
fn the_general_counts_unless_switched() {
    assert_eq!(under_way(&[]).hit(ATTACKER, &[4]).outlook(ATTACKER), "4 SP to exhausted");
    assert_eq!(under_way(&[Switch::GeneralUncounted]).hit(ATTACKER, &[4]).outlook(ATTACKER), "3 SP to exhausted");
}

#[test]
fn one_exchange_can_break_both_sides_and_two_exhausted_sides_are_offered_a_draw() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0, 0, 2]);
    assert_eq!(game.refusal(AgreeDraw), "A draw is offered when both sides are exhausted.");
    let game = game.hit(DEFENDER, &[0, 0, 0, 0, 1, 1, 1, 1]);
    let draw = |ending| Some(Outcome { winner: None, ending });
    assert_eq!(game.clone().play(AgreeDraw, dice![]).battle.outcome, draw(Ending::Agreed));
    assert_eq!(
        game.hit(ATTACKER, &[2, 2]).hit(DEFENDER, &[2, 2, 2]).play(Advance, dice![]).battle.outcome,
        draw(Ending::Broken)
    );
}

#[test]
fn nobody_concedes_to_a_broken_side() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0, 0, 2, 2, 2]);
    assert_eq!(game.refusal_of(Concede(DEFENDER)), "Its enemy is broken, and cannot win. End the battle instead.");
    assert_eq!(game.after(Concede(ATTACKER)).status(), "British victory");
}

#[test]
fn a_rally_is_a_rule_and_giving_strength_back_by_hand_is_a_correction() {
    let game = under_way(&[]).hit(DEFENDER, &[0]).play(Advance, dice![7]);
    let rally = game.events(UseCard(defender(0)), dice![]);
    assert_eq!(
        rally[0].as_own(),
        Some(belle_epoque::Event::Used(DrawnCard::Standard(StandardCard::Rally), defender(0)))
    );
    assert!(matches!(rally[1..], [Event::UnitChanged(change, Cause::Rule)] if change.loss() == -1));
    assert!(matches!(game.events(RestoreLoss(defender(0)), dice![])[..], [Event::Corrected(Correction::Unit(_))]));
    assert_eq!(game.refusal_of(AdjustScore(DEFENDER, 1)), "This game has no points to adjust.");
}

#[test]
fn a_unit_that_is_rallied_by_hand_takes_its_sides_rally_card() {
    let game = under_way(&[]).hit(DEFENDER, &[0, 0]).hit(ATTACKER, &[0]).play(Advance, dice![7]);
    assert_eq!(game.clone().after(Rally(attacker(0))).card_targets(), [defender(0)]);
    let events = game.events(Rally(defender(0)), dice![]);
    assert!(matches!(events[..], [Event::UnitChanged(change, Cause::Marked)] if change.loss() == -1));
    assert_eq!(game.after(Rally(defender(0))).card_targets(), []);
}

#[test]
fn exhaustion_goes_with_the_mistake_that_caused_it() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0, 0, 2]);
    assert_eq!(game.outlook(ATTACKER), "Exhausted, 2 to broken");
    assert_eq!(game.after(RestoreLoss(attacker(2))).outlook(ATTACKER), "1 SP to exhausted");
}

#[test]
fn exhaustion_outlasts_a_rally_and_any_later_mistake_until_it_is_lifted() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0, 0, 2]);
    assert_eq!(game.refusal(LiftExhaustion(ATTACKER)), "It has still lost a third. Give back its SP first.");
    let game = game.after(Rally(attacker(2))).hit(ATTACKER, &[2]).after(RestoreLoss(attacker(2)));
    assert_eq!(game.outlook(ATTACKER), "Exhausted, 3 to broken");
    assert_eq!(game.events(LiftExhaustion(ATTACKER), dice![]), [Event::MoraleChanged(Morale::Steady)]);
    assert_eq!(game.play(LiftExhaustion(ATTACKER), dice![]).outlook(ATTACKER), "1 SP to exhausted");
}
