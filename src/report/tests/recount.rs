//! Every loss, capture and result, counted again from the states that a game went through and not from its journal.

use super::{report_of, series};
use crate::report::{Block, Report};
use crate::rules::counters::Status;
use crate::rules::journal::Moment;
use crate::rules::scenario::BattleStage;
use crate::rules::side::Side;
use crate::rules::system::{Game, System};
use crate::testing::fought_games::{Fought, Manner, fight, moment_of, usual_options};
use itertools::Itertools;
use std::collections::BTreeMap;

fn games() -> impl Iterator<Item = Fought> {
    let usual =
        System::ALL.into_iter().cartesian_product(0..8).map(|(system, seed)| (usual_options(system, seed), seed));
    let manner = |seed: u64| if seed.is_multiple_of(2) { Manner::Moving } else { Manner::Still };
    let piquet = (8..24).map(|seed| (System::Piquet.default_options(), seed));
    usual
        .chain(piquet)
        .chain([(series(), 1), (series(), 2)])
        .map(move |(options, seed)| fight(options, seed, manner(seed)))
}

/// Each battle's blocks, from its first turn.
fn chapters(report: &Report) -> Vec<&[Block]> {
    report.blocks.split(|block| matches!(block, Block::Heading(_, text) if text == "The fighting")).skip(1).collect()
}

/// The sentences under each turn's heading.
fn sentences(report: &Report) -> BTreeMap<Moment, Vec<&str>> {
    let mut told = BTreeMap::<Moment, Vec<&str>>::new();
    for (battle, blocks) in chapters(report).into_iter().enumerate() {
        let mut turn = None;
        for block in blocks {
            match (block, turn) {
                (Block::Heading(_, text), _) => {
                    turn = text.strip_prefix("Turn ").and_then(|it| it.split(':').next()?.parse().ok())
                }
                (Block::Paragraph(text), Some(turn)) => {
                    told.entry(Moment { battle, turn }).or_default().extend(text.split(". "))
                }
                _ => {}
            }
        }
    }
    told
}

/// Each step of a battle, with the turn that it is told in.
fn steps(fought: &Fought) -> impl Iterator<Item = (Moment, &Game, &Game)> {
    let steps = fought.states.iter().tuple_windows().filter(|(before, _)| before.stage() == BattleStage::Fighting);
    steps.map(|(before, after)| {
        (moment_of(if after.stage() == BattleStage::Fighting { after } else { before }), before, after)
    })
}

fn has_name(sentence: &str, name: &str) -> bool {
    let (sentence, name) = (sentence.to_lowercase(), name.strip_prefix("a ").unwrap_or(name).to_lowercase());
    sentence.contains(&name)
}

fn tells_a_loss(sentence: &str) -> bool {
    [
        "is destroyed",
        "are destroyed",
        "is lost",
        "are lost",
        "army loses",
        "the turn costs",
        "The turn costs",
        "leaves the field",
    ]
    .iter()
    .any(|words| sentence.contains(words))
}

#[test]
fn every_loss_is_told_in_its_turn_and_no_turn_tells_of_any_other() {
    let mut counted = BTreeMap::<&str, usize>::new();
    for fought in games() {
        let (report, mut lost) = (report_of(&fought.saved), BTreeMap::<Moment, Vec<String>>::new());
        for (moment, before, after) in steps(&fought) {
            let (then, now) = (before.fielded().unwrap(), after.fielded().unwrap());
            let gone = |game: &dyn crate::rules::counters::Fielded| {
                game.counters(then.battle_map())
                    .into_iter()
                    .filter(|it| it.state.status == Status::Lost)
                    .map(|it| it.id)
                    .collect_vec()
            };
            let earlier = gone(then);
            for id in gone(now).into_iter().filter(|id| !earlier.contains(id)) {
                lost.entry(moment).or_default().push(now.label(id).name);
            }
        }
        let told = sentences(&report);
        for (moment, names) in &lost {
            for name in names {
                assert!(
                    told[moment].iter().any(|it| tells_a_loss(it) && has_name(it, name)),
                    "{name}: {:?}",
                    told[moment]
                );
            }
            *counted.entry(fought.saved.game().system().name()).or_default() += names.len();
        }
        for (moment, sentences) in &told {
            for sentence in sentences.iter().filter(|it| tells_a_loss(it)) {
                let names = lost.get(moment).into_iter().flatten();
                assert!(names.clone().any(|name| has_name(sentence, name)), "{moment:?}: {sentence}");
            }
        }
    }
    assert!(counted.len() == 4 && counted.values().all(|&losses| losses > 5), "{counted:?}");
}

#[test]
fn every_capture_is_told_in_its_turn_and_no_turn_tells_of_any_other() {
    let mut counted = 0;
    for fought in games() {
        let (report, mut taken) = (report_of(&fought.saved), BTreeMap::<Moment, BTreeMap<String, String>>::new());
        for (moment, before, after) in steps(&fought) {
            let map = before.fielded().unwrap().battle_map();
            let [then, now] = [before, after].map(|game| game.fielded().unwrap().holders(map));
            for (id, holder) in now.into_iter().enumerate().filter(|&(id, holder)| holder != then[id]) {
                let site = after.surveyed(map, |survey| survey.site(id.into())).unwrap();
                taken.entry(moment).or_default().insert(site, after.names()[holder.unwrap()].into());
            }
        }
        let told = sentences(&report);
        let is_a_capture =
            |it: &&&str| [" troops take ", " falls to ", " ends the turn in "].iter().any(|words| it.contains(words));
        for (moment, captures) in &taken {
            for (site, side) in captures {
                let mut sentences = told[moment].iter().filter(is_a_capture);
                assert!(sentences.any(|it| has_name(it, site) && it.contains(side)), "{site}: {:?}", told[moment]);
                counted += 1;
            }
        }
        for (moment, sentences) in &told {
            let sites = taken.get(moment).into_iter().flat_map(BTreeMap::keys);
            assert!(
                sentences.iter().filter(is_a_capture).all(|it| sites.clone().any(|site| has_name(it, site))),
                "{sentences:?}"
            );
        }
    }
    assert!(counted > 50, "{counted}");
}

/// The units that each side lost, and the strength, by each system's own books.
fn books(game: &Game, side: Side) -> (usize, Option<usize>) {
    match game {
        Game::BelleEpoque(game) => {
            let force = &game.forces[side];
            (force.units.iter().filter(|unit| unit.lost == unit.sp).count(), Some(force.lost_sp() as usize))
        }
        Game::Maker(game) => {
            let units = &game.forces[side].units;
            (
                units.iter().filter(|unit| unit.is_destroyed()).count(),
                Some(units.iter().map(|it| usize::from(it.lost)).sum()),
            )
        }
        Game::Piquet(game) => {
            let units = game.armies[side].groups.iter().flat_map(|group| &group.units);
            (units.filter(|unit| unit.condition.fate == crate::rules::piquet::Fate::Gone).count(), None)
        }
        _ => {
            let result = game.scenario().unwrap().latest_result().unwrap();
            let (_, lost) = result.figures.iter().find(|(name, _)| *name == "Units lost").unwrap();
            (lost[side].parse().unwrap(), None)
        }
    }
}

#[test]
fn each_battles_result_and_casualties_are_the_games_own() {
    for fought in games() {
        let report = report_of(&fought.saved);
        let endings = steps(&fought)
            .map(|(.., after)| after)
            .filter(|after| after.stage() != BattleStage::Fighting)
            .collect_vec();
        assert_eq!(chapters(&report).len(), endings.len());
        for (blocks, ending) in chapters(&report).into_iter().zip(endings) {
            let lead = blocks.iter().find_map(|it| if let Block::Lead(lead) = it { Some(lead) } else { None }).unwrap();
            let totals =
                blocks.iter().find_map(|it| if let Block::Table(rows) = it { Some(rows) } else { None }).unwrap();
            let result = ending.scenario().unwrap().latest_result().unwrap();
            // The last battle of several gives way to the verdict on them all.
            if result.battles.len() == 3 {
                assert!(report.plain_text().contains(&result.verdict), "{}", result.verdict);
                continue;
            }
            let victor = Side::ALL.into_iter().find(|&side| lead.starts_with(ending.names()[side]));
            assert_eq!(victor, result.winner, "{lead}");
            for (side, column) in Side::ALL.into_iter().zip(1..) {
                if matches!(ending, Game::Piquet(game) if !game.knows_all_losses(side)) {
                    assert_eq!(totals.iter().find(|row| row[0] == "Units lost").unwrap()[column], "Not counted");
                    continue;
                }
                let figure = |name: &str| {
                    totals.iter().find(|row| row[0] == name).map(|row| row[column].parse::<usize>().unwrap())
                };
                assert_eq!((figure("Units lost").unwrap(), figure("SP lost")), books(ending, side), "{lead}");
            }
        }
    }
}
