//! A maker's table, in its zones or squares, with its counters.

use super::{Mapped, Subject};
use crate::map::drawing::{Anchor, Canvas, Extent, LETTERING};
use crate::map::features::markers::{self, Flag};
use crate::map::features::water::Road;
use crate::map::ground::{GroundMap, Proportions};
use crate::map::{Map, MapStyle, Viewpoint};
use crate::rules::battle::Battle;
use crate::rules::geometry::{Rect, point};
use crate::rules::maker::MakerGame;
use crate::rules::options::SystemOptions;
use crate::rules::side::Side;
use crate::rules::terrain::{Lattice, Survey, Thing};
use itertools::Itertools;

const FLAG: f32 = 56.0;

impl Mapped for MakerGame {
    fn extent(&self, _: &Battle) -> Extent {
        Extent::measured(self.script().field.table(), self.options.ruler())
    }

    fn has_counters_before_play(&self) -> bool {
        true
    }

    fn draw(&self, battle: &Battle, canvas: Canvas, viewpoint: Viewpoint) -> Map {
        draw(self, battle, canvas, viewpoint)
    }
}

fn draw(game: &MakerGame, battle: &Battle, mut canvas: Canvas, viewpoint: Viewpoint) -> Map {
    let field = game.script().field;
    let table = field.table();
    let ground = battle.ground();
    let ruler = game.options.ruler();
    let is_measured = matches!(viewpoint.style, MapStyle::Measured(_));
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
    let map = GroundMap { survey: Survey { ground, landscape: field.landscape() }, ruler, proportions };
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
    for id in ground.objectives.indices() {
        let area = map.flag(&mut canvas, battle, id, FLAG, false);
        let caption = map.caption(Thing::Objective(id));
        let home = ground.objectives[id].home.map(|side| format!(" The {} side starts with it.", canvas.names[side]));
        canvas.place(area.grown(8.0), caption.subject, caption.title, caption.text + &home.unwrap_or_default());
    }
    match viewpoint.style {
        MapStyle::Thumbnail => return canvas.finish_bare(8.0, "Map of the table, small".into()),
        MapStyle::Measured(subject) => {
            let few = ground.things().collect_vec();
            let things = if few.len() <= 4 && !matches!(subject, Some(Subject::Counter(_))) {
                few
            } else {
                subject.and_then(Subject::thing).into_iter().collect()
            };
            map.measure(&mut canvas, &things, false);
            canvas.measure_counter(subject);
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
    canvas.draw_counters();
    canvas.caption_counters();
    legend(&mut canvas, map);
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
        let zone = canvas.area(zones.cell(table, index));
        canvas.annotate(Anchor::Inside(zone), |canvas| {
            let at = zone.min + LETTERING * point(0.75, 0.7);
            canvas.pen.text("reference", at, LETTERING * 0.88, &(index + 1).to_string());
        });
    }
}

fn legend(canvas: &mut Canvas, map: GroundMap) {
    let mut keys = map.keys();
    let objectives = || map.survey.ground.objectives.iter();
    for (name, kind, is_held) in [("Objective", Flag::Red, false), ("Objective, held at first", Flag::Black, true)] {
        if objectives().any(|objective| objective.home.is_some() == is_held) {
            keys.push((
                name.into(),
                Box::new(move |pen, area| _ = markers::flag(pen, area.at(0.35, 1.0), 42.0, kind, "")),
            ));
        }
    }
    keys.extend(canvas.counter_keys());
    canvas.measured_legend(keys, map.ruler);
}
