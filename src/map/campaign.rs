//! A campaign's map: its places along a road that winds from row to row, with how the fighting has gone.

use super::Map;
use super::drawing::{LETTERING, Pen, WIDTH, text_size};
use super::features::{buildings, land, markers, water};
use crate::rules::counters::Symbol;
use crate::rules::dice::Scatter;
use crate::rules::geometry::{Point, Rect, heading, point, rect};
use crate::rules::name::{as_typed, short_names};
use crate::rules::side::{Colour, Side, Sides};
use crate::rules::system::campaign::{Campaign, Outlook, PlaceKind, Shape};
use itertools::Itertools;

const COLUMNS: usize = 5;
const ROW: f32 = 215.0;
/// The depth of the strip above the first row, where the river runs.
const TOP: f32 = 70.0;
/// The radius of a place.
const PLACE: f32 = 42.0;
/// The size of a tree.
const GRAIN: f32 = 15.0;
/// A place shows the results of its latest battles, up to so many.
const RESULTS: usize = 3;

pub(crate) fn campaign_map(campaign: &Campaign, outlook: Outlook) -> Map {
    let sites = sites(campaign.places.len());
    let bounds = rect(0.0, 0.0, WIDTH, TOP + 30.0 + ROW * sites.len().div_ceil(COLUMNS) as f32);
    let mut pen = Pen::default();
    let mut scatter = Scatter::new(campaign.seed);
    pen.rect("ground", bounds);
    draw_country(&mut pen, bounds, &mut scatter);
    if campaign.shape == Shape::Ladder {
        draw_territory(&mut pen, campaign, &sites, bounds);
    }
    let road = sites.iter().tuple_windows().flat_map(|(&from, &to)| stretch(from, to, &mut scatter)).collect();
    water::roads(&mut pen, vec![road], water::Road::Broad);
    for (index, &site) in sites.iter().enumerate() {
        draw_place(&mut pen, campaign, index, site, &mut scatter);
    }
    if let Outlook::Battle { place, .. } = outlook {
        pen.discs("lit", PLACE * 1.25, sites.get(place..=place).unwrap_or_default());
    }
    for (index, &site) in sites.iter().enumerate() {
        draw_name(&mut pen, campaign.place_name(index), site, WIDTH / sites.len().min(COLUMNS) as f32);
        draw_results(&mut pen, campaign, index, site);
    }
    if campaign.shape == Shape::Race {
        draw_armies(&mut pen, campaign, &sites);
    }
    pen.rect("frame", bounds);
    let names = campaign.places.iter().map(|place| &place.name).join(", ");
    Map { title: format!("Map of {}. Its places are {names}.", campaign.name), bounds, pen, ..Map::default() }
}

/// Each row runs back the way that the one above came.
fn sites(places: usize) -> Vec<Point> {
    let columns = places.clamp(1, COLUMNS);
    let site = |index: usize| {
        let row = index / columns;
        let column = if row.is_multiple_of(2) { index % columns } else { columns - 1 - index % columns };
        let rise = if column.is_multiple_of(2) { 8.0 } else { -8.0 };
        point((column as f32 + 0.5) * WIDTH / columns as f32, TOP + ROW * (row as f32 + 0.5) + rise)
    };
    (0..places).map(site).collect()
}

/// The road from one place to the next. At the end of a row it swings out, to pass the place's name.
fn stretch(from: Point, to: Point, scatter: &mut Scatter) -> Vec<Point> {
    let bend = match from.x == to.x {
        true => point(if from.x > WIDTH / 2.0 { 84.0 } else { -84.0 }, 0.0),
        false => point(0.0, scatter.between(-22.0, 22.0)),
    };
    let step = |step: u8| f32::from(step) / 12.0;
    (0..=12).map(step).map(|share| from.lerp(to, share) + bend * heading(share / 2.0).y).collect()
}

/// A river along the top, and a wood or a hill between each two places.
fn draw_country(pen: &mut Pen, bounds: Rect, scatter: &mut Scatter) {
    let tufts = (0..(bounds.size().y / 8.0) as usize).map(|_| bounds.grown(-10.0).anywhere(scatter)).collect_vec();
    land::grass(pen, &tufts, GRAIN * 1.3);
    let phase = scatter.between(0.0, 1.0);
    let reach =
        |step: u8| point(f32::from(step) * WIDTH / 50.0, 36.0 + 13.0 * heading(phase + f32::from(step) / 19.0).y);
    water::rivers(pen, &[((0..=50).map(reach).collect(), 22.0, water::Depth::Deep)]);
    let rows = (bounds.size().y / ROW) as usize;
    for (row, column) in (0..rows).cartesian_product(1..COLUMNS) {
        let middle = point(column as f32 * WIDTH / COLUMNS as f32, TOP + ROW * row as f32 + 42.0);
        let area = Rect::around(middle, point(scatter.between(80.0, 104.0), 62.0));
        match scatter.coin() {
            true => land::wood(pen, area, land::Density::Heavy, GRAIN, scatter),
            false => land::hill(pen, area, 2, GRAIN, scatter),
        }
    }
}

/// Tints the places behind each side's front, and names the side at the foot of the map.
fn draw_territory(pen: &mut Pen, campaign: &Campaign, sites: &[Point], bounds: Rect) {
    let (behind, ahead) = sites.split_at(campaign.front_after(campaign.log.len()).min(sites.len()));
    let held = Sides::new(behind, ahead.get(1..).unwrap_or_default());
    for side in Side::ALL {
        let capital = if side == Side::South { sites.first() } else { sites.last() };
        pen.in_colour(campaign.colours()[side], |pen| {
            pen.discs("wash", PLACE * 1.7, held[side]);
            capital.into_iter().for_each(|&site| {
                let name = campaign.names()[side];
                let size = text_size(name, LETTERING).min(point(170.0, LETTERING)) * point(1.1, 1.0);
                let foot = point(
                    site.x,
                    if side == Side::South && sites.len() > COLUMNS { 36.0 } else { bounds.max.y - 26.0 },
                );
                pen.text_in("side", Rect::around(foot, size), name);
            });
        });
    }
}

fn draw_place(pen: &mut Pen, campaign: &Campaign, index: usize, site: Point, scatter: &mut Scatter) {
    let is_an_end = index == campaign.last_place() || (index == 0 && campaign.shape == Shape::Ladder);
    let area = Rect::around(site, Point::splat(2.0 * PLACE));
    let word = match campaign.kind_at(index) {
        PlaceKind::Battle => {
            buildings::village_ground(pen, area.grown(6.0), scatter);
            if is_an_end {
                pen.discs("wall", PLACE * 1.08, &[site]);
                pen.discs("stones", PLACE * 1.08, &[site]);
            }
            return buildings::village(pen, area, if is_an_end { 6 } else { 4 }, GRAIN, scatter);
        }
        PlaceKind::Rest => "Rest",
        PlaceKind::Recruits => "Recruits",
        PlaceKind::Drill => "Drill",
        PlaceKind::Sickness => "Sickness",
        PlaceKind::Delay => "Delay",
    };
    pen.rect("bar", Rect::around(site, text_size(word, LETTERING * 0.9) + point(20.0, 20.0)));
    pen.text("key", site, LETTERING * 0.9, word);
}

/// A name that is too long for its room takes two lines.
fn draw_name(pen: &mut Pen, name: &str, site: Point, room: f32) {
    let name = as_typed(name);
    let room = room - 14.0;
    let spaces = name.match_indices(' ').map(|(index, _)| index).filter(|_| text_size(&name, LETTERING).x > room);
    let lines = match spaces.min_by_key(|index| index.abs_diff(name.len() / 2)) {
        Some(index) => vec![&name[..index], &name[index + 1..]],
        None => vec![&name[..]],
    };
    for (number, line) in (0u8..).zip(lines) {
        let middle = site + point(0.0, PLACE + LETTERING * (0.85 + f32::from(number)));
        pen.text_in("label", Rect::around(middle, text_size(line, LETTERING * 1.05).min(point(room, f32::MAX))), line);
    }
}

/// A roundel for each battle, with its winner's initial.
fn draw_results(pen: &mut Pen, campaign: &Campaign, index: usize, site: Point) {
    let short = short_names(&campaign.names().map(String::from));
    let battles = campaign.log.iter().filter(|entry| entry.battle.place == index);
    let winners = battles.map(|entry| entry.battle.winner).tail(RESULTS).collect_vec();
    for (place, winner) in winners.iter().enumerate() {
        let middle = site + point((place as f32 - (winners.len() - 1) as f32 / 2.0) * 46.0, -PLACE - 30.0);
        let initial = winner.map_or("=".into(), |side| short[side].chars().take(1).collect::<String>());
        markers::roundel(pen, middle, 21.0, winner.map_or(Colour::Grey, |side| campaign.colours()[side]), &initial);
    }
}

/// A block for each army of a race, at either side of its place.
fn draw_armies(pen: &mut Pen, campaign: &Campaign, sites: &[Point]) {
    let short = short_names(&campaign.names().map(String::from));
    for (side, aside) in Side::ALL.into_iter().zip([-62.0, 62.0]) {
        let Some(&site) = sites.get(campaign.position(side)) else { continue };
        let area = Rect::around(site + point(aside, -PLACE - 16.0), Point::splat(66.0));
        markers::block(pen, area, campaign.colours()[side], Symbol::General, &short[side]);
    }
}
