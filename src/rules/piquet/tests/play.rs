//! Play with scripted dice.

use super::{Place, unit_at};
use crate::rules::dice::{Rolled, Stage, Umpire};
use crate::rules::error::CommandError;
use crate::rules::piquet::army::{Condition, Fate, Formation, Health, OfficerId};
use crate::rules::piquet::cards::{AcadCardId, Card};
use crate::rules::piquet::combat::{CombatTest, Forbidden, Modifier, Price, TestKind};
use crate::rules::piquet::command::Command::*;
use crate::rules::piquet::options::{Options, Switch};
use crate::rules::piquet::setup::Deal;
use crate::rules::piquet::table::Zone::*;
use crate::rules::piquet::{Bead, PiquetGame};
use crate::rules::scenario::BattleCommand::{AdjustScore, Hold};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;
use crate::testing::dice::{Script, ScriptedPlay, assert_chance, chance, sample};

pub(crate) const FRENCH: Side = Side::South;
pub(crate) const BRITISH: Side = Side::North;
// Ids in the standard ACAD deck.
pub(crate) const MAGNIFIQUE: u8 = 0;
pub(crate) const SACREBLEU: u8 = 1;
pub(crate) const ZONES_3: u8 = 4;
pub(crate) const DELAYS: [u8; 2] = [5, 12];
pub(crate) const ZONES_1: u8 = 15;
pub(crate) const REDEPLOYS: [u8; 2] = [9, 16];
pub(crate) const FORCES: [u8; 2] = [13, 17];

/// Every bead is green, and each hand has two cards of 10 chips besides these.
pub(crate) fn dealt(french: &[u8], british: &[u8]) -> PiquetGame {
    let mut game = sample(1, |umpire| PiquetGame::roll(Options::default(), umpire)).remove(0);
    game.deal = Deal::default();
    let hand = |own: &[u8], tens: [u8; 2]| own.iter().chain(&tens).map(|&id| AcadCardId::new(id.into())).collect();
    game.deal.hands = Sides::new(hand(french, [34, 35]), hand(british, [36, 37]));
    for side in Side::ALL {
        let green = Rolled { die: 5, result: Bead::Green };
        let army = &mut game.armies[side];
        army.chief.ld = green;
        army.groups.iter_mut().for_each(|group| group.officer.ld = green);
        for unit in &game.battle.forces[side].units {
            let line = army.roster.get_mut(unit.id.number()).unwrap();
            (line.cd, line.dd) = (green, green);
        }
    }
    game
}

impl PiquetGame {
    pub(crate) fn deployed(mut self) -> PiquetGame {
        while let Some(deploy @ Deploy { .. }) = self.next() {
            self = self.play(deploy, dice![]);
        }
        self
    }

    /// Turns a card of the active side's deck.
    #[track_caller]
    pub(super) fn turn(self, card: Card, dice: &[u32]) -> PiquetGame {
        let face = self.state.decks[self.state.active().unwrap().side].iter().position(|other| *other == card).unwrap()
            as u32
            + 1;
        self.play(Advance, Script::new(&[&[face], dice].concat()))
    }

    pub(super) fn between(&self, kind: TestKind, side: Side, own: Place, enemy: Place) -> CombatTest {
        CombatTest {
            own: self.combatant(unit_at(side, own)).unwrap(),
            enemy: self.combatant(unit_at(side.enemy(), enemy)).unwrap(),
            ..CombatTest::new(kind, side)
        }
    }

    pub(super) fn ip(&self) -> [u32; 2] {
        Side::ALL.map(|side| self.state.ip(side))
    }
}

/// The French have the initiative, with 10 IP.
pub(crate) fn under_way(game: PiquetGame) -> PiquetGame {
    game.play(Advance, dice![1, 2]).deployed().play(Advance, dice![]).play(Advance, dice![15, 5])
}

pub(crate) fn plain() -> PiquetGame {
    under_way(dealt(&[], &[]))
}

pub(crate) const FIRST: Place = (0, 0);

#[test]
fn a_deck_is_26_cards_with_those_added_and_the_enemys_sacrebleu() {
    let game = under_way(dealt(&[MAGNIFIQUE, SACREBLEU], &[]));
    assert_eq!(Side::ALL.map(|side| game.state.decks[side][26..].to_vec()), [[Card::Magnifique], [Card::Sacrebleu]]);
    let wild = game.clone().turn(Card::Magnifique, &[]);
    assert_eq!((wild.next(), wild.choices().len()), (None, 12));
    assert_eq!(wild.play(NameCard(Card::Melee), dice![]).state.showing[FRENCH], Some(Card::Melee));
    let british = game.play(Pass, dice![]).play(Advance, dice![1, 9]);
    assert_eq!((british.ip(), british.turn(Card::Sacrebleu, &[]).ip()), ([0, 8], [0, 0]));
}

#[test]
fn a_tie_or_an_empty_deck_ends_the_turn() {
    let game = plain().turn(Card::March, &[]).play(SpendIp, dice![]);
    assert_eq!((game.ip(), game.state.decks[FRENCH].len()), ([8, 0], 25));
    let tied = game.clone().play(Pass, dice![]).play(Advance, dice![7, 7]);
    assert_eq!((tied.battle.turn, tied.state.decks[FRENCH].len()), (2, 26));
    let mut spent = game;
    spent.state.decks[FRENCH].clear();
    assert_eq!(spent.describe(&Advance), "End the turn");
    assert_eq!(spent.play(Advance, dice![]).battle.turn, 2);
}

#[test]
fn by_the_switch_both_sides_get_the_difference_and_the_winner_picks_the_order() {
    let mut game = plain().play(Pass, dice![]);
    game.options.switches.push(Switch::LeadersRollInitiative);
    let game = game.play(Advance, dice![2, 6]).play(GoFirst(FRENCH), dice![]);
    assert_eq!((game.ip(), game.state.active().unwrap().side), ([4, 4], FRENCH));
    assert_eq!(game.play(Pass, dice![]).describe(&Advance), "British initiative (4 IP)");
}

#[test]
fn a_lull_is_stolen_worn_down_and_handed_back() {
    assert_eq!(plain().turn(Card::Lull, &[5, 5]).ip(), [9, 0]);
    let stolen = plain().turn(Card::Lull, &[2, 8]);
    assert_eq!(stolen.ip(), [9, 6]);
    assert_eq!(stolen.clone().turn(Card::Lull, &[5, 3]).ip(), [9, 3]);
    let spent = stolen.turn(Card::Lull, &[10, 1]);
    assert_eq!((spent.ip(), spent.describe(&Advance).as_str()), ([9, 0], "French initiative (9 IP)"));
}

#[test]
fn a_heroic_moment_serves_once_on_its_own_card_or_the_next() {
    let game = plain().turn(Card::HeroicMoment, &[]);
    let shot =
        RollTest(CombatTest { picked: vec![Modifier::Heroic], ..CombatTest::new(TestKind::Fire, FRENCH) }.into());
    assert_eq!(
        game.clone().play(shot.clone(), dice![1, 1]).refusal(shot.clone()),
        "This side has no Heroic Moment to use."
    );
    assert_eq!(game.forbids(&CombatTest::new(TestKind::Melee, FRENCH)), None);
    assert_eq!(game.clone().turn(Card::Lull, &[]).ip(), [8, 0]);
    assert_eq!(
        game.turn(Card::March, &[]).turn(Card::March, &[]).refusal(shot),
        "This side has no Heroic Moment to use."
    );
}

#[test]
fn a_blundering_group_cannot_use_the_next_card() {
    let game = plain().turn(Card::Blunder, &[]).turn(Card::Melee, &[4, 4, 5, 4, 9, 1, 1, 8]);
    assert_eq!(game.state.blundered[FRENCH], [0, 3]);
    assert_eq!(game.forbids(&game.between(TestKind::Melee, FRENCH, FIRST, FIRST)), Some(Forbidden::Blundered));
    assert_eq!(game.turn(Card::March, &[]).state.blundered[FRENCH], [0usize; 0]);
}

#[test]
fn fire_costs_an_ip_unloads_charges_the_bank_and_offers_the_challenge() {
    let game = plain();
    let game = game.clone().play(RollTest(game.between(TestKind::Fire, FRENCH, FIRST, FIRST).into()), dice![9, 2]);
    assert_eq!((game.ip(), game.battle.points), ([9, 0], Sides::new(20, 18)));
    assert!(game.forbids(&game.between(TestKind::Fire, FRENCH, FIRST, FIRST)).unwrap().name().contains("unloaded"));
    let challenge = RollTest(game.state.follow_ups[0].clone().into());
    assert_eq!(
        game.clone().send(AdjustScore(FRENCH, -20)).refusal(challenge.clone()),
        "At 0 AMP a side can neither challenge nor rally."
    );
    let game = game.play(challenge, dice![3, 3]);
    assert_eq!((game.battle.points.south, game.state.follow_ups.len()), (19, 1));
    assert_eq!(game.combatant(unit_at(BRITISH, FIRST)).unwrap().describe(), "2 of 4 UI, line, shaken");
    let reply = game.between(TestKind::Fire, BRITISH, FIRST, FIRST);
    assert_eq!(game.price(&reply), Price::FREE, "opportunity fire is free");
}

#[test]
fn return_fire_is_simultaneous_with_the_shot_that_it_answers() {
    let mut game = plain();
    game = game.with(BRITISH, FIRST, |it| it.lost = 1);
    let game = game.clone().play(RollTest(game.between(TestKind::Fire, FRENCH, FIRST, FIRST).into()), dice![10, 1]);
    let reply = game.fill(game.state.follow_ups[0].clone());
    assert_eq!(reply.dice(&game.options), "D10 against D6");
    let game = game.play(RollTest(reply.into()), dice![4, 1]);
    let [french, british] = Side::ALL.map(|side| game.combatant(unit_at(side, FIRST)).unwrap().describe());
    assert_eq!([french, british], ["3 of 4 UI, line, unloaded", "0 of 4 UI, line, routing, unloaded"]);
}

#[test]
fn what_no_choice_of_units_would_allow_is_ruled_out_before_any_is_picked() {
    let ruled_out = |game: &PiquetGame, kind, side| game.rules_out(&CombatTest::new(kind, side));
    let marching = plain().turn(Card::March, &[]);
    assert_eq!(ruled_out(&marching, TestKind::Rally, FRENCH), Some(Forbidden::NeedsLeadershipCard));
    assert_eq!([TestKind::Fire, TestKind::Melee].map(|kind| ruled_out(&marching, kind, FRENCH)), [None; 2]);
    let spent = marching.play(Pass, dice![]);
    assert_eq!(ruled_out(&spent, TestKind::Fire, FRENCH), Some(Forbidden::NoIp));
    assert_eq!(ruled_out(&spent, TestKind::Fire, BRITISH), None);
}

#[test]
fn nothing_is_had_free_or_twice() {
    let no_initiative = plain().play(Pass, dice![]).play(Advance, dice![7, 7]);
    assert_eq!(no_initiative.forbids(&CombatTest::new(TestKind::Fire, FRENCH)), Some(Forbidden::NoInitiative));
    let both = CombatTest { picked: vec![Modifier::Heroic], ..CombatTest::new(TestKind::Melee, FRENCH) };
    assert!(plain().turn(Card::HeroicMoment, &[]).forbids(&both).unwrap().name().ends_with("but not both."));
    assert_eq!(
        plain().play(OwnCards { own: true }, dice![]).refusal(NameCard(Card::March)),
        "No card can be named now."
    );
    let check = RollTest(CombatTest::new(TestKind::Casualty, FRENCH).into());
    let dead = plain()
        .turn(Card::Leadership, &[])
        .play(Attach { unit: unit_at(FRENCH, FIRST), led: true }, dice![])
        .play(check.clone(), dice![1, 1]);
    assert_eq!(
        (dead.combatant(unit_at(FRENCH, FIRST)).unwrap().condition.led, dead.refusal(check).as_str()),
        (false, "That officer is a casualty.")
    );
}

#[test]
fn unequal_black_objectives_are_settled_as_play_begins() {
    let mut game = dealt(&[], &[]);
    game.battle.terrain.ground_mut().unwrap().objectives.retain(|objective| objective.home != Some(BRITISH));
    assert_eq!(under_way(game).battle.points, Sides::new(30, 10));
}

#[test]
fn a_draw_does_not_tell_whether_sacrebleu_was_planted() {
    let seen = |british: &[u8]| {
        let game = under_way(dealt(&[], british));
        let Err(CommandError::NeedsRoll(request)) =
            game.clone().apply(&Advance, &mut Umpire::new(&mut dice![], Stage::Play))
        else {
            panic!()
        };
        (
            request.draws.into_iter().map(|draw| draw.label).collect::<Vec<_>>(),
            game.news(Advance, dice![1]),
            game.news_line(Advance, dice![1]),
        )
    };
    assert_eq!(seen(&[]), seen(&[SACREBLEU]));
}

#[test]
fn each_firepower_card_reloads_its_own_troops() {
    let (square, guns) = ((0, 1), (0, 5));
    let mut game = plain().play(Form { unit: unit_at(FRENCH, square), formation: Formation::Square }, dice![]);
    [FIRST, square, guns].into_iter().for_each(|id| game.roster_line_mut(unit_at(FRENCH, id)).unwrap().unloaded = true);
    for (card, loaded) in
        [(Card::InfantryFirepower, FIRST), (Card::ReducedFirepower, square), (Card::ArtilleryFirepower, guns)]
    {
        let game = game.clone().turn(card, &[]);
        assert!(
            [FIRST, square, guns]
                .iter()
                .all(|&id| game.combatant(unit_at(FRENCH, id)).unwrap().condition.unloaded == (id != loaded))
        );
    }
}

#[test]
fn a_melee_and_a_rally_need_their_cards() {
    let game = plain().turn(Card::March, &[]);
    let mut melee = CombatTest::new(TestKind::Melee, FRENCH);
    assert!(game.forbids(&melee).unwrap().name().contains("only on a Melee!"));
    melee.toggle(Modifier::FrontToFlank);
    assert_eq!(game.forbids(&melee), None);
    assert_eq!(game.forbids(&CombatTest::new(TestKind::Rally, FRENCH)), Some(Forbidden::NeedsLeadershipCard));
    let game = game
        .play(
            SetCondition {
                unit: unit_at(FRENCH, FIRST),
                condition: Condition { disordered: true, ..Condition::default() },
            },
            dice![],
        )
        .turn(Card::Leadership, &[]);
    assert_eq!(game.choices(), [Steady { unit: unit_at(FRENCH, FIRST) }]);
    assert_eq!(
        game.play(RollTest(CombatTest::new(TestKind::Rally, FRENCH).into()), dice![8, 1]).battle.points.south,
        19
    );
}

#[test]
fn army_morale_replaces_officers_and_at_zero_tests_the_army() {
    let check =
        RollTest(CombatTest { officer: OfficerId::Chief, ..CombatTest::new(TestKind::Casualty, FRENCH) }.into());
    let game = plain()
        .play(check, dice![1, 1])
        .play(SetHealth { side: FRENCH, officer: OfficerId::Of(1), health: Health::Incapacitated }, dice![]);
    assert_eq!(game.battle.points.south, 17);
    let army = game.turn(Card::ArmyMorale, &[5]).armies.south;
    assert_eq!(
        (army.chief.ld.result, army.chief.health, army.groups[1].officer.health),
        (Bead::Red, Health::Fit, Health::Fit)
    );

    let mut game = plain().send(AdjustScore(FRENCH, -20));
    assert_eq!(game.clone().turn(Card::ArmyMorale, &[5, 4]).troops(), game.troops());
    assert_eq!(game.clone().turn(Card::HeroicMoment, &[]).turn(Card::ArmyMorale, &[]).troops(), game.troops());
    game.roster_line_mut(unit_at(FRENCH, FIRST)).unwrap().dd = Rolled { die: 1, result: Bead::Red };
    let game = game.turn(Card::ArmyMorale, &[4, 4, 1, 1, 9, 1, 9, 1, 9, 1]);
    let [first, second, other] = [FIRST, (0, 1), (1, 0)].map(|id| game.combatant(unit_at(FRENCH, id)).unwrap());
    assert_eq!((first.condition.fate, second.dd, other.dd), (Fate::Gone, Bead::Red, Bead::Green));
}

#[test]
fn a_delayed_group_arrives_on_the_first_march_card_by_road_and_the_second_without() {
    let game = dealt(&[], &DELAYS[..1])
        .play(Advance, dice![1, 1, 2])
        .deployed()
        .play(Advance, dice![])
        .play(Advance, dice![15, 5]);
    assert_chance(chance(|umpire| game.test_leadership(FRENCH, OfficerId::Of(0), Card::Delay, umpire)), (9, 20));
    let failed = game.clone().turn(Card::Delay, &[5, 5]).play(Pass, dice![]).play(Advance, dice![1, 1]);
    assert!(failed.state.decks[FRENCH].contains(&Card::Delay));
    let passed = game.turn(Card::Delay, &[6, 5]);
    assert_eq!(passed.choices(), [ArriveBy(B1), ArriveBy(C1)]);
    for zone in [B1, C1] {
        let game = passed.clone().play(ArriveBy(zone), dice![]).turn(Card::MarchOne, &[]);
        assert_eq!(game.armies[FRENCH].groups[0].is_on_table(), game.zones_with_road_at_edge().contains(&zone));
        let game = game.turn(Card::March, &[]);
        assert_eq!((game.armies[FRENCH].groups[0].zone(), game.full_deck(FRENCH).len()), (Some(zone), 26));
        assert!(game.battle.forces[FRENCH].units_in(0).all(|unit| unit.came_on && unit.state.is_on_table()));
    }
}

#[test]
fn only_an_objectives_last_holder_profits_and_as_far_as_the_bank_holds_it() {
    let mut game = plain();
    game.battle.terrain.ground_mut().unwrap().objectives[0].value = 4;
    let taken = game.clone().send(Hold(ObjectiveId::new(0), Some(FRENCH)));
    assert_eq!(taken.battle.points, Sides::new(24, 16));
    assert_eq!(taken.send(Hold(ObjectiveId::new(0), Some(BRITISH))).battle.points, Sides::new(16, 24));
    let poor = game.clone().send(AdjustScore(BRITISH, -19)).send(Hold(ObjectiveId::new(0), Some(FRENCH)));
    assert_eq!(poor.battle.points, Sides::new(21, 0));
    assert_eq!(poor.send(Hold(ObjectiveId::new(0), Some(BRITISH))).battle.points, Sides::new(16, 5));

    let black = game.battle.ground().objectives.iter().position(|objective| objective.home == Some(BRITISH)).unwrap();
    let value = i32::from(game.battle.ground().objectives[black].value);
    assert_eq!(game.clone().send(Hold(ObjectiveId::new(black), Some(FRENCH))).battle.points.south, 20 + 2 * value);

    game.options.switches.push(Switch::SettleAtEnd);
    let taken = game.send(Hold(ObjectiveId::new(0), Some(FRENCH)));
    assert_eq!((taken.battle.points.south, taken.play(Stop, dice![]).battle.points.south), (20, 24));
}

#[test]
fn the_game_ends_when_a_side_has_no_unit_left() {
    let mut game = plain();
    game.cut_down(BRITISH, 1, 1);
    game = game.with(BRITISH, FIRST, |it| it.lost = 3);
    let shot = RollTest(game.between(TestKind::Fire, FRENCH, FIRST, FIRST).into());
    assert_eq!(game.play(shot, dice![12, 1]).status(), "French victory on turn 1");
}

#[test]
fn with_their_own_cards_players_keep_the_rest() {
    let game = plain().play(OwnCards { own: true }, dice![]).play(Advance, dice![]);
    assert_eq!((game.ip(), game.forbids(&CombatTest::new(TestKind::Melee, FRENCH))), ([9, 0], None));
    assert_eq!(game.play(NameCard(Card::Lull), dice![1, 4]).ip(), [9, 3]);
}
