//! How long the shipped campaigns last, and how often the first battle decides them. `docs/campaigns.md` has the figures.

use super::{bloodless, outlook, settle, with_armies_of};
use crate::rules::dice::AppDice;
use crate::rules::name::Name;
use crate::rules::side::{Side, Sides};
use crate::rules::system::campaign::{Campaign, Harm, Member, Outlook, Roster};
use crate::rules::system::{Belongings, Command, Game, play};
use crate::testing::fought_games::usual_options;
use itertools::Itertools;

const SHIPPED: [&str; 3] = ["danube-1809", "invasion-1898", "thames-valley"];
/// The chances in 100 that a unit is lost, and that one which is not is worn: for a winner, and for a loser.
const WINNERS_LOSSES: [u32; 2] = [15, 30];
const LOSERS_LOSSES: [u32; 2] = [35, 45];

fn shipped(name: &str) -> Campaign {
    let mut campaign: Campaign =
        serde_json::from_str(&std::fs::read_to_string(format!("campaigns/{name}.json")).unwrap()).unwrap();
    let civil_war = usual_options(crate::rules::system::System::Maker, 0);
    campaign.all_options_mut().for_each(|options| *options = options.clone().with_maker(civil_war.maker()));
    campaign
}

/// Each fit unit's points, or 1 where none are counted, with a tenth more for each grade.
fn strength(roster: &Roster) -> u32 {
    let of_unit =
        |unit: &Member| unit.strength().map_or(1, |[left, _]| u32::from(left)) * (9 + unit.listed.grade as u32);
    roster.fit_units().map(of_unit).sum()
}

/// Gives how many battles it took, and whether the winner of the first won it.
fn simulate(mut campaign: Campaign, dice: &mut AppDice) -> (usize, bool) {
    loop {
        if let Outlook::Over { winner, .. } = outlook(&campaign) {
            return (campaign.log.len(), winner == campaign.log[0].battle.winner);
        }
        assert!(campaign.log.len() < 50, "the campaign does not end");
        let rosters = campaign.rosters();
        let Sides { south, north } = Sides::each(|side| strength(&rosters[side]));
        let winner = if dice.face(south + north) <= south { Side::South } else { Side::North };
        let mut battle = bloodless(&campaign, Some(winner));
        for (side, [lost, worn]) in [(winner, WINNERS_LOSSES), (winner.enemy(), LOSERS_LOSSES)] {
            for unit in rosters[side].fit_units() {
                let spare = unit.strength().map_or(0, |[left, _]| left - 1);
                let harm = match () {
                    () if dice.face(100) <= lost => Some(Harm::Lost),
                    () if spare > 0 && dice.face(100) <= worn => Some(Harm::Worn(dice.face(spare.into()) as u8)),
                    () => None,
                };
                battle.set_harm(side, unit.slot, Name::default(), harm);
            }
        }
        campaign.add(battle);
        settle(&mut campaign, dice);
    }
}

/// The share in percent that take 3 to 7 battles, the share that the first winner wins, and how many took each length.
fn figures(name: &str, campaigns: u64) -> (f32, f32, Vec<(usize, usize)>) {
    let campaign = shipped(name);
    let roll = Command::Roll(campaign.next_battle(&Belongings::default()).unwrap().into());
    let one = |seed: u64| {
        let dice = &mut AppDice::seeded(seed);
        let (first, _) = play(&Game::Empty(campaign.options.system()), &roll, dice).unwrap();
        simulate(with_armies_of(&first, campaign.clone()), dice)
    };
    let all = (0..campaigns).map(one).collect_vec();
    let percent = |test: fn(&&(usize, bool)) -> bool| all.iter().filter(test).count() as f32 * 100.0 / campaigns as f32;
    let lengths = all.iter().map(|it| it.0).counts().into_iter().sorted().collect();
    (percent(|it| (3..=7).contains(&it.0)), percent(|it| it.1), lengths)
}

#[test]
fn the_shipped_campaigns_end_in_good_time_and_have_no_runaway_winner() {
    for name in SHIPPED {
        let (in_good_time, runaways, _) = figures(name, 1000);
        assert!(in_good_time >= 90.0 && runaways <= 70.0, "{name}: {in_good_time} {runaways}");
    }
}

#[test]
#[ignore = "the long run, whose figures are in the docs"]
fn print_ten_thousand_campaigns() {
    for name in SHIPPED {
        let (in_good_time, runaways, lengths) = figures(name, 10_000);
        println!("{name}: {in_good_time}% take 3 to 7 battles, and the first winner wins {runaways}%. {lengths:?}");
    }
}
