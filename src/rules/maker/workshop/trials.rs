//! Rolling a maker many times, and counting what comes up.

use super::Bar;
use crate::rules::dice::{AppDice, Stage, Umpire};
use crate::rules::error::CommandResult;
use crate::rules::maker::run::{Memory, set_up};
use crate::rules::maker::script::{Draw, SectionId};
use crate::rules::maker::{MakerGame, Options};
use crate::rules::order::InOrder;
use crate::rules::side::{Side, Sides};
use crate::rules::words::{capital, count, percent};
use indexmap::IndexMap;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    pub(crate) title: String,
    pub(crate) bars: Vec<Bar>,
}

/// How many battles had something, and how many of it they had between them.
#[derive(Clone, Copy, Default)]
struct Seen {
    battles: usize,
    number: usize,
}

type Sightings = IndexMap<String, Seen>;

fn record(sightings: &mut Sightings, names: impl Iterator<Item = String>) {
    for (number, name) in names.in_order_of(Clone::clone).dedup_with_count() {
        let seen = sightings.entry(name).or_default();
        (seen.battles, seen.number) = (seen.battles + 1, seen.number + number);
    }
}

pub(crate) struct Trials {
    options: Options,
    dice: AppDice,
    /// Those that were stopped too.
    pub(crate) tried: usize,
    /// Each limit that stopped one, and how many it stopped.
    pub(crate) stops: IndexMap<String, usize>,
    sizes: Sides<BTreeMap<usize, usize>>,
    troops: Sides<Sightings>,
    terrain: Sightings,
    attacks: Sides<usize>,
    /// How many battles had each row of each table as its last result.
    rows: BTreeMap<(SectionId, usize), usize>,
}

impl Trials {
    pub(crate) fn new(options: Options, seed: u64) -> Trials {
        let (tried, stops, sizes, troops, terrain, attacks, rows) = Default::default();
        Trials { options, dice: AppDice::seeded(seed), tried, stops, sizes, troops, terrain, attacks, rows }
    }

    /// As many as can be rolled without holding up the screen, and one at least.
    pub(crate) fn try_more(&mut self, up_to: usize) {
        const STEPS_AT_A_TIME: usize = 3000;
        let mut steps = 0;
        while self.tried < up_to && steps < STEPS_AT_A_TIME {
            self.tried += 1;
            steps += self.try_one().unwrap_or_else(|stop| {
                *self.stops.entry(stop.to_string()).or_default() += 1;
                STEPS_AT_A_TIME
            });
        }
    }

    /// Gives the steps that it took.
    fn try_one(&mut self) -> CommandResult<usize> {
        let mut game = MakerGame::mustered(self.options.clone())?;
        let rolled = set_up(&mut game, Memory::default(), &mut Umpire::new(&mut self.dice, Stage::SetUp))?;
        for side in Side::ALL {
            let units = &game.battle.forces[side].units;
            *self.sizes[side].entry(units.len()).or_default() += 1;
            record(&mut self.troops[side], units.iter().map(|unit| game.details(unit.id).kind.to_string()));
        }
        let objectives = rolled.sketch.goals.iter().map(|_| "objective");
        record(
            &mut self.terrain,
            rolled.sketch.wishes.iter().map(|it| it.terrain.name()).chain(objectives).map(capital),
        );
        game.attacker().into_iter().for_each(|side| self.attacks[side] += 1);
        for id in game.script().sections.indices() {
            game.facts.outcome(None, id).into_iter().for_each(|it| *self.rows.entry((id, it.row)).or_default() += 1);
        }
        Ok(rolled.steps + game.script().sections.len())
    }

    /// Only those that have something to show.
    pub(crate) fn charts(&self) -> Vec<Chart> {
        let (script, rolled) = (self.options.script(), (self.tried - self.stops.values().sum::<usize>()).max(1) as f64);
        let bar = |label: String, battles: usize| Bar {
            label,
            figure: percent(battles as f64 / rolled),
            share: battles as f64 / rolled,
        };
        let sighted = |sightings: &Sightings| {
            let often_first = sightings.iter().in_order_of(|(_, seen)| Reverse(seen.battles));
            let with_mean = |(name, seen): (&String, &Seen)| {
                let tenths = (seen.number as f64 / rolled * 10.0).round() as u32;
                bar(format!("{name}, {}.{} on average", tenths / 10, tenths % 10), seen.battles)
            };
            often_first.map(with_mean).collect_vec()
        };
        let mut charts = Vec::new();
        for side in Side::ALL.into_iter().filter(|&side| !self.troops[side].is_empty()) {
            let sizes = self.sizes[side].iter().map(|(&units, &battles)| bar(count(units, "unit"), battles));
            charts.push(Chart { title: format!("Size of the {} army", script.sides[side]), bars: sizes.collect() });
            charts.push(Chart {
                title: format!("How often the {} army has each type", script.sides[side]),
                bars: sighted(&self.troops[side]),
            });
        }
        charts.push(Chart { title: "How often the table has each piece".into(), bars: sighted(&self.terrain) });
        let attackers = Side::ALL.into_iter().filter(|_| self.attacks != Sides::default());
        let bars = attackers.map(|side| bar(script.sides[side].to_string(), self.attacks[side])).collect();
        charts.push(Chart { title: "Who attacks".into(), bars });
        for (id, section) in script.sections.iter_enumerated() {
            let rows = self.rows.range((id, 0)..=(id, usize::MAX));
            if let Some(table) = section.table.as_ref().filter(|table| !matches!(table.draw, Draw::List)) {
                let bars = rows.map(|(&(_, row), &battles)| bar(table.rows[row].words.clone(), battles)).collect();
                charts.push(Chart { title: format!("{}, the last time that it was rolled", section.name), bars });
            }
        }
        charts.retain(|chart| !chart.bars.is_empty());
        charts
    }
}
