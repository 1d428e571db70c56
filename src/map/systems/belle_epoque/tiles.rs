//! What is painted on one of Belle Epoque's tiles.

use crate::map::drawing::{Canvas, Pen, WIDTH};
use crate::map::features::land::Density;
use crate::map::features::water::{Depth, Road};
use crate::map::features::{buildings, land, water};
use crate::map::{Map, Viewpoint};
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Edge, Point, Rect, Ruler, bezier, direction_near, nearest, point, rect};
use crate::rules::order::InOrder;
use crate::rules::side::{Colour, Sides};
use crate::rules::terrain::board::{Square, TILE};
use crate::rules::terrain::tile::{Feature, Paint, Tile};
use itertools::Itertools;

pub(super) fn squares(from: Square, files: i8, rows: i8) -> Rect {
    rect(from.file.into(), from.row.into(), (from.file + files).into(), (from.row + rows).into())
}

/// Its features as rectangles of squares, counted from its own corner. Buildings go by twos.
pub(super) fn blocks(tile: Tile) -> Vec<(Feature, Rect)> {
    let mut blocks = Vec::new();
    for feature in Feature::ALL {
        let mut left = tile.squares_with(|paint| paint.feature == Some(feature));
        while let Some(&first) = left.first() {
            let most = if feature == Feature::Building { 2 } else { TILE * TILE };
            let within = |(files, rows): (i8, i8)| {
                (0..files)
                    .cartesian_product(0..rows)
                    .map(move |(east, south)| Square::new(first.file + east, first.row + south))
            };
            let sizes = (1..=TILE).cartesian_product(1..=TILE).filter(|(files, rows)| files * rows <= most);
            let whole = sizes.filter(|&size| within(size).all(|square| left.contains(&square)));
            let size = whole.max_by_key(|(files, rows)| files * rows).unwrap_or((1, 1));
            left.retain(|square| !within(size).contains(square));
            blocks.push((feature, squares(first, size.0, size.1)));
        }
    }
    blocks
}

/// `corner` is the tile's north-west square on the canvas.
pub(super) fn paint(canvas: &mut Canvas, tile: Tile, corner: Square, look: u32) {
    let (origin, span) = (squares(corner, 1, 1).min, canvas.scale.x);
    let look = look * 4 + tile.as_usual().map_or(0, |(_, corner, _)| corner as u32);
    for (place, (kind, block)) in (0..).zip(blocks(tile)) {
        let area = canvas.area(Rect { min: block.min + origin, max: block.max + origin });
        feature(&mut canvas.pen, kind, area, span * 0.21, look + place * 31);
    }
    let on_canvas = |line: Vec<Point>| line.into_iter().map(|place| canvas.at(place + origin)).collect_vec();
    let [streams, roads] =
        [|it: Paint| it.stream, |it: Paint| it.road].map(|has| runs(tile, has).map(on_canvas).collect_vec());
    let crossings = tile.squares_with(|paint| paint.road && paint.stream).into_iter();
    let crossings = crossings.map(|square| canvas.at(squares(square, 1, 1).centre() + origin)).collect_vec();
    let reaches = streams.into_iter().map(|line| (line, span * 0.2, Depth::Shallow)).collect_vec();
    water::rivers(&mut canvas.pen, &reaches);
    water::roads(&mut canvas.pen, roads.clone(), if span > 200.0 { Road::Close } else { Road::Broad });
    for centre in crossings {
        let (at, way) = (nearest(&roads.concat(), centre).unwrap_or(centre), direction_near(&roads.concat(), centre));
        water::bridge(&mut canvas.pen, at, way, span * 0.5, span * 0.22);
    }
}

/// The lines of a road or a stream. Each square joins its like neighbours, and an end on the tile's edge runs off it.
fn runs(tile: Tile, has: fn(Paint) -> bool) -> impl Iterator<Item = Vec<Point>> {
    tile.squares_with(has).into_iter().flat_map(move |square| {
        let beyond = |edge: &Edge| {
            let way = -edge.inward();
            tile.paint_at(Square::new(square.file + way.x as i8, square.row + way.y as i8))
        };
        let mut exits = Edge::ALL.into_iter().filter(|edge| beyond(edge).is_some_and(has)).collect_vec();
        let is_straight_on = |edge: &Edge| exits.first().is_some_and(|first| first.inward() == -edge.inward());
        let off = Edge::ALL.into_iter().filter(|edge| beyond(edge).is_none()).in_order_of(|edge| !is_straight_on(edge));
        exits.extend(off.take(2_usize.saturating_sub(exits.len())));

        let (area, centre) = (squares(square, 1, 1), squares(square, 1, 1).centre());
        let curve = |from: Point, to: Point| {
            let handles = [from, from.lerp(centre, 0.6), to.lerp(centre, 0.6), to];
            (0..=8u8).map(|step| bezier(handles, f32::from(step) / 8.0)).collect_vec()
        };
        match &exits.into_iter().map(|edge| area.on_edge(edge, 0.5)).collect_vec()[..] {
            [] => vec![curve(area.at(0.2, 0.5), area.at(0.8, 0.5))],
            [from, to] => vec![curve(*from, *to)],
            ends => ends.iter().map(|&end| curve(end, centre)).collect(),
        }
    })
}

pub(super) fn feature(pen: &mut Pen, feature: Feature, area: Rect, grain: f32, look: u32) {
    let scatter = &mut Scatter::new(look);
    match feature {
        Feature::Hill => {
            pen.rect("upland", area);
            land::hill(pen, area.grown(-1.0), 3, grain, scatter);
        }
        Feature::Wood => {
            pen.rect("lowland", area);
            land::wood(pen, area.grown(-1.0), Density::Heavy, grain, scatter);
        }
        Feature::Building => {
            pen.rect("yard", area);
            buildings::terrace(pen, area, scatter);
        }
    }
}

pub(crate) fn draw_tile(tile: Tile) -> Map {
    let ground = squares(Square::new(0, 0), TILE, TILE);
    let colours = Sides::new(Colour::Grey, Colour::Grey);
    let mut canvas = Canvas::new(ground, Ruler::new(ground, None), Sides::default(), colours, Viewpoint::default());
    paint(&mut canvas, tile, Square::new(0, 0), 0);
    canvas.grid("square", &[1.0, 2.0, 3.0], &[1.0, 2.0, 3.0]);
    canvas.pen.rect("frame", canvas.table);
    canvas.pen.text("key", point(WIDTH / 2.0, 60.0), 70.0, "North");
    canvas.paper = canvas.table.grown(3.0);
    canvas.finish(format!("Tile: {}", tile.name()))
}
