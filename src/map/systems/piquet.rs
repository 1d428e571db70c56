//! The Piquet table, with its sixteen zones.

use super::{Mapped, Subject};
use crate::map::drawing::{Canvas, Extent, LETTERING, MARKER, Pen, Swatch, TERRAIN};
use crate::map::features::land::{Boundary, Density};
use crate::map::features::markers::{Flag, Symbol};
use crate::map::features::water::Depth;
use crate::map::features::{buildings, land, markers, water};
use crate::map::{Map, MapId, MapStyle, Viewpoint};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Point, Rect, Ruler, Spot, direction_near, distance_to, point};
use crate::rules::name::{as_typed, isolated};
use crate::rules::piquet::{
    Arm, COLUMNS, Edit, Feature, Group, Piece, PiquetGame, RIVER_EFFECT, RIVER_NAME, ROAD_EFFECT, ROWS, TABLE, Table,
    zone_list,
};
use crate::rules::scenario::Scenario;
use crate::rules::side::{Colour, Side};
use crate::rules::system::Command;
use crate::rules::terrain::Course;
use crate::rules::words::capital;

const SIZE: Point = TABLE.max;
const GRAIN: f32 = 15.0;
const FLAG: f32 = 48.0;

impl Mapped for PiquetGame {
    fn extent(&self) -> Extent {
        Extent::measured(TABLE, self.options.sides_and_table.ruler(TABLE))
    }

    fn draw(&self, canvas: Canvas, viewpoint: Viewpoint) -> Map {
        draw(self, canvas, viewpoint)
    }

    fn movable_at(&self, _: MapId, subject: Subject) -> Option<Spot> {
        match subject {
            Subject::Terrain(id) if self.is_untouched() => Some(self.table.pieces.get(id)?.patch.centre()),
            Subject::Objective(id) if self.is_untouched() => Some(self.table.objectives.get(id)?.at),
            _ => None,
        }
    }

    fn move_command(&self, _: MapId, subject: Subject, to: Spot) -> Option<Command> {
        let edit = match subject {
            Subject::Terrain(piece) => Edit::MovePiece { piece, to },
            Subject::Objective(objective) => {
                let now = self.table.objectives.get(objective)?;
                Edit::SetObjective { objective, at: to, value: now.value, home: now.home }
            }
            _ => return None,
        };
        Some(edit.into())
    }
}

fn draw(game: &PiquetGame, mut canvas: Canvas, viewpoint: Viewpoint) -> Map {
    let table = &game.table;
    let (ruler, lit) = (game.options.sides_and_table.ruler(TABLE), game.zones_on_offer());
    for (side, zone) in
        Side::ALL.into_iter().flat_map(|side| game.zones(side).into_iter().map(move |zone| (side, zone)))
    {
        canvas.pen.colour = Some(canvas.colours[side]);
        canvas.pen.rect("wash", canvas.area(zone.area()));
    }
    canvas.pen.colour = None;
    let (is_small, is_measured) =
        (viewpoint.style == MapStyle::Thumbnail, matches!(viewpoint.style, MapStyle::Measured(_)));
    if !is_measured {
        canvas.grid("zone", &COLUMNS[1..4], &ROWS[1..4]);
    }
    ground(&mut canvas, table, ruler);
    if is_measured {
        canvas.foot_grid(ruler);
    }
    canvas.frame(if is_small { 0 } else { 110 }, GRAIN);
    objectives(&mut canvas, game);
    if is_small {
        return canvas.finish_bare(8.0, "Map of the table, small".into());
    }
    if let MapStyle::Measured(subject) = viewpoint.style {
        measure(&mut canvas, table, subject, ruler);
        return canvas.finish("Map of the table, with its measurements".into());
    }

    for (index, (column, row)) in ["A", "B", "C", "D"].into_iter().zip(["1", "2", "3", "4"]).enumerate() {
        let middle = |bounds: [f32; 5]| (bounds[index] + bounds[index + 1]) / 2.0;
        [0.0, SIZE.y].into_iter().for_each(|south| canvas.reference(point(middle(COLUMNS), south), column));
        [0.0, SIZE.x].into_iter().for_each(|east| canvas.reference(point(east, middle(ROWS)), row));
    }
    Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
    groups(&mut canvas, game);
    for piece in &table.pieces {
        if let Some(name) = piece.place_name() {
            canvas.label("label", canvas.area(piece.patch.rect()), LETTERING * 0.8, name);
        }
    }
    for zone in lit {
        let area = canvas.area(zone.area());
        canvas.marker(Subject::Zone(zone), |canvas| canvas.pen.rect("lit", area.grown(-4.0)));
        let text = game.question_about(zone).unwrap_or("It can be chosen now.");
        canvas.place(area, Subject::Zone(zone), format!("Zone {zone}"), text.into());
    }
    legend(&mut canvas, game, ruler);
    canvas.finish("Map of the table and its sixteen zones".into())
}

/// Every piece has its size. There are too many for all to have their distances at once.
fn measure(canvas: &mut Canvas, table: &Table, subject: Option<Subject>, ruler: Ruler) {
    canvas.number_foot_grid(ruler);
    Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
    canvas.caption_foot_grid(ruler);
    let spots: Vec<Spot> = match subject {
        Some(Subject::Terrain(id)) => table.pieces.get(id).map(|piece| piece.patch.centre()).into_iter().collect(),
        Some(Subject::Objective(id)) => table.objectives.get(id).map(|objective| objective.at).into_iter().collect(),
        Some(Subject::River) => exits(&table.river).collect(),
        Some(Subject::Roads) => table.roads.iter().flat_map(exits).collect(),
        _ => Vec::new(),
    };
    for spot in spots {
        canvas.measure_place(ruler, spot.point());
    }
    for piece in table.pieces.iter().filter(|piece| piece.feature != Feature::Bridge) {
        canvas.measure_size(ruler, piece.patch.rect(), "", LETTERING * 0.85);
    }
}

/// Where a river or a road meets the table's edge.
fn exits(course: &Course) -> impl Iterator<Item = Spot> {
    let ends = course.places.first().into_iter().chain(course.places.last());
    ends.copied().filter(|end| TABLE.edge_at(end.point()).is_some())
}

/// From the bottom up: water, open ground, roads, then what is built.
fn ground(canvas: &mut Canvas, table: &Table, ruler: Ruler) {
    let river = canvas.line(&table.river.line());
    let roads: Vec<Vec<Point>> = table.roads.iter().map(|road| canvas.line(&road.line())).collect();
    let ends = |course: &Course, subject: &str| {
        exits(course).map(|end| format!(" {subject} meets {}.", ruler.place(end))).collect::<String>()
    };
    if !river.is_empty() {
        water::river(&mut canvas.pen, &water::overrun(&river, 16.0), 17.0, Depth::Deep);
        scenery(
            canvas,
            Subject::River,
            &river,
            &format!("The river {RIVER_NAME}"),
            &(RIVER_EFFECT.to_owned() + &ends(&table.river, "It")),
        );
    }
    let exits = table.roads.iter().map(|road| ends(road, "One")).collect::<String>();
    let title = format!("Roads, leaving by {}", zone_list(&table.zones_with_road_at_edge()));
    roads.iter().for_each(|road| scenery(canvas, Subject::Roads, road, &title, &(ROAD_EFFECT.to_owned() + &exits)));

    for (index, &piece) in table.pieces.iter_enumerated() {
        let area = canvas.area(piece.patch.rect());
        lower(&mut canvas.pen, piece, area, GRAIN);
        canvas.occupy(area.grown(-4.0), if piece.sections() > 0 { TERRAIN * 4 } else { TERRAIN });
        canvas.place(
            area,
            Subject::Terrain(index),
            table.title_of(piece),
            format!("{} {}", piece.feature.effect(), ruler.patch(piece.patch)),
        );
    }
    water::roads(&mut canvas.pen, roads.clone());
    let roads = roads.concat();
    for &piece in &table.pieces {
        let area = canvas.area(piece.patch.rect());
        upper(&mut canvas.pen, piece, area, &roads);
        if piece.feature == Feature::Bridge {
            let on_road = distance_to(&roads, area.centre()) < 8.0;
            let way = if on_road {
                direction_near(&roads, area.centre())
            } else {
                direction_near(&river, area.centre()).perp()
            };
            water::bridge(&mut canvas.pen, area.centre(), way, 40.0, 14.0);
        }
    }
}

fn scenery(canvas: &mut Canvas, subject: Subject, line: &[Point], title: &str, text: &str) {
    canvas.occupy_line(line, 12.0);
    for &place in line.iter().step_by(6) {
        canvas.place(Rect::around(place, point(42.0, 42.0)), subject, title.into(), text.into());
    }
}

/// What lies under the roads.
fn lower(pen: &mut Pen, piece: Piece, area: Rect, grain: f32) {
    let scatter = &mut Scatter::new(piece.patch.look().into());
    match piece.feature {
        Feature::Hill => land::hill(pen, area, 3, grain, scatter),
        Feature::Wood => land::wood(pen, area, Density::Heavy, grain, scatter),
        Feature::Field => land::fields(pen, area, Boundary::Open, grain, scatter),
        Feature::Town => buildings::town_ground(pen, area, piece.sections()),
        Feature::Monastery | Feature::Bridge => {}
    }
}

/// What stands over or beside them.
fn upper(pen: &mut Pen, piece: Piece, area: Rect, roads: &[Point]) {
    match piece.feature {
        Feature::Town => buildings::town_houses(pen, area, roads, GRAIN, &mut Scatter::new(piece.patch.look().into())),
        Feature::Monastery => buildings::monastery(pen, area),
        Feature::Hill | Feature::Wood | Feature::Field | Feature::Bridge => {}
    }
}

fn objectives(canvas: &mut Canvas, game: &PiquetGame) {
    for (index, objective) in game.table.objectives.iter_enumerated() {
        let (kind, colour) = if objective.home.is_some() { (Flag::Black, "Black") } else { (Flag::Red, "Red") };
        let mut foot = canvas.at(objective.at.point());
        foot.y = foot.y.max(FLAG + 2.0);

        let title = format!("{colour} objective: {}", game.table.site(index));
        let text = format!(
            "{} It is {}.",
            game.stakes(objective),
            game.options.sides_and_table.ruler(TABLE).place(objective.at)
        );
        canvas.marker(Subject::Objective(index), |canvas| {
            let area = markers::flag(&mut canvas.pen, foot, FLAG, kind, &objective.value.to_string());
            canvas.occupy(area, MARKER);
            canvas.mark_holder(foot, 15.0, game.holder(index).filter(|_| game.state.turn > 0));
            canvas.place(area.grown(8.0), Subject::Objective(index), title, text);
        });
    }
}

fn symbol_of(group: &Group) -> Symbol {
    let arms = || group.units.iter().map(|unit| unit.arm);
    if arms().any(|arm| arm == Arm::Cavalry) && !arms().any(Arm::is_infantry) {
        Symbol::Cavalry
    } else {
        Symbol::Infantry
    }
}

/// A numbered block for each group, at the clearest spot in the zone where it deployed.
fn groups(canvas: &mut Canvas, game: &PiquetGame) {
    for side in Side::ALL {
        for (index, group) in game.armies[side].groups.iter_enumerated() {
            let Some(zone) = group.zone() else { continue };
            let area = canvas.clearest(canvas.area(zone.area()).grown(-4.0), point(44.0, 46.0));
            let (colour, symbol) = (canvas.colours[side], symbol_of(group));
            canvas.marker(Subject::Group(side, index), |canvas| {
                markers::block(&mut canvas.pen, area, colour, symbol, &(index.index() + 1).to_string())
            });
            canvas.occupy(area.grown(2.0), MARKER);
            let title = format!("{} {}", canvas.names[side], game.armies[side].group_name(index));
            canvas.place(
                area,
                Subject::Group(side, index),
                title,
                format!("It deployed in {zone}, and may stand anywhere in that zone."),
            );
        }
    }
}

fn legend(canvas: &mut Canvas, game: &PiquetGame, ruler: Ruler) {
    let (table, mut keys) = (&game.table, Vec::<(String, Swatch)>::new());
    for kind in [Feature::Hill, Feature::Wood, Feature::Field, Feature::Town] {
        let Some(&piece) = table.pieces.iter().find(|piece| piece.feature == kind) else { continue };
        let swatch = move |pen: &mut Pen, area| {
            lower(pen, piece, area, 11.0);
            upper(pen, piece, area, &[]);
        };
        keys.push((capital(kind.name()), Box::new(swatch)));
    }
    keys.push(("River".into(), Box::new(|pen, area| water::swatch(pen, area, Depth::Deep))));
    keys.push((
        "Road".into(),
        Box::new(|pen, area| water::roads(pen, vec![vec![area.at(0.0, 0.6), area.at(1.0, 0.4)]])),
    ));
    for (name, kind) in [("Red objective", Flag::Red), ("Black objective", Flag::Black)] {
        keys.push((name.into(), Box::new(move |pen, area| _ = markers::flag(pen, area.at(0.35, 1.0), 42.0, kind, ""))));
    }
    let deployed = || Side::ALL.into_iter().flat_map(|side| &game.armies[side].groups).filter(|it| it.is_on_table());
    for (name, symbol) in [("Infantry group", Symbol::Infantry), ("Cavalry group", Symbol::Cavalry)] {
        if deployed().any(|group| symbol_of(group) == symbol) {
            let swatch = move |pen: &mut Pen, area: Rect| {
                markers::block(pen, Rect::around(area.centre(), point(58.0, 34.0)), Colour::Grey, symbol, "")
            };
            keys.push((name.into(), Box::new(swatch)));
        }
    }
    for side in Side::ALL.into_iter().filter(|_| game.state.turn > 0) {
        let (colour, initial) = (canvas.colours[side], canvas.initial(side));
        let swatch =
            move |pen: &mut Pen, area: Rect| _ = markers::roundel(pen, area.at(0.6, 0.5), 15.0, colour, &initial);
        keys.push((
            format!("{} objective", isolated(&as_typed(canvas.names[side]).chars().take(14).collect::<String>())),
            Box::new(swatch),
        ));
    }
    canvas.measured_legend(keys, ruler);
}
