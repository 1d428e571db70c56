//! How well the general plays, and how hard he is to predict. `docs/benchmark.md` has the figures of the long run.

use itertools::Itertools;

use super::combat::Model;
use super::duel::{Commander, Duel};
use super::{every_ruleset, general, solo};
use crate::rules::general::{Difficulty, General, situation_for};
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Game, Options};
use crate::testing::fought_games::begun;

const NORMAL: Commander = Commander::General(Difficulty::Normal);
const HARD: Commander = Commander::General(Difficulty::Hard);
const EASY: Commander = Commander::General(Difficulty::Easy);

#[derive(Clone, Copy, Default)]
struct Tally {
    won: usize,
    decided: usize,
    orders: usize,
    changes: usize,
}

impl Tally {
    fn percent(self) -> usize {
        self.won * 100 / self.decided.max(1)
    }

    fn plus(self, other: Tally) -> Tally {
        Tally {
            won: self.won + other.won,
            decided: self.decided + other.decided,
            orders: self.orders + other.orders,
            changes: self.changes + other.changes,
        }
    }
}

/// Fights each seed's battle twice, with the sides swapped.
fn series(options: &Options, [own, other]: [Commander; 2], model: Model, seeds: std::ops::Range<u32>) -> Tally {
    let both_ways = |seed: u32| {
        let game = begun(options.clone(), seed.into());
        Side::ALL.map(|side| {
            let mut duel = Duel::new(&game, Sides::each(|it| if it == side { own } else { other }), model, seed);
            let winner = duel.fight();
            Tally {
                won: (winner == Some(side)).into(),
                decided: winner.is_some().into(),
                orders: duel.orders,
                changes: duel.changes,
            }
        })
    };
    seeds.flat_map(both_ways).fold(Tally::default(), Tally::plus)
}

fn overall(commanders: [Commander; 2], model: Model, seeds: u32) -> Tally {
    every_ruleset().iter().map(|(_, it)| series(it, commanders, model, 0..seeds)).fold(Tally::default(), Tally::plus)
}

/// The commonest plan's share, in percent, of so many generals who are given the same battle.
fn commonest_plan(options: &Options, table: u64, generals: u32) -> usize {
    let game = begun(solo(options.clone(), Side::North), table);
    let side = general(&game).side;
    let situation = match &game {
        Game::ThreeTable(game) => situation_for(&**game, side),
        Game::BelleEpoque(game) => situation_for(&**game, side),
        Game::Piquet(game) => situation_for(&**game, side),
        Game::Maker(game) => situation_for(&**game, side),
        Game::Raid(_) | Game::Empty(_) => unreachable!(),
    };
    let plan = |seed: u32| {
        let mut general = General::new(side, seed.wrapping_mul(0x9E37_79B9));
        general.make_plan(&situation);
        general.plan().kind as u8
    };
    (0..generals).map(plan).counts().into_values().max().unwrap() * 100 / generals as usize
}

#[test]
fn he_beats_random_orders_in_a_short_run() {
    let tally = overall([NORMAL, Commander::Random], Model::Attrition, 20);
    assert!(tally.percent() >= 70, "{} of {}", tally.won, tally.decided);
}

#[test]
fn he_beats_a_rush_at_the_nearest_in_a_short_run() {
    let tally = overall([NORMAL, Commander::Nearest], Model::Attrition, 40);
    assert!(tally.percent() > 50, "{} of {}", tally.won, tally.decided);
}

#[test]
fn a_hard_general_beats_an_easy_one_in_a_short_run() {
    let tally = overall([HARD, EASY], Model::Opposed, 10);
    assert!(tally.percent() >= 55, "{} of {}", tally.won, tally.decided);
}

#[test]
fn no_plan_is_drawn_two_times_in_five_on_one_table() {
    for ((name, options), table) in every_ruleset().iter().cartesian_product(0..3) {
        assert!(commonest_plan(options, table, 400) < 40, "{name}, table {table}");
    }
}

/// The general was tuned on seeds below 1,000, so this run uses others.
#[test]
#[ignore = "the benchmark's long run: `scripts/bench general`"]
fn print_the_long_run() {
    let seeds = 1000..1500;
    let measures = [
        ("against random orders", [NORMAL, Commander::Random], Model::Attrition),
        ("against the nearest", [NORMAL, Commander::Nearest], Model::Attrition),
        ("hard against easy", [HARD, EASY], Model::Attrition),
        ("against the nearest, second model", [NORMAL, Commander::Nearest], Model::Opposed),
    ];
    let rulesets = every_ruleset();
    println!("{}", rulesets.iter().map(|(name, _)| name).join(", "));
    for (name, commanders, model) in measures {
        let each = rulesets.iter().map(|(_, options)| series(options, commanders, model, seeds.clone())).collect_vec();
        let all = each.iter().copied().fold(Tally::default(), Tally::plus);
        let (percents, battles) = (each.iter().map(|tally| tally.percent()).join(" "), 2 * seeds.len() * each.len());
        println!(
            "{name}: {}% of {} decided, in {battles} battles ({percents}). {}% of {} orders were changes.",
            all.percent(),
            all.decided,
            all.changes * 100 / all.orders,
            all.orders
        );
    }

    let worst =
        |(_, options): &(String, Options)| (0..10).map(|table| commonest_plan(options, table, 1000)).max().unwrap();
    println!("commonest plan, on the worst of ten tables: {}", rulesets.iter().map(worst).join(" "));
}
