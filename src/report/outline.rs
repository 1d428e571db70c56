//! What goes where in a report: the scenario, the forces, the turns and the result, for each battle.

use super::chronicle::{Battle, Snapshot, battles};
use super::phrases::{sentence, so_many};
use super::prose::tell;
use super::systems::narrated;
use super::{Block, Report, casualties};
use crate::map::{Map, Series, Traces, Viewpoint, chart, draw_past};
use crate::rules::journal::Journal;
use crate::rules::name::isolated;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::{count, list};
use itertools::Itertools;
use std::cmp::Reverse;

/// The most landmarks that the scenario names.
const LANDMARKS_NAMED: usize = 6;

impl Report {
    /// Of the game as it stands. It holds no secret until the game is over.
    pub(crate) fn of(name: &str, game: &Game, journal: &Journal) -> Report {
        let mut report = Report { title: isolated(name), blocks: Vec::new() };
        let Some(narrator) = narrated(game) else { return report };
        report.say([narrator.introduction()]);
        for battle in battles(game, journal) {
            report.chapter(&battle);
        }
        if let Some((heading, blocks)) = narrator.epilogue().filter(|_| game.is_over()) {
            report.blocks.push(Block::Heading(2, heading));
            report.blocks.extend(blocks);
        }
        report
    }

    /// As one paragraph.
    fn say(&mut self, sentences: impl IntoIterator<Item = String>) {
        let paragraph = sentences.into_iter().map(|words| sentence(&words)).join(" ");
        self.blocks.extend((!paragraph.is_empty()).then_some(Block::Paragraph(paragraph)));
    }

    fn chapter(&mut self, battle: &Battle) {
        let chapter = battle.narrator.chapter(battle.number);
        let level = 2 + u8::from(chapter.is_some());
        self.blocks.extend(chapter.map(|chapter| Block::Heading(2, chapter)));
        if battle.troops.is_some() {
            self.scenario(battle, level);
            self.forces(battle, level);
        }
        if battle.turns.is_empty() && battle.narrator.result(battle.number).is_none() {
            return self.say(["the battle has yet to begin".into()]);
        }
        self.blocks.push(Block::Heading(level, "The fighting".into()));
        self.turns(battle, level + 1);
        self.result(battle, level);
    }

    fn picture(&mut self, battle: &Battle, at: &Snapshot, traces: &Traces, caption: String) {
        self.blocks
            .extend(map_of(battle, at, traces, &caption, Side::South).map(|map| Block::Picture(map.into(), caption)));
    }

    fn scenario(&mut self, battle: &Battle, level: u8) {
        self.blocks.push(Block::Heading(level, "The scenario".into()));
        battle.narrator.scenario(battle.number).into_iter().for_each(|paragraph| self.say([paragraph]));
        let landmarks = battle.troops.map(|troops| troops.landmarks(battle.map)).unwrap_or_default();
        let named = landmarks.into_iter().map(|landmark| landmark.name).unique().collect_vec();
        let ground =
            (!named.is_empty() && named.len() <= LANDMARKS_NAMED).then(|| format!("the field has {}", list(&named)));
        self.say(ground.into_iter().chain(objectives(battle)));
        self.picture(battle, &battle.opening, &Traces::default(), battle.title_of(0));
    }

    fn forces(&mut self, battle: &Battle, level: u8) {
        let forces = Side::ALL.map(|side| battle.narrator.force(battle.number, side));
        if forces.iter().any(|force| !force.lines.is_empty()) {
            self.blocks.push(Block::Heading(level, "Orders of battle".into()));
        }
        for force in forces.into_iter().filter(|force| !force.lines.is_empty()) {
            self.blocks.extend([Block::Heading(level + 1, force.heading), Block::List(force.lines)]);
        }
    }

    fn turns(&mut self, battle: &Battle, level: u8) {
        let first = battle.turns.first().map_or(1, |turn| turn.number);
        let mut told_to = if battle.is_whole { 0 } else { first - 1 };
        if !battle.is_whole {
            self.say(["the record of the first part of the battle did not come with this copy of the game".into()]);
        }
        for (turn, telling) in battle.turns.iter().zip(tell(battle)) {
            if telling.paragraphs.is_empty() && turn.note.is_empty() && !turn.is_redrawn {
                continue;
            }
            self.pass_over(told_to + 1, turn.number - 1);
            let headline = telling.headline.map(|headline| format!(": {headline}")).unwrap_or_default();
            self.blocks.push(Block::Heading(level, format!("Turn {}{headline}", turn.number)));
            self.blocks.extend(telling.paragraphs.into_iter().map(Block::Paragraph));
            self.blocks.extend((!turn.note.is_empty()).then(|| Block::Note(turn.note.clone())));
            if turn.is_redrawn {
                self.picture(battle, &turn.at_the_end, &turn.traces, battle.title_of(turn.number));
            }
            told_to = turn.number;
        }
        // The turn that is being played may yet have something to tell.
        let is_decided = battle.narrator.result(battle.number).is_some();
        if battle.is_whole {
            self.pass_over(told_to + 1, battle.last_turn().saturating_sub(u16::from(!is_decided)));
        }
    }

    fn pass_over(&mut self, first: u16, last: u16) {
        self.say(match i32::from(last) - i32::from(first) {
            ..0 => None,
            0 => Some(format!("turn {first} passes quietly")),
            1 => Some(format!("turns {first} and {last} pass quietly")),
            _ => Some(format!("turns {first} to {last} pass quietly")),
        });
    }

    fn result(&mut self, battle: &Battle, level: u8) {
        let (names, result) = (battle.game.names(), battle.narrator.result(battle.number));
        let heading = if result.is_some() { "The result" } else { "As things stand" };
        let lead = result.clone().unwrap_or_else(|| format!("the battle goes on, in turn {}", battle.last_turn()));
        self.blocks.extend([Block::Heading(level, heading.into()), Block::Lead(sentence(&lead))]);
        let sites = battle.narrator.objectives(battle.game, battle.map);
        let held = |side: Side| {
            let own = sites.iter().zip(&battle.ending.holders).filter(|(_, holder)| **holder == Some(side));
            let own = own.map(|((site, _), _)| site.clone()).collect_vec();
            (!own.is_empty()).then(|| format!("{} troops hold {}", names[side], list(&own)))
        };
        let has_the_score = Side::ALL.iter().all(|&side| lead.contains(&battle.ending.scores[side].to_string()));
        let standing = battle
            .troops
            .filter(|_| battle.can_tell_scores() && (!has_the_score || result.is_none()))
            .map(|_| battle.narrator.standing(battle.ending.scores));
        self.say(Side::ALL.into_iter().filter_map(held).chain(standing));
        let is_out_of_date =
            battle.turns.iter().rev().take_while(|turn| !turn.is_redrawn).any(|turn| !turn.fortunes.is_empty());
        if is_out_of_date && battle.scene(&battle.ending).is_some_and(|scene| scene.has_moves()) {
            let caption = if result.is_some() { "The field at the end" } else { "The field as it stands" };
            self.picture(battle, &battle.ending, &Traces::default(), caption.into());
        }
        self.blocks.extend(casualties::tables(battle));
        self.blocks.extend(score_chart(battle).filter(|_| battle.can_tell_scores()));
    }
}

fn objectives(battle: &Battle) -> Option<String> {
    let all = battle.narrator.objectives(battle.game, battle.map);
    let (number, points) = (so_many(all.len(), "objective"), |worth: u8| count(worth.into(), "point"));
    Some(match &all[..] {
        [] => return None,
        [(site, worth)] => format!("the one objective is {site}, worth {}", points(*worth)),
        [(_, worth), ..] if all.iter().map(|(_, worth)| worth).all_equal() => {
            let sites = all.iter().map(|(site, _)| site.clone()).collect_vec();
            format!("there are {number}, worth {} each: {}", points(*worth), list(&sites))
        }
        _ => {
            let sites = all.iter().sorted_by_key(|(_, worth)| Reverse(worth));
            format!(
                "there are {number}: {}",
                list(&sites.map(|(site, worth)| format!("{site} ({})", points(*worth))).collect_vec())
            )
        }
    })
}

pub(super) fn map_of(battle: &Battle, at: &Snapshot, traces: &Traces, caption: &str, facing: Side) -> Option<Map> {
    let mut map = draw_past(
        battle.game,
        Viewpoint { map: battle.map, facing, ..Viewpoint::default() },
        &battle.scene(at)?,
        traces,
    );
    map.title = format!("Map. {caption}");
    Some(map)
}

/// Over the turns whose scores the journal has. There is none where the scores never changed.
fn score_chart(battle: &Battle) -> Option<Block> {
    let known = battle.turns.iter().skip_while(|turn| !turn.has_deeds()).collect_vec();
    let start = (battle.is_whole && known.len() == battle.turns.len()).then_some((0, battle.opening.scores));
    let (turns, scores): (Vec<u16>, Vec<_>) =
        start.into_iter().chain(known.iter().map(|turn| (turn.number, turn.at_the_end.scores))).unzip();
    let (names, colours, caption) =
        (battle.game.names(), battle.game.colours(), format!("{}, turn by turn", battle.narrator.score_name()));
    let series = Side::ALL.map(|side| Series {
        name: names[side],
        colour: colours[side],
        values: scores.iter().map(|it| it[side]).collect(),
    });
    let figures =
        series.iter().map(|series| format!("{}: {}", series.name, series.values.iter().join(", "))).join(". ");
    let title = format!("Chart. {caption}. {figures}.");
    (!scores.iter().all_equal()).then(|| Block::Picture(chart(title, &turns, series).into(), caption))
}
