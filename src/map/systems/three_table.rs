//! One table of a Three Table Battle.

use super::{Mapped, Subject};
use crate::map::drawing::{Canvas, Extent, LETTERING, MARKER, Pen, Swatch, TERRAIN};
use crate::map::features::land::{Boundary, Density};
use crate::map::features::markers::Flag;
use crate::map::features::water::Depth;
use crate::map::features::{buildings, land, markers, water};
use crate::map::{Map, MapId, MapStyle, Viewpoint};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Edge, Rect, Ruler, Spot, direction_near, nearest, point};
use crate::rules::side::Side;
use crate::rules::system::Command;
use crate::rules::terrain::PieceId;
use crate::rules::three_table::{Edit, Feature, Piece, Sector, TABLE, ThreeTableGame, zone_area};
use crate::rules::words::capital;
use itertools::Itertools;

const GRAIN: f32 = 24.0;

impl From<Sector> for MapId {
    fn from(sector: Sector) -> MapId {
        MapId(match sector {
            Sector::Centre => 0,
            Sector::West => 1,
            Sector::East => 2,
        })
    }
}

impl From<MapId> for Sector {
    fn from(map: MapId) -> Sector {
        Sector::ALL.into_iter().find(|&sector| MapId::from(sector) == map).unwrap_or(Sector::Centre)
    }
}

impl Mapped for ThreeTableGame {
    fn maps(&self) -> Vec<(MapId, &'static str)> {
        Sector::ALL.map(|sector| (sector.into(), sector.name())).into()
    }

    fn current_map(&self) -> MapId {
        self.current_sector().into()
    }

    fn extent(&self) -> Extent {
        Extent::measured(TABLE, self.options.sides_and_table.ruler(TABLE))
    }

    fn draw(&self, canvas: Canvas, viewpoint: Viewpoint) -> Map {
        draw(self, canvas, viewpoint)
    }

    fn movable_at(&self, map: MapId, subject: Subject) -> Option<Spot> {
        let (Subject::Terrain(id), sector) = (subject, Sector::from(map)) else { return None };
        Some(self.table(sector).terrain.get(id).filter(|_| self.battle_on(sector).is_none())?.patch.centre())
    }

    fn move_command(&self, map: MapId, subject: Subject, to: Spot) -> Option<Command> {
        let Subject::Terrain(piece) = subject else { return None };
        Some(Edit::Move { sector: map.into(), piece, to }.into())
    }
}

fn draw(game: &ThreeTableGame, mut canvas: Canvas, viewpoint: Viewpoint) -> Map {
    let sector = Sector::from(viewpoint.map);
    let (table, ruler) = (game.table(sector), game.options.sides_and_table.ruler(TABLE));
    let (is_small, is_measured) =
        (viewpoint.style == MapStyle::Thumbnail, matches!(viewpoint.style, MapStyle::Measured(_)));
    if !is_measured {
        canvas.grid("zone", &[24.0, 48.0], &[24.0]);
    }
    for waterways in [true, false] {
        let pieces = table.terrain.iter_enumerated().filter(|(_, piece)| piece.feature.is_waterway() == waterways);
        pieces.for_each(|(index, piece)| ground(&mut canvas, index, piece, ruler));
    }
    if is_measured {
        canvas.foot_grid(ruler);
    }
    canvas.frame(if is_small { 0 } else { 90 }, GRAIN);
    for (index, piece) in table.objectives() {
        let centre = canvas.at(piece.patch.centre().point());
        let foot = centre + point(0.0, if piece.feature.is_waterway() { -4.0 } else { 6.0 });
        let height = if is_small { 110.0f32 } else { 64.0 }.min(foot.y - 2.0);
        let holder = game.battle_on(sector).and_then(|battle| battle.holder(index)).filter(|_| !is_small);
        canvas.marker(Subject::Terrain(index), |canvas| {
            let area = markers::flag(&mut canvas.pen, foot, height, Flag::Red, if is_small { "" } else { "2" });
            canvas.occupy(area, MARKER);
            canvas.mark_holder(foot, height * 0.3, holder);
        });
    }
    if is_small {
        return canvas.finish_bare(8.0, format!("Map of the {sector} table, small"));
    }
    if is_measured {
        measure(&mut canvas, &table.terrain.raw, ruler);
        return canvas.finish(format!("Map of the {sector} table, with its measurements"));
    }

    for zone in 1..=6 {
        canvas.reference(
            zone_area(zone).on_edge(if zone <= 3 { Edge::North } else { Edge::South }, 0.5),
            &format!("zone {zone}"),
        );
    }
    Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
    entries(&mut canvas, game, sector);
    let mut keys: Vec<(String, Swatch)> = Vec::new();
    for piece in &table.terrain {
        let name = capital(piece.feature.name());
        let label = if piece.feature.is_waterway() { format!("{name} bridge") } else { name };
        canvas.label("label", canvas.area(piece.patch.rect()), LETTERING, &label);
    }
    for piece in table.terrain.iter().unique_by(|piece| piece.feature) {
        keys.push((capital(piece.feature.name()), Box::new(|pen, area| feature(pen, piece, area, 12.0))));
    }
    if table.objectives().count() > 0 {
        keys.push((
            "Objective".into(),
            Box::new(|pen, area| _ = markers::flag(pen, area.at(0.3, 1.0), 42.0, Flag::Red, "")),
        ));
    }
    canvas.measured_legend(keys, ruler);
    canvas.finish(format!("Map of the {sector} table"))
}

fn measure(canvas: &mut Canvas, pieces: &[Piece], ruler: Ruler) {
    canvas.number_foot_grid(ruler);
    Side::ALL.into_iter().for_each(|side| canvas.name_baseline(side, ""));
    canvas.caption_foot_grid(ruler);
    for piece in pieces {
        let ends = piece.course.places.first().into_iter().chain(piece.course.places.last());
        for spot in ends.copied().chain([piece.patch.centre()]) {
            canvas.measure_place(ruler, spot.point());
        }
    }
    for piece in pieces.iter().filter(|piece| !piece.feature.is_waterway()) {
        canvas.measure_size(ruler, piece.patch.rect(), &capital(piece.feature.name()), LETTERING);
    }
}

fn ground(canvas: &mut Canvas, index: PieceId, piece: &Piece, ruler: Ruler) {
    let area = canvas.area(piece.patch.rect());
    let objective = if piece.objective {
        let verb = if piece.feature == Feature::Fields { "are" } else { "is" };
        format!(" The {} {verb} an objective, worth 2 points.", piece.landmark())
    } else {
        String::new()
    };
    let text = format!("{}{objective} {}", piece.feature.effect(), place_of(piece, ruler));
    if piece.feature.is_waterway() {
        let line = canvas.line(&piece.course.line());
        let (depth, width) = if piece.feature == Feature::River { (Depth::Deep, 32.0) } else { (Depth::Shallow, 17.0) };
        water::river(&mut canvas.pen, &water::overrun(&line, 22.0), width, depth);
        water::bridge(
            &mut canvas.pen,
            nearest(&line, area.centre()).unwrap_or(area.centre()),
            direction_near(&line, area.centre()).perp(),
            width + 42.0,
            28.0,
        );
        canvas.occupy_line(&line, width + 6.0);
        for &place in line.iter().step_by(4) {
            canvas.place(Rect::around(place, point(64.0, 64.0)), Subject::Water, piece.title(), text.clone());
        }
    } else {
        feature(&mut canvas.pen, piece, area, GRAIN);
    }
    canvas.occupy(area, TERRAIN);
    canvas.place(area, Subject::Terrain(index), piece.title(), text);
}

fn place_of(piece: &Piece, ruler: Ruler) -> String {
    match [piece.course.places.first(), piece.course.places.last()].map(|end| end.map(|&end| ruler.place(end))) {
        [Some(from), Some(to)] => {
            format!("It runs from {from}, to {to}. The bridge is {}.", ruler.place(piece.patch.centre()))
        }
        _ => ruler.patch(piece.patch),
    }
}

/// An arrow wherever something comes on at turn 4, with what it is.
fn entries(canvas: &mut Canvas, game: &ThreeTableGame, sector: Sector) {
    let mut labels = Vec::new();
    for side in Side::ALL {
        let troops = game.formations(sector, side).into_iter().filter_map(|(id, formation)| {
            Some((game.entry(id)?, if formation.troops.is_brigade() { "brigade" } else { "guns" }))
        });
        let commander = game.commander_entry(sector, side).map(|edge| (edge, "commander"));
        if let Some((edge, what)) = troops.chain(commander).next() {
            let aside = canvas.facing(point(0.0, if side == Side::South { 20.0 } else { -20.0 }))
                * f32::from(edge.inward().y == 0.0);
            let tail = canvas.at(TABLE.on_edge(edge, 0.5)) + aside;
            let (way, colour) = (canvas.facing(edge.inward()), canvas.colours[side]);
            let area = markers::arrow(&mut canvas.pen, tail, way, 60.0, colour);
            canvas.occupy(area, MARKER);
            let label = format!("{} {what}", canvas.names[side]);
            canvas.place(area, Subject::Entry(side), label.clone(), format!("Comes on at the {edge} edge on turn 4."));
            labels.push((area, label));
        }
    }
    labels.into_iter().for_each(|(area, label)| canvas.label("label", area, LETTERING, &label));
}

/// A piece in its area. A waterway is drawn here only as a sample.
fn feature(pen: &mut Pen, piece: &Piece, area: Rect, grain: f32) {
    let scatter = &mut Scatter::new(piece.patch.look().into());
    match piece.feature {
        Feature::LightWood => land::wood(pen, area, Density::Light, grain, scatter),
        Feature::HeavyWood => land::wood(pen, area, Density::Heavy, grain, scatter),
        Feature::Village => buildings::village(pen, area, piece.buildings, grain, scatter),
        Feature::GentleHill => land::hill(pen, area, 2, grain, scatter),
        Feature::LargeHill => land::hill(pen, area, 4, grain, scatter),
        Feature::Fields => land::fields(pen, area, Boundary::Walled, grain, scatter),
        Feature::Stream => water::swatch(pen, area, Depth::Shallow),
        Feature::River => water::swatch(pen, area, Depth::Deep),
    }
}
