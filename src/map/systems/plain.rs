//! The map of a system that draws none of its own: its ground, its objectives and its counters.

use super::Mapped;
use crate::map::drawing::{Canvas, LETTERING};
use crate::map::ground::{GroundMap, Proportions};
use crate::map::{Map, Viewpoint};
use crate::rules::battle::Battle;
use crate::rules::side::Side;
use crate::rules::system::Game;

const FLAG: f32 = 56.0;

impl Mapped for Game {
    fn draw(&self, battle: &Battle, mut canvas: Canvas, _: Viewpoint) -> Map {
        let Some(game) = self.scenario() else { return Map::default() };
        let Some(survey) = game.survey(battle) else { return Map::default() };
        let proportions = Proportions::scaled(1.0);
        let map = GroundMap { survey, ruler: game.options().ruler(), proportions };
        map.draw(&mut canvas, &|thing| map.caption(thing));
        canvas.frame(80, proportions.grain);
        for id in battle.ground().objectives.indices() {
            map.flag(&mut canvas, battle, id, FLAG, false);
        }
        Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
        map.label(&mut canvas, LETTERING * 0.9, &|_| None);
        canvas.draw_counters();
        canvas.finish("Map of the table".into())
    }
}
