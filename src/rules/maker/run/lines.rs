//! Running a line: for whom and how often, and then its words and brackets in order.

use super::amounts::within_bounds;
use super::{Frame, InHand, Run};
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::Part;
use crate::rules::maker::script::{Action, Lead, Line, Phrase, Reach, Who};
use crate::rules::maker::text::TURNS;
use crate::rules::side::Side;
use crate::rules::words::{capital, count};
use itertools::Itertools;

/// What something came to.
pub(super) struct Said {
    pub(super) text: String,
    /// What it has raised, picked or placed.
    pub(super) hand: InHand,
    pub(super) part: Part,
    /// The side and the place that its own line named.
    pub(super) side: Option<Side>,
    pub(super) place: Option<String>,
}

impl Said {
    pub(super) fn of(text: impl Into<String>, frame: &Frame) -> Said {
        Said { text: text.into(), hand: InHand::default(), part: frame.part, side: None, place: None }
    }

    /// Puts more words after its own, and takes in hand whatever they brought.
    pub(super) fn add(&mut self, between: &str, more: Said) {
        if !self.text.trim().is_empty() && !more.text.trim().is_empty() || between.is_empty() {
            self.text += between;
        }
        self.text += &more.text;
        if !more.hand.is_empty() {
            self.hand.is_piece_latest = more.hand.is_piece_latest;
        }
        self.hand.units.extend(more.hand.units);
        self.hand.has_counted |= more.hand.has_counted;
        self.hand.piece = more.hand.piece.or(self.hand.piece);
    }
}

impl Frame {
    /// With what was just raised or placed in hand, if anything was.
    fn holding(&self, hand: &InHand) -> Frame {
        let hand = if hand.is_empty() { &self.hand } else { hand };
        let hand = InHand { units: hand.units.iter().copied().unique().collect(), ..*hand };
        Frame { hand, area: self.area.clone(), gist: self.gist.clone(), ..*self }
    }
}

/// Without the gaps and stray marks that silent brackets leave. Nothing if no words are left.
pub(super) fn tidied(text: &str) -> Option<String> {
    let tidy = |line: &str| {
        let line = line
            .split_whitespace()
            .join(" ")
            .replace(" ,", ",")
            .replace(" ;", ";")
            .replace(" .", ".")
            .replace(",,", ",")
            .replace(",.", ".");
        let line = line.trim_start_matches([',', ';', ' ']).trim_start_matches(". ").trim_end_matches([',', ';', ' ']);
        let line = line.trim_start_matches("and ").trim_end_matches(" and");
        (line.contains(char::is_alphanumeric) && line != "and").then(|| capital(line))
    };
    Some(text.lines().filter_map(tidy).join("\n")).filter(|text| !text.is_empty())
}

impl Run<'_, '_> {
    /// Lines that are told as one. Each that names a side or a place starts afresh, under that name.
    /// Within a row, what one line leaves in hand is still there for the next.
    pub(super) fn lines(&mut self, lines: &[Line], is_a_row: bool, frame: &Frame) -> CommandResult<Said> {
        let (mut all, mut failed, mut latest, mut was_apart) =
            (Said::of("", frame), Vec::new(), InHand::default(), false);
        for line in lines {
            let runs_on = is_a_row && line.leads.iter().all(|lead| matches!(lead, Lead::If(_) | Lead::Otherwise));
            let frame = if runs_on { frame.holding(&latest) } else { frame.clone() };
            for mut said in self.line(line, &frame, &mut failed)? {
                let names = self.game.names();
                let label = said.side.map(|side| names[side]).into_iter().chain(said.place.as_deref()).join(", ");
                let is_apart = !self.utter(&label, &frame)?.is_empty();
                if is_apart {
                    said.text =
                        tidied(&said.text).map(|text| format!("{}: {text}", capital(&label))).unwrap_or_default();
                }
                latest = if said.hand.is_empty() { latest } else { said.hand.clone() };
                all.add(if is_apart || was_apart { "\n" } else { " " }, said);
                was_apart = is_apart;
            }
        }
        Ok(all)
    }

    /// `failed` has the frames in which the last condition did not hold, for an "Otherwise".
    pub(super) fn line(&mut self, line: &Line, frame: &Frame, failed: &mut Vec<Frame>) -> CommandResult<Vec<Said>> {
        let reach = line.actions().fold(Reach::default(), |all, action| all | self.reach_of(action));
        let mut walk = Walk { line, reach, earlier: std::mem::take(failed), failed, said: Vec::new() };
        self.lead(&line.leads, &Frame { line: line.number, gist: line.gist.clone(), ..frame.clone() }, &mut walk)?;
        let mut said = Vec::new();
        for (own, done) in walk.said {
            let place = own.area.filter(|area| Some(area) != frame.area.as_ref()).map(|area| area.name);
            said.push(Said { side: own.side.filter(|&side| Some(side) != frame.side), place, ..done });
        }
        Ok(said)
    }

    fn reach_of(&self, action: &Action) -> Reach {
        action.reach(&|section| self.script.sections[section].reach)
    }

    fn lead(&mut self, leads: &[Lead], frame: &Frame, walk: &mut Walk) -> CommandResult {
        self.spend(1 + walk.line.phrases.len() / 8 + frame.hand.units.len() / 16, frame)?;
        let frame = frame.reaching(walk.reach);
        let Some((lead, rest)) = leads.split_first() else {
            if !self.is_for_a_listed_army(walk, &frame) {
                let said = self.phrases(&walk.line.phrases, &frame)?;
                walk.said.push((frame, said));
            }
            return Ok(());
        };
        let frame = frame.deeper()?;
        let sided = |side: Side| Frame { side: Some(side), ..frame.clone() };
        let frames = match lead {
            Lead::After => vec![frame.clone()],
            Lead::EachSide => {
                let first = self.game.attacker().filter(|_| self.is_in_play()).unwrap_or(Side::South);
                vec![sided(first), sided(first.enemy())]
            }
            Lead::Side(who) => self.side(who, &frame)?.map(sided).into_iter().collect(),
            Lead::If(condition) if self.holds(condition, &frame)? => vec![frame.clone()],
            Lead::If(condition) => {
                // "After turn 9, if …" has no alternative in other turns.
                walk.failed.extend((rest.is_empty() || !condition.is_of_the_turn()).then(|| frame.clone()));
                Vec::new()
            }
            Lead::Otherwise => {
                let is_own =
                    |earlier: &&Frame| frame.side.is_none() || earlier.side.is_none_or(|it| Some(it) == frame.side);
                let again = |it: &Frame| Frame {
                    side: it.side.or(frame.side),
                    area: it.area.clone(),
                    hand: it.hand.clone(),
                    ..frame.clone()
                };
                self.spend(walk.earlier.len(), &frame)?;
                walk.earlier.iter().filter(is_own).map(again).collect()
            }
            Lead::Times(times) => {
                let times = self.count(times, "number of times", &frame)?;
                self.spend(times * (1 + frame.hand.units.len() / 16), &frame)?;
                vec![frame.clone(); times]
            }
            Lead::Zones { are_squares, number } => {
                let areas = self.zones(*are_squares, number.as_ref(), &frame)?;
                areas.into_iter().map(|area| Frame { area: Some(area), ..frame.clone() }).collect()
            }
            Lead::In(place) => vec![Frame { area: Some(self.area(place, &frame)?), ..frame.clone() }],
            Lead::EachUnit(troop) => {
                let holding = |(side, unit)| Frame { hand: InHand::unit(side, unit), ..sided(side) };
                self.units_of(frame.side, *troop).into_iter().map(holding).collect()
            }
        };
        frames.iter().try_for_each(|frame| self.lead(rest, frame, walk))
    }

    /// A line that only raises troops is passed over for a side that has an army of its own.
    fn is_for_a_listed_army(&self, walk: &Walk, frame: &Frame) -> bool {
        let picks = walk.line.actions().any(|action| matches!(action, Action::Pick { .. }));
        let only_raises = walk.reach.troops && !walk.reach.terrain && !picks && frame.hand.units.is_empty();
        only_raises && frame.side.is_some_and(|side| self.is_listed(side))
    }

    pub(super) fn phrases(&mut self, phrases: &[Phrase], frame: &Frame) -> CommandResult<Said> {
        let mut said = Said::of("", frame);
        for phrase in phrases {
            let more = match phrase {
                Phrase::Words(words) => Said::of(self.utter(words, frame)?, frame),
                Phrase::Bracket(action) => self.act(action, &frame.holding(&said.hand))?,
            };
            said.add("", more);
        }
        Ok(said)
    }

    pub(super) fn act(&mut self, action: &Action, frame: &Frame) -> CommandResult<Said> {
        self.spend(1 + frame.hand.units.len() / 4, frame)?;
        let frame = &frame.reaching(self.reach_of(action));
        let text = match action {
            Action::Call(call) => return self.call(call, frame),
            Action::ChooseRow(table) => return self.choose_row(*table, frame),
            Action::Choose(offers) => {
                let chosen =
                    self.choose("choice", &offers.iter().map(|(words, _)| words.as_str()).collect_vec(), frame)?;
                return self.act(&offers[chosen].1, frame);
            }
            Action::Raise { troop, number, grade, words } => {
                return self.raise((*troop, words), number.as_ref(), grade.as_ref(), frame);
            }
            Action::Pick { portion, whose, troop } => return self.pick(portion, whose, *troop, frame),
            Action::Lay { terrain, words, number, place, ends } => {
                return self.lay((*terrain, words), number.as_ref(), (place, ends), frame);
            }
            Action::Same(table) => self.same(*table, frame)?,
            Action::OnceOnly | Action::RerollIf(_) => String::new(),
            Action::Units(change) => self.change_units(change, frame)?,
            Action::Named(source) => self.name_what_is_in_hand(source, frame)?,
            Action::LedBy(source) => self.appoint(source, frame)?,
            Action::Scatter(inches) => self.scatter(inches, frame)?,
            Action::Objective { value, place } => self.objective(value, place.as_ref(), frame)?,
            Action::RollOff { prize, dice, ties } => {
                let winner = self.roll_off(prize, dice, ties, frame)?;
                let deed = if prize == Who::ATTACK { "attacks".into() } else { format!("wins the {prize}") };
                format!("the {} side {deed}", self.game.names()[winner])
            }
            Action::Attacks(who) => self.side(who, frame)?.map_or(String::new(), |side| {
                self.game.facts.winners.insert(Who::ATTACK.into(), side);
                format!("the {} side attacks", self.game.names()[side])
            }),
            Action::Set { name, amount } | Action::Add { name, amount } => {
                let (number, side) = (self.amount(amount, name, frame)?, frame.side.filter(|_| name != TURNS));
                let before = if matches!(action, Action::Add { .. }) { self.game.facts.value(side, name) } else { 0 };
                self.game.facts.set_value(side, name, within_bounds(i64::from(before) + i64::from(number)));
                String::new()
            }
            Action::Score(points) => {
                let points = self.amount(points, "points", frame)?;
                for side in Side::ALL.into_iter().filter(|side| frame.side != Some(side.enemy())) {
                    self.game.bonus[side] = within_bounds(i64::from(self.game.bonus[side]) + i64::from(points));
                }
                format!(
                    "{} {}",
                    if points < 0 { "loses" } else { "scores" },
                    count(points.unsigned_abs() as usize, "point")
                )
            }
            Action::Say(amount) => self.amount(amount, "number", frame)?.to_string(),
            Action::SaySide(who) => self.side(who, frame)?.map_or("either side", |side| self.game.names()[side]).into(),
            Action::SayAnswer(question) => {
                let question = &self.script.questions[*question];
                question.answers[self.game.options.answer(question)].clone()
            }
        };
        self.utter(&text, frame)?;
        Ok(Said::of(text, frame))
    }
}

/// One line's way through its leads.
struct Walk<'a> {
    line: &'a Line,
    reach: Reach,
    /// Where the line before it failed.
    earlier: Vec<Frame>,
    failed: &'a mut Vec<Frame>,
    said: Vec<(Frame, Said)>,
}
