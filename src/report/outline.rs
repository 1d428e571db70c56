//! What goes where in a report: the scenario, the forces, the turns and the result, for each battle.

use super::chronicle::{Chapter, Turn, chapters};
use super::general::plans_revealed;
use super::phrases::{sentence, so_many};
use super::prose::{standing, tell};
use super::systems::{ForceListing, narrator};
use super::{Block, Report, casualties};
use crate::map::{Map, Series, Traces, chart, draw_past};
use crate::rules::battle::{Battle, Ending};
use crate::rules::journal::{Event, Journal};
use crate::rules::name::isolated;
use crate::rules::order::InOrder;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::rules::words::{count, list};
use itertools::Itertools;
use std::cmp::Reverse;

/// The most landmarks that the scenario names.
const LANDMARKS_NAMED: usize = 6;

impl Report {
    /// The report of a game as it stands. It holds no secret until the game is over.
    pub(crate) fn of(name: &str, game: &Game, journal: &Journal) -> Report {
        let mut report = Report { title: isolated(name), blocks: Vec::new() };
        let (narrator, names) = (narrator(game), game.names());
        let usual = || format!("a battle between the {} and {} sides", names.south, names.north);
        report.say(game.scenario().map(|_| narrator.introduction().unwrap_or_else(usual)));
        for chapter in chapters(game, journal) {
            report.chapter(&chapter);
        }
        if let Some((heading, blocks)) = narrator.epilogue().filter(|_| game.is_over()) {
            report.blocks.push(Block::Heading(2, heading));
            report.blocks.extend(blocks);
        }
        report
    }

    /// Adds these sentences as one paragraph.
    fn say(&mut self, sentences: impl IntoIterator<Item = String>) {
        let paragraph = sentences.into_iter().map(|words| sentence(&words)).join(" ");
        self.blocks.extend((!paragraph.is_empty()).then_some(Block::Paragraph(paragraph)));
    }

    fn chapter(&mut self, chapter: &Chapter) {
        let heading = chapter.narrator.chapter(chapter.battle);
        let level = 2 + u8::from(heading.is_some());
        self.blocks.extend(heading.map(|heading| Block::Heading(2, heading)));
        if chapter.has_table() {
            self.scenario(chapter, level);
            self.forces(chapter, level);
        }
        if !chapter.battle.has_begun() {
            return self.say(Some("the battle has yet to begin".into()));
        }
        self.blocks.push(Block::Heading(level, "The fighting".into()));
        self.turns(chapter, level + 1);
        if matches!(self.blocks.last(), Some(Block::Heading(own, _)) if *own == level) {
            self.say(Some("there is nothing to tell so far".into()));
        }
        self.result(chapter, level);
    }

    fn picture(&mut self, chapter: &Chapter, moment: &Battle, traces: &Traces, caption: String) {
        let map = map_of(chapter, moment, traces, &caption, Side::South);
        self.blocks.extend(map.map(|map| Block::Picture(map.into(), caption)));
    }

    fn scenario(&mut self, chapter: &Chapter, level: u8) {
        self.blocks.push(Block::Heading(level, "The scenario".into()));
        chapter.narrator.scenario(chapter.battle).into_iter().for_each(|paragraph| self.say(Some(paragraph)));
        let named = chapter.scenario.landmarks(chapter.battle).into_iter().map(|it| it.name).unique().collect_vec();
        let ground = (1..=LANDMARKS_NAMED).contains(&named.len()).then(|| format!("the field has {}", list(&named)));
        self.say(ground.into_iter().chain(describe_objectives(chapter)));
        self.picture(chapter, &chapter.opening, &Traces::default(), chapter.title_of(0));
    }

    fn forces(&mut self, chapter: &Chapter, level: u8) {
        let usual = |side: Side| {
            let lists = chapter.scenario.order_of_battle(side).into_iter();
            let lines = lists.map(|it| {
                format!("{}: {}", it.heading, list(&it.units.into_iter().map(|unit| unit.name).collect_vec()))
            });
            ForceListing { heading: chapter.game.names()[side].into(), lines: lines.collect() }
        };
        let forces = Side::ALL.map(|side| chapter.narrator.force(chapter.battle, side).unwrap_or_else(|| usual(side)));
        if forces.iter().any(|force| !force.lines.is_empty()) {
            self.blocks.push(Block::Heading(level, "Orders of battle".into()));
        }
        for force in forces.into_iter().filter(|force| !force.lines.is_empty()) {
            self.blocks.extend([Block::Heading(level + 1, force.heading), Block::List(force.lines)]);
        }
    }

    fn turns(&mut self, chapter: &Chapter, level: u8) {
        let mut told_to = chapter.turns.first().map_or(0, |turn| turn.number.saturating_sub(1));
        // The turn that is being played may yet have something to tell.
        let last_finished = chapter.final_turn - u16::from(chapter.battle.outcome.is_none());
        if !chapter.is_whole {
            self.say(Some("the record of the first part of the battle did not come with this copy of the game".into()));
        }
        for (turn, told) in chapter.turns.iter().zip(tell(chapter)) {
            if told.paragraphs.is_empty() && turn.note.is_empty() && !turn.is_redrawn {
                continue;
            }
            self.pass_over(told_to + 1, turn.number.saturating_sub(1).min(last_finished));
            let headline = told.headline.map(|headline| format!(": {headline}")).unwrap_or_default();
            self.blocks.push(Block::Heading(level, format!("Turn {}{headline}", turn.number)));
            self.blocks.extend(told.paragraphs.into_iter().map(Block::Paragraph));
            self.blocks.extend((!turn.note.is_empty()).then(|| Block::Note(turn.note.clone())));
            if turn.is_redrawn {
                self.picture(chapter, &turn.at_the_end, &turn.traces, chapter.title_of(turn.number));
            }
            told_to = turn.number;
        }
        if chapter.is_whole {
            self.pass_over(told_to.saturating_add(1), last_finished);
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

    fn result(&mut self, chapter: &Chapter, level: u8) {
        let battle = chapter.battle;
        let (heading, lead, caption) = match battle.outcome {
            Some(_) => {
                let result = chapter.narrator.result(battle).unwrap_or_else(|| chapter.scenario.verdict(battle));
                ("The result", result, "The field at the end")
            }
            None => {
                ("As things stand", format!("the battle goes on, in turn {}", battle.turn), "The field as it stands")
            }
        };
        self.blocks.extend([Block::Heading(level, heading.into()), Block::Lead(sentence(&lead))]);
        let sites = objectives(chapter);
        let held = |side: Side| {
            let own = sites.iter().zip(&battle.holders).filter(|(_, holder)| **holder == Some(side));
            let own = own.map(|((site, _), _)| site.clone()).collect_vec();
            (!own.is_empty()).then(|| format!("{} troops hold {}", chapter.game.names()[side], list(&own)))
        };
        // The verdict on a battle that was decided on points has the scores in it.
        let scores = chapter.scores_at(battle).filter(|_| battle.outcome.is_none_or(|it| it.ending != Ending::Points));
        self.say(Side::ALL.into_iter().filter_map(held).chain(scores.map(|scores| standing(chapter, scores))));
        self.say(plans_revealed(chapter.scenario, battle));
        let changes_units = |turn: &Turn| {
            turn.story.iter().any(|it| matches!(it.event, Event::UnitChanged(..) | Event::Arrived { .. }))
        };
        let is_out_of_date = chapter.turns.iter().rev().take_while(|turn| !turn.is_redrawn).any(changes_units);
        if is_out_of_date
            && battle.units().any(|unit| unit.state.is_on_table() && unit.stand.is_some_and(|it| it.is_moved))
        {
            self.picture(chapter, battle, &Traces::default(), caption.into());
        }
        self.blocks.extend(casualties::tables(chapter));
        self.blocks.extend(score_chart(chapter));
    }
}

/// Each objective's site and worth.
fn objectives(chapter: &Chapter) -> Vec<(String, u8)> {
    let Some(survey) = chapter.scenario.survey(chapter.battle) else { return Vec::new() };
    survey.ground.objectives.iter_enumerated().map(|(id, objective)| (survey.site(id), objective.value)).collect()
}

fn describe_objectives(chapter: &Chapter) -> Option<String> {
    let all = objectives(chapter);
    let (number, points) = (so_many(all.len(), "objective"), |worth: u8| count(worth.into(), "point"));
    Some(match &all[..] {
        [] => return None,
        [(site, worth)] => format!("the one objective is {site}, worth {}", points(*worth)),
        [(_, worth), ..] if all.iter().map(|(_, worth)| worth).all_equal() => {
            let sites = all.iter().map(|(site, _)| site.clone()).collect_vec();
            format!("there are {number}, worth {} each: {}", points(*worth), list(&sites))
        }
        _ => {
            let sites = all.iter().in_order_of(|(_, worth)| Reverse(worth));
            format!(
                "there are {number}: {}",
                list(&sites.map(|(site, worth)| format!("{site} ({})", points(*worth))).collect_vec())
            )
        }
    })
}

pub(super) fn map_of(chapter: &Chapter, moment: &Battle, traces: &Traces, caption: &str, facing: Side) -> Option<Map> {
    let mut map = chapter.has_table().then(|| draw_past(chapter.game, moment, facing, traces))?;
    map.title = format!("Map. {caption}");
    Some(map)
}

/// The scores at the end of each turn that the journal has. There is no chart where they never changed.
fn score_chart(chapter: &Chapter) -> Option<Block> {
    let played = chapter.turns.iter().filter(|turn| turn.number <= chapter.final_turn);
    let moments = chapter
        .is_whole
        .then_some((0, &chapter.opening))
        .into_iter()
        .chain(played.map(|it| (it.number, &it.at_the_end)));
    let scored = moments.map(|(turn, moment)| Some((turn, chapter.scores_at(moment)?)));
    let (turns, scores): (Vec<u16>, Vec<_>) = scored.collect::<Option<_>>()?;
    let caption = format!("{}, turn by turn", chapter.narrator.score_name());
    let series = Side::ALL.map(|side| Series {
        name: chapter.game.names()[side],
        colour: chapter.game.colours()[side],
        values: scores.iter().map(|it| it[side]).collect(),
    });
    let figures =
        series.iter().map(|series| format!("{}: {}", series.name, series.values.iter().join(", "))).join(". ");
    let title = format!("Chart. {caption}. {figures}.");
    (!scores.iter().all_equal()).then(|| Block::Picture(chart(title, &turns, series).into(), caption))
}
