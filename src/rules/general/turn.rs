//! When the general acts: before a battle, when his troops arrive, in his own turn, and when the player moves on.

use super::{Aim, Detachment, General, Order, Progress, Situation};
use crate::rules::battle::{Battle, BattleStage, ByUnit, UnitId};
use crate::rules::counters::Scene;
use crate::rules::dice::Umpire;
use crate::rules::error::CommandResult;
use crate::rules::geometry::Point;
use crate::rules::scenario::{Playable, Scenario};
use crate::rules::side::Side;
use crate::rules::terrain::MapId;
use itertools::Itertools;

/// The battle being fought, as the side left to the app knows it.
pub(crate) fn situation_for<G: Playable>(game: &G, side: Side) -> Situation {
    situation_on(game, game.battle().map, side)
}

fn situation_on<G: Playable>(game: &G, map: MapId, side: Side) -> Situation {
    let known = game.known_to(Some(side));
    let battle = (&known as &dyn Scenario).battle_on(map);
    let mut conditions = known.conditions(battle, side);
    let listed = || known.options().picks().armies[side].as_ref()?.commander.temperament;
    let campaign = known.options().picks().campaign;
    conditions.temperament = campaign.and_then(|it| it.temperament).or(conditions.temperament).or_else(listed);
    conditions.attacker = conditions.attacker.or(campaign.and_then(|it| it.attacker));
    let unknown = ByUnit::default();
    let guesses = battle.general.as_ref().map_or(&unknown, |general| &general.guesses);
    Situation::of(&known, battle, side, conditions, guesses)
}

/// Does all that now falls to the general. `is_a_correction` says that the player has only put the record right, so
/// that a change of turn is no new turn.
pub(crate) fn take_turn<G: Playable>(
    game: &mut G,
    solo: Option<Side>,
    is_a_correction: bool,
    umpire: &mut Umpire,
) -> CommandResult {
    for battle in game.battles_mut() {
        match battle.outcome {
            None => _ = battle.general.take_if(|general| Some(general.side) != solo),
            Some(_) => battle.general.iter_mut().for_each(|general| general.stand_down()),
        }
    }
    let Some(side) = solo.filter(|_| !game.is_over()) else { return Ok(()) };
    prepare(game, side, umpire)?;
    game.play_solo_side(side, umpire)?;
    if review_orders(game, side, is_a_correction, umpire) {
        game.follow_orders(side, umpire)?;
        review_orders(game, side, is_a_correction, umpire);
    }
    Ok(())
}

/// Gives new orders if his turn has come, and says whether it had. Otherwise it keeps the old ones up to date.
fn review_orders<G: Playable>(game: &mut G, side: Side, is_a_correction: bool, umpire: &mut Umpire) -> bool {
    let battle = game.battle();
    let Some(general) = battle.general.as_ref().filter(|_| battle.stage() == BattleStage::Fighting) else {
        return false;
    };
    let is_new_turn = general.ordered_in != battle.turn && game.is_to_move(side);
    let is_due = is_new_turn && (general.ordered_in == 0 || !is_a_correction);
    if is_due || general.is_out_of_date(battle) {
        let mut situation = situation_for(game, side);
        let shown = enemy_counters(game, &situation);
        with_general(game.battle_mut(), |general, battle| {
            let newcomers = general.take_in_arrivals(&situation, battle);
            if is_due {
                let may_move = !situation.conditions.moves_on_cards;
                general.give_orders(&mut situation, &shown, may_move, &newcomers, umpire);
            } else {
                general.revise_orders(&situation, battle);
            }
        });
    } else if is_new_turn {
        with_general(game.battle_mut(), |general, battle| general.ordered_in = battle.turn);
    }
    is_due
}

/// Gives fresh orders, for a system whose troops move on cards. `may_move` is asked about each detachment that wants
/// to, the most eager first, and is given its units.
pub(crate) fn march<G: Playable>(
    game: &mut G,
    side: Side,
    may_move: &mut dyn FnMut(&[UnitId]) -> bool,
    umpire: &mut Umpire,
) {
    let mut situation = situation_for(game, side);
    let shown = enemy_counters(game, &situation);
    with_general(game.battle_mut(), |general, battle| {
        let newcomers = general.take_in_arrivals(&situation, battle);
        general.give_orders(&mut situation, &shown, true, &newcomers, umpire);
        let distance = |it: &Detachment| it.moves.iter().map(|it| it.from.place().distance(it.to.place())).sum::<f32>();
        for detachment in general.detachments.iter_mut().sorted_by(|a, b| distance(b).total_cmp(&distance(a))) {
            let units = detachment.moves.iter().map(|it| it.unit).collect_vec();
            if units.is_empty() || !may_move(&units) {
                detachment.progress = Progress::Waiting;
            }
        }
        general.is_acting =
            !general.to_place.is_empty() || general.detachments.iter().any(|it| it.progress == Progress::Due);
    });
}

/// Moves each counter whose move is due. The general supposes that this was done on the table.
pub(crate) fn carry_out_orders(battle: &mut Battle, umpire: &mut Umpire) {
    with_general(battle, |general, battle| {
        general.move_counters(battle, umpire);
        general.is_acting = false;
        general.to_place.clear();
    });
}

/// What a detachment could be ordered to do, in place of its order.
pub(crate) fn alternatives<G: Playable>(game: &G, detachment: usize) -> Vec<Order> {
    let Some(general) = &game.battle().general else { return Vec::new() };
    let situation = situation_for(game, general.side);
    let bodies = general.bodies(&situation);
    let Some((_, body)) = bodies.iter().find(|(index, _)| *index == detachment) else { return Vec::new() };
    let mut aims = situation.aims_open_to(body, &bodies);
    for aim in [Aim::Stand, Aim::FallBack] {
        if !aims.contains(&aim) {
            aims.push(aim);
        }
    }
    let order = |aim| Some(situation.order_for(body, aim, situation.course(body, aim, &bodies)?, body.power));
    aims.into_iter().filter_map(order).collect()
}

/// Lets a battle's general change it.
pub(super) fn with_general(battle: &mut Battle, work: impl FnOnce(&mut General, &mut Battle)) {
    if let Some(mut general) = battle.general.take() {
        work(&mut general, battle);
        battle.general = Some(general);
    }
}

/// On a squared board, where the enemy's counters are shown while the general only guesses where the units are.
pub(super) fn enemy_counters(game: &dyn Scenario, situation: &Situation) -> Vec<Point> {
    if !situation.field.has_squares() || situation.is_tracked {
        return Vec::new();
    }
    let counters = Scene::of(game, game.battle()).counters.into_iter();
    counters.filter(|it| it.id.side() != situation.side).filter_map(|it| Some(it.stand?.place())).collect()
}

/// Gives a general to each battle that lacks one. Until a battle's table is settled, he plans and deploys afresh after
/// every command, since anything may have been changed.
fn prepare<G: Playable>(game: &mut G, side: Side, umpire: &mut Umpire) -> CommandResult {
    let is_fighting = game.battle().stage() == BattleStage::Fighting;
    if is_fighting && game.battle().general.is_some() {
        return Ok(());
    }
    let wanted = if is_fighting { BattleStage::Fighting } else { BattleStage::SetUp };
    let maps = game.battles().into_iter().filter(|it| it.stage() == wanted).map(|it| it.map).collect_vec();
    for map in maps {
        let earlier =
            game.battles().into_iter().find_map(|it| Some(it.general.as_ref().filter(|_| it.has_begun())?.temperament));
        let kept = battle_mut(game, map).and_then(|battle| battle.general.take());
        let is_new = kept.is_none();

        let mut general = match kept {
            Some(general) => general,
            None => Box::new(General::new(side, umpire.unseen(u32::MAX)?)),
        };
        let mut situation = situation_on(game, map, side);
        situation.conditions.temperament = situation.conditions.temperament.or(earlier);
        if is_new || game.is_table_open(map) {
            general.make_plan(&situation);
        }
        general.detachments.clear();
        general.muster(&situation);
        if !is_fighting {
            general.deploy(&situation);
        }
        let posted = general.detachments.iter().filter(|detachment| detachment.post.is_some());
        general.to_place = posted.flat_map(|detachment| detachment.units.clone()).collect();
        // A game's later battles have no screen of set-up, so his deployment comes first on their dashboards.
        general.is_acting |= earlier.is_some() && !is_fighting && !general.to_place.is_empty();
        battle_mut(game, map).into_iter().for_each(|battle| battle.general = Some(general.clone()));
        if is_new && !is_fighting {
            game.deploy_for_general(side, umpire)?;
        }
    }
    Ok(())
}

/// The battle on a table that is not yet decided.
fn battle_mut(game: &mut dyn Scenario, map: MapId) -> Option<&mut Battle> {
    game.battles_mut().into_iter().find(|battle| battle.map == map && battle.outcome.is_none())
}
