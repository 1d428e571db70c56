//! What each piece and each objective is called. No two on a table share a name.

use super::{Feature, Piece, Table, Zone};
use crate::rules::geometry::{Spot, distance_to};
use crate::rules::terrain::ObjectiveId;
use crate::rules::words::{capital, count, ordinal};
use itertools::Itertools;

/// The post's table has a theme of pigs.
pub(crate) const TOWN_NAMES: [&str; 10] =
    ["Jamón", "Tocino", "Chorizo", "Lechón", "Panceta", "Morcilla", "Lomo", "Verraco", "Bellota", "Manteca"];

impl Piece {
    pub(crate) fn place_name(self) -> Option<&'static str> {
        match self.feature {
            Feature::Town => Some(TOWN_NAMES[usize::from(self.patch.look()) % TOWN_NAMES.len()]),
            Feature::Monastery => Some("Santo Cerdito"),
            _ => None,
        }
    }

    fn plain_name(self) -> String {
        self.place_name().map_or_else(|| format!("the {} in {}", self.feature, self.zone()), String::from)
    }
}

impl Table {
    /// "Tocino", "the hill in B2", or "the hill in B2 (west)".
    pub(crate) fn name_of(&self, piece: Piece) -> String {
        piece.plain_name() + &self.mark_of(piece)
    }

    pub(crate) fn title_of(&self, piece: Piece) -> String {
        let (feature, zone, mark) = (piece.feature, piece.zone(), self.mark_of(piece));
        match piece.place_name() {
            Some(name) => format!("{name}{mark}, a {feature} of {} in {zone}", count(piece.sections(), "section")),
            None => format!("{} in {zone}{mark}", capital(feature.name())),
        }
    }

    fn mark_of(&self, piece: Piece) -> String {
        let is_alike = |other: &&Piece| {
            (other.feature, other.place_name()) == (piece.feature, piece.place_name())
                && (piece.place_name().is_some() || other.zone() == piece.zone())
        };
        let namesakes: Vec<Piece> = self.pieces.iter().filter(is_alike).copied().collect();
        let spots: Vec<Spot> = namesakes.iter().map(|other| other.patch.centre()).collect();
        namesakes.iter().position(|&other| other == piece).map(|own| mark(&spots, own)).unwrap_or_default()
    }

    /// What there is at a spot.
    pub(crate) fn ground_at(&self, spot: Spot) -> String {
        let place = spot.point();
        match self.pieces.iter().find(|piece| piece.patch.rect().contains(place)) {
            Some(&piece) => self.name_of(piece),
            None if distance_to(&self.road_points(), place) < 2.0 => format!("the road in {}", Zone::containing(place)),
            None => format!("open ground in {}", Zone::containing(place)),
        }
    }

    /// What an objective stands on.
    pub(crate) fn site(&self, id: ObjectiveId) -> String {
        let Some(ground) = self.objectives.get(id).map(|objective| self.ground_at(objective.at)) else {
            return String::new();
        };
        let namesakes = self.objectives.iter_enumerated().filter(|(_, other)| self.ground_at(other.at) == ground);
        let (ids, spots): (Vec<ObjectiveId>, Vec<Spot>) = namesakes.map(|(id, other)| (id, other.at)).unzip();
        let mark = ids.iter().position(|&other| other == id).map(|own| mark(&spots, own)).unwrap_or_default();
        ground + &mark
    }

    /// A look that gives a town a name which no other has, while there is one.
    pub(super) fn look_for_a_town(&self, look: u8) -> u8 {
        let is_free = |look: &u8| {
            let name = TOWN_NAMES[usize::from(*look) % TOWN_NAMES.len()];
            self.pieces.iter().all(|piece| piece.place_name() != Some(name))
        };
        (look..).take(TOWN_NAMES.len()).find(is_free).unwrap_or(look)
    }
}

/// What tells one of several things apart, by where they lie.
fn mark(spots: &[Spot], own: usize) -> String {
    let place_by = |along: fn(Spot) -> i16| {
        (0..spots.len()).sorted_by_key(|&index| along(spots[index])).position(|index| index == own).unwrap_or(0)
    };
    match spots {
        [] | [_] => String::new(),
        [a, b] if a.south.abs_diff(b.south) > a.east.abs_diff(b.east) => {
            if place_by(|spot| spot.south) == 0 { " (north)" } else { " (south)" }.into()
        }
        [_, _] => if place_by(|spot| spot.east) == 0 { " (west)" } else { " (east)" }.into(),
        _ => format!(" ({} from the west)", ordinal(place_by(|spot| spot.east) + 1)),
    }
}
