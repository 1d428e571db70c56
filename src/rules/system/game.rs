//! What any game can tell, whether or not it has been rolled.

use super::{Belongings, Game};
use crate::rules::battle::{Battle, BattleStage};
use crate::rules::collection::Collection;
use crate::rules::error::{CheckResult, ensure};
use crate::rules::options::CampaignBattle;
use crate::rules::options::SidesAndTable;
use crate::rules::scenario::Scenario;
use crate::rules::side::{Colour, Side, Sides};
use crate::rules::terrain::{MapId, Survey};

impl Game {
    /// The same game, set to roll whatever it rolls next with the player's collection.
    ///
    /// His armies come only with a command that carries options, so rolling an army's dice again never swaps the army.
    /// Between the battles of a series they come too, since the next battle raises its forces afresh.
    pub(crate) fn with_collection(&self, belongings: &Belongings) -> Game {
        let mut game = self.clone();
        let is_between_battles = self.stage() == BattleStage::Decided && !self.is_over();
        if let Some(options) = game.options_mut() {
            *options.collection_mut() = belongings.collection(self.system());
            if is_between_battles && options.raises_forces_for_each_battle() {
                belongings.renew(options.picks_mut());
            }
        }
        game
    }

    /// The battle being fought. Between battles it is the last one, and before play the first.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        Some(self.scenario()?.battle())
    }

    pub(crate) fn sides_and_table(&self) -> Option<&SidesAndTable> {
        Some(self.scenario()?.options().sides_and_table())
    }

    /// The battle of a campaign that it was rolled for.
    pub(crate) fn campaign_battle(&self) -> Option<CampaignBattle> {
        self.scenario()?.options().picks().campaign
    }

    pub(crate) fn names(&self) -> Sides<&str> {
        self.scenario().map_or(self.system().sides(), Scenario::names)
    }

    pub(crate) fn colours(&self) -> Sides<Colour> {
        let chosen = self.sides_and_table().map(|own| own.colours).unwrap_or_default();
        Sides::each(|side| chosen[side].unwrap_or(self.system().colours()[side]))
    }

    /// The side that is left to the app.
    pub(crate) fn solo(&self) -> Option<Side> {
        self.sides_and_table()?.solo
    }

    pub(crate) fn status(&self) -> String {
        self.scenario().map_or("Being rolled".into(), Scenario::status)
    }

    pub(crate) fn stage(&self) -> BattleStage {
        self.battle().map_or(BattleStage::SetUp, Battle::stage)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.scenario().is_none_or(Scenario::is_untouched)
    }

    pub(crate) fn is_table_open(&self, map: MapId) -> bool {
        self.scenario().is_some_and(|scenario| scenario.is_table_open(map))
    }

    /// Reads one of its tables, unless it is played on tiles.
    pub(crate) fn surveyed<T>(&self, map: MapId, read: impl FnOnce(Survey) -> T) -> Option<T> {
        let game = self.scenario()?;
        game.survey(game.battle_on(map)).map(read)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.scenario().is_some_and(Scenario::is_over)
    }

    pub(crate) fn has_locks(&self) -> bool {
        self.scenario().is_some_and(Scenario::has_locks)
    }

    /// What it calls for that the collection in its options lacks: each side's figures, and then the terrain.
    pub(crate) fn shortfalls(&self) -> Vec<String> {
        let Some(scenario) = self.scenario() else { return Vec::new() };
        let owned = scenario.options().collection();
        if *owned == Collection::default() {
            return Vec::new();
        }
        let kit = scenario.kit();
        let figures = Side::ALL.map(|side| {
            Some(format!("{} figures. {}", self.names()[side], owned.figures[side].shortfall(&kit.figures[side])?))
        });
        figures.into_iter().chain([owned.terrain.shortfall(&kit.terrain).map(|it| it.to_string())]).flatten().collect()
    }

    pub(crate) fn keeps_secrets(&self) -> bool {
        self.scenario().is_some_and(Scenario::keeps_secrets)
    }

    pub(crate) fn check(&self) -> CheckResult {
        let Some(scenario) = self.scenario() else { return Ok(()) };
        scenario.options().check()?;
        scenario.check()?;
        let battles = scenario.battles();
        let begun = battles.iter().filter(|battle| battle.has_begun()).count();
        ensure(scenario.begun().len() == begun, "its battles are out of order")?;
        battles.into_iter().try_for_each(|battle| battle.check(scenario.battlefield(battle).table))
    }
}
