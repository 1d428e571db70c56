//! What a player is doing with the counters, and what his next tap on the map comes to.

use super::End;
use crate::rules::battle::UnitId;
use crate::rules::geometry::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Hand {
    #[default]
    Empty,
    /// The next tap on the table is where this counter goes.
    Aiming(UnitId),
    /// It can be nudged and turned, but a stray tap does not move it.
    Holding(UnitId),
    /// The ruler, from one end to the other.
    Measuring([Option<End>; 2]),
}

impl Hand {
    pub(crate) fn counter(self) -> Option<UnitId> {
        if let Hand::Aiming(id) | Hand::Holding(id) = self { Some(id) } else { None }
    }

    pub(crate) fn ruler(self) -> Option<[Option<End>; 2]> {
        if let Hand::Measuring(ends) = self { Some(ends) } else { None }
    }

    /// Whether a tap anywhere on the table is taken as a place.
    pub(crate) fn wants_a_place(self) -> bool {
        matches!(self, Hand::Aiming(_) | Hand::Measuring(_))
    }

    /// A counter that is aimed at an enemy measures the range to it.
    pub(crate) fn after_a_tap_on(self, id: UnitId) -> Hand {
        match self {
            Hand::Measuring(_) => self.measuring_to(End::Counter(id)),
            Hand::Aiming(held) if held == id => Hand::Empty,
            Hand::Aiming(held) if held.side() != id.side() => Hand::Measuring([held, id].map(End::Counter).map(Some)),
            _ => Hand::Aiming(id),
        }
    }

    /// Of the ruler. A tap within `stray` of the place that was tapped last is that same tap again.
    pub(crate) fn after_a_tap_at(self, place: Point, stray: f32) -> Hand {
        match self.ruler().and_then(|[from, to]| to.or(from)) {
            Some(End::Place(last)) if last.distance(place) <= stray => self,
            _ => self.measuring_to(End::Place(place)),
        }
    }

    /// A ruler that has both its ends starts again.
    fn measuring_to(self, end: End) -> Hand {
        match self {
            Hand::Measuring([Some(from), None]) if from != end => Hand::Measuring([Some(from), Some(end)]),
            _ => Hand::Measuring([Some(end), None]),
        }
    }
}
