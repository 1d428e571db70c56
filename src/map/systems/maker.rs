//! A maker's table, in its zones or squares, with each unit near where it deploys.

use super::{Mapped, Subject};
use crate::map::drawing::{Canvas, Extent, LETTERING, MARKER, Pen};
use crate::map::features::markers::{self, Flag, Symbol};
use crate::map::features::water::Road;
use crate::map::ground::{GroundMap, Proportions};
use crate::map::{Map, MapStyle, Viewpoint};
use crate::rules::army::TroopType;
use crate::rules::geometry::{Point, Rect, point};
use crate::rules::maker::{Arrival, MakerGame, Unit};
use crate::rules::name::as_typed;
use crate::rules::side::{Colour, Side};
use crate::rules::terrain::{Lattice, Thing};
use itertools::Itertools;

const FLAG: f32 = 56.0;
/// The room that a unit's block takes.
const BLOCK: Point = point(66.0, 58.0);

impl Mapped for MakerGame {
    fn extent(&self) -> Extent {
        Extent::measured(self.script().field.table(), self.ruler())
    }

    fn draw(&self, canvas: Canvas, viewpoint: Viewpoint) -> Map {
        draw(self, canvas, viewpoint)
    }
}

pub(crate) fn symbol_of_arm(arm: Option<TroopType>) -> Symbol {
    match arm {
        Some(TroopType::Line | TroopType::Light | TroopType::Rifles) => Symbol::Infantry,
        Some(TroopType::Cavalry | TroopType::LightCavalry | TroopType::HeavyCavalry) => Symbol::Cavalry,
        Some(TroopType::FootArtillery | TroopType::HorseArtillery) => Symbol::Artillery,
        Some(TroopType::MachineGun) => Symbol::MachineGun,
        None => Symbol::General,
    }
}

fn draw(game: &MakerGame, mut canvas: Canvas, viewpoint: Viewpoint) -> Map {
    let (field, ruler) = (game.script().field, game.ruler());
    let (table, is_measured) = (field.table(), matches!(viewpoint.style, MapStyle::Measured(_)));
    // A smaller table has everything larger.
    let size = (72.0 / table.size().x).sqrt().clamp(0.7, 1.3);
    let proportions = Proportions {
        grain: 21.0 * size,
        river: 27.0 * size,
        stream: 13.0 * size,
        road: if size < 0.85 { Road::Narrow } else { Road::Broad },
        bridge: point(34.0, 22.0) * size,
        sections: |_| (1, 1),
    };
    let map = GroundMap { survey: game.survey(), ruler, proportions };
    let zones = field.zones.or(field.squares.is_none().then(|| field.zone_lattice()));
    map.draw(&mut canvas, &|thing| map.caption(thing));
    let zone_ink = if field.is_tiled { "seam" } else { "zone" };
    for (lattice, ink) in [(field.squares, "square"), (zones, zone_ink)].into_iter().filter(|_| !is_measured) {
        let Some(Lattice { columns, rows }) = lattice else { continue };
        let lines =
            |cells: u8, length: f32| (1..cells).map(|line| length * f32::from(line) / f32::from(cells)).collect_vec();
        canvas.grid(ink, &lines(columns, table.max.x), &lines(rows, table.max.y));
    }
    if is_measured {
        canvas.foot_grid(ruler);
    }
    canvas.frame(if viewpoint.style == MapStyle::Thumbnail { 0 } else { 80 }, proportions.grain * 0.8);
    for id in game.ground.objectives.indices() {
        let (area, caption) =
            (map.flag(&mut canvas, id, FLAG, game.holder(id), true), map.caption(Thing::Objective(id)));
        let home =
            game.ground.objectives[id].home.map(|side| format!(" The {} side starts with it.", canvas.names[side]));
        canvas.place(area.grown(8.0), caption.subject, caption.title, caption.text + &home.unwrap_or_default());
    }
    match viewpoint.style {
        MapStyle::Thumbnail => return canvas.finish_bare(8.0, "Map of the table, small".into()),
        MapStyle::Measured(subject) => {
            let few = game.ground.things().collect_vec();
            let things = if few.len() <= 4 { few } else { subject.and_then(Subject::thing).into_iter().collect() };
            map.measure(&mut canvas, &things, false);
            return canvas.finish("Map of the table, with its measurements".into());
        }
        _ => references(&mut canvas, table, field.squares, zones),
    }
    for side in Side::ALL {
        let role = game.attacker().map_or("", |attacker| if attacker == side { ": attacker" } else { ": defender" });
        canvas.name_baseline(side, role);
    }
    map.label(&mut canvas, LETTERING * 0.9, &|_| None);
    if viewpoint.style == MapStyle::Drawing {
        return canvas.finish("Map of the table, to draw on".into());
    }
    units(&mut canvas, game);
    legend(&mut canvas, game, map);
    canvas.finish("Map of the table".into())
}

/// Squares have letters and numbers in the margin. Zones have their numbers in a corner.
fn references(canvas: &mut Canvas, table: Rect, squares: Option<Lattice>, zones: Option<Lattice>) {
    if let Some(Lattice { columns, rows }) = squares {
        let middle = |line: u8, lines: u8| (f32::from(line) + 0.5) / f32::from(lines);
        for (column, edge) in (0..columns).cartesian_product([0.0, 1.0]) {
            canvas.reference(table.at(middle(column, columns), edge), &char::from(b'A' + column).to_string());
        }
        for (row, edge) in (0..rows).cartesian_product([0.0, 1.0]) {
            canvas.reference(table.at(edge, middle(row, rows)), &(row + 1).to_string());
        }
    }
    for (index, zones) in
        zones.into_iter().filter(|it| it.len() <= 100).flat_map(|it| (0..it.len()).zip(std::iter::repeat(it)))
    {
        let at = canvas.area(zones.cell(table, index)).min + LETTERING * point(0.75, 0.7);
        canvas.pen.text("reference", at, LETTERING * 0.88, &(index + 1).to_string());
        canvas.occupy(Rect::around(at, Point::splat(LETTERING)), MARKER);
    }
}

/// "F2" for Foot 2, and "LH1" for Light Horse 1.
fn short_name(unit: &Unit) -> String {
    let kind = as_typed(&unit.kind);
    let initials = kind.split_whitespace().filter_map(|word| word.chars().next()).flat_map(char::to_uppercase);
    let short: String = if kind.contains(' ') { initials.take(2).collect() } else { kind.chars().take(2).collect() };
    format!("{short}{}", unit.number)
}

/// Each unit that starts on the table takes the free place nearest to the middle of its ground.
fn units(canvas: &mut Canvas, game: &MakerGame) {
    let (field, sheet) = (game.script().field, canvas.table);
    let is_shown = |unit: &Unit| unit.arrival == Arrival::FromTheStart && !unit.is_destroyed();
    let shown =
        Side::ALL.into_iter().flat_map(|side| game.forces[side].units.iter_enumerated().map(move |it| (side, it)));
    let shown = shown.filter(|(_, (_, unit))| is_shown(unit)).collect_vec();
    let roomy = field.squares.filter(|squares| squares.columns <= 16 && squares.len() >= shown.len());
    let lattice = roomy.unwrap_or_else(|| {
        let crowding =
            (shown.len() as f32 * BLOCK.element_product() * 1.6 / sheet.size().element_product()).sqrt().max(1.0);
        let cells = sheet.size() / BLOCK * crowding;
        Lattice { columns: cells.x as u8, rows: cells.y as u8 }
    });
    let size = (lattice.cell(sheet, 0).size() - 7.0).min(BLOCK * 1.15);
    let cells = (0..lattice.len()).map(|index| Rect::around(lattice.cell(field.table(), index).centre(), Point::ZERO));
    let mut free =
        cells.map(|cell| (cell.min, canvas.cost(Rect::around(canvas.at(cell.min), size)).min(400))).collect_vec();
    let mut placed = Vec::new();
    for (side, (id, unit)) in shown.into_iter().sorted_by_key(|(_, (_, unit))| unit.post.is_none()) {
        let baseline = if side == Side::South { 1.0 } else { 0.0 };
        let ground = unit
            .post
            .as_ref()
            .map_or(Rect { min: field.table().at(0.0, baseline), max: field.table().at(1.0, baseline) }, |it| {
                it.area()
            });
        // In ground that runs the table's whole depth, it stands at its own end.
        let is_deep = ground.size().y > field.table().size().y * 0.9;
        let anchor = if is_deep { ground.at(0.5, 0.1 + baseline * 0.8) } else { ground.centre() };
        let cost = |&(at, busy): &(Point, u32)| {
            let away = (at - anchor).abs() * canvas.scale;
            (ground.nearest(at).distance(at) * canvas.scale.x * 12.0 + away.x + away.y * 5.0) as u32
                + if busy >= 400 { 4000 } else { busy }
        };
        let Some(place) = free.iter().position_min_by_key(|cell| cost(cell)) else { break };
        placed.push((side, id, unit, Rect::around(canvas.at(free.swap_remove(place).0), size)));
    }
    // Those that deploy together stand in the order of their list.
    for group in placed.chunk_by(|a, b| (a.0, &a.2.post) == (b.0, &b.2.post)) {
        let areas = group.iter().map(|it| it.3).sorted_by_key(|area| (area.min.y as i32, area.min.x as i32));
        for (&(side, id, unit, _), area) in group.iter().zip(areas) {
            let (subject, colour) = (Subject::Troops(side, id), canvas.colours[side]);
            canvas.marker(subject, |canvas| {
                markers::block(&mut canvas.pen, area, colour, symbol_of_arm(unit.arm), &short_name(unit))
            });
            let post = unit.post.as_ref().map_or("on its baseline", |post| &post.words);
            let title = format!("{} {}", canvas.names[side], game.forces[side].name(id));
            canvas.place(area, subject, title, format!("It deploys {post}, and may stand anywhere there."));
        }
    }
}

fn legend(canvas: &mut Canvas, game: &MakerGame, map: GroundMap) {
    let mut keys = map.keys();
    let objectives = || game.ground.objectives.iter();
    for (name, kind, is_held) in [("Objective", Flag::Red, false), ("Objective, held at first", Flag::Black, true)] {
        if objectives().any(|objective| objective.home.is_some() == is_held) {
            keys.push((
                name.into(),
                Box::new(move |pen, area| _ = markers::flag(pen, area.at(0.35, 1.0), 42.0, kind, "")),
            ));
        }
    }
    let units = Side::ALL
        .into_iter()
        .flat_map(|side| &game.forces[side].units)
        .filter(|it| it.arrival == Arrival::FromTheStart);
    let symbols = units.map(|unit| symbol_of_arm(unit.arm)).collect_vec();
    let names = [
        ("Infantry", Symbol::Infantry),
        ("Cavalry", Symbol::Cavalry),
        ("Artillery", Symbol::Artillery),
        ("Machine gun", Symbol::MachineGun),
        ("General", Symbol::General),
    ];
    for (name, symbol) in names.into_iter().filter(|(_, symbol)| symbols.contains(symbol)) {
        let swatch = move |pen: &mut Pen, area: Rect| {
            markers::block(pen, Rect::around(area.centre(), point(58.0, 34.0)), Colour::Grey, symbol, "")
        };
        keys.push((name.into(), Box::new(swatch)));
    }
    canvas.measured_legend(keys, map.ruler);
}
