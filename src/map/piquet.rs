//! The Piquet table, with its sixteen zones.

use super::legend::Swatch;
use super::markers::{self, Flag};
use super::shape::Pen;
use super::sheet::{LETTERING, MARKER, Sheet, TERRAIN};
use super::{Map, Subject, View, buildings, land, water};
use crate::rules::ground::{Course, Point, Rect, direction_near, point};
use crate::rules::piquet::{
    Battle, COLUMNS, Feature, Piece, RIVER_EFFECT, RIVER_NAME, ROAD_EFFECT, ROWS, TABLE, Table, Zone, zone_list,
};
use crate::rules::scatter::Scatter;
use crate::rules::side::Side;
use crate::rules::words::capital;

pub(super) const SIZE: Point = TABLE.max;
const GRAIN: f32 = 15.0;
const FLAG: f32 = 48.0;

pub(super) fn draw(battle: &Battle, mut sheet: Sheet, view: View) -> Map {
    let table = &battle.table;
    for (side, zone) in Side::ALL.into_iter().flat_map(|side| Zone::home(side).map(|zone| (side, zone))) {
        sheet.pen.colour = Some(sheet.colours[side]);
        sheet.pen.rect("wash", sheet.area(zone.area()));
    }
    sheet.pen.colour = None;
    sheet.grid("zone", &COLUMNS[1..4], &ROWS[1..4]);
    ground(&mut sheet, table);
    sheet.frame(if view.thumbnail { 0 } else { 110 }, GRAIN);
    objectives(&mut sheet, battle);
    if view.thumbnail {
        sheet.paper = sheet.table.grown(8.0);
        return Map { places: Vec::new(), ..sheet.finish("Map of the table, small".into()) };
    }

    for (index, (column, row)) in ["A", "B", "C", "D"].into_iter().zip(["1", "2", "3", "4"]).enumerate() {
        let middle = |bounds: [f32; 5]| (bounds[index] + bounds[index + 1]) / 2.0;
        [0.0, SIZE.y].into_iter().for_each(|south| sheet.reference(point(middle(COLUMNS), south), column));
        [0.0, SIZE.x].into_iter().for_each(|east| sheet.reference(point(east, middle(ROWS)), row));
    }
    Side::ALL.into_iter().for_each(|side| sheet.name_baseline(side, ""));
    for piece in &table.pieces {
        if let Some(name) = piece.place_name() {
            sheet.label("label", sheet.area(piece.1.rect()), LETTERING * 0.8, name);
        }
    }
    legend(&mut sheet, table);
    sheet.finish("Map of the table and its sixteen zones".into())
}

/// From the bottom up: water, open ground, roads, then what is built.
fn ground(sheet: &mut Sheet, table: &Table) {
    let river = sheet.line(&table.river.line());
    let roads: Vec<Vec<Point>> = table.roads.iter().map(|road| sheet.line(&road.line())).collect();
    let ends = |course: &Course| {
        let exits = [course.0.first(), course.0.last()]
            .into_iter()
            .flatten()
            .filter(|end| TABLE.edge_at(end.point()).is_some());
        exits.map(|end| format!(" It meets {}.", end.on_edge_of(TABLE))).collect::<String>()
    };
    if !river.is_empty() {
        water::river(&mut sheet.pen, &water::overrun(&river, 16.0), 17.0, true);
        scenery(sheet, &river, &format!("The river {RIVER_NAME}"), &(RIVER_EFFECT.to_owned() + &ends(&table.river)));
    }
    let exits = table.roads.iter().map(ends).collect::<String>();
    let title = format!("Roads, leaving by {}", zone_list(&table.zones_with_road_at_edge()));
    roads.iter().for_each(|road| {
        scenery(sheet, road, &title, &(ROAD_EFFECT.to_owned() + &exits.replace("It meets", "One meets")))
    });

    for (index, &piece) in table.pieces.iter().enumerate() {
        let area = sheet.area(piece.1.rect());
        lower(&mut sheet.pen, piece, area, GRAIN);
        sheet.occupy(area.grown(-4.0), if piece.sections() > 0 { TERRAIN * 4 } else { TERRAIN });
        sheet.place(
            area,
            Subject::Terrain(index),
            piece.title(),
            format!("{} {}", piece.0.effect(), piece.1.measurements(TABLE)),
        );
    }
    water::roads(&mut sheet.pen, roads.clone());
    let roads = roads.concat();
    for &piece in &table.pieces {
        let area = sheet.area(piece.1.rect());
        upper(&mut sheet.pen, piece, area, &roads);
    }
}

fn scenery(sheet: &mut Sheet, line: &[Point], title: &str, text: &str) {
    sheet.occupy_line(line, 12.0);
    for &place in line.iter().step_by(6) {
        sheet.place(Rect::around(place, point(42.0, 42.0)), Subject::Scenery, title.into(), text.into());
    }
}

/// What lies under the roads.
fn lower(pen: &mut Pen, piece: Piece, area: Rect, grain: f32) {
    let scatter = &mut Scatter::new(piece.1.look().into());
    match piece.0 {
        Feature::Hill => land::hill(pen, area, 3, grain, scatter),
        Feature::Wood => land::wood(pen, area, true, grain, scatter),
        Feature::Field => land::fields(pen, area, false, grain, scatter),
        Feature::Town => buildings::town_ground(pen, area, piece.sections()),
        Feature::Monastery | Feature::Bridge => {}
    }
}

/// What stands over or beside them.
fn upper(pen: &mut Pen, piece: Piece, area: Rect, roads: &[Point]) {
    match piece.0 {
        Feature::Town => buildings::town_houses(pen, area, roads, GRAIN, &mut Scatter::new(piece.1.look().into())),
        Feature::Monastery => buildings::monastery(pen, area),
        Feature::Bridge => water::bridge(pen, area.centre(), direction_near(roads, area.centre()), 40.0, 14.0),
        Feature::Hill | Feature::Wood | Feature::Field => {}
    }
}

fn objectives(sheet: &mut Sheet, battle: &Battle) {
    for (index, objective) in battle.table.objectives.iter().enumerate() {
        let (kind, colour) = if objective.home.is_some() { (Flag::Black, "Black") } else { (Flag::Red, "Red") };
        let mut foot = sheet.at(objective.at.point());
        foot.y = foot.y.max(FLAG + 2.0);
        let area = markers::flag(&mut sheet.pen, foot, FLAG, kind, &objective.value.to_string());
        sheet.occupy(area, MARKER);
        let title = format!("{colour} objective: {}", battle.table.site(objective));
        let text = format!("Whoever holds it last takes {} army morale points from the enemy.", objective.value);
        sheet.place(area.grown(8.0), Subject::Objective(index), title, text);
    }
}

fn legend(sheet: &mut Sheet, table: &Table) {
    let mut keys: Vec<(String, Swatch)> = Vec::new();
    for kind in [Feature::Hill, Feature::Wood, Feature::Field, Feature::Town] {
        let Some(&piece) = table.pieces.iter().find(|piece| piece.0 == kind) else { continue };
        let swatch = move |pen: &mut Pen, area| {
            lower(pen, piece, area, 11.0);
            upper(pen, piece, area, &[]);
        };
        keys.push((capital(kind.name()), Box::new(swatch)));
    }
    keys.push(("River".into(), Box::new(|pen, area| water::sample(pen, area, true))));
    keys.push((
        "Road".into(),
        Box::new(|pen, area| water::roads(pen, vec![vec![area.at(0.0, 0.6), area.at(1.0, 0.4)]])),
    ));
    for (name, kind) in [("Red objective", Flag::Red), ("Black objective", Flag::Black)] {
        keys.push((name.into(), Box::new(move |pen, area| _ = markers::flag(pen, area.at(0.35, 1.0), 42.0, kind, ""))));
    }
    sheet.legend(keys, (4, 6.0), "24″");
}
