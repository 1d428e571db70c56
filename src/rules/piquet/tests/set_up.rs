//! The hands and the set-up, with scripted dice.

use super::play::{
    BRITISH, DELAYS, FIRST, FORCES, FRENCH, MAGNIFIQUE, REDEPLOYS, SACREBLEU, ZONES_1, ZONES_3, dealt, under_way,
};
use super::random::assert_invariants;
use super::unit_at;
use crate::rules::piquet::cards::{AcadCardId, Card, Function};
use crate::rules::piquet::command::Command::*;
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::piquet::setup::{Edit, Part};
use crate::rules::piquet::table::Zone::*;
use crate::rules::piquet::{ArmySource, Bead, Phase, PiquetGame};
use crate::rules::scenario::{BattleCommand, Named, Playable, Scenario};
use crate::rules::side::Sides;
use crate::rules::terrain::{Feature, GroundEdit, MapId, PieceId, Thing};
use crate::testing::dice::{ScriptedPlay, sample};
use itertools::Itertools;

#[test]
fn only_the_difference_in_zones_is_claimed_edge_to_edge_and_never_before_the_enemys_home() {
    let game = dealt(&[ZONES_3], &[ZONES_1]).play(Advance, dice![]);
    assert_eq!(
        (&game.phase, game.zones_on_offer()),
        (&Phase::Claiming { side: FRENCH, zones_left: 2 }, vec![A1, D1, B2, C2])
    );
    assert_eq!(game.refusal(Claim(A2)), "A new zone must touch one that the side has, edge to edge.");
    let game = game.play(Claim(B2), dice![]);
    assert_eq!(game.zones_on_offer(), [A1, D1, A2, C2]);
    assert!(game.refusal(Claim(B3)).starts_with("The enemy’s home zones"));
    assert_eq!(game.play(Claim(A2), dice![1, 2]).zones(FRENCH), [B1, C1, B2, A2]);
    assert_eq!(dealt(&[], &[ZONES_1]).play(Advance, dice![]).zones_on_offer(), [B3, C3, A4, D4]);
    assert!(A4.needs_cover_for(FRENCH) && D1.needs_cover_for(BRITISH) && !A4.needs_cover_for(BRITISH));
}

#[test]
fn the_main_action_claims_a_zone_and_giving_up_the_rest_is_a_choice() {
    let game = dealt(&[ZONES_3], &[]).play(Advance, dice![]);
    assert!(matches!(game.next(), Some(Claim(zone)) if game.claimable(FRENCH).contains(&zone)));
    assert_eq!(game.choices().last(), Some(&Advance));
}

#[test]
fn each_delay_takes_a_different_group_but_never_the_last() {
    let game = dealt(&DELAYS, &[]).play(Advance, dice![2, 2, 1, 2]);
    assert_eq!((game.undeployed(BRITISH), game.added_cards(BRITISH)), ([0, 3].into(), vec![Card::Delay; 2]));
    let mut small = dealt(&DELAYS, &[]);
    small.cut_down(BRITISH, 2, 10);
    assert_eq!(small.play(Advance, dice![1, 1, 2]).undeployed(BRITISH), [1]);
}

#[test]
fn the_lower_roll_deploys_first_sides_alternate_and_forcing_cards_add_up() {
    let game = dealt(&[], &FORCES).play(Advance, dice![4, 4, 9, 2]);
    assert_eq!((game.deployer(), game.playable(BRITISH)), (Some(BRITISH), vec![]));
    assert_eq!(game.refusal(Deploy { group: 0, zone: B1 }), "A group deploys in one of its side’s own zones.");
    let mut game = FORCES.iter().fold(game.play(Deploy { group: 2, zone: C4 }, dice![]), |game, &card| {
        game.play(PlayCard { side: BRITISH, card: AcadCardId::new(card.into()) }, dice![])
    });
    let mut order = String::new();
    while let (Some(side), Some(deploy)) = (game.deployer(), game.next()) {
        order += &game.names()[side][..1];
        game = game.play(deploy, dice![]);
    }
    assert_eq!(order, "FFFBFBB");
}

#[test]
fn a_side_is_asked_for_a_secret_card_whether_or_not_it_holds_one() {
    let asked = |hand: &[u8]| {
        let game = dealt(hand, &[]).play(Advance, dice![1, 2]).play(Deploy { group: 0, zone: B1 }, dice![]);
        (game.is_asked_for(FRENCH), game.choices(), game.next(), game.deployed().is_asked_for(FRENCH))
    };
    assert_eq!(asked(&[]), asked(&[FORCES[0], REDEPLOYS[0]]));
    assert_eq!(asked(&[]).0, Some(Function::EnemyDeploys));
}

#[test]
fn the_lower_re_deploy_card_goes_first_and_then_chips_become_the_banks() {
    let game = dealt(&[REDEPLOYS[1]], &[REDEPLOYS[0]]).play(Advance, dice![1, 2]).deployed();
    let game = game
        .play(PlayCard { side: FRENCH, card: AcadCardId::new(REDEPLOYS[1].into()) }, dice![])
        .play(PlayCard { side: BRITISH, card: AcadCardId::new(REDEPLOYS[0].into()) }, dice![]);
    let game = game.play(Advance, dice![]);
    assert_eq!(game.phase, Phase::Redeploying(vec![BRITISH, FRENCH]));
    let game = game.play(Deploy { group: 0, zone: C4 }, dice![]).play(Advance, dice![]);
    assert_eq!((game.armies[BRITISH].groups[0].zone(), game.battle.points), (Some(C4), Sides::new(25, 23)));
    let deployed = dealt(&[], &[]).play(Advance, dice![1, 2]).deployed();
    let level = PiquetGame { phase: Phase::Declaring(vec![(FRENCH, 3), (BRITISH, 3)]), ..deployed };
    assert_eq!(level.play(Advance, dice![1, 6]).phase, Phase::Redeploying(vec![BRITISH, FRENCH]));
}

#[test]
fn a_short_hand_stops_the_deal_and_is_offered_an_extra_card() {
    let mut game = dealt(&[], &[]);
    game.deal.hands[FRENCH].pop();
    assert_eq!(
        (game.describe(&Advance).as_str(), game.choices()),
        ("Play on with the short hand", vec![ExtraCard(FRENCH)])
    );
    assert_eq!(game.play(ExtraCard(FRENCH), dice![35]).choices(), []);
}

#[test]
fn hands_are_secret_unless_switched_and_a_briefing_holds_nothing_of_the_enemys() {
    let mut open = dealt(&[], &[]);
    assert!(open.keeps_secrets());
    open.options.switches.push(Switch::OpenHands);
    assert!(!open.keeps_secrets());
    let known_to = |side, british: &[u8]| under_way(dealt(&[], british)).known_to(side);
    for side in [Some(FRENCH), None] {
        assert_eq!(known_to(side, &[SACREBLEU]), known_to(side, &[MAGNIFIQUE]));
    }
    assert_eq!(known_to(Some(BRITISH), &[SACREBLEU]).hand(BRITISH).len(), 3);
}

#[test]
fn the_solo_side_claims_and_forces_by_itself() {
    let mut game = dealt(&[], &[ZONES_1, FORCES[0]]).play(Advance, dice![]);
    game.options.sides_and_table.solo = Some(BRITISH);
    dice![9, 1].run(|umpire| game.play_solo_side(BRITISH, umpire));
    assert_eq!(game.claimed[BRITISH], [B3]);
    let mut game = game.play(Advance, dice![]);
    dice![].run(|umpire| game.play_solo_side(BRITISH, umpire));
    assert_eq!(game.armies[BRITISH].groups[0].zone(), Some(B3));
    assert_eq!(game.phase, Phase::Deploying { side: FRENCH, owed: 2, may_be_forced: true });
}

#[test]
fn a_table_can_be_matched_to_one_already_laid_and_what_is_placed_stays() {
    let game = dealt(&[], &[]);
    let hill = game.battle.ground().pieces.iter().position(|piece| piece.feature == Feature::Hill).unwrap();
    let town = game.battle.ground().pieces.iter().find(|piece| piece.feature == Feature::Town).unwrap();
    let piled = drawn(&game, game.battle.ground().moving(Thing::Piece(PieceId::new(hill)), town.centre()).unwrap());
    assert!(piled.table().notes()[0].starts_with("Some pieces lie on others"));
    assert_eq!(game.table().notes(), [""; 0]);
    let bare = drawn(&game, GroundEdit::Remove(Thing::Piece(PieceId::new(hill))));
    assert_eq!(bare.battle.ground().objectives.len(), game.battle.ground().objectives.len());

    let added = drawn(&bare, GroundEdit::AddPiece(Feature::Wood));
    let added = added
        .play(Edit(Edit::ChooseBeads { unit: unit_at(FRENCH, FIRST), cd: Bead::Purple, dd: Bead::Green }), dice![]);
    let added = added.play(Edit(Edit::Lock { part: Part::Deal, locked: true }), dice![]);
    for next in sample(40, |umpire| added.roll_again(Options::default(), umpire)) {
        assert!(
            next.battle.ground().pieces.contains(added.battle.ground().pieces.last().unwrap())
                && next.battle.ground().ways != added.battle.ground().ways
        );
        assert_eq!((next.combatant(unit_at(FRENCH, FIRST)).unwrap().cd, &next.deal), (Bead::Purple, &added.deal));
        assert_invariants(&next);
    }
}

#[test]
fn a_removed_piece_leaves_its_objective_and_a_new_army_leaves_an_edited_table() {
    let game = dealt(&[], &[]);
    let black = game.battle.ground().objectives.iter().find(|objective| objective.home == Some(FRENCH)).unwrap();
    let piece = game.battle.ground().pieces.position(|piece| piece.patch.centre() == black.at).unwrap();
    let edited = drawn(&game, GroundEdit::Remove(Thing::Piece(piece)));
    assert_eq!(Sides::each(|side| edited.battle.worth_held(side)), Sides::new(10, 10));

    let options = Options { armies: Sides::new(ArmySource::counts(13, 3), ArmySource::Standard), ..Options::default() };
    let [kept, rolled] =
        [&edited, &game].map(|game| sample(1, |umpire| game.roll_again(options.clone(), umpire)).remove(0));
    assert_eq!(
        (kept.battle.ground(), kept.armies[FRENCH].size(), rolled.armies[FRENCH].size()),
        (edited.battle.ground(), 13, 13)
    );
    assert_ne!(sample(1, |umpire| kept.roll_again(options.clone(), umpire))[0].battle.ground(), kept.battle.ground());
}

fn drawn(game: &PiquetGame, edit: GroundEdit) -> PiquetGame {
    let mut game = game.clone();
    game.draw(MapId::default(), &edit).unwrap();
    game
}

#[test]
fn an_added_town_has_a_name_of_its_own() {
    let game = (0..5).fold(dealt(&[], &[]), |game, _| drawn(&game, GroundEdit::AddPiece(Feature::Town)));
    assert!(game.battle.ground().pieces.iter().filter_map(|piece| game.table().proper_name(piece)).all_unique());
}

#[test]
fn a_named_commander_in_chief_keeps_his_post() {
    let game = dealt(&[], &[]).send(BattleCommand::Rename(Named::Commander(FRENCH), "Ney".into()));
    assert_eq!(game.order_of_battle(FRENCH)[0].heading, "Ney (C-in-C): LD green");
}
