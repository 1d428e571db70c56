//! What the player can tell the general, and ask him.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::marching::March;
use super::turn::{enemy_counters, situation_for, with_general};
use super::{Aim, General, Order, Progress, Purpose};
use crate::rules::army::Temperament;
use crate::rules::battle::{Battle, BattleStage, UnitId};
use crate::rules::dice::Umpire;
use crate::rules::error::{CommandResult, refusal, require};
use crate::rules::geometry::Stand;
use crate::rules::journal::{Event, PageKind};
use crate::rules::scenario::Playable;

/// The most characters in a question.
pub(crate) const QUESTION_LIMIT: usize = 200;
const NO_SUCH_ORDER: &str = "There is no such order.";

/// A detachment is given by its index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GeneralCommand {
    MoveAsOrdered,
    Report(usize, Setback),
    Overrule(usize, Aim),
    /// Asks a yes-or-no question, whose words may be empty. The stance says what a yes would be.
    Ask(String, Stance),
}

terms! {
    enum Setback { HeldUp: "held up", DrivenBack: "driven back" }
}

terms! {
    /// What a yes would mean for the general.
    enum Stance { Bold: "bold", Neither: "neither", Careful: "careful" }
}

/// What the journal has of the general. None of it is part of the battle's story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GeneralEvent {
    /// These units got an order that differs from their last. The number is their battle's.
    Ordered(usize, Vec<UnitId>, Order),
    Overruled(usize, Vec<UnitId>, Order),
    SetBack(usize, Vec<UnitId>, Setback),
    Answered {
        question: String,
        is_yes: bool,
    },
}

impl GeneralCommand {
    pub(crate) fn page_kind(&self) -> PageKind {
        match self {
            GeneralCommand::MoveAsOrdered => PageKind::Marked,
            GeneralCommand::Overrule(..) => PageKind::Edited,
            GeneralCommand::Report(..) | GeneralCommand::Ask(..) => PageKind::Played,
        }
    }

    /// The command's words in the journal and on Undo.
    pub(crate) fn describe(&self) -> String {
        match self {
            GeneralCommand::MoveAsOrdered => "Move them as ordered".into(),
            GeneralCommand::Report(_, setback) => format!("Mark troops as {setback}"),
            GeneralCommand::Overrule(..) => "Overrule the general".into(),
            GeneralCommand::Ask(..) => "Ask the general".into(),
        }
    }

    pub(crate) fn apply<G: Playable>(&self, game: &mut G, umpire: &mut Umpire) -> CommandResult {
        let battle = game.battle();
        let general = battle.general.as_ref().filter(|_| battle.stage() == BattleStage::Fighting);
        let general =
            general.ok_or_else(|| refusal("The general commands only in a solo battle that is being fought."))?;
        let side = general.side;
        let Battle { turn, number, .. } = *battle;
        let event = match *self {
            GeneralCommand::MoveAsOrdered => {
                require(general.has_moves_due(), "No move is waiting to be made.")?;
                with_general(game.battle_mut(), |general, battle| general.move_counters(battle, umpire));
                return Ok(());
            }
            GeneralCommand::Report(index, setback) => {
                let units = general.units_with_an_order(battle, index)?;
                set_back(game, index, setback, umpire)?;
                GeneralEvent::SetBack(number, units, setback)
            }
            GeneralCommand::Overrule(index, aim) => {
                let units = general.units_with_an_order(battle, index)?;
                if general.is_acting {
                    take_back_move(game.battle_mut(), index, umpire);
                }
                let situation = situation_for(game, side);
                let shown = enemy_counters(game, &situation);
                let general = game.battle_mut().general.as_mut().ok_or_else(|| refusal(NO_SUCH_ORDER))?;
                let order =
                    general.overrule(&situation, &shown, index, aim).and_then(|()| general.detachments[index].order);
                GeneralEvent::Overruled(
                    number,
                    units,
                    order.ok_or_else(|| refusal("They cannot be given that order."))?,
                )
            }
            GeneralCommand::Ask(ref question, stance) => {
                let too_long = format!("A question may have {QUESTION_LIMIT} characters at most.");
                require(question.chars().nth(QUESTION_LIMIT).is_none(), &too_long)?;
                let is_exhausted = situation_for(game, side).is_exhausted;
                let is_yes = game.battle_mut().general.as_mut().is_some_and(|it| it.answer(stance, is_exhausted));
                GeneralEvent::Answered { question: question.trim().into(), is_yes }
            }
        };
        umpire.about_turn(turn, Some(side)).record(Event::General(event));
        Ok(())
    }
}

/// Puts back the counters that the general moved for a detachment's latest order.
fn take_back_move(battle: &mut Battle, index: usize, umpire: &mut Umpire) {
    with_general(battle, |general, battle| {
        for step in general.detachments.get(index).into_iter().flat_map(|detachment| &detachment.moves) {
            let is_there = battle.unit(step.unit).is_some_and(|it| it.stand == Some(step.to) && it.state.is_on_table());
            if is_there && step.is_a_move() {
                battle.move_unit(step.unit, step.from, umpire);
            }
        }
    });
}

/// Troops that were held up are where they began their move. Those that were driven back lose a move from where they are.
fn set_back<G: Playable>(game: &mut G, index: usize, setback: Setback, umpire: &mut Umpire) -> CommandResult {
    let Some(general) = &game.battle().general else { return Ok(()) };
    let detachment = general.detachments.get(index).ok_or_else(|| refusal(NO_SUCH_ORDER))?;
    let progress = if setback == Setback::HeldUp { Progress::HeldUp } else { Progress::DrivenBack };

    require(
        setback == Setback::DrivenBack || detachment.is_on_the_move(),
        "They have no move in which to be held up.",
    )?;
    if setback == Setback::HeldUp {
        take_back_move(game.battle_mut(), index, umpire);
    } else {
        let situation = situation_for(game, general.side);
        let shown = enemy_counters(game, &situation);
        let mut march = March::new(&situation, &shown);
        let figures = situation.own.iter().filter(|figure| detachment.units.contains(&figure.id));
        let rearmost_first = figures.sorted_by(|a, b| situation.depth(a.at).total_cmp(&situation.depth(b.at)));
        let moves = rearmost_first.map(|figure| (figure, march.give_ground(figure))).collect_vec();
        for (figure, to) in moves.into_iter().filter(|(figure, to)| *to != figure.at) {
            game.battle_mut().move_unit(figure.id, Stand::moved(to, figure.facing), umpire);
        }
    }
    with_general(game.battle_mut(), |general, _| general.detachments[index].progress = progress);
    Ok(())
}

impl General {
    fn units_with_an_order(&self, battle: &Battle, index: usize) -> CommandResult<Vec<UnitId>> {
        let detachment = self.detachments.get(index).filter(|it| it.order.is_some());
        let units = detachment.ok_or_else(|| refusal(NO_SUCH_ORDER))?.units.iter().copied();
        Ok(units.filter(|&id| battle.unit(id).is_some_and(|unit| unit.state.is_on_table())).collect())
    }

    /// How likely he is to take the bolder of two courses, in percent.
    pub(super) fn boldness(&self, is_exhausted: bool) -> i16 {
        let nature = match self.temperament {
            Temperament::Decisive => 20,
            Temperament::Average => 0,
            Temperament::Lethargic => -20,
        };
        let plan = if self.plan().kind.is_offensive() { 15 } else { -15 };
        (50 + nature + plan - if is_exhausted { 20 } else { 0 }).max(10)
    }

    pub(super) fn answer(&mut self, stance: Stance, is_exhausted: bool) -> bool {
        let chance = match stance {
            Stance::Bold => self.boldness(is_exhausted),
            Stance::Neither => 50,
            Stance::Careful => 100 - self.boldness(is_exhausted),
        };
        self.mind.questions_answered = self.mind.questions_answered.wrapping_add(1);
        self.dice(Purpose::Question, self.mind.questions_answered).whole(1, 100) <= chance
    }
}
