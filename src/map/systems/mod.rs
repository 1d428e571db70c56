//! Each system’s map.

mod belle_epoque;
mod piquet;
mod three_table;

pub(crate) use belle_epoque::tile;

use super::drawing::Canvas;
use super::{Map, Viewpoint};
use crate::rules::game::Game;

pub(crate) fn draw(game: &Game, viewpoint: Viewpoint) -> Map {
    let Some(scenario) = game.scenario() else { return Map::default() };
    let canvas = |size, shape| Canvas::new(size, shape, game.names(), game.colours(), viewpoint);
    let standard = game.system().profile().table;
    let players_table = standard.max.scaled(scenario.sides_and_table().ruler(standard).proportion());
    match game {
        Game::Empty(_) => Map::default(),
        Game::ThreeTable(encounter) => three_table::draw(encounter, canvas(standard.max, players_table), viewpoint),
        Game::BelleEpoque(battle) => {
            belle_epoque::draw(battle, canvas(belle_epoque::size(battle), belle_epoque::size(battle)), viewpoint)
        }
        Game::Piquet(battle) => piquet::draw(battle, canvas(standard.max, players_table), viewpoint),
    }
}
