//! Giving orders, mending them, and moving the counters by them.

use super::marching::March;
use super::situation::Body;
use super::{Aim, General, GeneralEvent, Order, Progress, Reason, Situation};
use super::{UnitMove, Verb};
use crate::rules::battle::{Battle, ByUnit, UnitId};
use crate::rules::dice::Umpire;
use crate::rules::geometry::Point;
use crate::rules::journal::Event;
use itertools::Itertools;

impl General {
    /// Whether a unit of his has no detachment, or an order names a unit that can no longer fight.
    pub(super) fn is_out_of_date(&self, battle: &Battle) -> bool {
        let is_gone = |id: UnitId| battle.unit(id).is_none_or(|unit| !unit.state.is_on_table());
        let is_broken = |id: UnitId| is_gone(id) || battle.unit(id).is_some_and(|it| it.state.breakage().is_some());
        let mustered = self.detachments.iter().flat_map(|it| &it.units).filter(|&&id| !is_gone(id)).count();
        let on_the_table = battle.forces[self.side].units.iter().filter(|unit| unit.state.is_on_table()).count();
        mustered < on_the_table
            || self.detachments.iter().any(|detachment| {
                let mut named = detachment
                    .moves
                    .iter()
                    .flat_map(|it| it.target)
                    .chain(detachment.order.and_then(|it| it.aim.unit()));
                let has_lost_its_units = detachment.order.is_some() && detachment.units.iter().all(|&id| is_broken(id));
                has_lost_its_units || named.any(is_gone) || detachment.moves.iter().any(|it| is_broken(it.unit))
            })
    }

    /// Musters the units that have just come on, and gives them. The player is told where to put them.
    pub(super) fn take_in_arrivals(&mut self, situation: &Situation, battle: &Battle) -> Vec<UnitId> {
        let arrivals = self.muster(situation).into_iter().filter(|figure| figure.is_reinforcement).map(|it| it.id);
        let arrivals = arrivals.collect_vec();
        self.to_place.extend(&arrivals);
        self.to_place.retain(|&id| battle.unit(id).is_some_and(|unit| unit.state.is_on_table()));
        self.is_acting |= !self.to_place.is_empty();
        arrivals
    }

    /// Reviews his plan, and gives every detachment its order. For `newcomers`, coming on was this turn's move.
    pub(crate) fn give_orders(
        &mut self,
        situation: &mut Situation,
        shown: &[Point],
        may_move: bool,
        newcomers: &[UnitId],
        umpire: &mut Umpire,
    ) {
        if situation.is_tracked {
            self.guesses = ByUnit::default();
        } else if may_move && self.moves_made > 0 {
            self.guesses = situation.guess_the_enemys_move();
        }
        self.review_plan(situation);
        let bodies = self.bodies(situation);
        let aims = self.choose_aims(situation, &bodies);
        let before = self.detachments.iter().map(|detachment| detachment.order).collect_vec();
        self.issue(situation, shown, &bodies, &aims, newcomers);
        for (detachment, before) in self.detachments.iter_mut().zip(before) {
            let is_the_same = |order: Order| before.is_some_and(|it| (it.verb, it.aim) == (order.verb, order.aim));
            if let Some(order) = detachment.order.filter(|&order| !is_the_same(order)) {
                let units = situation.own.iter().map(|it| it.id).filter(|id| detachment.units.contains(id)).collect();
                umpire.about_turn(situation.turn, Some(self.side)).record(Event::General(GeneralEvent::Ordered(
                    situation.battle,
                    units,
                    order,
                )));
            }
            if !may_move {
                detachment.progress = Progress::Waiting;
            }
        }
        self.ordered_in = situation.turn;
        self.moves_made = self.moves_made.saturating_add(may_move.into());
        self.is_acting |= may_move;
    }

    /// Turns these aims into orders and moves, in place of all that he had given.
    pub(crate) fn issue(
        &mut self,
        situation: &Situation,
        shown: &[Point],
        bodies: &[(usize, Body)],
        aims: &[Aim],
        newcomers: &[UnitId],
    ) {
        for detachment in &mut self.detachments {
            (detachment.order, detachment.moves, detachment.progress) = Default::default();
        }
        let mut march = March::new(situation, shown);
        let mut has_double_move = situation.conditions.has_double_move;
        // The foremost move first, and so make room for those behind.
        let in_order = bodies
            .iter()
            .zip(aims)
            .sorted_by_key(|((_, body), _)| (-(situation.depth(body.at) * 20.0) as i32, body.figures.len()));
        for ((index, body), &aim) in in_order {
            let Some(course) = situation.course(body, aim, bodies) else { continue };
            let committed =
                bodies.iter().zip(aims).filter(|(_, other)| **other == aim).map(|((_, it), _)| it.power).sum();
            let detachment = &mut self.detachments[*index];
            detachment.order = Some(situation.order_for(body, aim, course, committed));
            let on_the_move = body.figures.iter().filter(|figure| !newcomers.contains(&figure.id)).copied().collect();
            let Some(marching) = Body::of(on_the_move).map(|it| Body { arm: body.arm, ..it }) else { continue };
            let straggler = marching
                .figures
                .iter()
                .max_by(|a, b| a.at.distance(course.goal).total_cmp(&b.at.distance(course.goal)));
            // A double move is not worth breaking up a formation for.
            let is_worth_it = marching.figures.iter().all(|figure| figure.formation.is_none());
            let doubled = straggler.filter(|_| has_double_move && is_worth_it).map(|figure| figure.id);
            detachment.moves = march.moves(&marching, aim, course, doubled);
            detachment.progress = Progress::Due;
            detachment.order = detachment.order.map(|order| as_carried_out(order, &detachment.moves));
            has_double_move &= detachment.moves.iter().all(|it| !it.is_doubled);
        }
    }

    /// Mends the orders between his turns. One whose enemy is gone gets the nearest that is left, and troops that have
    /// just come on get one. Nobody moves further for it.
    pub(super) fn revise_orders(&mut self, situation: &Situation, battle: &Battle) {
        let bodies = self.bodies(situation);
        let scripted = self.scripted_aims(situation, &bodies);
        let is_on_the_table = |id: UnitId| battle.unit(id).is_some_and(|unit| unit.state.is_on_table());
        for (index, detachment) in self.detachments.iter_mut().enumerate() {
            let Some(((_, body), &planned)) = bodies.iter().zip(&scripted).find(|((own, _), _)| *own == index) else {
                (detachment.order, detachment.moves) = Default::default();
                continue;
            };
            detachment.moves.retain(|it| body.has(it.unit));
            detachment.moves.iter_mut().for_each(|it| it.target = it.target.filter(|&id| is_on_the_table(id)));
            let aim = match detachment.order.map(|order| order.aim) {
                None if self.ordered_in == 0 => continue,
                None => planned,
                Some(aim) if aim.unit().is_none_or(is_on_the_table) => continue,
                Some(aim @ (Aim::Enemy(id) | Aim::Engage(id))) => {
                    let formation = battle.unit(id).and_then(|unit| unit.formation);
                    let rest = situation
                        .enemy_bodies
                        .iter()
                        .find(|it| formation.is_some() && it.figures[0].formation == formation);
                    let make = if aim == Aim::Enemy(id) { Aim::Enemy } else { Aim::Engage };
                    rest.or(situation.nearest_enemy(body.at)).map_or(Aim::Stand, |enemy| make(enemy.lead()))
                }
                Some(_) => Aim::Stand,
            };
            let course = |aim| Some((aim, situation.course(body, aim, &bodies)?));
            let order =
                course(aim).or(course(Aim::Stand)).map(|(aim, it)| situation.order_for(body, aim, it, body.power));
            detachment.order = order;
        }
    }

    /// Gives one detachment an aim of the player's choosing, in place of its order. A move that it has made is taken back.
    pub(super) fn overrule(&mut self, situation: &Situation, shown: &[Point], index: usize, aim: Aim) -> Option<()> {
        let bodies = self.bodies(situation);
        let (_, body) = bodies.iter().find(|(own, _)| *own == index)?;
        let course = situation.course(body, aim, &bodies)?;
        let mut march = March::new(situation, shown);
        let others =
            self.detachments.iter().enumerate().filter(|(own, it)| *own != index && it.progress == Progress::Due);
        others.for_each(|(_, detachment)| march.note(&detachment.moves));
        let detachment = self.detachments.get_mut(index)?;
        let order = situation.order_for(body, aim, course, body.power);
        detachment.order = Some(Order { reason: Reason::Overruled, ..order });
        if detachment.progress != Progress::Waiting && !self.is_acting {
            detachment.moves.clear();
            return Some(());
        }
        detachment.moves = march.moves(body, aim, course, None);
        if detachment.progress != Progress::Waiting {
            detachment.progress = Progress::Due;
        }
        Some(())
    }

    /// Moves the counters of each detachment whose move is due.
    pub(crate) fn move_counters(&mut self, battle: &mut Battle, umpire: &mut Umpire) {
        for detachment in self.detachments.iter_mut().filter(|it| it.progress == Progress::Due) {
            for step in detachment.moves.iter().filter(|step| step.is_a_move()) {
                if battle.unit(step.unit).is_some_and(|unit| unit.state.is_on_table()) {
                    battle.move_unit(step.unit, step.to, umpire);
                }
            }
            detachment.progress = Progress::Done;
        }
    }

    pub(crate) fn has_moves_due(&self) -> bool {
        let mut due = self.detachments.iter().filter(|detachment| detachment.progress == Progress::Due);
        due.any(|detachment| detachment.moves.iter().any(|step| step.is_a_move()))
    }

    /// The unit to which he has given this turn's double move.
    pub(crate) fn doubled_unit(&self) -> Option<UnitId> {
        self.detachments.iter().flat_map(|it| &it.moves).find(|step| step.is_doubled).map(|step| step.unit)
    }
}

/// An order that agrees with its units' moves. Troops that have nowhere to go hold their ground, and on a squared
/// board the enemy who is named is one that they strike.
fn as_carried_out(order: Order, moves: &[UnitMove]) -> Order {
    let targets = moves.iter().filter_map(|step| step.target).collect_vec();
    let struck = |named: UnitId| targets.first().copied().filter(|_| !targets.contains(&named)).unwrap_or(named);
    let aim = match order.aim {
        Aim::Enemy(named) => Aim::Enemy(struck(named)),
        Aim::Engage(named) => Aim::Engage(struck(named)),
        aim => aim,
    };
    let verb = match order.verb {
        Verb::Occupy if !moves.iter().any(UnitMove::is_a_move) => Verb::Hold,
        Verb::MoveUp if !targets.is_empty() => Verb::FireOn,
        verb => verb,
    };
    Order { verb, aim, reason: if aim == order.aim { order.reason } else { Reason::InRange }, ..order }
}
