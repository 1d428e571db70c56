//! Each system’s map.

mod belle_epoque;
mod piquet;
mod three_table;

pub(crate) use belle_epoque::tile;

use super::drawing::Sheet;
use super::{Map, View};
use crate::rules::game::Game;

pub(crate) fn draw(game: &Game, view: View) -> Map {
    let Some(scenario) = game.scenario() else { return Map::default() };
    let sheet = |size, shape| Sheet::new(size, shape, game.names(), game.colours(), view);
    let standard = game.system().profile().table;
    let players_table = standard.max.scaled(scenario.personal().ruler(standard).proportion());
    match game {
        Game::Empty(_) => Map::default(),
        Game::ThreeTable(encounter) => three_table::draw(encounter, sheet(standard.max, players_table), view),
        Game::BelleEpoque(battle) => {
            belle_epoque::draw(battle, sheet(belle_epoque::size(battle), belle_epoque::size(battle)), view)
        }
        Game::Piquet(battle) => piquet::draw(battle, sheet(standard.max, players_table), view),
    }
}
