//! Battles played with scripted dice.

use super::random::assert_invariants;
use super::set_up::{posts, scripted, sized};
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit, Grade, TroopType};
use crate::rules::battle::{Ending, Morale, Outcome, UnitId};
use crate::rules::belle_epoque::Command::{self, Advance, AgreeDraw, Deploy, KeepSecrets, LiftExhaustion, UseCard};
use crate::rules::belle_epoque::{
    self, BelleEpoqueGame, CardTarget, ChanceCard, DeploymentChoice, DrawnCard, Earthwork, Edit, ForceNumbers, Options,
    Part, Placement, ReserveRoll, Size, Square, StandardCard, Switch, Tile, make_up,
};
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::CommandError;
use crate::rules::geometry::{Edge, Facing, Stand};
use crate::rules::journal::{Cause, Correction, Event};
use crate::rules::scenario::BattleCommand::{
    self, AdjustScore, BringOn, Concede, Rally, Rename, RestoreLoss, TakeLoss,
};
use crate::rules::scenario::{Named, Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::system::{self, Game, play};
use crate::rules::terrain::PieceId;
use crate::rules::terrain::tile::{Corner, Feature};
use crate::testing::dice::{Script, ScriptedPlay, assert_chance, chance, sample};

const ATTACKER: Side = Side::South;
const DEFENDER: Side = Side::North;
/// The first of the five No Event cards in a full deck.
const NO_EVENT: u32 = 11;

/// The attacker has the 1st and 3rd Infantry and the general on the table, 14 SP, and the 2nd and 4th on his flank.
fn small(options: Options) -> BelleEpoqueGame {
    scripted(Options { size: Size::Small, ..options }, [1, 1, 1, 1], &[4, 3, 1])
}

fn under_way(switches: &[Switch]) -> BelleEpoqueGame {
    small(Options { switches: switches.into(), ..Options::default() }).play(Advance, dice![NO_EVENT])
}

/// The defender's machine gun, unit 5, is in reserve until turn 3.
fn with_a_reserve(reserves: ReserveRoll) -> BelleEpoqueGame {
    let deployment: &[u32] = if reserves == ReserveRoll::D6EachTurn { &[4, 3, 1] } else { &[4, 3, 1, 2] };
    scripted(Options { reserves, ..sized(Size::Small) }, [1, 1, 3, 3], deployment)
}

fn attacker(number: usize) -> UnitId {
    UnitId::new(ATTACKER, number)
}

fn defender(number: usize) -> UnitId {
    UnitId::new(DEFENDER, number)
}

impl BelleEpoqueGame {
    /// Carries out one of the commands that every system has.
    fn after(mut self, command: BattleCommand) -> BelleEpoqueGame {
        dice![].run(|umpire| command.apply(&mut self, umpire));
        assert_eq!(self.check(), Ok(()));
        self
    }

    fn refusal_of(&self, command: BattleCommand) -> String {
        let Err(CommandError::Refused(reason)) = command.check(self) else { panic!("it was not refused") };
        reason
    }

    fn events(&self, command: impl Into<system::Command>, mut dice: Script) -> Vec<Event> {
        let (_, page) = play(&Game::BelleEpoque(self.clone().into()), &command.into(), &mut dice).unwrap();
        dice.assert_spent();
        page.events().cloned().collect()
    }

    fn lost(&self, id: UnitId) -> u8 {
        self.battle.unit(id).unwrap().state.lost
    }

    fn hit(self, side: Side, units: &[usize]) -> BelleEpoqueGame {
        let first = self.battle.number * UnitId::PER_FORCE;
        units.iter().fold(self, |game, &unit| game.after(TakeLoss(UnitId::new(side, first + unit))))
    }

    fn quiet_turns(self, turns: usize) -> BelleEpoqueGame {
        (0..turns).fold(self, |game, _| {
            let last = game.deck(game.following_turn().1).len() as u32;
            game.play(Advance, dice![last])
        })
    }
}

#[test]
fn the_attacker_goes_first_and_a_turn_is_one_tap_a_side() {
    let statuses = [1, 2, 3].map(|turns| small(Options::default()).quiet_turns(turns).status());
    assert_eq!(statuses, ["French turn 1", "British turn 1", "French turn 2"]);
}

#[test]
fn the_deck_has_the_posts_cards_and_is_reshuffled_when_empty() {
    let cards: Vec<_> =
        Options::default().cards().into_iter().map(|card| format!("{} {}", card.copies, card.name)).collect();
    assert_eq!(cards, ["2 Ammo Shortage", "2 Confusion", "2 Initiative", "2 Rally", "2 Loss of Nerve", "5 No Event"]);
    let (mut game, mut dice) = (small(Options::default()), AppDice::seeded(1));
    (0..30).for_each(|_| game.advance(&mut Umpire::new(&mut dice, Stage::Play)).unwrap());
    assert_eq!(Side::ALL.map(|side| game.deck(side).len()), [0, 0]);
    assert_eq!(game.play(Advance, dice![15]).deck(ATTACKER).len(), 14);
}

#[test]
fn ammo_shortage_and_confusion_name_1d3_units_from_those_on_the_table() {
    let game = small(Options::default());
    let struck = |card, units: &[UnitId]| {
        [Event::BattleBegan(0), Event::own(&belle_epoque::Event::Struck(DrawnCard::Standard(card), units.into()))]
    };
    assert_eq!(game.events(Advance, dice![1, 2, 2]), struck(StandardCard::AmmoShortage, &[attacker(2), attacker(0)]));
    assert_eq!(game.events(Advance, dice![3, 1, 3]), struck(StandardCard::Confusion, &[attacker(4)]));
}

#[test]
fn ammo_shortage_never_strikes_the_general() {
    let game = small(Options::default()).play(Advance, dice![1, 3, 1]);
    assert_eq!(game.card().unwrap().1.touched, [0, 2].map(attacker));
}

#[test]
fn initiative_rally_and_loss_of_nerve_each_act_once() {
    let initiative = small(Options::default()).play(Advance, dice![5]);
    assert_eq!(initiative.choices(), [0, 2, 4].map(attacker).map(UseCard));
    assert_eq!(initiative.play(UseCard(attacker(2)), dice![]).choices(), []);

    let rally = under_way(&[]).hit(DEFENDER, &[0, 0, 1, 1, 1, 1]).play(Advance, dice![7]);
    assert_eq!(rally.choices(), [UseCard(defender(0))], "neither a fresh unit nor a destroyed one");
    assert_eq!(rally.play(UseCard(defender(0)), dice![]).lost(defender(0)), 1);

    let nerve = small(Options::default()).play(Advance, dice![9, 2]);
    assert_eq!(nerve.describe(&nerve.choices()[0]), "3rd (Elite) Infantry cannot fall back: take 1 SP");
    assert_eq!(nerve.play(UseCard(attacker(2)), dice![]).lost(attacker(2)), 1);
}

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
fn a_reserve_is_announced_stays_available_and_comes_on_in_its_owners_turn() {
    let game = with_a_reserve(ReserveRoll::D3Once).quiet_turns(4);
    assert_eq!(game.refusal_of(BringOn(defender(5), None)), "That unit cannot come on now.");
    let game = game.quiet_turns(1);
    assert!(game.news(Advance, dice![13]).contains("1st Machine Gun is available"));
    assert_eq!(game.refusal_of(BringOn(defender(5), None)), "Troops come on in their own side’s turn.");
    assert_eq!(game.quiet_turns(3).available(DEFENDER), [defender(5)]);
}

#[test]
fn the_odds_of_a_reserve_that_rolls_each_turn() {
    let mut game = with_a_reserve(ReserveRoll::D6EachTurn);
    game.options.cards =
        Some(vec![ChanceCard { name: "Calm".into(), copies: 1, touches: CardTarget::Nobody, text: String::new() }]);
    let by_turn_4 = chance(|umpire| {
        let mut game = game.clone();
        (0..8).try_for_each(|_| game.advance(umpire)).map(|()| game.available(DEFENDER) == [defender(5)])
    });
    assert_chance(by_turn_4, (13, 18));
}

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
fn an_owner_can_change_each_default_choice() {
    let choose = |choice| posts(&small(Options::default()).play(Deploy { side: ATTACKER, choice }, dice![]), ATTACKER);
    assert_eq!(
        choose(DeploymentChoice::Swap { unit: attacker(2), other: attacker(3) }),
        "behind G1, flank, flank, on G2, line D1"
    );
    assert_eq!(
        choose(DeploymentChoice::Shift { unit: attacker(2), square: Square::new(7, 6) }),
        "behind G1, flank, on H2, flank, line D1"
    );
    assert_eq!(
        choose(DeploymentChoice::Shift { unit: attacker(4), square: Square::new(4, 7) }),
        "behind G1, flank, on G2, flank, line E1"
    );
    assert_eq!(
        choose(DeploymentChoice::Behind { tile: PieceId::new(3), wanted: false }),
        "flank, flank, on G2, flank, line D1"
    );
    let game = small(Options::default())
        .play(Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(Edge::East) }, dice![]);
    assert_eq!(
        game.refusal(Deploy {
            side: ATTACKER,
            choice: DeploymentChoice::Shift { unit: attacker(2), square: Square::new(3, 5) }
        }),
        "That unit cannot deploy on that square."
    );
    let events = game.quiet_turns(1).events(BringOn(attacker(1), None), dice![]);
    assert!(matches!(events[..], [Event::Arrived { edge: Some(Edge::East), .. }]));
}

#[test]
fn earthworks_are_the_weaker_sides_in_its_own_half_and_follow_the_forces() {
    let game = small(Options::default()).play(
        Command::Edit(Edit::ChooseForce {
            side: ATTACKER,
            numbers: ForceNumbers { regulars: 3, elites: 1, artillery: 1, machine_guns: 0 },
        }),
        dice![],
    );
    let dig = |side, square| Deploy {
        side,
        choice: DeploymentChoice::Earthwork { earthwork: Earthwork { square, face: Edge::South }, dug: true },
    };
    assert_eq!(game.refusal(dig(DEFENDER, Square::new(0, 4))), "Earthworks go in a side’s own half.");
    assert!(game.refusal(dig(ATTACKER, Square::new(0, 4))).starts_with("Only the weaker side"));
    let game = game.play(Deploy { side: DEFENDER, choice: DeploymentChoice::DigIn }, dice![]);
    assert_eq!(game.setup.earthworks, [4, 5].map(|file| Earthwork { square: Square::new(file, 2), face: Edge::South }));
    assert!(game.refusal(dig(DEFENDER, Square::new(0, 0))).starts_with("Only the weaker side"));
    assert_eq!(
        game.play(
            Command::Edit(Edit::ChooseForce {
                side: ATTACKER,
                numbers: ForceNumbers { regulars: 3, elites: 1, artillery: 0, machine_guns: 0 }
            }),
            dice![]
        )
        .setup
        .earthworks,
        []
    );
}

#[test]
fn a_changed_tile_moves_only_its_owners_units_and_locked_parts_stay() {
    let game = small(Options::default());
    let wood = Tile::usual(Feature::Wood, Corner::NorthWest, false);
    let changed = game.clone().play(Command::Edit(Edit::ChooseTile { place: PieceId::new(3), tile: wood }), dice![]);
    assert_eq!(posts(&changed, ATTACKER), "behind E2, flank, on E3, flank, line D1");
    assert_eq!(changed.force(DEFENDER), game.force(DEFENDER));
    assert_eq!(changed.setup.armies[DEFENDER], game.setup.armies[DEFENDER]);
    assert_eq!(
        changed.refusal(Command::Edit(Edit::ChooseTile { place: PieceId::new(0), tile: wood })),
        "That tile is already on the board."
    );

    let locked = changed.play(Command::Edit(Edit::Lock { part: Part::Force(DEFENDER), locked: true }), dice![]);
    for next in sample(200, |umpire| locked.roll_again(sized(Size::Large), umpire)) {
        assert_eq!((next.board().tiles[3], next.force(DEFENDER).full_strength()), (locked.board().tiles[3], 22));
        assert_invariants(&next);
    }
}

#[test]
fn the_solo_side_uses_its_card_and_dices_for_its_flank_once_a_turn() {
    let mut game = small(Options::default()).play(Advance, dice![5]);
    dice![1, 2].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    dice![].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    assert_eq!((game.choices(), game.available(ATTACKER)), (vec![], [1, 3].map(attacker).into()));
    let mut game = game.quiet_turns(2);
    dice![2].run(|umpire| game.play_solo_side(ATTACKER, umpire));
    assert_eq!(game.losses(ATTACKER).base, 22);
}

#[test]
fn a_briefing_has_nothing_of_the_enemys_flank_or_reserves() {
    let known = |edge, turn, reader| {
        let mut game = with_a_reserve(ReserveRoll::D3Once);
        game.options.secret = true;
        game.setup.armies[DEFENDER].orders.flank_edge = Some(edge);
        game.place(defender(5), Placement::Reserve(Some(turn)));
        game.known_to(reader)
    };
    for reader in [Some(ATTACKER), None] {
        assert_eq!(known(Edge::West, 2, reader), known(Edge::East, 4, reader));
    }
    assert_eq!(known(Edge::West, 2, Some(DEFENDER)).placement(defender(5)), Placement::Reserve(Some(2)));
}

#[test]
fn a_changed_force_or_a_unit_behind_leaves_the_names_and_places_of_the_rest() {
    let (side, unit, square) = (ATTACKER, attacker(2), Square::new(7, 6));
    let game = small(Options::default())
        .play(Deploy { side, choice: DeploymentChoice::Shift { unit, square } }, dice![])
        .play(Deploy { side, choice: DeploymentChoice::Swap { unit, other: attacker(3) } }, dice![])
        .after(Rename(Named::Unit(attacker(3)), "Zouaves".into()));
    assert_eq!(posts(&game, side), "behind G1, flank, flank, on H2, line D1");
    let behind = DeploymentChoice::Behind { tile: PieceId::new(3), wanted: false };
    assert_eq!(
        posts(&game.clone().play(Deploy { side, choice: behind }, dice![]), side),
        "flank, flank, flank, on H2, line D1"
    );

    let numbers = ForceNumbers { artillery: 1, ..ForceNumbers::of(game.force(side)) };
    let game = game.play(Command::Edit(Edit::ChooseForce { side, numbers }), dice![]);
    assert_eq!(posts(&game, side), "behind G1, flank, flank, on H2, flank, line D1");
    assert_eq!(game.name(attacker(3)), "Zouaves");
    assert_eq!(make_up(game.force(side)), "3 infantry, 1 elite infantry and 1 gun");
}

#[test]
fn with_every_lock_on_a_roll_changes_nothing() {
    let parts = [Part::Force(ATTACKER), Part::Force(DEFENDER), Part::Board, Part::Attacker];
    let lock = |game: BelleEpoqueGame, part| game.play(Command::Edit(Edit::Lock { part, locked: true }), dice![]);
    let dig = Deploy { side: ATTACKER, choice: DeploymentChoice::DigIn };
    let game = parts.into_iter().fold(outnumbered(9), lock).play(dig, dice![]);
    assert_eq!(dice![].run(|umpire| game.roll_again(game.options.clone(), umpire)), game);
}

/// The defender has so many regulars.
fn outnumbered(regulars: u8) -> BelleEpoqueGame {
    let numbers = ForceNumbers { regulars, elites: 0, artillery: 0, machine_guns: 0 };
    let mut game = small(Options::default());
    let command = Command::Edit(Edit::ChooseForce { side: DEFENDER, numbers });
    game.apply(&command, &mut Umpire::new(&mut AppDice::seeded(1), Stage::SetUp)).unwrap();
    game
}

#[test]
fn digging_in_spends_any_allowance_and_not_between_friends() {
    for regulars in [5, 9, 30, 60] {
        let game = outnumbered(regulars).play(Deploy { side: ATTACKER, choice: DeploymentChoice::DigIn }, dice![]);
        let is_manned =
            |square| game.force(ATTACKER).units.iter().any(|unit| game.placement(unit.id).square() == Some(square));
        let between_friends =
            game.setup.earthworks.iter().filter(|it| is_manned(it.square) && is_manned(it.beyond())).count();
        assert_eq!((game.earthworks_left(ATTACKER), between_friends), (0, if regulars == 60 { 2 } else { 0 }));
    }
}

#[test]
fn what_is_made_secret_after_the_roll_is_rolled_afresh() {
    let game = with_a_reserve(ReserveRoll::D3Once).play(KeepSecrets { secret: true }, dice![4, 3]);
    assert_eq!(game.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::East));
    assert_eq!(game.placement(defender(5)), Placement::Reserve(Some(4)));
    let settle = |edge| Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(edge) };
    assert_eq!(game.describe(&settle(Edge::West)), game.describe(&settle(Edge::East)));
}

#[test]
fn a_secret_reserve_that_is_ready_still_rolls() {
    let mut game = with_a_reserve(ReserveRoll::D6EachTurn).quiet_turns(3);
    game.options.secret = true;
    game.place(defender(5), Placement::Reserve(Some(2)));
    assert_eq!(game.play(Advance, dice![14, 6]).available(DEFENDER), [defender(5)]);
}

#[test]
fn nobody_concedes_to_a_broken_side() {
    let game = under_way(&[]).hit(ATTACKER, &[0, 0, 0, 0, 2, 2, 2]);
    assert_eq!(game.refusal_of(Concede(DEFENDER)), "Its enemy is broken, and cannot win. End the battle instead.");
    assert_eq!(game.after(Concede(ATTACKER)).status(), "British victory");
}

#[test]
fn a_picked_flank_edge_stays_when_it_is_made_secret() {
    let pick_west = Deploy { side: ATTACKER, choice: DeploymentChoice::FlankEdge(Edge::West) };
    let game = with_a_reserve(ReserveRoll::D3Once).play(pick_west, dice![]);
    let secret = game.clone().play(KeepSecrets { secret: true }, dice![3]);
    assert_eq!(secret.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::West));

    let mut options = game.options.clone();
    options.sides_and_table.solo = Some(ATTACKER);
    let mut solo = game;
    dice![4].run(|umpire| solo.set_options(options, umpire));
    assert_eq!(solo.setup.armies[ATTACKER].orders.flank_edge, Some(Edge::East), "the app cannot change it under cover");
}

fn advanced(game: BelleEpoqueGame, mut dice: Script) -> BelleEpoqueGame {
    let (Game::BelleEpoque(next), _) = play(&Game::BelleEpoque(game.into()), &Advance.into(), &mut dice).unwrap()
    else {
        panic!("it changed its system")
    };
    *next
}

#[test]
fn the_apps_flank_march_is_announced_with_its_squares_for_that_turn() {
    let mut game = small(Options::default());
    game.options.sides_and_table.solo = Some(ATTACKER);
    game.setup.armies[ATTACKER].orders.flank_edge = Some(Edge::West);
    let mut too_high = dice![NO_EVENT];
    too_high.scatter = 2;
    assert!(advanced(game.clone(), too_high).solo_placements().is_empty(), "it waits");

    let game = advanced(game, dice![NO_EVENT]);
    let [second, fourth] = [1, 3].map(|unit| game.square_of(attacker(unit)).unwrap().name());
    assert!(second.starts_with('A') && fourth.starts_with('A'));
    let expected = format!("From the west flank, place 2nd Infantry on {second} and 4th Infantry on {fourth}.");
    assert_eq!(game.solo_placements(), [expected]);
    assert!(advanced(game, dice![NO_EVENT]).solo_placements().is_empty());
}

#[test]
fn the_apps_reserves_and_earthworks_are_announced() {
    let mut game = with_a_reserve(ReserveRoll::D3Once).quiet_turns(5);
    game.options.sides_and_table.solo = Some(DEFENDER);
    let game = advanced(game, dice![NO_EVENT]);
    let square = game.square_of(defender(5)).unwrap().name();
    assert_eq!(game.solo_placements(), [format!("From the reserve, place 1st Machine Gun on {square}.")]);

    let mut game = small(Options::default());
    game.options.sides_and_table.solo = Some(DEFENDER);
    game.battle.forces[ATTACKER].units[0].strength += 2;
    let game = advanced(game, dice![NO_EVENT]);
    assert_eq!(game.solo_placements(), ["Place British earthworks south of E6 and F6."]);
    assert!(advanced(game, dice![NO_EVENT]).solo_placements().is_empty());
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

#[test]
fn a_unit_comes_on_at_a_chosen_square_in_one_step_and_keeps_its_placement() {
    let stand = Stand::moved(Square::new(7, 7).middle(), Facing::toward_the_enemy(ATTACKER));
    let command = BringOn(attacker(1), Some(stand));
    let game = under_way(&[]);
    assert!(matches!(game.events(command.clone(), dice![])[..], [Event::Arrived { .. }]));
    let game = game.after(command);
    assert_eq!(game.square_of(attacker(1)).unwrap().name(), "H1");
    assert_eq!(game.placement(attacker(1)), Placement::Flank);
    assert_eq!(game.available(ATTACKER), [attacker(3)]);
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

#[test]
fn a_card_of_the_players_own_is_told_apart_from_the_standard_ones_as_data() {
    let renamed = ChanceCard { name: "Calm".into(), copies: 1, ..StandardCard::NoEvent.card() };
    let fog = ChanceCard { text: "Fog covers the field.".into(), ..renamed.clone() };
    let events = |card: &ChanceCard| {
        small(Options { cards: Some(vec![card.clone()]), ..Options::default() }).events(Advance, dice![])
    };
    assert_eq!(events(&renamed), [Event::BattleBegan(0)]);
    assert_eq!(events(&fog)[1].as_own(), Some(belle_epoque::Event::Drew(DrawnCard::Custom(fog))));
    let own = ChanceCard { text: "It has no choice but to charge.".into(), ..StandardCard::Initiative.card() };
    assert_eq!(own.text_in_full(), "Choose one unit. It has no choice but to charge.");
    assert_eq!(StandardCard::Initiative.card().text_in_full(), "One unit of your choice acts twice.");
}
