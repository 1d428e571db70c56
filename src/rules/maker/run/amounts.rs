//! Working out sums, conditions and which side is meant.

use super::dice::Fact;
use super::record::key_of;
use super::{Frame, Run};
use crate::rules::battle::{Morale, Unit};
use crate::rules::error::CommandResult;
use crate::rules::maker::battle::{Part, broad_arm};
use crate::rules::maker::limits::{LARGEST_NUMBER, Limit};
use crate::rules::maker::script::{
    Amount, Condition, Count, DiceKind, DiceSet, Factor, Operator, Reach, Term, Test, Ties, Who,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Side, Sides};
use crate::rules::words::signed;
use itertools::Itertools;

impl Run<'_, '_> {
    pub(super) fn within_bounds(&mut self, number: i64, frame: &Frame) -> CommandResult<i32> {
        let bounded = number.clamp((-LARGEST_NUMBER).into(), LARGEST_NUMBER.into());
        if bounded != number {
            self.beyond_limit(Limit::Number, frame)?;
        }
        Ok(bounded as i32)
    }

    /// What a sum comes to. In a part that is kept, that is what it came to before.
    pub(super) fn amount(&mut self, amount: &Amount, purpose: &str, frame: &Frame) -> CommandResult<i32> {
        let total = self.work_out(amount, purpose, frame)?;
        if amount.is_fixed() {
            return Ok(total);
        }
        let total = self.settle(total, frame);
        self.within_bounds(total.into(), frame)
    }

    /// All of its dice are one roll in the journal, with the working.
    pub(super) fn work_out(&mut self, amount: &Amount, purpose: &str, frame: &Frame) -> CommandResult<i32> {
        // Counting goes through every unit or piece.
        self.spend(amount.terms.iter().map(|term| if term.is_fixed() { 1 } else { 5 }).sum(), frame)?;
        let mut terms = Vec::new();
        for term in &amount.terms {
            if term.condition.as_ref().map_or(Ok(true), |condition| self.holds(condition, frame))? {
                terms.push(term);
            }
        }
        let dice =
            terms.iter().flat_map(|term| term.dice()).flat_map(|set| vec![set.sides; set.count.into()]).collect_vec();
        self.forget_latest_roll();
        let faces = if dice.is_empty() { Vec::new() } else { self.throw(purpose, &dice, frame)? };
        let (mut faces, mut total, mut working) = (&faces[..], 0, Vec::new());
        for term in terms {
            let value = self.term(term, &mut faces, frame)?;
            total += i64::from(value);
            working.extend(explained(term, value));
        }
        let total = amount.bounded(self.within_bounds(total, frame)?);
        working.extend(amount.least.map(|least| format!("at least {least}")));
        working.extend(amount.most.map(|most| format!("at most {most}")));
        if let Some(umpire) = self.written().filter(|_| dice.len() > 1 || !working.is_empty()) {
            umpire.note_working(format!("{} = {total}", working.join(", ")).replace('-', "−").trim_start());
        }
        Ok(total)
    }

    /// The same for a number of things, which is never negative.
    pub(super) fn count(&mut self, amount: &Amount, purpose: &str, frame: &Frame) -> CommandResult<usize> {
        Ok(self.amount(amount, purpose, frame)?.max(0) as usize)
    }

    fn term(&mut self, term: &Term, faces: &mut &[u8], frame: &Frame) -> CommandResult<i32> {
        let first = i64::from(self.factor(&term.factor, faces, frame)?);
        let value = match &term.scale {
            None => first,
            Some((Operator::Times, by)) => first * i64::from(self.factor(by, faces, frame)?),
            Some((Operator::Over, by)) => first.checked_div_euclid(self.factor(by, faces, frame)?.into()).unwrap_or(0),
        };
        self.within_bounds(if term.is_negative { -value } else { value }, frame)
    }

    fn factor(&mut self, factor: &Factor, faces: &mut &[u8], frame: &Frame) -> CommandResult<i32> {
        match factor {
            Factor::Value(name) => self.note_read(Fact::Number(name), frame),
            Factor::Total(table) => self.note_read(Fact::Row(*table), frame),
            _ => {}
        }
        let game = &*self.game;
        let number = match factor {
            Factor::Number(number) => (*number).into(),
            Factor::Dice(set) => set.read(faces.split_off(..set.count.into()).unwrap_or_default()).into(),
            Factor::Value(name) => game.facts.value(frame.side, name).into(),
            Factor::Total(table) => game.facts.outcome(frame.side, *table).map_or(0, |it| it.total).into(),
            Factor::Answer(question) => {
                let question = &self.script.questions[*question];
                let given = question.numbers().get(game.options.answer(question)).copied().unwrap_or(0);
                self.settle_answer(given, frame).into()
            }
            Factor::Turn => game.battle.turn.into(),
            Factor::Pieces(terrain) if self.is_in_play() => terrain.number_on(game.battle.ground()) as i64,
            Factor::Pieces(terrain) => self.sketch.number_of(*terrain) as i64,
            Factor::Count(whose, count) => {
                let only = game.side_named(whose.as_ref().unwrap_or(&Who::Own), frame.side);
                let sides = Side::ALL.into_iter().filter(|&side| only.is_none_or(|only| only == side));
                sides.map(|side| self.count_of(side, *count)).sum()
            }
        };
        self.within_bounds(number, frame)
    }

    /// Destroyed units count only as losses.
    fn count_of(&self, side: Side, count: Count) -> i64 {
        let force = &self.game.battle.forces[side];
        let standing = |is_meant: &dyn Fn(&Unit) -> bool| {
            force.units.iter().filter(|it| it.state.is_in_the_fight() && is_meant(it)).count() as i64
        };
        match count {
            Count::Units => standing(&|_| true),
            Count::Troop(troop) => standing(&|unit| self.game.details(unit.id).kind == self.script.troops[troop].name),
            Count::Arm(arm) => standing(&|unit| unit.arm == arm || broad_arm(unit.arm) == arm),
            Count::Strength => (force.full_strength() - force.strength_lost()).into(),
            Count::Losses => force.units_lost() as i64,
            Count::Points => self.game.score(&self.game.battle, side).into(),
        }
    }

    pub(super) fn holds(&mut self, condition: &Condition, frame: &Frame) -> CommandResult<bool> {
        self.forget_latest_roll();
        let holds = self.is_true(condition, frame)?;
        self.note_outcome(if holds { "yes" } else { "no" });
        Ok(holds)
    }

    fn is_true(&mut self, condition: &Condition, frame: &Frame) -> CommandResult<bool> {
        Ok(match condition {
            Condition::Not(opposite) => !self.is_true(opposite, frame)?,
            Condition::Amount(amount, test) => {
                let other = match test {
                    Test::MoreThan(other) | Test::LessThan(other) => {
                        self.amount(other, "number to compare with", frame)?
                    }
                    _ => 0,
                };
                let wanted = match test {
                    Test::Within(spans) => spans.iter().join(" or "),
                    Test::Odd => "odd or even".into(),
                    Test::MoreThan(_) => format!("more than {other}"),
                    Test::LessThan(_) => format!("less than {other}"),
                };
                let total = self.amount(amount, &format!("chance of “{}”, on {wanted}", frame.gist), frame)?;
                match test {
                    Test::Within(spans) => spans.iter().any(|span| span.contains(total)),
                    Test::Odd => total % 2 != 0,
                    Test::MoreThan(_) => total > other,
                    Test::LessThan(_) => total < other,
                }
            }
            Condition::Answer(question, answers) => {
                let is_given = answers.contains(&self.game.options.answer(&self.script.questions[*question]));
                self.settle_answer(is_given.into(), frame) != 0
            }
            Condition::Row(table, rows) => {
                self.note_read(Fact::Row(*table), frame);
                let outcome = self.game.facts.outcome(frame.side, *table).into_iter();
                let came_up =
                    outcome.flat_map(|it| it.further_rows.iter().chain([&it.row])).any(|it| rows.contains(it));
                self.settle(came_up.into(), frame) != 0
            }
            Condition::EverRow(table, rows) => {
                self.note_read(Fact::Row(*table), frame);
                let came_up = self.game.facts.rows_seen.get(table).into_iter().flatten().any(|it| rows.contains(it));
                self.settle(came_up.into(), frame) != 0
            }
            Condition::Side(who) => self.side(who, frame)? == frame.side && frame.side.is_some(),
            Condition::Same(first, second) => self.side(first, frame)? == self.side(second, frame)?,
            Condition::Exhausted => {
                frame.sides().any(|side| self.game.morale(&self.game.battle, side) != Morale::Steady)
            }
        })
    }

    /// A roll-off that is needed and has not been made is made now, on a D6.
    pub(super) fn side(&mut self, who: &Who, frame: &Frame) -> CommandResult<Option<Side>> {
        if let Who::Winner(prize) | Who::Loser(prize) = who {
            self.note_read(Fact::Winner(prize), frame);
            if self.game.side_named(who, frame.side).is_none() {
                self.roll_off(prize, &Amount::dice(DiceSet::sum(1, 6)), &Ties::RollAgain, frame)?;
                self.forget_latest_roll();
            }
        }
        Ok(self.game.side_named(who, frame.side))
    }

    pub(super) fn roll_off(&mut self, prize: &str, dice: &Amount, ties: &Ties, frame: &Frame) -> CommandResult<Side> {
        // A roll-off belongs to the scenario, whichever line first has need of it.
        let frame =
            Frame { part: Part::Scenario, reach: Reach::default(), path: key_of(prize), area: None, ..frame.deeper()? };
        let purpose = format!("roll-off for {prize}");
        let by_campaign = self.game.options.picks.attacker().and_then(|attacker| match prize {
            Who::ATTACK => Some(attacker),
            Who::DEFENCE => Some(attacker.enemy()),
            _ => None,
        });
        let winner = loop {
            if let Some(winner) = by_campaign {
                break winner;
            }
            let totals =
                Sides::try_each(|side| self.amount(dice, &purpose, &Frame { side: Some(side), ..frame.clone() }))?;
            let favoured = if let Ties::GoTo(who) = ties { self.game.side_named(who, frame.side) } else { None };
            match totals.greater().or(favoured) {
                Some(winner) => break winner,
                None => self.note_void("a tie, so both roll again"),
            }
        };
        let winner = self.settle_winner(prize, winner, &Frame { side: None, ..frame.clone() });
        if self.written().is_some() && by_campaign.is_none() {
            self.heading(Some(winner), "").note_action(&format!("wins the {purpose}"));
        }
        self.game.facts.winners.insert(prize.into(), winner);
        self.note_write(Fact::Winner(prize), &frame);
        Ok(winner)
    }

    fn settle_winner(&mut self, prize: &str, by_dice: Side, frame: &Frame) -> Side {
        let number = |side: Side| i32::from(side == Side::North);
        let kept = self.memory.recall_result(number(by_dice), frame);
        let winner = self.memory.winners.get(prize).map(|&side| number(side)).or(kept).unwrap_or(number(by_dice));
        if self.note_result(number(by_dice), winner, frame) == 0 { Side::South } else { Side::North }
    }
}

/// For the working. Plain dice speak for themselves.
fn explained(term: &Term, value: i32) -> Option<String> {
    match (&term.factor, &term.scale) {
        (Factor::Dice(set), None) if set.kind == DiceKind::Sum && !term.is_negative => None,
        (Factor::Dice(_), _) => Some(format!("{}{}", if term.is_negative { "less the " } else { "" }, term.words)),
        (Factor::Number(_), None) => Some(format!("{}{}", if term.is_negative { "−" } else { "+" }, term.words)),
        _ => Some(format!("{} for {}", signed(value), term.words)),
    }
}
