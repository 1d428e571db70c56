//! Campaigns, fought with real games and with made-up results.

mod rosters;
mod rules;
mod simulation;

use super::{BattleRecord, Campaign, Outlook};
use crate::rules::dice::{AppDice, Dice, Stage, Umpire};
use crate::rules::side::Side;
use crate::rules::system::{Belongings, Game, Options};
use crate::testing::fought_games::{Manner, fight};

fn fought(options: Options, seed: u64) -> Game {
    fight(options, seed, Manner::Still).saved.game().clone()
}

fn settle(campaign: &mut Campaign, dice: &mut dyn Dice) {
    campaign.settle(&Belongings::default(), &mut Umpire::new(dice, Stage::Play)).unwrap();
    assert_eq!(campaign.check(), Ok(()));
}

/// The campaign that Fight on begins from a whole game under these options.
fn fought_on(options: Options, seed: u64) -> Campaign {
    let mut campaign = Campaign::after(&fought(options, seed), 0, seed as u32).unwrap();
    settle(&mut campaign, &mut AppDice::seeded(seed));
    campaign
}

fn outlook(campaign: &Campaign) -> Outlook {
    campaign.outlook(&campaign.rosters())
}

/// The next battle, in which everybody who is fit fights and nobody is hurt.
fn bloodless(campaign: &Campaign, winner: Option<Side>) -> BattleRecord {
    let rosters = campaign.rosters();
    let Outlook::Battle { place, attacker } = campaign.outlook(&rosters) else { panic!("there is no next battle") };
    let fought = rosters.map(|roster| roster.fit_units().map(|unit| unit.slot).collect());
    BattleRecord { place, attacker, winner, fought, ..BattleRecord::default() }
}

/// A campaign with this game's armies, and no battle fought.
fn with_armies_of(game: &Game, mut campaign: Campaign) -> Campaign {
    let scenario = game.scenario().unwrap();
    campaign.enrol(&mut crate::rules::side::Sides::each(|side| scenario.roll_call(side)), scenario).unwrap();
    campaign
}
