//! The map of a system that draws none of its own: its ground, its objectives and its counters.

use super::Mapped;
use crate::map::drawing::{Canvas, Extent, LETTERING};
use crate::map::features::water::Road;
use crate::map::ground::{GroundMap, Proportions};
use crate::map::{Map, Viewpoint};
use crate::rules::battle::Battle;
use crate::rules::geometry::point;
use crate::rules::side::Side;
use crate::rules::system::Game;

const FLAG: f32 = 56.0;

impl Mapped for Game {
    fn extent(&self, _: &Battle) -> Extent {
        Extent::measured(self.system().profile().table, self.options().ruler())
    }

    fn draw(&self, battle: &Battle, mut canvas: Canvas, _: Viewpoint) -> Map {
        let Some(survey) = self.scenario().and_then(|game| game.survey(battle)) else { return Map::default() };
        let proportions = Proportions {
            grain: 21.0,
            river: 27.0,
            stream: 13.0,
            road: Road::Broad,
            bridge: point(34.0, 22.0),
            sections: |_| (1, 1),
        };
        let map = GroundMap { survey, ruler: self.options().ruler(), proportions };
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
