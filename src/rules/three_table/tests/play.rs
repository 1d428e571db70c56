//! Battles played with scripted dice.

use crate::rules::army::Temperament;
use crate::rules::army::Temperament::*;
use crate::rules::collection::Stock;
use crate::rules::counters::Fielded;
use crate::rules::dice::{Stage, Umpire};
use crate::rules::geometry::Edge;
use crate::rules::journal::news_of;
use crate::rules::scenario::{Playable, Rollable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::terrain::PieceId;
use crate::rules::three_table::command::Command::*;
use crate::rules::three_table::forces::{Commander, FormationId, Named, UnitId};
use crate::rules::three_table::options::{Options, Switch};
use crate::rules::three_table::play::{Battle, Event, Phase, Token};
use crate::rules::three_table::table::Sector;
use crate::rules::three_table::table::Sector::*;
use crate::rules::three_table::{ThreeTableGame, models, roll_corps_commander};
use crate::testing::dice::{Script, ScriptedPlay, assert_chance, chance};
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
        self.corps_commanders[side].temperament = temperament;
        self
    }

    fn with(mut self, switch: Switch) -> ThreeTableGame {
        self.options.switches.push(switch);
        self
    }

    /// Begins the next battle with the French as player 1, and goes to the last part of a turn.
    fn at_end_of(mut self, turn: u8) -> ThreeTableGame {
        let battle = Battle::new(self.upcoming().unwrap(), FRENCH);
        self.battles.push(Battle { turn, phase: Phase::Part(AUSTRIAN), reinforced: turn >= 4, ..battle });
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

    fn phase(&self) -> Phase {
        self.battles.last().unwrap().phase
    }

    fn lose(self, side: Side, units: &[(usize, u8)]) -> ThreeTableGame {
        let sector = self.current_sector();
        units.iter().fold(self, |game, &(formation, unit)| {
            game.play(
                Lose(UnitId { formation: FormationId { side, home: sector, index: formation }, index: unit }),
                dice![],
            )
        })
    }

    fn order_of_battle(&self, sector: Sector, side: Side) -> Vec<String> {
        self.formations(sector, side).iter().map(|&(id, _)| self.formation_name(id)).collect()
    }
}

fn eve_of_turn_4() -> ThreeTableGame {
    encounter().at_end_of(3)
}

#[test]
fn each_row_of_the_corps_commander_table() {
    let roll = |umpire: &mut Umpire| {
        let mut commander = Commander::default();
        roll_corps_commander(&mut commander, FRENCH, &Options::default(), umpire).map(|()| commander.temperament)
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
    assert_eq!((game.battles[0].sector, game.phase()), (Centre, Phase::Part(AUSTRIAN)));
    let game = game.play(Advance, dice![]);
    assert_eq!((game.phase(), game.describe(&Advance).as_str()), (Phase::Part(FRENCH), "Start turn 2"));
    assert_eq!(game.play(Advance, dice![]).battles[0].turn, 2);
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
    assert_eq!(game.unit_name(game.battles[0].frozen[FRENCH].unwrap()), "1st Brigade, 3rd Battalion");
    assert_eq!(game.tokens(FRENCH), [(Token::Reroll, true)]);
    let game = game.lose(FRENCH, &[(0, 1), (0, 2)]).play(Advance, dice![]).play(Advance, dice![]);
    assert_eq!(game.battles[0].frozen[FRENCH], None);
}

#[test]
fn the_event_die_waits_and_a_re_roll_stands() {
    let game = eve_of_turn_4().play(Advance, dice![1]);
    assert_eq!(
        (game.phase(), game.corps_commanders[FRENCH].sent_to),
        (Phase::EventRolled(FRENCH, Event::CommanderLeaves), None)
    );
    let game = game.play(Spend { side: FRENCH, token: Token::Reroll }, dice![5, 2]);
    assert_eq!((game.phase(), game.tokens(FRENCH)), (Phase::EventResolved(FRENCH), vec![(Token::Reroll, false)]));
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
    assert!(
        game.news(Advance, dice![])
            .contains("Austrian, turn 4: the average corps commander rides in from the east edge")
    );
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
    assert_eq!(game.entry(FormationId { side: AUSTRIAN, home: East, index: 2 }), Some(Edge::East));
    assert_eq!(game.order_of_battle(West, FRENCH), ["1st Brigade", "Foot Battery", "Horse Battery"]);

    let game = game.play(Lose(UnitId { formation: cavalry, index: 0 }), dice![]);
    assert_eq!([Centre, West].map(|sector| game.losses(sector, FRENCH)), [1, 0]);
    let game = game.on_to_the_west().play(Advance, dice![3, 3, 1, 2]);
    assert_eq!(game.battles[1].first, AUSTRIAN, "the first roll tied, since the cavalry has gone");
}

#[test]
fn an_arriving_brigade_can_be_frozen() {
    let game = eve_of_turn_4().with_corps_commander(FRENCH, Lethargic).event(2, &[1]);
    let game = game
        .play(ChooseBrigade(FormationId { side: FRENCH, home: West, index: 0 }), dice![])
        .event(5, &[1])
        .play(Advance, dice![6]);
    assert_eq!(game.unit_name(game.battles[0].frozen[FRENCH].unwrap()), "West 1st Brigade, 3rd Battalion");
}

#[test]
fn surviving_guns_go_to_one_flank_arrive_on_turn_4_and_are_no_loss() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0)]).event(3, &[2]);
    assert_eq!(
        (game.losses(Centre, FRENCH), game.order_of_battle(West, FRENCH)[4].as_str()),
        (1, "Centre Horse Battery")
    );
    let (game, battery) = (
        game.on_to_the_west().at_end_of(3),
        UnitId { formation: FormationId { side: FRENCH, home: Centre, index: 3 }, index: 0 },
    );
    assert_eq!(game.refusal(Lose(battery)), "That unit is not on this table.");
    assert!(game.news(Advance, dice![]).contains("the Centre Horse Battery arrives, limbered, on the east edge"));
    assert_eq!(game.play(Advance, dice![]).play(Lose(battery), dice![]).losses(West, FRENCH), 1);
    assert_eq!(eve_of_turn_4().event(3, &[4]).formations(East, FRENCH).len(), 6);
}

#[test]
fn event_3_with_no_guns_does_nothing_unless_switched() {
    let game = eve_of_turn_4().lose(FRENCH, &[(2, 0), (3, 0)]);
    assert_eq!(game.clone().event(3, &[]).phase(), Phase::EventResolved(FRENCH));
    let game = game.with(Switch::RerollWithoutGuns).play(Advance, dice![3, 3, 5]);
    assert_eq!(game.phase(), Phase::EventRolled(FRENCH, Event::ReserveBattery));
}

#[test]
fn hot_headed_cavalry_is_reminded_until_contact_or_loss() {
    let game = eve_of_turn_4().event(4, &[]);
    let [first, second] = game.charging(FRENCH)[..] else { panic!() };
    let game = game.play(Contact(first), dice![]);
    assert_eq!(game.charging(FRENCH), [second]);
    assert_eq!(game.play(Lose(second), dice![]).charging(FRENCH), []);
}

#[test]
fn event_4_without_cavalry_is_rolled_until_it_is_something_else() {
    let game = eve_of_turn_4().event(5, &[1]).play(Advance, dice![4, 4, 2]);
    assert_eq!(game.phase(), Phase::EventRolled(AUSTRIAN, Event::BrigadeCalled));
    let lost_meanwhile =
        eve_of_turn_4().play(Advance, dice![4]).lose(FRENCH, &[(1, 0), (1, 1)]).play(Advance, dice![6]);
    assert_eq!(lost_meanwhile.phase(), Phase::EventRolled(FRENCH, Event::Initiative));
}

#[test]
fn the_reserve_battery_has_one_chance_in_three_of_each_table() {
    for (die, sector) in [(1, West), (2, Centre), (3, East)] {
        let game = eve_of_turn_4().event(5, &[die]);
        assert_eq!(game.order_of_battle(sector, FRENCH).last().unwrap(), "Reserve Battery");
        assert_eq!(game.engaged(FRENCH).len(), if sector == Centre { 5 } else { 4 });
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
    let austrians: Vec<(usize, u8)> = (0..9).map(|unit| (unit / 3, unit as u8 % 3)).collect();
    for (lost, odds) in [(4, (5, 6)), (7, (5, 12)), (12, (0, 1))] {
        let game =
            encounter().at_end_of(9).lose(FRENCH, &[(0, 0), (0, 1), (0, 2)]).lose(AUSTRIAN, &austrians[..lost - 3]);
        let played = chance(|umpire| {
            let mut game = game.clone();
            game.apply(&Advance, umpire).map(|()| game.battles[0].turn == 10)
        });
        assert_chance(played, odds);
        assert_chance(game.chance_of_extra_turn() as f64 / 36.0, odds);
    }
    assert_eq!(encounter().at_end_of(10).play(Advance, dice![]).phase(), Phase::Scoring);
}

#[test]
fn objectives_score_two_units_one_and_a_battle_can_be_drawn() {
    let game = encounter()
        .at_end_of(10)
        .lose(FRENCH, &[(0, 0), (2, 0)])
        .play(Hold { objective: PieceId::new(0), holder: Some(AUSTRIAN) }, dice![]);
    assert_eq!(game.score(&game.battles[0]), Sides::new(0, 4));
    assert_eq!(game.refusal(Hold { objective: PieceId::new(2), holder: Some(FRENCH) }), "That is not an objective.");
    let game = game
        .play(Advance, dice![])
        .play(Hold { objective: PieceId::new(0), holder: Some(FRENCH) }, dice![])
        .play(Advance, dice![4]);
    assert_eq!((game.phase(), game.upcoming()), (Phase::Decided(None), Some(East)));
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
    assert_eq!(game.play(SetTurn { turn: 3 }, dice![]).play(Advance, dice![]).phase(), Phase::Part(FRENCH));
    let set = eve_of_turn_4().play(SetTurn { turn: 4 }, dice![5]);
    assert_eq!((set.battles[0].turn, set.phase()), (4, Phase::EventRolled(FRENCH, Event::ReserveBattery)));
}

#[test]
fn the_solo_side_re_rolls_a_bad_event_and_dices_for_its_brigade() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    dice![2, 1, 2].run(|umpire| game.play_solo_side(FRENCH, umpire));
    assert_eq!(
        (game.phase(), game.order_of_battle(Centre, FRENCH)[4].as_str()),
        (Phase::EventResolved(FRENCH), "West Light Cavalry Brigade")
    );
}

#[test]
fn the_solo_side_says_that_it_re_rolls_and_calls_a_brigade_that_is_owned_without_asking() {
    let mut game = eve_of_turn_4().play(Advance, dice![3]);
    game.options.collection.figures[FRENCH] = Stock::of(&[("Light cavalry regiments", 2)]);
    let mut dice = dice![2, 1];
    let mut umpire = Umpire::new(&mut dice, Stage::Play).with_solo_side(Some(FRENCH));
    game.clone().play_solo_side(FRENCH, &mut umpire).unwrap();
    let news = news_of(&umpire.into_entries(), game.names()).text;
    assert!(news.starts_with("The French side spends its re-roll on the event “the guns are ordered to a flank”."));
    assert!(news.contains("1st Brigade leaves the West"), "{news}");

    game.options.collection = Default::default();
    game.play_solo_side(FRENCH, &mut Umpire::new(&mut dice![2, 1], Stage::Play).with_solo_side(Some(FRENCH))).unwrap();
    assert_eq!(game.phase(), Phase::EventResolved(FRENCH));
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
    assert_eq!(game.result(&game.battles[0]).unwrap(), "Austrian victory by concession");
}

#[test]
fn a_lost_unit_is_no_longer_frozen() {
    let game = encounter().with_corps_commander(FRENCH, Lethargic).at_end_of(1).play(Advance, dice![1]);
    let unit = game.frozen(FRENCH).unwrap();
    assert_eq!(game.play(Lose(unit), dice![]).frozen(FRENCH), None);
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
    let counters = game.counters(sector.into()).into_iter().filter(|counter| counter.id.side == FRENCH);
    let labels = counters.map(|counter| game.label(counter.id)).collect_vec();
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
    for (index, name) in ["Brigade", "Brigade", "Battery", "Battery"].into_iter().enumerate() {
        game.rename(Named::Formation(FormationId { side: FRENCH, home: Centre, index }), name).unwrap();
    }
    assert_eq!(game.order_of_battle(Centre, FRENCH), ["Brigade", "Brigade (2)", "Battery", "Battery (2)"]);
    assert_labels_differ(&game, Centre);
}
