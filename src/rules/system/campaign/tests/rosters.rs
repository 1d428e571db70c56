//! Whole campaigns of real games in every system: no unit is lost, doubled or revived except as the log says.

use super::{fought, fought_on, outlook, settle};
use crate::report::Report;
use crate::report::campaign::{differences, news_after, service_record};
use crate::rules::army::RosterSlot;
use crate::rules::battle::{Presence, Status, Unit};
use crate::rules::dice::AppDice;
use crate::rules::side::Side;
use crate::rules::system::campaign::{Campaign, Cause, Harm, Outlook, Patch, Shape, StandIn, Standing, Succession};
use crate::rules::system::{Belongings, Command, Game, System, play};
use crate::testing::choices::Choose;
use crate::testing::fought_games::usual_options;
use itertools::Itertools;

/// A side's units on all of a game's tables that are on the campaign's roster. One that changed tables counts once.
fn enrolled(game: &Game, side: Side) -> Vec<&Unit> {
    let units = game.scenario().unwrap().battles().into_iter().flat_map(move |battle| &battle.forces[side].units);
    let is_a_copy = |unit: &Unit| game.system() == System::ThreeTable && unit.state.presence == Presence::Away;
    units.filter(|unit| unit.slot.is_some() && !is_a_copy(unit)).sorted_by_key(|unit| unit.slot).collect()
}

/// Goes through the log with a ledger of its own, and holds the rosters to that.
fn assert_as_the_log_says(campaign: &Campaign) {
    let rosters = campaign.rosters();
    for side in Side::ALL {
        // For each slot: how many have had it, and whether the last of them still serves.
        let mut ledger = vec![(1, true); campaign.rosters_after(0)[side].holders().count()];
        for entry in &campaign.log {
            let lost = entry.battle.casualties[side].iter().filter(|it| !matches!(it.harm, Harm::Worn(_)));
            let lost =
                lost.map(|it| it.slot).filter(|slot| std::mem::take(&mut ledger[usize::from(slot.0)].1)).collect_vec();
            for change in entry.changes.iter().chain(&entry.by_hand).filter(|change| change.side == side) {
                let (holders, serves) = &mut ledger[usize::from(change.slot.0)];
                let is_by_hand = change.cause == Cause::Hand;
                if change.patch.succession == Some(Succession::Made) {
                    assert!(is_by_hand || !*serves, "{change:?} doubles a unit");
                    (*holders, *serves) = (*holders + 1, true);
                }
                let Some(serves_now) = change.patch.standing.map(|it| it != Standing::Gone) else { continue };
                let bonus = entry.stand_ins[StandIn::Concession] * u8::from(entry.battle.is_conceded_early);
                let has_recovered = lost.contains(&change.slot) && change.die.is_some_and(|die| die + bonus >= 3);
                assert!(is_by_hand || *serves || !serves_now || has_recovered, "{change:?} revives a unit");
                assert!(
                    is_by_hand || !*serves || serves_now || change.cause == Cause::Defeat,
                    "{change:?} loses a unit"
                );
                *serves = serves_now;
            }
        }
        let of_slot = |slot: RosterSlot| {
            let (last, earlier) = rosters[side].all_in(slot).split_last().unwrap();
            assert!(earlier.iter().all(|member| member.standing == Standing::Gone));
            (earlier.len() + 1, last.standing != Standing::Gone)
        };
        assert_eq!(rosters[side].holders().map(|member| of_slot(member.slot)).collect_vec(), ledger);
    }
}

/// The game has each unit that is with the army, once, and no other of the roster's.
fn assert_fielded(campaign: &Campaign, game: &Game) {
    for side in Side::ALL {
        let roster = &campaign.rosters()[side];
        let units = enrolled(game, side)
            .into_iter()
            .filter(|unit| !roster.holder(unit.slot.unwrap()).unwrap().is_a_commander());
        for pair in units.zip_longest(roster.fit_units()) {
            let (unit, member) = pair.both().expect("the game and the roster have as many units");
            assert_eq!((unit.slot, unit.grade), (Some(member.slot), member.listed.grade));
            assert!(unit.name.ends_with(&*member.listed.name), "{} is not {}", unit.name, member.listed.name);
            // A maker's mission may weaken a unit.
            if let (Some([left, _]), System::BelleEpoque | System::Piquet) = (member.strength(), game.system()) {
                assert_eq!(unit.strength, left);
            }
        }
    }
}

fn assert_recorded(campaign: &Campaign, game: &Game) {
    let battle = &campaign.log.last().unwrap().battle;
    for (side, unit) in
        Side::ALL.into_iter().flat_map(|side| enrolled(game, side).into_iter().map(move |it| (side, it)))
    {
        let is_lost = unit.strength_left() == 0 || unit.state.breakage() == Some(Status::Routing);
        let worn = (unit.state.lost > 0).then_some(Harm::Worn(unit.state.lost));
        assert_eq!(battle.harm(side, unit.slot.unwrap()), if is_lost { Some(Harm::Lost) } else { worn });
    }
}

/// Changes one battle's winner and one of its casualties. Putting those back gives the same armies as before.
fn correct_at_random(campaign: &mut Campaign, dice: &mut AppDice) {
    let before = campaign.clone();
    let number = dice.index(campaign.log.len());
    let side = dice.one_of(&Side::ALL);
    let slot = dice.one_of(&campaign.rosters()[side].holders().map(|member| member.slot).collect_vec());
    let harm = dice.one_of(&[None, Some(Harm::Lost), Some(Harm::Worn(1))]);
    let winner = dice.one_of(&[None, Some(Side::South), Some(Side::North)]);
    campaign.correct(number, |battle| battle.set_winner(winner)).unwrap();
    campaign.correct(number, |battle| battle.set_harm(side, slot, "Somebody".into(), harm)).unwrap();
    settle(campaign, dice);
    for (other, (old, new)) in before.log.iter().zip(&campaign.log).enumerate() {
        assert!(other == number || old.battle == new.battle);
        assert!(other + 1 == before.log.len() || old.marches == new.marches);
    }
    let mut put_back = campaign.clone();
    put_back.correct(number, |battle| battle.clone_from(&before.log[number].battle)).unwrap();
    settle(&mut put_back, dice);
    assert_eq!((put_back.rosters(), outlook(&put_back)), (before.rosters(), outlook(&before)));
    assert!(differences(&before, &put_back).is_empty());
}

fn change_by_hand(campaign: &mut Campaign, dice: &mut AppDice) {
    let side = dice.one_of(&Side::ALL);
    let units = campaign.rosters()[side].holders().filter(|it| !it.is_a_commander()).map(|it| it.slot).collect_vec();
    let patch =
        Patch { standing: Some(dice.one_of(&Standing::ALL)), missing: Some(dice.index(3) as u8), ..Patch::default() };
    campaign.amend(side, dice.one_of(&units), patch).unwrap();
}

#[test]
fn no_unit_is_lost_doubled_or_revived_except_as_the_log_says() {
    let mut corrections = 0;
    for (system, seed) in System::ALL.into_iter().cartesian_product(0..8) {
        let dice = &mut AppDice::seeded(seed);
        let mut campaign = Campaign::new("War".into(), seed as u32, usual_options(system, seed));
        campaign.set_shape(Shape::ALL[seed as usize / 4]).unwrap();
        // Some campaigns go from system to system.
        for place in (0..campaign.places.len()).filter(|_| seed % 4 == 3) {
            campaign.set_ruleset(Some(place), Some(usual_options(dice.one_of(&System::ALL), place as u64)));
        }
        while let Outlook::Battle { .. } = outlook(&campaign) {
            let number = campaign.log.len();
            let game = fought(campaign.next_battle(&Belongings::default()).unwrap(), seed * 100 + number as u64);
            if number > 0 {
                assert_fielded(&campaign, &game);
            }
            campaign.record(number, &game).unwrap();
            assert_recorded(&campaign, &game);
            settle(&mut campaign, dice);
            assert_as_the_log_says(&campaign);
            if dice.flag() {
                change_by_hand(&mut campaign, dice);
            }
            if dice.flag() {
                correct_at_random(&mut campaign, dice);
                corrections += 1;
            }
            assert_as_the_log_says(&campaign);
            assert_eq!(serde_json::from_str::<Campaign>(&serde_json::to_string(&campaign).unwrap()).unwrap(), campaign);
        }
        let history = Report::of_campaign(&campaign).html();
        assert_eq!(history.matches("<h2>Battle ").count(), campaign.log.len());
        for roster in Side::ALL.map(|side| campaign.rosters()[side].clone()) {
            assert!(roster.members().all(|member| service_record(&campaign, member).len() >= member.battles()));
        }
    }
    assert!(corrections > 50, "{corrections}");
}

#[test]
fn every_casualty_has_its_line_on_the_screen_between_battles() {
    for system in System::ALL {
        let campaign = fought_on(usual_options(system, 0), 3);
        for side in Side::ALL {
            let news = news_after(&campaign, &campaign.rosters()[side], 0);
            let casualties = &campaign.log[0].battle.casualties[side];
            assert!(
                !casualties.is_empty() && casualties.iter().all(|it| news.iter().any(|line| line.slot == it.slot)),
                "{system}"
            );
        }
    }
}

#[test]
fn a_convoys_wagons_do_not_join_the_army() {
    let mut options = usual_options(System::Maker, 0);
    let crate::rules::system::Options::Maker(own) = &mut options else { panic!() };
    let mission = own.script().questions[1].clone();
    own.set_answer(&mission, 3);
    let wagons = |game: &Game| {
        let scenario = game.scenario().unwrap();
        scenario.battle().units().filter(|unit| scenario.unit_name(unit.id).starts_with("Wagons")).count()
    };
    assert_eq!(wagons(&fought(options.clone(), 1)), 2);
    let roll = Command::Roll(fought_on(options, 1).next_battle(&Belongings::default()).unwrap().into());
    assert_eq!(wagons(&play(&Game::Empty(System::Maker), &roll, &mut AppDice::seeded(2)).unwrap().0), 2);
}
