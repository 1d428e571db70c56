//! A whole battle between two commanders, on a real game's table and with its forces, under a model's combat rules.
//!
//! Both sides deploy as the general would, and their counters move by his marching rules, so only their aims differ.

use std::collections::HashMap;

use itertools::Itertools;

use super::combat::Model;
use crate::rules::battle::{Battle, ByUnit, Presence, UnitId};
use crate::rules::dice::{AppDice, Scatter, Stage, Umpire};
use crate::rules::general::situation::{Body, nearest_to};
use crate::rules::general::{Aim, Arm, Conditions, Difficulty, General, Progress, Situation};
use crate::rules::geometry::{Facing, Stand};
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::{Side, Sides};
use crate::rules::system::Game;

/// The length of a battle whose rules give it none.
const TURNS: u16 = 12;
/// All reserves come on in this turn.
const ARRIVAL: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Commander {
    General(Difficulty),
    /// Each turn, any order that is open to each detachment.
    Random,
    /// Everyone goes for the nearest enemy, or the nearest objective that his side does not hold.
    Nearest,
}

pub(super) struct Duel<'a> {
    game: &'a dyn Scenario,
    battle: Battle,
    conditions: Sides<Conditions>,
    commanders: Sides<Commander>,
    generals: Sides<General>,
    model: Model,
    dice: Scatter,
    /// The share of its strength that each unit has lost.
    harm: HashMap<UnitId, f32>,
    /// How many orders the general has given, and how many of them were not the detachment's last.
    pub(super) orders: usize,
    pub(super) changes: usize,
}

/// Only what lasts for the whole battle is kept: the model has no cards and no exhaustion.
fn lasting_conditions(game: &Game, side: Side) -> Conditions {
    let all = match game {
        Game::ThreeTable(game) => game.conditions(game.battle(), side),
        Game::BelleEpoque(game) => game.conditions(game.battle(), side),
        Game::Piquet(game) => game.conditions(game.battle(), side),
        Game::Maker(game) => game.conditions(game.battle(), side),
        Game::Raid(_) | Game::Empty(_) => Conditions::default(),
    };
    let last_turn = all.last_turn.or(Some(TURNS));
    Conditions { hindrances: Vec::new(), has_double_move: false, moves_on_cards: false, last_turn, ..all }
}

impl<'a> Duel<'a> {
    /// The game's first battle must have just begun.
    pub(super) fn new(game: &'a Game, commanders: Sides<Commander>, model: Model, seed: u32) -> Duel<'a> {
        let mut duel = Duel {
            game: game.scenario().unwrap(),
            battle: game.battle().unwrap().clone(),
            conditions: Sides::each(|side| lasting_conditions(game, side)),
            commanders,
            generals: Sides::each(|side| General::new(side, seed.wrapping_mul(0x9E37_79B9) ^ side as u32)),
            model,
            dice: Scatter::new(seed),
            harm: HashMap::new(),
            orders: 0,
            changes: 0,
        };
        for side in Side::ALL {
            let situation = duel.situation(side);
            let general = &mut duel.generals[side];
            general.make_plan(&situation);
            general.muster(&situation);
            general.deploy(&situation);
            duel.battle.general = Some(general.clone().into());
            duel.set_down(side);
        }
        duel.battle.general = None;
        duel
    }

    fn situation(&self, side: Side) -> Situation {
        let mut situation =
            Situation::of(self.game, &self.battle, side, self.conditions[side].clone(), &ByUnit::default());
        if let Commander::General(difficulty) = self.commanders[side] {
            situation.difficulty = difficulty;
        }
        situation
    }

    /// Gives each of a side's counters its place on the table, as a player who keeps the map up would.
    fn set_down(&mut self, side: Side) {
        for figure in self.situation(side).own {
            self.battle.unit_mut(figure.id).unwrap().stand =
                Some(Stand::moved(figure.at, Facing::toward_the_enemy(side)));
        }
    }

    /// Gives the winner. A side that has lost half its power is beaten, and otherwise objectives and losses decide.
    pub(super) fn fight(&mut self) -> Option<Side> {
        let first = Side::ALL[self.dice.whole(0, 1) as usize];
        for turn in 1..=self.conditions.south.last_turn.unwrap() {
            self.battle.turn = turn;
            for side in [first, first.enemy()] {
                if turn == ARRIVAL {
                    let awaited = self.battle.forces[side].units.iter_mut().filter(|unit| unit.state.is_awaited());
                    awaited.for_each(|unit| (unit.state.presence, unit.came_on) = (Presence::OnTable, true));
                    self.set_down(side);
                }
                let moved = self.march(side);
                self.strike(side, &moved);
                let situation = self.situation(side);
                self.settle_objectives(&situation);
                if let Some(beaten) = [side.enemy(), side].into_iter().find(|&it| situation.losses[it] >= 0.5) {
                    return Some(beaten.enemy());
                }
            }
        }
        let lead = self.situation(Side::South).lead;
        (lead.abs() >= 0.5).then_some(if lead > 0.0 { Side::South } else { Side::North })
    }

    /// Gives the units that moved.
    fn march(&mut self, side: Side) -> Vec<UnitId> {
        let mut situation = self.situation(side);
        let mut dice = AppDice::seeded(0);
        let umpire = &mut Umpire::new(&mut dice, Stage::Play);
        let general = &mut self.generals[side];
        general.muster(&situation);
        let bodies = general.bodies(&situation);
        let mut aim = |(_, body): &(usize, Body)| match self.commanders[side] {
            Commander::Random => {
                let open = situation.aims_open_to(body, &bodies);
                open[self.dice.whole(0, open.len() as i16 - 1) as usize]
            }
            _ => nearest_aim(&situation, body),
        };
        if let Commander::General(_) = self.commanders[side] {
            let aims = |general: &General| general.detachments.iter().map(|it| Some(it.order?.aim)).collect_vec();
            let before = aims(general);
            general.give_orders(&mut situation, &[], true, &[], umpire);
            let pairs = bodies.iter().filter_map(|(index, body)| {
                Some((situation.renewed((*before.get(*index)?)?, body)?, aims(general)[*index]?))
            });
            self.changes += pairs.filter(|(old, new)| old != new).count();
            self.orders += bodies.len();
        } else {
            let aims = bodies.iter().map(&mut aim).collect_vec();
            general.issue(&situation, &[], &bodies, &aims, &[]);
        }
        super::orders::assert_possible(general, &situation, &self.battle);

        for detachment in general.detachments.iter_mut().filter(|_| !self.model.is_obeyed(&mut self.dice)) {
            detachment.progress = Progress::HeldUp;
        }
        general.move_counters(&mut self.battle, umpire);
        let done = general.detachments.iter().filter(|it| it.progress == Progress::Done);
        done.flat_map(|it| &it.moves).filter(|step| step.is_a_move()).map(|step| step.unit).collect()
    }

    fn strike(&mut self, side: Side, moved: &[UnitId]) {
        for (id, share) in self.model.fight(&self.situation(side), moved, &mut self.dice) {
            let harm = self.harm.entry(id).or_default();
            *harm += share;
            let unit = self.battle.unit_mut(id).unwrap();
            unit.state.lost = (harm.min(1.0) * f32::from(unit.strength)) as u8;
            if *harm >= 0.99 {
                unit.state.presence = Presence::Lost;
            }
        }
    }

    /// An objective goes to a side that has foot or horse at it, if the enemy has none.
    fn settle_objectives(&mut self, situation: &Situation) {
        for prize in &situation.objectives {
            let is_at_it = |side: Side| {
                let figures = if side == situation.side { &situation.own } else { &situation.enemy };
                let mut troops = figures.iter().filter(|it| matches!(it.arm, Arm::Foot | Arm::Horse));
                troops.any(|it| it.at.distance(prize.at) <= situation.field.contact())
            };
            if let Ok(side) = Side::ALL.into_iter().filter(|&side| is_at_it(side)).exactly_one() {
                self.battle.holders[prize.id] = Some(side);
            }
        }
    }
}

fn nearest_aim(situation: &Situation, body: &Body) -> Aim {
    let wanted = situation.objectives.iter().filter(|it| it.holder != Some(situation.side) && body.arm != Arm::Guns);
    let enemies = situation.enemy_bodies.iter().map(|enemy| (Aim::Enemy(enemy.lead()), enemy.at));
    let all = wanted.map(|prize| (Aim::Objective(prize.id), prize.at)).chain(enemies);
    nearest_to(body.at, all, |it| it.1).map_or(Aim::Stand, |it| it.0)
}
