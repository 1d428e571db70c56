//! The Piquet table, with its sixteen zones.

use super::{Mapped, Subject};
use crate::map::drawing::{Canvas, LETTERING, MARKER, Pen, block_key, flag_key};
use crate::map::features::markers;
use crate::map::features::markers::Flag;
use crate::map::features::water::Road;
use crate::map::ground::{Caption, GroundMap, Proportions};
use crate::map::{Map, MapStyle, Viewpoint};
use crate::rules::battle::{Battle, Force};
use crate::rules::counters::Symbol;
use crate::rules::geometry::{Point, Rect, point};
use crate::rules::name::{as_typed, isolated};
use crate::rules::options::SystemOptions;
use crate::rules::piquet::{COLUMNS, PiquetGame, RIVER_NAME, ROWS, SECTION, TABLE, sections};
use crate::rules::side::Side;
use crate::rules::terrain::{Thing, WayKind};
use crate::rules::words::count;

const SIZE: Point = TABLE.max;
const GRAIN: f32 = 15.0;
const FLAG: f32 = 48.0;
const PROPORTIONS: Proportions = Proportions {
    grain: GRAIN,
    river: 17.0,
    stream: 9.0,
    road: Road::Narrow,
    bridge: point(23.0, 14.0),
    sections: |piece| [piece.patch.size().0, piece.patch.size().1].map(|inches| usize::from(inches / SECTION)).into(),
};

impl Mapped for PiquetGame {
    fn draw(&self, battle: &Battle, mut canvas: Canvas, viewpoint: Viewpoint) -> Map {
        let ruler = self.options.ruler();
        let lit = if canvas.is_of_the_past() { Vec::new() } else { self.zones_on_offer() };
        for side in Side::ALL {
            for zone in self.zones(side) {
                let area = canvas.area(zone.area());
                canvas.pen.in_colour(canvas.colours[side], |pen| pen.rect("wash", area));
            }
        }
        let is_small = viewpoint.style == MapStyle::Thumbnail;
        if !canvas.is_measured {
            canvas.grid("zone", &COLUMNS[1..4], &ROWS[1..4]);
        }
        let map = GroundMap { survey: self.table(), ruler, proportions: PROPORTIONS };
        map.draw(&mut canvas, &|thing| caption(map, thing));
        canvas.frame(if is_small { 0 } else { 110 }, GRAIN);
        objectives(&mut canvas, self, battle, map);
        if is_small {
            return canvas.finish_bare(8.0, "Map of the table, small".into());
        }
        if let MapStyle::Measured(subject) = viewpoint.style {
            // There are too many pieces for all to have their distances at once.
            map.measure(&mut canvas, subject, &[], false);
            return canvas.finish("Map of the table, with its measurements".into());
        }

        for (index, (column, row)) in ["A", "B", "C", "D"].into_iter().zip(["1", "2", "3", "4"]).enumerate() {
            let middle = |bounds: [f32; 5]| (bounds[index] + bounds[index + 1]) / 2.0;
            [0.0, SIZE.y].into_iter().for_each(|south| canvas.reference(point(middle(COLUMNS), south), column));
            [0.0, SIZE.x].into_iter().for_each(|east| canvas.reference(point(east, middle(ROWS)), row));
        }
        Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
        let has_groups = canvas.troops.is_none() && !viewpoint.hides_troops;
        if has_groups {
            groups(&mut canvas, self);
        }
        map.label(&mut canvas, LETTERING * 0.8, &|_| None);
        if viewpoint.style == MapStyle::Drawing {
            return canvas.finish("Map of the table, to draw on".into());
        }
        canvas.draw_counters();
        canvas.caption_counters();
        for zone in lit {
            let area = canvas.area(zone.area());
            canvas.marker(Subject::Zone(zone), |canvas| canvas.pen.rect("lit", area.grown(-4.0)));
            let text = self.question_about(zone).unwrap_or("It can be chosen now.");
            canvas.place(area, Subject::Zone(zone), format!("Zone {zone}"), text.into());
        }
        legend(&mut canvas, self, battle, map, has_groups);
        canvas.finish("Map of the table and its sixteen zones".into())
    }
}

/// A town says how many sections it has, and the river that a table starts with has the post's name.
fn caption(map: GroundMap, thing: Thing) -> Caption {
    let mut caption = map.caption(thing);
    let ground = map.survey.ground;
    match thing {
        Thing::Piece(id) if sections(&ground.pieces[id]) > 0 => {
            let piece = &ground.pieces[id];
            let zone = map.survey.zone_of(piece.centre());
            let size = count(sections(piece), "section");
            caption.title = format!("{}, a {} of {size} in {zone}", map.survey.name(thing), piece.feature);
        }
        Thing::Way(id) if id == 0 && ground.ways[id].kind == WayKind::River && ground.ways[id].name.is_empty() => {
            caption.title = format!("The river {RIVER_NAME}");
        }
        _ => {}
    }
    caption
}

fn objectives(canvas: &mut Canvas, game: &PiquetGame, battle: &Battle, map: GroundMap) {
    for (id, objective) in battle.ground().objectives.iter_enumerated() {
        let title =
            format!("{} objective: {}", if objective.home.is_some() { "Black" } else { "Red" }, map.survey.site(id));
        let text = format!("{} It is {}.", game.stakes(objective), map.ruler.place(objective.at));
        let area = map.flag(canvas, battle, id, FLAG, false);
        canvas.place(area.grown(8.0), Subject::Objective(id), title, text);
    }
}

fn symbol_of(force: &Force, group: usize) -> Symbol {
    let arms = || force.units_in(group).map(|unit| unit.arm);
    if arms().any(|arm| arm.is_cavalry()) && !arms().any(|arm| arm.is_infantry()) {
        Symbol::Cavalry
    } else {
        Symbol::Infantry
    }
}

/// Before play: a numbered block for each group, at the clearest spot in the zone where it deployed.
fn groups(canvas: &mut Canvas, game: &PiquetGame) {
    for side in Side::ALL {
        for (index, group) in game.armies[side].groups.iter().enumerate() {
            let Some(zone) = group.zone() else { continue };
            let area = canvas.clearest(canvas.area(zone.area()).grown(-4.0), point(44.0, 46.0));
            let colour = canvas.colours[side];
            let symbol = symbol_of(&game.battle.forces[side], index);
            canvas.marker(Subject::Group(side, index), |canvas| {
                markers::block(&mut canvas.pen, area, colour, symbol, &(index + 1).to_string())
            });
            canvas.occupy(area.grown(2.0), MARKER);
            canvas.troop_areas.push(area);
            let title = format!("{} {}", canvas.names[side], game.group_name(side, index));
            canvas.place(
                area,
                Subject::Group(side, index),
                title,
                format!("It deployed in {zone}, and may stand anywhere in that zone."),
            );
        }
    }
}

fn legend(canvas: &mut Canvas, game: &PiquetGame, battle: &Battle, map: GroundMap, has_groups: bool) {
    let mut keys = map.keys();
    keys.extend([flag_key("Red objective", Flag::Red), flag_key("Black objective", Flag::Black)]);
    let is_shown = |side: Side, symbol: Symbol| {
        let deployed = game.armies[side].groups_where(|group| group.is_on_table());
        deployed.into_iter().any(|group| symbol_of(&battle.forces[side], group) == symbol)
    };
    for (name, symbol) in [("Infantry group", Symbol::Infantry), ("Cavalry group", Symbol::Cavalry)] {
        if has_groups && Side::ALL.into_iter().any(|side| is_shown(side, symbol)) {
            keys.push(block_key(name, symbol));
        }
    }
    keys.extend(canvas.counter_keys());
    for side in Side::ALL.into_iter().filter(|_| battle.has_begun()) {
        let colour = canvas.colours[side];
        let initial = canvas.initial(side);
        let swatch = move |pen: &mut Pen, area: Rect| markers::roundel(pen, area.at(0.6, 0.5), 15.0, colour, &initial);
        keys.push((
            format!("{} objective", isolated(&as_typed(canvas.names[side]).chars().take(14).collect::<String>())),
            Box::new(swatch),
        ));
    }
    canvas.measured_legend(keys, map.ruler);
}
