//! Battles played with scripted dice.

use super::{Scripted, unit};
use crate::rules::army::Temperament::{self, Average, Decisive, Lethargic};
use crate::rules::battle::Status;
use crate::rules::collection::Stock;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::geometry::Edge;
use crate::rules::scenario::BattleCommand::{self, BringOn, Concede, Hold, RestoreLoss, SetTurn, TakeLoss};
use crate::rules::scenario::{Named, Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::ObjectiveId;
use crate::rules::three_table::Command::{Advance, ChooseBrigade, Contact, DeclineThirdBattle, Spend};
use crate::rules::three_table::Sector::{self, Centre, East, West};
use crate::rules::three_table::play::{Phase, Progress, RandomEvent, Token};
use crate::rules::three_table::{FormationId, Headquarters, Options, Switch, ThreeTableGame, entry_edge, models};
use crate::testing::dice::{Script, assert_chance, chance, sample};
use itertools::Itertools;

pub(crate) const FRENCH: Side = Side::South;
pub(crate) const AUSTRIAN: Side = Side::North;

/// The French have type 5 divisions, with cavalry and two batteries, and the Austrians type 1. All are average.
/// Each table has a village in zone 1, an objective hill in zone 2 and a plain hill in zone 3.
pub(crate) fn encounter() -> ThreeTableGame {
    let table = [5, 1, 4, 1, 3, 1, 2, 3, 2, 1, 3, 3, 6, 1, 4, 1];
    Script::new(&[&[3, 3][..], &table, &table, &table].concat())
        .run(|umpire| ThreeTableGame::roll(Options::default(), umpire))
}

impl ThreeTableGame {
    fn with_corps_commander(mut self, side: Side, temperament: Temperament) -> ThreeTableGame {
        self.corps_commanders[side].temperament.result = temperament;
        self
    }

    fn with(mut self, switch: Switch) -> ThreeTableGame {
        self.options.switches.push(switch);
        self
    }

    /// Begins the next battle with the French as player 1, and goes to the last part of a turn.
    fn at_end_of(mut self, turn: u16) -> ThreeTableGame {
        let number = self.battles().iter().filter(|battle| battle.has_begun()).count();
        let table = self.table_mut(self.upcoming().unwrap());
        table.battle.begin(number, &mut Umpire::new(&mut dice![], Stage::Play));
        table.battle.turn = turn;
        table.player_1 = FRENCH;
        self.progress = Some(Progress { reinforced: turn >= 4, ..Progress::new(Phase::Part(AUSTRIAN)) });
        self
    }

    /// Rolls and accepts the next event.
    fn event(self, die: u32, follow_up: &[u32]) -> ThreeTableGame {
        self.play(Advance, dice![die]).play(Advance, Script::new(follow_up))
    }

    /// Concedes the Centre, with the West to come next.
    fn on_to_the_west(self) -> ThreeTableGame {
        self.play(Concede(AUSTRIAN), dice![1])
    }

    fn phase_now(&self) -> Phase {
        self.phase().unwrap()
    }

    /// Each unit is given by its group and its place in that.
    fn lose(self, side: Side, units: &[(usize, usize)]) -> ThreeTableGame {
        units.iter().fold(self, |game, &(group, place)| {
            let id = unit(&game, side, game.current_sector(), group, place);
            game.play(TakeLoss(id), dice![])
        })
    }

    fn losses(&self, sector: Sector, side: Side) -> usize {
        self.table(sector).force(side).units_lost()
    }

    fn group_names(&self, sector: Sector, side: Side) -> Vec<String> {
        self.groups_on(sector, side).map(|group| self.group_name(&self.table(sector).battle, group.first.id)).collect()
    }
}

fn eve_of_turn_4() -> ThreeTableGame {
    encounter().at_end_of(3)
}

#[test]
fn each_row_of_the_corps_commander_table() {
    let roll = |umpire: &mut Umpire| {
        let mut game = ThreeTableGame::blank(Options::default());
        game.appoint(FRENCH, Headquarters::Corps, &Default::default(), umpire).map(|()| game.corps_temperament(FRENCH))
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|die| dice![die].run(roll)),
        [Decisive, Average, Average, Average, Average, Lethargic]
    );
    assert_chance(chance(|umpire| Ok(roll(umpire)? == Lethargic)), (1, 6));
}

#[test]
fn the_kit_is_the_most_that_one_table_needs() {
    let kit = encounter().kit();
    assert_eq!(
        [models::LINE, models::LIGHT_CAVALRY, models::HORSE_BATTERY].map(|item| kit.figures.south.get(item)),
        [3, 2, 1]
    );
    assert_eq!(
        [models::BUILDING, models::GENTLE_HILL, models::BRIDGE, models::OBJECTIVE].map(|item| kit.terrain.get(item)),
        [2, 2, 0, 2]
    );
}

#[test]
fn the_centre_is_first_cavalry_helps_the_roll_off_and_a_turn_is_one_tap_a_side() {
    let game = encounter().play(Advance, dice![3, 4, 2, 4]);
    assert_eq!((game.latest_sector(), game.phase_now()), (Centre, Phase::Part(AUSTRIAN)));
    let game = game.play(Advance, dice![]);
    assert_eq!((game.phase_now(), game.describe(&Advance).as_str()), (Phase::Part(FRENCH), "Start turn 2"));
    assert_eq!(game.play(Advance, dice![]).battle().turn, 2);
}

#[test]
fn tokens_last_a_full_turn_and_come_back_without_saving_up() {
    let game = encounter().with_corps_commander(FRENCH, Decisive).play(Advance, dice![6, 1]);
    let game = game.play(Spend { side: FRENCH, token: Token::Reroll }, dice![]).play(Advance, dice![]);
    assert_eq!(game.tokens(FRENCH), [(Token::Reroll, false), (Token::DoubleMove, true)]);
    assert_eq!(game.refusal(Spend { side: FRENCH, token: Token::Reroll }), "That has been used this turn.");
    assert_eq!(
        game.refusal(Spend { side: AUSTRIAN, token: Token::DoubleMove }),
        "The corps commander cannot give that now."
    );
    assert_eq!(game.play(Advance, dice![]).tokens(FRENCH), [(Token::Reroll, true), (Token::DoubleMove, true)]);
}

#[test]
fn a_lethargic_commander_freezes_a_surviving_infantry_unit_and_keeps_his_re_roll() {
    let game = encounter()
        .with_corps_commander(FRENCH, Lethargic)
        .at_end_of(1)
        .lose(FRENCH, &[(0, 0)])
        .play(Advance, dice![2]);
    assert_eq!(game.full_name(game.frozen(FRENCH).unwrap()), "1st Brigade, 3rd Battalion");
    assert_eq!(game.tokens(FRENCH), [(Token::Reroll, true)]);
    let game = game.lose(FRENCH, &[(0, 1), (0, 2)]).play(Advance, dice![]).play(Advance, dice![]);
    assert!(game.battle().units().all(|unit| !unit.state.statuses.has(Status::Frozen)));
}

#[test]
fn the_event_die_waits_and_a_re_roll_stands() {
    let game = eve_of_turn_4().play(Advance, dice![1]);
    assert_eq!(
        (game.phase_now(), game.corps_commanders[FRENCH].sent_to),
        (Phase::EventRolled(FRENCH, RandomEvent::CommanderLeaves), None)
    );
    let game = game.play(Spend { side: FRENCH, token: Token::Reroll }, dice![5, 2]);
    assert_eq!((game.phase_now(), game.tokens(FRENCH)), (Phase::EventResolved(FRENCH), vec![(Token::Reroll, false)]));
}

#[test]
fn both_commanders_may_ride_to_one_flank_and_are_there_from_its_turn_4() {
    let game = eve_of_turn_4().event(1, &[3]).event(1, &[1]);
    assert_eq!(Side::ALL.map(|side| game.tokens(side).len()), [0, 0]);
    let game = game.on_to_the_west().at_end_of(3);
    assert_eq!(
        game.refusal(Spend { side: FRENCH, token: Token::Reroll }),
        "The corps commander is not at this battle."
    );
    assert!(game.news(Advance, dice![]).contains("Austrian: the average corps commander rides in from the east edge"));
    let game = game.play(Advance, dice![]);
    assert_eq!(Side::ALL.map(|side| game.tokens(side).len()), [1, 1]);
    assert!(!game.play(Concede(FRENCH), dice![]).at_end_of(5).has_corps_commander(FRENCH));
}

#[test]
fn a_commander_is_on_the_flanks_uninvited_only_by_the_switch() {
    let on_the_flank =
        |game: ThreeTableGame| game.at_end_of(1).on_to_the_west().at_end_of(1).has_corps_commander(FRENCH);
    assert!(!on_the_flank(encounter()) && on_the_flank(encounter().with(Switch::CommanderEverywhere)));
}

#[test]
fn both_sides_call_a_brigade_and_it_leaves_its_flank_for_good() {
    let game = eve_of_turn_4().event(2, &[1]);
    let cavalry = FormationId { side: FRENCH, home: West, index: 1 };
    assert_eq!(
        (game.next(), game.choices()),
        (None, vec![ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 }), ChooseBrigade(cavalry)])
    );
    assert_eq!(
        game.refusal(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 2 })),
        "No event lets that brigade be chosen now."
    );
    let game = game
        .play(ChooseBrigade(cavalry), dice![])
        .event(2, &[6])
        .play(ChooseBrigade(FormationId { side: AUSTRIAN, home: East, index: 2 }), dice![]);
    assert!(
        game.news(Advance, dice![]).contains("West Light Cavalry Brigade marches on at the middle of the west edge")
    );
    let called = game.battle().unit(unit(&game, AUSTRIAN, East, 2, 0)).unwrap();
    assert_eq!(entry_edge(game.battle(), called), Some(Edge::East));
    assert_eq!(game.group_names(West, FRENCH), ["1st Brigade", "Foot Battery", "Horse Battery"]);

    let regiment = unit(&game, FRENCH, West, 1, 0);
    let game = game.play(TakeLoss(regiment), dice![]);
    assert_eq!([Centre, West].map(|sector| game.losses(sector, FRENCH)), [1, 0]);
    let game = game.on_to_the_west().play(Advance, dice![3, 3, 1, 2]);
    assert_eq!(game.west.player_1, AUSTRIAN, "the first roll tied, since the cavalry has gone");
}

#[test]
fn an_arriving_brigade_can_be_frozen() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Lethargic).event(2, &[1]);
    let game = game
        .play(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 }), dice![])
        .event(5, &[1])
        .play(Advance, dice![6]);
    assert_eq!(game.full_name(game.frozen(FRENCH).unwrap()), "West 1st Brigade, 3rd Battalion");
}

#[test]
fn surviving_guns_go_to_one_flank_arrive_on_turn_4_and_are_no_loss() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0)]).event(3, &[2]);
    assert_eq!((game.losses(Centre, FRENCH), game.group_names(West, FRENCH)[4].as_str()), (1, "Centre Horse Battery"));
    let game = game.on_to_the_west().at_end_of(3);
    let battery = unit(&game, FRENCH, Centre, 3, 0);
    assert_eq!(game.refusal(BringOn(battery, None)), "That unit comes on by itself, on turn 4.");
    assert_eq!(game.refusal(TakeLoss(battery)), "That unit is not on the table.");
    assert!(game.news(Advance, dice![]).contains("the Centre Horse Battery arrives, limbered, on the east edge"));
    assert_eq!(game.play(Advance, dice![]).play(TakeLoss(battery), dice![]).losses(West, FRENCH), 1);
    assert_eq!(eve_of_turn_4().event(3, &[4]).groups_on(East, FRENCH).count(), 6);
}

#[test]
fn event_3_with_no_guns_does_nothing_unless_switched() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0), (3, 0)]);
    assert_eq!(game.clone().event(3, &[]).phase_now(), Phase::EventResolved(FRENCH));
    let game = game.with(Switch::RerollWithoutGuns).play(Advance, dice![3, 3, 5]);
    assert_eq!(game.phase_now(), Phase::EventRolled(FRENCH, RandomEvent::ReserveBattery));
}

#[test]
fn hot_headed_cavalry_is_reminded_until_contact_or_loss() {
    let game = eve_of_turn_4().event(4, &[]);
    let [first, second] = game.charging(FRENCH)[..] else { panic!() };
    let game = game.play(Contact(first), dice![]);
    assert_eq!(game.charging(FRENCH), [second]);
    assert_eq!(game.play(TakeLoss(second), dice![]).charging(FRENCH), []);
}

#[test]
fn event_4_without_cavalry_is_rolled_until_it_is_something_else() {
    let game = eve_of_turn_4().event(5, &[1]).play(Advance, dice![4, 4, 2]);
    assert_eq!(game.phase_now(), Phase::EventRolled(AUSTRIAN, RandomEvent::BrigadeCalled));
    let lost_meanwhile =
        eve_of_turn_4().play(Advance, dice![4]).lose(FRENCH, &[(1, 0), (1, 1)]).play(Advance, dice![6]);
    assert_eq!(lost_meanwhile.phase_now(), Phase::EventRolled(FRENCH, RandomEvent::Initiative));
}

#[test]
fn the_reserve_battery_has_one_chance_in_three_of_each_table() {
    for (die, sector) in [(1, West), (2, Centre), (3, East)] {
        let game = eve_of_turn_4().event(5, &[die]);
        assert_eq!(game.group_names(sector, FRENCH).last().unwrap(), "Reserve Battery");
        assert_eq!(game.in_the_field(FRENCH, &|_| true).len(), if sector == Centre { 8 } else { 7 });
    }
    let game = eve_of_turn_4().event(5, &[1]).on_to_the_west().at_end_of(3);
    assert!(game.news(Advance, dice![]).contains("the Reserve Battery arrives, limbered, on the south edge"));
}

#[test]
fn the_initiative_goes_to_a_brigade_and_not_a_battery() {
    let game = eve_of_turn_4().event(6, &[]);
    assert_eq!(game.choices(), [0, 1].map(|index| ChooseBrigade(FormationId { side: FRENCH, home: Centre, index })));
    assert!(game.news(game.choices()[0].clone(), dice![]).contains("1st Brigade has a bonus round"));
}

#[test]
fn a_lethargic_commander_leaves_rather_than_seize_the_initiative() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Lethargic);
    assert_eq!(game.clone().event(6, &[1]).corps_commanders[FRENCH].sent_to, Some(West));
    let repeated = game.lose(FRENCH, &[(1, 0), (1, 1)]);
    let leaves = chance(|umpire| {
        let mut game = repeated.clone();
        (0..2).try_for_each(|_| game.apply(&Advance, umpire))?;
        Ok(game.corps_commanders[FRENCH].sent_to.is_some())
    });
    assert_chance(leaves, (2, 5));
}

#[test]
fn turn_10_needs_more_than_the_losses_and_there_is_no_turn_11() {
    let austrians: Vec<(usize, usize)> = (0..9).map(|unit| (unit / 3, unit % 3)).collect();
    for (lost, odds) in [(4, (5, 6)), (7, (5, 12)), (12, (0, 1))] {
        let game =
            encounter().at_end_of(9).lose(FRENCH, &[(0, 0), (0, 1), (0, 2)]).lose(AUSTRIAN, &austrians[..lost - 3]);
        let played = chance(|umpire| {
            let mut game = game.clone();
            game.apply(&Advance, umpire).map(|()| game.battle().turn == 10)
        });
        assert_chance(played, odds);
        assert_chance(game.chance_of_extra_turn() as f64 / 36.0, odds);
    }
    assert_eq!(encounter().at_end_of(10).play(Advance, dice![]).phase_now(), Phase::Scoring);
}

#[test]
fn objectives_score_two_units_one_and_a_battle_can_be_drawn() {
    let game = encounter()
        .at_end_of(10)
        .lose(FRENCH, &[(0, 0), (2, 0)])
        .play(Hold(ObjectiveId::new(0), Some(AUSTRIAN)), dice![]);
    assert_eq!(game.scores(game.battle()), Sides::new(0, 4));
    assert_eq!(game.refusal(Hold(ObjectiveId::new(2), Some(FRENCH))), "There is no such objective.");
    let game =
        game.play(Advance, dice![]).play(Hold(ObjectiveId::new(0), Some(FRENCH)), dice![]).play(Advance, dice![4]);
    assert_eq!((game.verdict(game.battle()).as_str(), game.upcoming()), ("A draw, 2–2", Some(East)));
}

#[test]
fn most_battles_take_the_encounter_and_the_third_is_offered_at_two_to_none() {
    let two_up = encounter().at_end_of(1).on_to_the_west().at_end_of(1).play(Concede(AUSTRIAN), dice![]);
    assert_eq!(
        (two_up.describe(&Advance).as_str(), two_up.choices()),
        ("Start the East battle", vec![DeclineThirdBattle])
    );
    assert_eq!(two_up.clone().play(DeclineThirdBattle, dice![]).status(), "French victory, 2–0 in battles");
    assert_eq!(two_up.at_end_of(1).play(Concede(FRENCH), dice![]).status(), "French victory, 2–1 in battles");
    let level = encounter().at_end_of(1).on_to_the_west().at_end_of(1).play(Concede(FRENCH), dice![]);
    let level = level.at_end_of(10).play(Advance, dice![]).play(Advance, dice![]);
    assert_eq!((level.status().as_str(), level.next()), ("A drawn encounter, 1–1 in battles", None));
}

#[test]
fn correcting_the_turn_neither_repeats_nor_skips_the_events() {
    let game = eve_of_turn_4().event(5, &[1]).event(5, &[1]).play(Advance, dice![]).play(Advance, dice![]);
    assert_eq!(game.play(SetTurn(3), dice![]).play(Advance, dice![]).phase_now(), Phase::Part(FRENCH));
    let set = eve_of_turn_4().play(SetTurn(4), dice![5]);
    assert_eq!((set.battle().turn, set.phase_now()), (4, Phase::EventRolled(FRENCH, RandomEvent::ReserveBattery)));
}

#[test]
fn the_solo_side_re_rolls_a_bad_event_and_dices_for_its_brigade() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    dice![2, 1, 2].run(|umpire| game.play_solo_side(FRENCH, umpire));
    assert_eq!(
        (game.phase_now(), game.group_names(Centre, FRENCH)[4].as_str()),
        (Phase::EventResolved(FRENCH), "West Light Cavalry Brigade")
    );
}

#[test]
fn the_solo_side_says_that_it_re_rolls_and_calls_a_brigade_that_is_owned_without_asking() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    game.options.collection.figures[FRENCH] = Stock::of(&[("Light cavalry regiments", 2)]);
    let mut dice = dice![2, 1];
    let mut umpire = Umpire::new(&mut dice, Stage::Play).with_solo_side(Some(FRENCH));
    let mut played = game.clone();
    played.play_solo_side(FRENCH, &mut umpire).unwrap();
    let news = played.news_of(&umpire.into_entries());
    assert!(news.starts_with("The French side spends its re-roll on the event “the guns are ordered to a flank”."));
    assert!(news.contains("1st Brigade leaves the West"), "{news}");

    game.options.collection = Default::default();
    game.play_solo_side(FRENCH, &mut Umpire::new(&mut dice![2, 1], Stage::Play).with_solo_side(Some(FRENCH))).unwrap();
    assert_eq!(game.phase_now(), Phase::EventResolved(FRENCH));
}

#[test]
fn a_flanks_forces_have_a_commander_who_is_at_all_three_battles() {
    assert_eq!(encounter().corps_commander_on(West, FRENCH), None);
    assert_eq!(
        encounter().with(Switch::CommanderEverywhere).corps_commander_on(West, FRENCH).unwrap(),
        Average.effect()
    );
}

#[test]
fn a_concession_is_told_as_one_whatever_the_score() {
    let game = encounter().at_end_of(1).lose(FRENCH, &[(0, 0)]).play(Concede(FRENCH), dice![1]);
    assert_eq!(game.verdict(game.battle()), "Austrian victory by concession");
}

#[test]
fn a_lost_unit_is_no_longer_frozen() {
    let game = encounter().with_corps_commander(FRENCH, Lethargic).at_end_of(1).play(Advance, dice![1]);
    let unit = game.frozen(FRENCH).unwrap();
    assert_eq!(game.play(TakeLoss(unit), dice![]).frozen(FRENCH), None);
}

#[test]
fn an_event_keeps_its_dice_and_their_reasons_until_the_turn_goes_on() {
    let game = eve_of_turn_4().with_corps_commander(AUSTRIAN, Lethargic).event(5, &[2]);
    assert_eq!(game.event_rolls(FRENCH), [(5, "a reserve battery is released".into())]);
    let game = game.play(Advance, dice![4, 6]);
    let lethargy = "a lethargic commander’s 6 counts as a 1, so the corps commander rides to a flank";
    assert_eq!(game.event_rolls(AUSTRIAN), [(4, "no cavalry, so roll again".into()), (6, lethargy.into())]);
    assert_eq!(game.play(Advance, dice![1]).play(Advance, dice![]).event_rolls(AUSTRIAN), []);
}

fn assert_labels_differ(game: &ThreeTableGame, sector: Sector) {
    let battle = &game.table(sector).battle;
    let labels = battle.forces[FRENCH].units.iter().map(|unit| game.label(battle, unit.id)).collect_vec();
    assert!(labels.iter().map(|label| &label.caption).all_unique(), "{labels:?}");
    assert!(labels.iter().map(|label| &label.name).all_unique(), "{labels:?}");
}

#[test]
fn troops_from_another_table_are_labelled_apart_from_its_own() {
    let called = ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 });
    assert_labels_differ(&eve_of_turn_4().event(2, &[1]).play(called, dice![]), Centre);
    assert_labels_differ(&eve_of_turn_4().event(3, &[1]), West);
}

#[test]
fn formations_of_one_name_are_told_apart() {
    let mut game = encounter();
    for index in 0..2 {
        let battery = unit(&game, FRENCH, Centre, index + 2, 0);
        game = game.play(rename(Named::Formation(FRENCH, Centre.into(), index), "Brigade"), dice![]);
        game = game.play(rename(Named::Unit(battery), "Battery"), dice![]);
    }
    assert_eq!(game.group_names(Centre, FRENCH), ["Brigade", "Brigade (2)", "Battery", "Battery (2)"]);
    assert_labels_differ(&game, Centre);
}

pub(super) fn rename(named: Named, name: &str) -> BattleCommand {
    BattleCommand::Rename(named, name.into())
}

#[test]
fn a_brigade_that_has_changed_tables_is_renamed_on_both_from_either() {
    let cavalry = FormationId { side: FRENCH, home: West, index: 1 };
    let game = eve_of_turn_4().event(2, &[1]).play(ChooseBrigade(cavalry), dice![]);
    for named in [Named::Formation(FRENCH, West.into(), 1), Named::Formation(FRENCH, Centre.into(), 2)] {
        let game = game.clone().play(rename(named, "Lasalle"), dice![]);
        let names =
            [(West, 1), (Centre, 2)].map(|(sector, index)| &*game.table(sector).force(FRENCH).formations[index].name);
        assert_eq!(names, ["Lasalle"; 2]);
        assert_eq!(game.group_names(Centre, FRENCH)[4], "West Lasalle");
    }
}

#[test]
fn a_restored_unit_is_frozen_again_and_no_status_outlasts_its_battle() {
    let game = encounter().with_corps_commander(FRENCH, Lethargic).at_end_of(1).play(Advance, dice![1]);
    let frozen = game.frozen(FRENCH).unwrap();
    let game = game.play(TakeLoss(frozen), dice![]).play(RestoreLoss(frozen), dice![]);
    assert_eq!(game.frozen(FRENCH), Some(frozen));
    for game in [game, eve_of_turn_4().event(4, &[])] {
        assert!(game.on_to_the_west().battle().units().all(|unit| unit.state.statuses.worst().is_none()));
    }
}

#[test]
fn the_survivors_are_the_whole_corps_and_take_the_field_again_as_they_were() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Decisive).lose(FRENCH, &[(0, 1), (2, 0)]).event(2, &[1]);
    let game = game.play(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 1 }), dice![]);
    let game = game.lose(FRENCH, &[(4, 0)]).play(rename(Named::ForceCommander(FRENCH, East.into()), "Morand"), dice![]);
    let list = game.survivors(FRENCH);
    assert_eq!(list.divisions().iter().map(|division| division.units().count()).collect_vec(), [6, 5, 7]);
    assert!(list.check().is_ok() && list.units().all(|unit| unit.strength.is_none()));

    let mut options = Options::default();
    options.picks.armies[FRENCH] = Some(list.clone());
    let again = sample(1, |umpire| ThreeTableGame::roll(options.clone(), umpire)).remove(0);
    assert_eq!(again.survivors(FRENCH), list);
    assert_eq!(again.commander_title(FRENCH, Headquarters::Division(East)), "Morand, divisional commander: average");
    assert_eq!(again.corps_temperament(FRENCH), Decisive);
    let names = again.west.force(FRENCH).units.iter().map(|unit| again.label(&again.west.battle, unit.id).name);
    assert_eq!(
        names.skip(3).collect_vec(),
        ["2nd Regiment of the Light Cavalry Brigade", "Foot Battery", "Horse Battery"]
    );
}
